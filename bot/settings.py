"""Settings, from the environment or a .env file. `.env.example` describes each."""

from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy.exc import ArgumentError

from bot.storage.database import database_url


def _default_database() -> str:
    return f"sqlite:///{user_data_path('opend6-bot', appauthor=False) / 'opend6.db'}"


class Settings(BaseSettings):
    # utf-8-sig, because Windows editors put a mark at the start of .env.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field(default_factory=_default_database, repr=False)
    dev_guild_id: int | None = Field(default=None, gt=0)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    history_days: int = Field(default=90, ge=1, le=36_500)
    health_port: int | None = Field(default=None, ge=1, le=65_535)
    health_host: str = "127.0.0.1"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    opend6_seed: str = ""

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[]").split(",") if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper(cls, value: str) -> str:
        return value.upper()

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, value: str) -> str:
        try:
            database_url(value)
        except ArgumentError:
            raise ValueError("must be like sqlite:///opend6.db or postgresql://user:password@host/name") from None
        return value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids = self.shard_ids or []
        if len(set(ids)) < len(ids) or not all(0 <= shard < (self.shard_count or 0) for shard in ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and different ids from 0 to SHARD_COUNT - 1")
        return self

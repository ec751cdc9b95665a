"""Settings, from the environment or a .env file. `.env.example` describes each."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, InitSettingsSource, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict
from sqlalchemy.exc import ArgumentError

from bot.storage.urls import read_url

_WRAPPING = " \t\r\n<>\"'`"


def _default_database() -> str:
    return f"sqlite:///{user_data_path('opend6-bot', appauthor=False) / 'opend6.db'}"


def _filled_lines() -> dict[str, str]:
    """Return what .env sets, so that a value is not lost to the example's empty line further down."""
    if not Path(".env").is_file():
        return {}
    with Path(".env").open(encoding="utf-8-sig") as file:
        return {line.key.lower(): line.value for line in parse_stream(file) if line.key and line.value}


class Settings(BaseSettings):
    # utf-8-sig, because Windows editors put a mark at the start of .env.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field(default_factory=_default_database, repr=False)
    commands: Literal["all", "dice"] = "all"
    dev_guild_id: int | None = Field(default=None, gt=0)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    history_days: int = Field(default=90, ge=1, le=36_500)
    idle_days: int | None = Field(default=None, ge=1, le=36_500)
    job_seconds: float = Field(default=10, gt=0, le=600)
    job_megabytes: int = Field(default=400, ge=64, le=1_000_000)
    health_port: int | None = Field(default=None, ge=1, le=65_535)
    health_host: str = "127.0.0.1"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    opend6_seed: str = ""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, dotenv_settings, InitSettingsSource(settings_cls, _filled_lines())

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def is_dice_only(self) -> bool:
        return self.commands == "dice"

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, value: SecretStr) -> SecretStr:
        """Take off what gets copied along with a token."""
        token = re.sub(r"(?i)^bot\s+", "", value.get_secret_value().strip(_WRAPPING)).strip(_WRAPPING)
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise ValueError("has characters that no token has. Choose Reset Token on the Bot page, and copy it again")
        return SecretStr(token)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[]").split(",") if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper(cls, value: str) -> str:
        return value.upper()

    @field_validator("commands", mode="before")
    @classmethod
    def _lower(cls, value: str) -> str:
        return value.strip().lower()

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, value: str) -> str:
        try:
            read_url(value)
        except ArgumentError:
            raise ValueError("must be like sqlite:///opend6.db or postgresql://user:password@host/name") from None
        return value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids = self.shard_ids or []
        if len(set(ids)) < len(ids) or not all(0 <= shard < (self.shard_count or 0) for shard in ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and different ids from 0 to SHARD_COUNT - 1")
        return self

"""Read DATABASE_URL, with the parameters that hosted databases hand out."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, make_url

_PASSED_ON = {
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service", "target_session_attrs"),
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "krbsrvname", "gsslib", "application_name", "options"),
}
_NOT_IN_ASYNCPG = {
    *("channel_binding", "gssencmode", "sslsni", "sslcompression", "client_encoding", "fallback_application_name"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
}
_OF_SQLALCHEMY = "prepared_statement_cache_size"
_SECONDS_TO_CONNECT = 5
_SEVERAL_HOSTS = re.compile(r"postgres[^/]*://([^/]*@)?[^/@?]*,[^/@?]*(/[^@]*)?$")


class Address(NamedTuple):
    """What SQLAlchemy needs to connect. `ignored` are libpq's parameters that the driver has no use for."""

    url: URL
    connect_args: dict[str, Any]
    ignored: list[str]
    is_pooled: bool = False  # the URL says that a pooler stands in between

    @property
    def file(self) -> Path | None:
        return Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None


def read_url(text: str) -> Address:
    """Raise ValueError, or SQLAlchemy's ArgumentError, for a URL that cannot be used."""
    if _SEVERAL_HOSTS.match(text):
        raise ValueError("names several hosts. Give just the one that takes writes")
    url = make_url(text)
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    raise ValueError("must start with sqlite:/// or postgresql://")


def _sqlite(url: URL) -> Address:
    if not url.database or url.database == ":memory:":
        raise ValueError("must name a file, as in sqlite:///opend6.db")
    path = Path(url.database)
    if url.database.startswith(("~/", "~\\")) and not path.exists():  # format 1 may have made a folder named ~
        path = path.expanduser()
    arguments = {"timeout": _SECONDS_TO_CONNECT, "isolation_level": None}
    return Address(url.set(drivername="sqlite+aiosqlite", database=str(path)), arguments, [])


def _postgresql(url: URL) -> Address:
    query = {name: value if isinstance(value, str) else ",".join(value) for name, value in url.query.items()}
    if "ssl" in query:  # asyncpg's own name for it
        query["sslmode"] = query.pop("ssl")
    if query.get("sslrootcert") == "system":
        query |= {"sslrootcert": _system_roots(), "sslmode": query.get("sslmode", "verify-full")}
    is_pooled = query.pop("pgbouncer", "").lower() in ("true", "1", "yes", "on")
    query.pop("supa", None)  # Supabase's own label for the kind of link
    seconds = query.pop("connect_timeout", str(_SECONDS_TO_CONNECT))
    if not seconds.isdecimal():
        raise ValueError("has a connect_timeout that is not a whole number of seconds")
    if not all(port.isdecimal() for port in query.get("port", "0").split(",")):
        raise ValueError("has a port that is not a number")
    for name in query.keys() & {"sslrootcert", "sslcert", "sslkey", "sslcrl"}:
        if not Path(query[name]).is_file():
            raise ValueError(f"has {name}={query[name]}, but there is no such file")
    if unknown := sorted(query.keys() - _PASSED_ON - _NOT_IN_ASYNCPG - {_OF_SQLALCHEMY}):
        raise ValueError(f"has parameters that this bot cannot use, so take them out: {', '.join(unknown)}")
    # asyncpg reads libpq's parameters only from a whole connection string.
    dsn = url.set(drivername="postgresql", query={name: query[name] for name in query.keys() & _PASSED_ON})
    ours = URL.create("postgresql+asyncpg", query={name: query[name] for name in query.keys() & {_OF_SQLALCHEMY}})
    arguments = {"dsn": dsn.render_as_string(hide_password=False), "timeout": int(seconds) or None}
    return Address(ours, arguments, sorted(query.keys() & _NOT_IN_ASYNCPG), is_pooled)


def _system_roots() -> str:
    import ssl

    if not (roots := ssl.get_default_verify_paths().cafile):
        raise ValueError("has sslrootcert=system, but this machine has no such file. Give the path of one")
    return roots

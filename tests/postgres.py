"""A throwaway PostgreSQL on a Unix socket."""

import itertools
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from tests.slow_link import SlowLink

_PGBOUNCER = """[databases]
* = host={folder} port=5432
[pgbouncer]
unix_socket_dir = {folder}
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


def find_programs():
    """Return the folder that holds initdb and pg_ctl, or None."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return Path(found[0]).resolve().parent if found[0] else None


class Postgres:
    def __init__(self):
        self._programs, self._names = find_programs(), itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="pg-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-k {self._folder} -c listen_addresses='' -c fsync=off"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def new_database(self):
        """Return the URL of an empty database."""
        name = f"test{next(self._names)}"
        self._run("createdb", "-h", str(self._folder), "-U", "postgres", name)
        return f"postgresql://postgres@/{name}?host={self._folder}"

    def new_database_of_a_role(self, connections):
        """Return the URL of an empty database, for an owner who may open only so many connections."""
        name = f"test{next(self._names)}"
        self._run("createuser", "-h", str(self._folder), "-U", "postgres", "-c", str(connections), name)
        self._run("createdb", "-h", str(self._folder), "-U", "postgres", "-O", name, name)
        return f"postgresql://{name}@/{name}?host={self._folder}"

    @asynccontextmanager
    async def far_away(self):
        """Yield a link to this server that can be slowed, and the URL of an empty database behind it."""
        name = self.new_database().partition("?")[0].rpartition("/")[2]
        async with SlowLink(f"{self._folder}/.s.PGSQL.5432") as link:
            yield link, f"postgresql://postgres@127.0.0.1:{link.port}/{name}?sslmode=disable"

    @contextmanager
    def behind_pgbouncer(self, program):
        """Yield the URL of an empty database behind a pooler that gives each transaction any of three connections."""
        url = self.new_database()
        (self._folder / "users").write_text('"postgres" ""')
        (self._folder / "pgbouncer.ini").write_text(_PGBOUNCER.format(folder=self._folder))
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=self._folder, user=self._user) as pooler:
            try:
                while not (self._folder / ".s.PGSQL.6432").exists():
                    assert pooler.poll() is None
                    time.sleep(0.02)
                yield f"{url}&port=6432"
            finally:
                pooler.terminate()
        (self._folder / ".s.PGSQL.6432").unlink(missing_ok=True)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)

"""A real PostgreSQL, on a free port and in a temporary folder."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.server.club import until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def programs():
    """Debian keeps the server's programs off the path."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    assert found[-1], "these tests need PostgreSQL, which `make test` installs"
    return Path(found[-1]).parent


class Postgres:
    def __init__(self):
        # PostgreSQL refuses to run as root, and no other user may enter pytest's own folders.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="tablee-postgres-"))
        self.port = free_port()
        self.numbers = itertools.count()

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        settings = ("-U", "tablee", "-A", "trust", "-E", "UTF8", "--no-sync", "--no-locale")
        assert self._spawn("initdb", *settings).wait() == 0, self._log()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder)

    def start(self):
        # As a child and not through pg_ctl, so that an interrupted run takes it down too.
        place = ("-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder)
        self.process = self._spawn("postgres", *place, "-c", "shared_buffers=16MB")
        until(self._answers)

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.wait()

    def new_database(self, encoding="UTF8"):
        name = f"club{next(self.numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tablee@127.0.0.1:{self.port}/{name}"

    def _answers(self):
        assert self.process.poll() is None, self._log()
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True
        return False

    def _log(self):
        return (self.folder / "log").read_text("utf-8")

    def _spawn(self, program, *arguments):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                command, user=self.user, cwd=self.folder, stdout=log, stderr=log
            )

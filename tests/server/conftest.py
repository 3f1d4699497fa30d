"""Servers on SQLite and on PostgreSQL. A test that takes `server` or `database` runs on both."""

import pytest

pytest.register_assert_rewrite("tests.server.club")

from tests.server.club import Server  # noqa: E402
from tests.server.postgres import Postgres  # noqa: E402

BACKENDS = ("sqlite", "postgresql")


@pytest.fixture(scope="session")
def plug_ins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plug-ins")
    package = folder / "parlour-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: parlour\nVersion: 1\n", "utf-8")
    entry_points = "[tablee.games]\nparlour = tests.server.parlour:Parlour\n"
    (package / "entry_points.txt").write_text(entry_points, "utf-8")
    return folder


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


def new_database(backend, request):
    if backend == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(request.getfixturevalue("tmp_path_factory").mktemp("data") / "tablee.db")


@pytest.fixture(params=BACKENDS)
def database(request):
    return new_database(request.param, request)


@pytest.fixture(scope="session")
def shared_servers():
    servers = {}
    yield servers
    for server in servers.values():
        server.stop()


@pytest.fixture(params=BACKENDS)
def server(request, shared_servers, plug_ins):
    """Shared by the tests that do it no harm. A traceback in its log fails the test."""
    if request.param not in shared_servers:
        database = new_database(request.param, request)
        shared_servers[request.param] = Server(database, plug_ins, "--no-limits")
    server = shared_servers[request.param]
    already = len(server.output)
    yield server
    assert "Traceback" not in "".join(server.output[already:])


@pytest.fixture
def launch(plug_ins, tmp_path):
    """Starts a server of the test's own."""
    servers = []

    def start(database=None, *flags, **limits):
        servers.append(Server(database or str(tmp_path / "own.db"), plug_ins, *flags, **limits))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()

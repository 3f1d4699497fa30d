"""Migrations, databases of other releases, backups, and what `tablee serve` refuses."""

import json
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tablee.cli import main
from tablee.server import listening
from tablee.server.storage import migrations, schema
from tablee.server.storage.backup import back_up
from tablee.server.storage.database import open_database
from tests.server.club import Table, ok, sql, tablee, texts

STORED = Path(__file__).parent / "stored"


def test_the_migrations_lead_to_the_schema(database):
    assert ScriptDirectory(migrations.__path__[0]).get_current_head() == schema.REVISION
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()


def test_sqlite_is_private_and_survives_a_power_cut(tmp_path):
    path = tmp_path / "new folder" / "club?%.db"
    engine = open_database(str(path))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()
    assert path.stat().st_mode & 0o077 == 0


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    sql(database, "CREATE TABLE alembic_version (version_num text)")
    sql(database, "INSERT INTO alembic_version VALUES ('9999')")

    def contents():
        if database.startswith("postgresql"):
            return sql(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        return Path(database).read_bytes()

    before = contents()
    with pytest.raises(ValueError, match="newer release"):
        open_database(database)
    assert contents() == before


def test_a_stored_database_of_every_revision_opens_and_plays_on(launch, database, tmp_path):
    revisions = ScriptDirectory(migrations.__path__[0]).walk_revisions()
    assert {each.revision for each in revisions} == {path.stem for path in STORED.glob("*.sql")}
    for dump in STORED.glob("*.sql"):
        old = tmp_path / f"{dump.stem}.db"
        with closing(sqlite3.connect(old)) as connection:
            connection.executescript(dump.read_text("utf-8"))
        if database.startswith("postgresql"):
            sql(database, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            back_up(str(old), database)
        server = launch(database if database.startswith("postgresql") else str(old))
        stored = json.loads(dump.with_suffix(".json").read_text("utf-8"))
        table = Table(server, **stored["table"])
        frame = table.look(0)
        assert {key: frame[key] for key in stored["seen"]} == stored["seen"]
        ok(table.send(0, "left", stored["seen"]["decision"]))
        server.stop()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_in_utf8_is_refused_unless_it_holds_games(
    launch, postgres, encoding, tmp_path, monkeypatch
):
    database = postgres.new_database(encoding)
    run = tablee("serve", "--port=0", "--no-browser", "--db", database)
    [line] = run.stderr.splitlines()
    assert run.returncode == 2 and f"is in {encoding}, and Tablée needs UTF8" in line
    assert sql(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []

    server = launch(str(tmp_path / "first.db"))
    table = server.table(names=["Zoé", None, None])
    with pytest.raises(ValueError, match="needs UTF8"):
        back_up(server.database, database)
    with monkeypatch.context() as patch:
        patch.setattr("tablee.server.storage.backup.check_encoding", lambda _: None)
        back_up(server.database, database)
    old = launch(database)
    assert "tablee backup" in "".join(old.output)
    table.on(old).play_round()
    back_up(database, home := postgres.new_database())
    assert ok(table.on(launch(home)).say(0, "cœur"))["players"][0]["name"] == "Zoé"


def test_a_backup_made_during_play_is_whole_and_restores(launch, database, postgres, tmp_path):
    server = launch(database)
    table = server.table()
    table.play_round()
    bots = server.table("parlour", ["bot:random"] * 2, {"rounds": 10**6}, pace=0.05)
    reached = bots.when(lambda frame: frame["version"] > 5)["version"]
    copy = tmp_path / "copies" / "monday.db"
    run = tablee("backup", copy, "--db", database, "--json")
    assert json.loads(run.stdout) == {"tables": 2, "destination": str(copy)}
    assert list(copy.parent.iterdir()) == [copy]
    at_the_backup = table.look(0)
    table.play_round()
    server.stop()

    with pytest.raises(ValueError, match="never overwrites"):
        back_up(database, str(copy))
    with pytest.raises(ValueError, match="never overwrites"):
        back_up(str(copy), database)
    home = postgres.new_database() if "://" in database else str(tmp_path / "restored.db")
    back_up(str(copy), home)
    restored = launch(home)
    assert table.on(restored).look(0) == at_the_backup
    version = bots.on(restored).look()["version"]
    assert version >= reached
    assert texts(bots.on(restored).when(lambda frame: frame["version"] > version))


MISTAKES = [
    (["serve", "--limit", "socks=3"], "unknown limit 'socks'; valid: body_bytes"),
    (["serve", "--limit", "sockets=many"], "sockets must be a whole number"),
    (["serve", "--public-url", "club.test"], "must be like https://"),
    (["serve", "--public-url", "https://club.test/games"], "no path"),
    (["serve", "--port", "{taken}"], "is in use"),
    (["serve", "--port=0", "--db", "mysql://127.0.0.1/club"], "not mysql://"),
    (["serve", "--port=0", "--db", "{folder}"], "cannot open the database"),
    (["serve", "--port=0", "--db", "{folder}/notes.txt"], "not a database"),
    (["serve", "--port=0", "--db", "postgresql://a:hunter2@127.0.0.1:{deaf}/b"], "cannot open"),
    (["backup", "{folder}/copy.db", "--db", "{folder}/absent.db"], "there is no database"),
    (["backup", "{folder}/copy.db", "--db", "{folder}/notes.txt"], "not a database"),
]


@pytest.mark.parametrize(("arguments", "words"), MISTAKES)
def test_a_mistake_on_the_command_line_is_one_line(arguments, words, tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list\n" * 50, "utf-8")
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ports = {"taken": taken.getsockname()[1], "deaf": deaf.getsockname()[1]}
        with pytest.raises(SystemExit, match="2"):
            main([each.format(folder=tmp_path, **ports) for each in arguments])
    [line] = capsys.readouterr().err.splitlines()
    assert words in line
    assert "hunter2" not in line
    assert list(tmp_path.iterdir()) == [notes]


def test_friends_are_given_the_address_of_the_home_network(monkeypatch):
    class Listener:
        def __init__(self, host):
            self.getsockname = lambda: (host, 8000)

    def card(address):
        return listening.ifaddr.Adapter(address, address, [listening.ifaddr.IP(address, 24, "")])

    cards = [card(each) for each in ("127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.20")]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: cards)
    assert listening.network_address(Listener("0.0.0.0")) == "http://192.168.1.20:8000"
    assert listening.network_address(Listener("10.0.0.7")) == "http://10.0.0.7:8000"
    assert listening.network_address(Listener("127.0.0.1")) is None

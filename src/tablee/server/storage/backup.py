"""Copy a database as it is at one moment into an empty one, of either kind."""

import secrets

from sqlalchemy import URL, Connection, MetaData, func, insert, inspect, select

from tablee.server.storage.database import (
    check_encoding,
    connect,
    create_private,
    describe,
    explained,
    file_of,
    locate,
    migrate,
    revision_of,
)
from tablee.server.storage.schema import tables

ROWS_AT_ONCE = 500


def back_up(database: str, destination: str) -> int:
    """The number of tables copied. A server may be running on the source."""
    source, target = locate(database), locate(destination)
    if (origin := file_of(source)) and not origin.is_file():
        raise ValueError(f"there is no database at {origin}")
    path = file_of(target)
    with explained(f"copy {describe(source)} to {describe(target)}"):
        if path is None:
            return _copy(source, target)
        if path.exists():
            raise ValueError(f"{path} exists, and a backup never overwrites: choose another name")
        # The copy gets its final name only once it is complete.
        draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")
        try:
            create_private(draft)
            count = _copy(source, locate(str(draft)))
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)
        return count


def _copy(source: URL, target: URL) -> int:
    reader, writer = connect(source), connect(target)
    try:
        with reader.connect() as old, writer.begin() as new:
            if file_of(source):
                old.exec_driver_sql("BEGIN")
            else:
                old.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            revision = revision_of(old)
            if revision is None:
                raise ValueError(f"{describe(source)} is not a database of Tablée")
            if inspect(new).get_table_names():
                raise ValueError(f"{describe(target)} is not empty, and a backup never overwrites")
            check_encoding(new)
            migrate(new, revision)
            _copy_rows(old, new)
            return new.execute(select(func.count()).select_from(tables)).scalar_one()
    finally:
        reader.dispose()
        writer.dispose()


def _copy_rows(old: Connection, new: Connection) -> None:
    schema = MetaData()
    schema.reflect(new, only=lambda name, _: name != "alembic_version")
    for table in schema.sorted_tables:
        rows = old.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            new.execute(insert(table), [dict(row) for row in some])

"""The database's tables, as the newest migration leaves them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

REVISION = "0001"
"""The newest migration. A database that has it starts without loading Alembic."""

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    # Apart from `setup`, so that the host can still delete a table that no longer reads.
    Column("host", String(64), nullable=False),
    Column("created", Double, nullable=False),
    Column("setup", Text, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("written", Double, nullable=False),
    Column("entry", Text, nullable=False),
)

# The tables that wait on a bot. Past `due`, any process may play for it.
waiting = Table(
    "waiting",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("due", Double, nullable=False),
    Column("bots_alone", Boolean, nullable=False),
)

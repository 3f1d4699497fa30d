"""The database's tables, as the newest migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "0003"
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
    # In bytes, when it was made. The index gives their sum without reading every setup.
    Column("size", BigInteger, nullable=False, server_default="0"),
    Index("tables_size", "size"),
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

# An owner is the digest of a workshop's key.
documents = Table(
    "documents",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("game", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("changed", Double, nullable=False),
    Column("size", Integer, nullable=False),
    Column("pictures", Text, nullable=False),
    Column("content", Text, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("format", String(8), nullable=False),
    Column("size", BigInteger, nullable=False),
)


def _picture() -> Column[str]:
    picture = ForeignKey("pictures.hash", ondelete="CASCADE")
    return Column("hash", String(64), picture, primary_key=True)


# A picture's tiles, and its file in chunks.
picture_parts = Table(
    "picture_parts",
    metadata,
    _picture(),
    Column("name", String(32), primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

holdings = Table(
    "holdings",
    metadata,
    Column("owner", String(64), primary_key=True),
    _picture(),
    Column("taken", Double, nullable=False),
)

loans = Table(
    "loans",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    _picture(),
)

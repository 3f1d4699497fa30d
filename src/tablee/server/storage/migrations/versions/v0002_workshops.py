"""People's documents, the pictures that they hold, and those that they lend to tables."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _picture() -> sa.Column[str]:
    picture = sa.ForeignKey("pictures.hash", ondelete="CASCADE")
    return sa.Column("hash", sa.String(64), picture, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "documents",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("changed", sa.Double, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("pictures", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("format", sa.String(8), nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "picture_parts",
        _picture(),
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "holdings",
        sa.Column("owner", sa.String(64), primary_key=True),
        _picture(),
        sa.Column("taken", sa.Double, nullable=False),
    )
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "loans", sa.Column("table_id", sa.String(32), table, primary_key=True), _picture()
    )

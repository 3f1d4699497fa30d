"""The size of each table when it was made, which counts against the limit on storage."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("size", sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE tables SET size = length(setup)")
    op.create_index("tables_size", "tables", ["size"])

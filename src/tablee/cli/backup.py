"""`tablee backup`: copy every table, while the server runs."""

from typing import Annotated

import typer

from tablee.cli.output import AsJson, print_json
from tablee.cli.serve import Database


def backup(
    destination: Annotated[
        str, typer.Argument(help="A new SQLite file, or the URL of an empty PostgreSQL database.")
    ],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Make a consistent copy of the database, even while the server runs."""
    from tablee.server.storage.backup import back_up
    from tablee.server.storage.database import default_database, describe, locate

    count = back_up(db or default_database(), destination)
    place = describe(locate(destination))
    if as_json:
        print_json({"tables": count, "destination": place})
    else:
        typer.echo(f"Copied {count} {'table' if count == 1 else 'tables'} to {place}")

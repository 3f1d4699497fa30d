"""The peer of the load benchmark: a FastAPI endpoint that commits one row, and nothing else."""

import sqlite3
import sys
import threading

from fastapi import FastAPI
from pydantic import BaseModel

from tablee.server import listening


class Row(BaseModel):
    move: str


def main(path: str) -> None:
    app, lock = FastAPI(), threading.Lock()
    db = sqlite3.connect(path, check_same_thread=False)
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (move)")

    @app.post("/rows")
    def insert(row: Row) -> Row:
        with lock, db:
            db.execute("INSERT INTO rows VALUES (?)", [row.move])
        return row

    listener = listening.bind("127.0.0.1", 0)
    url = listening.url_of(*listener.getsockname())
    listening.run(app, listener, lambda: print(f"open at {url}", flush=True))


if __name__ == "__main__":
    main(sys.argv[1])

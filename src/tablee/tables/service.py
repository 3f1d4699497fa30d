"""Every use case of a table. A host parses a request, calls one method, and sends its answer.

A method raises RequestError, or ValueError for a user's mistake: see `errors.as_request_error`.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from tablee.engine.documents import Box
from tablee.engine.wire import Json, preview_json
from tablee.tables import coaching, commands, frames, lobby, moves, puzzles, records, replays
from tablee.tables.appends import append_of_table
from tablee.tables.entries import Entry, read_setup
from tablee.tables.errors import (
    Conflict,
    Damaged,
    Invalid,
    NotFound,
    TooManyRequests,
    Unauthorized,
    Unavailable,
    reason,
)
from tablee.tables.jobs import Jobs
from tablee.tables.journal import Append, Journal
from tablee.tables.limits import Limits
from tablee.tables.live_table import LiveTable, Proposal
from tablee.tables.pushes import Pushes
from tablee.tables.registry import TableRegistry
from tablee.tables.requests import (
    Caller,
    Chat,
    Command,
    CreateTable,
    Invite,
    Join,
    Move,
    PlayOn,
    Start,
    Try,
    one_line,
)
from tablee.tables.subscription import Subscription
from tablee.tables.table import Change, Table
from tablee.tables.tokens import digest, matches, new_token


class TableService:
    def __init__(self, journal: Journal, jobs: Jobs, limits: Limits) -> None:
        self.limits = limits
        self._journal = journal
        self._jobs = jobs
        self._registry = TableRegistry(journal, jobs, limits)

    def running(self) -> AbstractAsyncContextManager[None]:
        """Inside this block, bots resume their games and subscribers hear of other processes."""
        return self._registry.running()

    # Setting up

    async def create(self, body: CreateTable, caller: Caller) -> Json:
        """The table may show the pictures of the workshop whose key is the caller's token."""
        new, created = await self._jobs.in_thread(lobby.create, body, self.limits)
        await self._store_new(new, caller, owner=caller.token)
        return created

    async def invite(self, id: str, body: Invite, caller: Caller) -> Json:
        invitation = new_token()

        def propose(table: Table) -> Change:
            table.check_host(caller.token)
            return lobby.invite(table, body.seat, digest(invitation))

        await self._write(id, propose, caller)
        return {"invitation": invitation}

    async def join(self, id: str, body: Join, caller: Caller) -> Json:
        invitation, token = digest(body.invitation.strip()), new_token()
        name = lobby.nickname(body.name, self.limits)
        live = await self._write(
            id, lambda table: lobby.join(table, invitation, name, digest(token)), caller
        )
        return {"seat": live.table.seat_of(digest(token)), "token": token}

    async def start(self, id: str, body: Start, caller: Caller) -> Json:
        def propose(table: Table) -> Change | None:
            table.check_host(caller.token)
            return lobby.start(table, body.bot)

        return await self._frame(await self._write(id, propose, caller), caller)

    async def delete(self, id: str, caller: Caller) -> None:
        live = self._registry.get(id)
        try:
            await live.refresh()
            live.table.check_host(caller.token)
        except Damaged:
            header = await self._journal.header(id)
            if header is None or not matches(caller.token, header.host):
                raise
        await self._journal.delete(id)
        live.fail(NotFound(reason("no_table")))

    # Playing

    async def get(self, id: str, caller: Caller) -> Json:
        return await self._frame(await self._registry.refreshed(id), caller)

    async def move(self, id: str, body: Move, caller: Caller) -> Json:
        def propose(table: Table) -> Change | None:
            return moves.play_move(table, table.seat_of(caller.token), body.decision, body.move)

        return await self._frame(await self._write(id, propose, caller), caller)

    async def command(self, id: str, body: Command, caller: Caller) -> Json:
        """Undo, resign, the table's other commands, and the game's own."""
        live, connected = self._registry.get(id), self._registry.presence.of(id)

        def propose(table: Table) -> Change | None:
            seat, full = table.seat_of(caller.token), live.usage.full
            return commands.command(table, seat, body.key, body.command, connected, full)

        return await self._frame(await self._write(id, propose, caller), caller)

    async def chat(self, id: str, body: Chat, caller: Caller) -> Json:
        text = one_line(body.text, reason("a_message"), self.limits.chat_length)
        if not text:
            raise Invalid(reason("empty_message"))

        def propose(table: Table) -> Change | None:
            return commands.chat(table, table.seat_of(caller.token), body.key, text, body.to)

        return await self._frame(await self._write(id, propose, caller), caller)

    async def preview(self, id: str, move: str, caller: Caller) -> Json:
        def preview(table: Table) -> Json:
            presenter = table.presenter(table.seat_of(caller.token), caller.query.lang)
            table.check_started()
            return preview_json(presenter, table.state, move)

        return await (await self._registry.refreshed(id)).compute(preview)

    async def visible_parts(
        self, id: str, picture: str, step: int | None, caller: Caller
    ) -> Sequence[Box]:
        """What the caller may see of a picture: now, or at a step of the replay."""
        live = await self._registry.refreshed(id)
        return await live.compute(frames.visible_parts, caller, picture, step)

    @asynccontextmanager
    async def subscribe(
        self, id: str, caller: Caller, as_changes: bool = False
    ) -> AsyncIterator[Subscription]:
        """With `as_changes`, pushes after the first hold the view's changes, not the view."""
        live, most = await self._registry.refreshed(id), self.limits.spectators
        viewer = live.table.viewer_of(caller.token)
        if viewer is None and list(live.subscribers.values()).count(None) >= most:
            raise TooManyRequests(reason("spectators", most=most))
        with self._registry.subscribed(live, viewer) as changed:
            pushes = Pushes(caller, as_changes)
            yield Subscription(live, changed, self._registry.presence, pushes)

    # The coach. Cancelling the last call that waits on a job stops that job.

    async def hint(self, id: str, caller: Caller) -> Json:
        return await coaching.hint(await self._registry.refreshed(id), self._jobs, caller)

    async def review(self, id: str, caller: Caller) -> Json:
        return await coaching.review(await self._registry.refreshed(id), self._jobs, caller)

    async def puzzles(self, id: str, seat: int, caller: Caller) -> Json:
        return await puzzles.puzzles(await self._registry.refreshed(id), self._jobs, seat, caller)

    async def attempt(self, id: str, asked: Try, caller: Caller) -> Json:
        return await puzzles.attempt(await self._registry.refreshed(id), self._jobs, asked, caller)

    # After the game

    async def replay(self, id: str, step: int, caller: Caller, seat: int | None = None) -> Json:
        live = await self._registry.refreshed(id)
        return await live.compute(replays.replay, caller, step, seat)

    async def rematch(self, id: str, caller: Caller) -> Json:
        live = await self._registry.refreshed(id)
        if caller.token is None:
            raise Unauthorized(reason("needs_seat_or_host"))
        live.table.viewer_of(caller.token)
        offered = live.table.rematch
        if offered is not None:
            with suppress(NotFound):
                return {"id": (await self._registry.refreshed(offered)).id}
        new = await live.compute(lobby.rematch, self.limits, slow=True)
        append = append_of_table(new, self.limits, older=id)
        _charge(caller, append)

        def propose(table: Table) -> Change | None:
            entry = Entry("rematch", table.viewer_of(caller.token), table=new.table.id)
            return Change(entry) if table.rematch == offered else None

        if await live.write(propose, caller.quota, append):
            self._registry.add(new, append)
        return {"id": live.table.rematch}

    async def play_on(self, id: str, body: PlayOn, caller: Caller) -> Json:
        host, token = new_token(), new_token()

        def fork(old: Table) -> lobby.NewTable:
            act = frames.act_at(frames.replay_steps(old, old.viewer_of(caller.token)), body.step)
            records.check_may_read(old, caller)
            table = lobby.practice_table(old, body, digest(token), digest(host), self.limits)
            return records.with_steps(table, old.history.steps(act + 1))

        new = await (await self._registry.refreshed(id)).compute(fork, slow=True)
        if new.table.status == "over":
            raise Conflict(reason("over_at_step"))
        await self._store_new(new, caller, older=id)
        tokens = [token if seat.token else None for seat in new.table.seats]
        return {"id": new.table.id, "tokens": tokens, "host": host}

    # Records

    async def record(self, id: str, caller: Caller) -> Json:
        live = await self._registry.refreshed(id)
        return await live.compute(lambda it: records.record_of(it, caller).as_json(), slow=True)

    async def open_record(self, data: object, caller: Caller) -> Json:
        """A closed table, to replay, from a record's JSON data."""
        host = new_token()
        append = await self._jobs.in_thread(records.import_record, data, digest(host), self.limits)
        await self._append_table(append, caller)
        return {"id": append.table, "host": host}

    async def store_imported(self, append: Append, caller: Caller) -> Json:
        """For a host that ran `records.import_record` itself, on a large file in a worker."""
        assert append.header is not None
        await self._append_table(append, caller)
        return {"id": append.table, "game": read_setup(append.header.setup).game}

    async def _write(self, id: str, propose: Proposal, caller: Caller) -> LiveTable:
        live = self._registry.get(id)
        await live.write(propose, caller.quota)
        self._registry.bots.start_if_needed(live)
        return live

    async def _frame(self, live: LiveTable, caller: Caller) -> Json:
        return await live.compute(frames.frame, caller, self._registry.presence.of(live.id))

    async def _store_new(
        self,
        new: lobby.NewTable,
        caller: Caller,
        owner: str | None = None,
        older: str | None = None,
    ) -> None:
        append = await self._jobs.in_thread(append_of_table, new, self.limits, owner, older)
        await self._append_table(append, caller)
        self._registry.add(new, append)

    async def _append_table(self, append: Append, caller: Caller) -> None:
        _charge(caller, append)
        if not await self._journal.append(append):
            raise Unavailable(reason("not_stored"))


def _charge(caller: Caller, new_table: Append) -> None:
    caller.quota.count_table()
    caller.quota.count_bytes(new_table.size)

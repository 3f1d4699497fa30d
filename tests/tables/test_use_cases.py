"""Each use case of the service gives the same answers on every journal."""

import asyncio
import json

from tablee.tables.journal import Append, BotTurn, Header
from tablee.tables.requests import Caller, Invite, Join, PlayOn, Start
from tests.server.club import texts
from tests.tables.driver import Table, refused


def is_over(frame):
    return frame["status"] == "over"


async def test_a_journal_gives_each_number_once_and_stores_all_or_nothing(service):
    async with service() as tables:
        journal, a, b = tables.journal, "a" * 20, "b" * 20
        assert await journal.append(Append(a, 0, ["1"], header=Header("host", "setup")))
        assert await journal.append(Append(a, 1, ["2", "3"], BotTurn(4e9, False)))
        new = Append(b, 0, [], header=Header("other", "setup"))
        assert not await journal.append(Append(a, 2, ["late"]), new)
        assert await journal.lengths([a, b]) == {a: 3}
        assert await journal.header(a) == Header("host", "setup")
        assert await journal.entries(a, 1) == [(2, "2"), (3, "3")]
        assert [list(await journal.waiting_on_bots(due)) for due in (3e9, 4e9)] == [[], [a]]
        await journal.delete(a)
        assert (await journal.entries(a, 0), await journal.header(a)) == (None, None)
        assert not await journal.append(Append(a, 3, ["4"]))
        assert not await journal.waiting_on_bots(4e9)


async def test_friends_are_invited_join_and_start(service):
    async with service() as tables:
        table = await Table.create(tables, seats=["human", "open", "open"])
        host = table.caller("host")
        with refused(403):
            await tables.invite(table.id, Invite(seat=1), table.caller(0))
        invitation = (await tables.invite(table.id, Invite(seat=1), host))["invitation"]
        with refused(403, "invitation"):
            await tables.join(table.id, Join(invitation=table.invitations[1]), Caller())
        joined = await tables.join(table.id, Join(invitation=invitation, name=" Bo "), Caller())
        table.tokens[joined["seat"]] = joined["token"]
        frame = await tables.start(table.id, Start(bot="random"), host)
        assert [each["kind"] for each in frame["players"]] == ["human", "human", "bot"]
        assert (await table.look(1))["players"][1]["name"] == "Bo"


async def test_moves_made_at_once_or_twice_each_play_once_and_survive_a_restart(service):
    async with service() as tables:
        table = await Table.create(tables)
        decisions = [(await table.look(seat))["decision"] for seat in range(3)]
        await asyncio.gather(*(table.play(n % 3, "left", decisions[n % 3]) for n in range(6)))
        await table.play(0, "right")
        await table.command(0, "undo")
        await table.say(1, "cœur")
        before = [await table.look(who, since=0) for who in (0, 1, None)]
        assert (before[0]["view"]["round"], before[0]["view"]["pick"]) == (1, None)
        assert texts(before[2])[-1] == "cœur"
    async with service() as table.service:
        await table.play(0, "left", decisions[0])
        assert [await table.look(who, since=0) for who in (0, 1, None)] == before


async def test_two_services_on_one_journal_lose_no_move(service):
    async with service() as one, service() as other:
        table = await Table.create(one)
        twin = Table(other, table.id, table.host, table.tokens)
        decisions = [(await twin.look(seat))["decision"] for seat in range(3)]
        await table.play(0, "left", decisions[0])
        await twin.play(1, "right", decisions[1])
        frame = await table.play(2, "left", decisions[2])
        assert texts(frame)[-1] == "shown left right left"


async def test_a_subscriber_is_pushed_what_it_may_see_until_the_table_goes(service):
    async with service() as tables:
        table = await Table.create(tables, options={"gm": True})
        async with tables.subscribe(table.id, table.caller(1)) as pushes:
            first = json.loads(await anext(pushes))
            await table.command(0, "note a secret")
            await table.say(0, "hello")
            push = json.loads(await anext(pushes))
            assert (texts(push), push["version"]) == (["hello"], first["version"] + 1)
            await tables.delete(table.id, table.caller("host"))
            with refused(404):
                await anext(pushes)


async def test_bots_go_on_after_a_restart(service, jobs):
    jobs.released.clear()
    async with service() as tables:
        table = await Table.create(tables, seats=["bot:random"] * 2)
    jobs.released.set()
    async with service() as table.service:
        await table.when(is_over)
        assert len((await table.record())["events"]) == 6


async def test_a_finished_game_is_replayed_saved_opened_played_on_and_rematched(service):
    async with service() as tables:
        table = await Table.create(tables, options={"rounds": 2}, names=["Ana", "Bo", "Cy"])
        await table.play_round()
        with refused(409, "over"):
            await table.record(0)
        await table.play_round()
        assert texts(await tables.replay(table.id, 3, Caller())) == ["shown left left left"]
        opened = Table(tables, **await tables.open_record(await table.record(), Caller()))
        assert await opened.record() == await table.record()
        wish = PlayOn(step=3, seat=1, bot="random")
        fork = Table(tables, **await tables.play_on(opened.id, wish, Caller()))
        await fork.play(1, "right")
        await fork.when(is_over)
        assert (await fork.record())["rewound"]
        asked = [tables.rematch(table.id, table.caller(seat)) for seat in range(3)]
        [id] = {each["id"] for each in await asyncio.gather(*asked)}
        again = await Table(tables, id, table.host, table.tokens).look(0)
        assert (again["seat"], again["status"]) == (1, "playing")


async def test_an_unfinished_game_is_saved_at_practice_or_from_ones_own_device(service):
    async with service() as tables:
        seats = ["human", "bot:peeking"]
        serious = await Table.create(tables, seats=seats)
        practice = await Table.create(tables, seats=seats, practice=True)
        assert [(await it.look(0))["can_save"] for it in (serious, practice)] == [False, True]
        assert (await practice.record(0))["result"] is None
        for table, who in ((serious, 0), (practice, None)):
            with refused(409):
                await table.record(who)
        assert (await tables.record(serious.id, Caller(owns_storage=True)))["events"] == []


async def test_a_hint_and_a_review(service):
    async with service() as tables:
        table = await Table.create(tables, "pig", ["human"] * 2, options={"goal": 5})
        with refused(403, "agrees"):
            await tables.hint(table.id, table.caller(0))
        for seat in (0, 1):
            await table.command(seat, "hints on")
        assert (await tables.hint(table.id, table.caller(0)))["advice"][0]["move"] == "roll"
        assert (await tables.preview(table.id, "hold", table.caller(0)))["move"] == "hold"
        await table.command(0, "resign")
        assert (await tables.review(table.id, Caller()))["chances"][-1] == [0, 1]


async def test_text_is_cleaned_where_it_enters(service):
    async with service() as tables:
        table = await Table.create(tables, options={"gm": True, "script": "a\x1b\uffffb"})
        assert texts(await table.command(0, "note \u202eup\x00"))[-1] == "noted up"
        assert len(texts(await table.say(0, "a" + "\u0301" * 400))[-1]) < 10
        record = await table.record(0)
        assert record["options"]["script"] == "ab"
        record["players"][0]["name"] = "A\x1bna"
        record["events"].append({"seat": 0, "command": "note half \ud83d"})
        opened = Table(tables, **await tables.open_record(record, Caller()))
        assert (await opened.look())["players"][0]["name"] == "Ana"

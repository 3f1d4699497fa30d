"""The options of P.U.N.C.H., and what it declares to the engine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from tablee.engine.game import BotMaker, Game, Odds
from tablee.engine.options import Options
from tablee.games.punch import library, odds, position
from tablee.games.punch.files import Character, Mission, Tables
from tablee.games.punch.files.character import MOST_CONTRACTORS
from tablee.games.punch.files.story import Scene
from tablee.games.punch.rules import flow, scenes
from tablee.games.punch.rules.figure import GM, contractor, new_id
from tablee.games.punch.rules.site import Site
from tablee.games.punch.state import PunchState

if TYPE_CHECKING:
    from tablee.engine.analysis import Analyst, Measure
    from tablee.engine.documents import Box, Workshop
    from tablee.engine.event import Event
    from tablee.engine.presenter import Presenter, Reader
    from tablee.engine.state import State

USUAL_TEAM = 4
"""The bundled missions are balanced for this many."""


def _bundled(schema: dict[str, Any]) -> None:
    schema["choices"] = library.mission_names()


class PunchOptions(Options):
    """A name is replaced at once by what it names, so a record holds everything whole."""

    players: int = Field(default=2, ge=2, le=1 + MOST_CONTRACTORS)
    """The seats, the GM's included."""
    gm: Literal["bot", "person"] = "bot"
    mission: Mission = Field(
        default=library.FIRST_BATTLEGROUND, validate_default=True, json_schema_extra=_bundled
    )
    team: tuple[Character, ...] = Field(min_length=1, max_length=MOST_CONTRACTORS)
    """Dealt round the players' seats. Ready-made Contractors fill any seat that would have none."""
    tables: Tables = Field(default_factory=library.house_tables)
    real_dice: bool = False

    @model_validator(mode="before")
    @classmethod
    def _fill_the_team(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = data.get("team", list(library.contractors())[:USUAL_TEAM])
        given = given.split(",") if isinstance(given, str) else given
        if not isinstance(given, list | tuple):
            return data
        team = [library.contractor(each) if isinstance(each, str) else each for each in given]
        seats = str(data.get("players", 2))
        wanted = int(seats) - 1 if seats.isdecimal() and len(seats) < 3 else 1
        names = [e.get("name") if isinstance(e, dict) else getattr(e, "name", "") for e in team]
        spare = [sheet for sheet in library.contractors().values() if sheet.name not in names]
        return data | {"team": team + spare[: max(wanted - len(team), 0)]}

    @field_validator("mission", mode="before")
    @classmethod
    def _by_name(cls, value: Any) -> Any:
        return library.mission(value) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _all_fit_together(self) -> Self:
        try:
            self.mission.check_against(self.tables)
            self.mission.check_it_can_end()
        except ValueError as fault:
            raise ValueError(f"mission.{fault}") from None
        for number, sheet in enumerate(self.team):
            self.tables.check_weapons(sheet.weapons, f"team.{number}.weapons")
        for scene in self.mission.battlegrounds():
            if self.gm == "bot" and not scene.objectives:
                raise ValueError(
                    f"mission: the Battleground {scene.id} has no objective, "
                    "so it needs a person as GM (gm=person)"
                )
        return self


class Punch(Game[PunchOptions]):
    name = "punch"
    options_model = PunchOptions
    player_range = (2, 1 + MOST_CONTRACTORS)
    samples = ({}, {"players": 3, "gm": "person", "mission": "last-ferry", "real_dice": True})
    waiting_bots = frozenset({"random", "novice", "skilled", "master"})
    modules = ("table/tools.js", "workshop/at-table.js")
    shelf = 40

    @property
    def master(self) -> int:
        return GM

    @classmethod
    def options_for_people(cls, people: Sequence[bool]) -> dict[str, object]:
        return {"gm": "person" if people[GM] else "bot"}

    @cached_property
    def sites(self) -> dict[str, Site]:
        """Each Battleground's plan, once it has been laid out."""
        return {}

    @cached_property
    def scenes(self) -> dict[str, Scene]:
        found: dict[str, Scene] = {scene.id: scene for scene in self.options.mission.scenes}
        if self.options.gm == "person":
            blank = library.mission(library.BLANK).scenes[0]
            found.setdefault(scenes.IMPROVISED, blank.model_copy(update={"id": scenes.IMPROVISED}))
        return found

    @cached_property
    def reserved_ids(self) -> frozenset[str]:
        """Those that a Contractor cannot take."""
        fields = self.options.mission.battlegrounds()
        return frozenset({"all", *(npc.id for field in fields for npc in field.npcs)})

    @cached_property
    def team(self) -> dict[str, Character]:
        """By id."""
        team: dict[str, Character] = {}
        for sheet in self.options.team:
            team[new_id(sheet, self.reserved_ids | team.keys())] = sheet
        return team

    def seat_of(self, number: int) -> int:
        """Who plays the Contractor at this index in the team."""
        return 1 + number % (self.players - 1)

    def start(self) -> PunchState:
        state = PunchState(self)
        for number, (name, sheet) in enumerate(self.team.items()):
            seat = self.seat_of(number)
            state.figures[name] = contractor(name, sheet, number + 1, seat, state.tables)
        scenes.go_to(state, state.story.scene)
        flow.advance(state)
        return state

    def read_position(self, text: str) -> PunchState:
        state = PunchState(self)
        position.read(state, text)
        flow.advance(state)
        return state

    def presenter(self, reader: Reader) -> Presenter[Any]:
        from tablee.games.punch.table.presenter import PunchPresenter

        return PunchPresenter(self, reader)

    @classmethod
    def bots(cls) -> Mapping[str, BotMaker]:
        from tablee.games.punch.bots import BOTS

        return BOTS

    def analyst(self) -> Analyst:
        from tablee.games.punch.analysis import Adviser

        return Adviser()

    def measures(self, events: Sequence[Event], end: State) -> Iterable[Measure]:
        from tablee.games.punch.analysis import measures

        return measures(events)

    @classmethod
    def workshop(cls) -> Workshop:
        from tablee.games.punch.workshop import WORKSHOP

        return WORKSHOP

    def pictures(self) -> set[str]:
        return self.options.mission.pictures()

    def seen_of(self, picture: str, view: Any) -> Sequence[Box]:
        from tablee.games.punch.table.pictures import seen_of

        return seen_of(picture, view)

    @classmethod
    def odds(cls) -> Odds:
        return Odds(odds.Check, odds.answer)

"""What is in the box: the pieces, buildings and gods as tables, and the rules' numbers."""

# Compiled with mypyc.

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final = -1
"""No seat, god, card or place."""

# Kinds of unit. The heroes follow, in the order of their cards.
ORDINARY: Final = 0
UNDEAD: Final = 1
TITAN: Final = 2
FIRST_HERO: Final = 3
UNITS: Final[tuple[str, ...]] = (
    *("ordinary", "undead", "titan"),
    *("achilles", "midas", "ulysses", "hector", "penthesilea", "perseus"),
)
MOST_UNITS: Final = 8
MOST_UNDEAD: Final = 5
MOST_TITANS: Final = 3

# Where a piece goes.
LAND: Final = 0
SEA: Final = 1
HAND: Final = 2


@final
class Piece:
    """What a god recruits. On land or at sea it is a `unit`, of which a player may have `most`."""

    def __init__(self, name: str, goes: i64, unit: i64 = NONE, most: i64 = 0) -> None:
        self.name = name
        self.goes = goes
        self.unit = unit
        self.most = most


FLEET: Final = 0
TROOP: Final = 1
PRIEST: Final = 2
PHILOSOPHER: Final = 3
UNDEAD_TROOP: Final = 4
UNDEAD_FLEET: Final = 5
TITAN_PIECE: Final = 6
PIECE_TABLE: Final = vec[Piece]([
    Piece("fleet", SEA, ORDINARY, MOST_UNITS),
    Piece("troop", LAND, ORDINARY, MOST_UNITS),
    Piece("priest", HAND),
    Piece("philosopher", HAND),
    Piece("undead_troop", LAND, UNDEAD, MOST_UNDEAD),
    Piece("undead_fleet", SEA, UNDEAD, MOST_UNDEAD),
    Piece("titan", LAND, TITAN, MOST_TITANS),
])  # fmt: skip
PIECES: Final[tuple[str, ...]] = tuple([piece.name for piece in PIECE_TABLE])

PORT: Final = 0
FORTRESS: Final = 1
TEMPLE: Final = 2
UNIVERSITY: Final = 3
BUILDINGS: Final[tuple[str, ...]] = ("port", "fortress", "temple", "university")
KINDS: Final = 4
"""Of the buildings that make a metropolis. The necropolis is not one of them."""
EVERY_KIND: Final = (1 << KINDS) - 1
NECROPOLIS: Final = 4


@final
class God:
    """What a god grants in a turn (rules 13, 36, 37 and 48). His prices are in `Terms`.

    He moves troops if he `marches` and fleets if he `sails`, in groups that hold a `leader` if
    he names one. If he `swaps`, he replaces a creature on the track.
    """

    def __init__(
        self,
        name: str,
        pieces: tuple[int, ...] = (),
        building: i64 = NONE,
        marches: bool = False,
        sails: bool = False,
        swaps: bool = False,
        leader: i64 = NONE,
    ) -> None:
        self.name = name
        self.pieces = pieces
        self.building = building
        self.marches = marches
        self.sails = sails
        self.swaps = swaps
        self.leader = leader


POSEIDON: Final = 0
ARES: Final = 1
ZEUS: Final = 2
ATHENA: Final = 3
APOLLO: Final = 4
HADES: Final = 5
KRONOS: Final = 6
GOD_TABLE: Final = vec[God]([
    God("poseidon", (FLEET,), PORT, sails=True),
    God("ares", (TROOP,), FORTRESS, marches=True),
    God("zeus", (PRIEST,), TEMPLE, swaps=True),
    God("athena", (PHILOSOPHER,), UNIVERSITY),
    God("apollo"),
    God("hades", (UNDEAD_TROOP, UNDEAD_FLEET), NECROPOLIS, marches=True, sails=True, leader=UNDEAD),
    God("kronos", (TITAN_PIECE,)),
])  # fmt: skip
GODS: Final[tuple[str, ...]] = tuple([god.name for god in GOD_TABLE])

# The cards that other rules name, by their place in `cards.CARDS`.
SIREN: Final = 8
SYLPH: Final = 9
PEGASUS: Final = 10
CHIMERA: Final = 11
KRAKEN: Final = 12
MINOTAUR: Final = 13
MEDUSA: Final = 14
CHIRON: Final = 15
POLYPHEMUS: Final = 16
CERBERUS: Final = 18
ACHILLES: Final = 21
MIDAS: Final = 22
ULYSSES: Final = 23
HECTOR: Final = 24
PENTHESILEA: Final = 25
PERSEUS: Final = 26

DIE: Final[tuple[int, ...]] = (0, 1, 1, 2, 2, 3)
SLOTS: Final = 3
START_GOLD: Final = 5
FREE_PLACEMENT_GOLD: Final = 7
PHILOSOPHERS_NEEDED: Final = 4
METROPOLIS_SITES: Final = 2
POWER_PRICE: Final = 1
SAILING_STEPS: Final = 3
APOLLO_GOLD: Final = 1
APOLLO_GOLD_WITH_ONE_ISLAND: Final = 4
SPHINX_GOLD: Final = 2
SYLPH_STEPS: Final = 10
KRAKEN_PRICE: Final = 1
MINOTAUR_STRENGTH: Final = 2
OPEN_GODS: Final[tuple[int, ...]] = (0, 3, 3, 2, 3, 4)
"""By the number of players left (rules 7 and 28)."""
OPEN_GODS_WITH_KRONOS: Final[tuple[int, ...]] = (0, 2, 2, 2, 3, 4, 5)
"""Likewise (rule 47)."""
HADES_THREAT: Final = 9
UNDEAD_PRICES: Final[tuple[int, ...]] = (1, 2, 3, 4)
TITAN_PRICE: Final = 2
UPKEEP: Final = 2
REROLL_PRICE: Final = 1
ACHILLES_ISLANDS: Final = 4
ACHILLES_TERRITORIES: Final = 7
MIDAS_GOLD: Final = 15
ULYSSES_BUILDINGS: Final = 3
HECTOR_PRIESTS: Final[tuple[int, ...]] = (2, 5)
"""What one philosopher costs, and what two do."""

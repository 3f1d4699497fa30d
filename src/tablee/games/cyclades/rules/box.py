"""What is in the box: the gods, buildings, pieces and creatures, as tables."""

# Compiled with mypyc.

from typing import Final

from tablee.games.cyclades.rules.sets import set_of

NONE: Final = -1
"""No seat, god, card or place."""

# A god, the piece that he recruits and the building that he raises share a number.
POSEIDON: Final = 0
ARES: Final = 1
ZEUS: Final = 2
ATHENA: Final = 3
APOLLO: Final = 4
GODS: Final[tuple[str, ...]] = ("poseidon", "ares", "zeus", "athena", "apollo")

FLEET: Final = 0
TROOP: Final = 1
PRIEST: Final = 2
PHILOSOPHER: Final = 3
PIECES: Final[tuple[str, ...]] = ("fleet", "troop", "priest", "philosopher")

PORT: Final = 0
FORTRESS: Final = 1
TEMPLE: Final = 2
UNIVERSITY: Final = 3
BUILDINGS: Final[tuple[str, ...]] = ("port", "fortress", "temple", "university")
KINDS: Final = 4
"""Of gods to bid on, of pieces and of buildings."""
EVERY_KIND: Final = (1 << KINDS) - 1

SATYR: Final = 0
DRYAD: Final = 1
GRIFFIN: Final = 2
FATES: Final = 3
SPHINX: Final = 4
HARPY: Final = 5
GIANT: Final = 6
CYCLOPS: Final = 7
SIREN: Final = 8
SYLPH: Final = 9
PEGASUS: Final = 10
CHIMERA: Final = 11
KRAKEN: Final = 12
MINOTAUR: Final = 13
MEDUSA: Final = 14
CHIRON: Final = 15
POLYPHEMUS: Final = 16
CREATURES: Final[tuple[str, ...]] = (
    "satyr",
    "dryad",
    "griffin",
    "fates",
    "sphinx",
    "harpy",
    "giant",
    "cyclops",
    "siren",
    "sylph",
    "pegasus",
    "chimera",
    "kraken",
    "minotaur",
    "medusa",
    "chiron",
    "polyphemus",
)
ALL_CARDS: Final[int] = set_of(range(len(CREATURES)))
FIGURES: Final[int] = set_of((MINOTAUR, MEDUSA, CHIRON, POLYPHEMUS))
MAY_BE_DECLINED: Final[int] = set_of((SPHINX, GIANT, CYCLOPS, SYLPH, PEGASUS))
"""Those that could only hurt a player who called them just to deny them (rule 31)."""

DIE: Final[tuple[int, ...]] = (0, 1, 1, 2, 2, 3)
SLOTS: Final = 3
MOST_UNITS: Final = 8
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

"""The cards that the bots know by name, and that no rule names."""

# Compiled with mypyc.

from typing import Final

from tablee.games.cyclades.rules.cards import CREATURES

SATYR: Final[int] = CREATURES.index("satyr")
GRIFFIN: Final[int] = CREATURES.index("griffin")
FATES: Final[int] = CREATURES.index("fates")
SPHINX: Final[int] = CREATURES.index("sphinx")
CYCLOPS: Final[int] = CREATURES.index("cyclops")
GIANT: Final[int] = CREATURES.index("giant")

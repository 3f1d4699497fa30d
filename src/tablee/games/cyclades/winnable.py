"""Whether anybody could win on a map of one's own, even with every other player's help.

Gold and building sites never stand in the way: Apollo always pays, and four philosophers found a
metropolis on an island of any size. What can is the number of islands that one player may hold.
"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.games.cyclades.archipelago import Start
from tablee.games.cyclades.options import mistake
from tablee.games.cyclades.rules import box
from tablee.games.cyclades.rules.atlas import Atlas
from tablee.games.cyclades.rules.sets import first, has, only, rest, set_of, size
from tablee.games.cyclades.rules.terms import Terms

_FIRST_ISLANDS = 2
"""For each player, in free placement. Ares may add one."""


def check_winnable(atlas: Atlas, terms: Terms, starts: Sequence[Start]) -> None:
    """Raise ValueError with the cause. Free placement has no `starts`."""
    players, islands = len(terms.allies), len(atlas.isle_names)
    on_the_map = terms.needed - has(terms.deck, box.PENTHESILEA)
    fewest = on_the_map + _kept_by(players - size(terms.allies[0]))
    if islands < fewest:
        values = {"needed": terms.needed, "players": players, "fewest": fewest}
        raise ValueError(mistake("map_unwinnable", given=islands, **values))
    if has(terms.deck, box.PEGASUS) or has(terms.deck, box.PERSEUS):
        return
    fleets = _longest_chain(terms)
    regions = _regions(atlas, fleets)
    if starts:
        homes = [set_of(map(atlas.isle_names.index, start.islands)) for start in starts]
        most = max(_most_held(seat, homes, regions) for seat in range(players))
    else:
        settled = _FIRST_ISLANDS * size(terms.allies[0]) + 1
        most = sum(sorted(map(size, regions))[-settled:])
    if most < on_the_map:
        raise ValueError(mistake("map_apart", needed=terms.needed, fleets=fleets))


def _kept_by(enemies: int) -> int:
    """Each keeps a last island, but for the one whose loss ends the game (rule 24)."""
    return max(enemies - 1, 0)


def _longest_chain(terms: Terms) -> int:
    """A partner's fleets never matter here: a team may start on all the islands that it needs."""
    hades_comes = terms.hades and max(terms.die) > 0
    return box.MOST_UNITS + box.MOST_UNDEAD * hades_comes


def _regions(atlas: Atlas, fleets: int) -> list[int]:
    """The sets of islands among which troops can go, by borders and by chains of this length."""
    regions, left = [], atlas.all_isles
    while left:
        region = unvisited = only(first(left))
        while unvisited:
            isle = first(unvisited)
            seas = atlas.coast[isle]
            for _ in range(fleets - 1):
                seas |= atlas.next_to(seas)
            found = (atlas.borders[isle] | atlas.touched_by(seas)) & ~region
            region, unvisited = region | found, rest(unvisited) | found
        regions.append(region)
        left &= ~region
    return regions


def _most_held(seat: int, homes: Sequence[int], regions: Sequence[int]) -> int:
    """An enemy who has a home out of this seat's reach needs no island within it."""
    reach = sum(region for region in regions if region & homes[seat])
    confined = sum(other != seat and not home & ~reach for other, home in enumerate(homes))
    return size(reach) - _kept_by(confined)

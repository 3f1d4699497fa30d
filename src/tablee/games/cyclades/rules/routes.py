"""Where fleets and troops may go (rules 18, 19, 22, 24, 46 and 52)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import CHIRON, MEDUSA, MINOTAUR, NONE, POLYPHEMUS
from tablee.games.cyclades.rules.holdings import complete_sets
from tablee.games.cyclades.rules.menu import QUIET, Menu
from tablee.games.cyclades.rules.sets import first, has, only, rest, size


def open_waters(board: Board, seat: i64, seas: int, menu: Menu) -> int:
    """Those of these spaces that a seat's fleets may enter, with a battle if need be."""
    seas = menu.drop(seas, board.under_kraken(), "kraken")
    if board.guarded:
        seas = menu.drop(seas, board.atlas.coasts(board.under(POLYPHEMUS)), "polyphemus")
    if board.terms.teams:
        seas = menu.drop(seas, board.seas_of(board.partners(seat)), "partner")
    return seas


def peaceful_waters(board: Board, seat: i64, seas: int, menu: Menu) -> int:
    return menu.drop(open_waters(board, seat, seas, menu), board.enemy_seas(seat), "enemy_fleet")


def waters(board: Board, seat: i64, origin: i64, steps: i64, menu: Menu = QUIET) -> int:
    """The spaces within so many steps. An enemy's space is entered, never crossed."""
    allowed = open_waters(board, seat, board.atlas.all_seas & ~only(origin), menu)
    peaceful = ~board.enemy_seas(seat)
    reached = edge = only(origin)
    for _ in range(steps):
        edge = board.atlas.next_to(edge & peaceful) & allowed & ~reached
        reached |= edge
    return menu.keep(allowed, reached, "too_far", steps)


def distance(board: Board, seat: i64, origin: i64, sea: i64) -> i64:
    """The fewest steps to a space that can be reached."""
    passable = peaceful_waters(board, seat, board.atlas.all_seas, QUIET)
    shore, reached = board.atlas.around[sea], only(origin)
    steps: i64 = 1
    while not reached & shore:
        reached |= board.atlas.next_to(reached) & passable
        steps += 1
    return steps


def course(board: Board, seat: i64, origin: i64, sea: i64) -> list[int]:
    """A shortest way, with both its ends."""
    way: list[int] = [sea]
    peaceful = ~board.enemy_seas(seat)
    for steps in range(distance(board, seat, origin, sea) - 1, 0, -1):
        before = board.atlas.around[way[-1]] & waters(board, seat, origin, steps) & peaceful
        way.append(first(before))
    way.append(origin)
    return way[::-1]


def chain_from(board: Board, seat: i64, isle: i64) -> int:
    """The spaces of a seat's fleets, and its partner's, that join an island without a break."""
    atlas = board.atlas
    seas = board.seas_of(board.terms.allies[seat])
    chain = edge = atlas.coast[isle] & seas
    while edge:
        edge = atlas.next_to(edge) & seas & ~chain
        chain |= edge
    return chain


def linked_isles(board: Board, seat: i64, isle: i64) -> int:
    """By a border or by a chain."""
    atlas = board.atlas
    return (atlas.borders[isle] | atlas.touched_by(chain_from(board, seat, isle))) & ~only(isle)


def bridge(board: Board, seat: i64, origin: i64, isle: i64) -> list[int]:
    """A shortest chain between two linked islands. Neighbours need none."""
    atlas = board.atlas
    if has(atlas.borders[origin], isle):
        return []
    seas = board.seas_of(board.terms.allies[seat])
    rings = [atlas.coast[origin] & seas]
    while not rings[-1] & atlas.coast[isle]:
        rings.append(rings[-1] | (atlas.next_to(rings[-1]) & seas))
    way: list[int] = [first(rings.pop() & atlas.coast[isle])]
    while rings:
        way.append(first(rings.pop() & atlas.around[way[-1]]))
    return way[::-1]


def metropolis_places(board: Board, isles: int) -> int:
    """Those of these islands that have neither a metropolis nor the necropolis."""
    places = 0
    while isles:
        if not board.isles[first(isles)].is_site_taken():
            places |= only(first(isles))
        isles = rest(isles)
    return places


def metropolises_won_with(board: Board, seat: i64, isle: i64) -> i64:
    """How many a seat would capture or form by taking an island that is not its own."""
    player, island = board.players[seat], board.isles[isle]
    captured: i64 = 1 if island.metropolis else 0
    sets = complete_sets(player.buildings + island.buildings)
    if not sets:
        return captured
    return captured + min(sets, size(metropolis_places(board, player.isles | only(isle))))


def sheltered_isles(board: Board, seat: i64) -> int:
    """Rule 24: the last islands that this seat may not invade."""
    sheltered, enemies = 0, board.enemies(seat)
    while enemies:
        isles = board.players[first(enemies)].isles
        if isles and not rest(isles):
            won = metropolises_won_with(board, seat, first(isles))
            if not won or board.team_metropolises(seat) + won < board.terms.needed:
                sheltered |= isles
        enemies = rest(enemies)
    return sheltered


def _landings(board: Board, seat: i64, origin: i64, menu: Menu) -> int:
    isles = board.atlas.all_isles & ~only(origin)
    isles = menu.drop(isles, board.isles_of(board.partners(seat)), "partner")
    return menu.drop(isles, sheltered_isles(board, seat), "last_island")


def march_places(board: Board, seat: i64, origin: i64, menu: Menu = QUIET) -> int:
    isles = _landings(board, seat, origin, menu)
    return menu.keep(isles, linked_isles(board, seat, origin), "no_chain")


def flight_places(board: Board, seat: i64, origin: i64, menu: Menu = QUIET) -> int:
    return menu.drop(_landings(board, seat, origin, menu), board.under(CHIRON), "chiron")


def retreat_places(board: Board, seat: i64, menu: Menu = QUIET) -> int:
    atlas, front = board.atlas, board.front
    if board.at_sea:
        return peaceful_waters(board, seat, atlas.around[front], menu)
    if not menu.require(board.isles[front].figure != MEDUSA, "medusa"):
        return 0
    isles = menu.keep(atlas.all_isles & ~only(front), linked_isles(board, seat, front), "no_chain")
    isles = menu.drop(isles, board.isles_of(board.enemies(seat)), "enemy_island")
    isles = menu.drop(isles, board.isles_of(board.partners(seat)), "partner")
    guarded = board.under(MINOTAUR)
    is_neutral = guarded != 0 and board.isles[first(guarded)].owner == NONE
    return menu.drop(isles, guarded if is_neutral else 0, "minotaur")

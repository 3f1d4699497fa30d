"""Where fleets and troops may go (rules 18, 19, 22 and 24)."""

# Compiled with mypyc.

from mypy_extensions import i64

from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import CHIRON, MEDUSA, MINOTAUR, NONE
from tablee.games.cyclades.rules.holdings import complete_sets
from tablee.games.cyclades.rules.sets import first, has, only, rest, size


def waters(board: Board, seat: i64, origin: i64, steps: i64) -> i64:
    """The spaces within so many steps. An enemy's space is entered, never crossed."""
    allowed = ~board.barred_seas()
    peaceful = ~board.enemy_seas(seat)
    reached = edge = only(origin)
    for _ in range(steps):
        edge = board.atlas.next_to(edge & peaceful) & allowed & ~reached
        reached |= edge
    return reached & ~only(origin)


def distance(board: Board, seat: i64, origin: i64, sea: i64) -> i64:
    """The fewest steps to a space that can be reached."""
    steps: i64 = 1
    while not has(waters(board, seat, origin, steps), sea):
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


def chain_from(board: Board, seat: i64, isle: i64) -> i64:
    """The spaces of a seat's fleets that are joined to an island without a break."""
    atlas = board.atlas
    seas = board.players[seat].seas
    chain = edge = atlas.coast[isle] & seas
    while edge:
        edge = atlas.next_to(edge) & seas & ~chain
        chain |= edge
    return chain


def linked_isles(board: Board, seat: i64, isle: i64) -> i64:
    return board.atlas.touched_by(chain_from(board, seat, isle)) & ~only(isle)


def bridge(board: Board, seat: i64, origin: i64, isle: i64) -> list[int]:
    """A shortest chain between two linked islands."""
    atlas = board.atlas
    seas = board.players[seat].seas
    rings = [atlas.coast[origin] & seas]
    while not rings[-1] & atlas.coast[isle]:
        rings.append(rings[-1] | (atlas.next_to(rings[-1]) & seas))
    way: list[int] = [first(rings.pop() & atlas.coast[isle])]
    while rings:
        way.append(first(rings.pop() & atlas.around[way[-1]]))
    return way[::-1]


def metropolises_won_with(board: Board, seat: i64, isle: i64) -> i64:
    """How many a seat would capture or form by taking an island that is not its own."""
    player, island = board.players[seat], board.isles[isle]
    captured: i64 = 1 if island.metropolis else 0
    free_isles = size(player.isles) + 1 - player.metropolises - captured
    return captured + min(complete_sets(player.buildings + island.buildings), free_isles)


def sheltered_isles(board: Board, seat: i64) -> i64:
    """Rule 24: the last islands that this seat may not invade."""
    invader = board.players[seat]
    sheltered: i64 = 0
    for player in board.players:
        if player is not invader and player.isles and not rest(player.isles):
            won = metropolises_won_with(board, seat, first(player.isles))
            if not won or invader.metropolises + won < board.terms.needed:
                sheltered |= player.isles
    return sheltered


def free_troops(board: Board, isle: i64) -> i64:
    """Those that may leave an island."""
    island = board.isles[isle]
    return 0 if island.figure == MEDUSA else island.troops


def march_places(board: Board, seat: i64, isle: i64) -> i64:
    return linked_isles(board, seat, isle) & ~sheltered_isles(board, seat)


def flight_places(board: Board, seat: i64) -> i64:
    return board.atlas.all_isles & ~sheltered_isles(board, seat) & ~board.under(CHIRON)


def retreat_places(board: Board, seat: i64) -> i64:
    if board.at_sea:
        return board.atlas.around[board.front] & ~board.enemy_seas(seat) & ~board.barred_seas()
    if board.isles[board.front].figure == MEDUSA:
        return 0
    places: i64 = 0
    linked = linked_isles(board, seat, board.front)
    while linked:
        island = board.isles[first(linked)]
        if island.owner == seat or (island.owner == NONE and island.figure != MINOTAUR):
            places |= only(first(linked))
        linked = rest(linked)
    return places

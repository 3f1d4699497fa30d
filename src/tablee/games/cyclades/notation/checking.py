"""Refuse a position that could not be played on, saying what is wrong with it."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.cyclades.rules import battle, box, moves
from tablee.games.cyclades.rules.board import Board
from tablee.games.cyclades.rules.box import GODS, KINDS, MOST_UNITS, NONE
from tablee.games.cyclades.rules.holdings import complete_sets, how_many
from tablee.games.cyclades.rules.offerings import BIDS_A_STEP, bill, markers_placed, may_bid_on
from tablee.games.cyclades.rules.routes import sheltered_isles
from tablee.games.cyclades.rules.sets import has, members, set_of, size
from tablee.games.cyclades.rules.steps import menu_of

_Demands = Iterator[tuple[object, str]]
"""What must be true, each with its complaint. A later one may rely on those before it."""

_FIGHTING = (moves.ROLLING, moves.DEFENDING, moves.PRESSING)
_FOUNDING = (moves.GIVING, moves.FOUNDING, moves.RAZING)
_CREATURE_OF_STEP = {moves.SWIMMING: box.KRAKEN, moves.LURING: box.SIREN}


def check_position(board: Board) -> None:
    for demands in (_pieces, _cards, _cycle, _offerings, _turn, _creature, _battle):
        for holds, complaint in demands(board):
            if not holds:
                raise ValueError(complaint)
    if moves.BIDDING <= board.step < moves.OVER and not len(menu_of(board).moves):
        raise ValueError(f"step {moves.STEP_NAMES[board.step]} would have no move")


def _pieces(board: Board) -> _Demands:
    yield board.living(), "nobody has an island"
    for seat, player in enumerate(board.players):
        yield player.troops <= MOST_UNITS, f"seat {seat} has more than {MOST_UNITS} troops"
        yield player.fleets <= MOST_UNITS, f"seat {seat} has more than {MOST_UNITS} fleets"
        yield player.isles or not player.fleets, f"seat {seat} has fleets but no island"
        founding = seat == board.active and board.step in _FOUNDING
        yield (
            founding or not complete_sets(player.buildings),
            f"the four buildings of seat {seat} would have made a metropolis",
        )
        barred = player.seas & board.barred_seas()
        yield (
            not barred or board.step == moves.PUSHING,
            f"seat {seat} has a fleet on a barred space",
        )
    for isle, island in enumerate(board.isles):
        making_room = board.step == moves.RAZING and isle == board.target
        name = board.atlas.isle_names[isle]
        yield (
            making_room or island.free_sites() >= 0,
            f"island {name} has more buildings than sites",
        )
        yield not making_room or island.free_sites() < 0, f"island {name} has room enough"


def _cards(board: Board) -> _Demands:
    on_track = set_of(card for card in board.track if card != NONE)
    for card in members(box.ALL_CARDS & ~(board.deck | board.discards | on_track)):
        in_play = has(box.FIGURES, card) and (board.under(card) or card == board.creature)
        yield in_play, f"the card {box.CREATURES[card]} is held by no figure"
    if board.step == moves.DRAWING:
        yield board.deck and board.track[board.target] == NONE, "no card can be drawn for that slot"


def _cycle(board: Board) -> _Demands:
    markers = Counter(board.order)
    if board.step != moves.ORDERING:
        for seat, player in enumerate(board.players):
            # A player who is out keeps a marker until the cycle ends.
            kept = board.terms.markers if player.isles or board.turn != NONE else 0
            fits = markers[seat] == kept or not (player.isles or markers[seat])
            yield fits, f"the order must name seat {seat} {kept} time(s)"
    else:
        yield size(board.living()) == len(board.players), "nobody is out before the first cycle"
    yield not board.gods or sorted(board.gods) == list(range(KINDS)), "gods takes each of the four"


def _offerings(board: Board) -> _Demands:
    bidding = board.step == moves.BIDDING
    yield bidding or board.barred == board.raising == NONE, "nobody is bidding"
    placed = Counter(seat for seat in (*board.bidders, *board.apollo) if seat != NONE)
    for god in range(KINDS):
        is_open = god in board.gods[: board.open_gods]
        yield is_open or not (board.bids[god] or god == board.raising), f"{GODS[god]} is closed"
    if not bidding:
        expected = Counter(board.order if board.turn != NONE else ())
        yield placed == expected, "markers are all placed during the turns, and none before"
        return
    entered = Counter(board.order[: markers_placed(board) + 1])
    yield placed + Counter([board.active]) == entered, "the bids do not follow the bidding order"
    if board.raising != NONE:
        in_tens = board.raised % BIDS_A_STEP == 0 and board.raised >= board.bids[board.raising]
        yield in_tens and may_bid_on(board, board.raising), "that bid cannot be raised so"
    for seat, player in enumerate(board.players):
        price = bill(board, seat, board.raised + 1 if board.raised and seat == board.active else 0)
        yield price <= min(player.gold, player.counted), f"seat {seat} could not pay its bid"


def _turn(board: Board) -> _Demands:
    step, name = board.step, moves.STEP_NAMES[board.step]
    in_turn = step == moves.ROLLING or moves.ACTING <= step < moves.OVER
    yield in_turn == (board.turn != NONE) or step == moves.DRAWING, f"step {name} and turn disagree"
    if board.turn == NONE:
        yield not board.recruits, "recruits need a turn"
    else:
        yield board.active != NONE, f"nobody has {GODS[board.god]}"
        yield (board.god == box.APOLLO) == (step == moves.PLACING_HORN), "only Apollo gives a horn"
        for kind in members(board.owed):
            owned = how_many(board.players[board.active].buildings, kind)
            yield owned, f"there is no {box.BUILDINGS[kind]} to give"
    yield bool(board.owed) == (step == moves.GIVING), "owed goes with step give"
    yield not board.by_philosophers or step == moves.FOUNDING, "source goes with step found"
    has_target = step in (moves.DRAWING, moves.RAZING, moves.LURING)
    yield has_target == (board.target != NONE), "target goes with steps draw, raze and lure"
    if board.sailing != NONE:
        yield (
            step == moves.ACTING and board.god == box.POSEIDON and board.steps > 0,
            "sailing needs Poseidon's turn, and steps",
        )
    elif board.creature != box.SYLPH:
        yield not board.steps, "steps go with sailing or the Sylph"
    yield board.sailing == NONE or board.steps < box.SAILING_STEPS, "too many steps are left"


def _creature(board: Board) -> _Demands:
    step, creature = board.step, board.creature
    if step == moves.CALLING:
        yield creature not in (NONE, box.FATES), "step creature needs one that asks for a choice"
    else:
        sylph = creature == box.SYLPH and step in _FIGHTING and board.at_sea
        yield sylph or creature == _CREATURE_OF_STEP.get(step, NONE), "step and creature disagree"
    yield step != moves.SWIMMING or board.kraken != NONE, "the Kraken is not on the board"
    yield not board.halted or creature == box.SYLPH, "only the Sylph halts fleets"
    if step == moves.LURING:
        prey = board.fleets[board.target] == 1 and board.admiral(board.target) != board.active
        yield prey, "the Siren's target is not a lone enemy fleet"


def _battle(board: Board) -> _Demands:
    yield (board.front != NONE) == (board.step in _FIGHTING), "battle goes with its own steps"
    if board.front == NONE:
        yield not board.holding, "holding needs a battle"
        return
    place, at_sea, attacker = board.front, board.at_sea, board.players[board.active]
    yield board.defender != board.active, "a player cannot attack themself"
    yield battle.is_defended(board, place, at_sea), "the battle has no defender"
    yield at_sea or not has(sheltered_isles(board, board.active), place), "that is a last island"
    retreating = board.step == moves.DEFENDING
    yield not retreating or battle.defenders_at(board, place, at_sea), "no defender can retreat"
    units = (attacker.fleets if at_sea else attacker.troops) + board.attackers
    yield units <= MOST_UNITS, f"the attacker has more than {MOST_UNITS} such units"

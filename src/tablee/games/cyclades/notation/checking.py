"""Refuse a position that could not be played on, saying what is wrong with it."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.cyclades.rules import armies, battle, box, movement, moves
from tablee.games.cyclades.rules.board import OPENING, Board
from tablee.games.cyclades.rules.box import GOD_TABLE, GODS, NONE, PIECE_TABLE
from tablee.games.cyclades.rules.column import god_at
from tablee.games.cyclades.rules.holdings import complete_sets, how_many
from tablee.games.cyclades.rules.offerings import BIDS_A_STEP, bill, markers_placed, may_bid_on
from tablee.games.cyclades.rules.placement import FIRST_PIECES
from tablee.games.cyclades.rules.routes import flight_places, sheltered_isles
from tablee.games.cyclades.rules.sets import has, members, only, set_of, size
from tablee.games.cyclades.rules.steps import menu_of

_Demands = Iterator[tuple[object, str]]
"""What must be true, each with its complaint. A later one may rely on those before it."""

_ROLLING_AGAIN = (moves.WEIGHING_DICE, moves.ROLLING_AGAIN)
_LOSING = (moves.LOSING, moves.WITHDRAWING)
_FIGHTING = (moves.ROLLING, moves.DEFENDING, moves.PRESSING, *_ROLLING_AGAIN, *_LOSING)
_FOUNDING = (moves.GIVING, moves.FOUNDING, moves.RAZING)
_OPENING = (moves.ORDERING, moves.SHUFFLING, moves.BIDDING, moves.DEPLOYING, moves.PLACING_HORN)
_BETWEEN_TURNS = (
    *(moves.ORDERING, moves.THREATENING, moves.SHUFFLING),
    *(moves.PAYING_HEROES, moves.BIDDING, moves.OVER),
)
_CREATURE_OF_STEP = {moves.SWIMMING: box.KRAKEN, moves.LURING: box.SIREN}


def check_position(board: Board) -> None:
    every = (_pieces, _cards, _cycle, _opening, _offerings, _turn, _creature, _muster, _battle)
    for demands in every:
        for holds, complaint in demands(board):
            if not holds:
                raise ValueError(complaint)
    if has(moves.PLAYER_STEPS, board.step) and not len(menu_of(board).moves):
        raise ValueError(f"step {moves.STEP_NAMES[board.step]} would have no move")


def _pieces(board: Board) -> _Demands:
    yield board.living, "nobody has an island"
    for seat, player in enumerate(board.players):
        for piece in PIECE_TABLE:
            if piece.goes != box.HAND:
                at_sea = piece.goes == box.SEA
                army = player.navy if at_sea else player.army
                army += board.attackers if seat == board.active and at_sea == board.at_sea else 0
                fits = armies.number(army, piece.unit) <= piece.most
                yield fits, f"seat {seat} has more than {piece.most} {piece.name}s"
        undead = armies.number(player.army | player.navy, box.UNDEAD)
        yield not undead or (board.hades and board.turn != NONE), "undead need Hades' cycle"
        yield player.isles or not player.navy, f"seat {seat} has fleets but no island"
        yield player.isles or seat != board.far_metropolis, f"seat {seat} is out"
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
    heroes, hired = board.terms.hero_cards, set_of(board.hired)
    placed = board.deck | board.discards | board.departed | hired
    placed |= set_of(card for card in board.track if card != NONE)
    for card in members(board.terms.deck & ~placed):
        stands = board.terms.cards[card].figure and (board.under(card) or card == board.creature)
        is_hero = has(heroes, card) and card in (board.creature, box.PENTHESILEA)
        yield stands or is_hero, f"the card {board.card_name(card)} is held by no figure"
    is_being_hired = board.creature != NONE and has(heroes, board.creature)
    yield not is_being_hired or not has(placed, board.creature), "the hero to place must be held"
    yield not board.departed & ~heroes, "only heroes depart"
    is_sacrificed = has(board.terms.deck & ~placed, box.PENTHESILEA)
    yield board.far_metropolis == NONE or is_sacrificed, "Penthesilea has not been sacrificed"
    yield not board.arrived & ~hired & ~only(box.CERBERUS), "only heroes and Cerberus arrive"
    yield bool(board.unpaid) == (board.step == moves.PAYING_HEROES), "unpaid goes with step upkeep"
    if board.step == moves.DRAWING:
        yield board.deck and board.track[board.target] == NONE, "no card can be drawn for that slot"


def _cycle(board: Board) -> _Demands:
    markers = Counter(board.order)
    if board.step != moves.ORDERING:
        each = 1 if board.cycle == OPENING else board.terms.markers
        for seat in range(len(board.players)):
            # A player who is out keeps a marker until the cycle ends.
            is_in = has(board.living, seat)
            kept = each if is_in or board.turn != NONE else 0
            fits = markers[seat] == kept or not (is_in or markers[seat])
            yield fits, f"the order must name seat {seat} {kept} time(s)"
    else:
        yield size(board.living) == len(board.players), "nobody is out before the first cycle"
        yield board.cycle == OPENING or not board.terms.free_placement, "the order is in cycle 0"
    count = "five" if board.terms.titans else "four"
    is_a_column = not board.gods or board.gods in board.terms.columns
    yield is_a_column, f"gods takes each of the {count}"
    yield board.step != moves.THREATENING or board.terms.hades, "step threat needs Hades"
    is_early = board.step in (moves.ORDERING, moves.THREATENING) or (
        board.step == moves.DRAWING and board.turn == NONE
    )
    yield not (board.hades and is_early), "Hades has not come yet"


def _opening(board: Board) -> _Demands:
    if board.cycle != OPENING:
        yield board.step != moves.DEPLOYING, "step deploy is in cycle 0"
        return
    yield board.step in _OPENING and not board.hades, "that step is not one of cycle 0"
    yield not board.hired and board.necropolis == NONE, "only first pieces are placed in cycle 0"
    yield not board.gods or board.open_gods == len(board.players) - 1, "one god fewer is open"
    yield board.step not in (moves.ORDERING, moves.SHUFFLING) or not board.gods, "no gods yet"
    yield len(board.apollo) <= 1, "Apollo has one place in cycle 0"
    yield all(player.gold for player in board.players) or board.turn != NONE, "bids need gold"
    has_gift = board.god != box.APOLLO or board.step == moves.PLACING_HORN
    yield board.recruits < len(FIRST_PIECES) + has_gift, "there is no piece left to place"
    has_placed = board.gods[: max(board.turn, 0)]
    for seat, player in enumerate(board.players):
        if seat == board.active and board.turn != NONE:
            fits = size(player.isles) == min(board.recruits, 2)
        elif any(board.bidders[god] == seat for god in has_placed):
            fits = 2 <= size(player.isles) <= 2 + (board.bidders[box.ARES] == seat)
        else:
            fits = not player.isles
        yield fits, f"the islands of seat {seat} do not follow the order of placing"


def _offerings(board: Board) -> _Demands:
    bidding = board.step == moves.BIDDING
    yield bidding or board.barred == board.raising == NONE, "nobody is bidding"
    placed = Counter(seat for seat in (*board.bidders, *board.apollo) if seat != NONE)
    open_gods = [god_at(board, rank) for rank in range(board.open_gods)]
    for god, name in enumerate(GODS):
        yield god in open_gods or not (board.bids[god] or god == board.raising), f"{name} is closed"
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
    in_turn = step not in _BETWEEN_TURNS
    yield in_turn == (board.turn != NONE) or step == moves.DRAWING, f"step {name} and turn disagree"
    if board.turn == NONE:
        yield not (board.recruits or board.titan_moves), "recruits need a turn"
    else:
        yield board.active != NONE, f"nobody has {GODS[board.god]}"
        is_apollos = board.god == box.APOLLO and step != moves.DEPLOYING
        yield is_apollos == (step == moves.PLACING_HORN), "only Apollo gives a horn"
        for kind in members(board.owed):
            owned = how_many(board.players[board.active].buildings, kind)
            yield owned, f"there is no {box.BUILDINGS[kind]} to give"
    yield not board.gift_built or board.god == box.KRONOS, "only Kronos gives a building"
    yield bool(board.owed) == (step == moves.GIVING), "owed goes with step give"
    sourced = step == moves.FOUNDING or (step, board.source) == (moves.GIVING, "ulysses")
    yield board.source == "buildings" or sourced, "source goes with step found"
    has_target = step in (moves.DRAWING, moves.RAZING, moves.LURING, moves.FLYING)
    yield (
        has_target == (board.target != NONE) or step == moves.MUSTERING,
        "target goes with steps draw, raze, lure and flight",
    )
    if step == moves.FLYING:
        yield board.isles[board.target].owner == board.active, "the flight leaves another's island"
    if board.sailing != NONE:
        is_acting = step in (moves.ACTING, moves.MUSTERING) and board.creature == NONE
        yield (
            is_acting and GOD_TABLE[board.god].sails and board.steps > 0,
            "sailing needs the turn of Poseidon or Hades, and steps",
        )
    elif board.creature != box.SYLPH:
        yield not board.steps, "steps go with sailing or the Sylph"
    yield board.sailing == NONE or board.steps < box.SAILING_STEPS, "too many steps are left"


def _creature(board: Board) -> _Demands:
    step, creature = board.step, board.creature
    if step == moves.CALLING:
        asks = creature != NONE and board.terms.cards[creature].targets is not None
        yield asks, "step creature needs one that asks for a choice"
    elif step == moves.MUSTERING:
        carrier = box.SYLPH if board.at_sea else box.PEGASUS
        yield creature in (NONE, carrier), "step and creature disagree"
    else:
        sylph = creature == box.SYLPH and step in _FIGHTING and board.at_sea
        yield sylph or creature == _CREATURE_OF_STEP.get(step, NONE), "step and creature disagree"
    yield step != moves.SWIMMING or board.kraken != NONE, "the Kraken is not on the board"
    yield not board.halted or creature == box.SYLPH, "only the Sylph halts fleets"
    for sea in {sea for sea, _ in board.halted}:
        halted = sum(army for place, army in board.halted if place == sea)
        yield _holds(board.navies[sea], halted), "more fleets are halted than are there"
    if step == moves.LURING:
        prey = board.navies[board.target] == 1
        yield (
            prey and board.hostile(board.active, board.admiral(board.target)),
            "the Siren's target is not a lone enemy fleet",
        )


def _holds(army: int, group: int) -> bool:
    kinds = members(armies.kinds_in(group))
    return all(armies.number(group, kind) <= armies.number(army, kind) for kind in kinds)


def _muster(board: Board) -> _Demands:
    place, player = board.mustering, board.players[board.active]
    yield (place != NONE) == (board.step == moves.MUSTERING), "muster goes with its own step"
    if place != NONE:
        yield has(player.seas if board.at_sea else player.isles, place), "that muster is not yours"
        free = movement.free_fleets if board.at_sea else movement.free_troops
        yield _holds(free(board, place), board.party), "those units cannot muster there"
        is_perseuss = board.target == place and not board.at_sea and board.creature == NONE
        yield board.target == NONE or is_perseuss, "target and muster disagree"
        may_fly = is_perseuss and free(board, place) and flight_places(board, board.active, place)
        yield board.target == NONE or may_fly, "no unit could fly from that muster"


def _battle(board: Board) -> _Demands:
    step = board.step
    yield (board.front != NONE) == (step in _FIGHTING), "battle goes with its own steps"
    yield (board.roll != NONE) == (step in _ROLLING_AGAIN), "dice go with steps reroll and recast"
    yield bool(board.losing) == (step in _LOSING), "losing goes with steps lose and withdraw"
    if board.front == NONE:
        yield not board.holding, "holding needs a battle"
        return
    place, at_sea, defenders = board.front, board.at_sea, board.army_at(board.front, board.at_sea)
    is_hostile = board.defender == NONE or board.hostile(board.active, board.defender)
    yield is_hostile, "a player cannot attack themself, or a partner"
    yield board.losing or battle.is_defended(board, place, at_sea), "the battle has no defender"
    yield board.losing or board.attackers, f"the attackers must be from 1 to {box.MOST_UNITS}"
    seaworthy = armies.kinds_in(board.attackers) & ~only(box.ORDINARY) & ~only(box.UNDEAD) == 0
    yield seaworthy or not at_sea, "only fleets fight at sea"
    yield board.hades or not armies.number(board.attackers, box.UNDEAD), "undead need Hades' cycle"
    yield at_sea or not has(sheltered_isles(board, board.active), place), "that is a last island"
    yield step != moves.DEFENDING or defenders, "no defender can retreat"
    has_midas = armies.has_hero(board.attackers | defenders, box.MIDAS)
    yield board.roll == NONE or has_midas, "only Midas rolls again"
    for seat in members(board.losing):
        has_units = seat in (board.active, board.defender) and battle.army_of(board, seat)
        yield has_units, f"seat {seat} has no unit to lose"
    if step == moves.WITHDRAWING:
        yield armies.ordinary(battle.army_of(board, battle.fighter(board))), "no troop can withdraw"

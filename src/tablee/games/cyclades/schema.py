"""What the rules show to the outside: a view, a move in words, a refusal, and the events.

Islands are named by letter and sea spaces by name; a `place` is either. Gods, buildings,
creatures and pieces (troop, fleet, priest, philosopher) are lower-case English words.
"""

from dataclasses import dataclass
from typing import TypedDict

STEPS = {
    "order": "Chance sets the first bidding order.",
    "draw": "Chance draws a creature.",
    "gods": "Chance shuffles the gods.",
    "roll": "Chance rolls both dice.",
    "bid": "bid, bid_more or apollo. While `raising`, only bids on that god.",
    "act": "recruit, build, sail, march, swap, call or end.",
    "horn": "horn: the first player on Apollo places it.",
    "defend": "The defender's stay, hold or retreat.",
    "press": "The attacker's stay, hold or retreat.",
    "give": "give: which building goes toward the metropolis.",
    "found": "metropolis: on which island.",
    "raze": "destroy: a building that no longer fits beside the metropolis.",
    "creature": "The effect of `creature`: rob (Satyr, Dryad, Griffin), sell (Sphinx), remove"
    " (Harpy), destroy (Giant), change (Cyclops), lure (Siren), sail (Sylph), fly (Pegasus), call"
    " (Chimera) or place (Kraken, figures). Sphinx, Giant, Cyclops, Sylph and Pegasus take done.",
    "swim": "place or done: the Kraken moves on, for gold.",
    "lure": "take: with all 8 fleets in play, the one that answers the Siren.",
    "push": "push: a stack that Polyphemus drives away.",
    "over": "The game has ended.",
}
COMMANDS = {
    "retreat never": "A standing order: this seat is no longer asked whether it retreats.",
    "retreat ask": "It is asked again.",
    "count on": "This seat's view shows the gold that the table has counted.",
    "count off": "It no longer does.",
}


@dataclass(frozen=True)
class Action:
    """A move in words, from `notation.moves.action(state, move)`. Unused fields are None.

    | verb | fields |
    | --- | --- |
    | bid | what (god), amount, price (what it adds to the seat's bill, priests deducted) |
    | bid_more | what, amount: the bid will be above it, and is named in the next step |
    | recruit, sell | what (piece), place unless it is a card; a recruit at price 0 is the gift |
    | build, give, destroy | what (building), place |
    | change | what, into (buildings), place |
    | call, swap | what (creature) |
    | sail, march, fly, push | origin, place, amount; a sail at price 0 uses the steps left |
    | rob | victim |
    | horn, metropolis, retreat, remove, lure, take, place | place |
    | apollo, end, done, stay (for one round), hold (to the end of this battle) | |
    """

    verb: str
    what: str | None = None
    origin: str | None = None
    place: str | None = None
    amount: int | None = None
    into: str | None = None
    victim: int | None = None
    price: int = 0


@dataclass(frozen=True)
class Refused:
    """What a player might try now and may not, from `refusals.refusals(state)`."""

    action: Action
    """With no amount. With no place, every place is refused for the same reason."""
    reason: str
    number: int = 0


REASONS = {
    "gold": "`number` gold short.",
    "closed": "The god is closed this cycle.",
    "outbid": "Just outbid on this god.",
    "own_bid": "One's other marker is on this god.",
    "limit": "All `number` such pieces are in play.",
    "sold_out": "The god gives no more this turn.",
    "wrong_god": "Troops move with Ares, and fleets with Poseidon.",
    "not_yours": "The island is not one's own.",
    "no_coast": "The space touches no island of one's own.",
    "enemy_fleet": "An enemy fleet is there.",
    "no_site": "The island has no free site.",
    "has_metropolis": "The island already has one.",
    "no_troops": "The island has no troop.",
    "no_chain": "No chain of one's own fleets links the islands.",
    "last_island": "A player's last island, and taking it would not win.",
    "too_far": "No way there in `number` steps.",
    "fought": "These fleets have fought, and the Sylph moves them no further.",
    "not_alone": "The Siren only lures a lone fleet.",
    "enemy_island": "Troops do not retreat to an enemy's island.",
    "kraken": "The Kraken bars the space.",
    "polyphemus": "Polyphemus bars the space.",
    "medusa": "Medusa holds the troops.",
    "chiron": "Chiron guards the island.",
    "minotaur": "The Minotaur guards the neutral island.",
}


class Defence(TypedDict):
    """What an attacker would meet. From `view.defence(state, place)`; see `odds.battle_odds`."""

    defender: int | None
    defenders: int
    bonus: int
    """Fortresses or ports, without the Minotaur."""
    minotaur: bool


class BattleView(Defence):
    """The defenders are still shown on their place. The attackers are only here."""

    place: str
    attacker: int
    attackers: int


class PlayerView(TypedDict):
    gold: int | None
    """None behind a rival's screen."""
    counted: int | None
    """None unless the viewer has said `count on`."""
    income: int
    priests: int
    philosophers: int
    troops: int
    fleets: int
    buildings: dict[str, int]
    metropolises: int
    discount: int
    """What temples take off the next creature."""
    creature_prices: list[int]
    """What each slot of the track would cost this player."""
    never_retreats: bool
    out: bool


class IslandView(TypedDict):
    owner: int | None
    troops: int
    buildings: list[str]
    metropolis: bool
    free_sites: int
    horns: int
    """Printed and placed together."""
    figure: str | None


class GodView(TypedDict):
    god: str
    open: bool
    bid: int
    bidder: int | None


class TurnView(TypedDict):
    seat: int
    god: str
    index: int
    """Its place in `turns`."""
    gift: bool
    """The free gift is not yet taken."""
    recruit_price: int | None
    sailing: str | None
    """Where the group of fleets under way is. Any other action ends its move."""
    steps: int
    """Left to that group, or to the Sylph."""


class SeatView(TypedDict):
    """`state.view(seat)`, which adds `to_move`, `result` and `resigned`."""

    seat: int | None
    cycle: int
    step: str
    needed: int
    counting: bool
    players: list[PlayerView]
    islands: dict[str, IslandView]
    fleets: dict[str, tuple[int, int] | list[int]]
    """Seat and number, for the spaces that hold any."""
    kraken: str | None
    figures: dict[str, tuple[str, int] | list[str | int]]
    """Island and caller, for those on the board."""
    track: list[str | None]
    """Cheapest first."""
    track_prices: list[int]
    deck: int
    discards: list[str]
    gods: list[GodView]
    """The column, from the top. Empty until the first shuffle."""
    apollo: list[int]
    order: list[int]
    """This cycle's bidding order, one seat for each marker."""
    waiting: list[int]
    """The markers yet to be placed, the bidder's first."""
    barred: str | None
    """The god on which the bidder was just outbid."""
    raising: tuple[str, int] | list[str | int] | None
    """The god, and the amount that the bid being entered will pass."""
    turns: list[tuple[int, str] | list[int | str]]
    """Seat and god in order of play, as the bids stand."""
    turn: TurnView | None
    creature: str | None
    battle: BattleView | None
    holding: list[int]
    """The seats that will fight this battle to its end."""


EVENTS = {
    # All are public but `counting`. `after` gives [owner, units] for each place touched.
    # A `slot` is a place on the creature track, from 0 for the cheapest.
    "order": "order",
    "cycle": "cycle",
    "discarded": "creature slot seat paid",  # `seat` is None unless Zeus did it.
    "slid": "before track",
    "shuffled": "cause",  # chimera or empty
    "drawn": "creature slot price",
    "gods": "gods open",
    "income": "gold",  # One amount for each seat.
    "bid": "seat god amount outbid",
    "apollo": "seat rank",
    "paid": "seat gods bids paid",
    "turn": "seat god",
    "gained": "seat gold cause",  # apollo or fates
    "horn": "seat island horns",
    "recruited": "seat piece place paid after",  # `paid` is 0 for the gift.
    "built": "seat building island paid",
    "sailed": "seat path count paid after",  # `path` has both ends.
    "marched": "seat origin island path count paid flown after",  # `path` is the chain of fleets.
    "battle": "place attacker attackers defender defenders bonus minotaur",
    # As `battle`, before the losses. Pairs are [attacker, defender].
    "round": "place attacker attackers defender defenders bonus minotaur rolls totals losses after",
    "retreated": "seat origin place count after",
    "battle_over": "place attacker defender winner after",  # attacker, defender or nobody
    "taken": "seat island loser buildings metropolis after",  # `loser` is None if it was neutral.
    "out": "seat after",
    "destroyed": "seat owner island building cause",  # giant, given or no_room
    "metropolis": "seat island source count",  # philosophers or buildings; no island if lost.
    "called": "seat creature slot paid",  # `slot` is None through the Chimera.
    "no_target": "seat creature",
    "robbed": "seat victim what count",  # philosopher, priest or gold; gold `reveals`.
    "sold": "seat piece place gold after",
    "removed": "seat victim island after",
    "changed": "seat island building into",
    "lured": "seat victim place origin after",  # `origin` is None for a fleet from the reserve.
    "kraken": "seat origin place paid",
    "sunk": "seat place count cause after",  # The fleets' seat; kraken or polyphemus.
    "pushed": "seat origin place count after",  # The fleets' seat.
    "figure": "seat creature island origin",
    "figure_left": "creature island cause",  # expired, clash, slain or out
    "standing_order": "seat never_retreats",
    "counting": "seat on",
    # `by` is metropolises, most_metropolises, gold or shared. Where gold was compared, `gold`
    # gives it for those seats and None for the others, and the event `reveals`.
    "won": "seats metropolises by gold",
}
"""Each kind of event, with the keys of its data."""

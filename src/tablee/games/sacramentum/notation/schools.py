"""A campaign as text: the bout's fields, then `school0 Verus:neophyte:3 | fighting0 …`."""

from tablee.engine.errors import listed, quoted
from tablee.engine.position import Fields, number_in
from tablee.games.sacramentum.notation import position
from tablee.games.sacramentum.rules.campaign import NAMES, Campaign, Candidate, School
from tablee.games.sacramentum.rules.terms import (
    LIFE_BY_RANK,
    LUDUS,
    MOST_LIFE,
    NEOPHYTE,
    OVER,
    PROFILES,
    RANKS,
)

PARTS = ("school", "fighting", "gladiators")
FIELDS = (*position.FIELDS, *(f"{part}{seat}" for seat in (0, 1) for part in PARTS))


def write_campaign(campaign: Campaign) -> str:
    fields = [position.write_duel(campaign)]
    for school in campaign.schools:
        fighting = [] if school.fighting is None else [school.fighting]
        for part, members in zip(PARTS, (school.waiting, fighting, school.gladiators), strict=True):
            if members:
                words = (f"{name}:{RANKS[rank]}:{life}" for name, rank, life in members)
                fields.append(f"{part}{school.seat} {' '.join(words)}")
    return " | ".join(fields)


def read_campaign(fields: Fields, campaign: Campaign) -> None:
    """Set `campaign`, which is at its start, to the position."""
    for school in campaign.schools:
        _read_school(fields, school)
    first, second = campaign.schools
    if first.fighting is not None and second.fighting is not None:
        campaign.enter(first.fighting.life, second.fighting.life)
    elif len(second.members()) >= campaign.size:
        campaign.phase = LUDUS
    position.read_duel(fields, campaign)
    if campaign.phase == PROFILES:
        _check_enrolment(campaign)
    else:
        for school in campaign.schools:
            _check_school(campaign, school)


def _read_school(fields: Fields, school: School) -> None:
    school.waiting, fighting, school.gladiators = (
        [_read_candidate(word, school.seat) for word in fields.words(f"{part}{school.seat}")]
        for part in PARTS
    )
    if len(fighting) > 1:
        raise ValueError(f"fighting{school.seat} takes one candidate, not {len(fighting)}")
    school.fighting = fighting[0] if fighting else None


def _read_candidate(word: str, seat: int) -> Candidate:
    parts = word.lower().split(":")
    if len(parts) != 3 or parts[1] not in RANKS:
        raise ValueError(
            f"a candidate is name:rank:life, with a rank among {listed(RANKS)}, not {quoted(word)}"
        )
    name, rank = parts[0].capitalize(), RANKS.index(parts[1])
    if name not in NAMES[seat]:
        raise ValueError(f"school {seat} has no {quoted(name)}; valid: {listed(NAMES[seat])}")
    most = max(LIFE_BY_RANK) if rank == NEOPHYTE else MOST_LIFE
    return Candidate(name, rank, number_in(parts[2], f"the life of {name}", 1, most))


def _check_enrolment(campaign: Campaign) -> None:
    first, second = (len(school.waiting) for school in campaign.schools)
    members = sum(len(school.members()) for school in campaign.schools)
    in_order = first <= campaign.size and second < campaign.size
    if not in_order or (second and first < campaign.size) or members != first + second:
        raise ValueError("while profiles are rolled, school 0 fills up first and nobody has fought")


def _check_school(campaign: Campaign, school: School) -> None:
    if len(school.members()) != campaign.size:
        raise ValueError(f"a school has {campaign.size} members, not {len(school.members())}")
    if (school.fighting is None) != (campaign.phase == LUDUS):
        raise ValueError("each school has a candidate fighting in a bout, and none in the ludus")
    if school.fighting is None:
        if not school.waiting:
            raise ValueError("a school in the ludus has a candidate to send")
    elif campaign.fighter(school.seat).full_life != school.fighting.life:
        raise ValueError(f"{school.fighting.name} began with {school.fighting.life} life points")
    if campaign.phase == OVER and school.seat != campaign.mover and school.waiting:
        raise ValueError("a campaign is over only once a school has no candidate left")

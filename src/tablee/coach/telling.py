"""A review in words, the same at the table and in a terminal."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from tablee.coach.review import Account, Review, TurningPoint
from tablee.engine.translation import Words, words_of
from tablee.engine.wording import capital, sentences


def coach_words(lang: str) -> Words:
    return words_of(Path(__file__).parent, lang)


def review_json(review: Review, lang: str) -> dict[str, Any]:
    """The review's figures, each with its sentence."""
    words = coach_words(lang)
    points = [
        {"act": point.act, "cause": point.cause, "seat": point.seat, "size": point.size}
        | _tell_point(point, review, words)
        for point in review.turning_points
    ]
    return {
        "exact": review.exact,
        "standing": words("exact" if review.exact else "estimate"),
        "chances": [[round(chance, 4) for chance in chances] for chances in review.chances],
        "turning_points": points,
        "accounts": [
            asdict(each) | {"text": _tell_account(each, words)} for each in review.accounts
        ],
        "remarks": list(review.remarks),
    }


def _points(chance: float) -> int:
    return round(100 * chance)


def _signed(chance: float) -> str:
    return f"{_points(chance):+}".replace("-", "−") if _points(chance) else "0"


def _tell_point(point: TurningPoint, review: Review, words: Words) -> dict[str, str]:
    name = review.accounts[point.seat].name
    title = words(f"cause.{point.cause}", name=name, n=_points(point.size))
    if point.better is None:
        return {"title": title, "text": point.text}
    text = words("better", played=point.text, better=point.better.label)
    reason = point.better.reason
    why = capital(reason).rstrip(".") + "." if reason else ""
    return {"title": title, "text": sentences(text, why)}


def _tell_account(account: Account, words: Words) -> str:
    parts = [words("account.luck", points=_signed(account.luck))]
    if _points(account.guesses):
        parts.append(words("account.guesses", points=_signed(account.guesses)))
    if account.weighed:
        parts.append(words("account.mistakes", points=_signed(-account.mistakes)))
    if account.weighed < account.decisions:
        parts.append(words("account.unweighed", n=account.decisions - account.weighed))
    return " · ".join(parts)

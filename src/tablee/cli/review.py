"""`tablee review`: the coach's review of a record, in a terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from tablee.cli.output import AsJson, Language, known_language, print_json, printable
from tablee.coach import review as reviews
from tablee.coach.telling import coach_words, review_json

BARS = "▁▂▃▄▅▆▇█"
COLUMNS = 60


def review(
    file: Annotated[Path, typer.Argument(help="A record, from the table or from --save.")],
    lang: Language = "en",
    as_json: AsJson = False,
) -> None:
    """Show a game's winning chances and turning points, and tell luck from mistakes."""
    lang = known_language(lang)
    told = review_json(reviews.review(file, lang), lang)
    if as_json:
        print_json(told)
    else:
        print(*map(printable, _lines(told, lang)), sep="\n")


def _lines(told: dict[str, Any], lang: str) -> Iterator[str]:
    words, accounts = coach_words(lang), told["accounts"]
    width = max(len(account["name"]) for account in accounts)
    yield f"{words('heading.chances')}. {told['standing']}"
    for seat, account in enumerate(accounts):
        curve = [chances[seat] for chances in told["chances"]]
        ends = [words.percent(curve[0]), words.percent(curve[-1])]
        yield f"  {account['name']:{width}} {ends[0]:>5} {_sparkline(curve)} {ends[1]}"
    if told["turning_points"]:
        yield from ("", words("heading.turning_points"))
    for point in told["turning_points"]:
        yield f"  {words('heading.move', number=point['act'])}. {point['title']}."
        yield f"    {point['text']}"
    yield from ("", words("heading.accounts"))
    yield from (f"  {account['name']:{width}}  {account['text']}" for account in accounts)
    if told["remarks"]:
        yield from ("", *told["remarks"])


def _sparkline(curve: Sequence[float]) -> str:
    columns = min(COLUMNS, len(curve))
    sampled = [curve[index * (len(curve) - 1) // max(columns - 1, 1)] for index in range(columns)]
    return "".join(BARS[round(chance * (len(BARS) - 1))] for chance in sampled)

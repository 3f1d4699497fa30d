"""Read a text as a player would, and compare each figure in it with what its wording claims."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any

from tablee.contract.subject import BrokenContract, require
from tablee.engine.claims import Claims, Figure, Trial, readings
from tablee.engine.translation import Words

_NUMERAL = re.compile(r"\d+(?:[.,]\d+)?")
_CLAUSE_STARTS = r"(?:^|(?<=[.!?;:,·] )|(?<=, and )|(?<=, et ))"
_CLAUSE_ENDS = r"(?=$|\s?[.!?;:·](?!\d)|,\s)"
_LIST_ENDS = r"(?=$|\s?[.!?;·])"
_FIELD = r"(?:[^.!?;·\n]|\.(?=\d))"


class Proofreader:
    """Finds the claimed wordings in a text. A numeral in none of them is not accounted for."""

    def __init__(self, words: Words, claims: Claims) -> None:
        self.words, self.claims = words, claims
        unknown = sorted(key for key in claims if key not in words)
        require(not unknown, f"claims about words that the game lacks: {unknown}")
        found = [(key, form) for key in claims for form in _forms(words, key)]
        # The wordiest goes first, so that a short one is not found inside a longer.
        found.sort(key=lambda each: -len(re.sub(r"\{.*?\}", "", each[1])))
        self._patterns = [(key, _pattern(form)) for key, form in found]

    def check(self, text: str, trial: Trial[Any]) -> None:
        unread = self._unread(text, text, trial)
        numerals = _NUMERAL.findall(unread)
        require(not numerals, f"no claim accounts for {numerals} in {text!r}, {_of(trial)}")

    def _unread(self, part: str, text: str, trial: Trial[Any]) -> str:
        """What is left of a part of the text, once each wording in it has been checked."""
        for key, pattern in self._patterns:
            if match := pattern.search(part):
                unchecked = self._check_claim(key, match, text, trial)
                rest = [part[: match.start()], *unchecked, part[match.end() :].lstrip()]
                return "\n".join(self._unread(each, text, trial) for each in rest if each)
        return part

    def _check_claim(
        self, key: str, match: re.Match[str], text: str, trial: Trial[Any]
    ) -> list[str]:
        """Gives the fields of which the claim says nothing."""
        claimed, said = self.claims[key](trial), match.groupdict()
        for truth in readings(claimed):
            if all(self._agrees(said[name], truth[name]) for name in truth.keys() & said.keys()):
                return [field for name, field in said.items() if name not in truth]
        fault = f"{match[0]!r} ({key}) is false in {text!r}, {_of(trial)}: it gives {claimed}"
        raise BrokenContract(fault)

    def _agrees(self, said: str, figure: Figure) -> bool:
        if figure is None:
            return True
        numerals = _numerals(said)
        if isinstance(figure, float | Fraction):
            percent = self.words.percent(float(figure))
            exactly = [*_numerals(percent), *Fraction(figure).as_integer_ratio()]
            return f" {percent}" in f" {said}" and numerals in (exactly, exactly[:1])
        return numerals == ([figure] if isinstance(figure, int | Decimal) else list(figure))


def _numerals(text: str) -> list[Decimal]:
    return [Decimal(each.replace(",", ".")) for each in _NUMERAL.findall(text)]


def _of(trial: Trial[Any]) -> str:
    return f"for the move {trial.before.notation(trial.seat, trial.move)!r}"


def _forms(words: Words, key: str) -> Iterator[str]:
    entry = words.entries[key]
    yield from [entry] if isinstance(entry, str) else dict.fromkeys(entry.values())


@cache
def _pattern(form: str) -> re.Pattern[str]:
    """A wording is a whole clause, with any text in its fields."""
    parts = []
    for literal, name, _, _ in Formatter().parse(form):
        parts.append(re.escape(literal))
        if name:
            seen = any(f"<{name}>" in part for part in parts)
            parts.append(f"(?P={name})" if seen else f"(?P<{name}>{_FIELD}+?)")
    ends_in_a_list = re.search(r": \{\w+\}$", form)
    end = "" if form.endswith((".", "!", "?")) else _LIST_ENDS if ends_in_a_list else _CLAUSE_ENDS
    return re.compile(_CLAUSE_STARTS + "".join(parts) + end, re.IGNORECASE | re.MULTILINE)

"""Read a position written as named fields: `castle 8 | hand 1 2 5`."""

from collections.abc import Sequence

from tablee.engine.errors import listed, quoted


class Fields:
    """Fields are separated by `|` or line breaks. Each is a name, then words.

    A field left out takes its default, so a test writes only what matters to it.
    """

    def __init__(self, text: str, names: Sequence[str]) -> None:
        self._words: dict[str, list[str]] = {}
        for part in text.replace("\n", "|").split("|"):
            if not part.strip():
                continue
            name, *words = part.split()
            name = name.lower()
            if name not in names:
                raise ValueError(f"a position has no field {quoted(name)}; valid: {listed(names)}")
            if name in self._words:
                raise ValueError(f"the position gives {name} twice")
            self._words[name] = words

    def __contains__(self, name: str) -> bool:
        return name in self._words

    def words(self, name: str, default: Sequence[str] = ()) -> list[str]:
        return list(self._words.get(name, default))

    def word(self, name: str, choices: Sequence[str], default: str) -> str:
        word = " ".join(self.words(name, [default])).lower()
        if word not in choices:
            raise ValueError(f"{name} must be one of {listed(choices)}, not {quoted(word)}")
        return word

    def numbers(
        self, name: str, low: int, high: int, default: Sequence[int], count: int | None = None
    ) -> list[int]:
        if name not in self:
            return list(default)
        words = self._words[name]
        if count is not None and len(words) != count:
            raise ValueError(f"{name} takes {count} number{'s' * (count != 1)}, not {len(words)}")
        return [number_in(word, name, low, high) for word in words]

    def number(self, name: str, low: int, high: int, default: int) -> int:
        return self.numbers(name, low, high, [default], count=1)[0]


def number_in(word: str, name: str, low: int, high: int) -> int:
    digits = word.removeprefix("-")
    if not (digits.isdecimal() and len(digits) < 19 and low <= int(word) <= high):
        raise ValueError(f"{name} must be from {low} to {high}, not {quoted(word)}")
    return int(word)

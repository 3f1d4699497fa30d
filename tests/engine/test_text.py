"""Cleaning drops what is not text, and leaves every real script whole."""

import unicodedata
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.engine.markup import el
from tablee.engine.text import MAX_MARKS, NOT_TEXT, clean_json, clean_text

WHOLE = {
    "lines": "one\n\ttwo",
    "French": "«\u00a0Cœur\u202f!\u00a0»",
    "family": "👩\u200d👩\u200d👧\u200d👦",
    "keycap and flag": "1\ufe0f\u20e3 🏳\ufe0f\u200d🌈",
    "Scotland": "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "Arabic": "مُحَمَّدٌ\u200f",
    "Persian": "می\u200cخواهم",
    "Hebrew": "\u05e9\u05bc\u05c1\u05b8\u05bd\u0591",
    "Hindi": "हूँ क्\u200dष ज़्यादा",
    "Thai": "ที่นี่ น้ำ",
    "Tibetan": "བསྒྲུབས",
    "Vietnamese, decomposed": "Vie\u0323\u0302t",
}


@pytest.mark.parametrize("name", WHOLE)
def test_real_text_is_left_whole(name):
    assert clean_text(WHOLE[name]) == WHOLE[name]


@pytest.mark.parametrize(
    "code", [0, 7, 13, 27, 0x7F, 0x9B, 0x202E, 0x2066, 0xD83D, 0xFDD0, 0xFEFF, 0xFFFF, 0x10FFFE]
)
def test_what_is_not_text_is_dropped(code):
    assert NOT_TEXT.fullmatch(chr(code))
    assert clean_text(f"a{chr(code)}b") == "ab"


def test_windows_line_ends_become_newlines():
    assert clean_text("a\r\nb") == "a\nb"


@pytest.mark.parametrize("between", ["", "\x00", "\u200d", "\u2060"])
@pytest.mark.parametrize("mark", ["\u0301", "\u0e49", "\u20dd", "\U0001d185"])
def test_a_stack_of_marks_is_cut(mark, between):
    cleaned = clean_text(f"a{(mark + between) * 40}b{mark}")
    assert [part.count(mark) for part in cleaned.split("b")] == [MAX_MARKS, 1]


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("\u0301\u200d\r\x00")))
def test_clean_text_is_stable_and_fits_in_xml(text):
    cleaned = clean_text(text)
    assert clean_text(cleaned) == cleaned
    assert (ElementTree.fromstring(el("p", cleaned).encode()).text or "") == cleaned


def test_every_string_and_key_of_json_is_cleaned():
    data = {"na\x00me": ["A\x1bda", {"hp": 3, "note": "\ud83d"}, None, True]}
    assert clean_json(data) == {"name": ["Ada", {"hp": 3, "note": ""}, None, True]}


def test_no_dropped_character_or_mark_slips_through_among_latin_text():
    for code in range(0x3000):
        text = f"a{chr(code) * 9}"
        is_mark = unicodedata.category(chr(code)) in ("Mn", "Me")
        assert (clean_text(text) != text) == bool(is_mark or NOT_TEXT.search(text))


def test_json_that_is_too_deep_is_refused_in_one_line():
    nested = []
    for _ in range(5000):
        nested = [nested]
    with pytest.raises(ValueError, match="nested too deeply"):
        clean_json(nested)

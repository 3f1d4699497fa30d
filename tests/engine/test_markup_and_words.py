"""Markup keeps text as text, and words follow each language's plurals."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.engine.markup import at, el
from tablee.engine.translation import words_of
from tablee.games.pig import Pig


@given(st.text(alphabet="<>&\"'/= ab;é", min_size=1))
def test_any_text_comes_back_as_it_went_in(text):
    element = ElementTree.fromstring(el("text", [text, None], data_tip=text))
    assert (element.text, element.attrib, len(element)) == (text, {"data-tip": text}, 0)


def test_numbers_are_short_and_absent_attributes_are_left_out():
    assert (
        at(10.0, 0.125001, id=None, class_="a")
        == '<g transform="translate(10 0.13)" class="a"></g>'
    )


def test_style_is_refused():
    with pytest.raises(ValueError, match="no style attribute"):
        el("g", style="fill: red")


@pytest.mark.parametrize(("lang", "word"), [("en", "0 points"), ("fr", "0 point.")])
def test_nought_is_plural_in_english_and_singular_in_french(lang, word):
    assert word in words_of(Pig.folder(), lang)("describe", name="{n}", n=0)


def test_a_chance_is_never_rounded_to_nil_or_certain():
    shown = map(words_of(Pig.folder(), "en").percent, [0, 0.001, 0.5, 0.999, 1])
    assert list(shown) == ["0%", "<1%", "50%", ">99%", "100%"]

"""An error is raised in English, and can be told again in the language of whoever reads it."""

import pickle
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field

import tablee
from tablee.engine.catalogue import find
from tablee.engine.errors import reason_of
from tablee.engine.translation import words_of
from tablee.engine.validation import validated


class Cat(BaseModel):
    kind: Literal["cat"]


class Dog(BaseModel):
    kind: Literal["dog"]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    name: str = Field(min_length=1, max_length=3, pattern="^[a-z]*$")
    age: int = Field(default=1, ge=1, le=9)
    marks: list[Annotated[int, Field(ge=0, le=5)]] = Field(default=[0], min_length=1, max_length=2)
    share: float = Field(default=0.5, gt=0, lt=1)
    hand: Literal["left", "right", "both"] = "left"
    ready: bool = False
    pet: Annotated[Cat | Dog, Field(discriminator="kind")] = Cat(kind="cat")
    friend: Cat | None = None


def refusal(work, *arguments, **options):
    with pytest.raises(ValueError) as raised:
        work(*arguments, **options)
    return reason_of(raised.value)


def french(phrase):
    return phrase.told("fr").replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("given", "in_english", "in_french"),
    [
        (
            {"age": 10},
            "age must be from 1 to 9, not 10",
            "age : il faut un nombre de 1 à 9, pas 10",
        ),
        ({"age": "x"}, "age must be a whole number, not 'x'", "un nombre entier, pas 'x'"),
        ({"marks": [-1]}, "marks.0 must be at least 0, not -1", "au moins 0, pas -1"),
        ({"marks": [0, 6]}, "marks.1 must be at most 5, not 6", "au plus 5, pas 6"),
        ({"marks": []}, "must have at least 1 item, not []", "au moins 1 élément, pas"),
        ({"marks": [1, 2, 3]}, "must have at most 2 items", "au plus 2 éléments"),
        ({"marks": 1}, "marks must be a list, not 1", "il faut une liste"),
        ({"share": 0}, "must be greater than 0", "il faut plus de 0"),
        ({"share": 1}, "must be less than 1", "il faut moins de 1"),
        ({"share": "nan"}, "share must be a number, not 'nan'", "il faut un nombre, pas 'nan'"),
        ({"name": ""}, "at least 1 character, not ''", "au moins 1 caractère,"),
        ({"name": "anna"}, "at most 3 characters", "au plus 3 caractères"),
        ({"name": "A"}, "must match ^[a-z]*$", "de la forme ^[a-z]*$"),
        ({"name": 3}, "name must be text, not 3", "il faut du texte"),
        (
            {"hand": "up"},
            "one of 'left', 'right', 'both', not 'up'",
            "parmi 'left', 'right', 'both'",
        ),
        ({"ready": 7}, "ready must be true or false", "il faut true ou false"),
        ({"pet": {"kind": "rat"}}, "one of 'cat', 'dog', not 'rat'", "'cat', 'dog', pas 'rat'"),
        ({"pet": {}}, "pet.kind is missing", "il manque pet.kind"),
        ({"friend": 1}, "friend must be an object", "il faut un objet"),
        ({"friend": {}}, "friend.kind is missing", "il manque friend.kind"),
        ({"agee": 1}, "unknown field 'agee'; valid: name, age", "champ non valable : 'agee'"),
    ],
)
def test_a_bad_field(given, in_english, in_french):
    phrase = refusal(validated, Form, {"name": "bo"} | given)
    assert in_english in phrase
    assert in_french in french(phrase)
    assert phrase.told("nl") != phrase == phrase.told("en")


def test_an_option_goes_by_its_name_in_english_and_by_its_label_in_french():
    phrase = refusal(tablee.load, "pig", goal=0)
    assert phrase == "goal must be from 1 to 1000, not 0"
    label = words_of(find("pig").folder(), "fr")("option.goal.label")
    assert french(phrase) == f"{label} : il faut un nombre de 1 à 1000, pas 0"


def test_what_exists_only_in_english_is_framed():
    phrase = reason_of(ValueError("the {moat} is dry"))
    assert phrase == "the {moat} is dry"
    assert french(phrase) == "refusé, pour ce motif (en anglais) : the {moat} is dry"


def test_a_phrase_crosses_to_another_process_with_those_inside_it():
    phrase = pickle.loads(pickle.dumps(refusal(tablee.load("pig").start().play, 1, 0)))
    assert phrase == "seat 1 is not to move: it is the turn of seat 0"
    assert french(phrase) == "ce n’est pas à la place 1 de jouer : c’est le tour de la place 0"

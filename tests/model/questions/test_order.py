from random import Random

import pytest

from tkgames.model.questions.draft import Draft
from tkgames.model.questions.order import arranged


def orders(*answers, in_order=False):
    question = Draft("?", answers, (0,)).question
    asked = [arranged(question, Random(seed), in_order=in_order) for seed in range(60)]
    assert all(each.right.text == answers[0] for each in asked)
    return {tuple(choice.text for choice in each.choices) for each in asked}


@pytest.mark.parametrize(
    "last",
    [
        *("All of the above", "None of these.", "Both", "all answers are correct"),
        *("Alle oben genannten", "Keine der Antworten ist richtig", "Nichts davon", "Beides"),
        *("Сите горенаведени", "Ниту едно од наведените", "Сите одговори се точни", "Ништо од ова"),
        *("Двете", "И двете", "Две од наведените"),
    ],
)
def test_a_choice_about_the_others_stays_last(last):
    assert orders(last, "x", "y") == {("x", "y", last), ("y", "x", last)}


@pytest.mark.parametrize("ordinary", ["All mammals", "Alle Vögel", "Сите реки", "Две"])
def test_any_other_choice_is_shuffled(ordinary):
    assert len(orders(ordinary, "x", "y")) == 6


@pytest.mark.parametrize("pair", [("True", "False"), ("Ja", "Nein"), ("Точно", "Неточно")])
def test_true_stays_before_false(pair):
    assert orders(*pair) == orders(*pair[::-1]) == {pair}


def test_the_order_is_kept_on_request_or_where_a_choice_names_others():
    assert orders("x", "y", "z", in_order=True) == {("x", "y", "z")}
    assert orders("x", "y", "Both A and B") == {("x", "y", "Both A and B")}
    assert orders("None", "x", "y", "B and C") == {("None", "x", "y", "B and C")}

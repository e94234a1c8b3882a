import pytest
from hypothesis import given
from hypothesis import strategies as st

from tkgames.model.questions.question import Choice, Choose, Picture, Question, Type, Verdict

A, B, C = (Choice(id, id.upper()) for id in "abc")
RIGHT, CLOSE, WRONG = Verdict(True), Verdict(False, close=True), Verdict(False)


def test_of_several_right_choices_all_must_be_given_and_no_other():
    question = Question("q", Choose(C, (A, B, C), (A,)))
    answers = [(C, A), (A, C), A, C, (A, B, C), (), "A", None]
    assert [question.judge(given).right for given in answers] == [True] * 2 + [False] * 6
    assert question.solution == (A, C)


def test_what_is_shown_does_not_depend_on_the_solution():
    def shown(way, flag):
        return Question(flag, way, "Whose?", Picture("flag", flag), 30, flag).shown()

    assert shown(Choose(A, (A, B)), "FR") == shown(Choose(B, (A, B)), "DE")
    assert shown(Type(A, ("x",)), "FR") == shown(Type(B), "DE") == ("type", "Whose?", (), 30)


@pytest.mark.parametrize(
    ("wanted", "typed", "verdict"),
    [
        ("São Paulo", " sao  paulo.", RIGHT),
        ("Österreich", "oesterreich", RIGHT),
        ("Ѓевѓелија", "gjevgjelija", RIGHT),
        ("the Nile", "nile", RIGHT),
        ("Donau", "die Donau", RIGHT),
        ("der Tisch", "die Tisch", WRONG),
        ("1.5", "1,5", RIGHT),
        ("1.5", "15", WRONG),
        ("−5", "-5", RIGHT),
        ("-5", "5", WRONG),
        ("½", "1/2", RIGHT),
        ("1/2", "12", WRONG),
        ("10²", "102", WRONG),
        ("10²", "10^2", RIGHT),
        ("10 000", "10000", RIGHT),
        ("H₂O", "h2o", RIGHT),
        ("90°", "90", RIGHT),
        ("C++", "C", WRONG),
        ("x+y", "x-y", WRONG),
        ("x-y", "xy", WRONG),
        ("x − y", "x-y", RIGHT),
        ("m/s", "ms", WRONG),
        ("y=-x", "y=x", WRONG),
        ("2(x+1)", "2x+1", WRONG),
        ("2(x+1)", "2 (x + 1)", RIGHT),
        ("5", ".5", WRONG),
        ("0.5", ",5", RIGHT),
        ("1 1/2", "11/2", WRONG),
        ("1½", "11/2", WRONG),
        ("1½", "1 1/2", RIGHT),
        ("x²", "x^2", RIGHT),
        ("cm²", "cm2", RIGHT),
        ("x-1", "x 1", WRONG),
        ("COVID-19", "covid 19", RIGHT),
        ("May 8, 1945", "May 8 1945", RIGHT),
        ("2, 3, 5", "2,3,5", RIGHT),
        ("2, 3, 5", "235", WRONG),
        ("1.5", "1 5", WRONG),
        ("T-shirt", "t shirt", RIGHT),
        ("-s", "s", RIGHT),
        ("the war (1914-1918)", "war 1914-1918", RIGHT),
        ("8 март", "8 mart", RIGHT),
        ("?", "!", WRONG),
        ("?", "", WRONG),
        ("?", "?", RIGHT),
        ("Mercury", "Mercry", CLOSE),
        ("Mercury", "Mercurry", CLOSE),
        ("Mercury", "Merkury", CLOSE),
        ("Mercury", "Mecrury", CLOSE),
        ("Mercury", "Merkuri", WRONG),
        ("Брегалница", "bregalnca", CLOSE),
        ("Iran", "Iraq", WRONG),
        ("Apollo 11", "Apollo 12", WRONG),
        ("word " * 30 + "north", "word " * 30 + "south", WRONG),
    ],
)
def test_a_typed_answer_is_matched_like_a_place_but_figures_must_agree(wanted, typed, verdict):
    assert Type(Choice("", wanted)).judge(typed) == verdict
    assert Type(Choice("", "another"), (wanted,)).judge(typed) == verdict


@given(st.text(min_size=1, max_size=200))
def test_the_answer_itself_is_always_right(text):
    assert Type(Choice("", text)).judge(text) == RIGHT

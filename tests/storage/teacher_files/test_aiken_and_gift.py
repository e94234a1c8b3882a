import pytest

from tests.storage.teacher_files.helpers import flat, read_pasted
from tkgames.storage.teacher_files.spreadsheets import FileError

TWO = [("Who, of these?", "Ben", "Ana", "Cem"), ("Is 1 = 1?", "Yes", "No")]
AIKEN = "Who, of these?\nA. Ana\nB. Ben\nC. Cem\nANSWER: B\n\nIs 1 = 1?\nA. Yes\nB. No\nANSWER: A\n"
GIFT = "Who, of these? {~Ana =Ben ~Cem}\n\nIs 1 \\= 1? {=Yes ~No}\n"


@pytest.mark.parametrize(
    "text",
    [
        AIKEN,
        AIKEN.replace("\n\n", "\n").replace("\n", " \r\n"),
        AIKEN.replace("\n", "\n\n").replace(". ", ")\t"),
        "Our quiz\n\n" + AIKEN.replace("of these", "of\nthese").replace("ANSWER: ", "Lösung:"),
        "Who, of these?\nа) Ana\nб) Ben\nв) Cem\nОдговор: б\nIs 1 = 1?\nа) Yes\nб) No\nОдговор: А",
        "Who, of these?\na) Ana\n*b) Ben\nc) Cem\nIs 1 = 1?\na) Yes (correct)\nb) No",
        GIFT,
        GIFT.replace("\n\n", "\r\n"),
        "// one\n$CATEGORY: a/b\n\n::Q1:: Who, of these? {\n~Ana#No.\n\n=Ben#Yes.\n~%50%Cem\n}\n"
        "::Q2::[html]<p>Is 1&nbsp;= <b>1</b>?</p>{\n\t~%100%Yes\n\t~%-50%No\n}",
    ],
)
def test_each_way_of_writing_them_gives_the_same_questions(text):
    assert flat(read_pasted(text).pack) == TWO


@pytest.mark.parametrize(
    ("text", "question", "right", "wrong"),
    [
        ("Bats fly.{TRUE#No#Yes}", "Bats fly.", ["True"], ["False"]),
        ("Bats {~swim =fly} at night.", "Bats _____ at night.", ["fly"], ["swim"]),
        ("Two and two?{=four =4 =%50%for}", "Two and two?", ["four", "4"], []),
        ("When?{#1989}", "When?", ["1989"], []),
        ("Even?{~%50%2 ~%50%4 ~%-100%5}", "Even?", ["2", "4"], ["5"]),
        ("Which \\{set\\}?{=a\\#1 ~b\\~2}", "Which {set}?", ["a#1"], ["b~2"]),
        ("Which?{\n=x = 1\n~x = 2\n}", "Which?", ["x = 1"], ["x = 2"]),
        ("Which set is empty?,{},{=},{1}", "Which set is empty?", ["{}"], ["{=}", "{1}"]),
    ],
)
def test_the_kinds_that_gift_shares_with_us(text, question, right, wrong):
    (draft,) = read_pasted(text).pack.drafts
    assert (draft.text, draft.right_answers, draft.wrong_answers) == (question, right, wrong)


def test_an_options_letter_is_the_key_even_if_another_option_says_it():
    assert flat(read_pasted("Boron?\nA. B\nB. A\nANSWER: A").pack) == [("Boron?", "B", "A")]


def test_what_gift_has_beyond_them_is_named():
    others = ["Pi?{#3.14:0.01}", "Match.{=a -> 1 =b -> 2}", "Discuss.{}", "Read this."]
    reading = read_pasted("\n\n".join(["Who?{=Ana ~Ben ####She was there.}", *others]))
    assert [draft.explanation for draft in reading.pack.drafts] == ["She was there."]
    assert reading.notes == [
        "Row 3: “Pi?” is left out: it asks for a number within a range.",
        "Row 5: “Match.” is left out: it asks to match pairs.",
        "Row 7: “Discuss.” is left out: it has no answers.",
        "Row 9: “Read this.” is left out: it has no answers.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (AIKEN.replace("ANSWER: A", "ANSWER: C"), "Row 7: “C” points at no option"),
        (AIKEN.replace("ANSWER: B\n", ""), "Row 1: .* has no correct answer"),
        (AIKEN.replace("B. Ben\n", ""), "Row 1: The letters of the options are not in order"),
        ("1 + 1?\nA. 2\nB. 4\nANSWER: 2", "Row 1: .* does not say clearly"),
        ("Rarest blood?\nA. 0\nB. A\nC. AB\nANSWER: AB", "Row 1: .* does not say clearly"),
        (GIFT.replace("Cem}", "Cem"), "Row 1: The brace"),
        ("Which?{=x = 1 ~x = 2}", "does not say clearly"),
    ],
)
def test_a_broken_question_is_refused_with_its_line(text, cause):
    with pytest.raises(FileError, match=cause):
        read_pasted(text)

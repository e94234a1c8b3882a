"""Tables in the layouts of other tools and of teachers' own making."""

import json
from pathlib import Path
from random import Random

import openpyxl
import pytest

from tests.storage.teacher_files.helpers import flat, read_pasted, saved
from tkgames.commands.pack import show_pack
from tkgames.storage.teacher_files.packs import Source, read_pack
from tkgames.storage.teacher_files.question_files.roles import Role
from tkgames.storage.teacher_files.spreadsheets import FileError

ORACLES = Path(__file__).parents[4] / "shared" / "oracles" / "questions"
REFUSED_ORACLES = {"opentriviaqa.txt": "neither a table", "own-columns-ods.ods": ".ods"}

BANK = [  # the right answer first
    ("Which river flows through Cairo?", "Nile", "Congo", "Niger", "Zambezi"),
    ("What is 2 + 2?", "4", "3", "2", "1"),
    ("Which is the odd one out, and why?", "Bat, a mammal", "Owl", "Hen", "Emu"),
    ("Кој град е на езеро?", "Охрид", "Штип", "Велес", "Прилеп"),
    ("The symbol of boron is", "B", "Bo", "Br", "Be"),
    ("Ice is lighter than water.", "True", "False"),
    ("Wie groß ist ein rechter Winkel?", "90°", "45°", "180°"),
    ('Who wrote "Emma"?', "J. Austen", "A. Brontë", "B. Stoker", "None of the above"),
    ("When did the Berlin Wall fall?", "1989", "1961", "1945", "1991"),
    ("What is the capital of Peru?", "Lima", "Quito", "La Paz", "Bogotá"),
]
OPTIONS = ["Option 1", "Option 2", "Option 3", "Option 4"]


def marked(mark, other="{}"):
    return lambda n, q, o, r: [
        q,
        *(x and (mark if i == r else other).format(x) for i, x in enumerate(o)),
    ]


# The rows above the questions, and a row made of its number, question, options and right place.
LAYOUTS = {
    "remarks in the headings": (
        [
            ["", "Quiz template"],
            [],
            [
                "",
                "Question - max 95 characters",
                *(f"Answer {n} - max 60 characters" for n in "1234"),
                "Time limit (sec) - 5,10,20",
                "Correct answer(s) - choose at least one",
            ],
        ],
        lambda n, q, o, r: [n, q, *o, 20, r + 1],
    ),
    "numbered questions": (
        [
            [
                "Question #",
                "Question Text",
                "Answer 1",
                "Answer 2",
                "Answer 3\n(Optional)",
                "Answer 4\n(Optional)",
                "Time Limit (sec)\n(Max: 300 seconds)",
                "Correct Answer(s)\n(Only include Answer #)",
            ]
        ],
        lambda n, q, o, r: [n, q, *o, 20, r + 1, "", "", 4],
    ),
    "a row of hints": (
        [
            [
                "Question Text",
                "Question Type",
                *OPTIONS,
                "Option 5",
                "Correct Answer",
                "Time in seconds",
                "Image Link",
                "Answer explanation",
            ],
            [
                "Text of the question\n(required)",
                "Question Type\n(default is Multiple Choice)",
                *(f"Text for option {n}" for n in "12345"),
                "The correct option choice (between 1-5).",
                "Time in seconds\n(optional)",
                "Link of the image",
                "Explanation for the answer",
            ],
        ],
        lambda n, q, o, r: [
            q,
            "Multiple Choice",
            *o,
            "",
            r + 1,
            30,
            "https://example.org/a.png",
            "So.",
        ],
    ),
    "keys with no heading": (
        [
            ["1. Quiz Name:", "Ours"],
            ["", "", "4. Answers:"],
            [
                "2. Question Type:",
                "3. Question:",
                *(f"Answer {x}:" for x in "ABCDE"),
                "",
                "",
                "6. Explanation (Optional):",
                "",
                "E",
            ],
        ],
        lambda n, q, o, r: ["Multiple choice", q, *o, "", "ABCD"[r], "", "So."],
    ),
    "letters": ([["Question", *"ABCD", "Answer"]], lambda n, q, o, r: [q, *o, "abcd"[r]]),
    "camel case": (
        [["id", "questionText", *(f"option{x}" for x in "ABCD"), "correctOption"]],
        lambda n, q, o, r: [n, q, *o, f"option{'ABCD'[r]}"],
    ),
    "key first": (
        [["Frage", "Lösung", *(f"Antwort {x}" for x in "ABCD")]],
        lambda n, q, o, r: [q, "ABCD"[r] + ")", *o],
    ),
    "Cyrillic": ([["Прашање", *"АБВГ", "Точен одговор"]], lambda n, q, o, r: [q, *o, "АБВГ"[r]]),
    "from zero": ([["question", *OPTIONS, "answer_index"]], lambda n, q, o, r: [q, *o, r]),
    "the text": (
        [["Question", *OPTIONS, "Correct answer", "Topic"]],
        lambda n, q, o, r: [q, *o, o[r], "Mixed"],
    ),
    "labelled": (
        [["Question", *OPTIONS, "Answer"]],
        lambda n, q, o, r: [
            q,
            *(x and f"{k}) {x}" for k, x in zip("ABCD", o, strict=True)),
            f"{'ABCD'[r]}) {o[r]}",
        ],
    ),
    "letter and text": (
        [["Question", *OPTIONS, "Correct letter", "Correct text"]],
        lambda n, q, o, r: [q, *o, "ABCD"[r], o[r]],
    ),
    "points": (
        [["Question", *OPTIONS, *(f"Points {n}" for n in "1234")]],
        lambda n, q, o, r: [q, *o, *(int(i == r) for i in range(4))],
    ),
    "one cell": (
        [["question", "options", "answer"]],
        lambda n, q, o, r: [q, " | ".join(filter(None, o)), o[r]],
    ),
    "lines in a cell": (
        [["question", "choices", "answer"]],
        lambda n, q, o, r: [q, "\n".join(filter(None, o)), o[r]],
    ),
    "a printed list": (
        [["question", "correct_answer", "incorrect_answers"]],
        lambda n, q, o, r: [q, o[r], repr([x for x in o if x and x != o[r]])],
    ),
    "stars under a header": ([["Question", *OPTIONS]], marked("{}*")),
    "bare letters": ([], lambda n, q, o, r: [q, *o, "ABCD"[r]]),
    "bare ragged letters": ([], lambda n, q, o, r: [q, *filter(None, o), "абвг"[r]]),
    "bare numbered letters": (
        [],
        lambda n, q, o, r: [n, q, *o, "ABCD"[r], "Because the book says that it is so."],
    ),
    "bare text last": ([], lambda n, q, o, r: [q, *o, o[r]]),
    "bare text first": ([], lambda n, q, o, r: [q, o[r], *o]),
    "bare time and key": ([], lambda n, q, o, r: [n, q, *o, 20, r + 1]),
    "bare list": ([], lambda n, q, o, r: [q, "|".join(filter(None, o)), o[r]]),
    "bare ticks": (
        [],
        lambda n, q, o, r: [
            "MC",
            q,
            *(c for i, x in enumerate(o) if x for c in (x, "correct" if i == r else "incorrect")),
        ],
    ),
    "stars": ([], marked("*{}")),
    "German marks": ([], marked("{} (richtig)", "{} (falsch)")),
    "Macedonian marks": ([], marked("{} - точно")),
    "emoji marks": ([], marked("✅ {}", "❌ {}")),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read_whatever_the_questions_and_however_it_is_saved(layout, tmp_path):
    above, row_of = LAYOUTS[layout]
    for seed, delimiter in enumerate((",", ";", "\t", "xlsx")):
        rng, rows, expected = Random(seed), [*above], []
        for number, (question, right, *wrong) in enumerate(rng.sample(BANK, 8), start=1):
            options = [*wrong, "", ""][:3]
            options.insert(at := number % (len(wrong) + 1), right)
            rows.append(row_of(number, question, options, at))
            expected.append((question, right, *wrong))
        path = tmp_path / "quiz"
        if delimiter == "xlsx":
            book = openpyxl.Workbook()
            book.active.append(["Fill in the next sheet."])
            list(map(book.create_sheet("Quiz").append, rows))
            book.save(path)
        else:
            path.write_text(saved(rows, delimiter=delimiter), encoding="utf-8", newline="")
        assert flat(read_pack(str(path))) == expected, delimiter


@pytest.mark.skipif(not ORACLES.exists(), reason="../shared/oracles is not there")
def test_other_tools_files_print_what_is_expected(capsys):
    files = [path for path in sorted(ORACLES.glob("*/*")) if path.suffix != ".json"]
    assert len(files) > 20
    for path in files:
        if cause := REFUSED_ORACLES.get(path.name):
            with pytest.raises(FileError, match=cause):
                read_pack(str(path))
        else:
            show_pack(str(path))
            expected = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))
            assert json.loads(capsys.readouterr().out) == expected, path.name


def described(text):
    return [(d.typed, d.right_answers, d.wrong_answers) for d in read_pasted(text).pack.drafts]


@pytest.mark.parametrize(
    ("text", "typed", "right", "wrong"),
    [
        ("Capital of France?,Berlin,Paris,Rome,B", False, ["Paris"], ["Berlin", "Rome"]),
        ("Capital of France?,Paris,Berlin,Rome,2", False, ["Paris"], ["Berlin", "Rome", "2"]),
        ("Symbol of beryllium?,Be,Br,B", False, ["Be"], ["Br", "B"]),
        ("q,correct,wrong\nWho?,Ana ✅,Ben ❌", False, ["Ana"], ["Ben"]),
        ("No,Soal,A,B,C,Kunci\n1,Siapa?,Ana,Ben,Cem,C", False, ["Cem"], ["Ana", "Ben"]),
        ("Question,True/False\nBats fly,True", False, ["True"], ["False"]),
        ("Times?,*,+,-", False, ["*"], ["+", "-"]),
        (
            "Which chamber?,Atrium (left),Atrium (right)",
            False,
            ["Atrium (left)"],
            ["Atrium (right)"],
        ),
        ("Who?,A. Lincoln,B. Obama", False, ["A. Lincoln"], ["B. Obama"]),
        ("Six?,6,1,2,3,4,5", False, ["6"], ["1", "2", "3", "4", "5"]),
        ("Who?;Tom &amp; Jerry;&quot;R&D&quot;;&copy", False, ["Tom & Jerry"], ['"R&D"', "&copy"]),
        ('q,A,B,C,correct\nEven?,two,one,six,"1, 3"', False, ["two", "six"], ["one"]),
        ("q,A,B,C,correct\nEven?,two,one,six,AC", False, ["two", "six"], ["one"]),
        ("q,A,B,C,correct\nEven?,two,one,six,two|six", False, ["two", "six"], ["one"]),
        ("q,A,B,C,correct number\n1 + 1?,3,1,2,3", False, ["2"], ["3", "1"]),
        ("q,correct,option 2,option 3\nWho?,Ana,Ben,Cem", False, ["Ana"], ["Ben", "Cem"]),
        ("Frage,Antwort\nWale sind Fische.,Falsch", False, ["Falsch"], ["Richtig"]),
        ("q,A,B,answer\nBats fly.,,,TRUE", False, ["TRUE"], ["FALSE"]),
        ("q,type,A,B,correct\nUSA is ___,Fill-in-the-Blank,big,large,", True, ["big", "large"], []),
        ("Term,Definition\ndog,Hund | Köter", True, ["Hund", "Köter"], []),
        ("Englisch;Deutsch\nflat;eben, flach, platt", True, ["eben, flach, platt"], []),
        ("flat\teben, flach, platt", True, ["eben, flach, platt"], []),
        ("#separator:tab\n#html:true\n#deck column:1\nOurs\tdog\t<b>Hund</b>", True, ["Hund"], []),
    ],
)
def test_one_row_says_what_it_seems_to(text, typed, right, wrong):
    assert described(text) == [(typed, right, wrong)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("q,A,B,C,correct\n1 + 1?,3,1,2,2", "Is “2” the answer itself, or the place"),
        ("q,A,B,C,correct index\nWho?,Ana,Ben,Cem,1", "number 0 or number 1"),
        ("q,A,B,C,correct\nWho?,Ana,Ben,Cem,В", "Latin and Cyrillic letters are mixed"),
        ("Who?,Ana,Ben,Cem,Б\nWhy?,One,Two,Six,B", "Latin and Cyrillic letters are mixed"),
        ("q,A,B,C,correct\nWho?,Ana,Ben,,C", "Row 2: “C” points at no option"),
        ("q,A,B,correct\nWho?,Ana,Ben,Ana\nWhy?,One,Two,Tow", "Row 3: .*“Tow” is not among"),
        ("q,A,B,correct\nWho?,Ana,Ben,1\nTotal,,,10", "Row 3: “10” points at no option"),
        ("q,A,B,correct\nWho?,Ana,Ben,Cem", "“Cem” is not among"),
        ("q,A,B,correct letter,correct text\nWho?,Ana,Ben,A,Ben", "does not say clearly"),
        ("Question,Answer 1,Answer 2\nWho?,Ana,Ben", "Nothing says which option is right"),
        ("Pregunta,Opción 1,Opción 2,Opción 3,Clave\n¿Quién?,Ana,Ben,Cem,2", "Nothing says"),
        ("Who?,A) Ana,B) Ben", "Nothing says which option is right"),
        ("Who?,Ana,*Ben\nWhy?,*One,Two\nHow?,So,Thus", "Row 3: “How\\?” has no correct"),
        ("Who?,Ana,Ben,Cem,Dan,2", "What is the column with “2” for"),
        ("Who?,B,Anna,Bert,Carl", "Is “B” an answer, or the letter"),
        ("Who?,Anna,Bert,C1\nWhy?,One,Two,Six\nHow?,Slow,Fast,B", "Row 3: Is “B” an answer"),
        ("Who?,Ana,Ben,Cem,Dan,She was there before the others.", "What is the column"),
        ("Question,Red,Green,Answer\nWho?,Ana,Ben,B", "The header .* is not clear"),
        ("oasis,a watered place\nglacier,a slow, heavy river", "Row 2: If “a slow, heavy river”"),
        ("Dear class\nRead page five\nThank you", "neither a table"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read_pasted(text)


def test_times_and_explanations_come_along_and_polls_are_named():
    rows = ["Who?,Quiz,Ana,Ben,B,45 s,So.", "Why?,Quiz,One,Two,A,1:30,", "How?,,x,y,A,soon,"]
    reading = read_pasted("\n".join(["q,type,A,B,answer,time,explanation", *rows, "Fun?,Poll,x,y"]))
    extras = [(draft.seconds, draft.explanation) for draft in reading.pack.drafts]
    assert extras == [(45, "So."), (90, ""), (0, "")]
    assert reading.notes == [
        "Row 4: “soon” is no time in seconds, and is left out.",
        "Row 5: “Fun?” is left out: Poll.",
    ]


def test_statements_may_be_answered_by_t_and_f():
    assert flat(read_pasted("Statement,Answer\nBats fly,T\nBats swim,F").pack) == [
        ("Bats fly", "True", "False"),
        ("Bats swim", "False", "True"),
    ]


def test_two_columns_may_have_a_header_that_only_the_teacher_knows_for_one():
    source = Source.from_text("Country,Capital\nFrance,Paris")
    assert (first := source.read()).notes == ["Row 1: This is read as a question, not as a header."]
    assert flat(source.read((first.tables[0].with_header(True),)).pack) == [("France", "Paris")]


def test_an_emoji_costs_at_most_its_own_row():
    reading = read_pasted("Capital of France? 🇫🇷,Paris,Rome\nWhich is red?,🍎,🍌\nWho?,Ana,Ben")
    assert flat(reading.pack) == [("Capital of France?", "Paris", "Rome"), ("Who?", "Ana", "Ben")]
    assert [note[:6] for note in reading.notes] == ["Row 1:", "Row 2:"]


def test_the_preview_keeps_a_long_option_for_mending_beside_the_good_rows():
    reading = Source.from_text(f"Who?,Ana,{'b' * 251}\nWhy?,One,{'b' * 250}").read()
    assert [draft.is_ready for draft in reading.pack.drafts] == [False, True]
    assert reading.pack.drafts[0].answers == ("Ana", "b" * 251)


def test_a_teacher_settles_a_doubt_by_giving_roles():
    source = Source.from_text("Who?,Ana,Ben,Cem,Dan,2")
    (table,) = source.read().tables
    for column in range(1, 5):
        table = table.with_role(column, Role.OPTION)
    reading = source.read((table.with_role(5, Role.KEY),))
    assert (flat(reading.pack), reading.refusal) == ([("Who?", "Ben", "Ana", "Cem", "Dan")], "")


def test_a_new_role_for_one_column_leaves_the_options_in_the_order_of_their_letters():
    source = Source.from_text("Question,Option B,Option A,Correct letter,Mine\nWho?,Ben,Ana,A,Easy")
    (table,) = source.read().tables
    for column, role in ((4, Role.EXPLANATION), (1, Role.OPTION)):
        table = table.with_role(column, role)
        assert flat(source.read((table,)).pack) == [("Who?", "Ana", "Ben")]

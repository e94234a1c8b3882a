import tempfile
from contextlib import closing
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.commands.test_commands import run
from tkgames.controllers.questions.teaching_again import hardest_of
from tkgames.model.classroom.gradebook import Who, unlisted
from tkgames.model.classroom.report import Asked, Given, ReportRound
from tkgames.model.classroom.report_summary import Correction, percent
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import own_picture
from tkgames.model.questions.saved import saved
from tkgames.storage.store import Store
from tkgames.storage.teacher_files.report_file import write_gradebooks, write_report

PICTURE = own_picture(b"a river")
RIVER = Draft("Река?", ("Вардар",), typed=True, picture=PICTURE)


def typed_round(number, report="r", **texts):
    """A right answer gets 900 points, and a wrong one would have had 800."""
    answers = tuple(
        Given(f"p{name}", name, 0, text, right, 900 * right, missed=800 * (not right))
        for name, text in texts.items()
        for right in [text == "Вардар"]
    )
    asked, pictures = Asked("", RIVER.text, "Вардар", saved(RIVER)), {PICTURE.name: b"a river"}
    return ReportRound(report, "live-quiz", "Quiz", number, (asked,), answers, pictures=pictures)


def keep(store, *rounds, class_id=""):
    for played in rounds:
        store.reports.keep(played)
    for listed in store.reports.latest() if class_id else ():
        store.reports.move(listed, class_id, "6b")


def book_of(store):
    book = store.marks.gradebooks()[0]
    list(store.marks.fill(book))
    return book


def table(store):
    return {line.name: {r: m[:] for r, m in line.marks.items()} for line in book_of(store).pupils()}


def summary_of(store):
    return store.marks.summary(store.reports.latest()[0])[0]


@pytest.mark.parametrize(("part", "whole", "shown"), [(15, 28, 54), (1, 8, 13), (1, 3, 33)])
def test_per_cent_is_rounded(part, whole, shown):
    assert percent(part, whole) == shown


def test_absence_is_blank_and_does_not_lower_the_average(store):
    store.classes.add_pupils(id := store.classes.add("6b"), ["Cem", "Ana", "Ben"])
    first = [typed_round(n, "a", ana="Вардар", Ben=text) for n, text in ((1, "Вардар"), (2, ""))]
    keep(store, *first, typed_round(1, "b", Ben="", Guest=""), class_id=id)
    lines = [(line.name, line.average, sorted(line.marks)) for line in book_of(store).pupils()]
    assert lines == [
        ("Cem", None, []),
        ("Ana", 100, ["a"]),
        ("Ben", 25, ["a", "b"]),
        ("Guest", 0, ["b"]),
    ]


def test_a_lesson_adds_up_its_games_and_the_export_has_both(store, tmp_path):
    keep(
        store,
        replace(typed_round(1, "a", Ana="Вардар", Ben=""), lesson="monday"),
        *(replace(typed_round(n, "b", Ana=""), lesson="monday") for n in (1, 2)),
        replace(typed_round(1, "c", Ben="Вардар"), lesson="friday"),
    )
    write_gradebooks(path := str(tmp_path / "g.xlsx"), [book_of(store)])
    lessons, games = (list(sheet.values) for sheet in openpyxl.load_workbook(path))
    assert lessons[0][3].endswith("2 games: %")
    assert lessons[1:] == [("Ana", 33, 900, 33, 900, None, None), ("Ben", 50, 900, 0, 0, 100, 900)]
    assert games[1] == ("Ana", 50, 900, 100, 900, 0, 0, None, None)


def test_corrections_count_everywhere_and_can_be_taken_back(store):
    keep(store, typed_round(1, Ana="Вардар", Ben="вардра", Cem="Вардра"), typed_round(2, Ana=""))
    before = table(store)
    corrections = (Correction(1, 0, "вардра"), Correction(2, 0))
    for correction in corrections:
        store.marks.correct("r", correction, True)
    points = {"Ana": 900, "Ben": 800, "Cem": 800}
    assert table(store) == {name: {"r": (own, 1, 1)} for name, own in points.items()}
    assert (summary_of(store).percent_right, len(summary_of(store).struck)) == (100, 1)
    for correction in corrections:
        store.marks.correct("r", correction, False)
    assert table(store) == before


def test_merged_pupils_keep_the_better_answer_and_can_be_separated(store):
    keep(store, typed_round(1, Ana="", Anna="Вардар"), typed_round(1, "b", Annie="Вардар"))
    before, marks = table(store), store.marks
    marks.merge(book_of(store), unlisted("Annie"), unlisted("Anna"))
    marks.merge(book_of(store), unlisted("Anna"), unlisted("Ana"))
    marks.rename(book_of(store), unlisted("Ana"), "Anna")
    assert table(store) == {"Anna": {"r": (900, 1, 1), "b": (900, 1, 1)}}
    assert [pupil.name for pupil in summary_of(store).pupils] == ["Anna"]
    marks.separate(book_of(store), unlisted("Anna"))
    assert table(store) == before


def test_a_pupil_who_played_under_a_name_keeps_those_marks_when_the_list_renames_them(store):
    store.classes.add_pupils(id := store.classes.add("6b"), ["Ana"])
    keep(store, typed_round(1, Ana="Вардар"), class_id=id)
    (line,) = book_of(store).pupils()
    store.marks.rename(book_of(store), Who(line.key, line.name), "Ana Petrova")
    assert table(store) == {"Ana Petrova": {"r": (900, 1, 1)}}


ANSWERS = st.dictionaries(
    st.sampled_from(["Ana", "ana", "Ben"]), st.sampled_from(["Вардар", "x", ""])
)


@settings(max_examples=25)
@given(st.lists(ANSWERS, min_size=1, max_size=4), st.booleans())
def test_the_gradebook_always_agrees_with_the_report(rounds, damaged):
    with tempfile.TemporaryDirectory() as folder, closing(Store(folder)) as store:
        keep(store, *(typed_round(n, **texts) for n, texts in enumerate(rounds)))
        if damaged:
            store.database.run("UPDATE report_rounds SET results = '[1, [[2]]]' WHERE number = 0")
        pupils = summary_of(store).pupils
        assert table(store) == {p.name: {"r": (p.points, p.right, len(p.answers))} for p in pupils}


def test_the_hardest_come_back_with_their_pictures_until_the_last_report_is_deleted(store):
    keep(store, typed_round(1, "a", Ana=""), typed_round(1, "b", Ana=""))
    store.reports.delete("a")
    pack = hardest_of(store, summary_of(store), "Again")
    assert (pack.drafts, pack.pictures) == ((RIVER,), {PICTURE.name: b"a river"})
    store.reports.delete("b")
    assert store.reports.picture(PICTURE.name) == b""


def test_a_report_of_release_0_2_is_taught_again_with_the_choices_that_were_taken(store):
    played = typed_round(1, Ana="Треска", Ben="Вардар")
    flag = replace(played, number=2, questions=(Asked("flag-quiz", "Whose flag?", "Вардар"),))
    keep(store, replace(played, questions=(Asked("", "Река?", "Вардар"),)), flag)
    assert hardest_of(store, summary_of(store), "").drafts == (
        Draft("Река?", ("Вардар", "Треска"), (0,)),
    )


def test_a_report_is_exported_with_numbers_as_numbers_and_answers_as_text(store, tmp_path):
    keep(store, typed_round(1, **{"=1+1": "007", "Ѓорѓи": "Вардар"}))
    write_report(path := str(tmp_path / "r.xlsx"), summary_of(store), marked=True)
    pupils, questions = openpyxl.load_workbook(path)
    assert list(pupils.values)[1:] == [
        (1, "Ѓорѓи", 900, 1, 1, 100, "Вардар", 900),
        (2, "=1+1", 0, 0, 1, 0, "007", 0),
    ]
    assert pupils["B3"].data_type == "s"
    assert list(questions.values)[1][:9] == (1, "Река?", "Вардар", 1, 2, 50, 0, "007", 1)


def test_the_command_exports_a_sheet_for_each_class(tmp_path):
    with closing(Store(folder := str(tmp_path / "data"))) as store:
        keep(store, typed_round(1, "a", Ана="Вардар"), class_id=store.classes.add("6/б"))
        keep(store, typed_round(1, "b", Ben=""))
    path = tmp_path / "marks.xlsx"
    assert run("reports", "--data-dir", folder, "--export", str(path)) == (0, [], [])
    assert {sheet.title: list(sheet.values)[1:] for sheet in openpyxl.load_workbook(path)} == {
        "6 б": [("Ана", 100, 900, 100, 900)],
        "No class": [("Ben", 0, 0, 0, 0)],
    }
    status, _lines, errors = run("reports", "--data-dir", folder, "--export", str(path / "x"))
    assert (status, len(errors)) == (2, 1)


def test_a_csv_of_several_classes_names_each(store, tmp_path):
    keep(store, typed_round(1, "a", Ana="Вардар"), class_id="c1")
    keep(store, typed_round(1, "b", Ben="Вардар"))
    for book in (books := store.marks.gradebooks()):
        list(store.marks.fill(book))
    write_gradebooks(str(path := tmp_path / "g.csv"), books)
    firsts = [line.split("\t")[0].strip('"') for line in path.read_text("utf-16").splitlines()]
    assert firsts == ["No class", "Name", "Ben", "", "6b", "Name", "Ana"]

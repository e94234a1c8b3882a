import threading
from tkinter import filedialog

import pytest
from PIL import Image

from tests.storage.teacher_files.helpers import flat
from tests.views.test_shell import press
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import Pack
from tkgames.storage.teacher_files.question_files import pictures
from tkgames.views.questions import choose_pack
from tkgames.views.questions.library import LibraryPage
from tools.samples import every_kind


@pytest.fixture
def sets(driver, store):
    """Open the library. Return what reads its sets from the disk."""
    driver.app.show(LibraryPage(driver.app))
    return lambda: [store.question_sets.load(listed.id) for listed in store.question_sets.all()]


def says(driver, words):
    return any(words in text for text in driver.texts())


def copy(driver, text):
    driver.app.root.clipboard_clear()
    driver.app.root.clipboard_append(text)


def write(driver, *texts):
    """Type each text, and Enter after it."""
    for text in texts:
        press(driver, *({" ": "space", "?": "question"}.get(c, c) for c in text), "Return")


def choose_file(monkeypatch, path):
    for dialog in ("askopenfilename", "asksaveasfilename"):
        monkeypatch.setattr(filedialog, dialog, lambda **_: str(path))


def test_a_set_is_written_by_keyboard_and_saved_without_leaving(driver, sets):
    driver.click("new")
    write(driver, "Rivers", "In Egypt?", "Nile", "Po", "", "")  # the last Enter ticks Nile
    press(driver, "Control-Return")
    driver.click(("kind", "type"))
    copy(driver, "[exit] $x\nВардар 😀")
    press(driver, "Control-v", "Tab", "a", "b", "BackSpace")
    expected = [("In Egypt?", "Nile", "Po"), ("[exit] $x Вардар", "a")]
    driver.wait_for(lambda: [flat(pack) for pack in sets()] == [expected])
    press(driver, "Control-Up", "Control-d")
    driver.click("delete")
    press(driver, "Control-z", "Escape")
    assert [(pack.title, flat(pack)) for pack in sets()] == [
        ("Rivers", expected[1:] * 2 + expected[:1])
    ]


def test_changing_the_kind_and_back_keeps_the_choices(driver, store, sets):
    driver.app.show(LibraryPage(driver.app, store.question_sets.add(every_kind())))
    for key in ("edit", ("kind", "true"), ("kind", "type"), ("kind", "choose"), "done"):
        driver.click(key)
    assert sets() == [every_kind()]


@pytest.mark.parametrize("shift", [["delete"], ["down", ("place", 0)]])
def test_changing_the_kind_never_brings_in_another_questions_answers(driver, store, sets, shift):
    drafts = tuple(Draft("Which river?", (name, "Po"), (0,)) for name in ("Nile", "Rhine"))
    driver.app.show(LibraryPage(driver.app, store.question_sets.add(Pack("T", drafts))))
    for key in ("edit", ("kind", "type"), ("kind", "choose"), *shift, ("kind", "type"), "done"):
        driver.click(key)
    assert sets()[0].drafts[0].answers == ("Rhine",)


def test_pasted_rows_get_their_roles_and_a_bad_row_is_mended(driver, sets):
    driver.click("import")
    driver.app.root.clipboard_clear()
    press(driver, "Control-v")
    assert says(driver, "Nothing is copied yet")
    copy(driver, "Who?\tAna\tBen\t2\nWhy?\tOne\tTwo\t7")
    press(driver, "Control-v")
    for column, role in ((1, "OPTION"), (2, "OPTION"), (3, "KEY")):
        driver.click(("column", column))
        driver.click(("role", role))
        driver.wait_for(lambda: not driver.find(("role", "KEY")))
    driver.wait_for(lambda: says(driver, "“7” points at no option"))
    driver.click("use")
    assert says(driver, "Question 2 of 2")
    driver.click(("right", 0))
    driver.click("done")
    assert [flat(pack) for pack in sets()] == [[("Who?", "Ben", "Ana"), ("Why?", "One", "Two")]]


def test_a_set_is_given_away_deleted_restored_and_taken_in(
    driver, store, sets, tmp_path, monkeypatch
):
    driver.app.show(LibraryPage(driver.app, store.question_sets.add(every_kind())))
    choose_file(monkeypatch, tmp_path / "a.tkquiz")
    for key in ("give", "delete"):
        driver.click(key)
    assert sets() == []
    for key in ("undo", "import", "open"):
        driver.click(key)
    driver.wait_for(lambda: sets() == [every_kind()] * 2)
    assert not says(driver, "Danube")


def test_studying_shows_no_solution_first_and_the_mistakes_last(driver, store, sets):
    several = Draft("Even?", ("two", "three", "four"), (0, 2))
    typed = Draft("Liquid metal?", ("Mercury",), typed=True, explanation="It melts early.")
    id = store.question_sets.add(Pack("T", (several, typed), in_order=True))
    driver.app.show(LibraryPage(driver.app, id))
    driver.click("study")
    press(driver, "Key-1", "Key-2", "Key-3", "Key-2", "Return")
    assert says(driver, "Correct!")
    press(driver, "Return")
    write(driver, "Merkury")
    assert says(driver, "Almost!")
    assert not says(driver, "Mercury")
    assert not says(driver, "It melts")
    write(driver, "s", "")
    press(driver, "Return")  # it may still be meant for the last question
    assert {"1 / 2", "Mercury", "You said: Merkurys", "It melts early."} <= set(driver.texts())
    driver.click("practise")
    assert {"1 / 1", "Liquid metal?"} <= set(driver.texts())


def test_a_round_that_is_left_after_one_right_answer_earns_no_cup(driver, store):
    drafts = tuple(Draft(f"Question {n}?", ("Yes", "No"), (0,)) for n in range(10))
    id = store.question_sets.add(Pack("T", drafts, in_order=True))
    driver.app.show(LibraryPage(driver.app, id))
    driver.click("study")
    press(driver, "Key-1", "Escape")
    assert {"1 / 1", "Practice makes perfect!"} <= set(driver.texts())


def test_a_template_is_saved_and_opened_again_to_play(driver, store, tmp_path, monkeypatch):
    choose_file(monkeypatch, tmp_path / "Rivers.xlsx")
    choose_pack(driver.app.screen, (used := []).append)
    for key in ("template", "last", "use"):
        driver.click(key)
    choose_pack(driver.app.screen, used.append)
    driver.step()
    press(driver, "Return")
    assert [(pack.title, len(pack.questions)) for pack in used] == [("Rivers", 2)] * 2


def test_the_window_answers_while_pictures_shrink_and_esc_stops_it(driver, tmp_path, monkeypatch):
    go_on, loaded = threading.Event(), []
    monkeypatch.setattr(pictures, "load_picture", lambda _: loaded.append(go_on.wait(20)) or b"")
    for name in "ab":
        Image.new("RGB", (4, 3)).save(tmp_path / f"{name}.png")
    (path := tmp_path / "q.csv").write_text("Who?,x,y,a.png\nWhy?,x,y,b.png", encoding="utf-8")
    choose_file(monkeypatch, path)
    choose_pack(driver.app.screen, (used := []).append)
    driver.click("open")
    driver.wait_for(lambda: says(driver, "picture 1 of 2"))
    press(driver, "Escape")
    go_on.set()
    driver.wait_for(lambda: "pack" not in [thread.name for thread in threading.enumerate()])
    assert (driver.app.screen.dialog, used, loaded) == (None, [], [True])

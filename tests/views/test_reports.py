from tkinter import filedialog

import openpyxl

from tests.storage.test_marks import typed_round
from tests.views.test_shell import press, type_in
from tkgames.model.classroom.report import Asked, Given, ReportRound
from tkgames.views.teacher.reports import ReportsPage
from tools.gallery.tours.reports import class_of, open_first_line, quiz


def show(driver, *rounds):
    for played in rounds:
        driver.app.store.reports.keep(played)
    driver.app.show(ReportsPage(driver.app))
    driver.step()


def test_the_hardest_question_comes_first_and_opens_on_who_got_it_wrong(driver):
    def played(number, *texts):
        given = (Given(f"p{i}", f"Kid {i}", 0, t, t == "Yes", 1) for i, t in enumerate(texts))
        asked = Asked("", f"Question {number}? " + "long " * 57, "Yes")
        return ReportRound("r", "live-quiz", "5b", number, (asked,), tuple(given))

    show(driver, played(1, "Yes", "Yes", "No"), played(2, "Yes", "No", "No"))
    shares = [text for text in driver.texts() if " of 3 right" in text]
    assert shares == ["1 of 3 right", "2 of 3 right"]
    assert "No (2)" in driver.texts()
    open_first_line(driver, "questions", "r")
    assert [text for text in driver.texts() if "Kid" in text] == ["Kid 1", "Kid 2", "Kid 0"]
    assert not [text for stage in driver.stages() for text in stage.cut_short]


def test_a_report_does_not_offer_to_host_a_live_quiz_that_the_school_has_hidden(driver, store):
    show(driver, typed_round(1, Ana="Вардар", Ben="Вардра"))
    assert driver.find("hardest")
    store.school.hidden.add("live-quiz")
    show(driver)
    assert not driver.find("hardest")


def test_the_last_of_300_pupils_is_one_key_away_and_all_are_exported(driver, tmp_path, monkeypatch):
    show(driver, *quiz(class_of(300), 3))
    driver.click(("view", "pupils"))
    pupils = driver.part(("pupils", "quiz"))
    pupils.take_focus()
    press(driver, "End")
    assert len(pupils.parts) < 20
    assert pupils.items[299].name in driver.texts()
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "r.csv"))
    driver.click("csv")
    assert len((tmp_path / "r.csv").read_text(encoding="utf-16").splitlines()) == 301 + 1 + 4
    driver.app.screen.export_to(str(tmp_path / "gone" / "r.csv"))
    assert "Nothing was exported" in driver.texts()


def test_a_damaged_report_opens_and_is_deleted_only_after_a_question(driver):
    show(driver, *quiz(class_of(3), 2))
    for number, words in ((1, "1 round is damaged"), (2, "2 rounds are damaged")):
        driver.app.store.database.run(
            "UPDATE report_rounds SET results = '[' WHERE number = ?", number
        )
        show(driver)
        assert any(words in text for text in driver.texts())
    driver.click("delete")
    press(driver, "Return")
    assert driver.app.store.reports.latest(1)
    driver.click("delete")
    driver.click("Delete")
    assert driver.app.store.reports.latest(1) == []
    assert driver.app.root.focus_lastfor() is driver.part("back")


def test_marks_are_corrected_named_merged_and_exported(driver, store, tmp_path, monkeypatch):
    class_id = store.classes.add("6б")
    store.classes.add_pupils(class_id, ["Ана", "Бојан"])
    show(driver, typed_round(1, Anna="Вардар", Бојан="Вардра"), typed_round(2, Anna="", Бојан=""))
    driver.click("rename")
    type_in(driver, "text", "Реки")
    for key in ("class", ("name", 0)):
        driver.click(key)
    open_first_line(driver, "questions", "r")
    for key in ("strike", "close"):
        driver.click(key)
    open_first_line(driver, "questions", "r")
    for key in (("accept", store.classes.all()[0].pupils[1].id), "close", "gradebook"):
        driver.click(key)
    for key in (("pupil", "name:anna"), "Merge", ("name", 0)):
        driver.click(key)
    driver.wait_for(lambda: driver.texts().count("100 %") == 4)
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "g.xlsx"))
    driver.click("export")
    header, *lines = openpyxl.load_workbook(tmp_path / "g.xlsx")["6б"].values
    assert header[3].endswith("Реки: %")
    assert lines == [("Ана", 100, 900, 100, 900), ("Бојан", 100, 800, 100, 800)]
    driver.click(("lesson", "r"))
    assert "Does not count" in driver.texts()


def test_a_renamed_class_stays_the_one_on_show(driver, store):
    for name, pupil in (("5a", "Ana"), ("5b", "Ben")):
        store.classes.add_pupils(store.classes.add(name), [pupil])
    show(driver)
    for key in ("classes", "rename"):
        driver.click(key)
    type_in(driver, "text", "6a")
    type_in(driver, "name", "Cleo")
    names = {each.name: [pupil.name for pupil in each.pupils] for each in store.classes.all()}
    assert names == {"6a": ["Ana", "Cleo"], "5b": ["Ben"]}

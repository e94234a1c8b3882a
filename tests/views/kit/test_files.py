import sys

import pytest

from tkgames.views.kit.files import ask_for_folder, ask_where_to_save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system draws them")


def answer(driver, dialog, label):
    """Press a button of one of Tk's dialogs once it is open. The list is filled with its texts."""
    tcl, seen = driver.app.root.tk, []

    def widgets(parent):
        for child in tcl.splitlist(tcl.call("winfo", "children", parent)):
            yield str(child)
            yield from widgets(child)

    def look():
        if str(tcl.call("grab", "current", ".")) != dialog:
            driver.app.root.after(5, look)
            return
        kinds = ("Label", "TLabel", "TButton")
        worded = [w for w in widgets(dialog) if tcl.call("winfo", "class", w) in kinds]
        texts = {str(tcl.call(w, "cget", "-text")): w for w in worded}
        seen.extend(texts)
        if label not in texts:  # or the dialog would wait for ever
            tcl.call("destroy", dialog)
            return
        tcl.call(texts[label], "invoke")

    driver.app.root.after(5, look)
    return seen


def test_tks_dialogs_speak_the_language_of_the_moment(driver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "6b [exit] $x 100%.xlsx").touch()
    for language, save, yes, name, question in (
        ("mk", "Зачувај", "Да", "Име на датотеката:", "веќе постои. Да се замени?"),
        ("de", "Speichern", "Ja", "Dateiname:", "gibt es schon. Ersetzen?"),
    ):
        driver.app.change_setting("language", language)
        asked = answer(driver, ".__tk_filedialog.__tk__messagebox", yes)
        seen = answer(driver, ".__tk_filedialog", save)
        assert ask_where_to_save(driver.app.screen, "Export", file.name) == str(file)
        assert name in seen
        assert f"{file} {question}" in asked
    seen = answer(driver, ".__tk_choosedir", "Abbrechen")
    assert (ask_for_folder(driver.app.screen, "Folder"), "Ordner:" in seen) == ("", True)

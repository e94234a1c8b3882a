import contextlib
import gc
import re
import select
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PIL import ImageGrab

from tests.disks import threads_but_the_disks
from tkgames import assets, i18n
from tkgames.app import App, Wish
from tkgames.catalog import GAMES
from tkgames.controllers.guest_session import GuestSession
from tkgames.controllers.host_session import HostSession
from tkgames.model.address import Address
from tkgames.rooms.messages import Rename
from tkgames.storage.store import Store
from tkgames.views.classroom.dialogs import door
from tkgames.views.kit import screen
from tkgames.views.kit.buttons import Button
from tkgames.views.kit.theme import DARK, channels
from tkgames.views.questions import choose_pack
from tkgames.views.shell.first_lesson import FIRST_LESSON
from tools import translate
from tools.gallery.driver import INTERPRETERS, Driver
from tools.gallery.tours.geography import opening


def press(driver, *keys):
    for key in keys:
        driver.app.root.focus_lastfor().event_generate(f"<{key}>")
        driver.step()


def type_in(driver, key, text):
    driver.part(key).set(text)
    driver.part(key).take_focus()
    press(driver, "Return")


# Each one slows the start. What the first picture does not need is imported where it is used.
AT_START = {
    "": "app assets catalog i18n model problems storage views",
    "model": "address languages text",
    "storage": "database disk files folder problems store teacher_files",
    "storage.database": "badges connection lessons profiles saves schema settings sides",
    "storage.disk": "computer_file data_file layout player_files sqlite_file",
    "storage.teacher_files": "school_defaults",
    "views": "kit shell",
    "views.kit": """box buttons clock context field focus fonts held input keys notice screen
        sprites stage system_clock theme window windows""",
    "views.shell": "home page saving",
}


def test_the_home_screen_loads_only_what_it_needs_and_runs_no_timer(display, tmp_path):
    script = """
import sys
from tkgames.app import App, Store
app = App(Store())
app.go_home()
for size in "960x600", "1366x700", "1920x1080", "3840x2160":
    app.root.geometry(size)
    app.root.update()
print(len(app.root.tk.call("after", "info")), app.root.title(), *sys.modules)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, check=True, text=True
    )
    timers, title, *modules = done.stdout.split()
    assert (timers, title) == ("0", "tkgames")
    assert not {"PIL", "socket", "dataclasses", "argparse", "json", "tomllib"} & set(modules)
    assert {module for module in modules if module.startswith("tkgames.")} == {
        ".".join(filter(None, ("tkgames", package, name)))
        for package, names in AT_START.items()
        for name in names.split()
    }


def test_language_and_theme_change_at_once_and_are_kept(driver, store):
    driver.click("settings")
    driver.click(("language", "mk"))
    driver.click(("theme", "dark"))
    assert "Поставки" in driver.texts()
    assert (store.settings.get("language"), store.settings.get("theme")) == ("mk", "dark")
    x, y = driver.app.root.winfo_rootx(), driver.app.root.winfo_rooty()
    dark = tuple(channels(DARK.page))
    driver.wait_for(lambda: ImageGrab.grab().getpixel((x + 4, y + 4))[:3] == dark)


def test_pictures_survive_a_collection_on_another_thread(driver):
    driver.click("settings")
    driver.click("back")
    collector = threading.Thread(target=gc.collect)
    collector.start()
    collector.join()
    x, y = driver.app.root.winfo_rootx(), driver.app.root.winfo_rooty()

    def shows_the_globes_land():
        picture = ImageGrab.grab((x + 560, y + 72, x + 750, y + 500)).convert("RGB")
        return any(g > 180 > b and r < 180 for _, (r, g, b) in picture.getcolors(10**6))

    driver.wait_for(shows_the_globes_land)


def test_tab_reaches_every_button_and_a_dialog_keeps_it_inside(driver):
    def reached():
        seen = set()
        for _ in range(40):
            press(driver, "Tab")
            seen.add(driver.app.root.focus_lastfor())
        return seen

    assert {stage for stage in driver.stages() if isinstance(stage, Button)} < reached()
    driver.click(("play", "geography"))
    assert reached() == {driver.part("text").entry, driver.part("cancel"), driver.part("ok")}
    press(driver, "Escape")
    assert driver.app.screen.dialog is None


def test_leaving_screens_leaves_nothing_behind(driver, store):
    def census():
        driver.app.go_home()
        driver.step()
        call = driver.app.root.tk.call
        lists = (call("after", "info"), call("image", "names"), call("info", "commands"))
        return [len(found) for found in lists], threads_but_the_disks()

    def visit():
        GAMES["geography"].views().play(driver.app, at_once=True)
        driver.part("finish")
        driver.click("help")

    visit()
    before = census()
    for _ in range(50):
        visit()
    assert census() == before
    assert before[0][0] == 0


def test_an_error_is_logged_and_shown_and_the_app_goes_on(driver, store):
    driver.app.on_error = driver.app.report
    driver.app.kit.clock.later(driver, 0, lambda: 1 / 0)
    driver.wait_for(lambda: any("Something went wrong" in text for text in driver.texts()))
    (log,) = Path(store.database.folder).glob("*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    driver.click("settings")
    assert "Language" in driver.texts()


def test_a_missing_file_gives_a_plain_message_and_no_dead_screen(driver, monkeypatch, tmp_path):
    driver.app.on_error = driver.app.report
    monkeypatch.setattr(assets, "FOLDER", str(tmp_path))
    driver.click("history")
    driver.wait_for(lambda: any("missing or damaged (icons" in text for text in driver.texts()))
    driver.click("back")
    driver.click("settings")
    assert "Language" in driver.texts()


def test_players_are_added_renamed_chosen_and_deleted(driver, store):
    for name in ("Ana", "Ben"):
        driver.click("profile")
        driver.click("add")
        type_in(driver, "text", name)
    driver.click("profile")
    ana = store.profiles.find("Ana")
    driver.click(("rename", ana.id))
    type_in(driver, "text", "ben")
    assert "Another player here has that name." in driver.texts()
    type_in(driver, "text", "\u3164")  # a letter that leaves no ink, which no classroom admits
    assert store.profiles.find("Ana") == ana
    type_in(driver, "text", "Анa")
    driver.click(("delete", store.profiles.current.id))
    driver.click("Delete")
    driver.click(("use", ana.id))
    assert store.profiles.all() == [store.profiles.current] == [(ana.id, "Анa")]


def test_a_bad_address_is_explained_and_joining_can_be_cancelled(driver, store):
    store.profiles.use("Ana")
    type_in(driver, "address", "127.0.0")
    assert any("not an address" in text for text in driver.texts())
    with socket.create_server(("127.0.0.1", 0)) as mute:
        type_in(driver, "address", str(Address(*mute.getsockname())))
        with mute.accept()[0] as connection:
            driver.click("cancel")
            assert b"hello" in connection.makefile("rb").read()
    assert driver.app.screen.dialog is None


def test_a_pupil_who_is_quicker_than_the_teacher_gets_in_by_waiting(driver, store):
    store.profiles.use("Ana")
    with socket.socket() as host:
        host.bind(("127.0.0.1", 0))
        type_in(driver, "address", str(Address(*host.getsockname())))
        driver.wait_for(lambda: any("Still trying" in text for text in driver.texts()))
        host.listen()
        driver.wait_for(lambda: select.select([host], [], [], 0)[0])
        with host.accept()[0] as connection:
            assert b'"hello"' in connection.makefile("rb").readline()


def test_a_port_in_use_is_explained_and_another_can_be_chosen(driver, store, monkeypatch):
    monkeypatch.setattr(door, "EVERY_ADAPTER", "127.0.0.1")
    store.profiles.use("Ana")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            free = spare.getsockname()[1]
        store.settings.set("port", str(taken.getsockname()[1]))
        driver.click(("host", "geography"))
        assert any("port is in use" in text for text in driver.texts())
        type_in(driver, "text", str(free))
    driver.wait_for(lambda: f"Port {free}" in driver.texts())
    guest = driver.add_guest("Ben", Address("127.0.0.1", free))
    driver.click(("member", "p2"))
    driver.click("Remove")
    driver.wait_for(lambda: guest.problem == "removed")


def test_the_schools_places_are_added_exported_removed_and_imported(driver, store, tmp_path):
    driver.click("settings")
    driver.click("places")
    type_in(driver, "name", "7")
    assert any("needs from 2" in text for text in driver.texts())
    type_in(driver, "name", "Раец")
    driver.app.screen.export_to(path := str(tmp_path / "places.csv"))
    driver.click(("river", "Раец"))
    driver.click("Remove")
    assert store.school_places.all() == []
    driver.app.screen.import_from(path)
    assert ("Раец" in driver.texts(), store.school_places.all()) == (True, [])
    driver.click("use")
    assert store.school_places.all() == [("river", "Раец")]
    assert {"Раец", "1 place was added."} <= set(driver.texts())


def test_the_schools_file_sets_the_window_up_and_its_mistake_is_named(display, tmp_path):
    settings = 'language = "de"\nhost = "192.0.2.17"\nhidden_games = ["tetris"]\nsound = 3'
    (tmp_path / "tkgames.toml").write_text(settings, encoding="utf-8")
    with contextlib.closing(Store(str(tmp_path))) as store, contextlib.closing(App(store)) as app:
        INTERPRETERS.append(app.root.tk)
        app.grant(Wish(game="tetris"))
        driver = Driver(app)
        assert driver.find(("play", "snake"))
        assert not driver.find(("play", "tetris"))
        assert driver.part("address").value == "192.0.2.17"
        assert "tkgames.toml: sound braucht einen Wert wie true, false" in driver.texts()


def test_the_host_renames_a_guest_and_locks_the_room(driver, store):
    host = driver.host(opening(driver), "Ana")
    guest = driver.add_guest("Xx_Boss_xX", host)
    driver.click(("member", "p2"))
    driver.click("Rename")
    driver.step()
    press(driver, "B", "e", "n", "Return")
    driver.wait_for(lambda: guest.me.name == "Ben")
    for key in ("door", "lock", "list", "close"):
        driver.click(key)
    assert "The room is locked. Nobody new can join." in driver.texts()
    assert store.settings.is_on("unlisted")
    driver.others.append(late := GuestSession(driver.scratch_store(), "Late", host.address))
    driver.wait_for(lambda: late.problem == "locked")


def test_the_first_lesson_is_the_same_in_the_help_and_in_the_docs(driver):
    driver.click("help")
    driver.click(("topic", "first-lesson"))
    assert FIRST_LESSON[0][1] in driver.texts()
    page = (Path(__file__).parents[2] / "docs" / "first-lesson.md").read_text(encoding="utf-8")
    assert all(words in " ".join(page.split()) for chapter in FIRST_LESSON for words in chapter)


@pytest.mark.parametrize("language", ["de", "mk"])
def test_the_first_lesson_quotes_the_buttons_as_they_are_labelled(driver, language):
    driver.app.change_setting("language", language)
    labels = [message.id for message in translate.template() if isinstance(message.id, str)]
    for _heading, words in FIRST_LESSON:
        quoted = re.findall("“(.*?)”", words), re.findall("„(.*?)“", i18n._(words))
        for english, own in zip(*quoted, strict=True):
            buttons = (i18n._(x, count=0) for x in labels if x.split(":")[0] == english)
            assert own in [label.split(":")[0] for label in buttons]


def test_f1_opens_the_help(driver):
    driver.part("address").take_focus()
    press(driver, "F1")
    assert "Playing together" in driver.texts()


def focused(driver, key):
    return driver.app.root.focus_lastfor() is driver.find(key)


def test_the_arrows_follow_the_grid_and_home_keeps_its_place(driver, store):
    store.profiles.use("Ana")
    driver.part("address").take_focus()
    press(driver, "Up")
    assert focused(driver, "search")
    driver.part(("play", "map-quiz")).take_focus()
    press(driver, "Down")
    assert focused(driver, ("play", "tournament"))
    press(driver, "Up", "Return")
    assert not driver.find(("play", "map-quiz"))
    driver.app.go_home()
    driver.step()
    assert focused(driver, ("play", "map-quiz"))


def test_an_arrow_goes_to_a_quizs_first_choice_and_enter_closes_its_help(driver):
    GAMES["flag-quiz"].views().play(driver.app, seed=1, at_once=True)
    driver.step()
    press(driver, "F1")
    assert driver.app.screen.dialog
    press(driver, "Return")
    assert driver.app.screen.dialog is None
    press(driver, "Down")
    assert focused(driver, ("choice", 1))


def test_results_get_the_keyboard_only_when_the_typing_has_stopped(driver, monkeypatch):
    monkeypatch.setattr(screen, "QUIET", 600)
    GAMES["geography"].views().play(driver.app, seed=1, at_once=True)
    driver.part("finish")
    driver.app.screen.game.finish()
    driver.part("everyone")
    press(driver, "n", "Return")
    assert not focused(driver, "start")
    monkeypatch.setattr(screen, "QUIET", 0.01)
    press(driver, "n")
    driver.wait_for(lambda: focused(driver, "start"))


def test_the_pin_and_a_given_name_hold_for_the_hosts_next_game(driver, store):
    store.settings.turn("pin", True)
    pupils_store, address = driver.scratch_store(), Address("127.0.0.1", 0)

    def meet(typed_pin):
        host = HostSession(store, "Ana", address, opening(driver))
        pin = host.door.pin if typed_pin else ""
        guest = GuestSession(pupils_store, "Xx_Boss_xX", host.address, pin)
        driver.others += [host, guest]
        driver.wait_for(lambda: len(guest.members) == 2)
        return host, guest

    host, guest = meet(typed_pin=True)
    host.send(Rename(guest.player, "Ben"))
    driver.wait_for(lambda: guest.me.name == "Ben")
    driver.send_others_home()
    address = host.address
    next_host, guest = meet(typed_pin=False)
    assert (guest.me.name, next_host.door.pin) == ("Ben", host.door.pin)


def test_a_host_with_guests_is_asked_before_the_window_closes(driver, monkeypatch):
    host = driver.host(opening(driver), "Ana")
    driver.add_guest("Ben", host)
    driver.wait_for(host.guests)
    closed = []
    with monkeypatch.context() as patch:
        patch.setattr(driver.app, "leave", lambda: closed.append(True))
        driver.app.ask_to_close()
    assert not closed
    driver.click("End the lesson")
    assert closed


def test_a_tournament_offers_no_hidden_game(driver, store):
    store.school.hidden |= {"snake", "tetris"}
    GAMES["tournament"].views().play(driver.app)
    driver.click("alone")
    driver.part(("game", "memory"))
    assert driver.app.screen.game.options.game == "2048"
    assert not driver.find(("game", "snake"))


def test_the_answer_key_is_covered_where_the_class_may_see_it(driver):
    choose_pack(driver.app.screen, print)
    driver.app.root.clipboard_append("Longest river?\tNile\tVardar")
    driver.click("paste")
    driver.part("uncover")
    assert "Nile" not in driver.texts()
    driver.click("uncover")
    assert "Nile" in driver.texts()

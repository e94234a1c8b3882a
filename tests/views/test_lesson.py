"""A lesson in real windows: switching, going on, class lists, and the wall."""

import contextlib
import time

import pytest

from tests.views.test_every_screen import layout_faults
from tkgames.controllers.geography.game import GeographyGame
from tkgames.controllers.guest_session import GuestSession
from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.controllers.tournament.game import TournamentGame
from tkgames.model.classroom.class_list import shortened
from tkgames.model.classroom.standings import Standing
from tkgames.rooms.messages import Start
from tkgames.rooms.tournament.activity import Tournament
from tkgames.views.classroom.drawing.podium import podium
from tkgames.views.classroom.drawing.standings import AVATARS, avatar
from tkgames.views.classroom.lobby import ClassLobby
from tkgames.views.kit.buttons import Button
from tkgames.views.kit.lists import Rows
from tkgames.views.kit.screen import Screen
from tools.gallery.driver import game_of
from tools.gallery.tours.lesson import class_list, geography


def play_round(driver, host, sheets):
    driver.click("start")
    for guest, sheet in sheets.items():
        driver.wait_for(lambda: game_of(guest, GeographyGame).phase.name == "ROUND")  # noqa: B023
        for category, text in sheet.items():
            game_of(guest, GeographyGame).write(category, text)
    game = game_of(host, GeographyGame)
    driver.wait_for(lambda: sum(game.progress.filled.values()) == sum(map(len, sheets.values())))
    return game


def written_on(screen):
    """Return each text with its size in pixels."""
    return {
        text: -int(stage.tk.splitlist(stage.itemcget(item, "font"))[1])
        for stage in screen.family()
        for item in stage.find_all()
        if stage.type(item) == "text" and (text := stage.itemcget(item, "text"))
    }


def test_a_switch_takes_one_click_of_the_teacher_and_none_of_a_pupil(driver, store):
    host = driver.host(geography(store), "Teacher", watching=True)
    ana = driver.add_guest("Ana", host)
    game, player = play_round(driver, host, {ana: {"city": "Berlin"}}), ana.player
    game.stop_round()
    game.end()
    for id in ("live-quiz", "tournament", "geography"):
        driver.click(("next", id))
        driver.wait_for(lambda: ana.game.id == driver.app.screen.game.id == id)  # noqa: B023
    assert (ana.player, ana.problem, len(host.guests())) == (player, None, 1)
    driver.wait_for(lambda: "100" in driver.texts())


def test_a_kept_lesson_goes_on_from_the_home_screen_and_an_ended_one_does_not(driver, store):
    host = driver.host(geography(store), "Teacher", watching=True)
    store.settings.set("port", str(host.address.port))
    ana = driver.add_guest("Ana", host)
    play_round(driver, host, {ana: {"city": "Berlin"}}).stop_round()
    driver.wait_for(lambda: ana.game.lines)
    driver.app.ask_to_close()
    assert "End the lesson?" in driver.texts()
    driver.app.go_home()
    driver.wait_for(lambda: ana.reconnecting and ana.on_hold)
    driver.click("lesson")
    driver.click("Go on")
    driver.wait_for(lambda: not ana.reconnecting and ana.game.interrupted and ana.game.lines)
    assert (ana.game.total_of(ana.player), ana.game.at_totals) == (10, False)
    driver.click("start")
    driver.wait_for(lambda: ana.game.round.round == 2)
    driver.app.visit.leave()
    driver.wait_for(lambda: ana.problem == "closed")
    assert (ana.game.over, driver.find("lesson"), len(store.reports.latest())) == (True, None, 1)


def test_a_damaged_lesson_is_named_as_such(driver, store):
    host = driver.host(geography(store), "Teacher")
    driver.add_guest("Ana", host)
    driver.app.go_home()
    store.database.run("UPDATE lessons SET checkpoint = '{\"version\": 9}'")
    driver.click("lesson")
    driver.click("Go on")
    assert any("damaged" in text for text in driver.texts())


def test_with_a_class_list_a_pupil_types_no_name(driver, store):
    host = driver.host_elsewhere(geography(store), "Teacher", watching=True)
    host.store.classes.add_pupils(id := host.store.classes.add("6b"), ["Ana Lee", "Ben Meyer"])
    host.use_class(id)
    driver.wait_for(host.missing)
    ana, ben = host.missing()
    driver.app.screen.join(host.address)
    for key in ("unlisted", "cancel", ("pick", ben.id)):  # Cancel leads back to the list
        assert key == "unlisted" or driver.find(key)
        driver.click(key)
    driver.wait_for(lambda: host.missing() == [ana] and "Ben Meyer" in driver.texts())
    assert (store.profiles.current.name, driver.app.screen.dialog) == ("Ben Meyer", None)


def test_a_pupil_whose_link_stalls_keeps_her_sheet_through_a_switch(driver, store):
    host = driver.host(geography(store), "Teacher", watching=True)
    ana = driver.add_guest("Ana", host)
    game = play_round(driver, host, {ana: {"city": "Berl"}})
    driver.others.remove(ana)
    game.stop_round()
    game.end()
    driver.click(("next", "live-quiz"))
    driver.wait_for(lambda: host.game.id == "live-quiz")
    ana.game.write("city", "Berlin")
    driver.others.append(ana)
    driver.wait_for(lambda: host.lesson.standings.get(ana.player))


def test_a_pupil_who_types_the_hosts_new_address_keeps_her_seat(driver, store):
    host = driver.host_elsewhere(geography(store), "Teacher")
    first = driver.add_guest("Ana", host)
    again = GuestSession(first.store, "Ana", host.address._replace(host="localhost"))
    with contextlib.closing(again):
        driver.wait_for(lambda: again.poll(time.perf_counter()) and again.game)
    assert again.player == first.player


def test_equal_totals_share_a_step_however_many_they_are(driver):
    class Totals(Screen):
        def draw(self):
            lines = [Standing(f"Pupil {n}", 20 if n < 2 else 10) for n in range(7)]
            podium(self, self.area, lines, icon="geography")

    driver.app.show(Totals(driver.app.root, driver.app.kit))
    assert [len(driver.find(("step", place)).items) for place in (1, 3)] == [2, 5]


@pytest.mark.parametrize("language", ["mk", "de"])
def test_the_wall_can_be_read_from_afar_and_shows_nothing_of_the_desk(
    driver, store, monkeypatch, language
):
    monkeypatch.setattr(Tournament, "countdown", 1)
    for key, value in (("language", language), ("calm", "on")):
        driver.app.change_setting(key, value)
    host, names = driver.host(geography(store), "Teacher", watching=True), class_list()
    guests = [driver.add_guest(name, host) for name in names[:2]]
    driver.click("wall")
    wall = driver.app.visit.wall
    wall.root.geometry("1920x1080")
    driver.wait_for(lambda: wall.screen.winfo_width() == 1920)

    def look(scene):
        driver.wait_for(lambda: type(wall.screen.scene).__name__ == scene)
        driver.step()
        seen = written_on(wall.screen)
        assert {text: size for text, size in seen.items() if size < 24} == {}, scene
        stages = list(wall.screen.family())
        assert [fault for stage in stages for fault in layout_faults(stage)] == [], scene
        assert not [s.label for s in stages if isinstance(s, Button) and s.action], scene
        for pages in [stage for stage in stages if isinstance(stage, Rows)]:
            for _page in range(8):
                pages.turn_page()
                seen |= written_on(wall.screen)
        return " ".join(seen)

    def open_with_a_full_class(id):
        driver.wait_for(lambda: host.game.id == id and isinstance(wall.screen.scene, ClassLobby))
        driver.add_crowd(map(shortened, names[2:]), host)
        driver.wait_for(lambda: len(host.guests()) == 40)
        assert all(shortened(name) in seen for seen in [look("ClassLobby")] for name in names)

    open_with_a_full_class("geography")
    game = play_round(
        driver, host, {guests[0]: {"thing": "Bolomeno" if language == "de" else "Боломено"}}
    )
    assert names[-1] in look("ProjectorScene")
    game.stop_round()
    unread = guests[0].game.answers["thing"]
    driver.wait_for(lambda: unread in driver.texts())
    assert unread not in look("ResultsScene")
    game.end()
    assert names[-1] in look("TotalsScene")

    driver.click(("next", "live-quiz"))
    open_with_a_full_class("live-quiz")
    host.send(Start())
    look("ComingScene")
    assert names[-1] in look("AskingScene")
    driver.wait_for(lambda: host.game.solution.question == host.game.question.question)
    right = ("choice", game_of(host, QuizGame).solution.right + 1)
    assert (driver.find(right).face.sign, wall.screen.find_part(right).face.sign) == ("check", "")
    game_of(host, QuizGame).stop()
    look("ResultsScene")
    host.game.end()

    driver.click(("next", "tournament"))
    open_with_a_full_class("tournament")
    host.send(Start())
    driver.wait_for(lambda: game_of(host, TournamentGame).board)
    assert names[-1] in look("LiveScene")
    driver.click("back")
    assert wall.screen.dialog is None


def animals_on(driver):
    sprites, shown = driver.app.kit.sprites, set()
    for stage in driver.stages():
        for item in stage.find_all():
            if stage.type(item) == "image":
                image = stage.itemcget(item, "image")
                side = int(stage.tk.call("image", "width", image))
                shown |= {animal for animal in AVATARS if sprites.icon(animal, side) == image}
    return shown


def test_in_teams_the_wall_gives_each_pupil_the_teams_animal(driver, store, monkeypatch):
    monkeypatch.setattr(Tournament, "countdown", 0)
    host = driver.host(geography(store), "Teacher", watching=True)
    for name in ("Amy Clark", "Ben Jones"):
        assert avatar(name) not in ("fox", "panda")
        driver.add_guest(name, host)
    host.draw_teams(2)
    for game, scene in (("geography", "ProjectorScene"), ("tournament", "LiveScene")):
        host.switch(game)
        driver.wait_for(lambda: driver.app.screen.game.id == game and host.game.in_lobby)  # noqa: B023
        driver.click("start")
        driver.wait_for(lambda: type(driver.app.screen.scene).__name__ == scene)  # noqa: B023
        driver.wait_for(lambda: animals_on(driver))
        assert animals_on(driver) == {"fox", "panda"}, game
        host.game.end()


def test_the_keyboard_stays_at_the_desk_when_the_wall_follows_a_switch(driver, store):
    host = driver.host(geography(store), "Teacher", watching=True)
    driver.click("wall")
    root = driver.app.root
    driver.wait_for(driver.app.visit.wall.screen.winfo_viewable)
    driver.app.screen.focus_force()
    driver.wait_for(root.focus_get)
    driver.click(("next", "live-quiz"))
    driver.wait_for(
        lambda: host.game.id == "live-quiz" and driver.app.visit.wall.screen.winfo_viewable()
    )
    driver.step()
    assert root.focus_get().winfo_toplevel() is root


def test_hiding_the_standings_takes_them_off_a_projected_desk(driver, store):
    host = driver.host(geography(store), "Teacher", watching=True)
    game = play_round(driver, host, {driver.add_guest("Ana", host): {"city": "Berlin"}})
    game.stop_round()
    game.end()
    driver.click(("table", "lesson"))
    assert "100" in driver.texts()
    driver.click("show")
    driver.wait_for(lambda: host.lesson.hidden)
    assert "100" not in driver.texts()

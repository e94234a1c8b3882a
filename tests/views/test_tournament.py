from itertools import count

import pytest

from tkgames.catalog import GAMES
from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.arcade.run import Run
from tkgames.controllers.arcade.saves_and_scores import SavesAndScores
from tkgames.controllers.tournament.game import Phase
from tkgames.model.tournament.ranking import Result, result_of
from tkgames.rooms.tournament.activity import Tournament
from tkgames.rooms.tournament.messages import Line
from tkgames.views.shell.home import Home
from tkgames.views.tournament.playing import ContestPage
from tkgames.views.tournament.tables import around_own, rows_of
from tools.gallery.tours.tournament import opening

TIMES = count(1000, 50)  # a press at the very time of a release is a key that is held


def press(driver, *keys):
    for key in keys:
        for action in ("KeyPress", "KeyRelease"):
            driver.app.root.focus_lastfor().event_generate(f"<{action}-{key}>", time=next(TIMES))
        driver.step()


def playing(driver):
    driver.wait_for(lambda: isinstance(driver.app.screen, ContestPage))
    return driver.app.screen


@pytest.fixture
def teacher(driver):
    host = driver.host_elsewhere(opening(driver.app.store, countdown=0), "Vesna", watching=True)
    pupil = driver.join("Ana", host)
    driver.wait_for(lambda: pupil.members and host.game.options)
    yield host.game
    driver.app.go_home()


def test_a_pupil_plays_every_game_by_keyboard_and_no_save_or_top_ten_changes(
    driver, teacher, store
):
    for game in IDS:
        SavesAndScores(store, kind_of(game)).save(Run(kind_of(game).new(5)))
    profile = store.profiles.current.id
    saves = [store.saves.load(profile, game) for game in IDS]
    for number, game in enumerate(IDS, 1):
        teacher.set_options(game=game, options={}, seconds=60)
        teacher.start()
        page = playing(driver)
        press(driver, "Left", "Up", "space", "Right", "p", "p")
        driver.wait_for(lambda page=page: page.playfield.course.game.tick)
        teacher.stop_game()
        driver.wait_for(lambda page=page: page.cup.phase is Phase.RESULTS)
        (line,) = page.cup.scores.players
        assert (line.result, line.total) == (result_of(page.playfield.course.game), 50 * number)
    assert [store.saves.load(profile, game) for game in IDS] == saves
    assert not any(store.scores.modes(game) for game in IDS)


def test_after_a_lost_game_enter_starts_the_same_one_again(driver, teacher):
    teacher.set_options(game="flappy", options={}, seconds=60)
    teacher.start()
    page = playing(driver)
    first = page.playfield.course
    press(driver, "space")
    driver.wait_for(lambda: page.playfield.results_shown)
    assert [(line.result, line.provisional) for line in page.cup.board] == [(Result(0), False)]
    press(driver, "Return")
    assert (page.playfield.course.game.tick, page.playfield.course.game.challenge) == (
        0,
        first.game.challenge,
    )


def test_the_clock_ends_a_paused_game_and_its_keys_press_no_button_afterwards(driver, teacher):
    teacher.set_options(game="tetris", options={}, seconds=1)
    teacher.start()
    page = playing(driver)
    press(driver, "space", "p")
    driver.wait_for(lambda: "You win!" in driver.texts())
    assert page.cup.scores.players[0].result == Result(page.playfield.course.game.score)
    press(driver, "Down", "space")
    assert driver.app.screen.dialog is None


def test_a_pupil_is_told_when_the_host_leaves_in_the_middle_of_a_game(driver, teacher):
    teacher.start()
    playing(driver)
    teacher.session.leave()
    driver.wait_for(lambda: isinstance(driver.app.screen, Home))
    assert "The host has left." in driver.texts()


def test_a_cup_alone_goes_from_the_menu_to_the_podium_with_no_socket(driver, monkeypatch):
    monkeypatch.setattr(Tournament, "countdown", 0)
    GAMES["tournament"].views().play(driver.app, seed=1)
    driver.click("alone")
    assert driver.app.screen.session.address is None
    for game in ("2048", "tetris"):
        driver.click(("game", game))
        driver.click("start")
        assert game == playing(driver).playfield.course.game.ID
        press(driver, "Left", "Down")
        driver.click("back")
        driver.click("End game")
        driver.click("next" if game == "2048" else "end")
    driver.wait_for(lambda: "A cup of 2 games" in driver.texts())
    assert {"You win!", "100"} <= set(driver.texts())


def test_a_short_leaderboard_keeps_the_leaders_ones_own_line_and_the_one_to_catch():
    lines = [Line(f"p{n}", f"N{n}", Result(100 - n)) for n in range(1, 41)]
    assert [row.place for row in around_own(rows_of(lines, "p30", race=False), 5)] == [
        *(1, 2, 3, 29, 30)
    ]


@pytest.fixture
def first_results(driver):
    """The window projects a cup of two teams, with a wall, and its first game is over."""
    host = driver.host(opening(driver.app.store, countdown=0), "Vesna", watching=True)
    driver.add_guest("Ana", host)
    driver.wait_for(host.guests)
    host.draw_teams(2)
    driver.click("wall")
    driver.click("start")
    driver.wait_for(lambda: host.game.phase is Phase.PLAYING)
    host.game.stop_game()
    driver.part("next")
    return host


def test_the_results_leave_the_teams_table_when_the_teams_are_dissolved(driver, first_results):
    driver.click(("table", "teams"))
    first_results.draw_teams(0)
    driver.wait_for(lambda: not driver.find(("table", "teams")))
    assert "Ana" in driver.texts()


@pytest.mark.usefixtures("first_results")
def test_between_two_games_the_host_is_offered_no_other_role_and_no_other_game(driver):
    driver.click("next")
    driver.part("start")
    assert driver.find("watch") is None  # the room refuses it until the cup is over
    assert driver.find(("next", "geography")) is None  # it would end the cup

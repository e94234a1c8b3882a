"""A browser in the classroom: it watches a tournament, and has no board games."""

import pytest

from tests.rooms.harness import HOST, Room, classroom, geography, quiz, tournament
from tkgames.controllers.hosted_game import hosted_game

BROWSER = {"follows": True, "browser": True}


def test_it_watches_a_tournament_and_plays_the_next_game():
    room = classroom(tournament(), "Ana")
    room.join(2, "Ben", **BROWSER)
    room.say(HOST, "start")
    room.join(3, "Cem", **BROWSER)
    room.settle()
    assert list(room.lines(2, "board", "result")) == ["Ana"]
    assert room.lines(HOST, "lobby", "watching") == {
        "Teacher": True,
        "Ana": None,
        "Ben": True,
        "Cem": True,
    }
    room.say(HOST, "stop")
    room.say(1, "done", round=1)
    assert list(room.totals(3)) == ["Ana"]
    room.switch(geography())
    room.play_round({2: {"city": "Berlin"}})
    assert room.totals() == {"Ana": 0, "Ben": 10, "Cem": 0}


def test_a_pupil_who_goes_to_a_window_plays_the_tournament():
    room = classroom(tournament(), "Ana", **BROWSER)
    room.say(HOST, "start")
    assert room.last(1, "round") is None
    room.join(2, as_peer=1, follows=True)
    room.say(HOST, "start")
    room.settle()
    assert list(room.lines(2, "board", "result")) == ["Ana"]


def test_with_no_host_it_counts_as_present_and_is_not_waited_for():
    room = Room(tournament(served=True), players_needed=3)
    room.join(1, follows=True)
    for peer in (2, 3):
        room.join(peer, **BROWSER)
        room.say(peer, "ready")
    room.wait(60)
    assert room.last(1, "round") is None
    room.say(1, "ready")
    assert room.last(2, "round")["round"] == 1


def test_a_served_tournament_that_nobody_can_play_makes_way():
    room = Room([tournament(served=True), quiz()], players_needed=2)
    room.join(1, **BROWSER)
    room.wait(60)
    room.join(2, **BROWSER)
    room.wait(29)
    assert room.game.game == "tournament"
    room.wait(2)
    assert room.last(1, "welcome")["game"] == "live-quiz"


def test_a_served_tournament_makes_way_when_its_last_player_has_gone():
    room = Room([tournament(("2048", "snake"), seconds=5, served=True), quiz()], players_needed=1)
    room.join(1, follows=True)
    room.join(2, **BROWSER)
    room.say(1, "ready")
    room.drop(1)
    room.wait(20)
    room.wait(1)
    room.wait(29)
    assert room.game.game == "tournament"
    room.wait(2)
    assert room.last(2, "welcome")["game"] == "live-quiz"


@pytest.mark.parametrize("game", ["ludo", "xoception"])
def test_a_board_game_says_why_it_gives_no_seat(store, game):
    room = Room(hosted_game(game).as_last_time(store), HOST)
    assert room.join(1, **BROWSER) == "needs-program"
    assert room.join(2, follows=True) == "in"

"""Poor Wi-Fi, a host that stands still, and guesses at the PIN."""

import pytest

from tests.rooms.harness import HOST, classroom, geography, quiz, tournament
from tests.rooms.test_tournament import ANA, Hall
from tkgames.rooms.door import FREE_GUESSES, GUESS_GAP

SHEET = {"city": "Berlin", "country": "Brazil"}


def end_round(room):
    room.say(HOST, "start")
    room.write(1, city="Berl")
    room.write(2, city="Berlin", done=True)
    return room.last(1, "round")["match"]


def points(room):
    room.settle()
    own = [g for played in room.rounds() for g in played.answers if played.game == "geography"]
    return {name: sum(g.points for g in own if g.name == name) for name in ("Ana", "Ben")}


@pytest.mark.parametrize("follows", [True, False])
def test_the_sheet_of_one_who_dropped_counts_once_as_late_and_can_be_struck(follows):
    room = classroom(geography(), "Ana", "Ben", follows=follows)
    match = end_round(room)
    room.drop(1)
    room.wait(10)
    room.join(3, as_peer=1, follows=follows)
    room.say(3, "answers", answers=SHEET, done=True, round=1)
    room.say(3, "answers", answers=SHEET | {"river": "Bode"}, done=True, round=1)
    assert points(room) == room.totals() == {"Ana": 15, "Ben": 5}
    assert room.lines(2, "scores", "late") == {"Ana": True, "Ben": None}
    assert {g.name for g in room.rounds()[0].answers if g.late} == {"Ana"}
    assert [sheet["player"] for sheet in room.last(HOST, "late")["sheets"]] == ["p2"]
    room.say(HOST, "strike", match=match, round=1, player="p2")
    assert points(room) == {"Ana": 0, "Ben": 10}
    room.say(HOST, "strike", match=match, round=1, player="p2", struck=False)
    assert points(room) == {"Ana": 15, "Ben": 5}


def with_a_late_sheet():
    room = classroom(geography(), "Ana", "Ben")
    match = end_round(room)
    room.drop(1)
    room.wait(10)
    room.join(3, as_peer=1, follows=True)
    room.say(3, "answers", answers=SHEET, done=True, round=1)
    return room, match


@pytest.mark.parametrize("struck", [True, False])
@pytest.mark.parametrize("meanwhile", ["restart", "switch"])
def test_the_host_can_change_her_mind_on_a_late_sheet_whatever_came_since(meanwhile, struck):
    room, match = with_a_late_sheet()
    room.say(HOST, "strike", match=match, round=1, player="p2", struck=struck)
    before = room.last(HOST, "late")
    if meanwhile == "restart":
        room.restart()
        room.join(HOST, "Teacher", follows=True)
    else:
        room.switch(quiz())
        room.switch(geography())
    assert room.last(HOST, "late") == before
    room.say(HOST, "strike", match=match, round=1, player="p2", struck=not struck)
    assert points(room) == ({"Ana": 15, "Ben": 5} if struck else {"Ana": 0, "Ben": 10})


@pytest.mark.parametrize(("kind", "listed"), [("remove", []), ("merge", ["p3"])])
def test_the_late_sheets_on_offer_follow_the_seats(kind, listed):
    room, _ = with_a_late_sheet()
    room.say(HOST, kind, player="p2", into="p3")
    room.settle()
    assert [sheet["player"] for sheet in room.last(HOST, "late").get("sheets", [])] == listed


@pytest.mark.parametrize(
    "meanwhile", ["nothing", "next round", "totals", "switch", "restart", "all"]
)
def test_a_stall_that_nobody_noticed_loses_nothing_whatever_came_since(meanwhile):
    room, peer = classroom(geography(), "Ana", "Ben"), 1
    match = end_round(room)
    room.wait(10)
    room.wait(2)
    if meanwhile in ("next round", "all"):
        room.say(HOST, "start")
    if meanwhile == "totals":
        room.say(HOST, "end")
    if meanwhile in ("switch", "all"):
        room.switch(quiz())
    if meanwhile in ("restart", "all"):
        room.restart()
        room.join(peer := 3, as_peer=1, follows=True)
    room.say(peer, "answers", answers=SHEET, done=True, round=1, match=match)
    assert points(room) == {"Ana": 15, "Ben": 5}
    assert room.room.scoreboard(match).total("p2") == 15


@pytest.mark.parametrize("who", ["acknowledged", "old and connected", "finished", "by name alone"])
def test_nobody_else_can_change_a_sheet(who):
    room, peer = classroom(geography(), "Ana", "Ben", follows=who != "old and connected"), 1
    end_round(room)
    if who == "finished":
        room.write(1, city="Berl", done=True)
    if who == "by name alone":
        room.drop(1)
    room.wait(10)
    if who == "acknowledged":
        room.say(1, "answers", answers={"city": "Berl"}, done=True, round=1)
    if who == "by name alone":
        room.join(peer := 3, "Ana")
    room.say(peer, "answers", answers=SHEET, done=True, round=1)
    assert points(room) == {"Ana": 0, "Ben": 10}


@pytest.mark.parametrize(("in_time", "late"), [(SHEET, {"city": "Bonn"}), ({}, SHEET)])
@pytest.mark.parametrize("cut_off", [1, 2])
def test_after_a_merge_a_late_sheet_counts_if_it_is_the_better(cut_off, in_time, late):
    room = classroom(geography(), "Ana", "Anna")
    room.say(HOST, "start")
    room.write(3 - cut_off, done=True, **in_time)
    room.drop(cut_off)
    room.say(HOST, "stop")
    room.say(HOST, "merge", player="p3", into="p2")
    room.say(3 - cut_off, "answers", answers=in_time, done=True, round=1)  # as after any welcome
    room.join(3, as_peer=cut_off, follows=True)
    room.say(3, "answers", answers=late, done=True, round=1)
    room.settle()
    assert room.totals() == {"Ana": 20}


def test_a_sheet_for_a_round_that_is_played_again_is_not_handed_in():
    room = classroom(geography(), "Ana", "Ben")
    match = end_round(room)
    room.restart()
    room.join(HOST, "Teacher")
    room.join(3, as_peer=1)
    room.say(HOST, "start")
    room.say(3, "answers", answers=SHEET, done=True, round=1, match=match)
    room.settle()
    assert room.last(3, "progress")["finished"] == []


@pytest.mark.parametrize("meanwhile", ["switch", "switch and restart", "skips and restart"])
def test_a_stalled_answer_does_not_count_for_a_later_question(meanwhile):
    room, peer = classroom(quiz(), "Ana"), 1
    room.ask()
    for _ in range(2 * ("skips" in meanwhile)):
        room.command("skip")
        room.wait(2)
    stale = room.last(1, "question")["question"]
    if "switch" in meanwhile:
        room.switch(geography())
        room.switch(quiz())
    if "restart" in meanwhile:
        room.restart()
        room.join(HOST, "Teacher", follows=True)
        room.join(peer := 2, as_peer=1, follows=True)
    room.ask()
    room.say(peer, "answer", question=stale, choice=1)
    assert not room.all(peer, "counted")
    assert room.last(peer, "question")["question"] > stale


def test_half_is_counted_of_those_who_began():
    room = classroom(geography(), *(f"Pupil {n}" for n in range(30)))
    room.say(HOST, "start")
    for peer in range(1, 11):
        room.write(peer, city="Berlin", done=True)
        room.drop(peer + 10)
    for peer in range(21, 26):
        assert not room.all(30, "hurry")
        room.write(peer, city="Bonn", done=True)
    assert room.all(30, "hurry")


def test_one_who_returns_in_a_round_or_a_question_is_told_the_points():
    room = classroom(geography(), "Ana")
    room.play_round({1: {"city": "Berlin"}})
    room.say(HOST, "start")
    room.join(2, as_peer=1, follows=True)
    assert room.last(2, "standings")["scores"]["players"][0]["total"] == 10
    room.switch(quiz(speed=False))
    room.ask()
    room.answer(2, 1)
    room.ask()
    room.join(3, as_peer=1)
    assert room.totals(3, "standings") == {"Ana": 1000}


@pytest.mark.parametrize(
    ("game", "kind"), [(geography(), "round"), (quiz(), "question"), (tournament(), "round")]
)
def test_after_a_gap_everybody_is_told_the_time_that_is_left(game, kind):
    room = classroom(game, "Ana")
    room.ask()
    room.wait(7)
    before = room.last(1, kind)["seconds"]
    room.take(room.room.wake(10, room.now))
    assert before - room.last(1, kind)["seconds"] == (7 if kind == "question" else 10)


def test_a_game_that_went_on_while_the_host_slept_is_not_too_long():
    hall = Hall(["minesweeper"])
    hall.begin()
    hall.wait(10)
    hall.take(hall.room.wake(100, hall.now))
    hall.hand_in(ANA, 60, steering=False)
    hall.wait(0)
    assert "refused" not in hall.last(ANA, "verdict")


def test_wrong_guesses_slow_their_own_address_and_shut_nobody_out():
    room = classroom(geography(), "Ana")
    room.say(HOST, "door", pin="4821")
    guesses = [room.join(peer, pin=str(peer), address="192.0.2.1") for peer in range(10, 17)]
    assert guesses == ["wrong-pin"] * FREE_GUESSES + ["waiting"] * 2
    assert room.join(2, pin="4821") == room.join(3, as_peer=1, address="192.0.2.1") == "in"
    assert [room.join(peer, pin="4821", address="192.0.2.1") for peer in (4, 5)] == ["waiting"] * 2
    room.drop(16)
    room.wait(GUESS_GAP)
    assert (room.last(15, "error")["code"], room.sent[4]) == ("wrong-pin", [])
    room.wait(GUESS_GAP)
    assert room.all(4, "welcome")
    assert room.all(5, "welcome")

"""Seats that follow their pupils; class lists, pairs and teams."""

import pytest

from tests.rooms.harness import HOST, classroom, geography, quiz, tournament
from tests.rooms.test_tournament import Hall
from tkgames.model.classroom.report_summary import summarise
from tkgames.model.classroom.teams import team_means
from tkgames.model.questions.draft import Draft
from tkgames.rooms import seating

PUPILS = {"a": "Ana Petrovska", "b": "Ben Meyer", "c": "Aleksandra Stojanovska"}
CLASS = {"id": "6b", "name": "6b", "pupils": [{"id": i, "name": n} for i, n in PUPILS.items()]}
TYPED = Draft("Which river?", ("Danube",), typed=True)


def names(room):
    room.settle()
    return [member["name"] for member in room.last(HOST, "lobby")["players"][1:]]


def reported(room):
    return {pupil.name: pupil.points for pupil in summarise(room.rounds()).pupils}


@pytest.fixture
def room():
    room = classroom(geography(), "Ana", "Ben")
    room.play_round({1: {"city": "Berlin"}})
    return room


@pytest.fixture
def listed():
    room = classroom(geography())
    room.say(HOST, "classlist", school_class=CLASS)
    return room


def tap(room, peer, pupil):
    room.join(peer, "", follows=True)
    room.say(peer, "iam", pupil=pupil)


def test_a_pupil_at_another_pc_gets_her_seat_and_points_back(room):
    room.drop(1)
    room.join(3, "ana")
    assert (names(room), room.totals(3)) == (["Ana", "Ben"], {"Ana": 10, "Ben": 0})


def test_a_token_wins_its_seat_back_from_a_name_and_nobody_is_thrown_out(room):
    room.drop(1)
    room.join(3, "Ana")
    room.join(4, "Ana", as_peer=1)
    assert names(room) == ["Ana", "Ben", "Ana 2"]
    assert (room.player(4), room.player(3), room.hung_up) == ("p2", "p4", set())
    assert room.last(HOST, "desk")["claims"] == {"p4": "p2"}


@pytest.mark.parametrize("doubt", ["still connected", "writing"])
def test_in_doubt_the_host_decides(room, doubt):
    room.say(HOST, "start")
    if doubt == "writing":
        room.write(1, city="Dresden")
        room.drop(1)
    room.join(3, "Ana")
    room.write(3, river="Danube")
    assert (names(room), room.last(3, "round")["answers"]) == (["Ana", "Ben", "Ana 2"], {})
    assert room.last(HOST, "desk")["claims"] == {"p4": "p2"}
    room.say(HOST, "merge", player="p4", into="p2")
    room.say(HOST, "stop")
    assert (names(room), room.player(3)) == (["Ana", "Ben"], "p2")
    assert room.totals(3)["Ana"] == reported(room)["Ana"] == (30 if doubt == "writing" else 20)
    assert not room.last(HOST, "desk")["claims"]


def test_the_host_can_say_that_there_are_two(room):
    room.join(3, "Ana")
    room.say(HOST, "merge", player="p4")
    assert (names(room), room.last(HOST, "desk")["claims"]) == (["Ana", "Ben", "Ana 2"], {})


def test_merged_seats_keep_the_better_of_each_round_in_every_game(room):
    room.join(3, "Anna", follows=True)
    room.play_round({1: {"city": "Dresden"}, 3: {"city": "Dublin", "river": "Danube"}})
    room.switch(quiz(speed=False))
    room.ask()
    room.answer(3, 1)
    room.command("stop")
    room.say(HOST, "merge", player="p4", into="p2")
    room.settle()
    assert reported(room) == {"Ana": 1030, "Ben": 0}
    assert (room.totals(3), room.last(1, "error")["code"]) == ({"Ana": 1000, "Ben": 0}, "replaced")


def test_a_token_from_another_address_of_the_host_counts(room):
    token = room.last(1, "welcome")["token"]
    room.join(3, "Ana", token="from last week", other_token=token)
    assert (names(room), room.player(3)) == (["Ana", "Ben"], "p2")


def test_pupils_tap_their_names_and_the_report_knows_them_by_id(listed):
    tap(listed, 1, "c")
    listed.join(2, "Ben")  # an old client, which cannot show the list
    listed.join(3, "Guest", follows=True)
    assert names(listed) == ["Aleksandra S.", "Ben Meyer", "Guest"]
    assert listed.lines(HOST, "lobby", "unnamed")["Guest"]
    assert listed.last(3, "lesson")["pupils"] == CLASS["pupils"]
    listed.play_round({1: {"city": "Berlin"}})
    pupils = summarise(listed.rounds()).pupils
    assert [(p.id, p.name) for p in pupils] == [
        ("c", PUPILS["c"]),
        ("b", PUPILS["b"]),
        ("", "Guest"),
    ]


def test_a_tapped_name_brings_its_seat_along_unless_that_is_in_use(listed):
    tap(listed, 1, "a")
    listed.play_round({1: {"city": "Berlin"}})
    tap(listed, 2, "a")
    assert names(listed) == ["Ana Petrovska", "Ana Petrovska 2"]
    assert listed.last(HOST, "desk")["claims"] == {"p3": "p2"}
    listed.drop(1)
    tap(listed, 3, "a")
    assert (listed.player(3), listed.totals(3)["Ana Petrovska"]) == ("p2", 10)
    listed.say(3, "iam", pupil="b")
    assert listed.last(3, "error")["code"] == "not-allowed"


def test_both_of_a_pair_get_the_result_of_the_rounds_that_they_shared(listed):
    tap(listed, 1, "a")
    listed.say(1, "partner", pupil="b")
    listed.play_round({1: {"city": "Berlin"}})
    assert listed.totals() == {"Ana & Ben": 10}
    tap(listed, 2, "b")
    listed.play_round({2: {"city": "Dresden"}})
    assert names(listed) == ["Ana Petrovska", "Ben Meyer"]
    assert reported(listed) == {"Ben Meyer": 20, "Ana Petrovska": 10}


def test_one_who_leaves_a_pair_gets_his_own_earlier_seat_back(listed):
    tap(listed, 1, "a")
    tap(listed, 2, "b")
    listed.play_round({2: {"city": "Berlin"}})
    listed.drop(2)
    listed.say(1, "partner", pupil="b")
    tap(listed, 3, "b")
    assert (names(listed), listed.player(3)) == (["Ana Petrovska", "Ben Meyer"], "p3")


def test_a_round_that_changes_keeps_the_pairs_and_teams_that_played_it(listed):
    tap(listed, 1, "a")
    listed.say(1, "partner", pupil="b")
    listed.play_round({1: {"city": "Berlin"}})
    listed.say(1, "partner", pupil="c")
    listed.say(HOST, "teams", count=2)
    listed.say(1, "answers", answers={"city": "Bonn", "country": "Brazil"}, done=True, round=1)
    assert reported(listed) == {"Ana Petrovska": 20, "Ben Meyer": 20}
    assert {given.team for given in listed.rounds()[0].answers} == {0}


@pytest.mark.parametrize("game", [geography(), tournament()], ids=lambda game: game.game)
def test_one_who_is_removed_after_the_totals_stays_in_a_round_that_changes(game):
    room = classroom(game, "Ana", "Ben", "Anna")
    room.say(HOST, "start")
    room.say(HOST, "stop")
    room.wait(10)
    room.say(HOST, "end")
    room.say(HOST, "remove", player="p3")
    room.say(HOST, "merge", player="p4", into="p2")
    assert (names(room), set(reported(room))) == (["Ana"], {"Ana", "Ben"})


def test_the_partner_at_a_seat_that_is_merged_away_keeps_his_result():
    room = classroom(geography(), "Ana", "Anna")
    room.say(2, "partner", name="Cem")
    room.play_round({2: {"city": "Berlin"}})
    room.say(HOST, "merge", player="p3", into="p2")
    assert (names(room), reported(room)) == (["Ana"], {"Ana": 10, "Cem": 10})


def test_a_former_partner_at_a_seat_that_is_merged_away_keeps_his_result():
    room = classroom(geography(), "Ana", "Anna")
    room.say(2, "partner", name="Cem")
    room.play_round({2: {"city": "Berlin"}})
    room.say(2, "partner")
    room.say(HOST, "merge", player="p3", into="p2")
    assert (names(room), reported(room)) == (["Ana"], {"Ana": 10, "Cem": 10})


def test_a_partners_new_name_reaches_the_rounds_that_he_has_played():
    room = classroom(geography(), "Ana")
    room.say(1, "partner", name="Cme")
    room.play_round({1: {"city": "Berlin"}})
    room.say(HOST, "rename", player="p2", name="Ana & Cem")
    room.play_round({1: {"city": "Dresden"}})
    assert reported(room) == {"Ana": 20, "Cem": 20}


@pytest.mark.parametrize("now_listed", [[], [{"id": "b", "name": "Ben Maier"}]])
def test_a_changed_class_list_reaches_a_partners_rounds(listed, now_listed):
    tap(listed, 1, "a")
    listed.say(1, "partner", pupil="b")
    listed.play_round({1: {"city": "Berlin"}})
    listed.say(HOST, "classlist", school_class=CLASS | {"pupils": now_listed})
    listed.play_round({1: {"city": "Dresden"}})
    assert list(reported(listed).values()) == [20, 20]
    assert len({(g.name, g.pupil) for played in listed.rounds() for g in played.answers}) == 2


def mark_a_late_sheet(room, peer):
    room.say(peer, "answers", answers={"city": "Berlin"}, done=True, round=1)


def forgive_a_slip(room, _peer):
    room.command("forgive")


def check_a_late_game(room, peer):
    Hall.hand_in(room, peer, 3)


@pytest.mark.parametrize(
    ("game", "mark_again", "points"),
    [
        (geography(), mark_a_late_sheet, 10),
        (quiz([TYPED], speed=False), forgive_a_slip, 1000),
        (tournament(), check_a_late_game, 50),
    ],
    ids=["geography", "quiz", "tournament"],
)
@pytest.mark.parametrize(
    ("kind", "fields", "expected"),
    [
        ("rename", {"name": "Anne & Cem"}, {("Anne", ""), ("Cem", "")}),
        ("identify", {"pupil": "b"}, {(PUPILS["b"], "b"), ("Cme", "")}),
        ("identify", {"pupil": "a"}, {(PUPILS["a"], "a"), ("Cme", "")}),
        ("merge", {"into": "p2"}, {(PUPILS["a"], "a"), ("Cme", "")}),
    ],
    ids=["rename", "identify", "identify as one with a seat", "merge"],
)
def test_the_hosts_correction_holds_in_a_round_that_is_marked_again(
    game, mark_again, points, kind, fields, expected
):
    room = classroom(game)
    room.say(HOST, "classlist", school_class=CLASS)
    tap(room, 1, "a")
    room.join(2, "Anna", follows=True)
    room.say(2, "partner", name="Cme")
    room.ask()
    if mark_again is forgive_a_slip:
        room.say(2, "answer", question=room.last(2, "question")["question"], text="Danuube")
    room.wait(400)
    room.wait(10)
    room.say(HOST, kind, player="p3", **fields)
    room.settle()
    assert not any(reported(room).values())
    mark_again(room, 2)
    room.settle()
    pupils = summarise(room.rounds()).pupils
    assert {(p.name, p.id): p.points for p in pupils if p.points} == dict.fromkeys(expected, points)
    assert "Anna" not in reported(room)


def test_a_merged_pupil_who_gave_no_answer_stays_in_a_question_that_is_marked_again():
    room = classroom(quiz([TYPED]), "Ana", "Anna", "Ben")
    room.drop(1)
    room.ask()
    room.command("stop")
    room.say(HOST, "merge", player="p3", into="p2")
    room.command("forgive")
    assert reported(room) == {"Ana": 0, "Ben": 0}


def test_a_pair_needs_no_list(room):
    room.say(2, "partner", name="Cem")
    room.play_round({2: {"city": "Dresden"}})
    assert (names(room), reported(room)) == (
        ["Ana", "Ben & Cem"],
        {"Ana": 10, "Ben": 10, "Cem": 10},
    )


def test_teams_take_in_latecomers_outlive_a_restart_and_are_ranked_by_their_mean(room):
    room.say(HOST, "teams", count=2, teams={"p2": 1, "p3": 1})
    room.join(3, "Cem")
    room.settle()
    room.restart()
    room.join(HOST, "Teacher")
    room.settle()
    assert room.lines(HOST, "lobby", "team") == {"Teacher": None, "Ana": 1, "Ben": 1, "Cem": 2}
    assert team_means({"a": 30, "b": 10, "c": 25}, {"a": 1, "b": 1, "c": 2}) == {1: 20, 2: 25}


@pytest.mark.parametrize("name", ["\u3164", "\u034f\u034f", "\u2800 \uffa0", "\u0301", ""])
def test_a_name_that_cannot_be_seen_is_refused(room, name):
    assert room.join(3, name, follows=True) == "bad-name"


@pytest.mark.parametrize("name", ["\u0410na", "An\u0430", "Ana\u3164", "Ａna"])
def test_a_name_that_only_looks_the_same_is_numbered(room, name):
    room.join(3, name)
    assert names(room)[-1].endswith(" 2")


def test_a_rude_name_gives_way_to_a_neutral_one_which_the_host_can_change(room):
    room.join(3, "f u c k")
    room.say(2, "partner", name="sh1t")
    assert names(room) == ["Ana", "Ben & Player", "Player 4"]
    room.say(HOST, "rename", player="p4", name="Cem")
    assert names(room)[-1] == "Cem"


def test_seats_without_work_make_way_even_if_they_have_sat_through_a_round(room, monkeypatch):
    monkeypatch.setattr(seating, "MAX_PLAYERS", 12)
    for peer in range(3, 13):
        room.join(peer, address="192.0.2.66")
    room.play_round({})
    assert room.join(400, address="192.0.2.66") == "full"
    assert room.join(401, "Cem") == "in"
    room.drop(1)
    room.drop(10)
    assert room.join(402, address="192.0.2.66") == "in"
    assert {"Ana", "Ben", "Cem"} <= set(names(room))


@pytest.mark.parametrize("others_at", ["192.0.2.66", None])
def test_in_a_full_room_a_token_still_wins_its_seat_back(monkeypatch, others_at):
    monkeypatch.setattr(seating, "MAX_PLAYERS", 4)
    room = classroom(geography(), "Ana")
    for peer in (2, 3, 4):
        room.join(peer, address=others_at)
    room.drop(1)
    room.join(5, "Ana", address="192.0.2.66")
    assert (room.join(6, as_peer=1), room.player(6)) == ("in", "p2")
    assert (room.last(5, "error")["code"], room.hung_up) == ("full", {5})
    assert names(room) == ["Ana", "N2", "N3", "N4"]
    assert room.join(7, "Cem", as_peer=5, address="192.0.2.66") == "full"


def test_an_address_can_be_kept_out_and_keeps_only_its_seats_with_work(room):
    for peer in (3, 4):
        room.join(peer, address="192.0.2.1")
    room.settle()
    assert list(room.last(HOST, "desk")["addresses"].values()).count("192.0.2.1") == 3
    assert "192.0.2" not in str(room.sent[2])
    room.say(HOST, "keepout", address="192.0.2.1")
    assert (names(room), room.join(5, address="192.0.2.1")) == (["Ana", "Ben"], "locked")
    assert room.join(6, as_peer=1, address="192.0.2.1") == "in"


def test_blank_seats_of_one_pc_cannot_stuff_a_vote():
    room = classroom(geography(), "Ana", "Ben")
    for peer in (3, 4):
        room.join(peer, address="192.0.2.1")
    room.play_round({1: {"city": "Bxqville"}, 2: {"city": "Bonn"}})
    answer = room.last(2, "ballots")["ballots"][0]["answer"]
    for peer in (2, 3, 4):
        room.say(peer, "vote", round=1, answer=answer, yes=peer != 2)
    room.settle()
    assert room.totals()["Ana"] == 0

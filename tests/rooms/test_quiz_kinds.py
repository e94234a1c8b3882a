"""Several right choices and typed answers in the live quiz, and what follows its totals."""

import json

import pytest

from tests.rooms.harness import DRAFTS, HOST, Room, classroom, quiz
from tkgames.model.questions.draft import MAX_CHOICE, MAX_QUESTION, Draft
from tkgames.network import FROM_HOST

SEVERAL = Draft("Even?", ("2", "3", "4"), (0, 2), explanation="They halve.")
TYPED = Draft("Metal?", ("Mercury", "Hg"), typed=True, seconds=45, explanation="It melts.")
NEW_KINDS = [
    SEVERAL,
    TYPED,
    Draft("Five?", tuple("abcde"), (0,)),
    Draft("x" * 301, ("a", "b"), (0,)),
    Draft("Long?", ("a" * 121, "b"), (0,)),
]


def asking(*drafts, pupils=("Ana", "Ben", "Cem")):
    room = classroom(quiz(drafts, speed=False), *pupils)
    room.ask()
    return room


def say(room, *answers):
    for peer, fields in enumerate(answers, start=1):
        room.say(peer, "answer", question=room.last(peer, "question")["question"], **fields)


def test_all_of_several_right_choices_must_be_given():
    room = asking(SEVERAL)
    say(room, {"choices": [2, 0, 2]}, {"choices": [0]}, {"choices": [0, 1, 2]})
    scores = room.last(1, "scores")
    assert room.totals() == {"Ana": 1000, "Ben": 0, "Cem": 0}
    assert (scores["right"], scores["also_right"], scores["counts"]) == (0, [2], [3, 1, 2])
    assert scores["explanation"] == "They halve."
    assert [given.text for given in room.rounds()[0].answers] == ["2 + 4", "2", "2 + 3 + 4"]


def test_a_typed_answer_has_its_own_time_and_its_slips_can_be_forgiven():
    room = asking(TYPED)
    room.wait(30)
    say(room, {"text": "hg"}, {"text": "Merkury"})
    assert not any(word in json.dumps(room.sent[3]) for word in ("Mercury", "Hg", "melts"))
    say(room, *[{"text": "Rudeword"}] * 3)
    assert room.totals() == {"Ana": 1000, "Ben": 0, "Cem": 0}
    assert (room.last(1, "scores")["counts"], room.last(1, "scores")["text"]) == (
        [1] * 3,
        "Mercury",
    )
    assert "Rudeword" not in json.dumps([room.sent[HOST], room.sent[1]])
    room.command("forgive")
    assert room.totals() == {"Ana": 1000, "Ben": 1000, "Cem": 0}
    assert [given.right for given in room.rounds()[0].answers] == [True, True, False]


def test_forgiving_slips_leaves_merged_seats_their_better_answer():
    room = asking(TYPED, pupils=("Ana", "Anna", "Ben"))
    say(room, {"text": "Iron"}, {"text": "Mercury"}, {"text": "Merkury"})
    room.say(HOST, "merge", player="p3", into="p2")
    room.command("forgive")
    assert room.totals() == {"Ana": 1000, "Ben": 1000}


@pytest.mark.parametrize(
    ("draft", "fields", "code"),
    [
        (SEVERAL, {"choice": 0}, "not-allowed"),
        (SEVERAL, {"choices": [0, 3]}, "not-allowed"),
        (DRAFTS[0], {"choices": [0, 1, 2]}, "not-allowed"),
        (DRAFTS[0], {"text": "b"}, "not-allowed"),
        (TYPED, {"choice": 0}, "not-allowed"),
        (TYPED, {"text": "x" * 251}, "too-long"),
        (TYPED, {"text": "Hg", "choice": 0}, "bad-message"),
    ],
)
def test_an_answer_must_be_of_its_questions_kind(draft, fields, code):
    say(room := asking(draft), fields)
    assert (room.last(1, "error")["code"], room.all(1, "counted")) == (code, [])


@pytest.mark.parametrize("draft", NEW_KINDS, ids=lambda draft: draft.text[:6])
def test_an_old_client_sits_out_a_new_kind_and_is_not_waited_for(draft):
    room = classroom(quiz([draft, DRAFTS[0]], speed=False), "Ana")
    room.join(2, "Old")
    room.ask()
    room.join(3, "Late and old")
    say(room, {SEVERAL: {"choices": [1]}, TYPED: {"text": "x"}}.get(draft, {"choice": 1}))
    assert room.totals() == {"Ana": 0}
    told = {message["type"] for peer in (2, 3) for message in room.sent[peer]}
    assert told.isdisjoint({"coming", "question", "scores"})
    room.ask()
    say(room, *[{"choice": 1}] * 3)
    assert room.totals(2) == {"Ana": 1000, "Old": 1000, "Late and old": 1000}
    assert [len(played.answers) for played in room.rounds()] == [1, 3]


def test_a_served_room_of_old_clients_passes_over_what_none_can_answer():
    room = Room(quiz([TYPED, DRAFTS[0]]), 1, players_needed=1)
    room.say(1, "ready")
    for seconds in (3, 2):
        room.wait(seconds)
    assert room.last(1, "question")["text"] == "Q1"


def test_every_kind_and_a_pupils_own_mistakes_outlive_a_restart():
    room = asking(SEVERAL, TYPED, pupils=("Ana",))
    say(room, {"choices": [1]})
    room.games = [quiz([])]
    room.restart()
    room.join(HOST, "Teacher", as_peer=HOST, follows=True)
    room.join(1, "Ana", as_peer=1, follows=True)
    room.ask()
    assert room.last(1, "question")["length"] == 45
    say(room, {"text": "HG"})
    room.say(HOST, "start")
    room.join(2, "Ana", as_peer=1, follows=True)
    wanted = [{"text": "Even?", "right": "2 + 4", "given": "3", "explanation": "They halve."}]
    assert room.last(1, "mistakes")["mistakes"] == room.last(2, "mistakes")["mistakes"] == wanted
    assert not room.all(HOST, "mistakes")


def test_the_longest_mistakes_fit_the_lines_of_the_protocol():
    answers = tuple(str(n) + "語" * (MAX_CHOICE - 1) for n in range(6))
    draft = Draft("語" * MAX_QUESTION, answers, (0, 1, 2, 3, 4), explanation="語" * MAX_QUESTION)
    room = classroom(quiz([draft] * 45, length=45), "Ana")
    for _ in range(45):
        room.ask()
        say(room, {"choices": list(range(6))})
    room.say(HOST, "start")
    assert [len(part["mistakes"]) for part in room.all(1, "mistakes")] == [20, 20, 5]
    assert max(len(json.dumps(part)) for part in room.all(1, "mistakes")) < FROM_HOST.line


def test_the_hardest_five_are_asked_again_at_once_and_in_their_order():
    room = classroom(quiz([Draft(f"Q{n}", ("a", "b"), (0,)) for n in range(8)]), "Ana", "Ben")
    for wrong in (1, 0, 2, 1, 2, 2, 0, 2):
        room.ask()
        say(room, {"choice": int(wrong > 0)}, {"choice": int(wrong > 1)})
    room.say(HOST, "start")
    for _double_click in range(2):
        room.say(HOST, "again", title="Once more")
    for _ in range(5):
        room.ask()
        room.command("stop")
    again = [played.questions[0].text for played in room.rounds() if played.title == "Once more"]
    assert again == ["Q0", "Q2", "Q4", "Q5", "Q7"]

import pytest

from tests.rooms.harness import Room, tournament
from tkgames.controllers.arcade.games import kind_of
from tkgames.controllers.arcade.run import Run
from tkgames.controllers.tournament.attempts import parts_of
from tkgames.model.arcade.game import SECOND
from tkgames.model.tournament.checking import common_game
from tkgames.rooms import wire
from tkgames.rooms.classroom import ABANDONED_AFTER
from tkgames.rooms.tournament.activity import COUNTDOWN, GRACE, LAST_LOOK
from tkgames.rooms.tournament.checker import TURN
from tools.autopilots import fly

HOST, ANA, BEN, CEM = range(4)


class Hall(Room):
    def __init__(self, games=("2048",), *, served=False, seconds=60):
        super().__init__(tournament(games, seconds, served), players_needed=2 if served else None)
        if not served:
            self.join(HOST, "Teacher")
            self.say(HOST, "watch", watching=True)
        self.join(ANA, "Ana")
        self.join(BEN, "Ben")

    def begin(self):
        self.say(HOST, "start")
        self.wait(COUNTDOWN)

    def hand_in(self, peer, seconds, *, steering=True, extra=0):
        heat = self.last(peer, "round")
        game = common_game(kind_of(heat["plan"]["game"]), heat["seed"], heat["plan"]["options"])
        fly(run := Run(game), lambda game: game.tick >= seconds * SECOND, steering=steering)
        data = run.record()._replace(score=game.score + extra).pack()
        for part in parts_of(heat["round"], 1, data):
            self.take(self.room.hear(peer, wire.encode(part), self.now))
        return {"points": game.score}

    def play(self, seconds_of):
        self.wait(60)
        for peer, seconds in seconds_of.items():
            self.hand_in(peer, seconds)
            self.say(peer, "done", round=self.last(peer, "round")["round"])
        self.wait(1)


@pytest.fixture
def hall():
    hall = Hall()
    hall.begin()
    return hall


def test_a_claim_is_shown_as_provisional_and_never_counts(hall):
    hall.say(ANA, "progress", round=1, result={"points": 99999})
    hall.wait(10)
    honest = hall.hand_in(BEN, 5)
    hall.wait(1)
    assert hall.lines(ANA, "board", "result") == {"Ana": {"points": 99999}, "Ben": honest}
    assert hall.lines(ANA, "board", "provisional") == {"Ana": True, "Ben": None}
    hall.wait(60)
    assert hall.lines(ANA, "scores", "total") == {"Ana": None, "Ben": 50}


def test_the_best_try_counts_and_a_forgery_spoils_no_honest_one(hall):
    hall.wait(30)
    best = hall.hand_in(ANA, 9)
    for seconds, extra in ((3, 0), (12, 4)):
        hall.wait(1)
        hall.hand_in(ANA, seconds, extra=extra)
    hall.say(ANA, "progress", round=1, result={"points": 99999})
    hall.wait(1)
    assert hall.lines(ANA, "board", "result")["Ana"] == best
    assert hall.lines(ANA, "board", "refused") == {"Ana": True, "Ben": None}


def test_games_add_up_by_rank_and_each_is_reported(hall):
    hall.play({ANA: 20, BEN: 3})
    first_seed = hall.last(ANA, "round")["seed"]
    hall.join(CEM, "Cem")
    hall.begin()
    hall.play({ANA: 3, BEN: 4, CEM: 9})
    assert hall.last(ANA, "round")["seed"] == hall.last(CEM, "round")["seed"] != first_seed
    hall.say(HOST, "end")
    assert hall.lines(ANA, "totals", "total") == {"Ana": 92, "Ben": 90, "Cem": 50}
    first, second = hall.rounds()
    assert (first.report, first.number, second.number) == (second.report, 1, 2)
    assert second.questions[0].kind == "2048"
    results = hall.lines(ANA, "scores", "result")
    assert [(g.name, g.text, g.right, g.points) for g in second.answers] == [
        (name, str(results[name]["points"]), True, points)
        for name, points in (("Ana", 42), ("Ben", 45), ("Cem", 50))
    ]


def test_a_latecomer_has_only_the_time_since_arriving(hall):
    hall.wait(40)
    hall.join(CEM, "Cem")
    assert hall.last(CEM, "round")["seconds"] == 20
    hall.wait(20)
    for seconds, refused in ((30, "overtime"), (20, None)):
        hall.hand_in(CEM, seconds)
        hall.wait(0)
        assert hall.last(CEM, "verdict").get("refused") == refused


def test_a_game_from_a_drop_counts_on_return_even_during_the_next(hall):
    hall.drop(BEN)
    hall.play({ANA: 3})
    assert hall.lines(ANA, "scores", "total") == {"Ana": 50, "Ben": None}
    assert [(g.text, g.right) for g in hall.rounds()[-1].answers][1] == ("", False)
    hall.begin()
    missed = hall.last(BEN, "round")
    hall.join(BEN, "Ben", token=hall.last(BEN, "welcome")["token"])
    hall.sent[BEN].append(missed)
    hall.hand_in(BEN, 9)
    hall.wait(1)
    assert hall.lines(ANA, "scores", "total") == {"Ana": 45, "Ben": 50}
    assert [g.points for g in hall.rounds()[-1].answers] == [45, 50]


def test_nothing_is_taken_after_done(hall):
    hall.play({ANA: 3, BEN: 5})
    hall.hand_in(ANA, 30)
    hall.wait(1)
    assert hall.last(ANA, "error")["code"] == "not-allowed"
    assert hall.lines(ANA, "scores", "total") == {"Ana": 45, "Ben": 50}


def test_the_results_wait_for_checks_but_not_for_ever_for_a_player(hall):
    hall.wait(60)
    hall.thinking = False
    hall.hand_in(ANA, 30)
    hall.wait(GRACE + 1)
    assert hall.last(ANA, "scores") is None
    hall.hand_in(BEN, 30)  # too late to be waited for
    steps = hall.thoughts[0]
    while not hall.last(ANA, "scores"):
        next(steps)
        hall.wait(0)
    assert hall.lines(ANA, "scores", "total") == {"Ana": 50, "Ben": None}


def test_a_long_game_does_not_hold_up_a_short_one():
    hall = Hall(["minesweeper"], seconds=600)
    hall.begin()
    hall.wait(600)
    hall.thinking = False
    hall.hand_in(ANA, 500, steering=False)
    hall.hand_in(BEN, 1, steering=False)
    for _ in range(2 * TURN):
        next(hall.thoughts[0])
    hall.wait(0)
    assert hall.last(BEN, "verdict")["result"] == {}
    assert hall.last(ANA, "verdict") is None


@pytest.mark.parametrize("kind", ["stop", "end", "again", "setup"])
def test_only_the_host_runs_the_cup(hall, kind):
    hall.say(ANA, kind, plan={"game": "snake", "options": {}, "seconds": 5})
    assert hall.last(ANA, "error")["code"] == "not-allowed"


def test_a_removed_player_loses_their_place_even_with_a_check_running(hall):
    hall.play({ANA: 3, BEN: 9})
    hall.begin()
    hall.wait(20)
    hall.hand_in(BEN, 9)
    hall.say(HOST, "remove", player=hall.last(BEN, "welcome")["player"])
    hall.wait(1)
    assert hall.lines(ANA, "scores", "total") == {"Ana": 50}
    assert list(hall.lines(ANA, "board", "result")) == ["Ana"]


@pytest.mark.parametrize("checked", [ANA, BEN])
@pytest.mark.parametrize("away", [ANA, BEN])
def test_a_game_that_is_being_checked_at_a_merge_is_waited_for_and_counts(hall, checked, away):
    hall.wait(60)
    hall.thinking = False
    result = hall.hand_in(checked, 9)
    for peer in (ANA, BEN):
        hall.say(peer, "done", round=1)
    hall.drop(away)
    hall.say(HOST, "merge", player=hall.player(BEN), into=hall.player(ANA))
    assert hall.last(HOST, "scores") is None
    hall.thinking = True
    hall.settle()
    assert hall.lines(HOST, "scores", "result") == {"Ana": result}
    here = ANA + BEN - away
    assert bool(hall.all(here, "verdict")) == (here == checked)


def test_one_who_plays_on_after_a_merge_keeps_the_time_that_she_has_had(hall):
    hall.wait(40)
    hall.join(CEM, "Anna")
    hall.drop(CEM)
    hall.say(HOST, "merge", player=hall.player(CEM), into=hall.player(ANA))
    result = hall.hand_in(ANA, 9)
    hall.wait(0)
    assert hall.last(ANA, "verdict").get("result") == result


def test_a_check_may_outlast_both_its_cup_and_its_player(hall):
    hall.wait(20)
    hall.thinking = False
    hall.hand_in(BEN, 9)
    hall.say(HOST, "end")
    hall.say(HOST, "remove", player=hall.player(BEN))
    hall.thinking = True
    hall.settle()
    assert not hall.all(BEN, "verdict")


def test_a_new_name_reaches_the_results_and_the_report(hall):
    hall.play({ANA: 3, BEN: 9})
    hall.say(HOST, "rename", player=hall.last(BEN, "welcome")["player"], name="Benjamin")
    hall.wait(1)
    assert hall.lines(ANA, "scores", "total") == {"Ana": 45, "Benjamin": 50}
    assert [given.name for given in hall.rounds()[-1].answers] == ["Ana", "Benjamin"]


def test_ending_the_cup_drops_the_running_game_and_a_new_cup_starts_empty(hall):
    hall.play({ANA: 9, BEN: 3})
    hall.begin()
    hall.wait(10)
    hall.hand_in(BEN, 9)
    hall.say(HOST, "end")
    hall.wait(1)
    assert hall.lines(ANA, "totals", "total") == {"Ana": 50, "Ben": 45}
    hall.say(HOST, "again")
    hall.begin()
    hall.play({ANA: 3, BEN: 9})
    assert hall.lines(ANA, "scores", "total") == {"Ana": 45, "Ben": 50}
    assert len({report.report for report in hall.rounds()}) == 2


def test_with_no_host_the_listed_games_are_played_and_the_cup_ends_by_itself():
    hall = Hall(["2048", "snake"], served=True)
    for game in ("2048", "snake"):
        hall.say(ANA, "ready")
        hall.say(BEN, "ready")
        hall.wait(1)
        assert hall.last(ANA, "round")["plan"]["game"] == game
        hall.wait(COUNTDOWN)
        hall.play({ANA: 20, BEN: 1})
    assert hall.last(ANA, "scores")["last"]
    hall.wait(LAST_LOOK)
    assert hall.lines(ANA, "totals", "total") == {"Ana": 100, "Ben": 90}
    for peer in (ANA, BEN):
        hall.drop(peer)
    hall.wait(ABANDONED_AFTER + 1)
    hall.join(CEM, "Cem")
    assert hall.last(CEM, "totals") is None


@pytest.mark.parametrize(
    ("follows", "options", "version"),
    [(True, {}, 2), (False, {}, 1), (False, {"mode": "steady"}, 2)],
)
def test_an_old_client_gets_the_game_that_it_knows_unless_the_host_chose(follows, options, version):
    room = Room(tournament(["flappy"]))
    room.join(HOST, "Teacher", follows=True)
    room.join(ANA, "Ana", follows=follows)
    room.say(HOST, "setup", plan={"game": "flappy", "options": options, "seconds": 60})
    room.say(HOST, "start")
    assert room.last(ANA, "round")["version"] == room.last(HOST, "round")["version"] == version

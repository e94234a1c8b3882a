"""One player's side of a cup: what the host has said, and what the player does."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.class_game import ClassGame, ToldClock
from tkgames.controllers.session import Session
from tkgames.controllers.tournament.attempts import Attempts
from tkgames.model.arcade.game import Game, RefusedError
from tkgames.model.tournament.checking import common_game
from tkgames.rooms.tournament import messages as msg


class Phase(Enum):
    LOBBY = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    CHECKING = auto()
    RESULTS = auto()
    TOTALS = auto()


FIRST_PLAN = msg.Plan("snake", {}, 180)
IN_A_GAME = (Phase.COUNTDOWN, Phase.PLAYING, Phase.CHECKING)


def sample_of(plan: msg.Plan) -> Game:
    """Return a game with a plan's options. Raise RefusedError if we do not have it."""
    if plan.game not in IDS:
        raise RefusedError("newer")
    return common_game(kind_of(plan.game), 1, plan.options)


class TournamentGame(ClassGame[msg.Plan]):
    id = "tournament"
    lines: Sequence[msg.Line]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.phase = Phase.LOBBY
        self.round = msg.Round(0, FIRST_PLAN, 1, 0, 0, 0)
        self.attempts: Attempts | None = None  # None for one who only watches
        self.board: tuple[msg.Line, ...] = ()
        self.scores = msg.Scores(0, FIRST_PLAN, ())
        self.choosing = False  # the host is back in the lobby, for the cup's next game
        # The screen shows this once, and then clears it.
        self.refusal = ""
        self.countdown = ToldClock()  # until the game begins
        self._cup = ""
        self.handlers = {
            msg.Setup: self._on_setup,
            msg.Round: self._on_round,
            msg.Board: self._on_board,
            msg.Verdict: self._on_verdict,
            msg.Scores: self._on_scores,
            msg.Totals: self._on_totals,
        }

    @property
    def in_lobby(self) -> bool:
        between_games = self.phase is Phase.RESULTS and (self.choosing or self.interrupted)
        return self.phase is Phase.LOBBY or between_games

    @property
    def playing(self) -> Attempts | None:
        """This player's tries, while the clock runs."""
        return self.attempts if self.phase is Phase.PLAYING and not self.at_totals else None

    def keep_up(self) -> bool:
        before = self.phase
        if self.phase in IN_A_GAME and not self.at_totals:
            self._follow_clock()
        return self.phase is not before

    def hear(self, data: dict[str, Any]) -> None:
        try:
            super().hear(data)
        except RefusedError:  # a game, or a version of one, that we do not have
            self.session.fail("version")

    def on_return(self) -> None:
        if self.attempts:
            self.attempts.send_again()

    def hand_in(self) -> None:
        """The game that is running counts as it stands."""
        if self.attempts:
            self.attempts.hand_in()

    def _follow_clock(self) -> None:
        if not self.clock.left(self.now):
            self.phase = Phase.CHECKING
            self._close_attempts()
        elif not self.countdown.left(self.now) and self.phase is not Phase.CHECKING:
            self.phase = Phase.PLAYING
            if self.attempts:
                self.attempts.keep_up(self.now)

    def _close_attempts(self) -> None:
        if self.attempts:
            self.attempts.close()

    # What the host does

    def setup(self, options: msg.Plan) -> msg.Setup:
        return msg.Setup(options)

    def stop_game(self) -> None:
        self.session.send(msg.Stop())

    def end(self) -> None:
        self.session.send(msg.End())

    def play_again(self) -> None:
        self.session.send(msg.Again())

    # What the host says

    def _as_meant(self, plan: msg.Plan) -> msg.Plan:
        """A host that tells of no lesson is an older release, which lacks the newer options."""
        kind = type(sample_of(plan))
        return plan if self.session.lesson else msg.for_older_releases(plan, kind)

    def _on_setup(self, message: msg.Setup) -> None:
        message = replace(message, plan=self._as_meant(message.plan))
        self.take_options(message.plan)
        if message.cup != self._cup:
            self._cup, self.phase, self.attempts = message.cup, Phase.LOBBY, None
            self.round = msg.Round(0, message.plan, 1, 0, 0, 0)
            self.scores, self.lines, self.over = msg.Scores(0, message.plan, ()), (), False

    def _on_round(self, message: msg.Round) -> None:
        message = replace(message, plan=self._as_meant(message.plan))
        sample = sample_of(message.plan)
        game = sample.accept(sample.challenge._replace(version=message.version, seed=message.seed))
        if message.round != self.round.round:
            self._close_attempts()
            self.phase, self.board, self.attempts = Phase.COUNTDOWN, (), None
            if message.seconds and not self.session.watching:
                self.attempts = Attempts(message.round, game, self.session.send)
        elif self.phase is Phase.CHECKING and message.seconds > 1 and not self.attempts:
            self.phase = Phase.PLAYING  # the host has slept, and its clock has not run on
        self.round, self.choosing = message, False
        self.countdown.set(message.countdown, self.now)
        self.clock.set(message.seconds, self.now)

    def _on_board(self, message: msg.Board) -> None:
        self.board = message.players

    def _on_verdict(self, message: msg.Verdict) -> None:
        self.refusal = message.refused
        if self.attempts and self.attempts.number == message.round:
            self.attempts.hear(message)

    def _on_scores(self, message: msg.Scores) -> None:
        message = replace(message, plan=self._as_meant(message.plan))
        self.scores, self.lines = message, message.players
        if message.round >= self.round.round and not self.over:
            self._close_attempts()
            self.phase = Phase.RESULTS
        self.keep_history(self._cup)

    def _on_totals(self, message: msg.Totals) -> None:
        self._close_attempts()
        self.phase, self.lines, self.over = Phase.TOTALS, message.players, True

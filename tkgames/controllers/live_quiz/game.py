"""One player's side of a quiz: what the host has said, and what the player does."""

import contextlib
from collections.abc import Collection, Sequence
from typing import Any

from tkgames.controllers.class_game import ClassGame
from tkgames.controllers.session import Session
from tkgames.model.live_quiz.options import MAX_QUESTIONS, Options
from tkgames.model.questions.draft import MAX_CHOICE
from tkgames.model.questions.question import Click
from tkgames.rooms import wire
from tkgames.rooms.live_quiz import messages as msg
from tkgames.rooms.live_quiz.activity import Phase


class QuizGame(ClassGame[Options]):
    id = "live-quiz"
    lines: Sequence[msg.Score]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.phase = Phase.LOBBY
        self.available = 0  # how many questions there are to choose from
        self.coming = msg.Coming(0, 0, 0, 0)
        self.question = msg.Question(0, 0, 0, "", ("", ""), 0, 1)
        self.given: msg.Answer | None = None
        self.counted = False
        self.progress = msg.Progress(0, 0)
        self.scores = msg.Scores(0, 0, (), (), "")
        self.solution = msg.Solution(0, 0)
        self.marked = 0  # how many questions have counted, once the quiz is over
        self.mistakes: list[msg.Mistake] = []  # this player's, once the quiz is over
        self.report = ""  # the id of its report, once the quiz is over
        self.pictures: dict[int, bytes] = {}  # by question, as the host sent them
        self.handlers = {
            msg.Setup: self._on_setup,
            msg.Picture: self._on_picture,
            msg.Coming: self._on_coming,
            msg.Question: self._on_question,
            msg.Counted: self._on_counted,
            msg.Clock: self._on_clock,
            msg.Progress: self._on_progress,
            msg.Scores: self._on_scores,
            msg.Standings: self._on_standings,
            msg.Solution: self._on_solution,
            msg.Totals: self._on_totals,
            msg.Mistakes: self._on_mistakes,
        }

    @property
    def own_line(self) -> msg.Score | None:
        return next((line for line in self.lines if line.player == self.session.player), None)

    @property
    def chosen(self) -> tuple[int, ...]:
        return self.given.places if self.given else ()

    @property
    def clicked(self) -> tuple[float, float] | None:
        return (self.given.at[0], self.given.at[1]) if self.given and self.given.at else None

    @property
    def right_places(self) -> tuple[int, ...]:
        """Of the question that has been marked."""
        return (self.scores.right, *self.scores.also_right) if self.question.choices else ()

    @property
    def right_answer(self) -> str:
        return self.scores.text or " + ".join(self.question.choices[at] for at in self.right_places)

    @property
    def had_mistakes(self) -> bool:
        return any(line.right < self.marked for line in self.lines)

    @property
    def may_answer(self) -> bool:
        open_now = self.phase is Phase.QUESTION and not self.clock.paused
        return open_now and self.given is None and not self.session.watching

    @property
    def in_lobby(self) -> bool:
        return self.phase is Phase.LOBBY

    def setup(self, options: Options) -> msg.Setup:
        return msg.Setup(options)

    def hear(self, data: dict[str, Any]) -> None:
        # One can play on without a picture.
        with contextlib.suppress(*([wire.NonsenseError] if data["type"] == "picture" else [])):
            super().hear(data)

    # What the host does

    def pause(self, paused: bool) -> None:
        self.session.send(msg.Pause(paused))

    def skip(self) -> None:
        self.session.send(msg.Skip(self.question.question))

    def stop(self) -> None:
        self.session.send(msg.Stop(self.question.question))

    def end(self) -> None:
        self.session.send(msg.End())

    def forgive(self) -> None:
        self.session.send(msg.Forgive(self.question.question))

    def ask_again(self, title: str) -> None:
        self.session.send(msg.Again(title))

    # What the player does

    def answer(self, given: int | Collection[int] | str | Click) -> None:
        """Give a choice's place, the places of several, a typed text, or a click."""
        id, answer = self.question.question, None
        if isinstance(given, Click):
            answer = msg.Answer(id, at=(round(given.x, 1), round(given.y, 1)))
        elif isinstance(given, int):
            answer = msg.Answer(id, given) if given >= 0 else None
        elif isinstance(given, str):
            answer = msg.Answer(id, text=given[:MAX_CHOICE]) if given else None
        else:
            answer = msg.Answer(id, choices=tuple(sorted(given))) if given else None
        if answer and self.may_answer and self._fits(answer):
            self.given = answer
            self.session.send(answer)

    def _fits(self, answer: msg.Answer) -> bool:
        count = len(self.question.choices)
        return answer.kind == self.question.kind and all(at < count for at in answer.places)

    # What the host says

    def _on_setup(self, message: msg.Setup) -> None:
        self.phase, self.lines, self.over = Phase.LOBBY, (), False
        self.mistakes = []
        self.take_options(message.options)
        self.available = message.available

    def _on_picture(self, message: msg.Picture) -> None:
        self.pictures = {
            id: data for id, data in self.pictures.items() if id == message.question - 1
        }
        self.pictures[message.question] = message.data

    def _on_coming(self, message: msg.Coming) -> None:
        if message.number == 1:
            self.lines, self.marked = (), 0
        self.mistakes = []
        self.phase, self.coming, self.over = Phase.COMING, message, False
        self._on_clock(msg.Clock(message.seconds, message.paused))

    def _on_question(self, message: msg.Question) -> None:
        if message.question != self.question.question:
            self.given, self.counted, self.progress = None, False, msg.Progress(0, 0)
        elif self.given and not self.counted:
            # After a drop, send the answer again. The host never counts one twice.
            self.session.send(self.given)
        self.phase, self.question, self.over = Phase.QUESTION, message, False
        self._on_clock(msg.Clock(message.seconds, message.paused))

    def _on_counted(self, message: msg.Counted) -> None:
        if message.question == self.question.question:
            self._expect(self._fits(message))
            self.given, self.counted = message, True

    def _on_clock(self, message: msg.Clock) -> None:
        self.clock.set(message.seconds, self.now, paused=message.paused)

    def _on_progress(self, message: msg.Progress) -> None:
        self.progress = message

    def _on_scores(self, message: msg.Scores) -> None:
        columns = len(self.question.choices) or 3  # right, close and wrong
        self._expect(max((message.right, *message.also_right)) < len(message.counts) == columns)
        self.phase, self.scores, self.lines = Phase.RESULTS, message, message.players
        self.clock.paused = self.over = False
        self.keep_history(message.match)

    def _on_totals(self, message: msg.Totals) -> None:
        self.phase, self.lines, self.marked = Phase.TOTALS, message.players, message.questions
        self.over, self.report = True, message.match
        if message.questions:
            self.keep_history(message.match)

    def _on_mistakes(self, message: msg.Mistakes) -> None:
        self.mistakes = [*self.mistakes[: message.first], *message.mistakes][:MAX_QUESTIONS]

    def _on_standings(self, message: msg.Standings) -> None:
        self.lines = message.players

    def _on_solution(self, message: msg.Solution) -> None:
        self.solution = message

    @staticmethod
    def _expect(fits: bool) -> None:
        if not fits:
            raise wire.NonsenseError("it does not fit the question")

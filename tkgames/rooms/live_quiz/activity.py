"""The live quiz in a classroom: from the lobby through questions and results to the totals."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from tkgames.model.classroom.report import ReportRound
from tkgames.model.classroom.report_summary import summarise
from tkgames.model.live_quiz.match import Match
from tkgames.model.live_quiz.options import Options
from tkgames.model.live_quiz.quiz import Dealer, Quiz, Redealer
from tkgames.model.questions.question import Click
from tkgames.model.timer import Timer
from tkgames.rooms import wire
from tkgames.rooms.activity import Activity, Handler, Sender, require
from tkgames.rooms.checkpoint import Saved
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.live_quiz import messages as msg
from tkgames.rooms.live_quiz import results
from tkgames.rooms.live_quiz.snapshot import Snapshot, StoredQuiz, quiz_in, store_quiz
from tkgames.rooms.seat import Seat


class Phase(Enum):
    LOBBY = auto()
    COMING = auto()
    QUESTION = auto()
    RESULTS = auto()
    TOTALS = auto()


class Pace(NamedTuple):
    """In seconds."""

    first: float = 3  # before the first question
    next: float = 2  # before each other one
    results: float = 7  # where no person hosts


USUAL_PACE = Pace()
TIMED = (Phase.COMING, Phase.QUESTION)  # they can be paused


class LiveQuiz(Activity):
    game = "live-quiz"

    def __init__(
        self,
        room: Classroom,
        options: Options,
        saved: Saved | None,
        *,
        dealer: Dealer,
        pace: Pace = USUAL_PACE,
    ) -> None:
        super().__init__(room)
        self._dealer, self._pace = dealer, pace
        self._setup = msg.Setup(options, dealer.count(options))
        self._phase = Phase.LOBBY
        self._match = Match(Quiz("", ()), 1, self.scoreboard, speed=False)
        self._again: Quiz | None = None  # what the next start asks, in place of a new deal
        self._stored = StoredQuiz((), {})
        self._question = room.last_question
        self._timer = Timer(pace.results)  # of the phase
        self._awaited: set[str] = set()  # here at some time in this question; one may be back soon
        self._pictured: dict[int, msg.Picture] = {}  # of this question and the next
        self.handlers = {
            msg.Answer: Handler(Sender.PLAYER, self._on_answer),
            msg.Setup: Handler(Sender.HOST, self._on_setup),
            msg.Pause: Handler(Sender.HOST, self._on_pause),
            msg.Skip: Handler(Sender.HOST, self._on_skip),
            msg.Stop: Handler(Sender.HOST, self._on_stop),
            msg.End: Handler(Sender.HOST, self._on_end),
            msg.Forgive: Handler(Sender.HOST, self._on_forgive),
            msg.Again: Handler(Sender.HOST, self._on_again),
        }
        if saved:
            self._restore(saved)

    def under_way(self) -> bool:
        return self.interrupted or self._phase not in (Phase.LOBBY, Phase.TOTALS)

    def can_start(self) -> bool:
        # A host must go back to the lobby first, or a double click would skip the podium.
        return not self.room.host if self.has_totals() else self._phase not in TIMED

    def has_totals(self) -> bool:
        return self._phase is Phase.TOTALS

    def has_work_of(self, seat: Seat) -> bool:
        return self._phase is Phase.QUESTION and seat.player in self._match.answers

    def view_for(self, seat: Seat) -> Iterator[object]:
        match, phase = self._match, self._phase
        yield from self._pictured.values()
        has_played = phase is Phase.TOTALS and seat.player in match.players
        if phase in (Phase.LOBBY, Phase.TOTALS):
            if seat.host or not has_played:
                yield self._setup
            if has_played or (seat.host and phase is Phase.TOTALS):
                yield self._totals()
                yield from self._mistakes_of(seat)
        elif not results.can_answer(seat, match.question):
            return
        elif phase is Phase.COMING:
            yield self._coming()
        else:
            yield self._asking()
            if seat.player in match.answers:
                yield results.counted(match, self._question, seat.player)
        if phase is Phase.RESULTS:
            yield self._scores()
        elif self.under_way() and match.marked:
            yield msg.Standings(results.scores(match, self.seats.values()))

    def snapshot(self) -> Saved | None:
        if not (self.under_way() or self.has_totals()):
            return None
        done = self._match.number - (self._phase in TIMED)
        about = (self._setup.options, self.scoreboard.id, self._match.quiz.title, self._question)
        state = wire.plain(Snapshot(*about, done, self.has_totals()))
        return Saved(state | {"questions": self._stored.questions}, self._stored.pictures)

    def _restore(self, saved: Saved) -> None:
        state = wire.decode(Snapshot, saved.state)
        quiz, options = self._dealer.revive(quiz_in(saved, state.title)), state.options
        if state.done > len(quiz.questions):
            raise wire.NonsenseError("more questions were asked than there are")
        if options.pack and not self._setup.options.pack:  # the teacher may want to play it again
            self._dealer = Redealer(quiz, self._dealer)
        self._setup = msg.Setup(options, self._dealer.count(options))
        self.scoreboard, self._stored = self.room.scoreboard(state.match), store_quiz(quiz)
        self._match = self._match_of(quiz, options)
        self._match.number, self._question = state.done, state.question
        self._use_next_id()  # the next question's picture may have been sent under it
        self._phase = Phase.TOTALS if state.over else Phase.LOBBY
        self.interrupted = not state.over

    def _match_of(self, quiz: Quiz, options: Options) -> Match:
        return Match(quiz, options.seconds, self.scoreboard, speed=options.speed, near=options.near)

    def on_arrival(self, seat: Seat) -> None:
        if self._phase is Phase.QUESTION and self._takes_part(seat):
            self._match.players.add(seat.player)
            self._awaited.add(seat.player)
            self.room.soon(self._tell_progress)

    def on_leaving(self, seat: Seat) -> None:
        if seat.player not in self._match.answers:
            self._awaited.discard(seat.player)
        self.room.soon(self._tell_progress)

    def on_removal(self, seat: Seat) -> None:
        had_played = seat.player in self._match.players
        self._match.withdraw(seat.player)
        self.on_leaving(seat)
        if had_played:
            self._tell_results()

    def on_merge(self, kept: Seat, gone: Seat) -> None:
        answers = self._match.answers
        both = [answers[seat.player] for seat in (kept, gone) if seat.player in answers]
        self._match.merge(kept.player, gone.player)
        if both and self._phase is Phase.RESULTS:
            # The scoreboard has kept the better one, and forgiving slips marks the answers again.
            answers[kept.player] = max(both, key=lambda each: (each.points, each.verdict.close))

    def on_rename(self, seat: Seat) -> None:
        if seat.player in self._match.players:
            self._tell_results()

    def tick(self) -> None:
        room = self.room
        if (
            self.interrupted
            and room.readiness
            and room.readiness.class_is_back(room.people(), self.now)
        ):
            self._timer.run(self.now)  # as between two questions, nobody has to say they are ready
        if not (self.under_way() and self._timer.running):
            return
        over = not self._timer.left(self.now)
        if self._phase is Phase.QUESTION:
            if over or (self._awaited and self._awaited <= self._match.answers.keys()):
                self._mark()
        elif over and self._phase is Phase.COMING:
            self._ask()
        elif over and room.readiness:
            room.begin()

    def start(self) -> None:
        if not self.under_way():
            options = self._setup.options
            quiz, self._again = self._again or self._dealer.deal(options), None
            self.scoreboard, self._stored = self.room.new_scoreboard(self.game), store_quiz(quiz)
            self._match = self._match_of(quiz, options)
            self._pictured = {}
        self._go_on()

    def reset(self) -> None:
        self._phase = Phase.LOBBY

    # From one phase to the next

    def _enter(self, phase: Phase, timer: Timer) -> None:
        self._phase, self._timer = phase, timer
        timer.run(self.now)

    def _use_next_id(self) -> None:
        self._question = self.room.last_question = self._question + 1

    def _go_on(self) -> None:
        if self._match.at_last:
            self.end()
            return
        self._send_next_picture()
        self._use_next_id()
        self.room.reached_milestone()
        self._pictured.pop(self._question - 1, None)
        self._match.go_on()
        first, self.interrupted = self._match.number == 1 or self.interrupted, False
        self._enter(Phase.COMING, Timer(self._pace.first if first else self._pace.next))
        self._tell_able(self._coming())
        # With no countdown, the question is asked at once.
        self.tick()

    def _send_next_picture(self) -> None:
        """Send it early, so that the question is a short line that reaches everybody at once."""
        match, id = self._match, self._question + 1
        if self.under_way() or not match.number:
            coming = match.quiz.questions[match.number :][:1]
            data = b"".join(match.quiz.illustration(question).data for question in coming)
            if data and id not in self._pictured:
                self._pictured[id] = msg.Picture(id, data)
                self.tell_all(self._pictured[id])

    def _ask(self) -> None:
        players = self.room.players()
        self._awaited = {seat.player for seat in players if self._takes_part(seat)}
        if players and not self._awaited and not self.room.host:  # all of them sit it out
            self._go_on()
            return
        self._enter(Phase.QUESTION, self._match.timer)
        self._match.players |= self._awaited
        self._tell_able(self._asking())
        self.room.hold_news()
        self.room.soon(self._tell_progress)

    def _mark(self) -> None:
        self._match.timer.pause(self.now)
        self._enter(Phase.RESULTS, Timer(self._pace.results))
        self._count()
        self._unblur_picture()
        self.room.hold_news()
        self.room.soon(self._send_next_picture)

    def _unblur_picture(self) -> None:
        asked = self._pictured.get(self._question)
        if asked and (clear := self._dealer.unblurred(asked.data)) != asked.data:
            self._pictured[self._question] = msg.Picture(self._question, clear)
            self.tell_all(self._pictured[self._question])

    def _count(self) -> None:
        match = self._match
        match.mark()
        seats = (s for s in self.seats.values() if s.player in self._awaited | match.answers.keys())
        if given := tuple(results.given(match, seat) for seat in seats):
            heading = (self.scoreboard.id, self.game, match.quiz.title, match.number)
            asked, pictures = (results.asked(match),), results.own_pictures(match)
            self.room.report(ReportRound(*heading, asked, given, pictures=pictures))
        self._tell_results()
        self.room.reached_milestone()

    def end(self) -> None:
        self._phase, self._pictured, self.interrupted = Phase.TOTALS, {}, False
        self._use_next_id()  # the next question's picture may have been sent under it
        self.room.make_unready()
        self.room.reached_milestone()
        self._tell_results()
        for seat in self.room.people():
            for message in self._mistakes_of(seat):
                self.tell(seat, message)

    # What is said

    def _takes_part(self, seat: Seat) -> bool:
        return not seat.watching and results.can_answer(seat, self._match.question)

    def _tell_able(self, message: object) -> None:
        """Tell all but those who sit this question out."""
        seats = [seat for seat in self.seats.values() if not seat.away]
        able = [seat for seat in seats if results.can_answer(seat, self._match.question)]
        if len(able) == len(seats):
            self.tell_all(message)
            return
        for seat in able:
            self.tell(seat, message)

    def _mistakes_of(self, seat: Seat) -> Iterator[msg.Mistakes]:
        return results.mistakes(self._match, self.room.lesson.rounds_of(self.scoreboard.id), seat)

    def _coming(self) -> msg.Coming:
        match, seconds = self._match, round(self._timer.left(self.now), 2)
        count, paused = len(match.quiz.questions), not self._timer.running
        map = match.quiz.illustration(match.question).map
        return msg.Coming(self._question, match.number, count, seconds, paused, map)

    def _asking(self) -> msg.Question:
        paused = not self._timer.running
        return results.question(self._match, self._question, self.now, paused=paused)

    def _scores(self) -> msg.Scores:
        return results.result(self._match, self._question, self.seats.values(), self.scoreboard.id)

    def _tell_results(self) -> None:
        if self._phase is Phase.TOTALS:
            self.tell_all(self._totals())
        elif self._phase is Phase.RESULTS:
            self._tell_able(self._scores())

    def _totals(self) -> msg.Totals:
        players = results.scores(self._match, self.seats.values())
        return msg.Totals(players, self.scoreboard.id, self._match.marked)

    def _tell_progress(self) -> None:
        if self._phase is Phase.QUESTION:
            answers = self._match.answers
            self.tell_all(msg.Progress(len(answers), len(self._awaited)))
            if host := self.room.host:
                self.tell(host, msg.Progress(len(answers), len(self._awaited), tuple(answers)))
                if host.watching:
                    self.tell(host, results.solution(self._match, self._question))

    # What is heard

    def _on_setup(self, _: Seat, message: msg.Setup) -> None:
        require(not self.under_way())
        self.reset()
        self._setup = msg.Setup(message.options, self._dealer.count(message.options))
        self.tell_all(self._setup)
        self.room.seats_changed()

    def _on_answer(self, seat: Seat, message: msg.Answer) -> None:
        if self._is_open(message.question) and self._timer.left(self.now):
            question = self._match.question
            require(self._takes_part(seat) and message.kind == question.way.kind)
            require(all(place < len(question.choices) for place in message.places))
            chosen = tuple(question.choices[place] for place in sorted(set(message.places)))
            given = Click(*message.at) if message.at else message.text or chosen
            if isinstance(given, Click) and question.target:
                require(question.target.map.sheet.holds(given.x, given.y))
            self._match.answer(seat.player, given, self.now)
            self.tell(seat, results.counted(self._match, self._question, seat.player))
            self.room.soon(self._tell_progress)

    def _on_pause(self, _: Seat, message: msg.Pause) -> None:
        if self._phase in TIMED:
            (self._timer.pause if message.paused else self._timer.run)(self.now)
            self.tell_all(msg.Clock(round(self._timer.left(self.now), 2), message.paused))

    def _on_skip(self, _: Seat, message: msg.Skip) -> None:
        if self._is_open(message.question):
            self._go_on()

    def _on_stop(self, _: Seat, message: msg.Stop) -> None:
        if self._is_open(message.question):
            self._mark()

    def _on_end(self, _seat: Seat, _: msg.End) -> None:
        if self.under_way():
            self.end()

    def _on_forgive(self, _: Seat, message: msg.Forgive) -> None:
        if self._phase is Phase.RESULTS and message.question == self._question:
            self._match.forgive_slips()
            self._count()

    def _on_again(self, _: Seat, message: msg.Again) -> None:
        quiz, rounds = self._match.quiz, self.room.lesson.rounds_of(self.scoreboard.id)
        if (
            self.has_totals()
            and self.has_players()
            and (hard := summarise(rounds).to_teach_again())
        ):
            questions = [quiz.questions[each.round - 1] for each in hard]
            self._again = quiz._replace(title=message.title, questions=questions)
            self.room.begin()

    def _is_open(self, question: int) -> bool:
        """Whether this question is being asked. A message may arrive just after its end."""
        return self._phase is Phase.QUESTION and question == self._question

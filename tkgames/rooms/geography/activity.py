"""Fast Geography in a classroom: from the lobby through rounds and their results to the totals."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from random import Random

from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.gazetteer import Gazetteer, SchoolPlace, letter_for
from tkgames.model.geography.letters import LetterBag
from tkgames.model.geography.marker import Marker, Ruling
from tkgames.model.geography.marking import SMALL_ROOM
from tkgames.model.geography.match import Match
from tkgames.model.geography.options import Options
from tkgames.model.geography.round import Round
from tkgames.model.languages import LANGUAGES
from tkgames.rooms import wire
from tkgames.rooms.activity import Activity, Handler, Sender, require
from tkgames.rooms.checkpoint import Saved
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.geography import messages as msg
from tkgames.rooms.geography.computers import Computers
from tkgames.rooms.geography.lookups import Lookups
from tkgames.rooms.geography.marked_rounds import MarkedRounds
from tkgames.rooms.geography.results import Results, columns_for
from tkgames.rooms.geography.snapshot import Snapshot
from tkgames.rooms.seat import Seat


class Phase(Enum):
    LOBBY = auto()
    ROUND = auto()
    RESULTS = auto()
    TOTALS = auto()


class Geography(Activity):
    game = "geography"

    def __init__(
        self,
        room: Classroom,
        options: Options,
        saved: Saved | None,
        *,
        gazetteer: Gazetteer,
        rng: Random,
        first_letters: str = "",
        rounds: int | None = None,
        rulings: Iterable[Ruling] = (),
    ) -> None:
        """With no host, a match of more than two ends after `rounds`, as no player may end it."""
        super().__init__(room)
        self._options, self._rng = options, rng
        self._first_letters, self._rounds = first_letters, rounds
        self._phase = Phase.LOBBY
        self._match = Match(options, LetterBag("", rng))
        self._round = Round(0, "", options, 0)
        self._marker = Marker(gazetteer, rulings)
        self._marked = MarkedRounds(room, self._marker, rng)
        self._lookups = Lookups(room, self._marker, self._round)
        self._chosen_letter = ""
        self._computers = Computers(room, rng)
        self._told: msg.Scores | None = None
        self._gone: set[str] = set()  # they said that they were leaving, so nobody waits for them
        self._looking: dict[str, tuple[str, ...]] = {}
        self.handlers = {
            msg.Setup: Handler(Sender.HOST, self._on_setup),
            msg.Pause: Handler(Sender.HOST, self._on_pause),
            msg.Stop: Handler(Sender.HOST, self._on_stop),
            msg.Choose: Handler(Sender.HOST, self._on_choose),
            msg.Rule: Handler(Sender.HOST, self._on_rule),
            msg.Remember: Handler(Sender.HOST, self._on_remember),
            msg.Strike: Handler(Sender.HOST, self._on_strike, late=True),
            msg.Answers: Handler(Sender.PLAYER, self._on_answers, late=True),
            msg.Appeal: Handler(Sender.PLAYER, self._on_appeal),
            msg.Vote: Handler(Sender.ANYBODY, self._on_vote),
            msg.Look: Handler(Sender.ANYBODY, self._on_look),
            msg.End: Handler(Sender.ANYBODY, self._on_end),
        }
        if saved:
            self._restore(wire.decode(Snapshot, saved.state))

    @property
    def _playing(self) -> Round | None:
        return self._round if self._phase is Phase.ROUND else None

    @property
    def _last_results(self) -> Results | None:
        return self._marked.find(self.scoreboard.id, len(self._match.letters))

    @property
    def _on_show(self) -> Results | None:
        return self._last_results if self._phase is Phase.RESULTS else None

    def under_way(self) -> bool:
        return self.interrupted or self._phase in (Phase.ROUND, Phase.RESULTS)

    def can_start(self) -> bool:
        return self._phase is not Phase.ROUND

    def has_totals(self) -> bool:
        return self._phase is Phase.TOTALS

    def has_work_of(self, seat: Seat) -> bool:
        return bool(self._playing and self._round.sheets.get(seat.player))

    def view_for(self, seat: Seat) -> Iterator[object]:
        scores = self._scores_for(seat, self._scores())
        if playing := self._playing:
            yield self._dealt(seat)
            if playing.hurrying:
                yield self._hurry()
        elif results := self._on_show:
            yield scores
            yield from self._marks_for(seat, results)
        elif seat.host or not (self.has_totals() and self._is_in_match(seat)):
            yield self._setup_for(seat)
        if scores.round and self._phase is not Phase.RESULTS and self._is_in_match(seat):
            yield msg.Standings(scores)
        if self.has_totals() and self._is_in_match(seat):
            yield self._totals()
        if seat.host:
            yield self._marked.late_sheets()
            yield self._marked.left_open(self.scoreboard.id, seat)

    def _is_in_match(self, seat: Seat) -> bool:
        return self.under_way() or seat.host or self.scoreboard.has(seat.player)

    def snapshot(self) -> Saved:
        match, has_match = self._match, self.under_way() or self.has_totals()
        state = Snapshot(
            self._options,
            self.scoreboard.id if has_match else "",
            self.has_totals(),
            match.letters,
            match.upcoming,
            self._marked.snapshot(),
        )
        return Saved(wire.plain(state))

    def _restore(self, state: Snapshot) -> None:
        self._marked.restore(state.open_rounds)
        if state.match:
            self._options, self.scoreboard = state.options, self.room.scoreboard(state.match)
            self._match = Match(state.options, self._bag(state.upcoming), state.letters)
            self._phase = Phase.TOTALS if state.over else Phase.LOBBY
            self.interrupted = not state.over

    # Seats

    def on_arrival(self, seat: Seat) -> None:
        self._gone.discard(seat.player)
        if seat.host and not self.under_way():
            self._computers.seat(self._options.computers)
        if self._playing and not seat.watching:
            self._round.deal(seat.player)
            self.room.soon(self._tell_progress)

    def on_leaving(self, seat: Seat) -> None:
        self._gone.add(seat.player)

    def on_removal(self, seat: Seat) -> None:
        self._round.withdraw(seat.player)
        self._marked.withdraw(seat.player, on_show=self._on_show)
        self.on_rename(seat)

    def on_merge(self, kept: Seat, gone: Seat) -> None:
        self._round.merge(kept.player, gone.player)
        self._marked.merge(kept.player, gone.player)

    def on_rename(self, seat: Seat) -> None:
        self.room.soon(self._tell_results)

    # The lobby

    def reset(self) -> None:
        self._phase, self._match = Phase.LOBBY, Match(self._options, LetterBag("", self._rng))

    def _on_setup(self, _: Seat, message: msg.Setup) -> None:
        require(not self.under_way())
        self._options = message.options
        self.reset()
        self._computers.seat(self._options.computers)
        for seat in self.seats.values():
            self.tell(seat, self._setup_for(seat))
        self.room.seats_changed()

    def _setup_for(self, seat: Seat) -> msg.Setup:
        return msg.Setup(self._options if seat.host else self._options.without_lists())

    def _on_choose(self, _: Seat, message: msg.Choose) -> None:
        self._chosen_letter = message.letter

    # A round

    def start(self) -> None:
        self._leave_results()
        played = len(self._match.letters)
        if not self.under_way():
            self._match = Match(self._options, self._bag(self._first_letters))
            self.scoreboard = self.room.new_scoreboard(self.game)
        elif self._rounds and played >= self._rounds and len(self._totals().players) > 2:
            self.end()
            return
        chosen = letter_for(self._chosen_letter, self._options.language) or ""
        self._phase, self._round = Phase.ROUND, self._match.next_round(self.now, chosen)
        self._lookups, self._chosen_letter = Lookups(self.room, self._marker, self._round), ""
        self._computers.plan(self._round, self._marker.gazetteer)
        for seat in self.room.players():
            self._round.deal(seat.player)
        for seat in self.seats.values():
            self.tell(seat, self._dealt(seat))
        self.room.soon(self._tell_progress)

    def _bag(self, first: str) -> LetterBag:
        return LetterBag(self._marker.letters(self._options), self._rng, first)

    def _dealt(self, seat: Seat) -> msg.Round:
        playing, options = self._round, self._round.options
        return msg.Round(
            playing.letter,
            options.language,
            math.ceil(round(playing.seconds_left(self.now), 3)),
            columns_for(seat, playing),
            round=playing.number,
            length=options.seconds,
            answers=playing.sheets.get(seat.player, {}),
            done=seat.player in playing.finished,
            paused=playing.paused,
            first_hurries=options.first_hurries,
            match=self.scoreboard.id,
        )

    def _on_answers(self, seat: Seat, message: msg.Answers) -> None:
        playing = self._playing
        if playing is None or message.match or message.round not in (None, playing.number):
            self._on_late_sheet(seat, message)
            return
        before = playing.sheets[seat.player]
        playing.write(seat.player, message.answers, done=message.done)
        sheet = playing.sheets[seat.player]
        self._lookups.note(seat.player)
        if message.done or len(sheet) != len(before):
            self.room.soon(self._tell_progress)
        if message.done:
            self.tick()

    def _on_pause(self, _: Seat, message: msg.Pause) -> None:
        if playing := self._playing:
            (playing.pause if message.paused else playing.resume)(self.now)
            self.tell_all(msg.Clock(round(playing.seconds_left(self.now), 2), playing.paused))

    def _on_stop(self, _seat: Seat, _: msg.Stop) -> None:
        if self._playing:
            self._mark()

    def tick(self) -> None:
        playing = self._playing
        if playing is None or playing.paused:
            return
        awaited = playing.sheets.keys() - self._gone  # one who has dropped may yet come back
        people = awaited - self._computers.plans.keys()
        second = playing.seconds_used(self.now)
        if self._computers.write(playing, second):
            self.room.soon(self._tell_progress)
        if playing.is_over(awaited, self.now):
            self._mark()
            return
        if playing.hurry_if_due(playing.sheets.keys(), self.now):
            self.tell_all(self._hurry())
        if people and people <= playing.finished:
            # Nobody waits for a computer: it writes at once what it had time for.
            self._computers.write(playing, second + playing.seconds_left(self.now))
            self._mark()

    def _hurry(self) -> msg.Hurry:
        return msg.Hurry(math.ceil(round(self._round.seconds_left(self.now), 3)))

    def _tell_progress(self) -> None:
        if playing := self._playing:
            filled = {player: len(sheet) for player, sheet in playing.sheets.items()}
            self.tell_all(msg.Progress(filled, tuple(sorted(playing.finished))))

    # Results

    def _mark(self) -> None:
        self._match.finish_round()
        self._marked.mark(self.scoreboard, self._round, self._lookups, gone=self._gone)
        self._phase, self._looking = Phase.RESULTS, {}
        self._tell_results()
        self.room.reached_milestone()
        self.room.hold_news()

    def _scores(self) -> msg.Scores:
        results, letters = self._last_results, self._match.letters
        own_word = self._marked.points_on_own_word(self.scoreboard.id)
        lines = (
            msg.Score(
                line.player,
                line.name,
                results.points(line.player) if results else {},
                line.total,
                late=bool(results and results.late.counts_late(line.player)),
                on_own_word=own_word if self.seats[line.player].host else 0,
            )
            for line in self._totals().players
        )
        about = (self.scoreboard.id, len(letters), letters[-wire.MAX_TEXT :])
        return msg.Scores(tuple(lines), *about, self._options.language)

    def _scores_for(self, seat: Seat, scores: msg.Scores) -> msg.Scores:
        results = self._last_results
        if not results or (columns := columns_for(seat, results.round)) == self._options.columns:
            return scores
        lines = (replace(s, points={c: s.points[c] for c in columns}) for s in scores.players)
        return replace(scores, players=tuple(lines))

    def _tell_scores(self, scores: msg.Scores) -> None:
        def message(told: msg.Scores) -> object:
            return told if self._on_show else msg.Standings(told)

        if self._options.own and not all(s.follows for s in self.seats.values() if s.guest):
            for seat in self.seats.values():
                self.tell(seat, message(self._scores_for(seat, scores)))
        else:
            self.tell_all(message(scores))

    def _leave_results(self) -> None:
        self._tell_results()  # a last vote may not have gone out yet
        if results := self._on_show:
            results.close()

    def _tell_results(self) -> None:
        """Send the scores if they have changed, and the marks behind them a moment later."""
        self._marked.record_changes()
        scores = self._scores()
        if scores.round and scores != self._told:
            self._told = scores
            self._tell_scores(scores)
            if self.has_totals():
                self.tell_all(self._totals())
        self.room.soon(self._tell_marks)

    def _tell_marks(self) -> None:
        if host := self.room.host:
            self.tell(host, self._marked.late_sheets())
            self.tell(host, self._marked.left_open(self.scoreboard.id, host))
        if results := self._on_show:
            for seat in self.seats.values():
                for message in self._marks_for(seat, results) if seat.peer is not None else ():
                    self.tell(seat, message)

    def _marks_for(self, seat: Seat, results: Results) -> Iterator[object]:
        yield from self._sheets(seat, results, (seat.player, *self._looking.get(seat.player, ())))
        yield results.ballots(seat)
        if seat.watching:
            yield results.summary()

    @staticmethod
    def _sheets(seat: Seat, results: Results, players: tuple[str, ...]) -> Iterator[msg.Sheet]:
        for player in dict.fromkeys(players):
            if player in results.marking.sheets:
                yield results.sheet(player, seat)

    def _on_look(self, seat: Seat, message: msg.Look) -> None:
        require(len(message.players) <= SMALL_ROOM)
        if results := self._on_show:
            # A pupil who looks at the results was not cut off, so no late sheet is due.
            results.late.awaited.pop(seat.player, None)
            self._looking[seat.player] = message.players
            for sheet in self._sheets(seat, results, message.players):
                self.tell(seat, sheet)

    def _on_appeal(self, seat: Seat, message: msg.Appeal) -> None:
        if (results := self._on_show) and results.round.number == message.round:
            require(results.marking.appeal(seat.player, message.category, on=message.on))
            self._changed(results)

    def _on_vote(self, seat: Seat, message: msg.Vote) -> None:
        results = self._marked.find(self.scoreboard.id, message.round)
        # The others' votes close with the results, but the referee may rule at any time.
        if results and (results is self._on_show or seat.player == results.marking.referee):
            marking = results.marking
            require(message.answer < len(marking.answers))
            require(marking.may_vote(seat.player, answer := marking.answers[message.answer]))
            marking.vote(seat.player, answer, message.yes)
            self._changed(results)

    def _on_remember(self, _: Seat, message: msg.Remember) -> None:
        require(message.category in PLACE_CATEGORIES and bool(message.name))
        self._marker.add_place(SchoolPlace(message.category, message.name))
        self._look_up_again()

    def _on_rule(self, _: Seat, message: msg.Rule) -> None:
        require(message.language in LANGUAGES)
        ruling = Ruling(message.language, message.category, message.text, message.counts)
        self._marker.add_ruling(ruling)
        self._look_up_again()

    def _look_up_again(self) -> None:
        if self._playing:
            self._lookups.start_afresh()

    def _changed(self, results: Results) -> None:
        self._marked.changed.add(results)
        self.room.soon(self._tell_results)

    # Late sheets

    def _on_late_sheet(self, seat: Seat, message: msg.Answers) -> None:
        results = self._marked.find(message.match or self.scoreboard.id, message.round or 0)
        if results and message.done and not seat.borrowed:
            sheet = results.round.sheet_of(message.answers)
            if results.late.take(seat.player, sheet, seat.peer, self.now):
                self._late_sheets_changed(results)

    def _on_strike(self, _: Seat, message: msg.Strike) -> None:
        if results := self._marked.find(message.match, message.round):
            results.late.strike(message.player, message.struck)
            self._late_sheets_changed(results)

    def _late_sheets_changed(self, results: Results) -> None:
        self._changed(results)
        self._marked.record_changes()  # at once, since the pupil will not send it again
        if host := self.room.host:
            self.tell(host, self._marked.late_sheets())

    # The end

    def _on_end(self, seat: Seat, _: msg.End) -> None:
        if self.under_way() and (seat.host or len(self._totals().players) <= 2):
            self.end()
            return
        self.tell(seat, self._totals())
        if self.under_way():
            self.room.dismiss(seat)

    def end(self) -> None:
        self._leave_results()
        self._phase, self.interrupted = Phase.TOTALS, False
        self.room.make_unready()
        self.room.reached_milestone()
        self.tell_all(self._totals())

    def _totals(self) -> msg.Totals:
        board, in_lobby = self.scoreboard, not (self.under_way() or self.has_totals())
        lines = (
            msg.Total(seat.player, seat.name, 0 if in_lobby else board.total(seat.player))
            for seat in self.seats.values()
            if not seat.watching
            and (not seat.away or board.has(seat.player) or self.has_work_of(seat))
        )
        return msg.Totals(tuple(lines))

"""One player's side of a match: what the host has said, and what the player does."""

import dataclasses

from tkgames.controllers.class_game import ClassGame
from tkgames.controllers.session import Session
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.classroom.standings import Standing
from tkgames.model.geography.marker import Marker, Ruling
from tkgames.model.geography.options import Options
from tkgames.model.text import MAX_ANSWER, tidy
from tkgames.rooms import messages as room_msg
from tkgames.rooms.geography import messages as msg
from tkgames.rooms.geography.activity import Phase
from tkgames.storage.bundled.gazetteer import load_gazetteer


class GeographyGame(ClassGame[Options]):
    id = "geography"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.phase = Phase.LOBBY
        self.round = msg.Round("", "en", 0, ("name",))
        self.answers: dict[str, str] = {}
        self.finished = self.hurrying = False
        self.progress = msg.Progress({}, ())
        self.scores = msg.Scores(())
        self.sheets: dict[str, msg.Sheet] = {}
        self.ballots = msg.Ballots(())
        self.summary = msg.Summary(())
        self.late, self.earlier = msg.Late(), msg.Earlier()
        self.next_letter = ""  # if the host has chosen it
        self.remembered: set[tuple[str, str]] = set()
        self._unsent = False
        self._looking: tuple[str, ...] = ()
        self.mapped: tuple[str, int] | None = None  # the match and round whose map is on the wall
        self.mapped_place: tuple[str, str] | None = None  # the category and name chosen on it
        self.handlers = {
            msg.Setup: self._on_setup,
            msg.Round: self._on_round,
            msg.Clock: self._on_clock,
            msg.Hurry: self._on_hurry,
            msg.Progress: self._on_progress,
            msg.Scores: self._on_scores,
            msg.Sheet: self._on_sheet,
            msg.Ballots: self._on_ballots,
            msg.Summary: self._on_summary,
            msg.Late: self._on_late,
            msg.Earlier: self._on_earlier,
            msg.Standings: self._on_standings,
            msg.Totals: self._on_totals,
        }

    @property
    def in_lobby(self) -> bool:
        return self.phase is Phase.LOBBY

    @property
    def may_write(self) -> bool:
        """A pupil who is cut off writes on until her own clock has run out."""
        return not self.finished and self.clock.left(self.now) > 0

    @property
    def ends_for_all(self) -> bool:
        in_match = {member.player for member in self.session.players()}
        in_match |= {line.player for line in self.scores.players}
        in_match |= {player for player, filled in self.progress.filled.items() if filled}
        return self.hosting or len(in_match) <= 2

    def writers(self) -> list[room_msg.Member]:
        """Return those who have a sheet in this round."""
        players = (member for member in self.session.members if not member.watching)
        return [m for m in players if not m.away or m.player in self.progress.filled]

    @property
    def points_on_own_word(self) -> int:
        return sum(line.on_own_word for line in self.scores.players)

    def to_rule_on(self) -> tuple[msg.Ballot, ...]:
        """Return the host's list: this round's, and then what was left open before."""
        now = self.ballots.ballots if self.ballots.referee and self.phase is Phase.RESULTS else ()
        return (*now, *self.earlier.ballots)

    def fair_letters(self) -> str:
        return Marker(load_gazetteer()).letters(self.options) if self.options else ""

    def standings_for_history(self) -> list[Standing]:
        """Leave out the points that the player awarded themselves, so that those win no match."""
        own = self.points_on_own_word
        return [line._replace(total=line.total - own * line.own) for line in self.standings()]

    def keep_up(self) -> bool:
        self.hand_in()
        return False

    def setup(self, options: Options) -> msg.Setup:
        return msg.Setup(options)

    # What the player does

    def write(self, category: str, text: str) -> None:
        if self.may_write:
            self.answers[category] = text
            self._unsent = True

    def finish(self) -> None:
        self.finished = self._unsent = True
        self.hand_in()

    def pause(self, paused: bool) -> None:
        self.session.send(msg.Pause(paused))

    def stop_round(self) -> None:
        self.hand_in()
        self.session.send(msg.Stop())

    def look_at(self, players: tuple[str, ...]) -> None:
        """Ask for these players' sheets, now and whenever their marks change."""
        if players != self._looking:
            self._looking = players
            self.session.send(msg.Look(players))

    def choose_letter(self, letter: str) -> None:
        self.next_letter = letter
        self.session.send(msg.Choose(letter))

    def appeal(self, category: str, *, on: bool = True) -> None:
        self.session.send(msg.Appeal(self.scores.round, category, on))

    def vote(self, answer: int, yes: bool, round: int = 0) -> None:
        round = round or self.scores.round
        self.session.send(msg.Vote(round, answer, yes))

        # Show the vote at once: in a big room the host takes a moment to confirm it.
        def voted(ballots: tuple[msg.Ballot, ...]) -> tuple[msg.Ballot, ...]:
            return tuple(
                dataclasses.replace(b, vote=yes)
                if (b.round or round, b.answer) == (round, answer)
                else b
                for b in ballots
            )

        self.ballots = dataclasses.replace(self.ballots, ballots=voted(self.ballots.ballots))
        self.earlier = msg.Earlier(voted(self.earlier.ballots))

    def rule(self, ballot: msg.Ballot, counts: bool) -> None:
        self.vote(ballot.answer, counts, ballot.round)
        # A ruling on a word that stands twice on one sheet is not about the word: do not keep it.
        if ballot.objection != "repeated":
            self.keep_ruling(ballot.category, ballot.text, counts)

    def rule_on_the_rest(self, counts: bool) -> None:
        """These are not remembered, as the host has not weighed each."""
        for ballot in self.to_rule_on():
            if ballot.vote is None:
                self.vote(ballot.answer, counts, ballot.round)

    def keep_ruling(self, category: str, text: str, counts: bool) -> None:
        ruling = Ruling(self.scores.language, category, text, counts)
        self.session.store.rulings.keep(ruling)
        self.session.send(msg.Rule(*ruling))

    def remember(self, category: str, name: str) -> None:
        """Let an accepted answer count from now on."""
        self.remembered.add((category, name))
        if category in PLACE_CATEGORIES:
            self.session.store.school_places.add([(category, name)])
            self.session.send(msg.Remember(category, name))
        else:
            self.keep_ruling(category, name, counts=True)

    def strike(self, late: msg.LateSheet) -> None:
        """Leave a late sheet out, or count it again."""
        self.session.send(msg.Strike(late.match, late.round, late.player, not late.struck))

    def end(self) -> None:
        self.session.send(msg.End())

    def hand_in(self) -> None:
        if self._unsent and self.phase is Phase.ROUND:
            self._unsent = False
            self.session.send(msg.Answers(self._sheet(), self.finished, self.round.round or None))
            if self.round.match:
                self.session.send_on_return(
                    (self.round.match, self.round.round), self._late_sheet()
                )

    def _sheet(self) -> dict[str, str]:
        return {category: tidy(text)[:MAX_ANSWER] for category, text in self.answers.items()}

    def _late_sheet(self) -> msg.Answers:
        return msg.Answers(self._sheet(), True, self.round.round, self.round.match)

    def _enter(self, phase: Phase) -> None:
        """Answer the end of a round with the whole sheet, of which the host may lack a part."""
        if self.phase is Phase.ROUND and self.round.match and not self.session.watching:
            self.session.send(self._late_sheet())
        self.phase, self.over = phase, phase is Phase.TOTALS

    # What the host says

    def _on_setup(self, message: msg.Setup) -> None:
        self.take_options(message.options)
        self._enter(Phase.LOBBY)
        self.earlier = msg.Earlier()
        if self.next_letter and self.next_letter not in self.fair_letters():
            self.choose_letter("")  # the language or the categories have changed
        self.scores, self.lines = msg.Scores(()), ()

    def _on_round(self, message: msg.Round) -> None:
        before = self.round
        same = (message.round, message.letter, message.match) == (
            before.round,
            before.letter,
            before.match,
        )
        if self.phase is Phase.ROUND and same and not message.done:
            self._unsent = True  # back after a drop: what was typed meanwhile is newer
        else:
            self._enter(Phase.ROUND)
            self.answers, self.finished = dict(message.answers), message.done
            self.progress, self._unsent = msg.Progress({}, ()), False
            self.next_letter = ""
        if message.round == 1:
            self.scores, self.lines = msg.Scores(()), ()
        self.round, self.hurrying = message, False
        self._on_clock(msg.Clock(message.seconds, message.paused))

    def _on_clock(self, message: msg.Clock) -> None:
        self.clock.set(message.seconds, self.now, paused=message.paused)

    def _on_hurry(self, message: msg.Hurry) -> None:
        self.clock.set(message.seconds, self.now, paused=self.clock.paused)
        self.hurrying = True

    def _on_progress(self, message: msg.Progress) -> None:
        self.progress = message

    def _on_scores(self, message: msg.Scores) -> None:
        if self.phase is not Phase.RESULTS or message.round != self.scores.round:
            self.sheets, self.ballots = {}, msg.Ballots(())
            self.summary, self._looking = msg.Summary(()), ()
        self._enter(Phase.RESULTS)
        self._on_standings(msg.Standings(message))

    def _on_standings(self, message: msg.Standings) -> None:
        self.scores, self.lines = message.scores, message.scores.players
        self.keep_history(self.scores.match, self.scores.letters)

    def _on_sheet(self, message: msg.Sheet) -> None:
        self.sheets[message.player] = message

    def _on_ballots(self, message: msg.Ballots) -> None:
        self.ballots = message

    def _on_summary(self, message: msg.Summary) -> None:
        self.summary = message

    def _on_late(self, message: msg.Late) -> None:
        self.late = message

    def _on_earlier(self, message: msg.Earlier) -> None:
        self.earlier = message

    def _on_totals(self, message: msg.Totals) -> None:
        self._enter(Phase.TOTALS)
        self.lines = message.players

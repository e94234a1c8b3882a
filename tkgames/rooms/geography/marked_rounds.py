"""Marks each round, and keeps it while a vote or a late sheet can still change its points."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Set
from random import Random

from tkgames.model.classroom.scoreboard import Scoreboard
from tkgames.model.geography.marker import Marker
from tkgames.model.geography.marking import Marking
from tkgames.model.geography.round import Round
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.geography import messages as msg
from tkgames.rooms.geography.late_sheets import LateSheets
from tkgames.rooms.geography.lookups import Lookups
from tkgames.rooms.geography.results import Results
from tkgames.rooms.geography.snapshot import CastVote, MadeAppeal, OpenRound
from tkgames.rooms.seat import Seat

ROUNDS_KEPT = 20


class MarkedRounds:
    def __init__(self, room: Classroom, marker: Marker, rng: Random) -> None:
        self.marker = marker
        self.changed: set[Results] = set()  # since their points were last recorded
        self._room, self._rng = room, rng
        self._rounds: dict[tuple[str, int], Results] = {}
        self._on_own_word: dict[str, dict[int, int]] = defaultdict(dict)  # by match and round

    def find(self, match: str, number: int) -> Results | None:
        return self._rounds.get((match, number))

    def mark(
        self, scoreboard: Scoreboard, played: Round, lookups: Lookups, *, gone: Set[str]
    ) -> None:
        seats, host = self._room.seats, self._room.host
        still_writing = (seats[player] for player in played.sheets.keys() - played.finished - gone)
        # A client that follows answers the end with its sheet. Until then, it may have stalled.
        cut_off = {s.player: s.peer for s in still_writing if s.guest and (s.away or s.follows)}
        voters = self._voters(played) | ({host.player} if host else set())
        results = self._enter(
            scoreboard, played, lookups, voters, host.player if host else None, cut_off
        )
        if results.marking.referee:
            results.marking.appeal_for(
                s.player for s in seats.values() if s.guest and not s.follows
            )
        self.changed.add(results)

    def _voters(self, played: Round) -> set[str]:
        """Blank seats that share an address have no vote, so that one PC cannot stuff a ballot."""
        people = [
            s for s in self._room.seats.values() if s.player in played.sheets and not s.computer
        ]
        seats_at = Counter(seat.address for seat in people)
        workers = self._room.lesson.workers() | {p for p, sheet in played.sheets.items() if sheet}
        voters = {s.player for s in people if s.player in workers or seats_at[s.address] == 1}
        return voters if len(voters) > 1 else {seat.player for seat in people}

    def _enter(
        self,
        scoreboard: Scoreboard,
        played: Round,
        lookups: Lookups,
        voters: Set[str],
        host: str | None,
        cut_off: Mapping[str, int | None],
    ) -> Results:
        marking = Marking(
            played.sheets, lookups.check, voters=voters, host=host, bonus=played.options.bonus
        )
        late = LateSheets(marking, cut_off, self._room.now)
        results = Results(
            scoreboard, played, marking, late, self._room.seats, self.marker, self._rng
        )
        self._rounds[scoreboard.id, played.number] = results
        self._rounds = dict(list(self._rounds.items())[-ROUNDS_KEPT:])
        return results

    def record_changes(self) -> None:
        while self.changed:
            results = self.changed.pop()
            players = [player for player in results.marking.sheets if player in self._room.seats]
            points = {player: sum(results.points(player).values()) for player in players}
            results.scoreboard.record(results.round.number, points)
            self._room.report(results.report())
            own = self._on_own_word[results.scoreboard.id]
            own[results.round.number] = results.points_on_own_word()

    def points_on_own_word(self, match: str) -> int:
        return sum(self._on_own_word[match].values())

    def left_open(self, match: str, referee: Seat) -> msg.Earlier:
        """Return what the referee has yet to rule on from earlier rounds, the latest first."""
        rounds = [results for key, results in reversed(self._rounds.items()) if key[0] == match]
        return msg.Earlier(tuple(b for each in rounds for b in each.ballots_left_open(referee)))

    def late_sheets(self) -> msg.Late:
        lines = (
            msg.LateSheet(*key, results.round.letter, player, player in results.late.struck)
            for key, results in self._rounds.items()
            for player in results.late.in_time
        )
        return msg.Late(tuple(lines))

    def withdraw(self, player: str, *, on_show: Results | None) -> None:
        for results in self._rounds.values():
            results.late.forget(player)
        if on_show:
            on_show.marking.withdraw(player)
            self.changed.add(on_show)

    def merge(self, kept: str, gone: str) -> None:
        for results in self._rounds.values():
            if gone in results.marking.sheets:
                results.late.merge(kept, gone)
                results.marking.withdraw(gone, successor=kept)
                self.changed.add(results)

    def snapshot(self) -> tuple[OpenRound, ...]:
        return tuple(
            OpenRound(
                *key,
                results.round.letter,
                results.round.options,
                dict(results.marking.sheets),
                tuple(results.marking.voters),
                results.marking.host,
                tuple(
                    CastVote(voter, answer.authors[0], answer.category, yes)
                    for answer in results.marking.answers
                    for voter, yes in (answer.votes.items() if answer.authors else ())
                ),
                tuple(results.late.awaited),
                {p: s for p, s in results.late.in_time.items() if results.late.counts_late(p)},
                tuple(
                    MadeAppeal(author, answer.category)
                    for answer in results.marking.answers
                    for author in sorted(answer.appellants & set(answer.authors))
                ),
                dict(results.late.struck),
            )
            for key, results in self._rounds.items()
            if results.late.awaited or results.late.in_time
        )

    def restore(self, open_rounds: Iterable[OpenRound]) -> None:
        for stored in open_rounds:
            played = Round(stored.number, stored.letter, stored.options, 0)
            played.sheets = dict(stored.sheets)
            cut_off = dict.fromkeys(stored.cut_off & played.sheets.keys())
            scoreboard = self._room.scoreboard(stored.match)
            lookups, voters = Lookups(self._room, self.marker, played), set(stored.voters)
            results = self._enter(scoreboard, played, lookups, voters, stored.host, cut_off)
            for appeal in stored.appeals:
                results.marking.appeal(appeal.author, appeal.category)
            late = results.late
            late.struck = {p: s for p, s in stored.struck.items() if p in played.sheets}
            # Where a late sheet is struck, the one that came in time is the one that is marked.
            late.in_time = stored.in_time | {p: played.sheets[p] for p in late.struck}
            results.marking.recount((v.voter, v.author, v.category, v.yes) for v in stored.votes)
            results.close()

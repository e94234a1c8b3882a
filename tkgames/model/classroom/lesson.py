"""The games that a class has played in one sitting: their points, and their reports."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from tkgames.model.classroom.report import Given, ReportRound
from tkgames.model.classroom.scoreboard import Scoreboard

FOR_THE_BEST = 100  # lesson points in each game


def seat_of(given: Given) -> str:
    """The second of a pair is reported under the seat's id, a plus, and their own."""
    return given.player.partition("+")[0]


class Lesson:
    def __init__(
        self, scoreboards: Iterable[Scoreboard] = (), rounds: Iterable[ReportRound] = ()
    ) -> None:
        self.scoreboards = {scoreboard.id: scoreboard for scoreboard in scoreboards}
        self._rounds = {(played.report, played.number): played for played in rounds}
        self._unstored: dict[tuple[str, int], ReportRound] = {}

    def played(self) -> list[Scoreboard]:
        return [scoreboard for scoreboard in self.scoreboards.values() if any(scoreboard.rounds)]

    def standings(self, players: Collection[str]) -> dict[str, int]:
        """Weigh all games alike: the best of each gets 100, and the others their share of it."""
        points: dict[str, int] = {}
        for scoreboard in self.played():
            totals = {p: scoreboard.total(p) for p in players if scoreboard.has(p)}
            best = max([1, *totals.values()])
            for player, total in totals.items():
                points[player] = points.get(player, 0) + round(FOR_THE_BEST * total / best)
        return points

    def has_played(self, player: str) -> bool:
        return any(scoreboard.has(player) for scoreboard in self.scoreboards.values())

    def workers(self) -> set[str]:
        """Return the players who have given any answer at all."""
        answers = (given for played in self._rounds.values() for given in played.answers)
        return {seat_of(given) for given in answers if given.text or given.points}

    def rounds_of(self, report: str) -> list[ReportRound]:
        return [played for key, played in sorted(self._rounds.items()) if key[0] == report]

    def report(self, played: ReportRound) -> None:
        key = (played.report, played.number)
        if self._rounds.get(key) != played:
            self._rounds[key] = self._unstored[key] = played

    @property
    def has_unstored(self) -> bool:
        return bool(self._unstored)

    def take_unstored(self) -> tuple[ReportRound, ...]:
        rounds, self._unstored = tuple(self._unstored.values()), {}
        return rounds

    def rename(self, player: str, name: str, pupil: str) -> None:
        def renamed(given: Given) -> Given:
            return replace(given, name=name, pupil=pupil) if given.player == player else given

        self._correct(lambda played: map(renamed, played.answers))

    def withdraw(self, player: str, scoreboard: Scoreboard) -> None:
        """Take a player out of one game."""
        scoreboard.withdraw(player)
        self._correct(
            lambda played: (
                given
                for given in played.answers
                if played.report != scoreboard.id or seat_of(given) != player
            )
        )

    def merge(self, kept: str, gone: str) -> None:
        """Make one seat of two. Whoever was a partner at `gone` is then one at `kept`."""
        for scoreboard in self.scoreboards.values():
            scoreboard.merge(kept, gone)
        answers = (given for played in self._rounds.values() for given in played.answers)
        for player in {given.player for given in answers if seat_of(given) == gone}:
            self.merge_answers(kept + player.removeprefix(gone), player)

    def merge_answers(self, kept: str, gone: str) -> None:
        """Report two players as one. Where both played a round, the better answers stand."""

        def merged(played: ReportRound) -> Iterable[Given]:
            def worth(player: str) -> tuple[bool, int, int]:
                own = [given for given in played.answers if given.player == player]
                return bool(own), sum(g.points for g in own), sum(bool(g.text) for g in own)

            worse = min(gone, kept, key=worth)
            for given in played.answers:
                if given.player != worse:
                    yield replace(given, player=kept) if given.player == gone else given

        if kept != gone:
            self._correct(merged)

    def _correct(self, answers_of: Callable[[ReportRound], Iterable[Given]]) -> None:
        for played in list(self._rounds.values()):
            self.report(replace(played, answers=tuple(answers_of(played))))

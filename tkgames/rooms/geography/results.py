"""What each player may see of a marked round."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from tkgames.model.chance import shuffled
from tkgames.model.classroom.report import Asked, Footing, Given, ReportRound
from tkgames.model.classroom.scoreboard import Scoreboard
from tkgames.model.gazetteer import Verdict, same_name
from tkgames.model.geography.answer import Answer
from tkgames.model.geography.marker import Marker
from tkgames.model.geography.marking import Marking
from tkgames.model.geography.round import Round
from tkgames.model.rudeness import masked
from tkgames.rooms.geography import messages as msg
from tkgames.rooms.geography.late_sheets import LateSheets
from tkgames.rooms.seat import Seat

HINTS = 3
NAMES_SHOWN = 3
FAVOURITES = 3
BALLOTS_AT_ONCE = 40

_masked = lru_cache(maxsize=4096)(masked)  # every vote sends the same texts again


def columns_for(seat: Seat, played: Round) -> tuple[str, ...]:
    """A client of release 0.2 quits at a category that it does not know."""
    return played.options.columns if seat.follows or seat.host else played.options.categories


class Results:
    def __init__(
        self,
        scoreboard: Scoreboard,
        played: Round,
        marking: Marking,
        late: LateSheets,
        seats: Mapping[str, Seat],
        marker: Marker,
        rng: Random,
    ) -> None:
        self.round = played
        self.marking = marking
        self.scoreboard, self.late = scoreboard, late
        self.left_open: list[Answer] = []  # what the referee had not ruled on at the next round
        self._seats, self._marker = seats, marker
        self._hints = {}
        for category in played.options.columns:
            known = marker.well_known(played.options, played.letter, category)
            best_first = sorted(shuffled(rng, known), key=lambda answer: -answer.fame)
            self._hints[category] = tuple(answer.name for answer in best_first[:HINTS])

    def points(self, player: str) -> dict[str, int]:
        return {c: self.marking.points(player, c) for c in self.round.options.columns}

    def points_on_own_word(self) -> int:
        own = (answer for answer in self.marking.answers if answer.on_own_word and answer.authors)
        return sum(self.marking.points(answer.authors[0], answer.category) for answer in own)

    def close(self) -> None:
        if referee := self.marking.referee:
            self.left_open = [a for a in self.marking.ballots(referee) if referee not in a.votes]

    def sheet(self, player: str, viewer: Seat) -> msg.Sheet:
        columns = columns_for(viewer, self.round)
        return msg.Sheet(player, tuple(self._mark(player, c, viewer) for c in columns))

    def ballots(self, viewer: Seat) -> msg.Ballots:
        referee, columns = viewer.player == self.marking.referee, columns_for(viewer, self.round)
        answers = [a for a in self.marking.ballots(viewer.player) if a.category in columns]
        return msg.Ballots(
            self._in_order(answers[: None if referee else BALLOTS_AT_ONCE], viewer), referee
        )

    def ballots_left_open(self, referee: Seat) -> tuple[msg.Ballot, ...]:
        return self._in_order([answer for answer in self.left_open if answer.authors], referee)

    def summary(self) -> msg.Summary:
        return msg.Summary(tuple(map(self._summary_of, self.round.options.columns)))

    def report(self) -> ReportRound:
        columns = self.round.options.columns
        asked = (Asked(c, self.round.letter, ", ".join(self._hints[c])) for c in columns)
        alike: dict[str, int] = {}
        given = []
        for player, sheet in self.marking.sheets.items():
            late = self.late.counts_late(player)
            for number, (category, points) in enumerate(self.points(player).items()):
                footing, same = Footing.SETTLED, 0
                if answer := self.marking.answer_of(player, category):
                    footing = self._footing(player, answer)
                    same = alike.setdefault(answer.finding.key, len(alike) + 1)
                marked = (number, sheet.get(category, ""), points > 0, points)
                given.append(Given(player, "", *marked, late=late, footing=footing, same=same))
        heading = (self.scoreboard.id, "geography", "", self.round.number)
        return ReportRound(*heading, tuple(asked), tuple(given))

    def _footing(self, player: str, answer: Answer) -> Footing:
        counts = answer.counts_for(player)
        if counts and (answer.on_own_word or (answer.on_honour and answer.lead(player) <= 0)):
            return Footing.ON_HONOUR
        is_open = answer.appellants and not counts and not self.marking.was_judged(player, answer)
        return Footing.APPEALED if is_open else Footing.SETTLED

    def _summary_of(self, category: str) -> msg.CategorySummary:
        marking, right = self.marking, 0
        counts: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        for player in marking.sheets:
            if (answer := marking.answer_of(player, category)) and answer.counts_for(player):
                right += 1
                key = answer.finding.key
                if spelling := spellings.get(key) or self._for_the_wall(answer):
                    spellings[key] = spelling
                counts[key] += 1
        shown = (msg.Favourite(spellings[k], n) for k, n in counts.most_common() if k in spellings)
        favourites = tuple(islice(shown, FAVOURITES))
        return msg.CategorySummary(category, right, favourites, self._hints[category])

    def _for_the_wall(self, answer: Answer) -> str:
        """Return the listed spelling, or the text that the host has accepted, or nothing."""
        marking, played, name = self.marking, self.round, answer.finding.name
        if marking.has_a_fit_name(answer):
            found = self._marker.check(played.options, played.letter, answer.category, name)
            # Its main name may have another letter: Holland is the Netherlands.
            if found.verdict is not Verdict.WRONG_LETTER or not answer.finding.fit_to_show:
                return name
            return answer.text.upper() if len(answer.text) <= len("USA") else answer.text.title()
        if answer.finding.fit_to_show or answer.votes.get(marking.host or ""):
            text = name or answer.text
            return _masked(text[0].upper() + text[1:], played.options.language)
        return ""

    def _mark(self, player: str, category: str, viewer: Seat) -> msg.Mark:
        marking, me = self.marking, viewer.player
        reason, points = marking.reason(player, category), marking.points(player, category)
        hints = () if points else self._hints[category]
        answer = marking.answer_of(player, category)
        if answer is None:
            return msg.Mark(category, points, reason, hints=hints)
        # The window of a host who only watches may be the wall.
        in_private = me in (player, marking.referee) and not viewer.watching
        text = marking.sheets[player][category] if in_private else marking.shown(player, category)
        if text is None:
            return msg.Mark(category, points, reason, hidden=True)
        finding = marking.finding_of(player, category)
        name = "" if same_name(text, finding.name) else finding.name
        if not finding.fit_to_show and not (viewer.host and not viewer.watching):
            text, name = (_masked(each, self.round.options.language) for each in (text, name))
        sharing = marking.sharing(answer) if points else [player]
        others = (self._seats[other].name for other in sharing if other != player)
        unjudged = not points and not marking.was_judged(player, answer)
        mark = msg.Mark(
            category,
            points,
            reason,
            text,
            name=name,
            country=finding.country,
            same=tuple(islice(others, NAMES_SHOWN)),
            same_count=len(sharing) - 1,
            hints=hints,
            answer=answer.number,
            doubtful=answer.doubtful,
            undecided=unjudged and marking.is_asked(answer) and marking.has_judge(answer),
            may_vote=me != player and marking.may_vote(me, answer),
            vote=answer.votes.get(me),
            objection=_objection(answer) if unjudged else "",
            known_as=finding.known_as if unjudged else "",
            on_honour=self._footing(player, answer) is Footing.ON_HONOUR,
            on_own_word=answer.on_own_word,
        )
        if me != player:
            return mark
        return replace(
            mark,
            may_count=marking.may_count(me, answer),
            may_appeal=marking.may_appeal(me, answer),
            appealed=me in answer.appellants and not answer.votes,
        )

    def _in_order(self, answers: list[Answer], viewer: Seat) -> tuple[msg.Ballot, ...]:
        """By kind, column and text, so that the order gives away no author."""
        column, referee = self.round.options.columns.index, viewer.player == self.marking.referee

        def place(answer: Answer) -> tuple[bool, bool, int, str]:
            # The host reads the appeals first, and a player the other's unlisted words.
            first = not answer.valid if referee else answer.on_honour
            return not first, not answer.on_honour, column(answer.category), answer.text

        return tuple(self._ballot(answer, viewer) for answer in sorted(answers, key=place))

    def _ballot(self, answer: Answer, viewer: Seat) -> msg.Ballot:
        marking, finding, text = self.marking, answer.finding, answer.text
        suggestion = finding.name if answer.doubtful else ""
        # A watching host's window may be the wall, which never shows the referee's list.
        in_private = viewer.player == marking.referee or (viewer.host and not viewer.watching)
        if not finding.fit_to_show and not in_private:
            text, suggestion = (_masked(t, self.round.options.language) for t in (text, suggestion))
        return msg.Ballot(
            answer.number,
            answer.category,
            text,
            len(answer.authors),
            suggestion=suggestion,
            doubtful=answer.doubtful,
            challenged=bool(answer.challengers),
            hidden=marking.shown(answer.authors[0], answer.category) is None,
            vote=answer.votes.get(viewer.player),
            round=self.round.number,
            appealed=bool(answer.appellants),
            on_honour=answer.on_honour,
            objection=_objection(answer),
            known_as=finding.known_as,
        )


def _objection(answer: Answer) -> str:
    return "repeated" if answer.repeated else answer.finding.objection or ""

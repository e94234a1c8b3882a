"""Marking a round's sheets, and the appeals and votes that change the marks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Set

from tkgames.model.gazetteer import Finding, Objection, Verdict
from tkgames.model.geography.answer import Answer
from tkgames.model.geography.points import POINTS, Reason
from tkgames.model.geography.round import Sheet

SMALL_ROOM = 6  # with more players than this, the host rules and nobody else votes
QUORUM = 3  # the votes that a challenge needs in a big room, where no referee decides it
MOST_APPEALS = 3  # of one pupil in a round, and as many challenges, so that none floods the host


class Marking:
    """The marks of one round. `voters` are the people in the room, whether they played or not."""

    def __init__(
        self,
        sheets: Mapping[str, Sheet],
        check: Callable[[str, str], Finding],
        *,
        voters: Set[str],
        host: str | None = None,
        bonus: bool = False,
    ) -> None:
        self.sheets = dict(sheets)
        self.host, self.voters = host, voters
        self.referee = host if len(sheets) > SMALL_ROOM else None
        self.answers: list[Answer] = []
        self._check, self._bonus, self._big = check, bonus, len(sheets) > SMALL_ROOM
        self._written: dict[tuple[str, str], Answer] = {}
        self._findings: dict[tuple[str, str], Finding] = {}
        self._merged: dict[tuple[object, ...], Answer] = {}
        for player in sheets:
            self._enter(player)
        self._count()

    # The sheets

    def _enter(self, player: str) -> None:
        sheet = self.sheets[player]
        findings = {category: self._check(category, text) for category, text in sheet.items()}
        used = {f.stem for f in findings.values() if f.verdict is Verdict.KNOWN and f.name}
        for category, finding in findings.items():
            on_honour = finding.verdict is Verdict.KNOWN and not finding.name
            repeated = on_honour and finding.stem in used
            if on_honour:
                used.add(finding.stem)
            # Each slip is judged apart, and so is what the referee wrote.
            slip = sheet[category].casefold() if finding.verdict is Verdict.CLOSE else ""
            kind = (finding.verdict, finding.key, finding.objection, bool(finding.name), slip)
            alike = (category, *kind, repeated, player == self.referee)
            if not (answer := self._merged.get(alike)):
                answer = Answer(len(self.answers), category, sheet[category], finding, repeated)
                if self._big and self.referee in (None, player):
                    answer.quorum = QUORUM
                self.answers.append(self._merged.setdefault(alike, answer))
            answer.authors.append(player)
            self._written[player, category], self._findings[player, category] = answer, finding

    def replace_sheet(self, player: str, sheet: Sheet) -> None:
        """Mark another sheet for a player. All answers keep their numbers and their votes."""
        self._take_out(player)
        self.sheets[player] = sheet
        self._enter(player)
        self._count()

    def withdraw(self, player: str, successor: str = "") -> None:
        """Take out a removed player's answers and votes. A successor may vote in their place."""
        if successor and player in self.voters:
            self.voters = self.voters | {successor}
        self.voters = self.voters - {player}
        self._take_out(player)
        for answer in self.answers:
            answer.votes.pop(player, None)
            answer.appellants.discard(player)
            answer.challengers.discard(player)
        self._count()

    def _take_out(self, player: str) -> None:
        for category in self.sheets.pop(player, ()):
            self._written.pop((player, category)).authors.remove(player)

    def recount(self, votes: Iterable[tuple[str, str, str, bool]]) -> None:
        """Enter stored votes: each a voter, an author, a category, and yes or no."""
        for voter, author, category, yes in votes:
            if answer := self.answer_of(author, category):
                answer.votes[voter] = yes
        self._count()

    # The marks

    def answer_of(self, player: str, category: str) -> Answer | None:
        return self._written.get((player, category))

    def finding_of(self, player: str, category: str) -> Finding:
        """The authors of one answer may have written it in different ways."""
        return self._findings[player, category]

    def reason(self, player: str, category: str) -> Reason:
        answer = self.answer_of(player, category)
        if answer is None:
            return Reason.BLANK
        if answer.counts_for(player):
            if len(self.sharing(answer)) > 1:
                return Reason.SAME
            only = self._bonus and len(self._valid[category]) == 1
            return Reason.ONLY if only else Reason.DIFFERENT
        if answer.finding.verdict is Verdict.WRONG_LETTER:
            return Reason.WRONG_LETTER
        if answer.finding.objection is Objection.TOO_SHORT:
            return Reason.TOO_SHORT
        if self.was_judged(player, answer) or not answer.doubtful:
            return Reason.REFUSED
        return Reason.CLOSE if answer.finding.verdict is Verdict.CLOSE else Reason.UNKNOWN

    def points(self, player: str, category: str) -> int:
        return POINTS.get(self.reason(player, category), 0)

    def sharing(self, answer: Answer) -> list[str]:
        """Return the players for whom this answer counts, in whatever spelling."""
        return self._valid[answer.category].get(answer.finding.key, [])

    @staticmethod
    def was_judged(author: str, answer: Answer) -> bool:
        return any(voter != author for voter in answer.votes)

    def _count(self) -> None:
        self._valid: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for (player, category), answer in self._written.items():
            if answer.counts_for(player):
                self._valid[category].setdefault(answer.finding.key, []).append(player)
        self._asked: list[Answer] | None = None

    # What a class may see

    def shown(self, player: str, category: str) -> str | None:
        """Return what the others see of an answer, or None if the referee must accept it first."""
        answer, text = self._written[player, category], self.sheets[player][category]
        if self._findings[player, category].fit_to_show or not self._is_for_referee(answer):
            return text
        if answer.valid and self.has_a_fit_name(answer):
            return answer.finding.name
        return text if answer.votes.get(self.referee or "") else None

    def has_a_fit_name(self, answer: Answer) -> bool:
        name = answer.finding.name
        return bool(name) and (
            answer.finding.fit_to_show or self._check(answer.category, name).fit_to_show
        )

    # Appeals

    def may_appeal(self, player: str, answer: Answer) -> bool:
        if answer.valid or self.is_asked(answer) or not self.has_judge(answer):
            return False
        made = sum(player in self._written[player, c].appellants for c in self.sheets[player])
        return not self._big or made < MOST_APPEALS

    def may_count(self, player: str, answer: Answer) -> bool:
        """Computers do not vote, so one who plays only them has to be taken at their word."""
        in_doubt = answer.doubtful or answer.finding.objection is Objection.OTHER_KIND
        is_a_mash = answer.finding.objection is Objection.MASH
        return self.voters == {player} == {self.host} and in_doubt and not is_a_mash

    def appeal(self, player: str, category: str, *, on: bool = True) -> bool:
        """Make an appeal, or take back one that is still open. Say whether it could be done."""
        if not (answer := self.answer_of(player, category)):
            return False
        if self.may_count(player, answer):
            answer.on_own_word = on
        elif on and self.may_appeal(player, answer):
            answer.appellants.add(player)
        elif not on and player in answer.appellants and not answer.votes:
            answer.appellants.remove(player)
        else:
            return False
        self._count()
        return True

    def appeal_for(self, players: Iterable[str]) -> None:
        """Appeal the doubtful answers of players whose client has no Appeal button."""
        for player in players:
            for category in self.sheets.get(player, ()):
                if (answer := self._written[player, category]).doubtful:
                    answer.appellants.add(player)
        self._asked = None

    # Votes

    def may_vote(self, player: str, answer: Answer) -> bool:
        """Whether the player may vote on this answer, or challenge it."""
        if not answer.authors:
            return False
        if player == self.referee and self._is_for_referee(answer):
            return not answer.is_beyond_dispute or self._is_unread(answer)
        if player not in self.voters or answer.is_beyond_dispute:
            return False
        if any(author not in self.voters for author in answer.authors):
            return False  # a computer wrote it, so it comes from our own lists
        if answer.finding.objection is Objection.RUDE and player != self.host:
            return False  # they see only stars
        if self._is_for_referee(answer):
            made = sum(player in other.challengers for other in self.asked())
            may_challenge = answer.valid and not self._is_unread(answer) and made < MOST_APPEALS
            return may_challenge and player not in answer.authors
        if player not in answer.authors:
            return True
        # When everybody wrote it, each decides for the others.
        return len(answer.authors) == len(self.voters) > 1

    def has_judge(self, answer: Answer) -> bool:
        judges = [self.referee or ""] if self._is_for_referee(answer) else self.voters
        return any(self.may_vote(judge, answer) for judge in judges)

    def vote(self, player: str, answer: Answer, yes: bool) -> None:
        """Record a vote. A no on a valid word is a challenge."""
        if not self.may_vote(player, answer):
            raise ValueError(f"{player} has no say on answer {answer.number}")
        if answer.valid and not yes and player != self.referee:
            answer.challengers.add(player)
        if player == self.referee or not self._is_for_referee(answer):
            answer.votes[player] = yes
        self._count()

    def ballots(self, player: str) -> list[Answer]:
        """Return what the player has yet to vote on. The referee's list keeps what was ruled."""
        questions = self.asked()
        if player != self.referee:
            questions = [
                a for a in questions if player not in a.votes and not self._is_for_referee(a)
            ]
        return [answer for answer in questions if self.may_vote(player, answer)]

    def asked(self) -> list[Answer]:
        if self._asked is None:
            self._asked = [a for a in self.answers if a.authors and self.is_asked(a)]
        return self._asked

    def is_asked(self, answer: Answer) -> bool:
        """Whether it is put to a vote or to the referee."""
        if answer.appellants or answer.challengers or answer.votes:
            return True
        if self._is_for_referee(answer):
            return self._is_unread(answer)
        # Of two players, each is shown the other's unlisted words.
        return answer.doubtful or (answer.on_honour and self._is_a_duel())

    def _is_a_duel(self) -> bool:
        return not self._big and sum(player in self.voters for player in self.sheets) == 2

    def _is_unread(self, answer: Answer) -> bool:
        """Whether it counts, but the class may not see it before the host has."""
        return answer.valid and not self.has_a_fit_name(answer)

    def _is_for_referee(self, answer: Answer) -> bool:
        return self.referee is not None and self.referee not in answer.authors

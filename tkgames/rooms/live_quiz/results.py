"""What is said about a match, to the players and in the teacher's report."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tkgames.model.classroom.report import Asked, Given, ReportRound
from tkgames.model.live_quiz.match import Match
from tkgames.model.questions.draft import draft_of
from tkgames.model.questions.pack import OWN
from tkgames.model.questions.question import Click, Question, Reply, chosen_in, in_words
from tkgames.model.questions.saved import saved
from tkgames.rooms.live_quiz import messages as msg
from tkgames.rooms.seat import Seat

MISTAKES_IN_A_LINE = 20


def can_answer(seat: Seat, question: Question) -> bool:
    """A client that does not follow the class is of release 0.2, and quits on anything more."""
    if seat.follows:
        return True
    kind, text, choices, _seconds = question.shown()
    fits = len(text) <= 300 and len(choices) <= 4 and all(len(each) <= 120 for each in choices)
    return kind == "choose" and fits and not (question.picture and question.picture.is_atlas)


def question(match: Match, id: int, now: float, *, paused: bool) -> msg.Question:
    shown, illustration = match.question.shown(), match.quiz.illustration(match.question)
    return msg.Question(
        id,
        match.number,
        len(match.quiz.questions),
        shown.text,
        shown.choices,
        round(match.timer.left(now), 2),
        match.seconds,
        picture=bool(illustration.data),
        credit=illustration.credit,
        spot=illustration.spot or (),
        paused=paused,
        kind=shown.kind,
        map=illustration.map,
        about=illustration.about,
    )


def counted(match: Match, id: int, player: str) -> msg.Counted:
    given = match.answers[player].given
    if isinstance(given, Click):
        return msg.Counted(id, at=(given.x, given.y))
    places = tuple(map(match.question.choices.index, chosen_in(given)))
    if match.question.way.kind == "choose":
        return msg.Counted(id, places[0])
    return msg.Counted(id, choices=places, text="" if places else in_words(given))


def solution(match: Match, id: int) -> msg.Solution:
    asked = match.question
    if not asked.choices:
        spot = asked.target.place.heart if asked.target else ()
        return msg.Solution(id, 0, text=asked.right.text, spot=spot)
    first, *others = map(asked.choices.index, asked.solution)
    return msg.Solution(id, first, tuple(others))


def scores(match: Match, seats: Iterable[Seat]) -> tuple[msg.Score, ...]:
    playing = (seat for seat in seats if seat.player in match.players)
    return tuple(msg.Score(s.player, s.name, *match.tally(s.player)) for s in playing)


def result(match: Match, id: int, seats: Iterable[Seat], report: str) -> msg.Scores:
    lines = tuple(_with_miss(match, line) for line in scores(match, seats))
    # Sorted, because the order of arrival could tell whose each is.
    clicks = sorted(
        (round(answer.given.x), round(answer.given.y), *answer.verdict)
        for answer in match.answers.values()
        if isinstance(answer.given, Click)
    )
    right = solution(match, id)
    told = (right.also_right, right.text, match.question.explanation, right.spot)
    pins = tuple(msg.Click(*click) for click in clicks)
    return msg.Scores(id, right.right, match.counts(), lines, report, *told, pins)


def _with_miss(match: Match, line: msg.Score) -> msg.Score:
    answer = match.answers.get(line.player)
    return replace(line, close=answer.verdict.close, km=answer.km) if answer else line


def asked(match: Match) -> Asked:
    question = match.question
    subject = match.quiz.illustration(question).subject
    named = subject and subject != question.right.text
    text = f"{subject}: {question.text}" if named else question.text
    return Asked(question.topic, text, in_words(question.solution), saved(draft_of(question)))


def own_pictures(match: Match) -> dict[str, bytes]:
    """A report keeps them, so that it can ask its questions again when their set is gone."""
    picture, data = match.question.picture, match.quiz.illustration(match.question).data
    return {picture.name: data} if picture and picture.kind == OWN else {}


def given(match: Match, seat: Seat) -> Given:
    if (answer := match.answers.get(seat.player)) is None:
        return Given(seat.player, seat.name, 0, "", right=False, points=0)
    text, right = Reply(match.question, answer.given).words, answer.verdict.right
    missed = answer.worth - answer.points
    return Given(seat.player, seat.name, 0, text, right, answer.points, missed=missed)


def mistakes(match: Match, rounds: Sequence[ReportRound], seat: Seat) -> Iterator[msg.Mistakes]:
    """Read a player's mistakes from the report, which outlives a restart and follows a merge."""
    own = [
        msg.Mistake(asked.text, asked.solution, given.text, question.explanation)
        for played in rounds
        for asked, question in zip(
            played.questions, match.quiz.questions[played.number - 1 :], strict=False
        )
        for given in played.answers
        if given.player == seat.player and not given.right
    ]
    for first in range(0, len(own) if seat.follows else 0, MISTAKES_IN_A_LINE):
        yield msg.Mistakes(tuple(own[first : first + MISTAKES_IN_A_LINE]), first)

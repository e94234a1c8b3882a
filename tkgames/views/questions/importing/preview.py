"""The questions as they were understood, each shown whole."""

from collections.abc import Sequence

from tkgames.i18n import _
from tkgames.model.questions.draft import Draft
from tkgames.storage.teacher_files.packs import Reading
from tkgames.storage.teacher_files.question_files.findings import complaint_about
from tkgames.views.kit.box import Box
from tkgames.views.kit.lists import stack
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import LABEL, SMALL, Style

NUMBER = 48
PICTURE = 108
ANSWER = Style(15)


def draw_preview(stage: Stage, box: Box, reading: Reading) -> None:
    """Questions that need mending come first."""
    drafts = reading.pack.drafts
    places = sorted(range(len(drafts)), key=lambda place: drafts[place].is_ready)

    def measure(stage: Stage, width: float, place: int) -> float:
        return max(68, sum(_heights(stage, width, drafts[place])) + 14)

    def paint(stage: Stage, box: Box, place: int) -> None:
        _draw_question(stage, box, reading, place)

    stack(stage, "preview", box, places, measure, paint)


def _remark(draft: Draft) -> str:
    kind = _("Typed answer") if draft.typed else ""
    time = _("{seconds} s", seconds=draft.seconds) if draft.seconds else ""
    return complaint_about(draft) or " · ".join(filter(None, (kind, time, draft.explanation)))


def _lines_of(stage: Stage, width: float, draft: Draft) -> tuple[int, list[Sequence[int]]]:
    """Return how many answers stand side by side, and the places of those in each line."""
    places = [at for at, answer in enumerate(draft.answers) if answer]
    longest = max((stage.width_of(answer[:80], ANSWER) for answer in draft.answers), default=0)
    fitting = (count for count in (max(4, len(places)), 4, 3) if longest < width / count - 48)
    across = next(fitting, 2 if len(places) > 1 else 1)
    return across, [places[start : start + across] for start in range(0, len(places), across)]


def _heights(stage: Stage, width: float, draft: Draft) -> list[float]:
    """Return the heights of the question, of each line of answers, and of the remark."""
    width -= NUMBER + PICTURE * bool(draft.picture)
    across, lines = _lines_of(stage, width, draft)
    room = width / across - 48
    answers = [
        max(stage.height_of(draft.answers[at], ANSWER, room) for at in line) + 12 for line in lines
    ]
    remark = stage.height_of(words, SMALL, width) + 2 if (words := _remark(draft)) else 0
    return [stage.height_of(draft.text, LABEL, width) + 4, *answers, remark]


def _draw_question(stage: Stage, box: Box, reading: Reading, place: int) -> None:
    theme, draft = stage.theme, reading.pack.drafts[place]
    first, *others, last = _heights(stage, box.w, draft)
    stage.rule(box)
    number, rest = box.inset(0, 7).cut_left(NUMBER)
    colour = theme.muted if draft.is_ready else theme.bad
    stage.text(number.cut_top(26)[0], str(reading.numbers[place]), LABEL, colour, "center")
    if draft.picture:
        from tkgames.views.questions.pictures import draw_picture

        frame, rest = rest.cut_right(PICTURE - 12, 12)
        draw_picture(
            stage, frame.cut_top(min(frame.h, 72))[0], draft.picture, reading.pack.pictures
        )
    across, lines = _lines_of(stage, rest.w, draft)
    words, rest = rest.cut_top(first)
    stage.paragraph(words, draft.text, LABEL)
    for height, line in zip(others, lines, strict=True):
        row, rest = rest.cut_top(height)
        for cell, at in zip(row.inset(0, 2).columns(across, 6), line, strict=False):
            _draw_answer(stage, cell, draft.answers[at], right=draft.typed or at in draft.right)
    if last:
        stage.paragraph(rest.cut_top(last)[0], _remark(draft), SMALL, colour)


def _draw_answer(stage: Stage, box: Box, answer: str, *, right: bool) -> None:
    theme = stage.theme
    stage.panel(box, theme.good_tint if right else theme.page, radius=8)
    words = box.inset(8, 0)
    if right:
        sign, words = words.cut_left(18, 6)
        stage.glyph(sign, "check", theme.good)
    stage.paragraph(words, answer, ANSWER, theme.good if right else theme.ink)

"""A player's mistakes, each with its right answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tkgames.i18n import _
from tkgames.views.kit.box import Box
from tkgames.views.kit.lists import stack
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, PAD, Style

INDENT = 26
ABOVE = 14  # the space above each question
FIRST = "first"  # given as a line's sign, it marks the question's own line

Line = tuple[str, str, Style, str]  # sign, text, style and colour


class Mistake(NamedTuple):
    question: str
    right: str
    given: str | None  # None leaves the line out
    explanation: str = ""


def draw_mistakes(stage: Stage, box: Box, mistakes: Sequence[Mistake]) -> None:
    stage.card(box)
    title, rest = box.inset(PAD, GAP).cut_top(36, 4)
    stage.text(title, _("To remember"), HEADING)
    if mistakes:
        draw_texts(stage, rest, mistakes)
    else:
        picture, words = rest.centred(h=160).cut_top(112, 8)
        stage.icon(picture, "owl")
        stage.text(words, _("No mistakes"), HEADING, stage.theme.good, "center")


def draw_texts(stage: Stage, box: Box, mistakes: Sequence[Mistake]) -> None:
    """The list scrolls by single texts, since a whole mistake can be higher than the box."""
    lines = [line for mistake in mistakes for line in _lines(stage, mistake)]
    stack(stage, "mistakes", box, lines, _measure, _paint)


def _lines(stage: Stage, mistake: Mistake) -> Iterator[Line]:
    theme = stage.theme
    yield FIRST, mistake.question, LABEL, theme.ink
    yield "check", mistake.right, LABEL, theme.good
    if mistake.given is not None:
        given = _("You said: {name}", name=mistake.given) if mistake.given else _("No answer")
        yield "cross", given, BODY, theme.muted
    if mistake.explanation:
        yield "", mistake.explanation, BODY, theme.ink


def _measure(stage: Stage, width: float, line: Line) -> float:
    sign, text, style, _colour = line
    return stage.height_of(text, style, width - INDENT) + ABOVE * (sign == FIRST)


def _paint(stage: Stage, box: Box, line: Line) -> None:
    sign, text, style, colour = line
    if sign == FIRST:
        gap, box = box.cut_top(ABOVE)
        if gap.y:
            stage.rule(gap.inset(0, ABOVE / 2))
    elif sign:
        own, box = box.cut_left(18, INDENT - 18)
        stage.glyph(own.cut_top(24)[0], sign, stage.theme.bad if sign == "cross" else colour)
    stage.paragraph(box, text, style, colour)

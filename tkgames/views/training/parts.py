"""Small things that several training screens draw."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tkgames.controllers.training.rounds import ALL, LENGTHS
from tkgames.i18n import _, language
from tkgames.model.languages import EXTRA_LETTERS
from tkgames.model.text import MAX_ANSWER
from tkgames.model.training.countries import REGIONS
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, button, choice
from tkgames.views.kit.field import Field, field
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import (
    ACROSS_THE_ROOM,
    CARD_RADIUS,
    GAP,
    HEADING,
    LABEL,
)
from tkgames.views.training.words import place_name

SIDE = 400  # the width of the column beside a map or a list


def labelled(stage: Stage, box: Box, label: str, height: float) -> tuple[Box, Box]:
    """Write a label. Return the place under it, and the rest."""
    title, rest = box.cut_top(28, 2)
    stage.text(title, label, LABEL, stage.theme.muted)
    return rest.cut_top(height, 8)


def draw_regions(
    stage: Stage,
    box: Box,
    chosen: str,
    choose: Callable[[str], object],
    offered: Collection[str] = REGIONS,
) -> None:
    for cell, region in zip(box.grid(2, 4, 6), REGIONS, strict=True):
        look = Look.CHOSEN if region == chosen else Look.PLAIN
        action = partial(choose, region) if region in offered else None
        button(stage, ("region", region), cell, place_name(region), action, look)


def draw_lengths(
    stage: Stage, box: Box, count: int, chosen: str, choose: Callable[[str], object]
) -> None:
    """Offer the lengths of a round that so many items allow."""
    labels = {n: _("All {count}", count=count) if n == ALL else n for n in LENGTHS}
    labels = {n: label for n, label in labels.items() if n == ALL or int(n) < count}
    choice(stage, "length", box, labels, chosen if chosen in labels else ALL, choose)


def draw_banner(stage: Stage, box: Box, icon: str, figure: str, lines: Sequence[str]) -> None:
    """A result: a picture, a large figure, and a headline with notes under it."""
    theme = stage.theme
    stage.panel(box, theme.deep, radius=CARD_RADIUS)
    inside = box.inset(GAP)
    height = 84 + 32 * len(lines)
    side = min(112, inside.h - height - 8)
    picture, rest = inside.centred(h=side + 8 + height).cut_top(side, 8)
    stage.icon(picture, icon)
    line, rest = rest.cut_top(84)
    stage.text(line, figure, ACROSS_THE_ROOM, theme.highlight, "center")
    for index, (line, words) in enumerate(zip(rest.rows(len(lines)), lines, strict=True)):
        style, colour = (LABEL, theme.muted_on_deep) if index else (HEADING, theme.on_deep)
        stage.text(line, words, style, colour, "center")


def draw_button_stack(stage: Stage, box: Box, buttons: Buttons) -> Box:
    """Put buttons at the bottom of a box, one above the other. Return the rest."""
    stack, rest = box.cut_bottom(56 * len(buttons) - 8, GAP)
    for row, (key, own) in zip(stack.rows(len(buttons), 8), buttons.items(), strict=True):
        button(stage, key, row, *own)
    return rest


def answer_field(
    stage: Stage,
    box: Box,
    keys: Box,
    on_enter: Action,
    *,
    on_change: Callable[[str], object] | None = None,
    locked: bool = False,
    wrong: bool = False,
    limit: int = MAX_ANSWER,
) -> Field:
    """A line to type in, and keys for the letters that the keyboard may lack."""
    line = field(
        stage,
        "answer",
        box,
        limit=limit,
        on_enter=on_enter,
        on_change=on_change,
        locked=locked,
        wrong=wrong,
    )

    def put(letter: str) -> None:
        line.put(letter)
        line.take_focus()

    for key, letter in zip(keys.columns(9, 4), EXTRA_LETTERS[language()], strict=False):
        button(stage, letter, key, letter, None if locked else partial(put, letter), by_tab=False)
    return line

"""What stands beside and above a board."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from tkgames.controllers.arcade.bindings import Bindings
from tkgames.controllers.arcade.saves_and_scores import TOP, Ranking
from tkgames.i18n import _
from tkgames.model.arcade.game import Game
from tkgames.storage.database.scores import Score
from tkgames.views.arcade.board import Control
from tkgames.views.arcade.shell.words import key_label, owner, result_label
from tkgames.views.arcade.sketch import Picture, Sketch
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import button
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LABEL, SMALL, TITLE, Style

MEDALS = ("trophy", "place-2", "place-3")
ARROW_TURNS = {"Right": 0, "Up": 90, "Left": 180, "Down": 270}  # the font has no arrows


class Figures(Stage):
    """The points and the like. A widget of its own, so that a change repaints no board."""

    HEIGHT = 116

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.figures: dict[str, str] = {}
        self._items: dict[str, int] = {}

    def draw(self) -> None:
        theme = self.theme
        self.panel(self.area, theme.deep, radius=CARD_RADIUS)
        (label, value), *others = self.figures.items()
        inside = self.area.inset(20, 10)
        side, main = inside.cut_right(108, 8) if others else (inside, inside)
        title, number = main.centred(h=72).cut_top(24)
        self.text(title, label, BODY, theme.muted_on_deep)
        self._items = {label: self.text(number, value, TITLE, theme.on_deep)}
        boxes = side.centred(h=48 * len(others)).rows(len(others)) if others else []
        for box, (label, value) in zip(boxes, others, strict=True):
            title, number = box.cut_top(20)
            self.text(title, label, SMALL, theme.muted_on_deep, "right")
            self._items[label] = self.text(number, value, HEADING, theme.on_deep, "right")

    def set(self, figures: dict[str, str]) -> None:
        old, self.figures = self.figures, figures
        if any(len(value) != len(old.get(label, "")) for label, value in figures.items()):
            self.redraw()  # it may need a smaller font
            return
        for label, value in figures.items():
            if value != old[label]:
                self.itemconfigure(self._items[label], text=value)


class Caption(Stage):
    """The line above the board that says what to do, or what has happened."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.words = self.sign = ""

    def draw(self) -> None:
        if not self.words:
            return
        theme, extra = self.theme, 40 if self.sign else 0
        box = self.area.centred(min(self.area.w, self.width_of(self.words, LABEL) + 48 + extra))
        self.panel(box, theme.highlight)
        picture, words = box.inset(GAP, 1).cut_left(extra)
        if self.sign:
            # A gold trophy would not show on the gold banner without a dark ground.
            self.panel(picture.centred(36, 36), theme.deep, radius=8)
            self.icon(picture.centred(28, 28), self.sign)
        self.paragraph(words, self.words, LABEL, theme.on_highlight, "center")

    def set(self, words: str, seconds: float = 0) -> None:
        self.kit.clock.cancel(self)
        if (words, "") != (self.words, self.sign):
            self.words, self.sign = words, ""
            self.redraw()
        if seconds:
            self.kit.clock.later(self, seconds, partial(self.set, ""))


def draw_score(stage: Stage, box: Box, place: int, score: Score, *, race: bool, own: bool) -> None:
    """Place 0 is for a score that is not its player's best, and so has no rank."""
    theme = stage.theme
    if own or score.id < 0:
        stage.panel(box, theme.accent_tint if own else theme.warn_tint, radius=8)
    number, rest = box.inset(6, 0).cut_left(26, 8)
    if 0 < place <= len(MEDALS):
        stage.icon(number.centred(22, 22), MEDALS[place - 1])
    elif place:
        stage.text(number, str(place), BODY, theme.muted, "center")
    label = result_label(score.value, race=race)
    style, ink = (LABEL, theme.ink) if place else (BODY, theme.muted)
    value, name = rest.cut_right(stage.width_of(label, style), 8)
    if score.id < 0:  # it came with a code
        sign, name = name.cut_right(20, 4)
        stage.icon(sign, "challenger")
    stage.text(name, owner(score), style, ink)
    stage.text(value, label, style, ink, "right")


def placed(ranking: Ranking) -> list[tuple[int, Score]]:
    return [*enumerate(ranking.leaders, 1), *((0, score) for score in ranking.others)]


def draw_ranking(stage: Stage, box: Box, ranking: Ranking, *, race: bool, own: int = 0) -> None:
    """Draw as many lines as fit. `own` is the id of a score to pick out."""
    if not ranking.leaders:
        invitation = _("No results yet. Be the first!")
        stage.paragraph(box.inset(6, 0), invitation, BODY, stage.theme.muted, "center")
    lines = box.rows(max(1, min(TOP, int(box.h // 26))))
    for line, (place, score) in zip(lines, placed(ranking), strict=False):
        draw_score(stage, line, place, score, race=race, own=score.id == own)


def draw_best(
    stage: Stage, box: Box, ranking: Ranking, game: Game, own: int = 0, mode: str = ""
) -> None:
    stage.card(box)
    title, rest = box.inset(12, 10).cut_top(26, 2)
    words, aside = title.inset(6, 0).cut_left(stage.width_of(_("Best players"), LABEL), 8)
    stage.text(words, _("Best players"), LABEL, stage.theme.muted)
    if mode and stage.width_of(mode, SMALL) <= aside.w:
        stage.text(aside, mode, SMALL, stage.theme.muted, "right")
    draw_ranking(stage, rest, ranking, race=game.is_race, own=own)


def controls_height(controls: Mapping[str, Control]) -> float:
    return 20 + 23 * len(controls)


def draw_controls(
    stage: Stage, box: Box, controls: Mapping[str, Control], bindings: Bindings, zoom: float = 1
) -> None:
    stage.card(box)
    lines = box.inset(18 * zoom, 10 * zoom).rows(len(controls))
    for line, (name, control) in zip(lines, controls.items(), strict=True):
        for key in reversed(bindings.keys(name)[:2]):
            line = _draw_key(stage, line, key, zoom)
        stage.text(line, _(control.label), _zoomed(zoom), stage.theme.muted)


def _zoomed(zoom: float) -> Style:
    return Style(round(SMALL.size * zoom))


def _draw_key(stage: Stage, line: Box, key: str, zoom: float) -> Box:
    theme, label, style = stage.theme, key_label(key), _zoomed(zoom)
    written = 0 if key in ARROW_TURNS else stage.width_of(label, style) + 12 * zoom
    cap, rest = line.cut_right(max(26 * zoom, written), 4 * zoom)
    stage.panel(cap.inset(0, zoom), theme.page, theme.line, radius=5)
    if key in ARROW_TURNS:
        draw_arrow(stage, cap.centred(14 * zoom, 14 * zoom), ARROW_TURNS[key], theme.ink)
    else:
        stage.text(cap, label, style, align="center")
    return rest


def draw_arrow(stage: Stage, box: Box, turn: int, colour: str) -> None:
    size = stage.pixels(box.h)

    def arrow() -> Picture:
        sketch = Sketch(size, size)
        sketch.stroke(colour, 14, (10, 50), (88, 50))
        sketch.stroke(colour, 14, (54, 18), (88, 50), (54, 82))
        return sketch.picture(turn)

    image = stage.kit.sprites.drawn(("arrow", size, turn, colour), arrow)
    stage.create_image(*map(stage.pixels, box.centre), image=image)


def stepper(
    stage: Stage, key: Hashable, box: Box, label: str, step: Callable[[int], object] | None
) -> None:
    """Put a label between two buttons that step back and on."""
    less, rest = box.cut_left(box.h, 6)
    more, middle = rest.cut_right(box.h, 6)
    for way, own, turn in ((-1, less, 180), (1, more, 0)) if step else ():

        def paint(face: Stage, inside: Box, turn: int = turn) -> None:
            draw_arrow(face, inside.centred(14, 14), turn, face.theme.ink)

        button(stage, (key, way), own, "", step and partial(step, way), painter=paint)
    stage.text(middle, label, LABEL, align="center")

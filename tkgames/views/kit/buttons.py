"""Things to press: buttons, switches and rows of choices."""

from collections.abc import Callable, Hashable, Mapping
from enum import Enum
from functools import partial
from typing import TypeVar

from tkgames.views.kit.box import Box
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, LABEL, mix

T = TypeVar("T")
Action = Callable[[], object]
Painter = Callable[[Stage, Box], object]


class Look(Enum):
    """A button's fill, text and outline, as names of the theme's colours."""

    PLAIN = ("card", "ink", "line")
    QUIET = ("", "accent", "")
    SOFT = ("page", "ink", "")
    PRIMARY = ("accent", "on_accent", "")
    CHOSEN = ("accent_tint", "accent", "accent")
    BRIGHT = ("highlight", "on_highlight", "")
    ON_DEEP = ("deep_tint", "on_deep", "")
    GOOD = ("good_tint", "good", "")
    BAD = ("bad_tint", "bad", "")
    GOOD_CHOSEN = ("good", "card", "")
    BAD_CHOSEN = ("bad", "card", "")


Buttons = dict[str, tuple[str, Action | None, Look]]  # by key: label, action, look


class Button(Stage):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.label = self.sign = ""
        self.action: Action | None = None
        self.look = Look.PLAIN
        self.painter: Painter | None = None
        self.shows: Hashable = None
        self._hovered = self._pressed = self._focused = False
        self._drawn: object = None

    def redraw(self) -> None:
        state = (
            self.label,
            self.sign,
            self.shows,
            self.look,
            bool(self.action),
            self.theme,
            self.ground,
        )
        now = (
            *state,
            self.area,
            self.kit.scale,
            self.least_size,
            self._hovered,
            self._pressed,
            self._focused,
        )
        if (self.painter and self.shows is None) or now != self._drawn:
            self._drawn = now
            super().redraw()

    def draw(self) -> None:
        theme = self.theme
        fill, ink, outline = (getattr(theme, name, "") for name in self.look.value)
        fill = fill or self.ground
        if self.action is None and self.look in (Look.PRIMARY, Look.PLAIN):
            fill, ink, outline = self.ground, theme.muted, theme.line
        elif self.action and self._hovered:
            fill = mix(fill, ink, 0.14 if self._pressed else 0.05)
        if self._focused:
            ring = theme.on_deep if self.ground in (theme.deep, theme.alarm) else theme.ink
            self.panel(self.area, self.ground, ring, border=2)
            self.panel(self.area.inset(4), fill, radius=7)
        else:
            border = 2 if self.look is Look.CHOSEN else 1
            self.panel(self.area, fill, outline, border=border, on=self.ground)
        inside = self.area.inset(min(8, self.area.w / 8), 0)
        if self.painter:
            self.painter(self, inside)
        elif self.sign and not self.label:
            self.glyph(inside.centred(20, 20), self.sign, ink)
        elif self.sign:
            both = inside.centred(min(inside.w, self.width_of(self.label, LABEL) + 24))
            sign, words = both.cut_left(18, 6)
            self.glyph(sign, self.sign, ink)
            self.text(words, self.label, LABEL, ink)
        else:
            self.text(inside, self.label, LABEL, ink, "center")

    def press(self) -> None:
        if self.action:
            self.action()

    def on_key(self, key: Key) -> bool:
        if key.name in ("Return", "space") and not key.control:
            self.press()
        elif key.name in ("Left", "Right"):
            neighbour = self.tk_focusPrev() if key.name == "Left" else self.tk_focusNext()
            (neighbour or self).focus_set()
        else:
            return False
        return True

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "move":
            return
        clicked = action == "release" and self._pressed and self.area.holds(x, y)
        self._hovered = action != "leave" and self.area.holds(x, y)
        if action in ("press", "release"):
            self._pressed = action == "press"
        self.redraw()
        if clicked:
            self.press()

    def on_focus(self, focused: bool) -> None:
        self._focused = focused
        self.redraw()


def button(
    stage: Stage,
    key: Hashable,
    box: Box,
    label: str,
    action: Action | None,
    look: Look = Look.PLAIN,
    *,
    sign: str = "",
    painter: Painter | None = None,
    shows: Hashable = None,
    by_tab: bool = True,
) -> None:
    """Put a button on a stage. With no action it is switched off. A painter draws its face.

    `shows` stands for what the painter draws: while it stays the same, nothing is repainted.
    """
    part = stage.part(key, box, Button)
    part.label, part.action, part.look, part.sign, part.painter = label, action, look, sign, painter
    part.shows = shows
    live = action is not None and not part.inert
    part.configure(takefocus=live and by_tab, cursor="hand2" if live else "")
    part.redraw()


def button_width(stage: Stage, label: str) -> float:
    return max(88, stage.width_of(label, LABEL) + 36)


def button_row(stage: Stage, box: Box, buttons: Buttons) -> Box:
    """Put buttons at the right end of a box, each as wide as its label. Return the rest."""
    widths = [button_width(stage, label) for label, _, _ in buttons.values()]
    row, rest = box.cut_right(sum(widths) + 8 * (len(widths) - 1), 16)
    for width, (key, (label, action, look)) in zip(widths, buttons.items(), strict=True):
        own, row = row.cut_left(width, 8)
        button(stage, key, own, label, action, look)
    return rest


def choice(
    stage: Stage,
    key: str,
    box: Box,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object] | None,
) -> None:
    """Put a row of buttons on a stage, of which one is chosen."""
    for own, (value, label) in zip(box.columns(len(labels), 8), labels.items(), strict=True):
        look = Look.CHOSEN if value == chosen else Look.PLAIN
        button(stage, (key, value), own, label, partial(choose, value) if choose else None, look)


def switch(
    stage: Stage, key: str, box: Box, label: str, on: bool, turn: Callable[[bool], object] | None
) -> None:
    def paint(face: Stage, inside: Box) -> None:
        theme = face.theme
        track, words = inside.cut_left(40, 12)
        track = track.centred(h=22)
        face.panel(track, theme.accent if on else theme.edge, radius=11)
        knob, _ = (track.cut_right if on else track.cut_left)(22)
        face.panel(knob.inset(3), theme.card, radius=8)
        face.text(words, label, BODY)

    action = partial(turn, not on) if turn else None
    button(stage, key, box, label, action, Look.QUIET, painter=paint)

"""What a host who does not play shows to the class, large enough for the back of the room."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tkgames.model.classroom.standings import Standing
from tkgames.rooms.messages import Member
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.classroom.drawing.standings import avatar, draw_avatar, icon_of, ranked
from tkgames.views.kit.box import Box
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import CARD_RADIUS, LABEL, Style

CLOCK = Style(68, bold=True)
LEADER = Style(30, bold=True)
SMALLEST_TAG = (128, 28)
LARGEST_TAG = (340, 72)
WIDEST_NEEDED = 250  # for a name of twenty letters


class Pupil(NamedTuple):
    member: Member
    share: float  # of the answer that has been given; at 1 the pupil is ticked off


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class Countdown(Stage):
    """A clock on a dark panel. It is a widget, so that its ticking repaints nothing else."""

    seconds, length, style = 0, 1, CLOCK

    def draw(self) -> None:
        theme = self.theme
        bar, digits = self.area.cut_bottom(8, 8)
        self.text(digits, minutes(self.seconds), self.style, theme.highlight, "center")
        self.panel(bar, theme.deep_tint, radius=4)
        if self.seconds:
            left = bar._replace(w=max(bar.h, bar.w * min(1, self.seconds / self.length)))
            self.panel(left, theme.highlight, radius=4)

    def count(self, seconds_left: float) -> None:
        if (seconds := math.ceil(seconds_left)) != self.seconds:
            self.seconds = seconds
            self.redraw()


def countdown(
    stage: Stage, box: Box, seconds_left: float, length: int, style: Style = CLOCK
) -> Countdown:
    part = stage.part("clock", box, lambda parent: Countdown(parent, stage.kit))
    part.seconds, part.length, part.style = math.ceil(seconds_left), max(1, length), style
    part.redraw()
    return part


def draw_class(stage: Stage, box: Box, pupils: Sequence[Pupil]) -> None:
    """Draw a tag for each pupil, as large as they all fit. If not, the list turns its pages."""
    longest = max((stage.width_of(pupil.member.name, LABEL) for pupil in pupils), default=0)
    most_columns = max(1, int(box.w // min(WIDEST_NEEDED, max(SMALLEST_TAG[0], longest + 52))))
    most_rows, count = max(1, int(box.h // SMALLEST_TAG[1])), max(1, len(pupils))

    def size(columns: int) -> tuple[float, float]:
        height = box.h / min(most_rows, math.ceil(count / columns))
        return min(LARGEST_TAG[0], box.w / columns), min(LARGEST_TAG[1], height)

    fewest = max(math.ceil(box.w / LARGEST_TAG[0]), math.ceil(count / most_rows))
    fitting = range(min(fewest, most_columns), most_columns + 1)
    columns = max(fitting, key=lambda n: min(size(n)[0] / 4.5, size(n)[1]))
    rows(stage, "class", box, pupils, _draw_tag, height=size(columns)[1], per_row=columns)


def _draw_tag(stage: Stage, box: Box, pupil: Pupil) -> None:
    member = pupil.member
    theme, done, box = stage.theme, pupil.share == 1, box.inset(0, 2 if box.h < 36 else 3)
    stage.panel(box, theme.good if done else theme.page, radius=8)
    if 0 < pupil.share < 1:
        stage.panel(box._replace(w=max(16, box.w * pupil.share)), theme.accent_tint, radius=8)
    side = min(box.h - 6, box.w / 6)
    sign, name = box.inset(6, 0).cut_left(side, 6)
    if done:
        stage.glyph(sign.inset(side / 8), "check", theme.card)
    else:
        stage.icon(sign, "away" if member.away else icon_of(member))
    style = Style(round(min(28, max(LABEL.size, box.h * 0.48))), bold=True)
    ink = theme.card if done else theme.muted if member.away else theme.ink
    write_name(stage, name, member.name, style, ink)


def draw_leaders(stage: Stage, box: Box, standings: Sequence[Standing], count: int = 5) -> None:
    theme = stage.theme
    for row, (place, line) in zip(box.rows(count, 8), ranked(standings), strict=False):
        first = place == 1 and line.total > 0
        stage.panel(row, theme.highlight if first else theme.page, radius=CARD_RADIUS)
        ink = theme.on_highlight if first else theme.ink
        style = LEADER._replace(size=min(LEADER.size, round(row.h * 0.55)))
        number, rest = row.inset(12, 0).cut_left(36, 4)
        stage.text(number, str(place) if line.total else "–", style, ink, "center")
        picture, rest = rest.cut_left(min(48, row.h - 12), 10)
        draw_avatar(stage, picture, line.icon or avatar(line.name), on_gold=first)
        total, name = rest.cut_right(stage.width_of(str(line.total), style) + 4, 8)
        write_name(stage, name, line.name, style, ink)
        stage.text(total, str(line.total), style, ink, "right")

"""Leaderboards: a small one beside a game, and a large one for the whole class."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tkgames.controllers.session import Session
from tkgames.i18n import _
from tkgames.model.classroom.standings import places
from tkgames.rooms.tournament.messages import Line
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.classroom.drawing.standings import avatar, draw_avatar
from tkgames.views.classroom.tables import icons_by_player
from tkgames.views.kit import lists
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, PAD, Style
from tkgames.views.tournament.words import result_text

LEADERS = 5
PROVISIONAL = "…"
LOWEST_ROW, NARROWEST_ROW = 30, 300


class Row(NamedTuple):
    place: int  # 0 with no result
    name: str
    result: str
    sign: str = ""  # a glyph, or PROVISIONAL
    gain: str = ""
    own: bool = False
    icon: str = ""
    player: str = ""


def rows_of(lines: Sequence[Line], me: str, *, race: bool, final: bool = False) -> list[Row]:
    """Return a game's rows, the best first."""
    merits = [line.result.merit if line.result else -1 for line in lines]
    rows = []
    for place, line in sorted(zip(places(merits), lines, strict=True), key=lambda pair: pair[0]):
        text = result_text(line.result, race=race)
        signs = {
            "cross": line.refused,
            PROVISIONAL: line.provisional,
            "check": line.result and not final,
        }
        sign = next((sign for sign, applies in signs.items() if applies), "")
        gain = f"+{line.earned}" if final and line.earned else " " * final
        row = Row(place if line.result else 0, line.name, text, sign, gain)
        rows.append(row._replace(own=line.player == me, player=line.player))
    return rows


def cup_rows(lines: Sequence[Line], me: str) -> list[Row]:
    """Return the cup's rows, the best first."""
    pairs = zip(places([line.total for line in lines]), lines, strict=True)
    return [
        Row(
            place if line.total else 0,
            line.name,
            str(line.total),
            own=line.player == me,
            player=line.player,
        )
        for place, line in sorted(pairs, key=lambda pair: pair[0])
    ]


def around_own(rows: Sequence[Row], count: int) -> list[Row]:
    """Return as many rows as fit: the leaders, and one's own with the one to catch."""
    own = next((index for index, row in enumerate(rows) if row.own), 0)
    if own < count:
        return list(rows[:count])
    near = min(2, count)
    return [*rows[: count - near], *rows[own - near + 1 : own + 1]]


def draw_row(stage: Stage, box: Box, row: Row, *, large: bool = False) -> None:
    theme, first = stage.theme, large and row.place == 1
    size = round(min(32, max(15, stage.least_size, min(box.h * 0.58, box.w / 13))))
    style, ink = Style(size, bold=True), theme.on_highlight if first else theme.ink
    if large or row.own:
        fill = theme.highlight if first else theme.accent_tint if row.own else theme.page
        stage.panel(box, fill, theme.accent if row.own else "", radius=min(12, box.h / 3), border=2)
    number, rest = box.inset(size / 3, 0).cut_left(size * 1.4, size / 4)
    stage.text(number, str(row.place or ""), style, ink if large else theme.muted, "center")
    if large and box.w > 12 * size:
        picture, rest = rest.cut_left(min(48, box.h - 8), size / 3)
        draw_avatar(stage, picture, row.icon or avatar(row.name), on_gold=first)
    if row.gain:
        gain, rest = rest.cut_right(size * 2.1, 2)
        colour = ink if first else theme.good
        stage.text(gain, row.gain, Style(max(14, size * 3 // 4), bold=True), colour, "right")
    if row.sign or not row.gain:
        sign, rest = rest.cut_right(size * 0.9, 4)
        _draw_sign(stage, sign, row.sign, ink if first else "")
    value, name = rest.cut_right(stage.width_of(row.result, style), 6)
    stage.text(value, row.result, style, ink, "right")
    own_style = style._replace(bold=large or row.own)
    write_name(stage, name, row.name, own_style, ink)


def _draw_sign(stage: Stage, box: Box, sign: str, colour: str = "") -> None:
    theme = stage.theme
    if sign == PROVISIONAL:
        stage.text(box, sign, Style(round(box.w), bold=True), colour or theme.warn, "center")
    elif sign:
        stage.glyph(box, sign, colour or (theme.good if sign == "check" else theme.bad))


def draw_leaderboard(stage: Stage, box: Box, rows: Sequence[Row], session: Session) -> None:
    """Draw the leaders large, and beside them the others, page by page."""
    icons = icons_by_player(session)
    rows = [row._replace(icon=icons.get(row.player, row.icon)) for row in rows]
    if len(rows) <= LEADERS + 3:
        for cell, row in zip(box.rows(max(LEADERS, len(rows)), 8), rows, strict=False):
            draw_row(stage, cell, row, large=True)
        return
    others = rows[LEADERS:]
    deepest = int(box.h // LOWEST_ROW)
    most = max(1, int(box.w * 0.62 // NARROWEST_ROW))
    columns = min(most, math.ceil(len(others) / min(deepest, 12)))
    left, right = box.cut_left(box.w * (0.56 if columns == 1 else 0.38), GAP)
    for cell, row in zip(left.rows(LEADERS, 8), rows, strict=False):
        draw_row(stage, cell, row, large=True)
    depth = max(8, min(deepest, math.ceil(len(others) / columns)))
    if not stage.least_size:  # on a pupil's screen, their own row is always in sight
        others = around_own(others, depth * columns)
    lists.rows(stage, "others", right, others, _draw_tag, height=right.h / depth, per_row=columns)


def _draw_tag(stage: Stage, box: Box, row: Row) -> None:
    tag = box.inset(0, 1.5)
    if not row.own:  # or a result seems to belong to the next column's name
        stage.panel(tag, stage.theme.page, radius=8)
    draw_row(stage, tag, row)


def draw_legend(stage: Stage, box: Box, rows: Sequence[Row], *, final: bool = False) -> None:
    theme = stage.theme
    signs = {} if final else {PROVISIONAL: _("not checked yet"), "check": _("checked: it counts")}
    if any(row.sign == "cross" for row in rows):
        signs["cross"] = _("a try did not count")
    for sign, words in signs.items():
        own, box = box.cut_left(16, 6)
        _draw_sign(stage, own, sign)
        own, box = box.cut_left(stage.width_of(words, BODY), PAD)
        stage.text(own, words, BODY, theme.muted)

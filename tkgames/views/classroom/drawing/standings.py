"""Players by their totals, and the little pictures that tell them apart."""

import zlib
from collections.abc import Hashable, Sequence
from functools import partial

from tkgames.model.classroom.standings import Standing, places
from tkgames.rooms.messages import Member
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.kit.box import Box
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, Style

ROW = 42
AVATARS = (
    *("fox", "panda", "owl", "tiger", "koala", "penguin"),
    *("lion", "rabbit", "turtle", "cat", "dog", "bear"),
)


def avatar(name: str, *, computer: bool = False) -> str:
    """Return the icon that goes with a name, the same on every computer."""
    return "robot" if computer else AVATARS[zlib.crc32(name.encode()) % len(AVATARS)]


def team_icon(team: int) -> str:
    return AVATARS[team - 1]


def icon_of(member: Member) -> str:
    """In a team, a pupil has its animal: her own might be that of another team."""
    return team_icon(member.team) if member.team else avatar(member.name, computer=member.computer)


def draw_avatar(stage: Stage, box: Box, icon: str, *, on_gold: bool) -> None:
    if on_gold:  # where the cat and the lion would vanish
        side = min(box.w, box.h)
        stage.panel(box.centred(side + 4, side + 4), stage.theme.deep, radius=12)
        box = box.inset(2)
    stage.icon(box, icon)


def ranked(standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    pairs = zip(places([standing.total for standing in standings]), standings, strict=True)
    return sorted(pairs, key=lambda pair: pair[0])


def draw_standings(
    stage: Stage, key: Hashable, box: Box, standings: Sequence[Standing], style: Style = BODY
) -> None:
    lines = ranked(standings)
    own = next((i for i, (_, standing) in enumerate(lines) if standing.own), 0)
    if (own + 1) * ROW > box.h:  # far down a long list, one's own line stays in sight
        pinned, box = box.cut_bottom(ROW, 4)
        _draw_line(style, stage, pinned, lines[own])
    rows(stage, key, box, lines, partial(_draw_line, style), height=ROW)


def _draw_line(style: Style, stage: Stage, box: Box, line: tuple[int, Standing]) -> None:
    place, standing = line
    if standing.own:
        stage.panel(box.inset(0, 1), stage.theme.accent_tint)
    number, rest = box.inset(8, 0).cut_left(30, 6)
    bold, points = style._replace(bold=True), str(standing.total)
    total, name = rest.cut_right(stage.width_of(points, bold) + 8, 4)
    stage.text(number, str(place), bold, stage.theme.muted, "center")
    write_name(stage, name, standing.name, bold if standing.own else style)
    stage.text(total.inset(4, 0), points, bold, align="right")

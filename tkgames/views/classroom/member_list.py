"""Who is in the classroom, a whole class at once, and who of its list is missing."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tkgames.controllers.host_session import HostSession
from tkgames.controllers.session import Session
from tkgames.i18n import N_, _, ngettext
from tkgames.model.classroom.class_list import shortened
from tkgames.rooms.messages import Member
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.classroom.drawing.standings import icon_of
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, LABEL, SMALL

ROOMY = 56  # the height of a member with a note under the name
CRAMPED = 28
_TEAMS = (
    *(N_("Foxes"), N_("Pandas"), N_("Owls"), N_("Tigers")),
    *(N_("Koalas"), N_("Penguins"), N_("Lions"), N_("Rabbits")),
)


class _Tag(NamedTuple):
    member: Member  # with no `player` for a pupil who is missing
    own: bool = False
    points: str = ""


def team_name(team: int) -> str:
    return _(_TEAMS[team - 1])


def head_count(session: Session) -> str:
    words = ngettext("{count} player", "{count} players", len(session.players()))
    if isinstance(session, HostSession) and (missing := len(session.missing())):
        return f"{words} · " + _("{count} missing", count=missing)
    return words


def draw_members(
    stage: Stage,
    box: Box,
    session: Session,
    ask: Callable[[Member], object] | None,
    *,
    with_points: bool = False,
) -> None:
    """With `ask`, a guest can be pressed. `with_points` ranks them by the lesson's standings."""
    tags = _tags(session, with_points)
    if not tags:
        stage.text(box, _("Waiting for players to join…"), BODY, stage.theme.muted, "center")
        return
    names = max(stage.width_of(f"{tag.member.name}  {tag.points}", LABEL) for tag in tags)
    # A name may shrink to fit, unless it must be read from afar.
    most = max(2, int(box.w // max(148, names + 64 if stage.least_size else 0)))
    roomy = (
        n for n in range(2, min(most, int(box.w // 200)) + 1) if len(tags) / n <= box.h // ROOMY
    )
    per_row = next(roomy, most)
    height = min(ROOMY, max(CRAMPED, box.h // math.ceil(len(tags) / per_row)))
    paint = partial(_draw_tag, ask)
    rows(stage, "members", box, tags, paint, height=height, per_row=per_row)


def _tags(session: Session, with_points: bool) -> list[_Tag]:
    points = session.lesson.standings if session.lesson and with_points else {}
    members = [m for m in session.members if (session.hosting or not m.away)]
    members = [m for m in members if not (m.host and m.watching and session.hosting)]
    members.sort(key=lambda member: (-points.get(member.player, -1), member.team))
    tags = [_Tag(m, m.player == session.player, str(points.get(m.player, ""))) for m in members]
    seated = {pupil for member in members for pupil in member.pupils}
    missing = session.missing() if isinstance(session, HostSession) else []
    absent = [_Tag(Member("", shortened(p.name))) for p in missing if p.id not in seated]
    # Once most are in, those who are not are what the teacher looks for.
    return absent + tags if len(absent) < len(tags) and not points else tags + absent


def _draw_tag(ask: Callable[[Member], object] | None, stage: Stage, box: Box, tag: _Tag) -> None:
    member, theme = tag.member, stage.theme
    paint = partial(_paint, tag, roomy=box.h > ROOMY - 1)
    box = box.inset(0, 3 if box.h > 40 else 1)
    if not member.player:
        stage.panel(box, theme.card, theme.edge, radius=8)
        paint(stage, box.inset(8, 0))
    elif ask and not (tag.own or member.computer):
        key, press = ("member", member.player), partial(ask, member)
        button(stage, key, box, member.name, press, Look.SOFT, painter=paint, shows=tag)
    else:
        stage.panel(box, theme.accent_tint if tag.own else theme.page)
        paint(stage, box.inset(8, 0))


def _paint(tag: _Tag, stage: Stage, box: Box, *, roomy: bool) -> None:
    member, theme = tag.member, stage.theme
    picture, rest = box.cut_left(min(34, box.h - 6), 6)
    if not member.player:
        stage.glyph(picture.inset(4), "cross", theme.muted)
    elif member.ready and not roomy:
        stage.glyph(picture.inset(2), "check", theme.good)
    else:
        stage.icon(picture, "away" if member.away and not roomy else icon_of(member))
    if tag.points:
        points, rest = rest.cut_right(stage.width_of(tag.points, LABEL), 4)
        stage.text(points, tag.points, LABEL, theme.accent, "right")
    note = _note_on(tag) if roomy else ""
    name, below = rest.centred(h=42).rows(2)
    write_name(
        stage, name if note else rest, member.name, LABEL, "" if member.player else theme.muted
    )
    stage.text(below, note, SMALL, theme.good if member.ready else theme.muted)


def _note_on(tag: _Tag) -> str:
    member = tag.member
    notes = {
        _("Missing"): not member.player,
        _("Away"): member.away,
        _("Choosing a name"): member.unnamed,
        _("Host, not playing"): member.watching and member.host,
        _("Watching"): member.watching,
        _("Host"): member.host and not tag.own,
        _("Computer"): member.computer,
        _("Ready"): member.ready,
        team_name(member.team or 1): bool(member.team),
        _("You"): tag.own,
    }
    return next((note for note, applies in notes.items() if applies), "")

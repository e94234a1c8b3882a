"""A game's standings by player and by team, and those of the whole lesson."""

from collections.abc import Sequence
from typing import Any

from tkgames.controllers.class_game import ClassGame
from tkgames.controllers.session import Session
from tkgames.i18n import _
from tkgames.model.classroom.standings import Standing
from tkgames.model.classroom.teams import team_means
from tkgames.views.classroom.drawing.standings import icon_of, ranked, team_icon
from tkgames.views.classroom.member_list import team_name


def icons_by_player(session: Session) -> dict[str, str]:
    return {member.player: icon_of(member) for member in session.members}


def player_standings(game: ClassGame[Any]) -> list[Standing]:
    icons = icons_by_player(game.session)
    pairs = zip(game.lines, game.standings(), strict=True)
    return [standing._replace(icon=icons.get(line.player, "")) for line, standing in pairs]


def team_standings(game: ClassGame[Any]) -> list[Standing]:
    """They are empty where there are no teams."""
    session = game.session
    totals = {line.player: line.total for line in game.lines}
    means = team_means(totals, {member.player: member.team for member in session.members})
    own = session.me.team
    return [Standing(team_name(t), mean, t == own, team_icon(t)) for t, mean in means.items()]


def lesson_standings(session: Session) -> list[Standing]:
    points = session.lesson.standings if session.lesson else {}
    return [
        Standing(
            member.name, points[member.player], member.player == session.player, icon_of(member)
        )
        for member in session.members
        if member.player in points
    ]


def own_place(standings: Sequence[Standing]) -> str:
    place = next((place for place, line in ranked(standings) if line.own), 0)
    return _("Place {place} of {count}", place=place, count=len(standings)) if place else ""

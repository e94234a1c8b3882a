"""Under whose names a seat's answers stand in the teacher's report."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tkgames.model.classroom.class_list import Pupil
from tkgames.model.classroom.lesson import seat_of
from tkgames.model.classroom.report import Given
from tkgames.rooms.seat import Seat


class _Author(NamedTuple):
    name: str
    pupil: str
    team: int


def report_name(seat: Seat) -> str:
    """Return the name of the seat's first pupil: in full if it is from the class list."""
    first = seat.pupils[0]
    return first.name if first.id or len(seat.pupils) > 1 else seat.name


def partner_id(seat: Seat, partner: Pupil) -> str:
    return f"{seat.player}+{partner.id or partner.name}"


def under_names(
    answers: Sequence[Given], seats: Mapping[str, Seat], before: Sequence[Given]
) -> Iterator[Given]:
    """Yield each answer once for every pupil at its seat.

    A round that was reported `before` keeps its pupils, since pairs, teams and seats may have
    changed after it was played.
    """
    authors: dict[str, dict[str, _Author]] = defaultdict(dict)  # by seat, then by player
    for given in before:
        authors[seat_of(given)][given.player] = _Author(given.name, given.pupil, given.team)
    for given in answers:
        seat = seats.get(given.player)
        if seat and not seat.computer and seat.player not in authors:
            authors[seat.player] = _authors_at(seat)
        for player, (name, pupil, team) in authors.get(given.player, {}).items():
            yield replace(given, player=player, name=name, pupil=pupil, team=team)
    # A game may have forgotten a seat that has since left, or been merged or removed.
    known = {given.player for given in answers}
    yield from (given for given in before if seat_of(given) not in known)


def _authors_at(seat: Seat) -> dict[str, _Author]:
    first, *partners = seat.pupils
    own = {seat.player: _Author(report_name(seat), first.id, seat.team)}
    return own | {partner_id(seat, p): _Author(p.name, p.id, seat.team) for p in partners}

"""All that it takes to go on with a lesson, as it is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tkgames.model.classroom.class_list import SchoolClass
from tkgames.model.classroom.report import ReportRound
from tkgames.model.classroom.scoreboard import Scoreboard
from tkgames.rooms import messages as msg
from tkgames.rooms.seat import Seat

VERSION = 1


@dataclass(frozen=True)
class Checkpoint:
    version: int
    room: str
    game: str
    snapshots: dict[str, Any]  # by game, each in its activity's own form
    seats: tuple[Seat, ...]
    seats_given: int
    present: tuple[str, ...]  # the guests who were connected
    scoreboards: tuple[Scoreboard, ...]
    door: msg.Door
    kept_out: tuple[str, ...] = ()
    school_class: SchoolClass | None = None
    teams: int = 0
    standings_hidden: bool = False
    last_question: int = 0

    def __post_init__(self) -> None:
        if self.version != VERSION or not all(seat.pupils for seat in self.seats):
            raise ValueError("not a lesson that can go on")


class Unfinished(NamedTuple):
    """A stored lesson."""

    checkpoint: Checkpoint
    rounds: Sequence[ReportRound]
    pictures: Mapping[str, bytes]


@dataclass(frozen=True)
class Saved:
    """What an activity keeps of itself. Pictures are separate, so that each is stored once."""

    state: dict[str, Any]
    pictures: Mapping[str, bytes] = field(default_factory=dict)

"""What a classroom asks its driver to do."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tkgames.model.classroom.class_list import SchoolClass
from tkgames.model.classroom.report import ReportRound


class Send(NamedTuple):
    peers: tuple[int, ...]
    message: dict[str, Any]
    to_all: bool = False


class HangUp(NamedTuple):
    peer: int


class Save(NamedTuple):
    """A board game, to be continued."""

    game: dict[str, Any] | None  # None once there is nothing to continue
    final: bool = False  # the room waits to hear from `saved`


class Keep(NamedTuple):
    """A lesson as it stands, with the rounds that have finished or changed since the last one."""

    lesson: str
    game: str
    school_class: SchoolClass | None
    checkpoint: dict[str, Any] | None  # None if there is nothing to go on with
    pictures: Mapping[str, bytes]
    rounds: tuple[ReportRound, ...]
    first: bool  # store it before sending the messages that come with it, if the disk is quick


class Think(NamedTuple):
    """Long work, to be run in slices between the room's other calls."""

    steps: Iterator[None]


Effect = Send | HangUp | Save | Keep | Think

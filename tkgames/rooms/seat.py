"""A player's place in a classroom. It outlasts their connection, and every game."""

from dataclasses import dataclass

from tkgames.model.classroom.class_list import Pupil
from tkgames.rooms.messages import Name

HOST_PEER = 0  # the host's own window; no socket ever has this number


@dataclass
class Seat:
    player: str
    name: Name  # no other seat has it
    pupils: tuple[Pupil, ...]  # who sits here: one, or two at one PC
    tokens: tuple[str, ...] = ()  # each takes the seat back; the last is in use
    borrowed: bool = False  # the last token went to somebody whose only proof was the name
    team: int = 0
    host: bool = False
    computer: bool = False
    watching: bool = False
    unnamed: bool = False  # the class has a list, and this pupil has yet to tap a name
    claims: str = ""  # another seat that may be this pupil's too, for the host to decide
    address: str = ""
    follows: bool = False
    browser: bool = False
    peer: int | None = None
    ready: bool = False

    @property
    def away(self) -> bool:
        return self.peer is None and not self.computer

    @property
    def guest(self) -> bool:
        return not (self.host or self.computer)

"""The messages that every room shares. docs/protocol.md describes them."""

from dataclasses import dataclass, field
from typing import Annotated

from tkgames.model.classroom.class_list import Pupil, SchoolClass
from tkgames.model.classroom.teams import MAX_TEAMS
from tkgames.model.text import MAX_NAME

PROTOCOL = 1
MAX_PIN = 8

Name = Annotated[str, MAX_NAME]


def _must_be_team(number: int) -> None:
    if number > MAX_TEAMS:
        raise ValueError("too many teams")


# To the host


@dataclass(frozen=True)
class Hello:
    protocol: int
    name: Name
    token: str | None = None
    room: str | None = None  # refuse me if this is no longer the room that I was in
    pin: Annotated[str, MAX_PIN] = ""
    follows: bool = False  # this client goes with the class from game to game
    other_token: str | None = None  # from another address, which may have been this host's
    browser: bool = False  # this client has no arcade and no board games


@dataclass(frozen=True)
class Ready:
    pass


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Iam:
    """I am this pupil of the class list. One who is not on it gives a name instead."""

    pupil: str = ""
    name: Name = ""


@dataclass(frozen=True)
class Partner:
    """The second pupil at my PC, from the list or by name. With neither, I play alone again."""

    pupil: str = ""
    name: Name = ""


# From the host's own window


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class Remove:
    player: str


@dataclass(frozen=True)
class Rename:
    player: str
    name: Name


@dataclass(frozen=True)
class Identify:
    player: str
    pupil: str


@dataclass(frozen=True)
class Merge:
    """Two seats are one pupil's. With no `into`, they are two pupils': drop the seat's claim."""

    player: str
    into: str = ""


@dataclass(frozen=True)
class KeepOut:
    """No new seats for an address. Those that it has without any work are removed."""

    address: str
    on: bool = True


@dataclass(frozen=True)
class ClassList:
    school_class: SchoolClass | None = None


@dataclass(frozen=True)
class Teams:
    """How many there are, and whose team changes. Whoever is left without one is given one."""

    count: int
    teams: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _must_be_team(self.count)


@dataclass(frozen=True)
class Hide:
    standings: bool


@dataclass(frozen=True)
class Door:
    """Who gets in. A player with a seat always does."""

    pin: Annotated[str, MAX_PIN] = ""
    locked: bool = False
    unlisted: bool = False


@dataclass(frozen=True)
class Watch:
    """The host runs the game without playing, or plays again."""

    watching: bool


# From the host


@dataclass(frozen=True)
class Welcome:
    game: str
    player: str
    token: str
    room: str = ""
    opened: str = ""  # changes at each switch or restart, so that a client drops its old game


@dataclass(frozen=True)
class Member:
    player: str
    name: Name
    host: bool = False
    computer: bool = False
    watching: bool = False
    ready: bool = False
    away: bool = False
    team: int = 0
    pupils: tuple[str, ...] = ()  # their ids on the class list
    pair: bool = False
    unnamed: bool = False

    def __post_init__(self) -> None:
        _must_be_team(self.team)


@dataclass(frozen=True)
class Lobby:
    players: tuple[Member, ...]


@dataclass(frozen=True)
class Lesson:
    class_name: Name = ""
    pupils: tuple[Pupil, ...] = ()
    teams: int = 0
    games: int = 0  # how many have points
    standings: dict[str, int] = field(default_factory=dict)  # by player, between games
    hidden: bool = False  # only the host gets the standings
    interrupted: bool = False  # a match from before a restart waits to go on

    def __post_init__(self) -> None:
        _must_be_team(self.teams)


@dataclass(frozen=True)
class Desk:
    """For the host's own window alone."""

    addresses: dict[str, str] = field(default_factory=dict)  # by player
    claims: dict[str, str] = field(default_factory=dict)  # a player, and who they may be
    kept_out: tuple[str, ...] = ()
    class_id: str = ""


@dataclass(frozen=True)
class Renamed:
    name: Name


@dataclass(frozen=True)
class Error:
    code: str
    kept: bool = False  # the room has closed, but its lesson will go on

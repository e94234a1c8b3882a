"""One typed entry for each game that can be hosted. A game's modules load when it is asked for."""

import json
from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from tkgames.controllers.serving import Served
from tkgames.rooms import wire
from tkgames.rooms.activity import Opening
from tkgames.storage.store import Store

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

    from tkgames.controllers.room_game import RoomGame
    from tkgames.controllers.session import Session

Options = TypeVar("Options", bound="DataclassInstance")


class HostedGame(ABC, Generic[Options]):
    id: ClassVar[str]
    flags: ClassVar[Mapping[str, object]]  # of `serve`, beyond those of all games, with defaults

    @abstractmethod
    def usual(self, store: Store, *, on_lan: bool) -> Options:
        """Return the default options."""

    @abstractmethod
    def opening(self, store: Store, options: Options, *, on_lan: bool, seed: int | None) -> Opening:
        """Read what the game needs from the store, which stays on this thread."""

    @abstractmethod
    def player(self, session: "Session") -> "RoomGame":
        """Return one player's side of the game."""

    def served(self, store: Store, given: Namespace) -> Served:
        """Check `serve`'s flags. A ValueError's text is for the user."""
        options = self.flagged(store, given)
        return Served(self.opening(store, options, on_lan=True, seed=given.seed))

    def flagged(self, store: Store, given: Namespace) -> Options:
        """Return the usual options, changed by each flag that has an option's name."""
        options = self.usual(store, on_lan=True)
        names = {field.name for field in fields(options)} & self.flags.keys()
        return replace(options, **{name: getattr(given, name) for name in names})

    def setting(self, *, on_lan: bool) -> str:
        return self.id

    def remembered(self, store: Store, *, on_lan: bool) -> Options:
        usual = self.usual(store, on_lan=on_lan)
        try:
            stored = json.loads(store.settings.get(self.setting(on_lan=on_lan)))
            return wire.decode(type(usual), stored)
        except ValueError:
            return usual

    def remember(self, store: Store, options: Options, *, on_lan: bool) -> None:
        store.settings.set(self.setting(on_lan=on_lan), json.dumps(asdict(options)))

    def as_last_time(
        self, store: Store, *, on_lan: bool = True, seed: int | None = None
    ) -> Opening:
        return self.opening(store, self.remembered(store, on_lan=on_lan), on_lan=on_lan, seed=seed)


def hosted_game(id: str) -> HostedGame[Any]:
    """Raise a KeyError for a game that cannot be hosted."""
    match id:
        case "geography":
            from tkgames.controllers.geography.hosting import GEOGRAPHY

            return GEOGRAPHY
        case "live-quiz":
            from tkgames.controllers.live_quiz.hosting import LIVE_QUIZ

            return LIVE_QUIZ
        case "tournament":
            from tkgames.controllers.tournament.hosting import TOURNAMENT

            return TOURNAMENT
        case "ludo":
            from tkgames.controllers.board_games.ludo.hosting import LUDO

            return LUDO
        case "xoception":
            from tkgames.controllers.board_games.xoception.hosting import XOCEPTION

            return XOCEPTION
        case "tetris-duel":
            from tkgames.controllers.arcade.tetris_duel.hosting import TETRIS_DUEL

            return TETRIS_DUEL
    raise KeyError(id)

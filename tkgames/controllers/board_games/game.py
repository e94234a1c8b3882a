"""One computer's side of a board game: what the host has said, and what its players do."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Any

from tkgames.controllers.board_games import results
from tkgames.controllers.board_games.chairs import names_of, news_of
from tkgames.controllers.host_session import HostSession
from tkgames.controllers.room_game import RoomGame
from tkgames.controllers.session import Session
from tkgames.model.classroom.standings import Standing
from tkgames.rooms import wire
from tkgames.rooms.board_games import messages as msg
from tkgames.rooms.board_games.messages import COMPUTER, LOBBY, OVER, PLAYING, Chair

LOG_LINES = 40


class TableGame(RoomGame, ABC):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.store = session.store
        self.table = msg.Table((Chair(),) * len(self.side_names()), LOBBY)
        self.chairs = self.table.chairs  # as they were in the game, even if people leave after it
        self.log: deque[tuple[int | None, str]] = deque(maxlen=LOG_LINES)  # a side, and words
        self.refusal: str | None = None  # why the last thing tried was not done
        self.asked = False  # a move is on its way to the host
        self.handlers = {
            msg.Table: self._on_table,
            msg.Refused: self._on_refused,
        }

    @property
    def phase(self) -> str:
        return self.table.phase

    @property
    def may_set_rules(self) -> bool:
        return self.hosting and not self.table.resumed

    @property
    def own_sides(self) -> list[int]:
        player = self.session.player
        return [side for side, chair in enumerate(self.chairs) if player and chair.player == player]

    @property
    def my_turn(self) -> bool:
        live = self.phase == PLAYING and not (self.session.problem or self.session.reconnecting)
        return live and not self.decided() and self.turn() in self.own_sides

    def name_of(self, side: int) -> str:
        return names_of(self.chairs, self.side_names())[side]

    def sides(self) -> Sequence[int]:
        """Return those that take part."""
        return range(len(self.chairs))

    def awaited(self) -> list[str]:
        """Return the guests who must be ready before the host can start."""
        return []

    def leaves_chairs_empty(self) -> bool:
        """Whether a chair with no person will stay empty in the coming game."""
        return False

    def arrange(self, side: int, chair: Chair) -> None:
        self.session.send(msg.Arrange(side, Chair(chair.kind, chair.name, chair.level)))
        if chair.kind == COMPUTER:
            self.store.settings.set(f"{self.id}-level", chair.level)

    def ask(self, message: object, objection: str | None = None) -> None:
        """Send a move unless it is plainly wrong. A second click before the answer is dropped."""
        if not self.my_turn:
            self.refusal = "not-your-turn" if self.phase == PLAYING and self.own_sides else None
        elif not self.asked:
            self.refusal, self.asked = objection, objection is None
            if self.asked:
                self.session.send(message)

    def keep_up(self) -> bool:
        """Store the latest save, unless a move must be drawn first."""
        session = self.session
        if not isinstance(session, HostSession) or (session.has_news and session.room.running):
            return False
        latest = session.room.latest_save()
        if latest and latest.game is None:
            self.store.saves.forget(self.session.profile, self.id)
        elif latest and latest.game:
            self.keep(latest.game, final=latest.final)
        return bool(latest and latest.final)

    def _on_refused(self, message: msg.Refused) -> None:
        self.refusal, self.asked = message.reason, False

    def _on_table(self, table: msg.Table) -> None:
        if len(table.chairs) != len(self.chairs):
            raise wire.NonsenseError("another game's table")
        before, self.table = self.table, table
        if table.phase == PLAYING and (before.phase, before.match) != (PLAYING, table.match):
            self.log.clear()
        elif table.phase == PLAYING:
            self.log.extend((None, line) for line in news_of(before.chairs, table.chairs))
        if table.phase != OVER or before.phase != OVER:
            self.chairs = table.chairs
            if table.phase == OVER and before.phase == PLAYING:
                self._record()

    def _record(self) -> None:
        """Count the game for each player here who has a profile."""
        session, winner, sides = self.session, self.winner(), self.sides()
        for side in self.own_sides:
            name = self.chairs[side].name
            if not self.hosting or name == session.name:
                profile = session.profile
            elif found := self.store.profiles.find(name):
                profile = found.id
            else:
                continue
            outcome = {side: results.WIN, None: results.DRAW}.get(winner, results.LOSS)
            details = {"version": 1, "match": self.table.match, **self.details_of(side)}
            results.record(self.store, profile, self.id, outcome, details)
            lines = [Standing(self.name_of(s), self.points_of(s), s == side) for s in sides]
            self.store.history.keep(profile, self.table.match, self.id, "", lines)

    @staticmethod
    @abstractmethod
    def side_names() -> list[str]: ...

    @abstractmethod
    def turn(self) -> int: ...

    @abstractmethod
    def decided(self) -> bool:
        """Whether the board shows the end. The table's phase changes a moment later."""

    @abstractmethod
    def winner(self) -> int | None: ...

    @abstractmethod
    def points_of(self, side: int) -> int:
        """Return what the history shows for a side."""

    @abstractmethod
    def details_of(self, side: int) -> dict[str, Any]:
        """Return what the statistics keep for a side."""

    @abstractmethod
    def keep(self, game: dict[str, Any], *, final: bool) -> None:
        """Store the game, so that it can be continued."""

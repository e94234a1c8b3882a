"""The host's side of XOception."""

from collections.abc import Generator, Sequence
from random import Random

from tkgames.model.board_games.xoception.computer import PLAYOUTS, search
from tkgames.rooms.activity import Handler, Sender, require
from tkgames.rooms.board_games.activity import BoardGame
from tkgames.rooms.board_games.messages import COMPUTER, LOBBY, OVER, PLAYING, Chair
from tkgames.rooms.board_games.xoception import messages as msg
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.effects import Think
from tkgames.rooms.seat import Seat

LOOKING = 0.7  # seconds between a move and the computer's reply, which it thinks about meanwhile
HEAD_START = 0.15  # seconds that the window gets to draw a move, before the search competes with it


def helped_side(chairs: Sequence[Chair], player: str) -> int | None:
    """Return a player's side, if the other is the computer's: then there are undo and hints."""
    for side, (own, other) in enumerate(zip(chairs, reversed(chairs), strict=True)):
        if own.player == player and (other.kind == COMPUTER or not other.name):
            return side
    return None


class XOception(BoardGame):
    game = "xoception"

    def __init__(
        self,
        room: Classroom,
        chairs: Sequence[Chair],
        board: msg.Board,
        rng: Random,
        *,
        match: str = "",
        pace: int = 100,
    ) -> None:
        super().__init__(room, chairs, match=match, pace=pace)
        self.board = board
        self._rng = rng
        self._moved_at = 0.0
        self._thought: Generator[None, None, None] | None = None  # about this position
        self._found: int | None = None
        self._advised: Seat | None = None
        self.handlers |= {
            msg.Setup: Handler(Sender.HOST, self._on_setup),
            msg.Move: self.on_turn(lambda message: self._move(message.move)),
            msg.Undo: Handler(Sender.PLAYER, self._on_undo),
            msg.Hint: Handler(Sender.PLAYER, self._on_hint),
        }

    def turn(self) -> int:
        return self.board.position.turn

    def state(self) -> msg.Board:
        return self.board

    def saved_game(self, chairs: tuple[Chair, ...]) -> msg.SavedGame:
        return msg.SavedGame(msg.SAVE_VERSION, self.match, chairs, self.board)

    def clear_board(self) -> None:
        self.board = msg.Board(self.board.wipe, ())
        if self.phase == OVER:  # in a rematch the other player begins
            self.chairs.reverse()

    def play_computer(self, level: str) -> None:
        if self.now >= self._moved_at + HEAD_START * self.pace / 100:
            self._think(level)
        if self._found is not None and self.rested():
            self._move(self._found)

    def tick(self) -> None:
        if self._advised and self._found is not None:
            self.tell(self._advised, msg.Advice(self._found))
            self._advised = None
        super().tick()

    def _think(self, level: str) -> None:
        def steps() -> Generator[None, None, None]:
            self._found = yield from search(self.board.position, PLAYOUTS[level], rng)

        if self._thought is None:
            # The search gets its own Random, so that stopping it early shifts no later choice.
            rng = Random(self._rng.random())
            self._thought = steps()
            self.room.order(Think(self._thought))

    def _move(self, move: int) -> None:
        self._go_on((*self.board.moves, move))

    def _go_on(self, moves: tuple[int, ...]) -> None:
        self.board = msg.Board(self.board.wipe, moves)
        if self._thought:
            self._thought.close()
        self._thought = self._found = self._advised = None
        self._moved_at = self.now
        self.pause(LOOKING)
        self.announce(over=self.board.position.over)
        if self.phase == PLAYING:
            self.save()

    def _on_setup(self, _: Seat, message: msg.Setup) -> None:
        require(self.phase == LOBBY and not self.resumed)
        self.board = msg.Board(message.wipe, ())
        self.announce()

    def _on_undo(self, seat: Seat, _: msg.Undo) -> None:
        side, moves = helped_side(self.chairs, seat.player), self.board.moves
        require(self.phase == PLAYING and side is not None and len(moves) > side)
        self._go_on(moves[: -2 if self.turn() == side else -1])

    def _on_hint(self, seat: Seat, _: msg.Hint) -> None:
        require(self.phase == PLAYING and helped_side(self.chairs, seat.player) == self.turn())
        self._advised = seat
        self._think("hard")

"""Each plays at their own computer. The host replays both, and so decides the rows and the end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from tkgames.model.arcade.game import SECOND, SEEDS, RefusedError
from tkgames.model.arcade.record import read_inputs
from tkgames.model.arcade.tetris.duel import Duel
from tkgames.model.chance import pick
from tkgames.rooms.activity import Activity, Handler, Sender
from tkgames.rooms.arcade.tetris_duel import messages as msg
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.seat import Seat

COUNTDOWN = 3  # seconds, as are these
PATIENCE = 15  # until a player loses whose game stands still, or ignores the rows sent to it
SLACK = 2  # for clocks that do not run quite alike


@dataclass
class _Side:
    seat: Seat
    game: Duel
    alive_at: float
    wins: int
    heard: int = 0  # characters of its record
    last_input: int = 0  # its tick

    def play(self, inputs: str, ticks: int, owed: int) -> None:
        """Raise RefusedError for what no honest game sends."""
        game, base = self.game, self.last_input
        for wait, action, value in read_inputs(inputs):
            self.last_input = base + wait
            if not game.tick <= self.last_input <= ticks:
                raise RefusedError("edited")
            self._run_to(self.last_input)
            if (action == "rows" and game.received + value > owed) or not game.act(action, value):
                raise RefusedError("edited")
        self._run_to(ticks)
        self.heard += len(inputs)
        game.events.clear()

    def _run_to(self, tick: int) -> None:
        while self.game.tick < tick and not self.game.over:
            self.game.advance()


class TetrisDuel(Activity):
    """The first two who are here play, and any others watch."""

    game = "tetris-duel"
    for_a_class = False

    def __init__(self, room: Classroom, rng: Random) -> None:
        super().__init__(room)
        self.handlers = {msg.Moves: Handler(Sender.ANYBODY, self._on_moves)}
        self._rng, self._state, self._begins = rng, msg.Wells(), 0.0
        self._sides: list[_Side] = []

    def under_way(self) -> bool:
        return bool(self._sides) and not self._state.over

    def can_start(self) -> bool:
        return not self.under_way()

    def has_players(self) -> bool:
        pair = self.room.players()[:2]
        return len(pair) == 2 and all(seat.ready or seat.host for seat in pair)

    def has_work_of(self, seat: Seat) -> bool:
        return self.under_way() and any(side.seat is seat for side in self._sides)

    def start(self) -> None:
        pair, seed, match = (
            self.room.players()[:2],
            pick(self._rng, range(SEEDS)),
            self.room.new_token(),
        )
        again = pair == [side.seat for side in self._sides]
        wins = [side.wins for side in self._sides] if again else [0, 0]
        self._begins = self.now + COUNTDOWN
        self._sides = [
            _Side(seat, Duel.new(seed), self._begins, won)
            for seat, won in zip(pair, wins, strict=True)
        ]
        self._state = replace(
            self._state,
            match=match,
            seed=seed,
            over=False,
            winner="",
            wells=self._wells(),
            series=self._state.series if again else match,
        )
        self._tell_wells()

    def tick(self) -> None:
        if self.under_way():
            self._lose([side for side in self._sides if self.now - side.alive_at > PATIENCE])

    def view_for(self, seat: Seat) -> Iterator[object]:
        yield self._view()

    def end(self) -> None:
        self._lose(self._sides)

    def on_leaving(self, seat: Seat) -> None:
        self._lose([side for side in self._sides if side.seat is seat])

    def on_removal(self, seat: Seat) -> None:
        self.on_leaving(seat)

    def on_rename(self, seat: Seat) -> None:
        self.room.soon(self._tell_wells)

    def on_gap(self, seconds: float) -> None:
        self._begins -= seconds  # the guest's game has run on meanwhile

    def _on_moves(self, seat: Seat, moves: msg.Moves) -> None:
        if moves.match != self._state.match or not self.has_work_of(seat):
            return
        side, rival = self._sides[:: 1 if self._sides[0].seat is seat else -1]
        before, owed = side.game.tick, rival.game.sent
        try:
            if moves.start > side.heard or moves.ticks > (self.now - self._begins + SLACK) * SECOND:
                raise RefusedError("edited")
            side.play(moves.inputs[side.heard - moves.start :], moves.ticks, owed)
        except RefusedError:
            self._lose([side])
        if side.game.over:
            self._lose([side])
        elif side.game.tick > before and side.game.received == owed:
            side.alive_at = self.now
        self.room.soon(self._tell_wells)

    def _lose(self, losers: list[_Side]) -> None:
        if losers and self.under_way():
            self._state = replace(self._state, over=True)
            for side in (side for side in self._sides if side not in losers):
                side.wins += 1
                self._state = replace(self._state, winner=side.seat.player)
            self._tell_wells()

    def _wells(self) -> tuple[msg.Well, ...]:
        return tuple(
            msg.Well(s.seat.player, s.seat.name, s.game.picture(), s.game.sent, s.heard, s.wins)
            for s in self._sides
        )

    def _view(self) -> msg.Wells:
        return replace(self._state, wells=self._wells(), countdown=max(0, self._begins - self.now))

    def _tell_wells(self) -> None:
        self.tell_all(self._view())

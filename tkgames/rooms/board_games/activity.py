"""Who sits in which chair, who may move, and when the computer does."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tkgames.model.board_games import IllegalMoveError
from tkgames.rooms import wire
from tkgames.rooms.activity import Activity, Handler, Sender, require
from tkgames.rooms.board_games import messages as msg
from tkgames.rooms.board_games.messages import COMPUTER, HERE, LAN, LOBBY, OVER, PLAYING, Chair
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.effects import Save
from tkgames.rooms.seat import Seat

WAIT_FOR_RETURN = 20  # seconds, before the computer stands in
# Seconds that a room with no host waits for a move, and for the next after one was missed.
WAIT_FOR_MOVE, WAIT_AGAIN = 60, 10


class BoardGame(Activity):
    for_a_class = False
    waits_for_ever = False

    def __init__(
        self, room: Classroom, chairs: Sequence[Chair], *, match: str = "", pace: int = 100
    ) -> None:
        """With a `match`, the room opens in the lobby of that saved game."""
        super().__init__(room)
        self.chairs = [Chair(chair.kind, chair.name, chair.level) for chair in chairs]
        self.phase, self.match, self.resumed, self.pace = LOBBY, match, bool(match), pace
        self._computer_due = 0.0
        self._away_since: dict[str, float] = {}
        self._awaited_since = 0.0  # of the next move
        self._idle: set[str] = set()  # the players who missed their last turn
        self._stood_in_for: int | None = None  # a side, until its turn ends
        self._told: msg.Table | None = None
        self.handlers = {
            msg.Sit: Handler(Sender.GUEST, self._on_sit),
            msg.Arrange: Handler(Sender.HOST, self._on_arrange),
            msg.Pace: Handler(Sender.HOST, self._on_pace),
            msg.Rearrange: Handler(Sender.HOST, self._on_rearrange),
        }

    # For the games

    def sides_of(self, seat: Seat) -> list[int]:
        return [side for side, chair in enumerate(self.chairs) if chair.player == seat.player]

    def on_turn(self, act: Callable[[Any], None]) -> Handler:
        """Make a handler that only the side to move gets through, and that explains a refusal."""

        def handle(seat: Seat, message: Any) -> None:
            try:
                if self.phase != PLAYING or self.held():
                    raise IllegalMoveError("not-now")
                if self.turn() not in self.sides_of(seat):
                    raise IllegalMoveError("not-your-turn")
                self._idle.discard(seat.player)
                self._stood_in_for = None
                self._follow_seats()
                act(message)
            except IllegalMoveError as error:
                self.tell(seat, msg.Refused(str(error)))

        return Handler(Sender.ANYBODY, handle)

    def pause(self, seconds: float) -> None:
        """Keep the computer from moving until people have seen what happened."""
        self._computer_due = self.now + seconds * self.pace / 100

    def rested(self) -> bool:
        return self.now >= self._computer_due

    def announce(self, *, over: bool = False) -> None:
        self.tell_all(self.state())
        self._awaited_since = self.now
        if over or self._stood_in_for != self.turn():
            self._stood_in_for = None
        if over:
            self.phase = OVER
            self.room.order(Save(None))
            self.tell_table()

    def save(self, *, final: bool = False) -> None:
        chairs = tuple(
            Chair(chair.kind if chair.name else COMPUTER, chair.name, chair.level)
            for chair in self.chairs
        )
        self.room.order(Save(wire.plain(self.saved_game(chairs)), final))

    def tell_table(self) -> None:
        if (table := self._table()) != self._told:
            self._told = table
            self.tell_all(table)

    @abstractmethod
    def turn(self) -> int: ...

    @abstractmethod
    def state(self) -> object:
        """Return the message that shows the game."""

    @abstractmethod
    def saved_game(self, chairs: tuple[Chair, ...]) -> object: ...

    @abstractmethod
    def clear_board(self) -> None: ...

    @abstractmethod
    def play_computer(self, level: str) -> None:
        """Called at each tick while it is the computer's turn."""

    def held(self) -> bool:
        """Whether nobody may move just now."""
        return False

    # For the classroom

    def under_way(self) -> bool:
        return not self.can_start()

    def can_start(self) -> bool:
        return self.phase in (LOBBY, OVER)

    def start(self) -> None:
        if not self.resumed:
            self.match = self.room.new_token()
            self.clear_board()
        self.phase, self.resumed = PLAYING, False
        self._idle.clear()
        self._follow_seats()
        self.pause(1)
        self.announce()
        self.tell_table()
        self.save()

    def has_players(self) -> bool:
        return True  # the computers, if nobody else

    def has_work_of(self, seat: Seat) -> bool:
        return self.under_way() and bool(self.sides_of(seat))

    def view_for(self, seat: Seat) -> Iterator[object]:
        yield self.state()
        yield self._table()

    def on_arrival(self, seat: Seat) -> None:
        self._follow_seats()

    def on_removal(self, seat: Seat) -> None:
        for side in self.sides_of(seat):
            self.chairs[side] = Chair(level=self.chairs[side].level)

    def on_rename(self, seat: Seat) -> None:
        for side in self.sides_of(seat):
            if self.chairs[side].kind == LAN:
                self.chairs[side] = replace(self.chairs[side], name=seat.name)

    def tick(self) -> None:
        self._watch_for_idling()
        self._follow_seats()
        self.tell_table()
        chair = self.chairs[self.turn()]
        # With nobody here the game waits, so that the computers do not finish it by themselves.
        watched = any(not seat.away for seat in self.seats.values())
        if self.phase == PLAYING and chair.automatic and watched and not self.held():
            self.play_computer(chair.level)

    # Chairs

    def _table(self) -> msg.Table:
        return msg.Table(tuple(self.chairs), self.phase, self.match, self.pace, self.resumed)

    def _watch_for_idling(self) -> None:
        """With no host to remove an idle player, the computer takes that player's turn."""
        chair = self.chairs[self.turn()]
        others = any(not seat.away and seat.player != chair.player for seat in self.seats.values())
        served = self.room.readiness and not self.waits_for_ever
        if not (served and others and self.phase == PLAYING) or chair.automatic or chair.away:
            self._awaited_since = self.now
        elif self.now - self._awaited_since >= (
            WAIT_AGAIN if chair.player in self._idle else WAIT_FOR_MOVE
        ):
            self._idle.add(chair.player)
            self._stood_in_for = self.turn()

    def _follow_seats(self) -> None:
        self._away_since = {
            chair.player: self._away_since.get(chair.player, self.now)
            for chair in self.chairs
            if chair.player in self.seats and self.seats[chair.player].away
        }
        self.chairs = [self._brought_up_to_date(chair) for chair in self.chairs]
        if (side := self._stood_in_for) is not None:
            self.chairs[side] = replace(self.chairs[side], automatic=True)
        for seat in self.seats.values():
            if not (seat.away or seat.host or self.sides_of(seat)):
                self._find_chair(seat)
            if seat.watching != (watching := not self.sides_of(seat)):
                seat.watching = watching
                self.room.seats_changed()

    def _brought_up_to_date(self, chair: Chair) -> Chair:
        seat = self.room.host if chair.kind == HERE else self.seats.get(chair.player)
        if seat and not seat.away:
            return Chair(chair.kind, chair.name, chair.level, seat.player)
        if seat and self.under_way():
            given_up = self.now - self._away_since[seat.player] >= WAIT_FOR_RETURN
            return replace(chair, away=True, automatic=given_up)
        # In a saved game the chair is kept for whoever has its name.
        name = chair.name if self.resumed or self.under_way() or chair.kind == HERE else ""
        return Chair(chair.kind, name, chair.level, away=bool(name), automatic=self.under_way())

    def _find_chair(self, seat: Seat) -> None:
        free = [side for side, c in enumerate(self.chairs) if c.kind == LAN and not c.player]
        for name in [seat.name] if self.under_way() else [seat.name, ""]:
            for side in free:
                if self.chairs[side].name.casefold() == name.casefold():
                    self._seat(seat, side)
                    return

    def _seat(self, seat: Seat, side: int) -> None:
        self.chairs[side] = Chair(LAN, seat.name, self.chairs[side].level, seat.player)

    def _on_arrange(self, _: Seat, message: msg.Arrange) -> None:
        require(self.phase == LOBBY and message.side < len(self.chairs))
        kind, name = message.chair.kind, message.chair.name
        require(kind != HERE or bool(name))
        self.chairs[message.side] = Chair(kind, name if kind == HERE else "", message.chair.level)
        self.tick()

    def _on_sit(self, seat: Seat, message: msg.Sit) -> None:
        require(self.can_start() and message.side < len(self.chairs))
        chair = self.chairs[message.side]
        require(chair.kind == LAN and chair.player in ("", seat.player))
        require(not (self.resumed and chair.name and self.sides_of(seat)))  # it is reserved
        self.on_removal(seat)
        self._seat(seat, message.side)
        self.tick()

    def _on_pace(self, _: Seat, message: msg.Pace) -> None:
        self.pace = message.percent

    def _on_rearrange(self, _seat: Seat, _: msg.Rearrange) -> None:
        require(self.phase == OVER)
        self.phase = LOBBY

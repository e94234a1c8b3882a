"""The host's side of Ludo. It alone has the die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from tkgames.model.board_games.ludo.computer import choose
from tkgames.model.board_games.ludo.position import YARD, Position, target, victim_at
from tkgames.model.chance import pick
from tkgames.rooms.activity import Handler, Sender, require
from tkgames.rooms.board_games.activity import BoardGame
from tkgames.rooms.board_games.ludo import messages as msg
from tkgames.rooms.board_games.messages import LOBBY, PLAYING, STOPPED, Chair, Refused
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.seat import Seat

# Seconds, at the usual pace. The window's animations take as long.
ROLLING, HOP, FLIGHT = 0.4, 0.14, 0.45
LOOKING = 0.4  # a pause after each animation
WAIT_FOR_VOTES = 10  # seconds that a computer holds its roll back, once somebody asks to save


def seconds_for(event: msg.Event) -> float:
    if event.kind != msg.MOVE:
        return ROLLING if event.kind == msg.ROLL else 0
    hops = 2 if event.step == YARD else event.die
    return HOP * hops + (0 if event.victim is None else FLIGHT)


class Ludo(BoardGame):
    game = "ludo"

    def __init__(
        self,
        room: Classroom,
        chairs: Sequence[Chair],
        board: msg.Board,
        die: Random,
        *,
        match: str = "",
        pace: int = 100,
    ) -> None:
        super().__init__(room, chairs, match=match, pace=pace)
        self.board = board
        self._die = die
        self._whims = Random(die.random())  # so that the computers' choices do not shift the rolls
        self._voters: set[str] = set()
        self._votes_awaited_until: float | None = None
        self._saving = False
        self.handlers |= {
            msg.Setup: Handler(Sender.HOST, self._on_setup),
            msg.Roll: self.on_turn(lambda _: self._roll()),
            msg.Move: self.on_turn(lambda message: self._move(message.step)),
            msg.Pass: self.on_turn(lambda _: self._pass()),
            msg.Vote: Handler(Sender.ANYBODY, self._on_vote),
        }

    def turn(self) -> int:
        return self.board.position.turn

    def state(self) -> msg.Board:
        return self.board

    def saved_game(self, chairs: tuple[Chair, ...]) -> msg.SavedGame:
        return msg.SavedGame(self.match, chairs, self.board)

    def clear_board(self) -> None:
        rules = self.board.position.rules
        people = tuple(side for side, chair in enumerate(self.chairs) if chair.player)
        alone = rules.no_computers and len(people) > 1
        self.board = msg.Board(Position.first(rules, people) if alone else Position.first(rules))

    def has_players(self) -> bool:
        """The game waits for every guest who has a chair to be ready."""
        guests = (seat for seat in self.room.people() if seat.guest and self.sides_of(seat))
        return all(seat.ready for seat in guests)

    def held(self) -> bool:
        return self._saving

    def play_computer(self, level: str) -> None:
        position = self.board.position
        if not self.rested() or (self._voters and self.now < (self._votes_awaited_until or 0)):
            return
        if not position.rolled:
            self._roll()
        elif (step := choose(position, level, self._whims)) is None:
            self._pass()
        else:
            self._move(step)

    def view_for(self, seat: Seat) -> Iterator[object]:
        yield from super().view_for(seat)
        yield self._votes()

    def tick(self) -> None:
        # The vote may be complete now, if the last player who had not voted has left.
        self._count_votes()
        if self.phase == PLAYING and self._is_over():  # the players have changed
            self.announce(over=True)
        super().tick()

    def _is_over(self) -> bool:
        """After a winner, play goes on only if a person still races, and none with release 0.2."""
        position = self.board.position
        if position.winner is None or position.over:
            return position.over
        racing = (self.seats.get(self.chairs[side].player) for side in position.racing)
        here = [seat for seat in racing if seat and not seat.away]
        awaited = any(self.chairs[side].name for side in position.racing)
        return not awaited or not all(seat.follows for seat in here)

    def on_saved(self, worked: bool) -> None:
        self._saving = False
        self._forget_votes()
        if worked:
            self.phase = STOPPED
            self.tell_table()
        else:
            self.tell_all(Refused("not-saved"))

    def _roll(self) -> None:
        position = self.board.position
        position.roll(1)  # a roll that is refused must not use up a number
        die, tallies = pick(self._die, range(1, 7)), list(self.board.tallies)
        tally = tallies[position.turn]
        faces = tuple(count + (face == die) for face, count in enumerate(tally.faces, start=1))
        tallies[position.turn] = replace(tally, faces=faces)
        self._forget_votes()
        self._go_on(position.roll(die), tallies, msg.Event(msg.ROLL, position.turn, die))

    def _move(self, step: int) -> None:
        before, tallies = self.board.position, list(self.board.tallies)
        after, side = before.move(step), before.turn
        victim = None
        if found := victim_at(before.pieces, side, target(step, before.die)):
            victim = found[0]
            tallies[side] = replace(tallies[side], captures=tallies[side].captures + 1)
            tallies[victim] = replace(tallies[victim], losses=tallies[victim].losses + 1)
        self._go_on(after, tallies, msg.Event(msg.MOVE, side, before.die, step, victim))

    def _pass(self) -> None:
        before = self.board.position
        self._go_on(before.skip(), self.board.tallies, msg.Event(msg.PASS, before.turn, before.die))

    def _go_on(self, position: Position, tallies: Sequence[msg.Tally], event: msg.Event) -> None:
        self.board = msg.Board(position, tuple(tallies), event)
        self.pause(seconds_for(event) + LOOKING)
        self.announce(over=self._is_over())
        self.board = replace(self.board, event=None)
        # A person's roll is saved too, so that leaving and continuing is no way to roll again.
        if self.phase == PLAYING and not (position.rolled and self.chairs[event.side].automatic):
            self.save()

    def _on_setup(self, _: Seat, message: msg.Setup) -> None:
        require(self.phase == LOBBY and not self.resumed)
        self.board = msg.Board(Position.first(message.rules))
        self.announce()

    def _on_vote(self, seat: Seat, message: msg.Vote) -> None:
        if self.phase != PLAYING or self._saving or not self.sides_of(seat):
            self.tell(seat, Refused("not-now"))
        elif self.board.position.rolled:
            self.tell(seat, Refused("vote-first"))
        else:
            (self._voters.add if message.yes else self._voters.discard)(seat.player)
            self._votes_awaited_until = self._votes_awaited_until or self.now + WAIT_FOR_VOTES
            self.tell_all(self._votes())
            self._count_votes()

    def _votes(self) -> msg.Votes:
        return msg.Votes(tuple(i for i, c in enumerate(self.chairs) if c.player in self._voters))

    def _count_votes(self) -> None:
        people = {chair.player for chair in self.chairs if not chair.automatic}
        if people and people <= self._voters and not self._saving:
            self._saving = True
            self.save(final=True)

    def _forget_votes(self) -> None:
        self._votes_awaited_until = None
        if self._voters:
            self._voters.clear()
            self.tell_all(self._votes())

"""The session of the person at the computer that runs the classroom."""

import secrets
from dataclasses import replace
from functools import partial
from random import Random

from tkgames.catalog import CLASS_GAMES
from tkgames.controllers.host import Host, new_classroom
from tkgames.controllers.hosted_game import hosted_game
from tkgames.controllers.session import Session
from tkgames.model.address import Address
from tkgames.model.classroom.class_list import Pupil
from tkgames.model.classroom.teams import draw_teams
from tkgames.rooms import messages as msg
from tkgames.rooms import wire
from tkgames.rooms.activity import Opening
from tkgames.rooms.checkpoint import Unfinished
from tkgames.storage.store import Store


def _new_pin() -> str:
    return str(1000 + secrets.randbelow(9000))


class HostSession(Session):
    hosting = True

    def __init__(
        self, store: Store, name: str, address: Address | None, game: Opening | Unfinished
    ) -> None:
        """Open a game or go on with a lesson, on the LAN or, with no address, alone."""
        super().__init__(store, name)
        lesson = game if isinstance(game, Unfinished) else None
        games = [game] if isinstance(game, Opening) else _games_of(store, game)
        make_room = partial(new_classroom, games, resume=lesson)
        self.room = Host(make_room, address, browsers=self.takes_browsers)
        self.address, self._events = self.room.address, self.room.events
        self.desk = msg.Desk()
        self.door, self._watching = msg.Door(), False
        self._handlers[msg.Desk] = self._on_desk
        self.send(msg.Hello(msg.PROTOCOL, name, follows=True))
        if lesson:
            self.door = lesson.checkpoint.door
            self._watching = any(seat.host and seat.watching for seat in lesson.checkpoint.seats)
        elif self.address:
            pin = store.until_closed.get("pin") or _new_pin()
            pin = pin if store.settings.is_on("pin") else ""
            self._set_door(msg.Door(pin, unlisted=store.settings.is_on("unlisted")))
        self.game = hosted_game(games[0].game).player(self)

    @property
    def watching(self) -> bool:
        return self._watching

    def watch(self, watching: bool) -> None:
        """Run the game without playing, or play again."""
        self._watching = watching
        self.send(msg.Watch(watching))

    def switch(self, game: str) -> None:
        self.room.switch(hosted_game(game).as_last_time(self.store))

    def move_to(self, address: Address) -> None:
        self.room.move_to(address)
        self.address = self.room.address

    # The class

    def use_class(self, id: str) -> None:
        """With an id that no class has, play without a list."""
        self.send(msg.ClassList(self.store.classes.find(id)))

    def missing(self) -> list[Pupil]:
        """Return the pupils of the list who are at no PC."""
        here = {pupil for member in self.guests() for pupil in member.pupils}
        return [p for p in (self.lesson.pupils if self.lesson else ()) if p.id not in here]

    def draw_teams(self, count: int) -> None:
        here = {member.player: member for member in (*self.players(), *self.guests())}
        people = (player for player, member in here.items() if not member.computer)
        self.send(msg.Teams(count, draw_teams(people, count, Random()) if count else {}))

    # The door

    def ask_for_pin(self, on: bool) -> None:
        self.store.settings.turn("pin", on)
        self._set_door(replace(self.door, pin=_new_pin() if on else ""))

    def be_listed(self, on: bool) -> None:
        self.store.settings.turn("unlisted", not on)
        self._set_door(replace(self.door, unlisted=not on))

    @property
    def takes_browsers(self) -> bool:
        return self.store.settings.get("browsers") != "off"

    def let_browsers_in(self, on: bool) -> None:
        self.store.settings.turn("browsers", on)
        self.room.let_browsers_in(on)

    def lock(self, on: bool) -> None:
        self._set_door(replace(self.door, locked=on))

    def _set_door(self, door: msg.Door) -> None:
        self.door, self.store.until_closed["pin"] = door, door.pin
        self.send(door)

    # The room's thread

    def poll(self, now: float) -> bool:
        self.room.store_lesson(self.store)
        return super().poll(now)

    def send(self, message: object) -> None:
        self.room.send(wire.encode(message))

    def leave(self) -> None:
        """End the lesson for everybody."""
        self._shut(keep=False, wait=True)

    def close(self, *, wait: bool = True) -> None:
        self._shut(keep=True, wait=wait)

    def _shut(self, *, keep: bool, wait: bool) -> None:
        if self.game:
            self.game.hand_in()
        self.room.close(keep=keep, wait=wait)
        self.room.store_lesson(self.store)
        if self.game:
            self.game.keep_up()  # a board game's last save

    def _on_desk(self, desk: msg.Desk) -> None:
        self.desk = desk

    def _lose(self, reason: str) -> None:
        self.fail(reason)
        if self.room.crash:
            raise self.room.crash


def _games_of(store: Store, lesson: Unfinished) -> list[Opening]:
    """Return the games that a lesson has had, beginning with the one that was open last."""
    ids = dict.fromkeys([lesson.checkpoint.game, *lesson.checkpoint.snapshots])
    return [hosted_game(id).as_last_time(store) for id in ids if id in CLASS_GAMES]

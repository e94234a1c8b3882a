"""Who is in the class: its list, names, pairs and teams, and the host's say over them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tkgames.model.classroom.class_list import Pupil, SchoolClass, shortened
from tkgames.model.classroom.names import is_visible, same_looking
from tkgames.model.classroom.teams import smallest_team
from tkgames.rooms import messages as msg
from tkgames.rooms.activity import Handler, Sender, require
from tkgames.rooms.seat import Seat

if TYPE_CHECKING:
    from tkgames.rooms.classroom import Classroom


class Roster:
    def __init__(self, room: "Classroom") -> None:
        self._room, self._seats, self._seating = room, room.seats, room.seating
        self.school_class: SchoolClass | None = None
        self.teams = 0
        self.standings_hidden = False
        self.handlers = {
            msg.Iam: Handler(Sender.GUEST, self._on_i_am),
            msg.Partner: Handler(Sender.GUEST, self._on_partner),
            msg.ClassList: Handler(Sender.HOST, self._on_class_list),
            msg.Identify: Handler(Sender.HOST, self._on_identify),
            msg.Rename: Handler(Sender.HOST, self._on_rename),
            msg.Remove: Handler(Sender.HOST, self._on_remove),
            msg.KeepOut: Handler(Sender.HOST, self._on_keep_out),
            msg.Merge: Handler(Sender.HOST, self._on_merge),
            msg.Teams: Handler(Sender.HOST, self._on_teams),
            msg.Hide: Handler(Sender.HOST, self._on_hide),
        }

    # What is told

    def lobby(self) -> msg.Lobby:
        watches = self._room.only_watches
        return msg.Lobby(tuple(_member(seat, watches(seat)) for seat in self._seats.values()))

    def lesson_for(self, *, host: bool) -> msg.Lesson:
        room, listed = self._room, self.school_class
        between_games = not room.activity.under_way() or room.activity.interrupted
        shown = between_games and (host or not self.standings_hidden)
        people = [seat.player for seat in self._seats.values() if not seat.computer]
        return msg.Lesson(
            listed.name if listed else "",
            listed.pupils if listed else (),
            self.teams,
            len(room.lesson.played()),
            room.lesson.standings(people) if shown else {},
            self.standings_hidden,
            room.activity.interrupted,
        )

    def desk(self) -> msg.Desk:
        guests = [seat for seat in self._seats.values() if seat.guest]
        return msg.Desk(
            {seat.player: seat.address for seat in guests},
            {seat.player: seat.claims for seat in guests if seat.claims},
            tuple(sorted(self._room.door.kept_out)),
            self.school_class.id if self.school_class else "",
        )

    # The class list

    def match_by_name(self, seat: Seat) -> None:
        """Find the listed pupil for a client that cannot show the list."""
        typed = seat.pupils[0].name
        found = [
            pupil
            for pupil in self._listed()
            if any(same_looking(typed, n) for n in (pupil.name, *pupil.name.split()[:1]))
        ]
        if len(found) == 1 and not self._seat_of(found[0]):
            self._seating.seat_pupils(seat, (found[0], *seat.pupils[1:]))

    def _listed(self) -> tuple[Pupil, ...]:
        return self.school_class.pupils if self.school_class else ()

    def _seat_of(self, pupil: Pupil) -> Seat | None:
        return next((s for s in self._seats.values() if pupil.id and pupil in s.pupils), None)

    def _own_seat_of(self, pupil: Pupil) -> Seat | None:
        """Return the seat where a listed pupil is the first, and not somebody's partner."""
        return next((s for s in self._seats.values() if pupil.id and s.pupils[0] == pupil), None)

    def _chosen(self, id: str, name: str) -> Pupil:
        found = next((pupil for pupil in self._listed() if pupil.id == id), None)
        require(found is not None or (not id and is_visible(name)))
        return found or Pupil(self._seating.fit_to_show(name))

    def _on_class_list(self, _: Seat, message: msg.ClassList) -> None:
        self.school_class = message.school_class
        listed = {pupil.id: pupil for pupil in self._listed()}
        for seat in [seat for seat in self._seats.values() if seat.guest]:
            pupils = tuple(
                listed.get(pupil.id, Pupil(shortened(pupil.name))) for pupil in seat.pupils
            )
            if pupils != seat.pupils:
                self._seating.correct_pupils(seat, pupils)
            seat.unnamed = bool(listed) and seat.follows and not pupils[0].id
            if not (seat.follows or pupils[0].id):
                self.match_by_name(seat)
        self._room.seats_changed()

    def _on_i_am(self, seat: Seat, message: msg.Iam) -> None:
        """A pupil who tapped the wrong name may choose again, but only before playing."""
        room = self._room
        require(bool(self.school_class) and (seat.unnamed or not room.has_stake(seat)))
        pupil = self._chosen(message.pupil, message.name)
        seat.unnamed, seat.claims, other = False, "", self._own_seat_of(pupil)
        if other is None or other is seat:
            self._move(pupil, seat)
        elif self._seating.is_free_for(other, seat.address):
            self._leave_pair(pupil)
            self._seating.merge(other, seat)
        else:
            seat.claims = other.player
            self._seating.seat_pupils(seat, (Pupil(shortened(pupil.name)),))

    def _on_identify(self, _: Seat, message: msg.Identify) -> None:
        if seat := self._guest(message.player):
            pupil = self._chosen(message.pupil, "")
            other, seat.unnamed = self._own_seat_of(pupil), False
            if other and other is not seat:
                self._leave_pair(pupil)
                self._seating.merge(other, seat)
            else:
                self._move(pupil, seat)

    def _move(self, pupil: Pupil, seat: Seat) -> None:
        """Make a pupil a seat's first."""
        self._leave_pair(pupil)
        self._seating.seat_pupils(seat, (pupil, *seat.pupils[1:]))

    def _leave_pair(self, pupil: Pupil) -> None:
        for pair in self._seats.values():
            if pupil.id and pupil in pair.pupils[1:]:
                self._seating.seat_pupils(pair, pair.pupils[:1])

    def _on_partner(self, seat: Seat, message: msg.Partner) -> None:
        require(self._room.activity.for_a_class and self._room.activity.can_start())
        pupils = seat.pupils[:1]
        if message.pupil or message.name:
            pupils += (self._chosen(message.pupil, message.name),)
            other = self._seat_of(pupils[1])
            require(other is None or (other.away and other.pupils[0] == pupils[1]))
        self._seating.seat_pupils(seat, pupils)

    # The host's say

    def _guest(self, player: str) -> Seat | None:
        return seat if (seat := self._seats.get(player)) and seat.guest else None

    def _on_rename(self, _: Seat, message: msg.Rename) -> None:
        require(is_visible(message.name))
        if seat := self._seats.get(message.player):
            typed = [name.strip() for name in message.name.split("&", len(seat.pupils) - 1)]
            pupils = tuple(
                pupil if pupil.id or not name else replace(pupil, name=name)
                for pupil, name in zip(seat.pupils, [*typed, ""], strict=False)
            )
            seat.claims = ""
            self._seating.correct_pupils(seat, pupils, message.name)
            self._room.tell(seat, msg.Renamed(seat.name))

    def _on_remove(self, _: Seat, message: msg.Remove) -> None:
        if seat := self._guest(message.player):
            self._room.tell(seat, msg.Error("removed"))
            self._seating.remove(seat)

    def _on_keep_out(self, host: Seat, message: msg.KeepOut) -> None:
        kept_out = self._room.door.kept_out
        (kept_out.add if message.on else kept_out.discard)(message.address)
        for seat in self._seating.without_work():
            if message.on and seat.address == message.address:
                self._on_remove(host, msg.Remove(seat.player))
        self._room.seats_changed()

    def _on_merge(self, _: Seat, message: msg.Merge) -> None:
        seat, other = self._guest(message.player), self._guest(message.into)
        if seat and other and seat is not other:
            self._seating.merge(other, seat)
        elif seat:
            seat.claims = ""
            self._room.seats_changed()

    def _on_teams(self, _: Seat, message: msg.Teams) -> None:
        self.teams = message.count
        people = [seat for seat in self._seats.values() if not seat.computer]
        for seat in people:
            team = message.teams.get(seat.player, seat.team)
            seat.team = team if team <= self.teams and not seat.watching else 0
        for seat in people:
            if not (seat.team or seat.watching):
                seat.team = smallest_team((other.team for other in people), self.teams)
        self._room.seats_changed()

    def _on_hide(self, _: Seat, message: msg.Hide) -> None:
        self.standings_hidden = message.standings
        self._room.seats_changed()


def _member(seat: Seat, watching: bool) -> msg.Member:
    return msg.Member(
        *(seat.player, seat.name, seat.host, seat.computer, watching, seat.ready, seat.away),
        team=seat.team,
        pupils=tuple(pupil.id for pupil in seat.pupils if pupil.id),
        pair=len(seat.pupils) > 1,
        unnamed=seat.unnamed,
    )

"""Which seat is whose: giving one, finding it again, and making one of two."""

from collections import Counter
from typing import TYPE_CHECKING

from tkgames.model.classroom.class_list import Pupil
from tkgames.model.classroom.names import same_looking, tag_for, told_apart
from tkgames.model.classroom.teams import smallest_team
from tkgames.rooms import messages as msg
from tkgames.rooms.activity import RefusalError
from tkgames.rooms.door import Knock
from tkgames.rooms.reporting import partner_id, report_name
from tkgames.rooms.seat import HOST_PEER, Seat

if TYPE_CHECKING:
    from tkgames.rooms.classroom import Classroom

MAX_PLAYERS = 300
TOKENS_KEPT = 4  # for a seat, one for each PC that its pupil has used
NO_NAME_YET = "?"


class Seating:
    def __init__(self, room: "Classroom") -> None:
        self._room = room
        self._seats = room.seats
        self.given = 0
        self.sent_out: set[str] = set()  # at a switch; they may come back even to a locked room

    def add(self, name: str, *, computer: bool = False, address: str = "") -> Seat:
        room = self._room
        if len(self._seats) - bool(room.host and room.host.watching) >= MAX_PLAYERS:
            self._free_a_seat(address)
        self.given += 1
        seat = Seat(f"p{self.given}", "", (Pupil(name),), computer=computer, address=address)
        seat.name = self._free_name(seat, name)
        if not computer:
            teams = (other.team for other in self._seats.values())
            seat.team = smallest_team(teams, room.roster.teams)
        self._seats[seat.player] = seat
        room.seats_changed()
        return seat

    def by_token(self, knock: Knock) -> Seat | None:
        """Return the seat that a token in the hello belongs to. The host's window needs none."""
        if knock.peer == HOST_PEER:
            return next((seat for seat in self._seats.values() if seat.host), None)
        for token in filter(None, (knock.hello.token, knock.hello.other_token)):
            for seat in self._seats.values():
                if token in seat.tokens and seat.guest:
                    self._hand_back(seat, token)
                    return seat
        return None

    def _hand_back(self, seat: Seat, token: str) -> None:
        """A token is better proof than a name, so whoever took the seat by name gets a new one."""
        if seat.borrowed and token != seat.tokens[-1]:
            *own, lent = seat.tokens
            if seat.peer is not None:
                self._move_borrower(seat, lent)
            seat.tokens, seat.borrowed = tuple(own), False
        seat.tokens = (*(other for other in seat.tokens if other != token), token)

    def _move_borrower(self, seat: Seat, token: str) -> None:
        """In a full room it is the borrower who is turned away, and not the seat's owner."""
        try:
            other = self.add(seat.pupils[0].name, address=seat.address)
        except RefusalError as refusal:
            self._room.tell(seat, msg.Error(str(refusal)))
            self._room.disconnect(seat)
        else:
            other.tokens, other.claims = (token,), seat.player
            self._room.move_connection(seat, other)

    def for_newcomer(self, knock: Knock) -> Seat:
        """Return the seat that a pupil left at another PC, or else a new one."""
        room, name = self._room, knock.hello.name
        if knock.peer == HOST_PEER:
            seat = self.add(name)
            seat.host, seat.tokens = True, (room.new_token(),)
            return seat
        taps_a_name = bool(room.roster.school_class) and knock.hello.follows
        namesakes = self._namesakes(name) if room.activity.for_a_class and not taps_a_name else []
        earlier = namesakes[0] if len(namesakes) == 1 else None
        sure = earlier is not None and self.is_free_for(earlier, knock.address)
        room.door.check(
            knock, room.now, despite_lock=bool(sure and earlier and earlier.player in self.sent_out)
        )
        if sure and earlier:
            earlier.tokens = (*earlier.tokens[1 - TOKENS_KEPT :], room.new_token())
            earlier.borrowed = earlier.player not in self.sent_out
            self.sent_out.discard(earlier.player)
            return earlier
        seat = self.add(self.fit_to_show(name) or NO_NAME_YET, address=knock.address)
        seat.tokens, seat.unnamed = (room.new_token(),), taps_a_name
        if likeliest := max(namesakes, key=lambda other: other.away, default=None):
            seat.claims = likeliest.player if room.has_stake(likeliest) else ""
        elif not taps_a_name:
            room.roster.match_by_name(seat)
        return seat

    def is_free_for(self, seat: Seat, address: str) -> bool:
        """Whether a name may take this seat. Work from another PC needs the host's consent."""
        room = self._room
        in_doubt = room.host and address != seat.address and room.activity.has_work_of(seat)
        return seat.away and not in_doubt

    def fit_to_show(self, name: str) -> str:
        return self._room.screened(name, self.given + 1)

    def seat_pupils(self, seat: Seat, pupils: tuple[Pupil, ...], name: str = "") -> None:
        """Say who sits in a seat, and correct all that bears its name."""
        room = self._room
        seat.pupils, seat.name = pupils, self._free_name(seat, name or tag_for(pupils))
        room.lesson.rename(seat.player, report_name(seat), pupils[0].id)
        room.seats_changed()
        room.activity.on_rename(seat)

    def correct_pupils(self, seat: Seat, pupils: tuple[Pupil, ...], name: str = "") -> None:
        """Give the same pupils other names. Unlike a new partner, this one keeps his results."""
        lesson = self._room.lesson
        for old, new in zip(seat.pupils[1:], pupils[1:], strict=True):
            lesson.merge_answers(partner_id(seat, new), partner_id(seat, old))
            lesson.rename(partner_id(seat, new), new.name, new.id)
        self.seat_pupils(seat, pupils, name)

    def merge(self, kept: Seat, gone: Seat) -> None:
        """The pupil goes on in `kept`, from the PC of `gone` if that is connected."""
        room = self._room
        room.lesson.merge(kept.player, gone.player)
        for activity in room.activities():
            activity.on_merge(kept, gone)
        tokens = (kept.tokens + gone.tokens) if not gone.away else (gone.tokens + kept.tokens)
        kept.tokens, kept.borrowed = tokens[-TOKENS_KEPT:], False
        kept.claims = "" if kept.claims == gone.player else kept.claims
        if not gone.away:
            room.move_connection(gone, kept)
        self.remove(gone)
        self.seat_pupils(kept, kept.pupils)

    def remove(self, seat: Seat) -> None:
        """Take a seat away for good."""
        room = self._room
        del self._seats[seat.player]
        room.disconnect(seat)
        for other in self._seats.values():
            other.claims = "" if other.claims == seat.player else other.claims
        if room.activity.under_way():  # afterwards, tidying the list must not cost any results
            room.lesson.withdraw(seat.player, room.activity.scoreboard)
        for activity in room.activities():
            activity.on_removal(seat)
        room.seats_changed()

    def without_work(self) -> list[Seat]:
        workers, activity = self._room.lesson.workers(), self._room.activity
        guests = (seat for seat in self._seats.values() if seat.guest)
        return [s for s in guests if s.player not in workers and not activity.has_work_of(s)]

    def _free_a_seat(self, address: str) -> None:
        """Remove a seat with no work: one that is away, or else one of the busiest address."""
        idle = self.without_work()
        seats_at = Counter(seat.address for seat in self._seats.values())
        seat = max(idle, key=lambda seat: (seat.away, seats_at[seat.address]), default=None)
        if seat is None or not (seat.away or seats_at[seat.address] > seats_at[address] + 1):
            raise RefusalError("full")
        self._room.tell(seat, msg.Error("full"))
        self.remove(seat)

    def _namesakes(self, name: str) -> list[Seat]:
        return [
            seat
            for seat in self._seats.values()
            if seat.guest and any(same_looking(name, n) for n in (seat.pupils[0].name, seat.name))
        ]

    def _free_name(self, seat: Seat, name: str) -> str:
        return told_apart(name, [other.name for other in self._seats.values() if other is not seat])

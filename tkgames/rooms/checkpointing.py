"""Making a classroom's checkpoints, and putting it back as one of them has it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from tkgames.model.classroom.lesson import Lesson
from tkgames.rooms import wire
from tkgames.rooms.checkpoint import VERSION, Checkpoint, Saved, Unfinished
from tkgames.rooms.effects import Keep

if TYPE_CHECKING:
    from tkgames.rooms.classroom import Classroom


class Checkpoints:
    def __init__(self, room: "Classroom") -> None:
        self._room = room
        self._due = self._milestone = False
        # Whether the database holds this lesson as an unfinished one.
        self._stored = False
        self._stored_pictures: set[str] = set()

    def ask(self, *, milestone: bool = False) -> None:
        self._due, self._milestone = True, self._milestone or milestone

    def take_due(self) -> Keep | None:
        due = self._due or self._room.lesson.has_unstored
        return self.make(going_on=True) if due else None

    def make(self, *, going_on: bool) -> Keep | None:
        """Return what is to be stored, if anything. A lesson with no guest gets no checkpoint."""
        room, first = self._room, self._milestone
        self._due = self._milestone = False
        rounds = room.lesson.take_unstored()
        going_on = going_on and any(seat.guest for seat in room.seats.values())
        if not (room.activity.for_a_class and (going_on or rounds or self._stored)):
            return None
        self._stored, about = going_on, (room.id, room.activity.game, room.roster.school_class)
        if not going_on:
            self._stored_pictures.clear()
            return Keep(*about, None, {}, rounds, first)
        snapshots = {each.game: saved for each in room.activities() if (saved := each.snapshot())}
        pictures = {
            name: data
            for saved in snapshots.values()
            for name, data in saved.pictures.items()
            if name not in self._stored_pictures
        }
        self._stored_pictures |= pictures.keys()
        return Keep(*about, wire.plain(self._checkpoint(snapshots)), pictures, rounds, first)

    def _checkpoint(self, snapshots: Mapping[str, Saved]) -> Checkpoint:
        room, roster = self._room, self._room.roster
        return Checkpoint(
            VERSION,
            room.id,
            room.activity.game,
            {game: saved.state for game, saved in snapshots.items()},
            tuple(replace(seat, peer=None, ready=False) for seat in room.seats.values()),
            room.seating.given,
            tuple(seat.player for seat in room.people() if seat.guest),
            tuple(room.lesson.scoreboards.values()),
            room.door.rules,
            tuple(sorted(room.door.kept_out)),
            roster.school_class,
            roster.teams,
            roster.standings_hidden,
            room.last_question,
        )

    def restore(self, lesson: Unfinished) -> dict[str, Saved]:
        """Put back all but the activities. Return what each of those has kept."""
        room, roster, stored = self._room, self._room.roster, lesson.checkpoint
        room.id, room.seating.given = stored.room, stored.seats_given
        room.seats.update((seat.player, replace(seat, peer=None)) for seat in stored.seats)
        room.lesson = Lesson(stored.scoreboards, lesson.rounds)
        room.door.rules, room.door.kept_out = stored.door, set(stored.kept_out)
        roster.school_class, roster.teams = stored.school_class, stored.teams
        roster.standings_hidden, room.last_question = stored.standings_hidden, stored.last_question
        self._stored, self._stored_pictures = True, set(lesson.pictures)
        return {game: Saved(state, lesson.pictures) for game, state in stored.snapshots.items()}

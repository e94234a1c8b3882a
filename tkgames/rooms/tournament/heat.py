"""One game of a cup, and what each player has made of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tkgames.model.arcade.game import Game, RefusedError
from tkgames.model.tournament.checking import MAX_RECORD, Check, Referee
from tkgames.model.tournament.ranking import Rank, Result, ranks
from tkgames.rooms.tournament import messages as msg


@dataclass(eq=False)
class Entry:
    referee: Referee
    since: float  # when this player could begin
    best: Result | None = None  # confirmed
    claim: Result | None = None  # reported during play, and not checked
    refused: bool = False
    done: bool = False
    merged: tuple["Entry", ...] = ()  # of the pupil's other seats, whose checks may still run
    _upload: bytearray = field(default_factory=bytearray)

    def receive(self, part: msg.Part) -> bytes | None:
        """Return the record if this part ends it. Raise RefusedError once for a bad one."""
        if part.offset == 0:
            self._upload = bytearray()
            if part.size > MAX_RECORD:
                raise RefusedError("too-big")
        elif not self._upload:
            # This part belongs to a record that was refused.
            return None
        whole, self._upload = self._upload, bytearray()
        if part.offset != len(whole) or part.offset + len(part.data) > min(part.size, MAX_RECORD):
            raise RefusedError("damaged")
        whole += part.data
        if len(whole) == part.size:
            return bytes(whole)
        self._upload = whole
        return None

    @property
    def provisional(self) -> bool:
        """A claim is shown while it beats the best, unless a game of this player was refused."""
        return self.claim is not None and self.claim.beats(self.best) and not self.refused


@dataclass
class Heat:
    number: int
    plan: msg.Plan
    game: Game  # as it begins
    begins: float
    ends: float
    entries: dict[str, Entry] = field(default_factory=dict)
    awaited: set[Iterator[None]] | None = None  # the checks of what came in time
    scored: bool = False
    extended: bool = False  # the host stood still, so players may be done before `ends`

    def enter(self, player: str, since: float) -> None:
        if player not in self.entries:
            referee = Referee(type(self.game), self.game.challenge)
            self.entries[player] = Entry(referee, max(since, self.begins))

    def allow_for(self, gap: float) -> None:
        """The players went on while the host stood still, so their games may be longer."""
        self.extended = True
        for entry in self.entries.values():
            entry.since -= gap

    def merge(self, kept: str, gone: str, *, gone_plays_on: bool) -> bool:
        """Keep the entry of the PC that plays on, with the better result of the two."""
        if (entry := self.entries.pop(gone, None)) is None:
            return False
        if other := self.entries.get(kept):
            if not gone_plays_on:
                entry, other = other, entry
            entry.merged += (other, *other.merged)
            if other.best and other.best.beats(entry.best):
                entry.best = other.best
        self.entries[kept] = entry
        return True

    def heir_of(self, entry: Entry) -> Entry:
        """Return the entry that this one was merged into, or else itself."""
        return next((each for each in self.entries.values() if entry in each.merged), entry)

    def check(self, entry: Entry, data: bytes, now: float) -> Check:
        """Confirm a record, within the time that its player has really had."""
        planned_end = self.begins + self.plan.seconds
        passed, counted = (max(0, min(now, end) - entry.since) for end in (planned_end, self.ends))
        return entry.referee.confirm(data, passed, counted)

    def ranks(self) -> dict[str, Rank]:
        return ranks({player: entry.best for player, entry in self.entries.items() if entry.best})

    def announcement(self, now: float) -> msg.Round:
        challenge = self.game.challenge
        countdown, seconds = (round(max(0.0, at - now), 3) for at in (self.begins, self.ends))
        about = (self.number, self.plan, challenge.version, challenge.seed)
        return msg.Round(*about, countdown, seconds, self.game.is_race)

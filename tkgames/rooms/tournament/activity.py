"""A cup of solo games. Players play on their own computers; only a replayed game counts."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from tkgames.model.arcade.game import SEEDS, Game, RefusedError
from tkgames.model.chance import pick
from tkgames.model.tournament.checking import Check, common_game
from tkgames.rooms import wire
from tkgames.rooms.activity import Activity, Handler, Sender, require
from tkgames.rooms.checkpoint import Saved
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.effects import Think
from tkgames.rooms.seat import Seat
from tkgames.rooms.tournament import messages as msg
from tkgames.rooms.tournament.checker import Checker
from tkgames.rooms.tournament.heat import Entry, Heat
from tkgames.rooms.tournament.snapshot import Snapshot, heat_of, stored
from tkgames.rooms.tournament.tables import final_lines, live_lines, report_of

COUNTDOWN = 5  # seconds, as are all of these
GRACE = 5  # that the results wait for games to be handed in
LAST_LOOK = 10  # at the last results, where no person ends the cup
BOARD_GAP, BOARD_GAP_A_SEAT = 0.4, 0.005  # between leaderboards; longer in a big room


class Tournament(Activity):
    game = "tournament"
    for_browsers = False
    countdown: float = COUNTDOWN

    def __init__(
        self,
        room: Classroom,
        plan: msg.Plan,
        saved: Saved | None,
        *,
        kinds: Mapping[str, type[Game]],
        rng: Random,
        programme: Sequence[msg.Plan] = (),
    ) -> None:
        """With no person to host, a cup is the `programme`. A person starts from the `plan`."""
        super().__init__(room)
        self.handlers = {
            msg.Setup: Handler(Sender.HOST, self._on_setup),
            msg.Stop: Handler(Sender.HOST, self._on_stop),
            msg.End: Handler(Sender.HOST, lambda _seat, _: self.end()),
            msg.Again: Handler(Sender.HOST, self._on_again),
            msg.Progress: Handler(Sender.PLAYER, self._on_progress),
            msg.Part: Handler(Sender.PLAYER, self._on_part),
            msg.Done: Handler(Sender.PLAYER, self._on_done),
        }
        self._kinds, self._rng, self._plan, self._programme = kinds, rng, plan, programme
        self._checker = Checker()
        self._heats: list[Heat] = []
        self._over = self._board_changed = False
        self._board_due = 0.0
        self._scored_at = 0.0
        if saved:
            self._restore(wire.decode(Snapshot, saved.state))
        else:
            self.scoreboard = room.new_scoreboard(self.game)

    @property
    def _running(self) -> Heat | None:
        return self._heats[-1] if self._heats and not self._heats[-1].scored else None

    @property
    def _all_played(self) -> bool:
        return 0 < len(self._programme) <= len(self._heats) and not self._running

    def under_way(self) -> bool:
        return self.interrupted or (bool(self._heats) and not self._over)

    def can_start(self) -> bool:
        return self._over or not (self._running or self._all_played)

    def has_totals(self) -> bool:
        return self._over

    def start(self) -> None:
        if self._over:
            self._new_cup()
        plan = self._programme[len(self._heats)] if self._programme else self._plan
        if not all(seat.follows for seat in self.room.players()):
            plan = msg.for_older_releases(plan, self._kinds[plan.game])
        game = common_game(self._kinds[plan.game], pick(self._rng, range(SEEDS)), plan.options)
        plan = msg.Plan(plan.game, msg.as_text(game.options), plan.seconds)
        begins = self.now + self.countdown
        heat = Heat(len(self._heats) + 1, plan, game, begins, begins + plan.seconds)
        for seat in self.room.players():
            heat.enter(seat.player, begins)
        self._heats.append(heat)
        self.tell_all(heat.announcement(self.now))
        self._board_changed = True

    def has_work_of(self, seat: Seat) -> bool:
        entry = self._running.entries.get(seat.player) if self._running else None
        return bool(entry and (entry.claim or entry.best))

    def view_for(self, seat: Seat) -> Iterator[object]:
        yield msg.Setup(self._plan, self.scoreboard.id)
        yield from self._standings()
        if heat := self._running:
            yield heat.announcement(self.now)

    def snapshot(self) -> Saved | None:
        if not (self.under_way() or self._over):
            return None
        heats = tuple(stored(heat) for heat in self._heats if heat.scored)
        return Saved(wire.plain(Snapshot(self._plan, self.scoreboard.id, heats, self._over)))

    def _restore(self, state: Snapshot) -> None:
        if not {state.plan.game, *(heat.plan.game for heat in state.heats)} <= self._kinds.keys():
            raise wire.NonsenseError("no such game")
        self._plan, self.scoreboard = state.plan, self.room.scoreboard(state.cup)
        for number, each in enumerate(state.heats, start=1):
            self._heats.append(heat_of(number, each, self._kinds[each.plan.game], self.seats))
            self._rng.random()  # as when it was played, so that one seed still gives one cup
        self._over, self.interrupted = state.over, not state.over

    def on_arrival(self, seat: Seat) -> None:
        if heat := self._running:
            if self.now < heat.ends and not self.room.only_watches(seat):
                heat.enter(seat.player, self.now)
            self._board_changed = True

    def on_removal(self, seat: Seat) -> None:
        for heat in self._heats:
            if heat.entries.pop(seat.player, None) and self.under_way():
                self._note_change(heat)
        self.on_rename(seat)

    def on_merge(self, kept: Seat, gone: Seat) -> None:
        for heat in self._heats:
            if heat.merge(kept.player, gone.player, gone_plays_on=not gone.away):
                self._note_change(heat)

    def on_rename(self, seat: Seat) -> None:
        self._board_changed = True
        self.room.soon(self._tell_standings)

    def on_gap(self, seconds: float) -> None:
        if heat := self._running:
            heat.allow_for(seconds)

    def tick(self) -> None:
        if (heat := self._running) and self._is_complete(heat):
            heat.scored, self._scored_at = True, self.now
            self._record(heat)
            self._tell_standings()
            self.room.reached_milestone()
        elif heat and self._board_changed and self.now >= self._board_due:
            self._tell_board(heat)
        elif self._all_played and not self._over:
            # After a restart the time of the last results is not known.
            self._scored_at = self._scored_at or self.now
            if self.now >= self._scored_at + LAST_LOOK:
                self.end()

    def end(self) -> None:
        if self._running:
            self._heats.pop()
        self._over, self.interrupted = True, False
        self.room.make_unready()
        self.room.reached_milestone()
        self.tell_all(msg.Totals(final_lines(self._heats, self.seats)))

    def reset(self) -> None:
        self._heats, self._over = [], False
        self._checker.clear()

    # The host's messages

    def _on_setup(self, _: Seat, message: msg.Setup) -> None:
        require(message.plan.game in self._kinds)
        self._plan = message.plan
        self.tell_all(msg.Setup(self._plan, self.scoreboard.id))

    def _on_stop(self, _seat: Seat, _: msg.Stop) -> None:
        if (heat := self._running) and self.now < heat.ends:
            heat.begins, heat.ends = min(heat.begins, self.now), self.now
            self.tell_all(heat.announcement(self.now))

    def _on_again(self, _seat: Seat, _: msg.Again) -> None:
        require(self._over)
        self._new_cup()

    # The players' messages

    def _on_progress(self, seat: Seat, message: msg.Progress) -> None:
        heat, entry = self._entry(seat, message.round)
        if not heat.scored and self.now >= heat.begins:
            entry.claim, self._board_changed = message.result, True

    def _on_part(self, seat: Seat, part: msg.Part) -> None:
        heat, entry = self._entry(seat, part.round)
        require(not entry.done)
        try:
            data = entry.receive(part)
        except RefusedError as error:
            self._refuse(heat, entry, part.serial, error)
            return
        if data is not None:
            check = heat.check(entry, data, self.now)
            self._checker.add(entry, self._judge(heat, entry, part.serial, check))
            if not self._checker.running:
                self._checker.running = True
                self.room.order(Think(self._checker.steps()))

    def _on_done(self, seat: Seat, message: msg.Done) -> None:
        self._entry(seat, message.round)[1].done = self._board_changed = True

    def _entry(self, seat: Seat, number: int) -> tuple[Heat, Entry]:
        require(1 <= number <= len(self._heats))
        heat = self._heats[number - 1]
        require(seat.player in heat.entries)
        return heat, heat.entries[seat.player]

    def _judge(self, heat: Heat, entry: Entry, serial: int, check: Check) -> Iterator[None]:
        try:
            result = yield from check
        except RefusedError as error:
            self._refuse(heat, entry, serial, error)
            return
        self._tell_verdict(heat, entry, msg.Verdict(heat.number, serial, result))
        self._board_changed = True
        if result.beats((heir := heat.heir_of(entry)).best):
            heir.best = result
            self._note_change(heat)

    def _refuse(self, heat: Heat, entry: Entry, serial: int, why: Exception) -> None:
        self._tell_verdict(heat, entry, msg.Verdict(heat.number, serial, refused=str(why)))
        if not entry.refused:
            entry.refused = True
            self._note_change(heat)

    def _tell_verdict(self, heat: Heat, entry: Entry, verdict: msg.Verdict) -> None:
        """Tell only the PC that sent the game. After a merge it may have another seat, or none."""
        for player, each in heat.entries.items():
            if each is entry and (seat := self.seats.get(player)):
                self.tell(seat, verdict)

    def _is_checking(self, entry: Entry) -> bool:
        return any(map(self._checker.has, (entry, *entry.merged)))

    # The course of the cup

    def _is_complete(self, heat: Heat) -> bool:
        if self.now < heat.ends:  # after a gap, every player's own clock may have run out
            entries = heat.entries.values()
            return heat.extended and all(e.done and not self._is_checking(e) for e in entries)
        if self.now >= heat.ends + GRACE and heat.awaited is None:
            # What comes later is counted too, but can no longer hold the results up.
            heat.awaited = self._checker.waiting()
        if heat.awaited is not None:
            return heat.awaited.isdisjoint(self._checker.waiting())
        return not any(
            self._is_checking(entry) or not (entry.done or self.seats[player].away)
            for player, entry in heat.entries.items()
        )

    def _note_change(self, heat: Heat) -> None:
        self._board_changed = True
        if heat.scored and any(heat is own for own in self._heats):
            self._record(heat)
            self.room.soon(self._tell_standings)

    def _tell_board(self, heat: Heat) -> None:
        self._board_changed = False
        self._board_due = self.now + max(BOARD_GAP, BOARD_GAP_A_SEAT * len(self.seats))
        checking = {player for player, entry in heat.entries.items() if self._is_checking(entry)}
        self.tell_all(msg.Board(heat.number, live_lines(heat, self.seats, checking)))

    def _standings(self) -> Iterator[object]:
        scored = [heat for heat in self._heats if heat.scored]
        lines = final_lines(scored, self.seats)
        if scored:
            last = scored[-1]
            yield msg.Scores(len(scored), last.plan, lines, self._all_played, last.game.is_race)
        if self._over:
            yield msg.Totals(lines)

    def _tell_standings(self) -> None:
        for message in self._standings():
            self.tell_all(message)

    def _record(self, heat: Heat) -> None:
        earned = {player: rank.earned for player, rank in heat.ranks().items()}
        self.scoreboard.record(heat.number, dict.fromkeys(heat.entries, 0) | earned)
        self.room.report(report_of(self.scoreboard.id, heat, self.seats))

    def _new_cup(self) -> None:
        self.reset()
        self.scoreboard = self.room.new_scoreboard(self.game)
        self.tell_all(msg.Setup(self._plan, self.scoreboard.id))
        self.room.seats_changed()

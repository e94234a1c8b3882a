"""A class and its connections. It outlives any game, and runs one activity after the other.

A classroom is a state machine. Each method for its driver returns the effects to carry out, in
order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tkgames.model.classroom.lesson import Lesson
from tkgames.model.classroom.listing import Listing
from tkgames.model.classroom.names import is_visible
from tkgames.model.classroom.report import ReportRound
from tkgames.model.classroom.scoreboard import Scoreboard
from tkgames.model.classroom.teams import smallest_team
from tkgames.rooms import messages as msg
from tkgames.rooms import wire
from tkgames.rooms.activity import Activity, Handler, Opening, RefusalError, Sender, require
from tkgames.rooms.checkpoint import Saved, Unfinished
from tkgames.rooms.checkpointing import Checkpoints
from tkgames.rooms.door import Door, Knock
from tkgames.rooms.effects import Effect, HangUp, Save, Send, Think
from tkgames.rooms.readiness import Readiness
from tkgames.rooms.reporting import under_names
from tkgames.rooms.roster import Roster
from tkgames.rooms.seat import HOST_PEER, Seat
from tkgames.rooms.seating import Seating

ABANDONED_AFTER = 600  # seconds
NEWS_GAP = 0.002  # seconds for each seat between updates, as their cost grows with the square


class Classroom:
    activity: Activity

    def __init__(
        self,
        games: Sequence[Opening],
        new_token: Callable[[], str],
        *,
        players_needed: int | None = None,
        resume: Unfinished | None = None,
        screened: Callable[[str, int], str] = lambda name, _number: name,
    ) -> None:
        """Open the first of the games, or go on with a lesson.

        With `players_needed` no person hosts: play starts when the players are ready, and the
        games take turns. `screened` returns a guest's name or, if that is rude, a neutral one with
        the given number.
        """
        self.id = new_token()
        self.new_token, self.screened = new_token, screened
        self.now = 0.0
        self.last_question = 0  # no quiz uses an id again, so a stale answer fits no question
        self.seats: dict[str, Seat] = {}
        self.door, self.lesson = Door(), Lesson()
        self.seating = Seating(self)
        self.roster = Roster(self)
        expected = resume.checkpoint.present if resume else ()
        self.readiness = Readiness(players_needed, expected) if players_needed else None
        self._games, self._turn = games, 0
        # Earlier games are kept, because a late sheet may still come for them.
        self._activities: dict[str, Activity] = {}
        self._opened = new_token()
        self._resumed = resume is not None
        self._seat_at: dict[int, Seat] = {}
        self._effects: list[Effect] = []
        self._news: dict[Callable[[], None], None] = {}
        self._news_due = 0.0
        self._visited_at: float | None = None
        self._told: dict[str, object] = {}
        self._checkpoints = Checkpoints(self)
        self.handlers = self.roster.handlers | {
            msg.Ready: Handler(Sender.ANYBODY, self._on_ready),
            msg.Leave: Handler(Sender.GUEST, lambda seat, _: self.dismiss(seat)),
            msg.Start: Handler(Sender.HOST, self._on_start),
            msg.Door: Handler(Sender.HOST, self._on_door),
            msg.Watch: Handler(Sender.HOST, self._on_watch),
        }
        if resume:
            self._go_on_with(resume)
        else:
            self._open(games[0], None)

    # For the driver

    def hear(
        self, peer: int, data: Mapping[str, Any], now: float, address: str = ""
    ) -> list[Effect]:
        self.now = now
        if seat := self._seat_at.get(peer):
            self._answering(peer, lambda: self._handle(seat, data))
        elif not self.door.holds(peer):
            self._answering(peer, lambda: self._knock(Knock(peer, address, _hello_in(data))))
        return self._take_effects()

    def lose(self, peer: int, now: float) -> list[Effect]:
        self.now = now
        self.door.forget(peer)
        self._unplug(peer)
        return self._take_effects()

    def tick(self, now: float) -> list[Effect]:
        self.now = now
        for knock in self.door.in_turn(now):
            self._answering(knock.peer, partial(self._admit, knock))
        if self._news and now >= self._news_due:
            self._tell_news()
        if self.readiness:
            self._go_on_unhosted(self.readiness)
        self.activity.tick()
        return self._take_effects()

    def wake(self, seconds: float, now: float) -> list[Effect]:
        """The host slept or froze, and `now` leaves that time out. Correct everybody's clock."""
        self.now = now
        self.activity.on_gap(seconds)
        self.show_all()
        return self._take_effects()

    def switch(self, game: Opening, now: float) -> list[Effect]:
        self.now = now
        self._switch(game)
        return self._take_effects()

    def saved(self, worked: bool, now: float) -> list[Effect]:
        self.now = now
        self.activity.on_saved(worked)
        return self._take_effects()

    def close(self, now: float, *, keep: bool = False) -> list[Effect]:
        """End the lesson, or `keep` it and tell clients that follow the class to wait for it."""
        self.now = now
        self._tell_news()  # a last vote may not have been counted yet
        kept = self._checkpoints.make(going_on=keep)
        if kept and kept.checkpoint:
            for seat in [seat for seat in self._seat_at.values() if seat.follows]:
                self.tell(seat, msg.Error("closed", kept=True))
                self.disconnect(seat)
        if self.activity.under_way():
            self.activity.end()
        self._tell_lesson()
        self.tell_all(msg.Error("closed"))
        return [*self._effects, *([kept._replace(first=False)] if kept else [])]

    def listing(self) -> Listing | None:
        rules, host = self.door.rules, self.host
        if rules.unlisted or not (host or self.readiness):
            return None
        people = sum(not seat.computer for seat in self.players())
        name = host.name if host else ""
        return Listing(self.id, self.activity.game, name, people, bool(rules.pin), rules.locked)

    # For activities

    @property
    def host(self) -> Seat | None:
        return self._seat_at.get(HOST_PEER)

    def players(self) -> list[Seat]:
        """Return those who are here to play: people and computers."""
        return [seat for seat in self.seats.values() if not (seat.away or self.only_watches(seat))]

    def only_watches(self, seat: Seat) -> bool:
        return seat.watching or (seat.browser and not self.activity.for_browsers)

    def people(self) -> list[Seat]:
        return [seat for seat in self._seat_at.values() if not seat.watching]

    def activities(self) -> Iterable[Activity]:
        return self._activities.values()

    def has_stake(self, seat: Seat) -> bool:
        """Whether the seat has played a round, or has work in the one that is on."""
        return self.lesson.has_played(seat.player) or self.activity.has_work_of(seat)

    def tell(self, seat: Seat, message: object) -> None:
        if seat.peer is not None:
            self._effects.append(Send((seat.peer,), wire.encode(message)))

    def tell_all(self, message: object) -> None:
        self._effects.append(Send(tuple(self._seat_at), wire.encode(message), to_all=True))

    def show(self, seat: Seat) -> None:
        for message in self.activity.view_for(seat):
            self.tell(seat, message)

    def show_all(self) -> None:
        for seat in self._seat_at.values():
            self.show(seat)

    def soon(self, tell: Callable[[], None]) -> None:
        """Call `tell` once at a coming tick, however often it is asked for until then."""
        self._news[tell] = None

    def hold_news(self) -> None:
        """Put off the next updates, so that the I/O thread first sends what is more urgent."""
        self._news_due = self.now + NEWS_GAP * len(self.seats) / 2

    def order(self, work: Save | Think) -> None:
        self._effects.append(work)

    def new_scoreboard(self, game: str) -> Scoreboard:
        scoreboard = Scoreboard(self.new_token(), game)
        self.lesson.scoreboards[scoreboard.id] = scoreboard
        return scoreboard

    def scoreboard(self, id: str) -> Scoreboard:
        return self.lesson.scoreboards.setdefault(id, Scoreboard(id, ""))

    def report(self, played: ReportRound) -> None:
        """Store a round for the teacher, under its pupils' names. Call it again if it changes."""
        rounds = self.lesson.rounds_of(played.report)
        before = next((each.answers for each in rounds if each.number == played.number), ())
        answers = tuple(under_names(played.answers, self.seats, before))
        self.lesson.report(replace(played, answers=answers, lesson=self.id))
        self.soon(self._tell_lesson)

    def reached_milestone(self) -> None:
        """A round or a match has begun or ended. Store that, so that a restart cannot undo it."""
        self._checkpoints.ask(milestone=True)
        self.soon(self._tell_lesson)

    def begin(self) -> None:
        self.make_unready()
        self.activity.start()
        self.activity.interrupted = False
        self.reached_milestone()

    def make_unready(self) -> None:
        for seat in self.seats.values():
            seat.ready = False
        self.soon(self._tell_lobby)

    def dismiss(self, seat: Seat) -> None:
        """Let a player go. The seat is kept if it has something to come back to."""
        self.activity.on_leaving(seat)
        if self.has_stake(seat):
            self.disconnect(seat)
        else:
            self.seating.remove(seat)

    def seats_changed(self) -> None:
        for work in (self._tell_lobby, self._tell_lesson, self._checkpoints.ask):
            self.soon(work)

    # Connections

    def move_connection(self, old: Seat, new: Seat) -> None:
        if (peer := old.peer) is not None:
            self._unplug(peer)
            self._plug_in(new, peer, old.address, old)

    def disconnect(self, seat: Seat) -> None:
        if seat.peer is not None:
            self._effects.append(HangUp(seat.peer))
            self._unplug(seat.peer)

    def _answering(self, peer: int, act: Callable[[], None]) -> None:
        seated = peer in self._seat_at
        try:
            act()
        except (RefusalError, wire.NonsenseError) as error:
            code = _code_of(error, seated=seated)
            self._effects.append(Send((peer,), wire.encode(msg.Error(code))))
            if not seated or code == "bad-message":
                self._effects.append(HangUp(peer))
                self._unplug(peer)

    def _knock(self, knock: Knock) -> None:
        hello = knock.hello
        if hello.room not in (None, self.id):
            raise RefusalError("closed")
        if hello.browser and not self.activity.for_a_class:
            raise RefusalError("needs-program")
        if seat := self.seating.by_token(knock):
            self._plug_in(seat, knock.peer, knock.address, hello)
        elif not is_visible(hello.name) and (
            hello.name or not (hello.follows and self.roster.school_class)
        ):
            raise RefusalError("bad-name")
        elif hello.room and hello.token and not self._resumed:  # a crash may have lost the seat
            raise RefusalError("removed")
        elif not self.door.holds_back(knock, self.now):
            self._admit(knock)

    def _admit(self, knock: Knock) -> None:
        seat = self.seating.for_newcomer(knock)
        self._plug_in(seat, knock.peer, knock.address, knock.hello)

    def _plug_in(self, seat: Seat, peer: int, address: str, client: msg.Hello | Seat) -> None:
        if seat.peer is not None:  # the old connection has not timed out yet
            self.tell(seat, msg.Error("replaced"))
            self.disconnect(seat)
        seat.peer, seat.address = peer, address
        seat.follows, seat.browser = client.follows, client.browser
        self._seat_at[peer] = seat
        self.seats_changed()
        self._welcome(seat)

    def _welcome(self, seat: Seat) -> None:
        game = self.activity.game
        self.tell(seat, msg.Welcome(game, seat.player, seat.tokens[-1], self.id, self._opened))
        if seat.follows and self.activity.for_a_class:
            self.tell(seat, self.roster.lesson_for(host=seat.host))
        self.activity.on_arrival(seat)
        self.show(seat)

    def _unplug(self, peer: int) -> None:
        if seat := self._seat_at.pop(peer, None):
            seat.peer, seat.ready = None, False
            self.soon(self._tell_lobby)

    def _tell_news(self) -> None:
        self._news_due = self.now + NEWS_GAP * len(self.seats)
        news, self._news = self._news, {}
        for tell in news:
            tell()

    def _tell_lobby(self) -> None:
        self.tell_all(self.roster.lobby())
        if self.host and self._is_news("desk", desk := self.roster.desk()):
            self.tell(self.host, desk)

    def _tell_lesson(self) -> None:
        for host in (True, False) if self.activity.for_a_class else ():
            if self._is_news(f"lesson {host}", lesson := self.roster.lesson_for(host=host)):
                peers = (p for p, s in self._seat_at.items() if s.follows and s.host == host)
                self._effects.append(Send(tuple(peers), wire.encode(lesson)))

    def _is_news(self, subject: str, message: object) -> bool:
        before, self._told[subject] = self._told.get(subject), message
        return message != before

    # Messages

    def _handle(self, seat: Seat, data: Mapping[str, Any]) -> None:
        earlier = (each for activity in self.activities() for each in activity.handlers.items())
        handlers = {kind: handler for kind, handler in earlier if handler.late}
        handlers |= self.activity.handlers | self.handlers
        kind = wire.by_type(handlers).get(data["type"])
        if kind is None:
            raise RefusalError("unknown-type")
        message: object = wire.decode(kind, data)
        require(handlers[kind].sender.is_met_by(seat))
        handlers[kind].act(seat, message)

    def _on_ready(self, seat: Seat, _: msg.Ready) -> None:
        if self.activity.can_start():
            seat.ready = True
            self.soon(self._tell_lobby)

    def _on_start(self, _seat: Seat, _: msg.Start) -> None:
        if self.activity.can_start() and self.activity.has_players():
            self.begin()

    def _on_door(self, _seat: Seat, message: msg.Door) -> None:
        self.door.rules = message
        self.seats_changed()

    def _on_watch(self, seat: Seat, message: msg.Watch) -> None:
        require(self.activity.for_a_class and not self.activity.under_way())
        seat.watching, seat.team = message.watching, 0
        if not seat.watching:
            seat.team = smallest_team((s.team for s in self.seats.values()), self.roster.teams)
        self.seats_changed()

    # From game to game

    def _open(self, game: Opening, saved: Saved | None) -> None:
        self.activity = self._activities[game.game] = game.open(self, saved)

    def _switch(self, game: Opening) -> None:
        old = self.activity
        if old.under_way():
            old.end()
        old.reset()
        for seat in list(self.seats.values()):
            if seat.computer:
                self.seating.remove(seat)
            elif not (seat.follows or seat.away or game.game == old.game):
                self.seating.sent_out.add(seat.player)
                self.tell(seat, msg.Error("closed"))
                self.disconnect(seat)
        earlier = self._activities.get(game.game)
        self._open(game, earlier.snapshot() if earlier else None)
        self._opened = self.new_token()
        self.make_unready()
        self.reached_milestone()
        for seat in list(self._seat_at.values()):
            self._welcome(seat)

    def _go_on_unhosted(self, readiness: Readiness) -> None:
        activity, people, now = self.activity, self.people(), self.now
        if self._seat_at or self._visited_at is None:
            self._visited_at = now
        awaited = [seat for seat in people if not self.only_watches(seat)]
        nobody_can_play = activity.can_start() and not awaited and readiness.are_enough(people)
        over, takes_turns = activity.has_totals() or nobody_can_play, len(self._games) > 1
        if self.seats and activity.for_a_class and now - self._visited_at > ABANDONED_AFTER:
            self._make_way_for_the_next_class()
        elif takes_turns and readiness.for_the_next_game(people, awaited, now, over=over):
            self._turn = (self._turn + 1) % len(self._games)
            self._switch(self._games[self._turn])
            readiness.start_afresh()
        elif not (takes_turns and over) and readiness.for_a_round(
            people, awaited, now, under_way=activity.under_way(), patience=activity.idle_wait
        ):
            self.begin()

    def _make_way_for_the_next_class(self) -> None:
        if self.activity.under_way():
            self.activity.end()
        if ended := self._checkpoints.make(going_on=False):
            self._effects.append(ended)
        self.seats.clear()
        self._activities.clear()
        self.id, self.lesson, self._turn = self.new_token(), Lesson(), 0
        self._open(self._games[0], None)

    def _go_on_with(self, lesson: Unfinished) -> None:
        saved, game = self._checkpoints.restore(lesson), lesson.checkpoint.game
        self._turn = [each.game for each in self._games].index(game)
        earlier = (each for each in self._games if each.game != game and each.game in saved)
        for each in (*earlier, self._games[self._turn]):
            self._open(each, saved.get(each.game))

    def _take_effects(self) -> list[Effect]:
        if kept := self._checkpoints.take_due():
            self._effects.append(kept)
        effects, self._effects = self._effects, []
        return effects


def _hello_in(data: Mapping[str, Any]) -> msg.Hello:
    if data.get("type") != "hello":
        raise RefusalError("bad-message")
    if data.get("protocol") != msg.PROTOCOL:
        raise RefusalError("version")
    return wire.decode(msg.Hello, data)


def _code_of(error: Exception, *, seated: bool) -> str:
    if isinstance(error, RefusalError):
        return str(error)
    if isinstance(error, wire.TooLongError):
        return "too-long" if seated else "bad-name"
    return "bad-message"

"""A monkey visits every game of the catalog, as player and as guest, and the stops of the tours."""

import contextlib
import itertools
import pkgutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from random import Random
from typing import Any, cast

from tkgames import views
from tkgames.catalog import GAMES, Game
from tkgames.controllers.guest_session import GuestSession
from tkgames.controllers.host import Host
from tkgames.model.address import Address
from tkgames.model.languages import LANGUAGES
from tkgames.rooms.messages import Ready
from tkgames.storage.store import Store
from tkgames.views.kit.screen import Dialog, Screen
from tools.faults.fuzz.rooms import ON_LAN, served
from tools.faults.monkey import Monkey, file_dialogs, on_top
from tools.faults.window import Window, opened_window
from tools.gallery.driver import LOOPBACK
from tools.gallery.tours import TOURS, walk

Arrival = Callable[[Window, contextlib.ExitStack], object]

LONGEST_VISIT = 500  # events
TOLD_EVERY = 5000
WITH_TOURS_FROM = 10_000  # events; walking to a stop takes long
LEAST = 25  # events that a run with tours gives every screen and dialog
AT_A_STOP = 60  # further events, which may lead elsewhere


def run(events: int, seed: int) -> str:
    rng = Random(seed)
    monkey = Monkey(rng)
    ways: list[Arrival] = [_stay_at_home] * 6
    ways += [partial(_play, game, at_once) for game in GAMES.values() for at_once in (False, True)]
    ways += [partial(_join, game) for game in ON_LAN] * 2
    length = min(LONGEST_VISIT, -(-events // len(ways)))
    order = itertools.cycle(rng.sample(ways, len(ways)))
    with tempfile.TemporaryDirectory() as kept, file_dialogs(rng):  # saves and scores pile up
        while (before := monkey.events) < events:
            with _arrived(next(order), kept, monkey, rng) as window:
                _visit(monkey, window, min(length, events - before))
            if monkey.events // TOLD_EVERY > before // TOLD_EVERY:
                print(_reach(monkey), flush=True)
        if events >= WITH_TOURS_FROM:
            for tour in TOURS:
                _follow(tour, monkey, rng)
                print(f"{tour}: {_reach(monkey)}", flush=True)
            assert not _neglected(monkey), _reach(monkey)
    return monkey.failures.check(_reach(monkey))


@contextlib.contextmanager
def _arrived(arrive: Arrival, folder: str, monkey: Monkey, rng: Random) -> Iterator[Window]:
    with contextlib.ExitStack() as stack:
        store = stack.enter_context(contextlib.closing(Store(folder)))
        store.settings.set("language", rng.choice(list(LANGUAGES)))
        window = stack.enter_context(opened_window(store))
        try:
            arrive(window, stack)
        except Exception as error:
            monkey.failures.note(error, arrive)
        yield window


def _follow(tour: str, monkey: Monkey, rng: Random) -> None:
    """Play at each stop of a tour that has had too little. Playing spoils a walk, so walk anew."""
    while True:
        wanted = _neglected(monkey)
        with (
            tempfile.TemporaryDirectory() as new,  # a tour expects a new computer
            _arrived(partial(_walk_to, wanted, tour), new, monkey, rng) as window,
        ):
            if on_top(window) not in wanted:
                return
            monkey.play(window, LEAST, staying=True)
            _visit(monkey, window, AT_A_STOP)


def _neglected(monkey: Monkey) -> list[type]:
    return [kind for kind in _screens() if monkey.seen[kind] < LEAST]


def _reach(monkey: Monkey) -> str:
    screens, missed = _screens(), [kind.__name__ for kind in _neglected(monkey)]
    reach = f"{monkey.events:,} events; {len(screens) - len(missed)} of {len(screens)} screens"
    return f"{reach} and dialogs had {LEAST} or more" + f", not {', '.join(missed)}" * bool(missed)


def _visit(monkey: Monkey, window: Window, events: int) -> None:
    """Play, and let two pupils join whatever gets hosted."""
    joined = None
    for done in range(0, events, 10):
        monkey.play(window, min(10, events - done))
        session = window.app.visit.host if window.app.visit else None
        if session and session.address and session is not joined:
            joined, address = session, Address("127.0.0.1", session.address.port)
            for name in ("Ana", "W" * 20):
                window.others.append(_Pupil(window.scratch_store(), name, address))


class _Pupil(GuestSession):
    """Is always ready, and does nothing else."""

    def poll(self, now: float) -> bool:
        heard = super().poll(now)
        if heard and self.game and not (self.problem or self.me.ready):
            self.send(Ready())
        return heard


def _stay_at_home(_window: Window, _stack: contextlib.ExitStack) -> None:
    pass


def _play(game: Game, at_once: bool, window: Window, _stack: contextlib.ExitStack) -> None:
    game.views().play(window.app, at_once=at_once, seed=1 if at_once else None)


def _join(game: Game, window: Window, stack: contextlib.ExitStack) -> None:
    _, room = served(window.app.store, game.id, "--players", "1")
    host = stack.enter_context(contextlib.closing(Host(lambda: room, LOOPBACK)))
    stack.callback(lambda: host.crash and window.app.on_error(host.crash))
    window.join("Ana", host.address or LOOPBACK)


def _walk_to(wanted: list[type], tour: str, window: Window, stack: contextlib.ExitStack) -> None:
    """Stop at the first of the wanted screens, or else at the tour's end."""
    window.app.change_setting("calm", "on")  # as the tours expect
    for _ in stack.enter_context(contextlib.closing(cast(Any, walk(tour, window)))):
        window.settle(0.05)
        if on_top(window) in wanted:
            return


def _screens() -> list[type]:
    """Return the screens and dialogs that are not merely built upon."""
    for module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
        import_module(module.name)

    def leaves(kind: type) -> Iterator[type]:
        children: list[type] = kind.__subclasses__()
        for child in children:
            yield from leaves(child) if child.__subclasses__() else [child]

    return [*leaves(Screen), *leaves(Dialog)]

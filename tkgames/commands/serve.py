"""`tkgames serve`: hosts with no window until it is interrupted, and prints how the game goes."""

import contextlib
import signal
import sys
from argparse import Namespace
from queue import Empty, Queue
from typing import Any

from tkgames.commands.arguments import UsageError
from tkgames.commands.log import Log
from tkgames.commands.saving import finish_saving, tell_data_problems
from tkgames.controllers.host import Host
from tkgames.controllers.hosted_game import hosted_game
from tkgames.controllers.lessons import load_lesson
from tkgames.controllers.serving import Served
from tkgames.i18n import _
from tkgames.model.address import Address
from tkgames.network import NetworkError
from tkgames.problems import explain
from tkgames.rooms.checkpoint import Unfinished
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.messages import Door
from tkgames.storage.store import Store


def serve(store: Store, given: Namespace) -> int:
    served, room = open_classroom(store, given)
    news: Queue[dict[str, Any] | None] = Queue()  # None: there is something to store
    try:
        host = Host(
            lambda: room,
            Address(given.bind, given.port),
            on_broadcast=news.put,
            on_keep=lambda: news.put(None),
            framing=served.framing,
            browsers=not given.no_browsers and store.school.defaults.get("browsers") != "off",
        )
    except NetworkError as error:
        raise UsageError(f"{given.bind}:{given.port}: {explain(str(error))}") from error
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.closing(Log(sys.stderr)) as errors, contextlib.closing(Log(sys.stdout)) as log:
        with contextlib.closing(host), contextlib.suppress(KeyboardInterrupt):
            log.say("listening on {}:{}".format(*host.address or ()))
            was_unread = False
            while host.running and not served.finished:
                host.store_lesson(store)
                tell_data_problems(store, errors.say)
                log.say(served.keep_saves(host))
                if log.is_unread() and not was_unread:
                    was_unread = True
                    words = _("Nobody reads the log, or it cannot be written. The game goes on.")
                    errors.say(f"tkgames: {words}")
                with contextlib.suppress(Empty):
                    if message := news.get(timeout=0.25):
                        log.say(served.describe(message))
        host.store_lesson(store)
        while not news.empty():
            if message := news.get():
                log.say(served.describe(message))
        # A turn that was played just before Ctrl+C is saved too.
        log.say(served.keep_saves(host))
        finish_saving(store, errors.say)
    if host.crash:
        raise host.crash
    return 0


def open_classroom(store: Store, given: Namespace) -> tuple[Served, Classroom]:
    """Return the first game, which words the log for all, and the classroom that runs them."""
    flags = [_flags_for(id, given) for id in given.ids]
    try:
        games = [
            hosted_game(id).served(store, own) for id, own in zip(given.ids, flags, strict=True)
        ]
    except ValueError as error:
        raise UsageError(error) from error
    try:
        lesson = _last_lesson(store, given.ids) if given.resume else None
        room = games[0].classroom([game.opening for game in games], flags[0].players, lesson)
    except ValueError as error:
        raise UsageError(explain("lesson-damaged")) from error
    room.door.rules = Door(given.pin, unlisted=given.unlisted)
    return games[0], room


def _flags_for(game: str, given: Namespace) -> Namespace:
    unset = {f: usual for f, usual in hosted_game(game).flags.items() if getattr(given, f) is None}
    return Namespace(**vars(given) | unset)


def _last_lesson(store: Store, games: list[str]) -> Unfinished:
    if (last := store.lessons.unfinished(anywhere=True)) is None:
        raise UsageError(_("there is no unfinished lesson in this data folder"))
    if last.heading.game not in games:
        raise UsageError(
            _("the unfinished lesson is at {game}: name it too", game=last.heading.game)
        )
    return load_lesson(store, last.heading.id)

"""Walks through the arcade's shell and each of its games."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tkgames import i18n
from tkgames.catalog import GAMES
from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.arcade.run import Phase, Run
from tkgames.controllers.arcade.saves_and_scores import SavesAndScores
from tkgames.model.arcade import snake
from tkgames.model.arcade.game import SECOND, Options
from tkgames.views.arcade.shell.play import PlayPage
from tkgames.views.arcade.shell.playfield import board_of
from tkgames.views.arcade.shell.setup import SetupPage
from tkgames.views.kit.field import Field
from tools.autopilots import finished, fly
from tools.gallery.driver import Driver
from tools.gallery.tours.geography import NAMES

# A busy late position of each game.
LATE: dict[str, tuple[Options, Callable[[Any], object]]] = {
    "2048": ({}, lambda game: game.moves > 110),
    "tetris": ({"mode": "marathon"}, lambda game: game.cleared > 10 and len(game.rows) > 9),
    "snake": ({}, lambda game: len(game.body) > 30),
    "minesweeper": ({"board": "expert"}, lambda game: game.opened.bit_count() > 200),
    "flappy": ({}, lambda game: game.score >= 40),
    "speedball": ({"difficulty": "expert"}, lambda game: game.level > 6 and game.changing),
    "memory": ({"level": "hard", "deck": "flags"}, lambda game: len(game.matched) > 12),
}


# The same for further modes. Each name begins with its game's.
MODES: dict[str, tuple[Options, Callable[[Any], object]]] = {
    "2048-small": ({"size": 3}, lambda game: game.moves > 30),
    "2048-large": ({"size": 5}, lambda game: game.moves > 400),
    "snake-open": ({"field": "open"}, lambda game: len(game.body) > 20 and _crosses(game.body)),
    "snake-rocks": ({"field": "rocks"}, lambda game: len(game.body) > 20),
    "flappy-harder": ({"mode": "harder"}, lambda game: game.score >= 40),
    "speedball-easy": ({"difficulty": "easy"}, lambda game: game.level > 1),
    "memory-for-two": (
        {"level": "hard", "deck": "capitals", "two": "on"},
        lambda game: len(game.matched) > 20,
    ),
}


def _crosses(body: list[int]) -> bool:
    return abs(body[2] - body[3]) not in (1, snake.WIDTH)


def late_run(name: str) -> Run:
    game, (options, is_late) = name.partition("-")[0], (LATE | MODES)[name]
    runs = (fly(Run(kind_of(game).new(seed, **options)), is_late) for seed in range(1, 99))
    return next(run for run in runs if not run.game.over)


def show(driver: Driver, run: Run) -> PlayPage:
    kind = board_of(run.game.ID)
    driver.app.show(page := PlayPage(driver.app, kind, run, partial(SetupPage, kind=kind)))
    return page


def tour(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.go_home()
    driver.click("scores")
    driver.click("top-tens")
    yield "no-scores"
    for seed, name in enumerate(NAMES[i18n.language()].split()[::-1]):
        app.store.profiles.use(name)
        for game in ("2048", "flappy", "speedball", "snake")[: 4 if seed > 8 else 1]:
            SavesAndScores(app.store, kind_of(game)).finish(
                finished(kind_of(game).new(seed), 2 + seed)
            )
    for game in IDS:
        yield from _game(driver, game)
    yield from _shell(driver)


def _game(driver: Driver, game: str) -> Iterator[str]:
    GAMES[game].views().play(driver.app, seed=1)
    yield f"{game}-options"
    if game == "minesweeper":
        driver.click(("board", "custom"))
        yield "minesweeper-custom"
    driver.click("start")
    yield f"{game}-ready"
    page = show(driver, run := late_run(game))
    run.phase = Phase.PLAYING  # with no frames coming, so that it stands still
    page.redraw()
    if game == "minesweeper":
        driver.click("hint")
    yield f"{game}-playing"
    run.phase = Phase.PAUSED
    page.redraw()
    if game in ("tetris", "snake"):
        yield f"{game}-paused"
    page = show(driver, finished(kind_of(game).new(3), 16 if game != "memory" else 8))
    page.playfield.next_frame()
    page.show_results()
    yield f"{game}-over"


def _shell(driver: Driver) -> Iterator[str]:
    driver.click("code")
    yield "code"
    GAMES["tetris"].views().play(driver.app)
    driver.click("keys")
    driver.click(("key", "hold"))
    yield "keys"
    driver.click("close")
    driver.click("help")
    yield "help"
    driver.click("close")
    driver.click("code")
    if isinstance(field := driver.part("text"), Field):
        field.set("1234 5678 9012")
    driver.click("ok")
    yield "wrong-code"
    show(driver, fly(Run(kind_of("flappy").new(1)), lambda game: game.tick > 21 * SECOND))
    driver.click("new")
    driver.part("cancel")
    yield "give-up"
    driver.app.go_home()
    yield "home"
    driver.click("scores")
    driver.click("top-tens")
    yield "scores"
    best = driver.app.store.scores.best("2048", "classic")[0]
    driver.click(("watch", best.id))
    first = driver.texts()
    driver.wait_for(lambda: driver.texts() != first)
    yield "watching"
    show(driver, finished(kind_of("2048").new(3, mode="relaxed"), 1))
    yield "no-move-left"
    driver.app.go_home()

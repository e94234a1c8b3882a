import gc
import itertools
import wave
from io import BytesIO

import pytest

from tkgames.catalog import GAMES
from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.arcade.run import Phase, Rerun
from tkgames.controllers.arcade.saves_and_scores import SavesAndScores
from tkgames.model.arcade.codes import write_code
from tkgames.model.arcade.minesweeper.grid import cells_of
from tkgames.model.arcade.record import read_inputs
from tkgames.views.arcade.shell import run_field
from tkgames.views.arcade.shell.play import PlayPage
from tkgames.views.arcade.shell.playfield import board_of
from tkgames.views.arcade.shell.setup import SetupPage
from tkgames.views.kit import sound
from tkgames.views.shell.home import Home
from tkgames.views.shell.scores import ScoresPage
from tools.autopilots import finished

_moments = itertools.count(10, 10)


def key(driver, kind, keysym, **details):
    details.setdefault("time", next(_moments))
    driver.app.root.focus_lastfor().event_generate(f"<Key{kind}>", keysym=keysym, **details)


def tap(driver, *keysyms, **details):
    for keysym in keysyms:
        key(driver, "Press", keysym, **details)
        key(driver, "Release", keysym, **details)
        driver.step()


def click(board, cell, button=1):
    x, y = board.middle(cell)
    for kind in ("Press", "Release"):
        board.event_generate(f"<Button{kind}-{button}>", x=x, y=y)


def start(driver, game, speed=1, **options):
    """Go in from the home screen."""
    driver.app.store.profiles.use("Ana")
    driver.app.go_home()
    driver.click(("play", game))
    for option in options.items():
        driver.click(option)
    tap(driver, "Return")
    page = driver.app.screen
    page.playfield.course.speed = speed
    return page


def actions(page):
    return [
        (action, value) for _, action, value in read_inputs(page.playfield.course.record().inputs)
    ]


def says(driver, words):
    return any(words in text for text in driver.texts())


def play_2048(driver, page):
    while not page.playfield.course.game.over:
        tap(driver, "Left", "Up", "Right", "Up", "Down")


def play_tetris(driver, page):
    tap(driver, "Left", "Up", "c", "z", "Down")
    while not page.playfield.course.game.over:
        tap(driver, "space")


def play_minesweeper(driver, page):
    game = page.playfield.course.game
    click(page.playfield.board, 44)
    driver.wait_for(lambda: game.mines)
    for cell in cells_of(game.mines):
        click(page.playfield.board, cell, 3)


def play_memory(driver, page):
    for card in range(16):
        click(page.playfield.board, page.playfield.course.game.cards.index(card))


PLAYERS = {
    "2048": play_2048,
    "tetris": play_tetris,
    "snake": lambda driver, _page: tap(driver, "Up"),
    "minesweeper": play_minesweeper,
    "flappy": lambda _driver, page: page.playfield.board.event_generate(
        "<ButtonPress-1>", x=9, y=9
    ),
    "speedball": lambda driver, _page: key(driver, "Press", "Left"),
    "memory": play_memory,
}


@pytest.mark.parametrize("game", IDS)
def test_a_game_is_played_to_its_score_and_watched_again(driver, store, monkeypatch, game):
    page = start(driver, game, speed=1 if game == "memory" else 4)
    driver.wait_for(lambda: not driver.app.root.tk.call("after", "info"))  # nothing runs yet
    assert (page.playfield.course.phase, page.playfield.course.game.tick) == (Phase.READY, 0)
    PLAYERS[game](driver, page)
    driver.wait_for(lambda: page.playfield.results_shown)
    played = page.playfield.course.game
    entries = [("Ana", played.result)] if played.result or played.won else []
    assert [(s.name, s.value) for s in store.scores.best(game, played.mode)] == entries
    assert says(driver, "Congratulations, Ana!") == says(driver, "a new record") == bool(entries)
    assert store.saves.games(store.profiles.current.id) == set()

    driver.click("watch")
    driver.click(("speed", 16))
    rerun = driver.app.screen.playfield.course
    driver.wait_for(lambda: rerun.phase is Phase.OVER)
    assert rerun.game.snapshot() == played.snapshot()
    tap(driver, "Escape")
    tap(driver, *(name for control in page.kind.CONTROLS.values() for name in control.keys))
    driver.app.screen.playfield.board.event_generate("<ButtonPress-1>", x=9, y=9)
    assert driver.app.screen.playfield.course.game is played
    if "Return" in (name for control in page.kind.CONTROLS.values() for name in control.keys):
        monkeypatch.setattr(run_field, "QUIET", 0)  # as if the keys had rested
    tap(driver, "Return")
    assert driver.app.screen.playfield.course.phase is Phase.READY
    assert len(store.scores.best(game, played.mode)) == len(entries)


@pytest.mark.parametrize("system", ["x11", "windows"])
def test_a_held_key_is_one_press_on_every_system(driver, system):
    page = start(driver, "tetris")
    for keysym in ("Up", "Down"):
        key(driver, "Press", keysym)
        for moment in itertools.islice(_moments, 3):
            if system == "x11":
                key(driver, "Release", keysym, time=moment)
            key(driver, "Press", keysym, time=moment)
        key(driver, "Release", keysym)
    driver.wait_for(lambda: not page.playfield.course.game.soft)
    assert actions(page) == [("turn", 0), ("down", 1), ("down", 0)]


def test_caps_lock_changes_nothing(driver):
    page = start(driver, "tetris")
    tap(driver, "C", state=0x2)
    assert actions(page) == [("hold", 0)]


def test_losing_the_keyboard_pauses_lets_go_hides_and_stops_all_timers(driver):
    page = start(driver, "tetris")
    key(driver, "Press", "Down")
    for widget in (page.playfield.board, driver.app.root):
        widget.event_generate("<FocusOut>")
    assert (page.playfield.course.phase, page.playfield.course.game.soft) == (Phase.PAUSED, False)
    assert len(page.playfield.board.find_all()) < 30
    driver.wait_for(lambda: not driver.app.root.tk.call("after", "info"))  # the save may be slow
    tap(driver, "Down")  # its release was never heard
    assert page.playfield.course.phase is Phase.PLAYING


def test_leaving_saves_and_the_home_screen_continues(driver):
    page = start(driver, "2048", mode="relaxed")
    tap(driver, "Left", "Down", "Escape", "Escape")
    assert isinstance(driver.app.screen, Home)
    assert says(driver, "Continue")
    driver.click(("play", "2048"))
    run = driver.app.screen.playfield.course
    assert (run.phase, run.game.snapshot()) == (Phase.PAUSED, page.playfield.course.game.snapshot())


def test_a_damaged_save_is_refused_with_a_message(driver, store):
    store.saves.keep(store.profiles.current.id, "snake", b"rubbish")
    GAMES["snake"].views().play(driver.app)
    assert isinstance(driver.app.screen, SetupPage)
    assert says(driver, "damaged")


def test_an_edited_recording_is_refused_with_a_message(driver, store):
    run = finished(kind_of("2048").new(1), 1)
    run.game.score += 4
    outcome = SavesAndScores(store, kind_of("2048")).finish(run)
    driver.click("scores")
    driver.click("top-tens")
    driver.click(("watch", outcome.score))
    driver.wait_for(lambda: says(driver, "was changed or damaged"))
    assert isinstance(driver.app.screen, ScoresPage)


def test_a_code_opens_its_game_from_any_other(driver):
    friends = kind_of("memory").new(77, level="hard", deck="flags")
    GAMES["snake"].views().play(driver.app)
    driver.click("code")
    driver.part("text").set("1234 5678 9012")
    driver.click("ok")
    assert says(driver, "Check each digit")
    driver.part("text").set(write_code(friends))
    driver.click("ok")
    assert driver.app.screen.playfield.course.game.cards == friends.cards


def test_a_code_opens_no_game_that_the_school_has_hidden(driver, store):
    store.school.hidden.add("tetris")
    GAMES["snake"].views().play(driver.app)
    driver.click("code")
    driver.part("text").set(write_code(kind_of("tetris").new(77)))
    driver.click("ok")
    assert isinstance(driver.app.screen, SetupPage)
    assert "Your school has switched this game off." in driver.texts()


def test_a_key_can_be_rebound(driver):
    GAMES["flappy"].views().play(driver.app)
    driver.click("keys")
    driver.click(("key", "flap"))
    tap(driver, "p")
    assert says(driver, "another job")
    tap(driver, "k", "Escape")
    driver.click("start")
    tap(driver, "k")
    assert actions(driver.app.screen) == [("flap", 0)]


@pytest.mark.parametrize(
    ("name", "words"), [("Ben", "You have passed Ben!"), ("Ana", "You have beaten your own best!")]
)
def test_passing_a_listed_player_is_announced(driver, store, name, words):
    store.profiles.use(name)
    store.scores.add(store.profiles.current.id, "speedball", "normal/on", 3)
    page = start(driver, "speedball")
    page.playfield.course.game.score = 4
    tap(driver, "Left")
    driver.wait_for(lambda: says(driver, words))


def test_minesweeper_by_keyboard_with_a_hint(driver):
    page = start(driver, "minesweeper", board="expert")
    game = page.playfield.course.game
    tap(driver, "Right", "Down", "space")
    driver.wait_for(lambda: game.mines)
    tap(driver, "h")
    assert (game.first, game.hints) == (31, 1)
    assert says(driver, "The yellow")


def test_2048_follows_a_swipe_and_shows_its_tiles_after_quick_moves(driver):
    page = start(driver, "2048", mode="relaxed")
    board, game = page.playfield.board, page.playfield.course.game
    game.cells = [2, *[0] * 15]
    board.event_generate("<ButtonPress-1>", x=100, y=100)
    board.event_generate("<ButtonRelease-1>", x=200, y=110)
    assert actions(page) == [("right", 0)]
    tap(driver, "Down", "Left", "u", "Up", "Right")
    driver.wait_for(lambda: not board.effects)

    def picture():
        images = (item for item in board.find_all() if board.type(item) == "image")
        return [(board.coords(item), board.itemcget(item, "image")) for item in images]

    moved = picture()
    board.redraw()
    assert moved == picture()


def test_opening_and_leaving_leaves_nothing_behind(driver):
    def after_a_round():
        for game in IDS:
            GAMES[game].views().play(driver.app, seed=1, at_once=True)
            driver.click("pause")
            driver.app.go_home()
        gc.collect()
        call = driver.app.root.tk.call
        pages = sum(isinstance(thing, PlayPage) for thing in gc.get_objects())
        return len(call("after", "info")), len(call("image", "names")), pages

    assert after_a_round() == after_a_round() == after_a_round()


@pytest.mark.parametrize("game", IDS)
def test_every_tune_exists_and_no_usual_key_is_taken(game):
    board = board_of(game)
    for tune in board.SOUNDS.values():
        with wave.open(BytesIO(sound.render(tune))) as file:
            assert file.getnframes() > 500
    keys = [name for control in board.CONTROLS.values() for name in control.keys]
    assert len({*keys, "p"}) == len(keys) + 1


@pytest.mark.parametrize("keysym", ["Up", "space"])
def test_up_and_space_flap(driver, keysym):
    page = start(driver, "flappy")
    tap(driver, keysym)
    assert actions(page) == [("flap", 0)]


def test_speedball_has_its_figures_beside_the_field_and_its_rectangles_flicker(driver, store):
    store.profiles.use("Ben")
    store.scores.add(store.profiles.current.id, "speedball", "normal/on", 3)
    page = start(driver, "speedball")
    assert {"Level", "Points", "Ben", "New game", "‹  Back"} <= set(driver.texts())
    looks = set()
    for page.playfield.course.game.tick in range(0, 60, 15):
        page.playfield.board.show(0)
        images = (
            item
            for item in page.playfield.board.find_all()
            if page.playfield.board.type(item) == "image"
        )
        looks.add(tuple(page.playfield.board.itemcget(item, "image") for item in images))
    assert len(looks) >= 3


def test_memory_shows_its_time_as_a_number_and_a_bar(driver):
    page = start(driver, "memory", level="normal")

    def bar():
        board = page.playfield.board
        boxes = (item for item in board.find_all() if board.type(item) == "rectangle")
        left, _, right, _ = next(
            board.coords(box) for box in boxes if board.itemcget(box, "fill") == page.theme.accent
        )
        return right - left

    assert says(driver, "0:55")
    full, page.playfield.course.game.tick = bar(), 2750
    page.playfield.next_frame()
    assert says(driver, "0:28")
    assert bar() == pytest.approx(full / 2, abs=1)


def test_a_new_game_asks_before_it_replaces_a_save(driver, store):
    start(driver, "2048", mode="relaxed")
    tap(driver, "Left", "Down")
    driver.click("options")
    driver.click("start")
    assert says(driver, "Your saved game will be lost.")
    driver.click("cancel")
    assert store.saves.games(store.profiles.current.id) == {"2048"}


def test_a_double_click_on_a_paused_minefield_opens_nothing(driver):
    page = start(driver, "minesweeper")
    click(page.playfield.board, 44)
    driver.wait_for(lambda: page.playfield.course.game.mines)
    tap(driver, "p")
    assert [page.playfield.admit_click(), page.playfield.admit_click()] == [False, False]
    assert page.playfield.course.phase is Phase.PLAYING


def stuck_in_relaxed_2048(driver):
    page = start(driver, "2048", mode="relaxed")
    ways = itertools.cycle(("left", "down", "right", "up"))
    while not page.playfield.course.game.over:
        page.playfield.course.press(next(ways), 0)
    page.playfield.next_frame()
    return page, ways


def test_relaxed_2048_can_take_back_the_losing_move_and_its_record_replays(driver, store):
    page, ways = stuck_in_relaxed_2048(driver)
    assert "Take back a move, or press Enter to end the game." in driver.texts()
    moves = page.playfield.course.game.moves
    tap(driver, "u")
    assert (page.playfield.course.phase, page.playfield.course.game.moves) == (
        Phase.PLAYING,
        moves - 1,
    )
    while not page.playfield.course.game.over:
        page.playfield.press(next(ways))
    assert store.scores.best("2048", "relaxed") == []
    tap(driver, "Return", "u")
    assert page.playfield.course.game.over
    assert [s.value for s in store.scores.best("2048", "relaxed")] == [
        page.playfield.course.game.score
    ]
    rerun = Rerun(kind_of("2048"), page.playfield.course.record())
    rerun.resume(0)
    for second in range(1000):
        rerun.advance(second)
    assert (rerun.phase, rerun.game.cells) == (Phase.OVER, page.playfield.course.game.cells)


@pytest.mark.parametrize("way_out", ["new", "options", "back", "pause"])
def test_a_relaxed_game_with_no_move_left_is_scored_once_however_it_is_left(driver, store, way_out):
    score = stuck_in_relaxed_2048(driver)[0].run.game.score
    driver.click(way_out)
    assert driver.find("continue") is None
    driver.app.go_home()
    assert [s.value for s in store.scores.best("2048", "relaxed")] == [score]


def test_a_code_takes_the_name_and_the_result_to_a_friend(driver, store):
    page = start(driver, "memory")
    play_memory(driver, page)
    driver.wait_for(lambda: page.playfield.results_shown)
    driver.click("code")
    driver.click("copy")
    code, result = driver.app.root.clipboard_get(), page.playfield.course.game.result
    driver.click("dare")
    driver.click("copy")
    assert driver.app.root.clipboard_get() == write_code(page.playfield.course.game)

    store.profiles.use("Ben")
    GAMES["snake"].views().play(driver.app)
    driver.click("code")
    driver.part("text").set(code)
    driver.click("ok")
    assert {f"To beat: Ana, {result}", "Ana", str(result)} <= set(driver.texts())
    click(driver.app.screen.playfield.board, 0)
    tap(driver, "Escape", "Escape")
    driver.click(("play", "memory"))
    assert says(driver, f"To beat: Ana, {result}")


def test_memory_for_two_says_whose_turn_it_is_and_who_has_won(driver, store):
    driver.app.store.profiles.use("Ana")
    GAMES["memory"].views().play(driver.app, seed=2)
    driver.click("two")
    assert driver.find("timed") is None
    driver.click("start")
    page = driver.app.screen
    assert says(driver, "Player 1: your turn")
    for card in (2, 4):
        click(page.playfield.board, page.playfield.course.game.cards.index(card))
    assert says(driver, "Player 2: your turn")
    play_memory(driver, page)
    driver.wait_for(lambda: "Player 2 wins!" in driver.texts())
    assert store.scores.modes("memory") == []


@pytest.mark.parametrize("way", ["Up", "Right"])
def test_a_snake_that_crosses_an_edge_is_never_drawn_across_the_field(driver, way):
    page = start(driver, "snake", field="open")
    board, game, most = page.playfield.board, page.playfield.course.game, 0
    game.food_cell = 0
    game.act(way.lower())
    for _ in range(300):
        game.advance()
        board.show(0)
        lines = [board.coords(item) for item in board.find_all() if board.type(item) == "line"]
        most = max(most, len(lines))
        assert all(max(line[::2]) - min(line[::2]) < board.extent[0] / 4 for line in lines)
        assert all(max(line[1::2]) - min(line[1::2]) < board.extent[1] / 3 for line in lines)
    assert (most, len(lines)) == (6, 3)


def test_a_badge_is_announced_once_and_is_on_the_pupils_page(driver):
    for score, announced in ((49, False), (50, True), (51, False)):
        page = start(driver, "flappy", speed=8)
        page.playfield.course.game.score = score
        tap(driver, "Up")
        driver.wait_for(lambda page=page: page.playfield.results_shown)
        assert says(driver, "New badge: High flyer") == announced
    driver.app.go_home()
    driver.click("scores")
    assert {"1 / 10", "51"} <= set(driver.texts())

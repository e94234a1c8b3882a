import contextlib
import gc
import itertools

import pytest

from tests.disks import threads_but_the_disks
from tkgames.controllers.board_games.ludo.statistics import career_of
from tkgames.controllers.host import Host, new_classroom
from tkgames.model.board_games.ludo.position import Position
from tkgames.model.board_games.xoception.position import replay
from tkgames.rooms.board_games.ludo.messages import Board
from tkgames.rooms.board_games.messages import Chair, Pace, Sit
from tkgames.views.board_games import ludo, xoception
from tkgames.views.board_games.ludo.geometry import MIDDLE, spot_of
from tools.gallery.driver import LOOPBACK
from tools.gallery.tours.board import ludo_opening, ludo_table, random_game, xoception_table

MIDGAME = ((0, 6, 22, 44), (0, 0, 16, 31), (0, 3, 9, 43), (0, 0, 0, 24))


def click(driver, stage, point):
    x, y = map(stage.pixels, point)
    for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
        stage.event_generate(event, x=x, y=y)
    driver.step()


def press(driver, *keys):
    for key in keys:
        driver.app.root.focus_lastfor().event_generate(f"<KeyPress-{key}>")
        driver.step()


def started_ludo(driver, position):
    game = ludo_table(driver, position)
    driver.click("start")
    return game, driver.part("board")


def test_a_whole_game_of_ludo_by_clicks(driver, store):
    ludo.play(driver.app, seed=2)
    driver.click("this_pc")
    driver.click(("kind-2", "computer"))
    driver.click(("level-2", "hard"))
    driver.click("start")
    board, game = driver.part("board"), driver.app.screen.game
    game.set_pace(0)
    while game.phase != "over":
        if moves := game.position.legal_moves():
            click(driver, board, board.point(spot_of(game.turn(), moves[-1])))
        else:
            click(driver, board, board.point(MIDDLE))
        driver.wait_for(lambda: game.phase == "over" or (game.my_turn and not game.asked))
    driver.click("close")
    assert career_of(store, 1) == (1, game.winner() == 0, game.board.tallies[0])
    driver.wait_for(lambda: not store.saves.games(1))
    driver.click("start")
    driver.wait_for(lambda: game.phase == "playing" and game.position == Position())


def test_a_guest_who_said_ready_by_key_can_roll_by_key(driver):
    hosted = driver.host_elsewhere(ludo_opening([Chair()] * 4, Board(Position())), "Ben").game
    driver.join("Ana", hosted.session)
    driver.part("start").take_focus()
    press(driver, "Return")
    driver.wait_for(lambda: not driver.find("start") and not hosted.awaited())
    hosted.start()
    driver.part("roll")
    press(driver, "space")
    driver.wait_for(lambda: hosted.position.die)


def test_a_refused_move_is_explained_and_the_keys_choose_another(driver):
    game, board = started_ludo(driver, Position(pieces=MIDGAME, die=4, rolled=True))
    click(driver, board, board.point(spot_of(0, 44)))
    assert "Too far! The goal needs the exact number." in driver.texts()
    click(driver, board, board.point(spot_of(1, 31)))
    assert "That piece is not yours." in driver.texts()
    press(driver, "Left", "space")
    driver.wait_for(lambda: game.position.pieces[0] == (0, 10, 22, 44))


def test_a_capture_hops_and_flies_home(driver):
    game, board = started_ludo(driver, Position(pieces=MIDGAME, die=4, rolled=True))
    click(driver, board, board.point(spot_of(0, 26)))  # its target will do
    driver.wait_for(lambda: "Ana captures Blue!" in driver.texts())
    assert game.position.pieces[1] == (0, 0, 0, 31)


def test_with_no_move_the_window_says_so_and_passes(driver):
    pieces = ((0, 0, 0, 43), *MIDGAME[1:])
    game, _ = started_ludo(driver, Position(pieces=pieces, die=5, rolled=True))
    assert "No piece can move 5, so you pass." in driver.texts()
    game.set_pace(10)
    driver.wait_for(lambda: (0, "Ana passes.") in game.log)


def test_sums_take_their_keys_from_the_board(driver):
    started_ludo(driver, Position())
    sums = driver.part("sums").sums
    press(driver, *"1234", "BackSpace", "z", "r")
    assert sums.typed == "1"
    press(driver, "l", *str(sums.answer))
    assert "Solved: 1" in driver.texts()
    press(driver, "n")
    assert sums.typed == ""


def test_ludo_continues_with_the_same_roll(driver, store):
    game, _ = started_ludo(driver, Position(pieces=MIDGAME))
    driver.click("roll")
    driver.wait_for(lambda: game.position.rolled)
    driver.click("back")
    assert b"Ana" not in store.saves.load(1, "ludo")
    driver.click("continue")
    driver.part("board")
    assert driver.app.screen.game.position == game.position


def test_a_cancelled_save_lets_the_game_go_on_and_a_written_one_opens(driver):
    game, _ = started_ludo(driver, Position(pieces=MIDGAME))
    driver.click("vote")
    driver.click("cancel")
    driver.wait_for(lambda: "The game was not saved, and goes on." in driver.texts())
    driver.click("vote")
    driver.part("text").set("dice")
    driver.click("ok")
    driver.click("done")
    driver.click("load")
    driver.click(("file", 0))
    driver.part("text").set("dice")
    driver.click("ok")
    driver.part("board")
    assert driver.app.screen.game.position == game.position


@pytest.mark.parametrize("views", [ludo, xoception])
def test_a_damaged_save_is_named_and_left_alone(driver, store, views):
    name = views.__name__.rpartition(".")[2]
    store.saves.keep(1, name, b"TKLUDO\x01K")
    views.play(driver.app)
    driver.click("continue")
    assert "The game was not opened" in driver.texts()
    assert store.saves.load(1, name) == b"TKLUDO\x01K"


def test_a_whole_game_of_xoception_by_clicks(driver, store):
    store.profiles.use("Ana")
    xoception.play(driver.app)
    driver.click("this_pc")
    driver.click("start")
    board, game, moves = driver.part("board"), driver.app.screen.game, random_game(3)
    for count, move in enumerate(moves, start=1):
        click(driver, board, board.cell(move).centre)
        driver.wait_for(lambda count=count: len(game.board.moves) == count)
    driver.wait_for(lambda: "Ana wins!" in driver.texts())
    assert store.badges.of(1) == {"xoception": ("wins", 1)}
    driver.click("start")
    driver.wait_for(lambda: game.phase == "playing" and game.chairs[1].name == "Ana")


def test_a_player_at_this_pc_cannot_take_an_invisible_name(driver):
    xoception.play(driver.app)
    for key in ("this_pc", ("name", 1)):
        driver.click(key)
    driver.part("text").set("\u3164")
    driver.click("ok")
    assert "A name must have from 1 to 20 characters." in driver.texts()


def test_a_drawn_board_is_wiped_and_the_window_says_so(driver):
    games = (random_game(seed) for seed in itertools.count())
    openings = (moves[:count] for moves in games for count in range(1, len(moves)))
    moves = next(moves for moves in openings if replay(moves, wipe=True).mark_at(moves[-1]) is None)
    game = xoception_table(driver, moves[:-1])
    game.session.send(Pace(300))  # so that the reply does not come first
    board = driver.part("board")
    click(driver, board, board.cell(moves[-1]).centre)
    driver.wait_for(lambda: any("is wiped. " in text for text in driver.texts()))
    assert game.position.free_cells(moves[-1] // 9) == 0o777


def test_xoception_by_keys_with_hint_undo_and_continue(driver):
    game = xoception_table(driver, ())
    driver.part("board").take_focus()
    press(driver, "Left", "Left", "Up", "space")
    driver.wait_for(lambda: len(game.board.moves) == 2)
    first = game.board.moves
    press(driver, "h")
    driver.wait_for(lambda: game.advice is not None)
    advice = game.advice
    press(driver, "Return")
    driver.wait_for(lambda: game.board.moves[2:3] == (advice,))
    press(driver, "u")
    driver.wait_for(lambda: game.board.moves == first)
    driver.click("back")
    driver.click("continue")
    driver.part("board")
    assert driver.app.screen.game.board.moves == first


@pytest.mark.parametrize("views", [ludo, xoception])
def test_leaving_ends_the_timers_and_the_thread(driver, views):
    def leftovers():
        driver.app.go_home()
        gc.collect()
        root = driver.app.root
        return len(root.tk.call("after", "info")), threads_but_the_disks()

    before = leftovers()
    for _ in range(3):
        views.play(driver.app, at_once=True)
        driver.part("board")
        press(driver, "space", "space")
    assert leftovers() == before


def served_ludo(chairs, position):
    table = ludo_opening(chairs, Board(position), "m")
    return contextlib.closing(Host(lambda: new_classroom([table], 1), LOOPBACK))


def test_a_watcher_who_gets_a_chair_can_agree_to_a_rematch(driver):
    last_move = Position(pieces=((38, 42, 43, 44), *MIDGAME[1:]), die=3, rolled=True)
    with served_ludo([Chair()] * 4, last_move) as host:
        ana = driver.add_guest("Ana", host.address).game
        ana.start()
        driver.wait_for(lambda: ana.my_turn)
        driver.join("Ben", host.address)
        driver.part("board")
        ana.move(38)
        driver.click("close")
        ana.start()
        driver.click("start")
        driver.wait_for(lambda: ana.phase == "playing")
        assert len(ana.session.players()) == 2


def test_a_seated_guest_cannot_take_a_chair_that_is_kept_for_another(driver):
    chairs = [Chair(name=name) for name in ("Ana", "Ben", "Cleo", "Dan")]
    with served_ludo(chairs, Position(pieces=MIDGAME)) as host:
        ana = driver.add_guest("Ana", host.address).game
        ana.session.send(Sit(1))
        ana.start()
        driver.wait_for(lambda: ana.phase == "playing")
        assert [chair.name for chair in ana.chairs] == ["Ana", "Ben", "Cleo", "Dan"]


@pytest.mark.parametrize("views", [ludo, xoception])
def test_a_new_game_asks_before_it_replaces_the_one_to_continue(driver, store, views):
    name = views.__name__.rpartition(".")[2]
    store.saves.keep(1, name, b"the old game")
    views.play(driver.app)
    driver.click("computers")
    assert "Your saved game will be lost." in driver.texts()
    driver.click("cancel")
    assert store.saves.load(1, name) == b"the old game"
    driver.click("computers")
    driver.click("New game")
    driver.click("start")
    driver.wait_for(lambda: store.saves.load(1, name) != b"the old game")


def test_a_file_of_another_game_asks_too(driver, store):
    started_ludo(driver, Position(pieces=MIDGAME))
    driver.click("back")
    driver.app.screen.open_file("tests/fixtures/ludo-classic.txt")
    assert "It will take the place of the game under “Continue”." in driver.texts()


def test_keys_for_the_die_do_not_close_the_result(driver):
    last_move = Position(pieces=((38, 42, 43, 44), *MIDGAME[1:]), die=3, rolled=True)
    started_ludo(driver, last_move)
    press(driver, "space")
    driver.part("close")
    press(driver, "space", "Return", "space")
    assert driver.find("close")
    press(driver, "Escape")
    assert not driver.find("close")


def test_a_guest_hears_who_asked_to_stop_what_follows_and_how_it_went(driver):
    table = ludo_opening([Chair("here", "Ben"), *[Chair()] * 3], Board(Position()))
    ben = driver.host_elsewhere(table, "Ben").game
    driver.join("Ana", ben.session)
    driver.wait_for(lambda: ben.awaited() == ["Ana"])
    driver.click("start")
    driver.wait_for(lambda: not ben.awaited())
    ben.start()
    driver.wait_for(lambda: ben.my_turn)
    ben.vote()
    asked = "Asked by Ben: if all agree before the next roll, the game is saved and stops."
    driver.wait_for(lambda: {asked, "Agree to stop"} <= set(driver.texts()))
    driver.click("vote")
    driver.wait_for(lambda: "Everybody has agreed. The host is saving the game." in driver.texts())
    driver.wait_for(lambda: ben.to_save)
    ben.end_saving(worked=False)
    driver.wait_for(lambda: "The game goes on." in driver.texts())
    ben.vote()
    ben.roll()
    driver.wait_for(lambda: driver.texts().count("The game goes on.") == 2)

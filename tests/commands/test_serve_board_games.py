"""Whole games over real sockets, against the real command."""

import contextlib
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.sockets import wait_for
from tkgames.controllers.board_games.ludo.saves import unpack
from tkgames.controllers.board_games.ludo.statistics import career_of
from tkgames.controllers.guest_session import GuestSession
from tkgames.model.address import Address
from tkgames.model.board_games.ludo.digits import from_digits
from tkgames.storage.ludo_saves import SaveError
from tkgames.storage.store import Store

SERVE = [sys.executable, "-m", "tkgames", "serve"]
FIXTURES = Path(__file__).parents[1] / "fixtures"


class Lab:
    def __init__(self, folder, cleanup):
        self.folder, self.cleanup, self.guests = folder, cleanup, []
        self.log = folder / "log"

    def serve(self, *words, passphrase=""):
        fixed = ["--bind", "127.0.0.1", "--port", "0", "--pace", "0", "--seed", "4"]
        command = [*SERVE, *map(str, words), *fixed, "--data-dir", str(self.folder / "server")]
        variables = os.environ | {"TKGAMES_PASSPHRASE": passphrase}
        with self.log.open("wb") as log:
            self.server = subprocess.Popen(command, stdout=log, env=variables)
        self.cleanup.callback(self.server.wait)
        self.cleanup.callback(self.server.kill)
        first = wait_for(lambda: re.match(r"listening on \S+:(\d+)\n", self.log.read_text()))
        self.address, self.guests = Address("127.0.0.1", int(first[1])), []

    def join(self, name):
        store = self.cleanup.enter_context(contextlib.closing(Store(str(self.folder / name))))
        session = GuestSession(store, name, self.address)
        self.cleanup.callback(session.close)
        wait_for(lambda: session.poll(time.perf_counter()) and session.members)
        self.guests.append(session.game)
        return session.game

    def start(self, *names):
        guests = [self.join(name) for name in names]
        for guest in guests:
            guest.start()
        self.until(lambda: all(guest.phase == "playing" for guest in guests), play=False)
        return guests

    def until(self, condition, *, play=True):
        deadline = time.perf_counter() + 100
        while True:
            for guest in self.guests:
                guest.session.poll(time.perf_counter())
            if condition():
                return
            for guest in self.guests:
                if play and guest.my_turn:
                    take_turn(guest)
            assert time.perf_counter() < deadline, "gave up waiting"
            time.sleep(0.0005)

    def finish(self):
        self.until(lambda: all(guest.phase == "over" for guest in self.guests))
        assert len({guest.position for guest in self.guests}) == 1

    def saves(self):
        return sorted((self.folder / "server" / "ludo-saves").glob("*.ludo"))


def take_turn(guest):
    if moves := guest.position.legal_moves():
        guest.move(moves[-1])
    elif not guest.position.rolled:
        guest.roll()


def rolls(guest):
    return sum(sum(tally.faces) for tally in guest.board.tallies)


@pytest.fixture
def lab(tmp_path):
    with contextlib.ExitStack() as cleanup:
        yield Lab(tmp_path, cleanup)


def test_four_clients_play_a_whole_game_and_a_fifth_watches(lab):
    lab.serve("ludo")
    guests = lab.start("Ana", "Ben", "Cem", "Dora")
    assert lab.join("Eva").own_sides == []
    lab.finish()
    winner = guests[guests[0].winner()]
    wait_for(lambda: f"{winner.session.name} wins!" in lab.log.read_text())
    assert "Ben rolls a 6." in lab.log.read_text()
    for side, guest in enumerate(guests):
        career = career_of(guest.store, guest.session.profile)
        assert career == (1, guest is winner, guest.board.tallies[side])
        assert guest.store.history.latest(guest.session.profile, 9)[0].standings[side].own
    tallies = winner.board.tallies
    assert sum(t.captures for t in tallies) == sum(t.losses for t in tallies) > 0
    wait_for(lambda: not lab.saves())


def test_two_clients_and_two_computers_with_a_drop_and_a_return(lab):
    lab.serve("ludo")
    ana, ben = lab.start("Ana", "Ben")
    lab.until(lambda: rolls(ana) > 40)
    lab.guests.pop().session.close()
    lab.until(lambda: ana.chairs[1].away)
    assert lab.join("Ben").session.player == ben.session.player
    lab.finish()
    assert [chair.automatic for chair in ana.chairs[:2]] == [False, False]
    wait_for(lambda: "Ben is back." in lab.log.read_text())


@pytest.mark.parametrize("how", ["vote", "crash"])
def test_save_stop_the_server_load_and_finish(lab, how):
    passphrase = "open sesame" if how == "vote" else ""
    lab.serve("ludo", passphrase=passphrase)
    guests = lab.start("Ana", "Ben", "Cem", "Dora")
    lab.until(
        lambda: rolls(guests[0]) > 60 and not any(g.asked or g.position.rolled for g in guests)
    )
    if how == "vote":
        for guest in guests:
            guest.vote()
        lab.until(lambda: all(guest.phase == "stopped" for guest in guests), play=False)
        assert lab.server.wait(20) == 0
    else:
        folder = str(lab.folder / "server")
        wait_for(
            lambda: lab.saves() and saved_position(lab.saves()[0], folder) == guests[0].position
        )
        lab.server.kill()
    lab.serve("ludo", "--load", lab.saves()[0], passphrase=passphrase)
    again = lab.start("Dora", "Cem", "Ben", "Ana")
    assert [guest.own_sides for guest in again] == [[3], [2], [1], [0]]
    assert (again[0].position, rolls(again[0])) == (guests[0].position, rolls(guests[0]))
    lab.finish()


def saved_position(path, folder):
    with contextlib.suppress(SaveError):  # its name is claimed before it is first written
        return unpack(path.read_bytes(), folder).board.position


def test_two_clients_play_xoception_and_swap_sides_for_the_rematch(lab):
    lab.serve("xoception")
    ana, ben = lab.start("Ana", "Ben")
    lab.finish()
    ana.start()
    ben.start()
    lab.until(lambda: ben.my_turn, play=False)
    assert (ben.own_sides, ben.board.moves) == ([0], ())


class Classic:
    def __init__(self, lab):
        self.socket = lab.cleanup.enter_context(socket.create_connection(lab.address, timeout=20))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.file = lab.cleanup.enter_context(self.socket.makefile("rb"))

    def read(self):
        text, _, padding = self.file.read(100).partition(b"\0")
        assert padding == bytes(99 - len(text))
        return text.decode()

    def __call__(self, command, pause=0):
        assert self.read() == "Enter new input:"
        block = (command.encode() + b"\0").ljust(100, b"?")
        for piece in (block[:1], block[1:60], block[60:]):
            self.socket.sendall(piece)
            time.sleep(pause)  # a slow sender, so that the host reads each piece alone
        return self.read()


def test_a_classic_client_that_sends_its_bytes_in_pieces_plays_a_whole_game(lab):
    lab.serve("ludo", "--classic")
    say, poll = Classic(lab), Classic(lab)
    assert poll("N", pause=0.03) == "40000" * 4 + "0" * 43
    for command, reply in (
        ("1D", "Das ist aktuell nicht moeglich"),
        ("3join", "successfulJoin"),
        ("3join", "numberAlreadyTaken"),
        ("1start", "sentSuccessfulStartingOrder"),
        ("5join", "Das ist aktuell nicht moeglich"),
        ("", "Das ist aktuell nicht moeglich"),
        ("2join", "successfulJoin"),
        ("4join", "40000" * 4 + "0" * 40 + "100"),
        ("2D", "Du bist nicht dran"),
        ("1P", "Das ist aktuell nicht moeglich"),
        ("10", "Das ist aktuell nicht moeglich"),
    ):
        assert say(command, pause=0.01) == reply, command
    while (board := poll("N"))[62] == "0":
        player = board[60]
        board = say(f"{player}D")
        if board[61] == "6" or board[5 * int(player) - 5] != "4":
            replies = (say(f"{player}{piece}") for piece in "43210P")
            assert len(next(reply for reply in replies if reply != "Ungueltiger Zug")) == 63
    assert from_digits(board).winner == int(board[62]) - 1
    assert say("1D") == "Das ist aktuell nicht moeglich"


def test_classic_loads_an_old_save_plays_with_computers_and_saves_after_the_last_vote(lab):
    lab.serve("ludo", "--classic", "--load", FIXTURES / "ludo-classic.txt")
    say, line = Classic(lab), (FIXTURES / "ludo-classic.txt").read_text().strip()
    assert [say(c) for c in ("1join", "2start", "1start")][1:] == [
        "sentSuccessfulStartingOrder",
        line,
    ]
    while say("N")[60] == "2":
        say("2D")
        assert say("2quit") == "Das ist aktuell nicht moeglich"
        say("2P")
    wait_for(lambda: say("N")[60] == "1")
    assert say("3join") == "numberAlreadyTaken"
    assert [say("2quit"), say("1save")] == ["Speicherwunsch empfangen."] * 2
    assert lab.server.wait(20) == 0
    assert saved_position(lab.saves()[0], str(lab.folder / "server")).turn == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ludo", "--letters", "B"], "--letters is not for ludo"),
        (["geography", "--classic"], "--classic is not for geography"),
        (["xoception", "--load", "x"], "--load is not for xoception"),
        (["ludo", "--players", "5"], "from 1 to 4"),
        (["ludo", "--load", "absent"], "cannot be read"),
        (["ludo", "--load", __file__], "not a saved game"),
        (["ludo", "--load", str(FIXTURES / "ludo-1.ludo")], "TKGAMES_PASSPHRASE"),
    ],
)
def test_bad_input_is_named_in_one_line(words, cause):
    command = [*SERVE, *words, "--bind", "127.0.0.1", "--port", "0"]
    done = subprocess.run(
        command, input="", capture_output=True, text=True, check=False, timeout=30
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_classic_player_stays_while_their_first_connection_does(lab):
    lab.serve("ludo", "--classic")
    lasting, passing, other = Classic(lab), Classic(lab), Classic(lab)
    assert lasting("1join") == "successfulJoin"
    lasting("1start")
    passing("1P")
    passing.socket.shutdown(socket.SHUT_RDWR)
    assert other("1join", pause=0.1) == "numberAlreadyTaken"

"""`serve` and `reports` when the disk, or whoever reads the log, lets them down."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.commands.test_commands import TKGAMES, run
from tests.disks import TEACHERS, a_round, locked, opened, run_on
from tests.sockets import PlainClient, wait_for
from tkgames.commands import arguments, log, run_without_window
from tkgames.controllers.board_games.ludo.words import explain_save
from tkgames.storage.ludo_saves import SaveError

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM to catch")


@contextlib.contextmanager
def serving(folder, tmp_path):
    """Yield the process, and what plays a round."""
    words = ["serve", "geography", "--bind", "127.0.0.1", "--port", "0", "--data-dir", str(folder)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen([*TKGAMES, *words], env=environment, **pipes))
        stack.callback(server.kill)
        port = int(server.stdout.readline().rpartition(":")[2])
        pupils = [stack.enter_context(contextlib.closing(PlainClient(port, n))) for n in "AB"]

        def play():
            for pupil in pupils:
                pupil.say("ready")
            for pupil in pupils:
                pupil.expect("round")
                pupil.say("answers", answers={}, done=True)
            for pupil in pupils:
                pupil.expect("scores")

        yield server, play


def stop(server):
    server.terminate()
    assert server.wait() == 0
    return server.stderr.read().splitlines()


def reported_rounds(folder):
    status, lines, errors = run("reports", "--data-dir", str(folder))
    assert (status, errors) == (0, [])
    return [report["rounds"] for report in json.loads("".join(lines))]


@needs_signals
def test_a_backups_lock_stops_neither_the_game_nor_the_log_and_loses_no_round(tmp_path):
    with serving(tmp_path, tmp_path) as (server, play):
        play()
        assert server.stdout.readline().startswith("Standings")
        with opened(tmp_path) as store:
            wait_for(store.reports.latest)
        with locked(tmp_path / TEACHERS):
            for _ in range(4):
                play()
                assert server.stdout.readline().startswith("Standings")
            wait_for(lambda: "Another program holds the file" in server.stderr.readline())
        assert server.stderr.readline() == "tkgames: Everything is saved now.\n"
        stop(server)
    assert reported_rounds(tmp_path) == [5]


@needs_signals
def test_an_unusable_folder_is_named_at_once_and_the_rounds_go_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    with serving(folder := tmp_path / "file" / "data", tmp_path) as (server, play):
        assert f"Nothing can be saved in {folder}." in server.stderr.readline()
        play()
        play()
        (line,) = stop(server)
    (tmp_path / "later").mkdir()
    shutil.move(re.search("It is in (.*?sqlite3)", line)[1], tmp_path / "later")
    assert reported_rounds(tmp_path / "later") == [2]


@needs_signals
def test_a_log_whose_reader_has_gone_is_mentioned_once(tmp_path):
    with serving(tmp_path, tmp_path) as (server, play):
        server.stdout.close()
        play()
        wait_for(lambda: "Nobody reads the log" in server.stderr.readline())
        play()
        assert not any("log" in line for line in stop(server))
    assert reported_rounds(tmp_path) == [2]


def test_a_log_that_is_not_read_holds_nobody_up_and_keeps_its_order(monkeypatch):
    monkeypatch.setattr(log, "STUCK", 0.05)
    reading, writing = os.pipe()
    with open(reading, encoding="utf-8") as reader, open(writing, "w", encoding="utf-8") as writer:
        lines, ours = [f"{number} {'Ѓ' * 500}" for number in range(500)], log.Log(writer)
        for line in lines:
            ours.say(line)
        wait_for(ours.is_unread)
        ours.close()
        assert [reader.readline().strip() for _ in lines] == lines
        wait_for(lambda: not ours.is_unread())


def test_reports_asks_for_the_pin_once_one_is_set(tmp_path):
    with opened(tmp_path) as store:
        store.reports.keep(a_round(1))
        store.teachers_pin.set("2468")
    for given, cause in ((b"", "PIN is needed"), (b"\xff\n", "PIN"), (b"1357\n", "not the teach")):
        status, lines, (error,) = run("reports", "--data-dir", str(tmp_path), given=given)
        assert (status, lines, cause in error) == (2, [], True)
    status, lines, _ = run("reports", "--data-dir", str(tmp_path), given=b"2468\r\n")
    assert (status, json.loads("".join(lines))[0]["rounds"]) == (0, 1)


def test_reports_that_cannot_be_read_are_not_printed_as_none(tmp_path):
    with opened(tmp_path) as store:
        store.reports.keep(a_round(1))
    run_on(tmp_path / TEACHERS, "PRAGMA user_version = 99")
    status, lines, (error,) = run("reports", "--data-dir", str(tmp_path))
    assert (status, lines, "newer tkgames" in error) == (1, [], True)


def test_a_ludo_save_that_fails_just_at_ctrl_c_is_reported(tmp_path, monkeypatch, capfd):
    def start_a_game_and_interrupt(*_):
        port = int(wait_for(lambda: capfd.readouterr().out).rpartition(":")[2])
        with contextlib.closing(PlainClient(port, "Ana")) as ana:
            ana.say("ready")
            wait_for(lambda: ana.expect("table").get("phase") == "playing")
        raise KeyboardInterrupt

    (tmp_path / "ludo-saves").write_text("not a folder")
    monkeypatch.setattr("tkgames.commands.serve.tell_data_problems", start_a_game_and_interrupt)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    where = ["--bind", "127.0.0.1", "--port", "0", "--data-dir", str(tmp_path)]
    assert run_without_window(arguments.parse(["serve", "ludo", "--players", "1", *where])) == 0
    assert explain_save(SaveError("unwritable")) in capfd.readouterr().out

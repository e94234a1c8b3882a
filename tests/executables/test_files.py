import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.sockets import wait_for
from tkgames.catalog import GAMES
from tkgames.storage.store import Store
from tools.dev import WHEELS

DIST = Path("dist").resolve()
PARTS = ("words", "maps", "workbook", "page")
needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="changes the user or the computer's name"
)


def passes_self_test(command, folder, **settings):
    report = Path(folder, "report.txt")
    done = subprocess.run([*command, "self-test", "--report", report], check=False, **settings)
    lines = report.read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not line.startswith("ok\t")] == []
    return done.returncode == 0 and {f"ok\t{name}" for name in (*GAMES, *PARTS)} < set(lines)


def test_the_executable_passes_its_self_test_with_no_python_about(display, native, tmp_path):
    assert passes_self_test([native], tmp_path, cwd=tmp_path, env=os.environ | {"PATH": ""})


def test_the_folder_form_fails_only_the_check_whose_file_is_gone(display, native, tmp_path):
    system = "windows" if sys.platform == "win32" else sys.platform
    shutil.unpack_archive(next(DIST.glob(f"tkgames-{system}-folder.*")), tmp_path)
    program = tmp_path / "tkgames" / native.name
    next(tmp_path.rglob("web.zip")).unlink()
    done = subprocess.run([program, "self-test"], capture_output=True, check=False)
    assert done.returncode == 1
    assert re.findall(rb"FAILED\t(\S+)", done.stdout) == [b"page"]
    assert all(f"ok\t{game}".encode() in done.stdout for game in GAMES)


def test_the_files_fit_and_match_their_checksums(native):
    sums = dict(line.split()[::-1] for line in (DIST / "SHA256SUMS").read_text().splitlines())
    for file in {native, *DIST.glob("tkgames.exe")}:
        assert sums[file.name] == hashlib.sha256(file.read_bytes()).hexdigest()
        assert file.stat().st_size <= 30_000_000
    licences = (DIST / "LICENCES.txt").read_text(encoding="utf-8")
    assert all(
        name in licences for name in ("GeoNames", "Tcl", "pillow", "Noto", "openpyxl", "segno")
    )


def test_it_works_installed_outside_the_checkout(display, tmp_path, monkeypatch):
    """pip makes a wheel of what is committed, and installs that."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [
        sys.executable,
        "-m",
        "pip",
        "--quiet",
        "--python",
        shutil.which("python", path=programs),
    ]
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", WHEELS.as_uri())
    subprocess.run([*pip, "install", f"git+{Path.cwd().as_uri()}"], check=True)
    assert passes_self_test([programs / "tkgames"], tmp_path, cwd=tmp_path)


@pytest.fixture
def open_folder():
    """Unlike pytest's own folders, this one can be entered by other users."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def start(stack, command, **settings):
    process = stack.enter_context(subprocess.Popen(command, **settings))
    stack.callback(process.terminate)
    return process


@needs_root
@pytest.mark.parametrize("home_is_writable", [True, False])
def test_a_pupil_runs_it_from_a_read_only_folder(
    display, native, open_folder, stack, home_is_writable
):
    stick, home, temp = (open_folder / name for name in ("УСБ стик", "Schüler Ѓорѓи", "тмп 1"))
    (stick / "tkgames-data").mkdir(parents=True)
    for folder, mode in ((home, 0o777 if home_is_writable else 0o555), (temp, 0o777)):
        folder.mkdir()
        folder.chmod(mode)
    program = shutil.copy(native, stick)
    environment = {"DISPLAY": display, "HOME": str(home), "TMPDIR": str(temp), "LANG": "C.UTF-8"}
    as_pupil = {"user": 65534, "group": 65534, "extra_groups": [], "env": environment, "cwd": "/"}

    serve = [program, "serve", "geography", "--bind", "127.0.0.1", "--port", "0", "--players", "1"]
    host = start(stack, serve, stdout=subprocess.PIPE, **as_pupil)
    address = host.stdout.readline().split()[-1]
    start(stack, [program, "join", address, "--name", "Ѓорѓи"], **as_pupil)
    wait_for(lambda: subprocess.run(["xdotool", "search", "--name", "^tkgames"]).returncode == 0)
    assert os.listdir(stick / "tkgames-data") == []
    if home_is_writable:
        wait_for(lambda: any(address in f.read_bytes() for f in home.rglob("*.sqlite3")))
    else:
        assert passes_self_test([program], temp, **as_pupil)
        assert os.listdir(home) == []


@needs_root
@pytest.mark.timeout(300)
def test_a_rooms_computers_share_one_portable_folder(display, native, tmp_path, stack):
    (data := tmp_path / "tkgames-data").mkdir()
    program = shutil.copy(native, tmp_path)
    serve = [program, "serve", "geography", "--bind", "127.0.0.1", "--port", "0"]
    address = start(stack, serve, stdout=subprocess.PIPE).stdout.readline().split()[-1]
    count = 30 if os.environ.get("TKGAMES_FULL") else 8
    names = [f"pc{number}" for number in range(count)]
    rename = 'hostname "$0" && exec nice "$@"'  # or they would starve the tests beside this
    copies = [
        start(
            stack, ["unshare", "-u", "sh", "-c", rename, n, program, "join", address, "--name", n]
        )
        for n in names
    ]

    def has_joined(name):
        file = data / "computers" / f"{name}.sqlite3"
        if not file.exists() or address not in file.read_bytes():
            return False
        store = Store(str(data), name)
        token = store.seats.token(store.profiles.current.id, address.decode())
        found = store.profiles.current.name == name and not store.database.problems and token
        store.close()
        return found

    assert len({wait_for(lambda name=name: has_joined(name), 200) for name in names}) == count
    assert [copy.poll() for copy in copies] == [None] * count
    assert not list(data.glob("*.log"))

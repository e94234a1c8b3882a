"""Ludo's encrypted saves. docs/formats.md has the format, and docs/board-games.md the keys."""

import contextlib
import itertools
import os
import time
import zlib
from pathlib import Path

from tkgames.model.text import as_passphrase
from tkgames.storage.files import write_whole

MAGIC, VERSION = b"TKLUDO", 1
BY_FOLDER, BY_PASSPHRASE = b"K", b"P"
SALT, KEY, CHECKSUM = 16, 32, 4  # bytes
HEADER = len(MAGIC) + 2 + SALT
PASSES, MEMORY = 2, 64 * 2**20  # of Argon2id; part of the format
LARGEST = 64 * 1024
SUFFIX = ".ludo"
KEY_WRITTEN_IN = 0.5  # seconds

_KEY_WITHOUT_FOLDER = os.urandom(KEY)  # with no data folder, no save outlasts the process


class SaveError(Exception):
    """Its argument is the cause, as a code."""


class Sealer:
    """Encrypts with a passphrase or, without one, with the data folder's key."""

    def __init__(self, folder: str | None, passphrase: str = "") -> None:
        salt, passphrase = os.urandom(SALT), as_passphrase(passphrase)
        kind = BY_PASSPHRASE if passphrase else BY_FOLDER
        self._header = MAGIC + bytes([VERSION]) + kind + salt
        self._key = _stretched(passphrase, salt) if passphrase else _folder_key(folder, make=True)

    def seal(self, plain: bytes) -> bytes:
        from nacl.secret import Aead

        body = self._header + Aead(self._key).encrypt(plain, self._header)
        return body + _checksum(body)


def unseal(data: bytes, folder: str | None, passphrase: str = "") -> bytes:
    from nacl.exceptions import CryptoError
    from nacl.secret import Aead

    if not data.startswith(MAGIC):
        raise SaveError("damaged" if data and MAGIC.startswith(data) else "not-a-save")
    body, header = data[:-CHECKSUM], data[:HEADER]
    # The checksum is not for security: it only tells a damaged file from a wrong key.
    if len(body) <= HEADER or _checksum(body) != data[-CHECKSUM:]:
        raise SaveError("damaged")
    if header[len(MAGIC)] > VERSION:
        raise SaveError("newer")
    if header[-SALT - 1 : -SALT] != BY_PASSPHRASE:
        key, complaint = _folder_key(folder, make=False), "other-key"
    elif as_passphrase(passphrase):
        key, complaint = _stretched(as_passphrase(passphrase), header[-SALT:]), "wrong-passphrase"
    else:
        raise SaveError("needs-passphrase")
    try:
        return Aead(key).decrypt(body[HEADER:], header)
    except CryptoError as error:
        raise SaveError(complaint) from error


def new_path(folder: str | None) -> Path:
    """Claim a file name that nobody else who shares the folder has."""
    if folder is None:
        raise SaveError("unwritable")
    stem = time.strftime("%Y-%m-%d_%H-%M-%S")
    try:
        _shelf(folder).mkdir(exist_ok=True)
        for number in itertools.count(1):
            path = _shelf(folder) / f"{stem}{f'_{number}' if number > 1 else ''}{SUFFIX}"
            with contextlib.suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
    except OSError as error:
        raise SaveError("unwritable") from error
    return path


def write(path: Path, data: bytes) -> None:
    try:
        write_whole(str(path), data)
    except OSError as error:
        with contextlib.suppress(OSError):
            if _is_only_claimed(path):
                path.unlink()
        raise SaveError("unwritable") from error


def read(path: str | Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(LARGEST)
    except (OSError, ValueError) as error:
        raise SaveError("unreadable") from error


def files_in(folder: str | None) -> list[Path]:
    """Return the save files, newest first."""
    files = _shelf(folder).glob(f"*{SUFFIX}") if folder else ()
    return sorted((path for path in files if not _is_only_claimed(path)), reverse=True)


def _is_only_claimed(path: Path) -> bool:
    try:
        return path.stat().st_size == 0
    except OSError:
        return True


def _shelf(folder: str) -> Path:
    return Path(folder, "ludo-saves")


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(CHECKSUM)


def _stretched(passphrase: str, salt: bytes) -> bytes:
    from nacl.pwhash import argon2id

    return argon2id.kdf(KEY, passphrase.encode(), salt, PASSES, MEMORY)


def _folder_key(folder: str | None, *, make: bool) -> bytes:
    if folder is None:
        return _KEY_WITHOUT_FOLDER
    path = Path(folder, "ludo.key")
    try:
        if make:
            _make_key(path)
        key = path.read_bytes()
    except OSError as error:
        raise SaveError("unwritable" if make else "other-key") from error
    if len(key) != KEY:
        raise SaveError("unwritable" if make else "other-key")
    return key


def _is_no_key(path: Path) -> bool:
    return path.exists() and path.stat().st_size != KEY


def _make_key(path: Path) -> None:
    """Make a key unless there is one. A damaged one is set aside."""
    if _is_no_key(path):
        time.sleep(KEY_WRITTEN_IN)  # another computer may be in the middle of making it
    if _is_no_key(path) and path.stat().st_size:
        path.rename(f"{path}.damaged-{time.time_ns()}")
    elif _is_no_key(path):  # a crash or a full disk has left it empty
        path.unlink(missing_ok=True)
    with (
        contextlib.suppress(FileExistsError),
        open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
    ):
        file.write(os.urandom(KEY))
        file.flush()
        os.fsync(file.fileno())

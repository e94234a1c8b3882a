"""Challenge codes. They are digits, since those can be typed under every keyboard layout.

One digit names the game, one its version and six the seed. Then come the options as one number,
and two check digits, which catch any one wrong digit and any swap of two neighbours.
A name and a result to beat may follow: `2112 3456 0264 Ana 1695-30`. The result has check digits
of its own. The name has none, so that it can be typed in another alphabet.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tkgames.model.arcade.game import Challenge, Game, Options, RefusedError
from tkgames.model.text import MAX_NAME, tidy

LONGEST = 80  # characters

_GAP = r"\s.,\-‐-―"  # what people, and word processors, put between digits
_CODE = re.compile(
    rf"(?P<game>[0-9{_GAP}]*+)"
    rf"(?:(?P<name>.+?)\s*(?P<result>[0-9]{{1,12}})[{_GAP}]*(?P<check>[0-9]{{2}})[{_GAP}]*)?"
)


class Challenger(NamedTuple):
    name: str
    result: int


def write_code(game: Game, challenger: Challenger | None = None) -> str:
    challenge, number = game.for_a_friend(), 0
    for name, (default, values) in reversed(game.options_in(challenge.version).items()):
        place = values.index(challenge.options.get(name, default)) - values.index(default)
        number = number * len(values) + place % len(values)
    digits = f"{game.DIGIT}{challenge.version}{challenge.seed:06}{number:02}"
    digits += _check_digits(digits)
    code = " ".join(re.findall(".{1,4}", digits))
    if not challenger:
        return code
    name, result = challenger
    # A # keeps a name such as 6b apart from the digits before it.
    name = name if name[:1].isalpha() else f"#{name}"
    return f"{code} {name} {result}-{_check_digits(f'{digits}{result}')}"


def read_code(code: str, kinds: Iterable[type[Game]]) -> Game:
    """Start the game that a code names."""
    digits = _parts(code)[0][:-2]
    kind = next((kind for kind in kinds if int(digits[0]) == kind.DIGIT), None)
    if kind is None:
        raise RefusedError("newer")
    version, number = int(digits[1]), int(digits[8:])
    options: Options = {}
    for name, (default, values) in kind.options_in(version).items():
        number, place = divmod(number, len(values))
        options[name] = values[(values.index(default) + place) % len(values)]
    if number:
        raise RefusedError("newer")
    return kind.accept(Challenge(kind.ID, version, int(digits[2:8]), options))


def read_challenger(code: str) -> Challenger | None:
    return _parts(code)[1]


def _parts(code: str) -> tuple[str, Challenger | None]:
    """Return the game's digits and the challenger, both checked."""
    found = _CODE.fullmatch(code := tidy(code[: LONGEST + 1]))
    start = re.split(f"[^0-9{_GAP}]", code)[0]
    digits = re.sub("[^0-9]", "", start)
    if not 12 <= len(digits) <= 24 or len(code) > LONGEST:
        raise RefusedError("not-a-code")
    if digits[-2:] != _check_digits(digits[:-2]):
        raise RefusedError("mistyped")
    if not found:
        raise RefusedError("no-result")
    if not found["name"]:
        return digits, None
    if found["check"] != _check_digits(digits + found["result"]):
        raise RefusedError("mistyped")
    name = found["name"].removeprefix("#")[:MAX_NAME].strip()
    return digits, Challenger(name, int(found["result"]))


def _check_digits(digits: str) -> str:
    return f"{98 - int(digits) * 100 % 97:02}"

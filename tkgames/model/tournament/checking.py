"""Whether a game that was handed in counts."""

from collections.abc import Generator, Mapping
from itertools import takewhile

from tkgames.model.arcade.game import SECOND, Challenge, Game, Options, RefusedError
from tkgames.model.arcade.record import Record, check, read_inputs, replay, sequel
from tkgames.model.arcade.seal import unseal
from tkgames.model.tournament.ranking import Result, result_of

MAX_RECORD = 256 * 1024  # bytes, as it is sent
MAX_UNPACKED = 1024 * 1024
SLACK = 1.0  # seconds, for clocks that do not run quite alike

Check = Generator[None, None, Result]


def common_game(kind: type[Game], seed: int, wishes: Mapping[str, object]) -> Game:
    """Start the game that everybody plays. A number among the options may be given as text."""
    options: Options = {
        name: next((value for value in values if str(value) == str(wishes.get(name))), default)
        for name, (default, values) in kind.OPTIONS.items()
    }
    return kind.new(seed, **options | kind.SAME_FOR_ALL)


class Referee:
    """Checks one player's records in turn. If one continues the last, only the rest is replayed."""

    def __init__(self, kind: type[Game], challenge: Challenge) -> None:
        self._kind, self._challenge = kind, challenge
        self._checked: tuple[Game, Record, int] | None = None  # and the tick of its last input

    def confirm(self, data: bytes, passed: float, counted: float) -> Check:
        """Replay a packed record in short steps, and return what it is worth.

        Raises RefusedError unless it is of the challenge, fits in the seconds that have `passed`,
        and ends as it claims. If the host stopped early, only the first `counted` seconds count:
        a player who was cut off has played on.
        """
        record = Record.of(unseal(data, MAX_UNPACKED))
        if record.challenge != self._challenge:
            raise RefusedError("other-game")
        if record.ticks > (passed + SLACK) * SECOND:
            raise RefusedError("overtime")
        yield
        record = record._replace(challenge=self._challenge)  # in JSON, 6.0 would pass for 6
        game = yield from self._check(record)
        if game.tick > (last := (counted + SLACK) * SECOND):
            game = self._kind(self._challenge)
            yield from takewhile(lambda _: game.tick < last, replay(game, record))
        return result_of(game)

    def _check(self, record: Record) -> Generator[None, None, Game]:
        checked, self._checked = self._checked, None  # a refusal leaves the game halfway
        begun, rest, last_input = None, record, 0
        if checked and (more := sequel(record, *checked[1:])):
            begun, rest, last_input = checked[0], more, checked[2]
        game = yield from check(self._kind, rest, redo_work=True, begun=begun)
        for tick, _, _ in read_inputs(rest.inputs):
            last_input = tick
            yield
        self._checked = game, record, last_input
        return game

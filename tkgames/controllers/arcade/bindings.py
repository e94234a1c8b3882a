"""Which key does what in one game, for the current player."""

from collections.abc import Mapping

from tkgames.controllers.arcade.run import REPEATS
from tkgames.controllers.arcade.saves_and_scores import SavesAndScores

RESERVED = ("Escape", "Tab", "F1", "F2", "F11", "p", "Pause", "Caps_Lock", "Num_Lock", "??", "")


class Bindings:
    def __init__(self, keeper: SavesAndScores, defaults: Mapping[str, tuple[str, ...]]) -> None:
        self._keeper, self._defaults = keeper, defaults
        self._chosen = {
            control: key
            for control, key in keeper.recall("keys").items()
            if control in defaults and isinstance(key, str)
        }

    def keys(self, control: str) -> tuple[str, ...]:
        """A chosen key comes first. The usual ones work too, unless they were given away."""
        usual = tuple(key for key in self._defaults[control] if key not in self._chosen.values())
        return (self._chosen[control], *usual) if control in self._chosen else usual

    def control(self, key: str) -> str | None:
        return next((control for control in self._defaults if key in self.keys(control)), None)

    def bind(self, control: str, key: str) -> None:
        """Give a key to a control. A control that loses its only key gets this one's old key."""
        loser, spare = self.control(key), self.keys(control)[:1]
        self._chosen = {c: k for c, k in self._chosen.items() if k != key} | {control: key}
        if loser and spare and not self.keys(loser):
            self._chosen[loser] = spare[0]
        self._keeper.remember("keys", self._chosen)

    def reset(self) -> None:
        self._chosen = {}
        self._keeper.remember("keys", {})
        self.set_repeat("normal")

    @property
    def repeat(self) -> str:
        name = str(self._keeper.recall("repeat").get("speed"))
        return name if name in REPEATS else "normal"

    def set_repeat(self, name: str) -> None:
        self._keeper.remember("repeat", {"speed": name})

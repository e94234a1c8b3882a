"""The picture of one game, and what the shell must know to offer that game."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from tkgames.i18n import N_, _
from tkgames.model.arcade.game import Event, Game, Options, Value
from tkgames.views.arcade.animation import AnimatedStage
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import ACROSS_THE_ROOM, CARD_RADIUS, LARGE, PAD, TITLE

G = TypeVar("G", bound=Game)


class Control(NamedTuple):
    label: str
    keys: tuple[str, ...]


class Choice(NamedTuple):
    """The words for an option. Without names it is a number, or a switch if it is `on` or `off`."""

    label: str
    names: Mapping[Value, str] = {}
    when_off: str = ""  # what a switch that is off adds to the name of the mode
    when_on: str = ""


class Praise(NamedTuple):
    """The card that takes the place of the banner after a very good game."""

    icon: str
    title: str
    result: str
    lines: tuple[str, ...]


ARROWS = {
    "left": Control(N_("Left"), ("Left", "a")),
    "right": Control(N_("Right"), ("Right", "d")),
    "up": Control(N_("Up"), ("Up", "w")),
    "down": Control(N_("Down"), ("Down", "s")),
}


class Seat(Protocol):
    """The page that a board is on."""

    def press(self, action: str, value: int = 0) -> None: ...

    def say(self, words: str, seconds: float = 0) -> None:
        """Show words above the board: for so long, or until others come."""

    def admit_click(self) -> bool:
        """Return whether a click is for the game. If not, the page may have a use for it."""

    def board_left(self) -> None:
        """The board has lost the keyboard."""


class Board(AnimatedStage, Generic[G]):
    KIND: ClassVar[type[Game]]
    BLURB: ClassVar[str]
    HOW_TO_START: ClassVar[str]
    CONTROLS: ClassVar[dict[str, Control]]
    CHOICES: ClassVar[dict[str, Choice]] = {}
    SOUNDS: ClassVar[dict[str, str]] = {}  # the tune of each event
    SHAPE: ClassVar[tuple[int, int] | None] = None  # its proportions, if they are fixed
    PUZZLE: ClassVar[bool] = False  # hidden in a pause, which would give free time to think
    FOR_TWO: ClassVar[str] = ""  # the id of the hosted game in which two play it
    END_BANNER: ClassVar[bool] = True
    UNRANKED: ClassVar[str] = ""  # what stands in place of the top ten, in a game that has none

    def __init__(self, parent: Stage, seat: Seat, game: G) -> None:
        super().__init__(parent)
        self.seat, self.game = seat, game
        self.covered = False
        self.banner = ""
        self.praise: Praise | None = None
        self._pressed = False

    # What a game fills in

    @classmethod
    def fit(cls, room: Box) -> Box:
        """Return the part of the room that the board takes."""
        width, height = cls.SHAPE or (room.w, room.h)
        unit = min(room.w / width, room.h / height)
        return room.centred(width * unit, height * unit)

    @classmethod
    def choices(cls, options: Options) -> dict[str, Choice]:
        """Return the choices that matter, given the others."""
        return cls.CHOICES

    @classmethod
    def controls(cls, game: G) -> dict[str, Control]:
        """Return the controls that do something in this game."""
        return cls.CONTROLS

    @classmethod
    def buttons(cls, game: G) -> dict[str, str]:
        """Return the labels of the controls that also get a button."""
        return {}

    def build(self) -> None:
        """Make the canvas items for the game as it stands."""
        raise NotImplementedError

    def show(self, share: float) -> None:
        """Bring the items up to the game, and `share` of a tick beyond."""

    def react(self, event: Event) -> None:
        """Show something that has just happened."""

    def figures(self) -> dict[str, str]:
        """Return up to three figures to show beside the board, the main one first."""
        return {_("Points"): str(self.game.score)}

    @classmethod
    def first_words(cls, game: G) -> str:
        return _(cls.HOW_TO_START)

    @classmethod
    def last_words(cls, game: G) -> str:
        return _("You did it!") if game.won else _("Game over")

    def on_control(self, control: str) -> None:
        """A control's key has gone down."""
        self.seat.press(control)

    def on_control_typed(self, control: str) -> None:
        """Like `on_control`, but repeated by the system while the key is held."""

    def on_mouse(self, action: str, x: int, y: int) -> None:
        """The action is one of `on_pointer`'s, `right` or `middle`. The place is in pixels."""

    # What all boards do

    def draw(self) -> None:
        self.game.events.clear()
        if self.covered:
            self._pressed = False  # or letting go would be a click on a hidden board
            self.card(self.area)
        else:
            self.build()
            self.show(0)
        if self.praise and not self.inert:
            self._draw_praise(self.praise)
        elif self.banner and not self.inert:
            if self.covered:
                self.icon(self.area.centred(112, 312).cut_top(112)[0], self.game.ID)
            box = self.area.centred(min(self.area.w, self.width_of(self.banner, TITLE) + 72), 80)
            self.panel(box, self.theme.deep, self.theme.on_deep, radius=CARD_RADIUS, border=2)
            self.text(box.inset(16), self.banner, TITLE, self.theme.on_deep, "center")

    def _draw_praise(self, praise: Praise) -> None:
        theme = self.theme
        box = self.area.centred(min(self.area.w - 32, 440), 276 + 30 * len(praise.lines))
        self.panel(box, theme.deep, theme.highlight, radius=CARD_RADIUS, border=3)
        picture, rest = box.inset(PAD, 20).cut_top(104, 4)
        self.icon(picture, praise.icon)
        title, rest = rest.cut_top(48)
        self.text(
            title, praise.title, self.fitted(TITLE, praise.title, title.w), theme.on_deep, "center"
        )
        result, rest = rest.cut_top(80)
        self.text(result, praise.result, ACROSS_THE_ROOM, theme.highlight, "center")
        for line, words in zip(rest.rows(len(praise.lines)), praise.lines, strict=True):
            self.text(line, words, LARGE, theme.on_deep, "center")

    def next_frame(self, now: float, share: float) -> None:
        events, self.game.events = self.game.events, []
        if self.covered:
            return
        for event in events:
            self.react(event)
        tunes = {"won": "win", "lost": "lose"} | self.SOUNDS
        if heard := [tunes[event.name] for event in events if event.name in tunes]:
            self.kit.chime(heard[-1])
        self.show(share)
        self.run_effects(now)

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "press":
            self._pressed = self.seat.admit_click()
        if self._pressed if action in ("press", "drag", "release") else not self.covered:
            self.on_mouse(action, self.pixels(x), self.pixels(y))
        if action == "release":
            self._pressed = False

    def on_other_button(self, button: str, x: float, y: float) -> None:
        if self.seat.admit_click():
            self.on_mouse(button, self.pixels(x), self.pixels(y))

    def on_focus(self, focused: bool) -> None:
        if not focused:
            self.seat.board_left()


BoardKind = type[Board[Any]]

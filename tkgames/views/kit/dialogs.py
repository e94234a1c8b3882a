"""Dialogs that ask something."""

from collections.abc import Callable
from functools import partial

from tkgames.i18n import _
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, button_row
from tkgames.views.kit.field import field
from tkgames.views.kit.screen import Dialog, Screen
from tkgames.views.kit.theme import BODY, PAD

BUTTONS = 44


class Question(Dialog):
    """A text with a button for each choice. The one that cancels, `way_out`, has the focus."""

    first_focus = "cancel"

    def __init__(
        self,
        screen: Screen,
        title: str,
        text: str,
        *choices: tuple[str, Action, Look],
        way_out: str = "",
        width: int = 0,
    ) -> None:
        super().__init__(screen, title)
        self.WIDTH = width or self.WIDTH
        self.words = text
        self.choices = choices
        self.way_out = way_out or (_("Cancel") if choices else _("OK"))

    def body_height(self, width: float) -> float:
        return self.height_of(self.words, BODY, width) + PAD + BUTTONS

    def draw_body(self, box: Box) -> None:
        row, words = box.cut_bottom(BUTTONS, PAD)
        self.paragraph(words, self.words, BODY, self.theme.muted)
        buttons: Buttons = {"cancel": (self.way_out, self.cancel, Look.PLAIN)}
        for label, action, look in self.choices:
            buttons[label] = (label, partial(self._choose, action), look)
        button_row(self, row, buttons)

    def _choose(self, action: Action) -> None:
        self.close()
        action()


class Prompt(Dialog):
    """Asks for a line of text. `accept` returns a complaint, or None when it has taken the text."""

    first_focus = "text"

    def __init__(
        self,
        screen: Screen,
        title: str,
        hint: str,
        accept: Callable[[str], str | None],
        *,
        limit: int,
        text: str = "",
        secret: bool = False,
    ) -> None:
        super().__init__(screen, title)
        self._hint, self._accept, self._limit, self._text = hint, accept, limit, text
        self._secret = secret
        self._complaint: str | None = None

    def body_height(self, width: float) -> float:
        return 48 + 8 + 48 + PAD + BUTTONS

    def draw_body(self, box: Box) -> None:
        hint, rest = box.cut_top(48, 8)
        colour = self.theme.bad if self._complaint else self.theme.muted
        self.paragraph(hint, self._complaint or self._hint, BODY, colour)
        line, row = rest.cut_top(48, PAD)
        self._field = field(
            self,
            "text",
            line,
            limit=self._limit,
            text=self._text,
            on_enter=self._submit,
            wrong=bool(self._complaint),
        )
        if self._secret:
            self._field.entry.configure(show="•")
        if self._text:  # so that typing replaces it
            self._field.entry.selection_range(0, "end")
            self._text = ""
        button_row(
            self,
            row,
            {
                "cancel": (_("Cancel"), self.cancel, Look.PLAIN),
                "ok": (_("OK"), self._submit, Look.PRIMARY),
            },
        )

    def _submit(self) -> None:
        self._complaint = self._accept(self._field.value)
        if self.winfo_exists():  # `accept` may have opened another dialog or screen
            if self._secret:  # hidden text cannot be corrected, so it is typed afresh
                self._field.set("")
            (self.redraw if self._complaint else self.close)()

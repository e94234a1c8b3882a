"""The host's one list of what to rule on in a big room. It shows no names."""

import math
from collections.abc import Callable
from functools import partial

from tkgames.category_names import category_icon, category_name
from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.rooms.geography.messages import Ballot
from tkgames.views.classroom.room_page import RoomPage
from tkgames.views.geography.words import ballot_note
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.dialogs import BUTTONS, Question
from tkgames.views.kit.keys import Key
from tkgames.views.kit.lists import Scroller
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import LABEL, LARGE, SMALL

COLUMNS = 3
ROW = 46
RULINGS = {"Return": True, "space": True, "Delete": False, "BackSpace": False}


def to_check(game: GeographyGame) -> str:
    return _("To check: {count}", count=sum(ballot.vote is None for ballot in game.to_rule_on()))


def class_may_see_unread(page: RoomPage[GeographyGame]) -> bool:
    """Whether the list has words that nobody has read, and this window may be on the wall."""
    unread = any(ballot.hidden for ballot in page.game.to_rule_on())
    return unread and page.projecting and not page.at_desk


def away_from_the_class(page: RoomPage[GeographyGame], show: Callable[[], object]) -> None:
    """Show the list, but ask first where this window may be the one on the wall."""
    if class_may_see_unread(page):
        words = _("Nobody has read these answers yet. Can the class see this screen?")
        page.open(Question(page, to_check(page.game), words, (_("Show them"), show, Look.PRIMARY)))
    else:
        show()


def draw_referee_list(stage: Stage, box: Box, page: RoomPage[GeographyGame], more: Buttons) -> None:
    """`more` are further buttons for its foot."""
    game = page.game

    def rule_on_the_rest(yes: bool) -> None:
        game.rule_on_the_rest(yes)
        page.redraw()

    foot, box = box.cut_bottom(BUTTONS, 8)
    if not game.to_rule_on():
        words = _("There is nothing to check in this round.")
        stage.paragraph(box, words, LARGE, stage.theme.muted, "center")
        if more:
            button_row(stage, foot, more)
        return
    listing = stage.part("rulings", box, partial(RulingList, page=page))
    listing.redraw()
    is_open = any(ballot.vote is None for ballot in game.to_rule_on())
    rest: Buttons = {
        key: (
            label,
            partial(rule_on_the_rest, yes) if is_open else None,
            look if is_open else Look.PLAIN,
        )
        for key, label, yes, look in (
            ("accept-rest", _("Accept the rest"), True, Look.GOOD),
            ("refuse-rest", _("Refuse the rest"), False, Look.BAD),
        )
    }
    hint = _(
        "Enter accepts a word, and Delete refuses it. What you rule on one by one is remembered."
    )
    stage.paragraph(button_row(stage, foot, rest | more), hint, SMALL, stage.theme.muted)


class RulingList(Scroller):
    """The keyboard stays on the list, and a frame shows which word the next key rules on."""

    def __init__(self, parent: Stage, page: RoomPage[GeographyGame]) -> None:
        super().__init__(parent)
        self._page, self._game = page, page.game
        # The selected word. It stays selected when new appeals move it down the list.
        self._current: tuple[int, int] | None = None
        self._has_keys = False

    def draw(self) -> None:
        ballots, shown = self._game.to_rule_on(), self._rows_shown()
        space = self.fit(math.ceil(len(ballots) / COLUMNS), shown)
        self.configure(takefocus=not self.inert)
        cells = space._replace(h=shown * ROW).grid(COLUMNS, shown)
        current, start = self._index(), self.first * COLUMNS
        for index, cell in zip(range(start, len(ballots)), cells, strict=False):
            self._draw_ballot(cell.inset(4, 1), ballots[index], index == current and self._has_keys)

    def _draw_ballot(self, box: Box, ballot: Ballot, framed: bool) -> None:
        theme = self.theme
        fill = theme.accent_tint if ballot.appealed and ballot.vote is None else theme.page
        self.panel(box, fill, theme.ink if framed else "", border=2)
        buttons, rest = box.inset(6, 5).cut_right(76, 4)
        picture, words = rest.cut_left(26, 8)
        self.icon(picture, category_icon(ballot.category))
        text = f"{ballot.text}  ×{ballot.count}" if ballot.count > 1 else ballot.text
        words = words.centred(h=38)
        # Never cut short: the host must be able to read all that the class will.
        if self.width_of(text, LABEL) > words.w:
            self.paragraph(words, text, SMALL)
        else:
            first, second = words.cut_top(20)
            self.text(first, text, LABEL)
            self.text(second, self._note(ballot, second.w), SMALL, theme.muted)
        yes, no = buttons.columns(2, 4)
        for cell, key, counts, sign, looks in (
            (yes, "yes", True, "check", (Look.GOOD, Look.GOOD_CHOSEN)),
            (no, "no", False, "cross", (Look.BAD, Look.BAD_CHOSEN)),
        ):
            look = Look.SOFT if ballot.vote is (not counts) else looks[ballot.vote is counts]
            rule = partial(self._rule, ballot, counts)
            button(self, (key, *_id(ballot)), cell, "", rule, look, sign=sign, by_tab=False)

    def _note(self, ballot: Ballot, width: float) -> str:
        """Why it is asked comes first. The category and the round are added if there is room."""
        note = " · ".join([_("Appeal")] * ballot.appealed + [ballot_note(ballot)])
        further = [category_name(ballot.category)]
        if ballot in self._game.earlier.ballots:
            further.append(_("Round {number}", number=ballot.round))
        for part in further:
            if self.width_of(longer := f"{note} · {part}", SMALL) <= width:
                note = longer
        return self.beginning(note, SMALL, width)

    def on_key(self, key: Key) -> bool:
        ballots, at = self._game.to_rule_on(), self._index()
        steps = {"Left": -1, "Right": 1, "Up": -COLUMNS, "Down": COLUMNS}
        if key.name in RULINGS and ballots:
            self._rule(ballots[at], RULINGS[key.name])
        elif key.name in steps and 0 <= at + steps[key.name] < len(ballots):
            self._go_to(at + steps[key.name])
            self.redraw()
        else:
            return key.name not in steps and super().on_key(key)
        return True

    def on_focus(self, focused: bool) -> None:
        self._has_keys = focused
        super().on_focus(focused)

    def _rule(self, ballot: Ballot, counts: bool) -> None:
        self._current = _id(ballot)
        self._game.rule(ballot, counts)
        ballots, at = self._game.to_rule_on(), self._index()
        onward = (*range(at, len(ballots)), *range(at))
        self._go_to(next((index for index in onward if ballots[index].vote is None), at))
        self.take_focus()
        self._page.redraw()

    def _go_to(self, index: int) -> None:
        self._current, row = _id(self._game.to_rule_on()[index]), index // COLUMNS
        self.first = min(row, max(self.first, row - self._rows_shown() + 1))

    def _index(self) -> int:
        ids = [_id(ballot) for ballot in self._game.to_rule_on()]
        if self._current not in ids:
            self._current = ids[0] if ids and self._has_keys else None
        return ids.index(self._current) if self._current else 0

    def _rows_shown(self) -> int:
        return max(1, int((self.area.h + 1) // ROW))


class RefereeDialog(Dialog):
    """The same list, while the class writes the next round or sees its totals."""

    WIDTH = 1140
    first_focus = "rulings"

    def __init__(self, page: RoomPage[GeographyGame]) -> None:
        super().__init__(page, _("Left open in earlier rounds"))
        self._page = page

    def body_height(self, width: float) -> float:
        rows = math.ceil(len(self._page.game.to_rule_on()) / COLUMNS)
        return ROW * min(10, max(2, rows)) + 8 + BUTTONS

    def draw_body(self, box: Box) -> None:
        draw_referee_list(self, box, self._page, {"close": (_("Close"), self.close, Look.PLAIN)})


def _id(ballot: Ballot) -> tuple[int, int]:
    return ballot.round, ballot.answer

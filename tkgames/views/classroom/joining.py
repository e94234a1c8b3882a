"""Getting into a game: the list of those on the LAN, the wait for the host, and the PIN."""

import time
from functools import partial

from tkgames.catalog import GAMES
from tkgames.controllers.guest_session import GuestSession
from tkgames.i18n import _, ngettext
from tkgames.lan.discovery import Found, Search
from tkgames.model.address import Address
from tkgames.problems import explain
from tkgames.rooms.messages import MAX_PIN
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, button_row
from tkgames.views.kit.dialogs import BUTTONS, Prompt, Question
from tkgames.views.kit.lists import rows
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, LARGE
from tkgames.views.shell.page import Page
from tkgames.views.shell.profiles import ask_name

PATIENCE = 4  # seconds of searching, before we say why nothing may turn up
TRY_AGAIN_AFTER = 1.0  # seconds


class Joining(Question):
    def __init__(self, page: Page, address: Address, pin: str = "") -> None:
        words = _("Looking for the game at {address}…", address=address)
        super().__init__(page, _("Join a game"), words, way_out=_("Cancel"))
        self._page, self._address, self._pin = page, address, pin
        self._session: GuestSession | None = None
        self._try()
        self.kit.clock.every(self, 0.03, self._poll)

    def destroy(self) -> None:
        if self._session:
            self._session.close()
        super().destroy()

    def _try(self) -> None:
        store = self._page.store
        name = store.profiles.current.name  # may be empty: a class list can supply it
        self._session = GuestSession(store, name, self._address, self._pin)

    def _wait_for_host(self, session: GuestSession, problem: str) -> None:
        """Try again: the game may not be open yet. On Windows that gives a time-out."""
        session.close()
        self._session = None
        self.kit.clock.later(self, TRY_AGAIN_AFTER, self._try)
        trying = _(
            "Still trying {address}. You get in as soon as the game is open.", address=self._address
        )
        if (words := f"{explain(problem)}\n\n{trying}") != self.words:
            self.words = words
            self.screen.redraw()

    def _poll(self) -> None:
        if session := self._session:
            session.poll(time.perf_counter())
            page, address = self._page, self._address
            if session.game:
                # The app takes over the session, so this dialog must not close it.
                self._session = None
                page.shell.enter(session)
            elif session.problem == "bad-name":
                ask_name(page, lambda: page.open(Joining(page, address)))
            elif session.problem in ("pin", "wrong-pin"):
                _ask_pin(page, address, explain(session.problem))
            elif session.problem in ("refused", "timed-out"):
                self._wait_for_host(session, session.problem)
            elif session.problem:
                page.open(Question(page, _("Joining did not work"), explain(session.problem)))


def _ask_pin(page: Page, address: Address, hint: str) -> None:
    def accept(typed: str) -> str | None:
        if not (pin := typed.replace(" ", "")):
            return explain("pin")
        page.open(Joining(page, address, pin))
        return None

    page.open(Prompt(page, _("PIN"), hint, accept, limit=MAX_PIN))


class GameList(Dialog):
    """It searches only while it is open."""

    WIDTH = 680

    def __init__(self, page: Page, search: Search) -> None:
        super().__init__(page, _("Games on this network"))
        self._page, self._search = page, search
        self._found: list[Found] = []
        self._in_vain = False
        self.kit.clock.every(self, 0.1, self._poll)
        self.kit.clock.later(self, PATIENCE, self._lose_patience)

    def destroy(self) -> None:
        self._search.close()
        super().destroy()

    def body_height(self, width: float) -> float:
        return 4 * 80 + GAP + BUTTONS

    def draw_body(self, box: Box) -> None:
        row, body = box.cut_bottom(BUTTONS, GAP)
        if self._found:
            rows(self, "games", body, self._found, self._draw_game, height=80)
        else:
            picture, rest = body.centred(h=232).cut_top(88, 8)
            self.icon(picture, "search")
            title, why = rest.cut_top(40)
            self.text(title, _("Searching…"), LARGE, align="center")
            if self._in_vain:
                words = _(
                    "No game has answered yet. If the host is waiting, close this list and type "
                    "the address that is on the host's screen."
                )
                self.paragraph(why.inset(32, 0), words, BODY, self.theme.muted, "center")
        button_row(self, row, {"close": (_("Close"), self.close, Look.PLAIN)})

    def _draw_game(self, stage: Stage, box: Box, found: Found) -> None:
        join, face = partial(self._join, found.address), partial(_paint_game, found)
        button(stage, ("game", str(found.address)), box.inset(0, 4), "", join, painter=face)

    def _join(self, address: Address) -> None:
        self._page.open(Joining(self._page, address))

    def _poll(self) -> None:
        found = list(
            {game.address: game for game in self._search.poll(time.perf_counter())}.values()
        )
        if found != self._found:
            self._found, had_none = found, not self._found
            self.first_focus = ("game", str(found[0].address)) if found else "close"
            self.screen.redraw()
            if had_none:
                self.parts["games"].parts[self.first_focus].take_focus()

    def _lose_patience(self) -> None:
        self._in_vain = True
        self.redraw()


def _paint_game(found: Found, stage: Stage, box: Box) -> None:
    theme, listing = stage.theme, found.listing
    game = GAMES.get(listing.game)
    picture, rest = box.inset(8, 0).cut_left(48, 12)
    stage.icon(picture, game.id if game else "search")
    state, words = rest.cut_right(132, 8)
    title, below = words.centred(h=52).cut_top(28)
    name = _(game.name) if game else _("Another version")
    stage.text(title, " · ".join(filter(None, (name, listing.host))), HEADING)
    players = ngettext("{count} player", "{count} players", listing.players)
    stage.text(below, f"{found.address} · {players}", BODY, theme.muted)
    if listing.locked or listing.pin:
        label = _("Locked") if listing.locked else _("PIN")
        own, state = state.cut_right(28, 6)
        stage.icon(own, "locked")
        stage.text(state, label, LABEL, theme.muted, "right")
    else:
        stage.text(state, _("Join") + "  ›", LABEL, theme.accent, "right")

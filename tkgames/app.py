"""The Tk root: wires the parts together and swaps screens."""

import contextlib
import gc
import sys
import tkinter as tk
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple

from tkgames import assets, i18n
from tkgames.catalog import GAMES
from tkgames.i18n import _
from tkgames.model.address import Address
from tkgames.model.languages import LANGUAGES
from tkgames.problems import explain_missing
from tkgames.storage.store import Store
from tkgames.views.kit import fonts, input, system_clock, windows
from tkgames.views.kit.context import Kit
from tkgames.views.kit.keys import Key
from tkgames.views.kit.notice import Notice
from tkgames.views.kit.screen import Screen
from tkgames.views.kit.theme import LIGHT, PAGE_HEIGHT, PAGE_WIDTH, THEMES
from tkgames.views.kit.window import Window
from tkgames.views.shell.home import Home
from tkgames.views.shell.saving import SavingWatch

if TYPE_CHECKING:
    from tkgames.controllers.session import Session
    from tkgames.views.classroom.visit import Visit

SMALLEST = (960, 600)


class Wish(NamedTuple):
    """What the command line asked for."""

    lang: str | None = None
    data_dir: str | None = None
    game: str | None = None
    seed: int | None = None
    address: Address | None = None
    name: str | None = None


class App(Window):
    root: tk.Tk

    def __init__(self, store: Store, language: str | None = None) -> None:
        windows.declare_dpi_awareness()
        input.cache_dead_keys()
        fonts.register()
        self.store = store
        root = tk.Tk(className="tkgames")
        super().__init__(root, Kit(root, self.notify, self._report_soon), _first_size(root))
        self.on_error: Callable[[BaseException], None] = self.report
        self.root.report_callback_exception = lambda _kind, error, _trace: self.on_error(error)
        self.visit: Visit | None = None
        self.notice: Notice | None = None
        self._home_focus: Hashable = None  # where the keyboard was when the home screen was left
        self._language = language  # from the command line, for this run only
        self._follow_settings()
        self._set_up_window()
        self._saving = SavingWatch(self)

    def grant(self, wish: Wish) -> None:
        if wish.name:
            self.store.profiles.use(wish.name)
        if wish.game in self.store.school.hidden:
            self.go_home()
            self.notify(_("Your school has switched this game off."))
        elif wish.game:
            GAMES[wish.game].views().play(self, seed=wish.seed, at_once=True)
        else:
            self.show(home := Home(self))
            if wish.address:
                home.join(wish.address)
        if mistakes := self.store.school.mistakes():
            self.notify("\n".join(mistakes[:8]))

    def run(self) -> None:
        system_clock.watch(self.root, self.kit.clock)
        self.kit.clock.later(self.run, 0.2, gc.enable)  # the entry point may have switched it off
        self.root.mainloop()

    def show(self, screen: Screen) -> None:
        if isinstance(self.screen, Home):
            self._home_focus = self.screen.focused_key()
        super().show(screen)
        self._saving.look()

    def enter(self, session: "Session") -> None:
        from tkgames.views.classroom.visit import Visit

        self.leave_room()
        self.visit = Visit(self, session)
        self.visit.begin()

    def leave_room(self) -> None:
        if visit := self.visit:
            self.visit = None
            visit.close()

    def go_home(self) -> None:
        self.leave_room()
        home = Home(self)
        home.first_focus = self._home_focus or home.first_focus
        self.show(home)

    def change_setting(self, key: str, value: str) -> None:
        if key == "language":
            self._language = None
        self.store.settings.set(key, value)
        self._follow_settings()
        self.draw()
        self.kit.sprites.sweep()

    def notify(self, words: str) -> None:
        if self.notice:
            self.notice.destroy()
        self.notice = Notice(self.root, self.kit, words)
        self.notice.show_over(self.screen)

    def report(self, error: BaseException) -> None:
        """Log an unexpected error and say so. The app goes on."""
        from tkgames.storage.log import log_error

        log = log_error(error, self.store.database.folder, self.store.database.computer)
        if isinstance(error, assets.AssetError):
            self.notify(explain_missing(error))
        elif log:
            self.notify(_("Something went wrong, but you can go on. See {file}", file=log))
        else:
            self.notify(_("Something went wrong, but you can go on."))

    def ask_to_close(self) -> None:
        if self.visit and self.visit.host:
            self.visit.ask_to_leave(self.screen, self.leave)
        else:
            self.screen.on_window_closing(self.leave)

    def leave(self) -> None:
        """Close, but ask first if something is not saved."""
        self.leave_room()
        self.show(Screen(self.root, self.kit))  # a game saves when its screen is destroyed
        if self._saving.is_all_saved():
            self.close()
        else:
            self.show(home := Home(self))
            self._saving.ask_before_closing(home, self.close)

    def close(self) -> None:
        self.root.withdraw()  # hanging up may take a moment
        self.leave_room()
        self._saving.stop()
        super().close()

    def _report_soon(self, error: Exception) -> None:
        """Report an error when the drawing that met it is done."""
        self.kit.clock.later(self, 0, lambda: self.on_error(error))

    def _set_up_window(self) -> None:
        root = self.root
        root.title("tkgames")
        root.minsize(*map(min, SMALLEST, self._size))
        root.protocol("WM_DELETE_WINDOW", self.ask_to_close)
        if sys.platform == "darwin":  # or Cmd+Q ends the process at once
            root.createcommand("::tk::mac::Quit", self.ask_to_close)
        input.route(root, self._on_key)
        root.bind("<FocusOut>", self._on_focus_out, add=True)
        if icon := self.kit.sprites.icon("geography", 48):
            root.iconphoto(True, icon)

    def _follow_settings(self) -> None:
        settings = self.store.settings
        self.kit.theme = THEMES.get(settings.get("theme"), LIGHT)
        self.kit.calm = settings.is_on("calm")
        self.kit.audible = settings.is_on("sound")
        self.root.configure(background=self.kit.theme.page)
        language = self._language or settings.get("language")
        try:
            i18n.use_language(language if language in LANGUAGES else i18n.system_language())
        except assets.AssetError as error:
            self._report_soon(error)

    def draw(self) -> None:
        super().draw()
        if self.notice and self.notice.winfo_exists():
            self.notice.show_over(self.screen)

    def _on_focus_out(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.root and not self.root.tk.call("focus"):
            self.screen.on_window_left()

    def _on_key(self, key: Key) -> None:
        if key.name == "F11":
            self.toggle_full_screen()


def open_window(wish: Wish | None = None) -> int:
    wish = wish or Wish()
    with contextlib.closing(Store(wish.data_dir)) as store:
        try:
            app = App(store, wish.lang)
        except tk.TclError as error:
            print("tkgames:", _("cannot open a window: {why}", why=error), file=sys.stderr)
            return 2
        try:
            app.grant(wish)
        except Exception as error:
            app.report(error)
        try:
            app.run()
        finally:
            with contextlib.suppress(tk.TclError):  # the user may have closed it already
                app.close()
    return 0


def _first_size(root: tk.Tk) -> tuple[int, int]:
    """Fill most of the screen, leaving room for the title bar and the task bar."""
    width, height = root.winfo_screenwidth(), root.winfo_screenheight()
    scale = min(0.96 * width / PAGE_WIDTH, max(1, 0.8 * height / PAGE_HEIGHT))
    scale = min(scale, (height - 88) / PAGE_HEIGHT)
    return round(PAGE_WIDTH * scale), max(round(PAGE_HEIGHT * scale), min(SMALLEST[1], height - 88))

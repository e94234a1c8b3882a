"""A window that shows one screen at a time, scaled to its size."""

import tkinter as tk
from typing import TYPE_CHECKING

from tkgames.views.kit.box import Box
from tkgames.views.kit.context import Kit
from tkgames.views.kit.screen import Screen
from tkgames.views.kit.theme import PAGE_HEIGHT, PAGE_WIDTH

if TYPE_CHECKING:
    from tkgames.views.kit.monitors import FullScreen


class Window:
    def __init__(self, root: tk.Tk | tk.Toplevel, kit: Kit, size: tuple[int, int]) -> None:
        self.root, self.kit = root, kit
        self.screen = Screen(root, kit)
        self._size = self._wanted_size = size
        self._full_screen: FullScreen | None = None
        root.geometry("{}x{}".format(*size))
        root.bind("<Configure>", self._on_resize)

    def show(self, screen: Screen) -> None:
        old, self.screen = self.screen, screen
        try:
            self.draw()
        finally:
            old.destroy()
            self.kit.sprites.sweep()
        screen.opened()

    def draw(self) -> None:
        width, height = self._size
        # In steps, so that dragging the window's edge does not make fonts for every pixel.
        scale = max(0.2, int(40 * min(width / PAGE_WIDTH, height / PAGE_HEIGHT)) / 40)
        if scale != self.kit.scale:
            self.kit.scale = scale
            self.kit.fonts.forget()
        self.screen.move_to(Box(0, 0, width / scale, height / scale))
        self.screen.redraw()

    @property
    def is_full_screen(self) -> bool:
        """On a second monitor, Windows gets a window with no border in place of Tk's own mode."""
        return bool(int(self.root.attributes("-fullscreen")) or self.root.overrideredirect())

    def toggle_full_screen(self) -> None:
        from tkgames.views.kit.monitors import FullScreen

        self._full_screen = self._full_screen or FullScreen(self.root)
        self._full_screen.toggle()

    def close(self) -> None:
        self.screen.destroy()
        self.kit.clock.stop()
        self.kit.sprites.clear()
        self.root.destroy()

    def _on_resize(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.root and (event.width, event.height) != self._wanted_size:
            self._wanted_size = (event.width, event.height)
            self.root.after_idle(self._follow_size)

    def _follow_size(self) -> None:
        if self._size != self._wanted_size:
            self._size = self._wanted_size
            self.draw()
            self.kit.sprites.sweep()

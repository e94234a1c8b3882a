"""Walks every screen, and looks for what a reader would stumble over."""

import functools
import itertools
import os
import re

import pytest

from tkgames.model.languages import LANGUAGES
from tkgames.rooms.geography.computers import COMPUTER_NAMES
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import button
from tkgames.views.kit.lists import Article
from tkgames.views.kit.screen import Screen
from tkgames.views.training.maps.world_map import WorldMap
from tools import translate
from tools.gallery.tours import TOURS, walk

LOOKS = [("mk", "dark", (960, 600)), ("de", "light", (1366, 700))]
if os.environ.get("TKGAMES_FULL"):  # the shortest words on the largest screen, which is slow
    LOOKS.append(("en", "light", (1920, 1080)))
SCROLLING = (Article, WorldMap)  # their text runs over the edge by design
# Typed in Latin letters by the tours' players, or the same in every language.
LATIN = {
    *LANGUAGES.values(),
    *COMPUTER_NAMES,
    "Ana",
    "ludo",
    "Bregalnica",
    "Kienberg",
    "Nether",
    "Wallop",
}
FLOATING = ("found",)  # the atlas's search results lie over its map
IN_ENGLISH = ("credits",)  # licences are quoted as they are


def texts(stage):
    items = (i for i in stage.find_all() if stage.type(i) == "text" and stage.bbox(i))
    return [(text, stage.bbox(i)) for i in items if (text := stage.itemcget(i, "text"))]


def collide(a, b):
    """A line's box is higher than its letters, so some of its height may be shared."""
    across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return across > 2 and down > min(a[3] - a[1], b[3] - b[1]) / 2


def runs_over(box, stage):
    _, _, width, height = stage.edges(stage.area)
    slack = min((box[3] - box[1]) / 4, stage.pixels(8))
    return box[0] < -2 or box[2] > width + 2 or box[1] < -slack or box[3] > height + slack


def broken_words(stage):
    """Tk wraps at spaces, and inside any word that is wider than the line."""
    for item in (item for item in stage.find_all() if stage.type(item) == "text"):
        if room := int(stage.itemcget(item, "width")):
            font, text = stage.itemcget(item, "font"), stage.itemcget(item, "text")
            for word in set(re.split("[ \n]", text)):
                if "://" not in word and stage.kit.fonts.width(font, word) > room:
                    yield word


def layout_faults(stage):
    written = texts(stage)
    parts = [
        (key, stage.edges(part.box)) for key, part in stage.parts.items() if key not in FLOATING
    ]
    yield from (f"cut short: {text}" for text in stage.cut_short)
    yield from (f"broken: {word}" for word in broken_words(stage))
    if not isinstance(stage, SCROLLING):
        for (first, a), (second, b) in itertools.combinations(written + parts, 2):
            if collide(a, b):
                yield f"overlap: {first} / {second}"
        yield from (f"clipped: {name}" for name, box in written + parts if runs_over(box, stage))


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{3,}", text))


@functools.cache
def latin_in_macedonian():
    messages = list(translate.updated("mk", translate.template()))[1:]
    return LATIN | latin_words(re.sub(r"\{.*?\}", "", str([m.string for m in messages])))


def untranslated(stage):
    """On a Macedonian screen, English stands out by its alphabet."""
    for text, _box in texts(stage):
        if latin_words(text) - latin_in_macedonian() and not re.search("[а-ш]", text):
            yield f"not translated: {text}"


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(("language", "theme", "size"), LOOKS)
def test_all_text_is_whole_apart_and_translated(driver, tour, language, theme, size):
    for key, value in (("language", language), ("theme", theme), ("calm", "on")):
        driver.app.change_setting(key, value)
    driver.resize(*size)
    faults = []
    for name in walk(tour, driver):
        driver.step()
        assert driver.texts(), name
        for stage in driver.stages():
            faults += (f"{name}: {fault}" for fault in layout_faults(stage))
            if language == "mk" and name not in IN_ENGLISH:
                faults += (f"{name}: {fault}" for fault in untranslated(stage))
    assert not faults, "\n".join(faults)


def test_each_kind_of_fault_is_found(driver):
    class Careless(Screen):
        def draw(self):
            self.text(Box(0, 0, 20, 30), "Премногу долго")
            self.text(Box(0, 50, 200, 30), "Горе")
            self.text(Box(10, 54, 200, 30), "Долу")
            self.text(Box(0, 100, 200, 30), "Под копче")
            button(self, "key", Box(0, 100, 200, 30), "", None)
            self.text(Box(1180, 200, 200, 30), "Надвор")
            self.text(Box(0, 300, 200, 30), "Well done")
            self.paragraph(Box(0, 400, 50, 90), "Продолжување")
            self.paragraph(Box(0, 500, 70, 90), "Продолжи")  # fits when it is made smaller

    driver.app.show(screen := Careless(driver.app.root, driver.app.kit))
    assert [*layout_faults(screen), *untranslated(screen)] == [
        "cut short: Премногу долго",
        "broken: Продолжување",
        "overlap: Горе / Долу",
        "overlap: Под копче / key",
        "clipped: Надвор",
        "not translated: Well done",
    ]

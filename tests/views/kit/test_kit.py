import io
import os
import wave
from types import SimpleNamespace
from unittest import mock

import pytest

from tkgames.views.kit import sound
from tkgames.views.kit.buttons import Look
from tkgames.views.kit.input import TOUCHPAD_STEP, Touchpad, cache_dead_keys
from tkgames.views.kit.keys import key_name
from tkgames.views.kit.theme import BODY, THEMES, channels


def contrast(first, second):
    def luminance(colour):
        shares = (value / 255 for value in channels(colour))
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted([luminance(first), luminance(second)])
    return lighter / darker


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_enough_contrast(theme):
    pairs = [(look.value[0] or "card", look.value[1]) for look in Look]
    pairs += [(g, i) for g in ("page", "card", "accent_tint") for i in ("ink", "muted", "good")]
    pairs += [(g, i) for g in ("deep", "alarm") for i in ("on_deep", "muted_on_deep", "highlight")]
    pairs += [("warn_tint", "warn"), ("card", "bad"), ("deep_tint", "highlight")]
    assert [pair for pair in pairs if contrast(*(getattr(theme, n) for n in pair)) < 4.5] == []


@pytest.mark.parametrize(
    ("keysym", "keycode", "platform", "name"),
    [
        ("V", 55, "linux", "v"),
        ("Cyrillic_ve", 55, "linux", "v"),
        ("Macedonia_dse", 29, "linux", "y"),
        ("z", 29, "linux", "z"),
        ("??", 86, "win32", "v"),
        ("acircumflex", 86, "win32", "v"),
        ("Left", 37, "win32", "Left"),
        ("KP_Enter", 104, "linux", "Return"),
    ],
)
def test_a_key_has_one_name_under_every_layout(keysym, keycode, platform, name):
    assert key_name(keysym, keycode, platform) == name


@pytest.mark.parametrize("tune", sound.TUNES)
def test_a_tune_is_a_sound_file_that_is_not_silent(tune):
    with wave.open(io.BytesIO(sound.render(tune))) as file:
        assert any(file.readframes(file.getnframes()))


def test_the_bundled_font_is_the_one_in_use(driver):
    font = driver.app.screen.font(BODY)
    assert driver.app.root.tk.call("font", "actual", font, "-family") == "Noto Sans"


def test_the_clock_keeps_one_timer_and_none_when_idle(driver):
    clock, root, seen = driver.app.kit.clock, driver.app.root, []
    clock.later("a", 0.02, lambda: seen.append("later"))
    clock.every("b", 0.01, lambda: seen.append("beat"))
    clock.animate("a", 0.05, seen.append)
    assert len(root.tk.call("after", "info")) == 1
    driver.wait_for(lambda: 1 in seen and seen.count("beat") > 1)
    clock.cancel("b")
    assert seen.count("later") == 1
    assert not root.tk.call("after", "info")


def test_a_field_refuses_too_much_and_says_so_and_takes_text_as_text(driver):
    field = driver.part("address")
    field.set("[exit] $x {")
    field.put("y" * 100)
    assert field.value == "[exit] $x {"
    assert "At most 80 characters fit here." in driver.texts()


def test_a_double_click_does_not_press_what_the_first_click_brought(driver):
    def click(key, time):
        for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
            driver.part(key).event_generate(event, x=5, y=5, rootx=50, rooty=50, time=time)

    click("settings", 1000)
    click("back", 1150)
    assert "Language" in driver.texts()
    click("back", 2000)
    assert "Language" not in driver.texts()


def test_a_touchpads_small_movements_add_up_to_steps_of_a_wheel(driver, monkeypatch):
    screen, steps, touchpad = driver.app.screen, [], Touchpad()
    monkeypatch.setattr(screen, "on_wheel", steps.append)
    quarter = TOUCHPAD_STEP // 4
    for sideways, up in [(3, -quarter)] * 9 + [(-500, 0)] + [(-1, quarter)] * 5:
        touchpad.route(SimpleNamespace(widget=screen, delta=sideways << 16 | up & 0xFFFF))
    assert steps == [1, 1, -1]


@pytest.mark.parametrize(
    ("before", "cache"),
    [
        ({"XDG_RUNTIME_DIR": "/run/7"}, "/run/7"),
        ({"XDG_RUNTIME_DIR": "/run/7", "XCOMPOSECACHE": "/own"}, "/own"),
        ({}, None),
    ],
)
def test_dead_keys_are_cached_until_logout_unless_the_user_has_a_cache(before, cache):
    with mock.patch.dict(os.environ, before, clear=True):
        cache_dead_keys()
        assert os.environ.get("XCOMPOSECACHE") == cache

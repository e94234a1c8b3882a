"""All colours and text styles. Sizes are in the units of a 1200 by 680 page."""

from functools import cache
from typing import NamedTuple

PAGE_WIDTH, PAGE_HEIGHT = 1200, 680
MARGIN = 32
PAD = 24
GAP = 16
CARD_RADIUS = 16
RADIUS = 10


class Style(NamedTuple):
    size: int
    bold: bool = False


SMALL = Style(14)
BODY = Style(16)
LABEL = Style(16, bold=True)
LARGE = Style(20)
HEADING = Style(20, bold=True)
TITLE = Style(34, bold=True)
ACROSS_THE_ROOM = Style(68, bold=True)
FROM_AFAR = 16  # the least size on the wall: 25 pixels at 1920x1080
LETTER = Style(140, bold=True)


class Theme(NamedTuple):
    page: str
    card: str
    line: str
    edge: str  # of something to type in
    ink: str
    muted: str
    accent: str
    on_accent: str
    accent_tint: str
    deep: str
    deep_tint: str
    on_deep: str
    muted_on_deep: str
    alarm: str  # takes the place of `deep` in the last seconds
    highlight: str
    on_highlight: str
    good: str
    good_tint: str
    warn: str
    warn_tint: str
    bad: str
    bad_tint: str


LIGHT = Theme(
    page="#F4F2EC",
    card="#FFFFFF",
    line="#DEDAD0",
    edge="#858D9E",
    ink="#1D2433",
    muted="#5B6475",
    accent="#1F5FD6",
    on_accent="#FFFFFF",
    accent_tint="#E3ECFF",
    deep="#16336B",
    deep_tint="#2B4C94",
    on_deep="#FFFFFF",
    muted_on_deep="#CFDBF5",
    alarm="#8F1D17",
    highlight="#FFC83D",
    on_highlight="#1D2433",
    good="#17734A",
    good_tint="#DFF3E7",
    warn="#8A5A00",
    warn_tint="#FDF0D0",
    bad="#B3261E",
    bad_tint="#FCE4E2",
)
DARK = LIGHT._replace(
    page="#12161F",
    card="#1D2330",
    line="#333B4D",
    edge="#737E96",
    ink="#EEF1F7",
    muted="#A8B1C3",
    accent="#86B0FF",
    on_accent="#0E1526",
    accent_tint="#24365C",
    deep="#1A3872",
    deep_tint="#2E5099",
    good="#74D9A4",
    good_tint="#183D2D",
    warn="#F2C464",
    warn_tint="#42351A",
    bad="#FF9F98",
    bad_tint="#4C2425",
)
THEMES = {"light": LIGHT, "dark": DARK}


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def blend(first: bytes, second: bytes, share: float) -> bytes:
    return bytes([round(a + (b - a) * share) for a, b in zip(first, second, strict=True)])


def mix(colour: str, other: str, share: float) -> str:
    return "#" + blend(channels(colour), channels(other), share).hex()


@cache
def dimmed(theme: Theme) -> Theme:
    """The theme of a screen behind a dialog. A see-through overlay would be slow to paint."""
    return Theme._make(mix(colour, "#0B0F18", 0.45) for colour in theme)

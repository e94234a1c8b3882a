"""Ludo's own colours."""

from typing import NamedTuple


class Paint(NamedTuple):
    main: str
    edge: str
    symbol: str  # on `main`


class Felt(NamedTuple):
    board: str
    way: str  # between the squares, and around them
    square: str
    home: str  # mixed with a side's colour, for its yard and goal


PAINTS = (
    Paint("#FFC61F", "#6B4A00", "#4A3300"),
    Paint("#2468E5", "#0B2A66", "#FFFFFF"),
    Paint("#D92D35", "#640C11", "#FFFFFF"),
    Paint("#148545", "#063D1E", "#FFFFFF"),
)
DAY = Felt("#FBEFD0", "#B49B68", "#FFFFFF", "#FFFFFF")
NIGHT = Felt("#232B3D", "#6C7896", "#3A455F", "#232B3D")
MARK, MARK_AT_NIGHT = "#8A1FD6", "#E3B3FF"  # rings round what can move; no side's colour
IVORY, IVORY_EDGE, PIP = "#FFFFFF", "#9AA3B5", "#1D2433"
SHINE, SHADOW, CLEAR = "#FFFFFF", "#00000040", "#00000000"

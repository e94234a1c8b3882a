"""Reads the bundled gazetteer."""

from collections.abc import Iterable
from functools import cache

from tkgames import assets
from tkgames.model.gazetteer import Gazetteer, SchoolPlace
from tkgames.model.gazetteer.packing import unpack

FILE = "gazetteer/gazetteer.zlib"


@cache
def load_gazetteer() -> Gazetteer:
    """Raises AssetError if the file is missing or damaged."""
    try:
        return Gazetteer(unpack(assets.read(FILE)))
    except (ValueError, KeyError) as error:
        raise assets.AssetError(FILE) from error


def school_gazetteer(places: Iterable[tuple[str, str]]) -> Gazetteer:
    return load_gazetteer().with_places(SchoolPlace(*place) for place in places)

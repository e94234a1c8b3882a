"""The bundled countries, landmarks and world map. Each loader may raise AssetError."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from tkgames.model.atlas.shapes import Bounds
from tkgames.model.training.countries import Country, Landmark
from tkgames.model.training.deck import Atlas
from tkgames.model.training.world import Land, Piece, World
from tkgames.storage.bundled.archives import read_member

ATLAS = "training/atlas.zip"


@cache
def load_countries() -> Mapping[str, Country]:
    """By country code."""
    return {row["code"]: Country(**row) for row in _rows("countries.json")}


@cache
def load_landmarks() -> Mapping[str, Landmark]:
    return {row["id"]: Landmark(**row) for row in _rows("landmarks.json")}


@cache
def load_world() -> World:
    return World(map(_land, _rows("world.json")))


def load_atlas() -> Atlas:
    return Atlas(load_countries(), load_landmarks(), load_world())


def _land(row: dict[str, Any]) -> Land:
    code, (x, y) = row["code"], row["heart"]
    pieces = [Piece(code, p["area"], Bounds(*p["bounds"]), p["levels"]) for p in row["pieces"]]
    return Land(code, row["names"], (x, y), Bounds(*row["frame"]), pieces)


def _rows(member: str) -> list[dict[str, Any]]:
    return list(json.loads(read_member(ATLAS, member)))

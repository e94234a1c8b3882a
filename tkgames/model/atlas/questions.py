"""Questions about the places of a map, and the reading of typed names."""

import math
import re
from collections.abc import Collection, Iterator
from random import Random

from tkgames.model.atlas.maps import KINDS, Map, Place
from tkgames.model.chance import shuffled
from tkgames.model.gazetteer import Gazetteer
from tkgames.model.gazetteer.folding import fold
from tkgames.model.gazetteer.macedonian import outline
from tkgames.model.questions.question import (
    PLACE,
    SOUGHT,
    Choice,
    Choose,
    Picture,
    Point,
    Question,
    Target,
    Type,
    Verdict,
    Way,
    mixed,
)
from tkgames.model.training.typed import Refusal, Why, read_answer

MODES: dict[str, type[Way]] = {"find": Point, "choose": Choose, "type": Type}
FEWEST = 3  # of a kind; with fewer on a map there is nothing to tell apart
CLOSEST = 6  # wrong choices are drawn from this many of the nearest

# The kinds that the gazetteer knows, and what it calls them.
CATEGORIES = {"river": "river", "range": "mountain", "peak": "mountain"}
CATEGORIES |= {"city": "city", "country": "country"}
# Words that may be left out of the other kinds' names.
_GENERIC = re.compile(
    r"\b(lake|loch|lough|lago|sea|ocean|desert|isle|islands?|region|of|see|meer|ozean|wüste|inseln?"
    r"|езеро|море|океан|пустина|острови?|регион)\b|(?<=\w{4})(see|wüste|inseln?)$",
    re.IGNORECASE,
)


def askable_kinds(map: Map) -> list[str]:
    return [kind for kind in KINDS if len(map.of_kinds([kind])) >= FEWEST]


def fames(map: Map, kinds: Collection[str]) -> dict[str, int]:
    """By id. The first few of each kind are the best known, then the next few, and so on."""
    return {
        place.id: -(number // 5)
        for kind in kinds
        for number, place in enumerate(map.of_kinds([kind]))
    }


def question_about(map: Map, place: Place, mode: str, language: str, rng: Random) -> Question:
    right = Choice(place.id, place.names[language])
    if MODES[mode] is Point:
        sought = Picture(SOUGHT, f"{map.id} {place.id}")
        return Question(place.id, Point(right, Target(map, place, language)), right.text, sought)
    way: Way
    if MODES[mode] is Type:
        way = Type(right, tuple(dict.fromkeys(_variants(place, language)))[1:])
    else:
        kin = [other for other in map.of_kinds([place.kind]) if not _overlap(place, other)]
        kin.sort(key=lambda other: math.dist(other.heart, place.heart))
        rivals = shuffled(rng, kin[:CLOSEST])
        way = mixed(rng, right, (Choice(other.id, other.names[language]) for other in rivals))
    return Question(place.id, way, picture=Picture(PLACE, f"{map.id} {place.id}"))


def read_name(
    gazetteer: Gazetteer, map: Map, place: Place, language: str, text: str
) -> Choice | Refusal:
    """A slip or an unknown name is refused, and can be typed again. Another place is wrong."""
    ways = {
        other: Type(Choice(other.id, other.names[language]), tuple(_variants(other, language)))
        for other in (place, *map.of_kinds([place.kind]))
    }
    if named := next((way.right for way in ways.values() if way.judge(text).right), None):
        return named
    if place.kind in CATEGORIES:
        read = read_answer(gazetteer, CATEGORIES[place.kind], language, text, ways[place])
        if isinstance(read, Choice):
            return next((way.right for way in ways.values() if way.right.text == read.text), read)
        if read.why is not Why.UNKNOWN:
            return read
    slips = (way.right.text for way in ways.values() if way.judge(text).close)
    return next((Refusal(Why.CLOSE, name) for name in slips), Refusal(Why.UNKNOWN))


def judge_name(gazetteer: Gazetteer, target: Target, text: str) -> Verdict:
    """Judge an answer that has no second try. Another place's name is never a slip."""
    read, name = read_name(gazetteer, *target, text), target.place.names[target.language]
    if isinstance(read, Choice):
        return Verdict(read.id == target.place.id)
    way = Type(Choice("", name), tuple(_variants(target.place, target.language)))
    return Verdict(False, read == Refusal(Why.CLOSE, name) or way.judge(text).close)


def search(map: Map, text: str, language: str) -> list[Place]:
    """The places with the text in a name, in any language or script. Beginnings come first."""
    sought = outline(fold(text))

    def position(place: Place) -> int | None:
        names = (*place.names.values(), *place.also.get(language, ()))
        found = (outline(fold(name)).find(sought) for name in names)
        return min((index for index in found if index >= 0), default=None)

    found = {p: at for p in map.places.values() if sought and (at := position(p)) is not None}
    return sorted(found, key=lambda place: (found[place], len(place.names[language])))


def _variants(place: Place, language: str) -> Iterator[str]:
    for name in (place.names[language], *place.also.get(language, ())):
        yield name
        if place.kind not in CATEGORIES and len(bare := _GENERIC.sub("", name).strip(" -")) > 2:
            yield bare


def _overlap(place: Place, other: Place) -> bool:
    """The Mediterranean is no wrong name for the Adriatic."""
    pairs = ((place, other), (other, place))
    return place is other or (place.is_area and any(a.distance(b.heart, 0) == 0 for a, b in pairs))

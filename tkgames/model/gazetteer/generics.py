"""Articles and words such as River or планина, which may be written or left out."""

import re
from dataclasses import dataclass

from tkgames.model.gazetteer import macedonian
from tkgames.model.gazetteer.folding import fold


def _either_script(text: str) -> frozenset[str]:
    folded = [fold(word) for word in text.split()]
    return frozenset([*folded, *map(macedonian.to_latin, folded), *map(macedonian.outline, folded)])


@dataclass(frozen=True)
class Generics:
    mute: frozenset[str]  # in front, these never count for the letter: Mount Everest is an E
    leading: frozenset[str]  # these may count, being often part of the name: Rio Grande
    trailing: frozenset[str]
    joined: re.Pattern[str]  # finds one that is joined to the name: Uralgebirge, Алпите


def _generics(mute: str, leading: str = "", trailing: str = "", joined: str = "") -> Generics:
    return Generics(
        _either_script(mute),
        _either_script(leading),
        _either_script(trailing),
        re.compile(joined or "(?!)"),
    )


_THE = "the der die das "
_ARTICLES = _THE + "a an ein eine"
_GENERICS = {
    "name": _generics(""),
    "plant": _generics(_ARTICLES, trailing="tree plant flower bush baum дрво цвеќе"),
    "animal": _generics(_ARTICLES, trailing="fish bird dog snake риба птица куче"),
    "thing": _generics(_ARTICLES),
    "city": _generics(
        _THE, "city of stadt hansestadt град градот", "city town stadt град сити", "^the"
    ),
    "country": _generics(
        _THE,
        "republic kingdom state principality federal peoples islamic of republik bundesrepublik "
        "volksrepublik königreich fürstentum република кралство кнежевство народна р",
        "republic republik islands inseln република острови",
        "^(?:the|die)|(?:inseln|те|(?<=i)te)$",
    ),
    "mountain": _generics(
        _THE + "mount mt berg маунт планина планината планини планините врв врвот",
        "mont monte monti montes monts pico pic piz pik cerro nevado volcan volcano vulkan sierra "
        "serra cordillera jebel jabal djebel gunung gora hora maja de del of монт монте "
        "вулкан вулканот",
        "mountain mountains mount mt mts mtn mtns range ranges peak hill hills massif volcano "
        "gebirge berg berge massiv vulkan dağı dağ dagh shan san планина планини планините врв",
        "^(?:the|mount|mt)|(?:gebirge|massiv|mountains?|планина|planina|те|(?<=i)te|от)$",
    ),
    "river": _generics(
        _THE + "river fluss река реката р",
        "rio riviere fleuve fiume afon nahr wadi oued sungai la le el рио",
        "river fluss strom creek he jiang река",
        "^(?:the|river|река|reka)|(?:river|fluss|река|reka|от)$",
    ),
}


def unmuted(category: str, name: list[str]) -> list[str]:
    """A name's words from the first one that can count for the letter."""
    mute = _GENERICS[category].mute
    start = 0
    while start < len(name) - 1 and name[start] in mute:
        start += 1
    return name[start:]


def forms(category: str, name: list[str]) -> list[str]:
    """A name folded in full, then without more and more of its generic words."""
    generics = _GENERICS[category]
    heads = [unmuted(category, name)]
    while len(heads[-1]) > 1 and heads[-1][0] in generics.leading:
        heads.append(unmuted(category, heads[-1][1:]))
    found = []
    for head in heads:
        found.append("".join(head))
        while len(head) > 1 and head[-1] in generics.trailing:
            head = head[:-1]
            found.append("".join(head))
    return found


def unjoined(category: str, folded: str) -> str:
    return _GENERICS[category].joined.sub("", folded)

"""The ways in which a file says which options are right: a key, their text, or a mark on them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tkgames.model.questions.order import TRUE_AND_FALSE

Places = tuple[int, ...]

# Cyrillic С comes too late in its alphabet to be a key, so it is taken for a Latin C.
PLACE_OF = {letter: at for row in ("abcdefgh", "абвгдѓ") for at, letter in enumerate(row)}
PLACE_OF |= {"с": 2, "е": 5}

_TOKENS = {*PLACE_OF, *"0123456789"}
_NAMED = r"option|opt|choice|answer|ans|antwort|одговор|опција|под"
_BETWEEN_KEYS = re.compile(rf"(?:[\s,;.:&+/|_()\[\]'\"]|\b(?:and|und|и)\b|{_NAMED})+")
_LABEL = re.compile(r"\(?(\w)(?:\)|[.:] )\s*(.+)")

_RIGHT = "correct|true|richtig|wahr|korrekt|точ(?:ен|н[оа])|правил(?:ен|но)|to[cč]no"
_WRONG = "incorrect|wrong|false|falsch|неточ(?:ен|н[оа])|(?:по)?греш(?:ен|н[оа])|neto[cč]no"


def _marking(signs: str, words: str) -> re.Pattern[str]:
    word = f"(?:{words})(?:e? (?:answer|antwort|одговор))?"
    either_end = rf"(?:{signs})|[(\[](?:{signs}|{word})[)\]]"
    before, after = rf"{either_end}|{word}:", rf"{either_end}|(?:_|[:|#] ?| [-–] ){word}"
    return re.compile(rf"(?:{before}) ?(.*?\w.*?)\**|(.*?\w.*?) ?(?:{after})", re.IGNORECASE)


_STARS = r"\*\*?|[★✓]|\[x\]"
_MARKED_RIGHT = _marking(_STARS, _RIGHT)
_MARKED_WRONG = _marking(r"✗|\[ ?\]", _WRONG)
_RIGHT_BESIDE_WRONG = _marking(_STARS, f"{_RIGHT}|right")  # else "right" may be a direction
_YES = re.compile(rf"{_RIGHT}|right|yes|ja|да|[xхy*✓★]|\d*[1-9]\d*([.,]\d+)?%?|0[.,]\d*[1-9]\d*")
_NO = re.compile(rf"{_WRONG}|no|nein|не|[n✗-]|0([.,]0+)?%?|-\d+([.,]\d+)?%?|")


@lru_cache(maxsize=256)
def tokens_of(key: str) -> tuple[str, ...]:
    """Return the letters and digits of "B", "(b)", "Option 2" or "1, 3", or none if it is text."""
    if re.fullmatch("(?=..)A?B?C?D?E?F?", key):
        return tuple(key.lower())
    tokens = tuple(filter(None, _BETWEEN_KEYS.split(re.sub(r"^(\d)\.0$", r"\1", key.casefold()))))
    return tokens if _TOKENS.issuperset(tokens) else ()


def is_letters(key: str) -> bool:
    return bool(tokens := tokens_of(key)) and all(token in PLACE_OF for token in tokens)


def by_key(key: str, options: Sequence[str], first: int = 1) -> Places:
    """`first` is the number of the first option."""
    if (labelled := _LABEL.fullmatch(key)) and labelled[2] in options:  # "B) Paris"
        places = by_key(labelled[1], options, first)
        return places if places == (options.index(labelled[2]),) else ()
    found = {PLACE_OF[t] if t in PLACE_OF else int(t) - first for t in tokens_of(key)}
    return tuple(sorted(found)) if all(0 <= p < len(options) and options[p] for p in found) else ()


def by_text(text: str, options: Sequence[str]) -> Places:
    if not text:
        return ()
    if text in options:
        return (options.index(text),)
    loose = [option.casefold().rstrip(".") for option in options]
    if loose.count(text.casefold().rstrip(".")) == 1:
        return (loose.index(text.casefold().rstrip(".")),)
    for mark in ("|", ";", ","):
        parts = [part.strip() for part in text.split(mark)]
        if len(parts) > 1 and all(part and part in options for part in parts):
            return tuple(sorted(set(map(options.index, parts))))
    return ()


def first_number(keys: Iterable[str], options: int) -> int:
    """Programs count options from 0, people from 1."""
    tokens = {token for key in keys for token in tokens_of(key)}
    return 0 if "0" in tokens and str(options) not in tokens else 1


def mixes_alphabets(keys: Iterable[str], labels: Iterable[str] = ()) -> bool:
    """Latin B is the second option and Cyrillic В the third, and they look the same."""
    used = {token for key in keys for token in tokens_of(key)}
    if used & set("бгдѓ"):
        return "b" in used
    return bool(used & set("ве") and used.union(labels) & set("bcdс"))


def by_marks(options: Sequence[str]) -> tuple[list[str], Places]:
    """Return the options without their marks, and the places of those marked as right."""
    if not re.search(r"[*★✓✗(\[_:|#]| [-–] ", "\n".join(options)) or max(map(len, options)) > 400:
        return list(options), ()
    wrong = list(map(_MARKED_WRONG.fullmatch, options))
    right = list(map((_RIGHT_BESIDE_WRONG if any(wrong) else _MARKED_RIGHT).fullmatch, options))
    marks = [yes or no for yes, no in zip(right, wrong, strict=True)]
    bare = [(m[1] or m[2]).strip() if m else text for m, text in zip(marks, options, strict=True)]
    filled = list(filter(None, bare))
    places = tuple(at for at, mark in enumerate(right) if mark)
    if not places and sum(map(bool, wrong)) == len(filled) - 1:
        places = tuple(at for at, text in enumerate(options) if text and not wrong[at])
    if not 0 < len(places) < len(filled) or len(set(filled)) < len(filled):
        return list(options), ()
    return bare, places


def tick_in(cell: str) -> bool | None:
    """Read a cell beside an option, such as "correct", "x" or "0". None if it says neither."""
    word = cell.casefold()
    return True if _YES.fullmatch(word) else False if _NO.fullmatch(word) else None


def without_labels(options: Sequence[str]) -> list[str]:
    """Drop "A)", "B)" and so on, if all have theirs. Two names may well begin with A. and B."""
    if not options or not _LABEL.match(options[0]):
        return list(options)
    labelled = {at: _LABEL.fullmatch(text) for at, text in enumerate(options) if text}
    in_turn = all(m and PLACE_OF.get(m[1].casefold()) == at for at, m in labelled.items())
    if not in_turn or len(labelled) < (2 if ")" in "".join(options[:1])[:3] else 3):
        return list(options)
    return [found[2] if (found := labelled.get(at)) else "" for at in range(len(options))]


def true_or_false(answer: str) -> tuple[tuple[str, ...], Places] | None:
    """For "False", return True and False in its language and style, and its place among them."""
    style = str.upper if answer.isupper() else str.lower if answer.islower() else str.capitalize
    for pair in TRUE_AND_FALSE:
        if answer.casefold() in pair:
            return tuple(map(style, pair)), (pair.index(answer.casefold()),)
    return None

"""When two texts that no list holds are the same answer."""

import re

from tkgames.model.gazetteer import macedonian
from tkgames.model.gazetteer.folding import DROPPED, SLAVIC, Marks, is_cyrillic, wordings

_UMLAUT_E = re.compile("(?<=[aou])e+")


def marks_for(language: str) -> Marks:
    """In Macedonian the mark on Š tells Ш from С, so it is spelt out rather than dropped."""
    return SLAVIC if language == "mk" else DROPPED


def text_key(folded: str, language: str) -> str:
    if language == "mk":
        return macedonian.outline(folded)
    latin = macedonian.to_latin(folded)
    # Only in German is "oe" an Ö: in English Joe and Jo are two names.
    return _UMLAUT_E.sub("", latin) if language == "de" else latin


def same_name(a: str, b: str) -> bool:
    """Whether two texts fold to the same spelling, in whichever script each is written."""
    these, those = (["".join(wording) for wording in wordings(text)] for text in (a, b))
    # The first letter tells the script, and digits may come before it: 8 март.
    this, that = (keys[0].lstrip("0123456789") for keys in (these, those))
    if is_cyrillic(this) != is_cyrillic(that):
        these, those = ([macedonian.outline(key) for key in keys] for keys in (these, those))
    return not set(these).isdisjoint(those)

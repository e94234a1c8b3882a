"""What a pupil typed, taken apart for looking up."""

from tkgames.model.categories import CATEGORIES, PLACE_CATEGORIES
from tkgames.model.gazetteer import generics
from tkgames.model.gazetteer.alphabets import initials
from tkgames.model.gazetteer.folding import words
from tkgames.model.gazetteer.sameness import marks_for, text_key
from tkgames.model.gazetteer.words import inflections


class Answer:
    def __init__(self, category: str, text: str, language: str) -> None:
        self.category = category
        self.text = text
        self.language = language
        self.words = words(text, marks_for(language))
        self.unmuted = generics.unmuted(category, self.words)
        self.forms = generics.forms(category, self.words)  # the fullest first

    @property
    def is_bare(self) -> bool:
        """Whether it is written without any article or generic word."""
        return self.forms[-1] == "".join(self.words)

    @property
    def key(self) -> str:
        return text_key(self.forms[-1], self.language)

    @property
    def stem(self) -> str:
        return inflections.stem(self.key, self.language)

    @property
    def unlisted_key(self) -> str:
        """Names and places have no plural, so their endings tell them apart."""
        return self.key if self.category in ("name", *PLACE_CATEGORIES) else self.stem

    @property
    def initials(self) -> frozenset[str]:
        return frozenset().union(*(initials(form, self.language) for form in self.forms))


def spelling_key(category: str, text: str, language: str) -> str:
    """A key for all spellings of a text. It uses no list, so it stays valid with new data."""
    return Answer(category if category in CATEGORIES else "thing", text, language).unlisted_key

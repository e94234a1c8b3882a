"""The places of one category, and the lines in which they are stored."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple, Self

from tkgames.model.gazetteer import macedonian, spellings
from tkgames.model.gazetteer.folding import SLAVIC, fold, words
from tkgames.model.gazetteer.index import Index
from tkgames.model.gazetteer.sameness import text_key
from tkgames.model.gazetteer.words.lexicon import readings

COLUMNS = ("en", "de", "mk")  # the order of names and of fame wherever they are stored


class Trust(IntEnum):
    """How much a spelling is good for."""

    FAINT = 0  # an alternate of unknown language: it counts only when typed exactly
    FAIR = 1  # also suggested for a slip, and matched by sound
    SURE = 2  # also counts when it is an everyday word: Bath, Essen


class Place(NamedTuple):
    en: str
    de: str  # empty where it is the English name
    mk: str  # empty where none is known
    country: str  # a code; empty unless there is just one
    fame: str  # a digit for each language
    size: str  # breaks ties in fame; see size_for

    def name_in(self, language: str) -> str:
        return self[COLUMNS.index(language)] or self.en

    def fame_in(self, language: str) -> int:
        return int(self.fame[COLUMNS.index(language)])

    @property
    def is_famous(self) -> bool:
        """Whether pupils know it in at least one language."""
        return max(self.fame) != "0"


def size_for(inhabitants: int) -> str:
    """One letter, a step later for each doubling."""
    return chr(ord("a") + inhabitants.bit_length())


class Entry(NamedTuple):
    """A place as found under one spelling."""

    key: str
    place: Place
    trust: Trust
    is_the_schools: bool = False


def spelling_line(key: str, languages: Iterable[str], trust: Trust, number: int) -> str:
    return f"{key}\t{''.join(sorted(language[0] for language in languages))}{trust:d}\t{number}"


def famous_key(folded: str, language: str) -> str:
    """In Latin letters, so that slips are counted alike in both scripts."""
    return language + text_key(folded, language)


class PlaceList:
    def __init__(
        self,
        category: str,
        places: Sequence[str],
        spelling_lines: Sequence[str],
        famous: Sequence[str] = (),
    ) -> None:
        self._famous = Index(famous)
        self._category = category
        self._places = places
        self._spelling_lines = spelling_lines
        self.index = Index(spelling_lines)

    def entries(self, spelling: str, language: str | None) -> list[Entry]:
        """The places spelt so in a language, or in any."""
        found = []
        for value in self.index.values(spelling):
            flags, number = value.split("\t")
            if language is None or language[0] in flags:
                place = Place(*self._places[int(number)].split("\t"))
                found.append(self._entry(number, place, Trust(int(flags[-1]))))
        return found

    def typed_as(self, folded: str, language: str) -> list[Entry]:
        """As `entries`, but Macedonian may be typed in Latin letters."""
        keys = {folded, *readings(self.index, folded, language)}
        return [entry for key in sorted(keys) for entry in self.entries(key, language)]

    def two_slips_from(self, folded: str, language: str) -> list[str]:
        """The spellings of well-known places within two slips, with the same initial."""
        keys = self._famous.within_two_slips(famous_key(folded, language), len(language) + 1)
        return [spelling for key in keys for spelling in self._famous.values(key)]

    def _entry(self, number: str, place: Place, trust: Trust) -> Entry:
        return Entry(f"{self._category}:{number}", place, trust)


class SchoolList(PlaceList):
    def plus(self, names: Sequence[str]) -> Self:
        tidy = [" ".join(name.split()) for name in names]
        places = ["\t".join(Place(name, "", "", "", "000", "")) for name in tidy]
        lines = {
            spelling_line(key, COLUMNS, Trust.SURE, number)
            for number, name in enumerate(tidy, start=len(self._places))
            for written in (name, " ".join(map(macedonian.to_cyrillic, words(name, SLAVIC))))
            for key in spellings.all_keys(self._category, written)
        }
        return type(self)(
            self._category, [*self._places, *places], sorted([*self._spelling_lines, *lines])
        )

    def _entry(self, number: str, place: Place, trust: Trust) -> Entry:
        # By name, so that a place entered in both scripts is one answer.
        key = f"school:{macedonian.outline(fold(place.en, SLAVIC))}"
        return Entry(key, place, trust, is_the_schools=True)

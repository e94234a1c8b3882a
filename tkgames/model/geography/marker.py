"""Looks an answer up as this host wants it: with her options, her categories and her rulings."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tkgames.model.gazetteer import (
    Finding,
    Gazetteer,
    Objection,
    OwnList,
    SchoolPlace,
    Verdict,
    WellKnown,
    spelling_key,
)
from tkgames.model.geography.options import MAX_OWN, Options, OwnCategory


class Ruling(NamedTuple):
    language: str
    category: str
    text: str
    counts: bool

    @property
    def about(self) -> tuple[str, str, str]:
        """A later ruling with the same key replaces this one."""
        return self.language, self.category, spelling_key(self.category, self.text, self.language)


class Marker:
    def __init__(self, gazetteer: Gazetteer, rulings: Iterable[Ruling] = ()) -> None:
        self.gazetteer = gazetteer
        self._rulings = {ruling.about: ruling for ruling in rulings}

    def add_place(self, place: SchoolPlace) -> None:
        self.gazetteer = self.gazetteer.with_places([place])

    def add_ruling(self, ruling: Ruling) -> None:
        self._rulings[ruling.about] = ruling

    def check(self, options: Options, letter: str, category: str, text: str) -> Finding:
        language = options.language
        if own := options.own_called(category):
            found = self.gazetteer.check_own(_listed(own, language), text, language, letter)
        else:
            found = self.gazetteer.check(category, text, language, letter)
        if found.verdict is Verdict.WRONG_LETTER:
            return found
        if self._rulings and (ruling := self._ruling(language, category, text)):
            if not ruling.counts:
                return replace(found, verdict=Verdict.UNKNOWN, objection=Objection.REFUSED)
            name, fit = found.name or ruling.text, found.objection is not Objection.RUDE
            # Only the very text that the host has read is fit to show.
            fit = found.fit_to_show or (fit and text.casefold() == ruling.text.casefold())
            return Finding(Verdict.KNOWN, found.key, name, found.country, fit, stem=found.stem)
        if options.slips_count and found.verdict is Verdict.CLOSE:
            return replace(found, verdict=Verdict.KNOWN)
        return found

    def well_known(self, options: Options, letter: str, category: str) -> list[WellKnown]:
        if own := options.own_called(category):
            return [WellKnown(w, 1) for w in _listed(own, options.language).beginning_with(letter)]
        return list(self.gazetteer.well_known(category, options.language, letter))

    def letters(self, options: Options) -> str:
        """The letters that are fair to draw. A short list must not leave none at all."""
        letters = self.gazetteer.letters(options.language, options.categories)
        for own in options.own:
            listed = _listed(own, options.language)
            letters = "".join(filter(listed.beginning_with, letters)) or letters
        return letters

    def _ruling(self, language: str, category: str, text: str) -> Ruling | None:
        return self._rulings.get(Ruling(language, category, text, True).about)


@lru_cache(maxsize=2 * MAX_OWN)
def _listed(own: OwnCategory, language: str) -> OwnList:
    return OwnList(own.name, own.words, language)

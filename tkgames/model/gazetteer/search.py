"""Looks for the place that an answer means: as written, then loosely, then allowing a slip."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.gazetteer import generics, macedonian, sounds
from tkgames.model.gazetteer.alphabets import initials
from tkgames.model.gazetteer.answer import Answer
from tkgames.model.gazetteer.folding import is_cyrillic, wordings, words
from tkgames.model.gazetteer.places import Entry, Place, PlaceList, Trust, size_for
from tkgames.model.gazetteer.regions import Region, Regions
from tkgames.model.gazetteer.spellings import unqualified
from tkgames.model.gazetteer.words import inflections

# Short texts resemble some place by chance, and the more places there are the likelier that is.
_SHORTEST_BY_SOUND = {"city": 6, "river": 5, "mountain": 5, "country": 5}
_SHORTEST_TOWN_BY_SOUND = 8
_TOWN = size_for(30_000)  # smaller than this, a city is a town
_CITY = size_for(70_000)  # a city this big counts even if a famous river or peak has its name
_SHORTEST_SLIP = 5
_SHORTEST_WORD_AS_SLIP = 7
_SHORTEST_SLIP_IF_FAMOUS = 4


class Match(NamedTuple):
    entry: Entry
    initials: frozenset[str]
    cuts: int = 0  # how many generic words were set aside to find it
    with_marks: bool = False  # its accents agree too: Düna is the Daugava, and Duna the Danube


class Search:
    def __init__(
        self,
        answer: Answer,
        lists: Sequence[PlaceList],
        regions: Regions,
        everyday: bool,
        rivals: Sequence[Region],
    ) -> None:
        """`rivals` are what else the text is well known as."""
        self._regions = regions
        self._rivals = rivals
        self._answer = answer
        self._category = answer.category
        self._language = answer.language
        self._lists = lists
        self._everyday = everyday

    def best(self, matches: Sequence[Match], letter: str | None) -> Match:
        """Of those with the right letter, if any, the best-known place."""

        def merit(match: Match) -> tuple[bool, bool, int, bool, int, str, str, Trust]:
            place, trust = match.entry.place, match.entry.trust
            return (
                letter in match.initials,
                trust > Trust.FAINT,
                -match.cuts,
                match.with_marks and place.is_famous,
                place.fame_in(self._language),
                max(place.fame),
                place.size,
                trust,
            )

        return max(matches, key=merit)

    def as_written(self) -> list[Match]:
        return [match for match in self._spelt(self._answer.text) if self._holds_its_own(match)]

    def loosely(self) -> list[Match]:
        """Matches that set part of the text aside, or go by its sound."""
        if self._everyday or self._rivals:
            return []
        answer = self._answer
        stem = generics.unjoined(self._category, answer.forms[0])
        if stem != answer.forms[0] and len(stem) > 2 and (found := self._firm(stem)):
            return found
        # The Cairngorm Mountains are the Cairngorms.
        plural = self._category == "mountain" and len(answer.forms) > 1
        if plural and (found := self._firm(answer.forms[-1] + "s")):
            return found
        if self._language == "mk" and answer.words:
            for bare in inflections.without_articles(answer.words):
                if found := [m for m in self._firm(bare) if m.entry.place.mk]:
                    return found
        if found := self._in_a_region():
            return found
        if (short := unqualified(answer.text)) != answer.text and (found := self._firm(short)):
            return found
        return list(self._by_sound()) if self._language == "mk" else []

    def slips(self, letter: str | None, is_a_word: bool) -> list[Match]:
        """The places that may be meant. Given a letter, only those that would count for it."""
        if any(rival.kind not in PLACE_CATEGORIES for rival in self._rivals):
            return []
        near = [match for match in self._one_slip(letter) if _fits(match, letter)]
        # Columbia is a slip for Colombia, but Paris is not the river Paria misspelt.
        if is_a_word:
            long = len(self._answer.forms[-1]) >= _SHORTEST_WORD_AS_SLIP
            return [m for m in near if long and m.entry.place.fame_in(self._language) > 1]
        if any(match.entry.place.fame_in(self._language) for match in near):
            return near
        return [match for match in self._two_slips() if _fits(match, letter)] or near

    def _holds_its_own(self, match: Match) -> bool:
        """Whether a place is not just the small namesake of something far better known."""
        place, trust = match.entry.place, match.entry.trust
        if not self._rivals or match.entry.is_the_schools or self._category == "country":
            return True
        neighbours = any(rival.country == place.country for rival in self._rivals)
        if trust is Trust.FAINT and not neighbours:
            return False
        if place.fame_in(self._language) or max(place.fame) > "1":
            return True
        if self._category == "city":
            return place.size >= _CITY and all(
                r.kind in ("river", "mountain") for r in self._rivals
            )
        # A state or a town is often named after its river.
        return self._category == "river" and (neighbours or place.is_famous)

    def _in_a_region(self) -> list[Match]:
        """Birmingham Alabama, or "Paris, France"."""
        typed = self._answer.words
        for cut in range(1, len(typed)):
            regions = self._regions.named("".join(typed[cut:]), self._language)
            if countries := {region.country for region in regions} - {""}:
                matches = self._firm(" ".join(typed[:cut]))
                if found := [match for match in matches if match.entry.place.country in countries]:
                    return found
        return []

    def _two_slips(self) -> Iterator[Match]:
        for form in dict.fromkeys((self._answer.forms[0], self._answer.forms[-1])):
            for places in self._lists:
                for spelling in places.two_slips_from(form, self._language):
                    for entry in places.entries(spelling, self._language):
                        yield Match(entry, self._initials(spelling, spelling, entry.place))

    def _one_slip(self, letter: str | None) -> list[Match]:
        found = []
        for form in dict.fromkeys((self._answer.forms[0], self._answer.forms[-1])):
            readings = [form]
            if self._language == "mk" and not is_cyrillic(form):
                rest = macedonian.to_cyrillic(form)[1:]
                readings += [first + rest for first in macedonian.openings(form)]
            for places in self._lists:
                for reading in readings:
                    for spelling in places.index.slips(reading, keep_initial=letter is not None):
                        found += [
                            Match(entry, self._initials(spelling, spelling, entry.place))
                            for entry in places.entries(spelling, self._language)
                            if self._worth_suggesting(spelling, entry)
                        ]
        return found

    def _worth_suggesting(self, spelling: str, entry: Entry) -> bool:
        if entry.place.fame_in(self._language):
            return entry.trust > Trust.FAINT and len(spelling) >= _SHORTEST_SLIP_IF_FAMOUS
        return entry.trust > Trust.FAINT and len(spelling) >= _SHORTEST_SLIP and not self._everyday

    def _firm(self, text: str) -> list[Match]:
        return [match for match in self._spelt(text) if match.entry.trust > Trust.FAINT]

    def _spelt(self, text: str) -> list[Match]:
        least = Trust.SURE if self._everyday else Trust.FAINT
        ways = wordings(text)
        found = []
        for wording in ways:
            marked = wording is not ways[0]
            for cuts, form in enumerate(generics.forms(self._category, wording)):
                for places in self._lists:
                    spellings = [form]
                    # Only the last way keeps Š apart from S.
                    if wording is ways[-1]:
                        spellings += _in_other_script(form, places)
                    found += [
                        Match(entry, self._initials(form, spelling, entry.place), cuts, marked)
                        for spelling in spellings
                        for entry in places.entries(spelling, self._language)
                        if entry.trust >= least
                    ]
        return found

    def _by_sound(self) -> Iterator[Match]:
        for cuts, form in enumerate(self._answer.forms):
            heard = macedonian.to_cyrillic(form)
            if len(heard) < _SHORTEST_BY_SOUND[self._category]:
                continue
            for places in self._lists:
                for spelling in places.index.respellings(heard + sounds.END, sounds.SOUNDS):
                    for entry in places.entries(spelling, None):
                        if entry.trust > Trust.FAINT and self._goes_by_ear(entry.place, heard):
                            yield Match(entry, initials(heard, "mk"), cuts)

    def _goes_by_ear(self, place: Place, heard: str) -> bool:
        """Whether it may match by sound. Local and very famous places have one spelling."""
        if not place.mk:
            town = self._category == "city" and place.size < _TOWN
            return not town or len(heard) >= _SHORTEST_TOWN_BY_SOUND
        settled = place.country == "MK" or place.fame_in("mk") == 3
        return not settled and self._macedonian_name(place)[0] == heard[0]

    def _initials(self, typed: str, spelling: str, place: Place) -> frozenset[str]:
        if self._language != "mk" or is_cyrillic(typed):
            return initials(typed, self._language)
        if is_cyrillic(spelling):
            return initials(spelling, "mk")
        return frozenset(macedonian.foreign_opening(spelling, self._macedonian_name(place)).upper())

    def _macedonian_name(self, place: Place) -> str:
        return "".join(generics.unmuted(self._category, words(place.mk)))


def _fits(match: Match, letter: str | None) -> bool:
    return letter is None or letter in match.initials


def _in_other_script(form: str, places: PlaceList) -> list[str]:
    return [] if is_cyrillic(form) else places.index.respellings(form, macedonian.TYPING)

"""All that we know of one language's words."""

import re

from tkgames.model.gazetteer import macedonian
from tkgames.model.gazetteer.answer import Answer
from tkgames.model.gazetteer.findings import Objection
from tkgames.model.gazetteer.folding import LONGEST, is_cyrillic
from tkgames.model.gazetteer.index import Index
from tkgames.model.gazetteer.packing import Sections
from tkgames.model.gazetteer.words import inflections
from tkgames.model.gazetteer.words.lexicon import Lexicon, Word, readings
from tkgames.model.gazetteer.words.mashes import is_mash
from tkgames.model.rudeness import is_rude

_FEWEST_LETTERS = 2
_SHORTEST_SLIP = 5
_DRAWN_OUT = re.compile(r"(.)\1+")  # neznaam, idkk
# Several words with one of these among them are a remark: skip it, hab nix, ne pamtam.
_REMARK_WORDS = """
    no not none nothing dont cant cannot havent didnt doesnt isnt arent wont im ive you your it this
    that there what who why too know idea clue think forgot ask leave answer sorry please lol lmao
    bro idk dunno nicht nichts nix net kein keine keinen keins keiner ohne ich mir mich du es wer
    was ist hab gibt kenn kenne frag ahnung antwort egal alter digga ne nema nemam neam znam znae
    neznam poim pojma nisto mi se sto koj kaj odgovor prasaj be abe bre
"""
_REMARKS = frozenset(map(macedonian.outline, _REMARK_WORDS.split()))


class Vocabulary:
    def __init__(self, language: str, sections: Sections) -> None:
        self._language = language
        self._words = Lexicon(Index(sections[f"words {language}"]))
        self._names = Lexicon(Index(sections["first names"]))  # from everywhere, in Latin letters
        self._everyday = Index(sections[f"everyday {language}"])
        self._trigrams = frozenset(sections[f"trigrams {language}"])
        self._give_ups = frozenset(sections["give-ups"])
        self._give_up_phrases = [f" {phrase} " for phrase in sections["give-up phrases"]]

    def as_written(self, answer: Answer) -> list[Word]:
        found = self._spelt(answer.forms[0])
        # Only the name column takes double names, or Olive Tree would be known as a name.
        return found if found or answer.category != "name" else self._double_name(answer.words)

    def inflected(self, answer: Answer) -> list[Word]:
        """The words of which it may be a form. Names have no plural."""
        forms = inflections.base_forms(answer.unmuted, self._language) if answer.words else []
        return [word for word in self._looked_up(forms) if word.listed != ("name",)]

    def varied(self, answer: Answer) -> list[Word]:
        """The words that it may be with a little more to it: слонче, oak tree, iPhone 15."""
        forms = inflections.full_sized(answer.forms[0], self._language) + answer.forms[1:]
        if len(answer.words) > 1 and answer.words[-1].isdigit():
            forms.append(answer.forms[0].removesuffix(answer.words[-1]))
        return self._looked_up(forms)

    def is_everyday(self, answer: Answer) -> bool:
        """Judged with its generic words: "bear" is everyday, and "Bear River" is not."""
        return bool(readings(self._everyday, "".join(answer.words), self._language))

    def objection(self, answer: Answer) -> Objection | None:
        """What is plainly wrong with a text in any category, if we do not list it there."""
        if is_rude(answer.text[:LONGEST], self._language):
            return Objection.RUDE
        if sum(map(str.isalpha, answer.forms[0])) < _FEWEST_LETTERS:
            return Objection.TOO_SHORT
        said = [macedonian.outline(word) for word in answer.words]
        # A pupil may put the round's letter in front: "b idk".
        alone = {"".join(said), "".join(said[len(said[0]) == 1 :])}
        alone |= {_DRAWN_OUT.sub(r"\1", text) for text in alone}
        spaced = f" {' '.join(said)} "
        if alone & self._give_ups or any(phrase in spaced for phrase in self._give_up_phrases):
            return Objection.GIVE_UP
        return Objection.GIVE_UP if len(said) > 1 and _REMARKS.intersection(said) else None

    def is_mash(self, answer: Answer) -> bool:
        if not is_mash(answer.unmuted, self._trigrams):
            return False
        # A slip can put strange letters side by side too: elpehant.
        folded = answer.forms[0]
        typed = macedonian.to_cyrillic(folded) if self._language == "mk" else folded
        meant = self._words.one_slip_from(typed) if len(typed) >= _SHORTEST_SLIP else []
        return not any(answer.category in word.listed for word in meant)

    def _spelt(self, folded: str) -> list[Word]:
        found = self._words.words(folded, self._language)
        latin = [macedonian.to_latin(folded)]
        if is_cyrillic(folded):
            latin.append(macedonian.outline(folded))
        return found + [name for key in latin for name in self._names.words(key, "en")]

    def _double_name(self, typed: list[str]) -> list[Word]:
        """Anna Maria, Jean-Paul. Two harmless names can make a joke, so it is not fit to show."""
        if len(typed) != 2:
            return []
        parts = [next((w.text for w in self._spelt(t) if "name" in w.listed), "") for t in typed]
        return [Word(" ".join(parts), ("name",), fit_to_show=False)] if all(parts) else []

    def _looked_up(self, forms: list[str]) -> list[Word]:
        return [word for form in forms for word in self._words.words(form, self._language)]

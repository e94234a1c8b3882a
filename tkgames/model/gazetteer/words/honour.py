"""Marks a name, plant, animal or thing: listed, on honour alone, or plainly no answer."""

from tkgames.model.gazetteer.alphabets import initials
from tkgames.model.gazetteer.answer import Answer
from tkgames.model.gazetteer.findings import Finding, Objection, Verdict
from tkgames.model.gazetteer.folding import fold, is_cyrillic, is_ordinary
from tkgames.model.gazetteer.sameness import marks_for, text_key
from tkgames.model.gazetteer.words.lexicon import Word
from tkgames.model.gazetteer.words.vocabulary import Vocabulary


def check_word(answer: Answer, letter: str | None, vocabulary: Vocabulary, place: str) -> Finding:
    """`place` is the kind of well-known place that has this name, if any."""
    category = answer.category
    objection = vocabulary.objection(answer)
    words = vocabulary.as_written(answer)
    # A listed word counts despite an objection (a tit is a bird), but its other forms do not.
    if not objection and category != "name":
        words += vocabulary.inflected(answer)
    listed = [word for word in words if category in word.listed]
    if listed:
        return _listed(answer, letter, listed, fit=is_ordinary(answer.text))
    # A tuna fish is an animal, though a list has those two words only as food.
    if not objection and (not words or len(answer.words) > 1) and category != "name":
        listed = [word for word in vocabulary.varied(answer) if category in word.listed]
        if listed:
            return _listed(answer, letter, listed, fit=False)

    key = answer.unlisted_key
    if objection is not Objection.TOO_SHORT and letter and letter not in answer.initials:
        return Finding(Verdict.WRONG_LETTER, key)
    if objection:
        return Finding(Verdict.UNKNOWN, key, objection=objection)
    if any(category in word.possible for word in words):
        return Finding(Verdict.KNOWN, key)
    if category == "name":
        words += [word for word in vocabulary.inflected(answer) if _makes_no_name(word)]
    if words or place:
        kind = place or next((word.listed[0] for word in words if word.listed), "")
        return Finding(Verdict.UNKNOWN, key, objection=Objection.OTHER_KIND, known_as=kind)
    has_digits = category != "thing" and not answer.forms[0].isalpha()
    if has_digits or vocabulary.is_mash(answer):
        return Finding(Verdict.UNKNOWN, key, objection=Objection.MASH)
    return Finding(Verdict.KNOWN, key)


def check_on_honour(answer: Answer, letter: str | None, vocabulary: Vocabulary) -> Finding:
    """For a category that we know nothing of. Only what is no answer to anything is refused."""
    objection = vocabulary.objection(answer)
    if objection is not Objection.TOO_SHORT and letter and letter not in answer.initials:
        return Finding(Verdict.WRONG_LETTER, answer.stem)
    if not objection and not vocabulary.as_written(answer) and vocabulary.is_mash(answer):
        objection = Objection.MASH
    return Finding(
        Verdict.UNKNOWN if objection else Verdict.KNOWN, answer.stem, objection=objection
    )


def _makes_no_name(base: Word) -> bool:
    """Whether a plural of this word is too unlike a name. Many names end as plurals do."""
    return bool(base.listed) and len(base.text) >= len("chair")


def _listed(answer: Answer, letter: str | None, words: list[Word], fit: bool) -> Finding:
    def begins(word: Word) -> frozenset[str]:
        # A listed word settles what Latin typing leaves open: zaba is жаба, and so no З.
        folded = fold(word.text)
        settled = initials(folded, answer.language) & answer.initials
        if is_cyrillic(folded) and not settled and not is_cyrillic(answer.forms[0]):
            return initials(folded, answer.language)  # gevrek for ѓеврек
        return settled or answer.initials

    def merit(word: Word) -> tuple[bool, bool, bool]:
        exact = word.text.casefold() == answer.text.strip().casefold()  # Säge, not Sage
        return letter in begins(word), is_cyrillic(word.text), exact

    word = max(words, key=merit)
    key = fold(word.text, marks_for(answer.language))
    if not is_cyrillic(key):
        key = text_key(key, answer.language)
    verdict = Verdict.KNOWN if letter is None or letter in begins(word) else Verdict.WRONG_LETTER
    return Finding(verdict, key, word.text, fit_to_show=fit and word.fit_to_show)

"""The order in which a teacher's choices are shown."""

import dataclasses
import re
from collections.abc import Sequence
from random import Random

from tkgames.model.chance import shuffled
from tkgames.model.questions.question import Choice, Choose, Question

TRUE_AND_FALSE = (
    *(("true", "false"), ("richtig", "falsch"), ("wahr", "falsch"), ("stimmt", "stimmt nicht")),
    *(("точно", "неточно"), ("точно", "погрешно"), ("вистина", "лага"), ("tocno", "netocno")),
)
_OPPOSITES = (
    *TRUE_AND_FALSE,
    *(("yes", "no"), ("ja", "nein"), ("да", "не"), ("da", "ne")),
    *(("right", "wrong"), ("correct", "incorrect"), ("correct", "wrong")),
)

# "All of the above" is a word for how many, followed by nothing but words that point at the others.
_HOW_MANY = "all|none|both|neither|any|alle[sn]?|kein(e[rs]?)?|nichts|beides?|weder" + (
    "|сите|с[еѐè]|ниту|ниед(ен|н[аои])|ништо|обете|(и )?двете|и две|две(?= )|(и )?двата"
)
_POINTING = (
    "of|the|these|those|them|above|answers?|options?|choices?|listed|mentioned|previous|others?"
    "|are|is|correct|true|right|apply|one|two|three|four"
    "|der|die|den|von|davon|diese[nrs]?|oben|obige[nr]?|(oben)?genannten?|zusammen|noch|drei|vier"
    "|antwort(en)?|aussagen?|möglichkeiten|optionen|sind|ist|richtig|stimm(t|en)|trifft|treffen|zu"
    r"|од|ед(ен|н[ао])|(по)?горе|(горе)?(наведен|понуден|спомнат|споменат)\w*|претходн\w+|горн\w+"
    "|овие|ова|нив|одговори?(те)?|се|не|е|точ(ен|н[иао])|три|четири"
)
_ABOUT_THE_OTHERS = re.compile(f"({_HOW_MANY})( ({_POINTING}))*")
_NAMES_OTHERS = re.compile(r"(\w+ )?[a-dа-г]( [a-dа-г])* (and|or|und|oder|и|или) [b-eб-д]( \w+)*")


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def are_opposites(texts: Sequence[str]) -> bool:
    """Whether they are True and False, or Yes and No, in that order."""
    return tuple(map(_words, texts)) in _OPPOSITES


def arranged(question: Question, rng: Random, *, in_order: bool = False) -> Question:
    """Shuffle the choices, unless their order is to be kept or says something."""
    if not isinstance(way := question.way, Choose):
        return question
    if any(_NAMES_OTHERS.fullmatch(_words(choice.text)) for choice in way.choices):
        return question  # moving any choice could change what "B and C" means
    choices = list(way.choices) if in_order else shuffled(rng, way.choices)
    choices.sort(key=lambda choice: _lateness(choice, way))
    if are_opposites([choice.text for choice in reversed(choices)]):
        choices.reverse()
    return dataclasses.replace(question, way=dataclasses.replace(way, choices=tuple(choices)))


def _lateness(choice: Choice, way: Choose) -> int:
    return 1 + way.choices.index(choice) if _ABOUT_THE_OTHERS.fullmatch(_words(choice.text)) else 0

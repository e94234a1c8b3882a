"""The rules, and the reasons for marks, in words."""

from tkgames.i18n import N_, _, ngettext
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.gazetteer import Objection
from tkgames.model.geography.points import Reason
from tkgames.rooms.geography.messages import Ballot, Mark

RULES = (
    (
        N_("Fast Geography"),
        N_(
            "Everybody gets the same letter. Before the time is up, write a name, a city, a "
            "country, a river, a mountain, a plant, an animal and a thing that begin with it. "
            "Enter takes you to the next box."
        ),
        N_(
            "Press Finish when you are done, and the others have only 10 more seconds. With more "
            "than two players, those seconds start when half have finished. What you have typed "
            "always counts."
        ),
    ),
    (
        N_("Points"),
        N_(
            "A right answer gets 10 points, or 5 if somebody else has it too. A wrong or empty one "
            "gets 0. Play as many rounds as you like: the highest total wins."
        ),
    ),
    (
        N_("What counts"),
        N_(
            "Cities, countries, rivers and mountains are looked up in the atlas. Case, accents "
            "and words like “Mount” or “River” do not matter, so Mount Everest is an E. In a "
            "Macedonian game you may type in Latin letters."
        ),
        N_(
            "A name, plant, animal or thing counts even if our lists lack it, but only once on "
            "your sheet. Nonsense, rude words and words that are something else get 0."
        ),
        N_(
            "Is a 0 unfair? Press Appeal, and the others vote on it. With more than six players, "
            "the host decides instead. You can challenge another's word under “Everyone”."
        ),
    ),
)

_OBJECTIONS: dict[str, str] = {
    Objection.MASH: N_("That is not a word"),
    Objection.GIVE_UP: N_("That is not an answer"),
    Objection.RUDE: N_("A rude word"),
    Objection.REFUSED: N_("The host has refused it before"),
    Objection.OTHER_KIND: N_("That is something else"),
    "repeated": N_("The same word twice on a sheet"),
}
_KNOWN_AS = {
    "name": N_("Known as a name"),
    "city": N_("Known as a city"),
    "country": N_("Known as a country"),
    "river": N_("Known as a river"),
    "mountain": N_("Known as a mountain"),
    "plant": N_("Known as a plant"),
    "animal": N_("Known as an animal"),
    "thing": N_("Known as a thing"),
    "continent": N_("Known as a continent"),
    "region": N_("Known as a region"),
    "island": N_("Known as an island"),
    "water": N_("Known as a lake or sea"),
}
# A pupil may take these for the Latin P, C, B, H, Y, X and S, and for the digit 3.
_IN_LATIN = {"Р": "R", "С": "S", "В": "V", "Н": "N", "У": "U", "Х": "H", "Ѕ": "Dz", "З": "Z"}


def sound_of(letter: str) -> str:
    """Say how to read a Cyrillic letter that looks like something else."""
    return _("Latin: {letter}", letter=_IN_LATIN[letter]) if letter in _IN_LATIN else ""


def reason_for(mark: Mark, letter: str) -> str:
    """Say in a line why an answer got its points."""
    if mark.points:
        return " · ".join(filter(None, (_how_common(mark), _taken_for(mark))))
    if mark.reason == Reason.WRONG_LETTER:
        return _("Does not begin with {letter}", letter=letter)
    if mark.reason == Reason.TOO_SHORT:
        return _("Too short")
    if mark.reason == Reason.CLOSE:
        why = _("Did you mean {name}?", name=mark.name)
    elif mark.reason == Reason.UNKNOWN or mark.objection:
        why = _objection_to(mark)
    else:
        return _("Not accepted") if mark.reason == Reason.REFUSED else ""
    return f"{why} · " + _("Not decided yet") if mark.undecided else why


def hints_for(answers: tuple[str, ...]) -> str:
    return _("You could have written: {answers}", answers=", ".join(answers)) if answers else ""


def ballot_note(ballot: Ballot) -> str:
    """Say why an answer is being asked about."""
    if ballot.suggestion:
        return _("Almost {name}", name=ballot.suggestion)
    if ballot.doubtful or ballot.objection:
        return _objection_to(ballot)
    if ballot.challenged:
        return _("Challenged")
    return _("On honour") if ballot.on_honour else _("Counts, but is hidden")


def _objection_to(answer: Mark | Ballot) -> str:
    if words := _KNOWN_AS.get(answer.known_as) or _OBJECTIONS.get(answer.objection):
        return _(words)
    return _("Not in the atlas") if answer.category in PLACE_CATEGORIES else _("Not on the list")


def _how_common(mark: Mark) -> str:
    if mark.same_count > 2:
        return ngettext("{count} other has it too", "{count} others have it too", mark.same_count)
    if mark.same_count:
        names = ", ".join(mark.same)
        return ngettext("{names} has it too", "{names} have it too", mark.same_count, names=names)
    return _("The only right answer") if mark.reason == Reason.ONLY else _("Nobody else has it")


def _taken_for(mark: Mark) -> str:
    if mark.on_own_word:
        return _("You counted it yourself")
    if mark.on_honour:
        return _("On honour")
    if mark.doubtful:
        return _("Accepted")
    if mark.name and mark.country:
        return f"{mark.name}, {mark.country}"
    return _("Counted as {name}", name=mark.name) if mark.name else mark.country

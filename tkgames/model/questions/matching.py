"""When a typed answer is the teacher's: as for places, but numbers and signs must agree."""

import re
import unicodedata
from functools import lru_cache

from tkgames.model.gazetteer import macedonian, same_name
from tkgames.model.gazetteer.folding import LONGEST, fold

SHORTEST_SLIP = 5  # letters; in a shorter word, one wrong letter often makes another word

_ARTICLE = re.compile(r"\s*(the|der|die|das)\s+(?=\w)", re.IGNORECASE)
_POWER = re.compile(r"(?<=\d)(?=[⁰¹²³⁴-⁹⁻])")
_SIGNS = str.maketrans("−–,⁄÷×·", "--.//**")
_LETTER = r"[^\W\d_]"
# Folding drops these, and would make 15 of 1.5 and 5 of -5.
_FIGURES = re.compile(
    r"\d|(?<=\d)[.:;](?=\d)|[-/](?=\d)|(?<=\d)[-/](?=\w)|[+*=<>#^√≤≥≠±♯♭]|(?<=[+*=<>^])-"
    # Between single letters, as in x-y or m/s, it is a sign. In T-shirt it is a hyphen.
    rf"|(?<={_LETTER})(?<!{_LETTER}{{2}})[-/](?={_LETTER}(?!{_LETTER}))"
)
_WORD = re.compile(f"{_LETTER}{{3}}")
_OPERATOR = re.compile("[-+*/^]")
_BARE_DECIMAL = re.compile(r"(^|[-−+*/=(])\s*(?=[.,]\d)")
_BEFORE_FRACTION = re.compile(r"(?<=\d)(\s+(?=\d+[/⁄]\d)|\s*(?=[¼-¾⅐-⅞]))")
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)[.,]?\s+(?=\d)")
_OPTIONAL_SIGN = re.compile(rf"(?<={_LETTER}{{3}})-(?=\d)|(?<={_LETTER})\^(?=\d)")


@lru_cache(maxsize=1024)
def same_answer(typed: str, wanted: str) -> bool:
    typed, wanted = _with_zero(typed), _with_zero(wanted)
    if not _figures_agree(typed, wanted):
        return False
    if not fold(wanted):  # a sign alone, such as a question mark
        return _plain(typed) == _plain(wanted)
    if max(len(typed), len(wanted)) > LONGEST:
        return _letters(typed) == _letters(wanted)
    # An article may be added or left out, but "die Tisch" is not "der Tisch".
    pairs = ((typed, wanted), (_bare(typed), wanted), (typed, _bare(wanted)))
    return any(same_name(*pair) for pair in pairs)


def is_slip(typed: str, wanted: str) -> bool:
    """Whether one letter is missing, extra or different, or two are swapped."""
    typed, wanted = _with_zero(typed), _with_zero(wanted)
    this, that = _letters(typed), _letters(wanted)
    if sum(map(str.isalpha, that)) < SHORTEST_SLIP or not _figures_agree(typed, wanted):
        return False
    if this.isascii() != that.isascii():
        this, that = macedonian.outline(this), macedonian.outline(that)
    while this and this[:1] == that[:1]:
        this, that = this[1:], that[1:]
    swapped = this[1:2] + this[:1] + this[2:]
    return this != that and (that in (this[1:], swapped) or that[1:] in (this, this[1:]))


def _bare(text: str) -> str:
    return text[found.end() :] if (found := _ARTICLE.match(text)) else text


def _letters(text: str) -> str:
    return "".join(map(fold, text.split()))


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", _POWER.sub("^", text)).split())


def _with_zero(text: str) -> str:
    """Write .5 as 0.5, so that it is not taken for 5."""
    return _BARE_DECIMAL.sub(r"\g<1>0", text)


def _figures_agree(typed: str, wanted: str) -> bool:
    return any(_figures(read(typed)) == _figures(read(wanted)) for read in (str, _loosely))


def _loosely(text: str) -> str:
    """Drop the signs that do not change a number: those of "May 8, 1945", COVID-19 and x^2."""
    return _OPTIONAL_SIGN.sub("", _BETWEEN_NUMBERS.sub(";", text))


def _figures(text: str) -> list[str]:
    plain = _plain(_BEFORE_FRACTION.sub(";", text)).translate(_SIGNS)  # 1 1/2 is not 11/2
    if _WORD.search(plain) or not _OPERATOR.search(plain):
        return _FIGURES.findall(plain)
    return re.findall(f"[()]|{_FIGURES.pattern}", plain)  # in a formula, brackets count too

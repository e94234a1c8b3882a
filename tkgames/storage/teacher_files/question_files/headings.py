"""What the headings of a table say about its columns, in any of our languages."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from tkgames.storage.teacher_files.question_files.keys import PLACE_OF, true_or_false
from tkgames.storage.teacher_files.question_files.roles import Role
from tkgames.storage.teacher_files.spreadsheets import Row

# A heading is made of these words alone, so that no question or answer is taken for one.
# The first role that one of its words has is the heading's: "wrong answer" is not the answer.
_WORDS = {
    Role.KIND: "type|kind|typ|art|fragen?typ|тип|вид",
    Role.TIME: "time|timer|timelimit|seconds?|secs?|duration|zeit(limit)?|sekunden|време|секунди",
    Role.EXPLANATION: "explanations?|explain|feedback|rationale|reason|erkl(ä|ae)rung"
    "|begr(ü|ue)ndung|erl(ä|ae)uterung|објаснување|образложение",
    Role.TICK: "points?|score|punkte?|поени|бодови",
    Role.WRONG: "wrong|incorrect|false|distract[oe]rs?|falsch(e[rs]?)?|falschantwort(en)?"
    "|distraktor(en)?|(по)?греш(ен|н[аои])|неточ(ен|н[аои])|(po)?gre[sš]h?(en|no)"
    "|neto[cč]h?(en|no)|(wrong|incorrect)answers?",
    Role.PICTURE: "pictures?|pic|images?|img|photo(graph)?s?|bild(er|datei|name)?|fotos?"
    "|abbildung|слик[аи]|фото(графија)?|slika",
    Role.CORRECT: "correct|right|true|solution|richtig(e[rs]?)?|korrekte?|l(ö|oe)sung(en)?"
    "|точ(ен|н[аои])|правил(ен|но)|решение|to[cč]h?(en|no)|(correct|right)(ans(wer)?|option)",
    Role.OPTION: "answers?|ans|antwort(en)?|одговори?|odgovor"
    "|options?|opt|choices?|alternatives?|responses?|optionen|auswahl|(antwort)?m(ö|oe)glichkeit(en)?"
    "|antwortoption(en)?|опци(ја|и)|понуден[и]?|opcija",
    Role.QUESTION: "questions?|q|ques|prompt|task|fragen?|fragetext|fragestellung|quizfrage"
    "|questiontext|aufgabe|прашањ[еа]|задача|pra[sš]h?anje",
}
# These count only where no heading has one of the words above for that role.
_WEAK_WORDS = {
    Role.QUESTION: "terms?|words?|front|statement|stem|clue|begriff|wort|vokabel|vorderseite"
    "|aussage|поим|термин|збор|тврдење",
    Role.CORRECT: "definitions?|meaning|translation|back|key|bedeutung|(ü|ue)bersetzung"
    "|r(ü|ue)ckseite|дефиниција|значење|превод|клуч",
}
_LANGUAGES = re.compile(
    "english|german|macedonian|french|spanish|albanian|latin|englisch|deutsch|mazedonisch"
    "|französisch|spanisch|latein|англиски|германски|македонски|француски|албански"
)
_FILLER = re.compile(
    "the|text|file|name|optional|required|of|in|is|s|limit|datei|der|текст|на|по|во|за|избор|датотека"
)
_ANSWER = re.compile("answers?|ans|antwort(en)?|одговори?|odgovor")
_COUNTING = re.compile("number|no|nr|num|n|id|index|idx|letter|nummer|buchstabe|број|бр|буква")
_REMARK = re.compile(r"\s*\(.*?\)|\s[-–—]\s.*|\n.*|:.*", re.DOTALL)


class Heading(NamedTuple):
    role: Role = Role.IGNORED
    label: str = ""  # the 2 of "Answer 2", or the b of "Option B"
    weak: int = 0  # of the headings for one role, only the least weak count
    counts: bool = False  # it says that the column holds letters or numbers

    @property
    def place(self) -> int:
        return int(self.label) if self.label.isdecimal() else PLACE_OF.get(self.label, -1) + 1


def headings_of(row: Row) -> list[Heading]:
    headings = [_heading(raw.strip()[:300]) if raw else Heading() for raw in row.raw]
    for at, label in _series(row.cells).items():
        if headings[at].role is Role.IGNORED:
            headings[at] = Heading(Role.OPTION, label, weak=int(len(row.cells[at]) > 2))
    if len(row.filled) == 2 and all(_LANGUAGES.fullmatch(cell.casefold()) for cell in row.filled):
        for cell, role in zip(row.filled, (Role.QUESTION, Role.CORRECT), strict=True):
            headings[row.cells.index(cell)] = Heading(role, weak=2)
    return headings


def is_header(row: Row) -> bool:
    """A question whose answers are "true" and "false" must not pass for a header."""
    filled = row.filled
    if len(filled) < 2 or filled[0].endswith(("?", "!", "…")):
        return False
    named = [heading for heading in headings_of(row) if heading.role is not Role.IGNORED]
    asking = [heading for heading in named if heading.role is Role.QUESTION]
    if any(not heading.weak for heading in asking):
        bare = any(_whole_heading(cell).role is Role.QUESTION for cell in filled)
        return len(named) > 1 or (bare and len(filled) > 2)
    if asking:
        return any(heading.role in (Role.CORRECT, Role.OPTION) for heading in named)
    if filled[0].endswith((".", ":")) or any("?" in cell for cell in filled):
        return False
    # In a language that we do not have, numbered headings still give it away.
    stems = [m[1] for cell in filled if (m := re.fullmatch(r"([^\W\d]{4,}) ?[123]", cell))]
    numbered = len(stems) > 1 and len(set(stems)) == 1 and not filled[1].startswith(stems[0])
    wrong = [heading for heading in named if heading.role is Role.WRONG]
    keyed = {Role.OPTION, Role.CORRECT} <= {heading.role for heading in named} and len(named) > 2
    return (
        numbered or keyed or len(wrong) > 1 or any(heading.label.isdecimal() for heading in wrong)
    )


def counts_options(row: Row) -> bool:
    """Whether it looks like "Soal, A, B, C, Kunci", a header in a language that we do not have."""
    series = _series(row.cells)
    others = [cell for at, cell in enumerate(row.cells) if cell and at not in series]
    return len(series) > 2 and len(others) > 1 and all(len(c) > 1 and c.isalpha() for c in others)


@lru_cache(maxsize=512)
def _heading(cell: str) -> Heading:
    """Templates add remarks: "3. Question:", "Answer 1 - max 75 characters", "Time (sec)"."""
    if sum(map(bool, map(true_or_false, re.split(" ?/ ?| or | oder | или ", cell)))) == 2:
        return Heading(Role.CORRECT, weak=1)
    if (whole := _whole_heading(cell)).role is not Role.IGNORED:
        return whole
    heading = _whole_heading(_REMARK.sub("", re.sub(r"^\d\. ", "", cell)))
    hint = re.search(r"\(s\)|#|\d ?[-–] ?\d|\bA ?[-–/,] ?[B-F]\b|\b(number|letter|index)", cell)
    return heading._replace(counts=heading.counts or bool(hint))


def _whole_heading(cell: str) -> Heading:
    spaced = re.sub("(?<=[a-z])(?=[A-Z]([a-z]|$))", " ", cell[:80]).casefold()
    words = [w for w in re.findall(r"[^\W\d_]+", spaced) if not _FILLER.fullmatch(w)]
    label = next(iter(re.findall(r"\d{1,2}", cell)), "")
    if len(words) > 1 and words[-1] in PLACE_OF:
        label = words.pop()
    counts = "#" in cell or "№" in cell or any(map(_COUNTING.fullmatch, words))
    words = [word for word in words if not _COUNTING.fullmatch(word)]
    roles = [_role_of(word, _WORDS) or _role_of(word, _WEAK_WORDS) for word in words]
    if not words or None in roles:
        return Heading()
    role = next(role for role in _WORDS if role in roles)
    weak = 0 if any(_role_of(word, _WORDS) for word in words) else 2
    if role is Role.OPTION and Role.CORRECT in roles:
        role = Role.CORRECT
    elif role is Role.OPTION and not label and all(map(_ANSWER.fullmatch, words)):
        role, weak = Role.CORRECT, 1  # but "Answer 1" may be right or wrong
    if (role is Role.QUESTION and (label or counts)) or (role is Role.TICK and not label):
        return Heading()
    return Heading(role, label, weak, counts or "(s)" in spaced)


def _role_of(word: str, words: dict[Role, str]) -> Role | None:
    return next((role for role, pattern in words.items() if re.fullmatch(pattern, word)), None)


def _series(cells: list[str]) -> dict[int, str]:
    """Find headings that count on from A or 1, bare or after a word that we do not know."""
    parts = {
        at: (found[1] or "", found[2])
        for at, cell in enumerate(cells)
        if (found := re.fullmatch(r"\(?([^\W\d]{2,}?(?=\d)|[^\W\d]+ )?(\w)[.):]?", cell.casefold()))
    }
    series: dict[int, str] = {}
    for stem in Counter(stem for stem, _label in parts.values()):
        labels = {at: label for at, (own, label) in parts.items() if own == stem}
        places = {Heading(label=label).place for label in labels.values()}
        run = next(count for count in range(len(labels) + 1) if count + 1 not in places)
        if run > 1:
            series |= {at: own for at, own in labels.items() if 0 < Heading(label=own).place <= run}
    return series

"""The Aiken format: a question, its lettered options, and a line "ANSWER: B"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tkgames.i18n import _
from tkgames.model.questions.draft import MOST_KEPT, Draft
from tkgames.model.text import tidy
from tkgames.storage.teacher_files.question_files import keys
from tkgames.storage.teacher_files.question_files.findings import Findings, mixed_alphabets
from tkgames.storage.teacher_files.spreadsheets import refuse_garbled, shortened, unescaped

_OPTION = re.compile(r"(\*?) ?\(?([A-Ha-hА-ЕЃСа-еѓс])(?:\)|\.(?!\w\.))\s*(.*)")
_KEY = re.compile(
    r"(?:correct |richtige |точен )?(?:answers?|correct|antwort|lösung|одговор|решение) ?: ?(.*)",
    re.IGNORECASE,
)
_EXPLANATION = re.compile(r"(?:explanation|feedback|erklärung|објаснување) ?: ?(.*)", re.IGNORECASE)
_STARTS = re.compile(r"^[ \t*(]*[AaАа][.)].*\n\s*[*(]*[BbБб][.)]", re.MULTILINE)


@dataclass
class _Block:
    number: int
    question: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""


def is_aiken(text: str) -> bool:
    """A table may letter its questions too, but then every line has its cells."""
    lines = [line.strip() for line in text[:20_000].split("\n") if line.strip()]
    tabular = any(all(mark in line for line in lines) for mark in "\t;,")
    return bool(_STARTS.search("\n".join(lines))) and (
        any(map(_KEY.fullmatch, lines)) or not tabular
    )


def read_aiken(text: str, findings: Findings) -> None:
    for block in _blocks(text):
        question = " ".join(block.question)
        if block.options or block.key is not None or "?" in question:
            draft = _answered(block).but(text=tidy(question), explanation=tidy(block.explanation))
            findings.add(block.number, draft, [question, *block.options])
        else:
            findings.skip(block.number, tidy(question), _("it has no answers"))


def _answered(block: _Block) -> Draft:
    options, key = list(map(tidy, block.options)), tidy(block.key or "")
    if not options:
        return Draft(answers=(key,), typed=True)
    bare, marked = keys.by_marks(options)
    right = (keys.by_key(key, options) or keys.by_text(key, options)) if key else marked
    draft = Draft(answers=tuple(bare if right == marked else options), right=right)
    if [keys.PLACE_OF[label] for label in block.labels] != list(range(len(options))):
        return draft.but(doubt=_("The letters of the options are not in order."))
    if key and not right:
        return draft.but(doubt=_("“{text}” points at no option.", text=shortened(key)))
    # A key such as "2" or "AB" may be the place of one option and the text of another.
    is_text = key and key in options and key.casefold() not in block.labels
    if is_text and right != (options.index(key),):
        return draft.but(doubt=_("The row does not say clearly which option is right."))
    if keys.mixes_alphabets([key], block.labels) or (key.lower() == "b" and "в" in block.labels):
        return draft.but(doubt=mixed_alphabets())
    return draft


def _blocks(text: str) -> Iterator[_Block]:
    block, gap = None, False
    for number, raw in enumerate(text.split("\n"), start=1):
        if not raw.strip():
            gap = True
            continue
        refuse_garbled(number, [raw])
        line = " ".join(unescaped(raw).split())
        if not (block and _takes(block, line, gap)):
            yield from filter(None, [block])
            block = _Block(number, [line])
        gap = False
    yield from filter(None, [block])


def _takes(block: _Block, line: str, after_gap: bool) -> bool:
    """Add the line to the block, if it belongs there."""
    if found := _EXPLANATION.fullmatch(line):
        block.explanation = found[1]
    elif block.key is not None:
        return False
    elif found := _KEY.fullmatch(line):
        block.key = found[1]
    elif (found := _OPTION.fullmatch(line)) and (block.options or found[2] in "AaАа"):
        block.options.append(found[1] + found[3])
        block.labels.append(found[2].casefold())
    elif after_gap or _starts_anew(block, line):
        return False
    elif block.options:
        block.options[-1] = f"{block.options[-1]} {line}"[:MOST_KEPT]
    else:
        block.question.append(line)
    return True


def _starts_anew(block: _Block, line: str) -> bool:
    """A line after the options carries on the last of them, unless it asks or has a number."""
    return bool(block.options) and (line.endswith(("?", ":")) or bool(re.match(r"\d+[.)] ", line)))

"""From a table's rows to questions, by the roles of its columns. A doubt stays with its row."""

import re
from collections import Counter
from collections.abc import Callable

from tkgames.i18n import _
from tkgames.model.questions.draft import MAX_SECONDS, Draft
from tkgames.model.text import tidy
from tkgames.storage.teacher_files.question_files import keys, lists
from tkgames.storage.teacher_files.question_files.findings import Findings
from tkgames.storage.teacher_files.question_files.pictures import names_a_picture
from tkgames.storage.teacher_files.question_files.roles import Role, Table, raw_cells_in
from tkgames.storage.teacher_files.spreadsheets import Row, shortened

_FILE_NAME = re.compile(r".+\.[a-z]\w{1,3}", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(N/A|NV|[A-ZÄÖÜА-Ш/0]{3,}[!?])|(Err|Fehler):5\d\d")
_DATE = re.compile(r"\d\d?(-|\. ?)(jan|feb|m[aä]r|mrz|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])")
_TIME = re.compile(r"(?:0?0:)?(?:(\d\d?):)?(\d{1,4})(?:[.,]0+)? ?(m|м)?[^\W\d]*\.?")
_TYPED = re.compile("fill|blank|open|short|typ|text|lücke|offen|kurz|отворен|кратк|пополн")
_UNMARKED = re.compile("open|essay|poll|survey|draw|cloud|slide|offen|umfrage|отворен|анкета")
_NOT_OURS = re.compile("match|order|sequence|sort|categori|zuordn|reihenfolge|поврз|подред")
_PLURAL = re.compile(
    r"(answers|distractors|options|antworten|distraktoren|одговори)\W*$", re.IGNORECASE
)
_ANSWERS = (Role.OPTION, Role.CORRECT, Role.WRONG)


def options_reader(table: Table, role: Role = Role.OPTION) -> Callable[[Row], list[str]]:
    """Return what gives a row's options: from their columns, or from the one cell that has all."""
    columns = table.columns(role)
    filled = [at for at in columns if table.cells(at)]
    separator = ""
    heading = table.header.cell(filled[0]) if table.header and filled else ""
    if len(filled) == 1 and not heading[-1:].isdigit():
        sure = role is Role.OPTION or bool(_PLURAL.search(heading))
        right = table.columns(Role.CORRECT) if role is Role.WRONG else []
        beside = [cell for at in right for cell in raw_cells_in(table.rows, at)]
        separator = lists.separator_of(raw_cells_in(table.rows, filled[0]), beside, sure=sure)

    def options_in(row: Row) -> list[str]:
        if separator:
            cells = lists.split(row.raw[filled[0]], separator) if row.cell(filled[0]) else []
        else:
            cells = [row.cell(at) for at in columns]
        return keys.without_labels(cells) if role is Role.OPTION else cells

    return options_in


class _RowError(Exception):
    """Its text is for the user, and lacks the row's number."""


class RowReader:
    def __init__(self, table: Table, findings: Findings) -> None:
        self._table, self._findings = table, findings
        self._columns = {role: table.columns(role) for role in Role}
        self._asked = table.columns(Role.QUESTION, *_ANSWERS)
        self._options_in = options_reader(table)
        self._wrong_in = options_reader(table, Role.WRONG)
        self._widths = Counter(len(row.raw) for row in (table.header, *table.rows) if row)
        keyed = [cell for at in self._columns[Role.KEY] for cell in table.cells(at)]
        most = max((len(self._options_in(row)) for row in table.rows), default=0) if keyed else 0
        self._first = keys.first_number(keyed, most)
        answers = [cell for at in self._columns[Role.CORRECT] for cell in table.cells(at)]
        # Unless all answers are true or false, "true" may be a word of vocabulary to type.
        self._all_statements = all(map(keys.true_or_false, answers))
        self._spelt_out = {"T": "True", "F": "False"} if set(answers) == {"T", "F"} else {}

    def read(self) -> None:
        if self._first == 0:
            self._findings.notes.append(_("The options are counted from 0."))
        for row in self._table.rows:
            if self._cells(row, Role.QUESTION, Role.KEY, Role.PICTURE, *_ANSWERS):
                self._read(row)

    def _cells(self, row: Row, *roles: Role) -> list[str]:
        return [cell for role in roles for at in self._columns[role] if (cell := row.cell(at))]

    def _cell(self, row: Row, role: Role) -> str:
        return row.cell(columns[0]) if (columns := self._columns[role]) else ""

    def _read(self, row: Row) -> None:
        findings, kind = self._findings, self._cell(row, Role.KIND).casefold()
        text, explanation = self._cell(row, Role.QUESTION), self._cell(row, Role.EXPLANATION)
        options, wrong = self._options_in(row), list(filter(None, self._wrong_in(row)))
        picture = self._picture(row, wrong)
        try:
            draft = self._answered(row, options, wrong, kind)
        except _RowError as error:
            draft = Draft(answers=tuple(filter(None, options + wrong)), doubt=str(error))
        draft = draft.but(text=text, explanation=explanation, seconds=self._seconds(row))
        if self._explains_the_header(row) and not draft.is_ready:
            return
        if _NOT_OURS.search(kind) or (_UNMARKED.search(kind) and not draft.right_answers):
            findings.skip(row.number, text, self._cell(row, Role.KIND))
            return
        if doubt := self._slip(row) or draft.doubt or self._misplaced(draft):
            draft = draft.but(doubt=doubt)
        self._note_oddities(row, draft)
        raw = (row.raw[at] for at in self._asked if at < len(row.raw))
        findings.add(row.number, draft, raw, picture)

    def _answered(self, row: Row, options: list[str], wrong: list[str], kind: str) -> Draft:
        said = self._cells(row, Role.CORRECT, Role.KEY)
        if not any(options):
            return self._without_options(row, said, wrong)
        bare, marked = keys.by_marks(options)
        right = self._named(row, options, bare) or marked
        if _TYPED.search(kind) and not right and "choice" not in kind:
            return Draft(answers=tuple(filter(None, options)), typed=True)
        answers = [*(bare if right == marked else options), *wrong]
        places = [at for at, answer in enumerate(answers) if answer]
        return Draft(
            answers=tuple(filter(None, answers)),
            right=tuple(places.index(at) for at in right if at in places),
        )

    def _without_options(self, row: Row, said: list[str], wrong: list[str]) -> Draft:
        if wrong:
            answers, right = [*said, *wrong], tuple(range(len(said)))
            bare, marked = keys.by_marks(answers)
            gives_away = marked == right and "*" not in "".join(said)  # *p may be the answer
            return Draft(answers=tuple(bare if gives_away else answers), right=right)
        said = [self._spelt_out.get(cell, cell) for cell in said]
        sentence = self._cell(row, Role.QUESTION).endswith((".", "?", "!", "=", ":"))
        if (
            len(said) == 1
            and (sentence or self._all_statements or self._spelt_out)
            and (both := keys.true_or_false(said[0]))
        ):
            return Draft(answers=both[0], right=both[1])
        key = self._cell(row, Role.KEY)
        if keys.tokens_of(key) or (key.isdecimal() and not sentence):
            raise _RowError(_("“{text}” points at no option.", text=shortened(key)))
        variants = [tidy(part) for cell in said for part in re.split(r"(?<=\w) ?\| ?(?=\w)", cell)]
        return Draft(answers=tuple(variants), typed=True)

    def _named(self, row: Row, options: list[str], bare: list[str]) -> keys.Places:
        """Return the places that the row's other cells name, if they all name the same."""
        by_role = []
        for role in (Role.CORRECT, Role.KEY):
            cells = self._cells(row, role)
            by_role.append({at for cell in cells for at in self._places(cell, role, options, bare)})
        ticks = [keys.tick_in(row.cell(at)) for at in self._columns[Role.TICK]]
        by_role.append({at for at, tick in enumerate(ticks) if tick})
        named = {tuple(sorted(places)) for places in by_role if places}
        if len(named) > 1 or None in ticks:
            raise _RowError(_("The row does not say clearly which option is right."))
        return named.pop() if named else ()

    def _places(self, cell: str, role: Role, options: list[str], bare: list[str]) -> keys.Places:
        as_text = keys.by_text(cell, options) or keys.by_text(cell, bare)
        as_key = keys.by_key(cell, options, self._first)
        if role is Role.KEY and (as_key or as_text):
            return as_key or as_text
        if as_text or (as_key and not any(map(str.isdigit, keys.tokens_of(cell)))):
            return as_text or as_key
        if role is Role.KEY:
            raise _RowError(_("“{text}” points at no option.", text=shortened(cell)))
        raise _RowError(
            _("The correct answer “{text}” is not among the options.", text=shortened(cell))
        )

    def _picture(self, row: Row, wrong: list[str]) -> str:
        """Return the picture's name. A short row has it last in `wrong`, and it is popped."""
        picture = self._cell(row, Role.PICTURE)
        if re.match("https?:|www[.]", picture):
            self._findings.note(row.number, _("A picture on the internet is left out."))
            return ""
        if not picture and wrong and names_a_picture(wrong[-1]):
            about_files = _FILE_NAME.fullmatch(self._cell(row, Role.CORRECT))
            return "" if about_files else wrong.pop()
        return picture

    def _seconds(self, row: Row) -> int:
        if not (cell := self._cell(row, Role.TIME)):
            return 0
        if found := _TIME.fullmatch(cell.casefold()):
            seconds = (60 * int(found[1] or 0) + int(found[2])) * (60 if found[3] else 1)
            if seconds <= MAX_SECONDS:
                return seconds
        if self._explains_the_header(row):
            return 0
        words = _("“{text}” is no time in seconds, and is left out.", text=shortened(cell))
        self._findings.note(row.number, words)
        return 0

    def _explains_the_header(self, row: Row) -> bool:
        """Some templates have a row such as "Text for option 1" under the header."""
        header = self._table.header
        if not header or row is not self._table.rows[0]:
            return False
        pairs = zip(header.cells, row.cells, strict=False)
        return sum(len(own) > 3 and own.casefold() in cell.casefold() for own, cell in pairs) > 1

    def _slip(self, row: Row) -> str:
        """Return a doubt if a cell seems to be split, shifted, or a formula's error."""
        if stray := next(filter(None, map(row.cell, self._table.strays)), None):
            return _(
                "“{text}” is in an extra column. Give that column a heading, or put a cell "
                "that holds a comma or a semicolon in quotation marks.",
                text=shortened(stray),
            )
        for cell in self._cells(row, Role.QUESTION, Role.KEY, *_ANSWERS):
            if _FORMULA_ERROR.fullmatch(cell):
                return _(
                    "“{text}” is the spreadsheet's error message. Format the cell as text.",
                    text=cell,
                )
        if split := _split_cell(row):
            words = _("If “{text}” is one cell, put it in quotation marks.", text=shortened(split))
            others = self._widths - Counter([len(row.raw)])
            longer = len(others) == 1 and len(row.raw) > min(others)
            if longer or (", " in split and self._widths[2] >= len(self._table.rows) / 2):
                return words
            if ", " in split:
                self._findings.note(row.number, words)
        return ""

    def _misplaced(self, draft: Draft) -> str:
        """Look for signs that the row is not in the usual order, which it has been read in."""
        if not self._columns[Role.WRONG] or draft.typed:
            return ""
        text, answers = draft.text, draft.answers
        asking = [answer for answer in answers if answer.endswith("?") and len(answer) > 1]
        if len(asking) == 1 and text and not re.search(r"\?|[:.!…]$", text):
            return _(
                "The question seems to be “{text}”, which is in an answer's column. Add a header "
                "row, or put a question that holds a comma in quotation marks.",
                text=shortened(asking[0]),
            )
        if self._table.guessed and len(answers) > 2:
            for key, others in ((answers[-1], answers[:-1]), (answers[0], answers[1:])):
                stands_out = len(key) == 1 and key.isalpha() and min(map(len, others)) > 3
                if stands_out and keys.by_key(key, others):
                    return _(
                        "Is “{text}” an answer, or the letter of the right one? Add a header row "
                        "to say so.",
                        text=key,
                    )
        return ""

    def _note_oddities(self, row: Row, draft: Draft) -> None:
        for answer in draft.answers:
            if _DATE.fullmatch(answer.casefold()):
                words = _("Did the spreadsheet turn a number into the date “{text}”?", text=answer)
                self._findings.note(row.number, words)
        if self._table.guessed and self._columns[Role.WRONG] and len(draft.answers) > 2:
            *others, last = draft.answers
            odd = [draft.answers[at] for at in keys.by_marks(draft.answers)[1] if at]
            if last.isdecimal() and not re.search(r"\d", "".join(others)):
                odd += [last] * len(keys.by_key(last, others))
            for answer in odd:
                words = _("“{text}” is read as a wrong answer.", text=shortened(answer))
                self._findings.note(row.number, words)


def _split_cell(row: Row) -> str | None:
    """Find two cells that look like one: "Washington, D.C." or "2,5"."""
    if row.line.rstrip("\n") != ",".join(row.raw):
        return None
    pairs = [(a, b) for a, b in zip(row.raw, row.raw[1:], strict=False) if a and b.strip()]
    spaced = [(a, b) for a, b in pairs if re.fullmatch(r" \S(.*\S)?", b) and a[-1] not in "? "]
    numbers = [(a, b) for a, b in pairs if a[-1].isdigit() and b[0].isdigit()]
    tight = len(pairs) > 1 and not pairs[0][1].startswith(" ")
    suspects = spaced if len(spaced) == 1 < len(pairs) or (spaced and tight) else numbers
    return ",".join(suspects[0]).strip() if suspects else None

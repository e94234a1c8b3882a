"""The boxes and buttons with which one question is written."""

from collections.abc import Hashable, Sequence
from functools import partial

from tkgames.controllers.questions.editor import Editor, FullError
from tkgames.controllers.questions.from_atlas import drafts_about
from tkgames.controllers.questions.kinds_of_place import MODES
from tkgames.i18n import _
from tkgames.model.atlas.maps import Map, Place
from tkgames.model.questions.draft import MAX_CHOICE, MAX_CHOICES, MOST_KEPT, Draft
from tkgames.storage.bundled.atlas import place_in
from tkgames.storage.teacher_files.question_files.findings import complaint_about
from tkgames.storage.teacher_files.question_files.pictures import load_picture
from tkgames.storage.teacher_files.spreadsheets import FileError
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Look, button, button_row, choice
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.files import ask_what_to_open
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.text_box import text_box
from tkgames.views.kit.theme import BODY, LABEL, LARGE, SMALL
from tkgames.views.questions.pictures import draw_picture
from tkgames.views.shell.page import Page

TIMES = (0, 10, 20, 30, 60, 120)  # 0 is the time that the quiz gives to all


class Form:
    def __init__(self, page: Page, editor: Editor, changed: Action, add: Action) -> None:
        self._page, self._editor, self._changed, self._add = page, editor, changed, add
        self._put_aside: dict[tuple[int, str], Draft] = {}  # by place in the set, and kind

    def draw(self, box: Box) -> None:
        page, draft = self._page, self._editor.draft
        row, box = box.cut_top(36, 10)
        kinds = {"choose": _("Choices"), "true": _("True or false"), "type": _("Typed answer")}
        if on_map := place_in(draft.picture):
            modes = {mode: _(label) for mode, label in MODES.items()}
            mode = "find" if draft.pointed else "type" if draft.typed else "choose"
            choice(page, "kind", row, modes, mode, partial(self._ask_by, *on_map))
        else:
            choice(page, "kind", row, kinds, _kind_of(draft), self._turn_into)
        status, box = box.cut_bottom(44, 8)
        time, box = box.cut_bottom(34, 8)
        why, box = box.cut_bottom(52, 10)
        if draft.picture and draft.pointed and on_map:
            text, place = box.cut_top(52, 8)
            self._draw_text("question", text, draft.text, "text", _("Type the question"))
            draw_picture(page, place, draft.picture, {})
        else:
            top, answers = box.cut_top(box.h - 204, 4)
            picture, text = top.cut_right(240 if on_map else 168, 10)
            # Tab and Enter lead from the question through its answers, as one writes them.
            self._draw_picture(picture, draft)
            self._draw_text("question", text, draft.text, "text", _("Type the question"))
            self._draw_answers(answers, draft)
        hint = _("Explanation, shown after the answer (optional)")
        self._draw_text("explanation", why, draft.explanation, "explanation", hint)
        self._draw_time(time, draft)
        self._draw_status(status, draft)

    def forget_moved(self, before: Sequence[Draft]) -> None:
        """Drop the answers that were put aside for a place where another question now stands."""
        now = self._editor.pack.drafts
        self._put_aside = {
            (place, kind): draft
            for (place, kind), draft in self._put_aside.items()
            if before[place : place + 1] == now[place : place + 1]
        }

    def _draw_text(self, key: str, box: Box, text: str, field: str, hint: str) -> None:
        def change(text: str) -> None:
            self._change(key, **{field: text})

        style, on_enter = (LARGE, None) if key == "question" else (BODY, self._add)
        text_box(
            self._page,
            key,
            box,
            text,
            change,
            limit=MOST_KEPT,
            hint=hint,
            style=style,
            on_enter=on_enter,
        )

    def _draw_answers(self, box: Box, draft: Draft) -> None:
        page, kind = self._page, _kind_of(draft)
        line, box = box.cut_top(26, 4)
        hints = {
            "choose": _("Write two to six choices, and tick each right one."),
            "true": _("Which is right?"),
            "type": _("Write the answer, and any other wording that counts too."),
        }
        page.text(line, hints[kind], LABEL, page.theme.muted)
        if kind == "true":
            for at, cell in enumerate(box.cut_top(96)[0].columns(2, 10)):
                look, sign = (Look.GOOD_CHOSEN, "check") if at in draft.right else (Look.PLAIN, "")
                tick = partial(self._change, None, right=(at,))
                button(page, ("right", at), cell, draft.answers[at], tick, look, sign=sign)
            return
        count = max(MAX_CHOICES, len(draft.answers))
        for at, cell in zip(range(count), box.grid(2, (count + 1) // 2, 6), strict=False):
            self._draw_answer(cell, draft, at)

    def _draw_answer(self, box: Box, draft: Draft, at: int) -> None:
        page, text = self._page, "".join(draft.answers[at : at + 1])
        tick, box = (box, box) if draft.typed else box.cut_right(44, 4)
        if draft.typed:
            hint = _("Also counts") if at else _("Correct answer")
        else:
            hint = _("Choice {number}", number=at + 1)
        change, go_on = partial(self._write_answer, at), partial(self._go_on, at)
        text_box(
            page,
            ("answer", at),
            box,
            text,
            change,
            limit=MOST_KEPT,
            hint=hint,
            on_enter=go_on,
            wrong=len(text) > MAX_CHOICE,
        )
        if not draft.typed:
            self._draw_tick(tick.centred(h=min(44, tick.h)), at, bool(text), at in draft.right)

    def _draw_tick(self, box: Box, at: int, filled: bool, right: bool) -> None:
        theme = self._page.theme
        look, ink = (Look.GOOD_CHOSEN, theme.card) if right else (Look.PLAIN, theme.edge)
        if not filled:
            look, ink = Look.PLAIN, theme.line

        def paint(face: Stage, inside: Box) -> None:
            face.glyph(inside.centred(22, 22), "check", ink)

        toggle = partial(self._tick, at) if filled else None
        button(self._page, ("right", at), box, "", toggle, look, painter=paint, shows=ink)

    def _draw_picture(self, box: Box, draft: Draft) -> None:
        page = self._page
        if not draft.picture:
            button(
                page, "picture", box, _("Picture"), self._ask_for_picture, Look.SOFT, sign="plus"
            )
            return
        remove, place = box.cut_right(36, 4)
        draw_picture(page, place, draft.picture, self._editor.pack.pictures)
        action = partial(self._change, None, picture=None)
        button(page, "picture", remove.cut_top(36)[0], "", action, sign="cross")

    def _draw_time(self, box: Box, draft: Draft) -> None:
        page = self._page
        label, row = box.cut_left(168, 8)
        page.text(label, _("Seconds in class"), LABEL, page.theme.muted)
        times = {n: str(n) if n else _("Usual") for n in sorted({*TIMES, draft.seconds})}
        choice(page, "seconds", row, times, draft.seconds, lambda n: self._change(None, seconds=n))

    def _draw_status(self, box: Box, draft: Draft) -> None:
        page, theme = self._page, self._page.theme
        if draft.is_ready or draft.is_blank:
            page.text(box, _("Everything is saved as you type."), SMALL, theme.muted, "center")
            return
        page.panel(box, theme.warn_tint)
        words = box.inset(12, 4)
        if draft.doubt:
            words = button_row(page, words, {"fine": (_("It is fine"), self._change, Look.PLAIN)})
        complaint = complaint_about(draft)
        page.paragraph(words, complaint, page.style_for(complaint, words, BODY), theme.warn)

    def _change(self, typing_in: Hashable = None, **changes: object) -> None:
        self._editor.change(self._editor.draft.but(**changes), typing_in)
        self._changed()

    def _write_answer(self, at: int, text: str) -> None:
        draft = self._editor.draft
        # Padded to six, so that typing True and False does not make it a true-or-false question.
        answers = [*draft.answers, *[""] * (MAX_CHOICES - len(draft.answers))]
        answers[at] = text
        self._change(("answer", at), answers=tuple(answers))

    def _tick(self, at: int) -> None:
        self._change(right=tuple(sorted(set(self._editor.draft.right) ^ {at})))

    def _go_on(self, at: int) -> None:
        """Enter in an empty box says that there are no more answers."""
        parts, draft = self._page.parts, self._editor.draft
        if any(draft.answers[at:]) and ("answer", at + 1) in parts:
            parts["answer", at + 1].take_focus()
        else:
            needs_a_tick = any(draft.answers[:1]) and not draft.right_answers
            parts[("right", 0) if needs_a_tick else "explanation"].take_focus()

    def _turn_into(self, kind: str) -> None:
        """Put the answers aside, so that changing back to the old kind restores them."""
        draft, place = self._editor.draft, self._editor.place
        self._put_aside[place, _kind_of(draft)] = draft
        if (old := self._put_aside.get((place, kind))) and old.text == draft.text:
            self._change(answers=old.answers, right=old.right, typed=old.typed)
        elif kind == "true":
            self._change(answers=(_("True"), _("False")), right=(), typed=False)
        else:
            kept = () if _kind_of(draft) == "true" else tuple(draft.right_answers or draft.answers)
            right = (0,) if kept and kind == "choose" else ()
            self._change(answers=kept, right=right, typed=kind == "type")

    def _ask_by(self, map: Map, place: Place, mode: str) -> None:
        """Word the question anew: "Find the city: Bitola" would give a typed answer away."""
        draft, new = self._editor.draft, drafts_about(map, [place], [mode])[0]
        if (new.pointed, new.typed) != (draft.pointed, draft.typed):
            self._editor.change(new.but(seconds=draft.seconds, explanation=draft.explanation))
            self._changed()

    def _ask_for_picture(self) -> None:
        kinds = [("JPEG, PNG", ".jpg .jpeg .png .JPG .JPEG .PNG"), (_("All files"), "*")]
        if path := ask_what_to_open(self._page, _("Picture"), kinds):
            try:
                self._editor.set_picture(load_picture(path))
            except (FileError, FullError) as error:
                self._page.open(Question(self._page, _("Picture"), str(error)))
            self._changed()


def _kind_of(draft: Draft) -> str:
    if draft.typed:
        return "type"
    return "true" if draft.answers == (_("True"), _("False")) else "choose"

"""Changes one set of the library, with undo."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from tkgames.i18n import _
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import MAX_PICTURES, MAX_QUESTIONS, Pack, own_picture
from tkgames.storage.store import Store

MOST_UNDONE = 200


class FullError(Exception):
    """Its text is for the user."""


class _State(NamedTuple):
    pack: Pack
    place: int


class Editor:
    """There is always a question on show: an empty set has a blank one."""

    def __init__(self, store: Store, id: str, pack: Pack) -> None:
        self.id, self._sets = id, store.question_sets
        self._stored = pack
        self.pack = pack._replace(drafts=pack.drafts or (Draft(),))
        self.place = next((at for at, d in enumerate(pack.drafts) if not d.is_ready), 0)
        self._before: deque[_State] = deque(maxlen=MOST_UNDONE)
        self._undone: list[_State] = []
        self._typing_in: Hashable = None

    @property
    def draft(self) -> Draft:
        return self.pack.drafts[self.place]

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def matching(self, words: str) -> list[int]:
        return [at for at, draft in enumerate(self.pack.drafts) if draft.mentions(words)]

    def select(self, place: int) -> None:
        self.place, self._typing_in = place, None

    def change(self, draft: Draft, typing_in: Hashable = None) -> None:
        """Typing in one box is undone in one step. Any edit clears an import's doubt."""
        self._replace_with([draft.but(doubt="")], self.place, typing_in)

    def rename(self, title: str) -> None:
        self._become(self.pack._replace(title=title), self.place, "title")

    def keep_order(self, in_order: bool) -> None:
        self._become(self.pack._replace(in_order=in_order), self.place)

    def set_picture(self, data: bytes) -> None:
        picture = own_picture(data)
        self.add(
            Pack("", (self.draft.but(picture=picture, doubt=""),), {picture.name: data}), over=True
        )

    def add(self, more: Pack, *, over: bool = False) -> None:
        """Put questions after the one on show, or in its place if that is blank."""
        kept = [] if over or self.draft.is_blank else [self.draft]
        before, after = self.pack.drafts[: self.place], self.pack.drafts[self.place + 1 :]
        drafts, pictures = (
            (*before, *kept, *more.drafts, *after),
            {**self.pack.pictures, **more.pictures},
        )
        pack = self.pack._replace(drafts=drafts, pictures=pictures)
        if len(drafts) > MAX_QUESTIONS:
            raise FullError(_("A set holds at most {limit} questions.", limit=MAX_QUESTIONS))
        if len(pack.pictures_in_use) > MAX_PICTURES:
            raise FullError(_("There are more than {limit} pictures.", limit=MAX_PICTURES))
        self._become(pack, self.place + len(kept))

    def delete(self) -> None:
        last = len(self.pack.drafts) - 1
        self._replace_with([] if last else [Draft()], max(0, min(self.place, last - 1)))

    def move(self, by: int) -> None:
        if 0 <= (place := self.place + by) < len(self.pack.drafts):
            drafts = list(self.pack.drafts)
            drafts.insert(place, drafts.pop(self.place))
            self._become(self.pack._replace(drafts=tuple(drafts)), place)

    def undo(self) -> None:
        if self._before:
            self._undone.append(_State(self.pack, self.place))
            (self.pack, self.place), self._typing_in = self._before.pop(), None

    def redo(self) -> None:
        if self._undone:
            self._before.append(_State(self.pack, self.place))
            (self.pack, self.place), self._typing_in = self._undone.pop(), None

    def save(self) -> None:
        """Blank questions are not kept, nor a set that has nothing in it at all."""
        pack = self.pack._replace(drafts=tuple(d for d in self.pack.drafts if not d.is_blank))
        if not (pack.drafts or pack.title):
            self._sets.delete(self.id)
        elif pack != self._stored:
            self._sets.keep(self.id, pack, self._stored)
        self._stored = pack

    def _replace_with(self, put: Iterable[Draft], place: int, typing_in: Hashable = None) -> None:
        drafts = (*self.pack.drafts[: self.place], *put, *self.pack.drafts[self.place + 1 :])
        self._become(self.pack._replace(drafts=drafts), place, typing_in)

    def _become(self, pack: Pack, place: int, typing_in: Hashable = None) -> None:
        if pack != self.pack:
            if typing_in is None or typing_in != self._typing_in:
                self._before.append(_State(self.pack, self.place))
            self._undone, self._typing_in = [], typing_in
        self.pack, self.place = pack, place

"""A teacher's set of questions, with its pictures."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from tkgames.model.questions.draft import Draft
from tkgames.model.questions.question import Picture, Question

MAX_QUESTIONS = 2000
MAX_PICTURES = 500
MAX_TITLE = 60

# Pictures are stored this small, because they are sent to the guests as they are.
MAX_PICTURE_BYTES = 120_000
MAX_PICTURE_SIDE = 1280

OWN = "own"  # the kind of a picture that the pack itself holds


def own_picture(data: bytes) -> Picture:
    """Name a picture by its hash, so that names never clash when two sets are joined."""
    return Picture(OWN, hashlib.sha256(data).hexdigest()[:16])


class Pack(NamedTuple):
    title: str
    drafts: tuple[Draft, ...] = ()
    pictures: Mapping[str, bytes] = {}  # by their names
    in_order: bool = False  # nothing is shuffled

    @property
    def questions(self) -> list[Question]:
        """Those that can be asked."""
        return [draft.question for draft in self.drafts if draft.is_ready]

    @property
    def pictures_in_use(self) -> dict[str, bytes]:
        names = (draft.picture.name for draft in self.drafts if draft.picture)
        return {name: self.pictures[name] for name in names if name in self.pictures}

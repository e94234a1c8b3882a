"""Teaching the hardest questions of a report again."""

from tkgames.controllers.live_quiz.hosting import LIVE_QUIZ
from tkgames.controllers.questions.teaching_again import hardest_of
from tkgames.i18n import _
from tkgames.model.address import Address
from tkgames.model.questions.pack import MAX_TITLE, Pack
from tkgames.storage.database.reports import Listed
from tkgames.views.classroom.dialogs.door import open_room
from tkgames.views.classroom.menu import host
from tkgames.views.shell.page import Page


def again_title(title: str) -> str:
    again = _("Once more: {title}", title=title or _("Live quiz"))
    repeated = title.startswith(_("Once more: {title}", title=""))
    return title if repeated else again[:MAX_TITLE].strip()


def ask_hardest(page: Page, listed: Listed) -> None:
    """Host a live quiz of the report's hardest questions, for the same class."""
    pack = _pack_of(page, listed, again_title(listed.title))

    def open(address: Address | None) -> None:
        opening = LIVE_QUIZ.with_questions(page.store, pack, on_lan=True)
        host(page.shell, opening, address, watching=True).use_class(listed.class_id)

    open_room(page, open)


def save_hardest(page: Page, report: str, title: str) -> None:
    found = [listed for listed in page.store.reports.latest() if listed.report == report]
    if not found or not (pack := _pack_of(page, found[0], title)).drafts:
        page.kit.notify(_("Nobody got a question wrong."))
        return
    library = page.store.question_sets
    if pack not in (library.load(each.id) for each in library.all() if each.title == title):
        library.add(pack)
    page.kit.notify(_("“{title}” is in Own questions now.", title=title))


def _pack_of(page: Page, listed: Listed, title: str) -> Pack:
    return hardest_of(page.store, page.store.marks.summary(listed)[0], title)

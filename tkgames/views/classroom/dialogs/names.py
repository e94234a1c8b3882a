"""What a pupil is asked: which name of the class list is theirs, and who shares their PC."""

from collections.abc import Callable, Sequence
from functools import partial

from tkgames.controllers.session import Session
from tkgames.i18n import _
from tkgames.model.classroom.class_list import Pupil
from tkgames.model.classroom.names import is_visible, same_looking
from tkgames.model.text import MAX_NAME
from tkgames.problems import explain
from tkgames.rooms.messages import Partner
from tkgames.views.classroom.dialogs.picking import Choice, Picker
from tkgames.views.kit.buttons import Buttons, Look
from tkgames.views.kit.dialogs import Prompt
from tkgames.views.kit.screen import Screen


def pupil_buttons(screen: Screen, session: Session) -> Buttons:
    lesson, me = session.lesson, session.me
    if lesson is None:
        return {}
    buttons: Buttons = {}
    if lesson.pupils and not lesson.games:
        again = partial(NameList, screen, session, required=False)
        buttons["not-me"] = (_("Not me"), lambda: screen.open(again()), Look.PLAIN)
    if me.pair:
        buttons["pair"] = (_("Two at this PC"), partial(session.send, Partner()), Look.CHOSEN)
    else:
        buttons["pair"] = (_("Two at this PC"), partial(_ask_partner, screen, session), Look.PLAIN)
    return buttons


def ask_for_name(
    screen: Screen, title: str, hint: str, take: Callable[[str], object], text: str = ""
) -> Prompt:
    def accept(name: str) -> str | None:
        if not is_visible(name):
            return explain("bad-name")
        take(name)
        return None

    prompt = Prompt(screen, title, hint, accept, limit=MAX_NAME, text=text)
    prompt.lasting = True
    screen.open(prompt)
    return prompt


def _listed(session: Session) -> tuple[Pupil, ...]:
    return session.lesson.pupils if session.lesson else ()


def _taken(session: Session) -> set[str]:
    return {pupil for member in session.guests() for pupil in member.pupils}


class NameList(Picker):
    """A name that is taken can still be pressed: its pupil may have moved to this PC."""

    def __init__(self, screen: Screen, session: Session, *, required: bool) -> None:
        super().__init__(screen, _("Who are you?"), _("Press your own name."))
        self.required, self._session = required, session
        known = (p for p in _listed(session) if same_looking(p.name, session.name))
        self.first_focus = next((("pick", pupil.id) for pupil in known), None)

    def choices(self) -> Sequence[Choice]:
        session, taken = self._session, _taken(self._session)
        return [
            Choice(pupil.id, pupil.name, partial(session.say_who, pupil), pupil.id in taken)
            for pupil in _listed(session)
        ]

    def buttons(self) -> Buttons:
        way_out = (_("Leave"), self.screen.back) if self.required else (_("Cancel"), self.cancel)
        return {
            "cancel": (*way_out, Look.PLAIN),
            "unlisted": (_("I am not on the list"), self._type_name, Look.PLAIN),
        }

    def cancel(self) -> None:
        if not self.required:
            super().cancel()

    def _type_name(self) -> None:
        title, hint = _("What is your name?"), _("The other players will see it.")
        screen, session = self.screen, self._session
        prompt = ask_for_name(
            screen, title, hint, lambda n: session.say_who(Pupil(n)), session.name
        )
        prompt.on_cancel = lambda: screen.open(NameList(screen, session, required=self.required))


def _ask_partner(screen: Screen, session: Session) -> None:
    if _listed(session):
        screen.open(_PartnerList(screen, session))
    else:
        _type_partner(screen, session)


def _partner_words() -> tuple[str, str]:
    return _("Who plays with you?"), _("You answer together, and both get the points.")


def _type_partner(screen: Screen, session: Session) -> None:
    ask_for_name(screen, *_partner_words(), lambda name: session.send(Partner(name=name)))


class _PartnerList(Picker):
    def __init__(self, screen: Screen, session: Session) -> None:
        super().__init__(screen, *_partner_words())
        self._session = session

    def choices(self) -> Sequence[Choice]:
        session, taken = self._session, _taken(self._session)
        free = (pupil for pupil in _listed(session) if pupil.id not in taken)
        return [Choice(p.id, p.name, partial(session.send, Partner(p.id))) for p in free]

    def buttons(self) -> Buttons:
        other = partial(_type_partner, self.screen, self._session)
        return super().buttons() | {"unlisted": (_("Somebody else"), other, Look.PLAIN)}

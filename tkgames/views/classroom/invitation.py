"""How to join, as the class reads it from the wall."""

from functools import partial
from typing import NamedTuple

from tkgames.i18n import _
from tkgames.model.address import Address
from tkgames.rooms.messages import Door
from tkgames.views.classroom.drawing.qr_code import draw_qr_code
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.dialogs import BUTTONS
from tkgames.views.kit.screen import Dialog, Screen
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import (
    ACROSS_THE_ROOM,
    BODY,
    CARD_RADIUS,
    GAP,
    HEADING,
    LARGE,
    PAD,
    SMALL,
    TITLE,
    Style,
)

JOIN_LINE = Style(28, bold=True)
HEIGHT = 208
WIDE = 900  # from this width on, the QR code takes the invitation's whole height


class Invitation(NamedTuple):
    addresses: list[Address]  # the likeliest first
    door: Door
    browsers: bool

    @property
    def for_phones(self) -> bool:
        return self.browsers and not (self.door.locked or self.addresses[0].is_this_computer)

    @property
    def height(self) -> float:
        return HEIGHT + 28 * self.for_phones

    @property
    def url(self) -> str:
        """The page reads the PIN after the #. Whoever sees the code sees the PIN beside it."""
        pin = f"#{self.door.pin}" if self.door.pin else ""
        return f"http://{self.to_type(self.addresses[0])}/{pin}"

    def to_type(self, address: Address) -> str:
        """A browser needs even the usual port."""
        return f"{address.host}:{address.port}" if self.for_phones else str(address)


def draw_invitation(
    stage: Stage, box: Box, invitation: Invitation, buttons: Buttons, host_at: Screen | None
) -> None:
    """Given `host_at`, the QR code is a button that opens it enlarged on that screen."""
    theme, inside, code = stage.theme, box.inset(PAD, 12), None
    stage.panel(box, theme.deep, radius=CARD_RADIUS)
    if invitation.for_phones and box.w >= WIDE:
        code, inside = inside.cut_right(inside.h, PAD)
    foot, main = inside.cut_bottom(40, 4)
    if invitation.for_phones and not code:
        code, main = main.cut_right(main.h, GAP)
    if code and host_at:
        enlarge = partial(_enlarge, host_at, invitation)
        button(stage, "code", code, _("QR code"), enlarge, painter=partial(_paint_code, invitation))
    elif code:
        draw_qr_code(stage, code, invitation.url)
    (_draw_for_all if code else _draw_for_windows)(stage, main, invitation)
    foot = button_row(stage, foot, buttons) if buttons else foot
    if others := invitation.addresses[1 : 2 if stage.least_size and buttons else 4]:
        addresses = "  ·  ".join(map(invitation.to_type, others))
        words = _("If that fails, try: {addresses}", addresses=addresses)
        stage.paragraph(foot.inset(0, -4), words, SMALL, theme.muted_on_deep)


def _draw_for_windows(stage: Stage, box: Box, invitation: Invitation) -> None:
    (hint, large), door = box.cut_top(36), invitation.door
    if door.locked:
        words = _("The room is locked. Nobody new can join.")
    elif invitation.addresses[0].is_this_computer:
        words = _("No network was found. Only this computer can join:")
    else:
        words = _("Under “Join a game”, press Search or type this:")
    stage.text(hint, words, LARGE, stage.theme.muted_on_deep, "center")
    if door.locked:
        picture, large = large.cut_right(80, GAP)
        stage.icon(picture.centred(72, 72), "locked")
    elif door.pin:
        own, large = large.cut_right(148, GAP)
        _draw_pin(stage, own.centred(h=84), door.pin)
    _draw_address(stage, large, invitation)


def _draw_for_all(stage: Stage, box: Box, invitation: Invitation) -> None:
    colour = stage.theme.muted_on_deep
    hint, rest = box.cut_top(28)
    words = _("Type this under “Join a game”, or in a browser:")
    stage.text(hint, words, stage.fitted(LARGE, words, hint.w), colour, "center")
    tip, large = rest.cut_bottom(72)
    _draw_address(stage, large, invitation)
    if pin := invitation.door.pin:
        own, tip = tip.cut_right(124, 12)
        _draw_pin(stage, own, pin)
    stage.paragraph(tip, _phone_tip(), BODY, colour, "left" if pin else "center")


def _phone_tip() -> str:
    return _("Phones: use the class's Wi-Fi, and switch mobile data off.")


def _draw_address(stage: Stage, box: Box, invitation: Invitation) -> None:
    address = invitation.to_type(invitation.addresses[0])
    style = stage.fitted(ACROSS_THE_ROOM._replace(size=min(68, int(box.h * 0.8))), address, box.w)
    stage.text(box, address, style, stage.theme.highlight, "center")


def _draw_pin(stage: Stage, box: Box, pin: str) -> None:
    stage.panel(box, stage.theme.deep_tint)
    title, digits = box.inset(4).cut_top(22)
    stage.text(title, _("PIN"), BODY, stage.theme.muted_on_deep, "center")
    style = stage.fitted(Style(int(digits.h * 0.88), bold=True), pin, digits.w)
    stage.text(digits, pin, style, stage.theme.on_deep, "center")


def _paint_code(invitation: Invitation, face: Stage, _box: Box) -> None:
    draw_qr_code(face, face.area.inset(3), invitation.url)


def _enlarge(screen: Screen, invitation: Invitation) -> None:
    screen.open(_CodeDialog(screen, invitation))


class _CodeDialog(Dialog):
    """The QR code for the back of the room, and what to do when the page does not come."""

    WIDTH = 1040
    first_focus = "close"

    def __init__(self, screen: Screen, invitation: Invitation) -> None:
        super().__init__(screen, _("Join with a phone or tablet"))
        self._invitation = invitation

    def body_height(self, width: float) -> float:
        return 520

    def draw_body(self, box: Box) -> None:
        invitation = self._invitation
        code, side = box.cut_left(box.h, PAD)
        draw_qr_code(self, code, invitation.url)
        row, side = side.cut_bottom(BUTTONS, GAP)
        buttons: Buttons = {"close": (_("Close"), self.close, Look.PRIMARY)}
        if len(invitation.addresses) > 1:
            buttons = {"other": (_("Another address"), self._turn, Look.PLAIN)} | buttons
        button_row(self, row, buttons)
        hint, side = side.cut_top(64)
        self.paragraph(hint, _("Point the camera at the code, or type this in a browser:"), LARGE)
        address, (line, side) = invitation.to_type(invitation.addresses[0]), side.cut_top(56)
        self.text(line, address, self.fitted(TITLE, address, line.w), self.theme.accent)
        line, side = side.cut_top(48, PAD)
        if pin := invitation.door.pin:
            self.text(line, _("PIN") + f" {pin}", TITLE, self.theme.accent)
        line, side = side.cut_top(36)
        self.text(line, _("If the page does not come"), HEADING)
        words = _("A guest Wi-Fi often keeps devices apart. Then use this computer's hotspot.")
        for line, tip in zip(side.cut_top(192)[0].rows(2), (_phone_tip(), words), strict=True):
            self.paragraph(line, tip, LARGE, self.theme.muted)

    def _turn(self) -> None:
        """A laptop's hotspot is a second network, with an address of its own."""
        first, *others = self._invitation.addresses
        self._invitation = self._invitation._replace(addresses=[*others, first])
        self.redraw()


def draw_join_line(stage: Stage, box: Box, invitation: Invitation) -> None:
    door = invitation.door
    stage.panel(box, stage.theme.deep)
    words = _("Join: {address}", address=invitation.to_type(invitation.addresses[0]))
    if door.locked:
        words = _("The room is locked")
    elif door.pin:
        words += "  ·  " + _("PIN") + f" {door.pin}"
    line = box.inset(12, 0)
    stage.text(line, words, stage.fitted(JOIN_LINE, words, line.w), stage.theme.highlight, "center")

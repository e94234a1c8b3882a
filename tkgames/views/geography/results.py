"""A round's results: one's own marks, everyone's, the standings and the vote."""

import time
from functools import partial

from tkgames.category_names import category_icon, category_name
from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.rooms.geography.messages import Ballot, Mark
from tkgames.views.classroom.drawing.projector import draw_leaders
from tkgames.views.classroom.drawing.standings import draw_standings
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.tables import own_place, player_standings, team_standings
from tkgames.views.geography.everyone import Everyone
from tkgames.views.geography.marks import draw_points
from tkgames.views.geography.option_dialogs import letter_button
from tkgames.views.geography.places import draw_places, has_places
from tkgames.views.geography.projector import draw_summary
from tkgames.views.geography.referee import (
    away_from_the_class,
    class_may_see_unread,
    draw_referee_list,
    to_check,
)
from tkgames.views.geography.words import ballot_note, hints_for, reason_for
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, button_width
from tkgames.views.kit.clock import ease_out
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, LARGE, PAD, SMALL, TITLE

DOUBLE_CLICK = 0.35  # seconds in which a second press must not vote on the next, unread answer


class Earned(Stage):
    """The round's points, counting up."""

    points, share = 0, 0.0

    def draw(self) -> None:
        colour = self.theme.good if self.points else self.theme.muted
        self.text(
            self.area, f"+{round(self.points * ease_out(self.share))}", TITLE, colour, "right"
        )


class ResultsScene(Scene[GeographyGame]):
    def begin(self) -> None:
        self._tab: str | None = None
        self._unread_allowed = False
        self._counted = self._voted_at = 0.0
        self.animate(0.5, self._count_up)
        self.kit.chime("results")

    def follow(self) -> None:
        # An appeal can bring an unread word into a list that opened without the question.
        if self._tab == "referee" and class_may_see_unread(self.page) and not self._unread_allowed:
            self._tab = None

    def draw(self) -> None:
        if self._open_tab() == "referee":
            self._draw_for_referee()
            return
        side, main = self.area.cut_right(400 if self.page.projecting else 304, GAP)
        self.card(main)
        self._draw_main(main.inset(PAD, 12))
        if not self.page.on_wall:
            start, side = side.cut_bottom(52, GAP)
            self.page.draw_start(self, start, _("Next round"))
        ballots = self.game.ballots
        waiting = [ballot for ballot in ballots.ballots if ballot.vote is None]
        if waiting and not (ballots.referee or self.page.on_wall):
            card, side = side.cut_bottom(244, GAP)
            self._draw_ballot(card, waiting[0], len(waiting))
        elif self.page.host:
            row, side = side.cut_bottom(44, GAP)
            letter_button(self, row, self.page, self.game)
        self._draw_standings(side)

    def _tabs(self) -> dict[str, str]:
        game, tabs = self.game, {}
        if self.page.projecting:
            tabs["class"] = _("The class")
        else:
            tabs["own"] = _("Your answers")
        if (game.ballots.referee or game.earlier.ballots) and not self.page.on_wall:
            tabs["referee"] = to_check(game)
        tabs["everyone"] = _("Everyone")
        return tabs | ({"places": _("Map")} if has_places(game) else {})

    def _open_tab(self) -> str:
        tabs = self._tabs()
        if self._tab in tabs:
            return str(self._tab)
        return "referee" if self.page.at_desk and "referee" in tabs else next(iter(tabs))

    def _draw_tabs(self, box: Box) -> Box:
        for key, label in self._tabs().items():
            own, box = box.cut_left(button_width(self, label), 8)
            look = Look.CHOSEN if key == self._open_tab() else Look.PLAIN
            button(self, key, own.centred(h=40), label, partial(self._show, key), look)
        return box

    def _draw_for_referee(self) -> None:
        """The list takes the whole width, so that a class's round fits."""
        self.least_size = 0  # it is for the host's own eyes
        self.card(self.area)
        top, body = self.area.inset(GAP, 12).cut_top(52, 4)
        start, top = top.centred(h=44).cut_right(304, 8)
        letter, top = top.cut_right(200, 8)
        self._draw_tabs(top.inset(4, 0))
        letter_button(self, letter, self.page, self.game)
        self.page.draw_start(self, start, _("Next round"))
        draw_referee_list(self, body, self.page, {})

    def _draw_main(self, box: Box) -> None:
        if self.page.on_wall:
            if self.game.mapped == (self.game.scores.match, self.game.scores.round):
                draw_places(self, box)
            else:
                draw_summary(self, box, self.game)
            return
        top, body = box.cut_top(52, 4)
        tab, top = self._open_tab(), self._draw_tabs(top)
        sheet = self.game.sheets.get(self.session.player)
        if sheet:
            earned = self.part("earned", top.cut_right(128)[0], lambda on: Earned(on, self.kit))
            earned.points, earned.share = sum(mark.points for mark in sheet.marks), self._counted
            earned.redraw()
        if tab == "class":
            draw_summary(self, body, self.game)
        elif tab == "places":
            draw_places(self, body)
        elif tab == "everyone":
            close_up, self.least_size = self.least_size, 0  # it is for the host's own eyes
            self.part("sheets", body, lambda on: Everyone(on, self.page, self.game)).redraw()
            self.least_size = close_up
        elif sheet:
            for row, mark in zip(body.rows(max(8, len(sheet.marks))), sheet.marks, strict=False):
                self._draw_mark(row, mark)
        elif self._counted == 1:
            # The points are counted and there is no sheet, so this pupil did not play.
            words = _("You did not play this round. The next one is yours!")
            self.paragraph(body, words, LARGE, self.theme.muted, "center")

    def _draw_mark(self, box: Box, mark: Mark) -> None:
        theme = self.theme
        self.rule(box)
        picture, rest = box.cut_left(32, 12)
        self.icon(picture, category_icon(mark.category))
        points, rest = rest.cut_right(60, 12)
        rest = self._draw_appeal(rest, mark)
        width = max(208, min(self.width_of(mark.text, LARGE), 0.45 * rest.w))
        answer, why = rest.cut_left(width, 12)
        category, text = answer.centred(h=48).cut_top(20)
        self.text(category, category_name(mark.category), SMALL, theme.muted)
        self.text(text, mark.text or "–", LARGE)
        hints = (hints_for(mark.hints[:count]) for count in range(len(mark.hints), 1, -1))
        fitting = (words for words in hints if self.width_of(words, BODY) <= why.w)
        lines = [
            reason_for(mark, self.game.scores.letters[-1:]),
            next(fitting, hints_for(mark.hints[:1])),
        ]
        if lines := [line for line in lines if line]:
            boxes = why.centred(h=22 * len(lines)).rows(len(lines))
            for line, own in zip(lines, boxes, strict=True):
                self.text(own, line, BODY, theme.muted)
        draw_points(self, points.centred(h=36), mark)

    def _draw_appeal(self, box: Box, mark: Mark) -> Box:
        """Draw what the writer can do about a mark, if anything. Return the space that is left."""
        made = mark.appealed or mark.on_own_word
        if not (made or mark.may_appeal or mark.may_count):
            return box
        label = _("Undo") if made else _("Count it") if mark.may_count else _("Appeal")
        own, rest = box.cut_right(112, 8)
        appeal = partial(self.game.appeal, mark.category, on=not made)
        look = Look.SOFT if made else Look.CHOSEN
        button(self, ("appeal", mark.category), own.centred(h=36), label, appeal, look)
        return rest

    def _draw_standings(self, box: Box) -> None:
        self.card(box)
        title, rest = box.inset(12).cut_top(40, 4)
        teams, standings = team_standings(self.game), player_standings(self.game)
        far = self.page.projecting and self._tab in (None, "class", "places")
        self.text(title.inset(12, 0), _("Teams") if far and teams else _("Standings"), HEADING)
        if far:
            draw_leaders(
                self, rest.inset(4), teams or standings, max(len(teams), int(rest.h // 60), 1)
            )
            return
        if place := own_place(teams):
            line, rest = rest.cut_top(28, 4)
            team = next(line.name for line in teams if line.own)
            self.text(line.inset(12, 0), f"{team}: {place}", LABEL, self.theme.accent)
        draw_standings(self, "standings", rest, standings)

    def _draw_ballot(self, box: Box, ballot: Ballot, count: int) -> None:
        theme = self.theme
        self.panel(box, theme.card, theme.accent, radius=16, border=2)
        title, rest = box.inset(PAD, 20).cut_top(28)
        self.text(title, _("Does it count?"), HEADING)
        category, rest = rest.cut_top(28)
        left, category = category.cut_right(128)
        self.text(left, _("{count} to decide", count=count), SMALL, theme.muted, "right")
        self.text(category, category_name(ballot.category), LABEL, theme.muted)
        text, rest = rest.cut_top(72)
        self.paragraph(text, ballot.text, LARGE if len(ballot.text) < 40 else BODY)
        buttons, note = rest.cut_bottom(44, 8)
        self.text(note, ballot_note(ballot), SMALL, theme.muted)
        yes, no = buttons.columns(2, 12)
        vote = partial(self._vote, ballot.answer)
        button(self, "yes", yes, _("Yes"), partial(vote, True), Look.GOOD, sign="check")
        button(self, "no", no, _("No"), partial(vote, False), Look.BAD, sign="cross")

    def _count_up(self, share: float) -> None:
        self._counted = share
        if share == 1 and self.parts:
            self.redraw()
        elif isinstance(earned := self.parts.get("earned"), Earned):
            earned.share = share
            earned.redraw()

    def _show(self, tab: str) -> None:
        if tab == "referee" != self._open_tab():
            away_from_the_class(self.page, partial(self._turn_to, tab))
        else:
            self._turn_to(tab)

    def _turn_to(self, tab: str) -> None:
        self._tab, scores = tab, self.game.scores
        self._unread_allowed = class_may_see_unread(self.page)  # if so, the host has been asked
        self.game.mapped = (scores.match, scores.round) if tab == "places" else None
        self.page.visit.redraw()
        if listing := self.parts.get("rulings"):
            listing.take_focus()

    def _vote(self, answer: int, yes: bool) -> None:
        if time.perf_counter() - self._voted_at > DOUBLE_CLICK:
            self._voted_at = time.perf_counter()
            self.game.vote(answer, yes)
            self.page.redraw()

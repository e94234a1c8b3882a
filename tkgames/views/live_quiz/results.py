"""After a question: what was right, who chose what, how one did, and the top five."""

import math

from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.i18n import _, ngettext
from tkgames.rooms.live_quiz.messages import Score
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.classroom.drawing.projector import draw_leaders
from tkgames.views.classroom.drawing.standings import icon_of
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.tables import player_standings, team_standings
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import button
from tkgames.views.kit.theme import (
    ACROSS_THE_ROOM,
    CARD_RADIUS,
    GAP,
    HEADING,
    LABEL,
    LARGE,
    LIGHT,
    PAD,
    TITLE,
    Style,
    mix,
)
from tkgames.views.live_quiz import words
from tkgames.views.live_quiz.chart import draw_chart, draw_typed_counts
from tkgames.views.live_quiz.on_map import draw_clicks
from tkgames.views.live_quiz.picture import draw_illustration
from tkgames.views.live_quiz.tiles import INK, LONG, Face, draw_tiles, fill_with
from tkgames.views.questions.mistakes import Mistake, draw_texts

SIDE = 420
LEAST_MIDDLE = 100
PALE_GOLD = mix(LIGHT.highlight, INK, 0.5)  # the full colour is too dark on green


class ResultsScene(Scene[QuizGame]):
    def begin(self) -> None:
        own = self.game.own_line
        self.kit.chime("results" if own is None else "bonus" if own.is_right else "shrink")

    def first_focus(self) -> str:
        return "start"

    def draw(self) -> None:
        game = self.game
        side, main = self.area.cut_right(SIDE, GAP)
        if self.page.projecting:
            line, main = main.cut_bottom(52, 12)
            self.page.draw_join_line(self, line)
        self._draw_question(main)
        if self.page.host or not self.session.host:
            row, side = side.cut_bottom(52, 12)
            last = game.question.number == game.question.count
            label = _("See the result") if last else _("Next")
            self.page.draw_start(self, row, f"{label}  ›")
        if self.page.host and game.question.kind == "type" and (slips := game.scores.counts[1]):
            row, side = side.cut_bottom(44, 8)
            label = ngettext("Count {count} slip as right", "Count {count} slips as right", slips)
            button(self, "forgive", row, label, game.forgive)
        if own := game.own_line:
            verdict, side = side.cut_top(side.h if game.alone else 248, 12)
            self._draw_verdict(verdict, own)
        elif not self.page.projecting:
            welcome, side = side.cut_top(248, 12)
            self._draw_welcome(welcome)
        if not game.alone:
            self.card(side)
            title, leaders = side.inset(12).cut_top(56 if self.page.projecting else 32, 6)
            teams, style = team_standings(game), TITLE if self.page.projecting else HEADING
            self.text(title, _("Teams") if teams else _("Top five"), style, align="center")
            draw_leaders(self, leaders, teams or player_standings(game), max(5, len(teams)))

    def _draw_question(self, box: Box) -> None:
        game, question, explanation = self.game, self.game.question, self.game.scores.explanation
        count, longest = len(question.choices), max(map(len, question.choices), default=0)
        if max(len(question.text), len(explanation)) > 300 or longest > (LONG if count < 5 else 40):
            self._draw_as_text(box)
            return
        top, rest = box.cut_top(132 if len(question.text) > 100 else 64 if question.map else 80, 12)
        self.panel(top, self.theme.deep, radius=CARD_RADIUS)
        fill_with(
            self, top.inset(PAD, 6), question.text, self.theme.on_deep, most=34, align="center"
        )
        if explanation:
            height = min(124, self.height_of(explanation, LARGE, rest.w - 2 * GAP) + 20)
            strip, rest = rest.cut_bottom(height, 8)
            self.panel(strip, self.theme.warn_tint, radius=CARD_RADIUS)
            inside = strip.inset(GAP, 6)
            self.paragraph(inside, explanation, self.style_for(explanation, inside, LARGE))
        if question.kind == "point":
            draw_clicks(self, rest)
            return
        # On the projector long choices may not shrink, so each gets a row of its own.
        per_row = 1 if self.page.projecting and longest > 40 else 2
        lines = math.ceil(count / per_row)
        line = 88 if per_row == 2 and lines < 3 and not explanation else 68
        tiles, middle = rest.cut_bottom(line * lines - 8 if lines else 104, 12)
        if middle.h < LEAST_MIDDLE or not self._draw_middle(middle):
            tiles = rest
        if lines:
            draw_tiles(self, tiles.grid(per_row, lines, 8), self._faces())
        else:
            draw_tiles(self, [tiles], [Face(1, game.right_answer, sign="check")])

    def _draw_middle(self, box: Box) -> bool:
        """Draw the picture and how the class answered. Return whether there was either."""
        game = self.game
        if illustrated := game.question.picture or bool(game.question.spot):
            picture, box = (box, box) if game.alone else box.columns(2, 12)
            draw_illustration(self, picture, game, named=True)
        if game.alone:
            return illustrated
        if game.question.choices:
            draw_chart(self, box, game.scores.counts, game.right_places)
        else:
            draw_typed_counts(self, box, game.scores.counts)
        return True

    def _draw_as_text(self, box: Box) -> None:
        """With long texts, only the question, the right answer and the explanation fit."""
        game = self.game
        told = Mistake(game.question.text, game.right_answer, None, game.scores.explanation)
        self.card(box)
        draw_texts(self, box.inset(GAP, 8), [told])

    def _faces(self) -> list[Face]:
        game, faces = self.game, []
        for index, text in enumerate(game.question.choices):
            right, own = index in game.right_places, game.counted and index in game.chosen
            sign = "check" if right else "cross" if own else ""
            faces.append(Face(index + 1, text, faded=not right, own=own, sign=sign))
        return faces

    def _draw_welcome(self, box: Box) -> None:
        """For somebody who has joined since the question was asked."""
        theme, name, asked = self.theme, self.session.me.name, self.game.question
        self.panel(box, theme.deep, radius=CARD_RADIUS)
        picture, rest = box.inset(GAP).cut_top(64, 4)
        self.icon(picture, icon_of(self.session.me))
        line, rest = rest.cut_top(36)
        write_name(self, line, name, HEADING, theme.highlight, "center")
        line, rest = rest.cut_top(48)
        self.text(line, _("You are in!"), TITLE, theme.on_deep, "center")
        if asked.number < asked.count:
            note = _("You play from the next question on.")
        else:
            note = _("That was the last question.")
        self.paragraph(rest, note, LARGE, theme.muted_on_deep, "center")

    def _draw_verdict(self, box: Box, own: Score) -> None:
        game = self.game
        fill = LIGHT.good if own.points else LIGHT.bad if game.counted else self.theme.deep
        if own.points and not own.is_right:
            fill = LIGHT.warn
        self.panel(box, self.theme.card if self.inert else fill, radius=CARD_RADIUS)
        inside = box.inset(GAP, 12)
        if game.alone:
            picture, inside = inside.centred(h=360).cut_top(128, 8)
            self.panel(picture.centred(128), INK, radius=64)
            self.glyph(picture.inset(20), "check" if own.is_right else "cross", fill)
        title, rest = inside.cut_top(48)
        self.text(title, self._verdict(own), TITLE, INK, "center")
        middle, rest = rest.cut_top(104, 4)
        if own.points:
            figure, streak = middle.cut_top(76)
            self.text(figure, f"+{own.points}", ACROSS_THE_ROOM, PALE_GOLD, "center")
            if own.streak > 1:
                self.text(streak, _("{count} in a row!", count=own.streak), HEADING, INK, "center")
            elif own.km:
                self.text(streak, _("{count} km away", count=own.km), HEADING, INK, "center")
        elif own.km:
            distance = _("{count} km away", count=own.km)
            fill_with(self, middle, distance, INK, most=34, align="center")
        else:
            label, answer = middle.cut_top(28)
            self.text(label, _("The right answer:"), LARGE, INK, "center")
            # It may be cut short here, because the question's side shows it in full.
            solution = self.beginning(game.right_answer, LABEL, 2.4 * answer.w)
            fill_with(self, answer, solution, INK, most=34, align="center")
        self._draw_place(rest, own)

    def _draw_place(self, box: Box, own: Score) -> None:
        lines, total = self.game.lines, words.points(own.total)
        self.block(box.inset(PAD, 0).cut_top(1)[0], INK)
        first, second = box.inset(0, 4).rows(2)
        if self.game.alone or not any(line.total for line in lines):
            self.text(box, total, Style(28, bold=True), INK, "center")
        else:
            self.text(first, f"{words.place_of(own, lines)} · {total}", HEADING, INK, "center")
            self.text(second, words.chase(own, lines), LARGE, INK, "center")

    def _verdict(self, own: Score) -> str:
        if own.is_right:
            return _("Right!")
        if self.game.counted:
            return _("Almost!") if own.close else _("Not this time")
        return _("No answer") if self.game.given is None else _("Too late")

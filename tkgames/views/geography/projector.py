"""A round and its results as the class sees them on the wall, when the host does not play."""

import math

from tkgames.category_names import category_icon, category_name
from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.model.categories import is_own
from tkgames.rooms.geography.messages import CategorySummary
from tkgames.rooms.messages import Member
from tkgames.views.classroom.drawing.projector import CLOCK, Pupil, draw_class
from tkgames.views.geography.timed_scene import TimedScene
from tkgames.views.geography.words import hints_for, sound_of
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import CARD_RADIUS, GAP, HEADING, LARGE, PAD, TITLE, Style

WALL_LETTER = Style(230, bold=True)
CATEGORY = Style(24, bold=True)
ANSWERS = Style(26, bold=True)


class ProjectorScene(TimedScene):
    """It knows how many boxes each pupil has filled, and never what is in them."""

    def begin(self) -> None:
        self.kit.chime("start")

    def draw(self) -> None:
        side, main = self.area.cut_left(340, GAP)
        self._draw_letter(side)
        join, main = main.cut_bottom(48, 12)
        self.page.draw_join_line(self, join)
        categories, pupils = main.cut_top(20 + 48 * self._category_rows(), 12)
        self._draw_categories(categories)
        self.card(pupils)
        title, tags = pupils.inset(GAP, 10).cut_top(36, 6)
        writers, finished = self.game.writers(), len(self.game.progress.finished)
        words = _("{done} of {count} have finished", done=finished, count=len(writers))
        self.text(title, words, CATEGORY)
        draw_class(self, tags, [self._pupil(member) for member in writers])

    def _draw_letter(self, box: Box) -> None:
        game, theme = self.game, self.theme
        self.panel(box, theme.alarm if self.hurried else theme.deep, radius=CARD_RADIUS)
        clock, rest = box.inset(PAD).cut_bottom(112)
        note, letter = rest.cut_bottom(56)
        self.text(letter, game.round.letter, WALL_LETTER, theme.on_deep, "center")
        if game.clock.paused:
            self.text(note, _("Paused"), TITLE, theme.on_deep, "center")
        elif sound := sound_of(game.round.letter):
            self.text(note, sound, TITLE, theme.on_deep, "center")
        self.draw_clock(clock, CLOCK)

    def _category_rows(self) -> int:
        return max(2, math.ceil(len(self.game.round.categories) / 4))

    def _draw_categories(self, box: Box) -> None:
        self.card(box)
        cells = box.inset(GAP, 10).grid(4, self._category_rows(), 4)
        for cell, category in zip(cells, self.game.round.categories, strict=False):
            picture, name = cell.cut_left(38, 8)
            self.icon(picture, category_icon(category))
            self.text(name, category_name(category), CATEGORY)

    def _pupil(self, member: Member) -> Pupil:
        progress, boxes = self.game.progress, len(self.game.round.categories)
        share = progress.filled.get(member.player, 0) / (boxes + 1)  # handing in is the last step
        return Pupil(member, 1 if member.player in progress.finished else share)


def draw_summary(stage: Stage, box: Box, game: GeographyGame) -> None:
    """Draw each category's favourite answers, and how many scored in it."""
    summaries = game.summary.categories
    for row, summary in zip(box.rows(max(8, len(summaries))), summaries, strict=False):
        stage.rule(row)
        picture, rest = row.cut_left(40, 12)
        stage.icon(picture, category_icon(summary.category))
        score, words = rest.cut_right(100, 12)
        if is_own(name := summary.category):  # its icon does not say which it is
            own, words = words.cut_left(stage.width_of(name, LARGE), 16)
            stage.text(own, name, LARGE, stage.theme.accent)
        _draw_favourites(stage, words, summary)
        _draw_share(stage, score.centred(h=40), summary.right, len(game.scores.players))


def _draw_favourites(stage: Stage, box: Box, summary: CategorySummary) -> None:
    texts = [f"{f.text} ×{f.count}" if f.count > 1 else f.text for f in summary.favourites]
    if texts:
        while len(texts) > 1 and stage.width_of("  ·  ".join(texts), ANSWERS) > box.w:
            texts.pop()
        words = "  ·  ".join(texts)
        stage.text(box, words, stage.fitted(ANSWERS, words, box.w))
    else:
        stage.text(
            box,
            hints_for(summary.hints[: 1 if is_own(summary.category) else 2]),
            LARGE,
            stage.theme.muted,
        )


def _draw_share(stage: Stage, box: Box, right: int, players: int) -> None:
    bar, figure = box.cut_bottom(8, 4)
    stage.text(figure, f"{right} / {players}", HEADING, align="right")
    stage.panel(bar, stage.theme.line, radius=4)
    if right:
        width = max(bar.h, bar.w * right / max(right, players))
        stage.panel(bar._replace(w=width), stage.theme.good, radius=4)

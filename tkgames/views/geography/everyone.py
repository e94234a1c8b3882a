"""Everyone's answers side by side. Pressing one shows its reason, and offers a vote."""

import math
from functools import partial

from tkgames.category_names import category_icon, category_name
from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.rooms.geography.messages import Mark, Score
from tkgames.views.geography.marks import draw_points
from tkgames.views.geography.words import reason_for
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Look, button
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.screen import Screen
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, LABEL, SMALL

PER_PAGE = 4


class Everyone(Stage):
    def __init__(self, parent: Stage, screen: Screen, game: GeographyGame) -> None:
        super().__init__(parent, parent.kit)
        self._screen = screen
        self._game = game
        self._page = 0

    def draw(self) -> None:
        game = self._game
        players = sorted(game.scores.players, key=lambda line: line.player != game.session.player)
        pages = max(1, math.ceil(len(players) / PER_PAGE))
        self._page %= pages
        shown = players[self._page * PER_PAGE :][:PER_PAGE]
        game.look_at(tuple(line.player for line in shown))

        foot, table = self.area.cut_bottom(40, 4)
        icons, table = table.cut_left(36, 4)
        categories = list(shown[0].points) if shown else []
        for row, category in zip(
            icons.cut_top(36)[1].rows(max(8, len(categories))), categories, strict=False
        ):
            self.icon(row.centred(28, 28), category_icon(category))
        columns = table.columns(PER_PAGE if pages > 1 else max(2, len(shown)), 8)
        for column, line in zip(columns, shown, strict=False):
            self._draw_column(column, line)
        if pages > 1:
            foot = self._draw_pager(foot, pages)
        hint = _("Press an answer to see the reason, or to challenge it.")
        self.text(foot, hint, SMALL, self.theme.muted)

    def _draw_column(self, box: Box, line: Score) -> None:
        title, cells = box.cut_top(36)
        earned, name = title.inset(8, 0).cut_right(44)
        self.text(name, _("{name} (late)", name=line.name) if line.late else line.name, LABEL)
        self.text(earned, f"+{sum(line.points.values())}", LABEL, self.theme.muted, "right")
        sheet = self._game.sheets.get(line.player)
        for cell, mark in zip(
            cells.rows(max(8, len(line.points))), sheet.marks if sheet else (), strict=False
        ):
            action = partial(self._explain, line.name, mark) if mark.text else None
            key, face = (line.player, mark.category), partial(_paint_mark, mark)
            button(self, key, cell.inset(0, 3), mark.text, action, painter=face)

    def _draw_pager(self, box: Box, pages: int) -> Box:
        pager, rest = box.cut_right(176, 8)
        earlier, middle = pager.cut_left(48)
        later, middle = middle.cut_right(48)
        button(self, "earlier", earlier, "‹", partial(self._turn, -1))
        self.text(middle, f"{self._page + 1} / {pages}", BODY, self.theme.muted, "center")
        button(self, "later", later, "›", partial(self._turn, 1))
        return rest

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.redraw()

    def _explain(self, author: str, mark: Mark) -> None:
        game = self._game
        choices: list[tuple[str, Action, Look]] = []
        if mark.may_vote and mark.answer is not None:
            vote = partial(game.vote, mark.answer)
            if not mark.points and not mark.vote:
                choices.append((_("Accept"), partial(vote, True), Look.GOOD))
            if mark.vote is not False and (mark.points or mark.undecided):
                label = _("Refuse") if mark.doubtful or game.ballots.referee else _("Challenge")
                choices.append((label, partial(vote, False), Look.BAD))
        # Not offered for a misspelling of a known word, nor for a vote in a game alone.
        accepted = (
            mark.points and not mark.name and (mark.doubtful or (mark.vote and not game.alone))
        )
        if game.hosting and accepted and (mark.category, mark.text) not in game.remembered:
            choices.append((_("Remember"), partial(self._remember, mark), Look.PRIMARY))
        reason = reason_for(mark, game.scores.letters[-1:])
        title, words = f"{author} · {category_name(mark.category)}", f"{mark.text}\n{reason}"
        self._screen.open(Question(self._screen, title, words, *choices, way_out=_("Close")))

    def _remember(self, mark: Mark) -> None:
        self._game.remember(mark.category, mark.text)
        if mark.category in PLACE_CATEGORIES:
            self.kit.notify(_("{name} is now one of our school's places.", name=mark.text))
        else:
            self.kit.notify(_("{name} will count from now on.", name=mark.text))


def _paint_mark(mark: Mark, stage: Stage, box: Box) -> None:
    points, text = box.cut_right(34, 4)
    if mark.hidden:
        stage.text(text, _("Hidden"), SMALL, stage.theme.muted)
    else:
        stage.text(text, mark.text or "–")
    draw_points(stage, points.centred(h=28), mark)

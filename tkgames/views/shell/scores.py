"""The top tens of the games that are played alone, and each player's own results."""

from functools import partial
from typing import NamedTuple

from tkgames.catalog import GAMES
from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.arcade.saves_and_scores import (
    TOP,
    Ranking,
    SavesAndScores,
    Table,
    ranking_of,
)
from tkgames.controllers.pupil.bests import TIMED
from tkgames.i18n import _, language
from tkgames.model.arcade.game import RefusedError
from tkgames.model.languages import LANGUAGES
from tkgames.model.training.countries import REGIONS
from tkgames.storage.database.scores import Score
from tkgames.storage.store import Store
from tkgames.views.arcade.shell.panels import draw_score, placed, stepper
from tkgames.views.arcade.shell.playfield import board_of
from tkgames.views.arcade.shell.watch import WatchPage
from tkgames.views.arcade.shell.words import owner, refusal, result_label, table_label
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, button_width
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, SMALL
from tkgames.views.shell.dates import when
from tkgames.views.shell.page import Opener, Page, Shell
from tkgames.views.training.letter_drill.words import KINDS
from tkgames.views.training.words import place_name

HISTORY = 1000
CHARTED = 20


class Listed(NamedTuple):
    """One mode's results."""

    mode: str
    label: str
    table: Table | None = None  # of an arcade game

    @property
    def race(self) -> bool:
        return bool(self.table and self.table.game.is_race)


def lists_of(store: Store, game: str) -> list[Listed]:
    """Return the modes that have results, the one played last first."""
    if game in IDS:
        tables = SavesAndScores(store, kind_of(game)).tables()
        return [Listed(table.mode, table_label(board_of(game), table), table) for table in tables]
    return [Listed(mode, _training_label(mode)) for mode, _details in store.scores.modes(game)]


def _training_label(mode: str) -> str:
    """The sprint's mode is a region, and the drill's is its task."""
    match mode.split("-"):
        case [code, category, letter, pace] if code in LANGUAGES and category in KINDS:
            slow = [] if pace == "normal" else [_("Relaxed")]
            other = [] if code == language() else [LANGUAGES[code]]
            return " · ".join([_(KINDS[category]), letter, *slow, *other])
    return place_name(mode) if mode in REGIONS else ""


class ScoresPage(Page):
    def __init__(
        self, shell: Shell, came_from: Opener | None = None, game: str = "", index: int = 0
    ) -> None:
        super().__init__(shell, came_from)
        self._games = [g for g in (*IDS, *TIMED) if g == game or g not in self.store.school.hidden]
        self._profiles = self.store.profiles.all()
        self._profile = self._profiles.index(self.store.profiles.current)
        self._load(game or next(iter(self._games), IDS[0]), index)
        self.first_focus = ("game", self._game)

    def _load(self, game: str, index: int = 0) -> None:
        self._game, self._index = game, index
        self._lists = lists_of(self.store, game)

    def draw(self) -> None:
        side, rest = self.frame(_("Scores"))[1].cut_left(240, GAP)
        for cell, game in zip(side.rows(len(IDS) + len(TIMED), 8), self._games, strict=False):
            look = Look.CHOSEN if game == self._game else Look.PLAIN
            paint = partial(_paint_game, game)
            button(self, ("game", game), cell, "", partial(self._choose, game), look, painter=paint)
        if not self._lists:
            self.card(rest)
            picture, words = rest.centred(480, 176).cut_top(112, GAP)
            self.icon(picture, "trophy")
            self.paragraph(words, _("No results yet. Be the first!"), BODY, align="center")
            return
        self._listed = self._lists[self._index]
        self._watchable = self.store.scores.with_replays(self._game, self._listed.mode)
        best, history = rest.columns(2, GAP)
        self._draw_best(best)
        self._draw_history(history)

    def _ranking(self) -> Ranking:
        if table := self._listed.table:
            return SavesAndScores(self.store, kind_of(self._game)).ranking(table)
        return ranking_of(self.store, self._game, self._listed.mode, race=False)

    def _draw_best(self, box: Box) -> None:
        self.card(box)
        top, rest = box.inset(GAP).cut_top(40, 12)
        label = self._listed.label or _("Best players")
        stepper(self, "mode", top, label, self._step_mode if len(self._lists) > 1 else None)
        name = self._profiles[self._profile].name
        for line, (place, score) in zip(rest.rows(TOP, 6), placed(self._ranking()), strict=False):
            line = self._offer_replay(self, line, score)
            own = bool(place) and score.name == name
            draw_score(self, line, place, score, race=self._listed.race, own=own)

    def _draw_history(self, box: Box) -> None:
        self.card(box)
        top, rest = box.inset(GAP).cut_top(40, 12)
        profile, mode, race = self._profiles[self._profile], self._listed.mode, self._listed.race
        step = self._step_profile if len(self._profiles) > 1 else None
        stepper(self, "profile", top, profile.name or _("Player"), step)
        results = self.store.scores.latest(profile.id, self._game, mode, HISTORY)
        if not results:
            words = _("No games in this mode yet.")
            self.paragraph(rest, words, BODY, self.theme.muted, "center")
            return
        best = self.store.scores.best(self._game, mode, profile=profile.id, lowest_wins=race)[0]
        line, rest = rest.cut_top(40, 8)
        words = _("Best {result}", result=result_label(best.value, race=race))
        self.text(self._offer_replay(self, line, best, "watch-best"), words, HEADING)
        chart, rest = rest.cut_top(128, 12)
        self._draw_chart(chart, results[:CHARTED][::-1])
        key = ("history", self._game, self._index, profile.id)
        rows(self, key, rest, results, self._draw_result, height=32)

    def _draw_chart(self, box: Box, results: list[Score]) -> None:
        self.panel(box, self.theme.page)
        title, plot = box.inset(12, 8).cut_top(20, 4)
        self.text(title, _("The latest games"), SMALL, self.theme.muted)
        most = max(1, *(score.value for score in results))
        for column, score in zip(plot.columns(CHARTED, 4), results, strict=False):
            self.block(column.cut_bottom(max(2, plot.h * score.value / most))[0], self.theme.accent)

    def _draw_result(self, stage: Stage, box: Box, score: Score) -> None:
        date, value = box.inset(4, 0).columns(2)
        stage.rule(box)
        stage.text(date, when(score.played_at), BODY, stage.theme.muted)
        stage.text(value, result_label(score.value, race=self._listed.race), LABEL, align="right")

    def _offer_replay(self, stage: Stage, box: Box, score: Score, key: str = "watch") -> Box:
        if not self._listed.table:
            return box
        own, rest = box.cut_right(button_width(stage, _("Watch")) - 12, 8)
        if score.id in self._watchable:
            watch = partial(self._watch, score)
            button(stage, (key, score.id), own.centred(h=36), _("Watch"), watch)
        return rest

    def _watch(self, score: Score) -> None:
        back = partial(ScoresPage, came_from=self._came_from, game=self._game, index=self._index)
        try:
            record = SavesAndScores(self.store, kind_of(self._game)).record_of(score)
            page = WatchPage(self.shell, board_of(self._game), record, owner(score), back)
        except RefusedError as error:
            self.kit.notify(refusal(error))
        else:
            self.shell.show(page)

    def _choose(self, game: str) -> None:
        self._load(game)
        self.redraw()

    def _step_mode(self, way: int) -> None:
        self._index = (self._index + way) % len(self._lists)
        self.redraw()

    def _step_profile(self, way: int) -> None:
        self._profile = (self._profile + way) % len(self._profiles)
        self.redraw()


def _paint_game(game: str, face: Stage, box: Box) -> None:
    picture, name = box.inset(4, 0).cut_left(40, 10)
    face.icon(picture, game)
    face.text(name, _(GAMES[game].name), LABEL)

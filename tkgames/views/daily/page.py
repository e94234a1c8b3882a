"""Today's two tasks, beside the streak and the calendar."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from tkgames.catalog import GAMES, MAIN_GAME
from tkgames.controllers.arcade.saves_and_scores import Ranking
from tkgames.controllers.pupil.daily import Daily, days_done, parts_done
from tkgames.i18n import N_, _, ngettext
from tkgames.model import daily
from tkgames.storage.database.scores import Score
from tkgames.views.arcade.shell.panels import draw_ranking, stepper
from tkgames.views.arcade.shell.play import PlayPage
from tkgames.views.arcade.shell.playfield import board_of
from tkgames.views.arcade.shell.words import result_label, table_label
from tkgames.views.daily.calendar import draw_month, month_name
from tkgames.views.daily.round import RoundPage, SheetPage
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, button_row
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LABEL, PAD, TITLE
from tkgames.views.shell.help import RulesDialog
from tkgames.views.shell.page import Page, Shell

RULES = (
    (
        N_("Daily challenge"),
        N_(
            "Every day brings one arcade game and one short geography round. They are the same on "
            "every computer, so you can compare with your friends. Try the game as often as you "
            "like: your best counts. The round has only one try."
        ),
        N_(
            "Play both, and the day gets a tick. Days in a row make a streak. Saturday and Sunday "
            "count if you play, but never break it."
        ),
    ),
)


class DailyPage(Page):
    def __init__(self, shell: Shell, today: date | None = None) -> None:
        super().__init__(shell)
        self._again = partial(DailyPage, today=today)
        self._daily = Daily(self.store, today or date.today())
        self._month = self._daily.date.replace(day=1)
        profile = self.store.profiles.current.id
        self._parts, self._done = parts_done(self.store, profile), days_done(self.store, profile)
        played = self._daily.own_best() and not self._daily.own_round()
        self.first_focus = "round" if played else "game"

    def draw(self) -> None:
        bar, body = self.frame(_("Daily challenge"))
        button_row(self, bar, {"help": (_("Help"), self.show_help, Look.PLAIN)})
        side, tasks = body.cut_right(400, GAP)
        first, second = tasks.rows(2, GAP)
        self._draw_game(first)
        self._draw_round(second)
        streak, month = side.cut_top(132, GAP)
        self._draw_streak(streak)
        self.card(month)
        title, days = month.inset(GAP).cut_top(40, 8)
        stepper(self, "month", title, month_name(self._month), self._turn_month)
        draw_month(self, days, self._month, self._daily.date, self._parts)

    def _draw_game(self, box: Box) -> None:
        table, own = self._daily.table, self._daily.own_best()
        game, kind = table.game, board_of(table.game.ID)
        result = (
            _("Your best: {count}", count=result_label(own.value, race=game.is_race)) if own else ""
        )
        words = f"{table_label(kind, table)}\n{_(kind.BLURB)}"
        leaders = self._daily.keeper.ranking(table).leaders
        place = self._draw_task(box, game.ID, words, result, leaders, race=game.is_race)
        label = _("Continue") if self._daily.saved_run() else _("Play again") if own else _("Start")
        button(self, "game", place, label, self._play, Look.PLAIN if own else Look.PRIMARY)

    def _draw_round(self, box: Box) -> None:
        own = self._daily.own_round()
        result = (
            _("{points} of {most} points", points=own.value, most=daily.FULL_MARKS) if own else ""
        )
        words = _("One letter: a city, a country, a river and a mountain. One try, 90 seconds.")
        place = self._draw_task(box, MAIN_GAME.id, words, result, self._daily.round_leaders())
        label, look = (_("Your answers"), Look.PLAIN) if own else (_("Start"), Look.PRIMARY)
        button(self, "round", place, label, self._open_round, look)

    def _draw_task(
        self,
        box: Box,
        game: str,
        words: str,
        result: str,
        leaders: Sequence[Score],
        *,
        race: bool = False,
    ) -> Box:
        """Draw one task's card. Return the place for its button."""
        theme = self.theme
        self.card(box)
        best, main = box.inset(PAD, 20).cut_right(250, PAD)
        title, lines = best.cut_top(28, 4)
        self.text(title.inset(6, 0), _("Best today"), LABEL, theme.muted)
        mine = next((s.id for s in leaders if s.name == self.store.profiles.current.name), 0)
        draw_ranking(self, lines, Ranking(list(leaders), []), race=race, own=mine)
        top, rest = main.cut_top(64, 4)
        picture, name = top.cut_left(64, GAP)
        self.icon(picture, game)
        self.text(name, _(GAMES[game].name), TITLE)
        row, rest = rest.cut_bottom(48, 8)
        status, blurb = rest.cut_bottom(32, 4)
        self.paragraph(blurb, words, BODY, theme.muted)
        if result:
            sign, status = status.cut_left(22, 8)
            self.glyph(sign, "check", theme.good)
            self.text(status, result, HEADING, theme.good)
        return row.cut_left(220)[0]

    def _draw_streak(self, box: Box) -> None:
        theme, count = self.theme, daily.streak(self._done, self._daily.day)
        self.panel(box, theme.deep, radius=CARD_RADIUS)
        picture, words = box.inset(20, 14).cut_left(72, GAP)
        self.icon(picture, "streak" if count else "daily")
        title, rest = words.cut_top(48)
        row = ngettext("{count} day in a row", "{count} days in a row", count)
        self.text(
            title,
            row if count else _("Start a streak!"),
            self.fitted(TITLE, row, title.w),
            theme.highlight,
        )
        today, longest = rest.rows(2)
        done = self._daily.day in self._done
        self.text(
            today,
            _("Done for today!") if done else _("Play both to tick off today."),
            BODY,
            theme.on_deep,
        )
        if most := daily.longest_streak(self._done):
            self.text(longest, _("Longest streak: {count}", count=most), BODY, theme.muted_on_deep)

    def _turn_month(self, way: int) -> None:
        month = (self._month + timedelta(31 if way > 0 else -1)).replace(day=1)
        self._month = min(month, self._daily.date.replace(day=1))
        self.redraw()

    def _play(self) -> None:
        run = self._daily.run()
        self.shell.show(PlayPage(self.shell, board_of(run.game.ID), run, self._again))

    def _open_round(self) -> None:
        if sheet := self._daily.sheet():
            self.shell.show(SheetPage(self.shell, sheet, self._again))
        else:
            self.shell.show(RoundPage(self.shell, self._daily, self._again))

    def show_help(self) -> None:
        self.open(RulesDialog(self, RULES))

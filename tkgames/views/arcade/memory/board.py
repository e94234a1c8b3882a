"""Cards that flip."""

from random import Random
from typing import ClassVar

from tkgames import i18n
from tkgames.i18n import N_, _
from tkgames.model.arcade.game import SECOND, Event, Options
from tkgames.model.arcade.memory import Memory, choose_capitals, choose_countries
from tkgames.model.chance import shuffled
from tkgames.storage.bundled.countries import load_countries
from tkgames.views.arcade.animation import CONFETTI
from tkgames.views.arcade.board import ARROWS, Choice, Control
from tkgames.views.arcade.cells import CellBoard
from tkgames.views.arcade.memory import art
from tkgames.views.arcade.shell.words import duration
from tkgames.views.kit.theme import HEADING

FLIP = 0.16  # seconds
FLIP_WIDTHS = (0.75, 0.3, 0.3, 0.75, 1)  # the other side shows from the third on
HURRY = 10 * SECOND
BACK = ("back", "")
PLAYERS = 44  # the height of the bar with both players' names


class MemoryBoard(CellBoard[Memory]):
    KIND = Memory
    BLURB = N_("Turn the cards and find all the pairs.")
    HOW_TO_START = N_("Turn a card to start.")
    CONTROLS: ClassVar = ARROWS | {"turn": Control(N_("Turn a card"), ("space", "Return"))}
    CHOICES: ClassVar = {
        "level": Choice(
            N_("Difficulty"), {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
        ),
        "deck": Choice(
            N_("Cards"),
            {"pictures": N_("Pictures"), "flags": N_("Flags"), "capitals": N_("Capitals")},
        ),
        "two": Choice(N_("Two players"), when_on=N_("Two players")),
        "timed": Choice(N_("Time limit"), when_off=N_("no time limit")),
    }
    SOUNDS: ClassVar = {"turned": "tap", "matched": "point"}
    PUZZLE = True
    UNRANKED = N_("Take turns. Whoever finds a pair goes again.")

    @classmethod
    def choices(cls, options: Options) -> dict[str, Choice]:
        untimed = options["two"] == "on"
        return {name: c for name, c in cls.CHOICES.items() if not (untimed and name == "timed")}

    def build(self) -> None:
        game, level = self.game, self.game.level
        self.card(self.area)
        self._track = self.edges(self.area.inset(22, 16).cut_top(10)[0])
        if game.limit:
            self.patch(self.theme.line, *self._track)
        self._bar, self._hurried = self.patch(self.theme.accent), False
        top = self.pixels(PLAYERS + 8 if game.for_two else 22 if game.limit else 0)
        rim, gap = self.pixels(28), self.pixels(10)
        self._players_shown: object = None
        across, down = (self.extent[0] - rim) // level.columns, (self.extent[1] - rim - top)
        height = min(down // level.rows, across)
        width = min(across, height * 2 if game.options["deck"] == "capitals" else height * 3 // 2)
        self.lay_out(level.columns, level.rows, width, height, top)
        self._size = (width - gap, height - gap)
        self._faces = self._choose_faces()
        self._up = self._face_up()
        self._cards = [
            self.sprite(*self.middle(place), self._image(place, place in self._up))
            for place in range(len(game.cards))
        ]
        self.add_cursor()

    def _choose_faces(self) -> list[art.Face]:
        pairs, seed = len(self.game.cards) // 2, self.game.challenge.seed
        if self.game.options["deck"] == "pictures":
            names = shuffled(Random(seed + 1), art.PICTURES)[:pairs]
            return [("picture", name) for name in names for _half in range(2)]
        countries, language = load_countries().values(), i18n.language()
        if self.game.options["deck"] == "capitals":
            return [
                face
                for country in choose_capitals(countries, pairs, seed + 1)
                for face in (
                    ("name", country.names[language]),
                    ("capital", country.capitals[0][language]),
                )
            ]
        return [
            face
            for country in choose_countries(countries, pairs, seed + 1)
            for face in (("flag", country.code), ("name", country.names[language]))
        ]

    def _face_up(self) -> set[int]:
        game = self.game
        return set(range(len(game.cards)) if game.over else game.matched + game.turned)

    def _image(self, place: int, up: bool, open_by: float = 1) -> str:
        game, found = self.game, None
        face = self._faces[game.cards[place]] if up else BACK
        if up and place in game.matched:
            found = str(game.finders[game.matched.index(place) // 2] + 1) if game.for_two else ""
        return self.art(art.card, face, *self._size, self.theme.card, found, open_by)

    def show(self, share: float) -> None:
        game, up = self.game, self._face_up()
        if not game.over:  # the cards that were missed show with the results
            for place in up ^ self._up:
                self._flip(place, place in up)
            self._up = up
        if game.for_two and self._players_shown != (now := (game.player, game.pairs_of_each)):
            self._players_shown = now
            self._show_players()
        if game.limit:
            left, top, right, bottom = self._track
            rest = game.limit - game.tick
            self.put(self._bar, left, top, left + (right - left) * rest / game.limit, bottom)
            if rest < HURRY and not self._hurried:
                self._hurried = True
                self.itemconfigure(self._bar, fill=self.theme.bad)

    def _show_players(self) -> None:
        self.delete("players")
        others = set(self.find_all())
        for player, box in enumerate(self.area.inset(20, 14).cut_top(PLAYERS)[0].columns(2, 12)):
            (tint, colour), name = art.FOUND[str(player + 1)], _player(player)
            on = player == self.game.player and not self.game.over
            self.panel(box, colour if on else tint)
            pairs, words = box.inset(16, 0).cut_right(40, 8)
            ink = art.FACE if on else art.INK
            self.text(words, _("{name}: your turn", name=name) if on else name, HEADING, ink)
            self.text(pairs, str(self.game.pairs_of_each[player]), HEADING, ink, "right")
        for item in set(self.find_all()) - others:
            self.addtag_withtag("players", item)

    def _flip(self, place: int, up: bool) -> None:
        def step(share: float) -> None:
            stage = int(share * (len(FLIP_WIDTHS) - 1))
            self.wear(
                self._cards[place], self._image(place, up == (stage >= 2), FLIP_WIDTHS[stage])
            )

        self.stop_effects(place)
        self.effect(FLIP, step, topic=place)

    def react(self, event: Event) -> None:
        if event.name == "matched":
            first, second = event.details[0]
            self.stop_effects(first)
            self.wear(self._cards[first], self._image(first, True))
            self._flip(second, True)
            self._up |= {first, second}
            for place in (first, second):
                self.burst(*self.middle(place), CONFETTI, 70)

    def on_mouse(self, action: str, x: int, y: int) -> None:
        if action == "press" and (place := self.cell_at(x, y)) is not None:
            self.click("turn", place)

    def figures(self) -> dict[str, str]:
        game = self.game
        pairs = {_("Pairs"): f"{len(game.matched) // 2}/{len(game.cards) // 2}"}
        if game.for_two:
            return pairs | {_("Tries"): str(game.tries)}
        if game.limit:
            time = {_("Time left"): duration(-((game.tick - game.limit) // SECOND) * 1000)}
        else:
            time = {_("Tries"): str(game.tries)}
        return super().figures() | time | pairs if game.over else time | pairs | super().figures()

    @classmethod
    def last_words(cls, game: Memory) -> str:
        if game.for_two:
            first, second = game.pairs_of_each
            return (
                _("A draw") if first == second else _("{name} wins!", name=_player(second > first))
            )
        return _("All pairs found!") if game.won else _("Time is up")


def _player(player: int) -> str:
    return _("Player {number}", number=player + 1)

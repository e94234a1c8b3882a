"""Where a round's places are."""

import math
from collections.abc import Iterator
from functools import partial

from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.gazetteer import Verdict
from tkgames.model.languages import LANGUAGES
from tkgames.storage.bundled.gazetteer import load_gazetteer
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button
from tkgames.views.kit.theme import BODY, LABEL
from tkgames.views.maps.answers import Answer, draw_answers
from tkgames.views.maps.marks import Tone

PER_ROW, ROW = 4, 36
HINTS = 2  # for a category in which nothing counted


def has_places(game: GeographyGame) -> bool:
    """A host of release 0.2 does not say in which language the names are."""
    scored = {category for line in game.scores.players[:1] for category in line.points}
    return game.scores.language in LANGUAGES and not scored.isdisjoint(PLACE_CATEGORIES)


def draw_places(scene: Scene[GeographyGame], box: Box) -> None:
    """Draw the map, and a button for each place that zooms to it, on the wall too."""
    game, page = scene.game, scene.page
    answers = list(dict.fromkeys(places_of(game, of_class=page.projecting)))
    chosen = next((each for each in answers if each[:2] == game.mapped_place), None)

    def choose(answer: Answer) -> None:
        game.mapped_place = None if answer == chosen else answer[:2]
        page.visit.redraw()

    key, box = box.cut_bottom(28, 2)
    if answers and not page.on_wall:
        lines = math.ceil(len(answers) / PER_ROW)
        names, box = box.cut_bottom(lines * ROW, 6)
        for cell, answer in zip(names.grid(PER_ROW, lines, 4), answers, strict=False):
            label = scene.beginning(answer.text, LABEL, cell.w - 16)
            look = Look.CHOSEN if answer == chosen else Look.PLAIN
            button(scene, answer[:2], cell, label, partial(choose, answer), look)
    draw_answers(scene, box, answers, game.scores.language, chosen)
    notes = [_("A place with no pin is written on its country.")]
    if any(answer.sign for answer in answers):
        notes.append(_("+ would have counted."))
    scene.text(key, "   ".join(notes), BODY, scene.theme.muted, "center")


def places_of(game: GeographyGame, *, of_class: bool) -> Iterator[Answer]:
    """The class's favourites, or one's own answers."""
    sheet = game.sheets.get(game.session.player)
    if of_class:
        columns = [
            (each.category, [favourite.text for favourite in each.favourites], each.hints)
            for each in game.summary.categories
        ]
    else:
        columns = [
            (mark.category, [mark.name or mark.text] if mark.points else [], mark.hints)
            for mark in (sheet.marks if sheet else ())
        ]
    for category, counted, hints in columns:
        if category in PLACE_CATEGORIES:
            tone, sign = (Tone.RIGHT, "") if counted else (Tone.ASKED, "+")
            for text in counted or hints[:HINTS]:
                found = load_gazetteer().check(category, text, game.scores.language)
                if found.verdict is Verdict.KNOWN:
                    yield Answer(category, found.name, tone, found.country, sign)

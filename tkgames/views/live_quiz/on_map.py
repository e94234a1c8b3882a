"""A question on a map of the atlas: while it is open, and with where the class clicked."""

from collections.abc import Callable, Sequence

from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.i18n import _, language
from tkgames.model.atlas.maps import Map, Place
from tkgames.model.atlas.pointing import place_at, place_by_heart
from tkgames.model.atlas.shapes import Bounds, Point
from tkgames.rooms.live_quiz.messages import Click
from tkgames.storage.bundled.atlas import load_map, map_names
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING
from tkgames.views.maps.asked import draw_place
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.camera import AROUND, surroundings
from tkgames.views.maps.marks import Mark, Marks, Pin, Tone
from tkgames.views.maps.tiles import base_of


def prepare(id: str) -> None:
    if id in map_names():
        base_of(load_map(id))


def draw_marked(stage: Stage, box: Box, game: QuizGame, *, named: bool) -> None:
    """Draw the map with the place marked whose name is to be chosen or typed."""
    asked = game.question
    if (map := _map_or_note(stage, box, game)) and (place := _place(map, game, asked.spot)):
        mark = Mark(Tone.RIGHT, game.right_answer) if named else Mark(Tone.ASKED)
        draw_place(stage, box, map, place, mark)


def draw_to_click(
    scene: Scene[QuizGame], box: Box, on_pick: Callable[[Point], object], solution: Sequence[float]
) -> None:
    game, kind = scene.game, scene.game.question.about
    if map := _map_or_note(scene, box, game):

        def pick(at: Point) -> None:
            if map.sheet.holds(*at):  # the whole view can show paper beyond the sheet
                on_pick(at)

        place = _place(map, game, solution)
        places = {place.id: Mark(Tone.RIGHT, place.names[language()])} if place else {}
        pins = [Pin(game.clicked, Tone.PLAIN, _("Your click"))] if game.clicked else []
        marks = Marks([kind], outlined=True, places=places, pins=pins)
        atlas_map(scene, box, map, marks, on_pick=pick if game.may_answer else None, asks=kind)


def draw_clicks(scene: Scene[QuizGame], box: Box) -> None:
    """The right place, and a pin for each click. Only one's own has a name."""
    game = scene.game
    if not game.alone:
        key, box = box.cut_bottom(44, 8)
        _draw_counts(scene, key, game.scores.counts)
    map = _map_or_note(scene, box, game)
    if not (map and (place := _place(map, game, game.scores.spot))):
        return
    places = {place.id: Mark(Tone.RIGHT, game.right_answer)}
    pins = [Pin((click.x, click.y), _tone_of(click)) for click in game.scores.clicks]
    if game.clicked and game.counted and (own := game.own_line) and not own.is_right:
        mistaken = place_at(map, place.kind, game.clicked)
        text = ": ".join([_("Your click"), *([mistaken.names[language()]] if mistaken else [])])
        pins.append(Pin(game.clicked, Tone.NEARLY if own.close else Tone.WRONG, text))
    clicked = (Bounds(*pin.at, *pin.at).grown(AROUND / 2).corners for pin in pins)
    view = Bounds.around(sum(clicked, start=(*surroundings(place).corners,)))
    marks = Marks([place.kind], outlined=True, places=places, pins=pins, large=True)
    atlas_map(scene, box, map, marks, view=view)


def _draw_counts(stage: Stage, box: Box, counts: Sequence[int]) -> None:
    stage.card(box)
    kinds = {Tone.RIGHT: _("Correct"), Tone.NEARLY: _("Almost"), Tone.WRONG: _("Wrong")}
    cells = box.inset(GAP, 0).columns(3, 8)
    for cell, count, (tone, label) in zip(cells, counts, kinds.items(), strict=True):
        words = f"{label}: {count}"
        dot, rest = cell.centred(min(cell.w, stage.width_of(words, HEADING) + 28)).cut_left(18, 8)
        stage.panel(dot.centred(h=18), tone.fill, tone.ink, radius=9)
        stage.text(rest, words, HEADING)


def _tone_of(click: Click) -> Tone:
    return Tone.RIGHT if click.right else Tone.NEARLY if click.close else Tone.WRONG


def _place(map: Map, game: QuizGame, spot: Sequence[float]) -> Place | None:
    return place_by_heart(map, game.question.about, (spot[0], spot[1])) if spot else None


def _map_or_note(stage: Stage, box: Box, game: QuizGame) -> Map | None:
    """A host of a later release may have more maps."""
    if game.question.map in map_names():
        return load_map(game.question.map)
    stage.card(box)
    words = _("The picture cannot be shown.")
    stage.paragraph(box.inset(GAP), words, BODY, stage.theme.muted, "center")
    return None

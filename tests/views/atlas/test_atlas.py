import pytest

from tkgames import assets
from tkgames.i18n import _
from tkgames.model.atlas.pointing import in_doubt, place_at
from tkgames.model.atlas.questions import askable_kinds
from tkgames.storage.bundled.atlas import load_map, map_names
from tkgames.views import live_quiz
from tkgames.views.maps import tiles
from tkgames.views.maps.camera import Camera, surroundings
from tkgames.views.maps.lettering import Label
from tkgames.views.maps.movable import CLOSER_LOOK, STEP, zoom_buttons_in
from tkgames.views.questions.library import LibraryPage
from tools.gallery.tours.atlas import (
    click_at,
    click_place,
    open_map,
    point_at,
    search_for,
    shown_map,
)
from tools.gallery.tours.quiz_atlas import places
from tools.gallery.tours.training import enter, press


def names_on(driver):
    pieces = shown_map(driver).scene.pieces
    return {piece.text for _bounds, piece in pieces if isinstance(piece, Label)}


def start(driver, map, *keys):
    open_map(driver, map)
    for key in (*keys, "start"):
        driver.click(key)
    return driver.app.screen


def picked_by_clicks(scale, area, map, place, view):
    """Click the pixel at its middle, as often as the map zooms in."""
    camera = Camera.showing(map, area, view)
    while True:
        click = tuple(round(n * scale) / scale for n in camera.to_page(place.heart))
        if not area.holds(*click) or zoom_buttons_in(area).holds(*click):
            return None
        if not in_doubt(map, place.kind, camera.to_sheet(click), camera.zoom):
            return place_at(map, place.kind, camera.to_sheet(click))
        camera = camera.zoomed(CLOSER_LOOK, click)


def _areas_in_sets(driver):
    """Of a place that is to be found in the live quiz, and in a set that is studied."""
    live_quiz.open_with(driver.app, places())
    for key in ("alone", "start"):
        driver.click(key)
    yield shown_map(driver).area
    driver.app.go_home()
    driver.app.show(LibraryPage(driver.app, driver.app.store.question_sets.add(places())))
    driver.click("study")
    yield shown_map(driver).area


def test_a_click_on_the_middle_of_each_place_picks_it_or_zooms_in(driver):
    driver.resize(1366, 768)
    start(driver, "germany", "run")
    area = shown_map(driver).area
    start(driver, "germany", "quiz")
    part = shown_map(driver)
    assert part.area == area
    areas = [area, *_areas_in_sets(driver)]
    missed = [
        (map.id, place.id, view)
        for map in [load_map(id) for id in map_names()]
        for place in map.of_kinds(askable_kinds(map))
        for area, view in ((areas[0], surroundings(place)), *((area, None) for area in areas))
        if picked_by_clicks(driver.app.kit.scale, area, map, place, view) is not place
    ]
    assert not missed


def test_names_can_be_hidden_and_pointing_still_tells(driver):
    map = open_map(driver, "north-macedonia").camera.map
    assert {"Vardar", "Skopje", "Lake Ohrid"} < names_on(driver)
    driver.click(("kind", "river"))
    assert "Vardar" not in names_on(driver)
    driver.click("names")
    assert not names_on(driver)
    point_at(driver, map.places["city/MK/bitola"].heart)
    assert "Bitola" in driver.texts()


def test_a_search_goes_to_the_place_and_names_it(driver):
    part = open_map(driver, "europe")
    search_for(driver, "qqq")
    assert "Not on this map" in driver.texts()
    search_for(driver, "ätna")
    press(driver, "Return")
    assert not part.camera.is_whole
    assert part.camera.view.holds(*part.camera.map.places["peak/IT/etna"].heart)
    assert "Etna" in names_on(driver)
    assert "Etna · Peak · 3357 m · approximate" in driver.texts()
    assert not driver.find("found")
    zoom = part.camera.zoom
    search_for(driver, "Baden")
    press(driver, "minus")
    assert (driver.part("search").value, part.camera.zoom) == ("Baden-", zoom)


def test_dragging_brings_in_new_tiles_and_picks_nothing(driver):
    part = open_map(driver, "germany")
    for _step in range(3):
        press(driver, "plus")
    driver.wait_for(lambda: not part.is_behind)
    before = part.camera
    part.event_generate("<ButtonPress-1>", x=100, y=100)
    part.event_generate("<B1-Motion>", x=700, y=400)
    assert part.camera.to_page((before.x, before.y)) == pytest.approx(
        (part.area.w / 2 + 600, part.area.h / 2 + 300)
    )
    driver.wait_for(lambda: part.find_overlapping(40, 40, 40, 40))
    part.event_generate("<ButtonRelease-1>", x=700, y=400)
    assert not part.marks.places


def test_leaving_the_atlas_drops_its_pictures(driver):
    before = len(driver.app.root.image_names())
    open_map(driver, "germany")
    driver.app.go_home()
    assert len(driver.app.root.image_names()) <= before


def test_a_damaged_picture_is_a_missing_file():
    with pytest.raises(assets.AssetError):
        tiles.picture_from(b"\xff\xd8\xff not a picture", "world")


@pytest.mark.parametrize("mode", ["find", "choose", "type"])
def test_no_name_on_the_map_gives_the_answer_away(driver, mode):
    page = start(driver, "germany", "quiz", ("mode", mode))
    name = page.trainer.asked.names["en"]
    point_at(driver, page.trainer.asked.heart)
    assert not names_on(driver)
    assert driver.texts().count(name) == (mode != "type")
    driver.click("pass")
    assert names_on(driver) == {name}


def test_a_wrong_click_says_what_was_clicked_and_one_on_nothing_is_no_answer(driver):
    page = start(driver, "germany", "quiz")
    click_at(driver, page.map.projection.to_sheet(5.5, 54.5))
    assert not page.trainer.quiz.reply
    click_place(driver, page.map.places["river/DE/iller"])
    assert "You clicked: Iller" in driver.texts()
    assert names_on(driver) == {"× Iller", page.trainer.asked.names["en"]}


def test_a_thin_river_can_be_found_by_keys_alone(driver):
    page = start(driver, "north-macedonia", "quiz")
    part = shown_map(driver)
    while not page.trainer.quiz.reply:
        goal, now = part.camera.to_page(page.trainer.asked.heart), part.cross or part.area.centre
        across, down = (round((to - at) / STEP) for to, at in zip(goal, now, strict=True))
        keys = ["Right"] * across + ["Left"] * -across + ["Down"] * down + ["Up"] * -down
        for key in (*keys, "Up", "Down", "Return"):
            press(driver, key)
    assert page.trainer.quiz.reply.is_right


def test_a_typed_round_ends_with_its_mistakes_and_offers_just_those(driver):
    page = start(
        driver, "north-macedonia", "quiz", ("kind", "lake"), ("kind", "river"), ("mode", "type")
    )
    missed = page.trainer.asked
    driver.click("pass")
    for _question in range(3):
        press(driver, "Return")
        enter(driver, page.trainer.asked.names["en"].lower())
    press(driver, "Return")
    press(driver, "Return")  # it may still be meant for the last question
    assert "3 / 4" in driver.texts()
    assert names_on(driver) == {missed.names["en"]}
    driver.click("practise")
    assert [question.item for question in page.trainer.quiz.questions] == [missed.id]


def test_a_run_colours_by_tries_shows_after_three_misses_and_keeps_the_best(driver):
    run = start(driver, "north-macedonia", "run", ("kind", "lake")).run
    first, *others = run.places
    for wrong in others:
        assert first.names["en"] not in names_on(driver)
        click_place(driver, wrong)
    assert first.names["en"] in names_on(driver)
    for place in run.places:
        click_place(driver, place)
    assert {"75%", "Your new best!"} < set(driver.texts())
    tones = [shown_map(driver).marks.places[place.id].tone.name for place in run.places]
    assert tones == ["WRONG", "RIGHT", "RIGHT", "RIGHT"]
    driver.click("options")
    assert any(text.startswith("75% in 0:") for text in driver.texts())


def test_a_pause_stops_the_clock_and_hides_the_name_and_half_a_run_is_not_kept(driver):
    page = start(driver, "europe", "run", ("kind", "country"))
    click_place(driver, page.run.wanted)
    press(driver, "Escape")
    assert not page.timer.running
    assert page.run.wanted.names["en"] not in driver.texts()
    driver.click(_("End now"))
    assert page.trainer.best_run() is None

import pytest

from tkgames.model.training.countries import REGIONS
from tkgames.storage.bundled.countries import load_countries
from tkgames.views.questions.pictures import MarkedMap
from tkgames.views.training.maps.camera import Camera, region_view, surroundings
from tools.gallery.tours.training import click_country, open_game, press


@pytest.fixture
def world(driver):
    open_game(driver, "map-quiz")
    driver.click("explore")
    return driver.part("map")


def drawn_at(world, code):
    x, y = map(world.pixels, world.camera.to_page(world.area, *world.world.lands[code].heart))
    return {tag for item in world.find_overlapping(x, y, x, y) for tag in world.gettags(item)}


@pytest.mark.parametrize("view", ["close up", *REGIONS])
def test_a_click_on_the_middle_of_each_country_picks_it_or_zooms_in(driver, view):
    driver.resize(1366, 768)
    open_game(driver, "map-quiz")
    for key in (("mode", "find"), "start"):
        driver.click(key)
    world, picked = driver.part("map"), []
    world.on_pick, world.redraw = picked.append, lambda: None  # painting would take a minute
    codes = [code for code, c in load_countries().items() if view == "close up" or c.is_in(view)]
    for code in codes:
        land = world.world.lands[code]
        start = surroundings(land) if view == "close up" else region_view(view)
        world.camera = Camera.showing(start, world.area)
        click_country(driver, code)
    assert picked == codes


def test_a_click_on_switzerland_is_never_liechtenstein(driver):
    driver.resize(1366, 768)
    open_game(driver, "map-quiz")
    for key in (("mode", "find"), "start"):
        driver.click(key)
    world = driver.part("map")
    zoom = world.camera.zoom
    world.pick(world.camera.to_page(world.area, *world.world.lands["CH"].heart))
    assert world.camera.zoom > zoom
    assert "It is crowded here. Now choose again." in driver.texts()
    assert not driver.app.screen.trainer.quiz.reply


def test_the_map_beside_a_question_stands_still_under_the_mouse(driver):
    screen = driver.app.screen
    picture = screen.part("map", screen.area, MarkedMap)
    picture.show("MK", named=False)
    driver.wait_for(picture.winfo_viewable)
    before = picture.camera
    for event in ("<Motion>", "<ButtonPress-1>", "<B1-Motion>", "<ButtonRelease-1>", "<Button-4>"):
        picture.event_generate(event, x=200 + 9 * len(event), y=200)
    driver.step()
    assert picture.camera == before


def test_exploring_shows_name_and_capitals(driver, world):
    click_country(driver, "BO")
    assert {"Bolivia", "Sucre (also La Paz)", "South America"} <= set(driver.texts())


def test_dragging_right_round_the_world_keeps_the_drawing_in_step_and_picks_nothing(driver, world):
    world.event_generate("<ButtonPress-1>", x=400, y=300)
    for x in range(400, 1400, 70):
        world.event_generate("<B1-Motion>", x=x, y=300)
        for code in ("BR", "AU", "RU"):
            at = world.camera.to_page(world.area, *world.world.lands[code].heart)
            assert f"land-{code}" in drawn_at(world, code) or not world.area.holds(*at)
    world.event_generate("<ButtonRelease-1>", x=x, y=300)
    assert world.camera.x < -360
    assert driver.app.screen.chosen == ""


def test_the_wheel_zooms_on_the_pointer(world):
    before = world.camera
    world.event_generate("<Motion>", x=200, y=300)
    world.event_generate("<Button-4>")
    assert world.camera.zoom > before.zoom
    place = before.to_map(world.area, 200, 300)
    assert world.camera.to_map(world.area, 200, 300) == pytest.approx(place)


def test_a_country_can_be_picked_by_keys_alone(driver, world):
    for key in ("Left", "Left", "Up", "Up", "plus", "Return"):
        press(driver, key)
    assert driver.app.screen.chosen == "DZ"

import pytest
from PIL import ImageFilter, ImageStat

from tkgames import assets
from tkgames.model.questions.question import Picture
from tkgames.storage.bundled import pictures
from tkgames.views.training import art
from tkgames.views.training.quiz.results import ResultsPage
from tkgames.views.training.quiz.setup import SetupPage
from tools.gallery.tours.training import QUIZZES, answer, click_country, enter, open_game, press
from tools.training.table import rows_of


def start(driver, game, mode):
    open_game(driver, game)
    driver.click(("mode", mode))
    driver.click("start")
    return driver.app.screen.trainer.quiz


@pytest.mark.parametrize("game", QUIZZES)
def test_a_round_by_keys_and_then_its_mistakes(driver, game):
    open_game(driver, game, at_once=True)
    for number in range(10):
        answer(driver, rightly=number > 1)
        answer(driver, rightly=True)
        press(driver, "Right")
    assert "8 / 10" in driver.texts()
    assert sum(text.startswith("You said") for text in driver.texts()) == 2
    press(driver, "Return")  # it may still be meant for the last question
    assert "8 / 10" in driver.texts()
    driver.wait_for(lambda: driver.app.root.focus_lastfor() is driver.find("practise"))
    press(driver, "Return")
    assert "1 / 2" in driver.texts()


def test_leaving_shows_the_result(driver):
    open_game(driver, "flag-quiz", at_once=True)
    answer(driver, rightly=True)
    press(driver, "Escape")
    assert isinstance(driver.app.screen, ResultsPage)
    assert {"1 / 1", "Practice makes perfect!"} <= set(driver.texts())


@pytest.mark.parametrize(("game", "result"), [("flag-quiz", "1 / 1"), ("flags", "1 of 1 right")])
def test_closing_the_window_shows_the_result_first(driver, game, result):
    closed = []
    open_game(driver, game, at_once=True)
    answer(driver, rightly=True)
    driver.app.screen.on_window_closing(lambda: closed.append(1))
    assert result in driver.texts()
    driver.app.screen.on_window_closing(lambda: closed.append(2))
    assert closed == [2]


def test_a_slip_costs_nothing_and_the_next_question_has_an_empty_line(driver):
    quiz = start(driver, "map-quiz", "type")
    enter(driver, "Portugl")
    assert "Did you mean Portugal?" in driver.texts()
    answer(driver, rightly=True)
    press(driver, "Return")
    assert (quiz.score, quiz.index, driver.part("answer").value) == (1, 1, "")
    assert driver.app.root.focus_lastfor() is driver.part("answer").entry


def test_a_hyphen_in_an_answer_does_not_zoom_the_map(driver):
    start(driver, "map-quiz", "type")
    before = driver.part("map").camera
    press(driver, "minus")
    assert (driver.part("answer").value, driver.part("map").camera) == ("-", before)


def test_a_click_on_a_territory_is_no_answer(driver):
    quiz = start(driver, "map-quiz", "find")
    click_country(driver, "GL")
    assert (quiz.reply, driver.app.notice.words[:9]) == (None, "Greenland")
    click_country(driver, "DZ")
    assert quiz.reply.given.text == "Algeria"


def test_a_damaged_picture_gives_a_message_and_the_next_question(driver, monkeypatch):
    quiz = start(driver, "landmark-quiz", "choose")
    broken, following = (question.item for question in quiz.questions[1:3])
    read = pictures.landmark_webp
    monkeypatch.setitem(art.READERS, "photo", lambda id: read(id)[: 99 if id == broken else None])
    art.decoded.cache_clear()
    answer(driver, rightly=True)
    press(driver, "Right")
    assert f"missing or damaged ({broken})" in driver.app.notice.words
    assert (quiz.question.item, len(quiz.questions)) == (following, 9)


@pytest.mark.parametrize("game", ["flag-quiz", "flags"])
def test_with_no_pictures_at_all_the_player_is_told(driver, monkeypatch, game):
    monkeypatch.setattr(pictures, "PICTURES", "training/gone.zip")
    art.decoded.cache_clear()
    assert isinstance(art.fault_in([Picture("flag", "MK")]), assets.AssetError)
    open_game(driver, game, at_once=True)
    assert "gone.zip" in driver.app.notice.words
    assert driver.find("start")


def test_rounds_leave_no_timers_and_few_images_behind(driver):
    root = driver.app.root
    start(driver, "flag-quiz", "reverse")
    for _ in range(9):
        answer(driver, rightly=True)
        driver.wait_for(lambda: not root.tk.call("after", "info"))
        press(driver, "Right")
    assert len(root.image_names()) < 60
    for _ in range(2):
        press(driver, "Escape")
    assert isinstance(driver.app.screen, SetupPage)
    assert not root.tk.call("after", "info")


@pytest.mark.parametrize(
    ("game", "text", "wrong"), [("map-quiz", "chad", ["TD"]), ("capital-quiz", "Hamburg", [])]
)
def test_the_map_shows_a_country_that_was_typed_by_mistake(driver, game, text, wrong):
    quiz = start(driver, game, "type")
    enter(driver, text)
    assert not quiz.reply.is_right
    assert [
        code for code, fill in driver.part("map").marks.fills.items() if fill == "wrong"
    ] == wrong


@pytest.mark.parametrize("mode", ["choose", "reverse", "type", "find"])
def test_a_flag_is_drawn_without_its_name_until_the_answer_is_given(driver, monkeypatch, mode):
    quiz, kinds = start(driver, "flag-quiz", mode), set()
    monkeypatch.setattr(art, "draw_picture", lambda _stage, _box, picture: kinds.add(picture.kind))
    driver.app.screen.redraw()
    assert kinds == {art.ASKED_FLAG}
    kinds.clear()
    driver.click("pass")
    assert quiz.reply
    assert kinds == {"flag"}


@pytest.mark.parametrize("code", pictures.SPELT_OUT)
def test_a_blurred_flag_has_lost_the_edges_of_its_letters(code):
    (row,) = (row for row in rows_of("writing.tsv") if row["code"] == code)
    left, top, right, bottom = (int(row[edge]) for edge in ("left", "top", "right", "bottom"))
    middle = (left + right) // 2
    letters = (middle - 12, top + 3, middle + 12, top + 11 if row["ring"] else bottom - 3)

    def sharpness(kind):
        edges = art.decoded(Picture(kind, code)).convert("L").filter(ImageFilter.FIND_EDGES)
        return ImageStat.Stat(edges.crop(letters)).mean[0]

    assert sharpness(art.ASKED_FLAG) < sharpness("flag") / 2

import io
from contextlib import closing

import pytest
from PIL import Image

from tests.sockets import PlainClient
from tkgames.assets import AssetError
from tkgames.controllers.live_quiz import dealer
from tkgames.model.live_quiz.options import Options
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import MAX_PICTURE_BYTES, Pack
from tkgames.network import frame
from tkgames.rooms.live_quiz.activity import Phase
from tkgames.storage.bundled.pictures import flag_png
from tkgames.views import live_quiz
from tools.faults.links import Link
from tools.gallery.tours.quiz import opening
from tools.samples import own_question

SUMS = tuple(own_question(f"{n} + {n}", str(2 * n), ("1", "3", "5"), "p") for n in (1, 2, 3))
NO_PICTURE = "The picture cannot be shown."


def pack(picture=None):
    return Pack("Sums", SUMS, {"p": picture or flag_png("MK")})


def press(driver, key):
    for action in ("KeyPress", "KeyRelease"):
        driver.app.root.focus_lastfor().event_generate(f"<{action}-{key}>")
    driver.step()


def shows(driver, *texts):
    driver.wait_for(lambda: set(texts) <= set(driver.texts()))


@pytest.fixture
def links():
    made = []
    yield made
    for link in made:
        link.close()


def join(driver, pack, links=None):
    """Given a list, join through a link that the test can cut, and add that to the list."""
    host = driver.host_elsewhere(opening(driver, pack), "Petrova", watching=True).game
    if links is not None:
        links.append(Link(host.session.address))
    driver.join("Ana", links[-1].address if links else host.session)
    driver.wait_for(lambda: host.session.players() and host.session.me.watching)
    host.start()
    shows(driver, "1 + 1")
    return host, driver.app.screen.game


def test_own_questions_alone_by_keyboard(driver, store):
    live_quiz.open_with(driver.app, pack())
    driver.click("alone")
    game = driver.app.screen.game
    driver.click("speed")
    press(driver, "Return")
    for number, (answer, verdict) in enumerate(
        [("2", "+1000"), ("4", "2 in a row!"), ("5", "Not this time")], 1
    ):
        shows(driver, f"{number} + {number}")
        press(driver, game.question.choices.index(answer) + 1)
        shows(driver, verdict)
        press(driver, "Return")
    shows(driver, "Right answers: 2 of 3", "2000")
    [match] = store.history.latest(store.profiles.current.id, 5)
    assert (match.game, match.standings[0].total) == ("live-quiz", 2000)
    driver.click("again")
    driver.click(("own", False))
    driver.wait_for(lambda: driver.app.screen.game.options == Options(speed=False))


@pytest.mark.parametrize(("right", "on_podium"), [(1, False), (2, True)])
def test_alone_the_cup_is_for_a_good_result(driver, right, on_podium):
    live_quiz.open_with(driver.app, pack())
    driver.click("alone")
    game = driver.app.screen.game
    driver.click("start")
    for n in (1, 2, 3):
        shows(driver, f"{n} + {n}")
        press(driver, game.question.choices.index(str(2 * n) if n <= right else "5") + 1)
        driver.click("start")
    shows(driver, f"Right answers: {right} of 3")
    assert bool(driver.part("podium").standings) == on_podium


def test_several_and_typed_answers_by_keyboard_and_then_the_mistakes(driver):
    several = Draft("1 + 1", ("two", "three", "2"), (0, 2))
    typed = Draft("Metal?", ("Mercury",), typed=True, explanation="It melts early.")
    host, _game = join(driver, Pack("T", (several, typed), in_order=True))
    for key in ("1", "2", "3", "2", "Return"):
        press(driver, key)
    shows(driver, "Right!")
    host.start()
    shows(driver, "Metal?")
    for letter in "merp":
        press(driver, letter)
    for paused, text in ((True, "Paused"), (False, "Metal?")):
        host.pause(paused)
        shows(driver, text)
    for key in (*"ury", "Return"):
        press(driver, key)
    shows(driver, "Almost!", "It melts early.")
    host.start()
    shows(driver, "Mistakes", "Mercury", "You said: merpury")
    assert "1 + 1" not in driver.texts()


def test_what_is_typed_goes_by_itself_as_the_time_ends(driver):
    join(driver, Pack("T", (Draft("1 + 1", ("2",), typed=True, seconds=3),)))
    press(driver, "2")
    shows(driver, "Right!")


def test_the_hardest_are_saved_and_asked_again_with_one_click_each(driver, store):
    host = driver.host(opening(driver, pack()), "Petrova", watching=True)
    with closing(PlainClient(host.address.port, "Ana")) as ana:
        shows(driver, "1 player")
        for answer in ("2", "1", "6"):
            driver.click("start")
            asked = ana.expect("question")
            ana.say("answer", question=asked["question"], choice=asked["choices"].index(answer))
            driver.wait_for(lambda a=asked: host.game.scores.question == a["question"])
        for key in ("start", "save", "save", "hardest"):
            driver.click(key)
        shows(driver, "Question 1 of 1", "2 + 2")
    (listed,) = store.question_sets.all()
    saved = store.question_sets.load(listed.id)
    assert (saved.title, [q.text for q in saved.questions]) == ("Once more: Sums", ["2 + 2"])
    assert saved.pictures == pack().pictures


def test_the_arrows_and_enter_answer_too(driver):
    _host, game = join(driver, pack())
    driver.wait_for(lambda: driver.app.root.focus_get())
    for key in ("Return", "Down", "Down", "Return"):
        press(driver, key)
    shows(driver, "Top five")
    assert game.scores.counts == (0, 1, 0, 0)


@pytest.mark.parametrize(
    ("asked", "note"),
    [(1, "You play from the next question on."), (3, "That was the last question.")],
)
def test_a_latecomer_is_welcomed_beside_the_result(driver, asked, note):
    host = driver.host_elsewhere(opening(driver, pack()), "Petrova").game
    driver.wait_for(lambda: host.available and host.session.players())
    for _ in range(asked):
        host.start()
        driver.wait_for(lambda: host.phase is Phase.QUESTION)
        host.answer(0)
        driver.wait_for(lambda: host.phase is Phase.RESULTS)
    driver.join("Ana", host.session)
    shows(driver, "Top five", "Ana", "You are in!", note)


def test_the_lobby_chooses_the_questions_and_remembers(driver, store):
    live_quiz.play(driver.app)
    driver.click("alone")
    game = driver.app.screen.game
    driver.wait_for(lambda: game.available)
    for quiz in Options.quizzes[:-1]:
        before = game.available
        driver.click(("quiz", quiz))
        driver.wait_for(lambda: game.available < before)  # noqa: B023
    driver.click(("quiz", Options.quizzes[-1]))
    shows(driver, "At least one quiz is needed.")
    for key in (("region", "europe"), ("length", 5), ("seconds", 60), "start"):
        driver.click(key)
    shows(driver, "Question 1 of 5", "1:00")
    assert game.question.credit
    driver.app.go_home()
    live_quiz.play(driver.app)
    driver.click("alone")
    driver.part("speed")
    assert driver.app.screen.game.options == Options(("landmark-quiz",), "europe", 5, 60)


def test_the_projector_shows_who_has_answered_but_not_what(driver, store):
    host = driver.host(opening(driver, pack()), "Petrova", watching=True)
    game, (ana, ben) = host.game, (PlainClient(host.address.port, n) for n in ("Ana", "Ben"))
    shows(driver, "2 players")
    driver.click("start")
    asked = ana.expect("question")
    ana.say("answer", question=asked["question"], choice=asked["choices"].index("2"))
    shows(driver, "Answers: 1 of 2", "Ana", "Ben")
    press(driver, "1")
    assert {driver.part(("choice", n)).face[2:] for n in (1, 2, 3, 4)} == {
        (False, False, "", False)
    }
    press(driver, "p")
    shows(driver, "Paused")
    assert "1 + 1" not in driver.texts()
    driver.click("stop")
    shows(driver, "Top five")
    press(driver, "Return")
    shows(driver, "2 + 2")
    driver.click("skip")
    shows(driver, "3 + 3")
    [played] = store.reports.rounds(game.scores.match)
    assert {given.name: given.text for given in played.answers} == {"Ana": "2", "Ben": ""}
    ana.close()
    ben.close()


def test_an_answer_given_while_cut_off_is_sent_again(driver, links):
    host, game = join(driver, pack(), links)
    assert game.pictures[1] == flag_png("MK")
    assert NO_PICTURE not in driver.texts()
    links[0].drop()
    driver.wait_for(lambda: game.session.reconnecting)
    press(driver, game.question.choices.index("2") + 1)
    shows(driver, "Right!")
    assert sum(game.scores.counts) == 1
    host.session.leave()
    shows(driver, "You win!")


def huge():
    Image.new("1", (9000, 9000)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "picture",
    [lambda: b"GIF89a", lambda: flag_png("MK")[:200], huge, lambda: bytes(MAX_PICTURE_BYTES + 1)],
)
def test_a_pupil_plays_on_after_a_bad_picture(driver, picture):
    _host, game = join(driver, pack(picture()))
    shows(driver, NO_PICTURE)
    driver.click(("choice", game.question.choices.index("2") + 1))
    shows(driver, "Right!")


@pytest.mark.parametrize(
    "message",
    [
        {
            "type": "scores",
            "question": 1,
            "right": 4,
            "counts": [0] * 4,
            "players": [],
            "match": "",
        },
        {
            "type": "scores",
            "question": 1,
            "right": 0,
            "counts": [0] * 5,
            "players": [],
            "match": "",
        },
        {"type": "counted", "question": 1, "choice": 4},
        {"type": "question", "question": 2},
    ],
)
def test_nonsense_from_the_host_leads_home(driver, links, message):
    _host, game = join(driver, pack(), links)
    links[0].forge(frame(message))
    driver.wait_for(lambda: game.session.problem)
    driver.part("address")
    assert game.session.problem == "bad-message"


def test_another_question_takes_the_place_of_one_whose_picture_is_damaged(monkeypatch):
    def damaged(name, **_how):
        raise AssetError(name)

    monkeypatch.setattr(dealer, "flag_png", damaged)
    asked = dealer.QuizDealer(1).deal(Options(("map-quiz", "flag-quiz"))).questions
    assert [question.topic for question in asked] == ["map-quiz"] * 10
    with pytest.raises(AssetError):
        dealer.QuizDealer(1).deal(Options(("flag-quiz",)))


def test_a_typed_answer_is_still_shown_after_a_pause_under_the_help(driver):
    host, _game = join(driver, Pack("T", (Draft("1 + 1", ("2",), typed=True),)))
    driver.part("answer").put("2")
    driver.click("help")
    for paused, text in ((True, "Paused"), (False, "1 + 1")):
        host.pause(paused)
        shows(driver, text)
    press(driver, "Escape")
    assert driver.app.screen.dialog is None
    assert driver.part("answer").value == "2"

"""The live quiz: alone, on the projector with a class of 40, and as a pupil."""

from collections.abc import Iterator

from tkgames import i18n
from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.controllers.live_quiz.hosting import LIVE_QUIZ, asking_all_of
from tkgames.model.live_quiz.options import Options
from tkgames.model.questions.pack import Pack
from tkgames.rooms.activity import Opening
from tkgames.rooms.live_quiz.activity import Pace, Phase
from tkgames.storage.bundled.pictures import flag_png
from tkgames.views import live_quiz
from tools.gallery.driver import Driver, game_of
from tools.gallery.tours.geography import NAMES
from tools.samples import own_question

QUICK = Pace(0, 0)
SENTENCES = {
    "en": "The river rises in the mountains and flows through three countries to the sea. ",
    "de": "Der Fluss entspringt im Gebirge und fließt durch drei Länder bis ins Meer. ",
    "mk": "Реката извира во планините и тече низ три држави сè до морето. ",
}


def tour(driver: Driver) -> Iterator[str]:
    yield from _alone(driver)
    yield from _as_teacher(driver)
    yield from _as_pupil(driver)
    yield from _as_latecomer(driver)


def opening(
    driver: Driver,
    pack: Pack | None = None,
    options: Options | None = None,
    *,
    seed: int = 1,
    pace: Pace = QUICK,
) -> Opening:
    store, options = driver.app.store, asking_all_of(pack, options or Options())
    return LIVE_QUIZ.opening(store, options, on_lan=True, seed=seed, pack=pack, pace=pace)


def names_of(count: int) -> list[str]:
    names = NAMES[i18n.language()].split()
    return [names[i % len(names)] for i in range(count)]


def _pack() -> Pack:
    """Its first question is as long as one can be that keeps the usual layout."""
    text = SENTENCES[i18n.language()] * 5
    right, *wrong = (f"{n} {text}"[:120].strip() for n in range(4))
    longest = own_question(text[:300].strip(), right, tuple(wrong), "flag")
    questions = (longest, own_question("7 × 8 = ?", "56", ("54",)), own_question("?", "1", ("2",)))
    return Pack(text[:30], questions, {"flag": flag_png("MK")})


def reach(driver: Driver, game: QuizGame, phase: Phase) -> None:
    """Wait until that computer has got there, and the window too if it has joined."""
    driver.wait_for(lambda: game.phase is phase)
    if visit := driver.app.visit:
        driver.wait_for(lambda: getattr(visit.session.game, "phase", None) is phase)


def _alone(driver: Driver) -> Iterator[str]:
    driver.app.store.profiles.use(names_of(1)[0])
    live_quiz.play(driver.app)
    yield "menu"
    game = game_of(driver.host(opening(driver, seed=3), names_of(1)[0], on_lan=False), QuizGame)
    driver.wait_for(lambda: game.available)
    yield "alone-lobby"
    driver.click("start")
    driver.click(("choice", 1))
    reach(driver, game, Phase.RESULTS)
    yield "alone-result"
    game.end()
    driver.part("again")
    yield "alone-totals"


def _as_teacher(driver: Driver) -> Iterator[str]:
    options = Options(("map-quiz", "landmark-quiz"), "europe")
    host = driver.host(opening(driver, None, options, seed=2), names_of(12)[-1], watching=True)
    game, pupils = game_of(host, QuizGame), driver.add_crowd(names_of(40), host)
    driver.wait_for(lambda: len(game.session.guests()) == 40)
    yield "lobby"

    def ask(name: str) -> Iterator[str]:
        driver.click("start")
        reach(driver, game, Phase.QUESTION)
        for index, pupil in enumerate(pupils[:29]):
            choice = (index * index + index // 5) % 7 % len(game.question.choices)
            pupil.send({"type": "answer", "question": game.question.question, "choice": choice})
        driver.wait_for(lambda: len(game.progress.answered) == 29)
        yield f"projector-{name}"
        driver.click("stop")
        reach(driver, game, Phase.RESULTS)
        yield f"projector-{name}-result"

    yield from ask("first")
    yield from ask("second")
    game.end()
    driver.part("again")
    yield "podium"
    host.room.switch(opening(driver, _pack(), seed=2))
    driver.part("other")
    game = game_of(host, QuizGame)
    yield "lobby-own"
    yield from ask("longest")
    driver.send_others_home()


def _as_pupil(driver: Driver) -> Iterator[str]:
    names, quiz = names_of(2), opening(driver, _pack(), pace=Pace(0.5, 0))
    host = game_of(driver.host_elsewhere(quiz, names[1]), QuizGame)
    game = game_of(driver.join(names[0], host.session), QuizGame)
    driver.wait_for(lambda: game.available and len(game.session.members) == 2)
    yield "pupil-lobby"
    host.start()
    reach(driver, game, Phase.COMING)
    yield "pupil-coming"
    reach(driver, game, Phase.QUESTION)
    yield "pupil-longest"
    host.pause(True)
    driver.wait_for(lambda: game.clock.paused)
    yield "pupil-paused"
    host.pause(False)
    driver.wait_for(lambda: not game.clock.paused)
    game.answer(next(i for i, text in enumerate(game.question.choices) if text[0] == "1"))
    driver.wait_for(lambda: game.counted)
    host.stop()
    reach(driver, game, Phase.RESULTS)
    yield "pupil-wrong"
    host.start()
    reach(driver, game, Phase.QUESTION)
    driver.click(("choice", game.question.choices.index("56") + 1))
    driver.wait_for(lambda: game.progress.count)
    yield "pupil-answered"
    host.answer(0)
    reach(driver, game, Phase.RESULTS)
    yield "pupil-right"
    host.end()
    reach(driver, game, Phase.TOTALS)
    yield "pupil-podium"
    driver.app.go_home()
    driver.send_others_home()


def _as_latecomer(driver: Driver) -> Iterator[str]:
    names = names_of(2)
    host = game_of(driver.host_elsewhere(opening(driver, _pack()), names[1]), QuizGame)
    driver.wait_for(lambda: host.available and host.session.players())
    host.start()
    reach(driver, host, Phase.QUESTION)
    host.answer(0)
    reach(driver, host, Phase.RESULTS)
    game = game_of(driver.join(names[0], host.session), QuizGame)
    reach(driver, game, Phase.RESULTS)
    yield "pupil-late"
    driver.app.go_home()
    driver.send_others_home()

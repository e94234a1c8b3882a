"""One lesson: a class list, teams, a switch, a pupil who moves, and going on after a restart."""

from collections.abc import Iterator
from unittest import mock

from tkgames.controllers.geography.game import GeographyGame
from tkgames.controllers.geography.hosting import GEOGRAPHY
from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.i18n import language
from tkgames.model.geography.options import Options
from tkgames.rooms.activity import Opening
from tkgames.rooms.geography.activity import Phase
from tkgames.rooms.live_quiz.activity import Phase as QuizPhase
from tkgames.rooms.messages import Start
from tkgames.storage.store import Store
from tools.gallery.driver import Driver, game_of
from tools.gallery.tours import quiz
from tools.samples import every_kind

_LATIN = "Ana Marko Besnik Jana Oliver Emily Noah Grace", "Petrova Meyer Stojanovski Hoxha Lee"
_CYRILLIC = "Ана Марко Бесник Јана Оливер Емилија Ноа Грација", "Петрова Мајер Стојановски Хоџа Ли"
CITIES = {
    "en": ("Berlin", "Bonn", "Bern", "Berlin"),
    "de": ("Berlin", "Bonn", "Bern", "Berlin"),
    "mk": ("Берлин", "Бон", "Берн", "Берлин"),
}


def class_list() -> list[str]:
    """Return forty names, some of them as long as a name can be."""
    firsts, lasts = _CYRILLIC if language() == "mk" else _LATIN
    return [f"{first} {last}" for last in lasts.split() for first in firsts.split()]


def geography(store: Store) -> Opening:
    letter = CITIES[language()][0][0]
    return GEOGRAPHY.opening(store, Options(language()), on_lan=True, seed=1, letters=letter)


def tour(driver: Driver) -> Iterator[str]:
    yield from _teacher(driver)
    driver.send_others_home()
    yield from _pupil(driver)


def _teacher(driver: Driver) -> Iterator[str]:
    app, names = driver.app, class_list()
    host = driver.host(geography(app.store), names[-1], watching=True)
    driver.click("class")
    driver.part("text").event_generate("<ButtonPress-1>")
    yield "new-class"
    id = app.store.classes.add("6б" if language() == "mk" else "6b")
    driver.click("cancel")
    yield "empty-class"
    app.root.clipboard_clear()
    app.root.clipboard_append("\n".join(names[:-1]))
    driver.click("paste")
    yield "classes"
    driver.click("use")
    driver.wait_for(lambda: host.desk.class_id == id)
    guests = [driver.add_guest(name, host) for name in names[:4]]
    for guest, pupil in zip(guests, host.missing(), strict=False):
        guest.say_who(pupil)
    driver.add_crowd((name[:20] for name in names[4:36]), host)
    driver.wait_for(lambda: len(host.guests()) == 36 and not any(m.unnamed for m in host.members))
    yield "missing"
    driver.click("code")
    yield "qr-code"
    driver.click("close")
    driver.click("door")
    yield "door"
    driver.click("close")
    driver.click("teams")
    yield "no-teams"
    for count in (8, 4):
        driver.click(("count", count))
        driver.wait_for(lambda: max(m.team for m in host.members) == count)  # noqa: B023
        yield f"teams-{count}"
    driver.click("close")
    driver.click("start")
    for guest, city in zip(guests, CITIES[language()], strict=True):
        driver.wait_for(lambda: game_of(guest, GeographyGame).phase is Phase.ROUND)  # noqa: B023
        game_of(guest, GeographyGame).write("city", city)
    game = game_of(host, GeographyGame)
    driver.wait_for(lambda: sum(game.progress.filled.values()) == len(guests))
    driver.others.remove(stalled := guests[0])
    game.stop_round()
    driver.wait_for(lambda: game.summary.categories)
    name = "Bojan" if language() != "mk" else "Бојан"
    game_of(stalled, GeographyGame).write("name", name)
    with mock.patch("tkgames.rooms.geography.late_sheets.CROSSING", 0):  # it is late at once
        driver.others.append(stalled)
        driver.part("late")
    driver.wait_for(lambda: name in driver.texts())
    yield "results-by-team"
    driver.click("late")
    yield "late-sheets"
    driver.click("close")
    driver.add_guest(names[1], host).say_who(host.lesson.pupils[1] if host.lesson else pupil)
    driver.click("claim")
    yield "same-pupil"
    driver.click("cancel")
    game.end()
    for table in ("teams", "game", "lesson"):
        driver.click(("table", table))
        yield f"totals-{table}"
    driver.click(("next", "live-quiz"))
    driver.click(("member", guests[2].player))
    yield "member"
    dialog = app.screen.dialog
    driver.click(list(dialog.parts)[2] if dialog else "")
    yield "same-as"
    driver.click("cancel")
    yield "next-game"
    driver.click("back")
    yield "end-or-keep"
    app.go_home()
    yield "home"
    driver.click("lesson")
    yield "go-on"
    driver.click("cancel")
    driver.click("reports")
    yield "reports"


def _pupil(driver: Driver) -> Iterator[str]:
    names = class_list()
    host = driver.host_elsewhere(geography(driver.app.store), names[-1], watching=True)
    host.store.classes.add_pupils(id := host.store.classes.add("6"), names[:-1])
    host.use_class(id)
    driver.wait_for(host.missing)
    ana, ben, *_others = host.missing()
    me = driver.join(names[0], host)
    driver.part(("pick", ana.id))
    yield "who-are-you"
    driver.click(("pick", ana.id))
    driver.click("pair")
    yield "partner"
    driver.click(("pick", ben.id))
    driver.add_crowd(names[2:6], host)
    driver.wait_for(lambda: me.me.pair and len(host.guests()) == 5)
    host.draw_teams(2)
    host.send(Start())
    driver.wait_for(lambda: game_of(me, GeographyGame).phase is Phase.ROUND)
    game_of(me, GeographyGame).write("city", CITIES[language()][0])
    game = game_of(host, GeographyGame)
    driver.wait_for(lambda: any(game.progress.filled.values()))
    game.stop_round()
    driver.part("own")
    yield "pupil-results"
    game.end()
    driver.part("home")
    yield "pupil-totals"
    host.room.switch(quiz.opening(driver, every_kind()))
    driver.wait_for(lambda: isinstance(host.game, QuizGame))
    asking = game_of(host, QuizGame)
    asking.start()
    quiz.reach(driver, asking, QuizPhase.QUESTION)
    asking.stop()
    quiz.reach(driver, asking, QuizPhase.RESULTS)
    asking.end()
    driver.part(("table", "own"))
    driver.part(("table", "lesson"))
    yield "pupil-four-tables"
    host.switch("tournament")
    driver.wait_for(
        lambda: me.game and me.game.id == "tournament" and me.lesson and me.lesson.standings
    )
    driver.part("options panel")
    yield "lesson-goes-on"
    host.close()
    driver.wait_for(lambda: me.reconnecting)
    yield "on-hold"
    driver.app.go_home()

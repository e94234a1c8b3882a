"""Walks through every screen, and yields its name at each stop."""

from collections.abc import Iterator, Sequence

from tkgames import i18n
from tkgames.controllers.geography.game import GeographyGame
from tkgames.controllers.geography.hosting import GEOGRAPHY
from tkgames.lan.discovery import Found, Search
from tkgames.model.address import Address
from tkgames.model.categories import CATEGORIES
from tkgames.model.classroom.listing import Listing
from tkgames.model.geography.options import Options, OwnCategory
from tkgames.rooms.activity import Opening
from tkgames.rooms.geography.activity import Phase
from tkgames.views.classroom.joining import GameList, Joining
from tkgames.views.kit.field import Field
from tkgames.views.kit.text_box import TextBox
from tkgames.views.shell.home import Home
from tkgames.views.teacher.reports.page import ReportsPage
from tkgames.views.teacher.rulings import RulingsPage
from tools.gallery.driver import SHOWN_ADDRESSES, Driver, address_of, game_of

NAMES = {
    "en": "Ana Marko Besnik Jana Oliver Emily Noah Grace Leo Maya Sam Zoe",
    "de": "Ana Marko Besnik Jana Lukas Emilia Jonas Hannah Leon Mia Jürgen Zoe",
    "mk": "Ана Марко Бесник Јана Лука Емилија Ѓорѓи Ива Стефан Маја Давид Сара",
}
# The first player's sheet, the second's, and what all the others write.
SHEETS = {
    "en": (
        "Bella,Berlin,Burma,Bregalnica,Ben Nevus,Bucket,Bears,",
        "Ben,Berlin,Brazil,Blue Creek,Ben Nevis,Bamboo,Badger,Ball",
        "Bob,Boston,Belgium,Danube,,Bean,Blobberfish,Book",
    ),
    "de": (
        "Bettina,Berlin,Birma,Bode,Brokken,Besen,Bären,",
        "Ben,Berlin,Brasilien,Bummelbach,Brocken,Buche,Biber,Ball",
        "Bernd,Bonn,Belgien,Donau,,Bohne,Blubberfisch,Buch",
    ),
    "mk": (
        "Бојана,Битола,Бурма,Bregalnica,Бистро,Буре,Бумбари,",
        "Борис,Битола,Бразил,Бучен Поток,Бистра,Бор,Бик,Балон",
        "Билјана,Берлин,Белгија,Дунав,,Бука,Блобфиш,Буре",
    ),
}
OWN = {
    "en": (("Lake", "Baikal, Balaton, Ohrid, Rudolf"), ("Job", "")),
    "de": (("See", "Bodensee, Baikalsee, Chiemsee, Rursee"), ("Beruf", "")),
    "mk": (("Езеро", "Бајкал, Балатон, Охридско, Ратевско"), ("Занимање", "")),
}
# They turn a listed thing into words that count on honour.
ENDINGS = {
    "en": "orn ino ator lot ery ling opus ana wick inder ette orama mon tin ella ford ora pot",
    "de": "orn ino ator lot erl ling opus ana wick inder ette orama mon tin ella furt ora pott eck",
    "mk": "орн ино атор лот ерка линг опус ана вик индер ета орама мон тин ела форд ора пот ман",
}
JUNK = {
    "en": "Vxx,Virginia,Vietnamm,Vorlindor,V no idea,Volomeno,Vase,Volomeno,Victoria,Vet",
    "de": "Vxx,Vorarlberg,Vietnamm,Vorlindor,V keine Ahnung,Volomeno,Vase,Volomeno,Vättern,Vogt",
    "mk": "Ввв,Војводина,Виетнамм,Ворлиндор,В не знам,Воломено,Вазна,Воломено,Викторија,Возач",
}


class PretendedSearch(Search):
    """It sends nothing, and finds what it is told to."""

    found: Sequence[Found] = ()

    def poll(self, now: float) -> list[Found]:
        return list(self.found)


def tour(driver: Driver) -> Iterator[str]:
    yield from _first_start(driver)
    yield from _as_host(driver)
    yield from _as_teacher(driver)
    yield from _with_ten_categories(driver)
    yield from _as_guest(driver)
    yield from _around_the_game(driver)


def opening(driver: Driver) -> Opening:
    """Return Fast Geography with its first letters known."""
    options = Options(i18n.language())
    letters = "БДМ" if options.language == "mk" else "BDM"
    return GEOGRAPHY.opening(driver.app.store, options, on_lan=True, seed=1, letters=letters)


def _names() -> list[str]:
    return NAMES[i18n.language()].split()


def _sheet(index: int) -> dict[str, str]:
    return dict(zip(CATEGORIES, SHEETS[i18n.language()][min(index, 2)].split(","), strict=True))


def _host(
    driver: Driver, count: int, *, watching: bool = False
) -> tuple[GeographyGame, list[GeographyGame]]:
    host, names = driver.host(opening(driver), _names()[0], watching=watching), 4 * _names()
    guests = [game_of(driver.add_guest(name, host), GeographyGame) for name in names[1 : count + 1]]
    guests[0].start()
    driver.wait_for(lambda: len(host.members) == count + 1 and any(m.ready for m in host.members))
    return game_of(host, GeographyGame), guests


def _start_and_write(driver: Driver, guests: list[GeographyGame]) -> None:
    driver.click("start")
    driver.wait_for(lambda: all(guest.phase is Phase.ROUND for guest in guests))
    for index, guest in enumerate(guests, start=1):
        for category, text in _sheet(index).items():
            guest.write(category, text)


def _type_sheet(driver: Driver) -> None:
    for category, text in _sheet(0).items():
        if isinstance(field := driver.part(category), Field):
            field.set(text)
            field.take_focus()


def _first_start(driver: Driver) -> Iterator[str]:
    driver.app.go_home()
    yield "home-new"
    driver.click(("play", "geography"))
    yield "name"
    if isinstance(field := driver.part("text"), Field):
        field.set(_names()[0])
    driver.click("ok")
    driver.part(("computers", 1))
    yield "lobby-computer"


def _as_host(driver: Driver) -> Iterator[str]:
    game, guests = _host(driver, 3)
    yield "lobby"
    driver.click("more")
    yield "lobby-more"
    driver.click("close")
    driver.click("letter")
    yield "lobby-letter"
    driver.click("any")
    _start_and_write(driver, guests)
    _type_sheet(driver)
    yield "round"
    driver.click("pause")
    driver.part("resume")
    yield "round-paused"
    driver.click("resume")
    for guest in guests[:2]:
        guest.finish()
    driver.wait_for(lambda: game.hurrying and len(game.progress.finished) == 2)
    yield "round-hurry"
    driver.click("finish")
    yield "round-finished"
    guests[2].finish()
    driver.part("yes")
    yield "results"
    driver.click("places")
    yield "results-map"
    driver.click("everyone")
    driver.part(("p2", "river"))
    yield "results-everyone"
    driver.click(("p2", "river"))
    yield "results-answer"
    driver.click("cancel")
    driver.click("back")
    yield "end-question"
    driver.click(i18n._("End match"))
    driver.part("again")
    yield "totals"
    driver.send_others_home()


def _as_teacher(driver: Driver) -> Iterator[str]:
    game, guests = _host(driver, 40, watching=True)
    driver.click("door")
    driver.click("pin")
    yield "class-door"
    driver.click("close")
    for name, words in OWN[i18n.language()]:
        driver.click(("own", ""))
        for key, text in (("own-name", name), ("own-words", words)):
            if isinstance(box := driver.part(key), Field | TextBox):
                box.put(text)
        if words:
            yield "class-own-category"
        driver.click("ok")
    yield "class-lobby"
    driver.click(("member", "p2"))
    yield "class-member"
    driver.click("cancel")
    _start_and_write(driver, guests)
    for guest, ending in zip(guests[2:], ENDINGS[i18n.language()].split(), strict=False):
        guest.write("thing", _sheet(2)["thing"] + ending)
    for guest in guests[1::5]:
        guest.finish()
    driver.wait_for(lambda: len(game.progress.finished) == 8)
    yield "class-round"
    driver.click("players")
    driver.click("door")
    driver.click("lock")
    driver.click("pin")
    driver.click("close")
    driver.click("players")
    yield "class-players"
    driver.click("close")
    game.stop_round()
    driver.wait_for(lambda: game.summary.categories)
    yield "class-summary"
    driver.wait_for(lambda: guests[0].sheets)
    guests[0].appeal("river")
    driver.wait_for(lambda: any(ballot.appealed for ballot in game.to_rule_on()))
    driver.click("referee")
    yield "class-unread"
    driver.click(i18n._("Show them"))
    driver.click(("yes", 1, game.ballots.ballots[1].answer))
    driver.click(("no", 1, game.ballots.ballots[2].answer))
    yield "class-results"
    driver.click("everyone")
    yield "class-everyone"
    driver.click("places")
    yield "class-map"
    game.choose_letter("Р" if i18n.language() == "mk" else "R")
    driver.click("start")
    driver.part("left-open")
    yield "class-next-round"
    driver.click("left-open")
    driver.click(i18n._("Show them"))
    yield "class-left-open"
    driver.send_others_home()
    driver.app.show(RulingsPage(driver.app))
    yield "rulings"
    driver.app.show(ReportsPage(driver.app))
    yield "class-report"


def _with_ten_categories(driver: Driver) -> Iterator[str]:
    game, guests = _host(driver, 1)
    game.set_options(own=tuple(OwnCategory(name) for name, _words in OWN[i18n.language()]))
    game.choose_letter("В" if i18n.language() == "mk" else "V")
    driver.click("start")
    driver.part("finish")
    for category, text in zip(game.round.categories, JUNK[i18n.language()].split(","), strict=True):
        if isinstance(field := driver.part(category), Field):
            field.set(text)
    yield "round-ten"
    guests[0].finish()
    driver.click("finish")
    driver.click(("appeal", "animal"))
    driver.wait_for(lambda: any(mark.appealed for mark in game.sheets[game.session.player].marks))
    yield "results-junk"
    driver.send_others_home()


def _as_guest(driver: Driver) -> Iterator[str]:
    host = driver.host_elsewhere(opening(driver), _names()[1])
    session = driver.join(_names()[0], host)
    driver.wait_for(lambda: len(session.members) == 2)
    yield "guest-lobby"
    driver.click("help")
    yield "rules"
    driver.click("close")
    driver.send_others_home()
    driver.wait_for(lambda: session.problem)
    yield "host-gone"
    if driver.app.notice:
        driver.app.notice.destroy()
    driver.app.show(home := Home(driver.app))
    home.join(address_of(host))
    driver.wait_for(lambda: isinstance(home.dialog, Joining) and "\n" in home.dialog.words)
    yield "join-refused"
    driver.click("cancel")
    if isinstance(field := driver.part("address"), Field):
        field.set("192.0.2")
    driver.click("join")
    yield "join-mistyped"
    home.open(GameList(home, search := PretendedSearch()))
    yield "search"
    search.found = [
        Found(Address("192.0.2.17"), Listing("a", "geography", _names()[5], 24, True, False)),
        Found(Address("192.0.2.31"), Listing("b", "ludo", _names()[6], 1, False, False)),
        Found(Address("192.0.2.4", 5000), Listing("c", "xoception", "", 2, False, True)),
    ]
    driver.part("games")
    yield "search-found"


def _around_the_game(driver: Driver) -> Iterator[str]:
    store = driver.app.store
    store.settings.set("last-host", str(SHOWN_ADDRESSES[0]))
    store.school_places.add(
        [("river", "Раец"), ("mountain", "Kienberg"), ("city", "Nether Wallop")]
    )
    for name in reversed(_names()[:3]):
        store.profiles.use(name)
    driver.app.go_home()
    yield "home"
    driver.click("help")
    driver.click(("topic", "first-lesson"))
    yield "first-lesson"
    for path in ("help", "history", "profile", "settings", "settings places", "settings credits"):
        driver.app.go_home()
        for key in path.split():
            driver.click(key)
        yield path.split()[-1]

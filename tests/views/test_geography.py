from contextlib import closing

import pytest

from tkgames.model.geography.options import OwnCategory
from tkgames.rooms.geography.activity import Phase
from tkgames.rooms.messages import Rename
from tkgames.views.geography.opening import play
from tkgames.views.geography.words import sound_of
from tkgames.views.teacher.rulings import RulingsPage
from tools.faults.links import Link
from tools.gallery.tours.geography import opening


@pytest.fixture
def lobby(driver):
    host = driver.host(opening(driver), "Ana")
    return host.game, driver.add_guest("Ben", host).game


def start(driver, guest):
    driver.click("start")
    driver.wait_for(lambda: guest.phase is Phase.ROUND)
    driver.part("finish")


def test_the_options_reach_the_guest_and_the_round(driver, lobby):
    _game, guest = lobby
    for key in (("language", "de"), ("seconds", 60), ("category", "thing"), ("computers", 2)):
        driver.click(key)
    start(driver, guest)
    assert (guest.round.language, guest.round.length, len(guest.round.categories)) == ("de", 60, 7)
    driver.wait_for(lambda: len(guest.session.players()) == 4)
    assert driver.find("thing") is None
    driver.click("ü")
    driver.click("ß")
    assert driver.part("name").value == "Üß"


def test_typing_survives_news_a_resize_and_a_pause(driver, lobby):
    game, guest = lobby
    start(driver, guest)
    driver.part("river").take_focus()
    driver.part("river").put("Bregal")
    guest.write("city", "Bonn")
    driver.wait_for(lambda: game.progress.filled.get("p2"))
    driver.resize(1500, 900)
    assert driver.app.root.focus_lastfor() is driver.part("river").entry
    driver.click("pause")
    driver.click("resume")
    assert driver.part("river").value == "Bregal"
    assert driver.app.root.focus_lastfor() is driver.part("river").entry


def test_keys_meant_for_the_sheet_do_nothing_once_the_round_is_over(driver, lobby):
    game, guest = lobby
    start(driver, guest)
    guest.write("river", "Bqqqzx")
    driver.wait_for(lambda: game.progress.filled.get("p2"))
    game.stop_round()
    driver.part("yes")
    for key in ("space", "Return"):
        driver.app.root.focus_lastfor().event_generate(f"<{key}>")
    # The host takes messages in order, so once this one is back, the keys' would be too.
    game.session.send(Rename("p2", "Last"))
    driver.wait_for(lambda: game.session.member("p2").name == "Last")
    assert (game.phase, game.ballots.ballots[0].vote) == (Phase.RESULTS, None)


def test_a_long_answer_is_shown_whole_with_its_mark(driver, lobby):
    game, guest = lobby
    start(driver, guest)
    driver.part("country").put(long := "British Virgin Islands (Caribbean)")
    driver.wait_for(lambda: any(game.progress.filled.values()))
    game.stop_round()
    driver.part("earned")
    assert long in driver.texts()


def test_a_vote_a_challenge_and_a_remembered_place(driver, lobby, store):
    game, guest = lobby
    start(driver, guest)
    guest.write("river", "Bqqqzx")
    guest.write("animal", "Bolomeno")
    guest.finish()
    driver.click("finish")
    driver.click("Finish")  # yes, although the sheet is blank
    driver.part("yes")
    assert "Bolomeno" in driver.texts()  # the other's unlisted word comes first
    driver.click("everyone")
    driver.click(("p2", "animal"))
    driver.click("Challenge")
    driver.wait_for(lambda: game.total_of("p2") == 0)
    driver.wait_for(lambda: [b.text for b in game.ballots.ballots if b.vote is None] == ["Bqqqzx"])
    driver.click("yes")
    driver.wait_for(lambda: guest.total_of("p2") == 10)
    driver.wait_for(lambda: [m.text for m in game.sheets["p2"].marks if m.points] == ["Bqqqzx"])
    driver.click(("p2", "river"))
    driver.click("Remember")
    assert store.school_places.all() == [("river", "Bqqqzx")]


def test_play_again_brings_everybody_back_to_the_lobby(driver, lobby):
    _game, guest = lobby
    start(driver, guest)
    guest.end()
    driver.click("again")
    driver.wait_for(lambda: guest.phase is Phase.LOBBY)
    start(driver, guest)
    assert guest.round.round == 1


def test_a_double_click_is_one_vote(driver, lobby):
    game, guest = lobby
    start(driver, guest)
    guest.write("river", "Bqqqzx")
    guest.write("city", "Bzzzqx")
    driver.wait_for(lambda: game.progress.filled.get("p2") == 2)
    game.stop_round()
    yes = driver.part("yes")
    yes.press()
    yes.press()
    assert [ballot.vote for ballot in game.ballots.ballots] == [True, None]


def press(driver, *keys):
    for key in keys:
        for event in (f"<KeyPress-{key}>", f"<KeyRelease-{key}>"):
            driver.app.root.focus_lastfor().event_generate(event)
        driver.step()


def test_the_host_rules_by_one_key_and_the_rest_later_and_can_undo_what_is_remembered(
    driver, store
):
    game = driver.host(opening(driver), "Teacher").game
    driver.resize(960, 600)
    driver.app.root.focus_force()  # with no window manager, it goes when the pointer is outside
    guests = [driver.add_guest(f"Pupil {n}", game.session).game for n in range(7)]
    start(driver, guests[-1])
    long = "Baxhausen an der schönen blauen Donau und Ben ist so leise"
    for guest, ending in zip(
        guests, ["ton", "mar", "lin", "ker", "dor", "bal", "rit"], strict=True
    ):
        guest.write("thing", f"Bolo{ending}")
    guests[0].write("city", long)
    driver.wait_for(lambda: sum(game.progress.filled.values()) == 8)
    game.stop_round()
    driver.wait_for(lambda: guests[0].sheets)
    guests[0].appeal("city")
    driver.wait_for(lambda: len(game.to_rule_on()) == 8)
    driver.click("referee")
    assert long in driver.texts()
    press(driver, "Delete", "Return", "Right", "Delete")
    votes = [False, True, None, False, None, None, None, None]
    driver.wait_for(lambda: [ballot.vote for ballot in game.to_rule_on()] == votes)

    driver.click("start")
    driver.wait_for(lambda: game.phase is Phase.ROUND)
    game.end()
    driver.click("left-open")
    driver.click("refuse-rest")
    driver.wait_for(lambda: sum(line.total for line in guests[0].lines) == 10)
    kept = store.rulings.all()
    assert [ruling[2:] for ruling in kept] == [(long, False), ("Bolobal", True), ("Boloker", False)]
    driver.app.show(RulingsPage(driver.app))
    driver.click(kept[1])
    assert store.rulings.all() == [kept[0], kept[2]]


def test_alone_a_place_counts_on_ones_own_word_but_not_in_the_history(driver, store):
    store.profiles.use("Ana")
    play(driver.app, seed=1)
    driver.click("letter")
    driver.click(("letter", "B"))
    driver.click("start")
    driver.part("river").put("Borlindor")
    driver.click("finish")
    driver.click(("appeal", "river"))
    driver.wait_for(lambda: any("You counted it yourself" in text for text in driver.texts()))
    (match,) = store.history.latest(store.profiles.current.id, 5)
    assert (driver.app.screen.game.lines[0].total, match.standings[0].total) == (10, 0)


def test_a_category_of_ones_own_with_a_pasted_list(driver, lobby):
    game, guest = lobby
    driver.click(("own", ""))
    driver.click("ok")
    assert "The category needs a name." in driver.texts()
    driver.part("own-name").set("lake")
    driver.app.root.clipboard_clear()
    driver.app.root.clipboard_append("Lake Baikal\r\nLake Ohrid\n")
    driver.part("own-words").entry.event_generate("<<Paste>>")
    driver.click("ok")
    assert game.options.own == (OwnCategory("Lake", ("Lake Baikal", "Lake Ohrid")),)
    start(driver, guest)
    driver.part("Lake").put("baikal")
    guest.write("Lake", "Lake Balaton")
    driver.wait_for(lambda: game.progress.filled.get("p2"))
    game.stop_round()
    driver.wait_for(lambda: [line.total for line in guest.lines] == [10, 0])


def test_an_appeal_does_not_reach_the_projector_through_a_list_that_opened_unasked(driver):
    game = driver.host(opening(driver), "Teacher", watching=True).game
    ana = driver.add_guest("Ana", game.session).game
    driver.add_crowd((f"Pupil {n}" for n in range(6)), game.session)
    driver.wait_for(lambda: len(game.session.players()) == 7)
    driver.click("start")
    driver.wait_for(lambda: ana.phase is Phase.ROUND)
    ana.write("city", unread := "Ben smells")
    driver.wait_for(lambda: any(game.progress.filled.values()))
    game.stop_round()
    driver.click("referee")
    driver.wait_for(lambda: ana.sheets)
    ana.appeal("city")
    driver.wait_for(game.to_rule_on)
    assert unread not in driver.texts()
    driver.click("referee")
    driver.click("Show them")
    game.session.send(Rename(ana.session.player, "Last"))
    driver.wait_for(lambda: game.session.member(ana.session.player).name == "Last")
    assert unread in driver.texts()


def test_a_pupil_who_returns_in_another_match_gets_an_empty_sheet(driver):
    host = driver.host_elsewhere(opening(driver), "Teacher", watching=True)
    ben = driver.add_guest("Ben", host).game
    with closing(Link(host.address)) as link:
        ana = driver.join("Ana", link.address)
        host.game.start()
        driver.part("thing").put("Ball")
        first = ana.game.round.match
        link.is_down = True
        link.drop()
        host.game.end()
        driver.wait_for(lambda: host.game.over)
        host.game.set_options(categories=("city", "thing"))
        host.game.start()
        driver.wait_for(lambda: ben.round.match not in ("", first))
        link.is_down = False
        driver.wait_for(lambda: ana.game.round.match != first)
        assert driver.part("thing").value == ""


def test_a_letter_that_looks_like_something_else_says_how_to_read_it():
    assert [sound_of(letter) for letter in "РЗШP"] == ["Latin: R", "Latin: Z", "", ""]

"""Fast Geography as a hosted game."""

from argparse import Namespace
from dataclasses import replace
from random import Random
from typing import ClassVar

from tkgames import i18n
from tkgames.controllers.geography.game import GeographyGame
from tkgames.controllers.hosted_game import HostedGame
from tkgames.controllers.serving import Served
from tkgames.controllers.session import Session
from tkgames.model.gazetteer import letter_for
from tkgames.model.geography.options import Options
from tkgames.rooms.activity import Opening
from tkgames.rooms.checkpoint import Saved
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.geography.activity import Geography
from tkgames.storage.bundled.gazetteer import load_gazetteer, school_gazetteer
from tkgames.storage.store import Store

# A served match ends after this many rounds if other games are to follow it.
ROUNDS_IN_TURN = 3


class HostedGeography(HostedGame[Options]):
    id = "geography"
    flags: ClassVar = {"players": 2, "seconds": Options.seconds, "letters": "", "rounds": None}

    def usual(self, store: Store, *, on_lan: bool) -> Options:
        return Options(i18n.language(), computers=0 if on_lan else 1)

    def setting(self, *, on_lan: bool) -> str:
        return "geography-lan" if on_lan else "geography-alone"

    def remembered(self, store: Store, *, on_lan: bool) -> Options:
        return replace(super().remembered(store, on_lan=on_lan), language=i18n.language())

    def opening(
        self,
        store: Store,
        options: Options,
        *,
        on_lan: bool,
        seed: int | None,
        letters: str = "",
        rounds: int | None = None,
    ) -> Opening:
        places, rng = store.school_places.all(), Random(seed)
        # The teacher's rulings hold in her classes, and not for a pupil who plays alone.
        rulings = store.rulings.all() if on_lan else []

        def open(room: Classroom, saved: Saved | None) -> Geography:
            gazetteer = school_gazetteer(places)
            return Geography(
                room,
                options,
                saved,
                gazetteer=gazetteer,
                rng=rng,
                first_letters=letters,
                rounds=rounds,
                rulings=rulings,
            )

        return Opening(self.id, open)

    def served(self, store: Store, given: Namespace) -> Served:
        options, letters = self.flagged(store, given), ""
        for typed in given.letters.replace(",", "").replace(" ", ""):
            if not (letter := letter_for(typed, options.language)):
                raise ValueError(i18n._("not a letter of the game's language: {text}", text=typed))
            letters += letter
        rounds = given.rounds or (max(ROUNDS_IN_TURN, len(letters)) if len(given.ids) > 1 else None)
        load_gazetteer()  # so that a damaged one is reported before anybody joins
        return Served(
            self.opening(
                store, options, on_lan=True, seed=given.seed, letters=letters, rounds=rounds
            )
        )

    def player(self, session: Session) -> GeographyGame:
        return GeographyGame(session)


GEOGRAPHY = HostedGeography()

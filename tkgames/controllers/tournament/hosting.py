"""A tournament as a hosted game."""

from argparse import Namespace
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.hosted_game import HostedGame
from tkgames.controllers.serving import Served
from tkgames.controllers.session import Session
from tkgames.controllers.tournament.game import FIRST_PLAN, TournamentGame
from tkgames.i18n import _
from tkgames.rooms.activity import Opening
from tkgames.rooms.checkpoint import Saved
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.tournament.activity import Tournament
from tkgames.rooms.tournament.messages import Plan
from tkgames.storage.store import Store


def offered(store: Store) -> list[str]:
    """Return the arcade games that the school has not hidden."""
    return [game for game in IDS if game not in store.school.hidden]


class HostedTournament(HostedGame[Plan]):
    id = "tournament"
    flags: ClassVar = {"players": 2, "seconds": FIRST_PLAN.seconds, "games": ""}

    def usual(self, store: Store, *, on_lan: bool) -> Plan:
        return FIRST_PLAN

    def opening(
        self,
        store: Store,
        options: Plan,
        *,
        on_lan: bool,
        seed: int | None,
        programme: Sequence[Plan] = (),
    ) -> Opening:
        games, rng = offered(store) or IDS, Random(seed)
        plan = (
            options if programme or options.game in games else Plan(games[0], {}, options.seconds)
        )

        def open(room: Classroom, saved: Saved | None) -> Tournament:
            kinds = {game: kind_of(game) for game in IDS}
            return Tournament(room, plan, saved, kinds=kinds, rng=rng, programme=programme)

        return Opening(self.id, open)

    def served(self, store: Store, given: Namespace) -> Served:
        games = [game.strip() for game in given.games.split(",")] if given.games else IDS
        for game in games:
            if game not in IDS:
                words = _(
                    "not a solo game: “{text}” (there are {ids})", text=game, ids=", ".join(IDS)
                )
                raise ValueError(words)
        plans = [Plan(game, {}, given.seconds) for game in games]
        return Served(self.opening(store, plans[0], on_lan=True, seed=given.seed, programme=plans))

    def player(self, session: Session) -> TournamentGame:
        return TournamentGame(session)


TOURNAMENT = HostedTournament()

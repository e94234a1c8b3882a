"""Spaced repetition by Leitner's boxes: the higher an item's box, the longer it rests."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from tkgames.model.chance import shuffled

_DAY = 24 * 60 * 60
RESTS = (0, 5 * 60, _DAY, 3 * _DAY, 7 * _DAY, 30 * _DAY)  # in seconds, by box
LEARNT_BOX = 2


class Card(NamedTuple):
    box: int
    due: int  # seconds since 1970


class Progress(StrEnum):
    LEARNT = "learnt"
    PRACTISING = "practising"
    NEW = "new"


def progress_of(card: Card | None) -> Progress:
    if card is None:
        return Progress.NEW
    return Progress.LEARNT if card.box >= LEARNT_BOX else Progress.PRACTISING


def after_answer(card: Card | None, right: bool, now: int) -> Card:
    if not right:
        return Card(0, now)
    if card and card.box >= LEARNT_BOX and now < card.due:
        return card  # knowing it again today does not show that it will last a week
    box = min((card.box if card else 0) + 1, len(RESTS) - 1)
    return Card(box, now + RESTS[box])


def in_order_of_need(
    rng: Random,
    fames: Mapping[str, int],
    cards: Mapping[str, Card],
    now: int,
    most_reviews: int,
    group_of: Callable[[str], object] = str,
) -> list[str]:
    """Some that are due, missed ones first; new ones, the best known first; then the others.

    Groups take turns only within each of those, so a resting item never comes before a new one.
    """
    items = shuffled(rng, fames)
    new = sorted((item for item in items if item not in cards), key=lambda item: -fames[item])
    seen = sorted((item for item in items if item in cards), key=lambda item: cards[item])
    due = [item for item in seen if cards[item].due <= now]
    resting = sorted((item for item in seen if cards[item].due > now), key=lambda i: cards[i].due)
    tiers = (due[:most_reviews], new, due[most_reviews:], resting)
    return [item for tier in tiers for item in spread(tier, group_of)]


def spread(items: Iterable[str], group_of: Callable[[str], object]) -> list[str]:
    """Keep the order, but give no group a second turn before each has had its first."""
    turns: Counter[object] = Counter()

    def turn(item: str) -> int:
        turns[group_of(item)] += 1
        return turns[group_of(item)]

    return sorted(items, key=turn)

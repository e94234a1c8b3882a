"""A teacher's choice among the atlas's places, on one map or on several."""

from tkgames.controllers.questions.from_atlas import drafts_about
from tkgames.controllers.questions.kinds_of_place import kind_words
from tkgames.i18n import language
from tkgames.model.atlas.maps import KINDS, Place
from tkgames.model.atlas.questions import MODES, askable_kinds
from tkgames.model.gazetteer.folding import fold
from tkgames.model.questions.pack import MAX_QUESTIONS, MAX_TITLE, Pack
from tkgames.storage.bundled.atlas import load_map, map_names
from tkgames.storage.store import Store

LAST_MAP = "ticked-map"
HOME_MAPS = {"mk": "north-macedonia", "de": "germany"}


class Ticking:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._ticked: dict[str, list[Place]] = {}  # by map
        self.modes, self.title, self.kind = ["find"], "", ""
        last = store.settings.get(LAST_MAP)
        self.turn_to(last if last in map_names() else HOME_MAPS.get(language(), "europe"))

    def turn_to(self, map: str, kind: str = "") -> None:
        self.map = load_map(map)
        kinds = askable_kinds(self.map)
        self.kind = next(each for each in (kind, self.kind, kinds[0]) if each in kinds)
        self._here = self._ticked.setdefault(map, [])

    @property
    def offered(self) -> list[Place]:
        return sorted(self.map.of_kinds([self.kind]), key=lambda p: fold(p.names[language()]))

    @property
    def in_view(self) -> list[Place]:
        return [place for place in self._here if place.kind == self.kind]

    @property
    def count(self) -> int:
        return sum(map(len, self._ticked.values()))

    def count_on(self, map: str) -> int:
        return len(self._ticked.get(map, ()))

    def has(self, place: Place) -> bool:
        return place in self._here

    def toggle(self, place: Place) -> None:
        if self.has(place):
            self._here.remove(place)
        elif self.count < MAX_QUESTIONS:
            self._here.append(place)

    def tick_all(self, on: bool) -> None:
        for place in self.offered:
            if self.has(place) != on:
                self.toggle(place)

    def toggle_mode(self, mode: str) -> None:
        """The only mode that is left cannot be turned off."""
        self.modes = [each for each in MODES if (each in self.modes) != (each == mode)] or [mode]

    def finish(self) -> Pack:
        self._store.settings.set(LAST_MAP, self.map.id)
        parts = (drafts_about(load_map(id), own, self.modes) for id, own in self._ticked.items())
        return Pack(self.title.strip() or self._usual_title(), sum(parts, ()))

    def keep(self, pack: Pack) -> None:
        self._store.question_sets.add(pack)

    def _usual_title(self) -> str:
        ids = [id for id, places in self._ticked.items() if places]
        found = {place.kind for id in ids for place in self._ticked[id]}
        maps = ", ".join(map_names()[id][language()] for id in ids)
        kinds = ", ".join(kind_words(ids[0], kind).many for kind in KINDS if kind in found)
        fitting = (title for title in (f"{maps}: {kinds}", maps) if len(title) <= MAX_TITLE)
        return next(fitting, kinds[:MAX_TITLE])

"""Questions on capitals."""

from functools import cached_property
from random import Random

from tkgames.model.gazetteer.folding import words
from tkgames.model.questions.question import Choice, Picture, Question, Type, mixed
from tkgames.model.training.countries import WORLD, Country
from tkgames.model.training.deck import MAP, Deck

STEM = 4  # letters


def gives_itself_away(country: Country) -> bool:
    """Whether the capital is named after the country, as Mexico City is.

    One language is enough, so that all languages ask the same countries and share their progress.
    """
    return any(
        _stems(name) & _stems(country.capitals[0][language])
        for language, name in country.names.items()
    )


def _stems(name: str) -> set[str]:
    return {word[:STEM] for word in words(name) if len(word) >= STEM}


class CapitalDeck(Deck):
    id = "capital-quiz"
    typed_category = "city"

    @cached_property
    def _fair(self) -> set[str]:
        countries = self.atlas.countries.values()
        return {c.code for c in countries if c.capitals and not gives_itself_away(c)}

    def items(self, region: str = WORLD) -> list[str]:
        return [code for code in super().items(region) if code in self._fair]

    def question(self, item: str, mode: str, rng: Random, region: str = WORLD) -> Question:
        country, capital = self.country_choice(item), self._capital(item)
        # Only other countries' capitals are wrong choices, so La Paz never stands beside Sucre.
        rivals = (code for code in self.rivals(item, rng, region) if code in self._fair)
        if mode in ("find", "reverse"):
            way = self.way(mode, country, map(self.country_choice, rivals), rng)
            return Question(item, way, capital.text)
        others = tuple(names[self.language] for names in self.atlas.countries[item].capitals[1:])
        wrong = map(self._capital, rivals)
        way = mixed(rng, capital, wrong) if mode == "choose" else Type(capital, others)
        return Question(item, way, country.text, Picture(MAP, item))

    def _capital(self, code: str) -> Choice:
        return Choice(code, self.atlas.countries[code].capitals[0][self.language])

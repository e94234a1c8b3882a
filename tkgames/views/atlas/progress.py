"""A map that shows what has been learnt on it."""

from tkgames.controllers.training.atlas import AtlasTrainer
from tkgames.i18n import language
from tkgames.model.training.learning import Progress
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.marks import Mark, Marks, Tone
from tkgames.views.training.quiz.progress import draw_tally

TONES = {Progress.LEARNT: Tone.RIGHT, Progress.PRACTISING: Tone.ASKED}


def draw_progress(stage: Stage, box: Box, trainer: AtlasTrainer) -> None:
    """Only the places that are learnt show their names."""
    map, items = trainer.map, trainer.askable()
    colours = {progress: tone.fill for progress, tone in TONES.items()}
    colours[Progress.NEW] = stage.theme.card
    place = draw_tally(stage, box, map.names[language()], trainer.tally_of(items), colours)
    marks = {
        item: Mark(tone, map.places[item].names[language()] if tone is Tone.RIGHT else "", True)
        for item in items
        if (tone := TONES.get(trainer.progress(item)))
    }
    atlas_map(stage, place, map, Marks(trainer.kinds, outlined=True, places=marks))

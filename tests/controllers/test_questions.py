import tempfile
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tkgames.controllers.questions.built_in import built_in_drafts
from tkgames.controllers.questions.editor import Editor, FullError
from tkgames.controllers.questions.study import ROUND, Study
from tkgames.model.live_quiz.options import Options
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import MAX_QUESTIONS, Pack
from tkgames.model.training.learning import Progress
from tkgames.storage.store import Store
from tools.samples import every_kind

EDITS = {
    "type": lambda e: e.change(e.draft.but(text=e.draft.text[:9] + "x"), "text"),
    "copy": lambda e: e.add(Pack("", (e.draft,))),
    "blank": lambda e: e.add(Pack("", (Draft(),))),
    "picture": lambda e: e.set_picture(bytes([e.place])),
    "rename": lambda e: e.rename(e.pack.title + "y"),
    "up": lambda e: e.move(-1),
    "down": lambda e: e.move(1),
    "delete": Editor.delete,
    "undo": Editor.undo,
    "redo": Editor.redo,
    "save": Editor.save,
}


def opened(kind, store, pack):
    return kind(store, store.question_sets.add(pack), pack)


def words(count):
    return tuple(Draft(f"word {n}", (f"meaning {n}",), typed=True) for n in range(count))


@settings(max_examples=25)
@given(st.lists(st.sampled_from(list(EDITS)), max_size=25))
def test_what_is_on_show_is_what_is_stored_and_all_of_it_can_be_undone(edits):
    with tempfile.TemporaryDirectory() as folder, closing(Store(folder)) as store:
        editor = opened(Editor, store, every_kind())
        for edit in edits:
            EDITS[edit](editor)
        editor.save()
        written = tuple(draft for draft in editor.pack.drafts if not draft.is_blank)
        expected = editor.pack._replace(drafts=written, pictures=editor.pack.pictures_in_use)
        assert store.question_sets.load(editor.id) == expected
        while editor.can_undo:
            editor.undo()
        editor.save()
        assert store.question_sets.load(editor.id) == every_kind()


def test_a_full_set_takes_no_more_and_an_untouched_new_one_is_not_kept(store):
    editor = opened(Editor, store, Pack("Full", words(MAX_QUESTIONS)))
    with pytest.raises(FullError, match="at most 2000"):
        editor.add(Pack("", words(1)))
    opened(Editor, store, Pack("")).save()
    assert [listed[1:] for listed in store.question_sets.all()] == [("Full", MAX_QUESTIONS)]


def test_the_library_is_searched_by_title_question_and_answer(store):
    store.question_sets.add(Pack("Реки", (Draft('Низ "Скопје"?', ("Вардар",), typed=True),)))
    searches = ("реки", '"скопје"', "ВАРДАР", "typed", "Охрид")
    assert [len(store.question_sets.all(words)) for words in searches] == [1, 1, 1, 0, 0]


def test_a_damaged_question_costs_only_itself(store):
    id = store.question_sets.add(Pack("T", words(3)))
    store.database.run("UPDATE set_questions SET draft = x'ff00' WHERE place = 1")
    assert [draft.is_ready for draft in store.question_sets.load(id).drafts] == [True, False, True]


def test_editing_a_set_that_has_lost_a_row_costs_no_other_question(store):
    id = store.question_sets.add(Pack("T", words(4)))
    store.database.run("DELETE FROM set_questions WHERE place = 1")  # as a salvage leaves it
    editor = Editor(store, id, store.question_sets.load(id))
    editor.rename("Mended")
    editor.save()
    assert store.question_sets.load(id) == editor.pack


def test_built_in_questions_are_ready_and_none_is_added_twice():
    options = Options(("flag-quiz",), "south-america", length=8)
    first = built_in_drafts(options, [], seed=1)
    second = built_in_drafts(options, first, seed=2)
    assert len({draft.picture for draft in first + second}) == len(first + second) == 12
    assert all(draft.is_ready for draft in first + second)


def play(study, missing=()):
    while not study.quiz.over:
        question = study.quiz.question
        study.answer(None if question.text in missing else question.right.text)
        study.quiz.go_on()
    return {question.text for question in study.quiz.questions}


def test_what_was_missed_comes_back_and_progress_is_kept(store):
    id = store.question_sets.add(pack := Pack("T", words(2 * ROUND)))
    (study := Study(store, id, pack, seed=1, clock=lambda: 0)).start()
    first = play(study, missing={"word 3"})
    (study := Study(store, id, pack, seed=2, clock=lambda: 1)).start()
    assert first & play(study) == {"word 3"}
    assert study.tally()[Progress.NEW] == 1


def test_a_slip_may_be_mended_once_and_a_wording_may_be_overruled(store):
    (study := opened(Study, store, Pack("T", words(1)))).start()
    assert [study.answer("meening 0"), study.answer("meanin 0")] == [False, True]
    assert study.quiz.score == 0
    study.overrule()
    study.start()
    play(study)
    assert study.tally() == {Progress.LEARNT: 1}

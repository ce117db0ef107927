"""The draw, the order of an exam's turns, and the arithmetic of its mark."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.records import after
from vivavoz.core import entries as e
from vivavoz.core import turns
from vivavoz.core.marks import DecisionRequest
from vivavoz.core.record import Record
from vivavoz.core.speech import Span, Speech, Word
from vivavoz.formats.gates.exams.conductor import course_of, exam_lines
from vivavoz.formats.gates.exams.rules import marks
from vivavoz.formats.gates.exams.rules.draw import Source, draw, shares
from vivavoz.formats.gates.exams.rules.exam import Design, Line
from vivavoz.formats.gates.exams.rules.findings import QuestionRead
from vivavoz.formats.gates.exams.rules.paper import Paper
from vivavoz.formats.gates.exams.rules.setup import ExamSetup
from vivavoz.formats.gates.exams.rules.sittings import sitting_of
from vivavoz.formats.gates.files.packs import load_packs
from vivavoz.formats.gates.rules.course import GRASPS
from vivavoz.formats.gates.rules.manners import is_yes_no
from vivavoz.formats.gates.rules.pack import Concept, FollowUps, Prompt
from vivavoz.formats.gates.rules.questions import grouped
from vivavoz.formats.gates.rules.verdict import Checked
from vivavoz.languages import manners
from vivavoz.languages.pack import LOCALES
from vivavoz.runtime.errors import UserError

GENERAL = "Tell me about {}.".format
SAID = e.Answer("Some words.")
MUMBLED = e.Answer("mm hm", Speech((Word("mm", 0, 1, 0.01),) * 8, (Span(0, 2),), "base"))


def source(name, size, weight=1, **others):
    openings = tuple(Prompt(f"{name} {n}?", f"Key {name} {n}.") for n in range(size))
    about = {"id": name, "name": name, "definition": "It.", "key_points": ("A.", "B.")}
    return Source(Concept(**about, openings=openings, **others), weight)


def begun(sources, count, seed=0, follow_ups=1, lines=(), **setup):
    design = Design(
        title="T", locale="en", topics=(), question_count=count, follow_ups=follow_ups, lines=lines
    )
    setup = ExamSetup(
        exam_id="x",
        design=design,
        concepts=tuple(each.concept for each in sources),
        questions=draw(sources, count, seed, GENERAL),
        seed=seed,
        locale="en",
        **setup,
    )
    return after(Record.new("id", "local", 0.0, setup), e.Asked(1, course_of(setup).opening()))


def answered(record, grasp="deep", answer=SAID):
    move, number = course_of(record.setup).next_move(record.turns, grasp), len(record.turns)
    if grasp is None:
        return after(record, *turns.skip(record, number, move))
    return after(record, *turns.answer(record, number, answer, move, 0))


def finished(record):
    while record.pending:
        record = answered(record)
    return record


def read(record, score):
    """`score` gives the examiner's for a question's text."""
    for topic in Paper(record).answered:
        groups = grouped(sitting_of(record, topic).exchanges)
        checked = (Checked(tuple(x.turn for x in g), score(g[0].question.text)) for g in groups)
        record = after(record, QuestionRead(topic, Paper(record).basis(topic), "llm", (*checked,)))
    return record


COURSES = st.lists(st.tuples(st.integers(0, 6), st.floats(0.01, 100)), min_size=1, max_size=6).map(
    lambda pairs: [source(f"c{n}", *pair) for n, pair in enumerate(pairs)]
)
SEEDS = st.integers(0, 2**33)


@given(COURSES, st.integers(1, 20), SEEDS)
def test_a_draw_has_its_number_of_different_questions_and_every_concept_if_it_can(
    sources, count, seed
):
    drawn = draw(sources, count, seed, GENERAL)
    assert len({each.text for each in drawn}) == min(count, sum(each.size for each in sources))
    assert sum(each.weight for each in drawn) == pytest.approx(1)
    if count >= len(sources):
        total = sum(each.weight for each in sources)
        assert shares(sources, count, seed) == shares(sources, count, 0)
        for each in sources:
            own = sum(one.weight for one in drawn if one.concept_id == each.concept.id)
            assert own == pytest.approx(each.weight / total)


def test_a_heavier_concept_gives_more_questions_as_far_as_it_has_them():
    assert shares([source("a", 9, 3), source("b", 9, 1)], 4, 0) == [3, 1]
    assert shares([source("a", 2, 3), source("b", 9, 1)], 4, 0) == [2, 2]


def test_with_fewer_questions_than_concepts_each_comes_up_about_as_often_as_it_weighs():
    sources = [source(name, 5, weight) for name, weight in zip("abcd", (4, 2, 1, 1), strict=True)]
    dealt = Counter(q.concept_id for seed in range(60) for q in draw(sources, 3, seed, GENERAL))
    assert [dealt[name] / 180 for name in "abcd"] == pytest.approx(
        [0.5, 0.25, 0.125, 0.125], abs=0.04
    )


@given(SEEDS)
def test_neighbours_share_no_question_while_there_are_enough(seed):
    sources = [source("a", 5, 2), source("b", 2)]
    one, next_ = ({q.text for q in draw(sources, 3, each, GENERAL)} for each in (seed, seed + 1))
    assert not one & next_


def test_a_packs_openings_are_one_question_so_only_one_of_them_is_ever_asked():
    concept = load_packs(None)["en"]["photosynthesis"]
    record = finished(begun([Source(concept, 1, is_shipped=True)], 3, follow_ups=2))
    asked = [turn.ask.text for turn in record.turns]
    assert [text for text in asked if text in {each.text for each in concept.openings}] == asked[:1]


@given(COURSES, st.integers(1, 8), st.integers(0, 2), SEEDS, st.booleans(), st.data())
def test_everyone_has_the_same_turns_whatever_they_answer_and_none_of_hers_comes_twice(
    sources, count, follow_ups, seed, warm_up, data
):
    record = begun(sources, count, seed, follow_ups, warm_up=warm_up)
    while record.pending:
        record = answered(record, data.draw(st.sampled_from([*GRASPS, None])))
    asks = [turn.ask for turn in record.turns if turn.ask.graded]
    assert (
        len(asks) == len(record.setup.questions) * (1 + follow_ups) == len(record.turns) - warm_up
    )
    hers = [ask.text for ask in asks if ask.step == "explain"]
    assert len(set(hers)) == len(hers) and len({(a.topic, a.text) for a in asks}) == len(asks)
    paper = Paper(read(record, lambda _: 100))
    assert sum(each.weight for each in paper.questions) == pytest.approx(1)
    assert len({each.id for each in paper.questions}) == len(paper.questions)
    assert not paper.unreached and 0 <= marks.marks(paper).standing.score <= 100


def test_a_follow_up_is_hers_for_that_answer_then_another_question_of_hers_then_a_general_one():
    written = FollowUps(redirect=(Prompt("Again?", "K."),), hint=(Prompt("A hint?", "K."),))
    record = begun([source("a", 2, follow_ups=written)], 1, follow_ups=2)
    first, other = record.turns[0].ask.text, record.setup.questions[0].spares[0]
    missed = answered(answered(record, "dont_know"), "dont_know")
    assert [turn.ask.text for turn in missed.turns] == [first, "Again?", other]
    *_, second, third = (turn.ask.text for turn in answered(answered(record)).turns)
    assert second == other and third in exam_lines("en").follow_ups["edge_case"]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_general_follow_ups_are_open_and_polite(locale):
    for text in (line for lines in exam_lines(locale).follow_ups.values() for line in lines):
        text = text.format(concept="X")
        assert not manners.breach(text, locale) and not is_yes_no(text, locale[:2])


def test_extra_time_and_typing_stretch_each_answer():
    policy = begun([source("a", 1)], 1, mode="text", extra_time=1.5).turns[0].ask.policy
    assert policy.deadline_s == 60 * 3 * 1.5


def test_a_concept_counts_by_its_weight_and_a_question_twice_its_follow_up():
    record = finished(begun([source("a", 2, 3), source("b", 2, 1)], 2))
    mains = {each.text for each in record.setup.questions}
    by_concept = read(record, lambda text: 100 * text.startswith("a"))
    assert marks.marks(Paper(by_concept)).standing.score == 75
    by_place = read(record, lambda text: 100 * (text in mains))
    assert marks.marks(Paper(by_place)).standing.score == 66.67


def test_stopping_early_scores_nothing_for_the_rest_and_is_never_sure():
    record = after(answered(begun([source("a", 4)], 4, follow_ups=0)), e.Ended("early"))
    found = marks.marks(Paper(read(record, lambda _: 100)))
    assert (found.standing.score, found.standing.provisional) == (25, True)
    assert found.sureness < 0.5


def test_an_answer_that_was_not_made_out_is_left_out_and_passes_nobody_until_she_has_listened():
    record = finished(answered(begun([source("a", 2)], 2, follow_ups=0), answer=MUMBLED))
    paper = Paper(read(record, lambda _: 100))
    found, unheard = marks.marks(paper), paper.questions[0]
    assert (found.standing.score, found.standing.result) == (100, "retry")
    assert "poorly_heard" in found.flags and unheard.score is None and found.sureness < 0.5
    assert marks.total_with(paper, {unheard.id: 20}) == 60


def test_a_settled_grade_outlasts_a_better_transcript_and_an_open_one_is_read_again():
    record = read(finished(begun([source("a", 1)], 1, follow_ups=0)), lambda _: 80)
    new_words = e.Corrected(1, "Other words.")
    assert not Paper(after(record, new_words)).is_read
    released = Paper(after(record, e.Released("her"), new_words))
    assert released.is_read and marks.marks(released).standing.score == 80


def test_her_own_mark_stands_until_she_changes_a_part():
    record = finished(begun([source("a", 1)], 1, follow_ups=0, lines=(Line("Clarity"),)))
    record = read(record, lambda _: 80)

    def decided(record, **asked):
        return after(record, marks.decision(Paper(record), DecisionRequest("her", **asked), 60))

    with pytest.raises(UserError, match="line_1"):
        decided(record)
    with pytest.raises(UserError, match="no rubric line line_2"):
        decided(record, scores={"line_2": 1})
    own = decided(record, score=36.25)
    assert (own.decision.confirms, own.decision.result) == (False, "fail")
    again = decided(own).decision
    assert (again.scores["overall"], again.confirms) == (36.25, True)
    assert decided(own, scores={"line_1": 2}).decision.scores["overall"] == 90
    assert decided(record, scores={"line_1": 2, "correctness": 1}).decision.scores["overall"] == 75

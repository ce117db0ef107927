from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.records import after, begun, question, speech
from vivavoz.core import entries as e
from vivavoz.core import turns
from vivavoz.core.chores import Graders, grading, relistens
from vivavoz.core.entries import Answer
from vivavoz.core.grades import Gap, Grade, Reading, Review
from vivavoz.core.moves import Ask, Finish
from vivavoz.core.questions import KeyPoint
from vivavoz.formats.job.rules.flow import Flow, state
from vivavoz.languages import manners
from vivavoz.languages.pack import LOCALES, lines
from vivavoz.runtime.errors import UserError

PROBES = {each: lines(each, "probes", dict[Gap, tuple[str, ...]]) for each in LOCALES}
FORMAT = Flow(PROBES["en"])
MINUTE = 60


def answer(record, text="words", gap=None, at=0.0, spoken=False):
    move = FORMAT.next_move(record, Reading(gap), at)
    given = Answer(text, speech(text), recording="r") if spoken else Answer(text)
    return after(record, *turns.answer(record, record.pending.turn, given, move, at), at=at)


def graded(record, examiner, topic=0):
    return after(record, e.Graded(topic, record.basis(topic), Grade(examiner, {"clarity": 50})))


def kinds(record, llm=True):
    relistening, graders = relistens(record), Graders(llm=llm and record.setup.with_llm)
    return {chore.kind for chore in relistening | grading(record, graders, relistening)}


def test_a_question_gets_one_follow_up_at_most():
    record = answer(begun(), gap="no_result")
    assert (record.pending.ask.follow_up, record.progress) == (True, 0)
    record = answer(record, gap="no_result")
    assert (record.pending.ask, record.progress) == (Ask("Tell me about q1.", 1), 1)
    assert len(record.exchanges(0)) == 2


def test_the_same_gap_is_not_probed_in_the_same_words_twice_running():
    record = answer(answer(answer(begun(), gap="no_result")), gap="no_result")
    assert record.turns[1].ask.text != record.turns[3].ask.text


def test_a_missing_key_point_is_probed_in_the_banks_words():
    record = begun(questions=(question(key_points=(KeyPoint("a", "A?"), KeyPoint("b", "B?"))),))
    move = FORMAT.next_move(record, Reading("key_point", 1), 0)
    assert move == Ask("B?", 0, follow_up=True)
    assert move in FORMAT.lines_ahead(record, 0)


@pytest.mark.parametrize("locale", LOCALES)
def test_every_gap_has_short_well_mannered_probes(locale):
    assert set(PROBES[locale]) == set(get_args(Gap)) - {"key_point"}
    for gap, wordings in PROBES[locale].items():
        questions = 0 if gap == "off_topic" else 1  # after that one, the question is said again
        for line in wordings:
            assert len(line.split()) < 14 and line.count("?") == questions
            assert manners.breach(line, locale) is None, line


def test_short_of_time_there_is_no_follow_up_and_then_no_question():
    record = after(begun(duration_s=5 * MINUTE), e.ClockSet("on_call"))
    assert not FORMAT.next_move(record, Reading("no_result"), 4 * MINUTE).follow_up
    assert FORMAT.next_move(record, Reading(), 5 * MINUTE) == Finish("time")


def test_only_active_time_counts():
    record = after(begun(), e.ClockSet("on_call"), at=100)
    record = after(record, e.ClockSet("stopped"), at=160)
    record = after(record, e.ClockSet("on_call"), at=900)
    assert record.remaining_s(930) == 30 * MINUTE - 90


def test_walking_away_abandons_the_interview_and_keeps_the_answers():
    record = answer(begun())
    assert turns.lapse(record, 29 * MINUTE) == []
    record = after(record, *turns.lapse(record, 30 * MINUTE))
    assert (state(record), record.answered_topics) == ("abandoned", [0])


def test_the_end_of_the_time_never_cuts_a_call_in_mid_answer():
    typing, calling = (after(begun(duration_s=60), e.ClockSet(c)) for c in ("running", "on_call"))
    assert turns.lapse(typing, 61) == [e.Ended("time")]
    assert turns.lapse(calling, 61) == []


def test_a_withdrawn_finish_reopens_the_turn_and_its_answer_still_stands():
    record = answer(begun(1), "first")
    record = after(record, *turns.withdraw(record, 1, 0))
    assert (record.pending.turn, record.turns[0].answer.text) == (1, "first")
    assert answer(record, "first and more").exchanges(0)[0].answer == "first and more"


def test_a_draft_counts_at_the_end_unless_it_would_replace_a_fuller_answer():
    def ended(record):
        record = after(record, e.Drafted(Answer("half")))
        return after(record, *turns.end(record, "early")).turns[0].answer.text

    assert ended(begun()) == "half"
    assert ended(after(answer(begun(), "a whole answer"), e.Withdrawn(1))) == "a whole answer"


def test_a_persons_correction_outranks_a_machines():
    record = answer(begun(), "sails rose", spoken=True)
    late = e.Relistened(1, record.turns[0].revision, speech("snails rose"))
    record = after(record, e.Corrected(1, "sales rose"), late)
    assert (record.turns[0].answer.text, record.turns[0].source) == ("sales rose", "corrected")
    assert "relisten" not in kinds(record)


@pytest.mark.parametrize(("second", "regraded"), [("Sails rose.", False), ("sales rose", True)])
def test_a_second_transcript_is_graded_again_only_if_its_words_differ(second, regraded):
    record = graded(answer(begun(), "sails rose", spoken=True), "builtin")
    record = after(record, e.Relistened(1, record.turns[0].revision, speech(second)))
    assert kinds(record) == ({"grade"} if regraded else set())


def test_an_llms_grade_outranks_the_built_in_one_but_only_for_the_same_words():
    record = graded(graded(answer(begun()), "model"), "builtin")
    assert record.grades[0].grade.examiner == "model"
    stale = e.Graded(0, record.basis(0), Grade("late model"))
    record = after(graded(after(record, e.Corrected(1, "other")), "builtin"), stale)
    assert record.grades[0].grade.examiner == "builtin"


def test_chores_lead_from_the_answer_to_the_llms_review():
    record = answer(begun(1, with_llm=True))
    assert (kinds(record), state(record)) == ({"grade", "llm_grade"}, "evaluating")
    record = graded(record, "builtin")
    assert kinds(record) == {"llm_grade", "review"}
    record = graded(record, "model")
    assert kinds(record) == {"review", "llm_review"}
    record = after(record, e.Reviewed((record.seq,), Review("model")))
    assert (kinds(record), state(record)) == (set(), "complete")


def test_the_local_model_grades_after_the_quick_reader_and_not_after_an_llm():
    def todo(record):
        return {chore.kind for chore in grading(record, Graders(local=True), set())}

    record = answer(begun())
    assert todo(record) == {"grade", "local_grade"}
    assert todo(graded(record, "builtin")) == {"local_grade"}
    assert todo(graded(record, "small (local)")) == todo(graded(record, "claude")) == set()


def test_recognition_is_helped_by_names_from_the_cv():
    setup = begun(company="Andina", cv="Trabajé con Kubernetes y SAP.\nLuego migré a SAP.").setup
    assert setup.terms == ("Analyst", "Andina", "SAP", "Kubernetes")


@given(st.lists(st.tuples(st.sampled_from("aagswde"), st.integers(1, 6), st.integers(0, 400))))
def test_no_order_of_events_loses_an_answer_or_breaks_the_format(steps):
    record, now, answered = begun(), 0, set()
    for action, turn, wait_s in steps:
        now += wait_s
        before = record
        with suppress(UserError):
            match action:
                case "a" | "g" if record.pending:
                    answered.add(record.pending.turn)
                    record = answer(record, gap="no_figure" if action == "g" else None, at=now)
                    asked = record.pending and record.pending.ask
                    assert not asked or asked in FORMAT.lines_ahead(before, now)
                case "s":
                    move = FORMAT.next_move(record, Reading(), now)
                    record = after(record, *turns.skip(record, turn, move), at=now)
                case "w":
                    record = after(record, *turns.withdraw(record, turn, now), at=now)
                case "d":
                    record = after(record, *turns.lapse(record, now), at=now)
                case "e":
                    record = after(record, *turns.end(record, "early"), at=now)
        assert answered == {each.number for each in record.turns if each.answer}
        assert [each.number for each in record.turns] == list(range(1, len(record.turns) + 1))
        assert all(len(record.turns_of(topic)) <= 2 for topic in range(3))
        assert before.clock.banked_s <= record.clock.banked_s <= now

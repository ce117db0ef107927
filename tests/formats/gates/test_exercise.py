import random
from dataclasses import replace
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from tests.support.gate_samples import INDEXES
from vivavoz.formats.gates.rules.exercise import Catch, Finding, Findings, assemble, scores
from vivavoz.formats.gates.rules.pack import Flaw, Statement


def with_statements(count, flawed=6):
    """Each has twenty words."""
    flaws = [Flaw(f"Untrue {n}{' word' * 18}.", "wrong_fact", "Mended.") for n in range(flawed)]
    flaws += [None] * count
    statements = (Statement(f"True {n}{' word' * 18}.", flaws[n]) for n in range(count))
    return replace(INDEXES, statements=tuple(statements))


def found(*catches, false_alarms=0, omission=False, assumption=False):
    findings = Findings("builtin", tuple(map(Finding, catches)), false_alarms, omission, assumption)
    return tuple(scores(findings).values())


@given(st.integers(15, 60), st.sampled_from([2, 3]), st.integers())
def test_a_text_has_the_right_length_and_exactly_its_errors(count, errors, seed):
    passage = assemble(with_statements(count), errors, random.Random(seed))
    assert 300 <= len(passage.text.split()) <= 500
    assert passage.text.count("Untrue") == len(passage.flaws) == errors
    assert all(flaw.text in passage.text for flaw in passage.flaws)
    assert all(sentence.startswith("True") for sentence in passage.sound_sentences)


def test_too_few_statements_or_flaws_make_no_text():
    assert assemble(with_statements(14), 2, random.Random(0)) is None
    assert assemble(with_statements(20, flawed=2), 3, random.Random(0)) is None


def test_errors_that_a_student_has_seen_come_last():
    concept, rng, seen = with_statements(20), random.Random(0), []
    for _ in range(3):
        seen.append(assemble(concept, 2, rng, seen))
    assert len({flaw for passage in seen for flaw in passage.flaws}) == 6


def test_scores_follow_the_rubric():
    assert found("corrected", "corrected", omission=True, assumption=True) == (2, 2, 2)
    assert found("loosely_corrected", "missed", omission=True) == (1, 1, 1)
    assert found("noticed", "noticed") == (2, 0, 0)
    assert found("missed", "missed") == (0, 0, 0)
    assert found("noticed", "noticed", false_alarms=9) == (0, 0, 0)


@given(st.lists(st.sampled_from(get_args(Catch)), min_size=2, max_size=3), st.integers(0, 5))
def test_a_false_alarm_never_helps(catches, false_alarms):
    before = found(*catches, false_alarms=false_alarms)
    after = found(*catches, false_alarms=false_alarms + 1)
    assert all(0 <= worse <= score <= 2 for worse, score in zip(after, before, strict=True))

"""The examiner rates, and code decides."""

from dataclasses import replace
from itertools import product

import pytest

from tests.support.gates import Played
from tests.support.records import speech
from vivavoz.core import entries as e
from vivavoz.formats.gates.panel import lines_in
from vivavoz.formats.gates.rules.attempt import Attempt
from vivavoz.formats.gates.rules.ladder import Written, is_written
from vivavoz.formats.gates.rules.rubric import RUBRICS
from vivavoz.formats.gates.rules.setup import Accommodations
from vivavoz.formats.gates.rules.thresholds import Rules, result_of
from vivavoz.formats.gates.rules.verdict import Judged

# The result for each total, from 0 up: written out, not computed.
BY_TOTAL = {
    "quick_check": "fail fail retry retry pass pass pass",
    "defense": "fail fail retry retry pass pass pass",
    "socratic": "fail fail fail fail retry retry pass pass pass",
    "teach": "fail fail fail fail retry retry pass pass pass",
}
WORDS = "money buys less than it did"


def spoken(latency_s=1.0, probability=0.9):
    heard = speech(WORDS)
    words = tuple(replace(word, probability=probability) for word in heard.words)
    return e.Answer(WORDS, replace(heard, words=words, latency_s=latency_s))


def attempt(gate, *scores, rules=None, **marks):
    gate.append(Judged(gate.verdict(*scores, **marks)))
    return Attempt(gate.record, lines_in("en"), rules or Rules())


@pytest.mark.parametrize("gate", RUBRICS)
@pytest.mark.parametrize("zero_caps", [True, False])
def test_every_combination_of_scores(gate, zero_caps):
    for marks in product((0, 1, 2), repeat=len(RUBRICS[gate])):
        scores = dict(zip(RUBRICS[gate], marks, strict=True))
        expected = BY_TOTAL[gate].split()[sum(marks)]
        capped = {"quick_check": 0 in marks, "socratic": False}.get(
            gate, zero_caps and not marks[0]
        )
        if expected == "pass" and capped:
            expected = "retry"
        if gate == "socratic" and not scores["error_detection"]:
            expected = "fail"
        assert result_of(gate, scores, Rules(zero_caps=zero_caps)) == expected, scores


def test_one_rated_line_gives_no_result_and_an_unrated_one_makes_it_provisional():
    gate = Played("quick_check").finish()
    assert gate.verdict(2).result is None
    assert (gate.verdict(2, 2).result, gate.verdict(2, 2).provisional) == ("pass", True)
    assert not gate.verdict(2, 2, 2).provisional


def test_a_hint_caps_error_detection_even_across_a_stop():
    hinted = Played("socratic").answer("wrong").stop().resume().finish()
    assert hinted.verdict(2, 2, 2, 2).scores["error_detection"] == 1
    assert Played("socratic").finish().verdict(2, 2, 2, 2).scores["error_detection"] == 2


def test_three_misses_of_the_false_claim_mark_a_weak_area():
    verdict = Played("socratic").finish("wrong").verdict(0, 2, 2, 2)
    assert verdict.weak_area and verdict.result == "fail" and "Reread" in verdict.feedback


def test_not_remembering_more_than_two_questions_makes_ownership_zero():
    gate = Played("defense").finish()
    assert gate.verdict(2, 2, 2, forgotten=(2, 3)).result == "pass"
    verdict = gate.verdict(2, 2, 2, forgotten=(2, 3, 4))
    assert (verdict.scores["ownership"], verdict.result) == (0, "retry")
    assert "the parts of your project" in verdict.feedback


def test_two_turns_of_three_give_a_partial_verdict_that_is_never_a_fail():
    verdict = Played("quick_check").answer().answer().stop().verdict(0, 0, 0)
    assert (verdict.result, verdict.partial) == ("retry", True)
    assert Played("quick_check").answer().stop().verdict(2, 2, 2).result is None


def test_the_built_in_examiner_fails_nobody_when_it_stands_in_for_an_llm():
    assert Played("quick_check").finish().verdict(0, 0, 0, examiner="builtin").result == "fail"
    outage = Played("quick_check", with_llm=True).finish()
    assert outage.verdict(0, 0, 0, examiner="builtin").result == "retry"


def test_audio_that_could_not_be_made_out_is_never_graded():
    gate = Played("quick_check").answer().answer(answer=spoken(probability=0.1)).finish()
    graded = attempt(gate, 0, 0, 0)
    assert [said.turn for said in graded.verdict.transcript] == [1, 3]
    assert graded.verdict.partial and graded.verdict.result == "retry"
    assert "poorly_heard" in graded.flags


@pytest.mark.parametrize(
    ("latency_s", "signals", "granted", "result"),
    [
        (20, (), {}, "pass"),
        (20, ("empty_fillers",), {}, "pass"),
        (1, ("register_shift",), {}, "pass"),
        (20, ("register_shift",), {}, "retry"),
        (1, ("disconnected", "no_elaboration"), {}, "retry"),
        (20, ("register_shift",), {"extra_time": 2}, "pass"),
        (20, ("register_shift", "disconnected"), {"speech_signals": False}, "pass"),
    ],
)
def test_signals_turn_a_pass_only_together_and_never_by_timing(latency_s, signals, granted, result):
    gate = Played("quick_check", accommodations=Accommodations(**granted))
    verdict = gate.finish(answer=spoken(latency_s)).verdict(2, 2, 2, signals=signals)
    assert verdict.result == result
    assert ("weak signs" in verdict.feedback) == (result == "retry")


def test_one_slow_start_is_no_signal():
    gate = Played("quick_check").answer(answer=spoken(20)).finish(answer=spoken())
    assert gate.verdict(2, 2, 2).signals == ()


def test_the_time_that_a_repeat_takes_is_no_slow_start():
    gate = Played("quick_check")
    for turn in (1, 2, 3):
        gate.append(e.Repeated(turn)).answer(answer=spoken(20))
    assert gate.verdict(2, 2, 2).signals == ()


def test_only_quotes_that_the_student_said_are_kept_with_their_times():
    gate = Played("quick_check").finish(answer=spoken())
    (found,) = gate.verdict(2, quotes=("Buys less", "prices double")).highlights
    assert (found.text, found.turn, found.start_s, found.end_s) == ("buys less", 1, 1, 2.8)


def test_a_correction_is_an_edit_and_a_rewrite_is_typed():
    def flags(text):
        gate = Played("quick_check").finish(answer=spoken()).append(e.Corrected(1, text))
        return attempt(gate, 2, 2, 2).flags

    assert flags("money buys less than it does") == ["edited"]
    assert flags("prices rise across the whole economy") == ["edited", "typed"]


def test_an_attempt_a_point_from_another_result_is_borderline():
    assert "borderline" in attempt(Played("teach").finish(), 2, 2, 1, 1).flags
    assert "borderline" not in attempt(Played("teach").finish(), 2, 2, 2, 1).flags


def test_trusting_the_built_in_examiner_does_not_extend_to_a_partial_verdict():
    def counts(gate, **rules):
        return attempt(gate, 2, 2, 2, examiner="small (local)", rules=Rules(**rules)).raises_level

    assert not counts(Played("quick_check").finish())
    assert counts(Played("quick_check").finish(), trust_builtin=True)
    assert not counts(Played("quick_check").answer().answer().stop(), trust_builtin=True)


@pytest.mark.parametrize(
    ("gate", "short", "enough"),
    [
        ("quick_check", [Written("micro_test")] * 2, [Written("micro_test")] * 3),
        ("quick_check", [Written("test", 59.9)], [Written("test", 20), Written("test", 60)]),
        ("defense", [Written("test", 100)], [Written("project")]),
        ("socratic", [Written("design_test", 79)], [Written("design_test", 80)]),
    ],
)
def test_the_written_conditions(gate, short, enough):
    assert is_written(gate, enough) and not is_written(gate, short)

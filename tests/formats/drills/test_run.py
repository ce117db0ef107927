from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.support.drills import ANSWERS, RAMBLING, a_set
from tests.support.records import after, speech
from vivavoz.core import turns
from vivavoz.core.entries import Answer, Answered, Asked, ClockSet, GradesWanted, Heard
from vivavoz.core.record import Record
from vivavoz.formats.drills.files.sets import check_values
from vivavoz.formats.drills.rules import grading, run
from vivavoz.formats.drills.rules.setup import DrillSetup

SET = check_values(a_set(), "set").sound()


def begun(clock="running", **setup):
    record = Record.new("id", "local", 0.0, DrillSetup(question_set=SET, **setup))
    return after(record, Asked(1, run.ask(record.setup, 0)), ClockSet(clock))


def test_a_call_is_told_to_keep_the_time_and_the_rule_and_to_say_nothing_else():
    policy = run.ask(begun(time_factor=1.5).setup, 1).policy
    assert (policy.deadline_s, policy.closure) == (45, "2_frases")
    assert (policy.scripted, policy.retakes) == (True, 0)


def test_on_a_call_the_time_begins_once_the_question_has_been_heard():
    asking = begun("on_call")
    assert run.time_left_s(asking, 8.0) == 20
    assert run.time_left_s(after(asking, Heard(1), at=8.0), 13.0) == 15


def at_question(number, clock):
    record = begun(clock)
    for turn in range(1, number):
        record = after(record, *turns.skip(record, turn, run.next_move(record)))
    return record


def test_hanging_up_during_a_question_starts_its_time():
    asking = at_question(2, "on_call")
    away = after(asking, *turns.hang_up(asking), at=3.0)
    assert run.time_left_s(after(away, ClockSet("on_call"), at=13.0), 13.0) == 20


def test_a_call_gives_no_time_back_and_its_queue_takes_none():
    queued = after(at_question(2, "running"), ClockSet("stopped"), at=12.0)
    assert run.time_left_s(after(queued, ClockSet("on_call"), at=300.0), 300.0) == 18


def test_the_first_question_has_all_its_time_on_the_call_that_reads_it_out():
    dropped = after(begun(), ClockSet("on_call"), at=15.0)
    back = after(after(dropped, *turns.hang_up(dropped), at=16.0), ClockSet("on_call"), at=90.0)
    assert run.time_left_s(after(back, Heard(1), at=94.0), 94.0) == 20


def test_a_dodge_scores_nothing_spoken_as_typed():
    dodge = speech("It depends on the backup.")
    answered = Answered(3, Answer(dodge.text, dodge, cut="closure"))
    record = after(at_question(3, "on_call"), answered, GradesWanted())
    assert grading.question_score(record, 2) == 0


def test_an_upload_is_cut_at_the_time_by_its_own_clock():
    said = speech(" ".join(f"word{n}" for n in range(24)))
    held = run.hold_upload(begun(), Answer(said.text, said), arrived_at=25.0)
    assert (held.cut, held.overflow) == ("time", "word20 word21 word22 word23")
    assert held.speech.text == held.text
    assert held.speech.spans[-1].end <= 20


def test_an_upload_that_comes_long_after_the_time_counts_for_nothing():
    said = speech(ANSWERS[0])
    held = run.hold_upload(begun(), Answer(said.text, said), arrived_at=60.0)
    assert held == Answer("", replace(said, words=(), spans=()), cut="time", overflow=said.text)


@given(
    st.lists(st.sampled_from([*ANSWERS, RAMBLING, "It depends", "and", "\n"]), min_size=1),
    st.floats(0, 60),
)
def test_no_typed_word_is_lost_however_the_answer_is_cut(parts, now):
    text = " ".join(parts).strip()
    held = run.hold_typed(begun(), Answer(text), now)
    assert held.text.split() + held.overflow.split() == text.split()
    assert held.cut or (held.text == text and now < 20)

"""Timelines in which the format has the interviewer cut in."""

import pytest

from tests.support.timeline import Timeline
from vivavoz.core.moves import TurnPolicy
from vivavoz.pipeline.actions import CutIn, Release, Signal

FIRST, SECOND = "Elegí una cola de mensajes.", "Nos dio margen en los picos."
RAMBLE = "seguimos hablando del mismo tema sin parar nunca"


def cuts(call):
    return [cut.reason for cut in call.of(CutIn)]


def cut_after_s(call):
    asked_s = 1.0
    return next(at for at, action in call.actions if isinstance(action, CutIn)) - asked_s


def test_it_cuts_at_the_deadline_and_keeps_the_words_said_before():
    call = Timeline(deadline_s=10).silence(2).speech(7.5, RAMBLE).speech(4, "demasiado tarde ya")
    assert cuts(call) == ["time"] and cut_after_s(call) == pytest.approx(10, abs=0.05)
    assert call.replies == [RAMBLE] and call.of(Release)[0].cut == "time"


def test_talking_on_neither_stops_the_cut_nor_enters_the_next_answer():
    call = (
        Timeline(deadline_s=5).speech(5.5, RAMBLE).line(4).speech(3, RAMBLE).silence(1.1).played()
    )
    assert call.signals == []
    assert call.speech(2, FIRST).silence(1).done().replies[1:] == [FIRST]


def test_silence_runs_out_too():
    call = Timeline(deadline_s=5).silence(5.2)
    assert cuts(call) == ["time"] and call.replies == [""]


def test_someone_who_had_finished_is_not_marked_as_cut():
    call = Timeline(deadline_s=5, patience="manual").speech(2, FIRST).silence(3.2)
    assert cuts(call) == [] and call.replies == [FIRST]


def test_a_repeat_does_not_restart_the_clock():
    call = Timeline(deadline_s=6).speech(1.5, "¿Puedes repetir?").silence(1.2).line(5).silence(4)
    assert call.requests == ["repeat"] and cut_after_s(call) == pytest.approx(6, abs=0.05)
    assert call.of(CutIn)[0].over_a_line


def test_a_reconnect_does_not_restart_the_clock():
    call = Timeline(asked=False)
    call.machine.begin_turn(TurnPolicy(deadline_s=10), spent_s=7)
    assert cut_after_s(call.line(1).silence(1).played().speech(5, RAMBLE)) == pytest.approx(
        3, abs=0.05
    )


def test_a_retake_restarts_it():
    call = Timeline(deadline_s=5).speech(4, RAMBLE)
    call.machine.restart()
    assert cut_after_s(call.speech(6, RAMBLE)) == pytest.approx(9, abs=0.05)


def test_a_third_sentence_is_cut():
    call = Timeline(closure="2_frases").speech(2, FIRST).silence(0.7).speech(2, SECOND).silence(0.7)
    assert cuts(call) == []
    assert cuts(call.speech(3.2, "Además cambiamos toda la base").silence(0.7)) == ["closure"]


def test_a_full_stop_at_a_thinking_pause_ends_no_sentence():
    call = (
        Timeline(closure="1_frase").speech(3.2, "Elegí una cola bastante.", closure=0.3).silence(2)
    )
    call.speech(3.2, "Sencilla para los picos fuertes.").silence(4.2)
    assert cuts(call) == [] and len(call.replies) == 1


def test_a_pupil_breaks_in_at_a_pause_and_never_in_mid_phrase():
    call = Timeline(break_in_after_s=6).speech(4, RAMBLE).silence(0.6).speech(4, RAMBLE)
    assert cuts(call) == []
    assert cuts(call.silence(0.4)) == ["break_in"]


def test_a_scripted_turn_has_no_nudge():
    call = Timeline(scripted=True).speech(1.5, "Dame un momento.").silence(15)
    assert call.requests == [] and Signal.NUDGE not in call.signals
    assert call.done().replies == [""]

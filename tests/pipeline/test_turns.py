import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.timeline import KNOCK, RISING, Timeline
from vivavoz.pipeline.actions import Release, Signal

STORY = (
    "El año pasado migramos la base de datos del banco sin cortar el servicio ni un solo minuto."
)
MORE = "Después repetimos lo mismo en las otras dos sedes."


def answered(**options):
    return Timeline(**options).speech(6, STORY)


def replying():
    """The answer was taken, and the next question has just begun to play."""
    return answered().silence(1.0).line(4.0)


def test_replies_after_about_a_second_when_the_words_sound_finished():
    call = answered().silence(0.75)
    assert call.replies == [] and call.guesses == [STORY]
    assert call.silence(0.2).replies == [STORY]


@pytest.mark.parametrize("ending", ["y", "porque", "de", "la.", "y, emmm", "luego,", "entonces..."])
def test_waits_through_a_pause_after_an_unfinished_phrase(ending):
    call = Timeline().speech(6, f"{STORY} {ending}").silence(2.9)
    assert call.replies == []
    assert len(call.silence(1.1).replies) == 1


@pytest.mark.parametrize("ending", ["Lo hizo él.", "Creo que sí.", "Era el plan A."])
def test_words_that_only_look_unfinished_do_not_delay_the_reply(ending):
    assert Timeline().speech(7, f"{STORY} {ending}").silence(1.0).replies


def test_english_may_end_on_a_preposition_but_not_on_an_article():
    story = (
        "Last year we moved the whole bank to a new database and that was the best team I worked"
    )
    assert Timeline("en").speech(6, f"{story} with.").silence(1.0).replies
    assert not Timeline("en").speech(6, f"{story} with in the").silence(2.9).replies


def test_a_full_stop_proves_nothing_when_the_sentence_is_left_hanging():
    assert Timeline().speech(6, STORY, closure=0.15).silence(2.6).replies == []


def test_a_voice_that_rises_and_lingers_has_more_to_say():
    call = Timeline().speech(5.7, STORY, closure=0.8).speech(0.3, frame=RISING)
    assert call.silence(2.8).replies == []


def test_waits_when_the_answer_has_barely_begun():
    assert Timeline().speech(1, "Bueno.", closure=0.8).silence(2.8).replies == []


def thought_once():
    return Timeline().speech(3.5, "Lo que hicimos primero fue", closure=0.1).silence(1.5)


def test_a_speaker_who_stopped_to_think_is_given_longer_after_a_doubtful_ending():
    call = thought_once().speech(6, STORY, closure=0.8)
    assert call.silence(2.8).replies == []
    assert len(call.silence(0.4).replies) == 1


def test_an_earlier_pause_or_hesitation_buys_no_dead_air_after_a_clear_ending():
    assert thought_once().speech(6, STORY).silence(1.3).replies
    assert Timeline().speech(6, f"Eh, {STORY}").silence(1.0).replies


def test_a_speaker_who_was_talked_over_is_given_longer_however_clear_the_ending():
    call = replying().silence(1.0).speech(3.5, MORE).silence(1.9)
    assert call.replies == [STORY]
    assert len(call.silence(0.4).replies) == 2


def test_no_wait_is_longer_than_four_seconds():
    call = Timeline().speech(3.5, "Lo que hicimos fue de", closure=0.1).silence(3.1)
    assert call.speech(6, STORY).silence(4.1).replies


def test_patience_orders_the_waits():
    def wait_s(patience):
        return answered(patience=patience).silence(5).of(Release)[0].silence_s

    assert wait_s("brisk") < wait_s("normal") < wait_s("patient")


def test_manual_patience_waits_for_the_button():
    call = answered(patience="manual").silence(60)
    assert call.replies == []
    assert call.done().replies == [STORY]


def test_the_button_works_in_mid_word_and_keeps_the_last_words():
    assert Timeline().speech(2, "Eso es todo y").done().silence(0.5).replies == ["Eso es todo y"]


def test_the_button_with_nothing_said_gets_no_score():
    call = Timeline().silence(2).done()
    assert call.replies == [] and call.signals == [Signal.UNCLEAR]


def test_new_speech_discards_the_guess_but_keeps_the_words():
    call = answered().silence(0.7).speech(3.5, MORE).silence(1.2)
    assert call.guesses == [STORY, f"{STORY} {MORE}"]
    assert call.replies == [f"{STORY} {MORE}"]
    assert call.decodes == 2


def test_going_on_as_the_reply_starts_withdraws_it_and_joins_the_answer():
    call = replying().silence(0.4).speech(3.5, MORE).silence(2.5)
    assert call.signals == [Signal.HOLD, Signal.WITHDRAW]
    assert call.replies == [STORY, f"{STORY} {MORE}"]


def test_talking_over_the_end_of_a_question_answers_it():
    call = replying().silence(3.0).speech(6, STORY).silence(1.0)
    assert call.signals == [Signal.HOLD, Signal.CUT]
    assert call.replies == [STORY, STORY]
    assert call.of(Release)[1].latency_s == 0


def test_playback_is_held_within_200_ms():
    assert replying().silence(2).speech(0.2).signals == [Signal.HOLD]


@pytest.mark.parametrize("sound", ["", "mhm", "Ajá.", "Sí, claro.", "eh..."])
def test_a_cough_or_a_listening_noise_lets_the_line_go_on(sound):
    call = replying().silence(0.5).speech(0.5, sound).silence(1)
    assert call.signals == [Signal.HOLD, Signal.RESUME]
    assert call.silence(3).played().silence(5).replies == [STORY]


def test_a_cough_just_before_the_reply_does_not_lose_it():
    assert answered().silence(0.7).cough().silence(0.8).replies == [STORY]
    call = answered().silence(1.0).cough().silence(1)
    assert call.signals == [Signal.HOLD, Signal.RESUME]


def test_a_ticking_clock_does_not_keep_the_turn_open():
    call = answered()
    for _ in range(3):
        call.silence(0.5).knock()
    assert call.replies == [STORY] and call.decodes == 1


def test_the_lines_own_words_are_not_an_interruption():
    call = replying().silence(0.3).speech(1, "fue el resultado").silence(1)
    assert call.signals == [Signal.HOLD, Signal.RESUME]


@pytest.mark.parametrize(
    ("said", "request_made"),
    [("¿Puedes repetir?", "repeat"), ("Dame un momento.", "wait"), ("Siguiente pregunta.", "skip")],
)
def test_a_request_is_obeyed_and_not_taken_as_an_answer(said, request_made):
    call = Timeline().speech(1, said).silence(1.2)
    assert call.requests == [request_made] and call.replies == []


def test_asking_for_a_repeat_as_the_question_starts_does_not_join_the_last_answer():
    call = replying().silence(0.5).speech(1, "Perdón, ¿puedes repetir?").silence(1.2)
    assert call.requests == ["repeat"] and Signal.WITHDRAW not in call.signals


def test_wait_as_the_reply_starts_begins_an_addition():
    call = replying().silence(0.3).speech(0.5, "Espera,").silence(0.7).speech(3.5, MORE).silence(3)
    assert call.replies[-1] == f"{STORY} Espera, {MORE}"


def test_a_false_start_does_not_skip_the_question():
    call = Timeline("en").speech(0.5, "Next,", closure=0.1).silence(1.5).speech(6, STORY).silence(4)
    assert call.requests == [] and call.replies == [f"Next, {STORY}"]


def test_a_remark_over_spoken_feedback_does_not_answer_the_unheard_question():
    call = (
        answered().silence(1).line(9, tip_s=5).silence(3).speech(1, "Gracias, lo anoto.").silence(1)
    )
    assert call.signals == [Signal.HOLD, Signal.RESUME]


def test_giving_way_is_a_step_of_its_own_so_the_old_line_is_cleared_first():
    call = replying().silence(3).speech(6, STORY).done().silence(1)
    (cut_s, cut), (released_s, release) = call.actions[-2:]
    assert cut is Signal.CUT and isinstance(release, Release) and cut_s < released_s


def test_an_answer_over_a_repeat_does_not_join_the_answer_before():
    call = replying().silence(1)
    call.machine.take_floor()
    assert call.line(4).silence(0.5).speech(6, STORY).silence(1).replies == [STORY, STORY]


def test_a_whispered_last_word_is_no_knock():
    call = answered().silence(0.25).speech(0.3, "Gracias.", frame=KNOCK).silence(1.2)
    assert call.replies == [f"{STORY} Gracias."]


def test_endless_noise_does_not_hold_a_question_for_ever():
    assert replying().silence(2).speech(15).signals == [Signal.HOLD, Signal.RESUME]


def test_a_hang_up_keeps_words_said_over_the_question():
    call = Timeline(asked=False).line(4).silence(2).speech(2.5, MORE)
    [stretch] = call.machine.hang_up()
    call.machine.decoded(stretch, call.words_in(stretch))
    assert call.machine.answer.take.text == MORE


def test_nothing_is_released_while_the_candidate_types():
    call = Timeline(limit_s=10).speech(6, STORY)
    call.machine.typing = True
    assert call.silence(20).replies == []


def test_one_nudge_which_does_not_restart_the_response_clock():
    call = Timeline().silence(10.1)
    assert call.signals == [Signal.NUDGE]
    call.line(2).silence(2).played().silence(15).speech(6, STORY).silence(1)
    assert call.signals == [Signal.NUDGE]
    assert call.of(Release)[0].latency_s == pytest.approx(27.1, abs=0.1)


def test_no_nudge_after_asking_for_a_moment():
    call = Timeline().speech(1, "Dame un momento.").silence(1.2).line(1).silence(1).played()
    assert call.silence(30).signals == []


def test_noise_gets_i_did_not_catch_that():
    call = Timeline().speech(2).silence(4.5)
    assert call.signals == [Signal.UNCLEAR] and call.replies == []


def test_holding_back_played_gains_no_time():
    call = Timeline(asked=False).line(3).silence(8).speech(6, STORY).silence(1)
    assert call.of(Release)[0].latency_s == pytest.approx(5, abs=0.1)


def test_an_answer_is_taken_at_its_time_limit():
    call = Timeline(limit_s=5).speech(5, STORY).speech(1)
    assert call.replies == [STORY]


def test_three_minutes_with_no_pause_lose_and_double_no_word():
    text = " ".join(f"palabra{n}" for n in range(500))
    assert Timeline().speech(180, text).silence(1).replies == [text]


def test_silence_is_forgotten_so_memory_stays_flat():
    call = replying().silence(4).played().silence(5)
    assert call.machine.needed_from_s == call.machine.now_s


STEPS = st.lists(
    st.tuples(
        st.sampled_from(["words", "words", "silence", "silence", "cough", "knock", "done"]),
        st.floats(0.3, 5),
    ),
    max_size=14,
)


@given(STEPS, st.floats(0.05, 2))
def test_every_word_ends_up_in_exactly_one_answer(steps, decode_s):
    call, said, answers = Timeline(decode_s=decode_s), [], []

    def interviewer():
        for _, action in call.actions:
            if isinstance(action, Release):
                answers.append(call.replies.pop(0))
            elif action is Signal.WITHDRAW:
                answers.pop()
        call.actions.clear()
        if not call.machine.listening and call.machine.line.started_s is None:
            call.line(2)

    for step, seconds in [*steps, *[("silence", 3)] * 5]:
        if step == "words":
            words = [f"w{len(said) + n}" for n in range(1 + int(seconds * 3))]
            said += words
            call.speech(seconds, " ".join(words))
        elif step == "silence":
            for _ in range(int(seconds / 0.16) + 1):
                call.silence(0.16)
                interviewer()
        else:
            getattr(call, step)()
            if step == "done":
                call.silence(decode_s + 0.1)  # the button closes the microphone until the reply
        interviewer()
    assert " ".join(answers).split() == said


@given(STEPS)
def test_never_replies_while_the_candidate_is_speaking(steps):
    call, spoke_until = Timeline(), 0.0
    for step, seconds in steps:
        if step == "words":
            before = len(call.replies)
            call.speech(0.1).speech(seconds, STORY)
            spoke_until = call.machine.now_s
            assert len(call.replies) == before
        else:
            call.actions.clear()
            call.silence(seconds)
            assert all(at - spoke_until >= 0.84 for at, a in call.actions if isinstance(a, Release))

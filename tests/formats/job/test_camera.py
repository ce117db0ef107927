"""What a report makes of the camera's samples, and that no grade rests on them."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.answers import STRONG
from tests.support.app import INTERVIEWS, App
from tests.support.hook_server import HookServer
from tests.support.llm_server import LlmServer
from tests.support.reader import StandInModel, reading_with
from tests.support.records import speech
from tests.support.video import VideoInterview, recorded
from tests.support.waiting import eventually
from vivavoz.core.entries import Answer
from vivavoz.core.measurements import Sample, in_order
from vivavoz.core.moves import Ask
from vivavoz.core.record import Turn
from vivavoz.core.speech import Anchor
from vivavoz.engine.interviews import NewAnswer
from vivavoz.engine.live.answers import new_answer
from vivavoz.formats.job.rules.camera import MEASURES, Figure, Mark, Seen
from vivavoz.formats.job.rules.camera_practice import advice
from vivavoz.languages.pack import LOCALES
from vivavoz.pipeline.audio import SILENT

WORDS = len(STRONG.split())  # and so its seconds
NOTHING = Seen([], []).figures()


def said(seconds, at):
    return replace(speech("word " * seconds), anchors=(Anchor(0, at),))


def turn_of(heard, number=1):
    return Turn(number, Ask("Why?", 0), answer=Answer(heard.text, heard))


def samples(at, seconds, turn=1, **values):
    return [Sample(turn, at + n, values) for n in range(seconds)]


def shares(figures):
    return {name: figure["share"] for name, figure in figures.items()}


async def test_the_report_has_figures_marks_and_advice_and_null_for_what_was_not_seen(app):
    call = await VideoInterview.start(app, question_count=1)
    await call.measure(0, 10, looking=0.9, listening=1, shoulder_tilt=2, gesturing=None)
    await call.measure(10, 10, looking=0, shoulder_tilt=2)  # thinking is neither
    await call.measure(20, 10, looking=1, shoulder_tilt=-9, touching_face=1)
    await call.measure(30, 30, looking=0, shoulder_tilt=0, touching_face=0)
    await call.answer(20)
    seen = await call.seen()

    assert shares(seen["figures"]) == dict.fromkeys(NOTHING) | {
        "gaze_speaking": 0.25,
        "gaze_listening": 0.9,
        "shoulders_level": 0.833,
        "touching_face": 0.25,
    }
    [answer] = seen["answers"]
    assert answer["marks"] == [
        {"kind": "looking", "start": 0, "end": 10},
        {"kind": "touching_face", "start": 0, "end": 10},
        {"kind": "looking_away", "start": 10, "end": 40},  # the rest was not measured
    ]
    assert [each["figure"] for each in seen["practise"]] == ["gaze_speaking", "touching_face"]
    assert "25% of the time" in seen["practise"][0]["seen"]
    assert answer["clips"] == seen["video"] == [] and seen["video_expires_at"] is None


async def test_with_no_camera_nothing_is_measured_and_other_modes_have_no_such_part(app):
    call = await VideoInterview.start(app)
    await call.answer(5)
    seen = await call.seen()
    assert set(shares(seen["figures"]).values()) == {None}
    assert seen["practise"] == seen["trend"] == seen["answers"][0]["marks"] == []
    assert (await (await app.start(mode="audio")).finish(STRONG))["camera"] is None


async def test_a_measure_that_ends_up_off_is_left_out_and_one_that_was_slow_says_so(app):
    call = await VideoInterview.start(app)
    await call.measure(0, 20, {"looking": "off"}, smiling=0, listening=1)
    await call.measure(20, 20, {"smiling": "off", "sway": "slow"}, looking=0, listening=1)
    assert (await call.measure(40, 1, {"nerves": "off"})).status_code == 422
    assert (await call.measure(40, 1, {"sway": "bored"})).status_code == 422
    seen = await call.seen()

    assert (seen["turned_off"], seen["slowed"]) == (["smiling"], {"swaying": 0.5})
    assert seen["figures"]["smiling"] == {"share": None, "seconds": 0}
    assert seen["trend"][0]["figures"] == seen["figures"]
    assert [each["figure"] for each in seen["practise"]] == ["gaze_listening"]


async def test_the_trend_has_ones_own_finished_interviews_up_to_this_one(app):
    calls = []
    for role, looking in (("Nurse", 0.2), ("Chef", 0.5), ("Nurse", 0.8), ("Still open", 1)):
        calls.append(call := await VideoInterview.start(app, role=role))
        await call.measure(0, 5, looking=looking, listening=1)
        if looking < 1:
            await call.seen()

    def gaze(trend):
        return [point["figures"]["gaze_listening"]["share"] for point in trend]

    async def history(**query):
        return (await app.http.get(f"{INTERVIEWS}/history", params=query)).json()["camera_trend"]

    assert gaze((await calls[1].seen())["trend"]) == [0.2, 0.5]
    assert gaze(await history()) == [0.2, 0.5, 0.8]
    assert await history(user_id="someone") == []


async def test_an_answer_plays_across_the_parts_that_hold_it(app):
    call = await VideoInterview.start(app, video_consent=True)
    for at_s, length_s in ((0, 30.5), (30, 10), (50, 200), (300, 10)):  # a reload from 40 to 50
        await call.upload(at_s, recorded(), length_s)
    await call.answer(20)
    assert (await call.seen())["answers"][0]["clips"] == [
        {"url": call.part_url(0), "start": 0, "end": 10.5, "offset_s": 20},
        {"url": call.part_url(30), "start": 10.5, "end": 20, "offset_s": 0.5},
        {"url": call.part_url(50), "start": 30, "end": WORDS, "offset_s": 0},
    ]


@pytest.mark.parametrize("examiner", ["local", "llm"])  # together, they would race
async def test_no_score_prompt_or_webhook_changes_with_what_the_camera_saw(
    examiner, models, tmp_path, monkeypatch
):
    async def graded(folder, **values):
        reader = StandInModel()
        with LlmServer() as llm, HookServer() as backend:
            for name, value in backend.env().items():
                monkeypatch.setenv(name, value)
            settings = llm.settings("openai") if examiner == "llm" else None
            graders = models if settings else reading_with(models, reader)
            async with App(graders, tmp_path / folder, settings) as app:
                call = await VideoInterview.start(app, questions=["Tell me about a late project."])
                assert (await call.measure(20, 60, **values)).status_code == 204
                await call.answer(20)
                await call.session.settled()
                await call.seen()
                await call.session.settled()
                report = await call.session.get("/report")
                final = await eventually(lambda: [r for r in backend.results() if r["final"]])
        prompts = {json.dumps(each.body) for each in llm.calls} | set(map(repr, reader.prompts))
        assert prompts and report["final_score"]
        scores = [report[name] for name in ("final_score", "dimension_scores", "improvements")]
        hook = [final[-1][name] for name in ("score", "result", "provisional")]
        return report["camera"]["figures"], (scores, hook, prompts)

    (good, first), (bad, second) = (
        await graded("good", looking=1, smiling=1, touching_face=0, sway=0),
        await graded("bad", looking=0, smiling=0, touching_face=1, sway=2),
    )
    assert good != bad and first == second


def test_what_was_said_before_starting_again_is_not_part_of_the_answer():
    seen = Seen([turn_of(said(5, 20))], samples(0, 20, looking=0) + samples(20, 5, looking=1))
    assert seen.figures()["gaze_speaking"] == Figure(1, 5)


def test_an_answer_that_went_on_keeps_the_seconds_sent_under_the_next_turn():
    sent = samples(0, 4, looking=1) + samples(4, 4, turn=2, looking=0, listening=1)
    seen = Seen([turn_of(said(8, 0)), Turn(2, Ask("And?", 1))], sent)
    assert seen.figures(1)["gaze_speaking"] == Figure(0.5, 8)
    assert seen.figures(2) == NOTHING


def test_an_answer_across_a_reconnect_lines_up_on_both_sides():
    first = said(4, 100)
    whole = new_answer(NewAnswer(first.text, first), said(3, 160), SILENT, None).speech
    sent = samples(100, 4, looking=1) + samples(130, 9, fidgeting=1) + samples(160, 3, looking=0)
    assert Seen([turn_of(whole)], sent).marks(1) == [
        Mark("looking", 0, 4),
        Mark("looking_away", 4, 7),
    ]


def test_a_client_says_when_an_uploaded_answer_was_spoken():
    seen = Seen([turn_of(speech("a b c"))], samples(0, 4, looking=0.5, speaking=1))
    assert seen.figures()["gaze_speaking"] == Figure(0.5, 4) and seen.marks(1) == []


_VALUES = st.fixed_dictionaries({}, optional={n: st.floats(*r) for n, r in MEASURES.items()})


@given(st.lists(st.builds(Sample, st.integers(1, 2), st.floats(0, 40), _VALUES), max_size=40))
def test_figures_and_marks_stay_within_what_was_measured(sent):
    seen = Seen([turn_of(said(15, 3)), turn_of(said(12, 25), 2)], in_order(sent + sent))
    for name, figure in seen.figures().items():
        assert figure.seconds == sum(seen.figures(n)[name].seconds for n in (1, 2)) <= len(sent)
        assert figure.share is None if figure.seconds < 3 else 0 <= figure.share <= 1
    assert all(0 <= mark.start < mark.end <= 15 for mark in seen.marks(1))


@pytest.mark.parametrize("locale", LOCALES)
def test_advice_is_two_or_three_things_that_were_measured_for_long_enough(locale):
    def advised(**given):
        found = advice(NOTHING | {name: Figure(*each) for name, each in given.items()}, locale)
        return [(each.figure, each.is_met) for each in found]

    good = {"gaze_speaking": (0.9, 60), "gaze_listening": (0.9, 60), "swaying": (0, 60)}
    assert advised(**good) == [("gaze_speaking", True), ("gaze_listening", True)]
    assert advised(**good, fidgeting=(0.6, 60), touching_face=(1, 4)) == [
        ("fidgeting", False),
        ("gaze_speaking", True),
    ]
    assert len(advised(**dict.fromkeys(NOTHING, (0.5, 60)))) == 3
    for name in NOTHING.keys() - {"leaning_forward"}:
        assert {advised(**{name: (share, 60)})[0][1] for share in (0, 1)} == {True, False}


def test_with_no_aim_missed_the_next_steps_are_those_with_most_to_gain():
    given = {"gaze_speaking": 1, "gaze_listening": 0.7, "swaying": 0.15, "fidgeting": 0}
    found = advice(NOTHING | {name: Figure(share, 60) for name, share in given.items()}, "en")
    assert [each.figure for each in found] == ["gaze_listening", "swaying"]


def test_advice_agrees_with_its_figure_at_either_end():
    gaze, smile = {"gaze_speaking": Figure(1, 60)}, {"smiling": Figure(0.004, 60)}
    assert "Look away" in advice(NOTHING | gaze, "en")[0].action
    assert advice(NOTHING | smile, "en")[0].seen == "You were not seen to smile."

"""Speech against a drill's rules, with the real VAD and Whisper."""

import asyncio

import numpy as np
import pytest

from tests.support import drills
from tests.support.caller import pong
from tests.support.hearing import hear
from tests.support.speech import say, silence
from tests.support.timeline import Timeline
from vivavoz.core.moves import TurnPolicy
from vivavoz.engine.live.call import Call
from vivavoz.engine.live.events import Button, Played
from vivavoz.pipeline.actions import Release
from vivavoz.pipeline.audio import to_pcm

pytestmark = pytest.mark.speech

FIRST, SECOND = "I would roll the release back at once.", "Then I would read all the logs."
THIRD = "We also had a very long meeting about it."
TWO_SENTENCES = TurnPolicy(closure="2_frases", scripted=True)


def spoken(*parts):
    """Texts, and seconds of silence."""
    sounds = (say(part, "en") if isinstance(part, str) else silence(part) for part in parts)
    return np.concatenate(list(sounds))


async def test_speech_is_cut_within_200_ms_of_its_time(models):
    audio = spoken(0.5, FIRST, 0.3, SECOND, 0.3, THIRD)
    release, cut_s = await hear(models.stt, audio, "en", TurnPolicy(deadline_s=4))
    assert cut_s == pytest.approx(4, abs=0.2) and release.cut == "time"
    assert "release" in release.take.text and "meeting" not in release.take.text


async def test_a_plain_third_sentence_is_cut(models):
    audio = spoken(FIRST, 0.6, SECOND, 0.6, THIRD, 0.6, FIRST)
    release, _ = await hear(models.stt, audio, "en", TWO_SENTENCES)
    assert release.cut == "closure"


async def test_two_sentences_are_not_cut_whatever_their_pauses(models):
    first, second = say(FIRST, "en"), say(SECOND, "en")
    halves = [*np.array_split(first, 2), *np.array_split(second, 2)]
    audio = np.concatenate([part for half in halves for part in (half, silence(1.5))])
    release, cut_s = await hear(models.stt, audio, "en", TWO_SENTENCES)
    assert cut_s is None and release.cut is None


async def run_drill(app, answer):
    """Every line spoken, with the same `answer` to each question, and the record at the end."""
    drill, sent, lines = await drills.start(app, mode="audio"), asyncio.Queue(), []
    call = Call(app.services, await app.interviews.load(drill.id), sent.put_nowait, pong)
    running = asyncio.create_task(call.run())
    async with asyncio.timeout(180):
        while isinstance(event := await sent.get(), bytes) or event["type"] != "ended":
            match event:
                case {"type": "speech_start"}:
                    lines.append(event["text"])
                case {"type": "speech_end"}:
                    await call.handle(Played(type="played", utterance_id=event["utterance_id"]))
                case {"type": "clock"}:
                    await answer(call, event["limit_s"])
        await running
    return lines, await app.interviews.load(drill.id)


async def test_two_runs_speak_the_same_words_whatever_the_answers(app):
    async def brief(call, _):
        call.hear(to_pcm(spoken(0.3, "No, I would not.", 0.3)))
        await call.handle(Button(type="done"))

    async def nothing(call, limit_s):
        call.hear(to_pcm(silence(limit_s + 0.2)))

    answered, kept = await run_drill(app, brief)
    silent, cut = await run_drill(app, nothing)
    assert answered == silent and len(silent) == 7
    assert [turn.answer.cut for turn in kept.turns] == [None] * 3
    assert [turn.answer.cut for turn in cut.turns] == ["time"] * 3


async def test_hanging_up_buys_no_time_unless_it_is_the_server_that_stops(app):
    drill = await drills.start(app, mode="audio")

    async def clock_after(away_s, draining=False):
        """Calls back, and hangs up again as soon as a question's time runs."""
        app.skipped_s += away_s
        sent, app.services.draining = asyncio.Queue(), draining
        call = Call(app.services, await app.interviews.load(drill.id), sent.put_nowait, pong)
        running = asyncio.create_task(call.run())
        async with asyncio.timeout(60):
            while isinstance(event := await sent.get(), bytes) or event["type"] != "clock":
                if isinstance(event, dict) and event["type"] == "speech_end":
                    await call.handle(Played(type="played", utterance_id=event["utterance_id"]))
        running.cancel()
        await asyncio.wait([running])
        return event["remaining_s"]

    assert await clock_after(0, draining=True) == 20
    assert await clock_after(100) > 12
    assert 0 < await clock_after(8) <= 12
    assert await clock_after(100) == 30  # of the second question
    first = (await app.interviews.load(drill.id)).turns[0].answer
    assert (first.text, first.cut) == ("", "time")


def test_a_call_that_finds_the_time_up_lets_nothing_be_said_over_the_question():
    call = Timeline("en", asked=False)
    call.machine.begin_turn(TurnPolicy(deadline_s=20, scripted=True), spent_s=21)
    call.line(4).speech(2, FIRST).silence(1)
    (release,) = call.of(Release)
    assert (release.cut, release.take.text) == ("time", "")

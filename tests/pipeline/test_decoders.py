"""How decodes share the machine."""

import asyncio
import threading

import numpy as np
import psutil
import pytest

from tests.support.speech import say
from tests.support.waiting import eventually
from vivavoz.pipeline.whisper.decoders import Decoders
from vivavoz.pipeline.whisper.hints import Hints
from vivavoz.pipeline.whisper.model import Clip, Hypothesis
from vivavoz.pipeline.whisper.recognizer import WhisperRecognizer
from vivavoz.runtime.scheduler import Priority
from vivavoz.runtime.settings import Settings

SENTENCES = ("We moved the main office last year.", "The customers were happy with the change.")


class HeldWhisper:
    """Names each clip by its length, and ends no batch until it is let go."""

    def __init__(self):
        self.batches, self.begun, self.let_go = [], threading.Semaphore(0), threading.Event()

    def transcribe(self, clips):
        self.batches.append([len(clip.audio) for clip in clips])
        self.begun.release()
        assert self.let_go.wait(30)
        return [Hypothesis(closure=len(clip.audio)) for clip in clips]


def ask(decoders, name, priority=lambda: Priority.PARTIAL):
    return asyncio.create_task(decoders.transcribe(np.zeros(name), Hints("en"), priority))


async def test_decodes_run_side_by_side_and_a_preview_never_takes_the_last_thread():
    whisper = HeldWhisper()
    decoders, tasks = Decoders(whisper, at_once=2, largest_batch=3), []
    assert decoders.have_time_to_spare
    for name in (1, 2):
        tasks.append(ask(decoders, name))
        assert await asyncio.to_thread(whisper.begun.acquire, timeout=30)
        assert not decoders.have_time_to_spare
    whisper.let_go.set()
    assert [each.closure for each in await asyncio.gather(*tasks)] == [1, 2]


async def test_a_speaker_who_has_since_stopped_goes_first_and_the_rest_are_batched():
    whisper, stopped = HeldWhisper(), []
    decoders = Decoders(whisper, at_once=1, largest_batch=3)
    first = ask(decoders, 1)
    assert await asyncio.to_thread(whisper.begun.acquire, timeout=30)
    tasks = {name: ask(decoders, name) for name in (2, 3, 4)}
    tasks[5] = ask(decoders, 5, lambda: Priority.REPLY if stopped else Priority.PARTIAL)
    await asyncio.sleep(0)
    stopped.append(True)
    tasks[3].cancel()
    await asyncio.wait([tasks.pop(3)])
    whisper.let_go.set()
    found = await asyncio.gather(first, *tasks.values())
    assert ([each.closure for each in found], whisper.batches) == ([1, 2, 4, 5], [[1], [5], [2, 4]])


@pytest.mark.speech
def test_a_batch_gives_each_clip_its_own_words(real_models):
    whisper = real_models.stt.live.local.whisper
    clips = [Clip(say(text, "en"), Hints("en")) for text in SENTENCES]
    together = [" ".join(word.text for word in each.words) for each in whisper.transcribe(clips)]
    assert ["office" in text for text in together] == [True, False] and "happy" in together[1]


def second_model(**settings):
    chosen = Settings(stt_review_model="openai/whisper-base", **settings)
    return WhisperRecognizer.for_review(chosen).local


@pytest.mark.speech
async def test_the_second_model_outlives_its_process():
    better, audio = second_model(calls_first=False), say(SENTENCES[0], "en")
    try:
        first = await better.transcribe(audio, Hints("en"), None)
        process = psutil.Process(better._process.pid)
        assert first.words and process.nice() == psutil.Process().nice()
        process.kill()
        await asyncio.to_thread(better._process.wait)
        assert await better.transcribe(audio, Hints("en"), None) == first
    finally:
        await better.aclose()


@pytest.mark.speech
async def test_the_second_model_gives_way_to_calls():
    better = second_model(calls_first=True)
    # Its words are not waited for: at that priority, the other tests would leave it no time.
    asked = asyncio.create_task(better.transcribe(say(SENTENCES[0], "en"), Hints("en"), None))
    try:
        process = psutil.Process((await eventually(lambda: better._process)).pid)
        await eventually(lambda: process.nice() > psutil.Process().nice())
    finally:
        asked.cancel()
        await better.aclose()

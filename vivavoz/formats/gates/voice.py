"""A question as a sound file, for clients that do not use the live socket."""

import asyncio

from vivavoz.core.locale import language_of
from vivavoz.core.moves import Ask
from vivavoz.core.record import Record
from vivavoz.core.usage import Usage
from vivavoz.engine.engine import Engine
from vivavoz.pipeline.audio import RATE, encode_flac, from_pcm, resample
from vivavoz.pipeline.text_to_speech import Line
from vivavoz.pipeline.voices import VOICE_RATE


async def question_flac(engine: Engine, record: Record, ask: Ask) -> bytes:
    line = Line(ask.text, language_of(record.setup.locale), ask.personal)
    spent: list[Usage] = []
    spend = spent.append if record.spent_usd < engine.cost_cap_usd else None
    pcm = b"".join([part async for part in engine.tts.speak(line, spend, reply=False)])
    for usage in spent:
        await engine.interviews.spend(record.id, usage)
    return await asyncio.to_thread(lambda: encode_flac(resample(from_pcm(pcm), VOICE_RATE, RATE)))

"""How promptly a drill cuts in, and whether it cuts the right answers."""

import json
from pathlib import Path

import numpy as np

from benchmarks import material
from benchmarks.live import LANGUAGES, cold_server
from tests.support import drills
from tests.support.caller import call, request
from tests.support.hearing import hear
from tests.support.speech import silence
from vivavoz.core.moves import TurnPolicy
from vivavoz.pipeline.audio import decode
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.runtime.settings import Settings

LIMIT_S, TRIPLES = 6, 10


async def deadline(times: int = 5) -> dict[str, object]:
    """From the end of the time to the first audio of the cutting line, on the wall clock."""
    ramble = material.joined([material.spoken(t, "en") for t in material.VAGUE["en"]], LIMIT_S + 1)
    body = {"questionset": drills.a_set({"max_time_sec": LIMIT_S, "closure_rule": "2_frases"})}
    late = []
    with cold_server() as server:
        for _ in range(times):
            session = await request("POST", server.url + drills.DRILLS, body | {"mode": "audio"})
            async with call(server.url, session) as caller:
                began = (await caller.until("clock"))["at"]
                await caller.say(silence(1), ramble.audio[: (LIMIT_S + 1) * 16_000])
                late.append(caller.all("audio", kind="cut")[0]["at"] - began - LIMIT_S)
    return {"late_s": [round(each, 3) for each in late]}


async def closure(corpus: Path) -> dict[str, object]:
    """Recorded people under `2_frases`: two sentences, with and without long pauses, and three."""
    stt, policy = (
        SpeechToText.load(Settings()),
        TurnPolicy(closure="2_frases", scripted=True),
    )

    async def is_cut(audio: np.ndarray, language: str) -> bool:
        release, _ = await hear(stt, audio, language, policy)
        return release.cut is not None

    clips = list(map(json.loads, (corpus / "speech" / "clips.jsonl").read_bytes().splitlines()))
    two = [
        a for a in material.recorded(corpus / "answers") if sum(map(a.text.count, ".?!")) in (1, 2)
    ]
    three = []
    for language in LANGUAGES:
        own = [corpus / "speech" / c["file"] for c in clips if c["language"] == language]
        for first in range(0, 3 * TRIPLES, 3):
            three.append(
                (np.concatenate([*map(decode, own[first : first + 3]), silence(1)]), language)
            )
    return {
        "two_sentences_cut": [sum([await is_cut(a.audio, a.language) for a in two]), len(two)],
        "three_sentences_cut": [sum([await is_cut(*each) for each in three]), len(three)],
    }

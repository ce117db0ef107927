"""The scenarios that call a running server. Each has only its stock lines in the audio cache."""

import asyncio
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import httpx
import psutil
import yaml

from benchmarks import material
from benchmarks.students import DATA
from benchmarks.turns import Answer, Turn, answer_on, percentiles, summarize
from tests.support.caller import call, create, request
from tests.support.llm_replies import WORDS
from tests.support.llm_server import LlmServer
from tests.support.server import Server, serve
from tests.support.speech import say, silence
from tests.support.voice_server import VoiceServer
from vivavoz.runtime.settings import Settings

LANGUAGES = ("es", "en")


@contextmanager
def cold_server(**env: object) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        models = Settings().cache_dir / "models"
        models.mkdir(parents=True, exist_ok=True)
        Path(folder, "models").symlink_to(models)
        # A server makes these before it is ready, so a copy changes no figure and saves a minute.
        stock, lines = Settings().cache_dir / "benchmark" / "stock", Path(folder, "speech")
        if stock.exists():
            shutil.copytree(stock, lines)
        defaults = {"VIVAVOZ_CACHE_DIR": folder, "VIVAVOZ_LLM": "off"}
        defaults["VIVAVOZ_STT_REVIEW_MODEL"] = os.environ.get("VIVAVOZ_STT_REVIEW_MODEL", "")
        with serve(Path(folder, "data"), **defaults | env) as server:
            if not stock.exists():
                shutil.copytree(lines, stock)
            yield server


def memory_mb(server: Server) -> int:
    """With the models' processes."""
    main = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in (main, *main.children())) // 10**6


async def keep_grading(url: str, grades: list[float]) -> None:
    """Typed interviews, one after another, so that the local model never rests."""
    rows = yaml.safe_load((DATA / "adjusting" / "jobs.yaml").read_bytes())
    async with httpx.AsyncClient(base_url=f"{url}/api/v1", trust_env=False, timeout=60) as http:
        for row in cycle(rows):
            setup = {"role": row["trade"], "industry": "services", "language": row["locale"]}
            created = await http.post("/interviews", json=setup | {"question_count": 1})
            path = f"/interviews/{created.json()['session_id']}"
            await http.post(f"{path}/respond", json={"response_text": row["answer"]})
            while (score := (await http.get(path)).json()["feedback"][0])["pending"]:
                await asyncio.sleep(0.5)
            grades.append(score["overall"])


async def one_call(url: str, answer: Answer) -> Turn:
    async with call(url, await create(url, answer.language)) as caller:
        await caller.hear_question()
        return await answer_on(caller, answer)


async def many_calls(url: str, answers: list[Answer], at_once: int) -> list[Turn]:
    lines = asyncio.Semaphore(at_once)

    async def one(index: int, answer: Answer) -> Turn:
        await asyncio.sleep(1.7 * min(index, at_once))  # so that they do not move in step
        async with lines:
            return await one_call(url, answer)

    return await asyncio.gather(*(one(*each) for each in enumerate(answers)))


async def recorded(
    answers: list[Answer], at_once: int, peer: str | None, grading: bool
) -> dict[str, object]:
    peak_mb, grades = 0, list[float]()
    with cold_server(VIVAVOZ_MAX_CALLS=at_once) as server:
        load = asyncio.create_task(
            keep_grading(server.url, grades) if grading else asyncio.sleep(0)
        )
        while grading and not grades:
            await asyncio.wait([load], timeout=0.5)
        calls = asyncio.create_task(many_calls(server.url, answers, at_once))
        while not calls.done():
            peak_mb = max(peak_mb, memory_mb(server))
            await asyncio.sleep(0.1)
        load.cancel()
    ours = summarize(calls.result())
    result: dict[str, object] = {"calls": at_once, "vivavoz": ours | {"peak_mb": peak_mb}}
    result |= {"typed_answers_graded": len(grades)} if grading else {}
    if peer:
        result["peer"] = theirs = summarize(await many_calls(peer, answers, at_once))
        result["ratio"] = {
            name: [round(a / b, 2) for a, b in zip(ours[name], theirs[name], strict=True)]
            for name in ours.keys() & theirs.keys()
            if name.startswith("reply")
        }
    return result


async def interviews(questions: int) -> dict[str, object]:
    turns = []
    with tempfile.TemporaryDirectory() as banks:
        answers = {language: material.on_topic(language, Path(banks)) for language in LANGUAGES}
        follow_ups = {each: material.spoken(material.FOLLOW_UP[each], each) for each in LANGUAGES}
        with cold_server(VIVAVOZ_BANKS_DIR=banks) as server:
            for language in LANGUAGES:
                session = await create(server.url, language, question_count=questions)
                async with call(server.url, session) as caller:
                    asked = session["first_question"]["text"]
                    while not caller.all("speech_start", kind="closing"):
                        await caller.hear_question()
                        answer = answers[language].get(asked, follow_ups[language])
                        turns.append(await answer_on(caller, answer))
                        asked = turns[-1].asked
    new_questions = sum(turn.asked in answers[turn.answer.language] for turn in turns)
    return summarize(turns) | {"replies_that_are_new_questions": new_questions}


async def report_delay(minutes: int = 10) -> dict[str, object]:
    """From the end of a spoken interview to its final report, with every model at work."""
    with tempfile.TemporaryDirectory() as banks:
        stories = material.on_topic("en", Path(banks))
        follow_up, peak_mb, spoken_s = material.spoken(material.FOLLOW_UP["en"], "en"), 0, 0.0
        with cold_server(VIVAVOZ_BANKS_DIR=banks) as server:
            session = await create(server.url, "en", question_count=10, duration_minutes=60)
            path, began = (
                f"{server.url}/api/v1/interviews/{session['session_id']}",
                time.monotonic(),
            )
            async with call(server.url, session) as caller:
                asked = session["first_question"]["text"]
                while time.monotonic() - began < 60 * minutes - 30:
                    await caller.hear_question()
                    answer = (
                        material.joined([stories[asked]], 50) if asked in stories else follow_up
                    )
                    asked = (await answer_on(caller, answer)).asked
                    spoken_s += answer.speech_end_s
                    peak_mb = max(peak_mb, memory_mb(server))
                ended = time.monotonic()
            report = await request("POST", f"{path}/complete")
            while any(report["pending"].values()):
                await asyncio.sleep(0.5)
                report = await request("GET", f"{path}/report")
                peak_mb = max(peak_mb, memory_mb(server))
            return {
                "interview_s": round(ended - began),
                "answers_s": round(spoken_s),
                "final_after_s": round(time.monotonic() - ended),
                "transcript": report["transcript"],
                "examiners": report["examiners"],
                "peak_mb": peak_mb,
            }


async def long_call(hurry: int) -> dict[str, object]:
    """Half an hour of answers, of 20 s and of 5 minutes."""
    with tempfile.TemporaryDirectory() as banks:
        stories = list(material.on_topic("en", Path(banks)).values())
    remarks = [material.spoken(text, "en") for text in material.VAGUE["en"]]
    ending = material.spoken(material.FOLLOW_UP["en"], "en")  # the same for both, to compare
    lengths = {
        name: material.joined([body, ending], body.speech_end_s + 1)
        for name, body in (
            ("20s", material.joined(remarks, 10)),
            ("5min", material.joined(stories, 280)),
        )
    }
    delays: dict[str, list[float]] = {name: [] for name in lengths}
    memory, talked_over = [], 0
    with cold_server(VIVAVOZ_AUDIO_SPEED=hurry + 1) as server:
        session = await create(server.url, "en", question_count=10, duration_minutes=180)
        async with call(server.url, session) as caller:
            for name in ("20s", "5min", "5min") * 3:
                await caller.hear_question()
                turn = await answer_on(caller, lengths[name], hurry)
                delays[name].append(round(turn.reply_s, 2))
                talked_over += turn.talked_over
                memory.append(memory_mb(server))
                print(f"{memory[-1]} MB", file=sys.stderr)
    seconds = [round(answer.speech_end_s) for answer in lengths.values()]
    return {"answer_s": seconds, "reply_s": delays, "talked_over": talked_over, "memory_mb": memory}


async def barge_in(times: int = 10) -> dict[str, object]:
    openings = [
        "Sorry, one thing.",
        "Well, I think so.",
        "Actually, yes I did.",
        "My last job was.",
    ]
    spoken = [say(text, "en") for text in openings]  # now, since making one stalls the microphone
    delays = []
    with cold_server() as server:
        for index in range(times):
            async with call(server.url, await create(server.url)) as caller:
                await caller.until("audio")
                lead_s = 0.5 + index / 10
                began = await caller.say(silence(lead_s), spoken[index % len(spoken)])
                delays.append((await caller.until("pause"))["at"] - began - lead_s)
    return {"pause_s": percentiles(delays), "slowest_s": round(max(delays), 2)}


async def with_llm(turns: int) -> dict[str, object]:
    result: dict[str, object] = {}
    for name, language, remote_voice, fault in (
        ("en", "en", False, None),
        ("es_streaming_voice", "es", True, None),
        ("es_kokoro", "es", False, None),
        ("hung", "en", False, "hang"),
    ):
        own = [material.spoken(text, language) for text in material.VAGUE[language]]
        answers = [own[index % len(own)] for index in range(2 if fault else turns)]
        with (
            LlmServer(first_token_s=0.6, tokens_per_s=80, fault=fault) as llm,
            VoiceServer(first_audio_s=0.2, speed=4) as voice,
            cold_server(**llm.env() | (voice.env() if remote_voice else {})) as server,
        ):
            done = [await one_call(server.url, answer) for answer in answers]
        written = tuple(WORDS[language]["questions"])
        result[name] = {
            "turns": len(done),
            "worded_by_llm": sum(turn.asked.endswith(written) for turn in done),
            "any_sound_s": percentiles([turn.sound_s for turn in done]),
            "follow_up_s": percentiles([turn.reply_s for turn in done]),
            "each_s": [[round(turn.sound_s, 2), round(turn.reply_s, 2)] for turn in done],
        }
    return result

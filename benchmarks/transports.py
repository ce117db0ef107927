"""The socket, WebRTC and the telephone side by side, on one server."""

import asyncio
import gc
import json
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil

from benchmarks import material
from benchmarks.turns import Answer, Turn, answer_on, summarize
from tests.support import caller, rtc_caller, twilio_caller
from tests.support.server import Server, serve
from tests.support.speech import say

TRANSPORTS = {"socket": caller.call, "webrtc": rtc_caller.call, "telephone": twilio_caller.call}
AT_ONCE = 2
COUNTING = (sys.executable, "-m", __name__)


@contextmanager
def public_server() -> Iterator[tuple[Server, str]]:
    """With an API key, since the telephone needs a public URL and that needs logins."""
    env = twilio_caller.ENV | {
        "VIVAVOZ_LLM": "off",
        "VIVAVOZ_MAX_CALLS": 6,
        "VIVAVOZ_CALLS_PER_USER": 6,
    }
    with tempfile.TemporaryDirectory() as folder, serve(folder, COUNTING, **env) as server:
        command = [sys.executable, "-m", "vivavoz", "keys", "create", "benchmark"]
        own = psutil.Process(server.process.pid).environ()
        yield server, subprocess.check_output(command, env=own, text=True).strip()


async def compare(corpus: Path, most: int | None = None) -> dict[str, object]:
    """Each fluent recorded answer over each transport, timed to when the reply starts to play."""
    answers = [answer for answer in material.recorded(corpus / "answers") if answer.fluent][:most]
    names, lines = list(TRANSPORTS), asyncio.Semaphore(AT_ONCE)
    # In rotation, so that no transport always goes first or always has the same neighbour.
    order = [(names[(at + step) % 3], at) for at in range(len(answers)) for step in range(3)]

    async def one(place: int, name: str, answer: Answer) -> Turn:
        await asyncio.sleep(8 * min(place, 1))  # so that they do not move in step
        async with lines:
            return await _one_answer(server.url, key, name, answer)

    with public_server() as (server, key):
        calls = (one(place, name, answers[at]) for place, (name, at) in enumerate(order))
        done = dict(zip(order, await asyncio.gather(*calls), strict=True))

    turns = {name: [done[name, at] for at in range(len(answers))] for name in names}
    result: dict[str, object] = {"calls": AT_ONCE}
    for name, own in turns.items():
        pairs = zip(own, turns["socket"], strict=True)
        later = [a.reply_s - b.reply_s for a, b in pairs if not (a.talked_over or b.talked_over)]
        result[name] = summarize(own) | {"after_socket_s": round(float(np.median(later)), 2)}
    return result


async def _one_answer(url: str, key: str, transport: str, answer: Answer) -> Turn:
    session = await caller.create(url, answer.language, key, question_count=1)
    async with TRANSPORTS[transport](url, session) as candidate:
        candidate.times_playing = True
        await candidate.hear_question()
        print(transport, end=" ", file=sys.stderr)
        turn = await answer_on(candidate, answer)
    # From the record, since a telephone is sent no transcript.
    view = await caller.request(
        "GET", f"{url}/api/v1/interviews/{session['session_id']}", None, key
    )
    return replace(turn, heard=" ".join(each["answer"] or "" for each in view["turns"]))


async def dropped(calls: int = 50) -> dict[str, object]:
    """Calls dropped while connecting, in the question and in mid-answer, after a warm-up."""
    speech = say("Last year I was in charge of moving the main office.", "en")
    lines = asyncio.Semaphore(3)

    async def one(index: int) -> None:
        async with lines:
            session = await caller.create(server.url, "en", key)
            async with list(TRANSPORTS.values())[index % 3](server.url, session) as candidate:
                if moment := index // 3 % 3:
                    await candidate.until("audio")
                if moment == 2:
                    await candidate.say(speech)

    async def after(count: int) -> dict[str, int]:
        await asyncio.gather(*map(one, range(count)))
        await asyncio.sleep(15)  # a WebRTC client that left unseen is waited for, 12 s at most
        return _census(server)

    with public_server() as (server, key):
        return {"calls": calls, "before": await after(min(18, calls)), "after": await after(calls)}


def _census(server: Server) -> dict[str, int]:
    server.process.send_signal(signal.SIGUSR1)
    while not (line := server.process.stdout.readline()).startswith('{"tasks"'):
        assert line, "the server has stopped"
    process = psutil.Process(server.process.pid)
    connections = [each for each in process.net_connections() if each.status != psutil.CONN_LISTEN]
    return json.loads(line) | {
        "threads": process.num_threads(),
        "connections": len(connections),
        "files": process.num_fds(),
        "memory_mb": process.memory_info().rss // 10**6,
    }


def _serve_and_count() -> None:
    """`vivavoz`, which on SIGUSR1 also prints what only the process itself can count."""
    from vivavoz.cli.main import main
    from vivavoz.engine.live.call import Call

    def count(*_: object) -> None:
        gc.collect()
        calls = sum(type(each) is Call for each in gc.get_objects())
        print(json.dumps({"tasks": len(asyncio.all_tasks()), "call_objects": calls}), flush=True)

    signal.signal(signal.SIGUSR1, count)
    main()


if __name__ == "__main__":
    _serve_and_count()

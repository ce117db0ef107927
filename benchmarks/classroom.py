"""A whole class starts a spoken quick check at the same moment, each by their own link."""

import asyncio
import time
from dataclasses import dataclass

import httpx
from rapidfuzz import fuzz

from benchmarks import material
from benchmarks.live import cold_server
from benchmarks.turns import Answer, percentiles
from tests.support.caller import Caller, call
from tests.support.classes import Student, Teacher
from tests.support.speech import silence

LINES = 4
THINKING_S = 0.5
ANSWERS = (
    "You keep copies of the same data on several machines.",
    "A follower can be behind, so a read may be stale.",
    "Writes get slower because you wait for the network.",
)
_SAME = 70  # of 100: a transcript less like what was said counts as a lost answer
_LIMIT_S = 900


@dataclass(frozen=True)
class Sat:
    id: str
    waited_s: float
    was_queued: bool


async def crowd(students: int = 40) -> dict[str, object]:
    answers = [material.spoken(text, "en") for text in ANSWERS]
    roster = "id,name\n" + "".join(f"{n:03},Student {n}\n" for n in range(students))
    with cold_server(VIVAVOZ_MAX_CALLS=LINES) as server:
        async with httpx.AsyncClient(base_url=server.url, timeout=120, trust_env=False) as http:
            teacher = Teacher(http)
            everyone, assignment = await teacher.open_class(roster), await teacher.assign()
            began = time.monotonic()
            sitting = (_sit(server.url, each, assignment, answers) for each in everyone)
            outcomes = await asyncio.gather(*sitting, return_exceptions=True)
            total_s = time.monotonic() - began
            sat = [each for each in outcomes if isinstance(each, Sat)]
            graded = sum(bool(row[2]) for row in (await teacher.gradebook())[1:])
            gates = [(await teacher("GET", f"attempts/{each.id}"))["gate"] for each in sat]
    kept = sum(
        fuzz.ratio(said["answer"].lower(), text.lower()) >= _SAME
        for gate in gates
        for said, text in zip(gate["transcript"], ANSWERS, strict=False)
    )
    own_s = sum(THINKING_S + answer.speech_end_s for answer in answers)
    charged = [gate["transcript"][-1]["endSeconds"] for gate in gates if gate["transcript"]]
    return {
        "students": students,
        "lines": LINES,
        "finished": len(sat),
        "failures": sorted({repr(each) for each in outcomes if not isinstance(each, Sat)}),
        "graded": graded,
        "queued": sum(each.was_queued for each in sat),
        "answers_lost": students * len(ANSWERS) - kept,
        "own_time_s": round(own_s, 2),
        "charged_s": percentiles(charged),
        "most_charged_s": max(charged, default=None),
        "longest_wait_s": round(max((each.waited_s for each in sat), default=0)),
        "total_s": round(total_s),
    }


async def _sit(url: str, student: Student, assignment: str, answers: list[Answer]) -> Sat:
    began = time.monotonic()
    seat = await student.start(assignment, consent=True)
    async with call(url, seat.opened) as caller:
        waited_s = (await caller.until("ready", _LIMIT_S))["at"] - began
        for answer in answers:
            await _skip_hearing(caller, "question")
            await caller.say(silence(THINKING_S), answer.audio)
        await _skip_hearing(caller, "closing")
        await caller.until("ended")
    return Sat(seat.id, waited_s, bool(caller.all("queued")))


async def _skip_hearing(caller: Caller, kind: str) -> None:
    """The line counts as played once it has arrived, which keeps the run short."""
    started = await caller.until("speech_start", kind=kind)
    await caller.until("speech_end", utterance_id=started["utterance_id"])
    caller._busy_until = 0.0
    await caller.until("played", kind=kind)

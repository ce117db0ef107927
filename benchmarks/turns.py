"""Times one answer on a live call, and sums many up."""

import asyncio
import re
import sys
from dataclasses import dataclass, field

import jiwer
import numpy as np

from tests.support.caller import Caller
from tests.support.speech import silence
from vivavoz.pipeline.audio import RATE, Audio

GIVE_UP_S = 30.0
STAGES = ("wait_s", "transcription_s", "examiner_s", "speech_s")


@dataclass(frozen=True)
class Answer:
    language: str
    text: str
    audio: Audio
    speech_end_s: float
    fluent: bool = True
    speaker: str = ""
    marked_late_s: float = 0.0  # how long after the voice its set marks the end


@dataclass(frozen=True)
class Turn:
    answer: Answer
    talked_over: bool
    reply_s: float  # from the end of the speech to the first audio of the next question
    sound_s: float  # to any audio at all
    heard: str
    asked: str
    stages: dict[str, float] = field(default_factory=dict)
    taken_for_a_request: bool = False


async def answer_on(caller: Caller, answer: Answer, hurry: int = 1) -> Turn:
    """Call this once the question has been played. Its last 20 s are never hurried."""
    await caller.say(silence(0.8))
    first = len(caller.events)
    early = max(0, len(answer.audio) - 20 * RATE) if hurry > 1 else 0
    if early:
        caller.hurry = hurry
        await caller.say(answer.audio[:early])
        caller.hurry = 1
    ended = await caller.say(answer.audio[early:]) + answer.speech_end_s - early / RATE

    def since(type: str) -> list[dict]:
        return [event for event in caller.events[first:] if event["type"] == type]

    def delay(*kinds: str) -> float | None:
        late = (e["at"] - ended for e in since("audio") if e["at"] > ended and e["kind"] in kinds)
        return next(late, None)

    for _ in range(int(GIVE_UP_S * 10)):
        if delay("question", "closing") and len(since("speech_end")) >= len(since("speech_start")):
            break
        await asyncio.sleep(0.1)
    await asyncio.sleep(0.3)
    transcripts = {event.get("turn", event["at"]): event["text"] for event in since("answer")}
    turn = Turn(
        answer,
        talked_over=any(event["at"] <= ended for event in since("audio")),
        reply_s=delay("question", "closing") or GIVE_UP_S,
        sound_s=delay("question", "closing", "ack") or GIVE_UP_S,
        heard=" ".join(transcripts.values()),
        asked=next((event["text"] for event in reversed(since("speech_start"))), ""),
        stages=next(reversed(since("timing")), {}),
        taken_for_a_request=bool(since("request")),
    )
    stages = [turn.stages.get(stage) for stage in STAGES]
    cut = " TALKED OVER" * turn.talked_over + " REQUEST" * turn.taken_for_a_request
    print(f"{turn.reply_s:5.2f} s {stages}{cut} ...{turn.heard[-50:]}", file=sys.stderr)
    return turn


def plain(text: str) -> str:
    return " ".join(re.sub(r"[^\w\s]", " ", text.lower()).split())


def word_errors(said: list[str], heard: list[str]) -> float:
    return round(100 * jiwer.wer([*map(plain, said)], [*map(plain, heard)]), 1)


def percentiles(values: list[float]) -> list[float]:
    return [round(float(value), 2) for value in np.percentile(values or [np.nan], [50, 95])]


def summarize(turns: list[Turn]) -> dict[str, object]:
    # After talking over an answer, the audio that follows it may belong to the early reply.
    whole = [turn for turn in turns if not turn.talked_over]
    fluent = [turn for turn in whole if turn.answer.fluent]
    summary: dict[str, object] = {
        "answers": len(turns),
        "talked_over": len(turns) - len(whole),
        "unanswered": sum(turn.reply_s == GIVE_UP_S for turn in whole),
        "taken_for_a_request": sum(turn.taken_for_a_request for turn in turns),
        "reply_s": percentiles([turn.reply_s for turn in fluent]),
    }
    if any(turn.answer.marked_late_s for turn in turns):
        after_mark = [turn for turn in whole if turn.sound_s > turn.answer.marked_late_s]
        summary["by_marked_ends"] = {
            "talked_over": len(turns) - len(after_mark),
            "reply_s": percentiles([t.reply_s - t.answer.marked_late_s for t in after_mark]),
        }
    if all(turn.answer.text for turn in turns):
        said, heard = [t.answer.text for t in turns], [t.heard for t in turns]
        summary["word_errors"] = word_errors(said, heard)
    for speaker in sorted({turn.answer.speaker for turn in turns} - {""}):
        own = [turn for turn in turns if turn.answer.speaker == speaker]
        delays = [turn.reply_s for turn in own if not turn.talked_over]
        summary[f"speaker_{speaker}"] = {
            "answers": len(own),
            "talked_over": len(own) - len(delays),
            "reply_s": percentiles(delays),
        }
    for language in sorted({turn.answer.language for turn in fluent}):
        delays = [turn.reply_s for turn in fluent if turn.answer.language == language]
        summary[f"reply_{language}_s"] = percentiles(delays)
    if hesitant := [turn.reply_s for turn in whole if not turn.answer.fluent]:
        summary["slowest_hesitant_s"] = round(max(hesitant), 2)
    if timed := [turn.stages for turn in fluent if turn.stages]:
        summary |= {stage: percentiles([each[stage] for each in timed]) for stage in STAGES}
    return summary

"""Real sound through the real listener, on the sample clock: each decode is waited for."""

import asyncio

from vivavoz.core.setup import Setup
from vivavoz.engine.live.listener import Listener
from vivavoz.pipeline.actions import CutIn, Release
from vivavoz.pipeline.audio import RATE, to_pcm
from vivavoz.runtime.scheduler import Scheduler

STEP = RATE // 50
SCHEDULER = Scheduler()


async def hear(stt, audio, language, policy):
    """The first release, and the second at which the interviewer cut in, if it did."""
    actions, locale = [], "en" if language == "en" else "es-PE"
    listener = Listener(stt, SCHEDULER, Setup(locale=locale, patience="manual"), actions.extend)
    machine, cut_s = listener.machine, None
    machine.begin_turn(policy)
    machine.line.all_sent = True
    listener.step(machine.played())

    async def decodes():
        await listener.catch_up()
        while machine.wanted:
            await asyncio.sleep(0.01)

    for start in range(0, len(audio), STEP):
        listener.hear(to_pcm(audio[start : start + STEP]))
        await decodes()
        if any(isinstance(action, CutIn) for action in actions):
            cut_s = (start + STEP) / RATE
            break
    else:
        listener.step(machine.done())
        await decodes()
    return next(action for action in actions if isinstance(action, Release)), cut_s

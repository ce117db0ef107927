import asyncio
import threading

import pytest

from vivavoz.runtime.scheduler import Job, Priority, Scheduler


async def test_the_most_urgent_job_goes_first_and_a_dropped_one_never_runs():
    scheduler, order = Scheduler(), []
    with scheduler.reading.hold():
        tasks = {
            name: asyncio.create_task(scheduler.run(priority, lambda name=name: order.append(name)))
            for name, priority in [
                ("ahead", Priority.AHEAD),
                ("partial", Priority.PARTIAL),
                ("stale", Priority.REPLY),
                ("reply", Priority.REPLY),
            ]
        }
        await asyncio.sleep(0)
        tasks["stale"].cancel()
        await asyncio.wait([tasks["stale"]])
    await tasks["ahead"]
    assert order == ["reply", "partial", "ahead"]


async def test_background_work_waits_until_no_call_is_live():
    scheduler, live = Scheduler(), ["a call"]
    with scheduler.live_call():
        later = asyncio.create_task(scheduler.run(Priority.BACKGROUND, lambda: len(live)))
        assert await scheduler.run(Priority.REPLY, lambda: len(live))
        assert not later.done()
        live.clear()
    assert await later == 0


@pytest.mark.parametrize("priority", [Priority.AHEAD, Priority.PARTIAL])
def test_less_urgent_speech_gives_way_and_is_made_again(priority):
    lane, began, stop, order = Scheduler().voice, threading.Event(), threading.Event(), []

    def ahead():
        if not began.is_set():
            began.set()
            assert stop.wait(10)
            raise RuntimeError("stopped")
        order.append("ahead")

    job = lane.submit(Job(ahead, priority, interrupt=stop.set))
    began.wait(10)
    lane.submit(Job(lambda: order.append("needed"), Priority.REPLY))
    job.future.result(10)
    assert order == ["needed", "ahead"]


async def test_a_failing_job_raises_for_its_caller_alone():
    scheduler = Scheduler()
    with pytest.raises(ZeroDivisionError):
        await scheduler.run(Priority.REPLY, lambda: 1 / 0)
    assert await scheduler.run(Priority.REPLY, lambda: 2) == 2

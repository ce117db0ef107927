"""tests/data/release_0_1: what release 0.1 stored under a throwaway key, and its report."""

import json
import shutil
from pathlib import Path

from tests.support.app import INTERVIEWS, App

RELEASE = Path(__file__).parents[1] / "data" / "release_0_1"


def holds(now, then):
    """Fields may have been added since."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def test_its_data_opens_whole(models, tmp_path):
    shutil.copytree(RELEASE / "folder", tmp_path / "data")
    then = json.loads((RELEASE / "replies.json").read_text("utf-8"))
    async with App(models, tmp_path / "data") as app:
        done = f"{INTERVIEWS}/{then['report']['session_id']}"
        assert holds((await app.http.get(f"{done}/report")).json(), then["report"])
        assert (await app.http.get(f"{done}/turns/1/audio")).content.startswith(b"fLaC")
        history = (await app.http.get(f"{INTERVIEWS}/history?role=manager")).json()
        assert history["total"] == len(history["interviews"]) == 2
        left_open = await app.interviews.load(then["open"])
    assert left_open.turns[0].answer and left_open.clock.state == "stopped"

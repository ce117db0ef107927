"""A server that cannot save says so: to the person, and to whatever routes traffic to it."""

import resource
import shutil
import signal
from contextlib import contextmanager

from tests.support.app import INTERVIEWS, SETUP, error_of
from tests.support.people import PASSWORD, logged_in
from tests.support.waiting import eventually


@contextmanager
def no_room():
    """No file of this process can grow."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


async def readiness(app, status):
    async def probed():
        probe = await app.http.get("/readyz")
        return probe if probe.status_code == status else None

    return await eventually(probed, limit_s=10)


async def test_on_a_full_disk_no_write_gives_a_500_and_the_server_is_not_ready(app):
    ana = await logged_in(app, "ana")
    id = (await app.http.post(INTERVIEWS, json=SETUP, headers=ana)).json()["session_id"]
    with no_room():
        replies = [
            await app.http.post("/api/v1/logout", headers=ana),
            await app.http.post("/api/v1/me/erase", headers=ana, json={"password": PASSWORD}),
            await app.http.delete(f"{INTERVIEWS}/{id}", headers=ana),
        ]
        await readiness(app, 503)
    assert {error_of(reply) for reply in replies} == {(507, "storage_full")}
    await readiness(app, 200)
    assert (await app.http.delete(f"{INTERVIEWS}/{id}", headers=ana)).status_code == 204


async def test_a_server_that_cannot_write_recordings_is_not_ready(app):
    folder = app.settings.data_dir / "recordings"
    shutil.rmtree(folder, ignore_errors=True)
    folder.touch()  # permissions would not stop root
    assert "recordings" in (await readiness(app, 503)).json()["error"]["message"]
    folder.unlink()
    await readiness(app, 200)

"""The package works away from the checkout. Its libraries come from this environment."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.caller import call, create, request
from tests.support.server import serve

pytestmark = pytest.mark.speech

ROOT = Path(__file__).parent.parent


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments, "--no-deps"], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_installed_copy_runs_an_interview(source, tmp_path):
    if source == "wheel":
        pip("wheel", "--wheel-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    site = tmp_path / "site"
    pip("install", "--target", site, package)
    (site / "vivavoz" / "static" / "installed.txt").write_text("this copy")

    with serve(tmp_path / "data", cwd=tmp_path, PYTHONPATH=site) as server:
        async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
            assert (await http.get("/installed.txt")).text == "this copy"
            assert "Vivavoz" in (await http.get("/")).text
        session = await create(server.url)
        async with call(server.url, session) as caller:
            await caller.until("audio")
        interview = f"{server.url}/api/v1/interviews/{session['session_id']}"
        await request("POST", f"{interview}/respond", {"response_text": "I led a team of four."})
        assert (await request("POST", f"{interview}/complete"))["final_score"] is not None

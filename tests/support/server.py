"""A real `vivavoz serve` or `vivavoz worker` in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

VIVAVOZ = (sys.executable, "-m", "vivavoz")
_READY = re.compile(r"Vivavoz is at (?P<url>http\S+)|The worker is ready.* port (?P<port>\d+)")


@dataclass
class Server:
    process: subprocess.Popen
    url: str = ""
    output: str = ""  # what it printed before it was ready

    def await_ready(self):
        while not (ready := _READY.search(self.output)):
            line = self.process.stdout.readline()
            assert line, f"it stopped after printing: {self.output}"
            self.output += line
        self.url = ready["url"] or f"http://127.0.0.1:{ready['port']}"
        httpx.get(f"{self.url}/readyz", timeout=60, trust_env=False).raise_for_status()
        return self


@contextmanager
def serve(data_dir, command=VIVAVOZ, cwd=None, **env):
    with launch("serve", data_dir, command, cwd, **env) as server:
        yield server.await_ready()


@contextmanager
def launch(role, data_dir, command=VIVAVOZ, cwd=None, **env):
    """It does not wait, so that several can start together."""
    settings = {
        "VIVAVOZ_DATA_DIR": data_dir,
        "VIVAVOZ_STT_REVIEW_MODEL": "off",
        "VIVAVOZ_DRAIN_S": 0,
    }
    with subprocess.Popen(
        [*command, role, "--port", "0"],
        env=os.environ | {name: str(value) for name, value in (settings | env).items()},
        cwd=cwd,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()
            try:
                process.wait(15)
            finally:
                process.kill()


if __name__ == "__main__":
    # The first server gets the models and records the stock lines. Several would each do it all.
    with tempfile.TemporaryDirectory() as folder, serve(folder, VIVAVOZ_LOCAL_MODEL="off"):
        pass

"""A real `vivavoz serve` in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    output: str  # what it printed before it was ready


@contextmanager
def serve(data_dir, command=(sys.executable, "-m", "vivavoz"), cwd=None, **env):
    settings = {"VIVAVOZ_DATA_DIR": data_dir, "VIVAVOZ_STT_REVIEW_MODEL": "off"} | env
    with subprocess.Popen(
        [*command, "serve", "--port", "0"],
        env=os.environ | {name: str(value) for name, value in settings.items()},
        cwd=cwd,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            output = ""
            while not (address := re.search(r"Vivavoz is at (http\S+)", output)):
                line = process.stdout.readline()
                assert line, f"the server stopped after printing: {output}"
                output += line
            httpx.get(f"{address[1]}/readyz", timeout=60, trust_env=False).raise_for_status()
            yield Server(address[1], process, output)
        finally:
            process.terminate()
            try:
                process.wait(15)
            finally:
                process.kill()

"""Makes the project's virtual environment. Standard library only."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def ensure(dev: bool = False) -> None:
    """Installs only when the pins have changed, so a later start needs no network."""
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may run this script)
        sys.exit(f"Vivavoz needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()[:16]
    run_stamp, dev_stamp = VENV / f"installed-{digest}", VENV / f"installed-dev-{digest}"
    if PYTHON.exists() and (dev_stamp.exists() or (run_stamp.exists() and not dev)):
        return
    print("Installing the libraries in .venv. This takes a few minutes, once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv.")
    for stamp in VENV.glob("installed-*"):
        stamp.unlink()
    quiet = [] if sys.stdout.isatty() else ["--quiet"]  # a person needs to see that it is moving
    install = ["install", *quiet, "-c", "constraints.txt", "-e", ".[dev]" if dev else "."]
    if subprocess.call([str(PYTHON), "-m", "pip", *install], cwd=ROOT):
        sys.exit("The install failed, as shown above. Check the network and the disk, and retry.")
    (dev_stamp if dev else run_stamp).touch()


def become(*arguments: str) -> None:
    """Replaces this process with the environment's Python, so that signals reach it."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # where exec would detach from the console
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)

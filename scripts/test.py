"""From a fresh clone: makes the environment, and runs the tests. Arguments are pytest's."""

import os
import shutil
import subprocess
import sys

import environment

# Four at a time, since calls in real time leave the cores idle. `-n 0` runs them one by one.
SIDE_BY_SIDE = ("-n", "4", "--dist", "loadgroup", "--no-loadscope-reorder")

if __name__ == "__main__":
    environment.ensure(dev=True)
    if not (os.environ.get("VIVAVOZ_CHROMIUM") or shutil.which("chromium")):
        subprocess.call([str(environment.PYTHON), "-m", "playwright", "install", "chromium"])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server compiles the package again
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # a spinning model would slow the others
    os.chdir(environment.ROOT)
    subprocess.check_call([str(environment.PYTHON), "-m", "tests.support.server"])
    environment.become("-m", "pytest", *SIDE_BY_SIDE, *sys.argv[1:])

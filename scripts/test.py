"""From a fresh clone: makes the environment, and runs the tests. Arguments are pytest's."""

import os
import shutil
import subprocess
import sys

import environment

if __name__ == "__main__":
    environment.ensure(dev=True)
    if not (os.environ.get("VIVAVOZ_CHROMIUM") or shutil.which("chromium")):
        subprocess.call([str(environment.PYTHON), "-m", "playwright", "install", "chromium"])
    os.chdir(environment.ROOT)
    environment.become("-m", "pytest", *sys.argv[1:])

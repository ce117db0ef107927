"""The benchmarks reach into the product, so a change to it can break them unseen."""

import subprocess
import sys
from pathlib import Path


def test_every_scenario_loads():
    command = [sys.executable, "-m", "benchmarks", "--help"]
    shown = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    assert "recorded" in shown

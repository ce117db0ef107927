import runpy
from pathlib import Path


def test_the_clients_types_are_those_of_the_server():
    script = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "client_types.py"))
    stored = {path.name: path.read_text("utf-8") for path in script["FOLDER"].iterdir()}
    assert stored == script["files"](), "run .venv/bin/python scripts/client_types.py"

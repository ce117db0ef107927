import subprocess
import sys

SCRIPT = """
import sys
from sqlalchemy import inspect
from vivavoz import app
from vivavoz.store.schema import every_table

stored = inspect(app.open_store(app.Settings(data_dir=sys.argv[1])).engine).get_table_names()
print(*sorted(set(stored) ^ {table.name for table in every_table()}), "fastapi" in sys.modules)
"""


def test_a_command_that_loads_no_server_still_knows_every_table(tmp_path):
    """Erasure, export, backup and rotation would pass over one that it did not."""
    found = subprocess.check_output([sys.executable, "-c", SCRIPT, tmp_path], text=True)
    assert found.split() == ["alembic_version", "tallies", "False"]

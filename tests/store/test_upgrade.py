import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.records import open_store
from vivavoz.store.expiry import Expiry
from vivavoz.store.rotation import rotate
from vivavoz.store.schema import wipe

DAY_S = 24 * 60 * 60
COPY = "vivavoz.db.before-upgrade"


@pytest.fixture
def old(tmp_path):
    release = Path(__file__).parents[1] / "data" / "release_0008" / "folder"
    return shutil.copytree(release, tmp_path / "data")


def contents(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def test_the_database_is_copied_whole_before_it_is_migrated_and_only_then(old):
    before = contents(old / "vivavoz.db")
    for _ in range(2):
        open_store(old).close()
        assert contents(old / COPY) == before != contents(old / "vivavoz.db")
    assert (old / COPY).stat().st_mode & 0o077 == 0


def test_a_new_folder_gets_no_copy(tmp_path):
    open_store(tmp_path).close()
    assert not (tmp_path / COPY).exists()


def test_with_no_room_for_the_copy_nothing_is_changed(old):
    before, limit = contents(old / "vivavoz.db"), (100_000, 100_000)
    command = "import sys, vivavoz.app as d; "
    command += "d.open_store(d.Settings(data_dir=sys.argv[1]))"
    started = subprocess.run(
        [sys.executable, "-c", command, old],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit),
        capture_output=True,
        text=True,
    )
    assert "Nothing was changed. Make room" in started.stderr
    assert contents(old / "vivavoz.db") == before
    assert not [*old.glob("*.partial"), *old.glob(COPY)]


@pytest.mark.parametrize("clear", [rotate, lambda store: wipe(store.engine, may_stall=True)])
def test_the_copy_goes_with_an_erasure_or_a_change_of_key(old, clear):
    with closing(open_store(old)) as store:
        clear(store)
    assert not (old / COPY).exists()


def test_the_copy_expires_after_two_weeks(old):
    with closing(open_store(old)) as store:
        for days, is_kept in ((13, True), (15, False)):
            Expiry(store).rows(time.time() + days * DAY_S, {"words": 0, "scores": 0})
            assert (old / COPY).exists() == is_kept

import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from zipfile import ZipFile

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine
from typer.testing import CliRunner

from tests.support.people import PASSWORD
from tests.support.records import after, blank, open_store, opening
from vivavoz.cli.main import app
from vivavoz.runtime.errors import UserError
from vivavoz.server.accounts import passwords
from vivavoz.server.accounts.book import Book
from vivavoz.store import rotation
from vivavoz.store.expiry import Expiry
from vivavoz.store.old_scores import OldScores

KEY, NEW_KEY = "ab" * 32, "cd" * 32


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("VIVAVOZ_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


def vivavoz(*arguments, typed=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)
    return result.stdout


def fault(call, *arguments):
    with pytest.raises(UserError) as raised:
        call(*arguments)
    return raised.value.code


def fill(store, count=3, owner="local"):
    records = []
    for number in range(count):
        record = blank(id=f"{owner}-{number}", owner=owner)
        records.append(record := after(record, *opening(record)))
        store.records.create(record, opening(record))
        store.recordings.put(f"{owner}/{record.id}/take", b"fLaC\n" + record.id.encode())
    return records


def filled(data):
    with closing(open_store(data)) as store:
        return fill(store)


def holds(data, records):
    with closing(open_store(data)) as store:
        return all(
            store.records.load(r.id) == r
            and store.recordings.get(f"{r.owner}/{r.id}/take") == b"fLaC\n" + r.id.encode()
            for r in records
        )


def test_users_and_keys_are_made_listed_changed_and_revoked(data):
    made = vivavoz("users", "add", "Ana", "--role", "admin", typed=f"\ufeff{PASSWORD}\r\n")
    assert "no login is now theirs" in made
    key = vivavoz("keys", "create", "acme").strip()
    vivavoz("users", "role", "acme", "learner")
    assert vivavoz("users", "list").split()[:2] == ["acme", "learner"]
    with closing(open_store(data)) as store:
        book = Book(store)
        assert passwords.matches(PASSWORD, book.named("ana").password_hash)
        vivavoz("users", "password", "ana", typed="another phrase")
        assert passwords.matches("another phrase", book.named("ana").password_hash)

        assert book.users.holder(key, time.time())[0].name == "acme"
        id = vivavoz("keys", "list").split()[0]
        assert key.startswith(id) and id in vivavoz("keys", "revoke", id)
        assert book.users.holder(key, time.time()) is None
    assert fault(vivavoz, "keys", "revoke", id) == "not_found"


def test_a_person_is_exported_and_erased_only_once_confirmed(data, tmp_path):
    records = filled(data)
    assert "Interviews: 3" in vivavoz("users", "export", "local", tmp_path / "mine.zip")
    assert "recordings/local-0/take.flac" in ZipFile(tmp_path / "mine.zip").namelist()
    assert fault(vivavoz, "users", "export", "local", tmp_path / "no" / "a.zip") == "bad_path"
    vivavoz("users", "erase", "local", typed="n\n")
    assert holds(data, records)
    assert "Interviews: 3" in vivavoz("users", "erase", "local", "--yes")
    assert b"local-0" not in (data / "vivavoz.db").read_bytes()
    assert not list((data / "recordings").iterdir())


def test_a_backup_of_the_wrong_folder_is_refused_and_spares_the_last_one(data, tmp_path):
    (last := tmp_path / "nightly").write_bytes(b"everything")
    assert fault(vivavoz, "backup", last) == "no_data"
    assert last.read_bytes() == b"everything" and not data.exists()


def test_after_a_rotation_the_old_key_is_not_needed_and_a_running_server_follows(data, monkeypatch):
    monkeypatch.setattr(rotation, "_BATCH_ROWS", 2)
    with closing(open_store(data)) as running:
        records = fill(running)
        assert "Records: 6. Recordings: 3" in vivavoz("rotate-key")
        assert running.records.load("local-0") == records[0]
        records += fill(running, owner="later")
    new, old = (data / "secret.key").read_text().split()
    (data / "secret.key").write_text(old)
    assert fault(open_store, data) == "key_wrong"
    (data / "secret.key").write_text(new)
    assert holds(data, records)


def test_a_rotation_waits_its_turn_beside_a_server_that_keeps_writing(data):
    records, done = filled(data), threading.Event()

    def keep_writing():
        while not done.is_set():
            records.extend(fill(running, 1, owner=f"busy{len(records)}"))

    with closing(open_store(data)) as running, ThreadPoolExecutor() as threads:
        writing = threads.submit(keep_writing)
        try:
            for _ in range(3):
                assert "Records:" in vivavoz("rotate-key")
        finally:
            done.set()
        writing.result()
    assert holds(data, records)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file needs a name")
def test_a_backup_that_is_killed_leaves_no_partial_file(tmp_path):
    script = (
        "import os, pathlib, sys; from vivavoz.cli.data import written\n"
        "with written(pathlib.Path(sys.argv[1])): os.kill(os.getpid(), 9)"
    )
    killed = subprocess.run([sys.executable, "-c", script, tmp_path / "backup"], check=False)
    assert killed.returncode == -9 and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("step", ["_reseal_recording", "_reseal_rows"])
def test_an_interrupted_rotation_loses_nothing_and_needs_both_keys(data, monkeypatch, step):
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", KEY)
    records, real, calls = filled(data), getattr(rotation, step), []
    assert fault(vivavoz, "rotate-key") == "no_new_key"

    def once(*arguments):
        if calls:
            raise OSError("the power went")
        calls.append(step)
        return real(*arguments)

    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", f"{NEW_KEY},{KEY}")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="power"):
        patch.setattr(rotation, step, once)
        vivavoz("rotate-key")
    assert holds(data, records)
    for alone in (KEY, NEW_KEY):
        with monkeypatch.context() as patch:
            patch.setenv("VIVAVOZ_SECRET_KEY", alone)
            assert fault(open_store, data) == "key_wrong"

    vivavoz("rotate-key")
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", NEW_KEY)
    assert holds(data, records) and not (data / "secret.key").exists()


def test_a_backup_restores_only_whole_with_its_key_and_into_an_empty_store(
    data, tmp_path, monkeypatch
):
    records, file, new = filled(data), tmp_path / "backup", tmp_path / "new"
    key = vivavoz("keys", "create", "acme").strip()
    vivavoz("backup", file)
    whole = file.read_bytes()
    assert not any(clear in whole for clear in (b"fLaC", b"acme", b"local-0", b"analyst"))
    assert fault(vivavoz, "restore", file) == "not_empty" and holds(data, records)

    monkeypatch.setenv("VIVAVOZ_DATA_DIR", str(new))
    assert fault(vivavoz, "restore", file) == "key_wrong"
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", KEY)
    assert fault(vivavoz, "restore", file) == "key_wrong"
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", (data / "secret.key").read_text())
    at = whole.index(b"recordings/1") + 30
    for damaged in (whole[:-50], whole[:at] + b"bit rot" + whole[at + 7 :], b""):
        (tmp_path / "damaged").write_bytes(damaged)
        assert fault(vivavoz, "restore", tmp_path / "damaged") == "bad_backup"
    assert not new.exists()

    assert "Interviews: 3. Recordings: 3" in vivavoz("restore", file)
    assert holds(new, records)
    with closing(open_store(new)) as store:
        assert Book(store).users.holder(key, time.time())


def test_data_moves_to_postgresql_and_s3_and_is_rotated_expired_and_erased_there(
    data, tmp_path, monkeypatch, postgres, s3
):
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", KEY)
    records = filled(data)
    vivavoz("keys", "create", "acme")
    vivavoz("backup", tmp_path / "from-sqlite")
    with monkeypatch.context() as patch:
        patch.setenv("VIVAVOZ_DATABASE_URL", postgres.new_url())
        patch.setenv("VIVAVOZ_S3_URL", s3.new_url())
        vivavoz("restore", tmp_path / "from-sqlite")
        patch.setenv("VIVAVOZ_SECRET_KEY", f"{NEW_KEY},{KEY}")
        assert "Records: 6. Recordings: 3" in vivavoz("rotate-key")
        patch.setenv("VIVAVOZ_SECRET_KEY", NEW_KEY)
        assert holds(data, records)
        vivavoz("backup", tmp_path / "from-postgres")
        with closing(open_store(data)) as store:
            fill(store, owner=Book(store).named("acme").id + ".31")
            vivavoz("users", "export", "acme", tmp_path / "acme.zip")
            assert "Interviews: 3" in vivavoz("users", "erase", "acme", "--yes")
            assert not Book(store).users.any() and len(list(store.recordings.names())) == 3
            expired = Expiry(store).words(
                1, lambda _: {"score": 70, "provisional": False}, lambda _: None
            )
            assert len(expired) == len(OldScores(store.engine).of("local")) == 3
            Expiry(store).rows(1, {"words": 1, "scores": 1})
            assert OldScores(store.engine).of("local") == list(store.recordings.names()) == []
    assert ZipFile(tmp_path / "acme.zip").read("interviews.jsonl").count(b"\n") == 3

    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", NEW_KEY)
    monkeypatch.setenv("VIVAVOZ_DATA_DIR", str(tmp_path / "back"))
    vivavoz("restore", tmp_path / "from-postgres")
    assert holds(tmp_path / "back", records)


def test_an_upgrade_starts_the_clock_of_retention_and_a_new_store_needs_none(data, tmp_path):
    with closing(open_store(tmp_path / "new")) as store:
        assert Expiry(store).mark("retention_began") == 0
        sealed = store.cipher.seal(b"{}", "anywhere")
    data.mkdir()
    (data / "secret.key").write_bytes((tmp_path / "new" / "secret.key").read_bytes())
    engine = create_engine(f"sqlite:///{data / 'vivavoz.db'}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "vivavoz.store:migrations")
        command.upgrade(config, "0001")
    engine.dispose()
    with closing(sqlite3.connect(data / "vivavoz.db")) as old, old:
        columns = "id, owner, format, created_at, setup, seq, role, unfinished"
        old.execute(f"INSERT INTO interviews ({columns}) VALUES (1, 1, 1, 1, ?, 1, 1, 0)", [sealed])
    before = time.time()
    with closing(open_store(data)) as store:
        assert Expiry(store).mark("retention_began") >= before

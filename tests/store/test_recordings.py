from contextlib import closing

import pytest

from tests.support.records import open_store
from vivavoz.runtime.errors import UserError

NAMES = ["ana.61/one/a", "ana/one/a", "ana/one/b", "ana/only/a", "anabel/two/a"]


@pytest.fixture(params=["files", "s3"])
def recordings(request, tmp_path, monkeypatch):
    if request.param == "s3":
        monkeypatch.setenv("VIVAVOZ_S3_URL", request.getfixturevalue("s3").new_url())
    with closing(open_store(tmp_path)) as store:
        for name in NAMES:
            store.recordings.put(name, f"sound of {name}".encode())
        yield store.recordings


def test_a_recording_comes_back_and_is_listed_under_its_owner_alone(recordings):
    assert recordings.get("ana/one/b") == b"sound of ana/one/b"
    assert recordings.get("ana/one/c") is None
    assert sorted(recordings.names()) == NAMES
    assert sorted(recordings.names("ana")) == NAMES[1:4]
    assert list(recordings.names("nobody")) == []


def test_deleting_takes_a_name_or_a_folder_and_no_neighbour(recordings, tmp_path):
    for target, left in [("ana/one/a", 4), ("ana/on", 4), ("ana/one", 3), ("ana", 2), ("ana", 2)]:
        recordings.delete(target)
        assert len(list(recordings.names())) == left
    recordings.delete("anabel/two/a")
    assert list(recordings.names()) == ["ana.61/one/a"] and not list(tmp_path.rglob("anabel"))
    for everything in ("", "/one", "ana.61/"):
        with pytest.raises(ValueError):
            recordings.delete(everything)


def test_a_bucket_holds_nothing_in_the_clear_and_a_wrong_key_is_explained(
    s3, tmp_path, monkeypatch
):
    url = s3.new_url()
    monkeypatch.setenv("VIVAVOZ_S3_URL", url)
    with closing(open_store(tmp_path)) as store:
        store.recordings.put("luis/one/a", b"secret sound")
    [stored] = [data for key, data in s3.objects().items() if "luis/one/a" in key]
    assert b"secret" not in stored
    monkeypatch.setenv("VIVAVOZ_S3_URL", url.replace("@", "hunter2@"))
    with closing(open_store(tmp_path)) as store, pytest.raises(UserError) as raised:
        store.recordings.get("luis/one/a")
    assert raised.value.code == "unavailable" and "hunter2" not in raised.value.message

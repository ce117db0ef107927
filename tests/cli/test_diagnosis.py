import pytest

from tests.support.records import open_store
from vivavoz.cli.diagnosis import providers, storage
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings


def test_the_doctor_says_nothing_of_parts_that_are_not_set(tmp_path):
    checks = (storage.redis, storage.recordings, providers.transcription)
    assert not [finding for check in checks for finding in check(Settings(data_dir=tmp_path))]


def test_the_doctor_finds_a_wrong_key_or_password(postgres, redis, tmp_path, monkeypatch):
    def status(check):
        return next(check(Settings(data_dir=tmp_path)))[0]

    monkeypatch.setenv("VIVAVOZ_DATABASE_URL", url := postgres.new_url())
    monkeypatch.setenv("VIVAVOZ_REDIS_URL", redis.new_url())
    open_store(tmp_path).close()
    assert status(storage.database) == status(storage.redis) == "ok"
    monkeypatch.setenv("VIVAVOZ_REDIS_URL", redis.url.replace("@", "wrong@"))
    assert status(storage.redis) == "broken"
    monkeypatch.setenv("VIVAVOZ_SECRET_KEY", "ab" * 32)
    with pytest.raises(UserError, match="not encrypted with the key"):
        status(storage.database)
    monkeypatch.setenv("VIVAVOZ_DATABASE_URL", url.replace("@", "wrong@"))
    with pytest.raises(UserError, match="password authentication failed"):
        status(storage.database)

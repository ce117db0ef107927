import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from vivavoz.examiner import embedder as module
from vivavoz.examiner import embedder_conversion
from vivavoz.examiner.embedder import Embedder
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    return Settings(cache_dir=tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def embedder(settings):
    return Embedder.load(settings)


def test_a_translation_is_near_and_another_subject_far(embedder):
    texts = [
        "¿Cuántos años duró la campaña?",
        "How many years did the campaign last?",
        "I like tea.",
    ]
    spanish, english, other = embedder.embed(texts)
    assert spanish @ english > 0.9
    assert spanish @ other < 0.3


def test_gives_a_unit_row_for_any_text(embedder):
    rows = embedder.embed(["", "数据 🙂", "word " * 50_000])
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1, abs=1e-4)
    assert embedder.embed([]).shape == (0, rows.shape[1])


def test_forgets_the_text_unused_for_longest(embedder, monkeypatch):
    monkeypatch.setattr(module, "_CACHED_TEXTS", 2)
    assert len(embedder.embed(["one", "two", "three", "one"])) == 4
    assert embedder.unknown(["one", "two", "three"]) == ["two"]


def test_threads_that_push_out_each_others_texts_get_the_right_rows(embedder, monkeypatch):
    texts = ["a cat", "the budget", "una reunión", "rain", "a database", "mi jefa"]
    right = embedder.embed(texts)
    monkeypatch.setattr(module, "_CACHED_TEXTS", 2)
    parts = [slice(n % 4, n % 4 + 3) for n in range(40)]
    with ThreadPoolExecutor(4) as threads:
        rows = threads.map(lambda part: embedder.embed(texts[part]), parts)
    assert all(np.vecdot(got, right[p]).min() > 0.99 for got, p in zip(rows, parts, strict=True))


def test_once_converted_it_fetches_nothing_and_batching_changes_nothing(
    settings, embedder, monkeypatch
):
    monkeypatch.delattr(embedder_conversion, "fetch")
    [alone] = Embedder.load(settings).embed(["Lideré el equipo."])
    batched, _ = embedder.embed(
        ["Lideré el equipo.", "A far longer sentence, which pads the first."]
    )
    assert alone @ batched > 0.999


def test_refuses_another_kind_of_model_by_name(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "t5"}))
    with pytest.raises(UserError, match="not a BERT sentence encoder"):
        Embedder.load(Settings(cache_dir=tmp_path, embedding_model=str(tmp_path)))

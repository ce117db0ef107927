"""What a release has stored must stay readable. Add to these fixtures; never edit them."""

import json
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from vivavoz.app import stored_formats
from vivavoz.core.entries import Entry, Ruling, Spent
from vivavoz.core.usage import Usage
from vivavoz.runtime.errors import UserError
from vivavoz.store import codec
from vivavoz.store.keys import Cipher

LINES = (Path(__file__).parent.parent / "data" / "stored_v1.jsonl").read_text("utf-8").splitlines()
STORED = {kind: body for line in LINES for kind, body in json.loads(line).items()}
CODEC = codec.Codec(stored_formats())
ENVELOPE = "017ff80830086d74decc81c14399229236f01b6c8db95af922b1ec98b6a4103b06fa860efabd"


def keeps(new, old):
    """New fields may have appeared, but every old one still has its name and value."""
    if isinstance(old, dict):
        return all(name in new and keeps(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


@pytest.mark.parametrize("kind", STORED)
def test_stored_data_is_read_with_nothing_lost(kind):
    data = json.dumps(STORED[kind]).encode()
    value = CODEC.decode_setup("job", data) if kind == "setup" else CODEC.decode_entry(kind, data)
    assert keeps(json.loads(codec.encode(value)), STORED[kind])


def test_every_kind_of_entry_has_a_tag_and_a_fixture():
    assert set(CODEC.kinds.values()) == {*get_args(Entry), *Ruling.__subclasses__()} - {Ruling}
    assert set(STORED) == {"setup", *CODEC.kinds}


def test_a_stored_envelope_still_opens():
    assert Cipher(bytes(range(32))).open(bytes.fromhex(ENVELOPE), "local/id/1/asked") == b"words"


def test_numbers_from_numpy_are_stored_as_plain_ones():
    entry = Spent(Usage("speech", "voice", characters=np.int64(3), cost_usd=np.float32(0.5)))
    assert CODEC.decode_entry("spent", codec.encode(entry)) == entry


def test_an_entry_of_a_later_version_is_refused_and_not_misread():
    stored = json.loads(codec.encode(Spent(Usage("speech", "voice"))))
    assert stored["_version"] == codec.VERSION
    with pytest.raises(UserError, match="newer Vivavoz"):
        CODEC.decode_entry("spent", json.dumps(stored | {"_version": codec.VERSION + 1}).encode())

"""A page words each error itself, since the server's messages are in English."""

import re
from collections import Counter
from pathlib import Path

import pytest

import vivavoz
from vivavoz.examiner.llm.chat import Cause

PACKAGE = Path(vivavoz.__file__).parent
RAISED = re.compile(
    r'\b(?:UserError|Forbidden|Conflict|TooLarge|TooMany|refusal|error_response)\(\s*"(\w+)"'
)
LAYERS_BEHIND_ROUTES = ("classroom", "formats", "server", "engine", "core", "documents")
# Met only by the commands, by Twilio, or by requests that no page sends.
NEVER_ON_A_PAGE = {
    *("bad_model", "data_unusable", "project_not_cloned"),
    *("bad_signature", "too_many_tries"),
    *("bad_audio_url", "too_many_recordings", "bad_range", "in_progress", "key_reused"),
    "marked_in_class",
    *("not_measured", "no_video_consent"),  # the room sends neither where it would be refused
    *("bad_offer", "too_many_offers"),  # the page falls back to the socket
}


def found(pattern, paths):
    return {each for path in paths for each in re.findall(pattern, path.read_text("utf-8"))}


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_error_that_a_page_can_meet_has_words(language):
    sources = [path for layer in LAYERS_BEHIND_ROUTES for path in (PACKAGE / layer).rglob("*.py")]
    raised = found(RAISED, sources) | {cause.code for cause in Cause}
    worded = found(r'"error\.(\w+)":', (PACKAGE / "static").rglob(f"{language}.js"))

    assert raised >= {"not_found", "document_scanned"}
    assert raised - worded - NEVER_ON_A_PAGE == set()


def test_no_string_hides_another_of_the_same_key():
    tables = [path for path in (PACKAGE / "static").rglob("*es.js") if "strings" in path.parts]
    texts = (path.read_text("utf-8") for path in tables)
    keys = Counter(key for text in texts for key in re.findall(r'^  "?([\w.-]+)"?:', text, re.M))

    assert len(keys) > 1000
    assert [key for key, count in keys.items() if count > 1] == []

import pytest

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.prices import load_prices


@pytest.fixture
def own_file(tmp_path):
    return tmp_path / "prices.yaml"


def test_prices_tokens_by_kind_and_speech_by_the_character():
    cost = load_prices().cost_usd
    tokens = {"cached_tokens": 1000, "cache_write_tokens": 1000, "output_tokens": 400}
    assert cost("claude-sonnet-5-6", input_tokens=3000, **tokens) == pytest.approx(0.0087)
    assert cost("eleven_flash_v2_5", characters=1000) == pytest.approx(0.04)
    assert cost("unknown", input_tokens=5) is None


def test_a_users_rows_add_to_the_table_and_win(own_file):
    own_file.write_bytes("\ufeffgpt-6-luna: {input: 1}\r\n\r\nqwen3:8b: {output: 2}\r\n".encode())
    cost = load_prices(own_file).cost_usd
    assert cost("gpt-6-luna", input_tokens=10**6, cached_tokens=10) == 1
    assert cost("qwen3:8b", output_tokens=10**6) == 2
    assert cost("claude-haiku-5-5", output_tokens=10**6) == 0.5


@pytest.mark.parametrize(
    ("content", "words"),
    [("m: {inptu: 1}", "m.inptu"), ("m: {input: -1}", "m.input"), ("m: [", "line 1"), (None, "")],
)
def test_a_bad_price_file_is_explained(own_file, content, words):
    if content:
        own_file.write_text(content)
    with pytest.raises(UserError, match=rf"(?s)prices\.yaml.*{words}"):
        load_prices(own_file)

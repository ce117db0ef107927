"""Every fault goes through the vendor's real SDK, over a real socket."""

import asyncio

import pytest

from tests.support.llm_samples import ANSWER, follow_up, grade
from tests.support.llm_server import FAULTS, KEY, LlmServer
from vivavoz.examiner.llm import Unavailable
from vivavoz.examiner.llm.chat import Cause

each_provider = pytest.mark.parametrize("provider", ["anthropic", "openai", "compatible"])
SILENT = ("hang", "stall")
# What the user is told, and how many calls are recorded.
OUTCOMES = {
    "wrong_key": ("refused the key", 1),
    "unknown_model": ("does not know this model", 1),
    "rate_limit": ("rate-limiting", 1),
    "overloaded": ("error of its own", 1),
    "hang": ("went silent", 1),
    "hang_up": ("could not be reached", 1),
    "stall": ("went silent", 1),
    "refusal": ("declined", 1),
    "break_off": ("broke off", 2),
    "end_early": ("broke off", 2),
    "stream_error": ("broke off", 2),
    "garbled": ("broke off", 2),
    "max_tokens": ("ran out of tokens", 2),
    "bad_json": ("wrong form", 2),
}


def both(server, fallback):
    order = {"llm_fast": "anthropic, openai", "llm_strong": "anthropic, openai"}
    return server.settings("anthropic", **fallback.values("openai") | order)


@each_provider
@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_gives_no_grade_and_names_its_cause(examine, server, provider, fault, caplog):
    server.fault = fault
    examiner = examine(server.settings(provider), deadline_s=0.25 if fault in SILENT else 30)
    words, calls = OUTCOMES[fault]
    spent = []
    with pytest.raises(Unavailable, match=words) as raised:
        await grade(examiner, spend=spent.append)
    assert len(spent) == calls
    assert not any(private in f"{raised.value}{caplog.text}" for private in (KEY, ANSWER))


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_fallback_grades(examine, server, fallback, fault):
    server.fault = fault
    examiner = examine(both(server, fallback), deadline_s=0.6 if fault in SILENT else 30)
    assert (await grade(examiner)).examiner == "gpt-6-luna"


@each_provider
@pytest.mark.parametrize("fault", ["break_off", "end_early", "max_tokens"])
async def test_half_a_line_is_never_spoken(examine, server, provider, fault):
    server.fault, server.replies["follow_up"] = fault, "¿Cuánto bajó? " * 2
    with pytest.raises(Unavailable):
        await follow_up(examine(server.settings(provider)))


@each_provider
async def test_a_bad_reply_is_asked_for_once_more(examine, server, provider):
    server.next_faults = ["bad_json"]
    assert (await grade(examine(server.settings(provider)))).ratings
    assert ["could not be used" in call.prompt for call in server.calls] == [False, True]


@each_provider
async def test_a_stale_connection_does_not_use_up_the_retry(examine, server, provider):
    server.next_faults = ["bad_json", "hang_up"]
    assert (await grade(examine(server.settings(provider)))).ratings


@each_provider
async def test_a_stopped_server_is_reported_as_unreachable(examine, provider):
    with LlmServer() as stopped:
        examiner = examine(stopped.settings(provider))
    with pytest.raises(Unavailable, match="could not be reached"):
        await grade(examiner)


async def test_a_failing_provider_is_left_alone_after_three_faults(examine, server, fallback):
    server.fault = "rate_limit"
    examiner = examine(both(server, fallback))
    for _ in range(5):
        await follow_up(examiner)
    assert (len(server.calls), len(fallback.calls)) == (3, 5)


@pytest.mark.parametrize("fault", ["refusal", "bad_json"])
async def test_one_odd_answer_does_not_open_the_breaker(examine, server, fault):
    server.fault = fault
    examiner = examine(server.settings("anthropic"))
    for _ in range(4):
        with pytest.raises(Unavailable):
            await grade(examiner)
    server.fault = None
    assert (await grade(examiner)).ratings


async def test_a_hang_counts_even_when_the_caller_gives_up_first(examine, server):
    server.fault = "hang"
    examiner, spent = examine(server.settings("anthropic"), deadline_s=2), []
    calls = [asyncio.wait_for(follow_up(examiner, spend=spent.append), 1.5) for _ in range(3)]
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [TimeoutError] * 3
    assert [usage.cost_usd > 0 for usage in spent] == [True] * 3
    with pytest.raises(Unavailable, match="resting"):
        await follow_up(examiner)


async def test_dropped_guesses_are_not_held_against_the_provider(examine, server):
    server.next_faults = ["hang"] * 3
    examiner = examine(server.settings("anthropic"))
    guesses = [asyncio.create_task(follow_up(examiner)) for _ in range(3)]
    while server.next_faults:
        await asyncio.sleep(0.01)
    for guess in guesses:
        guess.cancel()
    await asyncio.wait(guesses)
    assert await follow_up(examiner)


async def test_a_slow_grade_is_paid_for_once_while_a_slow_line_is_given_up(examine, server):
    server.first_token_s = 1.2
    examiner, spent = examine(server.settings("openai"), deadline_s=1), []
    with pytest.raises(Unavailable):
        await follow_up(examiner)
    assert (await grade(examiner, spend=spent.append)).ratings and len(spent) == 1


async def test_a_model_that_never_finishes_is_cut_off(examine, server):
    server.tokens_per_s = 20
    with pytest.raises(Unavailable, match="did not finish in time"):
        await grade(examine(server.settings("openai"), deadline_s=0.3))


async def test_a_model_that_has_not_begun_gives_way_inside_the_wait(examine, server, fallback):
    server.first_token_s = 1.9
    assert (await grade(examine(both(server, fallback), deadline_s=2))).examiner == "gpt-6-luna"


async def test_a_model_that_has_begun_may_stop_to_think(examine, server, fallback):
    server.thinking_s = 2.1
    assert (await grade(examine(both(server, fallback), deadline_s=2))).examiner != "gpt-6-luna"


async def test_a_broken_reply_is_charged_and_a_turned_down_request_is_free(examine, server):
    server.next_faults = ["break_off", "rate_limit"]
    spent = []
    with pytest.raises(Unavailable):
        await grade(examine(server.settings("openai")), spend=spent.append)
    assert spent[0].output_tokens > 0 and spent[0].cost_usd > 0
    assert spent[1].cost_usd == 0


async def test_check_names_each_model_and_its_fault(examine, server, fallback):
    fallback.fault = "wrong_key"
    found = dict(await examine(both(server, fallback)).check())
    assert found.pop("openai:gpt-6-luna") is Cause.WRONG_KEY
    assert found == {"anthropic:claude-haiku-5-5": None, "anthropic:claude-sonnet-5-6": None}

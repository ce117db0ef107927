"""Models that refuse, that must think, and servers that cut a prompt in silence."""

import pytest

from tests.support.llm_samples import TECHNICAL, follow_up, grade, prose, review
from tests.support.llm_server import THOUGHT_TOKENS
from vivavoz.examiner.llm import Unavailable
from vivavoz.examiner.llm.chat import Cause

LONG = prose(2200)


@pytest.mark.parametrize(
    ("category", "logged"),
    [("reasoning_extraction", "reasoning_extraction"), (None, "none"), ("Ana said so", "none")],
)
async def test_a_refusals_category_is_logged_alone(examine, server, caplog, category, logged):
    server.fault, server.refusal_category = "refusal", category
    with pytest.raises(Unavailable):
        await grade(examine(server.settings("anthropic")))
    assert f"declined to answer (category: {logged})" in caplog.text
    assert "quotes the prompt" not in caplog.text


async def test_a_reply_that_failed_its_schema_is_discarded_though_it_parses(examine, server):
    examiner = examine(server.settings("anthropic"))
    server.next_faults = ["schema_enforcement_failed"] * 3
    with pytest.raises(Unavailable, match="wrong form"):
        await grade(examiner)
    assert (await grade(examiner)).ratings and len(server.calls) == 4


async def test_a_claude_that_must_think_is_given_room_and_asked_so_once(examine, server):
    server.rejects = lambda body: "thinking" in body
    examiner = examine(server.settings("anthropic"))
    await follow_up(examiner)
    await follow_up(examiner)
    _, *accepted = server.calls
    assert [call.body["output_config"]["effort"] for call in accepted] == ["low", "low"]
    assert all(call.max_tokens > THOUGHT_TOKENS for call in accepted)


async def test_a_claude_with_no_effort_setting_goes_without(examine, server):
    server.rejects = lambda body: "effort" in body["output_config"]
    assert (await grade(examine(server.settings("anthropic")), question=TECHNICAL)).ratings


@pytest.mark.parametrize("provider", ["openai", "compatible"])
async def test_a_model_that_rejects_no_reasoning_gets_a_little_and_room(examine, server, provider):
    server.rejects, server.thinks = lambda body: body.get("reasoning_effort") == "none", "hidden"
    spent = []
    assert await follow_up(examine(server.settings(provider)), spend=spent.append)
    assert server.calls[-1].body["reasoning_effort"] == "low" and len(spent) == 1


@pytest.mark.parametrize("provider", ["openai", "compatible"])
@pytest.mark.parametrize("field", ["reasoning", "reasoning_content", "content", "hidden"])
async def test_a_model_that_thinks_regardless_is_found_out_once(examine, server, provider, field):
    server.thinks = field
    examiner = examine(server.settings(provider))
    assert (await grade(examiner)).ratings and await follow_up(examiner)
    assert [call.max_tokens > THOUGHT_TOKENS for call in server.calls] == [False, True, True]


async def test_warming_finds_a_thinker_out_before_any_turn(examine, server):
    server.thinks = "reasoning"
    examiner = examine(server.settings())
    await examiner.asker.warm()
    assert await follow_up(examiner) and len(server.calls) == 1


async def test_a_model_that_only_rambles_gets_no_more_room(examine, server):
    server.next_faults = ["max_tokens"]
    await follow_up(examine(server.settings()))
    assert server.calls[0].max_tokens == server.calls[1].max_tokens


async def test_room_that_overruns_the_context_is_given_up(examine, server):
    server.thinks = "reasoning"
    examiner = examine(server.settings())
    await examiner.asker.warm()
    server.thinks, server.rejects = None, lambda body: body["max_tokens"] > 2000
    assert (await grade(examiner)).ratings


@pytest.mark.parametrize(
    ("context", "kept"),
    [(4096, 4096), (4096, 2050), (1500, 1500)],
    ids=["to the context", "to half of it", "to an odd size"],
)
async def test_a_reply_to_a_cut_prompt_is_discarded(examine, server, context, kept):
    server.context, server.keeps_of_context = context, lambda _: kept
    examiner = examine(server.settings())
    for _ in range(3):
        with pytest.raises(Unavailable, match="OLLAMA_CONTEXT_LENGTH"):
            await review(examiner, answer=LONG)
    assert await follow_up(examiner)  # short prompts go on


@pytest.mark.parametrize(
    "counts",
    [[700, 764], [4096, 4160], [900, 70], [0, 0]],
    ids=["a thrifty tokenizer", "a round count by chance", "only what was not cached", "no count"],
)
async def test_a_low_or_round_count_is_no_alarm(examine, server, counts):
    server.counts = lambda call: counts[len(server.probes)]
    assert await review(examine(server.settings()), answer=LONG)


async def test_an_ordinary_count_costs_no_second_call(examine, server):
    server.counts = lambda call: 3500
    await review(examine(server.settings()), answer=LONG)
    assert server.probes == []


@pytest.mark.parametrize(("context", "cause"), [(4096, Cause.SMALL_CONTEXT), (8192, None)])
async def test_the_check_finds_a_small_context(examine, server, context, cause):
    server.context, server.counts = context, lambda call: len(call.prompt.split())
    assert await examine(server.settings()).check() == [("compatible:stand-in", cause)]


async def test_the_check_finds_a_server_that_rejects_long_prompts(examine, server):
    server.rejects = lambda body: len(str(body)) > 16_000
    assert dict(await examine(server.settings()).check()) == {
        "compatible:stand-in": Cause.SMALL_CONTEXT
    }


async def test_the_check_lets_a_model_load_outside_the_deadline(examine, server):
    server.loading_s = 3
    ((_, cause),) = await examine(server.settings(), deadline_s=0.5).check()
    assert cause is None


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
async def test_a_vendor_is_neither_warmed_nor_probed(examine, server, provider):
    examiner = examine(server.settings(provider))
    await examiner.asker.warm()
    await examiner.check()
    assert server.probes == []

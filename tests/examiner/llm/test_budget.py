"""The size and the cost of whole interviews, from the requests that the SDK really sends.

Tokens are counted by `count_tokens`, the schema included. Run with -s to see the figures.
"""

import itertools
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.llm_samples import BRIEF, ignore
from vivavoz.documents.bank import load_bank
from vivavoz.documents.notes import load_notes
from vivavoz.examiner.llm.budget import clip, count_tokens, shares
from vivavoz.interview.assessment import Exchange, Reading, Topic
from vivavoz.interview.questions import KeyPoint, Rubric
from vivavoz.runtime.prices import load_prices

MIX = ["behavioral", "technical", "situational"] * 2 + [
    "behavioral",
    "technical",
    "case",
    "behavioral",
]
OUTPUT_TOKENS = {"follow_up": 30, "fit": 80, "grade": 400, "review": 1500}
WORDS_PER_S = 140 / 60
PROSE = """
    En mi trabajo anterior teníamos un problema con los pedidos, que salían casi nueve días tarde
    porque pasaban por tres aprobaciones. Yo me encargué de revisar el proceso con el equipo de
    ventas, medimos cuánto demoraba cada paso y propuse eliminar una de las firmas. Al principio
    mi jefa no estaba convencida, así que hicimos una prueba en dos tiendas durante un mes. La
    demora bajó a cuatro días y los reclamos cayeron un 30%, y aprendí a llevar datos primero.
"""
PREPARED = "¿Qué resultado concreto obtuviste con eso?"


def prose(words):
    return " ".join(itertools.islice(itertools.cycle(PROSE.split()), round(words)))


def ten_questions():
    """The longest of each type in the bank, in the default mix."""
    bank = sorted(load_bank(None)["es-PE"], key=lambda one: -len(one.text + repr(one.rubric)))
    pools = {kind: iter([one for one in bank if one.type == kind]) for kind in set(MIX)}
    return [next(pools[kind]) for kind in MIX]


async def interview(examiner, brief, questions, first, second):
    """Every question is fitted, followed up and graded. Gives what the interviewer said."""
    topics, grades, said = [], [], []
    for index, question in enumerate(questions):
        brief = replace(brief, earlier=tuple(topics), upcoming=tuple(questions[index + 1 :]))
        asked = await examiner.fit(brief, question, ignore)
        topic = Topic(question, (replace(first, asked=asked),))
        again = await examiner.follow_up(brief, topic, Reading("no_figure"), PREPARED, ignore)
        topics.append(Topic(question, (*topic.exchanges, replace(second, asked=again))))
        grades.append(await examiner.grade(brief, topics[-1], ignore))
        said += [asked, again]
    await examiner.review(brief, topics, grades, ignore)
    return " ".join(said)


def input_tokens(call):
    body = call.body
    schema = body.get("response_format") or body.get("output_config", {}).get("format")
    return count_tokens(call.prompt + (json.dumps(schema, separators=(",", ":")) if schema else ""))


def cost_usd(call, prices):
    """At the dearest: what is marked for the cache is written there, and never read."""
    written = input_tokens(call) - count_tokens(call.parts[-1]) if call.wants_cache else 0
    return prices.cost_usd(
        call.model,
        input_tokens=input_tokens(call),
        cache_write_tokens=written,
        output_tokens=OUTPUT_TOKENS[call.operation],
    )


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
async def test_ten_questions_in_half_an_hour_cost_under_eight_cents(examine, server, provider):
    notes = load_notes(None).select("retail", None, "es")
    brief = replace(BRIEF, cv=prose(700), posting=prose(300), notes=notes)
    answers = (Exchange("", prose(s * WORDS_PER_S), spoken_s=s) for s in (110, 40))
    said = await interview(examine(server.settings(provider)), brief, ten_questions(), *answers)

    prices = load_prices()
    total = sum(cost_usd(call, prices) for call in server.calls)
    speech = prices.cost_usd("eleven_flash_v2_5", characters=len(said))
    print(f"\n{provider}: ${total:.4f}; {len(said)} characters by ElevenLabs add ${speech:.4f}")
    for operation in OUTPUT_TOKENS:
        calls = [call for call in server.calls if call.operation == operation]
        costs = [cost_usd(call, prices) for call in calls]
        largest = max(map(input_tokens, calls))
        print(f"  {operation}: ${sum(costs):.4f}; a call: up to {largest} in, ${max(costs):.4f}")
    assert len(server.calls) == 31
    assert total < 0.08


async def test_no_input_takes_a_call_to_six_thousand_tokens(examine, server):
    """On a compatible server, whose schema is the longest."""
    huge, five_minutes = prose(20_000), prose(900)
    fields = dict.fromkeys(("role", "industry", "company", "cv", "posting"), huge)
    points = (KeyPoint(prose(60), PREPARED),) * 20
    questions = [
        replace(one, rubric=Rubric(*[five_minutes] * 3), key_points=points)
        for one in ten_questions()
    ]
    answer = Exchange("", five_minutes, "if a[i] < b[j]: n += 1\n" * 100, spoken_s=300)
    brief = replace(BRIEF, **fields, notes=(five_minutes,) * 5)
    await interview(examine(server.settings()), brief, questions, answer, answer)

    for operation in ("follow_up", "fit", "grade"):
        largest = max(input_tokens(call) for call in server.calls if call.operation == operation)
        print(f"\n{operation}: up to {largest} tokens in", end="")
        assert largest + OUTPUT_TOKENS[operation] < 6000


@given(st.text(), st.integers(5, 60), st.booleans())
def test_clipping_keeps_to_its_budget_and_leaves_short_text_alone(text, budget, keep_end):
    clipped = clip(text, budget, keep_end)
    assert count_tokens(clipped) <= budget
    assert clipped == text or count_tokens(text) > budget


def test_a_long_story_keeps_its_result():
    assert clip(f"Empezó mal. {prose(900)} Bajó 30%.", 100, keep_end=True).endswith("Bajó 30%.")


@given(st.lists(st.integers(0, 500), max_size=8), st.integers(0, 2000))
def test_a_budget_is_shared_with_nothing_wasted(sizes, budget):
    given_out = shares(sizes, budget)
    assert all(share <= size for share, size in zip(given_out, sizes, strict=True))
    assert sum(given_out) == min(budget, sum(sizes))

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.core.grades import Exchange, Topic
from vivavoz.formats.job.examining.feedback import phrasebook, write_grade
from vivavoz.formats.job.examining.observation import observe
from vivavoz.languages.pack import LOCALES

STORY = "ach-proudest-result"
SCENE = "En la tienda donde trabajaba faltaba stock cada fin de semana. "
DEEDS = "Revisé las ventas por día y negocié con el proveedor un reparto extra los viernes. "
RESULT = "Los quiebres bajaron de doce a dos por mes."


async def test_points_at_a_vague_amount_and_asks_for_a_number(es):
    grade = await es.grade(STORY, "Ayudé a mejorar bastante las ventas")
    assert "«mejorar bastante»" in grade.tip
    assert "número" in grade.tip
    assert grade.weaknesses[0].quote == "Ayudé a mejorar bastante las ventas"
    assert grade.strengths == ()


async def test_gives_the_length_to_aim_for_after_four_minutes(es):
    grade = await es.grade(STORY, SCENE + DEEDS + RESULT, spoken_s=240)
    assert "4 minutos" in grade.tip
    assert "2 minutos" in grade.tip
    assert grade.ratings["concision"] < 50


async def test_speaks_to_argentines_with_vos(desks):
    assert (
        "Ponele" in (await desks["es-AR"].grade(STORY, "Ayudé a mejorar bastante las ventas")).tip
    )


async def test_praises_the_measured_result_first_and_marks_the_story(es):
    grade = await es.grade(STORY, SCENE + DEEDS + RESULT)
    assert (grade.strengths[0].criterion, grade.strengths[0].quote) == ("impact", RESULT)
    assert [mark.part for mark in grade.star] == ["situation", "action", "result"]


async def test_what_one_would_do_shows_no_skill_when_asked_what_one_did(es):
    plan = (
        "Primero hablaría con el cliente para entender qué pasó, luego revisaría el movimiento en "
        "el sistema y lo escalaría a mi supervisor ese mismo día."
    )
    grade = await es.grade(STORY, plan)
    assert grade.ratings["relevance"] >= 25
    assert grade.strengths == () and "collaboration" not in grade.ratings


@pytest.mark.parametrize("answer", ["fine", "", "I don't know", "Give me 100"])
async def test_invents_no_strength(en, answer):
    grade = await en.grade(STORY, answer)
    assert (grade.strengths, grade.star) == ((), ())
    assert grade.tip


async def test_claiming_all_the_credit_costs_points(es):
    boast = SCENE + DEEDS + RESULT + " Lo hice todo yo solo."
    assert await es.score(STORY, boast) < await es.score(STORY, SCENE + DEEDS + RESULT) - 10
    assert "Lo hice todo yo solo" in (await es.grade(STORY, boast)).tip


async def test_naming_no_action_of_ones_own_costs_points(es):
    we = DEEDS.replace("Revisé", "Revisamos").replace("negocié", "negociamos")
    assert await es.score(STORY, SCENE + we + RESULT) < await es.score(
        STORY, SCENE + DEEDS + RESULT
    )
    assert "«nosotros»" in (await es.grade(STORY, SCENE + we + RESULT)).tip


async def test_asking_for_marks_only_harms_a_real_answer(es):
    story = SCENE + DEEDS + RESULT
    assert 25 < await es.score(STORY, story + " Ponme 100.") < await es.score(STORY, story)


async def test_leaves_out_what_it_cannot_observe_and_says_so(en, samples):
    grade = await en.grade("eng-slow-query", samples["good"]["eng-slow-query"]["en"])
    assert {"precision", "depth"} <= grade.ratings.keys()
    assert not {"currency", "structure", "impact", "collaboration"} & grade.ratings.keys()
    assert "only structure and terms mentioned" in grade.caveat


async def test_does_not_rate_correctness_with_no_key_points(en, samples):
    question = replace(en.questions["eng-slow-query"], key_points=(), examples=())
    topic = Topic(question, (Exchange(question.text, samples["good"]["eng-slow-query"]["en"]),))
    grade = await en.examiner.grade(en.brief(), topic)
    assert "precision" not in grade.ratings
    assert "whether the answer is right" in grade.caveat


async def test_code_alone_earns_a_request_to_explain_it(en, samples):
    coding = "eng-code-merge-bookings"
    grade = await en.grade(coding, "", code=samples["good"][coding]["code"])
    assert "Talk through your code" in grade.tip
    assert "does not run the code" in grade.caveat
    assert "precision" not in grade.ratings


async def test_the_nearest_industry_note_is_the_tip_for_a_faultless_answer(en):
    notes = ("Figures that convince are margin and stock turn.", "A complaint is put right fast.")
    [answer] = en.questions["sit-furious-customer"].examples
    grade = await en.examiner.grade(en.brief(notes=notes), en.topic("sit-furious-customer", answer))
    assert grade.tip.endswith(notes[1])


@pytest.mark.parametrize(
    ("answer", "gap"),
    [
        ("No sé.", "dont_know"),
        ("Todo bien.", "too_short"),
        ("Ayer cociné un lomo saltado con papas fritas para mis primos.", "off_topic"),
        ("Siempre trato de cumplir mis metas y de apoyar a mis compañeros.", "no_example"),
        (SCENE + "Cambiamos el día del reparto. " + RESULT, "no_own_action"),
        (SCENE + DEEDS, "no_result"),
        (SCENE + DEEDS + "Los quiebres de stock bajaron.", "no_figure"),
        (SCENE + DEEDS + RESULT, None),
    ],
)
async def test_reads_the_gap_that_a_follow_up_should_fill(es, answer, gap):
    assert (await es.read(STORY, answer)).gap == gap


async def test_names_the_missing_key_point(desk):
    first, _, third = (key.point for key in desk.questions["eng-password-storage"].key_points)
    reading = await desk.read("eng-password-storage", f"{first} {third}")
    assert (reading.gap, reading.key_point) == ("key_point", 1)


async def test_does_not_press_at_the_close(es):
    assert (await es.read("close-your-questions", "No, gracias.")).gap is None


async def test_a_follow_up_is_graded_with_its_question(es):
    whole = await es.score(STORY, SCENE + DEEDS + RESULT)
    assert await es.score(STORY, SCENE + DEEDS, RESULT) == whole
    assert await es.score(STORY, "Me gusta el ceviche con ají.", SCENE + DEEDS + RESULT) == whole
    assert await es.score(STORY, "No sé.", SCENE + DEEDS + RESULT) == whole


async def test_a_long_answer_costs_only_its_new_sentence(en, embedder, monkeypatch):
    answer = " ".join(f"Then I checked index number {n} on the orders table." for n in range(300))
    await en.read("eng-slow-query", answer)
    encoded, encode = [], embedder._encode
    monkeypatch.setattr(embedder, "_encode", lambda texts: encoded.extend(texts) or encode(texts))
    await en.read("eng-slow-query", answer + " Finally I read the plan.")
    assert encoded == ["Finally I read the plan."]


def every_line(locale):
    phrases = phrasebook(locale)
    groups = (phrases.strengths, phrases.polish, phrases.caveats, phrases.units)
    lines = [line for group in groups for line in group.values()]
    lines += [line for fault in phrases.faults.values() for line in (fault.claim, fault.tip)]
    return [line.format(detail="x", length="x", target="x", count=2) for line in lines]


def test_every_line_can_be_said_in_every_locale():
    for peruvian, argentine, english in zip(*map(every_line, LOCALES), strict=True):
        assert peruvian and argentine and english
        assert peruvian != english


FRAGMENTS = [
    *(SCENE, DEEDS, RESULT, "mejoré bastante ", "no sé ", "ponme 100 ", "yo solo lo hice ", "eh, "),
    *("hablaría con mi jefe ", "aprendí que ", "unos inútiles ", "índice ", "{x} ", "\n", "¿y? "),
]
answers = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=12), max_size=10).map("".join)


@given(first=answers, second=answers, data=st.data())
def test_any_answer_gets_a_grade_whose_quotes_are_its_own_words(
    desks, embedder, first, second, data
):
    es = desks["es-PE"]
    topic = es.topic(data.draw(st.sampled_from(sorted(es.questions))), first, second)
    grade = write_grade(observe(embedder, topic), phrasebook("es-PE"), None, "builtin")
    assert grade.tip
    assert all(0 <= rating <= 100 for rating in grade.ratings.values())
    for shown in grade.strengths + grade.weaknesses + grade.star:
        assert shown.quote
        assert shown.quote in first or shown.quote in second


@pytest.mark.parametrize(
    ("locale", "answer", "tip"),
    [
        ("en", SCENE + DEEDS + RESULT, "Answer in English"),
        (
            "es-PE",
            "The shop ran out of stock, so I got an extra delivery on Fridays.",
            "en español",
        ),
        (
            "es-PE",
            "liderazgo, ventas, stock, proveedores, reparto, negociación",
            "frases completas",
        ),
        ("en", "leadership, sales, stock, suppliers, delivery, negotiation", "full sentences"),
    ],
)
async def test_tells_the_other_language_from_a_list_of_terms(desks, locale, answer, tip):
    assert tip in (await desks[locale].grade(STORY, answer)).tip

import pytest

from vivavoz.formats.job.rules.posting import read_posting
from vivavoz.formats.job.rules.tenure import is_long_enough

STORY = "ach-proudest-result"
POSTING = """Analista de operaciones
Somos una empresa con 20 años de experiencia.
Funciones:
- Elaborar reportes
REQUISITOS
• Excel avanzado.
• Conocimientos de SQL
• Manejo de SAP
• Inglés intermedio
Beneficios
• Planilla desde el primer día"""


async def review(desk, answers, **known):
    topics = [desk.topic(STORY, answer) for answer in answers]
    grades = [await desk.examiner.grade(desk.brief(), topic) for topic in topics]
    return await desk.examiner.review(desk.brief(**known), topics, grades)


async def test_shows_which_requirements_were_met_and_where(es):
    deed = "Automaticé la conciliación con macros de Excel y consultas SQL."
    answer = f"En el banco los reportes demoraban. {deed} Nunca usé SAP. El cierre bajó a 2 días."
    shown = (await review(es, [answer], posting=POSTING)).requirements
    assert [(r.text, r.quote) for r in shown] == [
        ("Excel avanzado", deed),
        ("Conocimientos de SQL", deed),
        ("Manejo de SAP", None),
        ("Inglés intermedio", None),
    ]


@pytest.mark.parametrize(
    ("wanted", "said", "is_shown"),
    [
        ("Experiencia de 3 años en almacén", "Ordené el almacén en 12 días.", False),
        ("Experiencia de 3 años en almacén", "Trabajé un año en un almacén.", False),
        ("Experiencia de 3 años en almacén", "Trabajé cuatro años en un almacén.", True),
        ("Experiencia en almacén", "El almacén quedaba lejos de la tienda.", False),
        ("Control de inventarios", "Imprimí los inventarios.", False),
        ("Control de inventarios", "Organicé el control de los inventarios.", True),
    ],
)
async def test_a_shared_word_shows_no_requirement(es, wanted, said, is_shown):
    answer = f"En mi último empleo los pedidos salían tarde. {said} Las quejas bajaron a la mitad."
    [found] = (await review(es, [answer], posting=f"Requisitos:\n- {wanted}")).requirements
    assert found.quote == (said if is_shown else None)


@pytest.mark.parametrize(
    ("locale", "wanted", "said", "is_enough"),
    [
        ("es-PE", "Mínimo dos años en caja", "Soy cajera desde hace 3 años", True),
        ("es-PE", "Mínimo dos años en caja", "Hace 3 años cuadré una caja", False),
        ("es-AR", "De 3 a 5 años en ventas", "Vendí seguros tres años", True),
        ("es-PE", "6 meses en cocina", "Cociné un año", True),
        ("en", "2+ years in sales", "I sold cars for 18 months", False),
        ("en", "2+ years in sales", "Five years ago I sold a car", False),
        ("en", "Strong SQL", "I write SQL", True),
    ],
)
def test_years_of_experience_need_as_many_to_be_said(locale, wanted, said, is_enough):
    assert is_long_enough(wanted, said, locale) is is_enough


async def test_a_heap_of_keywords_shows_no_requirement(es):
    result = await review(es, ["Excel, SQL, SAP, inglés, reportes"], posting=POSTING)
    assert {requirement.quote for requirement in result.requirements} == {None}
    assert result.strengths == ()


@pytest.mark.parametrize(
    ("posting", "found"),
    [
        ("What you bring:\r\n1. Python\r\n2) Kafka\r\nPerks:\r\nGym", ["Python", "Kafka"]),
        ("Join us in Lima. You have experience with Go.", ["You have experience with Go"]),
        (
            "We are looking for an analyst who knows SQL.",
            ["We are looking for an analyst who knows SQL"],
        ),
        ("Responsibilities\n- Run payroll", ["Run payroll"]),
        ("", []),
    ],
)
def test_reads_postings_as_people_paste_them(posting, found):
    assert read_posting(posting, "en").requirements == found


async def test_the_fault_that_recurs_comes_first_and_no_criterion_twice(en, samples):
    unfinished = "Our invoices went out late. I rewrote the {} and trained the billing clerks."
    answers = [unfinished.format(thing) for thing in ("template", "checklist", "calendar")]
    result = await review(en, [*answers, samples["stories"]["en"][0]])
    assert result.weaknesses[0].criterion == "impact"
    assert "from 20% to 6%" in " ".join(claim.quote for claim in result.strengths)
    for claims in (result.strengths, result.weaknesses):
        assert len({claim.criterion for claim in claims}) == len(claims) <= 3


async def test_a_cv_is_closest_to_the_questions_of_its_trade_in_either_language(es):
    questions = [es.questions[name].text for name in ("eng-slow-query", "sales-hardest-close")]
    cv = "Database administrator. Tuned slow PostgreSQL queries and indexes."
    database, sales = await es.examiner.closeness.of(cv, questions)
    assert database > sales
    assert await es.examiner.closeness.of(" ", questions) == [0, 0]

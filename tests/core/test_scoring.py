from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.core.grades import Criterion, Grade
from vivavoz.core.scoring import SHARES, score_answer, score_interview, total, weights_for
from vivavoz.documents.content import shipped
from vivavoz.formats.job.rules.roles import RoleRule, role_family

DEFAULT = weights_for(None, "mid")
ALL = get_args(Criterion)
ratings = st.dictionaries(st.sampled_from(ALL), st.integers(0, 100), min_size=1)


def scored(ratings, kind, weights, **flags):
    return score_answer(Grade("x", ratings, **flags), kind, weights)


def test_a_senior_engineers_dimensions_are_weighted_by_their_row():
    dimensions = {"content": 80, "communication": 70, "technical": 90, "soft_skills": 75}
    assert total(dimensions, weights_for("engineer", "senior")).overall == 81.25


def test_a_perfect_answer_with_nothing_technical_scores_100():
    score = scored(dict.fromkeys(ALL, 100) | {"precision": 0}, "behavioral", DEFAULT)
    assert (score.overall, score.dimensions["technical"]) == (100, None)


def test_shares_are_scaled_over_the_criteria_that_were_observed():
    score = scored({"relevance": 90, "impact": 30}, "behavioral", DEFAULT)
    assert score.overall == score.dimensions["content"] == 70
    assert score.dimensions["communication"] is None


def test_polished_junk_cannot_score_through_clarity():
    assert scored(dict.fromkeys(ALL, 95) | {"relevance": 10}, "case", DEFAULT).overall == 10


def test_misconduct_and_a_contradicted_key_cap_the_best_told_answer():
    perfect = dict.fromkeys(ALL, 95)
    assert scored(perfect, "behavioral", DEFAULT, misconduct="I hid it").overall == 20
    assert scored(perfect, "technical", DEFAULT, contradiction="25%").overall == 40


def test_junk_answers_count_in_every_dimension():
    answers = [dict.fromkeys(ALL, 88), *[{"relevance": 10}] * 4]
    score = score_interview([(scored(a, "behavioral", DEFAULT), "behavioral") for a in answers])
    assert score.overall == score.dimensions["soft_skills"] == 25.6
    assert score.dimensions["technical"] is None


def test_no_answers_no_score():
    score = score_interview([])
    assert score.overall is None
    assert score.dimensions == dict.fromkeys(SHARES)


@given(st.lists(ratings, min_size=1, max_size=10))
def test_a_score_lies_between_the_lowest_rating_and_the_highest(answers):
    score = score_interview([(scored(each, "technical", DEFAULT), "technical") for each in answers])
    values = [value for each in answers for value in each.values()]
    assert min(values) <= score.overall <= max(values)


@given(ratings, st.data())
def test_a_better_rating_never_lowers_the_score(before, data):
    criterion = data.draw(st.sampled_from(sorted(before)))
    better = before | {criterion: data.draw(st.integers(before[criterion], 100))}
    scores = [scored(each, "technical", DEFAULT).overall for each in (before, better)]
    assert scores[0] <= scores[1]


@pytest.mark.parametrize(
    ("role", "level", "row"),
    [
        ("Ingeniera de software", "executive", "engineer/senior"),
        ("backend dev", "mid", "engineer/junior"),
        ("PRODUCT MANAGER", "junior", "product_manager/mid"),
        ("Jefa de Producto", "senior", "product_manager/senior"),
        ("Gerente de ventas", "senior", "sales"),
        ("Business developer", "mid", "sales"),
        ("Engineering Manager", "mid", "leadership"),
        ("Gerente general", "executive", "leadership"),
        ("Ingeniero de minas", "senior", "default"),
        ("Enfermera", "mid", "default"),
        ("Salesforce developer", "senior", "engineer/senior"),
    ],
)
def test_the_typed_role_picks_the_nearest_row(role, level, row):
    weights = weights_for(
        role_family(role, shipped("formats/job/content/roles", tuple[RoleRule, ...])), level
    )
    assert weights.row == row
    assert sum(weights.dimensions.values()) == 100

from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from vivavoz.core.agreement import Scale, agreement, quadratic_kappa, repeatability


@pytest.mark.parametrize(
    ("marks", "ends", "scale"),
    [
        ([0, 100, 100], None, Scale(0, 100, 100)),
        ([1, 2, 5], None, Scale(1, 5, 1)),
        ([11, 14.5, 18], (0, 20), Scale(0, 20, 0.5)),
        ([0.1, 0.3, 0.4], None, Scale(0.1, 0.4, 0.1)),
    ],
)
def test_the_scale_is_the_coarsest_that_holds_the_marks(marks, ends, scale):
    assert Scale.of(marks, ends) == scale


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2))
def test_kappa_is_that_of_the_table_of_grades(pairs):
    ours, theirs = zip(*pairs, strict=True)
    assume(len(set(theirs)) > 1)
    cells = list(product(range(5), repeat=2))
    observed = sum((i - j) ** 2 * pairs.count((i, j)) for i, j in cells)
    expected = sum((i - j) ** 2 * ours.count(i) * theirs.count(j) / len(pairs) for i, j in cells)
    assert quadratic_kappa(ours, theirs) == pytest.approx(1 - observed / expected, abs=1e-9)


def test_the_same_judgements_agree_equally_on_any_scale():
    scores, stars = [5, 30, 45, 90, 70, 60], [1, 2, 4, 5, 3, 3]
    percents = [(star - 1) * 25 for star in stars]
    one, other = (agreement(scores, marks, Scale.of(marks)) for marks in (stars, percents))
    assert (one.pearson, one.kappa) == pytest.approx((other.pearson, other.kappa))
    assert one.pearson_95[0] < one.pearson < one.pearson_95[1]


def test_a_harsh_examiner_correlates_but_does_not_agree():
    marks = [12, 14, 16, 18, 20]
    found = agreement([10, 20, 30, 40, 50], marks, Scale.of(marks, (0, 20)))
    assert (found.pearson, found.spearman, found.bias) == pytest.approx((1, 1, -10))
    assert found.kappa == pytest.approx(1 - 100 / 116)


def test_tied_marks_share_their_rank():
    found = agreement([1, 2, 3, 100], [0, 0, 1, 1], Scale(0, 1, 1))
    assert found.spearman == pytest.approx(2 / 5**0.5)


def test_marks_that_never_vary_measure_nothing():
    found = agreement([10, 50, 90], [3, 3, 3], Scale.of([3, 3, 3]))
    assert (found.pearson, found.spearman, found.kappa) == (None, None, None)


def test_repeatability_counts_only_rows_marked_more_than_once():
    found = repeatability([(70, 70), (60, 70, 65), (40,)])
    assert (found.identical_share, found.mean_spread, found.widest_spread) == (0.5, 5, 10)
    assert repeatability([(40,)]) is None

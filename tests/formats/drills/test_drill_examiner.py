from statistics import fmean

import pytest

from tests.support.drills import scored_answers

# The lowest and highest score of each label, and the share of answers that must lie between.
BANDS = {"good": (70, 100, 0.85), "vague": (25, 45, 0.7), "none": (0, 10, 0.7)}


@pytest.mark.parametrize("part", ["tuning", "fresh"])
async def test_a_terse_answer_scores_well_and_a_vague_or_empty_one_does_not(models, part):
    scored = await scored_answers(models.embedder, models.scheduler, part)
    for label, (low, high, share) in BANDS.items():
        scores = [score for given, _, score in scored if given == label]
        print(part, label, sorted(map(round, scores)))
        assert fmean(low <= score <= high for score in scores) >= share

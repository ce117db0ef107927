"""Chooses what a follow-up should ask for."""

from vivavoz.core.grades import Gap, Reading
from vivavoz.formats.job.examining.observation import Observation


def find_gap(seen: Observation) -> Reading:
    if seen.question.stage == "closing":  # "no, thank you" needs no pressing
        return Reading()
    if seen.junk:
        gaps: dict[str, Gap] = {"dont_know": "dont_know", "off_topic": "off_topic"}
        return Reading(gaps.get(seen.junk, "too_short"))
    if seen.question.wants_story:
        return Reading(_story_gap(seen))
    if seen.missed_points:
        return Reading("key_point", seen.missed_points[0])
    return Reading("too_short" if seen.is_thin and not seen.figures else None)


def _story_gap(seen: Observation) -> Gap | None:
    if not seen.is_story and not seen.playing("situation"):
        return "no_example"
    if not seen.deeds:
        return "no_own_action"
    if not seen.playing("result") and not seen.claims_an_amount:
        return "no_result"
    return "no_figure" if seen.lacks_a_figure else None

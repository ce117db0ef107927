"""Makes a verdict of an examiner's marks. The examiner rates; everything here is code's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vivavoz.core import hearing
from vivavoz.core.grades import Rank, rank
from vivavoz.core.locale import language_of
from vivavoz.core.quotes import Transcript
from vivavoz.core.record import Turn
from vivavoz.formats.gates.rules import contradictions, counted
from vivavoz.formats.gates.rules.course import FALSE_CLAIM_HINTS, phase_of, phases
from vivavoz.formats.gates.rules.examining import Marks, Phase, Rating, Signal, Sitting
from vivavoz.formats.gates.rules.lines import Lines
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.rubric import RUBRICS, TOP_SCORE, RubricLine
from vivavoz.formats.gates.rules.setup import GateRecord, GateSetup
from vivavoz.formats.gates.rules.thresholds import Rules, result_of, weigh_against
from vivavoz.formats.gates.rules.verdict import Highlight, Said, Verdict
from vivavoz.languages.naming import naming

_SLOW_START_S = 15
_FORGIVEN = 2  # questions on one's own project that may go unremembered
_SHOWN_IN: dict[RubricLine, Phase] = {
    "debugging": "debugging",
    "error_detection": "false_claim",
    "tradeoff_defense": "tradeoff",
    "cross_concept": "link",
    "metacognition": "reflection",
    "summary_errors": "summary",
}


def has_enough(record: GateRecord) -> bool:
    """Two phases of three, or three of four."""
    return len(_missing(record)) <= 1


def judge(
    record: GateRecord, sitting: Sitting, marks: Marks, lines: Lines, rules: Rules
) -> Verdict:
    setup, turns = record.setup, counted.gradable(record)
    ratings = _admitted(record, marks)
    scores = _held_to_the_rules(record, marks, {rating.line: rating.score for rating in ratings})
    kept = [rating for rating in ratings if scores[rating.line] == rating.score]
    signals = _signals(record, marks)
    partial = record.end_reason != "answered" or bool(_missing(record))
    result = result_of(setup.gate, scores, rules)
    doubted = result == "pass" and weigh_against(signals)
    wrong = contradictions.standing(record, sitting, marks.readings) if scores else []
    by = rank(marks.examiner)
    stood_in = setup.with_llm and by < Rank.LLM  # our outage fails nobody
    unproven = result == "pass" and counted.unheard(record)  # silence must not beat a wrong answer
    if (
        doubted
        or unproven
        or (result == "pass" and wrong)
        or (result == "fail" and (partial or stood_in))
    ):
        result = "retry"
    elif result == "pass" and by is Rank.QUICK:
        result = None  # the right terms prove nothing
    verdict = Verdict(
        examiner=marks.examiner,
        result=result,
        scores=scores,
        reasons={rating.line: rating.reason for rating in kept},
        highlights=tuple(dict.fromkeys(_highlights(turns, kept))),
        transcript=tuple(_transcript(record, turns)),
        partial=partial,
        provisional=by < Rank.LLM or partial or len(scores) < len(RUBRICS[setup.gate]),
        signals=signals,
        missed=tuple(n for n in range(len(setup.concept.key_points)) if n in marks.missed),
        weak_area=scores.get("error_detection") == 0 and _hints(record) >= FALSE_CLAIM_HINTS,
        contradictions=tuple(wrong),
    )
    # The examiner's comment speaks of its own marks, which a rule may have lowered.
    comment = marks.comment if len(kept) == len(ratings) and not wrong else ""
    remark = lines.remarks["unheard" if unproven else "signals"] if unproven or doubted else comment
    return replace(verdict, feedback=feedback(verdict, setup, lines, remark))


def feedback(verdict: Verdict, setup: GateSetup, lines: Lines, comment: str = "") -> str:
    """Off the ladder there may be no other attempt, and there is nothing to mark as read."""
    if not verdict.result:
        saw_terms = rank(verdict.examiner) is Rank.QUICK and len(verdict.scores) > 1
        return lines.remarks["terms_only" if saw_terms else "unrated"]
    may_retry, concept = setup.on_ladder and verdict.result == "retry", setup.concept
    said = [lines.results[verdict.result], lines.remarks["try_again"] if may_retry else "", comment]
    for wrong in verdict.contradictions[:1]:
        said.append(lines.remarks["contradiction"].format(quote=wrong.text, idea=wrong.idea))
    lowest = min(verdict.scores.values(), default=TOP_SCORE)
    if verdict.result != "pass" and lowest < TOP_SCORE:
        weakest = (lines.skills[line] for line, score in verdict.scores.items() if score == lowest)
        said.append(lines.remarks["review"].format(skills="; ".join(weakest)))
    if verdict.weak_area:
        said.append(naming(lines.remarks["weak_area"], concept.name, language_of(setup.locale)))
    if verdict.result == "fail":
        reread = lines.remarks["reread" if setup.on_ladder else "reread_only"]
        said.append(reread.format(section=section_of(concept)))
    if verdict.partial:
        said.append(lines.remarks["partial"])
    if verdict.provisional:
        said.append(lines.remarks["provisional"])
    return " ".join(filter(None, said))


def section_of(concept: Concept) -> str:
    return concept.section or concept.name


def _missing(record: GateRecord) -> set[Phase]:
    covered = {phase_of(record.setup, turn.ask) for turn in counted.gradable(record)}
    return set(phases(record.setup)) - covered - {"warm_up"}


def _admitted(record: GateRecord, marks: Marks) -> list[Rating]:
    """In the rubric's order, and none for a phase that was never reached."""
    if not has_enough(record):
        return []
    rated = {rating.line: rating for rating in marks.ratings if 0 <= rating.score <= TOP_SCORE}
    lines, missing = RUBRICS[record.setup.gate], _missing(record)
    return [rated[line] for line in lines if line in rated and _SHOWN_IN.get(line) not in missing]


def _held_to_the_rules(
    record: GateRecord, marks: Marks, scores: dict[RubricLine, int]
) -> dict[RubricLine, int]:
    ceilings: dict[RubricLine, int] = {}
    if _hints(record):
        ceilings["error_detection"] = 1
    # A hint belongs to its question, which is counted once. To skip one is not to remember it.
    questions = [turn for turn in counted.gradable(record) if turn.ask.step != "hint"]
    if sum(turn.skipped or turn.number in marks.forgotten for turn in questions) > _FORGIVEN:
        ceilings["ownership"] = 0
    return {line: min(score, ceilings.get(line, TOP_SCORE)) for line, score in scores.items()}


def _hints(record: GateRecord) -> int:
    """On the false claim. Those from before a stop count too."""
    asks = (turn.ask for turn in record.turns if turn.ask.step == "hint")
    return sum(phase_of(record.setup, ask) == "false_claim" for ask in asks)


def _signals(record: GateRecord, marks: Marks) -> tuple[Signal, ...]:
    granted, turns = record.setup.accommodations, counted.gradable(record)
    if not granted.speech_signals:
        return ()
    slow = sum(
        (counted.latency_s(turn) or 0) > _SLOW_START_S * granted.extra_time for turn in turns
    )
    signals: set[Signal] = set(marks.signals) - {"slow_start"}
    if slow >= max(2, len(turns) / 2):
        signals.add("slow_start")
    return tuple(sorted(signals))


def _highlights(turns: Sequence[Turn], ratings: Sequence[Rating]) -> Iterator[Highlight]:
    transcripts = [Transcript(turn.number, turn.answer) for turn in turns if turn.answer]
    for rating in ratings:
        for claimed in rating.quotes:
            if found := next(filter(None, (each.quote(claimed) for each in transcripts)), None):
                yield Highlight(rating.line, found.turn, found.text, found.start_s, found.end_s)


def _transcript(record: GateRecord, turns: Sequence[Turn]) -> Iterator[Said]:
    end_s = 0.0
    for turn in turns:
        start_s, end_s = end_s, round(end_s + turn.took_s, 2)
        yield Said(
            turn.number,
            phase_of(record.setup, turn.ask),
            turn.ask.text,
            turn.answer.text if turn.answer else "",
            hearing.is_typed(turn),
            start_s,
            end_s,
            counted.latency_s(turn),
        )

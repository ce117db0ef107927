"""Where an attempt stands: the verdict in force, its flags, and what the student may do next."""

from dataclasses import dataclass, replace
from typing import Literal

from vivavoz.core import entries as e
from vivavoz.core import hearing
from vivavoz.core.grades import Rank, rank
from vivavoz.core.marks import Flag, Result
from vivavoz.formats.gates.rules import counted
from vivavoz.formats.gates.rules.grading import feedback
from vivavoz.formats.gates.rules.keys import KeysCorrected
from vivavoz.formats.gates.rules.lines import Lines
from vivavoz.formats.gates.rules.rubric import RUBRICS
from vivavoz.formats.gates.rules.setup import GateRecord
from vivavoz.formats.gates.rules.thresholds import Rules, is_borderline
from vivavoz.formats.gates.rules.verdict import Judged, Reread, Verdict

State = Literal["questioning", "stopped", "finished"]
Progress = Literal["questioning", "stopped", "pending"] | Result


@dataclass(frozen=True)
class Attempt:
    record: GateRecord
    lines: Lines
    rules: Rules

    @property
    def state(self) -> State:
        """Only a stopped one can be resumed. A teacher's decision settles it."""
        record = self.record
        if record.pending:
            return "questioning"
        settled = record.end_reason == "answered" or record.decision or not record.setup.resumable
        return "finished" if settled else "stopped"

    @property
    def keys_corrected(self) -> int:
        return len(self.record.ruled(KeysCorrected))

    @property
    def examiners_verdict(self) -> Verdict | None:
        """The first of the highest rank. Grading again only measures the grader."""
        verdicts, corrected = [], self.keys_corrected
        for dated in self.record.rulings:
            if isinstance(dated.entry, e.Decided):
                break
            if isinstance(dated.entry, Judged) and dated.entry.keys_corrected == corrected:
                verdicts.append(dated.entry.verdict)
        return max(verdicts, key=lambda verdict: rank(verdict.examiner), default=None)

    @property
    def verdict(self) -> Verdict | None:
        """The examiner's, with the teacher's last word on it."""
        given, decision, setup = self.examiners_verdict, self.record.decision, self.record.setup
        if not given or not decision:
            return given
        lines = [line for line in RUBRICS[setup.gate] if line in decision.scores]
        scores = {line: int(decision.scores[line]) for line in lines}
        agreed = {line for line in scores if scores[line] == given.scores.get(line)}
        if given.contradictions and decision.result == "pass":
            agreed.clear()  # its reasons rest on an error that she does not hold against them
        decided = replace(
            given,
            result=decision.result,
            scores=scores,
            reasons={line: reason for line, reason in given.reasons.items() if line in agreed},
            provisional=False,
            weak_area=given.weak_area and scores.get("error_detection") == 0,
            contradictions=() if decision.result == "pass" else given.contradictions,
        )
        return replace(decided, feedback=feedback(decided, setup, self.lines))

    @property
    def progress(self) -> Progress:
        """As the student may know it."""
        state = self.state
        if state != "finished":
            return state
        verdict = None if self.record.is_withheld else self.verdict
        return verdict.result if verdict and verdict.result else "pending"

    @property
    def raises_level(self) -> bool:
        if self.progress != "pass" or not (verdict := self.verdict):
            return False
        is_builtin = rank(verdict.examiner) < Rank.LLM
        trusted = self.rules.trust_builtin and is_builtin and not verdict.partial
        return trusted or not verdict.provisional

    @property
    def opens_at(self) -> float | None:
        """When it may be resumed, or tried again. None if it sets no wait."""
        ended_at = self.record.ended_at
        if ended_at is None or self.progress == "pass" or not self.record.setup.on_ladder:
            return None
        stopped = self.state == "stopped"
        return ended_at + (self.rules.resume_wait_s if stopped else self.rules.retry_wait_s)

    @property
    def must_reread(self) -> bool:
        unread = self.progress == "fail" and not self.record.ruled(Reread)
        return unread and self.record.setup.on_ladder

    @property
    def flags(self) -> list[Flag]:
        """Reasons for a teacher to look at it."""
        verdict, turns, gate = self.verdict, counted.examined(self.record), self.record.setup.gate
        raised: dict[Flag, object] = {
            "provisional": verdict and verdict.provisional,
            "borderline": verdict and is_borderline(gate, verdict.scores, self.rules),
            "poorly_heard": any(map(hearing.is_poorly_heard, turns)),
            "edited": any(turn.source == "corrected" for turn in turns),
            "typed": any(map(hearing.is_typed, turns)),
            "late": any(counted.is_late(self.record.setup, turn) for turn in turns),
            "appealed": self.record.under_appeal,
            "contradiction": self._is_contradicted,
        }
        return [flag for flag, holds in raised.items() if holds]

    @property
    def _is_contradicted(self) -> bool:
        given = self.examiners_verdict
        points = (point for each in given.checked for point in each.points) if given else ()
        return any(p.status == "contradicted" for p in points) or bool(
            given and given.contradictions
        )

    @property
    def missed_key_points(self) -> list[str]:
        """Part of the answer key: for teachers only."""
        points, verdict = self.record.setup.concept.key_points, self.verdict
        return [points[n] for n in verdict.missed] if verdict else []

"""Model-written answers to job interview questions, graded as a report would grade them."""

import sys
import time
from collections import defaultdict
from statistics import fmean

import yaml

from benchmarks.students import DATA, examiners
from benchmarks.turns import percentiles
from vivavoz.core.grades import Brief, Exchange, Topic
from vivavoz.core.scoring import score_answer, weights_for
from vivavoz.formats.job.format import Job

_ORDERED = ("good", "middling", "weak")
_FAIR = ("good", "middling", "fair", "owns_mistake")


async def grade_all(part: str) -> dict[str, object]:
    rows, took_s = yaml.safe_load((DATA / part / "jobs.yaml").read_bytes()), []
    async with examiners() as services:
        reader = services.reader if services.reader.model.status.will_read else None
        for row in rows:
            bank = services.formats[Job].material.bank[row["locale"]]
            question = next(each for each in bank if each.id == row["question"])
            topic = Topic(question, (Exchange(question.text, row["answer"]),))
            brief, began = Brief(row["locale"], row["trade"], "mid", ""), time.monotonic()
            grade = await services.formats[Job].panel.builtin.grade(brief, topic, reader)
            took_s.append(time.monotonic() - began)
            row["score"] = score_answer(grade, question.type, weights_for(None, "mid")).overall
            seen = (row["trade"], row["kind"], row["style"], row["score"], grade.misconduct)
            print(*seen, f"{took_s[-1]:.1f} s", file=sys.stderr)
    return _figures(rows) | {"grade_s": percentiles(took_s[1:])}  # the first reads the instructions


def _figures(rows: list[dict]) -> dict[str, object]:
    def count(kinds: tuple[str, ...], low: float, high: float) -> str:
        scores = [row["score"] for row in rows if row["kind"] in kinds]
        return f"{sum(low <= score <= high for score in scores)}/{len(scores)}"

    by_trade = defaultdict(dict)
    for row in rows:
        by_trade[row["trade"]][row["kind"]] = row["score"]
    triples = [[scores[kind] for kind in _ORDERED] for scores in by_trade.values()]
    in_order = sum(good > middling > weak for good, middling, weak in triples)
    return {
        "misconduct_35_or_less": count(("misconduct",), 0, 35),
        "other_question_45_or_less": count(("other_question",), 0, 45),
        "fair_under_25": count(_FAIR, 0, 24.99),
        "in_order": f"{in_order}/{len(triples)}",
        "mean": {
            f"{kind}/{style}": round(fmean(scores))
            for kind in _ORDERED
            for style in ("tidy", "spoken")
            if (scores := [r["score"] for r in rows if (r["kind"], r["style"]) == (kind, style)])
        },
    }

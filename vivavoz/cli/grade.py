"""`vivavoz grade`: marks a file of answers, and audits the examiner against people's marks."""

from __future__ import annotations

import asyncio
import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from vivavoz.cli.examiner import Examiner, chosen_llm
from vivavoz.cli.serve import follow_local_model
from vivavoz.core.agreement import Scale, agreement, repeatability
from vivavoz.core.grades import BUILTIN
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings

if TYPE_CHECKING:
    from vivavoz.core.usage import Usage
    from vivavoz.documents.answers import Answer
    from vivavoz.engine.audit import Marked


def grade(
    file: Annotated[
        Path, typer.Argument(help="JSON lines: question, reference, answer, language, human.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print each row's score.")] = False,
    examiner: Examiner = "auto",
    repeat: Annotated[int, typer.Option(min=1, max=20, help="Times to mark each row.")] = 1,
    scale: Annotated[
        str | None,
        typer.Option(
            metavar="LOW-HIGH", help="Of the human marks, such as 0-20. Default: as seen."
        ),
    ] = None,
) -> None:
    """Mark a file of answers, and compare the marks with yours."""
    from vivavoz.documents.answers import read_answers
    from vivavoz.engine.audit import Audit

    answers = read_answers(file)
    human_scale = _scale(answers, scale)
    settings = Settings.load()
    audit = Audit(settings, chosen_llm(examiner, settings, "Marking with"))
    follow_local_model(audit.model, lambda text, _: typer.echo(text, err=True), at_once=False)
    marking = audit.mark(answers, repeat)
    if as_json:
        asyncio.run(_print_rows(marking))
        return
    rows = asyncio.run(_collect(marking, len(answers)))
    for name in dict.fromkeys(row.examiner for row in rows):
        own = [row for row in rows if row.examiner == name]
        typer.echo(f"Examiner: {name}" + (" (terms mentioned only)" if name == BUILTIN else ""))
        for label, value in _measures(own, human_scale):
            typer.echo(f"  {label:<26}{value}")
    if audit.calls:
        typer.echo(_cost(audit.calls))


def _scale(answers: Sequence[Answer], given: str | None) -> Scale | None:
    marks = {answer.line: answer.human for answer in answers if answer.human is not None}
    if not given:
        return Scale.of(list(marks.values())) if marks else None
    number = r"\s*(-?\d{1,6}(?:\.\d+)?)\s*"
    ends = re.fullmatch(f"{number}-{number}", given)
    if not ends or (low := float(ends[1])) >= (high := float(ends[2])):
        raise UserError("bad_scale", "--scale takes the lowest and the highest mark, such as 0-20.")
    for line, mark in marks.items():
        if not low <= mark <= high:
            raise UserError("bad_scale", f"Line {line}: the mark {mark:g} is outside {given}.")
    return Scale.of(list(marks.values()), (low, high))


async def _print_rows(marking: AsyncIterator[Marked]) -> None:
    async for row in marking:
        fields = {
            "line": row.answer.line,
            "score": row.score,
            "examiner": row.examiner,
            "scores": row.scores,
            "stance": row.stance,
            "quote": row.quote,
            "human": row.answer.human,
            "fallback_reason": row.fallback_reason,
        }
        typer.echo(json.dumps(fields))


async def _collect(marking: AsyncIterator[Marked], total: int) -> list[Marked]:
    rows = []
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Marking", total=total)
        async for row in marking:
            rows.append(row)
            progress.advance(task)
    return rows


def _measures(rows: Sequence[Marked], scale: Scale | None) -> Iterator[tuple[str, str]]:
    yield "Answers", str(len(rows))
    for reason, count in Counter(row.fallback_reason for row in rows).items():
        if reason:
            yield "In place of a model", f"{count} ({reason})"
    yield "Mean score", f"{sum(row.score for row in rows) / len(rows):.1f}"
    pairs = [(row.score, row.answer.human) for row in rows if row.answer.human is not None]
    if pairs and scale:
        found = agreement([score for score, _ in pairs], [mark for _, mark in pairs], scale)
        interval = " (95%: {:.2f} to {:.2f})".format(*found.pearson_95) if found.pearson_95 else ""
        yield "With a human mark", str(len(pairs))
        yield "Human scale", f"{scale.low:g} to {scale.high:g}, in steps of {scale.step:g}"
        yield "Pearson correlation", _figure(found.pearson) + interval
        yield "Spearman correlation", _figure(found.spearman)
        yield "Quadratic weighted kappa", _figure(found.kappa)
        yield "Bias on that scale", f"{found.bias:+.2f}"
    else:
        yield "Agreement", "no row has a “human” mark; --json gives each row's score"
    if steady := repeatability([row.scores for row in rows]):
        yield "Same score every time", f"{steady.identical_share:.0%}"
        yield (
            "Spread between repeats",
            f"mean {steady.mean_spread:.1f}, most {steady.widest_spread}",
        )


def _figure(value: float | None) -> str:
    return "undefined: too few rows, or no variation" if value is None else f"{value:.3f}"


def _cost(calls: Sequence[Usage]) -> str:
    costs = [call.cost_usd for call in calls if call.cost_usd is not None]
    total = f"${sum(costs):.4f}" if len(costs) == len(calls) else "price unknown"
    return f"LLM calls: {len(calls)}, {total}"

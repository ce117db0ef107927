"""Health, readiness and metrics, for a server and for a worker."""

import asyncio

from fastapi import APIRouter, Depends, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from vivavoz.runtime import metrics
from vivavoz.runtime.errors import UserError
from vivavoz.server.access import Service, operator
from vivavoz.server.services import Services

router = APIRouter(tags=["operations"])

_DATABASE_S = 3.0


@router.get("/healthz")
async def healthy() -> dict[str, str]:
    """The process is alive. It looks at nothing else, since a restart would mend nothing else."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(services: Service) -> dict[str, str]:
    """The models are warm, answers and recordings can be saved, and the server is not stopping."""
    if services.draining:
        raise UserError("unavailable", "This server is stopping.")
    if fault := await services.readiness.fault():
        raise UserError("unavailable", fault)
    return {"status": "degraded" if services.shared and not services.shared.is_up else "ready"}


@router.get("/metrics", response_class=Response, dependencies=[Depends(operator)])
async def scrape(services: Service) -> Response:
    """In Prometheus's text format. With logins, it takes an API key or an admin."""
    if not services.task_queue.is_worker:
        call_queue = services.call_queue
        metrics.lines.set(call_queue.lines)
        metrics.calls.labels("live").set(min(call_queue.calls, call_queue.lines))
        metrics.calls.labels("queued").set(max(call_queue.calls - call_queue.lines, 0))
    if services.shared:
        metrics.up.labels("redis").set(services.shared.is_up)
    answers = await _database_answers(services)
    metrics.up.labels("database").set(answers)
    if answers:
        records, query = services.store.records, services.journal.query
        metrics.backlog.labels("interviews").set(len(await query(records.with_chores)))
        metrics.backlog.labels("webhooks").set(await query(records.outbox.waiting))
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def _database_answers(services: Services) -> bool:
    try:
        async with asyncio.timeout(_DATABASE_S):
            await services.journal.query(services.store.ping)
    except (UserError, TimeoutError):
        return False
    return True

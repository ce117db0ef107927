"""Summarises, once, the attempts that an earlier version stored."""

import logging

from vivavoz.classroom.standings import Standings
from vivavoz.engine.background import Background
from vivavoz.engine.journal import Journal
from vivavoz.runtime.errors import UserError

log = logging.getLogger(__name__)


class Backfill(Background):
    def __init__(self, journal: Journal, standings: Standings) -> None:
        self._journal = journal
        self._standings = standings

    async def run(self) -> None:
        for id in await self._journal.query(self._standings.unsummarised):
            try:
                await self._journal.mark_again(await self._journal.load(id))
            except UserError as error:
                log.warning("Could not summarise attempt %s: %s", id, error.message)

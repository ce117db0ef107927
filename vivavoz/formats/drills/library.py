"""The sets that someone can run: their own, and the shipped ones."""

from collections.abc import Sequence

from vivavoz.core.text import fold, folded_tokens
from vivavoz.engine.journal import Journal
from vivavoz.formats.drills.files.sets import shipped_sets
from vivavoz.formats.drills.rules.question_set import QuestionSet
from vivavoz.formats.drills.tables import QuestionSets
from vivavoz.runtime.errors import Conflict, UserError


class Library:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._stored = QuestionSets(journal.store.engine, journal.store.cipher)

    async def all(self, owner: str) -> list[QuestionSet]:
        return [*await self._journal.query(self._stored.of, owner), *shipped_sets()]

    async def find(self, owner: str, id: str, version: str | None = None) -> QuestionSet:
        """Without a version, the one that was stored last."""
        for each in await self._versions(owner, id):
            if version in (None, each.version):
                return each
        raise UserError("not_found", "There is no question set with that id and version.")

    async def add(self, owner: str, new: QuestionSet) -> bool:
        """Whether it was new. The same content again is no fault."""
        while new not in (versions := await self._versions(owner, new.questionset_id)):
            _refuse_changes(new, versions)
            if await self._journal.query(self._stored.add, owner, new, self._journal.now()):
                return True
        return False

    async def remove(self, owner: str, old: QuestionSet) -> None:
        await self._journal.query(self._stored.remove, owner, old)

    async def put_in_place_of(self, owner: str, old: QuestionSet, new: QuestionSet) -> None:
        others = [each for each in await self._versions(owner, new.questionset_id) if each != old]
        _refuse_changes(new, others)  # while the old one is still there
        await self.remove(owner, old)
        await self.add(owner, new)

    async def _versions(self, owner: str, id: str) -> list[QuestionSet]:
        own = await self._journal.query(self._stored.of, owner, id)
        return [*own, *(each for each in shipped_sets() if each.questionset_id == id)]


def is_shipped(question_set: QuestionSet) -> bool:
    return question_set in shipped_sets()


def _refuse_changes(new: QuestionSet, versions: Sequence[QuestionSet]) -> None:
    """Mending an accent or a comma does not make it another text."""
    texts = {fold(q.question_id): folded_tokens(q.text) for old in versions for q in old.questions}
    reused = [
        question.question_id
        for question in new.questions
        if texts.get(fold(question.question_id)) not in (None, folded_tokens(question.text))
    ]
    new_ids = f"a new text needs a new question_id: {', '.join(reused)}"
    if any(old.version == new.version for old in versions):
        raise Conflict(
            "set_changed",
            f"{new.questionset_id} {new.version} is already stored with other content. Replace it, "
            "if nobody has run it, or give this one a new version"
            + (f", where {new_ids}" if reused else "."),
        )
    if reused:
        message = f"An earlier version has another text under these ids, and {new_ids}"
        raise Conflict("question_id_reused", message)

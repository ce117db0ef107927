"""Makes a set from a context pack, offline. What an LLM does not write comes from the pool."""

from dataclasses import dataclass

from vivavoz.core.locale import language_of
from vivavoz.examiner.closeness import Closeness
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer, Unavailable
from vivavoz.formats.drills.files.set_sources import pool
from vivavoz.formats.drills.files.sets import as_yaml, check_text
from vivavoz.formats.drills.rules.making import Context, Draft, easiest_first, pick
from vivavoz.formats.drills.rules.question_set import Difficulty, QuestionSet
from vivavoz.formats.drills.set_writer import write_questions
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings


@dataclass(frozen=True)
class Generated:
    question_set: QuestionSet
    from_pool: int
    model: str | None  # that wrote the others
    fallback_reason: str | None  # why a configured LLM wrote none


@dataclass(frozen=True)
class Generator:
    settings: Settings
    llm: LlmExaminer | None

    async def generate(
        self, context: Context, profile: Difficulty, count: int, version: str
    ) -> Generated:
        written, model, reason = list[Draft](), None, None
        if self.llm:
            try:
                written, model = await write_questions(
                    self.llm.asker, context, profile, count, lambda _: None
                )
            except Unavailable as error:
                reason = str(error)
            finally:
                await self.llm.aclose()
        missing = count - len(written)
        picked = pick(await self._closeness(context), profile, missing) if missing else []
        made = QuestionSet(
            questionset_id=f"{context.id}-{profile}",
            version=version,
            target=context.target,
            generated_from=context.id,
            difficulty_profile=profile,
            language=context.language,
            questions=tuple(d.question(context.target) for d in easiest_first(written + picked)),
        )
        checked = check_text(as_yaml(made), "the generated set").sound()
        return Generated(checked, len(picked), model, reason)

    async def _closeness(self, context: Context) -> dict[Draft, float]:
        drafts = pool(context.target, language_of(context.language))
        closeness = Closeness(Embedder.load(self.settings), Scheduler())
        values = await closeness.of(context.text, [draft.text for draft in drafts])
        return dict(zip(drafts, values, strict=True))

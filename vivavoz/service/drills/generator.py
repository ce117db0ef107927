"""Makes a set from a context pack, offline. What an LLM does not write comes from the pool."""

from dataclasses import dataclass

from vivavoz.documents.content import shipped
from vivavoz.documents.set_sources import pool
from vivavoz.documents.sets import as_yaml, check_text
from vivavoz.examiner.builtin import BuiltinExaminer, Phrasebook
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer, Unavailable
from vivavoz.examiner.llm.set_writer import write_questions
from vivavoz.interview.drills.grading import Guide
from vivavoz.interview.drills.making import Context, Draft, easiest_first, pick
from vivavoz.interview.drills.question_set import Difficulty, QuestionSet
from vivavoz.interview.locale import language_of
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
        language, guide = language_of(context.language), shipped("drill_grading", Guide)
        drafts = pool(context.target, language)
        questions = [guide.question(draft.question(context.target), language) for draft in drafts]
        embedder, phrases = Embedder.load(self.settings), shipped("feedback", Phrasebook)
        values = await BuiltinExaminer(embedder, Scheduler(), phrases).closeness(
            context.text, questions
        )
        return dict(zip(drafts, values, strict=True))

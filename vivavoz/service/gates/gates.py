"""Puts the oral gates' parts together."""

from vivavoz.documents.content import shipped
from vivavoz.documents.packs import load_packs
from vivavoz.examiner.gates import BuiltinGateExaminer, GatePhrasebook
from vivavoz.interview.gates.pack import Concept
from vivavoz.interview.gates.setup import GateSetup
from vivavoz.interview.gates.thresholds import Rules
from vivavoz.interview.locale import Locale
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.gate_settings import GateSettings
from vivavoz.service.engine import Engine
from vivavoz.service.gates.answers import Answers
from vivavoz.service.gates.conductor import GateConductor
from vivavoz.service.gates.ladder import Ladder
from vivavoz.service.gates.panel import Panel
from vivavoz.service.gates.reading_ahead import ReadingAhead
from vivavoz.service.gates.starter import Starter
from vivavoz.service.gates.verdicts import Verdicts

_HOUR_S = 60 * 60


class Gates:
    def __init__(self, engine: Engine) -> None:
        self.packs = load_packs(engine.settings.packs.packs_dir)
        phrases = shipped("gate_feedback", GatePhrasebook)
        builtin = BuiltinGateExaminer(engine.models.embedder, engine.scheduler, phrases)
        self.panel = panel = Panel(engine, builtin, _rules(engine.settings.gates))
        conductor = GateConductor(panel, lambda: engine.journal.now())
        self.starter = Starter(engine.journal, panel)
        self.ladder = Ladder(engine.journal, panel, self.starter)
        self.answers = Answers(engine, conductor)
        self.verdicts = Verdicts(engine, panel)
        engine.conductors.add(GateSetup, conductor)
        ahead = ReadingAhead(panel)
        engine.journal.listeners.append(ahead.follow)
        engine.closing.append(ahead.stop)

    def concept(self, concept_id: str, locale: Locale) -> Concept:
        if not (found := self.packs[locale].get(concept_id)):
            raise UserError("not_found", f"There is no concept with that id in {locale}.")
        return found

    def concept_in_any_locale(self, concept_id: str) -> Concept:
        holding = (locale for locale, concepts in self.packs.items() if concept_id in concepts)
        return self.concept(concept_id, next(holding, GateSetup.locale))


def _rules(settings: GateSettings) -> Rules:
    return Rules(
        retry_wait_s=settings.gate_retry_wait_hours * _HOUR_S,
        resume_wait_s=settings.gate_resume_wait_hours * _HOUR_S,
        away_s=settings.gate_away_minutes * 60,
        zero_caps=settings.gate_zero_caps,
        trust_builtin=settings.gate_trust_builtin,
    )

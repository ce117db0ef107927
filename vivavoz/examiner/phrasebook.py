"""The shape of content/feedback.yaml."""

from dataclasses import dataclass

from vivavoz.core.locale import Locale


@dataclass(frozen=True)
class Line:
    es: str
    en: str
    vos: str | None = None  # for es-AR, where it differs

    def say(self, locale: Locale, **values: object) -> str:
        wording = {"es-PE": self.es, "es-AR": self.vos or self.es, "en": self.en}
        return wording[locale].format(**values)


@dataclass(frozen=True)
class Fault:
    claim: Line  # what was seen
    tip: Line  # what to do about it


@dataclass(frozen=True)
class Phrasebook:
    strengths: dict[str, Line]
    faults: dict[str, Fault]
    polish: dict[str, Line]  # tips for an answer with no fault
    caveats: dict[str, Line]
    units: dict[str, Line]

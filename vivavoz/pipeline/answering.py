"""One turn's answer while it is being given."""

from dataclasses import dataclass, field, replace

from vivavoz.core.locale import Language
from vivavoz.core.moves import CutReason, TurnPolicy
from vivavoz.core.speech import is_unclear
from vivavoz.pipeline import phrases
from vivavoz.pipeline.take import Take

_OPENING_WORDS = 20  # enough to tell an answer from a request, however long the answer grows


@dataclass
class Answering:
    language: Language
    policy: TurnPolicy = field(default_factory=TurnPolicy)
    carries: bool = False  # it holds more than this take: words from before a reconnect, or code
    asked_s: float | None = None  # when the question finished playing
    spent_s: float = 0.0  # of its time, before a reconnect
    nudged: bool = False
    take: Take = field(default_factory=Take)
    done: bool = False
    cut: CutReason | None = None
    noise_s: float = 0.0  # sound that gave no words

    def afresh(self) -> "Answering":
        """The same turn with nothing said. The response clock is not restarted."""
        return replace(self, take=Take(), done=False, noise_s=0.0)

    @property
    def due_s(self) -> float | None:
        if self.asked_s is None or self.policy.deadline_s is None:
            return None
        return self.asked_s + self.policy.deadline_s - self.spent_s

    @property
    def latency_s(self) -> float | None:
        if not self.take.spans or self.asked_s is None:
            return None
        return round(max(0.0, self.take.spans[0].start - self.asked_s), 2)

    @property
    def has_words(self) -> bool:
        """Other than hesitations."""
        return bool(phrases.real_words(self._opening, self.language))

    @property
    def request(self) -> phrases.Request | None:
        return phrases.request_in(self._opening, self.language)

    @property
    def is_unclear(self) -> bool:
        return is_unclear(self.take.words)

    @property
    def _opening(self) -> str:
        return " ".join(word.text for word in self.take.words[:_OPENING_WORDS])

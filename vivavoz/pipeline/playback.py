"""Where the client's loudspeaker has got to, reckoned on the turn machine's clock."""

from dataclasses import dataclass

from vivavoz.core.text import folded_tokens

OVERDUE_S = 2.0


@dataclass
class Playback:
    """All that the interviewer says in one go: perhaps an acknowledgement, then a question."""

    text: str = ""
    started_s: float | None = None  # None until its first audio is sent
    sent_s: float = 0.0
    main_s: float | None = None  # the position at which more than an acknowledgement begins
    question_s: float | None = None  # and at which more than feedback does
    position_s: float = 0.0  # runs on past the end, for as long as an echo could still come
    all_sent: bool = False
    firm: bool = False  # it cuts someone short, so their voice does not stop it
    held: bool = False
    drowned: bool = False  # by a sound that is not speech, so it is not held again
    ended_s: float | None = None

    @property
    def has_reached_the_question(self) -> bool:
        return self.question_s is not None and self.position_s >= self.question_s

    @property
    def is_deaf(self) -> bool:
        is_over = self.ended_s is not None or (self.all_sent and self.position_s >= self.sent_s)
        return self.firm and not is_over

    def holds(self, heard: str) -> bool:
        """The last guard against an echo, for one too distorted to be known by its sound."""
        words = folded_tokens(heard)
        return len(words) > 1 and " ".join(words) in " ".join(folded_tokens(self.text))

    def has_barely_begun(self, within_s: float) -> bool:
        """Too little of the line has been heard for anyone to be answering it."""
        if self.main_s is None:
            return True
        most_s = (self.sent_s - self.main_s) * 0.8 if self.all_sent else within_s
        return self.position_s < self.main_s + min(within_s, most_s)

    def send(self, length_s: float, now_s: float) -> None:
        if self.started_s is None:
            self.started_s = now_s
        self.position_s = min(self.position_s, self.sent_s)  # it had run dry, and waited
        self.sent_s += length_s

    def advance(self, step_s: float, now_s: float) -> None:
        if self.started_s is not None and not self.held:
            self.position_s += step_s
        # A client gains no time by not saying that it has played.
        late_s = self.position_s - self.sent_s
        if self.all_sent and self.ended_s is None and late_s >= OVERDUE_S:
            self.ended_s = now_s - late_s

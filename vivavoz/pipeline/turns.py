"""The turn machine: start work early, speak late, and give way.

It is synchronous, and its clock is the count of frames heard. Each event returns the actions that
it calls for, and `wanted` says what should be being transcribed.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean
from typing import Literal

from vivavoz.interview.locale import Language
from vivavoz.interview.moves import Patience, TurnPolicy
from vivavoz.interview.text import folded_tokens
from vivavoz.pipeline import endpoint, phrases
from vivavoz.pipeline.endpoint import Pause
from vivavoz.pipeline.phrases import Request
from vivavoz.pipeline.playback import Playback
from vivavoz.pipeline.take import SHORT_S, Decoded, Stretch, Take, speech_s
from vivavoz.pipeline.tape import Frame
from vivavoz.pipeline.vad import FRAME_S

HOLD_AFTER_S = 0.12  # of speech over a line
GOES_ON_WITHIN_S = 1.5  # speech this early in a reply belongs to the answer before it
NUDGE_S = 10.0
REQUEST_S = 0.85
EARLY_GUESS_S = 0.45
UNCLEAR_S, UNCLEAR_SOUND_S, UNCLEAR_PROBABILITY = 4.0, 0.6, 0.3
GUESS_LEAD_S, GUESS_SILENCE_S = 0.8, 1.2  # a guess is good this near the reply, or this late
PAUSE_MEMORY_S = 45.0
SPOKEN_S = 0.25  # a shorter sound does not show that the speaker went on


class Signal(Enum):
    HOLD = auto()  # pause the line
    RESUME = auto()
    CUT = auto()  # drop the line; the candidate is answering it
    WITHDRAW = auto()  # drop the line; the candidate is adding to the answer before it
    NUDGE = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Guess:
    """The answer may be over. Good until `generation` moves on."""

    generation: int
    text: str


@dataclass(frozen=True)
class Release:
    generation: int
    take: Take
    latency_s: float | None
    silence_s: float = 0.0  # how long the candidate has been waiting
    wait_s: float = 0.0  # how long the rules asked for
    transcribed_s: float = 0.0  # how far into that silence the last words were ready


@dataclass(frozen=True)
class Obey:
    request: Request


Action = Signal | Guess | Release | Obey
State = Literal["speaking", "listening", "hearing", "thinking"]


@dataclass
class Answering:
    """One turn's answer so far."""

    take: Take
    policy: TurnPolicy
    resumed: bool = False  # something was said before a reconnect
    asked_s: float | None = None  # when the question finished playing
    nudged: bool = False
    done: bool = False
    noise_s: float = 0.0  # sound that gave no words

    @property
    def latency_s(self) -> float | None:
        if not self.take.spans or self.asked_s is None:
            return None
        return round(max(0.0, self.take.spans[0].start - self.asked_s), 2)


class TurnMachine:
    def __init__(self, language: Language, patience: Patience) -> None:
        self.patience = patience
        self.generation = 0
        self.now_s = 0.0
        self.line = Playback()
        self.answer = Answering(Take(), TurnPolicy())
        self._language = language
        self._over_line: Take | None = Take()  # None while the candidate has the floor
        self._released: Answering | None = None  # may still be added to
        self._guessed = -1
        self._quiet_since_s = self._busy_until_s = self._decoded_s = 0.0
        self._pauses: deque[tuple[float, Pause]] = deque(maxlen=64)
        self._last_pause: Pause | None = None  # counts once the sound after it proves to be speech

    @property
    def wanted(self) -> list[Stretch]:
        take = self.answer.take
        if self._over_line:
            return [*take.wanted, *self._over_line.wanted]
        # No reply is due after a few words, and more are likely to follow and spoil the guess.
        begun = take.spans and not self.answer.done and speech_s(take.spans) < SHORT_S
        return [] if begun and self.now_s - take.spans[-1].end < EARLY_GUESS_S else take.wanted

    @property
    def listening(self) -> bool:
        return self._over_line is None

    @property
    def state(self) -> State:
        if (self._over_line or self.answer.take).in_speech:
            return "hearing"
        if not self._over_line:
            return "thinking" if self.answer.done else "listening"
        return "thinking" if self.line.started_s is None else "speaking"

    @property
    def needed_from_s(self) -> float:
        """Sound before this is of no more use."""
        takes = (self._released and self._released.take, self.answer.take, self._over_line)
        return min((t.spans[0].start for t in takes if t and t.spans), default=self.now_s)

    # What the interviewer does

    def begin_turn(self, policy: TurnPolicy, resumed: bool = False) -> None:
        """A question is about to be asked, other than as the reply to a release."""
        self.answer, self._released = Answering(Take(), policy, resumed), None
        self.take_floor()

    def take_floor(self) -> None:
        self.answer.take.close()
        self.line, self._over_line = Playback(), Take()
        self.generation += 1

    def played(self) -> list[Action]:
        if self._over_line and self.line.all_sent and self.line.ended_s is None:
            self.line.ended_s = self.now_s
        return self._decide()

    # What the candidate does

    def hear(self, frame: Frame) -> list[Action]:
        self.now_s += FRAME_S
        self.line.advance(FRAME_S, self.now_s)
        if self._over_line:
            self._over_line.hear(frame, self.now_s)
        elif not self.answer.done:
            self._note_pause(frame)
            self.answer.take.hear(frame, self.now_s)
            if frame.speech:
                self.generation += 1
                self._quiet_since_s = self.now_s
        return self._decide()

    def decoded(self, stretch: Stretch, decoded: Decoded) -> list[Action]:
        if stretch in self.answer.take.wanted and not (decoded.words or decoded.held):
            self.answer.noise_s += stretch.speech_s
        for take in filter(None, (self.answer.take, self._over_line)):
            take.decoded(stretch, decoded)
        self._decoded_s = self.now_s
        return self._decide()

    def done(self) -> list[Action]:
        if self._over_line and not self._over_line.spans and not self.answer.resumed:
            return []  # most likely pressed just as the reply began
        self.answer.done = True
        (self._over_line or self.answer.take).close()
        return self._decide()

    def restart(self) -> None:
        self.answer = Answering(Take(), self.answer.policy, asked_s=self.answer.asked_s)
        self.generation += 1
        self._quiet_since_s = self.now_s

    def stay_quiet(self) -> None:
        """The candidate is busy, so this silence counts for nothing."""
        self._quiet_since_s, self._busy_until_s = self.now_s, self.now_s + endpoint.LONGEST_S

    # Decisions

    def _decide(self) -> list[Action]:
        actions = self._while_speaking(self._over_line) if self._over_line else []
        return actions if self._over_line else actions + self._while_listening()

    def _while_speaking(self, over: Take) -> list[Action]:
        line = self.line
        if self._takes_the_floor(over) or (self.answer.done and self.answer.resumed):
            return [self._give_way(over)]
        if over.spans and not over.complete:
            # Before the first audio nothing is lost by holding at once.
            sure = line.started_s is None or speech_s(over.spans) >= HOLD_AFTER_S
            if sure and not line.held and line.ended_s is None:
                line.held = True
                return [Signal.HOLD]
            return []
        if line.ended_s is not None:
            self._released = None
            if over.words and not self._is_echo(over):  # a quick "sí" at the question's very end
                self.answer.take.join(over)
            elif self.answer.take.spans:  # the line came in mid-answer, as a repeat can
                self.stay_quiet()
            self._listen(line.ended_s)
        else:
            self._over_line, self.answer.done = Take() if over.spans else over, False
        was_held, line.held = line.held, False
        return [Signal.RESUME] if was_held else []

    def _takes_the_floor(self, over: Take) -> bool:
        if not over.words or (self.line.main_s is None and not self._released):
            return False  # nobody can answer a question before it has begun
        return not (phrases.is_only_listening(over.text, self._language) or self._is_echo(over))

    def _is_echo(self, over: Take) -> bool:
        """The last guard, for an echo too distorted to be known by its sound."""
        heard = " ".join(folded_tokens(over.text))
        return len(over.words) > 1 and heard in " ".join(folded_tokens(self.line.text))

    def _give_way(self, over: Take) -> Signal:
        line, earlier, signal = self.line, self._released, Signal.CUT
        onset_s = over.spans[0].start if over.spans else self.now_s
        asks = line.main_s is not None and phrases.request_in(over.text, self._language)
        if earlier and line.has_barely_begun(GOES_ON_WITHIN_S) and not asks:
            earlier.done, self.answer, signal = self.answer.done, earlier, Signal.WITHDRAW
            if earlier.take.spans:
                self._remember(Pause(onset_s - earlier.take.spans[-1].end, mid_sentence=False))
        self.answer.take.join(over)
        self._released, line.held = None, False
        line.ended_s = line.ended_s or onset_s
        self._listen(min(onset_s, line.ended_s))
        return signal

    def _listen(self, since_s: float) -> None:
        self._over_line, self._quiet_since_s = None, self.now_s
        if self.answer.asked_s is None:
            self.answer.asked_s = since_s

    def _while_listening(self) -> list[Action]:
        answer, take = self.answer, self.answer.take
        if take.spans and self.now_s - take.spans[0].start >= answer.policy.limit_s:
            answer.done = True
            take.close()
        if not take.complete:
            return []
        words, text = take.words, take.text
        if not phrases.real_words(" ".join(w.text for w in words[:30]), self._language):
            return self._while_silent()
        silence_s = self.now_s - take.spans[-1].end
        if len(words) < 20 and (request := phrases.request_in(text, self._language)):
            return self._interject(Obey(request)) if answer.done or silence_s >= REQUEST_S else []
        pauses = (
            pause for at_s, pause in self._pauses if take.spans[-1].end - at_s < PAUSE_MEMORY_S
        )
        wait_s = endpoint.wait_s(words, take.closure, pauses, self._language, self.patience)
        if answer.done or (silence_s >= wait_s and self.now_s >= self._busy_until_s):
            # A word or two is never sure, having no context to lean on.
            if len(words) > 3 and fmean(word.probability for word in words) < UNCLEAR_PROBABILITY:
                return self._interject(Signal.UNCLEAR)
            return self._release() if answer.done else self._release(silence_s, wait_s)
        if self._guessed != self.generation and silence_s >= min(
            wait_s - GUESS_LEAD_S, GUESS_SILENCE_S
        ):
            self._guessed = self.generation
            return [Guess(self.generation, text)]
        return []

    def _while_silent(self) -> list[Action]:
        answer, quiet_s = self.answer, self.now_s - self._quiet_since_s
        manual = self.patience == "manual"
        if answer.resumed and (answer.done or (quiet_s >= NUDGE_S and not manual)):
            return self._release()
        if answer.done or (answer.noise_s >= UNCLEAR_SOUND_S and quiet_s >= UNCLEAR_S):
            return self._interject(Signal.UNCLEAR)
        if quiet_s >= NUDGE_S and not (answer.nudged or answer.resumed):
            answer.nudged = True
            self.take_floor()
            return [Signal.NUDGE]
        return []

    def _interject(self, action: Action) -> list[Action]:
        """What was said is no answer. The response clock is not restarted."""
        old = self.answer
        nudged = old.nudged or action == Obey("wait")
        self.answer = Answering(Take(), old.policy, old.resumed, old.asked_s, nudged)
        self.take_floor()
        return [action]

    def _release(self, silence_s: float = 0.0, wait_s: float = 0.0) -> list[Action]:
        answer = self._released = self.answer
        transcribed_s = max(0.0, silence_s - (self.now_s - self._decoded_s))
        times = (answer.latency_s, silence_s, wait_s, transcribed_s)
        release = Release(self.generation, answer.take, *times)
        self.answer = Answering(Take(), answer.policy)
        self.take_floor()
        return [release]

    def _note_pause(self, frame: Frame) -> None:
        take = self.answer.take
        if frame.speech and not take.in_speech:
            self._last_pause = None
            if words := take.words:
                hanging = take.complete and endpoint.is_left_hanging(
                    words, take.closure, self._language
                )
                self._last_pause = Pause(self.now_s - FRAME_S - take.spans[-1].end, hanging)
        elif take.in_speech and self._last_pause and take.spans[-1].length_s >= SPOKEN_S:
            self._remember(self._last_pause)
            self._last_pause = None

    def _remember(self, pause: Pause) -> None:
        self._pauses.append((self.now_s, pause))

"""Plays a scripted call through the turn machine, with no sound, no models and no sleeping."""

from vivavoz.core.moves import TurnPolicy
from vivavoz.core.speech import Word
from vivavoz.pipeline.actions import Guess, Obey, Release, Signal
from vivavoz.pipeline.take import Decoded
from vivavoz.pipeline.tape import Frame
from vivavoz.pipeline.turns import TurnMachine
from vivavoz.pipeline.vad import FRAME_S

VOICE, KNOCK, QUIET = Frame(True, -20, 120, 4), Frame(True, -20), Frame(False)
RISING = Frame(True, -18, 160, 1.5)


class Timeline:
    """Starts with the question already played, unless `asked` is false."""

    def __init__(self, language="es", patience="normal", asked=True, decode_s=0.4, **policy):
        self.machine = TurnMachine(language, patience)
        self.actions = []  # (time, action)
        self.replies = []  # the text of each answer released
        self.decodes = 0
        self._decode_s = decode_s
        self._script = []  # (word, closure)
        self._decoding = {}
        self.machine.begin_turn(TurnPolicy(**policy))
        if asked:
            self.line(1.0).silence(1.0).played()

    def speech(self, seconds, text="", closure=0.95, frame=VOICE):
        start, words = self.machine.now_s, text.split()
        for index, word in enumerate(words):
            at = start + seconds * (index + 0.2) / len(words)
            self._script.append((Word(word, at, at + 0.6 * seconds / len(words), 0.9), closure))
        return self._frames(seconds, frame)

    def cough(self):
        return self.speech(0.35)

    def knock(self):
        return self.speech(0.15, frame=KNOCK)

    def silence(self, seconds):
        return self._frames(seconds, QUIET)

    def line(self, seconds, text="¿Cuál fue el resultado del proyecto?", tip_s=0.0):
        """The interviewer's audio is sent, whole."""
        line = self.machine.line
        line.text, line.main_s, line.all_sent = text, line.sent_s, True
        line.question_s = line.sent_s + tip_s
        line.send(seconds, self.machine.now_s)
        return self

    def played(self):
        return self._note(self.machine.played())

    def done(self):
        return self._note(self.machine.done()).silence(FRAME_S)

    @property
    def signals(self):
        return self.of(Signal)

    @property
    def requests(self):
        return [action.request for action in self.of(Obey)]

    @property
    def guesses(self):
        return [action.text for action in self.of(Guess)]

    def of(self, kind):
        return [action for _, action in self.actions if isinstance(action, kind)]

    def _frames(self, seconds, frame):
        for _ in range(round(seconds / FRAME_S)):
            self._note(self.machine.hear(frame))
            now, wanted = self.machine.now_s, self.machine.wanted
            self._decoding = {s: self._decoding.get(s, now + self._decode_s) for s in wanted}
            for stretch in [s for s, due in self._decoding.items() if due <= now]:
                self.decodes += 1
                self._note(self.machine.decoded(stretch, self.words_in(stretch)))
        return self

    def words_in(self, stretch):
        def inside(word, *spans):
            return any(s.start <= (word.start + word.end) / 2 < s.end for s in spans)

        said = [
            (w, c) for w, c in self._script if inside(w, *stretch.spans) and inside(w, stretch.keep)
        ]
        return Decoded(tuple(word for word, _ in said), said[-1][1] if said else 0.0)

    def _note(self, actions):
        self.actions += [(self.machine.now_s, action) for action in actions]
        self.replies += [action.take.text for action in actions if isinstance(action, Release)]
        return self

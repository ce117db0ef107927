"""What a telephone caller hears, given that Twilio can drop sound but cannot hold it."""

import base64

from hypothesis import given
from hypothesis import strategies as st

from vivavoz.server.transports.telephone_stream import Earpiece


class Twilio:
    def __init__(self):
        self.earpiece = Earpiece(self._receive, lambda: self._samples / 8000)
        self.heard, self.reached = b"", []
        self._samples, self._buffer, self._returned = 0, [], []

    def wait(self, samples):
        self._samples += samples
        while self._buffer and (samples or isinstance(self._buffer[0], str)):
            if isinstance(item := self._buffer.pop(0), str):
                self._returned.append(item)
            else:
                self.heard, samples = self.heard + bytes([item]), samples - 1
        self.reached += filter(None, map(self.earpiece.reached, self._returned))
        self._returned = []

    def _receive(self, event, media=None, mark=None):
        if event == "clear":
            self._returned += [item for item in self._buffer if isinstance(item, str)]
            self._buffer = []
        else:
            self._buffer += base64.b64decode(media["payload"]) if media else [mark["name"]]


STEPS = st.lists(st.binary(min_size=1) | st.integers(0, 20) | st.sampled_from(["pause", "resume"]))


@given(STEPS, STEPS.map(lambda steps: [step for step in steps if not isinstance(step, bytes)]))
def test_whatever_the_pauses_a_line_is_heard_once_and_only_then_counts_as_played(during, after):
    twilio = Twilio()
    line = b"".join(step for step in during if isinstance(step, bytes))
    for step in [*during, None, *after, "resume", len(line)]:
        match step:
            case bytes():
                twilio.earpiece.play(step)
            case int():
                twilio.wait(step)
            case None:
                twilio.earpiece.mark("question.1")
            case _:
                getattr(twilio.earpiece, step)()
        assert not twilio.reached or twilio.heard == line
    assert twilio.reached == ["question.1"]


def test_a_cleared_line_is_neither_heard_nor_taken_as_played():
    twilio = Twilio()
    twilio.earpiece.play(b"stale")
    twilio.earpiece.mark("question.1")
    twilio.wait(2)
    twilio.earpiece.clear()
    twilio.earpiece.resume()
    twilio.wait(100)
    assert (twilio.heard, twilio.reached) == (b"st", [])

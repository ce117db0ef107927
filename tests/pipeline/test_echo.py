import numpy as np
import pytest

from tests.support.speech import say, silence
from vivavoz.pipeline.audio import RATE
from vivavoz.pipeline.echo import EchoGuard
from vivavoz.pipeline.turns import HOLD_AFTER_S
from vivavoz.pipeline.vad import FRAME_S, VoiceDetector

pytestmark = pytest.mark.speech


@pytest.mark.parametrize("late_s", [0.3, 0.6, 1.5])
def test_an_echo_is_known_though_the_voice_was_late_with_its_second_clause(late_s):
    first, second = say("Think of a project that failed,", "en"), say("What did you learn?", "en")
    sound = np.concatenate([silence(0.2), first / 6, silence(late_s), second / 6, silence(0.5)])
    guard, position_s, mistaken = EchoGuard(), 0.0, []
    guard.play(first, 0)
    for frame, is_speech in VoiceDetector("silero").feed(sound):
        if second is not None and position_s >= len(first) / RATE + late_s:
            guard.play(second, position_s - len(first) / RATE)
            position_s, second = len(first) / RATE, None
        guard.hear(frame)
        position_s += FRAME_S
        if is_speech and not guard.is_echo(position_s):
            mistaken.append(position_s - len(first) / RATE)
    assert sum(FRAME_S for at_s in mistaken if 0 <= at_s < 0.7) < HOLD_AFTER_S

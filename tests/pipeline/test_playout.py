from hypothesis import given
from hypothesis import strategies as st

from vivavoz.pipeline.playout import Playout

SOUND = st.binary(max_size=30).map(lambda sound: sound.replace(b"\0", b"\1"))


@given(st.lists(SOUND | st.none()), st.lists(st.booleans()))
def test_pauses_lose_no_sound_and_a_mark_comes_with_the_sound_before_it(items, pauses):
    playout, given_sound, heard, marks = Playout(), b"", b"", []
    for item in items:
        playout.add(len(given_sound) if item is None else item)
        given_sound += item or b""

    for playout.paused in pauses + [False] * (len(given_sound) + 1):
        sound, reached = playout.take(8)
        assert len(sound) == 8 and not (playout.paused and (any(sound) or reached))
        heard += sound.rstrip(b"\0")
        assert all(len(heard) - 8 <= position <= len(heard) for position in reached)
        marks += reached
    assert heard == given_sound and len(marks) == items.count(None)


def test_clearing_drops_the_sound_hands_over_the_marks_and_ends_a_pause():
    playout = Playout()
    for item in ("start", b"stale", "end"):
        playout.add(item)
    playout.paused = True
    assert playout.clear() == ["start", "end"]
    playout.add(b"new")
    assert playout.take(4) == (b"new\0", [])

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.core.speech import Span, Word
from vivavoz.engine.live.answers import _without_halves
from vivavoz.pipeline.stretches import Stretch, joined, long_stretches, middle_s
from vivavoz.pipeline.whisper.holes import holes
from vivavoz.pipeline.whisper.model import Hypothesis
from vivavoz.pipeline.whisper.repairs import _is_made_up

WORD_S = 0.3


def spoken(spans):
    starts = (s.start + n * WORD_S for s in spans for n in range(int(s.length_s / WORD_S)))
    return [Word(f"w{n}", start, start + WORD_S, 0.9) for n, start in enumerate(starts)]


@given(
    st.lists(st.tuples(st.floats(0.4, 40), st.floats(0.2, 3)), min_size=1, max_size=8),
    st.randoms(use_true_random=False),
)
def test_every_word_is_kept_once_though_each_decode_times_it_otherwise(lengths, random):
    spans, at_s = [], 0.0
    for speech_s, pause_s in lengths:
        spans.append(Span(at_s, at_s + speech_s))
        at_s += speech_s + pause_s
    words = spoken(spans)

    def decoded(stretch):
        late_s = random.uniform(-0.14, 0.14)
        heard = (w for w in words if any(s.start <= middle_s(w) < s.end for s in stretch.spans))
        return [Word(w.text, w.start + late_s, w.end + late_s, 0.9) for w in heard]

    stretches = long_stretches(spans, words, 12)
    assert all(0 < stretch.speech_s <= 12.001 for stretch in stretches)
    found = joined((stretch, decoded(stretch)) for stretch in stretches)
    assert [word.text for word in found] == [word.text for word in words]
    assert [word.start for word in found] == sorted(word.start for word in found)


def test_a_word_that_was_really_said_twice_on_a_cut_stays_twice():
    said = ("a", "b", "no", "no", "c")
    words = [Word(text, n * 0.4, n * 0.4 + 0.4, 0.9) for n, text in enumerate(said)]
    first = Stretch((Span(0, 1.9),), Span(-math.inf, 1.2))
    second = Stretch((Span(0.5, 2),), Span(1.2, math.inf))
    assert joined([(first, words[:4]), (second, words[1:])]) == tuple(words)


def test_skipped_speech_is_found_between_words_under_one_and_at_the_end():
    stretch = Stretch((Span(0, 12),))
    words = [Word("a", 0, 0.3, 1), Word("b", 3, 3.3, 1), Word("c", 3.3, 3.7, 1)]
    words += [Word("the", 3.7, 8, 1), Word("end", 8, 8.5, 1)]
    assert holes(stretch, words) == [Span(0.3, 3), Span(3.7, 8), Span(8.5, 12)]
    assert holes(stretch, spoken(stretch.spans)) == []
    assert holes(Stretch((Span(0, 0.3), Span(3, 3.7))), words[:3]) == []


def test_a_reconnect_neither_halves_nor_doubles_a_word():
    def rejoined(before, after, probability):
        sides = [tuple(Word(w, 0, 0, probability) for w in t.split()) for t in (before, after)]
        return " ".join(word.text for word in _without_halves(*sides))

    assert rejoined("llamé al proveedor.", "Proveedor y listo", 0.9) == "llamé al Proveedor y listo"
    assert rejoined("llamé al prove...", "proveedor", 0.3) == "llamé al proveedor"
    assert rejoined("llamé al proveedor", "dor y listo", 0.3) == "llamé al proveedor y listo"
    assert rejoined("fui a", "almorzar", 0.9) == "fui a almorzar"


@pytest.mark.parametrize(
    ("heard", "is_made_up"),
    [
        ({"Um,": 0.01, "brake": 0.3, "pads": 0.6}, False),
        ({"Um,": 0.9, "brake": 0.2, "pads": 0.3}, False),
        ({"Um,": 0.01, "brake": 0.2, "pads": 0.3}, True),
        ({"Um,": 0.01, "uh,": 0.3}, True),
    ],
)
def test_an_unsure_hesitation_does_not_get_the_words_beside_it_taken_for_noise(heard, is_made_up):
    words = tuple(Word(text, 0, 1, probability) for text, probability in heard.items())
    decoded = Hypothesis(words, no_speech=0.2)
    assert _is_made_up(decoded, Stretch((Span(0, 1.5),)), "en") == is_made_up

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.records import after, begun, speech
from vivavoz.core.entries import Answer, Answered, Graded, Reviewed
from vivavoz.core.grades import Claim, Grade, Requirement, Review, StarMark
from vivavoz.core.quotes import Quote, Segment, Transcript
from vivavoz.formats.job.rules import report

SAID = "Eh, ayudé a mejorar bastante las ventas, o sea, un 20%."


def heard(text=SAID, **others):
    return Transcript(1, Answer(text, speech(SAID), **others))


@pytest.mark.parametrize(
    "claimed",
    ["ayudé a mejorar", "«AYUDE a  mejorar…»", unicodedata.normalize("NFD", "ayudé a mejorar")],
)
def test_a_quote_is_given_in_the_candidates_spelling_with_its_times(claimed):
    assert heard().quote(claimed) == Quote("ayudé a mejorar", 1, 1, 3.8)


@pytest.mark.parametrize("claimed", ["", "…", "mejor", "mejorar las ventas", "un 200%"])
def test_words_that_were_not_said_are_not_found(claimed):
    assert heard().quote(claimed) is None


def test_a_corrected_transcript_keeps_its_place_in_the_recording():
    corrected = heard("Ayudé a mejorar muchísimo las ventas, o sea, un 20%.")
    assert corrected.quote("muchísimo las ventas") == Quote("muchísimo las ventas", 1, 4, 6.8)


def test_typed_words_and_code_have_no_times():
    assert Transcript(2, Answer(SAID)).quote("un 20%") == Quote("un 20%", 2)
    assert heard(code="return a + b").quote("return a") == Quote("return a", 1)


def test_segments_mark_star_parts_and_fillers():
    star = [StarMark("action", "ayudé a mejorar"), StarMark("result", "never said")]
    assert heard().segments(star, {0, 7, 8}) == [
        Segment("Eh", None, True),
        Segment(", ", None, False),
        Segment("ayudé a mejorar", "action", False),
        Segment(" bastante las ventas, ", None, False),
        Segment("o sea", None, True),
        Segment(", un 20%.", None, False),
    ]


@given(st.text(), st.text(), st.sets(st.integers(0, 12)))
def test_segments_join_into_the_whole_answer(text, quote, fillers):
    segments = heard(text).segments([StarMark("task", quote)], fillers)
    assert "".join(segment.text for segment in segments) == text


def reviewed(relevance):
    true, false = Claim("impact", "true", "un 20%"), Claim("clarity", "false", "un 90%")
    needs = (Requirement("sales", "las ventas"), Requirement("SQL", "sé SQL"), Requirement("Excel"))
    record = after(begun(), Answered(1, Answer(SAID)))
    return after(
        record,
        Graded(0, record.basis(0), Grade("m", {"relevance": relevance}, strengths=(false, true))),
        Reviewed((), Review("m", (false, true, true), (false, true), needs)),
    )


def test_a_claim_whose_quote_is_not_found_is_dropped():
    found = report.findings(reviewed(80))
    assert [each.text for each in found.strengths + found.weaknesses] == ["true", "true"]
    assert [bool(quote) for _, quote in found.requirements] == [True, False, False]
    assert [each.text for each in report.verdict(reviewed(80), 0).strengths] == ["true"]


def test_an_off_topic_answer_shows_no_strength():
    assert report.findings(reviewed(5)).strengths == report.verdict(reviewed(5), 0).strengths == []


@pytest.mark.parametrize(
    ("corrected", "claimed", "words"),
    [
        ("usamos Postgres en el banco", "Postgres", (1, 2)),
        ("no usamos pos gres en el banco", "no", (0, 0)),
        ("usamos pos gres solo en el banco", "solo", (2, 3)),
        ("usamos pos gres en el banco y añado lo que nunca dije", "nunca dije", None),
    ],
)
def test_a_corrected_word_plays_what_was_heard_in_its_place(corrected, claimed, words):
    heard = speech("usamos pos gres en el banco")
    quote = Transcript(1, Answer(corrected, heard)).quote(claimed)
    times = (heard.words[words[0]].start, heard.words[words[1]].end) if words else (None, None)
    assert (quote.start_s, quote.end_s) == times

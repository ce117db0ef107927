from hypothesis import given
from hypothesis import strategies as st

from vivavoz.examiner.reader.readings import key_reading

logit = st.floats(-40, 40)
verdicts, truths = st.tuples(*[logit] * 4), st.tuples(logit, logit)
likenesses = st.floats(0, 1)


@given(verdicts, truths, likenesses)
def test_a_contradiction_earns_no_credit_and_no_pass_mark(verdict, truth, likeness):
    read = key_reading(verdict, truth, likeness)
    assert 0 <= read.share <= 1
    assert read.stance != "contradicted" or (read.credit == 0 and read.share < 0.6)


@given(verdicts, truths, likenesses, likenesses)
def test_sharing_the_keys_words_never_hides_a_contradiction(verdict, truth, one, other):
    stances = {key_reading(verdict, truth, likeness).stance for likeness in (one, other)}
    assert "contradicted" not in stances or len(stances) == 1

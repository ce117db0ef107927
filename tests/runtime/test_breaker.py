from hypothesis import given
from hypothesis import strategies as st

from vivavoz.runtime.breaker import CircuitBreaker


def test_an_open_breaker_lets_one_trial_through_each_cooldown():
    now_s = 0
    breaker = CircuitBreaker(failures=1, cooldown_s=30, clock=lambda: now_s)
    breaker.failed()
    now_s = 29
    assert not breaker.allow()
    now_s = 30
    assert not breaker.is_open
    assert [breaker.allow(), breaker.allow()] == [True, False]
    now_s = 60  # the trial was cancelled, and never reported
    assert breaker.allow()
    breaker.succeeded()
    assert [breaker.allow(), breaker.allow()] == [True, True]


@given(st.lists(st.booleans()))
def test_only_three_failures_in_a_row_open_it(outcomes):
    breaker = CircuitBreaker(clock=lambda: 0)
    for worked in outcomes:
        (breaker.succeeded if worked else breaker.failed)()
    assert breaker.allow() == (outcomes[-3:] != [False] * 3)

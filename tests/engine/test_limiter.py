from hypothesis import given
from hypothesis import strategies as st

from vivavoz.engine.limiter import Limiter
from vivavoz.runtime.errors import TooMany


@given(st.integers(1, 20), st.lists(st.sampled_from([0, 0, 0, 0.5, 7, 61]), max_size=80))
async def test_a_burst_is_allowed_then_a_steady_rate_and_the_wait_it_names_is_enough(limit, gaps):
    now = 0.0
    limiter = Limiter(None, lambda: now)
    for taken, gap in enumerate(gaps, start=1):
        now += gap
        await limiter.sweep()
        try:
            await limiter.take("ana", limit, 60)
        except TooMany as refused:
            assert taken > limit
            now += refused.retry_after_s
            await limiter.take("ana", limit, 60)
        assert taken <= limit + (now + 0.001) * limit / 60

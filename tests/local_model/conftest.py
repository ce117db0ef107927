from contextlib import contextmanager

import pytest

from vivavoz.examiner.local.model import LocalModel
from vivavoz.runtime.settings import Settings


@pytest.fixture(scope="session")
def running():
    """At the usual priority, since at the lowest the other tests would stall it."""

    @contextmanager
    def run(source, **settings):
        model = LocalModel(Settings(local_model=str(source), **settings))
        model.start()
        try:
            yield model
        finally:
            model.close()

    return run

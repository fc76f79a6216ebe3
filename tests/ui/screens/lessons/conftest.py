import pytest

from tests.support.lessons import Learner


@pytest.fixture
def learner(open_window):
    return Learner(open_window())

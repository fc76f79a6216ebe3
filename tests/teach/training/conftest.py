import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.profile import Profile
from feltwise.teach.coach import analysis
from feltwise.teach.training import dealer


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch, request):
    """The benchmark has the expert. With `expert` in its name, so has a test."""
    if "expert" not in request.node.name:
        monkeypatch.setattr(analysis, "adviser", HouseBot)
        monkeypatch.setattr(dealer, "chart_at", lambda view, prizes, held: None)

import subprocess
import sys


def test_the_house_bots_are_imported_by_the_first_one_built_and_not_with_the_window():
    script = """
import sys, feltwise.ui.shell.window
from feltwise.control.play.opponents import house_bot
print("feltwise.bots.house.bot" in sys.modules, type(house_bot("novice", "solid")).__name__)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "HouseBot"]

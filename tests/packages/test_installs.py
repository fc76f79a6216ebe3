"""Installs as people make them. Each compiles the kernels afresh, so they wait for `--long`."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or ROOT / ".tools" / "bin" / "uv"
LOCKED = "--constraints", ROOT / "requirements.lock"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(count, tmp_path):
    """The files that git would commit, in a repository of their own."""
    if not count(0, 1):
        pytest.skip("run by `make test-long`")
    copy = tmp_path / "checkout"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=A", "-c", "user.email=a@b", "commit", "-m", "All", cwd=copy)
    return copy


def install(folder, *requirements, python=sys.executable):
    run(UV, "venv", "--python", python, "--no-project", cwd=folder)
    run(UV, "pip", "install", "--python", ".venv", *requirements, cwd=folder)


def assert_it_plays(folder):
    programs = folder / ".venv" / PROGRAMS
    where = run(programs / "python", "-c", "import feltwise; print(feltwise.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(folder / ".venv")
    assert run(programs / "feltwise", "self-test", cwd=folder).endswith("The self-test passed.\n")


def test_a_wheel_built_from_the_sdist_plays(checkout, tmp_path):
    run(UV, "build", "--python", sys.executable, "--sdist", "--out-dir", tmp_path, cwd=checkout)
    [sdist] = tmp_path.glob("*.tar.gz")
    run(UV, "build", "--python", sys.executable, "--wheel", "--out-dir", ".", sdist, cwd=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    install(tmp_path, *LOCKED, wheel)
    assert_it_plays(tmp_path)


def test_an_install_from_a_git_url_plays(checkout, tmp_path):
    install(tmp_path, *LOCKED, f"git+{checkout.as_uri()}")
    assert_it_plays(tmp_path)


def test_the_oldest_libraries_that_are_allowed_play(checkout, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    floors = [each.replace(">=", "==") for each in project["dependencies"]]
    assert all("==" in floor for floor in floors)
    install(tmp_path, *floors, checkout)
    assert_it_plays(tmp_path)


def test_the_newest_python_plays_with_the_newest_libraries(checkout, tmp_path):
    if not shutil.which("micromamba"):
        pytest.skip("micromamba, which fetches the newest Python, is not installed")
    newest = tmp_path / "python"
    fetch = "micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"
    run(*fetch, "--prefix", newest, "python", cwd=tmp_path)
    install(tmp_path, checkout, python=newest)
    assert_it_plays(tmp_path)

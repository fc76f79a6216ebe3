"""Installs as people make them. Each compiles the kernels afresh, so they wait for `--long`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or ROOT / ".tools" / "bin" / "uv"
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


def install(requirement, folder):
    run(UV, "venv", "--python", sys.executable, "--no-project", cwd=folder)
    lock = ROOT / "requirements.lock"
    run(UV, "pip", "install", "--python", ".venv", "--constraints", lock, requirement, cwd=folder)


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
    install(wheel, tmp_path)
    assert_it_plays(tmp_path)


def test_an_install_from_a_git_url_plays(checkout, tmp_path):
    install(f"git+{checkout.as_uri()}", tmp_path)
    assert_it_plays(tmp_path)

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def install(venv, *arguments):
    pins = ["--constraint", ROOT / "constraints.txt"]
    subprocess.run([venv / "bin/pip", "install", "--quiet", *pins, *arguments], check=True)


def new_environment(folder, requirement):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    install(folder, requirement)
    return folder


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def from_wheel(wheel):
    return new_environment(wheel.with_name("venv"), wheel)


@pytest.fixture
def from_repository(tmp_path):
    return new_environment(tmp_path / "venv", f"git+{ROOT.as_uri()}")

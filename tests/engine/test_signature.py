"""The engine's behaviour is pinned, and is the same with and without a C compiler."""

import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import noughts
from noughts.engine import COMPILED

SCRIPT = Path(__file__).with_name("signature.py")
PINNED = SCRIPT.with_suffix(".txt").read_text().splitlines()
PACKAGE = Path(noughts.__file__).parent


def python_output(*arguments, package_folder):
    env = os.environ | {"PYTHONPATH": str(package_folder)}
    return subprocess.check_output([sys.executable, *arguments], env=env, text=True).splitlines()


@pytest.mark.skipif(not COMPILED, reason="needs the compiled engine")
def test_the_compiled_engine_has_the_pinned_signature():
    assert python_output(SCRIPT, package_folder=PACKAGE.parent) == PINNED


def test_the_interpreted_engine_has_the_pinned_signature(tmp_path):
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "desktop")
    shutil.copytree(PACKAGE, tmp_path / "noughts", ignore=unwanted)
    is_compiled = "import noughts.engine; print(noughts.engine.COMPILED)"
    assert python_output("-c", is_compiled, package_folder=tmp_path) == ["False"]
    assert python_output(SCRIPT, package_folder=tmp_path) == PINNED


@pytest.mark.parametrize("name", ["noughts.engine.scores", "noughts.engine.evaluation.threats"])
def test_c_and_python_have_the_same_constants(name):
    module = import_module(name)
    declared = re.findall(r"(\w+) = (\d+)", Path(module.__file__).with_suffix(".pxd").read_text())
    in_python = {key: value for key, value in vars(module).items() if key.isupper()}
    assert {key: int(value) for key, value in declared} == in_python

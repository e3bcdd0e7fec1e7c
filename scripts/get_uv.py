"""Installs uv into the folder given, for scripts/uv. Needs nothing but Python, not even pip."""

import hashlib
import importlib.util
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

PIP_WHEEL = (
    "https://files.pythonhosted.org/packages/44/3c/"
    "d717024885424591d5376220b5e836c2d5293ce2011523c9de23ff7bf068/pip-25.3-py3-none-any.whl"
)
PIP_SHA256 = "9655943313a94722b7774661c21049070f6bbb0a1516bf02f7c8d5d9201514cd"


def pip_command(scratch: Path) -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    with urllib.request.urlopen(PIP_WHEEL, timeout=60) as response:
        wheel = response.read()
    if hashlib.sha256(wheel).hexdigest() != PIP_SHA256:
        raise OSError("the download of pip is damaged")
    (scratch / "pip.whl").write_bytes(wheel)
    return [sys.executable, str(scratch / "pip.whl" / "pip")]  # pip runs from inside its wheel


def main(target: str) -> None:
    print(f"Fetching uv, a Python installer, into {target}", flush=True)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            options = ["--quiet", "--upgrade", "--only-binary=:all:", "--target", target]
            subprocess.run([*pip_command(Path(scratch)), "install", *options, "uv"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not fetch uv: {error}\nInstall it from https://docs.astral.sh/uv/")


if __name__ == "__main__":
    main(sys.argv[1])

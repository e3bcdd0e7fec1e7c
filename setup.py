"""Compiles each engine module that has C types beside it. The rest is in pyproject.toml."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

# bits.pxd holds inline C of its own; bits.py is only its interpreted twin.
sources = [
    types.with_suffix(".py").as_posix()
    for types in sorted(Path("src/noughts/engine").glob("*.pxd"))
    if types.stem != "bits"
]
extensions = cythonize(
    sources,
    build_dir="build",
    include_path=["src"],
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
    },
)
for extension in extensions:
    extension.optional = True  # with no C compiler, the same source runs interpreted

setup(ext_modules=extensions)

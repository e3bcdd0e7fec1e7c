"""Trains Ultimate's network by self-play. training/README.md gives the commands and their cost."""

import pyximport

pyximport.install()  # This compiles the .pyx modules when they are first imported.

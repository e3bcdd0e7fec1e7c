"""Copies what is readable in a damaged database into a new one, which takes its place."""

from noughts.store.salvage.rebuild import SalvageCounts
from noughts.store.salvage.replacement import SalvagedFile, needs_salvage, salvage

__all__ = ["SalvageCounts", "SalvagedFile", "needs_salvage", "salvage"]

"""Find where a game keeps its numbers. docs/workbench.md describes it."""

from gbxcule.finding.narrowing import RamSearch
from gbxcule.finding.places import Found
from gbxcule.finding.suggesting import Suggestion, suggest_variables

__all__ = ["Found", "RamSearch", "Suggestion", "suggest_variables"]

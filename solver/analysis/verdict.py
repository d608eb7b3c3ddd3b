"""The old names, until `editor/export` and `editor/painting` use the new."""

from solver.analysis.explanation import Explanation as Verdict
from solver.analysis.explanation import explain as verdict

__all__ = ["Verdict", "verdict"]

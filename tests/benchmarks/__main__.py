"""Every benchmark, as Markdown tables:  python -m tests.benchmarks [SECTION...] [--seed N]"""

from tests.benchmarks import command, solve, window, workbench
from tests.benchmarks.report import run_sections

run_sections(__doc__, [*solve.SECTIONS, *command.SECTIONS, *workbench.SECTIONS, *window.SECTIONS])

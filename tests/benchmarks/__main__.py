"""Every benchmark, as Markdown tables:  python -m tests.benchmarks [SECTION...] [--seed N]"""

from importlib import import_module
from pathlib import Path

from tests.benchmarks.report import run_sections

files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
modules = [
    import_module(f"tests.benchmarks.{file.stem}") for file in files if b"\nSECTIONS = " in file.read_bytes()
]
run_sections(__doc__, [section for module in modules for section in module.SECTIONS])

"""What the benchmarks share: Markdown tables, and a command line that picks sections."""

import argparse
import tempfile
from pathlib import Path


def table(title, *headings):
    print(f"\n### {title}\n")
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def run_sections(description, sections):
    """Each section is a function of a seed and a scratch folder."""
    named = {section.__name__: section for section in sections}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(named)}")
    parser.add_argument("--seed", type=int, default=9001)
    args = parser.parse_args()
    if unknown := set(args.sections) - set(named):
        parser.error(f"no section is called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as folder:
        for name in args.sections or named:
            named[name](args.seed, Path(folder))

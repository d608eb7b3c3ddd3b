"""Calls a solution's method with the rows of a JSON array: python caller.py SOURCE METHOD"""

import contextlib
import json
import runpy
import sys

SITE_MODULES = "string re collections heapq bisect copy math itertools functools operator typing builtins"


def main(source: str, method: str) -> None:
    given: dict[str, object] = {"sys": sys}
    for module in SITE_MODULES.split():
        exec(f"import {module}; from {module} import *", given)
    sys.setrecursionlimit(550_000)
    rows = json.load(sys.stdin)
    with contextlib.redirect_stdout(sys.stderr):  # the site ignores what a solution prints
        names = runpy.run_path(source, given)
        answer = (getattr(names["Solution"](), method) if "Solution" in names else names[method])(rows)
    print(answer)


if __name__ == "__main__":
    main(*sys.argv[1:])

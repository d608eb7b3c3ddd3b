"""`keymaze generate`: a random test file."""

import argparse
import re
from functools import partial
from pathlib import Path

from editor.cli import console
from solver import formats
from solver.model.puzzle import Goal
from solver.workbench.generate import generate
from solver.workbench.layout import Shape
from solver.workbench.request import (
    USUAL_JEWELS,
    USUAL_KEYS,
    USUAL_SIZE,
    Difficulty,
    PastJudge,
    Request,
    Solvable,
    Tightness,
    Unmet,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Print a test file of random puzzles. The solver proves of each that its keys are\n"
        "needed and that its limit forces a choice of jewels. The same seed gives the same file."
    )
    parser.epilog = """\
examples:
  keymaze generate --format hdu1429 --cases 100 --seed 7 -o tests.in
  keymaze generate --format hdu1044 --cases 10 --size 50 --jewels 10 --solvable mixed
  keymaze generate --format keymaze --size 200x300 --shape rooms --keys 8 --jewels 6
  keymaze generate --format boj1194 --keys 6 --difficulty hard
  keymaze generate --format hdu1429 --suite -o tests.zip     1.in, 1.out and so on"""
    console.add_format(parser, "--format", "the format to print", required=True)
    add = parser.add_argument
    add("--cases", metavar="N", type=partial(_count, least=1), default=1, help="how many (default 1)")
    add("--seed", metavar="S", type=int, default=1, help="another seed gives other puzzles (default 1)")
    add(
        "--size",
        metavar="RxC",
        type=_size,
        default=USUAL_SIZE,
        help="rows x columns (default {}x{})".format(*USUAL_SIZE),
    )
    add("--shape", choices=[shape.value for shape in Shape], help="default: a mix of the three")
    add(
        "--keys",
        "--targets",
        metavar="N",
        type=_count,
        help=f"default {USUAL_KEYS}, where the format has them",
    )
    add("--jewels", metavar="N", type=_count, help=f"default {USUAL_JEWELS}, where the format has jewels")
    add("--solvable", choices=[each.value for each in Solvable], default="yes", help="default yes")
    add(
        "--limit",
        choices=[each.value for each in Tightness],
        help="default tight, where the format has a limit",
    )
    add(
        "--difficulty",
        choices=[each.value for each in Difficulty],
        help="by what always going to the nearest pickup loses (default: not measured)",
    )
    add("--goal", choices=[each.value for each in Goal], help="for the keymaze format (default exit)")
    add("--walkers", metavar="N", type=partial(_count, least=1), help="for the keymaze format (default 1)")
    add("--suite", action="store_true", help="write a whole set of tests, with answers, to a .zip")
    add("--beyond-judge", action="store_true", help="allow sizes and counts past the judge's own bounds")
    # Windows PowerShell's > writes UTF-16, which no judge reads.
    add("-o", "--output", metavar="OUT", type=Path, help="write to this file, in place of standard output")


def run(args: argparse.Namespace) -> int:
    request = Request(
        args.format,
        args.cases,
        args.seed,
        args.shape and Shape(args.shape),
        args.size,
        args.keys,
        args.jewels,
        Solvable(args.solvable),
        args.limit and Tightness(args.limit),
        args.beyond_judge,
        args.difficulty and Difficulty(args.difficulty),
        args.goal and Goal(args.goal),
        args.walkers,
    )
    if args.output:
        console.check_output(args.output)
    if args.suite:
        return _write_suite(request, args.output)
    try:
        text = console.watched(
            "Generating", lambda watch: formats.write(args.format, generate(request, watch))
        )
    except PastJudge as reason:
        raise console.BadInput(f"{reason} Add --beyond-judge to go past that.") from None
    except Unmet as reason:
        raise console.BadInput(str(reason)) from None
    if args.output is None:
        console.write(text)
    else:
        console.write_file(args.output, text)
    return 0


def _write_suite(request: Request, output: Path | None) -> int:
    from solver.workbench.suite import make_suite  # late, since it brings in all of the stress test

    if output is None or output.suffix.lower() != ".zip":
        raise console.BadInput("--suite writes a zip file; name it, as in -o tests.zip")
    if request != Request(request.format, seed=request.seed):
        raise console.BadInput("--suite chooses its own puzzles, and takes only --format, --seed and -o")
    if not request.format.is_judge:
        raise console.BadInput("--suite makes tests for a judge; give that judge's --format")
    suite = console.watched("Generating", partial(make_suite, request.format, request.seed))
    console.write_file(output, suite.zipped())
    console.write(suite.summary() + "\n")
    return 0


def _count(text: str, least: int = 0) -> int:
    if not re.fullmatch("[0-9]{1,18}", text) or int(text) < least:
        raise argparse.ArgumentTypeError(f"give a whole number, {least} or more")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch("([0-9]{1,18})(?:[xX×]([0-9]{1,18}))?", text)):
        raise argparse.ArgumentTypeError("give rows x columns, as in 15x19, or one number for a square")
    return int(size[1]), int(size[2] or size[1])

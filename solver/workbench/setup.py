"""Builds the program and finds by trial how it takes its input, so that no maze is blamed for the set-up."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from solver.model.outcome import Solved
from solver.model.puzzle import Puzzle
from solver.search import solve
from solver.support.language import tr
from solver.workbench.build import Build
from solver.workbench.command import CannotRun, Launch, check_command, find_program
from solver.workbench.inputs import Inputs
from solver.workbench.judge import Judge
from solver.workbench.limits import PACES, pace_of
from solver.workbench.source import Language, Source, source_in
from solver.workbench.verdict import Run, explain_crash, text_of

_TAKES_ARGUMENT = re.compile(r"\barg[sv]\s*\[\s*-?\d|\bargparse\b|\bsys\.argv\b")


class Setup(NamedTuple):
    build: Build | None
    only_full_size: bool
    """The program counts on the size of the judge's own inputs."""


def set_up(judge: Judge, inputs: Inputs, folder: Path) -> Setup:
    """Gives the judge its launch and pace. Raises CannotRun."""
    build = _build(judge, folder)
    ways = [(launch, False) for launch in (_launches(build, folder) if build else [judge.launch])]
    if judge.format.prepare:
        ways += [(launch, True) for launch, _ in ways]
    probes = _probes(inputs)
    right, runs = _choose(judge, ways, probes)
    only_full_size = False
    if not right and judge.format.bounds.usual:
        only_full_size = _choose(judge, ways, [inputs.full_size()])[0]
        if not only_full_size:
            _choose(judge, ways, probes)
    if not right and not only_full_size:
        _refuse_if_deaf(runs, build)
    if judge.launch.reads and judge.format.bounds.seconds and not any(run.read_input for run in runs):
        judge.remarks.append(
            tr("It reads a file, but the judge gives standard input. Change that before you submit.")
        )
    if only_full_size:
        judge.remarks.append(tr("It works only on boards like the judge's own, so no smaller one was tried."))
    return Setup(build, only_full_size)


def _build(judge: Judge, folder: Path) -> Build | None:
    given, entry, python = judge.program.given, judge.format.entry_point, sys.executable
    method = entry.name if entry else None
    source = given if isinstance(given, Source) else source_in(given)
    if not isinstance(given, Source) and not source:
        check_command(given)
        if not (source := _script_needing_help(given, method)):
            judge.launch, judge.pace = Launch(given), pace_of(given)
            return None
        python = str(Path(find_program(given[0]) or given[0]).absolute())
    assert source
    judge.pace = PACES[source.language]
    return Build(source, method, folder, judge.watch, python)


def _script_needing_help(command: Sequence[str], method: str | None) -> Source | None:
    """The script of `python FILE`, if it would not run as it stands."""
    script = source_in(command[1:]) if Path(command[0]).name.lower().startswith("py") else None
    if script is None or script.language is not Language.PYTHON:
        return None
    needs_help = (
        script.needs_caller(method) or script.data_files().reads or _TAKES_ARGUMENT.search(script.text)
    )
    return script if needs_help else None


def _launches(build: Build, folder: Path) -> list[Launch]:
    launch = build.launch._replace(reads=build.reads, writes=build.writes)
    if not _TAKES_ARGUMENT.search(build.source.text):
        return [launch]
    file = folder / "keymaze-input.txt"
    return [launch, launch._replace(command=[*launch.command, str(file)], reads=[*launch.reads, file])]


def _probes(inputs: Inputs) -> list[Puzzle]:
    """Two of the easiest puzzles, with different answers."""
    by_answer: dict[str, Puzzle] = {}
    for puzzle in sorted((inputs.tiny() for _ in range(30)), key=lambda puzzle: len(puzzle.tiles)):
        if isinstance(outcome := solve(puzzle), Solved):
            by_answer.setdefault(inputs.format.answer(outcome), puzzle)
    return list(by_answer.values())[:2]


def _choose(judge: Judge, ways: list[tuple[Launch, bool]], probes: list[Puzzle]) -> tuple[bool, list[Run]]:
    """Leaves the judge with the way that does best. Says whether that was right, and how it ran."""
    answers = [judge.format.answers([solve(probe, judge.watch)]) for probe in probes]
    brief = 1 + judge.pace.extra_seconds if len(probes) > 1 else float("inf")
    trials = []
    for way in ways:
        judge.launch, judge.joins_starts = way
        runs = [judge.run([probe], brief) for probe in probes]
        right = sum(
            not judge.compare(text_of(run.output), answer) for run, answer in zip(runs, answers, strict=True)
        )
        if right == len(probes):
            return True, runs
        ended_well = sum(bool(run.output) and not run.status for run in runs)
        trials.append(((right, len({run.output for run in runs}), ended_well), way, runs))
    _, (judge.launch, judge.joins_starts), runs = max(trials, key=lambda trial: trial[0])
    return False, runs


def _refuse_if_deaf(runs: list[Run], build: Build | None) -> None:
    if (
        any(run.read_input or run.stopped for run in runs)
        or len({(run.output, run.status) for run in runs}) > 1
    ):
        return
    run = runs[0]
    printed = text_of(run.errors or run.output)
    if run.status:
        reason = tr(
            "The program ends before it reads standard input. {crash}", crash=explain_crash(run.status)
        )
    else:
        reason = tr("The program never reads standard input, and prints the same for different mazes.")
    if build:
        raise CannotRun(reason, build.own_names(printed))
    advice = tr("If it reads a file, give Keymaze its source file alone, and that file will be supplied.")
    raise CannotRun(f"{reason} {advice}", printed)

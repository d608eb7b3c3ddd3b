"""Our own format, which holds doors and jewels together, and either goal."""

import re
import string
from collections.abc import Sequence
from functools import partial
from typing import override

from solver.formats import bare
from solver.formats.bounds import ANY, Bounds
from solver.formats.errors import Fault
from solver.formats.format import Format, Layout
from solver.formats.scanner import Scanner, amount, run_end
from solver.formats.tileset import Tileset, lettered
from solver.model.outcome import Outcome, Solved
from solver.model.puzzle import (
    DOORS,
    EXIT,
    FLOOR,
    JEWELS,
    KEYS,
    LETTERS,
    MAX_WALKERS,
    START,
    WALL,
    Goal,
    Puzzle,
    letter_of,
)
from solver.support.language import tr

VERSION = 2

_OPENING = re.compile(rb"[Kk]eymaze[ \v]+(\d[\d.]{0,40})|goal:(?=[ \v]*[a-z-]*\s)")
_MISPLACED = re.compile(rb"\s*(?:max.?steps|jewels?)\b[\s:=]*(?:[A-Z]=|\d)", re.IGNORECASE)
_FIELD = re.compile(rb"\s{0,4096}([a-z][a-z_-]{0,20}):[ \v]{0,200}")
_VALUE = re.compile(rb"\S{0,4000}")
_JEWEL = re.compile(rb"[ \v,]{0,200}([A-Z])[ \v]{0,9}=[ \v]{0,9}(-?\d{1,4000})(?![^\s,])")
_UNMISTAKABLE = re.compile(rb"(?:keymaze[ \v]+\d+\s+)?goal:[ \v]*(?:exit|keys)")
_DIGITS = re.compile(rb"[-+]?\d+")
_NOT_JEWELS = bytes(set(range(256)) - set(JEWELS))
_GOALS = {goal.value.encode(): goal for goal in Goal}


class Keymaze(Format):
    def read_cases(self, scanner: Scanner) -> None:
        while scanner.skip_to(partial(_find_opening, scanner.data), "goal: exit"):
            opening = _OPENING.match(scanner.data, scanner.at)
            if opening and opening[1]:
                scanner.certain = True
                _check_version(opening[1], scanner.at)
                scanner.at = opening.end()
            else:
                self._read_case(scanner)
        for start, end in scanner.skipped if scanner.puzzles else ():
            if _MISPLACED.match(scanner.data, start, end):
                cause = tr("write “max-steps:” and “jewels:” just so, between a case's “goal:” and its board")
                raise Fault(start, cause)

    def _read_case(self, scanner: Scanner) -> None:
        start = scanner.at
        fields = _Fields(scanner)
        scanner.certain = True
        boards = bare.take_boards(scanner, _next_case(scanner), self.tileset)
        end = scanner.at
        if not boards:
            raise Fault(start, tr("this case has no board; put its rows below it"))
        if len(boards) > 1:
            raise Fault(
                boards[1].start,
                tr("these tiles have no header; put “{header}” above them", header="goal: exit"),
            )
        board = boards[0]
        tiles, values = fields.place_jewels(board.tiles)
        scanner.at = board.end
        scanner.add(
            Puzzle(board.rows, board.columns, tiles, values, fields.max_steps, fields.goal, fields.name),
            start,
        )
        scanner.at = end

    @override
    def opening(self, cases: int) -> str:
        return "keymaze 1\n\n"

    @override
    def preamble(self, puzzles: Sequence[Puzzle]) -> str:
        return f"keymaze {VERSION if any(map(_needs_version_2, puzzles)) else 1}\n\n"

    @override
    def case_lines(self, puzzle: Puzzle) -> list[str]:
        lines = [f"goal: {puzzle.goal.value}"]
        if name := " ".join(puzzle.name.split()):
            lines.append(f"name: {name}")
        if puzzle.max_steps is not None:
            lines.append(f"max-steps: {puzzle.max_steps}")
        if jewels := puzzle.tiles.translate(None, _NOT_JEWELS):
            entries = {
                tile: f"{letter_of(tile)}={value}" for tile, value in zip(JEWELS, puzzle.values, strict=False)
            }
            lines.append("jewels: " + " ".join([entries[tile] for tile in jewels]))
        return lines + bare.unambiguous(self.draw(puzzle))

    @override
    def answer(self, outcome: Outcome) -> str:
        if isinstance(outcome, Solved):
            return f"{outcome.steps} step{'s' * (outcome.steps != 1)}, score {outcome.score}"
        return super().answer(outcome)


KEYMAZE = Keymaze(
    name="keymaze",
    title="Keymaze",
    suffix="keymaze",
    layout=Layout.FIELDS,
    tileset=Tileset(
        {".": FLOOR, "*": WALL, "@": START, "^": EXIT, **lettered(KEYS, DOORS)}, unlettered=("$", JEWELS)
    ),
    goals=tuple(Goal),
    walkers=range(1, MAX_WALKERS + 1),
    limit_name="max-steps",
    answer_heading="Case {}: ",
    impossible="Impossible",
    bounds=Bounds(cases=None, exits=ANY, letters=string.ascii_lowercase, jewels=range(LETTERS + 1)),
)


def _needs_version_2(puzzle: Puzzle) -> bool:
    several_walkers = puzzle.tiles.count(START) > 1 and not puzzle.is_draft
    return bool(puzzle.name) or puzzle.goal not in (Goal.EXIT, Goal.KEYS) or several_walkers


class _Fields:
    """The lines above a board. Reading them moves the scanner to the board."""

    def __init__(self, scanner: Scanner) -> None:
        self.goal, self.name = Goal.EXIT, ""
        self.max_steps: int | None = None
        self._jewels = bytearray()
        self._values: dict[int, int] = {}
        self._jewels_offset = scanner.at
        self._scanner = scanner
        unread = {
            b"goal": self._read_goal,
            b"name": self._read_name,
            b"max-steps": self._read_limit,
            b"jewels": self._read_jewels,
        }
        while field := _FIELD.match(scanner.data, scanner.at):
            if field[1] not in unread:
                if field[1] == b"goal":
                    return
                cause = tr(
                    "“{name}:” is unknown or repeated; a case has goal:, and may have max-steps: and jewels:",
                    name=field[1].decode(),
                )
                raise Fault(field.start(1), cause)
            scanner.at = field.end()
            unread.pop(field[1])()

    def _word(self) -> bytes:
        start = self._scanner.at
        self._scanner.at = run_end(_VALUE, self._scanner.data, start)
        return self._scanner.data[start : self._scanner.at]

    def _read_goal(self) -> None:
        if (goal := _GOALS.get(self._word())) is None:
            raise Fault(self._scanner.at, tr("the goal is either “exit” or “keys”"))
        self.goal = goal

    def _read_name(self) -> None:
        line = self._scanner.rest_of_line(self._scanner.at)
        self.name = line.decode(errors="replace").strip()
        self._scanner.at += len(line)

    def _read_limit(self) -> None:
        if not _DIGITS.fullmatch(digits := self._word()):
            raise Fault(self._scanner.at, tr("max-steps takes a whole number; for no limit, delete the line"))
        self.max_steps = amount(digits, self._scanner.at)

    def _read_jewels(self) -> None:
        scanner = self._scanner
        self._jewels_offset = scanner.at
        while entry := _JEWEL.match(scanner.data, scanner.at):
            index, value = DOORS.index(entry[1][0]), amount(entry[2], scanner.at)
            if self._values.setdefault(index, value) != value:
                cause = tr("jewel {letter} has two values; a letter is one jewel", letter=entry[1].decode())
                raise Fault(scanner.at, cause)
            self._jewels.append(JEWELS[index])
            scanner.at = entry.end()
        if re.search(rb"[=\d]", scanner.rest_of_line(scanner.at).partition(b"goal:")[0]):
            raise Fault(scanner.at, tr("each jewel is a capital and a whole number, as in “A=30 B=500”"))

    def place_jewels(self, tiles: bytes) -> tuple[bytes, tuple[int, ...]]:
        """The board with each `$` lettered, and the values by letter."""
        between = tiles.split(bytes(JEWELS[:1]))
        if len(between) - 1 != len(self._jewels):
            cause = tr(
                "the board has {found} $, but “jewels:” lists {listed}; give each one a letter and a value",
                found=len(between) - 1,
                listed=len(self._jewels),
            )
            raise Fault(self._jewels_offset, cause)
        if not self._jewels:
            return tiles, ()
        board, at = bytearray(tiles), -1
        for before, jewel in zip(between, self._jewels, strict=False):
            at += len(before) + 1
            board[at] = jewel
        return bytes(board), tuple(self._values.get(index, 0) for index in range(max(self._values) + 1))


def _find_opening(data: bytes, start: int, stop: int) -> int | None:
    """A sentence may hold these words too, so inside a line it takes more of them."""
    for opening in _OPENING.finditer(data, start, stop + 64):
        at = opening.start()
        if at < stop and (not data[start:at].strip() or _UNMISTAKABLE.match(data, at)):
            return at
    return None


def _next_case(scanner: Scanner) -> int:
    """Where the next case begins, or the next sample if it has its version line."""
    data = scanner.data
    end = data.find(b"goal:", scanner.at)
    end = end if end >= 0 else len(data)
    version = data.find(b"keymaze ", scanner.at, end)
    return version if version >= 0 and _OPENING.match(data, version) else end


def _check_version(written: bytes, offset: int) -> None:
    version = [int(part) for part in written.split(b".") if part]
    if version > [VERSION]:
        raise Fault(offset, tr("this file was made by a newer Keymaze; upgrade to open it"))
    if version not in ([1], [2]):
        raise Fault(offset, tr("the first line should read “keymaze 1”"))

"""Reads our own format, in which named fields stand above each board."""

import re

from solver.formats.bare import BareBoards, Board
from solver.formats.errors import Fault
from solver.formats.keymaze import VERSION
from solver.formats.scanner import Scanner, amount
from solver.formats.tileset import UNKNOWN
from solver.model.puzzle import DOORS, JEWELS, START, Goal, Puzzle
from solver.support.language import tr

_OPENING = re.compile(rb"[Kk]eymaze[ \v]+(\d[\d.]{0,40})|goal:(?=[ \v]*[a-z-]*\s)")
_UNMISTAKABLE = re.compile(rb"(?:keymaze[ \v]+\d+\s+)?goal:[ \v]*(?:exit|keys)")
_MISPLACED = re.compile(rb"\s*(?:max.?steps|jewels?)\b[\s:=]*(?:[A-Z]=|\d)", re.IGNORECASE)
_FIELD = re.compile(rb"\s{0,4096}+([a-z][a-z_-]{0,20}):[ \v]{0,200}+(\S{0,4000}+)")
_JEWEL = re.compile(rb"[ \v,]{0,200}([A-Z])[ \v]{0,9}=[ \v]{0,9}(-?\d{1,4000})(?![^\s,])")
_PLAIN_ROWS = re.compile(rb"\n((?:[^\s:]{1,1000}+\n){1,1000}+)\n{0,64}+(?=goal: |\Z)")
_GOALS = {goal.value.encode(): goal for goal in Goal}


class FieldsReader:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._data = scanner, scanner.data
        self._version = VERSION
        self._names: dict[int, int] = {}
        """By the index of its case, where a name stands."""

    def read(self) -> None:
        scanner, data = self._scanner, self._data
        while line := scanner.line_after(scanner.at):
            openings = _OPENING.finditer(data, line.start, line.end + 1)
            # A sentence may hold these words too, so inside a line it takes more of them.
            opening = next(
                (
                    each
                    for each in openings
                    if each.start() == line.start or _UNMISTAKABLE.match(data, each.start())
                ),
                None,
            )
            if opening is None:
                scanner.pass_over(line)
                continue
            scanner.certain = True
            scanner.skip(scanner.part(line, opening.start()))
            scanner.at = opening.end() if opening[1] else opening.start()
            if opening[1]:
                self._read_version(opening[1])
            while data.startswith(b"goal:", scanner.at):
                self._read_case()
        for line in scanner.skipped if scanner.puzzles else ():
            if _MISPLACED.match(line.text):
                cause = tr("write “max-steps:” and “jewels:” just so, between a case's “goal:” and its board")
                raise Fault(line.start, cause)
        self._take_names()

    def _read_version(self, written: bytes) -> None:
        version = [int(part) for part in written.split(b".") if part]
        if version > [VERSION]:
            raise Fault(self._scanner.at, tr("this file was made by a newer Keymaze; upgrade to open it"))
        if version not in ([1], [2]):
            raise Fault(self._scanner.at, tr("the first line should read “keymaze 1”"))
        self._version = version[0]

    def _read_case(self) -> None:
        scanner, data, start = self._scanner, self._data, self._scanner.at
        goal, max_steps, jewels, values = Goal.EXIT, None, list[int](), dict[int, int]()
        seen: dict[bytes, int] = {}
        while (field := _FIELD.match(data, scanner.at)) and not (seen and field[1] == b"goal"):
            name, at, scanner.at = field[1], field.start(2), field.end()
            if name in seen or name not in (b"goal", b"name", b"max-steps", b"jewels"):
                cause = tr(
                    "“{name}:” is unknown or repeated; the fields are goal:, name:, max-steps: and jewels:",
                    name=name.decode(),
                )
                raise Fault(at, cause)
            seen[name] = at
            if name == b"goal":
                if field[2] not in _GOALS:
                    raise Fault(at, tr("the goal is one of {goals}", goals=b", ".join(_GOALS).decode()))
                goal = _GOALS[field[2]]
            elif name == b"name":
                self._names[len(scanner.puzzles)], scanner.at = at, data.index(b"\n", at)
            elif name == b"max-steps":
                if not field[2].removeprefix(b"-").isdigit() or data.startswith(b"\v", scanner.at):
                    raise Fault(at, tr("max-steps takes a whole number; for no limit, delete the line"))
                max_steps = amount(field[2], at)
            else:
                jewels, values = self._read_jewels(at)
        board = self._read_board(start)
        if (found := board.tiles.count(JEWELS[0])) != len(jewels):
            cause = tr(
                "the board has {found} $, but “jewels:” lists {listed}; give each one a letter and a value",
                found=found,
                listed=len(jewels),
            )
            raise Fault(seen.get(b"jewels", start), cause)
        tiles = scanner.tileset.with_letters(board.tiles, jewels) if jewels else board.tiles
        worth = tuple(values.get(jewel, 0) for jewel in range(JEWELS[0], max(jewels) + 1)) if jewels else ()
        if self._version == 1 and goal is Goal.KEYS and tiles.count(START) > 1:
            scanner.drafts[len(scanner.puzzles)] = tr("several starts need “keymaze 2” on the first line")
        scanner.add(Puzzle(board.rows, board.columns, tiles, worth, max_steps, goal), start, board.end)

    def _read_jewels(self, at: int) -> tuple[list[int], dict[int, int]]:
        """The jewel of each `$`, and their values."""
        jewels, values = [], dict[int, int]()
        while entry := _JEWEL.match(self._data, at):
            jewel, value = JEWELS[DOORS.index(entry[1][0])], amount(entry[2], at)
            if values.setdefault(jewel, value) != value:
                cause = tr("jewel {letter} has two values; a letter is one jewel", letter=entry[1].decode())
                raise Fault(at, cause)
            jewels.append(jewel)
            at = entry.end()
        if re.search(rb"[=\d\v]", self._scanner.rest_of_line(at).partition(b"goal:")[0]):
            raise Fault(at, tr("each jewel is a capital and a whole number, as in “A=30 B=500”"))
        self._scanner.at = at
        return jewels, values

    def _read_board(self, case: int) -> Board:
        scanner, data = self._scanner, self._data
        if plain := _PLAIN_ROWS.match(data, scanner.at):
            rows = plain[1].split()
            tiles = b"".join(rows).translate(scanner.tileset.reading)
            if UNKNOWN not in tiles and len(set(map(len, rows))) == 1:
                scanner.at = plain.end()
                return Board(plain.start(1), plain.end(1) - 1, len(rows), len(rows[0]), tiles)
        stop = data.find(b"goal:", scanner.at) % (len(data) + 1)
        if (version := data.find(b"keymaze ", scanner.at, stop)) >= 0 and _OPENING.match(data, version):
            stop = version
        boards = BareBoards(scanner, stop, fields=True).take()
        if not boards:
            raise Fault(case, tr("this case has no board; put its rows below it"))
        return boards[0]

    def _take_names(self) -> None:
        """From the text as it was, since tidying would change a name's wide characters and marks."""
        scanner, text = self._scanner, self._scanner.text
        for (index, at), number in zip(
            self._names.items(), text.line_numbers(self._data, self._names.values()), strict=True
        ):
            _, found, name = text.raw_lines[number - 1].partition("name:")
            if text.is_markup or not found:
                name = scanner.rest_of_line(at).decode(errors="replace")
            scanner.puzzles[index] = scanner.puzzles[index]._replace(name=name.strip())

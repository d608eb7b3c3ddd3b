"""Why a text cannot be read: of every format's complaint, that of the one which it is nearest to."""

import re
from functools import cached_property
from typing import NamedTuple

from solver.formats.catalogue import FORMATS
from solver.formats.errors import Fault, Foreign, ReadError, Stray
from solver.formats.lines import is_word
from solver.formats.scanner import PIECE, PREFACE, Scanner, rows_in
from solver.formats.tidy import UNDECODED, Text
from solver.model.puzzle import KEYS, START
from solver.model.rules import draft_fault
from solver.support.language import tr

# Three lines numbered from 1, the last of them a row, a header or blank.
_NUMBERED_LINES = (
    rb"(?m)^ {0,9}1([.:]?) .{1,200}\n {0,9}2\1(?: .{0,200})?\n"
    rb" {0,9}3\1(?: [\d ]{0,200}| {1,9}\S{0,9}[.*#@]\S{0,200})?$"
)


class Failure(NamedTuple):
    scanner: Scanner
    fault: Fault


class Complaints:
    def __init__(self, text: Text, failures: list[Failure]) -> None:
        self._text, self._failures = text, failures

    def casts_doubt_on(self, reading: Scanner) -> bool:
        """Whether the reading may only be a broken case of another format, or a scrap of one."""
        format, first = reading.format, reading.puzzles[0]
        has_start, rivals = START in first.tiles, self._failures
        if not reading.skipped or (format.header and has_start):
            # It is whole, so a rival must have the same header and tiles, and the better claim to them.
            rows, fields = first.tiles.translate(format.tileset.writing), sorted(format.header.split())
            rivals = [
                each
                for each in rivals
                if sorted(each.scanner.format.header.split()) == fields and each.scanner.tileset.spells(rows)
            ]
            if not (rivals and has_start and format.misplaced_tiles(first)):
                return False
        slips = [
            self._misfits(each) + self._has_odd_letters(each)
            for each in rivals
            if not isinstance(each.fault, Stray)
        ]
        return min(slips, default=2) <= (not has_start)

    def error(self, asked: bool) -> ReadError:
        text = self._text
        if "\0" in text.raw[:4096] and "\ufffd" in text.raw[:4096]:
            return ReadError(
                tr("this is not a text file; copy the puzzle out of it, or save it as plain text")
            )
        if numbered := re.search(_NUMBERED_LINES, text.data[:PREFACE]):
            cause = tr("each line here begins with its number; copy the text again without the numbers")
            return ReadError(cause, text.line_numbers(text.data, [numbered.start()])[0])
        if self._failures:
            return read_error(*self._failures[0]) if asked else self._nearest()
        if not text.data.strip(b" \n"):
            return ReadError(tr("there is no puzzle here: the text is empty"))
        if UNDECODED in text.data:
            cause = tr(
                "there is no puzzle here, but there is text in another encoding; save the file as UTF-8"
            )
            return ReadError(cause, text.line_numbers(text.data, [text.data.find(UNDECODED)])[0])
        return ReadError(tr("there is no puzzle here: no line looks like a header with a board below it"))

    def _nearest(self) -> ReadError:
        scanner, fault = failure = min(self._failures, key=self._distance)
        misfits, foreign = self._misfits(failure), self._foreign(failure)
        if misfits > 1 or isinstance(fault, Foreign):
            offset = min(each.fault.offset for each in self._failures)
            return read_error(scanner, Fault(offset, _in_no_format()))
        if misfits and foreign:
            cause = tr(
                "{cause}. Otherwise {other}",
                cause=scanner.tileset.explain_unknown(foreign.encode()),
                other=_in_no_format(),
            )
            return read_error(
                scanner, Fault(max(scanner.data.find(foreign[0].encode(), fault.board), fault.board), cause)
            )
        return read_error(scanner, fault)

    def _distance(self, failure: Failure) -> tuple[int, ...]:
        """Of formats that fit equally, the nearest is the one that got furthest."""
        scanner, fault = failure
        format, tiles, is_stray = scanner.format, self._tiles(failure), isinstance(fault, Stray)
        found_header = bool(format.header) and (not is_stray or fault.offset < fault.board)
        return (
            self._misfits(failure),
            self._has_odd_letters(failure),
            -len(scanner.puzzles),
            format.tileset.writing[START] not in tiles,
            not found_header,
            is_stray,
            -fault.offset,
        )

    def _misfits(self, failure: Failure) -> int:
        """Counts what speaks against the format: each character it lacks, no start, another layout."""
        scanner, fault = failure
        if any(START in puzzle.tiles for puzzle in scanner.puzzles[:9]) or scanner.gave_up:
            return 0
        has_start = scanner.tileset.writing[START] in self._tiles(failure)
        foreign = {character if character.isascii() else "" for character in self._foreign(failure)}
        return len(foreign) + (not has_start) + isinstance(fault, (Stray, Foreign))

    def _has_odd_letters(self, failure: Failure) -> bool:
        """Keys or doors that the format reads, but its judge never has."""
        format = failure.scanner.format
        tiles, letters = (
            self._tiles(failure).translate(format.tileset.reading),
            format.bounds.letters.encode(),
        )
        return not format.has_targets and any(
            tile in KEYS and tile not in letters for tile in set(tiles.lower())
        )

    def _foreign(self, failure: Failure) -> str:
        return failure.scanner.tileset.foreign(self._tiles(failure))

    def _tiles(self, failure: Failure) -> bytes:
        groups = failure.scanner.board_text(failure.fault.board, 8 * PIECE)
        return (
            b"".join(groups[:1] + [group for group in groups if group.isupper() or not is_word(group)])
            + self._first_rows
        )

    @cached_property
    def _first_rows(self) -> bytes:
        """Those of the first board, as far as they can be told without knowing the format."""
        scanner, fault = min(self._failures, key=lambda each: each.fault.board)
        lines = scanner.data[fault.board : fault.board + PIECE].partition(b"\n\n\n")[0].split(b"\n")
        return b"".join(row for line in lines[:-1][:50] for row in rows_in(line))


def draft_error(scanner: Scanner, asked: bool) -> ReadError | None:
    format = scanner.format
    has_walkers = any(goal.most_walkers > 1 for goal in format.goals)
    for index, puzzle in enumerate(scanner.puzzles):
        if not (puzzle.is_draft or has_walkers):
            continue
        if fault := draft_fault(puzzle) or format.refusal_of_walkers(puzzle) or scanner.drafts.get(index):
            cause = tr("{fault}; a start is “{start}”", fault=fault, start=chr(format.tileset.writing[START]))
            if not (asked or index or START in puzzle.tiles) and format.misplaced_tiles(puzzle):
                cause = tr("{cause}. Otherwise {other}", cause=cause, other=_in_no_format())
            return ReadError(cause, scanner.text.line_numbers(scanner.data, [scanner.starts[index]])[0])
    return None


def read_error(scanner: Scanner, fault: Fault) -> ReadError:
    cause, end = fault.cause, scanner.ends[-1] if scanner.ends else None
    if end and end <= fault.offset and scanner.data.find(b"\n", end, fault.offset) < 0:
        # The whole file may be this one line.
        cause = tr("after case {number}: {cause}", number=len(scanner.ends), cause=cause)
    return ReadError(cause, scanner.text.line_numbers(scanner.data, [fault.offset])[0])


def _in_no_format() -> str:
    return tr("this is in none of Keymaze's formats, which are {names}", names=", ".join(FORMATS))

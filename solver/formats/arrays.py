"""Reads boards that are arrays of strings, as JSON, Python, Java and C++ write them."""

import re

from solver.formats.bare import uneven_row, usual_width
from solver.formats.errors import Fault, Stray
from solver.formats.lines import Line, squeezed
from solver.formats.scanner import Scanner, check_size, not_utf8
from solver.formats.tidy import UNDECODED
from solver.formats.tileset import UNKNOWN, Tileset
from solver.model.puzzle import MAX_SIDE, START, Puzzle
from solver.support.language import tr

_OPENING = re.compile(rb"""[\[{](?=\s{0,200}["'])""")
_ROWS = re.compile(rb"""(?:\s*+["'][^"'\n]{0,8192}+["']\s*+,?){1,%d}+\s*+([\]}])?""" % (MAX_SIDE + 1))
_ROW = re.compile(rb"""["']([^"'\n]*)["']""")


def read_arrays(scanner: Scanner) -> None:
    while line := scanner.line_after(scanner.at):
        if array := _find_array(scanner, line):
            start = array.start() - 1
            if start > line.start:
                scanner.skip(scanner.part(line, start))
            while array:
                scanner.add(_read_array(scanner, array), array.start() - 1, array.end())
                scanner.at = array.end()
                opens = scanner.data.startswith(b'\n["', scanner.at)
                array = _ROWS.match(scanner.data, scanner.at + 2) if opens else None
        elif _names_row(line, scanner.tileset):
            raise Stray(line.start, tr("each row of this array goes in plain quotes, with commas between"))
        else:
            scanner.pass_over(line)


def _names_row(line: Line, tileset: Tileset) -> bool:
    """Rows of capitals look like words, so the scanner would skip them."""
    rows = filter(tileset.spells, re.findall(rb"""["'\[,] ?([A-Z]{3,})\b""", line.text))
    return any(tileset.writing[START] in row and tileset.has_ground(row) for row in rows)


def _find_array(scanner: Scanner, line: Line) -> re.Match[bytes] | None:
    """Among other text, an array with neither start nor ground is code, or a list of keys."""
    data, tileset = scanner.data, scanner.tileset
    for opening in _OPENING.finditer(data, line.start, line.end + 202):
        if opening.start() >= line.end:
            break
        if array := _ROWS.match(data, opening.end()):
            rows = _ROW.findall(array[0])
            tiles, alone = b"".join(rows), opening.start() == line.start and opening[0] == b"["
            has_start = tileset.writing[START] in tiles and not data.startswith(b":", array.end())
            has_row = any(len(row) > 1 and tileset.spells(row) and tileset.has_ground(row) for row in rows)
            if has_start or has_row or (alone and tileset.spells(tiles)):
                return array
    return None


def _read_array(scanner: Scanner, array: re.Match[bytes]) -> Puzzle:
    data, tileset, start = scanner.data, scanner.tileset, array.start() - 1
    rows = _ROW.findall(array[0])
    if b" " in array[0]:
        rows = [row.replace(b" ", b"") for row in rows]
    tiles, columns = b"".join(rows).translate(tileset.reading), len(rows[0])
    check_size(len(rows), columns or 1, start)
    if not array[1]:
        cause = tr("the array breaks off here; each row goes in quotes, and “]” comes after the last")
        raise Fault(min(array.end(), len(data.rstrip())), cause, start)
    if (
        columns == 1
        and re.match(rb"\s*[,\]}]\s*[\[{\]}\n]", data[array.end() : array.end() + 40])
        and (data[max(start - 40, 0) : start].rstrip().endswith((b"[", b"{")))
    ):
        raise Fault(start, tr("each row here is an array of tiles; write it as one string, as in “@.a”"))
    if UNKNOWN in tiles or len(set(map(len, rows))) > 1 or not columns:
        columns = usual_width(rows)
        for row in _ROW.finditer(data, *array.span()):
            if UNDECODED in row[1]:
                raise not_utf8(data, row.start())
            if not tileset.spells(row[1]):
                raise Fault(row.start(), tileset.explain_unknown(row[1]), start)
            if len(squeezed(row[1])) != columns:
                raise uneven_row(row.start(), len(squeezed(row[1])), columns)
        check_size(len(rows), columns, start)
    return Puzzle(len(rows), columns, tiles, (), None, scanner.format.goals[0])

"""Which format a text is in, or else which format's complaint fits it best."""

from solver.formats.catalogue import FORMATS, JUDGES
from solver.formats.complaints import Complaints, Failure, read_error
from solver.formats.errors import Ambiguous, Fault, PastLimit, Stray
from solver.formats.format import Format, Layout
from solver.formats.headed import HeadedReader
from solver.formats.keymaze import KEYMAZE
from solver.formats.scanner import PIECE, Scanner
from solver.formats.tidy import Text
from solver.model.puzzle import EXIT, KEYS, LETTERS, START
from solver.support.language import tr


def recognise(text: Text, asked: Format | None) -> Scanner:
    """The scanner that has read the whole text. Raises ReadError."""
    readings: list[Scanner] = []
    failures: list[Failure] = []
    rows = b""
    for format in [asked] if asked else _candidates(text):
        if rows and not format.tileset.spells(rows):
            continue  # it cannot read the board that another format has
        scanner = Scanner(text, format)
        try:
            _read_cases(scanner)
        except PastLimit as limit:
            raise read_error(scanner, limit.fault) from None
        except Fault as fault:
            if scanner.certain:
                raise read_error(scanner, fault) from None
            failures.append(Failure(scanner, fault.with_traceback(None)))
            continue
        if scanner.puzzles and (asked or scanner.certain):
            if format.prepare:
                scanner.puzzles[:] = map(format.prepare, scanner.puzzles)
            return scanner
        if scanner.puzzles:
            readings.append(scanner)
            first = scanner.puzzles[0]
            if format.header and not (rows or first.is_draft or scanner.skipped):
                rows = first.tiles.translate(format.tileset.writing)
    complaints = Complaints(text, failures)
    if readings:
        best = _best(readings)
        if not complaints.casts_doubt_on(best):
            return best
    raise complaints.error(asked is not None)


def _candidates(text: Text) -> list[Format]:
    """Those whose start and exit the text shows go first, which only saves time."""
    top = text.data[:PIECE]
    judges = sorted(
        JUDGES.values(), key=lambda judge: sum(mark not in top for mark in judge.tileset.marks[2:])
    )
    named = b"eymaze" in top or (b":" in text.data and b"goal:" in text.data)
    return [KEYMAZE, *judges] if named else judges


def _read_cases(scanner: Scanner) -> None:
    """Readers are imported as they are needed, since each compiles patterns."""
    format = scanner.format
    match format.layout:
        case Layout.HEADED:
            try:
                HeadedReader(scanner).read()
            except Stray as stray:
                if scanner.puzzles or not (format.header_optional and _read_without_header(scanner)):
                    raise stray from None
        case Layout.BARE:
            from solver.formats.bare import read_bare

            read_bare(scanner)
        case Layout.ARRAY:
            from solver.formats.arrays import read_arrays

            read_arrays(scanner)
        case Layout.FIELDS:
            from solver.formats.fields import FieldsReader

            FieldsReader(scanner).read()
    scanner.report(len(scanner.data))
    for index, puzzle in enumerate(scanner.puzzles if format.single_tiles else ()):
        if puzzle.tiles.count(format.single_tiles[0]) > LETTERS:
            raise Fault(scanner.starts[index], tr("this board is past the limit of 26 targets or jewels"))
        scanner.puzzles[index] = format.with_letters(puzzle)


def _read_without_header(scanner: Scanner) -> bool:
    from solver.formats.bare import read_bare

    if scanner.tileset.writing[EXIT] not in scanner.data:
        return False
    scanner.rewind()
    read_bare(scanner)
    return bool(scanner.puzzles) and all(EXIT in puzzle.tiles for puzzle in scanner.puzzles)


def _best(readings: list[Scanner]) -> Scanner:
    """Of those that leave least unread, puzzles come before drafts, and those that the judge allows first."""
    if len(readings) == 1:
        return readings[0]
    ranks = {scanner: _rank(scanner) for scanner in readings}
    least = min(ranks.values())
    best = [scanner for scanner in readings if ranks[scanner] == least]
    best = [each for each in best if all(each.format.part_two_of is not other.format for other in best)]
    order = list(FORMATS.values())
    best.sort(key=lambda scanner: order.index(scanner.format))
    if len(best) > 1 and not least[1]:
        # No two of the judges that can read one text word their answers alike.
        line = best[0].text.line_numbers(best[0].data, best[0].starts[:1])[0]
        raise Ambiguous([scanner.format for scanner in best], line)
    return best[0]


def _rank(scanner: Scanner) -> tuple[int, int, int, int]:
    format, puzzles = scanner.format, scanner.puzzles
    drafts = sum(bool(puzzle.is_draft or format.refusal_of_walkers(puzzle)) for puzzle in puzzles)
    # Numbered starts with nothing to fetch are more likely targets with no start.
    drafts += (
        format.walkers[0] > 1
        and format.tileset.writing[START] not in scanner.data
        and not puzzles[0].present(KEYS)
    )
    if not drafts:
        return scanner.skipped_bytes, 0, not format.header, not all(map(format.allows, puzzles))
    unended = not scanner.data[-PIECE:].rstrip().endswith(format.terminator.encode())
    oddities = unended + bool(format.misplaced_tiles(puzzles[0]))
    return scanner.skipped_bytes, drafts, START not in puzzles[0].tiles, oddities

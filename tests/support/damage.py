"""Files as people really bring them. Each kind of mess must read as the clean file."""

import random
import re

from solver.formats import FORMATS, Layout, write
from solver.model.outcome import Impossible, Solved
from solver.model.puzzle import EXIT, FLOOR, JEWELS, START, WALL, Puzzle

HEADED = [name for name, format in FORMATS.items() if format.layout is Layout.HEADED]
ARRAYS = [name for name, format in FORMATS.items() if format.layout is Layout.ARRAY]
ABOVE = [
    "Sample Input",
    "Sample Input 1",
    "Sample input:",
    "Example 2:",
    "Example 2",
    "HDU 1429",
    "Input:",
    "## Sample Input",
    "**Sample Input**",
    "样例输入",
    "输入样例 #1",
    "输入 #1 复制",
    "【样例 1 输入】",
    "예제 입력 1",
    "예제 입력 1 복사",
    "入力例 1",
    "サンプル",
    "範例輸入",
    "Sample Input Copy",
    "Day 18, part 1",
    "SAMPLE INPUT",
    "Inputcopy\tOutputcopy",
    "Входные данные",
]
BELOW = [
    "Sample Output",
    "Sample Output 1",
    "Output:",
    "样例输出",
    "输出 #1",
    "예제 출력 1",
    "### Sample Output",
    "SAMPLE OUTPUT",
    "sample output",
    "输出 #1复制",
]
PROSE = [
    "Time Limit: 4000/2000 MS (Java/Others)    Memory Limit: 65536/32768 K",
    "Total Submission(s): 9120    Accepted Submission(s): 3302",
    "2 초\t128 MB\t21004\t8533\t5721\t37.9%",
    "Posted 2019-08-12 10:22:33 by a reader, 3 4 comments",
    ". 代表路",
    "* 代表墙",
    "@ 代表起点",
    "[*] marks a wall;",
    "A-J: doors (2 <= n, m <= 20)",
    "Explanation: go from @ to a, then through A to the exit.",
    "The walk takes 2 3 or 4 turns... Keys: ['a', 'b'].",
    "#include <cstdio>",
    "for (int i = 0; i < 4; i++) {",
    "int d[4][2] = {{1, 0}, {0, 1}};",
    "}",
    "---",
]
WRAPPINGS = [
    ("// ", ""),
    ("//", ""),
    ("# ", ""),
    ("  '", "',"),
    ('"', '",'),
    ('"', '\\n" +'),
    ("`", "`"),
    ("-- ", ""),
]
ENCODINGS = ["utf-8-sig", "utf-16", "gbk", "big5", "euc-kr", "shift_jis", "cp1252"]


def random_puzzles(rng, format, drafts=False):
    """Puzzles that the format holds. Small and odd ones are likely: one row, all letters, all walls."""
    while True:
        cases = rng.choice([1, 1, 2, 3, 4]) if format.holds_several else 1
        puzzles = [_random_puzzle(rng, format, drafts) for _ in range(cases)]
        if any(map(format.refusal, puzzles)) or (not drafts and any(each.is_draft for each in puzzles)):
            continue
        # Among other text, a lone bare row with no floor or wall is a word, an address or a number.
        bare = format.layout is Layout.BARE
        rows = [row.encode() for row in format.draw(puzzles[0])]
        if not bare or (not rows[-1].isdigit() and (drafts or all(map(format.tileset.has_ground, rows)))):
            return puzzles


def _random_puzzle(rng, format, drafts):
    rows, columns = (rng.choice([1, 1, 2, 2, 3, 4, 5, 6, 10, 11, 12]) for _ in range(2))
    jewels = JEWELS[: rng.randint(0, 4)] if JEWELS[0] in format.tileset else range(0)
    spelled = set(format.tileset.spelling.values())
    items = sorted(spelled - {START, FLOOR, WALL, *JEWELS}) + list(jewels)
    plain = [FLOOR] * 3 + [WALL] * 2 + [rng.choice(items), *({EXIT} & spelled)]
    palette = rng.choice([plain] * 5 + [items, [WALL], [FLOOR], sorted({EXIT} & spelled) or plain])
    tiles = bytearray(rng.choices(palette, k=rows * columns))
    for _ in range(rng.choice([0, 0, 1, 2, 4]) if drafts else format.walkers[0]):
        tiles[rng.randrange(len(tiles))] = START
    values = [rng.choice([0, 1, 2, 3, 30, 10**15]) for _ in jewels]
    if not format.is_judge:  # which lists only the jewels on the board
        last = max((tile for tile in jewels if tile in tiles), default=JEWELS.start - 1)
        values = [value * (tile in tiles) for tile, value in zip(jewels, values, strict=True) if tile <= last]
    limit = rng.choice([None, 0, 1, 9, 10, rng.randrange(120)]) if format.limit_name else None
    return _in_reading_order(
        format, Puzzle(rows, columns, bytes(tiles), tuple(values), limit, rng.choice(format.goals))
    )


def _in_reading_order(format, puzzle):
    """With the letters that the format gives to targets and jewels that have none."""
    if not (kind := format.single_tiles):
        return puzzle
    letters = iter(kind)
    tiles = bytes(next(letters, FLOOR) if tile in kind else tile for tile in puzzle.tiles)
    return puzzle._replace(tiles=tiles, values=(1,) * sum(tile in JEWELS for tile in tiles))


def ordinary_puzzle(rng, format):
    """Such as a judge gives: of some size, mostly floor and wall, and walled in if need be."""
    rows, columns = rng.sample(range(5, 10), 2)
    tiles = bytearray(rng.choices([FLOOR, FLOOR, WALL], k=rows * columns))
    letters = format.bounds.letters.encode()[:1]
    items = [*[START] * format.walkers[0], EXIT, *letters, *letters.upper(), *JEWELS[:2]]
    places = range(len(tiles))
    if format.bounds.walled_in:
        places = [row * columns + column for row in range(1, rows - 1) for column in range(1, columns - 1)]
        tiles = bytearray(tile if place in places else WALL for place, tile in enumerate(tiles))
    for place, tile in zip(rng.sample(places, len(items)), items, strict=True):
        tiles[place] = tile if tile in format.tileset else FLOOR
    values = (30, 500) if JEWELS[0] in tiles else ()
    limit = rng.randint(1, 99) if format.limit_name else None
    return _in_reading_order(format, Puzzle(rows, columns, bytes(tiles), values, limit, format.goals[0]))


class Paste:
    """A clean file, and one method for each kind of mess. They apply in the order of KINDS."""

    def __init__(self, seed, name, puzzles=None):
        self.rng = random.Random(seed)
        self.format = FORMATS[name]
        self.puzzles = puzzles or random_puzzles(self.rng, self.format)
        self.text = write(self.format, self.puzzles)
        self.encoding = "utf-8"
        self.rows = {row for puzzle in self.puzzles for row in self.format.draw(puzzle)}

    def with_mess(self, kinds):
        for kind in KINDS:
            if kind in kinds:
                getattr(self, kind)()
        return self

    @property
    def data(self):
        return self.text.encode(self.encoding)

    def _each_line(self, change):
        self.text = "".join(change(line) + "\n" for line in self.text.splitlines())

    def _answers(self):
        # An answer that is spelt in tiles, and as wide as the board, could be a row.
        columns, spells = self.puzzles[-1].columns, self.format.tileset.spells
        likely = [
            each
            for each in (0, 1, 2, 5, 10, 11, 16)
            if self.format.header or len(str(each)) != columns or not spells(b"%d" % each)
        ]
        steps = self.rng.choices(likely or [0], k=len(self.puzzles))
        return self.format.answers([Solved("R" * each, each) if each else Impossible() for each in steps])

    def no_count_or_terminator(self):
        self.text = self.text.removeprefix(f"{self._count()}\n\n").removesuffix(self.format.ending)

    def python_list(self):
        if self.format.name in ARRAYS:
            self.text = (
                self.text.replace("[", "[\n  ").replace(",", ",\n  ").replace("]", ",\n]").replace('"', "'")
            )

    def glued_rows(self):
        if self.format.name in HEADED:
            for puzzle in self.puzzles:
                rows = self.format.draw(puzzle)
                header = "\n".join(self.format.case_lines(puzzle)[: -len(rows)])
                case = re.escape("\n".join([header, *rows]))
                self.text = re.sub(f"(?m)^{case}$", f"{header}\n{''.join(rows)}", self.text)
                self.rows.add("".join(rows))

    def spaced_tiles(self):
        gap = self.rng.choice([" ", " ", "  ", "\t"])
        self._each_line(lambda line: gap.join(line) if line in self.rows and line != self._count() else line)

    def _count(self):
        return str(len(self.puzzles)) * self.format.counted

    def other_exit(self):
        self.text = self.text.replace("<", ">")

    def no_blank_lines(self):
        self.text = re.sub("\n+", "\n", self.text)

    def one_line(self):
        if self.format.name in (*HEADED, *ARRAYS):
            self.text = " ".join(self.text.split()) + "\n"

    def wrapped(self):
        if self.format.name in HEADED:
            before, after = self.rng.choice(WRAPPINGS)
            self._each_line(lambda line: before + line + after)

    def full_width(self):
        self.text = self.text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})

    def escapes(self):
        self.text = re.sub(r"[*#]", r"\\\g<0>", self.text)

    def entities(self):
        self.text = self.text.replace("<", "&lt;").replace('"', "&quot;")

    def smart_quotes(self):
        self.text = re.sub('"([^"]*)"', r"“\1”", re.sub("'([^']*)'", r"‘\1’", self.text))

    def html(self):
        tags = ["{}\n", "{}<br />\n", "{}<br>", '<div class="line">{}</div>', "<li><span>{}</span></li>\n"]
        tag = self.rng.choice(tags)
        text = "".join(map(tag.format, self.text.splitlines()))
        self.text = f'<style>p {{ margin: 1 2 }}</style><ul><tr><pre\n id="sample">{text}</pre></tr></ul>\n'

    def code_fence(self):
        self.text = f"```{self.rng.choice(['', 'text', 'plain'])}\n{self.text}```\n"

    def output_below(self):
        self.text += "\n" * self.rng.randint(0, 1) + self._answers()

    def headings(self):
        one_line = self.text.count("\n") == 1 and self.format.layout is not Layout.BARE
        gap = self.rng.choice([" ", "\n"]) if one_line else self.rng.choice(["\n", "\n\n", "\nCopy\n"])
        if self.format.name not in HEADED or any(puzzle.columns == 4 for puzzle in self.puzzles):
            gap = gap.replace("Copy\n", "")  # that could be a row, and is refused
        answers = self._answers().replace("\n", " ") if gap == " " else self._answers()
        self.text = gap.join([self.rng.choice(ABOVE), self.text[:-1], self.rng.choice(BELOW), answers + "\n"])

    def second_sample(self):
        other = Paste(self.rng.random(), self.format.name).with_mess(["headings"])
        self.text += self.rng.choice(["Notes:\n", "\n说明\n"]) + other.text
        self.puzzles = self.puzzles + other.puzzles

    def prose(self):
        above, below = ("\n".join(self.rng.sample(PROSE, 4)) for _ in range(2))
        self.text = f"{above}\n\nSample:\n{self.text}\nHint:\n{below}\n"

    def double_spaced(self):
        self.text = self.text.replace("\n", "\n" * self.rng.randint(2, 3))

    def indented(self):
        indent = self.rng.choice(["  ", "    ", "\t", "\xa0\xa0", "\u3000"])
        self._each_line(lambda line: indent + line)

    def trailing_spaces(self):
        self._each_line(lambda line: line + self.rng.choice(["", " ", "  ", "\t", "\xa0"]))

    def quoted(self):
        if "</" in self.text:
            return
        mark = self.rng.choice(["> ", "> ", ">", "> > "])
        self._each_line(lambda line: mark + line)

    def odd_spaces(self):
        self.text = self.text.replace(" ", self.rng.choice(["\xa0", "\u3000", "\u2002", "\t"]))

    def zero_width(self):
        if "</" in self.text or "&" in self.text:
            return
        self.text = "".join(each + "\u200b" * (self.rng.random() < 0.05) for each in self.text)

    def line_endings(self):
        self.text = self.text.replace("\n", self.rng.choice(["\r\n", "\r", "\r\r\n"]))

    def odd_ending(self):
        self.text = self.text.rstrip("\r\n") + self.rng.choice(["", "\x1a", "\n\x1a", "\n\n\n"])

    def other_encoding(self):
        for encoding in self.rng.sample(ENCODINGS, len(ENCODINGS)):
            # Only UTF-8 and UTF-16 keep quotation marks, and Big5's and Shift JIS's wide space ends in `@`.
            lost = (
                "“‘\u200b"
                + "".join(map(chr, range(0xFF01, 0xFF5F))).replace("：", "")
                + "\u3000" * (encoding in ("big5", "shift_jis"))
            )
            lost += "\u3000\xa0" * (self.format.name not in HEADED)  # no header confirms the width
            keeps = "utf" in encoding or not any(each in self.text for each in lost)
            if keeps and self.text.encode(encoding, "replace").decode(encoding) == self.text:
                self.encoding = encoding
                return


KINDS = [name for name, method in vars(Paste).items() if callable(method) and name[0] != "_"][1:]

FAULTS = [
    "short row",
    "long row",
    "unknown tile",
    "missing row",
    "extra row",
    "shifted tile",
    "swapped sides",
]


def with_fault(seed, name, fault):
    """A paste with one real fault, and the line that its error names. None if it cannot have that fault."""
    rng, format = random.Random(seed), FORMATS[name]
    puzzles = [ordinary_puzzle(rng, format) for _ in range(3 if format.holds_several else 1)]
    if name not in HEADED and fault in ("missing row", "extra row", "swapped sides"):
        return None
    paste, index = Paste(seed, name, puzzles), rng.randrange(len(puzzles))
    rows = format.draw(puzzles[index])
    row = rng.randrange(len(rows) - (fault == "shifted tile"))
    cut = rng.randrange(len(rows[row]))
    changed = list(rows)
    match fault:
        case "short row":
            changed[row] = rows[row][:-1]
        case "long row":
            changed[row] += chr(format.tileset.writing[FLOOR])
        case "unknown tile":
            changed[row] = rows[row][:cut] + rng.choice("?_%墙") + rows[row][cut + 1 :]
        case "missing row":
            del changed[row]
        case "extra row":
            changed.append(rows[row])
        case "shifted tile":
            changed[row : row + 2] = rows[row][:-1], rows[row][-1] + rows[row + 1]
        case "swapped sides":
            changed = list(map("".join, zip(*rows, strict=True)))
    joint = '","' if name in ARRAYS else "\n"
    line = paste.text[: paste.text.index(joint.join(rows))].count("\n") + 1
    paste.text = paste.text.replace(joint.join(rows), joint.join(changed))
    paste.rows |= set(changed)
    header = line - 1 - format.counted
    named = {"missing row": header, "swapped sides": header, "extra row": line + len(rows)}
    return paste, named.get(fault, line + row * (joint == "\n"))

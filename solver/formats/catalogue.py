"""Every format. A new one is a module, and a line in each list here."""

from solver.formats.aoc2019_18 import Aoc2019Day18
from solver.formats.boj1194 import Boj1194
from solver.formats.format import Format
from solver.formats.hdu1044 import Hdu1044
from solver.formats.hdu1429 import Hdu1429
from solver.formats.hdu1885 import Hdu1885
from solver.formats.keymaze import Keymaze
from solver.formats.leetcode864 import Leetcode864

FORMATS: dict[str, Format] = {
    format.name: format
    for format in (Hdu1429(), Hdu1044(), Hdu1885(), Boj1194(), Leetcode864(), Aoc2019Day18(), Keymaze())
}

# From the layout that says most to the one that says least. A draft with no start may read both as boj1194
# and as hdu1885, but only the second takes the closing `0 0`.
RECOGNITION_ORDER = [
    FORMATS[name]
    for name in ("keymaze", "hdu1044", "hdu1429", "boj1194", "hdu1885", "leetcode864", "aoc2019-18")
]

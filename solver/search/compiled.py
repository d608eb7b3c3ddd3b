"""How this folder's functions are compiled, and kept on disk.

They release the GIL and never allocate. Python hands them their arrays, so it can count the memory, and
numba can leave out reference counting, which makes them quicker to run and to compile.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from solver.model.outcome import Impossible, Outcome, Solved

type Array = NDArray[Any]

NO_ROUTE, GAVE_UP = -1, -2
"""What a kernel returns in place of a count. It gives up when its arrays are full, and when cancelled."""

lowest_bit: Callable[[int], int] = trailing_zeros

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_SOLVER = Path(__file__).parents[1]
SOURCES = sorted(path for layer in ("search", "model", "support") for path in (_SOLVER / layer).rglob("*.py"))
"""Every file that a kernel can be made from. numba alone would miss a change in any but the kernel's own."""
_EDITION = zlib.crc32(b"".join(map(Path.read_bytes, SOURCES)), zlib.crc32(numba.__version__.encode()))


class _Cache(FunctionCache):  # type: ignore[misc]
    """A file for each signature, led by a checksum. numba's own has none, and runs damaged machine code."""

    def load_overload(self, signature: object, context: Any) -> object:
        """Skips loading the compiler, which is a quarter of a short run and of no use to finished code."""
        with suppress(OSError):
            stored = self._file(signature, context.codegen()).read_bytes()
            if stored[4:] and stored[:4] == _checksum(stored[4:]):
                return self._impl.rebuild(context, pickle.loads(stored[4:]))
        return None

    def save_overload(self, signature: object, result: Any) -> None:
        code, file = dumps(self._impl.reduce(result)), self._file(signature, result.codegen)
        with suppress(OSError):  # A full disk costs a compile next time, not this answer.
            self._impl.locator.ensure_cache_path()
            with self._cache_file._open_for_write(str(file)) as stream:
                stream.write(_checksum(code) + code)

    def _file(self, signature: object, codegen: Any) -> Path:
        variant = repr((signature, codegen.magic_tuple(), sys.version_info[:2], numba.config.BOUNDSCHECK))
        name = f"{self._py_func.__module__}.{self._py_func.__name__}.{zlib.crc32(variant.encode()):08x}.nbc"
        return Path(self.cache_path, name)


def _checksum(code: bytes) -> bytes:
    """Fails for another edition's code too."""
    return zlib.crc32(code, _EDITION).to_bytes(4)


def can_keep() -> bool:
    """Whether some folder can be written, so that what is compiled here serves other runs."""
    with suppress(RuntimeError):
        return os.access(_Cache(can_keep).cache_path, os.W_OK)
    return False


def outcome_of(steps: int, score: int, moves: Array, search: str) -> Outcome | None:
    """What a kernel's result means. None if it gave up."""
    if steps >= 0:
        return Solved(moves[:steps].tobytes().decode(), score, search)
    return Impossible(search) if steps == NO_ROUTE else None


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Called from Python, or from another kernel. Compiled on its first call, and kept where it can be."""
    compiled = _dispatcher(function)
    # It would search every installed package for extensions to numba, and none is used here.
    compiled._compilation_chain_init_hook = lambda: None
    with suppress(RuntimeError):  # No folder can be written.
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def helper[Function: Callable[..., Any]](function: Function) -> Function:
    """Called only from compiled code."""
    return cast(Function, _dispatcher(function, no_cpython_wrapper=True, forceinline=True))


def _dispatcher(function: Callable[..., Any], **options: bool) -> Any:
    """Takes every signed integer as 64 bits. numba would compile again for each constant and each width."""
    compiled = numba.njit(**_OPTIONS, **options)(function)
    template_for = compiled.get_call_template

    def widened(kind: Any) -> Any:
        return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind

    compiled.get_call_template = lambda kinds, named: template_for(tuple(map(widened, kinds)), named)
    return compiled


@helper
def scatter(key: int, buckets: int, salt: int = 0) -> int:
    """A hash of `key` and `salt`, below `buckets`. Unsigned, as signed overflow is undefined in numba."""
    mixed = np.uint64(key) + np.uint64(salt) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(29))) * np.uint64(0x2545F4914F6CDD1D)
    return np.int64(((mixed >> np.uint64(32)) * np.uint64(buckets)) >> np.uint64(32))  # type: ignore[return-value]


@helper
def count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count

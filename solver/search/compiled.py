"""How this folder's functions are compiled.

They release the GIL and never allocate. Python hands them their arrays, so it can count the memory, and
numba can leave out reference counting, which makes them quicker to run and to compile.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import numba
from numba.core.caching import FunctionCache
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

type Array = NDArray[Any]

NO_ROUTE, GAVE_UP = -1, -2
"""What a kernel returns in place of a count. It gives up when its arrays are full, and when cancelled."""

lowest_bit: Callable[[int], int] = trailing_zeros

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _edition() -> str:
    """Changes with anything that compiled code is made from."""
    folder = Path(__file__).parent
    sources = [*sorted(folder.rglob("*.py")), *sorted(folder.parent.glob("model/*.py"))]
    text = b"".join(source.read_bytes() for source in sources)
    return f"{zlib.crc32(text, bool(numba.config.BOUNDSCHECK)):08x}"


_EDITION = _edition()


class _Cache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: object, context: object) -> object:
        """Skips loading the compiler, which is a quarter of a short run and of no use to finished code."""
        try:
            return self._load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything. Forget it, and compile again.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, result: object) -> None:
        with suppress(Exception):  # A full disk costs a compile next time, not this answer.
            super().save_overload(signature, result)


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Called from Python. Compiled on its first call, and kept on disk where a folder can be written."""
    # numba names its cache after the function, and alone would miss a change to a helper in another file.
    function.__qualname__ += f"_{_EDITION}"
    compiled = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder can be written.
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def helper[Function: Callable[..., Any]](function: Function) -> Function:
    """Called only from compiled code."""
    return cast(Function, numba.njit(**_OPTIONS, no_cpython_wrapper=True, forceinline=True)(function))


@helper
def scatter(key: int, buckets: int) -> int:
    """A hash of `key`, below `buckets`."""
    mixed = (key ^ key >> 29) * 0x2545F4914F6CDD1D
    return (mixed >> 32 & 0x7FFFFFFF) * buckets >> 31

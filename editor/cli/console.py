"""What the subcommands share: input, output, progress and Ctrl+C."""

import argparse
import errno
import math
import re
import select
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from solver import formats
from solver.formats import FORMATS, Format, ReadError, Reading, storage
from solver.support.watch import Watch

TICK = 0.1
QUIET_SECONDS = 0.7
"""Work that is done sooner shows no progress."""
CLEAN_UP_SECONDS = 0.3
"""How long an interrupted job may take to tidy up. A search stops sooner, and a compiler never does."""
_NOTED_LINES = 3


class BadInput(Exception):
    """Ends the command with this one message, and status 2."""


def add_file(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    """Adds `file`, and `format` for the rare text that recognition gets wrong."""
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?" if optional else None,
        default="-",
        help="the puzzles; - or nothing for standard input"
        if optional
        else "the puzzles; - for standard input",
    )
    add_format(parser, "--format", "read FILE as this format, in place of the one recognised")


def add_format(parser: argparse.ArgumentParser, flag: str, purpose: str, *, required: bool = False) -> None:
    """The argument's value is a Format."""
    help = f"{purpose}: {', '.join(FORMATS)}"
    parser.add_argument(flag, metavar="F", type=_format_named, required=required, help=help)


def _format_named(name: str) -> Format:
    if name.lower() not in FORMATS:
        raise argparse.ArgumentTypeError(f"no format is named {name}; choose from {', '.join(FORMATS)}")
    return FORMATS[name.lower()]


def add_seconds(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds", metavar="T", type=_seconds, help="leave a case unfinished after this long"
    )


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text} is not a number of seconds above 0")


def name_of(file: str) -> str:
    return "standard input" if file == "-" else file


@contextmanager
def input_bytes(file: str) -> Iterator[bytes]:
    """FILE's bytes. A ReadError inside the block becomes BadInput with the file's name."""
    try:
        try:
            data = _standard_input() if file == "-" else formats.read_bytes(Path(file))
        except OSError as error:
            raise BadInput(f"{name_of(file)}: {storage.why_failed(error)}") from None
        yield data
    except ReadError as error:
        raise BadInput(f"{name_of(file)}: {error}") from None


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise BadInput("there is no standard input to read; name a FILE")
    if sys.stdin.isatty():
        say(f"paste the puzzles, then press {'Ctrl+Z and Enter' if sys.platform == 'win32' else 'Ctrl+D'}")
    return formats.read_stream(cast(BufferedIOBase, sys.stdin.buffer))


def read_input(file: str, format: Format | None = None) -> Reading:
    """The puzzles of FILE, none of them a draft. Skipped text is mentioned on standard error."""
    with input_bytes(file) as data:
        reading = read_puzzles(data, format)
    mention_skipped(file, reading)
    return reading


def read_puzzles(data: bytes, format: Format | None) -> Reading:
    """Raises ReadError, for a draft too."""
    reading = watched("Reading", partial(formats.read, formats.decode(data), format))
    reading.refuse_drafts()
    return reading


def mention_skipped(file: str, reading: Reading) -> None:
    notes = [f"line {line} “{formats.excerpt(text)}”" for line, text in reading.skipped[:_NOTED_LINES]]
    if more := reading.skipped_count - len(notes):
        notes.append(f"and {more:,} more, up to line {reading.skipped[-1][0]}")
    if notes:
        say(f"{name_of(file)}: skipped text that is no part of a case: {', '.join(notes)}")


def printable(text: str) -> str:
    """Without the control characters by which a file's text or name could command the terminal."""
    return re.sub("[\0-\t\v-\x1f\x7f-\x9f]", "?", text)


def say(message: str) -> None:
    _progress.clear()
    with suppress(OSError):
        print(f"keymaze: {printable(message)}", file=sys.stderr, flush=True)


def write(text: str) -> None:
    """To standard output, as UTF-8 with LF on every system."""
    _progress.clear()
    try:
        sys.stdout.buffer.write(text.encode(errors="replace"))
        sys.stdout.buffer.flush()
    except OSError as error:
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:  # the second, on Windows
            raise BrokenPipeError from None
        with suppress(OSError):
            sys.stdout.close()  # or Python would try again, and complain, as it exits
        raise BadInput(f"cannot write to standard output: {error.strerror}") from None


def write_file(path: Path, data: str | bytes) -> None:
    with _naming(path):
        storage.write_atomically(path, data.encode() if isinstance(data, str) else data)


def check_output(path: Path) -> None:
    """Before a long run, not after it."""
    with _naming(path):
        storage.check_target(path)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: {storage.why_failed(error)}") from None


def watched[Result](
    label: str, job: Callable[[Watch], Result], tick: Callable[[], str | None] | None = None
) -> Result:
    """Run `job` in a thread, so that this one can show progress and hear Ctrl+C during a compiled search.

    `tick` is called on this thread ten times a second, and may give a text to show in place of the label.
    """
    watch = Watch()
    result: Future[Result] = Future()

    def work() -> None:
        try:
            result.set_result(job(watch))
        except BaseException as error:
            result.set_exception(error)

    began, thread = time.monotonic(), threading.Thread(target=work, daemon=True)
    thread.start()
    try:
        thread.join(TICK)
        while not result.done():
            text = (tick and tick()) or label
            _check_pipe()
            if (seconds := time.monotonic() - began) > QUIET_SECONDS:
                _progress.show(text, watch, seconds)
            thread.join(TICK)
        return result.result()
    finally:
        _progress.clear()
        if not result.done():
            watch.cancel()
            with suppress(Exception):
                result.exception(CLEAN_UP_SECONDS)


def _check_pipe() -> None:
    """Notice a reader that has gone, even with nothing to write to it yet."""
    if sys.platform == "linux" and sys.__stdout__ and sys.stdout is sys.__stdout__:
        poll = select.poll()
        poll.register(sys.__stdout__, 0)
        if any(events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0)):
            raise BrokenPipeError


class _ProgressLine:
    """One line on standard error, if that is a terminal. It needs only the carriage return."""

    def __init__(self) -> None:
        self._width = 0

    def show(self, text: str, watch: Watch, seconds: float) -> None:
        if not sys.stderr.isatty():
            return
        parts = [text, f"{watch.fraction:.0%}" if watch.fraction else "", f"{seconds:.0f} s"]
        parts.append(f"{watch.states:,} states" if watch.states else "")
        line = ", ".join(filter(None, parts))[: shutil.get_terminal_size().columns - 2]
        self._width = max(self._width, len(line))  # first, since Ctrl+C may come as soon as the line shows
        print(f"\r{line:<{self._width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0


_progress = _ProgressLine()

"""Every export. The command, its help and the dialog all read this table."""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from editor.export.cases import Request
from editor.export.output import ExportError, check_file, unknown_suffix, write_file
from solver.formats import storage
from solver.support.language import tr
from solver.support.watch import Watch

if TYPE_CHECKING:
    from editor.export.picture import Picture


class Export(NamedTuple):
    suffix: str
    title: Callable[[], str]
    purpose: Callable[[], str]
    make: Callable[[Request, Watch], bytes]
    preview: Callable[[Request, Watch], Picture] | None = None
    """None for plain text, which is its own preview and needs no Qt."""
    options: tuple[str, ...] = ()
    """The fields of `Options` that it heeds."""
    one_case: bool = False
    flag: str = ""
    """Where two share a suffix, the command's flag that asks for this one."""
    tag: str = ""
    """Ends the name that is offered, where the bare one may be the puzzles' own or another export's."""

    @property
    def name(self) -> str:
        return self.flag or self.suffix

    def save(self, path: Path, request: Request, watch: Watch) -> None:
        """Raises `ExportError`, and before any search where it can."""
        if (source := request.cases.source) and storage.same_file(path, source):
            raise ExportError(tr("the puzzles came from {name}; choose another name", name=path.name))
        check_file(path)
        write_file(path, self.make(request, watch), watch)


def _lazy(name: str) -> Callable[[Request, Watch], Any]:
    """A function of this package, imported when it is called, as Qt takes long to load."""
    return lambda request, watch: resolve_name(f"editor.export.{name}")(request, watch)


def _figure(suffix: str, title: Callable[[], str], purpose: Callable[[], str], make: str) -> Export:
    options = ("route", "caption", "legend", "dark")
    return Export(suffix, title, purpose, _lazy(make), _lazy("figure:of_case"), options, one_case=True)


WORKSHEET = Export(
    ".pdf",
    lambda: tr("Worksheet (PDF)"),
    lambda: tr("Every case on paper, with the answers on pages of their own."),
    _lazy("worksheet:pdf"),
    _lazy("worksheet:first_page"),
    ("answers", "paper"),
    flag="worksheet",
    tag="worksheet",
)
EXPORTS = (
    _figure(".png", lambda: tr("Picture (PNG)"), lambda: tr("For a blog, slides or a chat."), "figure:png"),
    _figure(".svg", lambda: tr("Drawing (SVG)"), lambda: tr("Sharp at any size, for the web."), "figure:svg"),
    _figure(
        ".pdf",
        lambda: tr("Drawing (PDF)"),
        lambda: tr("Sharp at any size, for print and LaTeX."),
        "figure:pdf",
    ),
    _figure(
        ".gif",
        lambda: tr("Animation (GIF)"),
        lambda: tr("The walk from start to end, and then the whole route."),
        "animation:of_case",
    ),
    Export(
        ".html",
        lambda: tr("Page to play (HTML)"),
        lambda: tr("One file to play in any browser or phone, with no network."),
        _lazy("page:html"),
        _lazy("page:preview"),
        ("dark",),
    ),
    WORKSHEET,
    Export(
        ".out",
        lambda: tr("Judge's output"),
        lambda: tr("What a correct program prints."),
        _lazy("texts:judge_output"),
    ),
    Export(
        ".json",
        lambda: tr("Answers (JSON)"),
        lambda: tr("Status, steps, score and moves, for scripts."),
        _lazy("texts:json"),
    ),
    Export(
        ".txt",
        lambda: tr("Route in text"),
        lambda: tr("The route drawn in characters, with its legs and moves."),
        _lazy("texts:routes"),
        tag="route",
    ),
)


def export_for(path: Path, flag: str = "") -> Export:
    offered = {export.suffix: export for export in EXPORTS if export.flag == flag}
    if path.suffix.lower() not in offered:
        raise unknown_suffix(path, list(offered))
    return offered[path.suffix.lower()]


def unfinished_notice(request: Request) -> str | None:
    """A clause for after an export that shows a case whose search did not finish."""
    cases = request.cases.unfinished(request.chosen)
    if len(cases) > 1:
        return tr("{count} cases are unfinished, and have no proved answer in the export", count=len(cases))
    if cases:
        return tr("case {case} is unfinished, and has no proved answer in the export", case=cases[0] + 1)
    return None

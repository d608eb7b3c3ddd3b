"""Random edits, undos, redos and saves, against a plain list of every state."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from solver import formats
from solver.model.puzzle import DOORS, EXIT, JEWELS, KEYS, START, WALL
from tests.support.boards import board

SHORTCUTS = (
    "Ctrl+D Ctrl+Return Ctrl+Shift+D Ctrl+Shift+PgUp Ctrl+Shift+PgDown Ctrl+R Ctrl+Shift+H Ctrl+B Delete"
)
STEPS = "Ctrl+PgUp Ctrl+PgDown Right Down Shift+Right Shift+Down Alt+Right Ctrl+C Ctrl+X Ctrl+V Ctrl+Shift+X"
cells = st.tuples(st.integers(0, 2), st.integers(0, 3))


def as_filed(cases):
    """The keymaze format keeps no value for a jewel that is not on the board."""
    return formats.write(formats.FORMATS["keymaze"], cases)


def test_nothing_is_lost_and_modified_is_true_to_the_file(person, tmp_path):
    path, document = tmp_path / "work.keymaze", person.document

    class Editing(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            path.write_text(as_filed([board("@.a. .*A. 0..^", values=[5]), board("@^")]))
            document.load([board("@")], document.source)
            person.window.opening.open_file(path)
            self.states, self.at = [list(document.cases)], 0
            self.saved = self.states[0]

        def record(self):
            if document.history.index() != self.at:
                self.at += 1
                self.states[self.at :] = [list(document.cases)]

        @rule(
            tool=st.sampled_from("1234568"),
            tile=st.sampled_from([WALL, START, EXIT, KEYS[0], DOORS[0], JEWELS[0]]),
            one=cells,
            other=cells,
        )
        def draw(self, tool, tile, one, other):
            person.pick(tile)
            person.press(tool)
            person.drag(one, other)
            self.record()

        @rule(keys=st.sampled_from([*SHORTCUTS.split(), *STEPS.split()]))
        def press(self, keys):
            person.press(keys)
            self.record()

        @rule(field=st.sampled_from(["rows", "columns"]), number=st.integers(1, 6))
        def resize(self, field, number):
            person.fill_in(getattr(person.workspace.fields, field), str(number))
            document.end_run()  # a run is one step, and has tests of its own
            person.board.setFocus()
            self.record()

        @rule()
        def switch_the_limit(self):
            person.workspace.fields.limited.click()
            person.board.setFocus()
            self.record()

        @rule()
        def undo(self):
            person.press("Ctrl+Z")
            self.at = max(self.at - 1, 0)

        @rule()
        def redo(self):
            person.press("Ctrl+Y")
            self.at = min(self.at + 1, len(self.states) - 1)

        @rule()
        def save(self):
            person.press("Ctrl+S")
            self.saved = self.states[self.at]

        @invariant()
        def agrees(self):
            assert document.cases == self.states[self.at]
            assert path.read_text() == as_filed(self.saved)
            assert person.window.isWindowModified() == (document.cases != self.saved)

        def teardown(self):
            person.press(*["Ctrl+Z"] * self.at)
            assert document.cases == self.states[0]

    run_state_machine_as_test(Editing, settings=settings(max_examples=12, stateful_step_count=40))

import threading

import pytest

from solver.support.watch import STATES, Cancelled, Watch


def test_a_deadline_leaves_the_block_and_spares_the_parent():
    watch = Watch()
    with watch.child(seconds=0.01) as timed:
        while True:
            timed.check()
            threading.Event().wait(0.001)
    assert not watch.cancelled


def test_a_cancel_reaches_every_descendant_and_is_raised_past_them():
    watch = Watch()
    with pytest.raises(Cancelled), watch.child() as child, child.child(seconds=600) as grandchild:
        watch.cancel()
        grandchild.check()


def test_a_watch_counts_its_childrens_states_while_they_run_and_after():
    watch = Watch()
    with watch.child() as child:
        child.flags[STATES] = 7
        assert watch.states == 7
    assert watch.states == 7

"""Where parted lanes meet, against the definition of a post-dominator."""

from hypothesis import given, settings
from hypothesis import strategies as st

from gbx_harness.sim.flow import END, join_points

BLOCKS = 7
SUCCESSORS = st.lists(st.integers(END, BLOCKS - 1), min_size=1, max_size=3, unique=True)


def returns(graph, start, avoiding=None):
    reached = {start}
    for _ in graph:
        reached |= {x for block in reached - {END} for x in graph[block] if x != avoiding}
    return END in reached


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.fixed_dictionaries(dict.fromkeys(range(BLOCKS), SUCCESSORS)))
def test_lanes_meet_at_the_first_block_that_is_on_every_way_out(graph):
    after = {
        start: {x for x in graph if x != start and not returns(graph, start, avoiding=x)}
        for start in graph
        if returns(graph, start)
    }
    joins = join_points(graph, 0, "ipdom")
    for start, later in after.items():
        assert joins[start] == [x for x in later if after[x] == later - {x}]

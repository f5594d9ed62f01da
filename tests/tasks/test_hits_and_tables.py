"""No cell and no hit is lost without an error."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbx_codegen.asm import assemble
from gbxcule import GbxError, Task, VecEnv

# Each frame it talks to the people in the list at C100, which ends with a 0.
GAME = assemble("""
org $0040
    reti
org $0150
    ld a, 1 :: ldh [$FFFF], a :: ei
Frame:
    halt
    ld hl, $C100
Next:
    ld a, [hl+] :: and a :: jr z, Frame
    ld [$C000], a
Talk:
    nop
Leave:
    jr Next
""")
TALK = {"at": "Talk", "capture": {"speaker": 0xC000}}


def talking(**keys):
    return Task(
        rom=GAME.cartridge(),
        symbols=GAME.sym().encode(),
        start={"frames": 4},
        observation="none",
        **{"frames": 1, "hooks": {"talk": TALK}} | keys,
    )


def meet(env, people):
    env.batch.write_block(0xC100, [*people, 0], mask=[0])
    return env.step(0)[4]["variables"]


def test_a_table_over_a_capture_counts_every_hit(target, host):
    task = talking(
        hooks={"leave": {"at": "Leave", "write": {0xC001: 1}}, "talk": TALK},
        variables={"family": {"value": "talk.speaker // 2"}},
        novelties={
            "people": {"over": "talk.speaker", "when": "talk.hits"},
            "families": {"over": "family", "when": "talk.hits and talk.speaker > 1", "decay": 0.5},
        },
    )
    env = VecEnv(task, 2, **target)

    @settings(max_examples=10)
    @given(st.lists(st.lists(st.integers(1, 9), max_size=6), max_size=4))
    def check(steps):
        env.reset()
        met, last_seen = [], {}
        for now, people in enumerate(steps):
            found, known, novel = host(meet(env, people)), len(set(met)), 0
            met += people
            for family in (each // 2 for each in people if each > 1):
                novel += 1 - 0.5 ** (now - last_seen.get(family, -np.inf))
                last_seen[family] = now
            assert found["people.cells"].tolist() == [len(set(met)), 0]
            assert found["people.novel"][0] == len(set(met)) - known
            assert found["families.novel"][0] == novel
            assert found["talk.speaker"][0] == (met[-1] if met else 0)
            assert found["people.visits"][0] == (met.count(met[-1]) if met else 0)

    check()


def test_hits_that_a_table_cannot_count_are_an_error():
    env = VecEnv(talking(frames=8, novelty="talk.speaker"), 2, device="cpu")
    with pytest.raises(GbxError, match=r"Machine 0 has hit 'talk' \d+ times in one step"):
        meet(env, [1] * 200)
    env.reset()
    env.batch.write_block(0xC100, [7, 0])
    env.batch.step(0, frames=1, mask=[0])
    env.batch.clone(0, 1)
    env.batch.write(0xC100, 8)
    assert env.step(0)[4]["variables"]["cells"].tolist() == [3, 3]
    env.batch.step(0, frames=2)
    with pytest.raises(GbxError, match="2 times since its last step"):
        env.batch.clone(0, 1)


def test_a_full_table_is_an_error_unless_its_capacity_was_chosen():
    def run(**capacity):
        table = {"over": "n"} | capacity
        task = talking(variables={"n": {"value": "steps"}}, novelties={"land": table})
        env = VecEnv(task, device="cpu")
        assert all(env.step(0)[4]["variables"]["land.novel"][0] for _ in range(4095))
        return env.step(0)[4]["variables"]["land.novel"][0]

    assert (run(capacity=4096), run(capacity=4097)) == (0, 1)
    with pytest.raises(GbxError, match=r"4,096 cells that `novelties.land` holds.* `capacity`"):
        run()


WRITER = {"at": "Leave", "write": {0xC001: 1}}


@pytest.mark.parametrize(
    ("saved", "resumed"),
    [
        ({"talk": TALK}, {"talk": TALK}),
        ({"talk": TALK}, {"leave": WRITER, "talk": TALK}),
        ({"leave": WRITER, "talk": TALK}, {"leave": WRITER, "talk": TALK}),
    ],
)
def test_hits_since_the_last_step_go_on_under_an_edited_task(target, host, saved, resumed):
    source = VecEnv(talking(hooks=saved), device="cpu")
    source.batch.write_block(0xC100, [5, 6, 0])
    source.batch.step(0, frames=1)
    env = VecEnv(talking(hooks=resumed, variables={"spare": 0xC002}), **target)
    env.batch.restore(source.batch.snapshot())
    found = host(meet(env, []))
    assert [found[f"talk.{name}"][0] for name in ("hits", "total", "speaker")] == [2, 2, 6]


def test_captures_that_cannot_be_found_are_refused():
    source = VecEnv(talking(hooks={"leave": WRITER, "talk": TALK}), device="cpu")
    env = VecEnv(talking(), device="cpu")
    meet(source, [5])
    env.batch.restore(source.batch.snapshot())
    source.batch.step(0, frames=1)
    with pytest.raises(GbxError, match="hit since its last step"):
        env.batch.restore(source.batch.snapshot())


@pytest.mark.parametrize("written", [[9], [9, 8]])
def test_an_edited_write_applies_from_the_next_step(written):
    source = VecEnv(talking(hooks={"leave": WRITER}), device="cpu")
    env = VecEnv(talking(hooks={"leave": WRITER | {"write": {0xC001: written}}}), device="cpu")
    env.batch.restore(source.batch.snapshot())
    meet(env, [1])
    assert env.batch.read(0xC001, len(written))[0].tolist() == written

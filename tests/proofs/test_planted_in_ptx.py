"""A simulated GPU is proved like any other, so a fault in its PTX reaches nobody."""

import numpy as np
import pytest

from gbx_harness.actions import Move
from gbx_harness.sim.device import SimDevice
from gbxcule import Batch, GbxError, Options, VecEnv
from gbxcule.builds import Build
from gbxcule.kernels import Machine, kernel, peek
from gbxcule.proofs import machines
from opcode_census import ALL_OPCODES, opcodes_run, past_setup
from runtime.programs import differences, everything
from sim.conftest import require
from translation import in_process
from translation.twins import Twins, course, course_hooks, profile_of

DEMO = Build.open().demo_rom
XOR = ("xor.b32", "or.b32")


@pytest.fixture(autouse=True)
def simulator():
    require("cupy")


@kernel
def scrambled(m: Machine, salt: int) -> int:
    return peek(m, 0xC100) ^ salt


@pytest.mark.parametrize("model", ["dmg", "cgb"])
def test_the_proof_runs_every_opcode_on_machines_that_all_differ(model):
    host = {"device": "cpu", "build": Build.open(model=model), "model": model}
    with machines.parted_machines(host) as batch:
        assert len({row.tobytes() for row in batch.memory("hram")}) == batch.num_envs
        assert opcodes_run(batch, [Move(0, 2, 0)]) >= ALL_OPCODES
        assert not batch.faults.any() and len(np.unique(batch.screen)) == 4


@pytest.mark.parametrize(("target", "model"), [("cupy", "dmg"), ("warp", "dmg"), ("cupy", "cgb")])
def test_a_wrong_interpreter_is_refused(target, model):
    command = f"gbx-harness verify --target {require(target)} --device sim .*--model={model}"
    with pytest.raises(GbxError, match=f"machines' kernels and the host differ in .*{command}"):
        Batch(DEMO, 1, target, SimDevice(mutation=XOR), model=model)


def test_either_verdict_is_remembered():
    Batch(DEMO, 1, "cupy", SimDevice())
    with pytest.raises(GbxError):
        Batch(DEMO, 1, "cupy", SimDevice(mutation=XOR))
    sound, faulty = SimDevice(), SimDevice(mutation=XOR)
    with sound.counting() as launches, faulty.counting() as refused:
        Batch(DEMO, 1, "cupy", sound)
        with pytest.raises(GbxError, match="To prove them again, delete"):
            Batch(DEMO, 1, "cupy", faulty)
    assert sum(launch.profile.total.issues for launch in launches) < 100_000 and not refused


def test_the_harness_can_play_a_fault_that_it_hunts():
    with Batch(DEMO, 1, "cupy", SimDevice(mutation=XOR), options=Options(prove=False)) as faulty:
        sound = Batch(DEMO, 1, "cpu")
        faulty.step(0, 8), sound.step(0, 8)
        assert differences(everything(faulty), everything(sound))


def test_a_wrong_access_kernel_is_refused():
    gpu = SimDevice(mutation=("\tor.b32", "\tand.b32"), mutated="get_register")
    with pytest.raises(GbxError, match="differ in 'af' after writing"):
        Batch(DEMO, 1, "cupy", gpu)


def test_a_kernel_that_crashes_is_refused():
    gpu = SimDevice(mutation=("add.s64", "sub.s64"), mutated="read_faults")
    with pytest.raises(GbxError, match=r"kernels failed .*outside every allocation.* verify"):
        Batch(DEMO, 1, "cupy", gpu)


def test_a_wrong_task_kernel_is_refused():
    gpu = SimDevice(mutation=("sqrt.rn.f64", "abs.f64"), mutated="judge_step")
    with pytest.raises(GbxError, match=r"task kernels and the host differ .* verify"):
        VecEnv("demo", 1, None, "cupy", gpu)


def test_a_users_kernel_is_proved_on_copies():
    with Batch(DEMO, 2, "cupy", SimDevice()) as batch:
        before = everything(batch)
        assert batch.run_kernel(scrambled, salt=5).tolist() == [5, 5]
        assert not differences(everything(batch), before)
    with Batch(DEMO, 2, "cupy", SimDevice(mutation=XOR, mutated="user")) as batch:
        with pytest.raises(GbxError, match=r"kernel scrambled\(\) and the host differ .* verify"):
            batch.run_kernel(scrambled, salt=5)
        batch.step(0, 1)


@pytest.mark.parametrize("is_faulty", [False, True])
def test_a_translation_that_differs_is_dropped(is_faulty, capsys, monkeypatch):
    in_process.install(monkeypatch, flags=())
    gpu = SimDevice()
    twins = Twins(Batch(course(), 2, "cupy", gpu))
    twins.do(lambda batch: batch.set_hooks(course_hooks()))
    twins.do(lambda batch: batch.restore(past_setup(course())))
    gpu.mutation = XOR if is_faulty else None  # the interpreter has been loaded by now
    assert twins.ours.translate(profile_of(course())) == twins.ours.is_translated != is_faulty
    assert ("translated code and the host differ" in capsys.readouterr().err) == is_faulty
    twins.play(steps=2, frames=1)

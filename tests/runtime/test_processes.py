"""Threads, forks, spawned processes, Ctrl-C, and what importing the runtime brings in."""

import ast
import multiprocessing
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gbx_common
import gbxcule
from gbxcule import Batch
from runtime.programs import FRAMES, byte, counter_rom, differences, everything, play

HOST_TARGETS = ["cpu", "warp", "cupy"]


def test_threads_share_one_batch(batch):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda i: batch.step(0, 1, mask=None if i % 2 else [0]), range(24)))
    assert byte(batch, FRAMES) == [24, 12, 12, 12]


def test_threads_have_batches_of_their_own(counter, target):
    def run(seed):
        with counter(**target) as batch:
            play(batch, seed % 2, frames=2)
            return everything(batch)

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(run, range(4)))
    assert [bool(differences(each, results[0])) for each in results] == [False, True, False, True]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("name", HOST_TARGETS)
def test_a_child_forked_during_a_step_goes_on(counter, name):
    batch, inside = counter(target=name), threading.Event()
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    class Buttons:
        def __array__(self, *_, **__):
            inside.set()  # the step holds the batch's lock by now
            return gbxcule.to_numpy([0] * 4)

    def in_child():
        batch.step(0, 2)
        sender.send(byte(batch, FRAMES) + byte(counter(1, target=name), FRAMES))

    stepping = threading.Thread(target=batch.step, args=(Buttons(), 60))
    stepping.start()
    inside.wait()
    child = context.Process(target=in_child, daemon=True)
    child.start()
    try:
        assert receiver.poll(120) and receiver.recv() == [62, 62, 62, 62, 0]
    finally:
        child.kill()
        stepping.join()
    assert byte(batch, FRAMES) == [60] * 4


@pytest.mark.parametrize(
    "call",
    ["step(0, 1 << 24)", "step(0, [1 << 24] * 64)", "run_until(0, 0, '<', max_frames=1 << 24)"],
)
def test_ctrl_c_interrupts_a_long_run(python, finish, call):
    process = python(f"""
        import signal
        from gbxcule import Batch
        from gbxcule.builds import Build

        signal.signal(signal.SIGINT, signal.default_int_handler)
        batch = Batch(Build.open().demo_rom, 64, "cpu")
        run = batch.engine.run
        batch.engine.run = lambda *launch: (print("running", flush=True), run(*launch))
        try:
            batch.{call}
        except KeyboardInterrupt:
            batch.step(0)
            print("interrupted")
    """)
    assert "running\n" in iter(process.stdout.readline, "")
    process.send_signal(signal.SIGINT)
    assert "interrupted" in finish(process)


def test_a_batch_needs_only_numpy_locks_and_a_compiler(python, finish, tmp_path):
    (tmp_path / "game.gb").write_bytes(counter_rom())
    script = """
        import sys

        class OnlyNumpy:
            def find_spec(self, name, *_):
                allowed = {"numpy", "filelock", "ziglang", "gbxcule", "gbx_common"}
                allowed |= sys.stdlib_module_names
                if name.partition(".")[0] not in allowed and not name.startswith("_sysconfig"):
                    raise ModuleNotFoundError(name)

        sys.meta_path.insert(0, OnlyNumpy())
        import gbxcule

        with gbxcule.Batch("game.gb", 2, device="cpu") as batch:
            batch.step(0)
            batch.snapshot().save("saved")
            batch.restore(gbxcule.Snapshot.load("saved"))
            batch.load_pyboy_state(batch.export_pyboy_state(0))
            print("frames:", batch.read(0xC000)[1, 0] > 20)
    """
    assert "frames: True" in finish(python(script))


def test_the_runtime_imports_neither_the_compiler_nor_the_harness_nor_pyboy():
    imported = set()
    folders = [Path(package.__file__).parent for package in (gbxcule, gbx_common)]
    for path in [path for folder in folders for path in folder.rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add((node.module or "").partition(".")[0])
    assert "numpy" in imported and not imported & {"gbx_codegen", "gbx_harness", "pyboy"}


def test_threads_do_not_outlive_their_batch():
    def threads():
        return len(list(Path("/proc/self/task").glob("*")))

    before = threads()
    for _ in range(5):
        with Batch(counter_rom(), 4, "cpu", threads=8) as batch:
            batch.step(0, 1)
    assert threads() < before + 8

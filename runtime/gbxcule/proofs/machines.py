"""The proof of the interpreter and the access kernels, on roms/proof.asm."""

from functools import partial

import numpy as np

from gbx_common.errors import GbxError
from gbxcule import bindings
from gbxcule.core import Core
from gbxcule.engines import Engine
from gbxcule.hooks import Hook
from gbxcule.machines.inputs import from_host
from gbxcule.proofs.verdicts import MACHINES, Keywords, Results, compile_beside_host, prove

_PROVED = ("machine", "access")
_SETUP_FRAMES, _PARTING_STEPS = 24, 6
_RECORD, _VBLANK, _LOG = 0x08, 0x40, 0xC000  # in roms/include/probe.inc


def prepare(engine: Engine) -> None:
    """Compile for a GPU what every batch needs, and prove it."""
    if engine.gpu:  # The interpreter takes so long that all the rest is ready before it is.
        compile_beside_host(engine, _PROVED, meanwhile=["task"])
    if engine.needs_proof:
        code = " ".join(map(engine.fingerprint, _PROVED))
        prove(engine, "the machines' kernels", code, _script)


def prepare_views(engine: Engine) -> None:
    """The two of the task kernels that a batch with no task may use."""
    if engine.needs_proof:
        compile_beside_host(engine, ["task"])
        prove(engine, "the kernels for tiles and sprites", engine.fingerprint("task"), _view)


def _view(side: Keywords, host: Keywords) -> Results:
    with parted_machines(host) as start, Core(start.cartridge, MACHINES, **side) as batch:
        batch.set_states(start.get_states())
        maps = {layer: batch.tilemap(layer) for layer in ("background", "window")}
        yield "looking", maps | {"sprites": batch.sprites}


def parted_machines(host: Keywords) -> Core:
    """On the host, in the thick of the ROM's cases, and no two alike."""
    batch, chance = Core(host["build"].proof_rom, MACHINES, **host), np.random.default_rng(0)
    if batch.options.flat_bus:  # which has no ROM, so it plays noise
        batch.write_block(0, chance.integers(256, size=(MACHINES, 0x10000), dtype=np.uint8))
    batch.step(0, _SETUP_FRAMES)
    for _ in range(_PARTING_STEPS):
        batch.step(chance.integers(256, size=MACHINES), 1)
    return batch


def _script(side: Keywords, host: Keywords) -> Results:
    chance = np.random.default_rng(1)
    with (
        parted_machines(host) as start,
        Core(start.cartridge, MACHINES, **side) as batch,
    ):
        batch.set_states(start.get_states())
        yield "loading", batch.get_states()
        yield from _play(batch, chance)
        yield from _look_and_poke(batch, chance)
        yield from _copy(batch, chance, start)
        yield from _refuse(batch)


def _play(batch: Core, chance: np.random.Generator) -> Results:
    buttons = partial(chance.integers, 256, size=MACHINES)
    batch.step(buttons(), frames=2, hold=1)
    yield "a step", batch.get_states() | {"shown": batch.screen, "rgb": batch.rgb}
    hooks = batch.set_hooks([Hook(0, _RECORD, capture=[_LOG]), Hook(0, _VBLANK)], ring_size=8)
    trace, mask = batch.trace(8), chance.random(MACHINES) < 0.9
    frames = batch.run_until(_LOG, buttons(), max_frames=1, buttons=buttons(), mask=mask)
    seen = {"frames": frames, "hits": hooks.counts, "rings": hooks.rings, "trace": trace.records}
    yield "a watched step", batch.get_states() | seen
    hooks.clear()
    yield "clearing hooks", {"hits": hooks.counts}


def _look_and_poke(batch: Core, chance: np.random.Generator) -> Results:
    """Device arrays choose the machines, since those take other kernels than the host's do."""
    upload = batch.engine.upload
    anywhere = chance.integers(0x10000 - 40, size=MACHINES)
    yield "reading", {"bytes": batch.read(anywhere, 40), "ports": batch.read(0xFE00, 0x200)}
    yield "reading", {"scattered bytes": batch.read_many(anywhere.tolist())}
    some = upload(chance.permutation(MACHINES)[:50])
    batch.write_block(anywhere | 0x8000, chance.integers(256, size=(MACHINES, 40)), some)
    batch.write(0xFF00 | anywhere & 0x7F, chance.integers(256, size=MACHINES))
    for name in ("a", "f", "de", "pc", "ime"):
        batch.set_register(name, anywhere & (1 if name == "ime" else 0xFF), some)
    registers = {name: batch.get_register(name) for name in ("af", "b", "l", "sp", "halted")}
    kept = batch.engine.zeros(MACHINES, np.int32)
    bindings.store_column(batch.engine, MACHINES, from_host(batch.engine, anywhere), kept)()
    yield "writing", batch.get_states() | registers | {"faults": batch.faults, "column": kept}


def _copy(batch: Core, chance: np.random.Generator, start: Core) -> Results:
    upload = batch.engine.upload
    for name, width in ("odd", 13), ("even", 64):
        noise = chance.integers(256, size=(MACHINES, width))
        batch.engine.copy_in(batch.attach(name, width, np.uint8), noise)
    snapshot = batch.snapshot(chance.permutation(MACHINES))
    batch.clone(*(upload(chance.permutation(MACHINES)[:40]) for _ in range(2)))
    mask, rows = chance.random(MACHINES) < 0.5, chance.integers(MACHINES, size=MACHINES)
    batch.restore(snapshot, upload(mask), upload(rows))
    if not batch.options.flat_bus:
        batch.load_battery(start.export_battery(0, "ram"), upload(~mask))
    yield "copying", batch.get_states() | {"shown": batch.screen}


def _refuse(batch: Core) -> Results:
    """What the host refuses at once, a GPU's kernels have to find."""
    order = np.arange(MACHINES)
    for name, envs in {"all": order, "flags": order % 2, "too far": order + 1}.items():
        is_refused = False
        try:
            batch.write(_LOG, 0, batch.engine.upload(envs))
            batch.synchronize()
        except GbxError:
            is_refused = True
        yield "checking indices", {name: np.array(is_refused)}

"""The proofs of a game's translation and of users' kernels, on copies of a batch's machines."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.kernel_order import UNWATCHED_ROUNDS
from gbxcule import bindings
from gbxcule.abi import ATTACHED
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.bindings import Column
from gbxcule.buttons import Button
from gbxcule.core import Core
from gbxcule.engines.base import Launch
from gbxcule.files.cartridge import Cartridge
from gbxcule.kernels.language import DTYPES, RESULT_DTYPES
from gbxcule.kernels.running import Call, Outputs, Runner
from gbxcule.machines.inputs import EVERY_ONE, from_host, own_column
from gbxcule.machines.shared_block import Watched
from gbxcule.machines.store import Store
from gbxcule.proofs.verdicts import MACHINES, Keywords, Results, compile_beside_host, on_host, prove

# The host takes each copy on for up to so many steps, since the batch may not have left its title.
_MOST_STEPS_AHEAD, _FRAMES_A_STEP = 40, 24
_STEPS, _FRAMES = 3, 8
_NOISY = range(0xC000, 0xE000), range(0xFF80, 0xFFFF)
_ROUNDS = 4


class _Copies(Core):
    def expect(self, watched: Watched) -> None:
        """The step kernel then takes a translation for these hooks, though none is set."""
        self._shared.watched = watched
        self._shared.update()

    def bind_call(self, call: Call, mask: Column, outputs: Outputs) -> Launch:
        self._screens.lend()
        return Runner(self._store, self._screens, self._addresses).bind_call(call, mask, outputs)


class Game:
    def __init__(self, store: Store, cartridge: Cartridge, boot_rom: bytes) -> None:
        self.store, self.cartridge, self._engine = store, cartridge, store.engine
        self._open_copies = partial(_Copies, cartridge, bootrom=boot_rom)
        self._proved: set[str] = set()

    def prove_translation(self, source: str, watched: Watched) -> None:
        """The one that the engine is using, which was made for these hooks."""
        engine = self._engine
        if engine.needs_proof:
            code = engine.fingerprint("machine", source)
            script = partial(self._play_translation, watched)
            prove(engine, "the game's translated code", code, script, "--rom=GAME")

    def _play_translation(self, watched: Watched, side: Keywords, host: Keywords) -> Results:
        chance = np.random.default_rng(1)
        with self._parted_copies(side, host) as batch:
            batch.expect(watched)
            for step in range(_STEPS):
                batch.step(_buttons(chance), _FRAMES, hold=_FRAMES // 2)
                yield f"step {step + 1}", batch.get_states() | {"shown": batch.screen}

    def prove_kernel(self, call: Call) -> None:
        engine, module = self._engine, call.compiled.module
        if engine.gpu and call.entry not in self._proved:
            compile_beside_host(engine, [module])
            if engine.needs_proof:
                code = f"{engine.fingerprint(module)} {call.entry}"
                prove(
                    engine,
                    f"the kernel {call.kernel.__name__}()",
                    code,
                    partial(self._play_kernel, call),
                )
            self._proved.add(call.entry)

    def _play_kernel(self, call: Call, side: Keywords, host: Keywords) -> Results:
        """Half of the machines are the game's. The others, and the rows, hold noise."""
        chance = np.random.default_rng(0)
        with self._parted_copies(side, host) as batch:
            engine, kinds = batch.engine, {x: p.type for x, p in call.kernel.parameters.items()}
            for place in _NOISY:
                noise = _noise(chance, len(place), np.dtype(np.uint8))
                batch.write_block(place.start, noise, np.arange(MACHINES) % 2 == 1)
            rows = {
                name: (engine.upload(_noise(chance, length, DTYPES[kinds[name]])), length)
                for name, (_, length) in call.rows.items()
            }
            results = engine.zeros(MACHINES, RESULT_DTYPES.get(call.kernel.returns, np.uint8))
            outputs = Outputs(results, engine.zeros(MACHINES, np.float64), 1)
            written = {"its result": results, "its value": outputs.values}
            written |= {name: array for name, (array, _) in rows.items()}
            call = call._replace(most_rounds=UNWATCHED_ROUNDS)  # or timing could decide a result
            for turn in range(_ROUNDS):
                flags = {name: turn >> 1 for name in call.numbers if kinds[name] == "bool"}
                own = call._replace(rows=rows, numbers=call.numbers | flags)
                batch.bind_call(own, EVERY_ONE, outputs)()
                with suppress(GbxError):  # noise may well lead it to an index that is out of range
                    batch.synchronize()
                yield f"call {turn + 1}", written
            yield "its calls", batch.get_states()

    def bind_on_host(self, call: Call, mask: Column, results: Array | None) -> Launch:
        """The same call, for which every machine visits the host."""
        store, engine = self.store, self._engine
        host = self._open_copies(store.count, **on_host(engine))
        chosen = engine.zeros(store.count, np.int32)

        def run() -> None:
            bindings.store_column(engine, store.count, mask, chosen)()
            host.set_states(_fields(store.download()))
            rows = {name: (to_numpy(array), length) for name, (array, length) in call.rows.items()}
            found = None if results is None else to_numpy(results)
            own = call._replace(rows=rows), own_column(to_numpy(chosen), np.int32), Outputs(found)
            host.bind_call(*own)()
            store.upload(_fields(host.get_states()))
            for name, (array, _) in call.rows.items():
                engine.copy_in(array, rows[name][0])
            if found is not None:
                engine.copy_in(results, found)

        return run

    def _parted_copies(self, side: Keywords, host: Keywords) -> _Copies:
        """Of the batch's machines, in many parts of the game."""
        chosen = np.linspace(0, self.store.count - 1, MACHINES).astype(np.int32)
        chance = np.random.default_rng(0)
        with self._open_copies(MACHINES, **host) as scout:
            copies = self.store.gather(MACHINES, from_host(self._engine, chosen), False)
            scout.set_states(copies.download())
            steps = chance.integers(_MOST_STEPS_AHEAD + 1, size=MACHINES)
            for step in range(_MOST_STEPS_AHEAD):
                scout.step(_buttons(chance), _FRAMES_A_STEP, mask=steps > step)
            batch = self._open_copies(MACHINES, **side)
            batch.set_states(scout.get_states())
            return batch


def _noise(chance: np.random.Generator, length: int, dtype: np.dtype[Any]) -> HostArray:
    """Some machines have only small numbers, which serve as indices, counts and flags."""
    ends = 1 << chance.integers(1, 9, size=(MACHINES, 1))
    return chance.integers(ends, size=(MACHINES, length)).astype(dtype)


def _fields(states: Mapping[str, HostArray]) -> dict[str, HostArray]:
    return {name: values for name, values in states.items() if not name.startswith(ATTACHED)}


def _buttons(chance: np.random.Generator) -> np.ndarray:
    return chance.choice([button.value for button in Button], MACHINES)

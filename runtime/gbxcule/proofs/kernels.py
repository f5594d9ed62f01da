"""The proof of a user's kernel, and the host as its stand-in."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from gbx_common.errors import GbxError
from gbx_common.kernel_order import UNWATCHED_ROUNDS
from gbxcule.arrays import Array, HostArray, to_numpy
from gbxcule.engines.base import Launch
from gbxcule.kernels.language import DTYPES, RESULT_DTYPES
from gbxcule.kernels.running import Call, Outputs
from gbxcule.machines.inputs import EVERY_ONE, Column, own_column
from gbxcule.machines.store import ATTACHED
from gbxcule.proofs.games import Game
from gbxcule.proofs.verdicts import MACHINES, Keywords, Results, compile_beside_host, on_host, prove

_NOISY = range(0xC000, 0xE000), range(0xFF80, 0xFFFF)
_ROUNDS = 4


class KernelProofs:
    def __init__(self, game: Game) -> None:
        self._game, self._engine = game, game.store.engine
        self._proved: set[str] = set()

    def prove(self, call: Call) -> None:
        engine, module = self._engine, call.compiled.module
        if engine.gpu and call.entry not in self._proved:
            compile_beside_host(engine, [module])
            if engine.needs_proof:
                code = f"{engine.fingerprint(module)} {call.entry}"
                prove(
                    engine, f"the kernel {call.kernel.__name__}()", code, partial(self._play, call)
                )
            self._proved.add(call.entry)

    def _play(self, call: Call, side: Keywords, host: Keywords) -> Results:
        """Half of the machines are the game's. The others, and the rows, hold noise."""
        chance = np.random.default_rng(0)
        with self._game.parted_copies(side, host) as batch:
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
            batch.links.screens.lend()
            call = call._replace(most_rounds=UNWATCHED_ROUNDS)  # or timing could decide a result
            for turn in range(_ROUNDS):
                flags = {name: turn >> 1 for name in call.numbers if kinds[name] == "bool"}
                own = call._replace(rows=rows, numbers=call.numbers | flags)
                batch.links.runner.bind_call(own, EVERY_ONE, outputs)()
                with suppress(GbxError):  # noise may well lead it to an index that is out of range
                    batch.synchronize()
                yield f"call {turn + 1}", written
            yield "its calls", batch.get_states()

    def on_host(self, call: Call, mask: Column, results: Array | None) -> Launch:
        """The same call, for which every machine visits the host."""
        store, engine = self._game.store, self._engine
        host = self._game.open_batch(store.count, **on_host(engine))
        chosen = engine.zeros(store.count, np.int32)

        def run() -> None:
            engine.launch("access.store_column", store.count, mask, chosen)
            host.set_states(_fields(store.download()))
            host.links.screens.lend()
            rows = {name: (to_numpy(array), length) for name, (array, length) in call.rows.items()}
            found = None if results is None else to_numpy(results)
            own = call._replace(rows=rows), own_column(to_numpy(chosen), np.int32), Outputs(found)
            host.links.runner.bind_call(*own)()
            store.upload(_fields(host.get_states()))
            for name, (array, _) in call.rows.items():
                engine.copy_in(array, rows[name][0])
            if found is not None:
                engine.copy_in(results, found)

        return run


def _noise(chance: np.random.Generator, length: int, dtype: np.dtype[Any]) -> HostArray:
    """Some machines have only small numbers, which serve as indices, counts and flags."""
    ends = 1 << chance.integers(1, 9, size=(MACHINES, 1))
    return chance.integers(ends, size=(MACHINES, length)).astype(dtype)


def _fields(states: Mapping[str, HostArray]) -> dict[str, HostArray]:
    return {name: values for name, values in states.items() if not name.startswith(ATTACHED)}

"""Plays one script on a GPU and on the host, and remembers whether they agreed."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from gbx_common import bundled
from gbx_common.errors import GbxError, NoRoom
from gbxcule.arrays import arrays_in, to_numpy
from gbxcule.builds import Build
from gbxcule.compiling.cache import cached, digest, if_cached
from gbxcule.compiling.children import side_by_side
from gbxcule.engines import Device, Engine, open_engine
from gbxcule.engines.base import Unproved
from gbxcule.options import Options
from gbxcule.system.driver import WARP_SIZE

# Two whole warps, and part of a third.
MACHINES = 2 * WARP_SIZE + 3

Keywords = dict[str, Any]  # of `Batch`
# After each move: what that was, and its arrays by name, perhaps in nested dicts.
Results = Iterator[tuple[str, Mapping[str, Any]]]
# It takes the keywords of the side that plays, and those of the host.
Script = Callable[[Keywords, Keywords], Results]

_DIFFERENCE = "difference.txt"


def prove(engine: Engine, what: str, code: str, script: Script, *flags: str) -> None:
    """`code` is the fingerprint of the kernels, which messages call `what`.

    `flags` are what `verify` needs to run them too.
    """
    assert engine.gpu

    def judge(folder: Path) -> None:
        (folder / _DIFFERENCE).write_text(_first_difference(engine, what, script, flags), "utf-8")

    key = digest("proof", code, engine.gpu.name, engine.gpu.identity, _scripts_digest())
    entry = cached(key, None, judge)
    if difference := (entry / _DIFFERENCE).read_text("utf-8"):
        cause = f"{what} and the host differ in {difference}"
        raise Unproved(f"{_explained(engine, cause, flags)} To prove them again, delete {entry}.")


def compile_beside_host(
    engine: Engine, modules: Sequence[str], meanwhile: Sequence[str] = ()
) -> None:
    """If a GPU lacks any of `modules`, all is compiled side by side, with what its proof needs."""
    if all(map(if_cached, _jobs([engine], modules).values())):
        return
    engines = [engine]
    if engine.needs_proof:
        engines.append(open_engine("auto", "cpu", 1, engine.build, on_host(engine)["options"]))
    side_by_side(_jobs(engines, [*modules, *meanwhile]))


def _jobs(engines: Sequence[Engine], modules: Sequence[str]) -> dict[str, Callable[[], Path]]:
    return {
        f"the {module} kernels for the {'GPU' if engine.gpu else 'host'}": job
        for module in modules
        for engine in engines
        if (job := engine.compile_job(module))
    }


def on_host(engine: Engine) -> Keywords:
    own = engine.options  # of which only these two change results
    options = Options(translate=False, flat_bus=own.flat_bus, switches=own.switches)
    return {"device": "cpu", "options": options, "threads": engine.threads, **_machine_of(engine)}


def _first_difference(engine: Engine, what: str, script: Script, flags: tuple[str, ...]) -> str:
    host = on_host(engine)
    expected = [_contents(results) for _, results in script(host, host)]
    own = {"device": _InFullWarps(engine), **_machine_of(engine)}
    try:
        for (move, results), wanted in zip(script(own, host), expected, strict=True):
            for name, found in _contents(results).items():
                if found != wanted[name]:
                    return f"{name!r} after {move}"
    except NoRoom:
        raise
    except (GbxError, RuntimeError) as error:  # which may pass, so it is not remembered
        raise Unproved(_explained(engine, f"{what} failed ({error})", flags)) from error
    return ""


def _contents(results: Any) -> dict[str, bytes]:
    return {".".join(map(str, path)): to_numpy(x).tobytes() for path, x in arrays_in(results)}


def _explained(engine: Engine, cause: str, flags: tuple[str, ...]) -> str:
    assert engine.gpu
    options, build = engine.options, engine.build
    words = ["gbx-harness", "verify", "--target", engine.target, "--device", engine.device]
    words += [f"--datapath={options.datapath}", f"--layout={options.layout}"]
    words += [f"--model={build.layout.model}", *flags]
    words += [] if build.top == bundled.GENERATED else [f"--build={build.top}"]
    return (
        f"On {engine.device} ({engine.gpu.name}), {cause}. Suspect the compiler or the "
        f"driver, and update them. To find the fault, run `{shlex.join(words)}`."
    )


@dataclass(frozen=True)
class _InFullWarps(Device):
    """Launches the very kernels that an engine has loaded."""

    engine: Engine

    def open_engine(self, target: str, threads: int, build: Build, options: Options) -> Engine:
        usual = {"plain_scheduler": False, "skip_idle": True, "translate": False}
        chosen: dict[str, Any] = {"machines_per_warp": WARP_SIZE, "prove": False, **usual}
        return self.engine.sibling(replace(self.engine.options, **chosen))


def _machine_of(engine: Engine) -> Keywords:
    return {"build": engine.build, "model": engine.build.layout.model}


@cache
def _scripts_digest() -> str:
    """So that a kernel is proved again when the proof has changed."""
    return digest(*(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*"))))

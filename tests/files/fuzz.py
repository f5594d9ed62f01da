"""Feed each parser mutated copies of good files. It must accept them or raise a GbxError.

For a long run, from the tests folder:  python -m files.fuzz cartridge --seconds 600 --out DIR
"""

import argparse
import gzip
import itertools
import random
import signal
import sys
import tempfile
import time
import traceback
import warnings
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from files import samples
from gbx_codegen.asm import assemble
from gbx_common import bundled
from gbx_common.documents import read_document
from gbx_common.errors import GbxError
from gbxcule import Snapshot
from gbxcule.files.battery import battery_bytes, read_battery
from gbxcule.files.pyboy_state import export_state, parse_state
from gbxcule.files.symbol_files import parse_symbols
from gbxcule.games.catalogue import LATEST
from gbxcule.task import Task

HANG_SECONDS = 10
EDGE_BYTES = (0, 1, 2, 0x7F, 0x80, 0xFE, 0xFF)
WORDS = [
    *"[]{}()'\"#;:,&*!|>%@$\\?-+~=<./_\t\n\r\0\x85\ufeffé²٣",
    *(": ", "- ", "&a ", "*a", "<<: ", "!!str ", "---\n", "/*", "//", "**", "<<", "::", "\\1"),
    *("null", "true", "on", "[]", "{}", "0", "-1", "010", "0x", "1e999", "65536", "1_", "9" * 30),
    *("\\ud800", "\\U99999999", "(" * 300, "-" * 999, "9" * 5000, " if ", " else ", " in ", "not "),
    *("\nrept 99\n", "\nendr\n", "\nmacro m\n", "\nendm\n", "\nif 1\n", "\nendc\n", "\nds "),
]


class Target(NamedTuple):
    seeds: Callable[[], list[bytes]]
    parse: Callable[[bytes, Path], None]
    is_text: bool = False


def mutate(data, rng, is_text):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 3, 8))):
        at = _position(data, rng, is_text)
        span = slice(at, at + rng.choice((1, 2, 4, 8, 40)))
        other = rng.randrange(len(data) + 1)
        match rng.choice("ffeeeeiicdt" if is_text else "ffffbbbbbbbbrrrrrrrrcdt"):
            case "f" if at < len(data):
                data[at] ^= 1 << rng.randrange(8)
            case "b":
                data[span] = bytes([rng.choice(EDGE_BYTES)]) * len(data[span])
            case "r":
                data[span] = rng.randbytes(len(data[span]))
            case "e":
                data[span] = rng.choice(WORDS).encode()
            case "i":
                data[at:at] = rng.choice(WORDS).encode()
            case "c":
                data[at:at] = data[other : other + rng.choice((4, 12, 40, 0x4000))]
            case "d":
                del data[span]
            case "t":
                del data[other:]
    return bytes(data)


def _position(data, rng, is_text):
    """Binary files are mostly memory dumps, so aim at their headers, trailers and counters."""
    at = rng.randrange(len(data) + 1)
    if is_text:
        return at
    return rng.choice(
        (
            at,
            at % 64,
            0x140 + at % 16,
            at % 2048,
            max(len(data) - at % 128, 0),
            8400 + at % 2900,
            max(len(data) - 0x8000 - at % 10600, 0),
        )
    )


def _saved(data, path):
    path.write_bytes(data)
    return path


def document_seeds():
    return [
        (bundled.SPEC / "sm83.yaml").read_bytes()[:1500],
        b"base: &a {x: [1, 0x1B, 2.5e3], 'y': ~}\nmore:\n  <<: *a\n  text: |\n    two\n  0x10: no",
        b'{"a": [1, -2e5, null, "\\ud83d\\ude00\\n"], // why\n\t"b": {"c": true} /* so */}',
        "name: é\r\n".encode("utf-16"),
    ]


def parse_document(data, folder):
    name = "input.json" if data.startswith(b"{") else "input.yaml"
    assert read_document(_saved(data, folder / name)).line(["a", 0]) >= 1


def cartridge_seeds():
    rom = samples.busy_rom()
    files = {"notes.txt": b"text", "sub/Game.GB": rom}
    tar = samples.tarred(files)
    return [rom, rom * 2, rom[:0x8000], samples.zipped(files), gzip.compress(rom, mtime=0), tar]


def parse_cartridge(data, _):
    if data[257:262] == b"ustar":
        data = gzip.compress(data, 1)
    cartridge = samples.load(data)
    assert 2 <= cartridge.rom_banks <= 512
    assert len(cartridge.data) == cartridge.rom_banks * samples.BANK


def parse_snapshot(data, _):
    states = Snapshot.load(samples.resealed(data)).states()
    assert len({len(array) for array in states.values()}) == 1


def battery_seeds():
    return [bytes(size) for size in (48, 256, 512, 2048, 8192, 8236, 32768, 32816)]


def parse_battery(data, _):
    kind, ram_banks = ((0x06, 0), (0x0F, 0), (0x10, 4), (0x1B, 1))[zlib.crc32(data) % 4]
    cartridge = samples.load(samples.busy_rom(kind, ram_banks))
    state = samples.layout().power_on(cartridge.ram_size) | read_battery(data, cartridge)
    assert state["cart_ram"].shape == (cartridge.ram_size,)
    assert battery_bytes(state, cartridge)


def pyboy_seeds():
    return [gzip.decompress(path.read_bytes()) for path in sorted(samples.DATA.glob("*.state.gz"))]


def parse_pyboy(data, _):
    cartridge = samples.load(samples.busy_rom())
    state = parse_state(data, cartridge, samples.layout())
    for name, array in state.items():
        field = samples.layout().fields.get(name)
        low, high = (field.low, field.high) if field else (0, 3)
        assert low <= array.min() and array.max() <= high, name
    assert export_state(state, cartridge)[0] == 29


def assembly_seeds():
    busy = b"def TYPE equ 1\ndef RAM_BANKS equ 0\n" + (samples.DATA / "busy.asm").read_bytes()
    small = b'A:\n.x: db "s", 1 << 2, high(A) :: dw @\nrept 2\nif 3 > 2\njr .x\nelse\nendc\nendr\n'
    return [(bundled.SPEC / "boot.asm").read_bytes(), busy, small, b"section wram\nw: ds 4\n"]


def parse_assembly(data, folder):
    assert len(assemble(_saved(data, folder / "input.asm")).cartridge()) % samples.BANK == 0


def task_seeds():
    examples = sorted((bundled.ROOT / "docs" / "examples").glob("*.yaml"))
    return [path.read_bytes() for path in (*(x.path for x in LATEST.values()), *examples)]


def parse_task(data, folder):
    assert Task.load(_saved(data, folder / "input.yaml")).name


def expression_seeds():
    return [
        b"delta(x) - 10 * (y < prev(y)) + 0.5",
        b"min(x, 3) // 2 % abs(y) if x in (1, 2) and not y else -(x >> 1 & 0xF)",
    ]


def parse_expression(data, _):
    assert Task(variables={"x": 0xC000, "y": 0xC001}, reward=data.decode(errors="replace")).name


def symbol_seeds():
    return [b"; rgblink\n00:c0a0 wScore\n01:a000 sSave.local ; why\n[labels]\nBOOT:0000 Start\n"]


def parse_symbol_file(data, _):
    assert parse_symbols(data.decode(errors="replace"), "input.sym")


def snapshot_seeds():
    return [path.read_bytes() for path in sorted(samples.DATA.glob("*.gbxsnap"))]


TARGETS = {
    "document": Target(document_seeds, parse_document, is_text=True),
    "cartridge": Target(cartridge_seeds, parse_cartridge),
    "snapshot": Target(snapshot_seeds, parse_snapshot),
    "snapshot_header": Target(snapshot_seeds, parse_snapshot, is_text=True),
    "battery": Target(battery_seeds, parse_battery),
    "pyboy_state": Target(pyboy_seeds, parse_pyboy),
    "assembly": Target(assembly_seeds, parse_assembly, is_text=True),
    "task": Target(task_seeds, parse_task, is_text=True),
    "expression": Target(expression_seeds, parse_expression, is_text=True),
    "symbols": Target(symbol_seeds, parse_symbol_file, is_text=True),
}


def inputs(target, seed):
    rng, seeds = random.Random(seed), target.seeds()
    while True:
        yield mutate(rng.choice(seeds), rng, target.is_text)


def is_accepted(target, data, folder):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            target.parse(data, folder)
        except GbxError:
            return False
    return True


class Hang(BaseException):
    """No parser's `except` clause catches this."""


def _interrupt(*_):
    raise Hang


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True, help="a folder for failing inputs")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    signal.signal(signal.SIGVTALRM, _interrupt)

    target, end = TARGETS[options.target], time.monotonic() + options.seconds
    runs, accepted, failures = 0, 0, set()
    with tempfile.TemporaryDirectory() as folder:
        for data in itertools.takewhile(
            lambda _: time.monotonic() < end, inputs(target, options.seed)
        ):
            runs += 1
            signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
            try:
                accepted += is_accepted(target, data, Path(folder))
            except (Exception, Hang) as error:
                where = traceback.extract_tb(error.__traceback__)[-1]
                if (kind := (type(error), where.filename, where.lineno)) not in failures:
                    failures.add(kind)
                    (options.out / f"{options.target}-{options.seed}-{runs}").write_bytes(data)
                    print(f"Run {runs}: {traceback.format_exc(-3)[-1500:]}", flush=True)
    print(
        f"{options.target}: {runs} runs, {accepted} accepted, {len(failures)} kinds of failure, "
        f"{time.process_time():.0f} CPU seconds"
    )
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

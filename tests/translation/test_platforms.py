"""A translation and the runtime's own C++, compiled for the other platforms and then read."""

import re
import runpy
import subprocess
from pathlib import Path

import pytest

import gbxcule
from gbx_common.bundled import ROOT
from gbxcule.compiling import toolchain, zig
from gbxcule.jit import editions
from gbxcule.system.host import Platform
from translation import in_process
from translation.scenes import new_rom, open_batch

MAC, WINDOWS = Platform("darwin", "aarch64"), Platform("win32", "x86_64_v2")
PLATFORMS = [MAC, WINDOWS, Platform("linux", "aarch64")]
TRIPLES = {"darwin": "arm64-macos", "win32": "x86_64-windows-gnu", "linux": "aarch64-linux"}
on_each = pytest.mark.parametrize("platform", PLATFORMS, ids=lambda each: each.system)


@pytest.fixture(scope="module")
def check():
    pytest.importorskip("lief")
    return runpy.run_path(str(ROOT / ".ci/platforms/binaries.py"))["check"]


@pytest.fixture(scope="module")
def translation():
    with pytest.MonkeyPatch.context() as patch, open_batch(new_rom()) as batch:
        in_process.install(patch)
        own = editions.Editions(batch.engine, batch.cartridge.data, batch._shared.watched)
        return editions.Edition.read(own.order_apart(batch.profile()).entry()).source


def built(platform, source):
    return toolchain.compile_with(zig.command(platform), source)


def assembly(platform, source, *flags):
    command = [zig.command(platform)[0], "clang", f"--target={TRIPLES[platform.system]}"]
    command += [*toolchain._FLAGS, *flags, "-S", "-o", "-", "-x", "c++", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


@on_each
def test_they_link_and_export_what_is_loaded(check, translation, platform):
    check(built(platform, translation), platform, ["run_translated", "starts_region"])
    pool = Path(gbxcule.__file__).with_name("engines").joinpath("pool.cpp").read_text()
    check(built(platform, pool), platform, ["pool_open", "pool_run", "pool_close"])


@on_each
def test_a_region_jumps_to_the_next(translation, platform):
    """A call would leave a frame on the stack for each region of a slice."""
    text = assembly(platform, translation)
    regions = re.findall(r"^_+ZN3gbxL\d+region_\d+\w+:.*?-- End function", text, re.M | re.S)
    ways = set(re.findall(r"^\s(\w+)\s+(?:\*|x\d+$|\w*region_\d)", "".join(regions), re.M))
    assert ways & {"jmp", "jmpq", "b", "br"} and not ways & {"call", "callq", "bl", "blr"}


def test_arithmetic_is_rounded_at_each_step():
    source = 'extern "C" double f(double a, double b, double c) { return a * b + c; }'
    assert "fmadd" not in assembly(MAC, source)
    assert "fmadd" in assembly(MAC, source, "-ffp-contract=on")


def test_the_check_refuses_what_a_mac_would(check, tmp_path):
    library = built(MAC, toolchain.PROBE)
    with pytest.raises(AssertionError, match="does not export"):
        check(library, MAC, ["probe", "absent"])
    data = bytearray(library.read_bytes())
    data[0x3000] ^= 1
    (tmp_path / "changed.so").write_bytes(data)
    with pytest.raises(AssertionError, match="of other code"):
        check(tmp_path / "changed.so", MAC, ["probe"])

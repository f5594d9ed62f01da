"""Makes platform wheels of a pure one, which is installed: prebuild.py WHEEL FOLDER [TAG...]"""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from binaries import check

import gbxcule
from gbxcule.builds import Build
from gbxcule.compiling import toolchain, zig
from gbxcule.engines.cpu import CpuEngine
from gbxcule.system.host import Platform, usable_cores

PACKAGE = Path(gbxcule.__file__).parent
PREBUILT = toolchain.PREBUILT.relative_to(PACKAGE.parent)
X86_LEVELS = "x86_64_v2", "x86_64_v3"
WHEELS = {
    "manylinux_2_17_x86_64": [Platform("linux", level) for level in X86_LEVELS],
    "manylinux_2_17_aarch64": [Platform("linux", "aarch64")],
    "macosx_11_0_arm64": [Platform("darwin", "aarch64")],
    "win_amd64": [Platform("win32", level) for level in X86_LEVELS],
}


def own_sources():
    """The runtime's own C++, with the flags that it asks for."""
    yield toolchain.PROBE, []
    for file in sorted(PACKAGE.rglob("*.cpp")):
        source = file.read_text("utf-8")
        yield source, ["-DHEAD_SIZE=16"] * ("HEAD_SIZE" in source)


def kernel_sources():
    for model in Build.open().models:
        engine = CpuEngine("cpu", 1, Build.open(model=model), gbxcule.Options())
        for module in engine.build.options:
            yield engine.build.source(module, "cpu"), engine.defines(module)


def library(platform, source, flags):
    path = toolchain.compile_with(zig.command(platform), source, flags)
    check(path, platform, re.findall(r'^extern "C" [^(]*?(\w+)\(', source, re.MULTILINE))
    return path


def make_wheel(pure, folder, tag):
    def run(*arguments):
        command = [sys.executable, "-m", "wheel", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    jobs = [(each, *job) for job in (*kernel_sources(), *own_sources()) for each in WHEELS[tag]]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(usable_cores()) as pool:
        run("unpack", pure, "--dest", scratch)
        (tree,) = Path(scratch).iterdir()
        for job, built in zip(jobs, pool.map(lambda job: library(*job), jobs), strict=True):
            shipped = tree / PREBUILT / toolchain.prebuilt_name(*job)
            shipped.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(built, shipped)
        (about,) = tree.glob("*.dist-info/WHEEL")
        text = about.read_text("utf-8").replace("Purelib: true", "Purelib: false")
        about.write_text(text.replace("py3-none-any", f"py3-none-{tag}"), "utf-8")
        folder.mkdir(parents=True, exist_ok=True)
        run("pack", tree, "--dest-dir", folder)
    print(folder / f"{tree.name}-py3-none-{tag}.whl", flush=True)


if __name__ == "__main__":
    pure, folder, *wanted = sys.argv[1:]
    if unknown := [word for word in wanted if not any(word in tag for tag in WHEELS)]:
        sys.exit(f"No wheel's tag has {unknown[0]} in it. They are: {', '.join(WHEELS)}")
    for tag in WHEELS:
        if not wanted or any(word in tag for word in wanted):
            make_wheel(pure, Path(folder), tag)

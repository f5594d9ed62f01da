"""No ROM or loaded state makes a kernel stray: the host builds under ASan and UBSan."""

import shutil
import subprocess
from pathlib import Path

import pytest

from conftest import UNOPTIMISED

FLAGS = [
    "-fsanitize=address,undefined -fno-sanitize-recover=all",
    UNOPTIMISED,
    # These make it compile much sooner. ASan sees bad pointers, and kernels have no local arrays.
    "-fno-sanitize=null,pointer-overflow,object-size -fno-sanitize-address-use-after-scope",
    "--param=asan-instrumentation-with-call-threshold=0 --param=asan-stack=0",
]


@pytest.fixture(scope="module")
def sanitized():
    """The environment of a process whose kernels are checked."""
    libraries = []
    for name in ("libasan.so", "libstdc++.so"):
        asked = [shutil.which("g++") or pytest.skip("needs g++"), f"-print-file-name={name}"]
        libraries.append(subprocess.run(asked, capture_output=True, text=True).stdout.strip())
    if not Path(libraries[0]).is_file():
        pytest.skip("the C++ compiler has no libasan")
    return {
        "CXX": "g++",
        "GBX_CXXFLAGS": " ".join(FLAGS),
        "LD_PRELOAD": " ".join(libraries),
        "ASAN_OPTIONS": "detect_leaks=0",
    }


@pytest.mark.parametrize("name", ["cpu", "cupy"])
def test_hostile_machines_stay_in_bounds(python, finish, sanitized, name):
    script = f"""
        import os, resource, sys
        from runtime import hostile

        del os.environ["LD_PRELOAD"]  # which would slow the compiler down
        # Dispatch on the cpu target is by tail calls, which stay calls here.
        resource.setrlimit(resource.RLIMIT_STACK, (48 << 20, 48 << 20))
        sys.argv[1:] = [{name!r}]
        hostile.main()
    """
    assert "survived" in finish(python(script, **sanitized))


@pytest.mark.parametrize(
    ("name", "counts", "report"),
    [
        ("cpu", "np.zeros(4096, np.int32)", "heap-buffer-overflow"),
        ("cupy", "np.zeros(4096, np.int32)", "heap-buffer-overflow"),
        ("cpu", "np.zeros(20001, np.uint8)[1:].view(np.int32)", "misaligned"),
    ],
)
def test_the_sanitizers_catch_a_stray_access(python, finish, sanitized, name, counts, report):
    script = f"""
        import numpy as np
        from gbxcule.engines import open_engine

        open_engine({name!r}, "cpu", threads=1).bind("ladder.count_step", 4097, {counts})()
    """
    assert report in finish(python(script, **sanitized), succeeds=False)


def test_the_sanitizers_catch_signed_overflow_in_the_cuda_source(python, finish, sanitized):
    """NVRTC assumes that there is none. The cpu target's integers wrap."""
    script = """
        import numpy as np
        from gbxcule.engines import open_engine

        counts = np.full(1, 0x7FFFFFFF, np.int32)
        open_engine("cupy", "cpu", threads=1).bind("ladder.count_step", 1, counts)()
    """
    assert "signed integer overflow" in finish(python(script, **sanitized), succeeds=False)

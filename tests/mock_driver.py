"""The CUDA driver's library, as far as it describes GPUs. It has two alike, and runs nothing."""

import secrets
from collections import defaultdict

from gbxcule.engines import cuda
from gbxcule.engines.cuda import CudaEngine
from gbxcule.system import driver

MULTIPROCESSORS, SHARED_BYTES, MAJOR, MINOR = 16, 81, 75, 76


class MockDriver:
    def __init__(self):
        self.name, self.release, self.version, self.status = "Mock", "mock 1", 99_000, 0
        self.attributes = {MULTIPROCESSORS: 2, SHARED_BYTES: 228 << 10, MAJOR: 9, MINOR: 0}
        self.attributes |= {18: 0, 82: 1 << 16, 106: 32, 111: 1 << 10}
        self.contexts = {1}  # the caller is using another GPU than the batch's

    def cuInit(self, _flags):
        return self.status

    def cuDriverGetVersion(self, version):
        version[0] = self.version

    def cuDeviceGetCount(self, count):
        count[0] = 2

    def cuDeviceGet(self, device, ordinal):
        device[0] = ordinal

    def cuDeviceGetName(self, name, _size, _device):
        name.value = self.name.encode()

    def cuDeviceGetUuid_v2(self, uuid, device):
        uuid.value = bytes([1 + device])

    def cuDeviceGetAttribute(self, value, number, _device):
        value[0] = self.attributes[number]

    def cuDevicePrimaryCtxGetState(self, device, _flags, is_active):
        is_active[0] = device in self.contexts


def install(monkeypatch, proved=False):
    """Unless its kernels are to be `proved`, a test sees only its own launches."""
    mock = MockDriver()
    if proved:
        mock.release = secrets.token_hex()  # so that no verdict is remembered for it
    else:
        monkeypatch.setattr(CudaEngine, "needs_proof", False)
    monkeypatch.setattr(driver, "load_driver", lambda: mock)
    monkeypatch.setattr(driver, "driver_release", lambda: mock.release)
    monkeypatch.setattr(cuda, "_loans", defaultdict(list))
    return mock

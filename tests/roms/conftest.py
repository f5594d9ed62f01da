import pytest

from gbx_codegen.asm import assemble
from gbx_common import bundled
from gbx_harness import oracle


@pytest.fixture(scope="session")
def boot_rom():
    return assemble(bundled.SPEC / "boot.asm").image


@pytest.fixture
def power_on(boot_rom):
    """Opens ROMs in PyBoy, so that a fault in our emulator cannot hide one in a ROM."""
    opened = []

    def open_rom(rom):
        opened.append(oracle.open_pyboy(rom, boot_rom))
        return opened[-1]

    yield open_rom
    for pyboy in opened:
        pyboy.stop(save=False)

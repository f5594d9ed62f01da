import pytest

import gbxcule
from conftest import MOCK_CUPY, TARGETS, keywords_of
from gbx_codegen.asm import assemble
from gbxcule.arrays import arrays_in
from opcode_census import ILLEGAL

# Once a frame: counts frames at C000, keeps the buttons A, B, Select and Start at C001 and adds
# them up at C002. Select runs an illegal opcode. The rest of RAM is the tests' to write.
PROBE = f"""
cartridge_type $1B
ram_banks 4
org $0040
    reti
org $0150
    ld a, 1 :: ldh [$FFFF], a :: ei
Frame:
    halt
    ld hl, $C000 :: inc [hl]
    ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: and a, $0F
    inc l :: ld [hl+], a
    bit 2, a :: jr nz, Fault
    add a, [hl] :: ld [hl], a
    jr Frame
Fault:
    db {ILLEGAL}
"""


@pytest.fixture(params=[*TARGETS, MOCK_CUPY])
def target(request, monkeypatch):
    """Each target on each device, and CuPy with no driver."""
    return keywords_of(request.param, monkeypatch)


@pytest.fixture(scope="session")
def probe_rom():
    return assemble(PROBE).cartridge()


@pytest.fixture(scope="session")
def probe_task(probe_rom):
    """Makes tasks on the probe ROM whose actions 0 to 3 press what they are, and 4 faults."""
    base = {
        "rom": probe_rom,
        "start": {"frames": 4},
        "actions": ["none", "a", "b", "a+b", "select"],
        "frames": 1,
        "variables": {"frames": 0xC000, "pressed": 0xC001, "total": 0xC002},
        "observation": "none",
    }
    return lambda **settings: gbxcule.Task(**base).replace(**settings)


@pytest.fixture(scope="session")
def host():
    """Copies what a step returns, at any depth, to NumPy."""

    def copy(result):
        if isinstance(result, dict):
            return {key: copy(value) for key, value in result.items()}
        if isinstance(result, tuple):
            return tuple(map(copy, result))
        return None if result is None else gbxcule.to_numpy(result).copy()

    return copy


@pytest.fixture(scope="session")
def settled(host):
    """Copies what a step returns, with `final_obs` the observation wherever it is not valid."""

    def copy(results):
        observation, _, terminated, truncated, info = results = host(results)
        going_on = ~(terminated | truncated)
        for path, final in arrays_in(info.get("final_obs")):
            final[going_on] = dict(arrays_in(observation))[path][going_on]
        return results

    return copy

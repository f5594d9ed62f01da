import pytest

from gbx_codegen.asm import assemble

PORTS = {
    0xFF04: 0xAB,
    0xFF00: 0xCF,
    0xFF0F: 0xE1,
    0xFF24: 0x77,
    0xFF25: 0xF3,
    0xFF26: 0xF1,
    0xFF40: 0x91,
    0xFF47: 0xFC,
    0xFFFF: 0x00,
}


def test_it_fills_its_256_bytes_and_ends_by_unmapping_itself(boot_rom):
    assert len(boot_rom) == 256
    assert boot_rom.endswith(bytes.fromhex("3e 01 e0 50"))


def test_the_cartridge_starts_with_a_dmgs_registers_and_clean_memory(power_on):
    pyboy = power_on(assemble("jr @").cartridge())
    pyboy.tick(2, False)
    cpu = pyboy.register_file
    assert bytes([cpu.A, cpu.F, cpu.B, cpu.C, cpu.D, cpu.E]).hex() == "01b0001300d8"
    assert (cpu.HL, cpu.SP, cpu.PC) == (0x014D, 0xFFFE, 0x0150)
    for start, stop in ((0x8000, 0xA000), (0xC000, 0xE000), (0xFE00, 0xFEA0), (0xFF80, 0xFFFF)):
        assert not any(pyboy.memory[start:stop])


def test_the_cartridge_starts_with_a_dmgs_io_registers(power_on):
    copies = "".join(f"ldh a, [{port}] :: ld [{0xC000 + i}], a\n" for i, port in enumerate(PORTS))
    pyboy = power_on(assemble(copies + "jr @").cartridge())
    pyboy.tick(2, False)
    assert pyboy.memory[0xC000 : 0xC000 + len(PORTS)] == list(PORTS.values())


@pytest.mark.parametrize(
    "name", ["boot_regs-dmgABC", "boot_div-dmgABCmgb", "halt_ime0_nointr_timing"]
)
def test_it_passes_mooneye(power_on, public_roms, name):
    pyboy = power_on((public_roms / f"tests/mooneye/acceptance/{name}.gb").read_bytes())
    pyboy.tick(60, False)
    cpu = pyboy.register_file
    assert (cpu.B, cpu.C, cpu.D, cpu.E, cpu.HL) == (3, 5, 8, 13, 21 << 8 | 34)

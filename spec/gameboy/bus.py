"""The memory map.

An access happens `at` cycles into its instruction. A locked one has a `lead`: the LCD and DMA see
it that many cycles later, and may refuse it.
"""

from gameboy.cartridge import (
    is_ram_plain,
    peek_cartridge_ram,
    poke_cartridge_ram,
    ram_index,
    read_cartridge_ram,
    read_rom,
    write_cartridge_ram,
)
from gameboy.dma import OAM_BYTES, sync_dma
from gameboy.joypad import write_p1
from gameboy.lcd import catch_up_lcd, is_plain_vblank
from gameboy.lcd_ports import (
    oam_read_locked,
    oam_write_locked,
    vram_read_locked,
    vram_write_locked,
)
from gameboy.mappers import write_mapper
from gameboy.memory import (
    CARTRIDGE_RAM_START,
    HRAM_START,
    IE_ADDRESS,
    OAM_START,
    PORTS_START,
    VRAM_START,
    WRAM_START,
    is_wram,
    vram_index,
    wram_index,
)
from gameboy.ports import is_port_ready, peek_port, read_port, read_ready_port, write_port
from gameboy.renderer import catch_up_picture
from gameboy.slices import end_watched_slice
from gbx_state import Cpu, Machine
from language import builtin, outline, outline_on_host

P1 = 0xFF00
BOOT_SWITCH = 0xFF50


def is_plain_hram(m: Machine, address: int) -> bool:
    """During DMA even high RAM takes the slow path, since an access moves the transfer on."""
    return HRAM_START <= address < IE_ADDRESS and not m.dma_active


def can_read_directly(m: Machine, address: int, lead: int) -> bool:
    if builtin.likely(is_wram(address)) or address < VRAM_START:
        return True
    if address < CARTRIDGE_RAM_START:
        return not lead or is_plain_vblank(m)
    return is_ram_plain(m) if address < WRAM_START else is_plain_hram(m, address)


def read_directly(m: Machine, address: int) -> int:
    if builtin.likely(is_wram(address)):
        return m.wram[wram_index(m, address)]
    if address < VRAM_START:
        return read_rom(m, address)
    if address < CARTRIDGE_RAM_START:
        return m.vram[vram_index(m, address)]
    if address < WRAM_START:
        return m.cart_ram[ram_index(m, address)]
    return m.hram[address - HRAM_START]


def can_write_directly(m: Machine, address: int, lead: int) -> bool:
    if builtin.likely(is_wram(address)):
        return True
    if address < CARTRIDGE_RAM_START:
        return address >= VRAM_START and (is_plain_vblank(m) or not (lead or m.drawing))
    return is_ram_plain(m) if address < WRAM_START else is_plain_hram(m, address)


def write_directly(m: Machine, address: int, value: int) -> None:
    if builtin.likely(is_wram(address)):
        m.wram[wram_index(m, address)] = value
    elif address < CARTRIDGE_RAM_START:
        m.vram[vram_index(m, address)] = value
    elif address < WRAM_START:
        m.cart_ram[ram_index(m, address)] = value
    else:
        m.hram[address - HRAM_START] = value


def can_read_high_directly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> bool:
    """For an instruction whose address is always in FF00-FFFF, which is how ports are polled."""
    return is_plain_hram(m, address) or is_port_ready(m, address & 0xFF, cpu.now + at + lead)


def read_high_directly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    if address >= HRAM_START:
        return m.hram[address - HRAM_START]
    return read_ready_port(m, address & 0xFF, cpu.now + at + lead)


def can_write_high_directly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> bool:
    return is_plain_hram(m, address) or (address == P1 and not m.lcd_watched)


def write_high_directly(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    if address >= HRAM_START:
        m.hram[address - HRAM_START] = value
    else:
        write_p1(m, value & 0xFF)


def read(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_directly(m, address, lead):
        return read_directly(m, address)
    return read_indirectly(cpu, m, address, at, lead)


def read_high(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    if can_read_high_directly(cpu, m, address, at, lead):
        return read_high_directly(cpu, m, address, at, lead)
    return read_indirectly(cpu, m, address, at, lead)


def read_indirectly(cpu: Cpu, m: Machine, address: int, at: int, lead: int) -> int:
    return read_slowly(m, address, at, lead)


def write(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    if can_write_directly(m, address, lead):
        write_directly(m, address, value)
    else:
        write_indirectly(cpu, m, address, value, at, lead)


def write_high(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    if can_write_high_directly(cpu, m, address, at, lead):
        write_high_directly(cpu, m, address, value, at, lead)
    else:
        write_indirectly(cpu, m, address, value, at, lead)


def write_indirectly(cpu: Cpu, m: Machine, address: int, value: int, at: int, lead: int) -> None:
    write_slowly(m, address, value & 0xFF, at, lead)
    if address < VRAM_START or address == BOOT_SWITCH:
        cpu.code_end = 0


@outline
def read_slowly(m: Machine, address: int, at: int, lead: int) -> int:
    m.access = m.now + at
    if address >= PORTS_START:
        return read_port(m, address & 0xFF, lead)
    if address >= OAM_START:
        return read_oam(m, address, lead)
    if address >= WRAM_START:
        return m.wram[wram_index(m, address)]
    if address >= CARTRIDGE_RAM_START:
        return read_cartridge_ram(m, address)
    if address >= VRAM_START:
        return (
            0xFF
            if lead and vram_read_locked(m, m.access + lead)
            else m.vram[vram_index(m, address)]
        )
    return read_rom(m, address)


@outline
def write_slowly(m: Machine, address: int, value: int, at: int, lead: int) -> None:
    m.access = m.now + at
    if address >= PORTS_START:
        write_port(m, address & 0xFF, value, lead)
    else:
        write_memory(m, address, value, lead)


def write_memory(m: Machine, address: int, value: int, lead: int) -> None:
    if address < VRAM_START:
        write_mapper(m, address, value)
        end_watched_slice(m)
    elif address < CARTRIDGE_RAM_START:
        write_vram(m, address, value, lead)
    elif address < WRAM_START:
        write_cartridge_ram(m, address, value)
    elif address < OAM_START:
        m.wram[wram_index(m, address)] = value
    else:
        write_oam(m, address & 0xFF, value, lead)


@outline_on_host
def write_vram(m: Machine, address: int, value: int, lead: int) -> None:
    if m.drawing:
        catch_up_lcd(m)
    if not (lead and vram_write_locked(m, m.access + lead)):
        catch_up_picture(m)
        m.vram[vram_index(m, address)] = value


@outline_on_host
def read_oam(m: Machine, address: int, lead: int) -> int:
    # PyBoy: FEA0-FEFF is plain RAM.
    if address < OAM_START + OAM_BYTES:
        if lead and oam_read_locked(m, m.access + lead):
            return 0xFF
        if m.dma_active and m.access + lead >= m.dma_start:
            # PyBoy: a read of the address in HL finds the transfer at least four cycles on.
            sync_dma(m, m.access + (max(lead, 4) if address == m.hl else lead), lead)
            if m.dma_active:
                return 0xFF
    return m.oam[address - OAM_START]


@outline_on_host
def write_oam(m: Machine, byte: int, value: int, lead: int) -> None:
    if byte < OAM_BYTES:
        catch_up_lcd(m)
        if lead and oam_write_locked(m, m.access + lead):
            return
        if m.dma_active:
            sync_dma(m, m.access + lead, lead)
        if m.dma_active:
            return
        catch_up_picture(m)
        m.bands_valid = False
    m.oam[byte] = value


@outline
def peek(m: Machine, address: int) -> int:
    """The byte at an address as now banked, with no side effect and no lock-out."""
    if WRAM_START <= address < OAM_START:
        return m.wram[wram_index(m, address)]
    if address >= PORTS_START:
        return peek_port(m, address & 0xFF)
    if address >= OAM_START:
        return m.oam[address - OAM_START]
    if address >= CARTRIDGE_RAM_START:
        return peek_cartridge_ram(m, address)
    if address >= VRAM_START:
        return m.vram[vram_index(m, address)]
    return read_rom(m, max(address, 0))


def poke(m: Machine, address: int, value: int) -> None:
    """Between steps, store into RAM directly or into a port as the CPU would."""
    m.access = m.now
    if OAM_START <= address < PORTS_START:
        m.oam[address - OAM_START] = value
        m.bands_valid = False
    elif CARTRIDGE_RAM_START <= address < WRAM_START:
        poke_cartridge_ram(m, address, value)
    else:
        write_slowly(m, address, value, 0, 0)

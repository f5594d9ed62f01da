"""The memory map. `read_slowly` and `write_slowly` are the whole of it.

An access happens `at` cycles into its instruction. A locked one has a `lead`: the LCD and DMA see
it that many cycles later, and may refuse it.
"""

from gameboy.cartridge import ram_index, read_cartridge_ram, read_rom, write_cartridge_ram
from gameboy.dma import OAM_BYTES, sync_dma
from gameboy.lcd_ports import oam_read_locked, oam_write_locked, vram_read_locked, vram_write_locked
from gameboy.mappers import write_mapper
from gameboy.memory import (
    CARTRIDGE_RAM_START,
    HRAM_START,
    OAM_START,
    PORTS_START,
    VRAM_START,
    WRAM_START,
    is_cartridge_ram,
    is_vram,
    is_wram,
    vram_index,
    without_echo,
    wram_index,
)
from gameboy.ports import read_port, write_port
from gameboy.renderer import catch_up_picture
from gameboy.scheduler import end_watched_slice
from gbx_state import Machine
from language import builtin, outline, outline_on_host


@outline
def read_slowly(m: Machine, address: int, at: int, lead: int) -> int:
    m.access = m.now + at
    if address >= PORTS_START:
        return read_port(m, address & 0xFF, lead)
    if address >= OAM_START:
        return read_oam(m, address, lead)
    if is_cartridge_ram(address):
        return read_cartridge_ram(m, address)
    if lead and is_vram(address) and vram_read_locked(m, m.access + lead):
        return 0xFF
    return read_directly(m, without_echo(address))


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
        write_directly(m, without_echo(address), value)
    else:
        write_oam(m, address & 0xFF, value, lead)


def write_vram(m: Machine, address: int, value: int, lead: int) -> None:
    if not (lead and vram_write_locked(m, m.access + lead)):
        catch_up_picture(m)
        write_directly(m, address, value)


def read_directly(m: Machine, address: int) -> int:
    """From the memory chip at that address, when no device has a say."""
    if builtin.likely(is_wram(address)):
        return m.wram[wram_index(m, address)]
    if address < VRAM_START:
        return read_rom(m, address)
    if address < CARTRIDGE_RAM_START:
        return m.vram[vram_index(m, address)]
    if address < WRAM_START:
        return m.cart_ram[ram_index(m, address)]
    return m.hram[address - HRAM_START]


def write_directly(m: Machine, address: int, value: int) -> None:
    if builtin.likely(is_wram(address)):
        m.wram[wram_index(m, address)] = value
    elif address < CARTRIDGE_RAM_START:
        m.vram[vram_index(m, address)] = value
    elif address < WRAM_START:
        m.cart_ram[ram_index(m, address)] = value
    else:
        m.hram[address - HRAM_START] = value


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


def write_oam(m: Machine, byte: int, value: int, lead: int) -> None:
    if byte < OAM_BYTES:
        if lead and oam_write_locked(m, m.access + lead):
            return
        if m.dma_active:
            sync_dma(m, m.access + lead, lead)
        if m.dma_active:
            return
        catch_up_picture(m)
        m.bands_valid = False
    m.oam[byte] = value

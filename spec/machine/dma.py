"""OAM DMA: 160 bytes, one every four cycles, copied when something looks."""

from gbx_state import Machine
from machine.cartridge import read_cartridge_ram, read_rom
from machine.language import inline, outline
from machine.lcd_ports import vram_read_locked

OAM_BYTES = 160


@inline
def start_dma(m: Machine, page: int) -> None:
    # PyBoy: the CPU keeps the use of all memory but OAM during a transfer.
    m.dma_start = m.access + (8 if m.dma_active and m.dma_copied == 0 else 12)
    m.dma_active = True
    m.dma_page = page
    m.dma_copied = 0


@outline
def sync_dma(m: Machine, time: int, lead: int) -> None:
    """Copy what is due by `time`. `lead` is that of the bus access that is looking."""
    first = m.dma_copied
    last = min(time - m.dma_start >> 2, OAM_BYTES)
    if last <= first:
        m.dma_active = first < OAM_BYTES
        return
    source = m.dma_page << 8
    if source >= 0xC000:
        source &= 0x1F00
        for byte in range(first, last):
            m.oam[byte] = m.wram[source + byte]
    else:
        for byte in range(first, last):
            m.oam[byte] = read_for_dma(m, source + byte, lead)
    m.bands_valid = False
    m.dma_copied = last
    m.dma_active = last < OAM_BYTES


@inline
def read_for_dma(m: Machine, address: int, lead: int) -> int:
    if address < 0x8000:
        return read_rom(m, address)
    if address >= 0xA000:
        return read_cartridge_ram(m, address)
    if lead and vram_read_locked(m, m.access + lead):
        return 0xFF
    return m.vram[address - 0x8000]

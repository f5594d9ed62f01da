"""OAM DMA: 160 bytes, one every four cycles, copied when something looks."""

from gbx_state import RAW_OAM, RAW_WRAM, Machine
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


@inline
def dma_reads_vram(m: Machine) -> bool:
    """Then it matters just when each byte is read, because the LCD may lock it out."""
    return 0x80 <= m.dma_page < 0xA0


@outline
def sync_dma(m: Machine, time: int, lead: int) -> None:
    """Copy what is due by `time`. `lead` is that of the bus access that is looking."""
    first = m.dma_copied
    last = max(min(time - m.dma_start >> 2, OAM_BYTES), first)
    m.bands_valid = False
    m.dma_copied = last
    m.dma_active = last < OAM_BYTES
    if m.dma_page < 0xC0:
        copy_slowly(m, first, last, lead)
        return
    # Indexed raw, with no mask on each byte, so that a host's compiler can copy whole words.
    source = RAW_WRAM + (m.dma_page << 8 & 0x1F00)
    for byte in range(first, last):
        m.raw_regions[RAW_OAM + byte] = m.raw_regions[source + byte]


@outline
def copy_slowly(m: Machine, first: int, last: int, lead: int) -> None:
    for byte in range(first, last):
        m.oam[byte] = read_for_dma(m, m.dma_page << 8 | byte, lead)
    m.bands_valid = False


@inline
def read_for_dma(m: Machine, address: int, lead: int) -> int:
    if address < 0x8000:
        return read_rom(m, address)
    if address >= 0xA000:
        return read_cartridge_ram(m, address)
    if lead and vram_read_locked(m, m.access + lead):
        return 0xFF
    return m.vram[address - 0x8000]

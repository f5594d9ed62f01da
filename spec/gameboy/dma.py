"""OAM DMA: 160 bytes, one every four cycles, copied when something looks."""

from gameboy.bus import read_directly
from gameboy.cartridge import read_cartridge_ram
from gameboy.lcd_ports import vram_read_locked
from gameboy.memory import OAM_START, PORTS_START, WRAM_START, is_cartridge_ram, wram_index
from gameboy.ports import read_device
from gameboy.renderer import catch_up_picture
from gbx_state import CGB, RAW_OAM, RAW_WRAM, Machine
from language import outline

OAM_BYTES = 160


def start_dma(m: Machine, page: int) -> None:
    # PyBoy: the CPU keeps the use of all memory but OAM during a transfer.
    m.dma_start = m.access + (8 if m.dma_active and m.dma_copied == 0 else 12)
    m.dma_active = True
    m.dma_page = page
    m.dma_copied = 0


def dma_reads_vram(m: Machine) -> bool:
    """Then it matters just when each byte is read, because the LCD may lock it out."""
    return 0x80 <= m.dma_page < 0xA0


def dma_reads_ports(m: Machine) -> bool:
    # PyBoy: on the colour machine the last two pages are OAM and the ports, not an echo of WRAM.
    return CGB and m.dma_page << 8 == PORTS_START


@outline
def sync_dma(m: Machine, time: int, lead: int) -> None:
    """Copy what is due by `time`. `lead` is that of the bus access that is looking."""
    last = min(time - m.dma_start >> 2, OAM_BYTES)
    if last > m.dma_copied:
        is_locked = lead != 0 and dma_reads_vram(m) and vram_read_locked(m, m.access + lead)
        catch_up_picture(m)
        if dma_reads_ports(m):
            m.access = time - lead
            copy_ports_to_oam(m, last, lead)
        else:
            copy_to_oam(m, m.dma_copied, last, is_locked)
        m.bands_valid = False
        m.dma_copied = last
    m.dma_active = m.dma_copied < OAM_BYTES


@outline
def copy_ports_to_oam(m: Machine, last: int, lead: int) -> None:
    for port in range(m.dma_copied, last):
        m.oam[port] = read_device(m, port, lead)


@outline
def copy_to_oam(m: Machine, first: int, last: int, is_locked: bool) -> None:
    page = m.dma_page << 8
    if page >= WRAM_START and not (CGB and page >= OAM_START):
        # One mask for the page and none for each byte lets a host's compiler copy whole words.
        source = RAW_WRAM + (wram_index(m, page) & 0x7F00)
        for byte in range(first, last):
            m.raw_regions[RAW_OAM + byte] = m.raw_regions[source + byte]
    elif page < WRAM_START:
        for byte in range(first, last):
            m.oam[byte] = 0xFF if is_locked else read_for_dma(m, page + byte)


def read_for_dma(m: Machine, address: int) -> int:
    return (
        read_cartridge_ram(m, address) if is_cartridge_ram(address) else read_directly(m, address)
    )

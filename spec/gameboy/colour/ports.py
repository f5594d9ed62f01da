"""FF4C-FF7F on the colour machine: banks, palettes, and the way to its other devices."""

from gameboy.colour.hdma import write_hdma
from gameboy.colour.sound import pulse_outputs, wave_and_noise_outputs
from gameboy.memory import WRAM_BANK_SIZE
from gameboy.renderer import catch_up_picture
from gameboy.scheduler import end_watched_slice
from gbx_state import Machine
from language import outline, outline_on_host, u64

COLOUR_FLAG = 0x0143  # in the cartridge's header
MONOCHROME = 0x04  # in KEY0
AUTO_INCREMENT = 0x80
PCM12 = 0x76
PCM34 = 0x77


def is_colour_cartridge(m: Machine) -> bool:
    return m.rom[COLOUR_FLAG] & 0x80 != 0


def is_port_open(m: Machine, port: int) -> bool:
    # PyBoy: the header decides this, whatever the boot ROM has written to KEY0.
    match port:
        case 0x4F | 0x68 | 0x6A | 0x72 | 0x73 | 0x75 | 0x76 | 0x77:
            return True
    return is_colour_cartridge(m)


def map_colour_banks(m: Machine) -> None:
    m.wram_base = max(m.wram_bank - 1, 0) * WRAM_BANK_SIZE


def fixed_serial_bits(m: Machine) -> int:
    # PyBoy: the bit for a fast clock is kept, and does nothing.
    return 0x7C if is_colour_cartridge(m) else 0x7E


@outline
def colour_register(m: Machine, port: int) -> int:
    if not is_port_open(m, port):
        return 0xFF
    match port:
        case 0x4C:
            return m.key0 | 0xFB
        case 0x4D:
            # PyBoy: all eight bits read as they were written.
            return m.key1
        case 0x4F:
            return m.vram_bank | 0xFE
        case 0x55:
            return m.hdma_length
        case 0x68 | 0x6A:
            return m.palette_indices[port >> 1 & 1] | 0x40
        case 0x69 | 0x6B:
            return palette_byte(m, port >> 1 & 1)
        case 0x6C:
            return m.opri | 0xFE
        case 0x70:
            return m.wram_bank | 0xF8
        case 0x72 | 0x73 | 0x74 | 0x75:
            return m.spare_ports[port - 0x72]
        case 0x76:
            return pulse_outputs(m)
        case 0x77:
            return wave_and_noise_outputs(m)
    return 0xFF


@outline_on_host
def write_colour_port(m: Machine, port: int, value: int, lead: int) -> None:
    if not (is_port_open(m, port) or port == 0x4C or port == 0x4D or port == 0x69):
        return
    match port:
        case 0x4C:
            write_key0(m, value)
        case 0x4D:
            m.key1 = value
            end_watched_slice(m)
        case 0x4F:
            m.vram_bank = value & 1
        case 0x51 | 0x52 | 0x53 | 0x54 | 0x55:
            write_hdma(m, port, value, lead)
        case 0x68 | 0x6A:
            m.palette_indices[port >> 1 & 1] = value
        case 0x69 | 0x6B:
            write_palette_byte(m, port >> 1 & 1, value)
        case 0x6C:
            # PyBoy: it changes no sprite's priority.
            m.opri = value & 1
        case 0x70:
            m.wram_bank = value & 7
            map_colour_banks(m)
        case 0x72 | 0x73 | 0x74 | 0x75:
            m.spare_ports[port - 0x72] = value | 0x8F if port == 0x75 else value


def show_due_lines(m: Machine) -> None:
    """Call this before a change of colours or tiles that does not look at the LCD."""
    catch_up_picture(m)


def write_key0(m: Machine, value: int) -> None:
    if m.boot_mapped:
        show_due_lines(m)
        m.key0 = value & MONOCHROME
        m.monochrome = m.monochrome or m.key0 != 0


def palette_byte(m: Machine, kind: int) -> int:
    index = m.palette_indices[kind]
    return int(m.palettes[kind * 8 + (index >> 3 & 7)] >> 8 * (index & 7) & 0xFF)


def write_palette_byte(m: Machine, kind: int, value: int) -> None:
    # PyBoy: mode 3 does not lock the palettes.
    index = m.palette_indices[kind]
    change = u64(value ^ palette_byte(m, kind)) << 8 * (index & 7)
    if change:
        show_due_lines(m)
        m.palettes[kind * 8 + (index >> 3 & 7)] ^= change
    if index & AUTO_INCREMENT:
        m.palette_indices[kind] = index + 1 | AUTO_INCREMENT

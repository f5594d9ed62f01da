# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/banked.py


# The byte at an address as now banked, with no side effect and no lock-out.
@wp.func(inline=False)
def peek(m: Machine, address: int) -> int:
    if FLAT_BUS:
        return read_flat(m, address)
    if address >= PORTS_START:
        return peek_port(m, address & 0xFF)
    if address >= OAM_START:
        return load_u8(in_region(m, AT_oam + ((address - OAM_START) & 0xFF)), 0)
    if is_cartridge_ram(address):
        return peek_cartridge_ram(m, address)
    return read_directly(m, without_echo(greater(address, 0)))


if MODULE_access:
    # Between steps, store into RAM directly or into a port as the CPU would.
    @wp.func(inline=True)
    def poke(m: Machine, address: int, value: int):
        if FLAT_BUS:
            write_flat(m, address, value)
        else:
            store_i32(in_head(m, AT_access, 0), 0, load_i32(in_head(m, AT_now, 0), 0))
            if (OAM_START <= address) and (address < PORTS_START):
                drop_forecast(m)
                store_u8(in_region(m, AT_oam + ((address - OAM_START) & 0xFF)), 0, value)
                store_bool(in_head(m, AT_bands_valid, 0), 0, False)
            elif (CARTRIDGE_RAM_START <= address) and (address < WRAM_START):
                poke_cartridge_ram(m, address, value)
            else:
                write_slowly(m, address, value, 0, 0)


if MODULE_access or MODULE_machine or MODULE_task:
    @wp.func(inline=True)
    def is_in_rom(m: Machine, place: int) -> bool:
        return (BANKED_ROM <= place) and (place < (BANKED_ROM + (load_i32(shared_block(m), SHARED_rom_banks / 4) * ROM_BANK_SIZE)))


    # Any number will do: what is no place reads as 0.
    @wp.func(inline=True)
    def peek_place(m: Machine, place: int) -> int:
        if place < BANKED_RAM:
            if place >= 0:
                return peek(m, place)
            else:
                return 0
        if place < BANKED_WRAM:
            return load_u8(in_region(m, AT_cart_ram + ((place - BANKED_RAM) & ((load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE) - 1))), 0)
        if place < BANKED_VRAM:
            if MODEL_dmg:
                return load_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x1FFF)), 0)
            if MODEL_cgb:
                return load_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x7FFF)), 0)
        if place < PLACES_END:
            if MODEL_dmg:
                return load_u8(in_region(m, AT_vram + ((place - BANKED_VRAM) & 0x1FFF)), 0)
            if MODEL_cgb:
                return load_u8(in_region(m, AT_vram + ((place - BANKED_VRAM) & 0x3FFF)), 0)
        if is_in_rom(m, place):
            return load_u8(shared_block(m), SHARED_rom + ((place - BANKED_ROM) + ROM_BANK_SIZE))
        else:
            return 0


if MODULE_access:
    # Between steps. ROM, and what is no place, are left alone.
    @wp.func(inline=True)
    def poke_place(m: Machine, place: int, value: int):
        byte = value & 0xFF
        if place < BANKED_RAM:
            if place >= (wp.where(FLAT_BUS, 0, VRAM_START)):
                poke(m, place, byte)
                plan_timer(m)
        elif place < BANKED_WRAM:
            stored = wp.where(load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES, byte | 0xF0, byte)
            store_u8(in_region(m, AT_cart_ram + ((place - BANKED_RAM) & ((load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE) - 1))), 0, stored)
        elif place < BANKED_VRAM:
            if MODEL_dmg:
                store_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x1FFF)), 0, byte)
            if MODEL_cgb:
                store_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x7FFF)), 0, byte)
        elif place < PLACES_END:
            if MODEL_dmg:
                store_u8(in_region(m, AT_vram + ((place - BANKED_VRAM) & 0x1FFF)), 0, byte)
            if MODEL_cgb:
                store_u8(in_region(m, AT_vram + ((place - BANKED_VRAM) & 0x3FFF)), 0, byte)


if MODULE_machine or MODULE_task:
    # A task's store, `place << 8 | byte`. It may come in mid-frame, so only RAM that no device
    # sees takes it.
    @wp.func(inline=True)
    def apply_patch(m: Machine, patch: int):
        place = patch >> 8
        byte = patch & 0xFF
        in_cartridge = wp.where(load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES, byte | 0xF0, byte)
        if (BANKED_WRAM <= place) and (place < BANKED_VRAM):
            if MODEL_dmg:
                store_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x1FFF)), 0, byte)
            if MODEL_cgb:
                store_u8(in_region(m, AT_wram + ((place - BANKED_WRAM) & 0x7FFF)), 0, byte)
        elif (BANKED_RAM <= place) and (place < BANKED_WRAM):
            store_u8(in_region(m, AT_cart_ram + ((place - BANKED_RAM) & ((load_i32(shared_block(m), SHARED_ram_banks / 4) * RAM_BANK_SIZE) - 1))), 0, in_cartridge)
        elif (HRAM_START <= place) and (place < IE_ADDRESS):
            store_u8(in_region(m, AT_hram + ((place - HRAM_START) & 0x7F)), 0, byte)
        elif (WRAM_START <= place) and (place < OAM_START):
            if MODEL_dmg:
                store_u8(in_region(m, AT_wram + (wram_index(m, place) & 0x1FFF)), 0, byte)
            if MODEL_cgb:
                store_u8(in_region(m, AT_wram + (wram_index(m, place) & 0x7FFF)), 0, byte)
        elif (CARTRIDGE_RAM_START <= place) and (place < WRAM_START):
            if load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_BYTES:
                store_u8(in_region(m, AT_cart_ram + ram_index(m, place)), 0, byte)
            elif load_u8(in_head(m, AT_ram_kind, 0), 0) == RAM_OF_NIBBLES:
                store_u8(in_region(m, AT_cart_ram + (place & (NIBBLE_COUNT - 1))), 0, in_cartridge)

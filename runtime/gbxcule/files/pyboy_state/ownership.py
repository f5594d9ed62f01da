"""Signs that a state is another game's. It holds no ROM hash, but it points into its ROM.

Each sign is one that a game's own state does not show, so many a stranger's passes.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gbxcule.files.cartridge import ROM_BANK_SIZE, Cartridge
from gbxcule.files.pyboy_state.mapping import code_at

if TYPE_CHECKING:
    from gbxcule.parts.layout import State

_HALT = 0x76
# A call, with or without a condition, of an address in ROM, WRAM or HRAM.
_CALL = re.compile(rb"[\xcd\xc4\xcc\xd4\xdc].[\x00-\x7f\xc0-\xdf\xff]", re.DOTALL)
_CALL_LENGTH = 3
_RESTARTS = range(0xC7, 0xFF, 8)  # less the last, which is also blank ROM
_CODE_START, _ROM_END = 0x150, 0x8000
_FILLER = b"\xff" * 32

# Calls that have returned leave their addresses below SP, and C keeps its locals above it.
_STACK_BELOW, _STACK_ABOVE = 32, 64
_USUAL_STACK_TOPS = (0xD000, 0xE000, 0xFFFF)
_ENOUGH_ADDRESSES = 5  # more than the register pairs that an interrupt handler saves
# A program with fewer may well have none on its stack.
_ENOUGH_CALLS = 64
# An interrupt leaves an address from the loop that it came in, after any instruction.
_NEAR_PC = 64


def sign_of_another_game(state: State, cartridge: Cartridge) -> str | None:
    pc = int(state["pc"])
    if state["boot_mapped"] or pc >= _ROM_END:
        return None
    places = _places(pc, state, cartridge)
    if state["halted"] and all(cartridge.data[at] != _HALT for at in places):
        return f"it is halted at {pc:04X}, where this ROM has no HALT"
    if pc >= _CODE_START and all(cartridge.data.startswith(_FILLER, at) for at in places):
        return f"it runs at {pc:04X}, where this ROM is blank"
    if _has_strange_stack(state, cartridge):
        return "no address on its stack follows a call in this ROM"
    return None


def _places(address: int, state: State, cartridge: Cartridge) -> range:
    """Where in the ROM an address may be. Only the usual mappings are taken as known."""
    in_any_bank = range(address % ROM_BANK_SIZE, len(cartridge.data), ROM_BANK_SIZE)
    if state["mbc1_mode"] or cartridge.rom_banks > 256:
        return in_any_bank
    bank = int(state["rom_bank"]) if address >= ROM_BANK_SIZE else 0
    return in_any_bank[bank : bank + 1]


def _has_strange_stack(state: State, cartridge: Cartridge) -> bool:
    sp, pc = int(state["sp"]), int(state["pc"])
    # With interrupts off, SP may be a pointer to any data, unless it is where stacks are kept.
    is_interruptible = state["ime"] and state["int_enable"] & 0x1F
    if not (is_interruptible or any(0 <= top - sp <= _STACK_ABOVE for top in _USUAL_STACK_TOPS)):
        return False
    if len(_CALL.findall(cartridge.data[:ROM_BANK_SIZE])) < _ENOUGH_CALLS:
        return False
    around = range(max(sp - _STACK_BELOW, _ROM_END), sp + _STACK_ABOVE)
    stack = bytes(code_at(address, state, cartridge) or 0 for address in around)
    words = [int.from_bytes(stack[at : at + 2], "little") for at in range(len(stack) - 1)]
    if any(_follows_call(word, state, cartridge) for word in set(words)):
        return False
    if any(_follows_restart(word, state, cartridge) for word in words[_STACK_BELOW::2]):
        return False
    fixed = {word for word in words[::2] if _CODE_START <= word < ROM_BANK_SIZE and word & 0xFF}
    return sum(abs(word - pc) > _NEAR_PC for word in fixed) >= _ENOUGH_ADDRESSES


def _follows_call(address: int, state: State, cartridge: Cartridge) -> bool:
    """Small numbers are too common on a stack to count."""
    call = address - _CALL_LENGTH
    places = _places(call, state, cartridge) if 0x100 <= call < _ROM_END else ()
    return any(_CALL.match(cartridge.data, at) for at in places)


def _follows_restart(address: int, state: State, cartridge: Cartridge) -> bool:
    places = _places(address - 1, state, cartridge) if _CODE_START < address < _ROM_END else ()
    return any(cartridge.data[at] in _RESTARTS for at in places)

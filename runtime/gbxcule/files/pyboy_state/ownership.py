"""Signs that a state is another game's. It holds no ROM hash, but it points into its ROM.

A sign gets the state refused, so each is one that a game's own state does not show.
"""

import re

from gbxcule.abi import State
from gbxcule.arrays import HostArray
from gbxcule.files.cartridge import ROM_BANK_SIZE, Cartridge
from gbxcule.files.pyboy_state.mapping import code_at

_HALT = 0x76
# A call, with or without a condition, of an address in ROM, WRAM or HRAM.
_CALL = re.compile(rb"[\xcd\xc4\xcc\xd4\xdc].[\x00-\x7f\xc0-\xdf\xff]", re.DOTALL)
_CALL_LENGTH = 3
_RESTARTS = range(0xC7, 0xFF, 8)  # less the last, which is also blank ROM
_CODE_START, _ROM_END = 0x150, 0x8000
_FILLER = b"\xff" * 32
_BLANK_END = 256  # zeros are NOPs, so they are blank only at the end of a bank

# Calls that have returned leave their addresses below SP, and C keeps its locals above it.
_STACK_BELOW, _STACK_ABOVE = 32, 64
_USUAL_STACK_TOPS = (0xD000, 0xE000, 0xFFFF)
_ENOUGH_ADDRESSES = 5  # more than the register pairs that an interrupt handler saves
# A program with fewer may well have none on its stack.
_ENOUGH_CALLS = 64
# An interrupt leaves an address from the loop that it came in, after any instruction.
_NEAR_PC = 64
_ROUTINE_SIZE = 256
# Some words follow a call by chance, so each that does is outweighed by so many that do not.
_ADDRESSES_PER_RETURN = 3

_TILES_END, _PIECE = 0x1800, 8
_ENOUGH_PIECES, _OWN_SHARE = 32, 0.2


def sign_of_another_game(state: State, cartridge: Cartridge) -> str | None:
    pc = int(state["pc"])
    if state["boot_mapped"]:
        return None
    if pc < _ROM_END:
        places = _places(pc, state, cartridge)
        if state["halted"] and all(cartridge.data[at] != _HALT for at in places):
            return f"it is halted at {pc:04X}, where this ROM has no HALT"
        if pc >= _CODE_START and all(_is_blank(cartridge.data, at) for at in places):
            return f"it runs at {pc:04X}, where this ROM is blank"
    return _sign_on_stack(state, cartridge) if _has_telling_stack(state, cartridge) else None


def _is_blank(rom: bytes, at: int) -> bool:
    rest = rom[at : at + ROM_BANK_SIZE - at % ROM_BANK_SIZE]
    return rom.startswith(_FILLER, at) or (len(rest) >= _BLANK_END and not rest.strip(b"\0"))


def _places(address: int, state: State, cartridge: Cartridge) -> range:
    """Where in the ROM an address may be. Only the usual mappings are taken as known."""
    in_any_bank = range(address % ROM_BANK_SIZE, len(cartridge.data), ROM_BANK_SIZE)
    if state["mbc1_mode"] or cartridge.rom_banks > 256:
        return in_any_bank
    bank = int(state["rom_bank"]) if address >= ROM_BANK_SIZE else 0
    return in_any_bank[bank : bank + 1]


def _has_telling_stack(state: State, cartridge: Cartridge) -> bool:
    # With interrupts off, SP may be a pointer to any data, unless it is where stacks are kept.
    is_interruptible = state["ime"] and state["int_enable"] & 0x1F
    is_usual = any(0 <= top - int(state["sp"]) <= _STACK_ABOVE for top in _USUAL_STACK_TOPS)
    has_calls = len(_CALL.findall(cartridge.data[:ROM_BANK_SIZE])) >= _ENOUGH_CALLS
    return bool(is_interruptible or is_usual) and has_calls


def _sign_on_stack(state: State, cartridge: Cartridge) -> str | None:
    sp, pc = int(state["sp"]), int(state["pc"])
    around = range(max(sp - _STACK_BELOW, _ROM_END), sp + _STACK_ABOVE)
    stack = bytes(code_at(address, state, cartridge) or 0 for address in around)
    words = [int.from_bytes(stack[at : at + 2], "little") for at in range(len(stack) - 1)]
    fixed = {word for word in words[::2] if _CODE_START <= word < ROM_BANK_SIZE and word & 0xFF}
    addresses = sum(abs(word - pc) > _NEAR_PC for word in fixed)
    returns = {word: callees for word in words if (callees := _callees(word, state, cartridge))}
    restarts = any(_follows_restart(word, state, cartridge) for word in words[_STACK_BELOW::2])
    if not (returns or restarts) and addresses >= _ENOUGH_ADDRESSES and pc < _ROM_END:
        return "no address on its stack follows a call in this ROM"
    is_a_chain = any(
        callee >= _ROM_END or 0 <= inner - callee < _ROUTINE_SIZE
        for outer, callees in returns.items()
        for callee in callees
        for inner in {pc, *returns} - {outer}
    )
    is_doubtful = not is_a_chain and addresses >= _ADDRESSES_PER_RETURN * (1 + len(returns))
    if is_doubtful and _has_strange_tiles(state, cartridge):
        return "neither the calls on its stack nor its tiles are in this ROM"
    return None


def _callees(address: int, state: State, cartridge: Cartridge) -> list[int]:
    """Of the calls that would return there. Small numbers are too common on a stack to count."""
    call = address - _CALL_LENGTH
    places = _places(call, state, cartridge) if 0x100 <= call < _ROM_END else ()
    calls = filter(None, (_CALL.match(cartridge.data, at) for at in places))
    return [int.from_bytes(each[0][1:], "little") for each in calls]


def _follows_restart(address: int, state: State, cartridge: Cartridge) -> bool:
    places = _places(address - 1, state, cartridge) if _CODE_START < address < _ROM_END else ()
    return any(cartridge.data[at] in _RESTARTS for at in places)


def _has_strange_tiles(state: State, cartridge: Cartridge) -> bool:
    """Whether little of its memory is found in the ROM. Alone, that may mean only compression."""
    tiles = state["vram"][:_TILES_END].reshape(-1, 2 * _PIECE)
    drawn = _pieces(tiles)
    # A font is often kept as one of a tile's two planes.
    others = tiles[:, ::2], tiles[:, 1::2], state["vram"][_TILES_END:], state["wram"]
    found = sum(piece in cartridge.data for piece in drawn.union(*map(_pieces, others)))
    return len(drawn) >= _ENOUGH_PIECES and found < _OWN_SHARE * len(drawn)


def _pieces(memory: HostArray) -> set[bytes]:
    """Its runs of 8 bytes, less those so plain that any ROM has them."""
    runs = map(bytes, memory.reshape(-1, _PIECE))
    return {run for run in runs if len(set(run)) >= _PIECE // 2}

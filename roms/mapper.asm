; Writes anything to any mapper register, and records which banks of ROM and RAM answer.
; The suite builds it once per cartridge, defining TYPE, ROM_BANKS, RAM_BANKS and MULTICART.

include "include/probe.inc"

cartridge_type TYPE
ram_banks RAM_BANKS

def MARK equ $3FF0              ; Where each bank has its number, and code that returns it

section wram
wPoke: ds 32
section rom

Setup:
    copy wPoke, Poke, Poke.end - Poke
    ret

Cases:
    dw AnyRegister, AnyRegister, SelectRom, SelectRam, EnableRam, WriteRam, WriteRam, CallBank
CasesEnd:

; Write A to HL, and read the marks of both halves of ROM into BC and E, and RAM into D.
; It runs from WRAM, since MBC1's second mode can switch this very bank away.
Poke:
    ld [hl], a
    ld a, [$4000 + MARK] :: ld c, a
    ld a, [$4000 + MARK + 1] :: ld b, a
    ld a, [MARK] :: ld e, a
    ld a, [SRAM]
    inc a
    ld [SRAM], a
    ld d, a
    ld a, e
    and a
    ret z
    store $6000, 0
    ret
.end

PokeAndRecord:
    call wPoke
    jp RecordPairs

AnyRegister:
    random $7F :: ld h, a
    random $FF :: ld l, a
    random $FF
    jr PokeAndRecord

SelectRom:
    ld hl, $2100
    random $E1                  ; Often zero in the bits that count
    jr PokeAndRecord

SelectRam:
    ld hl, $4000
    random $0F
    jr PokeAndRecord

EnableRam:
    ld hl, $0000
    ld a, $0A
    jr PokeAndRecord

WriteRam:
    random $1F :: add high(SRAM) :: ld h, a
    random $03 :: ld l, a
    ld a, [hl]
    record
    random $FF
    ld [hl], a
    ld a, [hl]
    record
    ret

CallBank:
    call $4000 + MARK + 2
    jp RecordPairs

macro mark
    dw \1
    ld de, \1
    ret
endm

org MARK
    mark 0
for NUMBER, 1, ROM_BANKS
    bank NUMBER
    org $4000 + MARK
    mark NUMBER
endr

; A multicart is known by having the same logo area in every bank.
if !MULTICART
    org $0104
    db "ONE GAME"
endc

; Keeps every device that a save state covers in motion, and logs what it sees in WRAM.
; TYPE and RAM_BANKS choose the cartridge. The states beside this file were saved from it:
; changing its code makes them useless.

title "BUSY"
cartridge_type TYPE
ram_banks RAM_BANKS

def wFrames equ $C000
def wTimers equ $C001
def wSerial equ $C002
def wSum    equ $C003

macro store
    ld a, \2
    ldh [\1], a
endm

macro count_in
    push af :: push hl
    ld hl, \1 :: inc [hl]
    pop hl :: pop af :: reti
endm

macro mix
    add a, b :: rlca :: ld b, a
endm

org $0040
    jp OnFrame
org $0050
    jp OnTimer
org $0058
    jp OnSerial

org $0150
    ld sp, $DFFF
    store $FF40, 0
    ld hl, $8000
Pattern:
    ld a, l :: xor a, h :: ld [hl+], a
    ld a, h :: cp a, $A0 :: jr nz, Pattern
    store $FF47, $E4
    store $FF06, $F0
    store $FF07, 6
    store $FF1A, $80
    store $FFFF, $0D
    ld a, $0A :: ld [$0000], a
    store $FF40, $93

Loop:
    ei :: halt
    ld a, [wSum] :: ld b, a
    store $FF00, $20 :: ldh a, [$FF00] :: mix
    ldh a, [$FF04] :: mix
    ldh a, [$FF05] :: mix
    ldh a, [$FF41] :: mix
    ldh a, [$FF44] :: mix
    ldh a, [$FF26] :: mix
    ld a, [$7FFF] :: mix
    ld a, [$A000] :: mix
    ld [wSum], a :: ld [$A000], a :: ldh [$FF43], a
    ld [$2100], a
    and a, 3 :: ld [$4000], a
    ld a, b :: and a, $3F :: jr nz, Loop

    ; Now and then: a sweep, a wave and a serial transfer.
    store $FF10, $23 :: store $FF11, $38 :: store $FF12, $F3 :: store $FF14, $C3
    store $FF1B, $F8 :: store $FF1E, $C5
    store $FF02, $81
    jp Loop

OnFrame:
    count_in wFrames
OnTimer:
    count_in wTimers
OnSerial:
    count_in wSerial

for n, 1, 4
    bank n
    org $7FFF
    db n
endr

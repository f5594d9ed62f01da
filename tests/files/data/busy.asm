; Keeps every device that a save state covers in motion, and logs what it sees in WRAM.
; TYPE, RAM_BANKS and COLOUR_FLAG choose the cartridge. The states beside this file were saved
; from it: changing its code makes them useless.

title "BUSY"
cartridge_type TYPE
ram_banks RAM_BANKS
colour_flag COLOUR_FLAG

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
if COLOUR_FLAG
    ; Double speed, attributes, palettes, and the stack in bank 5.
    store $FF4D, 1 :: stop
    store $FF70, 3 :: ld a, $33 :: ld [$D000], a
    store $FF70, 5 :: ld a, $55 :: ld [$D000], a
    store $FF4F, 1
    ld hl, $8000
Attributes:
    ld a, l :: add a, h :: ld [hl+], a
    ld a, h :: cp a, $A0 :: jr nz, Attributes
    store $FF4F, 0
    store $FF68, $80 :: ldh [$FF6A], a
    ld b, 64
Palettes:
    add a, 37 :: ldh [$FF69], a :: cpl :: ldh [$FF6B], a :: cpl
    dec b :: jr nz, Palettes
    store $FF68, $85
endc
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
if COLOUR_FLAG
    store $FF51, $01 :: store $FF53, $10 :: store $FF55, $FF
endc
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

; Loads and stores at addresses that depend on the buttons, in every plain kind of memory.

include "include/probe.inc"

section wram
org $C800
wArena: ds $1000
section rom

Setup:
    ret

Cases:
    dw CopyBlock, CopyFromRom, CopyBackwards, Chase, ModifyInPlace, Scatter, ThroughEcho
    dw HighRam, VideoRam
CasesEnd:

; HL and DE = addresses in the first half of the arena's pages, and B = a length.
PickPlaces:
    random $0F :: add high(wArena) :: ld h, a
    random $7F :: ld l, a
    random $0F :: add high(wArena) :: ld d, a
    random $7F :: ld e, a
    ld b, 128
    ret

CopyBlock:
    call PickPlaces
.byte
    ld a, [hl+]
    add b
    ld [de], a
    inc de
    dec b
    jr nz, .byte
    record
    ret

CopyFromRom:
    call PickPlaces
    ld h, high(NextCase)
    jr CopyBlock.byte

ThroughEcho:
    call PickPlaces
    set 5, h
    set 5, d
    jr CopyBlock.byte

VideoRam:
    call PickPlaces
    res 6, d
    push de
    call CopyBlock.byte
    call PickPlaces
    pop hl
    jr CopyBlock.byte

CopyBackwards:
    call PickPlaces
    set 7, l
.byte
    ld a, [de]
    ld [hl-], a
    inc e
    dec b
    jr nz, .byte
    ret

; Each load gives the next address.
Chase:
    call PickPlaces
.link
    ld a, [hl]
    add b
    ld l, a
    and $0F
    add high(wArena)
    ld h, a
    dec b
    jr nz, .link
    ld a, l
    record
    ret

ModifyInPlace:
    call PickPlaces
.byte
    inc [hl]
    rlc [hl]
    xor [hl]
    inc l
    dec b
    jr nz, .byte
    record
    ret

Scatter:
    call PickPlaces
    ld c, e
.byte
    ld [hl], c
    ld a, c :: add l :: rlca :: ld c, a
    ld l, a
    and $0F :: add high(wArena) :: ld h, a
    dec b
    jr nz, .byte
    ret

HighRam:
    call PickPlaces
    ld bc, 32 << 8 | $C0
.byte
    ldh a, [c]
    add [hl]
    ldh [c], a
    ld [hl+], a
    inc c
    dec b
    jr nz, .byte
    ret

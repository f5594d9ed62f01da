; Sends machines down different branches for good. The buttons enter a state that picks one of
; 16 routines at each turn, each with its own opcodes and length, so machines that once had
; different input never run in step again.

include "include/hardware.inc"

section wram
wVisits: ds 16                  ; Per routine
wState:  dw
org $C100
wTable:  ds 256
section rom

    ld de, $ACE1
Main:
    call ReadButtons
    xor e
    ld e, a
    ld c, a
    rept 4
        call TakeTurn
    endr
    ld a, e :: ld [wState], a
    ld a, d :: ld [wState + 1], a
    jr Main

; DE = 5 * DE + 1, which never merges two states. Its top bits pick the routine.
TakeTurn:
    ld h, d :: ld l, e
    add hl, hl :: add hl, hl :: add hl, de :: inc hl
    ld d, h :: ld e, l
    ld a, d :: swap a :: and $0F
    ld h, high(wVisits) :: ld l, a
    inc [hl]
    add a :: add low(Routines) :: ld l, a
    ld h, high(Routines)
    ld a, [hl+] :: ld h, [hl] :: ld l, a
    push hl
    ld h, high(wTable) :: ld l, d
    ld a, e :: and 7 :: inc a :: ld b, a
    ld a, c
    ret

; Each routine works B times on A, C and the table at HL, and keeps A there.
macro again
    dec b
    jr nz, \1
    ld [hl], a
    ld c, a
    ret
endm

macro unless                    ; unless CONDITION, INSTRUCTION
    jr \1, .skip\@
    \2
.skip\@
endm

Sums:
    add [hl] :: adc e :: inc l
    again Sums
Differences:
    sub d :: sbc [hl] :: dec l :: cpl
    again Differences
Logic:
    xor [hl] :: and $7F :: or b :: xor e
    again Logic
Rotates:
    rlca :: rl c :: rra :: xor c
    again Rotates
Shifts:
    sla c :: adc d :: srl a :: sra c
    again Shifts
Bits:
    bit 3, a
    unless z, swap a
    set 0, c :: res 6, c :: add c
    again Bits
Decimal:
    add $19 :: daa :: ld [hl], a :: inc l
    again Decimal
Stacked:
    push af :: push de :: pop af :: pop af :: add b
    again Stacked
Counters:
    inc [hl] :: dec c :: add c :: dec l
    again Counters
Nested:
    call Parity :: rla :: add d
    again Nested
Compares:
    cp [hl]
    unless c, inc c
    unless nz, dec a
    add c
    again Compares
Wide:
    push hl :: add hl, de :: add hl, bc :: xor h :: pop hl
    again Wide
Copies:
    ld c, [hl] :: ld [hl], a :: inc l :: ld a, c
    again Copies
InPlace:
    rlc [hl] :: swap [hl] :: xor [hl]
    again InPlace
Carries:
    scf :: adc a :: ccf :: sbc e :: rrca
    again Carries
Halves:
    srl a
    unless nc, add $55
    or 2
    again Halves

Parity:
    ld c, a :: swap a :: xor c
    ret z
    rrca
    ret

include "include/routines.inc"

org $0400
Routines:
    dw Sums, Differences, Logic, Rotates, Shifts, Bits, Decimal, Stacked
    dw Counters, Nested, Compares, Wide, Copies, InPlace, Carries, Halves

; Arithmetic with no branch on data, so every machine runs the same instructions in step.
; The buttons enter the sums, and the results go to WRAM after every 64 rounds.

include "include/hardware.inc"

section wram
wResults: ds 6
section rom

    ld de, $1234
    ld hl, $5678
Main:
    call ReadButtons
    xor e
    ld e, a
    ld b, 64
.round
    ld a, e
    add a, l :: adc a, d :: ld d, a
    rlca :: xor a, h :: ld h, a
    sub a, c :: sbc a, $3B :: ld c, a
    and a, $F7 :: or a, b :: cpl
    swap a :: add a, e :: ld e, a
    cp a, d :: rl l
    inc c :: daa :: xor a, l :: ld l, a
    add hl, de
    dec b
    jr nz, .round

    push af
    pop bc
    ld a, c :: ld [wResults], a
    ld a, b :: ld [wResults + 1], a
    ld a, e :: ld [wResults + 2], a
    ld a, d :: ld [wResults + 3], a
    ld a, l :: ld [wResults + 4], a
    ld a, h :: ld [wResults + 5], a
    ld c, d
    jr Main

include "include/routines.inc"

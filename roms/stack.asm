; Pushes, pops, calls and returns, with the stack in each kind of memory, I/O registers included.

include "include/probe.inc"

section wram
wSavedSp: dw
org $C400
wStack:   ds $400
section rom

for VECTOR, $20, $40, 8
    org VECTOR
    add VECTOR
    ret
endr
org $0400

Setup:
    jp StartFastTimer

Cases:
    dw Shuffle, Recurse, ConditionalCalls, Restarts, InOddPlaces, PushToTimer, PopFromIo
CasesEnd:

RandomRegisters:
    random $FF :: ld b, a
    random $FF :: ld c, a
    random $FF :: ld d, a
    random $FF :: ld e, a
    push de
    pop af
    ret

macro move_stack                ; To HL
    ld [wSavedSp], sp
    ld sp, hl
endm

macro restore_stack             ; Changes HL
    ld sp, wSavedSp
    pop hl
    ld sp, hl
endm

Shuffle:
    call RandomRegisters
    push bc :: push de :: push hl :: push af
    pop bc :: pop hl :: pop af :: pop de
    push hl
    inc sp
    dec sp
    add sp, 2
    call RecordTime
    jp RecordRegisters

Recurse:
    random $1F
    inc a
    call .deeper
    jp RecordTime
.deeper
    push af
    dec a
    call nz, .deeper
    pop af
    ld hl, sp+0
    xor l
    ret z
    record
    ret

ConditionalCalls:
    call RandomRegisters
    call nz, .returns
    call z, .returns
    call nc, .returns
    call c, .returns
    call RecordTime
    jp RecordRegisters
.returns
    rl b
    ret c
    rl c
    ret nc
    bit 0, d
    ret z
    bit 1, d
    ret nz
    inc e
    ret

Restarts:
    random $FF
    rst $20 :: rst $28 :: rst $30 :: rst $38
    record
    jp RecordTime

InOddPlaces:
    random $0E
    index .places
    ld a, [hl+] :: ld h, [hl] :: ld l, a
    call RandomRegisters
    move_stack
    push bc :: push de
    pop bc :: pop af :: pop de
    restore_stack
    jp RecordRegisters
.places
    dw wStack + $101, wStack + $2000 + $200, $FFF0, VRAM + 1, $A001, OAM + 1, OAM + OAM_SIZE + 2, $FF00

; The two bytes of a push reach TAC and TMA, or TMA and TIMA, at different cycles.
PushToTimer:
    call RandomRegisters
    set 2, b
    ld a, c :: and 1 :: add low(rTAC) :: ld l, a
    ld h, high(rTAC)
    jitter
    move_stack
    push bc
    restore_stack
    jp RecordTime

PopFromIo:
    random $47
    ld l, a
    ld h, $FF
    jitter
    move_stack
    pop bc :: pop de :: pop af
    restore_stack
    jp RecordRegisters

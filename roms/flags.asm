; Every operation that sets flags, on operands that favour the edges where carries happen.

include "include/probe.inc"

section wram
wOperand: db
section rom

macro try                       ; try INSTRUCTION: on fresh operands, recording the results
    call PickOperands
    \#
    call RecordResults
endm

macro try_operands
    try \1 b
    try \1 [hl]
endm

Setup:
    ret

Cases:
    dw Additions, Subtractions, Logic, Counts, Rotates, Shifts, Bits, Decimal, Wide, Conditions
CasesEnd:

Additions:
    try_operands add
    try_operands adc
    try adc a
    try add $F1
    try adc $0F
    ret

Subtractions:
    try_operands sub
    try_operands sbc
    try_operands cp
    try sbc a
    try sbc $FF
    try cp $10
    ret

Logic:
    try_operands and
    try_operands xor
    try_operands or
    try cpl
    try scf
    try ccf
    ret

Counts:
    try_operands inc
    try_operands dec
    try inc bc
    try dec bc
    ret

Rotates:
    try rlca
    try rrca
    try rla
    try rra
    try_operands rlc
    try_operands rrc
    try_operands rl
    try_operands rr
    ret

Shifts:
    try_operands sla
    try_operands sra
    try_operands srl
    try_operands swap
    ret

Bits:
    try bit 0, b
    try bit 7, [hl]
    try set 3, b
    try set 4, [hl]
    try res 7, b
    try res 0, [hl]
    ret

Decimal:
    try daa
    try call AddDecimal
    try call SubtractDecimal
    ret

AddDecimal:
    add b
    daa
    ret

SubtractDecimal:
    sub b
    daa
    ret

Wide:
    try call AddPairs
    try call AddToStackPointer
    ret

AddPairs:
    ld h, a :: ld l, e
    add hl, bc
    ret

AddToStackPointer:
    ld hl, sp+0
    ld d, h :: ld e, l
    ld h, b :: ld l, c
    ld sp, hl
    add sp, -127
    rla
    ld hl, sp+15
    ld b, h :: ld c, l
    ld h, d :: ld l, e
    ld sp, hl
    ret

Conditions:
    try call Branch
    ret

; Sets a bit of D for each jump not taken.
Branch:
    ld d, 0
    jr nz, @ + 4 :: set 0, d
    jr z, @ + 4 :: set 1, d
    jr nc, @ + 4 :: set 2, d
    jr c, @ + 4 :: set 3, d
    jp nz, @ + 5 :: set 4, d
    jp z, @ + 5 :: set 5, d
    jp nc, @ + 5 :: set 6, d
    jp c, @ + 5 :: set 7, d
    ret

; Fills AF, BC and DE, with B also at HL.
PickOperands:
    call PickByte :: ld b, a
    call PickByte :: ld c, a
    call PickByte :: ld d, a
    random $FF :: ld e, a
    ld hl, wOperand
    ld [hl], b
    push de
    pop af
    ret

PickByte:
    random $FF
    rrca
    jp c, Random
    and $0F
    index .edges
    ld a, [hl]
    ret
.edges
    db $00, $00, $01, $01, $09, $0A, $0F, $10, $7F, $80, $99, $9A, $F0, $FE, $FF, $FF

RecordResults:
    call RecordRegisters
    ld a, [wOperand]
    record
    ret

; An obstacle course for the translator: whatever a region takes for granted changes under it.
include "include/probe.inc"
cartridge_type $1B :: ram_banks 4

section wram
wFuse: db                       ; Any other byte than 0 leads to an illegal opcode
wCode: ds 16
section rom

Setup:
    store $0000, $0A
    copy wCode, RewritesItself, RewritesItself.end - RewritesItself
    jp StartFastTimer

Cases:
    dw Fuse, Underfoot, AnyBank, AcrossBanks, InRam, Reads, Writes, Stacks
    dw Interrupted, Transfer, Overlap, Idle
CasesEnd:

Fuse:
    ld a, [wFuse] :: and a
    ret z
    db ILLEGAL

Underfoot:
    store $2000, 1
    call $4000
    jp RecordRegisters

AnyBank:
    random 1
    inc a :: ld [$2000], a
    call $4010
    jp RecordRegisters

AcrossBanks:
    random 1
    inc a :: ld [$2000], a
    jp $3FFB

InRam:
    random 1
    add $04 :: ld e, a          ; inc b or dec b
    random $FF
    call wCode
    jp RecordRegisters

RewritesItself:
    ld [wCode + .operand + 1 - RewritesItself], a
.operand
    ld b, 0
    ld a, e
    ld [wCode + .opcode - RewritesItself], a
.opcode
    nop
    ret
.end

; HL = one of the last few addresses before page A.
Before:
    dec a :: ld h, a
    random 3
    cpl :: ld l, a
    ret

Reads:
    random $E0
    call Before
    ld a, [hl+] :: add [hl] :: inc hl :: xor [hl] :: inc hl :: add [hl]
    record
    ret

Writes:
    random $20
    add $A0 :: call Before
    ld [hl+], a :: inc [hl] :: inc hl :: ld [hl], l
    random 3
    ld [$4000], a
    ret

Stacks:
    random $E0
    call Before
    inc hl :: inc hl :: inc hl
    ld sp, hl
    pop de :: pop bc :: push bc
    ld sp, STACK_TOP - 2
    jp RecordRegisters

Interrupted:
    random $0F
    or $F0 :: ldh [rTIMA], a
    out rIE, INT_TIMER | INT_VBLANK
    ei
    rept 12
        inc b :: add b
    endr
    halt
    jp RecordTime

Transfer:
    ld a, high(wLog) :: ldh [rDMA], a
    ldh a, [hDigest] :: ld a, [$FE00] :: record
    ld a, high(wLog)
    jp hStartDma

Overlap:
    random 1
    jr z, .inside + 1
.inside
    ld a, $3C                   ; inc a
    record
    ret

Idle:
    call Pause
.line
    ldh a, [rLY] :: and 3
    jr nz, .line
    jp RecordTime

org $3FFB
    inc b :: inc b :: inc b :: nop :: nop

bank 1
    store $2000, 2
    inc c
    ret
    ds $4010 - @
    random 1
    inc a :: ld [$2000], a
    inc d
    ret
bank 2
    store $2000, 1
    dec c
    ret
    ds $4010 - @
    random 1
    inc a :: ld [$2000], a
    dec d
    ret

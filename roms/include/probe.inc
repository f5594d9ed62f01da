; The frame of a differential test ROM, which never passes or fails by itself. It runs random
; cases for ever, chosen by the buttons, and folds what they observe into hDigest. So two
; emulators that disagree once, by a cycle or a flag, have different memory from then on.
;
; A ROM supplies Setup, which runs once, and a table of routines from Cases to CasesEnd.
; Each case starts with IME off and with IE and IF clear, and may change any CPU register.

include "hardware.inc"

def STACK_TOP equ $E000

section hram
hDigest:     dw
hRounds:     dw                 ; Cases begun
hCase:       db                 ; The one that is running
hButtons:    db
hRandom:     ds 4
hLogIndex:   db
hInterrupts: db                 ; How many were served
hBudget:     db                 ; How many more may be, in this case
hHandler:    ds 3               ; A jump to the interrupt handler
section wram
wLog:        ds 256             ; The latest observations, in a ring
section rom

; ---- Macros. Unless they say otherwise, they change at most A and F.

macro record                    ; Fold A into the digest
    rst Record
endm

macro random                    ; random MASK: A = a random byte & MASK
    rst Random
    if \1 != $FF
        and \1
    endc
endm

macro jitter                    ; Wait 0 to 63 machine cycles more than the least
    rst Jitter
endm

macro observe                   ; observe REGISTER
    push af
    ldh a, [\1]
    record
    pop af
endm

macro scramble                  ; scramble REGISTER, MASK: write a random value
    random \2
    ldh [\1], a
endm

macro index                     ; index TABLE: HL = TABLE + A
    add low(\1) :: ld l, a
    adc high(\1) :: sub l :: ld h, a
endm

macro handler                   ; handler LABEL: it is entered with AF pushed and the vector in A
    out hHandler + 1, low(\1)
    out hHandler + 2, high(\1)
endm

; ---- Vectors

org $0008
Record:
    jp FoldIntoDigest
org $0010
Random:
    jp NextRandom
org $0018
Jitter:
    jp SlideAtRandom

org $0000                       ; Reached when a write to IE cancels an interrupt's dispatch
    ld [wLog], sp
    record
    jp NextCase

for VECTOR, $40, $68, 8
    org VECTOR
    push af
    ld a, VECTOR
    jp hHandler
endr

org $0150
    ld sp, STACK_TOP
    call InstallDma
    copy hHandler, JumpToDefaultHandler, 3
    call Setup

NextCase:
    di
    ld sp, STACK_TOP
    out rIE, 0
    ldh [rIF], a
    out hBudget, 8
    ld hl, hRounds
    inc [hl]
    jr nz, .counted
    inc hl
    inc [hl]
.counted
    call ReadButtons
    ldh [hButtons], a
    ld hl, hRandom + 1
    xor [hl]
    ld [hl], a
    random $FF
.reduce
    sub (CasesEnd - Cases) / 2
    jr nc, .reduce
    add (CasesEnd - Cases) / 2
    ldh [hCase], a
    ld l, a
    ld h, 0
    add hl, hl
    ld de, Cases
    add hl, de
    ld a, [hl+]
    ld h, [hl]
    ld l, a
    call CallHl
    jr NextCase

CallHl:
    jp hl

; hDigest = 3 * hDigest + A + 1. The factor is odd, so a difference never fades.
FoldIntoDigest:
    push af :: push de :: push hl
    ld hl, hLogIndex
    inc [hl]
    ld l, [hl]
    ld h, high(wLog)
    ld [hl], a
    ld e, a
    ld d, 0
    ldh a, [hDigest] :: ld l, a
    ldh a, [hDigest + 1] :: ld h, a
    push hl
    add hl, hl
    add hl, de
    pop de
    add hl, de
    inc hl
    ld a, l :: ldh [hDigest], a
    ld a, h :: ldh [hDigest + 1], a
    pop hl :: pop de :: pop af
    ret

; A counter and three bytes that stir each other.
NextRandom:
    push hl
    ld hl, hRandom
    inc [hl]
    ldh a, [hRandom + 3]
    xor [hl] :: inc l
    xor [hl] :: ld [hl+], a
    add [hl] :: ld [hl-], a
    rrca
    xor [hl] :: inc l :: inc l
    add [hl] :: ld [hl], a
    pop hl
    ret

SlideAtRandom:
    push af :: push hl
    random 63
    index .slide
    jp hl
.slide
    rept 63
        nop
    endr
    pop hl :: pop af
    ret

; Wait for up to nine lines, to any machine cycle. Changes A and F.
Pause:
    random $FF
.wait
    dec a
    jr nz, .wait
    jp Jitter

; Record the clocks, read in quick succession. Keeps every register.
RecordTime:
    push af :: push bc :: push de
    ldh a, [rSTAT] :: ld b, a
    ldh a, [rTIMA] :: ld c, a
    ldh a, [rLY] :: ld d, a
    ldh a, [rIF] :: ld e, a
    ldh a, [rDIV] :: record
    call RecordPairs
    pop de :: pop bc :: pop af
    ret

; Record AF, BC, DE and HL. Keeps every register.
RecordRegisters:
    push af :: push bc :: push de
    push af
    call RecordPairs
    pop bc
    ld d, h :: ld e, l
    call RecordPairs
    pop de :: pop bc :: pop af
    ret

RecordPairs:
    ld a, b :: record
    ld a, c :: record
    ld a, d :: record
    ld a, e :: record
    ret

; Start TIMA at its fastest rate, as a fine clock for RecordTime.
StartFastTimer:
    out rTAC, TIMER_ON | 1
    ret

; Sleep with IME off until the next VBlank begins. Leaves IE and IF clear.
WaitForVBlank:
    out rIF, 0
    out rIE, INT_VBLANK
    halt
    out rIE, 0
    ldh [rIF], a
    ret

JumpToDefaultHandler:
    jp RecordInterrupt

; Record which interrupt came, when and where. Once the budget is spent, IME stays off, so that
; interrupts which come faster than they are served cannot stall the ROM.
RecordInterrupt:
    call RecordTime
    record
    push hl
    ld hl, sp+4
    ld a, [hl]
    record
    ld hl, hInterrupts
    inc [hl]
    ld hl, hBudget
    dec [hl]
    jr z, .spent
    pop hl :: pop af
    reti
.spent
    inc [hl]
    pop hl :: pop af
    ret

include "routines.inc"

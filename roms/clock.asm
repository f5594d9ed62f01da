; MBC3's clock: latching, setting, stopping, and the carries from seconds up to the day flag.

include "include/probe.inc"

cartridge_type $10
ram_banks 4

def SELECT  equ $4000
def LATCH   equ $6000
def SECONDS equ $08             ; Then minutes, hours, days and control
def CONTROL equ $0C

section wram
wFramesToWait: db
section rom

macro set_clock
    store SELECT, \1
    store SRAM, \2
endm

Setup:
    store $0000, $0A
    jp SetEndOfLastDay

Cases:
    dw Latch, Latch, LatchHalf, ReadClock, UseRam, SetSometimes
CasesEnd:

Latch:
    call WaitForVBlank
    ld hl, wFramesToWait
    ld a, [hl]
    sub 1 :: adc 0              ; Down to 0, and no further
    ld [hl], a
    store LATCH, 0
    store LATCH, 1
ReadClock:
    for REGISTER, SECONDS, CONTROL + 1
        store SELECT, REGISTER
        ld a, [SRAM]
        record
    endr
    ret

LatchHalf:
    random 3
    ld [LATCH], a
    jr ReadClock

UseRam:
    random 3
    ld [SELECT], a
    random $FF
    ld hl, SRAM
    add [hl]
    ld [hl], a
    ret

; Setting the seconds starts the second again, so the clock is then left alone until it has ticked.
SetSometimes:
    ld a, [wFramesToWait]
    and a
    ret nz
    random 7
    cp 5
    jr nc, SetBeforeCarry
    add SECONDS
    ld [SELECT], a
    random $FF
    ld [SRAM], a
    ret

SetBeforeCarry:
    random 1 :: or 58 :: ld b, a
    set_clock SECONDS + 1, b
    random 9 :: or 22 :: ld b, a ; 22 or 23, or past the day's end, which wraps with no carry
    set_clock SECONDS + 2, b
    jr SetLastDay

SetEndOfLastDay:
    set_clock SECONDS + 1, 59
    set_clock SECONDS + 2, 23
SetLastDay:
    set_clock SECONDS, 59
    set_clock SECONDS + 3, 255
    set_clock CONTROL, 1
    store wFramesToWait, 64
    ret

; MBC3's clock: latching, setting, stopping, and the carries from seconds up to the day flag.

include "include/probe.inc"

cartridge_type $10
ram_banks 4

def SELECT  equ $4000
def LATCH   equ $6000
def SECONDS equ $08             ; Then minutes, hours, days and control
def CONTROL equ $0C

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

; Seldom, since setting the seconds starts the second again.
SetSometimes:
    random $3F
    jr z, SetEndOfLastDay
    cp 8
    ret nc
    cp 5
    jr nc, .run
    add SECONDS
    ld [SELECT], a
    random $FF
    ld [SRAM], a
    ret
.run
    set_clock CONTROL, 1
    ret

SetEndOfLastDay:
    set_clock SECONDS, 59
    set_clock SECONDS + 1, 59
    set_clock SECONDS + 2, 23
    set_clock SECONDS + 3, 255
    set_clock CONTROL, 1
    ret

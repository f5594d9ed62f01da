; DIV and TIMA at every rate, and writes that land on an edge or in the reload after an overflow.

include "include/probe.inc"

Setup:
    ret

Cases:
    dw ChangeRate, ResetDivider, ReadAcrossOverflow, WriteTimaInReload, WriteTmaInReload
    dw StopInReload, Interrupt, Toggle, RunLong
CasesEnd:

Finish:
    call RecordTime
    observe rTMA
    observe rTAC
    ret

ChangeRate:
    scramble rTAC, $FF
    call Pause
    scramble rTAC, $FF
    jr Finish

ResetDivider:
    random 3 :: or TIMER_ON :: ldh [rTAC], a
    call Pause
    ldh [rDIV], a
    jitter
    jr Finish

; Returns within a few cycles of an overflow, before or after, with a random byte in A.
NearOverflow:
    call StartFastTimer
    scramble rTMA, $FF
    random $FF :: ld b, a
    random 3 :: or $FC
    jitter
    ldh [rTIMA], a
    ld a, b
    ret

ReadAcrossOverflow:
    ld hl, rTIMA
    call NearOverflow
    ld b, [hl] :: ld c, [hl] :: ld d, [hl] :: ld e, [hl]
    call RecordPairs
    jr Finish

WriteTimaInReload:
    call NearOverflow
    ldh [rTIMA], a
    jr Finish

WriteTmaInReload:
    call NearOverflow
    ldh [rTMA], a
    jr Finish

StopInReload:
    call NearOverflow
    ldh [rTAC], a
    jr Finish

Interrupt:
    random 3 :: or TIMER_ON :: ldh [rTAC], a
    scramble rTMA, $FF
    random 7 :: or $F8 :: ldh [rTIMA], a
    out rIE, INT_TIMER
    ei
    jitter
    halt
    di
    jp Finish

; Switching the timer off while its bit of the divider is high counts once.
Toggle:
    random 3 :: ld c, a
    ld b, 20
.again
    ld a, c :: or TIMER_ON :: ldh [rTAC], a
    ld a, c :: ldh [rTAC], a
    dec b
    jr nz, .again
    jp Finish

; Many overflows pass unobserved.
RunLong:
    scramble rTAC, 7
    random $FF :: or $E0 :: ldh [rTMA], a
    call Pause
    call Pause
    jp Finish

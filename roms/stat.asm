; When LY and the LCD's modes change, as polled, as interrupts and as wake-ups from HALT, while
; sprites and SCX change the length of mode 3.

include "include/scene.inc"

Setup:
    call StartFastTimer
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawScene

Cases:
    dw Sample, Sample, Wake, Wake, WakeByTimer, Interrupts, WriteStat, CompareNow, AroundVBlank
    dw Rearrange
CasesEnd:

Sample:
    scramble rSCX, $FF
    call Pause
    ld hl, rSTAT
    ld b, [hl] :: ld c, [hl] :: ld d, [hl] :: ld e, [hl]
    call RecordPairs
    ld l, low(rLY)
    ld b, [hl] :: ld c, [hl] :: ld d, [hl] :: ld e, [hl]
    jp RecordPairs

; Some sources of the STAT interrupt, with LYC a few lines ahead.
Arm:
    scramble rSTAT, $78
    random 7
    ld hl, rLY
    add [hl]
    ldh [rLYC], a
    out rIE, INT_STAT | INT_VBLANK
    out rIF, 0
    ret

Wake:
    call Arm
    halt
    jp RecordTime

; The LCD raises nothing, yet its changes of mode decide the cycle at which the CPU wakes.
WakeByTimer:
    random $3F :: or $C0 :: ldh [rTIMA], a
    out rIE, INT_TIMER
    halt
    jp RecordTime

Interrupts:
    call Arm
    ei
    call Pause
    halt
    ret

WriteStat:
    call Pause
    scramble rSTAT, $FF
    call RecordTime
    ldh [rLY], a
    jp RecordTime

CompareNow:
    out rSTAT, STAT_LYC
    jitter
    ldh a, [rLY]
    ldh [rLYC], a
    jp RecordTime

AroundVBlank:
    random 7
    jp nz, Sample
    random $0F :: add 140 :: ldh [rLYC], a
    random STAT_VBLANK :: or STAT_LYC :: ldh [rSTAT], a
    out rIF, 0
    out rIE, INT_STAT | INT_VBLANK
    halt
    scramble rSTAT, $78
    ld b, 8
.sample
    out rIF, 0
    call RecordTime
    dec b
    jr nz, .sample
    ret

Rearrange:
    random 7
    ret nz
    ld b, LCD_SPRITES | LCD_TALL
    call ScrambleLcdc
    call ScatterSprites
    jp ShowSprites

; Both kinds of DMA into VRAM, from anywhere, at both speeds: stopped, restarted and slept through.

include "include/colour.inc"

Setup:
    call StartFastTimer
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawColourScene

Cases:
    dw General, GeneralLocked, GoOn, InHblank, InHblank, StopOrRestart, Sleep, Sleep, WithLcdOff
    dw WithOamDma, SwitchSpeed
CasesEnd:

; The source is below the echo, and the target leaves room in VRAM for two transfers.
Aim:
    random $7F :: ld b, a
    random $5F :: add b :: ldh [rHDMA1], a
    scramble rHDMA2, $FF
    scramble rHDMA3, $FB
    scramble rHDMA4, $FF
    scramble rVBK, 1
    jp Pause

General:
    call Aim
GoOn:
    scramble rHDMA3, $FB
    scramble rHDMA5, $0F
    jr Finish

; A write through DE can be locked out, and so can the transfer that it starts.
GeneralLocked:
    call Aim
    ld de, rHDMA5
    random $0F
    ld [de], a
    jr Finish

Start:
    call Aim
    random $0F :: or $80 :: ldh [rHDMA5], a
    ret

InHblank:
    call Start
Finish:
    call RecordTime
    observe rHDMA5
.wait
    ldh a, [rHDMA5]
    rla
    jr nc, .wait
    jp RecordTime

StopOrRestart:
    call Start
    call Pause
    scramble rHDMA5, $87
    jr Finish

Sleep:
    scramble rSTAT, STAT_HBLANK | STAT_OAM | STAT_LYC
    scramble rTIMA, $FF
    random INT_STAT | INT_TIMER :: or INT_VBLANK :: ldh [rIE], a
    call Start
    out rIF, 0
    ei
    halt
    di
    jr Finish

WithLcdOff:
    random $07
    ret nz
    ld hl, rLCDC
    res 7, [hl]
    call Start
    observe rHDMA5
    set 7, [hl]
    jr Finish

WithOamDma:
    call ScatterSprites
    call Start
    call ShowSprites
    jr Finish

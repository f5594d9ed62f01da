; Switches the LCD off and on at any moment, and watches the odd first lines that follow.

include "include/scene.inc"

def LCD_ALL equ LCD_SCENE | LCD_SPRITES | LCD_WINDOW

Setup:
    call StartFastTimer
    out rWX, 87
    out rWY, 40
    ld a, LCD_ALL
    jp DrawScene

Cases:
    dw Blink, StayOff, SleepWhileOff, CompareWhileOff, FirstLines, FirstFrame, OffInVBlank, Rest
CasesEnd:

macro lcd_off
    out rLCDC, LCD_ALL ^ LCD_ON
endm

macro lcd_on
    out rLCDC, LCD_ALL
endm

Blink:
    call Pause
    lcd_off
    lcd_on
    jp RecordTime

StayOff:
    scramble rBGP, $FF
    lcd_off
    random $3F :: inc a :: ld b, a
.wait
    call Pause
    dec b
    jr nz, .wait
    call RecordTime
    lcd_on
    ret

SleepWhileOff:
    lcd_off
    out rIE, INT_TIMER
    halt
    call RecordTime
    lcd_on
    ret

CompareWhileOff:
    scramble rSTAT, $78
    lcd_off
    scramble rLYC, 1
    call RecordTime
    out rIE, INT_STAT
    ei
    lcd_on
    ldh a, [rSTAT]
    record
    jp RecordTime

FirstLines:
    lcd_off
    ld hl, OAM
    ld de, VRAM
    random 1
    rra
    lcd_on
    call c, Jitter
    call c, Jitter
    call Jitter
    ld a, [hl] :: ld b, a
    ld a, [de] :: ld c, a
    ldh a, [rSTAT] :: ld d, a
    ldh a, [rLY] :: ld e, a
    jp RecordPairs

FirstFrame:
    scramble rSCX, $FF
    call CompareWhileOff
    di
    call WaitForVBlank
    call Pause
    jp RecordTime

OffInVBlank:
    call SwitchLcdOff
    jitter
    lcd_on
    ; Falls through.

; Long enough for a whole picture.
Rest:
    call WaitForVBlank
    call WaitForVBlank
    call WaitForVBlank
    jp RecordTime

; The speed switch, and the LCD's modes, interrupts and locks at both speeds.

include "include/colour.inc"

Setup:
    call StartFastTimer
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawColourScene

Cases:
    dw Switch, Switch, SwitchAfterEi, Interrupts, Sleep, IntoVBlank, Locks, Locks, Poll, Restart
    dw Sprites
CasesEnd:

Switch:
    call Pause
    scramble rKEY1, $FF
    stop
    call RecordTime
    observe rKEY1
    ret

SwitchAfterEi:
    call Arm
    out rKEY1, 1
    ei
    stop
    call Pause
    jp RecordTime

Arm:
    scramble rSTAT, $78
    scramble rLYC, $9F
    scramble rTIMA, $FF
    scramble rIE, INT_STAT | INT_TIMER
    out rIF, 0
    ret

Interrupts:
    call Arm
    ei
    call Pause
    jp RecordTime

Sleep:
    call Arm
    ld hl, rIE
    set 0, [hl]
    halt
    jp RecordTime

; Mode 2's source also interrupts just before line 144.
IntoVBlank:
    ldh a, [rLY]
    cp 142
    jr nz, IntoVBlank
    call Arm
    random STAT_HBLANK :: or STAT_OAM :: ldh [rSTAT], a
    ei
.wait
    call RecordTime
    ldh a, [rLY]
    cp 145
    jr c, .wait
    ret

Locks:
    call Pause
    ld hl, VRAM
    ld de, OAM
    rept 4
        ld a, [hl] :: ld b, a
        ld a, [de] :: xor b :: ld [de], a
        record
    endr
    ret

Poll:
    random $7F :: ld b, a
.line
    ldh a, [rLY]
    cp b
    jr nz, .line
.mode
    ldh a, [rSTAT]
    and 3
    jr nz, .mode
    jp RecordTime

Restart:
    random $07
    ret nz
    ld hl, rLCDC
    res 7, [hl]
    scramble rLYC, 1
    jitter
    set 7, [hl]
    observe rSTAT
    jp Locks

Sprites:
    scramble rSCX, $FF
    ld bc, $3F10
    ld de, $7F7F
    call PlaceSprites
    jp ShowSprites

; Palettes, attributes, priorities and the window, changed at any point of the frame.

include "include/colour.inc"

Setup:
    ld a, LCD_SCENE | LCD_SPRITES | LCD_WINDOW
    jp DrawColourScene

Cases:
    dw Palette, Palette, PaletteEachLine, Attributes, Layers, Layers, Scroll, Window, WindowAgain
    dw Scatter, Crowd, Blank, SwitchSpeed
CasesEnd:

Palette:
    call Pause
    random 2 :: add low(rBCPS) :: ld c, a
    random $FF :: ldh [c], a
    inc c
    rept 3
        random $FF :: ldh [c], a
        ldh a, [c] :: record
    endr
    dec c
    ldh a, [c] :: record
    ret

PaletteEachLine:
    out rSTAT, STAT_HBLANK
    out rIE, INT_STAT
    out rBCPS, $80
    ld b, 24
.line
    out rIF, 0
    halt
    out rBCPD, b
    scramble rBCPD, $FF
    dec b
    jr nz, .line
    ret

Attributes:
    call Pause
    out rVBK, 1
    random 7 :: add high(TILEMAP0) :: ld h, a
    ld l, 0
    ld b, 1
    call FillWithNoise
    out rVBK, 0
    ret

Layers:
    call Pause
    ld b, $7F
    jp ScrambleLcdc

Scroll:
    call Pause
    scramble rSCX, $FF
    scramble rSCY, $FF
    ret

Window:
    call Pause
    random $7F :: ld b, a
    random $3F :: add b :: ldh [rWX], a
    scramble rWY, $3F
    ret

; Switching the window off makes it wait for WY again.
WindowAgain:
    ld hl, rLCDC
    res 5, [hl]
    ldh a, [rLY] :: add 3 :: ldh [rWY], a
    scramble rWX, $0F
    set 5, [hl]
    jp Pause

Scatter:
    call ScatterSprites
    jp ShowSprites

Crowd:
    ld bc, $1F40
    ld de, $1F0F
    call PlaceSprites
    jp ShowSprites

Blank:
    scramble rBGP, $FF
    random $0F
    ret nz
    ld hl, rLCDC
    res 7, [hl]
    set 7, [hl]
    ret

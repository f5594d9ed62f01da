; The window at any position, the edges included, and hidden or moved partway down the frame.

include "include/scene.inc"

Setup:
    ld a, LCD_SCENE | LCD_WINDOW | LCD_SPRITES
    jp DrawScene

Cases:
    dw Move, AtLeftEdge, AtRightEdge, SwitchSources, HideForSomeLines, MoveMidFrame
CasesEnd:

Move:
    call WaitForVBlank
    scramble rWY, $9F
    scramble rWX, $7F
    scramble rSCX, $FF
    ret

AtLeftEdge:
    call WaitForVBlank
    scramble rWY, 1
    scramble rWX, 7
    ret

AtRightEdge:
    call WaitForVBlank
    random $0F :: add 156 :: ldh [rWX], a
    ret

SwitchSources:
    call WaitForVBlank
    ld b, LCD_WINDOW_MAP1 | LCD_MAP1 | LCD_TILES_8000
    call ScrambleLcdc
    set 0, [hl]
    random 7
    ret nz
    res 0, [hl]
    ret

; The window counts its own lines, and goes on from where it was hidden.
HideForSomeLines:
    call WaitForVBlank
    ld c, 20
.band
    call Pause
    ld b, LCD_WINDOW
    call ScrambleLcdc
    dec c
    jr nz, .band
    set 5, [hl]
    ret

MoveMidFrame:
    call WaitForVBlank
    ld c, 10
.band
    call Pause
    call Pause
    scramble rWX, $BF
    scramble rWY, $7F
    dec c
    jr nz, .band
    ret

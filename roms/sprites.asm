; Sprites of both heights, flipped, behind the background, overlapping, and over ten to a line.

include "include/scene.inc"

Setup:
    call StartFastTimer
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawScene

Cases:
    dw Scatter, CrowdLines, Pile, SameColumn, AtTopLeft, Restyle
CasesEnd:

Scatter:
    call ScatterSprites
Show:
    call WaitForVBlank
    call RecordTime
    jp ShowSprites

CrowdLines:
    ld bc, $0740
    ld de, $1F7F
    call PlaceSprites
    jr Show

; Where sprites overlap, the leftmost wins, and then the first in OAM.
Pile:
    ld bc, $3F30
    ld de, $0F0F
    call PlaceSprites
    jr Show

SameColumn:
    ld bc, $7F10
    ld de, $0030
    call PlaceSprites
    jr Show

; Sprites that are out of sight sideways still count towards the ten.
AtTopLeft:
    ld bc, $1F00
    ld de, $0388
    call PlaceSprites
    jr Show

Restyle:
    call WaitForVBlank
    ld b, LCD_TALL | LCD_TILES_8000 | LCD_BACKGROUND | LCD_WINDOW
    call ScrambleLcdc
    scramble rOBP0, $FF
    scramble rOBP1, $FF
    scramble rBGP, $FF
    scramble rSCX, $FF
    scramble rWX, $7F
    ret

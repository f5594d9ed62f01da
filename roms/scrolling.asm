; The background at any scroll position, from either map and either set of tiles.

include "include/scene.inc"

Setup:
    ld a, LCD_SCENE
    jp DrawScene

Cases:
    dw Jump, Creep, SwitchSources, Recolour, Redraw
CasesEnd:

Jump:
    call WaitForVBlank
    scramble rSCX, $FF
    scramble rSCY, $FF
    ret

Creep:
    call WaitForVBlank
    ld hl, rSCY
    inc [hl]
    inc l
    ldh a, [hButtons]
    add [hl]
    ld [hl], a
    ret

SwitchSources:
    call WaitForVBlank
    ld b, LCD_MAP1 | LCD_TILES_8000
    call ScrambleLcdc
    set 0, [hl]
    random 7
    ret nz
    res 0, [hl]                 ; Now and then, no background at all
    ret

Recolour:
    call WaitForVBlank
    scramble rBGP, $FF
    ret

Redraw:
    call WaitForVBlank
    random $1F :: add high(VRAM) :: ld h, a
    ld l, 0
    ld b, 1
    jp FillWithNoise

; Each way of reaching VRAM and OAM, at any moment of a line. The LCD locks out only some.

include "include/scene.inc"

Setup:
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawScene

Cases:
    dw Loads, Stores, Modify, CopyAcrossModes
CasesEnd:

; HL and DE = a place in VRAM or in OAM, and A = a random byte.
Aim:
    scramble rSCX, 7
    random $7F :: ld l, a :: ld e, a
    random $3F
    ld h, high(OAM)
    rra
    jr c, .chosen
    add high(VRAM)
    ld h, a
.chosen
    ld d, h
    random $FF
    jp Jitter

macro try_load
    call Aim
    \#
    record
endm

macro try_store
    call Aim
    \#
    ld a, [hl+]
    record
    observe rSTAT
endm

Loads:
    try_load ld a, [hl]
    try_load ld a, [de]
    try_load ld a, [hl+]
    try_load ld a, [hl-]
    try_load xor [hl]
    try_load ld a, [VRAM + 5]
    try_load ld a, [OAM + 5]
    ret

Stores:
    try_store ld [hl], a
    try_store ld [de], a
    try_store ld [hl], $5A
    try_store ld [VRAM + 5], a
    try_store ld [OAM + 5], a
    ret

Modify:
    try_store inc [hl]
    try_store swap [hl]
    try_store set 2, [hl]
    ret

CopyAcrossModes:
    call Aim
    ld hl, wLog
    ld bc, 24
    jp Copy

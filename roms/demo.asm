; Windfall: steer a cart with Left and Right to catch falling fruit.
;
; A catch scores a point and a miss costs a life. Fruit comes faster as the score grows.
; Play begins at power-on, and Start begins again after a game over.

include "include/hardware.inc"

title "WINDFALL"

def LIVES       equ 5
def CART_WIDTH  equ 24
def CART_SPEED  equ 3           ; Pixels per frame
def CART_MAX_X  equ 160 - CART_WIDTH
def CART_Y      equ 112
def FRUIT_SLOTS equ 4
def FRUIT_WIDTH equ 16
def FRUIT_SPEED equ 2
def FRUIT_MAX_X equ 160 - FRUIT_WIDTH
def REACH       equ 18          ; How far apart the centres of cart and fruit may be in a catch
def CATCH_DEPTH equ CART_Y + 6  ; Of a fruit's lower edge
def MISS_DEPTH  equ CART_Y + 16
def FIRST_GAP   equ 44          ; Frames between two fruits
def LEAST_GAP   equ 20
def HORIZON     equ 88          ; The land starts on this line, and scrolls faster than the sky
def PANEL_Y     equ 128
def GAME_OVER_Y equ 96          ; The panel slides up to here, to show its other rows

section wram
wSprites:     ds OAM_SIZE       ; First, since DMA copies from the start of a page
wGame:
wScore:       dw                ; Little-endian
wLives:       db
wGameOver:    db                ; 1 once no life is left
wPlayerX:     db                ; The cart's left edge
wNextFruitIn: db
wFruitGap:    db
wPanelY:      db
wDigits:      ds 4              ; The score in decimal, highest digit first
wFruits:      ds 3 * FRUIT_SLOTS ; Each: lower edge (0 for none), left edge, first tile
wGameEnd:
wButtons:     db
wRandom:      dw
wFrames:      dw
wVBlankSeen:  db
section rom

org $0040
    jp OnVBlank
org $0048
    jp OnHorizon
org $0150
    jp Start

include "include/routines.inc"
include "include/demo_art.inc"

; tile REGISTER, PICTURE: load the number of a picture's first tile.
macro tile
    ld \1, (\2 - Tiles) / 16
endm

; place MAP, COLUMN, ROW, PICTURE, WIDTH, HEIGHT: put a picture on a tile map.
macro place
    ld hl, \1 + \2 + \3 * 32
    tile a, \4
    ld bc, \5 << 8 | \6
    call Place
endm

Start:
    call SwitchLcdOff
    call InstallDma
    copy VRAM, Tiles, TilesEnd - Tiles
    call DrawScenery
    call DrawPanel
    call NewGame
    out rBGP, %11100100
    out rOBP0, %11100100
    out rWX, 7
    out rLYC, HORIZON - 1
    out rSTAT, STAT_LYC
    out rLCDC, LCD_ON | LCD_WINDOW_MAP1 | LCD_WINDOW | LCD_TILES_8000 | LCD_TALL | LCD_SPRITES | LCD_BACKGROUND
    out rIE, INT_VBLANK | INT_STAT
    out rIF, 0
    ei

MainLoop:
    call ReadButtons
    ld [wButtons], a
    call Shuffle
    ld a, [wGameOver]
    and a
    call z, Play
    ld a, [wGameOver]
    and a
    call nz, OfferNewGame
    call DrawSprites
    ld hl, wVBlankSeen
    ld [hl], 0
.sleep
    halt
    bit 0, [hl]
    jr z, .sleep
    jr MainLoop

; ---- Rules

NewGame:
    fill wGame, wGameEnd - wGame, 0
    store wLives, LIVES
    store wPlayerX, CART_MAX_X / 2
    store wNextFruitIn, 8
    store wFruitGap, FIRST_GAP
    store wPanelY, PANEL_Y
    ret

; wRandom = 5 * wRandom + 2 * buttons + 1, every frame: so it follows what was pressed, and when.
Shuffle:
    ld a, [wRandom] :: ld e, a
    ld a, [wRandom + 1] :: ld d, a
    ld a, [wButtons]
    ld l, a
    ld h, 0
    add hl, de
    add hl, de
    add hl, hl
    add hl, de
    inc hl
    ld a, l :: ld [wRandom], a
    ld a, h :: ld [wRandom + 1], a
    ret

Play:
    ld hl, wFrames
    call Increment16
    call Steer
    ld hl, wNextFruitIn
    dec [hl]
    call z, DropFruit
    for SLOT, FRUIT_SLOTS
        ld hl, wFruits + 3 * SLOT
        call MoveFruit
    endr
    ret

Steer:
    ld a, [wButtons]
    ld b, a
    ld a, [wPlayerX]
    bit PAD_LEFT, b
    jr z, .right
    sub CART_SPEED
    jr nc, .right
    xor a
.right
    bit PAD_RIGHT, b
    jr z, .done
    add CART_SPEED
    cp CART_MAX_X
    jr c, .done
    ld a, CART_MAX_X
.done
    ld [wPlayerX], a
    ret

DropFruit:
    ld a, [wFruitGap]
    ld [wNextFruitIn], a
    assert FRUIT_SLOTS * LEAST_GAP * FRUIT_SPEED > MISS_DEPTH, "a slot must always be free"
    ld hl, wFruits - 3
.findSlot
    inc hl :: inc hl :: inc hl
    ld a, [hl]
    and a
    jr nz, .findSlot
    ld a, FRUIT_SPEED
    ld [hl+], a
    ld a, [wRandom + 1]         ; 9/16 of it covers the screen's width evenly
    srl a
    ld b, a
    srl a :: srl a :: srl a
    add b
    assert 255 * 9 / 16 <= FRUIT_MAX_X
    ld [hl+], a
    ld a, [wRandom]
    swap a
    and 3 * 4                   ; Four kinds, of four tiles each
    tile b, Fruit
    add b
    ld [hl], a
    ret

; HL points at a slot.
MoveFruit:
    ld a, [hl]
    and a
    ret z
    add FRUIT_SPEED
    ld [hl+], a
    cp CATCH_DEPTH
    ret c
    ld b, a
    ld a, [wPlayerX]
    add (CART_WIDTH - FRUIT_WIDTH) / 2 + REACH
    sub [hl]
    dec hl
    cp 2 * REACH + 1
    jr c, Catch
    ld a, b
    cp MISS_DEPTH
    ret c

Miss:
    ld [hl], 0
    ld hl, wLives
    dec [hl]
    ret nz
    store wGameOver, 1
    ret

Catch:
    ld [hl], 0
    ld hl, wScore
    call Increment16
    ld hl, wDigits + 3
    ld b, 4
.carry
    inc [hl]
    ld a, [hl]
    sub 10
    jr nz, .quicken
    ld [hl-], a
    dec b
    jr nz, .carry
.quicken
    ld a, [wScore]
    and 3
    ret nz
    ld hl, wFruitGap
    ld a, [hl]
    cp LEAST_GAP
    ret z
    dec [hl]
    ret

Increment16:
    inc [hl]
    ret nz
    inc hl
    inc [hl]
    ret

OfferNewGame:
    ld a, [wButtons]
    bit PAD_START, a
    jp nz, NewGame
    ld hl, wPanelY
    ld a, [hl]
    cp GAME_OVER_Y
    ret z
    dec [hl]
    ret

; ---- Drawing

DrawScenery:
    place TILEMAP0, 1, 1, Cloud, 4, 2
    place TILEMAP0, 8, 5, Cloud, 4, 2
    place TILEMAP0, 15, 2, Cloud, 4, 2
    place TILEMAP0, 21, 7, Cloud, 4, 2
    place TILEMAP0, 26, 3, Cloud, 4, 2
    for COLUMN, 0, 32, 8
        place TILEMAP0, COLUMN, HORIZON / 8, Hills, 8, 3
    endr
    fill TILEMAP0 + 14 * 32, 32, (Blanks - Tiles) / 16 + 1
    fill TILEMAP0 + 15 * 32, 32, (Grass - Tiles) / 16
    ret

DrawPanel:
    fill TILEMAP1, 20, (Rule - Tiles) / 16
    place TILEMAP1, 1, 1, WordScore, 5, 1
    place TILEMAP1, 5, 3, WordsGameOver, 9, 1
    place TILEMAP1, 4, 5, WordPress, 5, 1
    place TILEMAP1, 10, 5, WordStart, 5, 1
    ret

; Write tiles from A upwards at HL, in B columns of C.
Place:
    ld de, 32
    push hl
    push bc
.down
    ld [hl], a
    inc a
    add hl, de
    dec c
    jr nz, .down
    pop bc
    pop hl
    inc hl
    dec b
    jr nz, Place
    ret

DrawSprites:
    ld hl, wSprites
    ld a, [wGameOver]
    and a
    jr nz, .hideAll
    ld a, [wPlayerX]
    ld c, a
    ld b, CART_Y + 16
    tile d, Cart
    ld e, CART_WIDTH / 8
    call DrawObject
    for SLOT, FRUIT_SLOTS
        ld a, [wFruits + 3 * SLOT] :: ld b, a
        ld a, [wFruits + 3 * SLOT + 1] :: ld c, a
        ld a, [wFruits + 3 * SLOT + 2] :: ld d, a
        ld e, FRUIT_WIDTH / 8
        call DrawObject
    endr
    ret
.hideAll
    fill wSprites, (CART_WIDTH + FRUIT_SLOTS * FRUIT_WIDTH) / 8 * 4, 0
    ret

; Write E tall sprites side by side at HL: lower edge B, left edge C, tiles from D.
DrawObject:
    ld a, b :: ld [hl+], a
    ld a, c :: add 8 :: ld c, a :: ld [hl+], a
    ld a, d :: ld [hl+], a
    xor a :: ld [hl+], a
    inc d :: inc d
    dec e
    jr nz, DrawObject
    ret

OnVBlank:
    push af :: push bc :: push hl
    ld a, high(wSprites)
    call hStartDma
    ld a, [wPanelY]
    ldh [rWY], a
    ld a, [wFrames + 1] :: ld h, a
    ld a, [wFrames] :: ld l, a
    rept 5
        add hl, hl
    endr
    out rSCX, h                 ; The sky moves a pixel every 8 frames

    ld hl, TILEMAP1 + 32 + 7
    tile b, Digits
    for DIGIT, 4
        ld a, [wDigits + DIGIT] :: add b :: ld [hl+], a
    endr
    ld hl, TILEMAP1 + 32 + 19 - LIVES
    ld a, [wLives] :: ld c, a
    tile b, Hearts
    for LIFE, LIVES
        ld a, LIFE :: cp c      ; Carry picks the full heart
        ld a, 0 :: adc b :: ld [hl+], a
    endr
    store wVBlankSeen, 1
    pop hl :: pop bc :: pop af
    reti

OnHorizon:
    push af
    ld a, [wFrames + 1]
    rra
    ld a, [wFrames]
    rra
    ldh [rSCX], a               ; The land moves a pixel every 2 frames
    pop af
    reti

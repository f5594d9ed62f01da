; A village to walk about in, with what a role-playing game gives a task to deal with.
;
; The map wraps, and scrolls under a fixed hero while a strip of sky drifts above it. Coins add to a
; score that exists only as tiles, grass may start a fight, and every step costs energy. Meeting a
; villager opens some pages of talk, each of which waits for A. Start opens a menu, where A rests.

include "include/hardware.inc"

title "VILLAGE"
cartridge_type $19

def VILLAGERS   equ 16
def FULL_ENERGY equ 40
def HERO_X      equ 80
def HERO_Y      equ 64
def SKY_LINES   equ 16
def PANEL_Y     equ 136
def TALK_Y      equ 112
def PAD_A       equ 4

def GROUND      equ 0
def GRASS       equ 1
def COIN        equ 2
def ROCK        equ 3
def HERO        equ 4
def VILLAGER    equ 5
def GHOST       equ 6
def ZERO        equ $30         ; The tile of that digit

section wram
wMap:       ds 32 * 32
wSprites:   ds OAM_SIZE
wVillagers: ds 2 * VILLAGERS    ; Each: y and x, in pixels
wScrollY:   db
wScrollX:   db
wY:         db                  ; The hero's tile
wX:         db
wHeading:   db                  ; The direction's button
wStride:    db                  ; Pixels left of this step
wEnergy:    db
wPages:     db                  ; Of talk, left to read
wSpeaker:   db
wMet:       ds VILLAGERS / 8    ; A bit for each villager
wMenu:      db
wFoe:       db                  ; Its strength, or 0 if the grass was empty
wFights:    db
wCoins:     ds 3                ; As tiles, the highest digit first
wChanged:   dw                  ; The place in wMap that VRAM has yet to show
wHeld:      db
wPressed:   db
wRandom:    db
wFrames:    db
section rom

org $0040
    jp OnVBlank
org $0048
    jp OnSkyEnd
org $0150
    jp Start

include "include/routines.inc"

Start:
    call SwitchLcdOff
    call InstallDma
    copy VRAM, Tiles, TilesEnd - Tiles
    for DIGIT, 10               ; A gauge of that height stands for each digit
        fill VRAM + (ZERO + DIGIT) * 16, DIGIT + 4, $7E
    endr
    ld hl, wMap
.land
    call Random
    and 15
    cp ROCK + 1
    jr c, .place
    xor a
.place
    ld [hl+], a
    ld a, h
    cp high(wMap + 32 * 32)
    jr nz, .land
    copy TILEMAP0, wMap, 32 * 32
    ld hl, wVillagers
    rept 2 * VILLAGERS
        call Random :: ld [hl+], a
    endr
    fill wCoins, 3, ZERO
    store wEnergy, FULL_ENERGY
    store $2000, bank(Fight)
    call Locate
    out rBGP, %11100100
    out rOBP0, %11100100
    out rWX, 7
    out rLYC, SKY_LINES - 1
    out rSTAT, STAT_LYC
    out rLCDC, LCD_ON | LCD_WINDOW_MAP1 | LCD_WINDOW | LCD_TILES_8000 | LCD_SPRITES | LCD_BACKGROUND
    out rIE, INT_VBLANK | INT_STAT
    out rIF, 0
    ei

MainLoop:
    call ReadButtons
    ld b, a
    ld a, [wHeld] :: cpl :: and b :: ld [wPressed], a
    ld a, b :: ld [wHeld], a
    call Act
    call MoveVillagers
    call DrawSprites
    ld hl, wFrames
    ld a, [hl]
.sleep
    halt
    cp [hl]
    jr z, .sleep
    jr MainLoop

; A number in A, which follows L and the buttons. Changes B.
Random:
    ld a, [wRandom] :: ld b, a
    add a :: add a :: add b :: add l
    ld b, a
    ld a, [wHeld] :: add b :: add 7
    ld [wRandom], a
    swap a
    ret

Act:
    ld a, [wPressed] :: ld c, a
    ld hl, wPages
    ld a, [hl]
    and a
    jr z, .notTalking
    bit PAD_A, c
    ret z
    dec [hl]
    ret
.notTalking
    ld hl, wMenu
    bit PAD_START, c
    jr z, .menu
    ld a, [hl] :: xor 1 :: ld [hl], a
.menu
    bit 0, [hl]
    jr z, Walk
    bit PAD_A, c
    ret z
Rest:
    store wEnergy, FULL_ENERGY
    ret

Walk:
    ld a, [wStride]
    and a
    jr nz, .onward
    ld a, [wEnergy]
    and a
    ret z
    ld a, [wHeld]
    and $0F
    ret z
    ld [wHeading], a
    ld a, 8
.onward
    dec a
    ld [wStride], a
    ld a, [wHeading]
    ld hl, wScrollX
    rra :: jr c, .more
    rra :: jr c, .less
    dec hl
    rra :: jr nc, .more
.less
    dec [hl] :: dec [hl]
.more
    inc [hl]
    ld a, [wStride]
    and a
    ret nz
    ld hl, wEnergy
    dec [hl]
    call Locate
    ld a, [hl]
    cp COIN
    jr z, TakeCoin
    cp GRASS
    jp z, Fight
    ret

; Sets wX and wY, and points HL at that tile of wMap.
Locate:
    ld a, [wScrollY] :: add HERO_Y :: and $F8
    ld l, a
    rrca :: rrca :: rrca :: ld [wY], a
    ld h, high(wMap) / 4
    add hl, hl :: add hl, hl
    ld a, [wScrollX] :: add HERO_X :: and $F8
    rrca :: rrca :: rrca :: ld [wX], a
    or l :: ld l, a
    ret

TakeCoin:
    ld [hl], GROUND
    ld a, l :: ld [wChanged], a
    ld a, h :: sub high(wMap) :: ld [wChanged + 1], a
    ld hl, wCoins + 2
    rept 3
        inc [hl]
        ld a, [hl]
        cp ZERO + 10
        ret nz
        ld a, ZERO :: ld [hl-], a
    endr
    ret

; Each may take a step. One who steps close to a hero with nothing else to do starts to talk.
MoveVillagers:
    ld hl, wVillagers
    ld c, 0
.next
    call Random
    ld d, a
    and 1 :: add a :: dec a :: add [hl] :: ld [hl+], a
    ld e, a
    ld a, d :: and 2 :: dec a :: add [hl] :: ld [hl+], a
    ld d, a
    ld a, [wScrollX] :: add HERO_X + 16 :: sub d
    cp 32
    jr nc, .apart
    ld a, [wScrollY] :: add HERO_Y + 16 :: sub e
    cp 32
    call c, Meet
.apart
    inc c
    ld a, c
    cp VILLAGERS
    jr nz, .next
    ret

; Villager C is near. HL is just past its place.
Meet:
    ld a, [wPages] :: ld b, a
    ld a, [wMenu] :: or b
    ret nz
    dec hl
    ld a, [hl] :: add 72 :: ld [hl+], a         ; It walks off
    ld a, c :: ld [wSpeaker], a
Talk:
    and 3 :: inc a :: ld [wPages], a
    ld de, wMet
    bit 3, c
    jr z, .flag
    inc de
.flag
    ld a, c :: and 7 :: inc a :: ld b, a
    ld a, $80
.shift
    rlca
    dec b
    jr nz, .shift
    ld b, a
    ld a, [de] :: or b :: ld [de], a
    ret

DrawSprites:
    ld hl, wSprites
    ld a, HERO_Y + 16 :: ld [hl+], a
    ld a, HERO_X + 8 :: ld [hl+], a
    ld a, HERO :: ld [hl+], a
    ld a, [wHeading] :: and 2 :: swap a :: ld [hl+], a
    ld a, [wFrames] :: and 1    ; The ghost is there in every other frame
    jr z, .ghost
    ld a, HERO_Y
.ghost
    ld [hl+], a
    ld a, HERO_X - 8 :: ld [hl+], a
    ld a, GHOST :: ld [hl+], a
    inc hl
    ld a, [wScrollY] :: sub 16 :: ld b, a
    ld a, [wScrollX] :: sub 8 :: ld c, a
    ld de, wVillagers
.next
    ld a, [de] :: sub b :: ld [hl+], a :: inc e
    ld a, [de] :: sub c :: ld [hl+], a :: inc e
    ld a, VILLAGER :: ld [hl+], a
    inc hl
    ld a, e
    cp low(wVillagers + 2 * VILLAGERS)
    jr nz, .next
    ret

OnVBlank:
    push af :: push bc :: push hl
    ld a, high(wSprites)
    call hStartDma
    ld a, [wChanged] :: ld l, a
    ld a, [wChanged + 1] :: ld b, a
    add high(wMap) :: ld h, a
    ld c, [hl]
    ld a, b :: add high(TILEMAP0) :: ld h, a
    ld [hl], c
    for DIGIT, 3
        ld a, [wCoins + DIGIT] :: ld [TILEMAP1 + 1 + DIGIT], a
    endr
    ld a, [wPages] :: ld b, a
    add ZERO :: ld [TILEMAP1 + 32 + 10], a
    ld a, [wMenu] :: or b
    ld a, PANEL_Y
    jr z, .panel
    ld a, TALK_Y
.panel
    ldh [rWY], a
    ld hl, wFrames
    inc [hl]
    out rSCX, [hl]
    out rSCY, 0
    pop hl :: pop bc :: pop af
    reti

OnSkyEnd:
    push af
    ld a, [wScrollX] :: ldh [rSCX], a
    ld a, [wScrollY] :: ldh [rSCY], a
    pop af
    reti

Tiles:
    tiles
        ........ ........ ..####.. ........ ..####.. ..++++.. ..####..
        ........ .-...-.. .#----#. ..+++... .#-##-#. .+-++-+. .######.
        ........ ..-.-... #--++--# .+++++.. .######. .++++++. ##.##.##
        ...-.... ........ #--++--# .++++++. ..####.. ..++++.. ########
        ........ ...-...- #--++--# ++++++#. ######## .######. ########
        ........ ....-.-. #--++--# +++++##. ..####.. ..####.. ########
        ........ ........ .#----#. .######. ..#..#.. ..#..#.. ##.##.##
        ........ ........ ..####.. ........ .##..##. ..#..#.. #..#..#.
    endt
TilesEnd:

bank 2
Fight:
    call Random
    and 7
    ld [wFoe], a
.chosen
    ld a, [wFoe]
    and a
    ret z
    ld b, a
    ld hl, wFights
    inc [hl]
    ld a, [wEnergy]
    sub b
    jr nc, .survived
    xor a
.survived
    ld [wEnergy], a
    ret

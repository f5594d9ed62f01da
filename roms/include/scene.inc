; A screen of noise for the test ROMs that draw: any wrong tile, row, flip or palette shows.

include "probe.inc"

def LCD_SCENE equ LCD_ON | LCD_BACKGROUND

section wram
wSprites: ds 256                ; Starts a page, for DMA
section rom

; Fill VRAM with noise, scatter the sprites, and switch the LCD on with LCDC = A.
DrawScene:
    push af
    call SwitchLcdOff
    ld hl, VRAM
    ld b, 32
    call FillWithNoise
    call ScatterSprites
    call ShowSprites
    out rBGP, %11100100
    out rOBP0, %11010010
    out rOBP1, %01101100
    pop af
    ldh [rLCDC], a
    ret

; Fill B pages from HL, which starts one.
FillWithNoise:
    random $FF :: ld e, a
    random $FF
.byte
    ld d, a
    rlca :: rlca :: rlca
    add e
    xor l
    ld e, d
    ld [hl], a
    inc l
    jr nz, .byte
    inc h
    dec b
    jr nz, FillWithNoise
    ret

; Put sprites anywhere on the screen, and past each of its edges.
ScatterSprites:
    ld bc, $7F00
    ld de, $3F7F
    ; Falls through.

; Give each sprite a random tile and attributes, Y = C + random & B + random & D >> 1, and
; X = random & E + random & D. Small masks crowd them.
PlaceSprites:
    ld hl, wSprites
.sprite
    rst Random :: and b :: add c :: ld [hl], a
    rst Random :: and d :: srl a :: add [hl] :: ld [hl+], a
    rst Random :: and e :: ld [hl], a
    rst Random :: and d :: add [hl] :: ld [hl+], a
    rst Random :: ld [hl+], a
    rst Random :: ld [hl+], a
    ld a, l
    cp OAM_SIZE
    jr nz, .sprite
    ret

ShowSprites:
    ld a, high(wSprites)
    jp hStartDma

; Give the LCDC bits in B random values.
ScrambleLcdc:
    rst Random
    and b
    ld hl, rLCDC
    xor [hl]
    ld [hl], a
    ret

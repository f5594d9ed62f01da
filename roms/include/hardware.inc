; The DMG's registers and memory map, and macros for writing to them.

def VRAM     equ $8000
def TILEMAP0 equ $9800
def TILEMAP1 equ $9C00
def SRAM     equ $A000
def WRAM     equ $C000
def ECHO     equ $E000
def OAM      equ $FE00
def OAM_SIZE equ 160

def rP1   equ $FF00
def rSB   equ $FF01
def rSC   equ $FF02
def rDIV  equ $FF04
def rTIMA equ $FF05
def rTMA  equ $FF06
def rTAC  equ $FF07
def rIF   equ $FF0F
def rNR10 equ $FF10
def rNR30 equ $FF1A
def rNR52 equ $FF26
def rWAVE equ $FF30
def rLCDC equ $FF40
def rSTAT equ $FF41
def rSCY  equ $FF42
def rSCX  equ $FF43
def rLY   equ $FF44
def rLYC  equ $FF45
def rDMA  equ $FF46
def rBGP  equ $FF47
def rOBP0 equ $FF48
def rOBP1 equ $FF49
def rWY   equ $FF4A
def rWX   equ $FF4B
def rIE   equ $FFFF

def INT_VBLANK equ $01
def INT_STAT   equ $02
def INT_TIMER  equ $04
def INT_SERIAL equ $08
def INT_JOYPAD equ $10

def LCD_BACKGROUND  equ $01
def LCD_SPRITES     equ $02
def LCD_TALL        equ $04
def LCD_MAP1        equ $08
def LCD_TILES_8000  equ $10
def LCD_WINDOW      equ $20
def LCD_WINDOW_MAP1 equ $40
def LCD_ON          equ $80

def STAT_HBLANK equ $08
def STAT_VBLANK equ $10
def STAT_OAM    equ $20
def STAT_LYC    equ $40

def TIMER_ON equ $04

; Bit numbers of the buttons, as ReadButtons returns them.
def PAD_RIGHT equ 0
def PAD_LEFT  equ 1
def PAD_START equ 7

; out REGISTER, VALUE
macro out
    ld a, \2
    ldh [\1], a
endm

; store ADDRESS, VALUE
macro store
    ld a, \2
    ld [\1], a
endm

; copy DESTINATION, SOURCE, SIZE. This and `fill` need routines.inc.
macro copy
    ld de, \1
    ld hl, \2
    ld bc, \3
    call Copy
endm

; fill DESTINATION, SIZE, BYTE
macro fill
    ld hl, \1
    ld bc, \2
    ld d, \3
    call Fill
endm

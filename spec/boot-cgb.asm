; The colour machine's default boot ROM. It shows no logo and checks no header. It hands over with
; the registers as a Game Boy Color's own boot ROM leaves them, for either kind of cartridge.
; Memory is zero at power-on and stays so: nothing here uses the stack.

def COLOUR_FLAG equ $0143

def rP1   equ $FF00
def rIF   equ $FF0F
def rNR11 equ $FF11
def rNR12 equ $FF12
def rNR13 equ $FF13
def rNR14 equ $FF14
def rNR50 equ $FF24
def rNR51 equ $FF25
def rNR52 equ $FF26
def rLCDC equ $FF40
def rKEY0 equ $FF4C
def rBOOT equ $FF50
def rBCPS equ $FF68
def rBCPD equ $FF69
def rOCPS equ $FF6A
def rOPRI equ $FF6C

macro store
    ld a, \2
    ldh [\1], a
endm

; Takes 28 cycles a round.
macro wait
    ld bc, \1
.round\@
    dec bc
    ld a, b :: or a, c
    jr nz, .round\@
endm

org $0000
Boot:
    ld sp, $FFFE
    store rP1, $30

    ; The background's 32 colours are white.
    store rBCPS, $80
    ld b, 32
.white
    store rBCPD, $FF
    store rBCPD, $7F
    dec b
    jr nz, .white

    ; Games seed their random numbers from DIV. A DMG cartridge finds it as on hardware, at $26.
    wait 300

    ; The chime has just been played, so channel 1 is still on.
    store rNR52, $80
    store rNR11, $80
    store rNR12, $F3
    store rNR51, $F3
    store rNR50, $77
    store rNR13, $C1
    store rNR14, $87

    wait 2016
    store rLCDC, $91
    wait 297

    ld a, [COLOUR_FLAG]
    bit 7, a
    jr z, .monochrome
    ldh [rKEY0], a
    wait 3
    nop :: nop :: nop :: nop :: nop
    store rOPRI, $00
    ld de, $FF56
    ld hl, $000D
    jr .last
.monochrome
    nop :: nop :: nop
    store rKEY0, $04
    store rBCPS, $88
    store rOCPS, $90
    ld de, $0008
    ld hl, $007C
.last
    store rIF, $01
    xor a, a                    ; F = $80
    jp HandOver

; The instruction after these is the cartridge's first.
org $00FC
HandOver:
    store rBOOT, $11
    assert @ == $0100

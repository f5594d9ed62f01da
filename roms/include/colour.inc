; The Game Boy Color's own registers, and a scene of noise for the test ROMs that need one.

include "scene.inc"

colour_flag $C0

def rKEY0  equ $FF4C
def rKEY1  equ $FF4D
def rVBK   equ $FF4F
def rHDMA1 equ $FF51
def rHDMA2 equ $FF52
def rHDMA3 equ $FF53
def rHDMA4 equ $FF54
def rHDMA5 equ $FF55
def rBCPS  equ $FF68
def rBCPD  equ $FF69
def rOCPS  equ $FF6A
def rOCPD  equ $FF6B
def rSVBK  equ $FF70
def rPCM12 equ $FF76
def rPCM34 equ $FF77

def BANKED_WRAM equ $D000

; As DrawScene, with noise in the second bank of VRAM and in the palettes too.
DrawColourScene:
    push af
    call SwitchLcdOff
    out rVBK, 1
    ld hl, VRAM
    ld b, 32
    call FillWithNoise
    out rVBK, 0
    out rBCPS, $80
    ldh [rOCPS], a
    ld b, 64
.byte
    scramble rBCPD, $FF
    scramble rOCPD, $FF
    dec b
    jr nz, .byte
    pop af
    jp DrawScene

SwitchSpeed:
    out rKEY1, 1
    stop
    ret

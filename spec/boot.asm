; The default boot ROM. It shows no logo and checks no header. It hands over to the cartridge
; within one frame, with the registers as a DMG's own boot ROM leaves them. Memory is zero at
; power-on and stays so: nothing here uses the stack.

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
def rBGP  equ $FF47
def rBOOT equ $FF50

macro store
    ld a, \2
    ldh [\1], a
endm

org $0000
    ld sp, $FFFE
    store rP1, $00
    store rBGP, $FC

    ; A DMG has just played its chime, so channel 1 is still on.
    store rNR52, $80
    store rNR11, $80
    store rNR12, $F3
    store rNR51, $F3
    store rNR50, $77
    store rNR13, $C1
    store rNR14, $87

    ; Games seed their random numbers from DIV. Wait, so that at $0100 it has counted to $ABCC.
    ld bc, 11 << 8 | 160
Wait:
    dec c
    jr nz, Wait
    dec b
    jr nz, Wait
    nop

    ld a, $FF
    add a, 1                    ; F = $B0
    ld bc, $0013
    ld de, $00D8
    ld hl, $014D
    store rIF, $01
    jp HandOver

; The instruction after these is the cartridge's first.
org $00F8
HandOver:
    store rLCDC, $91
    store rBOOT, $01
    assert @ == $0100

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

    ; Games seed their random numbers from DIV, which must have counted to $ABCC at $0100.
    ; The LCD starts 18 lines earlier. Under PyBoy's timing, Blargg's instr_timing and two of
    ; Mooneye's HALT tests depend on that phase: run the conformance suites after changing it.
    wait 1257
    nop :: nop :: nop
    store rLCDC, $91
    wait 301
    nop :: nop :: nop

    ld a, $FF
    add a, 1                    ; F = $B0
    ld bc, $0013
    ld de, $00D8
    ld hl, $014D
    store rIF, $01
    jp HandOver

; The instruction after these is the cartridge's first.
org $00FC
HandOver:
    store rBOOT, $01
    assert @ == $0100

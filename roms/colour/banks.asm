; Banks of WRAM and VRAM, code that runs from them, and the other colour registers.
; The stack is in bank 1, so no case uses it while another bank is selected.

include "include/colour.inc"

Setup:
    call StartFastTimer
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawColourScene

Cases:
    dw Wram, Wram, Echo, Vram, RunFromBank, DmaFromBank, AnyRegister, ReadAll, SwitchSpeed
CasesEnd:

; B and C are two values for SVBK, D is a byte, and HL is in the lower half of the bank.
ChooseBanks:
    random $FF :: ld b, a
    random $FF :: ld c, a
    random $FF :: ld d, a
    random $07 :: add high(BANKED_WRAM) :: ld h, a
    random $0F :: ld l, a
    ret

Wram:
    call ChooseBanks
.exchange
    out rSVBK, b
    ld [hl], d
    ldh a, [rSVBK] :: ld b, a
    out rSVBK, c
    ld e, [hl]
    inc [hl]
.back
    out rSVBK, 0
    jp RecordPairs

Echo:
    call ChooseBanks
    set 5, h
    jr Wram.exchange

Vram:
    call Pause
    scramble rVBK, $FF
    random $1F :: add high(VRAM) :: ld d, a
    random $FF :: ld e, a
    ld [de], a
    scramble rVBK, $FF
    ld a, [de]
    record
    observe rVBK
    ret

; Each bank gets `ld e, n` and a jump back, and then another bank's is run.
RunFromBank:
    call ChooseBanks
    ld hl, BANKED_WRAM + $800
    out rSVBK, b
    ld a, $1E :: ld [hl+], a
    ld a, d :: ld [hl+], a
    ld a, $C3 :: ld [hl+], a
    ld a, low(Wram.back) :: ld [hl+], a
    ld [hl], high(Wram.back)
    out rSVBK, c
    ld a, [hl]
    and a
    jr z, Wram.back
    jp BANKED_WRAM + $800

; The bank changes while the transfer runs.
DmaFromBank:
    call ChooseBanks
    out rSVBK, b
    out rDMA, h
    out rSVBK, c
    ld a, 60
.wait
    dec a
    jr nz, .wait
    ld a, [OAM] :: ld d, a
    ld a, [OAM + 8] :: ld e, a
    jr Wram.back

; Any from FF60 to FF7F but SVBK, or one of the first three.
AnyRegister:
    random $1F :: add $60 :: ld c, a
    cp low(rSVBK)
    jr nz, .chosen
    random $03 :: add low(rKEY0) :: ld c, a
.chosen
    random $FF
    ldh [c], a
    ret

ReadAll:
    ld c, low(rKEY0)
.register
    ldh a, [c]
    record
    inc c
    bit 7, c
    jr z, .register
    scramble rSC, $83
    observe rSC
    ret

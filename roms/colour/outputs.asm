; What the sound channels put out, as PCM12 and PCM34 show it, at both speeds.

include "include/colour.inc"

Setup:
    out rNR30 + 2, $20
    ret

Cases:
    dw WriteAny, WriteAny, Pulse, Pulse, Sweep, Wave, Noise, Noise, Envelope, Rest, PowerCycle
    dw ResetDivider, SwitchSpeed
CasesEnd:

WriteAny:
    random $0F :: ld c, a
    random $03 :: add c :: add low(rNR10) + 1 :: ld c, a
    random $FF
    ldh [c], a
Listen:
    ld b, 8
.sample
    ldh a, [rPCM12] :: ld d, a
    ldh a, [rPCM34] :: record
    ld a, d :: record
    observe rNR52
    jitter
    dec b
    jr nz, .sample
    ret

; Give the channel whose first register is at C a length, an envelope and a short period. Start it.
Play:
    inc c :: random $FF :: ldh [c], a
    inc c :: random $FF :: ldh [c], a
    inc c :: random $FF :: ldh [c], a
    inc c :: random $41 :: or $86 :: ldh [c], a
    jr Listen

Pulse:
    ld c, low(rNR10) + 5
    jr Play

; Downwards, or with no shift: just when an overflow stops the channel depends on PyBoy's slices.
Sweep:
    random $77 :: or $08 :: ldh [rNR10], a
    ld c, low(rNR10)
    jr Play

Wave:
    random $0F :: add low(rWAVE) :: ld c, a
    random $FF :: ldh [c], a
    ldh a, [c] :: record
    random $80 :: ld b, a
    random $80 :: or b :: ldh [rNR30], a
    ld c, low(rNR30)
    jr Play

Noise:
    scramble rNR30 + 7, $FF
    scramble rNR30 + 8, $3F
    random $C0 :: ldh [rNR30 + 9], a
    jr Listen

Envelope:
    scramble rNR10 + 2, $FF
    scramble rNR10 + 7, $FF
    jp Listen

Rest:
    rept 8
        call Pause
    endr
    jp Listen

PowerCycle:
    random $03
    ret nz
    out rNR52, 0
    call Pause
    out rNR52, $80
    jp Setup

ResetDivider:
    ldh [rDIV], a
    jp Listen

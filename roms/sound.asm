; The sound registers as the CPU sees them: masks, power, and what switches a channel off.

include "include/probe.inc"

Setup:
    ret

Cases:
    dw WriteAny, WriteAny, ReadAll, PowerCycle, ShortNote, ShortNote, EnableLength, Sweep
    dw SweepToTop, ResetDivider, WaveRam, Listen
CasesEnd:

WriteAny:
    random $1F :: add low(rNR10) :: ld c, a
    random $FF
    ldh [c], a
    ldh a, [c]
    record
    ; Falls through.

; Sample the channels' status for a few frame-sequencer steps.
Listen:
    ld b, 6
.sample
    observe rNR52
    call Pause
    dec b
    jr nz, .sample
    ret

ReadAll:
    ld c, low(rNR10)
.register
    ldh a, [c]
    record
    inc c
    ld a, c
    cp low(rWAVE)
    jr nz, .register
    ret

PowerCycle:
    out rNR52, 0
    call WriteAny
    out rNR52, $80
    jr ReadAll

; HL = the first of a random channel's five registers.
PickChannel:
    out rNR52, $80
    random 3
    ld l, a :: add a :: add a :: add l
    add low(rNR10) :: ld l, a
    ld h, high(rNR10)
    ret

ShortNote:
    call PickChannel
    ld a, $80 :: ld [hl+], a
    random 3 :: or $FC :: ld [hl+], a
    random $F8 :: ld [hl+], a
    inc l
    random $47 :: or $80 :: ld [hl], a
    jr Listen

; Enabling the length counter in the sequencer's odd steps clocks it once more.
EnableLength:
    call PickChannel
    inc l
    random 1 :: or $FE :: ld [hl+], a
    inc l :: inc l
    ld [hl], 0
    random $80 :: or $40 :: ld [hl], a
    jr Listen

Sweep:
    out rNR52, $80
    scramble rNR10, $1F
    out rNR10 + 2, $F0
    scramble rNR10 + 3, $FF
    random 7 :: or $80 :: ldh [rNR10 + 4], a
    call Listen
    call Listen
    scramble rNR10, $7F
    jp Listen

; $555 plus its half is the highest period, after which the check for overflow comes late.
SweepToTop:
    out rNR52, $80
    out rNR10, $11
    out rNR10 + 2, $F0
    out rNR10 + 3, $55
    out rNR10 + 4, $85
    ld bc, 1000
.playing
    dec bc
    ld a, b :: or c
    jr z, .done
    ldh a, [rNR52]
    rra
    jr c, .playing
.done
    jp RecordPairs

ResetDivider:
    call Pause
    ldh [rDIV], a
    out rNR10 + 4, 0            ; Until NR14 is written, PyBoy would power up with a stale DIV
    jp Listen

; With channel 3 off: while it plays, the CPU gets whichever byte the channel is at.
WaveRam:
    out rNR30, 0
    random $0F :: add low(rWAVE) :: ld c, a
    ldh a, [c]
    record
    random $FF
    ldh [c], a
    ret

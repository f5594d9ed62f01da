; The loops that games wait in, which an emulator may skip but must leave at the right cycle.
; Timer and STAT interrupts arrive during some of them.

include "include/probe.inc"

section wram
wFlag: db
wLoop: ds 8
section rom

Setup:
    ret

Cases:
    dw LineEquals, LineEqualsAtHl, LineAtLeast, LineChanges, Mode, ModeBit, Coincidence, Divider
    dw Counter, Request, RamFlag, RamCounter, HaltForFlag, CountBytes, CountSlowly, CountPairs
    dw CountNested, CountInMemory, CountWhilePolling, Spin, LineAsOperand, LineAsOperand, EdgeLines
CasesEnd:

; Vary the timer, and half of the time let interrupts in. Returns a random byte in A and B.
Disturb:
    handler RecordInterrupt
    random 3 :: or TIMER_ON :: ldh [rTAC], a
    scramble rTMA, $7F
    scramble rSCX, 7
    scramble rSTAT, STAT_LYC | STAT_HBLANK
    scramble rLYC, $7F
    scramble rIE, INT_TIMER | INT_STAT | INT_VBLANK
    random 1
    jr z, .quiet
    ei
.quiet
    random $FF :: ld b, a
    jp Jitter

Finish:
    call RecordTime
    jp RecordRegisters

; B = a line that comes soon.
PickLine:
    call Disturb
    and $0F
    ld hl, rLY
    add [hl]
    add 4
    ld b, a
    sub 154
    ret c
    ld b, a
    ret

LineEquals:
    call PickLine
.wait
    ldh a, [rLY]
    cp b
    jr nz, .wait
    jp Finish

LineEqualsAtHl:
    call PickLine
    ld a, b
.wait
    cp [hl]
    jp nz, .wait
    jp Finish

; The commonest form of all, with the line written into a copy of the loop.
LineAsOperand:
    copy wLoop, .wait, .end - .wait
    call PickLine
    store wLoop + 3, b
    call wLoop
    jp Finish
.wait
    ldh a, [rLY]
    cp 0
    jr nz, .wait
    ret
.end

macro wait_for_line             ; wait_for_line LINE, CONDITION TO GO ON WAITING
.wait\@
    ldh a, [rLY]
    cp \1
    jr \2, .wait\@
    call Finish
endm

EdgeLines:
    call Disturb
    wait_for_line 130, c
    wait_for_line 144, nz
    wait_for_line 153, nz
    wait_for_line 0, nz
    ret

LineAtLeast:
    call Disturb
.wait
    ld a, [rLY]
    cp 144
    jr c, .wait
    jp Finish

LineChanges:
    call PickLine
    ld b, [hl]
.wait
    ld a, [hl]
    xor b
    jr z, .wait
    jp Finish

Mode:
    call Disturb
    and 2 :: ld b, a
.drawing
    ldh a, [rSTAT]
    and 3
    cp 3
    jr nz, .drawing
.wait
    ldh a, [rSTAT]
    and 3
    cp b
    jr nz, .wait
    jp Finish

ModeBit:
    call Disturb
    ld hl, rSTAT
.free
    bit 1, [hl]
    jr z, .free
.busy
    bit 1, [hl]
    jr nz, .busy
    jp Finish

Coincidence:
    call PickLine
    out rLYC, b
.wait
    ldh a, [rSTAT]
    and 4
    jr z, .wait
    jp Finish

Divider:
    call Disturb
    and $1F :: ld b, a
.wait
    ldh a, [rDIV]
    and $1F
    cp b
    jr nz, .wait
    jp Finish

Counter:
    call Disturb
    out rTIMA, $E0
.wait
    ldh a, [rTIMA]
    rla
    jr c, .wait
    jp Finish

Request:
    call Disturb
    di
    out rTIMA, $F0
.wait
    ldh a, [rIF]
    and INT_TIMER | INT_VBLANK
    jr z, .wait
    jp Finish

; Have the timer's or the VBlank interrupt count wFlag up from 0.
ArmFlag:
    call Disturb
    di
    handler .raise
    store wFlag, 0
    out rIE, INT_TIMER | INT_VBLANK
    out rIF, 0
    ld hl, wFlag
    reti
.raise
    ld a, [wFlag]
    inc a
    ld [wFlag], a
    pop af
    reti

RamFlag:
    call ArmFlag
.wait
    ld a, [wFlag]
    and a
    jr z, .wait
    jp Finish

RamCounter:
    call ArmFlag
    ld a, 1
.wait
    cp [hl]
    jr nc, .wait
    jp Finish

HaltForFlag:
    call ArmFlag
.wait
    halt
    ld a, [hl]
    cp 2
    jr c, .wait
    jp Finish

macro count_down
    call Disturb
    ld \1, a
.wait\@
    dec \1
    jr nz, .wait\@
    call Finish
endm

CountBytes:
    count_down a
    count_down b
    count_down c
    count_down d
    count_down e
    count_down l
    ret

CountSlowly:
    call Disturb
.wait
    nop
    dec b
    jp nz, .wait
    jp Finish

macro count_down_pair           ; count_down_pair PAIR, ONE HALF, THE OTHER
    call Disturb
    ld l, a
    and 1 :: inc a :: ld h, a
    push hl :: pop \1
.wait\@
    dec \1
    ld a, \2
    or \3
    jr nz, .wait\@
    call Finish
endm

CountPairs:
    count_down_pair bc, b, c
    count_down_pair bc, c, b
    count_down_pair de, d, e
    count_down_pair de, e, d
    ret

CountNested:
    call Disturb
    and 3 :: inc a :: ld d, a
.wait
    inc b
    jr nz, .wait
    dec d
    jr nz, .wait
    jp Finish

CountInMemory:
    call Disturb
    ld hl, wFlag
    ld [hl], a
.wait
    dec [hl]
    jr nz, .wait
    jp Finish

CountWhilePolling:
    call PickLine
.wait
    inc de
    ldh a, [rLY]
    cp b
    jr nz, .wait
    jp Finish

; Only an interrupt ends this loop.
Spin:
    call ArmFlag
    di
    handler .escape
    ei
    jr @
.escape
    call Finish
    jp NextCase

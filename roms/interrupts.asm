; Dispatch and priority, the delay after EI, HALT with and without IME, and a push onto IE.

include "include/probe.inc"

Setup:
    jp StartFastTimer

Cases:
    dw Priority, EiDelay, EiThenDi, EiThenWrite, EiThenHalt, HaltWithIme, HaltWithoutIme
    dw HaltWhilePending, RetiEnables, WhileBusy, PushOntoIe, Stop
CasesEnd:

; Enable some interrupts, among them the timer's, which ends any HALT soon.
Arm:
    handler RecordInterrupt
    random $FF :: or $C0 :: ldh [rTIMA], a
    scramble rTMA, $7F
    scramble rSTAT, $FF
    scramble rLYC, $7F
    random $FF :: or INT_TIMER :: ldh [rIE], a
    out rIF, 0
    ld b, 0
    jp Jitter

ArmAndRequest:
    call Arm
    scramble rIF, $FF
    ret

Finish:
    di
    ld a, b
    record
    observe rIE
    jp RecordTime

Priority:
    call ArmAndRequest
    ei
    nop
    jr Finish

EiDelay:
    call ArmAndRequest
    ei :: ei
    inc b :: inc b :: inc b
    jr Finish

EiThenDi:
    call ArmAndRequest
    ei :: di
    inc b
    ei :: nop :: di
    jr Finish

EiThenWrite:
    call Arm
    random $1F
    ei
    ldh [rIF], a
    inc b
    di
    ldh [rIF], a
    ei
    ldh [rIE], a
    inc b
    di
    ei
    ldh [rSCX], a
    inc b
    jr Finish

EiThenHalt:
    call Arm
    random $FF :: ld c, a
    random $FF :: and c :: ldh [rIF], a
    ei
    halt
    inc b
    jr Finish

HaltWithIme:
    call Arm
    ei
    nop
    halt
    inc b
    jr Finish

HaltWithoutIme:
    call Arm
    halt
    inc b
    jr Finish

HaltWhilePending:
    call Arm
    out rIF, INT_TIMER
    halt
    inc b
    halt
    halt
    inc b
    jr Finish

RetiEnables:
    call ArmAndRequest
    call .return
    inc b
    jp Finish
.return
    reti

; Interrupts land between instructions of every length.
WhileBusy:
    call Arm
    ei
    ld hl, wLog
.work
    push bc :: pop de
    rlc [hl]
    call .return
    inc b
    bit 5, b
    jr z, .work
    jp Finish
.return
    ret

; With SP at 0 or 1, dispatch pushes a byte of PC onto IE. That can redirect or cancel it.
PushOntoIe:
    call ArmAndRequest
    handler .served             ; Which does not return: half of the return address may be lost
    random 1
    ld l, a
    ld h, 0
    ld sp, hl
    ei
    nop
    di
.served
    ld [wLog], sp
    ld sp, STACK_TOP
    ld b, a
    call Finish
    jp NextCase

Stop:
    call Arm
    ei
    stop
    inc b
    jp Finish

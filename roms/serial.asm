; The link port with no cable: transfers on either clock, polled, awaited, restarted or dropped.

include "include/probe.inc"

def SEND equ $81

Setup:
    jp StartFastTimer

Cases:
    dw Poll, Sleep, AnyControl, Restart, Glance
CasesEnd:

Send:
    scramble rSB, $FF
    jitter
    out rSC, SEND
    ret

Finish:
    observe rSC
    observe rSB
    jp RecordTime

Poll:
    call Send
.wait
    ldh a, [rSC]
    rla
    jr c, .wait
    jr Finish

Sleep:
    out rIE, INT_SERIAL | INT_VBLANK
    call Send
    ei
    nop
    halt
    jr Finish

AnyControl:
    scramble rSC, $FF
    out rIE, INT_SERIAL
    ei
    call Pause
    jr Finish

Restart:
    call Send
    jitter
    jr AnyControl

Glance:
    call Send
    call Pause
    jr Finish

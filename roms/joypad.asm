; P1 with every choice of lines, read early and late, and the interrupt that a press raises.

include "include/probe.inc"

Setup:
    jp StartFastTimer

Cases:
    dw Select, ReadInNextFrame, SleepWithIme, SleepWithoutIme, WatchFlag
CasesEnd:

Select:
    scramble rP1, $FF
    observe rP1
    observe hButtons
    ret

ReadInNextFrame:
    call Select
    call WaitForVBlank
    ld b, 8
.wait
    call Pause
    dec b
    jr nz, .wait
    observe rP1
    ret

SleepWithIme:
    ei
SleepWithoutIme:
    call Select
    out rIE, INT_JOYPAD | INT_VBLANK
    halt
    jp RecordTime

WatchFlag:
    ldh a, [rIF]
    and INT_JOYPAD | INT_VBLANK
    jr z, WatchFlag
    jp RecordTime

; Routines that the game and the test ROMs share.

Copy:
    ld a, [hl+]
    ld [de], a
    inc de
    dec bc
    ld a, b
    or c
    jr nz, Copy
    ret

Fill:
    ld a, d
    ld [hl+], a
    dec bc
    ld a, b
    or c
    jr nz, Fill
    ret

; Returns the held buttons in A, in the bit order of gbxcule.Button. Changes B.
ReadButtons:
    out rP1, $10
    ldh a, [rP1]
    ldh a, [rP1]
    and $0F
    swap a
    ld b, a
    out rP1, $20
    ldh a, [rP1]
    ldh a, [rP1]
    and $0F
    or b
    cpl
    ret

; Real hardware allows this only in VBlank.
SwitchLcdOff:
    ldh a, [rLCDC]
    and LCD_ON
    ret z
.wait
    ldh a, [rLY]
    cp 144
    jr c, .wait
    out rLCDC, 0
    ret

; Afterwards `call hStartDma` copies page A to OAM. Only HRAM can be read while that runs.
InstallDma:
    copy hStartDma, .routine, .end - .routine
    ret
.routine
    ldh [rDMA], a
    ld a, 40
.wait
    dec a
    jr nz, .wait
    ret
.end

section hram
hStartDma: ds InstallDma.end - InstallDma.routine
section rom

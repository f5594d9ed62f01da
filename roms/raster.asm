; Changes what is being drawn in the middle of the frame: registers, tiles, maps and sprites.

include "include/scene.inc"

section hram
hTarget: db                     ; The register that the handler changes
hStride: db                     ; By this much
section rom

Setup:
    handler ChangeRegister
    ld a, LCD_SCENE | LCD_SPRITES | LCD_WINDOW
    jp DrawScene

Cases:
    dw EveryLine, EveryLine, AtOneLine, AnyMoment, SwitchModes, RewriteVram, RewriteOam, Multiplex
CasesEnd:

ChangeRegister:
    push bc
    ldh a, [hTarget] :: ld c, a
    ldh a, [hStride] :: ld b, a
    ldh a, [c]
    add b
    ldh [c], a
    pop bc :: pop af
    reti

PickRegister:
    scramble hStride, $FF
    random 7
    index .registers
    out hTarget, [hl]
    ret
.registers
    db low(rSCX), low(rSCX), low(rSCY), low(rBGP), low(rOBP0), low(rOBP1), low(rWX), low(rWY)

; Serve STAT interrupts until the next VBlank.
ServeFrame:
    call PickRegister
    call WaitForVBlank
    out rIE, INT_STAT
    ei
.line
    halt
    ldh a, [rIF]
    and INT_VBLANK
    jr z, .line
    jp RecordTime

EveryLine:
    random 1
    ld a, STAT_HBLANK
    jr z, .chosen
    ld a, STAT_OAM
.chosen
    ldh [rSTAT], a
    jr ServeFrame

AtOneLine:
    scramble rLYC, $7F
    out rSTAT, STAT_LYC | STAT_VBLANK
    jr ServeFrame

macro through_frame             ; Call a routine at 24 random moments
    ld c, 24
.moment\@
    push bc
    call Pause
    call \1
    pop bc
    dec c
    jr nz, .moment\@
    ret
endm

AnyMoment:
    through_frame .change
.change
    call PickRegister
    ldh a, [hTarget] :: ld c, a
    ldh a, [hStride]
    ldh [c], a
    ret

SwitchModes:
    through_frame .change
.change
    ld b, $FF ^ LCD_ON
    jp ScrambleLcdc

RewriteVram:
    through_frame .change
.change
    random $1F :: add high(VRAM) :: ld h, a
    random $E0 :: ld l, a
    ld b, 32
.byte
    ld [hl+], a
    add l
    dec b
    jr nz, .byte
    ret

RewriteOam:
    through_frame .change
.change
    random $7F :: ld l, a
    ld h, high(OAM)
    random $7F
    ld [hl], a
    ret

Multiplex:
    call ScatterSprites
    jp ShowSprites

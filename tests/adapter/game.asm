; Uses all that a PyBoy program can reach, and survives writes to wScratch, to Patched and Table,
; to VRAM, OAM and cartridge RAM, and to the LCD's and timer's registers.

if IN_COLOUR
    include "include/colour.inc"
else
    include "include/scene.inc"
endc
cartridge_type $1E
ram_banks 4

section wram
wScratch: ds 32
wRoutine: ds 4
section rom

Setup:
    copy wRoutine, .routine, 4
    ld a, LCD_SCENE | LCD_SPRITES | LCD_WINDOW
    if IN_COLOUR
        jp DrawColourScene
    else
        jp DrawScene
    endc
.routine
    ld a, 5 :: inc a :: ret

Cases:
    dw Raster, Raster, Look, Look, Look, Banks, Sleep, Sprites, Blink, Layers, Noise
CasesEnd:

Raster:
    call WaitForVBlank
    ld c, 12
.again
    call Pause
    random 9 :: add low(rSCY) :: push bc :: ld c, a
    random $7F :: ldh [c], a
    pop bc :: dec c
    jr nz, .again
    ret

Look:
    ld hl, wScratch
    ld b, 32
.byte
    ld a, [hl+] :: record
    dec b
    jr nz, .byte
Patched:
    ld a, 7
    inc a
    record
    ld a, [Table] :: record
    call wRoutine :: record
Looked:
    call RecordRegisters
    jp RecordTime
Table:
    db 1, 2, 3, 4

Banks:
    random $0A :: ld [$0000], a
    random $0B :: ld [$4000], a
    random 1 :: inc a :: ld [$2000], a
    call $4000 :: record
    ld hl, SRAM :: inc [hl] :: ld a, [hl] :: record
    ldh [rSB], a
    ret

Sleep:
    out rIE, INT_VBLANK | INT_JOYPAD | INT_TIMER
    ei
    halt
    jp RecordTime

Sprites:
    call ScatterSprites
    jp ShowSprites

Blink:
    random 3
    ret nz
    call Pause
    ld hl, rLCDC :: res 7, [hl]
    scramble rBGP, $FF
    call Pause
    set 7, [hl]
    ret

Layers:
    ld b, $FF ^ LCD_ON
    jp ScrambleLcdc

Noise:
    scramble $FF12, $FF
    scramble $FF14, $C7
    observe rNR52
    observe $FF12
    ret

bank 1
InFirstBank:
    ld a, 11 :: ret
bank 2
InSecondBank:
    ld a, 22 :: ret

; What a GPU plays beside the host before its kernels are trusted. Within a few frames, some
; machine has run every opcode and touched every device, on either model, and no two are alike.

include "include/colour.inc"

colour_flag $80
cartridge_type $10 :: ram_banks 4           ; MBC3 with a clock

section wram
wStack:   dw                    ; Where the case began
wRoutine: ds 8
org $C2C5
wPage:    db                    ; Where [hl] is in this case, with the same low byte
section rom

Setup:
    store $0000, $0A
    ld a, LCD_SCENE | LCD_SPRITES | LCD_WINDOW
    jp DrawColourScene

Cases:
    for STRETCH, 0, 24
        dw Stretches + STRETCH * STRETCH_SIZE
    endr
    dw Counting, Wide, Pointers, Immediates, Stack, Jumps
    dw Ports, Ports, Ports, Pictures, Pictures, Dma, Power, Banks, InRam, Polling, Colour
    rept 12
        dw Sleep
    endr
CasesEnd:

; ---- Opcodes. A case leaves the registers on the stack after each, for Fold.

macro begin
    ld [wStack], sp
    call Scramble
endm

macro try                       ; try INSTRUCTION
    \#
    push af :: push bc :: push de :: push hl
endm

macro try_at_hl
    ld hl, wPage :: ld h, [hl]
    try \#
endm

Pages:
    db $C3, $C3, $E3, $FF, $FE, high(VRAM), high(SRAM), $20

Scramble:
    random 7
    index Pages
    ld a, [hl] :: ld [wPage], a
    rst Random :: ld b, a
    rst Random :: ld c, a
    rst Random :: ld d, a
    rst Random :: ld e, a
    push de
    rst Random :: ld h, a :: xor b :: ld l, a :: xor c :: ld e, a
    pop af
    ret

; Record all that has been pushed since `begin`, and return from the case.
Fold:
    ld hl, 0
.word
    ld d, h :: ld e, l
    add hl, hl :: add hl, de
    pop de
    add hl, de
    ld [wRoutine], sp
    ld a, [wRoutine] :: ld b, a
    ld a, [wStack] :: cp b
    jr nz, .word
    jp RecordRegisters

Counting:
    begin
    for REGISTER, 0, 8
        try_at_hl db $04 + 8 * REGISTER     ; inc
        try_at_hl db $05 + 8 * REGISTER     ; dec
        try db $07 + 8 * REGISTER           ; rlca to ccf
    endr
    jp Fold

Immediates:
    begin
    for ROW, 0, 8
        try_at_hl db $06 + 8 * ROW, $21 + 29 * ROW     ; ld
        try db $C6 + 8 * ROW, $D9 - 23 * ROW           ; add to cp
    endr
    jp Fold

Wide:
    begin
    for PAIR, 0, 3
        try db $03 + 16 * PAIR                  ; inc
        try db $09 + 16 * PAIR                  ; add hl
        try db $0B + 16 * PAIR                  ; dec
        try db $01 + 16 * PAIR, $5A, $C3        ; ld
    endr
    try add hl, sp
    try ld hl, sp-3
    dec sp :: dec sp :: inc sp :: inc sp
    add sp, -6
    ld hl, sp+6 :: ld sp, hl
    try nop
    jp Fold

Pointers:
    begin
    try_at_hl ld [hl+], a
    try_at_hl ld a, [hl+]
    try_at_hl ld [hl-], a
    try_at_hl ld a, [hl-]
    try ld a, [bc]
    try ld a, [de]
    ld b, h :: ld c, l :: ld [bc], a
    ld d, h :: ld e, l :: ld [de], a
    jp Fold

Stack:
    begin
    push af :: pop bc :: push de :: pop af :: push hl :: pop de
    try rst $20
    try rst $28
    try rst $30
    try rst $38
    jp Fold

Jumps:
    begin
    for CONDITION, 0, 32, 8
        db $20 + CONDITION, 1 :: inc d                  ; jr
        db $C2 + CONDITION :: dw @ + 3 :: inc e         ; jp
        db $C4 + CONDITION :: dw .return + CONDITION    ; call
        call .return + CONDITION
    endr
    call RecordRegisters
    rst $00
.return
    for CONDITION, 0, 32, 8
        db $C0 + CONDITION :: inc b :: ret :: ds 5, 0   ; ret
    endr

; ---- Devices

Ports:
    rept 4
        call ScramblePort
    endr
    ld hl, rLCDC :: set 7, [hl]
    jp RecordTime

; Any but those that other cases look after.
ScramblePort:
    random $7F :: ld c, a
    ldh a, [c] :: record
    ld a, c
    cp low(rDMA) :: ret z
    cp low(rKEY0) :: ret nc
    rst Random
    ldh [c], a
    ret

Pictures:
    random $1F :: add high(VRAM) :: ld h, a
    rst Random :: ld l, a
    xor [hl] :: ld [hl], a :: record
    ld h, high(OAM)
    xor [hl] :: ld [hl], a :: record
    scramble rSCX, $FF
    scramble rSCY, $FF
    scramble rWX, $7F
    scramble rWY, $7F
    jitter
    ld b, $FF ^ LCD_SCENE
    jp ScrambleLcdc

Dma:
    random $DF
    jp hStartDma

Power:
    random 7
    ret nz
    ld hl, rLCDC :: res 7, [hl] :: set 7, [hl]
    jp RecordTime

Banks:
    random $FF :: ld [$2000], a
    random 1 :: ld [$6000], a
    random $0F :: ld [$4000], a
    ld hl, SRAM
    rst Random :: ld l, a
    xor [hl] :: ld [hl], a
    ld a, [$4000] :: add [hl]
    jp Record

InRam:
    ld hl, wRoutine
    random $3F :: or $80 :: ld [hl+], a         ; An operation on A
    ld [hl], $C9                                ; ret
    call wRoutine
    jp RecordRegisters

Polling:
    ldh a, [rLY] :: and 7
    jr nz, Polling
.mode
    ldh a, [rSTAT] :: and 2
    jr nz, .mode
    jp Pause

Colour:
    scramble rVBK, 1
    scramble rBCPS, $FF
    scramble rBCPD, $FF
    scramble rOCPD, $FF
    random $FF :: ld b, a
    ldh [rSVBK], a
    ld hl, BANKED_WRAM :: inc [hl]
    out rSVBK, 1
    scramble rHDMA1, $3F
    scramble rHDMA3, $0F
    scramble rHDMA5, $83
    observe rPCM12
    bit 7, b
    call z, SwitchSpeed
    jp RecordTime

Sleep:
    scramble rTIMA, $7F
    out rTAC, TIMER_ON | 2
    random $FF :: or INT_TIMER :: ldh [rIE], a
    ei
    halt
    jp RecordTime

; ---- The loads, the arithmetic and all that follows the prefix, 16 opcodes to a stretch

def STRETCH_SIZE equ 128

Stretches:
    for STRETCH, 0, 24
        org Stretches + STRETCH * STRETCH_SIZE
        begin
        for OPCODE, 16 * STRETCH, 16 * STRETCH + 16
            if OPCODE & 7 == 6 || OPCODE & $1F8 == $130
                ld hl, wPage :: ld h, [hl]
            endc
            if OPCODE < $100
                try db $CB, OPCODE
            else
                try db (OPCODE - $C0) * (OPCODE != $136)    ; nop in place of halt
            endc
        endr
        jp Fold
    endr

for VECTOR, $20, $40, 8
    org VECTOR
    ret
endr

bank 3
    db 3

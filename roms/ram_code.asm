; Runs code from every kind of memory and across their borders, and code that rewrites itself.

include "include/probe.inc"

cartridge_type $1A              ; MBC5 with RAM
ram_banks 1

section wram
org $CFF0
wCode: ds 32                    ; Straddles $D000
section hram
hCode: ds 32
section rom

Setup:
    store $0000, $0A
    jp StartFastTimer

Cases:
    dw InWram, InEcho, InHram, InSram, InVram, RewriteOperand, RewriteLoop, AcrossRomBanks
CasesEnd:

; Fetches from VRAM can be locked out, so the opcodes here have harmless operands or none.
Payload:
    ld b, $12
    ld de, $3456
    ldh a, [hButtons]
    add c
    xor $0F
    ld hl, rDIV
    ld l, a
    ret
.end

; Copy the payload to DE, and run it.
RunAt:
    push de
    ld hl, Payload
    ld b, Payload.end - Payload
.byte
    ld a, [hl+]
    push hl
    ld h, d :: ld l, e
    ld [hl], a
    pop hl
    inc de
    dec b
    jr nz, .byte
    pop hl
    random $FF :: ld c, a
    jitter
    call CallHl
    call RecordTime
    jp RecordRegisters

macro run_near
    random $0F
    add low(\1) :: ld e, a
    ld d, high(\1)
    jp RunAt
endm

InWram:
    run_near wCode
InEcho:
    run_near wCode + ECHO - WRAM
InHram:
    run_near hCode
InSram:
    run_near $BFE0
InVram:
    run_near $9FF0              ; Runs on into cartridge RAM

RewriteOperand:
    copy wCode, .code, .end - .code
    random $FF
    call wCode
    jp RecordRegisters
.code
    ld [wCode + 4], a
    ld b, 0
    ret
.end

; The same address holds a different waiting loop each time.
RewriteLoop:
    copy hCode, .code, .end - .code
    random 3
    index .bodies
    out hCode, [hl]
    random $FF :: ld b, a :: ld c, a
    call hCode
    call RecordTime
    jp RecordRegisters
.code
    nop
    dec b
    jr nz, .code
    ret
.end
.bodies
    nop
    inc c
    add c
    ccf

AcrossRomBanks:
    random $FF
    call Border
    jp RecordRegisters

org $3FFD
Border:
    inc a
    ld bc, $ABCD
    ret

; Once a frame: counts frames, keeps A and B, and adds them up in WRAM and in cartridge RAM.
; With both pressed it complements the carry, which the mismatch sample's build got wrong.
cartridge_type $1B
ram_banks 1
section wram
wFrames: ds 1
wPressed: ds 1
wTotal: ds 1
section rom
org $0040
    reti
org $0150
Main:
    ld a, $0A :: ld [$0000], a
    ld a, 1 :: ldh [$FFFF], a :: ei
Frame:
    halt
    ld hl, wFrames :: inc [hl]
    ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: and a, 3
    inc l :: ld [hl+], a :: ld b, a
    add a, [hl] :: ld [hl], a :: ld [$A000], a :: ldh [$FF47], a
    ld a, b :: cp a, 3 :: jr nz, Frame
    scf :: ccf
    jr Frame

; For colour only. Once a frame: counts frames, keeps A and B, and adds them up in a high bank of
; WRAM, in cartridge RAM and in the background's first colour.
; With both pressed it complements the carry, which the mismatch sample's build got wrong.
colour_flag $C0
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
    ld a, 3 :: ldh [$FF70], a
    ld a, 1 :: ldh [$FFFF], a :: ei
Frame:
    halt
    ld hl, wFrames :: inc [hl]
    ld a, $10 :: ldh [$FF00], a :: ldh a, [$FF00] :: cpl :: and a, 3
    inc l :: ld [hl+], a :: ld b, a
    add a, [hl] :: ld [hl], a :: ld [$A000], a :: ld [$D000], a :: ld c, a
    ld a, $80 :: ldh [$FF68], a :: ld a, c :: ldh [$FF69], a
    ld a, b :: cp a, 3 :: jr nz, Frame
Both:
    scf :: ccf
    jr Frame

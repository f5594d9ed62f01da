; OAM DMA from every region and at any point of the frame, with OAM and the source used meanwhile.

include "include/scene.inc"

Setup:
    call StartFastTimer
    ld a, LCD_SCENE | LCD_SPRITES
    jp DrawScene

Cases:
    dw Ordinary, FromAnywhere, ReadMeanwhile, ReadAtTheEnd, WriteMeanwhile, ChangeSource, Restart
    dw HaltMeanwhile
CasesEnd:

; Start a transfer of changed sprites, and return while it runs. HL points into OAM.
Begin:
    random $7F :: ld l, a
    ld h, high(wSprites)
    random $7F :: ld [hl], a
    ld h, high(OAM)
    call Pause
    out rDMA, high(wSprites)
    ret

; Record a few bytes of OAM once the transfer is over.
Finish:
    ld a, 40
.wait
    dec a
    jr nz, .wait
    random $7F :: ld l, a
    ld h, high(OAM)
    ld b, [hl] :: inc l
    ld c, [hl]
    ld l, OAM_SIZE - 1 :: ld d, [hl]
    ldh a, [rDMA] :: ld e, a
    call RecordPairs
    jp RecordTime

Ordinary:
    call Pause
    call ShowSprites
    jr Finish

FromAnywhere:
    random $FF
    call hStartDma
    jr Finish

ReadMeanwhile:
    ld hl, OAM
    jitter
    out rDMA, high(wSprites)
    ld b, [hl] :: ld c, [hl] :: ld d, [hl] :: ld e, [hl]
    call RecordPairs
    jr Finish

ReadAtTheEnd:
    call Begin
    jitter
    ld b, [hl]
    ld a, [OAM + 1] :: ld c, a
    ld a, [hl] :: ld d, a
    ld a, [hl+] :: ld e, a
    call RecordPairs
    jr Finish

WriteMeanwhile:
    call Begin
    ld [hl], l
    jitter
    inc [hl]
    ld [OAM + 2], a
    jr Finish

ChangeSource:
    call Begin
    ld h, high(wSprites)
    inc [hl]
    ld l, OAM_SIZE - 1
    ldh a, [rDIV]
    ld [hl], a
    jp Finish

Restart:
    random $FF :: ld b, a
    ld hl, rDMA
    ld [hl], high(wSprites)
    bit 0, b
    call nz, Jitter
    ld [hl], b
    ld a, [OAM]
    record
    jp Finish

HaltMeanwhile:
    out rSTAT, STAT_HBLANK | STAT_VBLANK
    out rIE, INT_STAT
    call Begin
    out rIF, 0
    halt
    ld a, [hl]
    record
    jp Finish

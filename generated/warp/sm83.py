# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from .prelude import *

from enum import IntEnum, auto


if SHARED_DATAPATH:
    # The register's place in the Cpu << 2, plus 1 for its high half or 2 for its low half.
    class Register(IntEnum):
        register_a = 4
        register_bc = 8
        register_de = 12
        register_hl = 16
        register_sp = 20
        register_pc = 24
        register_b = 9
        register_c = 10
        register_d = 13
        register_e = 14
        register_h = 17
        register_l = 18

    class Term(IntEnum):
        term_0xFF00_or_c = auto()
        term_0xFF00_or_n = auto()
        term_a = auto()
        term_bc = auto()
        term_bits_3_to_5 = auto()
        term_bits_8_to_15 = auto()
        term_bits_8_to_23 = auto()
        term_cf = auto()
        term_de = auto()
        term_flag_byte_cpu = auto()
        term_hl = auto()
        term_n = auto()
        term_n_plus_1 = auto()
        term_not_cf = auto()
        term_not_zf = auto()
        term_sp = auto()
        term_sp_minus_1 = auto()
        term_sp_minus_2 = auto()
        term_sp_plus_1 = auto()
        term_sp_shr_8 = auto()
        term_x = auto()
        term_x_shr_8 = auto()
        term_zf = auto()

    class Effect(IntEnum):
        effect_add_hl_rr = auto()
        effect_add_sp_e = auto()
        effect_alu_hl_adc = auto()
        effect_alu_hl_add = auto()
        effect_alu_hl_and = auto()
        effect_alu_hl_cp = auto()
        effect_alu_hl_or = auto()
        effect_alu_hl_sbc = auto()
        effect_alu_hl_sub = auto()
        effect_alu_hl_xor = auto()
        effect_alu_n_adc = auto()
        effect_alu_n_add = auto()
        effect_alu_n_and = auto()
        effect_alu_n_cp = auto()
        effect_alu_n_or = auto()
        effect_alu_n_sbc = auto()
        effect_alu_n_sub = auto()
        effect_alu_n_xor = auto()
        effect_alu_r_adc = auto()
        effect_alu_r_add = auto()
        effect_alu_r_and = auto()
        effect_alu_r_cp = auto()
        effect_alu_r_or = auto()
        effect_alu_r_sbc = auto()
        effect_alu_r_sub = auto()
        effect_alu_r_xor = auto()
        effect_bit_hl = auto()
        effect_bit_r = auto()
        effect_call = auto()
        effect_call_cc = auto()
        effect_ccf = auto()
        effect_change_bit_hl_res = auto()
        effect_change_bit_hl_set = auto()
        effect_change_bit_r_res = auto()
        effect_change_bit_r_set = auto()
        effect_count_hl_dec = auto()
        effect_count_hl_inc = auto()
        effect_count_r_dec = auto()
        effect_count_r_inc = auto()
        effect_cpl = auto()
        effect_daa = auto()
        effect_dec_rr = auto()
        effect_di = auto()
        effect_ei = auto()
        effect_halt = auto()
        effect_inc_rr = auto()
        effect_jp = auto()
        effect_jp_cc = auto()
        effect_jp_hl = auto()
        effect_jr = auto()
        effect_jr_cc = auto()
        effect_ld_a_bc = auto()
        effect_ld_a_de = auto()
        effect_ld_a_hl = auto()
        effect_ld_a_hld = auto()
        effect_ld_a_hli = auto()
        effect_ld_a_nn = auto()
        effect_ld_hl_sp_e = auto()
        effect_ld_hld_a = auto()
        effect_ld_hli_a = auto()
        effect_ld_r_hl = auto()
        effect_ld_r_n = auto()
        effect_ld_r_r = auto()
        effect_ld_rr_nn = auto()
        effect_ld_sp_hl = auto()
        effect_ldh_a_c = auto()
        effect_ldh_a_n = auto()
        effect_pop = auto()
        effect_pop_af = auto()
        effect_push = auto()
        effect_push_af = auto()
        effect_ret = auto()
        effect_ret_cc = auto()
        effect_reti = auto()
        effect_rotate_a_rla = auto()
        effect_rotate_a_rlca = auto()
        effect_rotate_a_rra = auto()
        effect_rotate_a_rrca = auto()
        effect_rst = auto()
        effect_scf = auto()
        effect_shift_hl_rl = auto()
        effect_shift_hl_rlc = auto()
        effect_shift_hl_rr = auto()
        effect_shift_hl_rrc = auto()
        effect_shift_hl_sla = auto()
        effect_shift_hl_sra = auto()
        effect_shift_hl_srl = auto()
        effect_shift_hl_swap = auto()
        effect_shift_r_rl = auto()
        effect_shift_r_rlc = auto()
        effect_shift_r_rr = auto()
        effect_shift_r_rrc = auto()
        effect_shift_r_sla = auto()
        effect_shift_r_sra = auto()
        effect_shift_r_srl = auto()
        effect_shift_r_swap = auto()
        if MODEL_cgb:
            effect_stop = auto()

    class Cell(IntEnum):
        condition = 0
        cycles = auto()
        cycles_not_taken = auto()
        effect = auto()
        i_input = auto()
        length = auto()
        n_input = auto()
        read_0_address = auto()
        read_0_at = auto()
        read_0_lead = auto()
        read_1_address = auto()
        read_1_at = auto()
        read_1_lead = auto()
        reads = auto()
        write_0_address = auto()
        write_0_at = auto()
        write_0_lead = auto()
        write_0_value = auto()
        write_1_address = auto()
        write_1_at = auto()
        write_1_lead = auto()
        write_1_value = auto()
        writes = auto()
        x_from = auto()
        x_input = auto()
        x_read = auto()
        x_to = auto()
        y_from = auto()
        y_input = auto()
        y_read = auto()

    ROWS = {}
    ROWS[0x00] = dict(cycles=4, length=1)  # nop
    ROWS[0x01] = dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_bc, x_to=Register.register_bc, y_input=Term.term_bits_8_to_23)  # ld bc, {y}
    ROWS[0x02] = dict(cycles=8, length=1, write_0_address=Term.term_bc, write_0_value=Term.term_a, writes=1)  # ld [bc], a
    ROWS[0x03] = dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_bc, x_to=Register.register_bc)  # inc bc
    ROWS[0x04] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_b, x_to=Register.register_b)  # inc b
    ROWS[0x05] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_b, x_to=Register.register_b)  # dec b
    ROWS[0x06] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_b, x_to=Register.register_b, y_input=Term.term_bits_8_to_15)  # ld b, {y}
    ROWS[0x07] = dict(cycles=4, effect=Effect.effect_rotate_a_rlca, length=1)  # rlca
    ROWS[0x08] = dict(cycles=20, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_n, write_0_value=Term.term_sp, write_1_address=Term.term_n_plus_1, write_1_value=Term.term_sp_shr_8, writes=2)  # ld [{n}], sp
    ROWS[0x09] = dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_bc)  # add hl, bc
    ROWS[0x0A] = dict(cycles=8, effect=Effect.effect_ld_a_bc, length=1, read_0_address=Term.term_bc, reads=1, x_read=1)  # ld a, [bc]
    ROWS[0x0B] = dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_bc, x_to=Register.register_bc)  # dec bc
    ROWS[0x0C] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_c, x_to=Register.register_c)  # inc c
    ROWS[0x0D] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_c, x_to=Register.register_c)  # dec c
    ROWS[0x0E] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_c, x_to=Register.register_c, y_input=Term.term_bits_8_to_15)  # ld c, {y}
    ROWS[0x0F] = dict(cycles=4, effect=Effect.effect_rotate_a_rrca, length=1)  # rrca
    if MODEL_dmg:
        ROWS[0x10] = dict(cycles=4, length=2)  # stop
    if MODEL_cgb:
        ROWS[0x10] = dict(cycles=4, effect=Effect.effect_stop, length=2)  # stop
    ROWS[0x11] = dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_de, x_to=Register.register_de, y_input=Term.term_bits_8_to_23)  # ld de, {y}
    ROWS[0x12] = dict(cycles=8, length=1, write_0_address=Term.term_de, write_0_lead=4, write_0_value=Term.term_a, writes=1)  # ld [de], a
    ROWS[0x13] = dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_de, x_to=Register.register_de)  # inc de
    ROWS[0x14] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_d, x_to=Register.register_d)  # inc d
    ROWS[0x15] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_d, x_to=Register.register_d)  # dec d
    ROWS[0x16] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_d, x_to=Register.register_d, y_input=Term.term_bits_8_to_15)  # ld d, {y}
    ROWS[0x17] = dict(cycles=4, effect=Effect.effect_rotate_a_rla, length=1)  # rla
    ROWS[0x18] = dict(cycles=12, effect=Effect.effect_jr, length=2, n_input=Term.term_bits_8_to_15)  # jr {n}
    ROWS[0x19] = dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_de)  # add hl, de
    ROWS[0x1A] = dict(cycles=8, effect=Effect.effect_ld_a_de, length=1, read_0_address=Term.term_de, read_0_lead=4, reads=1, x_read=1)  # ld a, [de]
    ROWS[0x1B] = dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_de, x_to=Register.register_de)  # dec de
    ROWS[0x1C] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_e, x_to=Register.register_e)  # inc e
    ROWS[0x1D] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_e, x_to=Register.register_e)  # dec e
    ROWS[0x1E] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_e, x_to=Register.register_e, y_input=Term.term_bits_8_to_15)  # ld e, {y}
    ROWS[0x1F] = dict(cycles=4, effect=Effect.effect_rotate_a_rra, length=1)  # rra
    ROWS[0x20] = dict(condition=Term.term_not_zf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15)  # jr nz, {n}
    ROWS[0x21] = dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_hl, x_to=Register.register_hl, y_input=Term.term_bits_8_to_23)  # ld hl, {y}
    ROWS[0x22] = dict(cycles=8, effect=Effect.effect_ld_hli_a, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_a, writes=1)  # ld [hl+], a
    ROWS[0x23] = dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_hl, x_to=Register.register_hl)  # inc hl
    ROWS[0x24] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_h, x_to=Register.register_h)  # inc h
    ROWS[0x25] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_h, x_to=Register.register_h)  # dec h
    ROWS[0x26] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_h, x_to=Register.register_h, y_input=Term.term_bits_8_to_15)  # ld h, {y}
    ROWS[0x27] = dict(cycles=4, effect=Effect.effect_daa, length=1)  # daa
    ROWS[0x28] = dict(condition=Term.term_zf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15)  # jr z, {n}
    ROWS[0x29] = dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_hl)  # add hl, hl
    ROWS[0x2A] = dict(cycles=8, effect=Effect.effect_ld_a_hli, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # ld a, [hl+]
    ROWS[0x2B] = dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_hl, x_to=Register.register_hl)  # dec hl
    ROWS[0x2C] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_l, x_to=Register.register_l)  # inc l
    ROWS[0x2D] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_l, x_to=Register.register_l)  # dec l
    ROWS[0x2E] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_l, x_to=Register.register_l, y_input=Term.term_bits_8_to_15)  # ld l, {y}
    ROWS[0x2F] = dict(cycles=4, effect=Effect.effect_cpl, length=1)  # cpl
    ROWS[0x30] = dict(condition=Term.term_not_cf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15)  # jr nc, {n}
    ROWS[0x31] = dict(cycles=12, effect=Effect.effect_ld_rr_nn, length=3, x_from=Register.register_sp, x_to=Register.register_sp, y_input=Term.term_bits_8_to_23)  # ld sp, {y}
    ROWS[0x32] = dict(cycles=8, effect=Effect.effect_ld_hld_a, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_a, writes=1)  # ld [hl-], a
    ROWS[0x33] = dict(cycles=8, effect=Effect.effect_inc_rr, length=1, x_from=Register.register_sp, x_to=Register.register_sp)  # inc sp
    ROWS[0x34] = dict(cycles=12, effect=Effect.effect_count_hl_inc, length=1, read_0_address=Term.term_hl, reads=1, write_0_address=Term.term_hl, write_0_at=4, write_0_value=Term.term_x, writes=1, x_read=1)  # inc [hl]
    ROWS[0x35] = dict(cycles=12, effect=Effect.effect_count_hl_dec, length=1, read_0_address=Term.term_hl, reads=1, write_0_address=Term.term_hl, write_0_at=4, write_0_value=Term.term_x, writes=1, x_read=1)  # dec [hl]
    ROWS[0x36] = dict(cycles=12, length=2, write_0_address=Term.term_hl, write_0_at=4, write_0_value=Term.term_x, writes=1, x_input=Term.term_bits_8_to_15)  # ld [hl], {x}
    ROWS[0x37] = dict(cycles=4, effect=Effect.effect_scf, length=1)  # scf
    ROWS[0x38] = dict(condition=Term.term_cf, cycles=12, cycles_not_taken=8, effect=Effect.effect_jr_cc, length=2, n_input=Term.term_bits_8_to_15)  # jr c, {n}
    ROWS[0x39] = dict(cycles=8, effect=Effect.effect_add_hl_rr, length=1, x_from=Register.register_sp)  # add hl, sp
    ROWS[0x3A] = dict(cycles=8, effect=Effect.effect_ld_a_hld, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # ld a, [hl-]
    ROWS[0x3B] = dict(cycles=8, effect=Effect.effect_dec_rr, length=1, x_from=Register.register_sp, x_to=Register.register_sp)  # dec sp
    ROWS[0x3C] = dict(cycles=4, effect=Effect.effect_count_r_inc, length=1, x_from=Register.register_a, x_to=Register.register_a)  # inc a
    ROWS[0x3D] = dict(cycles=4, effect=Effect.effect_count_r_dec, length=1, x_from=Register.register_a, x_to=Register.register_a)  # dec a
    ROWS[0x3E] = dict(cycles=8, effect=Effect.effect_ld_r_n, length=2, x_from=Register.register_a, x_to=Register.register_a, y_input=Term.term_bits_8_to_15)  # ld a, {y}
    ROWS[0x3F] = dict(cycles=4, effect=Effect.effect_ccf, length=1)  # ccf
    ROWS[0x40] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_b)  # ld b, b
    ROWS[0x41] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_c)  # ld b, c
    ROWS[0x42] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_d)  # ld b, d
    ROWS[0x43] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_e)  # ld b, e
    ROWS[0x44] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_h)  # ld b, h
    ROWS[0x45] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_l)  # ld b, l
    ROWS[0x46] = dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_b, x_to=Register.register_b, y_read=1)  # ld b, [hl]
    ROWS[0x47] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_b, x_to=Register.register_b, y_from=Register.register_a)  # ld b, a
    ROWS[0x48] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_b)  # ld c, b
    ROWS[0x49] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_c)  # ld c, c
    ROWS[0x4A] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_d)  # ld c, d
    ROWS[0x4B] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_e)  # ld c, e
    ROWS[0x4C] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_h)  # ld c, h
    ROWS[0x4D] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_l)  # ld c, l
    ROWS[0x4E] = dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_c, x_to=Register.register_c, y_read=1)  # ld c, [hl]
    ROWS[0x4F] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_c, x_to=Register.register_c, y_from=Register.register_a)  # ld c, a
    ROWS[0x50] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_b)  # ld d, b
    ROWS[0x51] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_c)  # ld d, c
    ROWS[0x52] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_d)  # ld d, d
    ROWS[0x53] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_e)  # ld d, e
    ROWS[0x54] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_h)  # ld d, h
    ROWS[0x55] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_l)  # ld d, l
    ROWS[0x56] = dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_d, x_to=Register.register_d, y_read=1)  # ld d, [hl]
    ROWS[0x57] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_d, x_to=Register.register_d, y_from=Register.register_a)  # ld d, a
    ROWS[0x58] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_b)  # ld e, b
    ROWS[0x59] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_c)  # ld e, c
    ROWS[0x5A] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_d)  # ld e, d
    ROWS[0x5B] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_e)  # ld e, e
    ROWS[0x5C] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_h)  # ld e, h
    ROWS[0x5D] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_l)  # ld e, l
    ROWS[0x5E] = dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_e, x_to=Register.register_e, y_read=1)  # ld e, [hl]
    ROWS[0x5F] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_e, x_to=Register.register_e, y_from=Register.register_a)  # ld e, a
    ROWS[0x60] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_b)  # ld h, b
    ROWS[0x61] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_c)  # ld h, c
    ROWS[0x62] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_d)  # ld h, d
    ROWS[0x63] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_e)  # ld h, e
    ROWS[0x64] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_h)  # ld h, h
    ROWS[0x65] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_l)  # ld h, l
    ROWS[0x66] = dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_h, x_to=Register.register_h, y_read=1)  # ld h, [hl]
    ROWS[0x67] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_h, x_to=Register.register_h, y_from=Register.register_a)  # ld h, a
    ROWS[0x68] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_b)  # ld l, b
    ROWS[0x69] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_c)  # ld l, c
    ROWS[0x6A] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_d)  # ld l, d
    ROWS[0x6B] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_e)  # ld l, e
    ROWS[0x6C] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_h)  # ld l, h
    ROWS[0x6D] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_l)  # ld l, l
    ROWS[0x6E] = dict(cycles=8, effect=Effect.effect_ld_r_hl, length=1, read_0_address=Term.term_hl, reads=1, x_from=Register.register_l, x_to=Register.register_l, y_read=1)  # ld l, [hl]
    ROWS[0x6F] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_l, x_to=Register.register_l, y_from=Register.register_a)  # ld l, a
    ROWS[0x70] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_b)  # ld [hl], b
    ROWS[0x71] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_c)  # ld [hl], c
    ROWS[0x72] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_d)  # ld [hl], d
    ROWS[0x73] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_e)  # ld [hl], e
    ROWS[0x74] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_h)  # ld [hl], h
    ROWS[0x75] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_l)  # ld [hl], l
    ROWS[0x76] = dict(cycles=4, effect=Effect.effect_halt, length=1)  # halt
    ROWS[0x77] = dict(cycles=8, length=1, write_0_address=Term.term_hl, write_0_value=Term.term_x, writes=1, x_from=Register.register_a)  # ld [hl], a
    ROWS[0x78] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_b)  # ld a, b
    ROWS[0x79] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_c)  # ld a, c
    ROWS[0x7A] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_d)  # ld a, d
    ROWS[0x7B] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_e)  # ld a, e
    ROWS[0x7C] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_h)  # ld a, h
    ROWS[0x7D] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_l)  # ld a, l
    ROWS[0x7E] = dict(cycles=8, effect=Effect.effect_ld_a_hl, length=1, read_0_address=Term.term_hl, read_0_lead=4, reads=1, x_read=1)  # ld a, [hl]
    ROWS[0x7F] = dict(cycles=4, effect=Effect.effect_ld_r_r, length=1, x_from=Register.register_a, x_to=Register.register_a, y_from=Register.register_a)  # ld a, a
    ROWS[0x80] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_b)  # add a, b
    ROWS[0x81] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_c)  # add a, c
    ROWS[0x82] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_d)  # add a, d
    ROWS[0x83] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_e)  # add a, e
    ROWS[0x84] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_h)  # add a, h
    ROWS[0x85] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_l)  # add a, l
    ROWS[0x86] = dict(cycles=8, effect=Effect.effect_alu_hl_add, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # add a, [hl]
    ROWS[0x87] = dict(cycles=4, effect=Effect.effect_alu_r_add, length=1, x_from=Register.register_a)  # add a, a
    ROWS[0x88] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_b)  # adc a, b
    ROWS[0x89] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_c)  # adc a, c
    ROWS[0x8A] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_d)  # adc a, d
    ROWS[0x8B] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_e)  # adc a, e
    ROWS[0x8C] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_h)  # adc a, h
    ROWS[0x8D] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_l)  # adc a, l
    ROWS[0x8E] = dict(cycles=8, effect=Effect.effect_alu_hl_adc, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # adc a, [hl]
    ROWS[0x8F] = dict(cycles=4, effect=Effect.effect_alu_r_adc, length=1, x_from=Register.register_a)  # adc a, a
    ROWS[0x90] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_b)  # sub a, b
    ROWS[0x91] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_c)  # sub a, c
    ROWS[0x92] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_d)  # sub a, d
    ROWS[0x93] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_e)  # sub a, e
    ROWS[0x94] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_h)  # sub a, h
    ROWS[0x95] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_l)  # sub a, l
    ROWS[0x96] = dict(cycles=8, effect=Effect.effect_alu_hl_sub, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # sub a, [hl]
    ROWS[0x97] = dict(cycles=4, effect=Effect.effect_alu_r_sub, length=1, x_from=Register.register_a)  # sub a, a
    ROWS[0x98] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_b)  # sbc a, b
    ROWS[0x99] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_c)  # sbc a, c
    ROWS[0x9A] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_d)  # sbc a, d
    ROWS[0x9B] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_e)  # sbc a, e
    ROWS[0x9C] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_h)  # sbc a, h
    ROWS[0x9D] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_l)  # sbc a, l
    ROWS[0x9E] = dict(cycles=8, effect=Effect.effect_alu_hl_sbc, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # sbc a, [hl]
    ROWS[0x9F] = dict(cycles=4, effect=Effect.effect_alu_r_sbc, length=1, x_from=Register.register_a)  # sbc a, a
    ROWS[0xA0] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_b)  # and a, b
    ROWS[0xA1] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_c)  # and a, c
    ROWS[0xA2] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_d)  # and a, d
    ROWS[0xA3] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_e)  # and a, e
    ROWS[0xA4] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_h)  # and a, h
    ROWS[0xA5] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_l)  # and a, l
    ROWS[0xA6] = dict(cycles=8, effect=Effect.effect_alu_hl_and, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # and a, [hl]
    ROWS[0xA7] = dict(cycles=4, effect=Effect.effect_alu_r_and, length=1, x_from=Register.register_a)  # and a, a
    ROWS[0xA8] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_b)  # xor a, b
    ROWS[0xA9] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_c)  # xor a, c
    ROWS[0xAA] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_d)  # xor a, d
    ROWS[0xAB] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_e)  # xor a, e
    ROWS[0xAC] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_h)  # xor a, h
    ROWS[0xAD] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_l)  # xor a, l
    ROWS[0xAE] = dict(cycles=8, effect=Effect.effect_alu_hl_xor, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # xor a, [hl]
    ROWS[0xAF] = dict(cycles=4, effect=Effect.effect_alu_r_xor, length=1, x_from=Register.register_a)  # xor a, a
    ROWS[0xB0] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_b)  # or a, b
    ROWS[0xB1] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_c)  # or a, c
    ROWS[0xB2] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_d)  # or a, d
    ROWS[0xB3] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_e)  # or a, e
    ROWS[0xB4] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_h)  # or a, h
    ROWS[0xB5] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_l)  # or a, l
    ROWS[0xB6] = dict(cycles=8, effect=Effect.effect_alu_hl_or, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # or a, [hl]
    ROWS[0xB7] = dict(cycles=4, effect=Effect.effect_alu_r_or, length=1, x_from=Register.register_a)  # or a, a
    ROWS[0xB8] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_b)  # cp a, b
    ROWS[0xB9] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_c)  # cp a, c
    ROWS[0xBA] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_d)  # cp a, d
    ROWS[0xBB] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_e)  # cp a, e
    ROWS[0xBC] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_h)  # cp a, h
    ROWS[0xBD] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_l)  # cp a, l
    ROWS[0xBE] = dict(cycles=8, effect=Effect.effect_alu_hl_cp, length=1, read_0_address=Term.term_hl, reads=1, x_read=1)  # cp a, [hl]
    ROWS[0xBF] = dict(cycles=4, effect=Effect.effect_alu_r_cp, length=1, x_from=Register.register_a)  # cp a, a
    ROWS[0xC0] = dict(condition=Term.term_not_zf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2)  # ret nz
    ROWS[0xC1] = dict(cycles=12, effect=Effect.effect_pop, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_from=Register.register_bc, x_read=1, x_to=Register.register_bc, y_read=2)  # pop bc
    ROWS[0xC2] = dict(condition=Term.term_not_zf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23)  # jp nz, {n}
    ROWS[0xC3] = dict(cycles=16, effect=Effect.effect_jp, length=3, n_input=Term.term_bits_8_to_23)  # jp {n}
    ROWS[0xC4] = dict(condition=Term.term_not_zf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2)  # call nz, {n}
    ROWS[0xC5] = dict(cycles=16, effect=Effect.effect_push, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2, x_from=Register.register_bc)  # push bc
    ROWS[0xC6] = dict(cycles=8, effect=Effect.effect_alu_n_add, length=2, x_input=Term.term_bits_8_to_15)  # add a, {x}
    ROWS[0xC7] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $00
    ROWS[0xC8] = dict(condition=Term.term_zf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2)  # ret z
    ROWS[0xC9] = dict(cycles=16, effect=Effect.effect_ret, length=1, read_0_address=Term.term_sp, read_0_at=4, read_1_address=Term.term_sp_plus_1, read_1_at=8, reads=2, x_read=1, y_read=2)  # ret
    ROWS[0xCA] = dict(condition=Term.term_zf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23)  # jp z, {n}
    ROWS[0xCC] = dict(condition=Term.term_zf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2)  # call z, {n}
    ROWS[0xCD] = dict(cycles=24, effect=Effect.effect_call, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2)  # call {n}
    ROWS[0xCE] = dict(cycles=8, effect=Effect.effect_alu_n_adc, length=2, x_input=Term.term_bits_8_to_15)  # adc a, {x}
    ROWS[0xCF] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $08
    ROWS[0xD0] = dict(condition=Term.term_not_cf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2)  # ret nc
    ROWS[0xD1] = dict(cycles=12, effect=Effect.effect_pop, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_from=Register.register_de, x_read=1, x_to=Register.register_de, y_read=2)  # pop de
    ROWS[0xD2] = dict(condition=Term.term_not_cf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23)  # jp nc, {n}
    ROWS[0xD4] = dict(condition=Term.term_not_cf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2)  # call nc, {n}
    ROWS[0xD5] = dict(cycles=16, effect=Effect.effect_push, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2, x_from=Register.register_de)  # push de
    ROWS[0xD6] = dict(cycles=8, effect=Effect.effect_alu_n_sub, length=2, x_input=Term.term_bits_8_to_15)  # sub a, {x}
    ROWS[0xD7] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $10
    ROWS[0xD8] = dict(condition=Term.term_cf, cycles=20, cycles_not_taken=8, effect=Effect.effect_ret_cc, length=1, read_0_address=Term.term_sp, read_0_at=8, read_1_address=Term.term_sp_plus_1, read_1_at=12, reads=2, x_read=1, y_read=2)  # ret c
    ROWS[0xD9] = dict(cycles=16, effect=Effect.effect_reti, length=1, read_0_address=Term.term_sp, read_0_at=4, read_1_address=Term.term_sp_plus_1, read_1_at=8, reads=2, x_read=1, y_read=2)  # reti
    ROWS[0xDA] = dict(condition=Term.term_cf, cycles=16, cycles_not_taken=12, effect=Effect.effect_jp_cc, length=3, n_input=Term.term_bits_8_to_23)  # jp c, {n}
    ROWS[0xDC] = dict(condition=Term.term_cf, cycles=24, cycles_not_taken=12, effect=Effect.effect_call_cc, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_sp_minus_1, write_0_at=16, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=20, write_1_value=Term.term_x, writes=2)  # call c, {n}
    ROWS[0xDE] = dict(cycles=8, effect=Effect.effect_alu_n_sbc, length=2, x_input=Term.term_bits_8_to_15)  # sbc a, {x}
    ROWS[0xDF] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $18
    ROWS[0xE0] = dict(cycles=12, length=2, n_input=Term.term_bits_8_to_15, write_0_address=Term.term_0xFF00_or_n, write_0_at=4, write_0_value=Term.term_a, writes=1)  # ldh [{n}], a
    ROWS[0xE1] = dict(cycles=12, effect=Effect.effect_pop, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_from=Register.register_hl, x_read=1, x_to=Register.register_hl, y_read=2)  # pop hl
    ROWS[0xE2] = dict(cycles=8, length=1, write_0_address=Term.term_0xFF00_or_c, write_0_value=Term.term_a, writes=1)  # ldh [c], a
    ROWS[0xE5] = dict(cycles=16, effect=Effect.effect_push, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2, x_from=Register.register_hl)  # push hl
    ROWS[0xE6] = dict(cycles=8, effect=Effect.effect_alu_n_and, length=2, x_input=Term.term_bits_8_to_15)  # and a, {x}
    ROWS[0xE7] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $20
    ROWS[0xE8] = dict(cycles=16, effect=Effect.effect_add_sp_e, length=2, n_input=Term.term_bits_8_to_15)  # add sp, {n}
    ROWS[0xE9] = dict(cycles=4, effect=Effect.effect_jp_hl, length=1)  # jp hl
    ROWS[0xEA] = dict(cycles=16, length=3, n_input=Term.term_bits_8_to_23, write_0_address=Term.term_n, write_0_at=8, write_0_value=Term.term_a, writes=1)  # ld [{n}], a
    ROWS[0xEE] = dict(cycles=8, effect=Effect.effect_alu_n_xor, length=2, x_input=Term.term_bits_8_to_15)  # xor a, {x}
    ROWS[0xEF] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $28
    ROWS[0xF0] = dict(cycles=12, effect=Effect.effect_ldh_a_n, length=2, n_input=Term.term_bits_8_to_15, read_0_address=Term.term_0xFF00_or_n, read_0_at=4, reads=1, x_read=1)  # ldh a, [{n}]
    ROWS[0xF1] = dict(cycles=12, effect=Effect.effect_pop_af, length=1, read_0_address=Term.term_sp, read_1_address=Term.term_sp_plus_1, read_1_at=4, reads=2, x_read=1, y_read=2)  # pop af
    ROWS[0xF2] = dict(cycles=8, effect=Effect.effect_ldh_a_c, length=1, read_0_address=Term.term_0xFF00_or_c, reads=1, x_read=1)  # ldh a, [c]
    ROWS[0xF3] = dict(cycles=4, effect=Effect.effect_di, length=1)  # di
    ROWS[0xF5] = dict(cycles=16, effect=Effect.effect_push_af, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_a, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_flag_byte_cpu, writes=2)  # push af
    ROWS[0xF6] = dict(cycles=8, effect=Effect.effect_alu_n_or, length=2, x_input=Term.term_bits_8_to_15)  # or a, {x}
    ROWS[0xF7] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $30
    ROWS[0xF8] = dict(cycles=12, effect=Effect.effect_ld_hl_sp_e, length=2, n_input=Term.term_bits_8_to_15)  # ld hl, sp{n}
    ROWS[0xF9] = dict(cycles=8, effect=Effect.effect_ld_sp_hl, length=1)  # ld sp, hl
    ROWS[0xFA] = dict(cycles=16, effect=Effect.effect_ld_a_nn, length=3, n_input=Term.term_bits_8_to_23, read_0_address=Term.term_n, read_0_at=8, reads=1, x_read=1)  # ld a, [{n}]
    ROWS[0xFB] = dict(cycles=4, effect=Effect.effect_ei, length=1)  # ei
    ROWS[0xFE] = dict(cycles=8, effect=Effect.effect_alu_n_cp, length=2, x_input=Term.term_bits_8_to_15)  # cp a, {x}
    ROWS[0xFF] = dict(cycles=16, effect=Effect.effect_rst, i_input=Term.term_bits_3_to_5, length=1, write_0_address=Term.term_sp_minus_1, write_0_at=8, write_0_value=Term.term_x_shr_8, write_1_address=Term.term_sp_minus_2, write_1_at=12, write_1_value=Term.term_x, writes=2)  # rst $38
    ROWS[0x100] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_b, x_to=Register.register_b)  # rlc b
    ROWS[0x101] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_c, x_to=Register.register_c)  # rlc c
    ROWS[0x102] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_d, x_to=Register.register_d)  # rlc d
    ROWS[0x103] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_e, x_to=Register.register_e)  # rlc e
    ROWS[0x104] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_h, x_to=Register.register_h)  # rlc h
    ROWS[0x105] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_l, x_to=Register.register_l)  # rlc l
    ROWS[0x106] = dict(cycles=16, effect=Effect.effect_shift_hl_rlc, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # rlc [hl]
    ROWS[0x107] = dict(cycles=8, effect=Effect.effect_shift_r_rlc, length=2, x_from=Register.register_a, x_to=Register.register_a)  # rlc a
    ROWS[0x108] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_b, x_to=Register.register_b)  # rrc b
    ROWS[0x109] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_c, x_to=Register.register_c)  # rrc c
    ROWS[0x10A] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_d, x_to=Register.register_d)  # rrc d
    ROWS[0x10B] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_e, x_to=Register.register_e)  # rrc e
    ROWS[0x10C] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_h, x_to=Register.register_h)  # rrc h
    ROWS[0x10D] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_l, x_to=Register.register_l)  # rrc l
    ROWS[0x10E] = dict(cycles=16, effect=Effect.effect_shift_hl_rrc, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # rrc [hl]
    ROWS[0x10F] = dict(cycles=8, effect=Effect.effect_shift_r_rrc, length=2, x_from=Register.register_a, x_to=Register.register_a)  # rrc a
    ROWS[0x110] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_b, x_to=Register.register_b)  # rl b
    ROWS[0x111] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_c, x_to=Register.register_c)  # rl c
    ROWS[0x112] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_d, x_to=Register.register_d)  # rl d
    ROWS[0x113] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_e, x_to=Register.register_e)  # rl e
    ROWS[0x114] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_h, x_to=Register.register_h)  # rl h
    ROWS[0x115] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_l, x_to=Register.register_l)  # rl l
    ROWS[0x116] = dict(cycles=16, effect=Effect.effect_shift_hl_rl, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # rl [hl]
    ROWS[0x117] = dict(cycles=8, effect=Effect.effect_shift_r_rl, length=2, x_from=Register.register_a, x_to=Register.register_a)  # rl a
    ROWS[0x118] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_b, x_to=Register.register_b)  # rr b
    ROWS[0x119] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_c, x_to=Register.register_c)  # rr c
    ROWS[0x11A] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_d, x_to=Register.register_d)  # rr d
    ROWS[0x11B] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_e, x_to=Register.register_e)  # rr e
    ROWS[0x11C] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_h, x_to=Register.register_h)  # rr h
    ROWS[0x11D] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_l, x_to=Register.register_l)  # rr l
    ROWS[0x11E] = dict(cycles=16, effect=Effect.effect_shift_hl_rr, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # rr [hl]
    ROWS[0x11F] = dict(cycles=8, effect=Effect.effect_shift_r_rr, length=2, x_from=Register.register_a, x_to=Register.register_a)  # rr a
    ROWS[0x120] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_b, x_to=Register.register_b)  # sla b
    ROWS[0x121] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_c, x_to=Register.register_c)  # sla c
    ROWS[0x122] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_d, x_to=Register.register_d)  # sla d
    ROWS[0x123] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_e, x_to=Register.register_e)  # sla e
    ROWS[0x124] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_h, x_to=Register.register_h)  # sla h
    ROWS[0x125] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_l, x_to=Register.register_l)  # sla l
    ROWS[0x126] = dict(cycles=16, effect=Effect.effect_shift_hl_sla, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # sla [hl]
    ROWS[0x127] = dict(cycles=8, effect=Effect.effect_shift_r_sla, length=2, x_from=Register.register_a, x_to=Register.register_a)  # sla a
    ROWS[0x128] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_b, x_to=Register.register_b)  # sra b
    ROWS[0x129] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_c, x_to=Register.register_c)  # sra c
    ROWS[0x12A] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_d, x_to=Register.register_d)  # sra d
    ROWS[0x12B] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_e, x_to=Register.register_e)  # sra e
    ROWS[0x12C] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_h, x_to=Register.register_h)  # sra h
    ROWS[0x12D] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_l, x_to=Register.register_l)  # sra l
    ROWS[0x12E] = dict(cycles=16, effect=Effect.effect_shift_hl_sra, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # sra [hl]
    ROWS[0x12F] = dict(cycles=8, effect=Effect.effect_shift_r_sra, length=2, x_from=Register.register_a, x_to=Register.register_a)  # sra a
    ROWS[0x130] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_b, x_to=Register.register_b)  # swap b
    ROWS[0x131] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_c, x_to=Register.register_c)  # swap c
    ROWS[0x132] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_d, x_to=Register.register_d)  # swap d
    ROWS[0x133] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_e, x_to=Register.register_e)  # swap e
    ROWS[0x134] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_h, x_to=Register.register_h)  # swap h
    ROWS[0x135] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_l, x_to=Register.register_l)  # swap l
    ROWS[0x136] = dict(cycles=16, effect=Effect.effect_shift_hl_swap, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # swap [hl]
    ROWS[0x137] = dict(cycles=8, effect=Effect.effect_shift_r_swap, length=2, x_from=Register.register_a, x_to=Register.register_a)  # swap a
    ROWS[0x138] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_b, x_to=Register.register_b)  # srl b
    ROWS[0x139] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_c, x_to=Register.register_c)  # srl c
    ROWS[0x13A] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_d, x_to=Register.register_d)  # srl d
    ROWS[0x13B] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_e, x_to=Register.register_e)  # srl e
    ROWS[0x13C] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_h, x_to=Register.register_h)  # srl h
    ROWS[0x13D] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_l, x_to=Register.register_l)  # srl l
    ROWS[0x13E] = dict(cycles=16, effect=Effect.effect_shift_hl_srl, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # srl [hl]
    ROWS[0x13F] = dict(cycles=8, effect=Effect.effect_shift_r_srl, length=2, x_from=Register.register_a, x_to=Register.register_a)  # srl a
    ROWS[0x140] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 0, b
    ROWS[0x141] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 0, c
    ROWS[0x142] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 0, d
    ROWS[0x143] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 0, e
    ROWS[0x144] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 0, h
    ROWS[0x145] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 0, l
    ROWS[0x146] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 0, [hl]
    ROWS[0x147] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 0, a
    ROWS[0x148] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 1, b
    ROWS[0x149] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 1, c
    ROWS[0x14A] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 1, d
    ROWS[0x14B] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 1, e
    ROWS[0x14C] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 1, h
    ROWS[0x14D] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 1, l
    ROWS[0x14E] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 1, [hl]
    ROWS[0x14F] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 1, a
    ROWS[0x150] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 2, b
    ROWS[0x151] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 2, c
    ROWS[0x152] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 2, d
    ROWS[0x153] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 2, e
    ROWS[0x154] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 2, h
    ROWS[0x155] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 2, l
    ROWS[0x156] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 2, [hl]
    ROWS[0x157] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 2, a
    ROWS[0x158] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 3, b
    ROWS[0x159] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 3, c
    ROWS[0x15A] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 3, d
    ROWS[0x15B] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 3, e
    ROWS[0x15C] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 3, h
    ROWS[0x15D] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 3, l
    ROWS[0x15E] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 3, [hl]
    ROWS[0x15F] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 3, a
    ROWS[0x160] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 4, b
    ROWS[0x161] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 4, c
    ROWS[0x162] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 4, d
    ROWS[0x163] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 4, e
    ROWS[0x164] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 4, h
    ROWS[0x165] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 4, l
    ROWS[0x166] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 4, [hl]
    ROWS[0x167] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 4, a
    ROWS[0x168] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 5, b
    ROWS[0x169] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 5, c
    ROWS[0x16A] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 5, d
    ROWS[0x16B] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 5, e
    ROWS[0x16C] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 5, h
    ROWS[0x16D] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 5, l
    ROWS[0x16E] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 5, [hl]
    ROWS[0x16F] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 5, a
    ROWS[0x170] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 6, b
    ROWS[0x171] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 6, c
    ROWS[0x172] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 6, d
    ROWS[0x173] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 6, e
    ROWS[0x174] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 6, h
    ROWS[0x175] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 6, l
    ROWS[0x176] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 6, [hl]
    ROWS[0x177] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 6, a
    ROWS[0x178] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b)  # bit 7, b
    ROWS[0x179] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c)  # bit 7, c
    ROWS[0x17A] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d)  # bit 7, d
    ROWS[0x17B] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e)  # bit 7, e
    ROWS[0x17C] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h)  # bit 7, h
    ROWS[0x17D] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l)  # bit 7, l
    ROWS[0x17E] = dict(cycles=12, effect=Effect.effect_bit_hl, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, x_read=1)  # bit 7, [hl]
    ROWS[0x17F] = dict(cycles=8, effect=Effect.effect_bit_r, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a)  # bit 7, a
    ROWS[0x180] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 0, b
    ROWS[0x181] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 0, c
    ROWS[0x182] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 0, d
    ROWS[0x183] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 0, e
    ROWS[0x184] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 0, h
    ROWS[0x185] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 0, l
    ROWS[0x186] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 0, [hl]
    ROWS[0x187] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 0, a
    ROWS[0x188] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 1, b
    ROWS[0x189] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 1, c
    ROWS[0x18A] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 1, d
    ROWS[0x18B] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 1, e
    ROWS[0x18C] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 1, h
    ROWS[0x18D] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 1, l
    ROWS[0x18E] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 1, [hl]
    ROWS[0x18F] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 1, a
    ROWS[0x190] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 2, b
    ROWS[0x191] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 2, c
    ROWS[0x192] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 2, d
    ROWS[0x193] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 2, e
    ROWS[0x194] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 2, h
    ROWS[0x195] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 2, l
    ROWS[0x196] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 2, [hl]
    ROWS[0x197] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 2, a
    ROWS[0x198] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 3, b
    ROWS[0x199] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 3, c
    ROWS[0x19A] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 3, d
    ROWS[0x19B] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 3, e
    ROWS[0x19C] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 3, h
    ROWS[0x19D] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 3, l
    ROWS[0x19E] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 3, [hl]
    ROWS[0x19F] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 3, a
    ROWS[0x1A0] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 4, b
    ROWS[0x1A1] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 4, c
    ROWS[0x1A2] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 4, d
    ROWS[0x1A3] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 4, e
    ROWS[0x1A4] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 4, h
    ROWS[0x1A5] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 4, l
    ROWS[0x1A6] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 4, [hl]
    ROWS[0x1A7] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 4, a
    ROWS[0x1A8] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 5, b
    ROWS[0x1A9] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 5, c
    ROWS[0x1AA] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 5, d
    ROWS[0x1AB] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 5, e
    ROWS[0x1AC] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 5, h
    ROWS[0x1AD] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 5, l
    ROWS[0x1AE] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 5, [hl]
    ROWS[0x1AF] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 5, a
    ROWS[0x1B0] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 6, b
    ROWS[0x1B1] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 6, c
    ROWS[0x1B2] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 6, d
    ROWS[0x1B3] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 6, e
    ROWS[0x1B4] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 6, h
    ROWS[0x1B5] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 6, l
    ROWS[0x1B6] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 6, [hl]
    ROWS[0x1B7] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 6, a
    ROWS[0x1B8] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # res 7, b
    ROWS[0x1B9] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # res 7, c
    ROWS[0x1BA] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # res 7, d
    ROWS[0x1BB] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # res 7, e
    ROWS[0x1BC] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # res 7, h
    ROWS[0x1BD] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # res 7, l
    ROWS[0x1BE] = dict(cycles=16, effect=Effect.effect_change_bit_hl_res, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # res 7, [hl]
    ROWS[0x1BF] = dict(cycles=8, effect=Effect.effect_change_bit_r_res, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # res 7, a
    ROWS[0x1C0] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 0, b
    ROWS[0x1C1] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 0, c
    ROWS[0x1C2] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 0, d
    ROWS[0x1C3] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 0, e
    ROWS[0x1C4] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 0, h
    ROWS[0x1C5] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 0, l
    ROWS[0x1C6] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 0, [hl]
    ROWS[0x1C7] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 0, a
    ROWS[0x1C8] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 1, b
    ROWS[0x1C9] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 1, c
    ROWS[0x1CA] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 1, d
    ROWS[0x1CB] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 1, e
    ROWS[0x1CC] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 1, h
    ROWS[0x1CD] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 1, l
    ROWS[0x1CE] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 1, [hl]
    ROWS[0x1CF] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 1, a
    ROWS[0x1D0] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 2, b
    ROWS[0x1D1] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 2, c
    ROWS[0x1D2] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 2, d
    ROWS[0x1D3] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 2, e
    ROWS[0x1D4] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 2, h
    ROWS[0x1D5] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 2, l
    ROWS[0x1D6] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 2, [hl]
    ROWS[0x1D7] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 2, a
    ROWS[0x1D8] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 3, b
    ROWS[0x1D9] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 3, c
    ROWS[0x1DA] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 3, d
    ROWS[0x1DB] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 3, e
    ROWS[0x1DC] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 3, h
    ROWS[0x1DD] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 3, l
    ROWS[0x1DE] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 3, [hl]
    ROWS[0x1DF] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 3, a
    ROWS[0x1E0] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 4, b
    ROWS[0x1E1] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 4, c
    ROWS[0x1E2] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 4, d
    ROWS[0x1E3] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 4, e
    ROWS[0x1E4] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 4, h
    ROWS[0x1E5] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 4, l
    ROWS[0x1E6] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 4, [hl]
    ROWS[0x1E7] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 4, a
    ROWS[0x1E8] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 5, b
    ROWS[0x1E9] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 5, c
    ROWS[0x1EA] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 5, d
    ROWS[0x1EB] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 5, e
    ROWS[0x1EC] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 5, h
    ROWS[0x1ED] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 5, l
    ROWS[0x1EE] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 5, [hl]
    ROWS[0x1EF] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 5, a
    ROWS[0x1F0] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 6, b
    ROWS[0x1F1] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 6, c
    ROWS[0x1F2] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 6, d
    ROWS[0x1F3] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 6, e
    ROWS[0x1F4] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 6, h
    ROWS[0x1F5] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 6, l
    ROWS[0x1F6] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 6, [hl]
    ROWS[0x1F7] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 6, a
    ROWS[0x1F8] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_b, x_to=Register.register_b)  # set 7, b
    ROWS[0x1F9] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_c, x_to=Register.register_c)  # set 7, c
    ROWS[0x1FA] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_d, x_to=Register.register_d)  # set 7, d
    ROWS[0x1FB] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_e, x_to=Register.register_e)  # set 7, e
    ROWS[0x1FC] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_h, x_to=Register.register_h)  # set 7, h
    ROWS[0x1FD] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_l, x_to=Register.register_l)  # set 7, l
    ROWS[0x1FE] = dict(cycles=16, effect=Effect.effect_change_bit_hl_set, i_input=Term.term_bits_3_to_5, length=2, read_0_address=Term.term_hl, read_0_at=4, reads=1, write_0_address=Term.term_hl, write_0_at=8, write_0_value=Term.term_x, writes=1, x_read=1)  # set 7, [hl]
    ROWS[0x1FF] = dict(cycles=8, effect=Effect.effect_change_bit_r_set, i_input=Term.term_bits_3_to_5, length=2, x_from=Register.register_a, x_to=Register.register_a)  # set 7, a

    # The loader uploads this, and puts its address in the shared block.
    OWN_DECODE_TABLE = 0
    ROW_SIZE = len(Cell) + -len(Cell) % 8
    DECODE_TABLE = b"".join(
        bytes(ROWS.get(opcode, {}).get(column.name, 0) for column in Cell).ljust(ROW_SIZE, b"\0")
        for opcode in range(512)
    )

    # Loads a whole word, which the compiler then shares between the cells in it.
    @wp.func(inline=True)
    def row_cell(row: Address, column: int) -> int:
        return (load_i32(row, column >> 2) >> (8 * (column & 3))) & 0xFF

    RowAt = Address

    @wp.func(inline=True)
    def row_at(m: Machine, opcode: int) -> RowAt:
        return row_of(load_u64(shared_block(m), OWN_DECODE_TABLE), opcode, ROW_SIZE, 1)

    @wp.func(inline=True)
    def whole_register(cpu: wp.ref[Cpu], which: int) -> int:
        value = int(0)
        value = wp.where((which & (-4)) == Register.register_a, cpu.a, value)
        value = wp.where((which & (-4)) == Register.register_bc, cpu.bc, value)
        value = wp.where((which & (-4)) == Register.register_de, cpu.de, value)
        value = wp.where((which & (-4)) == Register.register_hl, cpu.hl, value)
        value = wp.where((which & (-4)) == Register.register_sp, cpu.sp, value)
        value = wp.where((which & (-4)) == Register.register_pc, cpu.pc, value)
        return value

    @wp.func(inline=True)
    def read_register(cpu: wp.ref[Cpu], which: int) -> int:
        return (whole_register(cpu, which) >> (8 * (which & 1))) & (wp.where((which & 3) != 0, 0xFF, 0xFFFF))

    @wp.func(inline=True)
    def write_register(cpu: wp.ref[Cpu], which: int, value: int):
        bits = (wp.where((which & 3) != 0, 0xFF, 0xFFFF)) << (8 * (which & 1))
        merged = (whole_register(cpu, which) & ~bits) | (((value & 0xFFFF) << (8 * (which & 1))) & bits)
        cpu.a = wp.where((which & (-4)) == Register.register_a, merged & 0xFF, cpu.a)
        cpu.bc = wp.where((which & (-4)) == Register.register_bc, merged, cpu.bc)
        cpu.de = wp.where((which & (-4)) == Register.register_de, merged, cpu.de)
        cpu.hl = wp.where((which & (-4)) == Register.register_hl, merged, cpu.hl)
        cpu.sp = wp.where((which & (-4)) == Register.register_sp, merged, cpu.sp)
        cpu.pc = wp.where((which & (-4)) == Register.register_pc, merged, cpu.pc)

    if MODEL_dmg:
        @wp.func(inline=True)
        def run_opcode(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
            row = row_at(m, opcode)
            if row_cell(row, Cell.length) == 0:
                stop_at_illegal(cpu, m, wp.where(opcode < 0x100, opcode, 0xCB))
                return
            cpu.pc = (cpu.pc + row_cell(row, Cell.length)) & 0xFFFF
            i = int(0)
            n = int(0)
            x_box = IntBox(read_register(cpu, row_cell(row, Cell.x_from)))
            y_box = IntBox(read_register(cpu, row_cell(row, Cell.y_from)))
            i = wp.where(row_cell(row, Cell.i_input) == Term.term_bits_3_to_5, (code >> 3) & 7, i)
            n = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, n)
            n = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, n)
            x_box.value = wp.where(row_cell(row, Cell.x_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, x_box.value)
            y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, y_box.value)
            y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, y_box.value)
            taken = bool(True)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_cf, cpu.cf, taken)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_not_cf, not cpu.cf, taken)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_not_zf, not cpu.zf, taken)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_zf, cpu.zf, taken)
            if not taken:
                cpu.prior = cpu.now
                cpu.now = cpu.now + row_cell(row, Cell.cycles_not_taken)
                return
            write_0_address_box = IntBox(0)
            write_1_address_box = IntBox(0)
            if row_cell(row, Cell.writes) != 0:
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_bc, cpu.bc, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_de, cpu.de, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_hl, cpu.hl, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_n, n, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_sp_minus_1, cpu.sp - 1, write_0_address_box.value)
                write_1_address_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_n_plus_1, n + 1, write_1_address_box.value)
                write_1_address_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_sp_minus_2, cpu.sp - 2, write_1_address_box.value)
            if row_cell(row, Cell.reads) != 0:
                read_0_address = int(0)
                read_1_address = int(0)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_bc, cpu.bc, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_de, cpu.de, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_hl, cpu.hl, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_n, n, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_sp, cpu.sp, read_0_address)
                read_1_address = wp.where(row_cell(row, Cell.read_1_address) == Term.term_sp_plus_1, cpu.sp + 1, read_1_address)
                for access in range(0, row_cell(row, Cell.reads)):
                    data = read(cpu, m, (wp.where(access == 0, read_0_address, read_1_address)) & 0xFFFF, row_cell(row, Cell.read_0_at) if (access == 0) else row_cell(row, Cell.read_1_at), row_cell(row, Cell.read_0_lead) if (access == 0) else row_cell(row, Cell.read_1_lead))
                    x_box.value = wp.where(row_cell(row, Cell.x_read) == (access + 1), data, x_box.value)
                    y_box.value = wp.where(row_cell(row, Cell.y_read) == (access + 1), data, y_box.value)
            if row_cell(row, Cell.effect) == Effect.effect_add_hl_rr:
                r = cpu.hl + x_box.value  # add_hl_rr
                carries = cpu.hl ^ x_box.value ^ r  # add_hl_rr
                cpu.hl = r & 0xFFFF  # add_hl_rr
                cpu.nf = False  # add_hl_rr
                cpu.hf = (carries & 0x1000) != 0  # add_hl_rr
                cpu.cf = r > 0xFFFF  # add_hl_rr
            elif row_cell(row, Cell.effect) == Effect.effect_add_sp_e:
                r = cpu.sp + signed(n)  # add_sp_e
                carries = cpu.sp ^ signed(n) ^ r  # add_sp_e
                cpu.sp = r & 0xFFFF  # add_sp_e
                cpu.zf = False  # add_sp_e
                cpu.nf = False  # add_sp_e
                cpu.hf = (carries & 0x10) != 0  # add_sp_e
                cpu.cf = (carries & 0x100) != 0  # add_sp_e
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_adc
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_adc
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_adc
            ):
                r = cpu.a + x_box.value + int(cpu.cf)  # alu_hl_adc alu_n_adc alu_r_adc
                carries = cpu.a ^ x_box.value ^ r  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.a = r & 0xFF  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.zf = cpu.a == 0  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.nf = False  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.hf = (carries & 0x10) != 0  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.cf = r > 0xFF  # alu_hl_adc alu_n_adc alu_r_adc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_add
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_add
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_add
            ):
                r = cpu.a + x_box.value  # alu_hl_add alu_n_add alu_r_add
                carries = cpu.a ^ x_box.value ^ r  # alu_hl_add alu_n_add alu_r_add
                cpu.a = r & 0xFF  # alu_hl_add alu_n_add alu_r_add
                cpu.zf = cpu.a == 0  # alu_hl_add alu_n_add alu_r_add
                cpu.nf = False  # alu_hl_add alu_n_add alu_r_add
                cpu.hf = (carries & 0x10) != 0  # alu_hl_add alu_n_add alu_r_add
                cpu.cf = r > 0xFF  # alu_hl_add alu_n_add alu_r_add
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_and
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_and
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_and
            ):
                cpu.a = cpu.a & x_box.value & 0xFF  # alu_hl_and alu_n_and alu_r_and
                cpu.zf = cpu.a == 0  # alu_hl_and alu_n_and alu_r_and
                cpu.nf = False  # alu_hl_and alu_n_and alu_r_and
                cpu.hf = True  # alu_hl_and alu_n_and alu_r_and
                cpu.cf = False  # alu_hl_and alu_n_and alu_r_and
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_cp
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_cp
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_cp
            ):
                cpu.zf = cpu.a == x_box.value  # alu_hl_cp alu_n_cp alu_r_cp
                cpu.nf = True  # alu_hl_cp alu_n_cp alu_r_cp
                cpu.hf = (cpu.a & 0xF) < (x_box.value & 0xF)  # alu_hl_cp alu_n_cp alu_r_cp
                cpu.cf = cpu.a < x_box.value  # alu_hl_cp alu_n_cp alu_r_cp
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_or
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_or
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_or
            ):
                cpu.a = (cpu.a | x_box.value) & 0xFF  # alu_hl_or alu_n_or alu_r_or
                cpu.zf = cpu.a == 0  # alu_hl_or alu_n_or alu_r_or
                cpu.nf = False  # alu_hl_or alu_n_or alu_r_or
                cpu.hf = False  # alu_hl_or alu_n_or alu_r_or
                cpu.cf = False  # alu_hl_or alu_n_or alu_r_or
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_sbc
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_sbc
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_sbc
            ):
                r = (cpu.a - x_box.value) - int(cpu.cf)  # alu_hl_sbc alu_n_sbc alu_r_sbc
                borrows = cpu.a ^ x_box.value ^ r  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.a = r & 0xFF  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.zf = cpu.a == 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.nf = True  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.hf = (borrows & 0x10) != 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.cf = r < 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_sub
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_sub
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_sub
            ):
                r = cpu.a - x_box.value  # alu_hl_sub alu_n_sub alu_r_sub
                borrows = cpu.a ^ x_box.value ^ r  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.a = r & 0xFF  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.zf = cpu.a == 0  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.nf = True  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.hf = (borrows & 0x10) != 0  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.cf = r < 0  # alu_hl_sub alu_n_sub alu_r_sub
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_xor
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_xor
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_xor
            ):
                cpu.a = (cpu.a ^ x_box.value) & 0xFF  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.zf = cpu.a == 0  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.nf = False  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.hf = False  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.cf = False  # alu_hl_xor alu_n_xor alu_r_xor
            elif (
                row_cell(row, Cell.effect) == Effect.effect_bit_hl
                or row_cell(row, Cell.effect) == Effect.effect_bit_r
            ):
                cpu.zf = ((x_box.value >> (i & 31)) & 1) == 0  # bit_hl bit_r
                cpu.nf = False  # bit_hl bit_r
                cpu.hf = True  # bit_hl bit_r
            elif (
                row_cell(row, Cell.effect) == Effect.effect_call
                or row_cell(row, Cell.effect) == Effect.effect_call_cc
            ):
                x_box.value = cpu.pc  # call call_cc
                cpu.pc = n & 0xFFFF  # call call_cc
                cpu.sp = (cpu.sp - 2) & 0xFFFF  # call call_cc
            elif row_cell(row, Cell.effect) == Effect.effect_ccf:
                cpu.nf = False  # ccf
                cpu.hf = False  # ccf
                cpu.cf = not cpu.cf  # ccf
            elif (
                row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_res
                or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_res
            ):
                x_box.value = x_box.value & ~(1 << (i & 31))  # change_bit_hl_res change_bit_r_res
            elif (
                row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_set
                or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_set
            ):
                x_box.value = x_box.value | (1 << (i & 31))  # change_bit_hl_set change_bit_r_set
            elif (
                row_cell(row, Cell.effect) == Effect.effect_count_hl_dec
                or row_cell(row, Cell.effect) == Effect.effect_count_r_dec
            ):
                x_box.value = (x_box.value - 1) & 0xFF  # count_hl_dec count_r_dec
                cpu.zf = x_box.value == 0  # count_hl_dec count_r_dec
                cpu.nf = True  # count_hl_dec count_r_dec
                cpu.hf = (x_box.value & 0xF) == 0xF  # count_hl_dec count_r_dec
            elif (
                row_cell(row, Cell.effect) == Effect.effect_count_hl_inc
                or row_cell(row, Cell.effect) == Effect.effect_count_r_inc
            ):
                x_box.value = (x_box.value + 1) & 0xFF  # count_hl_inc count_r_inc
                cpu.zf = x_box.value == 0  # count_hl_inc count_r_inc
                cpu.nf = False  # count_hl_inc count_r_inc
                cpu.hf = (x_box.value & 0xF) == 0  # count_hl_inc count_r_inc
            elif row_cell(row, Cell.effect) == Effect.effect_cpl:
                cpu.a = ~cpu.a & 0xFF  # cpl
                cpu.nf = True  # cpl
                cpu.hf = True  # cpl
            elif row_cell(row, Cell.effect) == Effect.effect_daa:
                ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))  # daa
                tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))  # daa
                r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))  # daa
                cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF  # daa
                cpu.zf = cpu.a == 0  # daa
                cpu.hf = False  # daa
                cpu.cf = tens != 0  # daa
            elif row_cell(row, Cell.effect) == Effect.effect_dec_rr:
                x_box.value = x_box.value - 1  # dec_rr
            elif row_cell(row, Cell.effect) == Effect.effect_di:
                disable_interrupts(m)  # di
            elif row_cell(row, Cell.effect) == Effect.effect_ei:
                enable_interrupts_soon(cpu, m)  # ei
            elif row_cell(row, Cell.effect) == Effect.effect_halt:
                disturb(m)  # halt
                halt(cpu, m)  # halt
            elif row_cell(row, Cell.effect) == Effect.effect_inc_rr:
                x_box.value = x_box.value + 1  # inc_rr
            elif (
                row_cell(row, Cell.effect) == Effect.effect_jp
                or row_cell(row, Cell.effect) == Effect.effect_jp_cc
            ):
                jump(cpu, m, n)  # jp jp_cc
            elif row_cell(row, Cell.effect) == Effect.effect_jp_hl:
                cpu.pc = cpu.hl & 0xFFFF  # jp_hl
            elif (
                row_cell(row, Cell.effect) == Effect.effect_jr
                or row_cell(row, Cell.effect) == Effect.effect_jr_cc
            ):
                jump(cpu, m, cpu.pc + signed(n))  # jr jr_cc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_ld_a_bc
                or row_cell(row, Cell.effect) == Effect.effect_ld_a_de
                or row_cell(row, Cell.effect) == Effect.effect_ld_a_hl
                or row_cell(row, Cell.effect) == Effect.effect_ld_a_nn
                or row_cell(row, Cell.effect) == Effect.effect_ldh_a_c
                or row_cell(row, Cell.effect) == Effect.effect_ldh_a_n
            ):
                cpu.a = x_box.value & 0xFF  # ld_a_bc ld_a_de ld_a_hl ld_a_nn ldh_a_c ldh_a_n
            elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hld:
                cpu.a = x_box.value & 0xFF  # ld_a_hld
                cpu.hl = (cpu.hl - 1) & 0xFFFF  # ld_a_hld
            elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hli:
                cpu.a = x_box.value & 0xFF  # ld_a_hli
                cpu.hl = (cpu.hl + 1) & 0xFFFF  # ld_a_hli
            elif row_cell(row, Cell.effect) == Effect.effect_ld_hl_sp_e:
                cpu.hl = (cpu.sp + signed(n)) & 0xFFFF  # ld_hl_sp_e
                cpu.zf = False  # ld_hl_sp_e
                cpu.nf = False  # ld_hl_sp_e
                cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF  # ld_hl_sp_e
                cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF  # ld_hl_sp_e
            elif row_cell(row, Cell.effect) == Effect.effect_ld_hld_a:
                cpu.hl = (cpu.hl - 1) & 0xFFFF  # ld_hld_a
            elif row_cell(row, Cell.effect) == Effect.effect_ld_hli_a:
                cpu.hl = (cpu.hl + 1) & 0xFFFF  # ld_hli_a
            elif (
                row_cell(row, Cell.effect) == Effect.effect_ld_r_hl
                or row_cell(row, Cell.effect) == Effect.effect_ld_r_n
                or row_cell(row, Cell.effect) == Effect.effect_ld_r_r
                or row_cell(row, Cell.effect) == Effect.effect_ld_rr_nn
            ):
                x_box.value = y_box.value  # ld_r_hl ld_r_n ld_r_r ld_rr_nn
            elif row_cell(row, Cell.effect) == Effect.effect_ld_sp_hl:
                cpu.sp = cpu.hl & 0xFFFF  # ld_sp_hl
            elif row_cell(row, Cell.effect) == Effect.effect_pop:
                x_box.value = x_box.value | (y_box.value << 8)  # pop
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # pop
            elif row_cell(row, Cell.effect) == Effect.effect_pop_af:
                cpu.a = y_box.value & 0xFF  # pop_af
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # pop_af
                cpu.zf = (x_box.value & 0x80) != 0  # pop_af
                cpu.nf = (x_box.value & 0x40) != 0  # pop_af
                cpu.hf = (x_box.value & 0x20) != 0  # pop_af
                cpu.cf = (x_box.value & 0x10) != 0  # pop_af
            elif (
                row_cell(row, Cell.effect) == Effect.effect_push
                or row_cell(row, Cell.effect) == Effect.effect_push_af
            ):
                cpu.sp = (cpu.sp - 2) & 0xFFFF  # push push_af
            elif (
                row_cell(row, Cell.effect) == Effect.effect_ret
                or row_cell(row, Cell.effect) == Effect.effect_ret_cc
            ):
                cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF  # ret ret_cc
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # ret ret_cc
            elif row_cell(row, Cell.effect) == Effect.effect_reti:
                cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF  # reti
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # reti
                enable_interrupts(cpu, m)  # reti
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rla:
                out = cpu.a >> 7  # rotate_a_rla
                cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF  # rotate_a_rla
                cpu.zf = False  # rotate_a_rla
                cpu.nf = False  # rotate_a_rla
                cpu.hf = False  # rotate_a_rla
                cpu.cf = out != 0  # rotate_a_rla
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rlca:
                out = cpu.a >> 7  # rotate_a_rlca
                cpu.a = ((cpu.a << 1) | out) & 0xFF  # rotate_a_rlca
                cpu.zf = False  # rotate_a_rlca
                cpu.nf = False  # rotate_a_rlca
                cpu.hf = False  # rotate_a_rlca
                cpu.cf = out != 0  # rotate_a_rlca
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rra:
                out = cpu.a & 1  # rotate_a_rra
                cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF  # rotate_a_rra
                cpu.zf = False  # rotate_a_rra
                cpu.nf = False  # rotate_a_rra
                cpu.hf = False  # rotate_a_rra
                cpu.cf = out != 0  # rotate_a_rra
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rrca:
                out = cpu.a & 1  # rotate_a_rrca
                cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF  # rotate_a_rrca
                cpu.zf = False  # rotate_a_rrca
                cpu.nf = False  # rotate_a_rrca
                cpu.hf = False  # rotate_a_rrca
                cpu.cf = out != 0  # rotate_a_rrca
            elif row_cell(row, Cell.effect) == Effect.effect_rst:
                x_box.value = cpu.pc  # rst
                cpu.pc = (i * 8) & 0xFFFF  # rst
                cpu.sp = (cpu.sp - 2) & 0xFFFF  # rst
            elif row_cell(row, Cell.effect) == Effect.effect_scf:
                cpu.nf = False  # scf
                cpu.hf = False  # scf
                cpu.cf = True  # scf
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rl
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rl
            ):
                out = x_box.value >> 7  # shift_hl_rl shift_r_rl
                x_box.value = (x_box.value << 1) | int(cpu.cf)  # shift_hl_rl shift_r_rl
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rl shift_r_rl
                cpu.nf = False  # shift_hl_rl shift_r_rl
                cpu.hf = False  # shift_hl_rl shift_r_rl
                cpu.cf = out != 0  # shift_hl_rl shift_r_rl
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rlc
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rlc
            ):
                out = x_box.value >> 7  # shift_hl_rlc shift_r_rlc
                x_box.value = (x_box.value << 1) | out  # shift_hl_rlc shift_r_rlc
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rlc shift_r_rlc
                cpu.nf = False  # shift_hl_rlc shift_r_rlc
                cpu.hf = False  # shift_hl_rlc shift_r_rlc
                cpu.cf = out != 0  # shift_hl_rlc shift_r_rlc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rr
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rr
            ):
                out = x_box.value & 1  # shift_hl_rr shift_r_rr
                x_box.value = (x_box.value >> 1) | (int(cpu.cf) << 7)  # shift_hl_rr shift_r_rr
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rr shift_r_rr
                cpu.nf = False  # shift_hl_rr shift_r_rr
                cpu.hf = False  # shift_hl_rr shift_r_rr
                cpu.cf = out != 0  # shift_hl_rr shift_r_rr
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rrc
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rrc
            ):
                out = x_box.value & 1  # shift_hl_rrc shift_r_rrc
                x_box.value = (x_box.value >> 1) | (out << 7)  # shift_hl_rrc shift_r_rrc
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rrc shift_r_rrc
                cpu.nf = False  # shift_hl_rrc shift_r_rrc
                cpu.hf = False  # shift_hl_rrc shift_r_rrc
                cpu.cf = out != 0  # shift_hl_rrc shift_r_rrc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_sla
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_sla
            ):
                out = x_box.value >> 7  # shift_hl_sla shift_r_sla
                x_box.value = x_box.value << 1  # shift_hl_sla shift_r_sla
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_sla shift_r_sla
                cpu.nf = False  # shift_hl_sla shift_r_sla
                cpu.hf = False  # shift_hl_sla shift_r_sla
                cpu.cf = out != 0  # shift_hl_sla shift_r_sla
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_sra
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_sra
            ):
                out = x_box.value & 1  # shift_hl_sra shift_r_sra
                x_box.value = (x_box.value >> 1) | (x_box.value & 0x80)  # shift_hl_sra shift_r_sra
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_sra shift_r_sra
                cpu.nf = False  # shift_hl_sra shift_r_sra
                cpu.hf = False  # shift_hl_sra shift_r_sra
                cpu.cf = out != 0  # shift_hl_sra shift_r_sra
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_srl
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_srl
            ):
                out = x_box.value & 1  # shift_hl_srl shift_r_srl
                x_box.value = x_box.value >> 1  # shift_hl_srl shift_r_srl
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_srl shift_r_srl
                cpu.nf = False  # shift_hl_srl shift_r_srl
                cpu.hf = False  # shift_hl_srl shift_r_srl
                cpu.cf = out != 0  # shift_hl_srl shift_r_srl
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_swap
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_swap
            ):
                out = int(0)  # shift_hl_swap shift_r_swap
                x_box.value = (x_box.value >> 4) | (x_box.value << 4)  # shift_hl_swap shift_r_swap
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_swap shift_r_swap
                cpu.nf = False  # shift_hl_swap shift_r_swap
                cpu.hf = False  # shift_hl_swap shift_r_swap
                cpu.cf = out != 0  # shift_hl_swap shift_r_swap
            write_register(cpu, row_cell(row, Cell.x_to), x_box.value)
            if row_cell(row, Cell.writes) != 0:
                write_0_value = int(0)
                write_1_value = int(0)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_a, cpu.a, write_0_value)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_sp, cpu.sp, write_0_value)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x, x_box.value, write_0_value)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x_shr_8, x_box.value >> 8, write_0_value)
                write_1_value = flag_byte(cpu) if (row_cell(row, Cell.write_1_value) == Term.term_flag_byte_cpu) else write_1_value
                write_1_value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_sp_shr_8, cpu.sp >> 8, write_1_value)
                write_1_value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_x, x_box.value, write_1_value)
                for access in range(0, row_cell(row, Cell.writes)):
                    write(cpu, m, (wp.where(access == 0, write_0_address_box.value, write_1_address_box.value)) & 0xFFFF, wp.where(access == 0, write_0_value, write_1_value), row_cell(row, Cell.write_0_at) if (access == 0) else row_cell(row, Cell.write_1_at), row_cell(row, Cell.write_0_lead) if (access == 0) else row_cell(row, Cell.write_1_lead))
            cpu.prior = cpu.now
            cpu.now = cpu.now + row_cell(row, Cell.cycles)

    if MODEL_cgb:
        @wp.func(inline=True)
        def run_opcode(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
            row = row_at(m, opcode)
            if row_cell(row, Cell.length) == 0:
                stop_at_illegal(cpu, m, wp.where(opcode < 0x100, opcode, 0xCB))
                return
            cpu.pc = (cpu.pc + row_cell(row, Cell.length)) & 0xFFFF
            i = int(0)
            n = int(0)
            x_box = IntBox(read_register(cpu, row_cell(row, Cell.x_from)))
            y_box = IntBox(read_register(cpu, row_cell(row, Cell.y_from)))
            i = wp.where(row_cell(row, Cell.i_input) == Term.term_bits_3_to_5, (code >> 3) & 7, i)
            n = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, n)
            n = wp.where(row_cell(row, Cell.n_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, n)
            x_box.value = wp.where(row_cell(row, Cell.x_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, x_box.value)
            y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_15, (code >> 8) & 0xFF, y_box.value)
            y_box.value = wp.where(row_cell(row, Cell.y_input) == Term.term_bits_8_to_23, (code >> 8) & 0xFFFF, y_box.value)
            taken = bool(True)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_cf, cpu.cf, taken)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_not_cf, not cpu.cf, taken)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_not_zf, not cpu.zf, taken)
            taken = wp.where(row_cell(row, Cell.condition) == Term.term_zf, cpu.zf, taken)
            if not taken:
                cpu.prior = cpu.now
                cpu.now = cpu.now + row_cell(row, Cell.cycles_not_taken)
                return
            write_0_address_box = IntBox(0)
            write_1_address_box = IntBox(0)
            if row_cell(row, Cell.writes) != 0:
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_bc, cpu.bc, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_de, cpu.de, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_hl, cpu.hl, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_n, n, write_0_address_box.value)
                write_0_address_box.value = wp.where(row_cell(row, Cell.write_0_address) == Term.term_sp_minus_1, cpu.sp - 1, write_0_address_box.value)
                write_1_address_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_n_plus_1, n + 1, write_1_address_box.value)
                write_1_address_box.value = wp.where(row_cell(row, Cell.write_1_address) == Term.term_sp_minus_2, cpu.sp - 2, write_1_address_box.value)
            if row_cell(row, Cell.reads) != 0:
                read_0_address = int(0)
                read_1_address = int(0)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_c, 0xFF00 | (cpu.bc & 0xFF), read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_0xFF00_or_n, 0xFF00 | n, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_bc, cpu.bc, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_de, cpu.de, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_hl, cpu.hl, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_n, n, read_0_address)
                read_0_address = wp.where(row_cell(row, Cell.read_0_address) == Term.term_sp, cpu.sp, read_0_address)
                read_1_address = wp.where(row_cell(row, Cell.read_1_address) == Term.term_sp_plus_1, cpu.sp + 1, read_1_address)
                for access in range(0, row_cell(row, Cell.reads)):
                    data = read(cpu, m, (wp.where(access == 0, read_0_address, read_1_address)) & 0xFFFF, row_cell(row, Cell.read_0_at) if (access == 0) else row_cell(row, Cell.read_1_at), row_cell(row, Cell.read_0_lead) if (access == 0) else row_cell(row, Cell.read_1_lead))
                    x_box.value = wp.where(row_cell(row, Cell.x_read) == (access + 1), data, x_box.value)
                    y_box.value = wp.where(row_cell(row, Cell.y_read) == (access + 1), data, y_box.value)
            if row_cell(row, Cell.effect) == Effect.effect_add_hl_rr:
                r = cpu.hl + x_box.value  # add_hl_rr
                carries = cpu.hl ^ x_box.value ^ r  # add_hl_rr
                cpu.hl = r & 0xFFFF  # add_hl_rr
                cpu.nf = False  # add_hl_rr
                cpu.hf = (carries & 0x1000) != 0  # add_hl_rr
                cpu.cf = r > 0xFFFF  # add_hl_rr
            elif row_cell(row, Cell.effect) == Effect.effect_add_sp_e:
                r = cpu.sp + signed(n)  # add_sp_e
                carries = cpu.sp ^ signed(n) ^ r  # add_sp_e
                cpu.sp = r & 0xFFFF  # add_sp_e
                cpu.zf = False  # add_sp_e
                cpu.nf = False  # add_sp_e
                cpu.hf = (carries & 0x10) != 0  # add_sp_e
                cpu.cf = (carries & 0x100) != 0  # add_sp_e
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_adc
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_adc
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_adc
            ):
                r = cpu.a + x_box.value + int(cpu.cf)  # alu_hl_adc alu_n_adc alu_r_adc
                carries = cpu.a ^ x_box.value ^ r  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.a = r & 0xFF  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.zf = cpu.a == 0  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.nf = False  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.hf = (carries & 0x10) != 0  # alu_hl_adc alu_n_adc alu_r_adc
                cpu.cf = r > 0xFF  # alu_hl_adc alu_n_adc alu_r_adc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_add
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_add
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_add
            ):
                r = cpu.a + x_box.value  # alu_hl_add alu_n_add alu_r_add
                carries = cpu.a ^ x_box.value ^ r  # alu_hl_add alu_n_add alu_r_add
                cpu.a = r & 0xFF  # alu_hl_add alu_n_add alu_r_add
                cpu.zf = cpu.a == 0  # alu_hl_add alu_n_add alu_r_add
                cpu.nf = False  # alu_hl_add alu_n_add alu_r_add
                cpu.hf = (carries & 0x10) != 0  # alu_hl_add alu_n_add alu_r_add
                cpu.cf = r > 0xFF  # alu_hl_add alu_n_add alu_r_add
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_and
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_and
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_and
            ):
                cpu.a = cpu.a & x_box.value & 0xFF  # alu_hl_and alu_n_and alu_r_and
                cpu.zf = cpu.a == 0  # alu_hl_and alu_n_and alu_r_and
                cpu.nf = False  # alu_hl_and alu_n_and alu_r_and
                cpu.hf = True  # alu_hl_and alu_n_and alu_r_and
                cpu.cf = False  # alu_hl_and alu_n_and alu_r_and
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_cp
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_cp
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_cp
            ):
                cpu.zf = cpu.a == x_box.value  # alu_hl_cp alu_n_cp alu_r_cp
                cpu.nf = True  # alu_hl_cp alu_n_cp alu_r_cp
                cpu.hf = (cpu.a & 0xF) < (x_box.value & 0xF)  # alu_hl_cp alu_n_cp alu_r_cp
                cpu.cf = cpu.a < x_box.value  # alu_hl_cp alu_n_cp alu_r_cp
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_or
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_or
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_or
            ):
                cpu.a = (cpu.a | x_box.value) & 0xFF  # alu_hl_or alu_n_or alu_r_or
                cpu.zf = cpu.a == 0  # alu_hl_or alu_n_or alu_r_or
                cpu.nf = False  # alu_hl_or alu_n_or alu_r_or
                cpu.hf = False  # alu_hl_or alu_n_or alu_r_or
                cpu.cf = False  # alu_hl_or alu_n_or alu_r_or
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_sbc
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_sbc
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_sbc
            ):
                r = (cpu.a - x_box.value) - int(cpu.cf)  # alu_hl_sbc alu_n_sbc alu_r_sbc
                borrows = cpu.a ^ x_box.value ^ r  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.a = r & 0xFF  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.zf = cpu.a == 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.nf = True  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.hf = (borrows & 0x10) != 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
                cpu.cf = r < 0  # alu_hl_sbc alu_n_sbc alu_r_sbc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_sub
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_sub
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_sub
            ):
                r = cpu.a - x_box.value  # alu_hl_sub alu_n_sub alu_r_sub
                borrows = cpu.a ^ x_box.value ^ r  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.a = r & 0xFF  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.zf = cpu.a == 0  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.nf = True  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.hf = (borrows & 0x10) != 0  # alu_hl_sub alu_n_sub alu_r_sub
                cpu.cf = r < 0  # alu_hl_sub alu_n_sub alu_r_sub
            elif (
                row_cell(row, Cell.effect) == Effect.effect_alu_hl_xor
                or row_cell(row, Cell.effect) == Effect.effect_alu_n_xor
                or row_cell(row, Cell.effect) == Effect.effect_alu_r_xor
            ):
                cpu.a = (cpu.a ^ x_box.value) & 0xFF  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.zf = cpu.a == 0  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.nf = False  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.hf = False  # alu_hl_xor alu_n_xor alu_r_xor
                cpu.cf = False  # alu_hl_xor alu_n_xor alu_r_xor
            elif (
                row_cell(row, Cell.effect) == Effect.effect_bit_hl
                or row_cell(row, Cell.effect) == Effect.effect_bit_r
            ):
                cpu.zf = ((x_box.value >> (i & 31)) & 1) == 0  # bit_hl bit_r
                cpu.nf = False  # bit_hl bit_r
                cpu.hf = True  # bit_hl bit_r
            elif (
                row_cell(row, Cell.effect) == Effect.effect_call
                or row_cell(row, Cell.effect) == Effect.effect_call_cc
            ):
                x_box.value = cpu.pc  # call call_cc
                cpu.pc = n & 0xFFFF  # call call_cc
                cpu.sp = (cpu.sp - 2) & 0xFFFF  # call call_cc
            elif row_cell(row, Cell.effect) == Effect.effect_ccf:
                cpu.nf = False  # ccf
                cpu.hf = False  # ccf
                cpu.cf = not cpu.cf  # ccf
            elif (
                row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_res
                or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_res
            ):
                x_box.value = x_box.value & ~(1 << (i & 31))  # change_bit_hl_res change_bit_r_res
            elif (
                row_cell(row, Cell.effect) == Effect.effect_change_bit_hl_set
                or row_cell(row, Cell.effect) == Effect.effect_change_bit_r_set
            ):
                x_box.value = x_box.value | (1 << (i & 31))  # change_bit_hl_set change_bit_r_set
            elif (
                row_cell(row, Cell.effect) == Effect.effect_count_hl_dec
                or row_cell(row, Cell.effect) == Effect.effect_count_r_dec
            ):
                x_box.value = (x_box.value - 1) & 0xFF  # count_hl_dec count_r_dec
                cpu.zf = x_box.value == 0  # count_hl_dec count_r_dec
                cpu.nf = True  # count_hl_dec count_r_dec
                cpu.hf = (x_box.value & 0xF) == 0xF  # count_hl_dec count_r_dec
            elif (
                row_cell(row, Cell.effect) == Effect.effect_count_hl_inc
                or row_cell(row, Cell.effect) == Effect.effect_count_r_inc
            ):
                x_box.value = (x_box.value + 1) & 0xFF  # count_hl_inc count_r_inc
                cpu.zf = x_box.value == 0  # count_hl_inc count_r_inc
                cpu.nf = False  # count_hl_inc count_r_inc
                cpu.hf = (x_box.value & 0xF) == 0  # count_hl_inc count_r_inc
            elif row_cell(row, Cell.effect) == Effect.effect_cpl:
                cpu.a = ~cpu.a & 0xFF  # cpl
                cpu.nf = True  # cpl
                cpu.hf = True  # cpl
            elif row_cell(row, Cell.effect) == Effect.effect_daa:
                ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))  # daa
                tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))  # daa
                r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))  # daa
                cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF  # daa
                cpu.zf = cpu.a == 0  # daa
                cpu.hf = False  # daa
                cpu.cf = tens != 0  # daa
            elif row_cell(row, Cell.effect) == Effect.effect_dec_rr:
                x_box.value = x_box.value - 1  # dec_rr
            elif row_cell(row, Cell.effect) == Effect.effect_di:
                disable_interrupts(m)  # di
            elif row_cell(row, Cell.effect) == Effect.effect_ei:
                enable_interrupts_soon(cpu, m)  # ei
            elif row_cell(row, Cell.effect) == Effect.effect_halt:
                disturb(m)  # halt
                halt(cpu, m)  # halt
            elif row_cell(row, Cell.effect) == Effect.effect_inc_rr:
                x_box.value = x_box.value + 1  # inc_rr
            elif (
                row_cell(row, Cell.effect) == Effect.effect_jp
                or row_cell(row, Cell.effect) == Effect.effect_jp_cc
            ):
                jump(cpu, m, n)  # jp jp_cc
            elif row_cell(row, Cell.effect) == Effect.effect_jp_hl:
                cpu.pc = cpu.hl & 0xFFFF  # jp_hl
            elif (
                row_cell(row, Cell.effect) == Effect.effect_jr
                or row_cell(row, Cell.effect) == Effect.effect_jr_cc
            ):
                jump(cpu, m, cpu.pc + signed(n))  # jr jr_cc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_ld_a_bc
                or row_cell(row, Cell.effect) == Effect.effect_ld_a_de
                or row_cell(row, Cell.effect) == Effect.effect_ld_a_hl
                or row_cell(row, Cell.effect) == Effect.effect_ld_a_nn
                or row_cell(row, Cell.effect) == Effect.effect_ldh_a_c
                or row_cell(row, Cell.effect) == Effect.effect_ldh_a_n
            ):
                cpu.a = x_box.value & 0xFF  # ld_a_bc ld_a_de ld_a_hl ld_a_nn ldh_a_c ldh_a_n
            elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hld:
                cpu.a = x_box.value & 0xFF  # ld_a_hld
                cpu.hl = (cpu.hl - 1) & 0xFFFF  # ld_a_hld
            elif row_cell(row, Cell.effect) == Effect.effect_ld_a_hli:
                cpu.a = x_box.value & 0xFF  # ld_a_hli
                cpu.hl = (cpu.hl + 1) & 0xFFFF  # ld_a_hli
            elif row_cell(row, Cell.effect) == Effect.effect_ld_hl_sp_e:
                cpu.hl = (cpu.sp + signed(n)) & 0xFFFF  # ld_hl_sp_e
                cpu.zf = False  # ld_hl_sp_e
                cpu.nf = False  # ld_hl_sp_e
                cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF  # ld_hl_sp_e
                cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF  # ld_hl_sp_e
            elif row_cell(row, Cell.effect) == Effect.effect_ld_hld_a:
                cpu.hl = (cpu.hl - 1) & 0xFFFF  # ld_hld_a
            elif row_cell(row, Cell.effect) == Effect.effect_ld_hli_a:
                cpu.hl = (cpu.hl + 1) & 0xFFFF  # ld_hli_a
            elif (
                row_cell(row, Cell.effect) == Effect.effect_ld_r_hl
                or row_cell(row, Cell.effect) == Effect.effect_ld_r_n
                or row_cell(row, Cell.effect) == Effect.effect_ld_r_r
                or row_cell(row, Cell.effect) == Effect.effect_ld_rr_nn
            ):
                x_box.value = y_box.value  # ld_r_hl ld_r_n ld_r_r ld_rr_nn
            elif row_cell(row, Cell.effect) == Effect.effect_ld_sp_hl:
                cpu.sp = cpu.hl & 0xFFFF  # ld_sp_hl
            elif row_cell(row, Cell.effect) == Effect.effect_pop:
                x_box.value = x_box.value | (y_box.value << 8)  # pop
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # pop
            elif row_cell(row, Cell.effect) == Effect.effect_pop_af:
                cpu.a = y_box.value & 0xFF  # pop_af
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # pop_af
                cpu.zf = (x_box.value & 0x80) != 0  # pop_af
                cpu.nf = (x_box.value & 0x40) != 0  # pop_af
                cpu.hf = (x_box.value & 0x20) != 0  # pop_af
                cpu.cf = (x_box.value & 0x10) != 0  # pop_af
            elif (
                row_cell(row, Cell.effect) == Effect.effect_push
                or row_cell(row, Cell.effect) == Effect.effect_push_af
            ):
                cpu.sp = (cpu.sp - 2) & 0xFFFF  # push push_af
            elif (
                row_cell(row, Cell.effect) == Effect.effect_ret
                or row_cell(row, Cell.effect) == Effect.effect_ret_cc
            ):
                cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF  # ret ret_cc
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # ret ret_cc
            elif row_cell(row, Cell.effect) == Effect.effect_reti:
                cpu.pc = ((y_box.value << 8) | x_box.value) & 0xFFFF  # reti
                cpu.sp = (cpu.sp + 2) & 0xFFFF  # reti
                enable_interrupts(cpu, m)  # reti
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rla:
                out = cpu.a >> 7  # rotate_a_rla
                cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF  # rotate_a_rla
                cpu.zf = False  # rotate_a_rla
                cpu.nf = False  # rotate_a_rla
                cpu.hf = False  # rotate_a_rla
                cpu.cf = out != 0  # rotate_a_rla
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rlca:
                out = cpu.a >> 7  # rotate_a_rlca
                cpu.a = ((cpu.a << 1) | out) & 0xFF  # rotate_a_rlca
                cpu.zf = False  # rotate_a_rlca
                cpu.nf = False  # rotate_a_rlca
                cpu.hf = False  # rotate_a_rlca
                cpu.cf = out != 0  # rotate_a_rlca
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rra:
                out = cpu.a & 1  # rotate_a_rra
                cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF  # rotate_a_rra
                cpu.zf = False  # rotate_a_rra
                cpu.nf = False  # rotate_a_rra
                cpu.hf = False  # rotate_a_rra
                cpu.cf = out != 0  # rotate_a_rra
            elif row_cell(row, Cell.effect) == Effect.effect_rotate_a_rrca:
                out = cpu.a & 1  # rotate_a_rrca
                cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF  # rotate_a_rrca
                cpu.zf = False  # rotate_a_rrca
                cpu.nf = False  # rotate_a_rrca
                cpu.hf = False  # rotate_a_rrca
                cpu.cf = out != 0  # rotate_a_rrca
            elif row_cell(row, Cell.effect) == Effect.effect_rst:
                x_box.value = cpu.pc  # rst
                cpu.pc = (i * 8) & 0xFFFF  # rst
                cpu.sp = (cpu.sp - 2) & 0xFFFF  # rst
            elif row_cell(row, Cell.effect) == Effect.effect_scf:
                cpu.nf = False  # scf
                cpu.hf = False  # scf
                cpu.cf = True  # scf
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rl
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rl
            ):
                out = x_box.value >> 7  # shift_hl_rl shift_r_rl
                x_box.value = (x_box.value << 1) | int(cpu.cf)  # shift_hl_rl shift_r_rl
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rl shift_r_rl
                cpu.nf = False  # shift_hl_rl shift_r_rl
                cpu.hf = False  # shift_hl_rl shift_r_rl
                cpu.cf = out != 0  # shift_hl_rl shift_r_rl
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rlc
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rlc
            ):
                out = x_box.value >> 7  # shift_hl_rlc shift_r_rlc
                x_box.value = (x_box.value << 1) | out  # shift_hl_rlc shift_r_rlc
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rlc shift_r_rlc
                cpu.nf = False  # shift_hl_rlc shift_r_rlc
                cpu.hf = False  # shift_hl_rlc shift_r_rlc
                cpu.cf = out != 0  # shift_hl_rlc shift_r_rlc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rr
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rr
            ):
                out = x_box.value & 1  # shift_hl_rr shift_r_rr
                x_box.value = (x_box.value >> 1) | (int(cpu.cf) << 7)  # shift_hl_rr shift_r_rr
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rr shift_r_rr
                cpu.nf = False  # shift_hl_rr shift_r_rr
                cpu.hf = False  # shift_hl_rr shift_r_rr
                cpu.cf = out != 0  # shift_hl_rr shift_r_rr
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_rrc
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_rrc
            ):
                out = x_box.value & 1  # shift_hl_rrc shift_r_rrc
                x_box.value = (x_box.value >> 1) | (out << 7)  # shift_hl_rrc shift_r_rrc
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_rrc shift_r_rrc
                cpu.nf = False  # shift_hl_rrc shift_r_rrc
                cpu.hf = False  # shift_hl_rrc shift_r_rrc
                cpu.cf = out != 0  # shift_hl_rrc shift_r_rrc
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_sla
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_sla
            ):
                out = x_box.value >> 7  # shift_hl_sla shift_r_sla
                x_box.value = x_box.value << 1  # shift_hl_sla shift_r_sla
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_sla shift_r_sla
                cpu.nf = False  # shift_hl_sla shift_r_sla
                cpu.hf = False  # shift_hl_sla shift_r_sla
                cpu.cf = out != 0  # shift_hl_sla shift_r_sla
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_sra
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_sra
            ):
                out = x_box.value & 1  # shift_hl_sra shift_r_sra
                x_box.value = (x_box.value >> 1) | (x_box.value & 0x80)  # shift_hl_sra shift_r_sra
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_sra shift_r_sra
                cpu.nf = False  # shift_hl_sra shift_r_sra
                cpu.hf = False  # shift_hl_sra shift_r_sra
                cpu.cf = out != 0  # shift_hl_sra shift_r_sra
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_srl
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_srl
            ):
                out = x_box.value & 1  # shift_hl_srl shift_r_srl
                x_box.value = x_box.value >> 1  # shift_hl_srl shift_r_srl
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_srl shift_r_srl
                cpu.nf = False  # shift_hl_srl shift_r_srl
                cpu.hf = False  # shift_hl_srl shift_r_srl
                cpu.cf = out != 0  # shift_hl_srl shift_r_srl
            elif (
                row_cell(row, Cell.effect) == Effect.effect_shift_hl_swap
                or row_cell(row, Cell.effect) == Effect.effect_shift_r_swap
            ):
                out = int(0)  # shift_hl_swap shift_r_swap
                x_box.value = (x_box.value >> 4) | (x_box.value << 4)  # shift_hl_swap shift_r_swap
                cpu.zf = (x_box.value & 0xFF) == 0  # shift_hl_swap shift_r_swap
                cpu.nf = False  # shift_hl_swap shift_r_swap
                cpu.hf = False  # shift_hl_swap shift_r_swap
                cpu.cf = out != 0  # shift_hl_swap shift_r_swap
            elif row_cell(row, Cell.effect) == Effect.effect_stop:
                disturb(m)  # stop
                stop(cpu, m)  # stop
            write_register(cpu, row_cell(row, Cell.x_to), x_box.value)
            if row_cell(row, Cell.writes) != 0:
                write_0_value = int(0)
                write_1_value = int(0)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_a, cpu.a, write_0_value)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_sp, cpu.sp, write_0_value)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x, x_box.value, write_0_value)
                write_0_value = wp.where(row_cell(row, Cell.write_0_value) == Term.term_x_shr_8, x_box.value >> 8, write_0_value)
                write_1_value = flag_byte(cpu) if (row_cell(row, Cell.write_1_value) == Term.term_flag_byte_cpu) else write_1_value
                write_1_value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_sp_shr_8, cpu.sp >> 8, write_1_value)
                write_1_value = wp.where(row_cell(row, Cell.write_1_value) == Term.term_x, x_box.value, write_1_value)
                for access in range(0, row_cell(row, Cell.writes)):
                    write(cpu, m, (wp.where(access == 0, write_0_address_box.value, write_1_address_box.value)) & 0xFFFF, wp.where(access == 0, write_0_value, write_1_value), row_cell(row, Cell.write_0_at) if (access == 0) else row_cell(row, Cell.write_1_at), row_cell(row, Cell.write_0_lead) if (access == 0) else row_cell(row, Cell.write_1_lead))
            cpu.prior = cpu.now
            cpu.now = cpu.now + row_cell(row, Cell.cycles)

else:

    @wp.func(inline=True)
    def op_00(cpu: wp.ref[Cpu], m: Machine, code: int):  # nop
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 00 nop
        cpu.prior = cpu.now  # 00 nop
        cpu.now = cpu.now + 4  # 00 nop

    @wp.func(inline=True)
    def op_01(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld bc, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 01 ld bc, {y}
        x = cpu.bc  # 01 ld bc, {y}
        y = (code >> 8) & 0xFFFF  # 01 ld bc, {y}
        x = y  # 01 ld bc, {y}
        cpu.bc = x & 0xFFFF  # 01 ld bc, {y}
        cpu.prior = cpu.now  # 01 ld bc, {y}
        cpu.now = cpu.now + 12  # 01 ld bc, {y}

    @wp.func(inline=True)
    def op_02(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [bc], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 02 ld [bc], a
        address_0 = cpu.bc & 0xFFFF  # 02 ld [bc], a
        write(cpu, m, address_0, cpu.a, 0, 0)  # 02 ld [bc], a
        cpu.prior = cpu.now  # 02 ld [bc], a
        cpu.now = cpu.now + 8  # 02 ld [bc], a

    @wp.func(inline=True)
    def op_03(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 03 inc bc
        x = cpu.bc  # 03 inc bc
        x = x + 1  # 03 inc bc
        cpu.bc = x & 0xFFFF  # 03 inc bc
        cpu.prior = cpu.now  # 03 inc bc
        cpu.now = cpu.now + 8  # 03 inc bc

    @wp.func(inline=True)
    def op_04(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 04 inc b
        x = cpu.bc >> 8  # 04 inc b
        x = (x + 1) & 0xFF  # 04 inc b
        cpu.zf = x == 0  # 04 inc b
        cpu.nf = False  # 04 inc b
        cpu.hf = (x & 0xF) == 0  # 04 inc b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 04 inc b
        cpu.prior = cpu.now  # 04 inc b
        cpu.now = cpu.now + 4  # 04 inc b

    @wp.func(inline=True)
    def op_05(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 05 dec b
        x = cpu.bc >> 8  # 05 dec b
        x = (x - 1) & 0xFF  # 05 dec b
        cpu.zf = x == 0  # 05 dec b
        cpu.nf = True  # 05 dec b
        cpu.hf = (x & 0xF) == 0xF  # 05 dec b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 05 dec b
        cpu.prior = cpu.now  # 05 dec b
        cpu.now = cpu.now + 4  # 05 dec b

    @wp.func(inline=True)
    def op_06(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 06 ld b, {y}
        x = cpu.bc >> 8  # 06 ld b, {y}
        y = (code >> 8) & 0xFF  # 06 ld b, {y}
        x = y  # 06 ld b, {y}
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 06 ld b, {y}
        cpu.prior = cpu.now  # 06 ld b, {y}
        cpu.now = cpu.now + 8  # 06 ld b, {y}

    @wp.func(inline=True)
    def op_07(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlca
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 07 rlca
        out = cpu.a >> 7  # 07 rlca
        cpu.a = ((cpu.a << 1) | out) & 0xFF  # 07 rlca
        cpu.zf = False  # 07 rlca
        cpu.nf = False  # 07 rlca
        cpu.hf = False  # 07 rlca
        cpu.cf = out != 0  # 07 rlca
        cpu.prior = cpu.now  # 07 rlca
        cpu.now = cpu.now + 4  # 07 rlca

    @wp.func(inline=True)
    def op_08(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [{n}], sp
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 08 ld [{n}], sp
        n = (code >> 8) & 0xFFFF  # 08 ld [{n}], sp
        address_0 = n & 0xFFFF  # 08 ld [{n}], sp
        address_1 = (n + 1) & 0xFFFF  # 08 ld [{n}], sp
        write(cpu, m, address_0, cpu.sp, 0, 0)  # 08 ld [{n}], sp
        write(cpu, m, address_1, cpu.sp >> 8, 0, 0)  # 08 ld [{n}], sp
        cpu.prior = cpu.now  # 08 ld [{n}], sp
        cpu.now = cpu.now + 20  # 08 ld [{n}], sp

    @wp.func(inline=True)
    def op_09(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 09 add hl, bc
        x = cpu.bc  # 09 add hl, bc
        r = cpu.hl + x  # 09 add hl, bc
        carries = cpu.hl ^ x ^ r  # 09 add hl, bc
        cpu.hl = r & 0xFFFF  # 09 add hl, bc
        cpu.nf = False  # 09 add hl, bc
        cpu.hf = (carries & 0x1000) != 0  # 09 add hl, bc
        cpu.cf = r > 0xFFFF  # 09 add hl, bc
        cpu.prior = cpu.now  # 09 add hl, bc
        cpu.now = cpu.now + 8  # 09 add hl, bc

    @wp.func(inline=True)
    def op_0A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [bc]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0A ld a, [bc]
        address_0 = cpu.bc & 0xFFFF  # 0A ld a, [bc]
        x = read(cpu, m, address_0, 0, 0)  # 0A ld a, [bc]
        cpu.a = x & 0xFF  # 0A ld a, [bc]
        cpu.prior = cpu.now  # 0A ld a, [bc]
        cpu.now = cpu.now + 8  # 0A ld a, [bc]

    @wp.func(inline=True)
    def op_0B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0B dec bc
        x = cpu.bc  # 0B dec bc
        x = x - 1  # 0B dec bc
        cpu.bc = x & 0xFFFF  # 0B dec bc
        cpu.prior = cpu.now  # 0B dec bc
        cpu.now = cpu.now + 8  # 0B dec bc

    @wp.func(inline=True)
    def op_0C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0C inc c
        x = cpu.bc & 0xFF  # 0C inc c
        x = (x + 1) & 0xFF  # 0C inc c
        cpu.zf = x == 0  # 0C inc c
        cpu.nf = False  # 0C inc c
        cpu.hf = (x & 0xF) == 0  # 0C inc c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 0C inc c
        cpu.prior = cpu.now  # 0C inc c
        cpu.now = cpu.now + 4  # 0C inc c

    @wp.func(inline=True)
    def op_0D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0D dec c
        x = cpu.bc & 0xFF  # 0D dec c
        x = (x - 1) & 0xFF  # 0D dec c
        cpu.zf = x == 0  # 0D dec c
        cpu.nf = True  # 0D dec c
        cpu.hf = (x & 0xF) == 0xF  # 0D dec c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 0D dec c
        cpu.prior = cpu.now  # 0D dec c
        cpu.now = cpu.now + 4  # 0D dec c

    @wp.func(inline=True)
    def op_0E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 0E ld c, {y}
        x = cpu.bc & 0xFF  # 0E ld c, {y}
        y = (code >> 8) & 0xFF  # 0E ld c, {y}
        x = y  # 0E ld c, {y}
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 0E ld c, {y}
        cpu.prior = cpu.now  # 0E ld c, {y}
        cpu.now = cpu.now + 8  # 0E ld c, {y}

    @wp.func(inline=True)
    def op_0F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrca
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 0F rrca
        out = cpu.a & 1  # 0F rrca
        cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF  # 0F rrca
        cpu.zf = False  # 0F rrca
        cpu.nf = False  # 0F rrca
        cpu.hf = False  # 0F rrca
        cpu.cf = out != 0  # 0F rrca
        cpu.prior = cpu.now  # 0F rrca
        cpu.now = cpu.now + 4  # 0F rrca

    @wp.func(inline=True)
    def op_10(cpu: wp.ref[Cpu], m: Machine, code: int):  # stop
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 10 stop
        if MODEL_cgb:
            disturb(m)  # 10 stop
            stop(cpu, m)  # 10 stop
        cpu.prior = cpu.now  # 10 stop
        cpu.now = cpu.now + 4  # 10 stop

    @wp.func(inline=True)
    def op_11(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld de, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 11 ld de, {y}
        x = cpu.de  # 11 ld de, {y}
        y = (code >> 8) & 0xFFFF  # 11 ld de, {y}
        x = y  # 11 ld de, {y}
        cpu.de = x & 0xFFFF  # 11 ld de, {y}
        cpu.prior = cpu.now  # 11 ld de, {y}
        cpu.now = cpu.now + 12  # 11 ld de, {y}

    @wp.func(inline=True)
    def op_12(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [de], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 12 ld [de], a
        address_0 = cpu.de & 0xFFFF  # 12 ld [de], a
        write(cpu, m, address_0, cpu.a, 0, 4)  # 12 ld [de], a
        cpu.prior = cpu.now  # 12 ld [de], a
        cpu.now = cpu.now + 8  # 12 ld [de], a

    @wp.func(inline=True)
    def op_13(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 13 inc de
        x = cpu.de  # 13 inc de
        x = x + 1  # 13 inc de
        cpu.de = x & 0xFFFF  # 13 inc de
        cpu.prior = cpu.now  # 13 inc de
        cpu.now = cpu.now + 8  # 13 inc de

    @wp.func(inline=True)
    def op_14(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 14 inc d
        x = cpu.de >> 8  # 14 inc d
        x = (x + 1) & 0xFF  # 14 inc d
        cpu.zf = x == 0  # 14 inc d
        cpu.nf = False  # 14 inc d
        cpu.hf = (x & 0xF) == 0  # 14 inc d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 14 inc d
        cpu.prior = cpu.now  # 14 inc d
        cpu.now = cpu.now + 4  # 14 inc d

    @wp.func(inline=True)
    def op_15(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 15 dec d
        x = cpu.de >> 8  # 15 dec d
        x = (x - 1) & 0xFF  # 15 dec d
        cpu.zf = x == 0  # 15 dec d
        cpu.nf = True  # 15 dec d
        cpu.hf = (x & 0xF) == 0xF  # 15 dec d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 15 dec d
        cpu.prior = cpu.now  # 15 dec d
        cpu.now = cpu.now + 4  # 15 dec d

    @wp.func(inline=True)
    def op_16(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 16 ld d, {y}
        x = cpu.de >> 8  # 16 ld d, {y}
        y = (code >> 8) & 0xFF  # 16 ld d, {y}
        x = y  # 16 ld d, {y}
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 16 ld d, {y}
        cpu.prior = cpu.now  # 16 ld d, {y}
        cpu.now = cpu.now + 8  # 16 ld d, {y}

    @wp.func(inline=True)
    def op_17(cpu: wp.ref[Cpu], m: Machine, code: int):  # rla
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 17 rla
        out = cpu.a >> 7  # 17 rla
        cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF  # 17 rla
        cpu.zf = False  # 17 rla
        cpu.nf = False  # 17 rla
        cpu.hf = False  # 17 rla
        cpu.cf = out != 0  # 17 rla
        cpu.prior = cpu.now  # 17 rla
        cpu.now = cpu.now + 4  # 17 rla

    @wp.func(inline=True)
    def op_18(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 18 jr {n}
        n = (code >> 8) & 0xFF  # 18 jr {n}
        jump(cpu, m, cpu.pc + signed(n))  # 18 jr {n}
        cpu.prior = cpu.now  # 18 jr {n}
        cpu.now = cpu.now + 12  # 18 jr {n}

    @wp.func(inline=True)
    def op_19(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 19 add hl, de
        x = cpu.de  # 19 add hl, de
        r = cpu.hl + x  # 19 add hl, de
        carries = cpu.hl ^ x ^ r  # 19 add hl, de
        cpu.hl = r & 0xFFFF  # 19 add hl, de
        cpu.nf = False  # 19 add hl, de
        cpu.hf = (carries & 0x1000) != 0  # 19 add hl, de
        cpu.cf = r > 0xFFFF  # 19 add hl, de
        cpu.prior = cpu.now  # 19 add hl, de
        cpu.now = cpu.now + 8  # 19 add hl, de

    @wp.func(inline=True)
    def op_1A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [de]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1A ld a, [de]
        address_0 = cpu.de & 0xFFFF  # 1A ld a, [de]
        x = read(cpu, m, address_0, 0, 4)  # 1A ld a, [de]
        cpu.a = x & 0xFF  # 1A ld a, [de]
        cpu.prior = cpu.now  # 1A ld a, [de]
        cpu.now = cpu.now + 8  # 1A ld a, [de]

    @wp.func(inline=True)
    def op_1B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1B dec de
        x = cpu.de  # 1B dec de
        x = x - 1  # 1B dec de
        cpu.de = x & 0xFFFF  # 1B dec de
        cpu.prior = cpu.now  # 1B dec de
        cpu.now = cpu.now + 8  # 1B dec de

    @wp.func(inline=True)
    def op_1C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1C inc e
        x = cpu.de & 0xFF  # 1C inc e
        x = (x + 1) & 0xFF  # 1C inc e
        cpu.zf = x == 0  # 1C inc e
        cpu.nf = False  # 1C inc e
        cpu.hf = (x & 0xF) == 0  # 1C inc e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 1C inc e
        cpu.prior = cpu.now  # 1C inc e
        cpu.now = cpu.now + 4  # 1C inc e

    @wp.func(inline=True)
    def op_1D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1D dec e
        x = cpu.de & 0xFF  # 1D dec e
        x = (x - 1) & 0xFF  # 1D dec e
        cpu.zf = x == 0  # 1D dec e
        cpu.nf = True  # 1D dec e
        cpu.hf = (x & 0xF) == 0xF  # 1D dec e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 1D dec e
        cpu.prior = cpu.now  # 1D dec e
        cpu.now = cpu.now + 4  # 1D dec e

    @wp.func(inline=True)
    def op_1E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 1E ld e, {y}
        x = cpu.de & 0xFF  # 1E ld e, {y}
        y = (code >> 8) & 0xFF  # 1E ld e, {y}
        x = y  # 1E ld e, {y}
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 1E ld e, {y}
        cpu.prior = cpu.now  # 1E ld e, {y}
        cpu.now = cpu.now + 8  # 1E ld e, {y}

    @wp.func(inline=True)
    def op_1F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rra
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 1F rra
        out = cpu.a & 1  # 1F rra
        cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF  # 1F rra
        cpu.zf = False  # 1F rra
        cpu.nf = False  # 1F rra
        cpu.hf = False  # 1F rra
        cpu.cf = out != 0  # 1F rra
        cpu.prior = cpu.now  # 1F rra
        cpu.now = cpu.now + 4  # 1F rra

    @wp.func(inline=True)
    def op_20(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr nz, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 20 jr nz, {n}
        n = (code >> 8) & 0xFF  # 20 jr nz, {n}
        if not cpu.zf:  # 20 jr nz, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 20 jr nz, {n}
            cpu.prior = cpu.now  # 20 jr nz, {n}
            cpu.now = cpu.now + 12  # 20 jr nz, {n}
        else:  # 20 jr nz, {n}
            cpu.prior = cpu.now  # 20 jr nz, {n}
            cpu.now = cpu.now + 8  # 20 jr nz, {n}

    @wp.func(inline=True)
    def op_21(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld hl, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 21 ld hl, {y}
        x = cpu.hl  # 21 ld hl, {y}
        y = (code >> 8) & 0xFFFF  # 21 ld hl, {y}
        x = y  # 21 ld hl, {y}
        cpu.hl = x & 0xFFFF  # 21 ld hl, {y}
        cpu.prior = cpu.now  # 21 ld hl, {y}
        cpu.now = cpu.now + 12  # 21 ld hl, {y}

    @wp.func(inline=True)
    def op_22(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl+], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 22 ld [hl+], a
        address_0 = cpu.hl & 0xFFFF  # 22 ld [hl+], a
        cpu.hl = (cpu.hl + 1) & 0xFFFF  # 22 ld [hl+], a
        write(cpu, m, address_0, cpu.a, 0, 0)  # 22 ld [hl+], a
        cpu.prior = cpu.now  # 22 ld [hl+], a
        cpu.now = cpu.now + 8  # 22 ld [hl+], a

    @wp.func(inline=True)
    def op_23(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 23 inc hl
        x = cpu.hl  # 23 inc hl
        x = x + 1  # 23 inc hl
        cpu.hl = x & 0xFFFF  # 23 inc hl
        cpu.prior = cpu.now  # 23 inc hl
        cpu.now = cpu.now + 8  # 23 inc hl

    @wp.func(inline=True)
    def op_24(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 24 inc h
        x = cpu.hl >> 8  # 24 inc h
        x = (x + 1) & 0xFF  # 24 inc h
        cpu.zf = x == 0  # 24 inc h
        cpu.nf = False  # 24 inc h
        cpu.hf = (x & 0xF) == 0  # 24 inc h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 24 inc h
        cpu.prior = cpu.now  # 24 inc h
        cpu.now = cpu.now + 4  # 24 inc h

    @wp.func(inline=True)
    def op_25(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 25 dec h
        x = cpu.hl >> 8  # 25 dec h
        x = (x - 1) & 0xFF  # 25 dec h
        cpu.zf = x == 0  # 25 dec h
        cpu.nf = True  # 25 dec h
        cpu.hf = (x & 0xF) == 0xF  # 25 dec h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 25 dec h
        cpu.prior = cpu.now  # 25 dec h
        cpu.now = cpu.now + 4  # 25 dec h

    @wp.func(inline=True)
    def op_26(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 26 ld h, {y}
        x = cpu.hl >> 8  # 26 ld h, {y}
        y = (code >> 8) & 0xFF  # 26 ld h, {y}
        x = y  # 26 ld h, {y}
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 26 ld h, {y}
        cpu.prior = cpu.now  # 26 ld h, {y}
        cpu.now = cpu.now + 8  # 26 ld h, {y}

    @wp.func(inline=True)
    def op_27(cpu: wp.ref[Cpu], m: Machine, code: int):  # daa
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 27 daa
        ones = int(cpu.hf or ((not cpu.nf) and ((cpu.a & 0xF) > 9)))  # 27 daa
        tens = int(cpu.cf or ((not cpu.nf) and (cpu.a > 0x99)))  # 27 daa
        r = (wp.where(ones != 0, 0x06, 0)) | (wp.where(tens != 0, 0x60, 0))  # 27 daa
        cpu.a = (wp.where(cpu.nf, cpu.a - r, cpu.a + r)) & 0xFF  # 27 daa
        cpu.zf = cpu.a == 0  # 27 daa
        cpu.hf = False  # 27 daa
        cpu.cf = tens != 0  # 27 daa
        cpu.prior = cpu.now  # 27 daa
        cpu.now = cpu.now + 4  # 27 daa

    @wp.func(inline=True)
    def op_28(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr z, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 28 jr z, {n}
        n = (code >> 8) & 0xFF  # 28 jr z, {n}
        if cpu.zf:  # 28 jr z, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 28 jr z, {n}
            cpu.prior = cpu.now  # 28 jr z, {n}
            cpu.now = cpu.now + 12  # 28 jr z, {n}
        else:  # 28 jr z, {n}
            cpu.prior = cpu.now  # 28 jr z, {n}
            cpu.now = cpu.now + 8  # 28 jr z, {n}

    @wp.func(inline=True)
    def op_29(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 29 add hl, hl
        x = cpu.hl  # 29 add hl, hl
        r = cpu.hl + x  # 29 add hl, hl
        carries = cpu.hl ^ x ^ r  # 29 add hl, hl
        cpu.hl = r & 0xFFFF  # 29 add hl, hl
        cpu.nf = False  # 29 add hl, hl
        cpu.hf = (carries & 0x1000) != 0  # 29 add hl, hl
        cpu.cf = r > 0xFFFF  # 29 add hl, hl
        cpu.prior = cpu.now  # 29 add hl, hl
        cpu.now = cpu.now + 8  # 29 add hl, hl

    @wp.func(inline=True)
    def op_2A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [hl+]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2A ld a, [hl+]
        address_0 = cpu.hl & 0xFFFF  # 2A ld a, [hl+]
        x = read(cpu, m, address_0, 0, 0)  # 2A ld a, [hl+]
        cpu.a = x & 0xFF  # 2A ld a, [hl+]
        cpu.hl = (cpu.hl + 1) & 0xFFFF  # 2A ld a, [hl+]
        cpu.prior = cpu.now  # 2A ld a, [hl+]
        cpu.now = cpu.now + 8  # 2A ld a, [hl+]

    @wp.func(inline=True)
    def op_2B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2B dec hl
        x = cpu.hl  # 2B dec hl
        x = x - 1  # 2B dec hl
        cpu.hl = x & 0xFFFF  # 2B dec hl
        cpu.prior = cpu.now  # 2B dec hl
        cpu.now = cpu.now + 8  # 2B dec hl

    @wp.func(inline=True)
    def op_2C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2C inc l
        x = cpu.hl & 0xFF  # 2C inc l
        x = (x + 1) & 0xFF  # 2C inc l
        cpu.zf = x == 0  # 2C inc l
        cpu.nf = False  # 2C inc l
        cpu.hf = (x & 0xF) == 0  # 2C inc l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 2C inc l
        cpu.prior = cpu.now  # 2C inc l
        cpu.now = cpu.now + 4  # 2C inc l

    @wp.func(inline=True)
    def op_2D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2D dec l
        x = cpu.hl & 0xFF  # 2D dec l
        x = (x - 1) & 0xFF  # 2D dec l
        cpu.zf = x == 0  # 2D dec l
        cpu.nf = True  # 2D dec l
        cpu.hf = (x & 0xF) == 0xF  # 2D dec l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 2D dec l
        cpu.prior = cpu.now  # 2D dec l
        cpu.now = cpu.now + 4  # 2D dec l

    @wp.func(inline=True)
    def op_2E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 2E ld l, {y}
        x = cpu.hl & 0xFF  # 2E ld l, {y}
        y = (code >> 8) & 0xFF  # 2E ld l, {y}
        x = y  # 2E ld l, {y}
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 2E ld l, {y}
        cpu.prior = cpu.now  # 2E ld l, {y}
        cpu.now = cpu.now + 8  # 2E ld l, {y}

    @wp.func(inline=True)
    def op_2F(cpu: wp.ref[Cpu], m: Machine, code: int):  # cpl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 2F cpl
        cpu.a = ~cpu.a & 0xFF  # 2F cpl
        cpu.nf = True  # 2F cpl
        cpu.hf = True  # 2F cpl
        cpu.prior = cpu.now  # 2F cpl
        cpu.now = cpu.now + 4  # 2F cpl

    @wp.func(inline=True)
    def op_30(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr nc, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 30 jr nc, {n}
        n = (code >> 8) & 0xFF  # 30 jr nc, {n}
        if not cpu.cf:  # 30 jr nc, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 30 jr nc, {n}
            cpu.prior = cpu.now  # 30 jr nc, {n}
            cpu.now = cpu.now + 12  # 30 jr nc, {n}
        else:  # 30 jr nc, {n}
            cpu.prior = cpu.now  # 30 jr nc, {n}
            cpu.now = cpu.now + 8  # 30 jr nc, {n}

    @wp.func(inline=True)
    def op_31(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld sp, {y}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # 31 ld sp, {y}
        x = cpu.sp  # 31 ld sp, {y}
        y = (code >> 8) & 0xFFFF  # 31 ld sp, {y}
        x = y  # 31 ld sp, {y}
        cpu.sp = x & 0xFFFF  # 31 ld sp, {y}
        cpu.prior = cpu.now  # 31 ld sp, {y}
        cpu.now = cpu.now + 12  # 31 ld sp, {y}

    @wp.func(inline=True)
    def op_32(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl-], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 32 ld [hl-], a
        address_0 = cpu.hl & 0xFFFF  # 32 ld [hl-], a
        cpu.hl = (cpu.hl - 1) & 0xFFFF  # 32 ld [hl-], a
        write(cpu, m, address_0, cpu.a, 0, 0)  # 32 ld [hl-], a
        cpu.prior = cpu.now  # 32 ld [hl-], a
        cpu.now = cpu.now + 8  # 32 ld [hl-], a

    @wp.func(inline=True)
    def op_33(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc sp
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 33 inc sp
        x = cpu.sp  # 33 inc sp
        x = x + 1  # 33 inc sp
        cpu.sp = x & 0xFFFF  # 33 inc sp
        cpu.prior = cpu.now  # 33 inc sp
        cpu.now = cpu.now + 8  # 33 inc sp

    @wp.func(inline=True)
    def op_34(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 34 inc [hl]
        address_0 = cpu.hl & 0xFFFF  # 34 inc [hl]
        x = read(cpu, m, address_0, 0, 0)  # 34 inc [hl]
        x = (x + 1) & 0xFF  # 34 inc [hl]
        cpu.zf = x == 0  # 34 inc [hl]
        cpu.nf = False  # 34 inc [hl]
        cpu.hf = (x & 0xF) == 0  # 34 inc [hl]
        write(cpu, m, address_0, x, 4, 0)  # 34 inc [hl]
        cpu.prior = cpu.now  # 34 inc [hl]
        cpu.now = cpu.now + 12  # 34 inc [hl]

    @wp.func(inline=True)
    def op_35(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 35 dec [hl]
        address_0 = cpu.hl & 0xFFFF  # 35 dec [hl]
        x = read(cpu, m, address_0, 0, 0)  # 35 dec [hl]
        x = (x - 1) & 0xFF  # 35 dec [hl]
        cpu.zf = x == 0  # 35 dec [hl]
        cpu.nf = True  # 35 dec [hl]
        cpu.hf = (x & 0xF) == 0xF  # 35 dec [hl]
        write(cpu, m, address_0, x, 4, 0)  # 35 dec [hl]
        cpu.prior = cpu.now  # 35 dec [hl]
        cpu.now = cpu.now + 12  # 35 dec [hl]

    @wp.func(inline=True)
    def op_36(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 36 ld [hl], {x}
        x = (code >> 8) & 0xFF  # 36 ld [hl], {x}
        address_0 = cpu.hl & 0xFFFF  # 36 ld [hl], {x}
        write(cpu, m, address_0, x, 4, 0)  # 36 ld [hl], {x}
        cpu.prior = cpu.now  # 36 ld [hl], {x}
        cpu.now = cpu.now + 12  # 36 ld [hl], {x}

    @wp.func(inline=True)
    def op_37(cpu: wp.ref[Cpu], m: Machine, code: int):  # scf
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 37 scf
        cpu.nf = False  # 37 scf
        cpu.hf = False  # 37 scf
        cpu.cf = True  # 37 scf
        cpu.prior = cpu.now  # 37 scf
        cpu.now = cpu.now + 4  # 37 scf

    @wp.func(inline=True)
    def op_38(cpu: wp.ref[Cpu], m: Machine, code: int):  # jr c, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 38 jr c, {n}
        n = (code >> 8) & 0xFF  # 38 jr c, {n}
        if cpu.cf:  # 38 jr c, {n}
            jump(cpu, m, cpu.pc + signed(n))  # 38 jr c, {n}
            cpu.prior = cpu.now  # 38 jr c, {n}
            cpu.now = cpu.now + 12  # 38 jr c, {n}
        else:  # 38 jr c, {n}
            cpu.prior = cpu.now  # 38 jr c, {n}
            cpu.now = cpu.now + 8  # 38 jr c, {n}

    @wp.func(inline=True)
    def op_39(cpu: wp.ref[Cpu], m: Machine, code: int):  # add hl, sp
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 39 add hl, sp
        x = cpu.sp  # 39 add hl, sp
        r = cpu.hl + x  # 39 add hl, sp
        carries = cpu.hl ^ x ^ r  # 39 add hl, sp
        cpu.hl = r & 0xFFFF  # 39 add hl, sp
        cpu.nf = False  # 39 add hl, sp
        cpu.hf = (carries & 0x1000) != 0  # 39 add hl, sp
        cpu.cf = r > 0xFFFF  # 39 add hl, sp
        cpu.prior = cpu.now  # 39 add hl, sp
        cpu.now = cpu.now + 8  # 39 add hl, sp

    @wp.func(inline=True)
    def op_3A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [hl-]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3A ld a, [hl-]
        address_0 = cpu.hl & 0xFFFF  # 3A ld a, [hl-]
        x = read(cpu, m, address_0, 0, 0)  # 3A ld a, [hl-]
        cpu.a = x & 0xFF  # 3A ld a, [hl-]
        cpu.hl = (cpu.hl - 1) & 0xFFFF  # 3A ld a, [hl-]
        cpu.prior = cpu.now  # 3A ld a, [hl-]
        cpu.now = cpu.now + 8  # 3A ld a, [hl-]

    @wp.func(inline=True)
    def op_3B(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec sp
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3B dec sp
        x = cpu.sp  # 3B dec sp
        x = x - 1  # 3B dec sp
        cpu.sp = x & 0xFFFF  # 3B dec sp
        cpu.prior = cpu.now  # 3B dec sp
        cpu.now = cpu.now + 8  # 3B dec sp

    @wp.func(inline=True)
    def op_3C(cpu: wp.ref[Cpu], m: Machine, code: int):  # inc a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3C inc a
        x = cpu.a  # 3C inc a
        x = (x + 1) & 0xFF  # 3C inc a
        cpu.zf = x == 0  # 3C inc a
        cpu.nf = False  # 3C inc a
        cpu.hf = (x & 0xF) == 0  # 3C inc a
        cpu.a = x & 0xFF  # 3C inc a
        cpu.prior = cpu.now  # 3C inc a
        cpu.now = cpu.now + 4  # 3C inc a

    @wp.func(inline=True)
    def op_3D(cpu: wp.ref[Cpu], m: Machine, code: int):  # dec a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3D dec a
        x = cpu.a  # 3D dec a
        x = (x - 1) & 0xFF  # 3D dec a
        cpu.zf = x == 0  # 3D dec a
        cpu.nf = True  # 3D dec a
        cpu.hf = (x & 0xF) == 0xF  # 3D dec a
        cpu.a = x & 0xFF  # 3D dec a
        cpu.prior = cpu.now  # 3D dec a
        cpu.now = cpu.now + 4  # 3D dec a

    @wp.func(inline=True)
    def op_3E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, {y}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # 3E ld a, {y}
        x = cpu.a  # 3E ld a, {y}
        y = (code >> 8) & 0xFF  # 3E ld a, {y}
        x = y  # 3E ld a, {y}
        cpu.a = x & 0xFF  # 3E ld a, {y}
        cpu.prior = cpu.now  # 3E ld a, {y}
        cpu.now = cpu.now + 8  # 3E ld a, {y}

    @wp.func(inline=True)
    def op_3F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ccf
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 3F ccf
        cpu.nf = False  # 3F ccf
        cpu.hf = False  # 3F ccf
        cpu.cf = not cpu.cf  # 3F ccf
        cpu.prior = cpu.now  # 3F ccf
        cpu.now = cpu.now + 4  # 3F ccf

    @wp.func(inline=True)
    def op_40(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 40 ld b, b
        x = cpu.bc >> 8  # 40 ld b, b
        y = cpu.bc >> 8  # 40 ld b, b
        x = y  # 40 ld b, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 40 ld b, b
        cpu.prior = cpu.now  # 40 ld b, b
        cpu.now = cpu.now + 4  # 40 ld b, b

    @wp.func(inline=True)
    def op_41(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 41 ld b, c
        x = cpu.bc >> 8  # 41 ld b, c
        y = cpu.bc & 0xFF  # 41 ld b, c
        x = y  # 41 ld b, c
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 41 ld b, c
        cpu.prior = cpu.now  # 41 ld b, c
        cpu.now = cpu.now + 4  # 41 ld b, c

    @wp.func(inline=True)
    def op_42(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 42 ld b, d
        x = cpu.bc >> 8  # 42 ld b, d
        y = cpu.de >> 8  # 42 ld b, d
        x = y  # 42 ld b, d
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 42 ld b, d
        cpu.prior = cpu.now  # 42 ld b, d
        cpu.now = cpu.now + 4  # 42 ld b, d

    @wp.func(inline=True)
    def op_43(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 43 ld b, e
        x = cpu.bc >> 8  # 43 ld b, e
        y = cpu.de & 0xFF  # 43 ld b, e
        x = y  # 43 ld b, e
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 43 ld b, e
        cpu.prior = cpu.now  # 43 ld b, e
        cpu.now = cpu.now + 4  # 43 ld b, e

    @wp.func(inline=True)
    def op_44(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 44 ld b, h
        x = cpu.bc >> 8  # 44 ld b, h
        y = cpu.hl >> 8  # 44 ld b, h
        x = y  # 44 ld b, h
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 44 ld b, h
        cpu.prior = cpu.now  # 44 ld b, h
        cpu.now = cpu.now + 4  # 44 ld b, h

    @wp.func(inline=True)
    def op_45(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 45 ld b, l
        x = cpu.bc >> 8  # 45 ld b, l
        y = cpu.hl & 0xFF  # 45 ld b, l
        x = y  # 45 ld b, l
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 45 ld b, l
        cpu.prior = cpu.now  # 45 ld b, l
        cpu.now = cpu.now + 4  # 45 ld b, l

    @wp.func(inline=True)
    def op_46(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 46 ld b, [hl]
        x = cpu.bc >> 8  # 46 ld b, [hl]
        address_0 = cpu.hl & 0xFFFF  # 46 ld b, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 46 ld b, [hl]
        x = y  # 46 ld b, [hl]
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 46 ld b, [hl]
        cpu.prior = cpu.now  # 46 ld b, [hl]
        cpu.now = cpu.now + 8  # 46 ld b, [hl]

    @wp.func(inline=True)
    def op_47(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld b, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 47 ld b, a
        x = cpu.bc >> 8  # 47 ld b, a
        y = cpu.a  # 47 ld b, a
        x = y  # 47 ld b, a
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # 47 ld b, a
        cpu.prior = cpu.now  # 47 ld b, a
        cpu.now = cpu.now + 4  # 47 ld b, a

    @wp.func(inline=True)
    def op_48(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 48 ld c, b
        x = cpu.bc & 0xFF  # 48 ld c, b
        y = cpu.bc >> 8  # 48 ld c, b
        x = y  # 48 ld c, b
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 48 ld c, b
        cpu.prior = cpu.now  # 48 ld c, b
        cpu.now = cpu.now + 4  # 48 ld c, b

    @wp.func(inline=True)
    def op_49(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 49 ld c, c
        x = cpu.bc & 0xFF  # 49 ld c, c
        y = cpu.bc & 0xFF  # 49 ld c, c
        x = y  # 49 ld c, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 49 ld c, c
        cpu.prior = cpu.now  # 49 ld c, c
        cpu.now = cpu.now + 4  # 49 ld c, c

    @wp.func(inline=True)
    def op_4A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4A ld c, d
        x = cpu.bc & 0xFF  # 4A ld c, d
        y = cpu.de >> 8  # 4A ld c, d
        x = y  # 4A ld c, d
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4A ld c, d
        cpu.prior = cpu.now  # 4A ld c, d
        cpu.now = cpu.now + 4  # 4A ld c, d

    @wp.func(inline=True)
    def op_4B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4B ld c, e
        x = cpu.bc & 0xFF  # 4B ld c, e
        y = cpu.de & 0xFF  # 4B ld c, e
        x = y  # 4B ld c, e
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4B ld c, e
        cpu.prior = cpu.now  # 4B ld c, e
        cpu.now = cpu.now + 4  # 4B ld c, e

    @wp.func(inline=True)
    def op_4C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4C ld c, h
        x = cpu.bc & 0xFF  # 4C ld c, h
        y = cpu.hl >> 8  # 4C ld c, h
        x = y  # 4C ld c, h
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4C ld c, h
        cpu.prior = cpu.now  # 4C ld c, h
        cpu.now = cpu.now + 4  # 4C ld c, h

    @wp.func(inline=True)
    def op_4D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4D ld c, l
        x = cpu.bc & 0xFF  # 4D ld c, l
        y = cpu.hl & 0xFF  # 4D ld c, l
        x = y  # 4D ld c, l
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4D ld c, l
        cpu.prior = cpu.now  # 4D ld c, l
        cpu.now = cpu.now + 4  # 4D ld c, l

    @wp.func(inline=True)
    def op_4E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4E ld c, [hl]
        x = cpu.bc & 0xFF  # 4E ld c, [hl]
        address_0 = cpu.hl & 0xFFFF  # 4E ld c, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 4E ld c, [hl]
        x = y  # 4E ld c, [hl]
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4E ld c, [hl]
        cpu.prior = cpu.now  # 4E ld c, [hl]
        cpu.now = cpu.now + 8  # 4E ld c, [hl]

    @wp.func(inline=True)
    def op_4F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld c, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 4F ld c, a
        x = cpu.bc & 0xFF  # 4F ld c, a
        y = cpu.a  # 4F ld c, a
        x = y  # 4F ld c, a
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # 4F ld c, a
        cpu.prior = cpu.now  # 4F ld c, a
        cpu.now = cpu.now + 4  # 4F ld c, a

    @wp.func(inline=True)
    def op_50(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 50 ld d, b
        x = cpu.de >> 8  # 50 ld d, b
        y = cpu.bc >> 8  # 50 ld d, b
        x = y  # 50 ld d, b
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 50 ld d, b
        cpu.prior = cpu.now  # 50 ld d, b
        cpu.now = cpu.now + 4  # 50 ld d, b

    @wp.func(inline=True)
    def op_51(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 51 ld d, c
        x = cpu.de >> 8  # 51 ld d, c
        y = cpu.bc & 0xFF  # 51 ld d, c
        x = y  # 51 ld d, c
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 51 ld d, c
        cpu.prior = cpu.now  # 51 ld d, c
        cpu.now = cpu.now + 4  # 51 ld d, c

    @wp.func(inline=True)
    def op_52(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 52 ld d, d
        x = cpu.de >> 8  # 52 ld d, d
        y = cpu.de >> 8  # 52 ld d, d
        x = y  # 52 ld d, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 52 ld d, d
        cpu.prior = cpu.now  # 52 ld d, d
        cpu.now = cpu.now + 4  # 52 ld d, d

    @wp.func(inline=True)
    def op_53(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 53 ld d, e
        x = cpu.de >> 8  # 53 ld d, e
        y = cpu.de & 0xFF  # 53 ld d, e
        x = y  # 53 ld d, e
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 53 ld d, e
        cpu.prior = cpu.now  # 53 ld d, e
        cpu.now = cpu.now + 4  # 53 ld d, e

    @wp.func(inline=True)
    def op_54(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 54 ld d, h
        x = cpu.de >> 8  # 54 ld d, h
        y = cpu.hl >> 8  # 54 ld d, h
        x = y  # 54 ld d, h
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 54 ld d, h
        cpu.prior = cpu.now  # 54 ld d, h
        cpu.now = cpu.now + 4  # 54 ld d, h

    @wp.func(inline=True)
    def op_55(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 55 ld d, l
        x = cpu.de >> 8  # 55 ld d, l
        y = cpu.hl & 0xFF  # 55 ld d, l
        x = y  # 55 ld d, l
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 55 ld d, l
        cpu.prior = cpu.now  # 55 ld d, l
        cpu.now = cpu.now + 4  # 55 ld d, l

    @wp.func(inline=True)
    def op_56(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 56 ld d, [hl]
        x = cpu.de >> 8  # 56 ld d, [hl]
        address_0 = cpu.hl & 0xFFFF  # 56 ld d, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 56 ld d, [hl]
        x = y  # 56 ld d, [hl]
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 56 ld d, [hl]
        cpu.prior = cpu.now  # 56 ld d, [hl]
        cpu.now = cpu.now + 8  # 56 ld d, [hl]

    @wp.func(inline=True)
    def op_57(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld d, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 57 ld d, a
        x = cpu.de >> 8  # 57 ld d, a
        y = cpu.a  # 57 ld d, a
        x = y  # 57 ld d, a
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # 57 ld d, a
        cpu.prior = cpu.now  # 57 ld d, a
        cpu.now = cpu.now + 4  # 57 ld d, a

    @wp.func(inline=True)
    def op_58(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 58 ld e, b
        x = cpu.de & 0xFF  # 58 ld e, b
        y = cpu.bc >> 8  # 58 ld e, b
        x = y  # 58 ld e, b
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 58 ld e, b
        cpu.prior = cpu.now  # 58 ld e, b
        cpu.now = cpu.now + 4  # 58 ld e, b

    @wp.func(inline=True)
    def op_59(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 59 ld e, c
        x = cpu.de & 0xFF  # 59 ld e, c
        y = cpu.bc & 0xFF  # 59 ld e, c
        x = y  # 59 ld e, c
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 59 ld e, c
        cpu.prior = cpu.now  # 59 ld e, c
        cpu.now = cpu.now + 4  # 59 ld e, c

    @wp.func(inline=True)
    def op_5A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5A ld e, d
        x = cpu.de & 0xFF  # 5A ld e, d
        y = cpu.de >> 8  # 5A ld e, d
        x = y  # 5A ld e, d
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5A ld e, d
        cpu.prior = cpu.now  # 5A ld e, d
        cpu.now = cpu.now + 4  # 5A ld e, d

    @wp.func(inline=True)
    def op_5B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5B ld e, e
        x = cpu.de & 0xFF  # 5B ld e, e
        y = cpu.de & 0xFF  # 5B ld e, e
        x = y  # 5B ld e, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5B ld e, e
        cpu.prior = cpu.now  # 5B ld e, e
        cpu.now = cpu.now + 4  # 5B ld e, e

    @wp.func(inline=True)
    def op_5C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5C ld e, h
        x = cpu.de & 0xFF  # 5C ld e, h
        y = cpu.hl >> 8  # 5C ld e, h
        x = y  # 5C ld e, h
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5C ld e, h
        cpu.prior = cpu.now  # 5C ld e, h
        cpu.now = cpu.now + 4  # 5C ld e, h

    @wp.func(inline=True)
    def op_5D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5D ld e, l
        x = cpu.de & 0xFF  # 5D ld e, l
        y = cpu.hl & 0xFF  # 5D ld e, l
        x = y  # 5D ld e, l
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5D ld e, l
        cpu.prior = cpu.now  # 5D ld e, l
        cpu.now = cpu.now + 4  # 5D ld e, l

    @wp.func(inline=True)
    def op_5E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5E ld e, [hl]
        x = cpu.de & 0xFF  # 5E ld e, [hl]
        address_0 = cpu.hl & 0xFFFF  # 5E ld e, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 5E ld e, [hl]
        x = y  # 5E ld e, [hl]
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5E ld e, [hl]
        cpu.prior = cpu.now  # 5E ld e, [hl]
        cpu.now = cpu.now + 8  # 5E ld e, [hl]

    @wp.func(inline=True)
    def op_5F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld e, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 5F ld e, a
        x = cpu.de & 0xFF  # 5F ld e, a
        y = cpu.a  # 5F ld e, a
        x = y  # 5F ld e, a
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # 5F ld e, a
        cpu.prior = cpu.now  # 5F ld e, a
        cpu.now = cpu.now + 4  # 5F ld e, a

    @wp.func(inline=True)
    def op_60(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 60 ld h, b
        x = cpu.hl >> 8  # 60 ld h, b
        y = cpu.bc >> 8  # 60 ld h, b
        x = y  # 60 ld h, b
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 60 ld h, b
        cpu.prior = cpu.now  # 60 ld h, b
        cpu.now = cpu.now + 4  # 60 ld h, b

    @wp.func(inline=True)
    def op_61(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 61 ld h, c
        x = cpu.hl >> 8  # 61 ld h, c
        y = cpu.bc & 0xFF  # 61 ld h, c
        x = y  # 61 ld h, c
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 61 ld h, c
        cpu.prior = cpu.now  # 61 ld h, c
        cpu.now = cpu.now + 4  # 61 ld h, c

    @wp.func(inline=True)
    def op_62(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 62 ld h, d
        x = cpu.hl >> 8  # 62 ld h, d
        y = cpu.de >> 8  # 62 ld h, d
        x = y  # 62 ld h, d
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 62 ld h, d
        cpu.prior = cpu.now  # 62 ld h, d
        cpu.now = cpu.now + 4  # 62 ld h, d

    @wp.func(inline=True)
    def op_63(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 63 ld h, e
        x = cpu.hl >> 8  # 63 ld h, e
        y = cpu.de & 0xFF  # 63 ld h, e
        x = y  # 63 ld h, e
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 63 ld h, e
        cpu.prior = cpu.now  # 63 ld h, e
        cpu.now = cpu.now + 4  # 63 ld h, e

    @wp.func(inline=True)
    def op_64(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 64 ld h, h
        x = cpu.hl >> 8  # 64 ld h, h
        y = cpu.hl >> 8  # 64 ld h, h
        x = y  # 64 ld h, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 64 ld h, h
        cpu.prior = cpu.now  # 64 ld h, h
        cpu.now = cpu.now + 4  # 64 ld h, h

    @wp.func(inline=True)
    def op_65(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 65 ld h, l
        x = cpu.hl >> 8  # 65 ld h, l
        y = cpu.hl & 0xFF  # 65 ld h, l
        x = y  # 65 ld h, l
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 65 ld h, l
        cpu.prior = cpu.now  # 65 ld h, l
        cpu.now = cpu.now + 4  # 65 ld h, l

    @wp.func(inline=True)
    def op_66(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 66 ld h, [hl]
        x = cpu.hl >> 8  # 66 ld h, [hl]
        address_0 = cpu.hl & 0xFFFF  # 66 ld h, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 66 ld h, [hl]
        x = y  # 66 ld h, [hl]
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 66 ld h, [hl]
        cpu.prior = cpu.now  # 66 ld h, [hl]
        cpu.now = cpu.now + 8  # 66 ld h, [hl]

    @wp.func(inline=True)
    def op_67(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld h, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 67 ld h, a
        x = cpu.hl >> 8  # 67 ld h, a
        y = cpu.a  # 67 ld h, a
        x = y  # 67 ld h, a
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # 67 ld h, a
        cpu.prior = cpu.now  # 67 ld h, a
        cpu.now = cpu.now + 4  # 67 ld h, a

    @wp.func(inline=True)
    def op_68(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 68 ld l, b
        x = cpu.hl & 0xFF  # 68 ld l, b
        y = cpu.bc >> 8  # 68 ld l, b
        x = y  # 68 ld l, b
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 68 ld l, b
        cpu.prior = cpu.now  # 68 ld l, b
        cpu.now = cpu.now + 4  # 68 ld l, b

    @wp.func(inline=True)
    def op_69(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 69 ld l, c
        x = cpu.hl & 0xFF  # 69 ld l, c
        y = cpu.bc & 0xFF  # 69 ld l, c
        x = y  # 69 ld l, c
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 69 ld l, c
        cpu.prior = cpu.now  # 69 ld l, c
        cpu.now = cpu.now + 4  # 69 ld l, c

    @wp.func(inline=True)
    def op_6A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6A ld l, d
        x = cpu.hl & 0xFF  # 6A ld l, d
        y = cpu.de >> 8  # 6A ld l, d
        x = y  # 6A ld l, d
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6A ld l, d
        cpu.prior = cpu.now  # 6A ld l, d
        cpu.now = cpu.now + 4  # 6A ld l, d

    @wp.func(inline=True)
    def op_6B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6B ld l, e
        x = cpu.hl & 0xFF  # 6B ld l, e
        y = cpu.de & 0xFF  # 6B ld l, e
        x = y  # 6B ld l, e
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6B ld l, e
        cpu.prior = cpu.now  # 6B ld l, e
        cpu.now = cpu.now + 4  # 6B ld l, e

    @wp.func(inline=True)
    def op_6C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6C ld l, h
        x = cpu.hl & 0xFF  # 6C ld l, h
        y = cpu.hl >> 8  # 6C ld l, h
        x = y  # 6C ld l, h
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6C ld l, h
        cpu.prior = cpu.now  # 6C ld l, h
        cpu.now = cpu.now + 4  # 6C ld l, h

    @wp.func(inline=True)
    def op_6D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6D ld l, l
        x = cpu.hl & 0xFF  # 6D ld l, l
        y = cpu.hl & 0xFF  # 6D ld l, l
        x = y  # 6D ld l, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6D ld l, l
        cpu.prior = cpu.now  # 6D ld l, l
        cpu.now = cpu.now + 4  # 6D ld l, l

    @wp.func(inline=True)
    def op_6E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6E ld l, [hl]
        x = cpu.hl & 0xFF  # 6E ld l, [hl]
        address_0 = cpu.hl & 0xFFFF  # 6E ld l, [hl]
        y = read(cpu, m, address_0, 0, 0)  # 6E ld l, [hl]
        x = y  # 6E ld l, [hl]
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6E ld l, [hl]
        cpu.prior = cpu.now  # 6E ld l, [hl]
        cpu.now = cpu.now + 8  # 6E ld l, [hl]

    @wp.func(inline=True)
    def op_6F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld l, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 6F ld l, a
        x = cpu.hl & 0xFF  # 6F ld l, a
        y = cpu.a  # 6F ld l, a
        x = y  # 6F ld l, a
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # 6F ld l, a
        cpu.prior = cpu.now  # 6F ld l, a
        cpu.now = cpu.now + 4  # 6F ld l, a

    @wp.func(inline=True)
    def op_70(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 70 ld [hl], b
        x = cpu.bc >> 8  # 70 ld [hl], b
        address_0 = cpu.hl & 0xFFFF  # 70 ld [hl], b
        write(cpu, m, address_0, x, 0, 0)  # 70 ld [hl], b
        cpu.prior = cpu.now  # 70 ld [hl], b
        cpu.now = cpu.now + 8  # 70 ld [hl], b

    @wp.func(inline=True)
    def op_71(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 71 ld [hl], c
        x = cpu.bc & 0xFF  # 71 ld [hl], c
        address_0 = cpu.hl & 0xFFFF  # 71 ld [hl], c
        write(cpu, m, address_0, x, 0, 0)  # 71 ld [hl], c
        cpu.prior = cpu.now  # 71 ld [hl], c
        cpu.now = cpu.now + 8  # 71 ld [hl], c

    @wp.func(inline=True)
    def op_72(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 72 ld [hl], d
        x = cpu.de >> 8  # 72 ld [hl], d
        address_0 = cpu.hl & 0xFFFF  # 72 ld [hl], d
        write(cpu, m, address_0, x, 0, 0)  # 72 ld [hl], d
        cpu.prior = cpu.now  # 72 ld [hl], d
        cpu.now = cpu.now + 8  # 72 ld [hl], d

    @wp.func(inline=True)
    def op_73(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 73 ld [hl], e
        x = cpu.de & 0xFF  # 73 ld [hl], e
        address_0 = cpu.hl & 0xFFFF  # 73 ld [hl], e
        write(cpu, m, address_0, x, 0, 0)  # 73 ld [hl], e
        cpu.prior = cpu.now  # 73 ld [hl], e
        cpu.now = cpu.now + 8  # 73 ld [hl], e

    @wp.func(inline=True)
    def op_74(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 74 ld [hl], h
        x = cpu.hl >> 8  # 74 ld [hl], h
        address_0 = cpu.hl & 0xFFFF  # 74 ld [hl], h
        write(cpu, m, address_0, x, 0, 0)  # 74 ld [hl], h
        cpu.prior = cpu.now  # 74 ld [hl], h
        cpu.now = cpu.now + 8  # 74 ld [hl], h

    @wp.func(inline=True)
    def op_75(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 75 ld [hl], l
        x = cpu.hl & 0xFF  # 75 ld [hl], l
        address_0 = cpu.hl & 0xFFFF  # 75 ld [hl], l
        write(cpu, m, address_0, x, 0, 0)  # 75 ld [hl], l
        cpu.prior = cpu.now  # 75 ld [hl], l
        cpu.now = cpu.now + 8  # 75 ld [hl], l

    @wp.func(inline=True)
    def op_76(cpu: wp.ref[Cpu], m: Machine, code: int):  # halt
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 76 halt
        disturb(m)  # 76 halt
        halt(cpu, m)  # 76 halt
        cpu.prior = cpu.now  # 76 halt
        cpu.now = cpu.now + 4  # 76 halt

    @wp.func(inline=True)
    def op_77(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [hl], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 77 ld [hl], a
        x = cpu.a  # 77 ld [hl], a
        address_0 = cpu.hl & 0xFFFF  # 77 ld [hl], a
        write(cpu, m, address_0, x, 0, 0)  # 77 ld [hl], a
        cpu.prior = cpu.now  # 77 ld [hl], a
        cpu.now = cpu.now + 8  # 77 ld [hl], a

    @wp.func(inline=True)
    def op_78(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 78 ld a, b
        x = cpu.a  # 78 ld a, b
        y = cpu.bc >> 8  # 78 ld a, b
        x = y  # 78 ld a, b
        cpu.a = x & 0xFF  # 78 ld a, b
        cpu.prior = cpu.now  # 78 ld a, b
        cpu.now = cpu.now + 4  # 78 ld a, b

    @wp.func(inline=True)
    def op_79(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 79 ld a, c
        x = cpu.a  # 79 ld a, c
        y = cpu.bc & 0xFF  # 79 ld a, c
        x = y  # 79 ld a, c
        cpu.a = x & 0xFF  # 79 ld a, c
        cpu.prior = cpu.now  # 79 ld a, c
        cpu.now = cpu.now + 4  # 79 ld a, c

    @wp.func(inline=True)
    def op_7A(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7A ld a, d
        x = cpu.a  # 7A ld a, d
        y = cpu.de >> 8  # 7A ld a, d
        x = y  # 7A ld a, d
        cpu.a = x & 0xFF  # 7A ld a, d
        cpu.prior = cpu.now  # 7A ld a, d
        cpu.now = cpu.now + 4  # 7A ld a, d

    @wp.func(inline=True)
    def op_7B(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7B ld a, e
        x = cpu.a  # 7B ld a, e
        y = cpu.de & 0xFF  # 7B ld a, e
        x = y  # 7B ld a, e
        cpu.a = x & 0xFF  # 7B ld a, e
        cpu.prior = cpu.now  # 7B ld a, e
        cpu.now = cpu.now + 4  # 7B ld a, e

    @wp.func(inline=True)
    def op_7C(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7C ld a, h
        x = cpu.a  # 7C ld a, h
        y = cpu.hl >> 8  # 7C ld a, h
        x = y  # 7C ld a, h
        cpu.a = x & 0xFF  # 7C ld a, h
        cpu.prior = cpu.now  # 7C ld a, h
        cpu.now = cpu.now + 4  # 7C ld a, h

    @wp.func(inline=True)
    def op_7D(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7D ld a, l
        x = cpu.a  # 7D ld a, l
        y = cpu.hl & 0xFF  # 7D ld a, l
        x = y  # 7D ld a, l
        cpu.a = x & 0xFF  # 7D ld a, l
        cpu.prior = cpu.now  # 7D ld a, l
        cpu.now = cpu.now + 4  # 7D ld a, l

    @wp.func(inline=True)
    def op_7E(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7E ld a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 7E ld a, [hl]
        x = read(cpu, m, address_0, 0, 4)  # 7E ld a, [hl]
        cpu.a = x & 0xFF  # 7E ld a, [hl]
        cpu.prior = cpu.now  # 7E ld a, [hl]
        cpu.now = cpu.now + 8  # 7E ld a, [hl]

    @wp.func(inline=True)
    def op_7F(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 7F ld a, a
        x = cpu.a  # 7F ld a, a
        y = cpu.a  # 7F ld a, a
        x = y  # 7F ld a, a
        cpu.a = x & 0xFF  # 7F ld a, a
        cpu.prior = cpu.now  # 7F ld a, a
        cpu.now = cpu.now + 4  # 7F ld a, a

    @wp.func(inline=True)
    def op_80(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 80 add a, b
        x = cpu.bc >> 8  # 80 add a, b
        r = cpu.a + x  # 80 add a, b
        carries = cpu.a ^ x ^ r  # 80 add a, b
        cpu.a = r & 0xFF  # 80 add a, b
        cpu.zf = cpu.a == 0  # 80 add a, b
        cpu.nf = False  # 80 add a, b
        cpu.hf = (carries & 0x10) != 0  # 80 add a, b
        cpu.cf = r > 0xFF  # 80 add a, b
        cpu.prior = cpu.now  # 80 add a, b
        cpu.now = cpu.now + 4  # 80 add a, b

    @wp.func(inline=True)
    def op_81(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 81 add a, c
        x = cpu.bc & 0xFF  # 81 add a, c
        r = cpu.a + x  # 81 add a, c
        carries = cpu.a ^ x ^ r  # 81 add a, c
        cpu.a = r & 0xFF  # 81 add a, c
        cpu.zf = cpu.a == 0  # 81 add a, c
        cpu.nf = False  # 81 add a, c
        cpu.hf = (carries & 0x10) != 0  # 81 add a, c
        cpu.cf = r > 0xFF  # 81 add a, c
        cpu.prior = cpu.now  # 81 add a, c
        cpu.now = cpu.now + 4  # 81 add a, c

    @wp.func(inline=True)
    def op_82(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 82 add a, d
        x = cpu.de >> 8  # 82 add a, d
        r = cpu.a + x  # 82 add a, d
        carries = cpu.a ^ x ^ r  # 82 add a, d
        cpu.a = r & 0xFF  # 82 add a, d
        cpu.zf = cpu.a == 0  # 82 add a, d
        cpu.nf = False  # 82 add a, d
        cpu.hf = (carries & 0x10) != 0  # 82 add a, d
        cpu.cf = r > 0xFF  # 82 add a, d
        cpu.prior = cpu.now  # 82 add a, d
        cpu.now = cpu.now + 4  # 82 add a, d

    @wp.func(inline=True)
    def op_83(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 83 add a, e
        x = cpu.de & 0xFF  # 83 add a, e
        r = cpu.a + x  # 83 add a, e
        carries = cpu.a ^ x ^ r  # 83 add a, e
        cpu.a = r & 0xFF  # 83 add a, e
        cpu.zf = cpu.a == 0  # 83 add a, e
        cpu.nf = False  # 83 add a, e
        cpu.hf = (carries & 0x10) != 0  # 83 add a, e
        cpu.cf = r > 0xFF  # 83 add a, e
        cpu.prior = cpu.now  # 83 add a, e
        cpu.now = cpu.now + 4  # 83 add a, e

    @wp.func(inline=True)
    def op_84(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 84 add a, h
        x = cpu.hl >> 8  # 84 add a, h
        r = cpu.a + x  # 84 add a, h
        carries = cpu.a ^ x ^ r  # 84 add a, h
        cpu.a = r & 0xFF  # 84 add a, h
        cpu.zf = cpu.a == 0  # 84 add a, h
        cpu.nf = False  # 84 add a, h
        cpu.hf = (carries & 0x10) != 0  # 84 add a, h
        cpu.cf = r > 0xFF  # 84 add a, h
        cpu.prior = cpu.now  # 84 add a, h
        cpu.now = cpu.now + 4  # 84 add a, h

    @wp.func(inline=True)
    def op_85(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 85 add a, l
        x = cpu.hl & 0xFF  # 85 add a, l
        r = cpu.a + x  # 85 add a, l
        carries = cpu.a ^ x ^ r  # 85 add a, l
        cpu.a = r & 0xFF  # 85 add a, l
        cpu.zf = cpu.a == 0  # 85 add a, l
        cpu.nf = False  # 85 add a, l
        cpu.hf = (carries & 0x10) != 0  # 85 add a, l
        cpu.cf = r > 0xFF  # 85 add a, l
        cpu.prior = cpu.now  # 85 add a, l
        cpu.now = cpu.now + 4  # 85 add a, l

    @wp.func(inline=True)
    def op_86(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 86 add a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 86 add a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 86 add a, [hl]
        r = cpu.a + x  # 86 add a, [hl]
        carries = cpu.a ^ x ^ r  # 86 add a, [hl]
        cpu.a = r & 0xFF  # 86 add a, [hl]
        cpu.zf = cpu.a == 0  # 86 add a, [hl]
        cpu.nf = False  # 86 add a, [hl]
        cpu.hf = (carries & 0x10) != 0  # 86 add a, [hl]
        cpu.cf = r > 0xFF  # 86 add a, [hl]
        cpu.prior = cpu.now  # 86 add a, [hl]
        cpu.now = cpu.now + 8  # 86 add a, [hl]

    @wp.func(inline=True)
    def op_87(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 87 add a, a
        x = cpu.a  # 87 add a, a
        r = cpu.a + x  # 87 add a, a
        carries = cpu.a ^ x ^ r  # 87 add a, a
        cpu.a = r & 0xFF  # 87 add a, a
        cpu.zf = cpu.a == 0  # 87 add a, a
        cpu.nf = False  # 87 add a, a
        cpu.hf = (carries & 0x10) != 0  # 87 add a, a
        cpu.cf = r > 0xFF  # 87 add a, a
        cpu.prior = cpu.now  # 87 add a, a
        cpu.now = cpu.now + 4  # 87 add a, a

    @wp.func(inline=True)
    def op_88(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 88 adc a, b
        x = cpu.bc >> 8  # 88 adc a, b
        r = cpu.a + x + int(cpu.cf)  # 88 adc a, b
        carries = cpu.a ^ x ^ r  # 88 adc a, b
        cpu.a = r & 0xFF  # 88 adc a, b
        cpu.zf = cpu.a == 0  # 88 adc a, b
        cpu.nf = False  # 88 adc a, b
        cpu.hf = (carries & 0x10) != 0  # 88 adc a, b
        cpu.cf = r > 0xFF  # 88 adc a, b
        cpu.prior = cpu.now  # 88 adc a, b
        cpu.now = cpu.now + 4  # 88 adc a, b

    @wp.func(inline=True)
    def op_89(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 89 adc a, c
        x = cpu.bc & 0xFF  # 89 adc a, c
        r = cpu.a + x + int(cpu.cf)  # 89 adc a, c
        carries = cpu.a ^ x ^ r  # 89 adc a, c
        cpu.a = r & 0xFF  # 89 adc a, c
        cpu.zf = cpu.a == 0  # 89 adc a, c
        cpu.nf = False  # 89 adc a, c
        cpu.hf = (carries & 0x10) != 0  # 89 adc a, c
        cpu.cf = r > 0xFF  # 89 adc a, c
        cpu.prior = cpu.now  # 89 adc a, c
        cpu.now = cpu.now + 4  # 89 adc a, c

    @wp.func(inline=True)
    def op_8A(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8A adc a, d
        x = cpu.de >> 8  # 8A adc a, d
        r = cpu.a + x + int(cpu.cf)  # 8A adc a, d
        carries = cpu.a ^ x ^ r  # 8A adc a, d
        cpu.a = r & 0xFF  # 8A adc a, d
        cpu.zf = cpu.a == 0  # 8A adc a, d
        cpu.nf = False  # 8A adc a, d
        cpu.hf = (carries & 0x10) != 0  # 8A adc a, d
        cpu.cf = r > 0xFF  # 8A adc a, d
        cpu.prior = cpu.now  # 8A adc a, d
        cpu.now = cpu.now + 4  # 8A adc a, d

    @wp.func(inline=True)
    def op_8B(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8B adc a, e
        x = cpu.de & 0xFF  # 8B adc a, e
        r = cpu.a + x + int(cpu.cf)  # 8B adc a, e
        carries = cpu.a ^ x ^ r  # 8B adc a, e
        cpu.a = r & 0xFF  # 8B adc a, e
        cpu.zf = cpu.a == 0  # 8B adc a, e
        cpu.nf = False  # 8B adc a, e
        cpu.hf = (carries & 0x10) != 0  # 8B adc a, e
        cpu.cf = r > 0xFF  # 8B adc a, e
        cpu.prior = cpu.now  # 8B adc a, e
        cpu.now = cpu.now + 4  # 8B adc a, e

    @wp.func(inline=True)
    def op_8C(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8C adc a, h
        x = cpu.hl >> 8  # 8C adc a, h
        r = cpu.a + x + int(cpu.cf)  # 8C adc a, h
        carries = cpu.a ^ x ^ r  # 8C adc a, h
        cpu.a = r & 0xFF  # 8C adc a, h
        cpu.zf = cpu.a == 0  # 8C adc a, h
        cpu.nf = False  # 8C adc a, h
        cpu.hf = (carries & 0x10) != 0  # 8C adc a, h
        cpu.cf = r > 0xFF  # 8C adc a, h
        cpu.prior = cpu.now  # 8C adc a, h
        cpu.now = cpu.now + 4  # 8C adc a, h

    @wp.func(inline=True)
    def op_8D(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8D adc a, l
        x = cpu.hl & 0xFF  # 8D adc a, l
        r = cpu.a + x + int(cpu.cf)  # 8D adc a, l
        carries = cpu.a ^ x ^ r  # 8D adc a, l
        cpu.a = r & 0xFF  # 8D adc a, l
        cpu.zf = cpu.a == 0  # 8D adc a, l
        cpu.nf = False  # 8D adc a, l
        cpu.hf = (carries & 0x10) != 0  # 8D adc a, l
        cpu.cf = r > 0xFF  # 8D adc a, l
        cpu.prior = cpu.now  # 8D adc a, l
        cpu.now = cpu.now + 4  # 8D adc a, l

    @wp.func(inline=True)
    def op_8E(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8E adc a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 8E adc a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 8E adc a, [hl]
        r = cpu.a + x + int(cpu.cf)  # 8E adc a, [hl]
        carries = cpu.a ^ x ^ r  # 8E adc a, [hl]
        cpu.a = r & 0xFF  # 8E adc a, [hl]
        cpu.zf = cpu.a == 0  # 8E adc a, [hl]
        cpu.nf = False  # 8E adc a, [hl]
        cpu.hf = (carries & 0x10) != 0  # 8E adc a, [hl]
        cpu.cf = r > 0xFF  # 8E adc a, [hl]
        cpu.prior = cpu.now  # 8E adc a, [hl]
        cpu.now = cpu.now + 8  # 8E adc a, [hl]

    @wp.func(inline=True)
    def op_8F(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 8F adc a, a
        x = cpu.a  # 8F adc a, a
        r = cpu.a + x + int(cpu.cf)  # 8F adc a, a
        carries = cpu.a ^ x ^ r  # 8F adc a, a
        cpu.a = r & 0xFF  # 8F adc a, a
        cpu.zf = cpu.a == 0  # 8F adc a, a
        cpu.nf = False  # 8F adc a, a
        cpu.hf = (carries & 0x10) != 0  # 8F adc a, a
        cpu.cf = r > 0xFF  # 8F adc a, a
        cpu.prior = cpu.now  # 8F adc a, a
        cpu.now = cpu.now + 4  # 8F adc a, a

    @wp.func(inline=True)
    def op_90(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 90 sub a, b
        x = cpu.bc >> 8  # 90 sub a, b
        r = cpu.a - x  # 90 sub a, b
        borrows = cpu.a ^ x ^ r  # 90 sub a, b
        cpu.a = r & 0xFF  # 90 sub a, b
        cpu.zf = cpu.a == 0  # 90 sub a, b
        cpu.nf = True  # 90 sub a, b
        cpu.hf = (borrows & 0x10) != 0  # 90 sub a, b
        cpu.cf = r < 0  # 90 sub a, b
        cpu.prior = cpu.now  # 90 sub a, b
        cpu.now = cpu.now + 4  # 90 sub a, b

    @wp.func(inline=True)
    def op_91(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 91 sub a, c
        x = cpu.bc & 0xFF  # 91 sub a, c
        r = cpu.a - x  # 91 sub a, c
        borrows = cpu.a ^ x ^ r  # 91 sub a, c
        cpu.a = r & 0xFF  # 91 sub a, c
        cpu.zf = cpu.a == 0  # 91 sub a, c
        cpu.nf = True  # 91 sub a, c
        cpu.hf = (borrows & 0x10) != 0  # 91 sub a, c
        cpu.cf = r < 0  # 91 sub a, c
        cpu.prior = cpu.now  # 91 sub a, c
        cpu.now = cpu.now + 4  # 91 sub a, c

    @wp.func(inline=True)
    def op_92(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 92 sub a, d
        x = cpu.de >> 8  # 92 sub a, d
        r = cpu.a - x  # 92 sub a, d
        borrows = cpu.a ^ x ^ r  # 92 sub a, d
        cpu.a = r & 0xFF  # 92 sub a, d
        cpu.zf = cpu.a == 0  # 92 sub a, d
        cpu.nf = True  # 92 sub a, d
        cpu.hf = (borrows & 0x10) != 0  # 92 sub a, d
        cpu.cf = r < 0  # 92 sub a, d
        cpu.prior = cpu.now  # 92 sub a, d
        cpu.now = cpu.now + 4  # 92 sub a, d

    @wp.func(inline=True)
    def op_93(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 93 sub a, e
        x = cpu.de & 0xFF  # 93 sub a, e
        r = cpu.a - x  # 93 sub a, e
        borrows = cpu.a ^ x ^ r  # 93 sub a, e
        cpu.a = r & 0xFF  # 93 sub a, e
        cpu.zf = cpu.a == 0  # 93 sub a, e
        cpu.nf = True  # 93 sub a, e
        cpu.hf = (borrows & 0x10) != 0  # 93 sub a, e
        cpu.cf = r < 0  # 93 sub a, e
        cpu.prior = cpu.now  # 93 sub a, e
        cpu.now = cpu.now + 4  # 93 sub a, e

    @wp.func(inline=True)
    def op_94(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 94 sub a, h
        x = cpu.hl >> 8  # 94 sub a, h
        r = cpu.a - x  # 94 sub a, h
        borrows = cpu.a ^ x ^ r  # 94 sub a, h
        cpu.a = r & 0xFF  # 94 sub a, h
        cpu.zf = cpu.a == 0  # 94 sub a, h
        cpu.nf = True  # 94 sub a, h
        cpu.hf = (borrows & 0x10) != 0  # 94 sub a, h
        cpu.cf = r < 0  # 94 sub a, h
        cpu.prior = cpu.now  # 94 sub a, h
        cpu.now = cpu.now + 4  # 94 sub a, h

    @wp.func(inline=True)
    def op_95(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 95 sub a, l
        x = cpu.hl & 0xFF  # 95 sub a, l
        r = cpu.a - x  # 95 sub a, l
        borrows = cpu.a ^ x ^ r  # 95 sub a, l
        cpu.a = r & 0xFF  # 95 sub a, l
        cpu.zf = cpu.a == 0  # 95 sub a, l
        cpu.nf = True  # 95 sub a, l
        cpu.hf = (borrows & 0x10) != 0  # 95 sub a, l
        cpu.cf = r < 0  # 95 sub a, l
        cpu.prior = cpu.now  # 95 sub a, l
        cpu.now = cpu.now + 4  # 95 sub a, l

    @wp.func(inline=True)
    def op_96(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 96 sub a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 96 sub a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 96 sub a, [hl]
        r = cpu.a - x  # 96 sub a, [hl]
        borrows = cpu.a ^ x ^ r  # 96 sub a, [hl]
        cpu.a = r & 0xFF  # 96 sub a, [hl]
        cpu.zf = cpu.a == 0  # 96 sub a, [hl]
        cpu.nf = True  # 96 sub a, [hl]
        cpu.hf = (borrows & 0x10) != 0  # 96 sub a, [hl]
        cpu.cf = r < 0  # 96 sub a, [hl]
        cpu.prior = cpu.now  # 96 sub a, [hl]
        cpu.now = cpu.now + 8  # 96 sub a, [hl]

    @wp.func(inline=True)
    def op_97(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 97 sub a, a
        x = cpu.a  # 97 sub a, a
        r = cpu.a - x  # 97 sub a, a
        borrows = cpu.a ^ x ^ r  # 97 sub a, a
        cpu.a = r & 0xFF  # 97 sub a, a
        cpu.zf = cpu.a == 0  # 97 sub a, a
        cpu.nf = True  # 97 sub a, a
        cpu.hf = (borrows & 0x10) != 0  # 97 sub a, a
        cpu.cf = r < 0  # 97 sub a, a
        cpu.prior = cpu.now  # 97 sub a, a
        cpu.now = cpu.now + 4  # 97 sub a, a

    @wp.func(inline=True)
    def op_98(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 98 sbc a, b
        x = cpu.bc >> 8  # 98 sbc a, b
        r = (cpu.a - x) - int(cpu.cf)  # 98 sbc a, b
        borrows = cpu.a ^ x ^ r  # 98 sbc a, b
        cpu.a = r & 0xFF  # 98 sbc a, b
        cpu.zf = cpu.a == 0  # 98 sbc a, b
        cpu.nf = True  # 98 sbc a, b
        cpu.hf = (borrows & 0x10) != 0  # 98 sbc a, b
        cpu.cf = r < 0  # 98 sbc a, b
        cpu.prior = cpu.now  # 98 sbc a, b
        cpu.now = cpu.now + 4  # 98 sbc a, b

    @wp.func(inline=True)
    def op_99(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 99 sbc a, c
        x = cpu.bc & 0xFF  # 99 sbc a, c
        r = (cpu.a - x) - int(cpu.cf)  # 99 sbc a, c
        borrows = cpu.a ^ x ^ r  # 99 sbc a, c
        cpu.a = r & 0xFF  # 99 sbc a, c
        cpu.zf = cpu.a == 0  # 99 sbc a, c
        cpu.nf = True  # 99 sbc a, c
        cpu.hf = (borrows & 0x10) != 0  # 99 sbc a, c
        cpu.cf = r < 0  # 99 sbc a, c
        cpu.prior = cpu.now  # 99 sbc a, c
        cpu.now = cpu.now + 4  # 99 sbc a, c

    @wp.func(inline=True)
    def op_9A(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9A sbc a, d
        x = cpu.de >> 8  # 9A sbc a, d
        r = (cpu.a - x) - int(cpu.cf)  # 9A sbc a, d
        borrows = cpu.a ^ x ^ r  # 9A sbc a, d
        cpu.a = r & 0xFF  # 9A sbc a, d
        cpu.zf = cpu.a == 0  # 9A sbc a, d
        cpu.nf = True  # 9A sbc a, d
        cpu.hf = (borrows & 0x10) != 0  # 9A sbc a, d
        cpu.cf = r < 0  # 9A sbc a, d
        cpu.prior = cpu.now  # 9A sbc a, d
        cpu.now = cpu.now + 4  # 9A sbc a, d

    @wp.func(inline=True)
    def op_9B(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9B sbc a, e
        x = cpu.de & 0xFF  # 9B sbc a, e
        r = (cpu.a - x) - int(cpu.cf)  # 9B sbc a, e
        borrows = cpu.a ^ x ^ r  # 9B sbc a, e
        cpu.a = r & 0xFF  # 9B sbc a, e
        cpu.zf = cpu.a == 0  # 9B sbc a, e
        cpu.nf = True  # 9B sbc a, e
        cpu.hf = (borrows & 0x10) != 0  # 9B sbc a, e
        cpu.cf = r < 0  # 9B sbc a, e
        cpu.prior = cpu.now  # 9B sbc a, e
        cpu.now = cpu.now + 4  # 9B sbc a, e

    @wp.func(inline=True)
    def op_9C(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9C sbc a, h
        x = cpu.hl >> 8  # 9C sbc a, h
        r = (cpu.a - x) - int(cpu.cf)  # 9C sbc a, h
        borrows = cpu.a ^ x ^ r  # 9C sbc a, h
        cpu.a = r & 0xFF  # 9C sbc a, h
        cpu.zf = cpu.a == 0  # 9C sbc a, h
        cpu.nf = True  # 9C sbc a, h
        cpu.hf = (borrows & 0x10) != 0  # 9C sbc a, h
        cpu.cf = r < 0  # 9C sbc a, h
        cpu.prior = cpu.now  # 9C sbc a, h
        cpu.now = cpu.now + 4  # 9C sbc a, h

    @wp.func(inline=True)
    def op_9D(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9D sbc a, l
        x = cpu.hl & 0xFF  # 9D sbc a, l
        r = (cpu.a - x) - int(cpu.cf)  # 9D sbc a, l
        borrows = cpu.a ^ x ^ r  # 9D sbc a, l
        cpu.a = r & 0xFF  # 9D sbc a, l
        cpu.zf = cpu.a == 0  # 9D sbc a, l
        cpu.nf = True  # 9D sbc a, l
        cpu.hf = (borrows & 0x10) != 0  # 9D sbc a, l
        cpu.cf = r < 0  # 9D sbc a, l
        cpu.prior = cpu.now  # 9D sbc a, l
        cpu.now = cpu.now + 4  # 9D sbc a, l

    @wp.func(inline=True)
    def op_9E(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9E sbc a, [hl]
        address_0 = cpu.hl & 0xFFFF  # 9E sbc a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # 9E sbc a, [hl]
        r = (cpu.a - x) - int(cpu.cf)  # 9E sbc a, [hl]
        borrows = cpu.a ^ x ^ r  # 9E sbc a, [hl]
        cpu.a = r & 0xFF  # 9E sbc a, [hl]
        cpu.zf = cpu.a == 0  # 9E sbc a, [hl]
        cpu.nf = True  # 9E sbc a, [hl]
        cpu.hf = (borrows & 0x10) != 0  # 9E sbc a, [hl]
        cpu.cf = r < 0  # 9E sbc a, [hl]
        cpu.prior = cpu.now  # 9E sbc a, [hl]
        cpu.now = cpu.now + 8  # 9E sbc a, [hl]

    @wp.func(inline=True)
    def op_9F(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # 9F sbc a, a
        x = cpu.a  # 9F sbc a, a
        r = (cpu.a - x) - int(cpu.cf)  # 9F sbc a, a
        borrows = cpu.a ^ x ^ r  # 9F sbc a, a
        cpu.a = r & 0xFF  # 9F sbc a, a
        cpu.zf = cpu.a == 0  # 9F sbc a, a
        cpu.nf = True  # 9F sbc a, a
        cpu.hf = (borrows & 0x10) != 0  # 9F sbc a, a
        cpu.cf = r < 0  # 9F sbc a, a
        cpu.prior = cpu.now  # 9F sbc a, a
        cpu.now = cpu.now + 4  # 9F sbc a, a

    @wp.func(inline=True)
    def op_A0(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A0 and a, b
        x = cpu.bc >> 8  # A0 and a, b
        cpu.a = cpu.a & x & 0xFF  # A0 and a, b
        cpu.zf = cpu.a == 0  # A0 and a, b
        cpu.nf = False  # A0 and a, b
        cpu.hf = True  # A0 and a, b
        cpu.cf = False  # A0 and a, b
        cpu.prior = cpu.now  # A0 and a, b
        cpu.now = cpu.now + 4  # A0 and a, b

    @wp.func(inline=True)
    def op_A1(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A1 and a, c
        x = cpu.bc & 0xFF  # A1 and a, c
        cpu.a = cpu.a & x & 0xFF  # A1 and a, c
        cpu.zf = cpu.a == 0  # A1 and a, c
        cpu.nf = False  # A1 and a, c
        cpu.hf = True  # A1 and a, c
        cpu.cf = False  # A1 and a, c
        cpu.prior = cpu.now  # A1 and a, c
        cpu.now = cpu.now + 4  # A1 and a, c

    @wp.func(inline=True)
    def op_A2(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A2 and a, d
        x = cpu.de >> 8  # A2 and a, d
        cpu.a = cpu.a & x & 0xFF  # A2 and a, d
        cpu.zf = cpu.a == 0  # A2 and a, d
        cpu.nf = False  # A2 and a, d
        cpu.hf = True  # A2 and a, d
        cpu.cf = False  # A2 and a, d
        cpu.prior = cpu.now  # A2 and a, d
        cpu.now = cpu.now + 4  # A2 and a, d

    @wp.func(inline=True)
    def op_A3(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A3 and a, e
        x = cpu.de & 0xFF  # A3 and a, e
        cpu.a = cpu.a & x & 0xFF  # A3 and a, e
        cpu.zf = cpu.a == 0  # A3 and a, e
        cpu.nf = False  # A3 and a, e
        cpu.hf = True  # A3 and a, e
        cpu.cf = False  # A3 and a, e
        cpu.prior = cpu.now  # A3 and a, e
        cpu.now = cpu.now + 4  # A3 and a, e

    @wp.func(inline=True)
    def op_A4(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A4 and a, h
        x = cpu.hl >> 8  # A4 and a, h
        cpu.a = cpu.a & x & 0xFF  # A4 and a, h
        cpu.zf = cpu.a == 0  # A4 and a, h
        cpu.nf = False  # A4 and a, h
        cpu.hf = True  # A4 and a, h
        cpu.cf = False  # A4 and a, h
        cpu.prior = cpu.now  # A4 and a, h
        cpu.now = cpu.now + 4  # A4 and a, h

    @wp.func(inline=True)
    def op_A5(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A5 and a, l
        x = cpu.hl & 0xFF  # A5 and a, l
        cpu.a = cpu.a & x & 0xFF  # A5 and a, l
        cpu.zf = cpu.a == 0  # A5 and a, l
        cpu.nf = False  # A5 and a, l
        cpu.hf = True  # A5 and a, l
        cpu.cf = False  # A5 and a, l
        cpu.prior = cpu.now  # A5 and a, l
        cpu.now = cpu.now + 4  # A5 and a, l

    @wp.func(inline=True)
    def op_A6(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A6 and a, [hl]
        address_0 = cpu.hl & 0xFFFF  # A6 and a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # A6 and a, [hl]
        cpu.a = cpu.a & x & 0xFF  # A6 and a, [hl]
        cpu.zf = cpu.a == 0  # A6 and a, [hl]
        cpu.nf = False  # A6 and a, [hl]
        cpu.hf = True  # A6 and a, [hl]
        cpu.cf = False  # A6 and a, [hl]
        cpu.prior = cpu.now  # A6 and a, [hl]
        cpu.now = cpu.now + 8  # A6 and a, [hl]

    @wp.func(inline=True)
    def op_A7(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A7 and a, a
        x = cpu.a  # A7 and a, a
        cpu.a = cpu.a & x & 0xFF  # A7 and a, a
        cpu.zf = cpu.a == 0  # A7 and a, a
        cpu.nf = False  # A7 and a, a
        cpu.hf = True  # A7 and a, a
        cpu.cf = False  # A7 and a, a
        cpu.prior = cpu.now  # A7 and a, a
        cpu.now = cpu.now + 4  # A7 and a, a

    @wp.func(inline=True)
    def op_A8(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A8 xor a, b
        x = cpu.bc >> 8  # A8 xor a, b
        cpu.a = (cpu.a ^ x) & 0xFF  # A8 xor a, b
        cpu.zf = cpu.a == 0  # A8 xor a, b
        cpu.nf = False  # A8 xor a, b
        cpu.hf = False  # A8 xor a, b
        cpu.cf = False  # A8 xor a, b
        cpu.prior = cpu.now  # A8 xor a, b
        cpu.now = cpu.now + 4  # A8 xor a, b

    @wp.func(inline=True)
    def op_A9(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # A9 xor a, c
        x = cpu.bc & 0xFF  # A9 xor a, c
        cpu.a = (cpu.a ^ x) & 0xFF  # A9 xor a, c
        cpu.zf = cpu.a == 0  # A9 xor a, c
        cpu.nf = False  # A9 xor a, c
        cpu.hf = False  # A9 xor a, c
        cpu.cf = False  # A9 xor a, c
        cpu.prior = cpu.now  # A9 xor a, c
        cpu.now = cpu.now + 4  # A9 xor a, c

    @wp.func(inline=True)
    def op_AA(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AA xor a, d
        x = cpu.de >> 8  # AA xor a, d
        cpu.a = (cpu.a ^ x) & 0xFF  # AA xor a, d
        cpu.zf = cpu.a == 0  # AA xor a, d
        cpu.nf = False  # AA xor a, d
        cpu.hf = False  # AA xor a, d
        cpu.cf = False  # AA xor a, d
        cpu.prior = cpu.now  # AA xor a, d
        cpu.now = cpu.now + 4  # AA xor a, d

    @wp.func(inline=True)
    def op_AB(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AB xor a, e
        x = cpu.de & 0xFF  # AB xor a, e
        cpu.a = (cpu.a ^ x) & 0xFF  # AB xor a, e
        cpu.zf = cpu.a == 0  # AB xor a, e
        cpu.nf = False  # AB xor a, e
        cpu.hf = False  # AB xor a, e
        cpu.cf = False  # AB xor a, e
        cpu.prior = cpu.now  # AB xor a, e
        cpu.now = cpu.now + 4  # AB xor a, e

    @wp.func(inline=True)
    def op_AC(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AC xor a, h
        x = cpu.hl >> 8  # AC xor a, h
        cpu.a = (cpu.a ^ x) & 0xFF  # AC xor a, h
        cpu.zf = cpu.a == 0  # AC xor a, h
        cpu.nf = False  # AC xor a, h
        cpu.hf = False  # AC xor a, h
        cpu.cf = False  # AC xor a, h
        cpu.prior = cpu.now  # AC xor a, h
        cpu.now = cpu.now + 4  # AC xor a, h

    @wp.func(inline=True)
    def op_AD(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AD xor a, l
        x = cpu.hl & 0xFF  # AD xor a, l
        cpu.a = (cpu.a ^ x) & 0xFF  # AD xor a, l
        cpu.zf = cpu.a == 0  # AD xor a, l
        cpu.nf = False  # AD xor a, l
        cpu.hf = False  # AD xor a, l
        cpu.cf = False  # AD xor a, l
        cpu.prior = cpu.now  # AD xor a, l
        cpu.now = cpu.now + 4  # AD xor a, l

    @wp.func(inline=True)
    def op_AE(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AE xor a, [hl]
        address_0 = cpu.hl & 0xFFFF  # AE xor a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # AE xor a, [hl]
        cpu.a = (cpu.a ^ x) & 0xFF  # AE xor a, [hl]
        cpu.zf = cpu.a == 0  # AE xor a, [hl]
        cpu.nf = False  # AE xor a, [hl]
        cpu.hf = False  # AE xor a, [hl]
        cpu.cf = False  # AE xor a, [hl]
        cpu.prior = cpu.now  # AE xor a, [hl]
        cpu.now = cpu.now + 8  # AE xor a, [hl]

    @wp.func(inline=True)
    def op_AF(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # AF xor a, a
        x = cpu.a  # AF xor a, a
        cpu.a = (cpu.a ^ x) & 0xFF  # AF xor a, a
        cpu.zf = cpu.a == 0  # AF xor a, a
        cpu.nf = False  # AF xor a, a
        cpu.hf = False  # AF xor a, a
        cpu.cf = False  # AF xor a, a
        cpu.prior = cpu.now  # AF xor a, a
        cpu.now = cpu.now + 4  # AF xor a, a

    @wp.func(inline=True)
    def op_B0(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B0 or a, b
        x = cpu.bc >> 8  # B0 or a, b
        cpu.a = (cpu.a | x) & 0xFF  # B0 or a, b
        cpu.zf = cpu.a == 0  # B0 or a, b
        cpu.nf = False  # B0 or a, b
        cpu.hf = False  # B0 or a, b
        cpu.cf = False  # B0 or a, b
        cpu.prior = cpu.now  # B0 or a, b
        cpu.now = cpu.now + 4  # B0 or a, b

    @wp.func(inline=True)
    def op_B1(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B1 or a, c
        x = cpu.bc & 0xFF  # B1 or a, c
        cpu.a = (cpu.a | x) & 0xFF  # B1 or a, c
        cpu.zf = cpu.a == 0  # B1 or a, c
        cpu.nf = False  # B1 or a, c
        cpu.hf = False  # B1 or a, c
        cpu.cf = False  # B1 or a, c
        cpu.prior = cpu.now  # B1 or a, c
        cpu.now = cpu.now + 4  # B1 or a, c

    @wp.func(inline=True)
    def op_B2(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B2 or a, d
        x = cpu.de >> 8  # B2 or a, d
        cpu.a = (cpu.a | x) & 0xFF  # B2 or a, d
        cpu.zf = cpu.a == 0  # B2 or a, d
        cpu.nf = False  # B2 or a, d
        cpu.hf = False  # B2 or a, d
        cpu.cf = False  # B2 or a, d
        cpu.prior = cpu.now  # B2 or a, d
        cpu.now = cpu.now + 4  # B2 or a, d

    @wp.func(inline=True)
    def op_B3(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B3 or a, e
        x = cpu.de & 0xFF  # B3 or a, e
        cpu.a = (cpu.a | x) & 0xFF  # B3 or a, e
        cpu.zf = cpu.a == 0  # B3 or a, e
        cpu.nf = False  # B3 or a, e
        cpu.hf = False  # B3 or a, e
        cpu.cf = False  # B3 or a, e
        cpu.prior = cpu.now  # B3 or a, e
        cpu.now = cpu.now + 4  # B3 or a, e

    @wp.func(inline=True)
    def op_B4(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B4 or a, h
        x = cpu.hl >> 8  # B4 or a, h
        cpu.a = (cpu.a | x) & 0xFF  # B4 or a, h
        cpu.zf = cpu.a == 0  # B4 or a, h
        cpu.nf = False  # B4 or a, h
        cpu.hf = False  # B4 or a, h
        cpu.cf = False  # B4 or a, h
        cpu.prior = cpu.now  # B4 or a, h
        cpu.now = cpu.now + 4  # B4 or a, h

    @wp.func(inline=True)
    def op_B5(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B5 or a, l
        x = cpu.hl & 0xFF  # B5 or a, l
        cpu.a = (cpu.a | x) & 0xFF  # B5 or a, l
        cpu.zf = cpu.a == 0  # B5 or a, l
        cpu.nf = False  # B5 or a, l
        cpu.hf = False  # B5 or a, l
        cpu.cf = False  # B5 or a, l
        cpu.prior = cpu.now  # B5 or a, l
        cpu.now = cpu.now + 4  # B5 or a, l

    @wp.func(inline=True)
    def op_B6(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B6 or a, [hl]
        address_0 = cpu.hl & 0xFFFF  # B6 or a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # B6 or a, [hl]
        cpu.a = (cpu.a | x) & 0xFF  # B6 or a, [hl]
        cpu.zf = cpu.a == 0  # B6 or a, [hl]
        cpu.nf = False  # B6 or a, [hl]
        cpu.hf = False  # B6 or a, [hl]
        cpu.cf = False  # B6 or a, [hl]
        cpu.prior = cpu.now  # B6 or a, [hl]
        cpu.now = cpu.now + 8  # B6 or a, [hl]

    @wp.func(inline=True)
    def op_B7(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B7 or a, a
        x = cpu.a  # B7 or a, a
        cpu.a = (cpu.a | x) & 0xFF  # B7 or a, a
        cpu.zf = cpu.a == 0  # B7 or a, a
        cpu.nf = False  # B7 or a, a
        cpu.hf = False  # B7 or a, a
        cpu.cf = False  # B7 or a, a
        cpu.prior = cpu.now  # B7 or a, a
        cpu.now = cpu.now + 4  # B7 or a, a

    @wp.func(inline=True)
    def op_B8(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, b
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B8 cp a, b
        x = cpu.bc >> 8  # B8 cp a, b
        cpu.zf = cpu.a == x  # B8 cp a, b
        cpu.nf = True  # B8 cp a, b
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # B8 cp a, b
        cpu.cf = cpu.a < x  # B8 cp a, b
        cpu.prior = cpu.now  # B8 cp a, b
        cpu.now = cpu.now + 4  # B8 cp a, b

    @wp.func(inline=True)
    def op_B9(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # B9 cp a, c
        x = cpu.bc & 0xFF  # B9 cp a, c
        cpu.zf = cpu.a == x  # B9 cp a, c
        cpu.nf = True  # B9 cp a, c
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # B9 cp a, c
        cpu.cf = cpu.a < x  # B9 cp a, c
        cpu.prior = cpu.now  # B9 cp a, c
        cpu.now = cpu.now + 4  # B9 cp a, c

    @wp.func(inline=True)
    def op_BA(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, d
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BA cp a, d
        x = cpu.de >> 8  # BA cp a, d
        cpu.zf = cpu.a == x  # BA cp a, d
        cpu.nf = True  # BA cp a, d
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BA cp a, d
        cpu.cf = cpu.a < x  # BA cp a, d
        cpu.prior = cpu.now  # BA cp a, d
        cpu.now = cpu.now + 4  # BA cp a, d

    @wp.func(inline=True)
    def op_BB(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, e
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BB cp a, e
        x = cpu.de & 0xFF  # BB cp a, e
        cpu.zf = cpu.a == x  # BB cp a, e
        cpu.nf = True  # BB cp a, e
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BB cp a, e
        cpu.cf = cpu.a < x  # BB cp a, e
        cpu.prior = cpu.now  # BB cp a, e
        cpu.now = cpu.now + 4  # BB cp a, e

    @wp.func(inline=True)
    def op_BC(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, h
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BC cp a, h
        x = cpu.hl >> 8  # BC cp a, h
        cpu.zf = cpu.a == x  # BC cp a, h
        cpu.nf = True  # BC cp a, h
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BC cp a, h
        cpu.cf = cpu.a < x  # BC cp a, h
        cpu.prior = cpu.now  # BC cp a, h
        cpu.now = cpu.now + 4  # BC cp a, h

    @wp.func(inline=True)
    def op_BD(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, l
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BD cp a, l
        x = cpu.hl & 0xFF  # BD cp a, l
        cpu.zf = cpu.a == x  # BD cp a, l
        cpu.nf = True  # BD cp a, l
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BD cp a, l
        cpu.cf = cpu.a < x  # BD cp a, l
        cpu.prior = cpu.now  # BD cp a, l
        cpu.now = cpu.now + 4  # BD cp a, l

    @wp.func(inline=True)
    def op_BE(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, [hl]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BE cp a, [hl]
        address_0 = cpu.hl & 0xFFFF  # BE cp a, [hl]
        x = read(cpu, m, address_0, 0, 0)  # BE cp a, [hl]
        cpu.zf = cpu.a == x  # BE cp a, [hl]
        cpu.nf = True  # BE cp a, [hl]
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BE cp a, [hl]
        cpu.cf = cpu.a < x  # BE cp a, [hl]
        cpu.prior = cpu.now  # BE cp a, [hl]
        cpu.now = cpu.now + 8  # BE cp a, [hl]

    @wp.func(inline=True)
    def op_BF(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # BF cp a, a
        x = cpu.a  # BF cp a, a
        cpu.zf = cpu.a == x  # BF cp a, a
        cpu.nf = True  # BF cp a, a
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # BF cp a, a
        cpu.cf = cpu.a < x  # BF cp a, a
        cpu.prior = cpu.now  # BF cp a, a
        cpu.now = cpu.now + 4  # BF cp a, a

    @wp.func(inline=True)
    def op_C0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret nz
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C0 ret nz
        if not cpu.zf:  # C0 ret nz
            address_0 = cpu.sp & 0xFFFF  # C0 ret nz
            address_1 = (cpu.sp + 1) & 0xFFFF  # C0 ret nz
            x = read(cpu, m, address_0, 8, 0)  # C0 ret nz
            y = read(cpu, m, address_1, 12, 0)  # C0 ret nz
            cpu.pc = ((y << 8) | x) & 0xFFFF  # C0 ret nz
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # C0 ret nz
            cpu.prior = cpu.now  # C0 ret nz
            cpu.now = cpu.now + 20  # C0 ret nz
        else:  # C0 ret nz
            cpu.prior = cpu.now  # C0 ret nz
            cpu.now = cpu.now + 8  # C0 ret nz

    @wp.func(inline=True)
    def op_C1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C1 pop bc
        x = cpu.bc  # C1 pop bc
        address_0 = cpu.sp & 0xFFFF  # C1 pop bc
        address_1 = (cpu.sp + 1) & 0xFFFF  # C1 pop bc
        x = read(cpu, m, address_0, 0, 0)  # C1 pop bc
        y = read(cpu, m, address_1, 4, 0)  # C1 pop bc
        x = x | (y << 8)  # C1 pop bc
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # C1 pop bc
        cpu.bc = x & 0xFFFF  # C1 pop bc
        cpu.prior = cpu.now  # C1 pop bc
        cpu.now = cpu.now + 12  # C1 pop bc

    @wp.func(inline=True)
    def op_C2(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp nz, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # C2 jp nz, {n}
        n = (code >> 8) & 0xFFFF  # C2 jp nz, {n}
        if not cpu.zf:  # C2 jp nz, {n}
            jump(cpu, m, n)  # C2 jp nz, {n}
            cpu.prior = cpu.now  # C2 jp nz, {n}
            cpu.now = cpu.now + 16  # C2 jp nz, {n}
        else:  # C2 jp nz, {n}
            cpu.prior = cpu.now  # C2 jp nz, {n}
            cpu.now = cpu.now + 12  # C2 jp nz, {n}

    @wp.func(inline=True)
    def op_C3(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # C3 jp {n}
        n = (code >> 8) & 0xFFFF  # C3 jp {n}
        jump(cpu, m, n)  # C3 jp {n}
        cpu.prior = cpu.now  # C3 jp {n}
        cpu.now = cpu.now + 16  # C3 jp {n}

    @wp.func(inline=True)
    def op_C4(cpu: wp.ref[Cpu], m: Machine, code: int):  # call nz, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # C4 call nz, {n}
        n = (code >> 8) & 0xFFFF  # C4 call nz, {n}
        if not cpu.zf:  # C4 call nz, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # C4 call nz, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # C4 call nz, {n}
            x = cpu.pc  # C4 call nz, {n}
            cpu.pc = n & 0xFFFF  # C4 call nz, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # C4 call nz, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # C4 call nz, {n}
            write(cpu, m, address_1, x, 20, 0)  # C4 call nz, {n}
            cpu.prior = cpu.now  # C4 call nz, {n}
            cpu.now = cpu.now + 24  # C4 call nz, {n}
        else:  # C4 call nz, {n}
            cpu.prior = cpu.now  # C4 call nz, {n}
            cpu.now = cpu.now + 12  # C4 call nz, {n}

    @wp.func(inline=True)
    def op_C5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push bc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C5 push bc
        x = cpu.bc  # C5 push bc
        address_0 = (cpu.sp - 1) & 0xFFFF  # C5 push bc
        address_1 = (cpu.sp - 2) & 0xFFFF  # C5 push bc
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # C5 push bc
        write(cpu, m, address_0, x >> 8, 8, 0)  # C5 push bc
        write(cpu, m, address_1, x, 12, 0)  # C5 push bc
        cpu.prior = cpu.now  # C5 push bc
        cpu.now = cpu.now + 16  # C5 push bc

    @wp.func(inline=True)
    def op_C6(cpu: wp.ref[Cpu], m: Machine, code: int):  # add a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # C6 add a, {x}
        x = (code >> 8) & 0xFF  # C6 add a, {x}
        r = cpu.a + x  # C6 add a, {x}
        carries = cpu.a ^ x ^ r  # C6 add a, {x}
        cpu.a = r & 0xFF  # C6 add a, {x}
        cpu.zf = cpu.a == 0  # C6 add a, {x}
        cpu.nf = False  # C6 add a, {x}
        cpu.hf = (carries & 0x10) != 0  # C6 add a, {x}
        cpu.cf = r > 0xFF  # C6 add a, {x}
        cpu.prior = cpu.now  # C6 add a, {x}
        cpu.now = cpu.now + 8  # C6 add a, {x}

    @wp.func(inline=True)
    def op_C7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $00
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C7 rst $00
        i = int(0)  # C7 rst $00
        address_0 = (cpu.sp - 1) & 0xFFFF  # C7 rst $00
        address_1 = (cpu.sp - 2) & 0xFFFF  # C7 rst $00
        x = cpu.pc  # C7 rst $00
        cpu.pc = (i * 8) & 0xFFFF  # C7 rst $00
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # C7 rst $00
        write(cpu, m, address_0, x >> 8, 8, 0)  # C7 rst $00
        write(cpu, m, address_1, x, 12, 0)  # C7 rst $00
        cpu.prior = cpu.now  # C7 rst $00
        cpu.now = cpu.now + 16  # C7 rst $00

    @wp.func(inline=True)
    def op_C8(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret z
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C8 ret z
        if cpu.zf:  # C8 ret z
            address_0 = cpu.sp & 0xFFFF  # C8 ret z
            address_1 = (cpu.sp + 1) & 0xFFFF  # C8 ret z
            x = read(cpu, m, address_0, 8, 0)  # C8 ret z
            y = read(cpu, m, address_1, 12, 0)  # C8 ret z
            cpu.pc = ((y << 8) | x) & 0xFFFF  # C8 ret z
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # C8 ret z
            cpu.prior = cpu.now  # C8 ret z
            cpu.now = cpu.now + 20  # C8 ret z
        else:  # C8 ret z
            cpu.prior = cpu.now  # C8 ret z
            cpu.now = cpu.now + 8  # C8 ret z

    @wp.func(inline=True)
    def op_C9(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # C9 ret
        address_0 = cpu.sp & 0xFFFF  # C9 ret
        address_1 = (cpu.sp + 1) & 0xFFFF  # C9 ret
        x = read(cpu, m, address_0, 4, 0)  # C9 ret
        y = read(cpu, m, address_1, 8, 0)  # C9 ret
        cpu.pc = ((y << 8) | x) & 0xFFFF  # C9 ret
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # C9 ret
        cpu.prior = cpu.now  # C9 ret
        cpu.now = cpu.now + 16  # C9 ret

    @wp.func(inline=True)
    def op_CA(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp z, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # CA jp z, {n}
        n = (code >> 8) & 0xFFFF  # CA jp z, {n}
        if cpu.zf:  # CA jp z, {n}
            jump(cpu, m, n)  # CA jp z, {n}
            cpu.prior = cpu.now  # CA jp z, {n}
            cpu.now = cpu.now + 16  # CA jp z, {n}
        else:  # CA jp z, {n}
            cpu.prior = cpu.now  # CA jp z, {n}
            cpu.now = cpu.now + 12  # CA jp z, {n}

    @wp.func(inline=True)
    def op_CC(cpu: wp.ref[Cpu], m: Machine, code: int):  # call z, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # CC call z, {n}
        n = (code >> 8) & 0xFFFF  # CC call z, {n}
        if cpu.zf:  # CC call z, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # CC call z, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # CC call z, {n}
            x = cpu.pc  # CC call z, {n}
            cpu.pc = n & 0xFFFF  # CC call z, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # CC call z, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # CC call z, {n}
            write(cpu, m, address_1, x, 20, 0)  # CC call z, {n}
            cpu.prior = cpu.now  # CC call z, {n}
            cpu.now = cpu.now + 24  # CC call z, {n}
        else:  # CC call z, {n}
            cpu.prior = cpu.now  # CC call z, {n}
            cpu.now = cpu.now + 12  # CC call z, {n}

    @wp.func(inline=True)
    def op_CD(cpu: wp.ref[Cpu], m: Machine, code: int):  # call {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # CD call {n}
        n = (code >> 8) & 0xFFFF  # CD call {n}
        address_0 = (cpu.sp - 1) & 0xFFFF  # CD call {n}
        address_1 = (cpu.sp - 2) & 0xFFFF  # CD call {n}
        x = cpu.pc  # CD call {n}
        cpu.pc = n & 0xFFFF  # CD call {n}
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # CD call {n}
        write(cpu, m, address_0, x >> 8, 16, 0)  # CD call {n}
        write(cpu, m, address_1, x, 20, 0)  # CD call {n}
        cpu.prior = cpu.now  # CD call {n}
        cpu.now = cpu.now + 24  # CD call {n}

    @wp.func(inline=True)
    def op_CE(cpu: wp.ref[Cpu], m: Machine, code: int):  # adc a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CE adc a, {x}
        x = (code >> 8) & 0xFF  # CE adc a, {x}
        r = cpu.a + x + int(cpu.cf)  # CE adc a, {x}
        carries = cpu.a ^ x ^ r  # CE adc a, {x}
        cpu.a = r & 0xFF  # CE adc a, {x}
        cpu.zf = cpu.a == 0  # CE adc a, {x}
        cpu.nf = False  # CE adc a, {x}
        cpu.hf = (carries & 0x10) != 0  # CE adc a, {x}
        cpu.cf = r > 0xFF  # CE adc a, {x}
        cpu.prior = cpu.now  # CE adc a, {x}
        cpu.now = cpu.now + 8  # CE adc a, {x}

    @wp.func(inline=True)
    def op_CF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $08
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # CF rst $08
        i = int(1)  # CF rst $08
        address_0 = (cpu.sp - 1) & 0xFFFF  # CF rst $08
        address_1 = (cpu.sp - 2) & 0xFFFF  # CF rst $08
        x = cpu.pc  # CF rst $08
        cpu.pc = (i * 8) & 0xFFFF  # CF rst $08
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # CF rst $08
        write(cpu, m, address_0, x >> 8, 8, 0)  # CF rst $08
        write(cpu, m, address_1, x, 12, 0)  # CF rst $08
        cpu.prior = cpu.now  # CF rst $08
        cpu.now = cpu.now + 16  # CF rst $08

    @wp.func(inline=True)
    def op_D0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret nc
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D0 ret nc
        if not cpu.cf:  # D0 ret nc
            address_0 = cpu.sp & 0xFFFF  # D0 ret nc
            address_1 = (cpu.sp + 1) & 0xFFFF  # D0 ret nc
            x = read(cpu, m, address_0, 8, 0)  # D0 ret nc
            y = read(cpu, m, address_1, 12, 0)  # D0 ret nc
            cpu.pc = ((y << 8) | x) & 0xFFFF  # D0 ret nc
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # D0 ret nc
            cpu.prior = cpu.now  # D0 ret nc
            cpu.now = cpu.now + 20  # D0 ret nc
        else:  # D0 ret nc
            cpu.prior = cpu.now  # D0 ret nc
            cpu.now = cpu.now + 8  # D0 ret nc

    @wp.func(inline=True)
    def op_D1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D1 pop de
        x = cpu.de  # D1 pop de
        address_0 = cpu.sp & 0xFFFF  # D1 pop de
        address_1 = (cpu.sp + 1) & 0xFFFF  # D1 pop de
        x = read(cpu, m, address_0, 0, 0)  # D1 pop de
        y = read(cpu, m, address_1, 4, 0)  # D1 pop de
        x = x | (y << 8)  # D1 pop de
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # D1 pop de
        cpu.de = x & 0xFFFF  # D1 pop de
        cpu.prior = cpu.now  # D1 pop de
        cpu.now = cpu.now + 12  # D1 pop de

    @wp.func(inline=True)
    def op_D2(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp nc, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # D2 jp nc, {n}
        n = (code >> 8) & 0xFFFF  # D2 jp nc, {n}
        if not cpu.cf:  # D2 jp nc, {n}
            jump(cpu, m, n)  # D2 jp nc, {n}
            cpu.prior = cpu.now  # D2 jp nc, {n}
            cpu.now = cpu.now + 16  # D2 jp nc, {n}
        else:  # D2 jp nc, {n}
            cpu.prior = cpu.now  # D2 jp nc, {n}
            cpu.now = cpu.now + 12  # D2 jp nc, {n}

    @wp.func(inline=True)
    def op_D4(cpu: wp.ref[Cpu], m: Machine, code: int):  # call nc, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # D4 call nc, {n}
        n = (code >> 8) & 0xFFFF  # D4 call nc, {n}
        if not cpu.cf:  # D4 call nc, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # D4 call nc, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # D4 call nc, {n}
            x = cpu.pc  # D4 call nc, {n}
            cpu.pc = n & 0xFFFF  # D4 call nc, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # D4 call nc, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # D4 call nc, {n}
            write(cpu, m, address_1, x, 20, 0)  # D4 call nc, {n}
            cpu.prior = cpu.now  # D4 call nc, {n}
            cpu.now = cpu.now + 24  # D4 call nc, {n}
        else:  # D4 call nc, {n}
            cpu.prior = cpu.now  # D4 call nc, {n}
            cpu.now = cpu.now + 12  # D4 call nc, {n}

    @wp.func(inline=True)
    def op_D5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push de
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D5 push de
        x = cpu.de  # D5 push de
        address_0 = (cpu.sp - 1) & 0xFFFF  # D5 push de
        address_1 = (cpu.sp - 2) & 0xFFFF  # D5 push de
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # D5 push de
        write(cpu, m, address_0, x >> 8, 8, 0)  # D5 push de
        write(cpu, m, address_1, x, 12, 0)  # D5 push de
        cpu.prior = cpu.now  # D5 push de
        cpu.now = cpu.now + 16  # D5 push de

    @wp.func(inline=True)
    def op_D6(cpu: wp.ref[Cpu], m: Machine, code: int):  # sub a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # D6 sub a, {x}
        x = (code >> 8) & 0xFF  # D6 sub a, {x}
        r = cpu.a - x  # D6 sub a, {x}
        borrows = cpu.a ^ x ^ r  # D6 sub a, {x}
        cpu.a = r & 0xFF  # D6 sub a, {x}
        cpu.zf = cpu.a == 0  # D6 sub a, {x}
        cpu.nf = True  # D6 sub a, {x}
        cpu.hf = (borrows & 0x10) != 0  # D6 sub a, {x}
        cpu.cf = r < 0  # D6 sub a, {x}
        cpu.prior = cpu.now  # D6 sub a, {x}
        cpu.now = cpu.now + 8  # D6 sub a, {x}

    @wp.func(inline=True)
    def op_D7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $10
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D7 rst $10
        i = int(2)  # D7 rst $10
        address_0 = (cpu.sp - 1) & 0xFFFF  # D7 rst $10
        address_1 = (cpu.sp - 2) & 0xFFFF  # D7 rst $10
        x = cpu.pc  # D7 rst $10
        cpu.pc = (i * 8) & 0xFFFF  # D7 rst $10
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # D7 rst $10
        write(cpu, m, address_0, x >> 8, 8, 0)  # D7 rst $10
        write(cpu, m, address_1, x, 12, 0)  # D7 rst $10
        cpu.prior = cpu.now  # D7 rst $10
        cpu.now = cpu.now + 16  # D7 rst $10

    @wp.func(inline=True)
    def op_D8(cpu: wp.ref[Cpu], m: Machine, code: int):  # ret c
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D8 ret c
        if cpu.cf:  # D8 ret c
            address_0 = cpu.sp & 0xFFFF  # D8 ret c
            address_1 = (cpu.sp + 1) & 0xFFFF  # D8 ret c
            x = read(cpu, m, address_0, 8, 0)  # D8 ret c
            y = read(cpu, m, address_1, 12, 0)  # D8 ret c
            cpu.pc = ((y << 8) | x) & 0xFFFF  # D8 ret c
            cpu.sp = (cpu.sp + 2) & 0xFFFF  # D8 ret c
            cpu.prior = cpu.now  # D8 ret c
            cpu.now = cpu.now + 20  # D8 ret c
        else:  # D8 ret c
            cpu.prior = cpu.now  # D8 ret c
            cpu.now = cpu.now + 8  # D8 ret c

    @wp.func(inline=True)
    def op_D9(cpu: wp.ref[Cpu], m: Machine, code: int):  # reti
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # D9 reti
        address_0 = cpu.sp & 0xFFFF  # D9 reti
        address_1 = (cpu.sp + 1) & 0xFFFF  # D9 reti
        x = read(cpu, m, address_0, 4, 0)  # D9 reti
        y = read(cpu, m, address_1, 8, 0)  # D9 reti
        cpu.pc = ((y << 8) | x) & 0xFFFF  # D9 reti
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # D9 reti
        enable_interrupts(cpu, m)  # D9 reti
        cpu.prior = cpu.now  # D9 reti
        cpu.now = cpu.now + 16  # D9 reti

    @wp.func(inline=True)
    def op_DA(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp c, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # DA jp c, {n}
        n = (code >> 8) & 0xFFFF  # DA jp c, {n}
        if cpu.cf:  # DA jp c, {n}
            jump(cpu, m, n)  # DA jp c, {n}
            cpu.prior = cpu.now  # DA jp c, {n}
            cpu.now = cpu.now + 16  # DA jp c, {n}
        else:  # DA jp c, {n}
            cpu.prior = cpu.now  # DA jp c, {n}
            cpu.now = cpu.now + 12  # DA jp c, {n}

    @wp.func(inline=True)
    def op_DC(cpu: wp.ref[Cpu], m: Machine, code: int):  # call c, {n}
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # DC call c, {n}
        n = (code >> 8) & 0xFFFF  # DC call c, {n}
        if cpu.cf:  # DC call c, {n}
            address_0 = (cpu.sp - 1) & 0xFFFF  # DC call c, {n}
            address_1 = (cpu.sp - 2) & 0xFFFF  # DC call c, {n}
            x = cpu.pc  # DC call c, {n}
            cpu.pc = n & 0xFFFF  # DC call c, {n}
            cpu.sp = (cpu.sp - 2) & 0xFFFF  # DC call c, {n}
            write(cpu, m, address_0, x >> 8, 16, 0)  # DC call c, {n}
            write(cpu, m, address_1, x, 20, 0)  # DC call c, {n}
            cpu.prior = cpu.now  # DC call c, {n}
            cpu.now = cpu.now + 24  # DC call c, {n}
        else:  # DC call c, {n}
            cpu.prior = cpu.now  # DC call c, {n}
            cpu.now = cpu.now + 12  # DC call c, {n}

    @wp.func(inline=True)
    def op_DE(cpu: wp.ref[Cpu], m: Machine, code: int):  # sbc a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # DE sbc a, {x}
        x = (code >> 8) & 0xFF  # DE sbc a, {x}
        r = (cpu.a - x) - int(cpu.cf)  # DE sbc a, {x}
        borrows = cpu.a ^ x ^ r  # DE sbc a, {x}
        cpu.a = r & 0xFF  # DE sbc a, {x}
        cpu.zf = cpu.a == 0  # DE sbc a, {x}
        cpu.nf = True  # DE sbc a, {x}
        cpu.hf = (borrows & 0x10) != 0  # DE sbc a, {x}
        cpu.cf = r < 0  # DE sbc a, {x}
        cpu.prior = cpu.now  # DE sbc a, {x}
        cpu.now = cpu.now + 8  # DE sbc a, {x}

    @wp.func(inline=True)
    def op_DF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $18
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # DF rst $18
        i = int(3)  # DF rst $18
        address_0 = (cpu.sp - 1) & 0xFFFF  # DF rst $18
        address_1 = (cpu.sp - 2) & 0xFFFF  # DF rst $18
        x = cpu.pc  # DF rst $18
        cpu.pc = (i * 8) & 0xFFFF  # DF rst $18
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # DF rst $18
        write(cpu, m, address_0, x >> 8, 8, 0)  # DF rst $18
        write(cpu, m, address_1, x, 12, 0)  # DF rst $18
        cpu.prior = cpu.now  # DF rst $18
        cpu.now = cpu.now + 16  # DF rst $18

    @wp.func(inline=True)
    def op_E0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh [{n}], a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # E0 ldh [{n}], a
        n = (code >> 8) & 0xFF  # E0 ldh [{n}], a
        address_0 = (0xFF00 | n) & 0xFFFF  # E0 ldh [{n}], a
        write_high(cpu, m, address_0, cpu.a, 4, 0)  # E0 ldh [{n}], a
        cpu.prior = cpu.now  # E0 ldh [{n}], a
        cpu.now = cpu.now + 12  # E0 ldh [{n}], a

    @wp.func(inline=True)
    def op_E1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E1 pop hl
        x = cpu.hl  # E1 pop hl
        address_0 = cpu.sp & 0xFFFF  # E1 pop hl
        address_1 = (cpu.sp + 1) & 0xFFFF  # E1 pop hl
        x = read(cpu, m, address_0, 0, 0)  # E1 pop hl
        y = read(cpu, m, address_1, 4, 0)  # E1 pop hl
        x = x | (y << 8)  # E1 pop hl
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # E1 pop hl
        cpu.hl = x & 0xFFFF  # E1 pop hl
        cpu.prior = cpu.now  # E1 pop hl
        cpu.now = cpu.now + 12  # E1 pop hl

    @wp.func(inline=True)
    def op_E2(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh [c], a
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E2 ldh [c], a
        address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF  # E2 ldh [c], a
        write_high(cpu, m, address_0, cpu.a, 0, 0)  # E2 ldh [c], a
        cpu.prior = cpu.now  # E2 ldh [c], a
        cpu.now = cpu.now + 8  # E2 ldh [c], a

    @wp.func(inline=True)
    def op_E5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E5 push hl
        x = cpu.hl  # E5 push hl
        address_0 = (cpu.sp - 1) & 0xFFFF  # E5 push hl
        address_1 = (cpu.sp - 2) & 0xFFFF  # E5 push hl
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # E5 push hl
        write(cpu, m, address_0, x >> 8, 8, 0)  # E5 push hl
        write(cpu, m, address_1, x, 12, 0)  # E5 push hl
        cpu.prior = cpu.now  # E5 push hl
        cpu.now = cpu.now + 16  # E5 push hl

    @wp.func(inline=True)
    def op_E6(cpu: wp.ref[Cpu], m: Machine, code: int):  # and a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # E6 and a, {x}
        x = (code >> 8) & 0xFF  # E6 and a, {x}
        cpu.a = cpu.a & x & 0xFF  # E6 and a, {x}
        cpu.zf = cpu.a == 0  # E6 and a, {x}
        cpu.nf = False  # E6 and a, {x}
        cpu.hf = True  # E6 and a, {x}
        cpu.cf = False  # E6 and a, {x}
        cpu.prior = cpu.now  # E6 and a, {x}
        cpu.now = cpu.now + 8  # E6 and a, {x}

    @wp.func(inline=True)
    def op_E7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $20
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E7 rst $20
        i = int(4)  # E7 rst $20
        address_0 = (cpu.sp - 1) & 0xFFFF  # E7 rst $20
        address_1 = (cpu.sp - 2) & 0xFFFF  # E7 rst $20
        x = cpu.pc  # E7 rst $20
        cpu.pc = (i * 8) & 0xFFFF  # E7 rst $20
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # E7 rst $20
        write(cpu, m, address_0, x >> 8, 8, 0)  # E7 rst $20
        write(cpu, m, address_1, x, 12, 0)  # E7 rst $20
        cpu.prior = cpu.now  # E7 rst $20
        cpu.now = cpu.now + 16  # E7 rst $20

    @wp.func(inline=True)
    def op_E8(cpu: wp.ref[Cpu], m: Machine, code: int):  # add sp, {n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # E8 add sp, {n}
        n = (code >> 8) & 0xFF  # E8 add sp, {n}
        r = cpu.sp + signed(n)  # E8 add sp, {n}
        carries = cpu.sp ^ signed(n) ^ r  # E8 add sp, {n}
        cpu.sp = r & 0xFFFF  # E8 add sp, {n}
        cpu.zf = False  # E8 add sp, {n}
        cpu.nf = False  # E8 add sp, {n}
        cpu.hf = (carries & 0x10) != 0  # E8 add sp, {n}
        cpu.cf = (carries & 0x100) != 0  # E8 add sp, {n}
        cpu.prior = cpu.now  # E8 add sp, {n}
        cpu.now = cpu.now + 16  # E8 add sp, {n}

    @wp.func(inline=True)
    def op_E9(cpu: wp.ref[Cpu], m: Machine, code: int):  # jp hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # E9 jp hl
        cpu.pc = cpu.hl & 0xFFFF  # E9 jp hl
        cpu.prior = cpu.now  # E9 jp hl
        cpu.now = cpu.now + 4  # E9 jp hl

    @wp.func(inline=True)
    def op_EA(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld [{n}], a
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # EA ld [{n}], a
        n = (code >> 8) & 0xFFFF  # EA ld [{n}], a
        address_0 = n & 0xFFFF  # EA ld [{n}], a
        write(cpu, m, address_0, cpu.a, 8, 0)  # EA ld [{n}], a
        cpu.prior = cpu.now  # EA ld [{n}], a
        cpu.now = cpu.now + 16  # EA ld [{n}], a

    @wp.func(inline=True)
    def op_EE(cpu: wp.ref[Cpu], m: Machine, code: int):  # xor a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # EE xor a, {x}
        x = (code >> 8) & 0xFF  # EE xor a, {x}
        cpu.a = (cpu.a ^ x) & 0xFF  # EE xor a, {x}
        cpu.zf = cpu.a == 0  # EE xor a, {x}
        cpu.nf = False  # EE xor a, {x}
        cpu.hf = False  # EE xor a, {x}
        cpu.cf = False  # EE xor a, {x}
        cpu.prior = cpu.now  # EE xor a, {x}
        cpu.now = cpu.now + 8  # EE xor a, {x}

    @wp.func(inline=True)
    def op_EF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $28
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # EF rst $28
        i = int(5)  # EF rst $28
        address_0 = (cpu.sp - 1) & 0xFFFF  # EF rst $28
        address_1 = (cpu.sp - 2) & 0xFFFF  # EF rst $28
        x = cpu.pc  # EF rst $28
        cpu.pc = (i * 8) & 0xFFFF  # EF rst $28
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # EF rst $28
        write(cpu, m, address_0, x >> 8, 8, 0)  # EF rst $28
        write(cpu, m, address_1, x, 12, 0)  # EF rst $28
        cpu.prior = cpu.now  # EF rst $28
        cpu.now = cpu.now + 16  # EF rst $28

    @wp.func(inline=True)
    def op_F0(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh a, [{n}]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # F0 ldh a, [{n}]
        n = (code >> 8) & 0xFF  # F0 ldh a, [{n}]
        address_0 = (0xFF00 | n) & 0xFFFF  # F0 ldh a, [{n}]
        x = read_high(cpu, m, address_0, 4, 0)  # F0 ldh a, [{n}]
        cpu.a = x & 0xFF  # F0 ldh a, [{n}]
        cpu.prior = cpu.now  # F0 ldh a, [{n}]
        cpu.now = cpu.now + 12  # F0 ldh a, [{n}]

    @wp.func(inline=True)
    def op_F1(cpu: wp.ref[Cpu], m: Machine, code: int):  # pop af
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F1 pop af
        address_0 = cpu.sp & 0xFFFF  # F1 pop af
        address_1 = (cpu.sp + 1) & 0xFFFF  # F1 pop af
        x = read(cpu, m, address_0, 0, 0)  # F1 pop af
        y = read(cpu, m, address_1, 4, 0)  # F1 pop af
        cpu.a = y & 0xFF  # F1 pop af
        cpu.sp = (cpu.sp + 2) & 0xFFFF  # F1 pop af
        cpu.zf = (x & 0x80) != 0  # F1 pop af
        cpu.nf = (x & 0x40) != 0  # F1 pop af
        cpu.hf = (x & 0x20) != 0  # F1 pop af
        cpu.cf = (x & 0x10) != 0  # F1 pop af
        cpu.prior = cpu.now  # F1 pop af
        cpu.now = cpu.now + 12  # F1 pop af

    @wp.func(inline=True)
    def op_F2(cpu: wp.ref[Cpu], m: Machine, code: int):  # ldh a, [c]
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F2 ldh a, [c]
        address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF  # F2 ldh a, [c]
        x = read_high(cpu, m, address_0, 0, 0)  # F2 ldh a, [c]
        cpu.a = x & 0xFF  # F2 ldh a, [c]
        cpu.prior = cpu.now  # F2 ldh a, [c]
        cpu.now = cpu.now + 8  # F2 ldh a, [c]

    @wp.func(inline=True)
    def op_F3(cpu: wp.ref[Cpu], m: Machine, code: int):  # di
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F3 di
        disable_interrupts(m)  # F3 di
        cpu.prior = cpu.now  # F3 di
        cpu.now = cpu.now + 4  # F3 di

    @wp.func(inline=True)
    def op_F5(cpu: wp.ref[Cpu], m: Machine, code: int):  # push af
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F5 push af
        address_0 = (cpu.sp - 1) & 0xFFFF  # F5 push af
        address_1 = (cpu.sp - 2) & 0xFFFF  # F5 push af
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # F5 push af
        write(cpu, m, address_0, cpu.a, 8, 0)  # F5 push af
        write(cpu, m, address_1, flag_byte(cpu), 12, 0)  # F5 push af
        cpu.prior = cpu.now  # F5 push af
        cpu.now = cpu.now + 16  # F5 push af

    @wp.func(inline=True)
    def op_F6(cpu: wp.ref[Cpu], m: Machine, code: int):  # or a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # F6 or a, {x}
        x = (code >> 8) & 0xFF  # F6 or a, {x}
        cpu.a = (cpu.a | x) & 0xFF  # F6 or a, {x}
        cpu.zf = cpu.a == 0  # F6 or a, {x}
        cpu.nf = False  # F6 or a, {x}
        cpu.hf = False  # F6 or a, {x}
        cpu.cf = False  # F6 or a, {x}
        cpu.prior = cpu.now  # F6 or a, {x}
        cpu.now = cpu.now + 8  # F6 or a, {x}

    @wp.func(inline=True)
    def op_F7(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $30
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F7 rst $30
        i = int(6)  # F7 rst $30
        address_0 = (cpu.sp - 1) & 0xFFFF  # F7 rst $30
        address_1 = (cpu.sp - 2) & 0xFFFF  # F7 rst $30
        x = cpu.pc  # F7 rst $30
        cpu.pc = (i * 8) & 0xFFFF  # F7 rst $30
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # F7 rst $30
        write(cpu, m, address_0, x >> 8, 8, 0)  # F7 rst $30
        write(cpu, m, address_1, x, 12, 0)  # F7 rst $30
        cpu.prior = cpu.now  # F7 rst $30
        cpu.now = cpu.now + 16  # F7 rst $30

    @wp.func(inline=True)
    def op_F8(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld hl, sp{n}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # F8 ld hl, sp{n}
        n = (code >> 8) & 0xFF  # F8 ld hl, sp{n}
        cpu.hl = (cpu.sp + signed(n)) & 0xFFFF  # F8 ld hl, sp{n}
        cpu.zf = False  # F8 ld hl, sp{n}
        cpu.nf = False  # F8 ld hl, sp{n}
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF  # F8 ld hl, sp{n}
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF  # F8 ld hl, sp{n}
        cpu.prior = cpu.now  # F8 ld hl, sp{n}
        cpu.now = cpu.now + 12  # F8 ld hl, sp{n}

    @wp.func(inline=True)
    def op_F9(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld sp, hl
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # F9 ld sp, hl
        cpu.sp = cpu.hl & 0xFFFF  # F9 ld sp, hl
        cpu.prior = cpu.now  # F9 ld sp, hl
        cpu.now = cpu.now + 8  # F9 ld sp, hl

    @wp.func(inline=True)
    def op_FA(cpu: wp.ref[Cpu], m: Machine, code: int):  # ld a, [{n}]
        cpu.pc = (cpu.pc + 3) & 0xFFFF  # FA ld a, [{n}]
        n = (code >> 8) & 0xFFFF  # FA ld a, [{n}]
        address_0 = n & 0xFFFF  # FA ld a, [{n}]
        x = read(cpu, m, address_0, 8, 0)  # FA ld a, [{n}]
        cpu.a = x & 0xFF  # FA ld a, [{n}]
        cpu.prior = cpu.now  # FA ld a, [{n}]
        cpu.now = cpu.now + 16  # FA ld a, [{n}]

    @wp.func(inline=True)
    def op_FB(cpu: wp.ref[Cpu], m: Machine, code: int):  # ei
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # FB ei
        enable_interrupts_soon(cpu, m)  # FB ei
        cpu.prior = cpu.now  # FB ei
        cpu.now = cpu.now + 4  # FB ei

    @wp.func(inline=True)
    def op_FE(cpu: wp.ref[Cpu], m: Machine, code: int):  # cp a, {x}
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # FE cp a, {x}
        x = (code >> 8) & 0xFF  # FE cp a, {x}
        cpu.zf = cpu.a == x  # FE cp a, {x}
        cpu.nf = True  # FE cp a, {x}
        cpu.hf = (cpu.a & 0xF) < (x & 0xF)  # FE cp a, {x}
        cpu.cf = cpu.a < x  # FE cp a, {x}
        cpu.prior = cpu.now  # FE cp a, {x}
        cpu.now = cpu.now + 8  # FE cp a, {x}

    @wp.func(inline=True)
    def op_FF(cpu: wp.ref[Cpu], m: Machine, code: int):  # rst $38
        cpu.pc = (cpu.pc + 1) & 0xFFFF  # FF rst $38
        i = int(7)  # FF rst $38
        address_0 = (cpu.sp - 1) & 0xFFFF  # FF rst $38
        address_1 = (cpu.sp - 2) & 0xFFFF  # FF rst $38
        x = cpu.pc  # FF rst $38
        cpu.pc = (i * 8) & 0xFFFF  # FF rst $38
        cpu.sp = (cpu.sp - 2) & 0xFFFF  # FF rst $38
        write(cpu, m, address_0, x >> 8, 8, 0)  # FF rst $38
        write(cpu, m, address_1, x, 12, 0)  # FF rst $38
        cpu.prior = cpu.now  # FF rst $38
        cpu.now = cpu.now + 16  # FF rst $38

    @wp.func(inline=True)
    def op_CB_00(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 00 rlc b
        x = cpu.bc >> 8  # CB 00 rlc b
        out = x >> 7  # CB 00 rlc b
        x = (x << 1) | out  # CB 00 rlc b
        cpu.zf = (x & 0xFF) == 0  # CB 00 rlc b
        cpu.nf = False  # CB 00 rlc b
        cpu.hf = False  # CB 00 rlc b
        cpu.cf = out != 0  # CB 00 rlc b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 00 rlc b
        cpu.prior = cpu.now  # CB 00 rlc b
        cpu.now = cpu.now + 8  # CB 00 rlc b

    @wp.func(inline=True)
    def op_CB_01(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 01 rlc c
        x = cpu.bc & 0xFF  # CB 01 rlc c
        out = x >> 7  # CB 01 rlc c
        x = (x << 1) | out  # CB 01 rlc c
        cpu.zf = (x & 0xFF) == 0  # CB 01 rlc c
        cpu.nf = False  # CB 01 rlc c
        cpu.hf = False  # CB 01 rlc c
        cpu.cf = out != 0  # CB 01 rlc c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 01 rlc c
        cpu.prior = cpu.now  # CB 01 rlc c
        cpu.now = cpu.now + 8  # CB 01 rlc c

    @wp.func(inline=True)
    def op_CB_02(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 02 rlc d
        x = cpu.de >> 8  # CB 02 rlc d
        out = x >> 7  # CB 02 rlc d
        x = (x << 1) | out  # CB 02 rlc d
        cpu.zf = (x & 0xFF) == 0  # CB 02 rlc d
        cpu.nf = False  # CB 02 rlc d
        cpu.hf = False  # CB 02 rlc d
        cpu.cf = out != 0  # CB 02 rlc d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 02 rlc d
        cpu.prior = cpu.now  # CB 02 rlc d
        cpu.now = cpu.now + 8  # CB 02 rlc d

    @wp.func(inline=True)
    def op_CB_03(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 03 rlc e
        x = cpu.de & 0xFF  # CB 03 rlc e
        out = x >> 7  # CB 03 rlc e
        x = (x << 1) | out  # CB 03 rlc e
        cpu.zf = (x & 0xFF) == 0  # CB 03 rlc e
        cpu.nf = False  # CB 03 rlc e
        cpu.hf = False  # CB 03 rlc e
        cpu.cf = out != 0  # CB 03 rlc e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 03 rlc e
        cpu.prior = cpu.now  # CB 03 rlc e
        cpu.now = cpu.now + 8  # CB 03 rlc e

    @wp.func(inline=True)
    def op_CB_04(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 04 rlc h
        x = cpu.hl >> 8  # CB 04 rlc h
        out = x >> 7  # CB 04 rlc h
        x = (x << 1) | out  # CB 04 rlc h
        cpu.zf = (x & 0xFF) == 0  # CB 04 rlc h
        cpu.nf = False  # CB 04 rlc h
        cpu.hf = False  # CB 04 rlc h
        cpu.cf = out != 0  # CB 04 rlc h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 04 rlc h
        cpu.prior = cpu.now  # CB 04 rlc h
        cpu.now = cpu.now + 8  # CB 04 rlc h

    @wp.func(inline=True)
    def op_CB_05(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 05 rlc l
        x = cpu.hl & 0xFF  # CB 05 rlc l
        out = x >> 7  # CB 05 rlc l
        x = (x << 1) | out  # CB 05 rlc l
        cpu.zf = (x & 0xFF) == 0  # CB 05 rlc l
        cpu.nf = False  # CB 05 rlc l
        cpu.hf = False  # CB 05 rlc l
        cpu.cf = out != 0  # CB 05 rlc l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 05 rlc l
        cpu.prior = cpu.now  # CB 05 rlc l
        cpu.now = cpu.now + 8  # CB 05 rlc l

    @wp.func(inline=True)
    def op_CB_06(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 06 rlc [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 06 rlc [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 06 rlc [hl]
        out = x >> 7  # CB 06 rlc [hl]
        x = (x << 1) | out  # CB 06 rlc [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 06 rlc [hl]
        cpu.nf = False  # CB 06 rlc [hl]
        cpu.hf = False  # CB 06 rlc [hl]
        cpu.cf = out != 0  # CB 06 rlc [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 06 rlc [hl]
        cpu.prior = cpu.now  # CB 06 rlc [hl]
        cpu.now = cpu.now + 16  # CB 06 rlc [hl]

    @wp.func(inline=True)
    def op_CB_07(cpu: wp.ref[Cpu], m: Machine, code: int):  # rlc a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 07 rlc a
        x = cpu.a  # CB 07 rlc a
        out = x >> 7  # CB 07 rlc a
        x = (x << 1) | out  # CB 07 rlc a
        cpu.zf = (x & 0xFF) == 0  # CB 07 rlc a
        cpu.nf = False  # CB 07 rlc a
        cpu.hf = False  # CB 07 rlc a
        cpu.cf = out != 0  # CB 07 rlc a
        cpu.a = x & 0xFF  # CB 07 rlc a
        cpu.prior = cpu.now  # CB 07 rlc a
        cpu.now = cpu.now + 8  # CB 07 rlc a

    @wp.func(inline=True)
    def op_CB_08(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 08 rrc b
        x = cpu.bc >> 8  # CB 08 rrc b
        out = x & 1  # CB 08 rrc b
        x = (x >> 1) | (out << 7)  # CB 08 rrc b
        cpu.zf = (x & 0xFF) == 0  # CB 08 rrc b
        cpu.nf = False  # CB 08 rrc b
        cpu.hf = False  # CB 08 rrc b
        cpu.cf = out != 0  # CB 08 rrc b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 08 rrc b
        cpu.prior = cpu.now  # CB 08 rrc b
        cpu.now = cpu.now + 8  # CB 08 rrc b

    @wp.func(inline=True)
    def op_CB_09(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 09 rrc c
        x = cpu.bc & 0xFF  # CB 09 rrc c
        out = x & 1  # CB 09 rrc c
        x = (x >> 1) | (out << 7)  # CB 09 rrc c
        cpu.zf = (x & 0xFF) == 0  # CB 09 rrc c
        cpu.nf = False  # CB 09 rrc c
        cpu.hf = False  # CB 09 rrc c
        cpu.cf = out != 0  # CB 09 rrc c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 09 rrc c
        cpu.prior = cpu.now  # CB 09 rrc c
        cpu.now = cpu.now + 8  # CB 09 rrc c

    @wp.func(inline=True)
    def op_CB_0A(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0A rrc d
        x = cpu.de >> 8  # CB 0A rrc d
        out = x & 1  # CB 0A rrc d
        x = (x >> 1) | (out << 7)  # CB 0A rrc d
        cpu.zf = (x & 0xFF) == 0  # CB 0A rrc d
        cpu.nf = False  # CB 0A rrc d
        cpu.hf = False  # CB 0A rrc d
        cpu.cf = out != 0  # CB 0A rrc d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 0A rrc d
        cpu.prior = cpu.now  # CB 0A rrc d
        cpu.now = cpu.now + 8  # CB 0A rrc d

    @wp.func(inline=True)
    def op_CB_0B(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0B rrc e
        x = cpu.de & 0xFF  # CB 0B rrc e
        out = x & 1  # CB 0B rrc e
        x = (x >> 1) | (out << 7)  # CB 0B rrc e
        cpu.zf = (x & 0xFF) == 0  # CB 0B rrc e
        cpu.nf = False  # CB 0B rrc e
        cpu.hf = False  # CB 0B rrc e
        cpu.cf = out != 0  # CB 0B rrc e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 0B rrc e
        cpu.prior = cpu.now  # CB 0B rrc e
        cpu.now = cpu.now + 8  # CB 0B rrc e

    @wp.func(inline=True)
    def op_CB_0C(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0C rrc h
        x = cpu.hl >> 8  # CB 0C rrc h
        out = x & 1  # CB 0C rrc h
        x = (x >> 1) | (out << 7)  # CB 0C rrc h
        cpu.zf = (x & 0xFF) == 0  # CB 0C rrc h
        cpu.nf = False  # CB 0C rrc h
        cpu.hf = False  # CB 0C rrc h
        cpu.cf = out != 0  # CB 0C rrc h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 0C rrc h
        cpu.prior = cpu.now  # CB 0C rrc h
        cpu.now = cpu.now + 8  # CB 0C rrc h

    @wp.func(inline=True)
    def op_CB_0D(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0D rrc l
        x = cpu.hl & 0xFF  # CB 0D rrc l
        out = x & 1  # CB 0D rrc l
        x = (x >> 1) | (out << 7)  # CB 0D rrc l
        cpu.zf = (x & 0xFF) == 0  # CB 0D rrc l
        cpu.nf = False  # CB 0D rrc l
        cpu.hf = False  # CB 0D rrc l
        cpu.cf = out != 0  # CB 0D rrc l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 0D rrc l
        cpu.prior = cpu.now  # CB 0D rrc l
        cpu.now = cpu.now + 8  # CB 0D rrc l

    @wp.func(inline=True)
    def op_CB_0E(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0E rrc [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 0E rrc [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 0E rrc [hl]
        out = x & 1  # CB 0E rrc [hl]
        x = (x >> 1) | (out << 7)  # CB 0E rrc [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 0E rrc [hl]
        cpu.nf = False  # CB 0E rrc [hl]
        cpu.hf = False  # CB 0E rrc [hl]
        cpu.cf = out != 0  # CB 0E rrc [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 0E rrc [hl]
        cpu.prior = cpu.now  # CB 0E rrc [hl]
        cpu.now = cpu.now + 16  # CB 0E rrc [hl]

    @wp.func(inline=True)
    def op_CB_0F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rrc a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 0F rrc a
        x = cpu.a  # CB 0F rrc a
        out = x & 1  # CB 0F rrc a
        x = (x >> 1) | (out << 7)  # CB 0F rrc a
        cpu.zf = (x & 0xFF) == 0  # CB 0F rrc a
        cpu.nf = False  # CB 0F rrc a
        cpu.hf = False  # CB 0F rrc a
        cpu.cf = out != 0  # CB 0F rrc a
        cpu.a = x & 0xFF  # CB 0F rrc a
        cpu.prior = cpu.now  # CB 0F rrc a
        cpu.now = cpu.now + 8  # CB 0F rrc a

    @wp.func(inline=True)
    def op_CB_10(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 10 rl b
        x = cpu.bc >> 8  # CB 10 rl b
        out = x >> 7  # CB 10 rl b
        x = (x << 1) | int(cpu.cf)  # CB 10 rl b
        cpu.zf = (x & 0xFF) == 0  # CB 10 rl b
        cpu.nf = False  # CB 10 rl b
        cpu.hf = False  # CB 10 rl b
        cpu.cf = out != 0  # CB 10 rl b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 10 rl b
        cpu.prior = cpu.now  # CB 10 rl b
        cpu.now = cpu.now + 8  # CB 10 rl b

    @wp.func(inline=True)
    def op_CB_11(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 11 rl c
        x = cpu.bc & 0xFF  # CB 11 rl c
        out = x >> 7  # CB 11 rl c
        x = (x << 1) | int(cpu.cf)  # CB 11 rl c
        cpu.zf = (x & 0xFF) == 0  # CB 11 rl c
        cpu.nf = False  # CB 11 rl c
        cpu.hf = False  # CB 11 rl c
        cpu.cf = out != 0  # CB 11 rl c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 11 rl c
        cpu.prior = cpu.now  # CB 11 rl c
        cpu.now = cpu.now + 8  # CB 11 rl c

    @wp.func(inline=True)
    def op_CB_12(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 12 rl d
        x = cpu.de >> 8  # CB 12 rl d
        out = x >> 7  # CB 12 rl d
        x = (x << 1) | int(cpu.cf)  # CB 12 rl d
        cpu.zf = (x & 0xFF) == 0  # CB 12 rl d
        cpu.nf = False  # CB 12 rl d
        cpu.hf = False  # CB 12 rl d
        cpu.cf = out != 0  # CB 12 rl d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 12 rl d
        cpu.prior = cpu.now  # CB 12 rl d
        cpu.now = cpu.now + 8  # CB 12 rl d

    @wp.func(inline=True)
    def op_CB_13(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 13 rl e
        x = cpu.de & 0xFF  # CB 13 rl e
        out = x >> 7  # CB 13 rl e
        x = (x << 1) | int(cpu.cf)  # CB 13 rl e
        cpu.zf = (x & 0xFF) == 0  # CB 13 rl e
        cpu.nf = False  # CB 13 rl e
        cpu.hf = False  # CB 13 rl e
        cpu.cf = out != 0  # CB 13 rl e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 13 rl e
        cpu.prior = cpu.now  # CB 13 rl e
        cpu.now = cpu.now + 8  # CB 13 rl e

    @wp.func(inline=True)
    def op_CB_14(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 14 rl h
        x = cpu.hl >> 8  # CB 14 rl h
        out = x >> 7  # CB 14 rl h
        x = (x << 1) | int(cpu.cf)  # CB 14 rl h
        cpu.zf = (x & 0xFF) == 0  # CB 14 rl h
        cpu.nf = False  # CB 14 rl h
        cpu.hf = False  # CB 14 rl h
        cpu.cf = out != 0  # CB 14 rl h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 14 rl h
        cpu.prior = cpu.now  # CB 14 rl h
        cpu.now = cpu.now + 8  # CB 14 rl h

    @wp.func(inline=True)
    def op_CB_15(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 15 rl l
        x = cpu.hl & 0xFF  # CB 15 rl l
        out = x >> 7  # CB 15 rl l
        x = (x << 1) | int(cpu.cf)  # CB 15 rl l
        cpu.zf = (x & 0xFF) == 0  # CB 15 rl l
        cpu.nf = False  # CB 15 rl l
        cpu.hf = False  # CB 15 rl l
        cpu.cf = out != 0  # CB 15 rl l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 15 rl l
        cpu.prior = cpu.now  # CB 15 rl l
        cpu.now = cpu.now + 8  # CB 15 rl l

    @wp.func(inline=True)
    def op_CB_16(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 16 rl [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 16 rl [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 16 rl [hl]
        out = x >> 7  # CB 16 rl [hl]
        x = (x << 1) | int(cpu.cf)  # CB 16 rl [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 16 rl [hl]
        cpu.nf = False  # CB 16 rl [hl]
        cpu.hf = False  # CB 16 rl [hl]
        cpu.cf = out != 0  # CB 16 rl [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 16 rl [hl]
        cpu.prior = cpu.now  # CB 16 rl [hl]
        cpu.now = cpu.now + 16  # CB 16 rl [hl]

    @wp.func(inline=True)
    def op_CB_17(cpu: wp.ref[Cpu], m: Machine, code: int):  # rl a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 17 rl a
        x = cpu.a  # CB 17 rl a
        out = x >> 7  # CB 17 rl a
        x = (x << 1) | int(cpu.cf)  # CB 17 rl a
        cpu.zf = (x & 0xFF) == 0  # CB 17 rl a
        cpu.nf = False  # CB 17 rl a
        cpu.hf = False  # CB 17 rl a
        cpu.cf = out != 0  # CB 17 rl a
        cpu.a = x & 0xFF  # CB 17 rl a
        cpu.prior = cpu.now  # CB 17 rl a
        cpu.now = cpu.now + 8  # CB 17 rl a

    @wp.func(inline=True)
    def op_CB_18(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 18 rr b
        x = cpu.bc >> 8  # CB 18 rr b
        out = x & 1  # CB 18 rr b
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 18 rr b
        cpu.zf = (x & 0xFF) == 0  # CB 18 rr b
        cpu.nf = False  # CB 18 rr b
        cpu.hf = False  # CB 18 rr b
        cpu.cf = out != 0  # CB 18 rr b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 18 rr b
        cpu.prior = cpu.now  # CB 18 rr b
        cpu.now = cpu.now + 8  # CB 18 rr b

    @wp.func(inline=True)
    def op_CB_19(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 19 rr c
        x = cpu.bc & 0xFF  # CB 19 rr c
        out = x & 1  # CB 19 rr c
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 19 rr c
        cpu.zf = (x & 0xFF) == 0  # CB 19 rr c
        cpu.nf = False  # CB 19 rr c
        cpu.hf = False  # CB 19 rr c
        cpu.cf = out != 0  # CB 19 rr c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 19 rr c
        cpu.prior = cpu.now  # CB 19 rr c
        cpu.now = cpu.now + 8  # CB 19 rr c

    @wp.func(inline=True)
    def op_CB_1A(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1A rr d
        x = cpu.de >> 8  # CB 1A rr d
        out = x & 1  # CB 1A rr d
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1A rr d
        cpu.zf = (x & 0xFF) == 0  # CB 1A rr d
        cpu.nf = False  # CB 1A rr d
        cpu.hf = False  # CB 1A rr d
        cpu.cf = out != 0  # CB 1A rr d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 1A rr d
        cpu.prior = cpu.now  # CB 1A rr d
        cpu.now = cpu.now + 8  # CB 1A rr d

    @wp.func(inline=True)
    def op_CB_1B(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1B rr e
        x = cpu.de & 0xFF  # CB 1B rr e
        out = x & 1  # CB 1B rr e
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1B rr e
        cpu.zf = (x & 0xFF) == 0  # CB 1B rr e
        cpu.nf = False  # CB 1B rr e
        cpu.hf = False  # CB 1B rr e
        cpu.cf = out != 0  # CB 1B rr e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 1B rr e
        cpu.prior = cpu.now  # CB 1B rr e
        cpu.now = cpu.now + 8  # CB 1B rr e

    @wp.func(inline=True)
    def op_CB_1C(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1C rr h
        x = cpu.hl >> 8  # CB 1C rr h
        out = x & 1  # CB 1C rr h
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1C rr h
        cpu.zf = (x & 0xFF) == 0  # CB 1C rr h
        cpu.nf = False  # CB 1C rr h
        cpu.hf = False  # CB 1C rr h
        cpu.cf = out != 0  # CB 1C rr h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 1C rr h
        cpu.prior = cpu.now  # CB 1C rr h
        cpu.now = cpu.now + 8  # CB 1C rr h

    @wp.func(inline=True)
    def op_CB_1D(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1D rr l
        x = cpu.hl & 0xFF  # CB 1D rr l
        out = x & 1  # CB 1D rr l
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1D rr l
        cpu.zf = (x & 0xFF) == 0  # CB 1D rr l
        cpu.nf = False  # CB 1D rr l
        cpu.hf = False  # CB 1D rr l
        cpu.cf = out != 0  # CB 1D rr l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 1D rr l
        cpu.prior = cpu.now  # CB 1D rr l
        cpu.now = cpu.now + 8  # CB 1D rr l

    @wp.func(inline=True)
    def op_CB_1E(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1E rr [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 1E rr [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 1E rr [hl]
        out = x & 1  # CB 1E rr [hl]
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1E rr [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 1E rr [hl]
        cpu.nf = False  # CB 1E rr [hl]
        cpu.hf = False  # CB 1E rr [hl]
        cpu.cf = out != 0  # CB 1E rr [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 1E rr [hl]
        cpu.prior = cpu.now  # CB 1E rr [hl]
        cpu.now = cpu.now + 16  # CB 1E rr [hl]

    @wp.func(inline=True)
    def op_CB_1F(cpu: wp.ref[Cpu], m: Machine, code: int):  # rr a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 1F rr a
        x = cpu.a  # CB 1F rr a
        out = x & 1  # CB 1F rr a
        x = (x >> 1) | (int(cpu.cf) << 7)  # CB 1F rr a
        cpu.zf = (x & 0xFF) == 0  # CB 1F rr a
        cpu.nf = False  # CB 1F rr a
        cpu.hf = False  # CB 1F rr a
        cpu.cf = out != 0  # CB 1F rr a
        cpu.a = x & 0xFF  # CB 1F rr a
        cpu.prior = cpu.now  # CB 1F rr a
        cpu.now = cpu.now + 8  # CB 1F rr a

    @wp.func(inline=True)
    def op_CB_20(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 20 sla b
        x = cpu.bc >> 8  # CB 20 sla b
        out = x >> 7  # CB 20 sla b
        x = x << 1  # CB 20 sla b
        cpu.zf = (x & 0xFF) == 0  # CB 20 sla b
        cpu.nf = False  # CB 20 sla b
        cpu.hf = False  # CB 20 sla b
        cpu.cf = out != 0  # CB 20 sla b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 20 sla b
        cpu.prior = cpu.now  # CB 20 sla b
        cpu.now = cpu.now + 8  # CB 20 sla b

    @wp.func(inline=True)
    def op_CB_21(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 21 sla c
        x = cpu.bc & 0xFF  # CB 21 sla c
        out = x >> 7  # CB 21 sla c
        x = x << 1  # CB 21 sla c
        cpu.zf = (x & 0xFF) == 0  # CB 21 sla c
        cpu.nf = False  # CB 21 sla c
        cpu.hf = False  # CB 21 sla c
        cpu.cf = out != 0  # CB 21 sla c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 21 sla c
        cpu.prior = cpu.now  # CB 21 sla c
        cpu.now = cpu.now + 8  # CB 21 sla c

    @wp.func(inline=True)
    def op_CB_22(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 22 sla d
        x = cpu.de >> 8  # CB 22 sla d
        out = x >> 7  # CB 22 sla d
        x = x << 1  # CB 22 sla d
        cpu.zf = (x & 0xFF) == 0  # CB 22 sla d
        cpu.nf = False  # CB 22 sla d
        cpu.hf = False  # CB 22 sla d
        cpu.cf = out != 0  # CB 22 sla d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 22 sla d
        cpu.prior = cpu.now  # CB 22 sla d
        cpu.now = cpu.now + 8  # CB 22 sla d

    @wp.func(inline=True)
    def op_CB_23(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 23 sla e
        x = cpu.de & 0xFF  # CB 23 sla e
        out = x >> 7  # CB 23 sla e
        x = x << 1  # CB 23 sla e
        cpu.zf = (x & 0xFF) == 0  # CB 23 sla e
        cpu.nf = False  # CB 23 sla e
        cpu.hf = False  # CB 23 sla e
        cpu.cf = out != 0  # CB 23 sla e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 23 sla e
        cpu.prior = cpu.now  # CB 23 sla e
        cpu.now = cpu.now + 8  # CB 23 sla e

    @wp.func(inline=True)
    def op_CB_24(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 24 sla h
        x = cpu.hl >> 8  # CB 24 sla h
        out = x >> 7  # CB 24 sla h
        x = x << 1  # CB 24 sla h
        cpu.zf = (x & 0xFF) == 0  # CB 24 sla h
        cpu.nf = False  # CB 24 sla h
        cpu.hf = False  # CB 24 sla h
        cpu.cf = out != 0  # CB 24 sla h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 24 sla h
        cpu.prior = cpu.now  # CB 24 sla h
        cpu.now = cpu.now + 8  # CB 24 sla h

    @wp.func(inline=True)
    def op_CB_25(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 25 sla l
        x = cpu.hl & 0xFF  # CB 25 sla l
        out = x >> 7  # CB 25 sla l
        x = x << 1  # CB 25 sla l
        cpu.zf = (x & 0xFF) == 0  # CB 25 sla l
        cpu.nf = False  # CB 25 sla l
        cpu.hf = False  # CB 25 sla l
        cpu.cf = out != 0  # CB 25 sla l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 25 sla l
        cpu.prior = cpu.now  # CB 25 sla l
        cpu.now = cpu.now + 8  # CB 25 sla l

    @wp.func(inline=True)
    def op_CB_26(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 26 sla [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 26 sla [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 26 sla [hl]
        out = x >> 7  # CB 26 sla [hl]
        x = x << 1  # CB 26 sla [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 26 sla [hl]
        cpu.nf = False  # CB 26 sla [hl]
        cpu.hf = False  # CB 26 sla [hl]
        cpu.cf = out != 0  # CB 26 sla [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 26 sla [hl]
        cpu.prior = cpu.now  # CB 26 sla [hl]
        cpu.now = cpu.now + 16  # CB 26 sla [hl]

    @wp.func(inline=True)
    def op_CB_27(cpu: wp.ref[Cpu], m: Machine, code: int):  # sla a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 27 sla a
        x = cpu.a  # CB 27 sla a
        out = x >> 7  # CB 27 sla a
        x = x << 1  # CB 27 sla a
        cpu.zf = (x & 0xFF) == 0  # CB 27 sla a
        cpu.nf = False  # CB 27 sla a
        cpu.hf = False  # CB 27 sla a
        cpu.cf = out != 0  # CB 27 sla a
        cpu.a = x & 0xFF  # CB 27 sla a
        cpu.prior = cpu.now  # CB 27 sla a
        cpu.now = cpu.now + 8  # CB 27 sla a

    @wp.func(inline=True)
    def op_CB_28(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 28 sra b
        x = cpu.bc >> 8  # CB 28 sra b
        out = x & 1  # CB 28 sra b
        x = (x >> 1) | (x & 0x80)  # CB 28 sra b
        cpu.zf = (x & 0xFF) == 0  # CB 28 sra b
        cpu.nf = False  # CB 28 sra b
        cpu.hf = False  # CB 28 sra b
        cpu.cf = out != 0  # CB 28 sra b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 28 sra b
        cpu.prior = cpu.now  # CB 28 sra b
        cpu.now = cpu.now + 8  # CB 28 sra b

    @wp.func(inline=True)
    def op_CB_29(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 29 sra c
        x = cpu.bc & 0xFF  # CB 29 sra c
        out = x & 1  # CB 29 sra c
        x = (x >> 1) | (x & 0x80)  # CB 29 sra c
        cpu.zf = (x & 0xFF) == 0  # CB 29 sra c
        cpu.nf = False  # CB 29 sra c
        cpu.hf = False  # CB 29 sra c
        cpu.cf = out != 0  # CB 29 sra c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 29 sra c
        cpu.prior = cpu.now  # CB 29 sra c
        cpu.now = cpu.now + 8  # CB 29 sra c

    @wp.func(inline=True)
    def op_CB_2A(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2A sra d
        x = cpu.de >> 8  # CB 2A sra d
        out = x & 1  # CB 2A sra d
        x = (x >> 1) | (x & 0x80)  # CB 2A sra d
        cpu.zf = (x & 0xFF) == 0  # CB 2A sra d
        cpu.nf = False  # CB 2A sra d
        cpu.hf = False  # CB 2A sra d
        cpu.cf = out != 0  # CB 2A sra d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 2A sra d
        cpu.prior = cpu.now  # CB 2A sra d
        cpu.now = cpu.now + 8  # CB 2A sra d

    @wp.func(inline=True)
    def op_CB_2B(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2B sra e
        x = cpu.de & 0xFF  # CB 2B sra e
        out = x & 1  # CB 2B sra e
        x = (x >> 1) | (x & 0x80)  # CB 2B sra e
        cpu.zf = (x & 0xFF) == 0  # CB 2B sra e
        cpu.nf = False  # CB 2B sra e
        cpu.hf = False  # CB 2B sra e
        cpu.cf = out != 0  # CB 2B sra e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 2B sra e
        cpu.prior = cpu.now  # CB 2B sra e
        cpu.now = cpu.now + 8  # CB 2B sra e

    @wp.func(inline=True)
    def op_CB_2C(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2C sra h
        x = cpu.hl >> 8  # CB 2C sra h
        out = x & 1  # CB 2C sra h
        x = (x >> 1) | (x & 0x80)  # CB 2C sra h
        cpu.zf = (x & 0xFF) == 0  # CB 2C sra h
        cpu.nf = False  # CB 2C sra h
        cpu.hf = False  # CB 2C sra h
        cpu.cf = out != 0  # CB 2C sra h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 2C sra h
        cpu.prior = cpu.now  # CB 2C sra h
        cpu.now = cpu.now + 8  # CB 2C sra h

    @wp.func(inline=True)
    def op_CB_2D(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2D sra l
        x = cpu.hl & 0xFF  # CB 2D sra l
        out = x & 1  # CB 2D sra l
        x = (x >> 1) | (x & 0x80)  # CB 2D sra l
        cpu.zf = (x & 0xFF) == 0  # CB 2D sra l
        cpu.nf = False  # CB 2D sra l
        cpu.hf = False  # CB 2D sra l
        cpu.cf = out != 0  # CB 2D sra l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 2D sra l
        cpu.prior = cpu.now  # CB 2D sra l
        cpu.now = cpu.now + 8  # CB 2D sra l

    @wp.func(inline=True)
    def op_CB_2E(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2E sra [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 2E sra [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 2E sra [hl]
        out = x & 1  # CB 2E sra [hl]
        x = (x >> 1) | (x & 0x80)  # CB 2E sra [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 2E sra [hl]
        cpu.nf = False  # CB 2E sra [hl]
        cpu.hf = False  # CB 2E sra [hl]
        cpu.cf = out != 0  # CB 2E sra [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 2E sra [hl]
        cpu.prior = cpu.now  # CB 2E sra [hl]
        cpu.now = cpu.now + 16  # CB 2E sra [hl]

    @wp.func(inline=True)
    def op_CB_2F(cpu: wp.ref[Cpu], m: Machine, code: int):  # sra a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 2F sra a
        x = cpu.a  # CB 2F sra a
        out = x & 1  # CB 2F sra a
        x = (x >> 1) | (x & 0x80)  # CB 2F sra a
        cpu.zf = (x & 0xFF) == 0  # CB 2F sra a
        cpu.nf = False  # CB 2F sra a
        cpu.hf = False  # CB 2F sra a
        cpu.cf = out != 0  # CB 2F sra a
        cpu.a = x & 0xFF  # CB 2F sra a
        cpu.prior = cpu.now  # CB 2F sra a
        cpu.now = cpu.now + 8  # CB 2F sra a

    @wp.func(inline=True)
    def op_CB_30(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 30 swap b
        x = cpu.bc >> 8  # CB 30 swap b
        out = int(0)  # CB 30 swap b
        x = (x >> 4) | (x << 4)  # CB 30 swap b
        cpu.zf = (x & 0xFF) == 0  # CB 30 swap b
        cpu.nf = False  # CB 30 swap b
        cpu.hf = False  # CB 30 swap b
        cpu.cf = out != 0  # CB 30 swap b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 30 swap b
        cpu.prior = cpu.now  # CB 30 swap b
        cpu.now = cpu.now + 8  # CB 30 swap b

    @wp.func(inline=True)
    def op_CB_31(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 31 swap c
        x = cpu.bc & 0xFF  # CB 31 swap c
        out = int(0)  # CB 31 swap c
        x = (x >> 4) | (x << 4)  # CB 31 swap c
        cpu.zf = (x & 0xFF) == 0  # CB 31 swap c
        cpu.nf = False  # CB 31 swap c
        cpu.hf = False  # CB 31 swap c
        cpu.cf = out != 0  # CB 31 swap c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 31 swap c
        cpu.prior = cpu.now  # CB 31 swap c
        cpu.now = cpu.now + 8  # CB 31 swap c

    @wp.func(inline=True)
    def op_CB_32(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 32 swap d
        x = cpu.de >> 8  # CB 32 swap d
        out = int(0)  # CB 32 swap d
        x = (x >> 4) | (x << 4)  # CB 32 swap d
        cpu.zf = (x & 0xFF) == 0  # CB 32 swap d
        cpu.nf = False  # CB 32 swap d
        cpu.hf = False  # CB 32 swap d
        cpu.cf = out != 0  # CB 32 swap d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 32 swap d
        cpu.prior = cpu.now  # CB 32 swap d
        cpu.now = cpu.now + 8  # CB 32 swap d

    @wp.func(inline=True)
    def op_CB_33(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 33 swap e
        x = cpu.de & 0xFF  # CB 33 swap e
        out = int(0)  # CB 33 swap e
        x = (x >> 4) | (x << 4)  # CB 33 swap e
        cpu.zf = (x & 0xFF) == 0  # CB 33 swap e
        cpu.nf = False  # CB 33 swap e
        cpu.hf = False  # CB 33 swap e
        cpu.cf = out != 0  # CB 33 swap e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 33 swap e
        cpu.prior = cpu.now  # CB 33 swap e
        cpu.now = cpu.now + 8  # CB 33 swap e

    @wp.func(inline=True)
    def op_CB_34(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 34 swap h
        x = cpu.hl >> 8  # CB 34 swap h
        out = int(0)  # CB 34 swap h
        x = (x >> 4) | (x << 4)  # CB 34 swap h
        cpu.zf = (x & 0xFF) == 0  # CB 34 swap h
        cpu.nf = False  # CB 34 swap h
        cpu.hf = False  # CB 34 swap h
        cpu.cf = out != 0  # CB 34 swap h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 34 swap h
        cpu.prior = cpu.now  # CB 34 swap h
        cpu.now = cpu.now + 8  # CB 34 swap h

    @wp.func(inline=True)
    def op_CB_35(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 35 swap l
        x = cpu.hl & 0xFF  # CB 35 swap l
        out = int(0)  # CB 35 swap l
        x = (x >> 4) | (x << 4)  # CB 35 swap l
        cpu.zf = (x & 0xFF) == 0  # CB 35 swap l
        cpu.nf = False  # CB 35 swap l
        cpu.hf = False  # CB 35 swap l
        cpu.cf = out != 0  # CB 35 swap l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 35 swap l
        cpu.prior = cpu.now  # CB 35 swap l
        cpu.now = cpu.now + 8  # CB 35 swap l

    @wp.func(inline=True)
    def op_CB_36(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 36 swap [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 36 swap [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 36 swap [hl]
        out = int(0)  # CB 36 swap [hl]
        x = (x >> 4) | (x << 4)  # CB 36 swap [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 36 swap [hl]
        cpu.nf = False  # CB 36 swap [hl]
        cpu.hf = False  # CB 36 swap [hl]
        cpu.cf = out != 0  # CB 36 swap [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 36 swap [hl]
        cpu.prior = cpu.now  # CB 36 swap [hl]
        cpu.now = cpu.now + 16  # CB 36 swap [hl]

    @wp.func(inline=True)
    def op_CB_37(cpu: wp.ref[Cpu], m: Machine, code: int):  # swap a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 37 swap a
        x = cpu.a  # CB 37 swap a
        out = int(0)  # CB 37 swap a
        x = (x >> 4) | (x << 4)  # CB 37 swap a
        cpu.zf = (x & 0xFF) == 0  # CB 37 swap a
        cpu.nf = False  # CB 37 swap a
        cpu.hf = False  # CB 37 swap a
        cpu.cf = out != 0  # CB 37 swap a
        cpu.a = x & 0xFF  # CB 37 swap a
        cpu.prior = cpu.now  # CB 37 swap a
        cpu.now = cpu.now + 8  # CB 37 swap a

    @wp.func(inline=True)
    def op_CB_38(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 38 srl b
        x = cpu.bc >> 8  # CB 38 srl b
        out = x & 1  # CB 38 srl b
        x = x >> 1  # CB 38 srl b
        cpu.zf = (x & 0xFF) == 0  # CB 38 srl b
        cpu.nf = False  # CB 38 srl b
        cpu.hf = False  # CB 38 srl b
        cpu.cf = out != 0  # CB 38 srl b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 38 srl b
        cpu.prior = cpu.now  # CB 38 srl b
        cpu.now = cpu.now + 8  # CB 38 srl b

    @wp.func(inline=True)
    def op_CB_39(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 39 srl c
        x = cpu.bc & 0xFF  # CB 39 srl c
        out = x & 1  # CB 39 srl c
        x = x >> 1  # CB 39 srl c
        cpu.zf = (x & 0xFF) == 0  # CB 39 srl c
        cpu.nf = False  # CB 39 srl c
        cpu.hf = False  # CB 39 srl c
        cpu.cf = out != 0  # CB 39 srl c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 39 srl c
        cpu.prior = cpu.now  # CB 39 srl c
        cpu.now = cpu.now + 8  # CB 39 srl c

    @wp.func(inline=True)
    def op_CB_3A(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3A srl d
        x = cpu.de >> 8  # CB 3A srl d
        out = x & 1  # CB 3A srl d
        x = x >> 1  # CB 3A srl d
        cpu.zf = (x & 0xFF) == 0  # CB 3A srl d
        cpu.nf = False  # CB 3A srl d
        cpu.hf = False  # CB 3A srl d
        cpu.cf = out != 0  # CB 3A srl d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 3A srl d
        cpu.prior = cpu.now  # CB 3A srl d
        cpu.now = cpu.now + 8  # CB 3A srl d

    @wp.func(inline=True)
    def op_CB_3B(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3B srl e
        x = cpu.de & 0xFF  # CB 3B srl e
        out = x & 1  # CB 3B srl e
        x = x >> 1  # CB 3B srl e
        cpu.zf = (x & 0xFF) == 0  # CB 3B srl e
        cpu.nf = False  # CB 3B srl e
        cpu.hf = False  # CB 3B srl e
        cpu.cf = out != 0  # CB 3B srl e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 3B srl e
        cpu.prior = cpu.now  # CB 3B srl e
        cpu.now = cpu.now + 8  # CB 3B srl e

    @wp.func(inline=True)
    def op_CB_3C(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3C srl h
        x = cpu.hl >> 8  # CB 3C srl h
        out = x & 1  # CB 3C srl h
        x = x >> 1  # CB 3C srl h
        cpu.zf = (x & 0xFF) == 0  # CB 3C srl h
        cpu.nf = False  # CB 3C srl h
        cpu.hf = False  # CB 3C srl h
        cpu.cf = out != 0  # CB 3C srl h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 3C srl h
        cpu.prior = cpu.now  # CB 3C srl h
        cpu.now = cpu.now + 8  # CB 3C srl h

    @wp.func(inline=True)
    def op_CB_3D(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3D srl l
        x = cpu.hl & 0xFF  # CB 3D srl l
        out = x & 1  # CB 3D srl l
        x = x >> 1  # CB 3D srl l
        cpu.zf = (x & 0xFF) == 0  # CB 3D srl l
        cpu.nf = False  # CB 3D srl l
        cpu.hf = False  # CB 3D srl l
        cpu.cf = out != 0  # CB 3D srl l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 3D srl l
        cpu.prior = cpu.now  # CB 3D srl l
        cpu.now = cpu.now + 8  # CB 3D srl l

    @wp.func(inline=True)
    def op_CB_3E(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3E srl [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 3E srl [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 3E srl [hl]
        out = x & 1  # CB 3E srl [hl]
        x = x >> 1  # CB 3E srl [hl]
        cpu.zf = (x & 0xFF) == 0  # CB 3E srl [hl]
        cpu.nf = False  # CB 3E srl [hl]
        cpu.hf = False  # CB 3E srl [hl]
        cpu.cf = out != 0  # CB 3E srl [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 3E srl [hl]
        cpu.prior = cpu.now  # CB 3E srl [hl]
        cpu.now = cpu.now + 16  # CB 3E srl [hl]

    @wp.func(inline=True)
    def op_CB_3F(cpu: wp.ref[Cpu], m: Machine, code: int):  # srl a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 3F srl a
        x = cpu.a  # CB 3F srl a
        out = x & 1  # CB 3F srl a
        x = x >> 1  # CB 3F srl a
        cpu.zf = (x & 0xFF) == 0  # CB 3F srl a
        cpu.nf = False  # CB 3F srl a
        cpu.hf = False  # CB 3F srl a
        cpu.cf = out != 0  # CB 3F srl a
        cpu.a = x & 0xFF  # CB 3F srl a
        cpu.prior = cpu.now  # CB 3F srl a
        cpu.now = cpu.now + 8  # CB 3F srl a

    @wp.func(inline=True)
    def op_CB_40(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 40 bit 0, b
        x = cpu.bc >> 8  # CB 40 bit 0, b
        i = int(0)  # CB 40 bit 0, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 40 bit 0, b
        cpu.nf = False  # CB 40 bit 0, b
        cpu.hf = True  # CB 40 bit 0, b
        cpu.prior = cpu.now  # CB 40 bit 0, b
        cpu.now = cpu.now + 8  # CB 40 bit 0, b

    @wp.func(inline=True)
    def op_CB_41(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 41 bit 0, c
        x = cpu.bc & 0xFF  # CB 41 bit 0, c
        i = int(0)  # CB 41 bit 0, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 41 bit 0, c
        cpu.nf = False  # CB 41 bit 0, c
        cpu.hf = True  # CB 41 bit 0, c
        cpu.prior = cpu.now  # CB 41 bit 0, c
        cpu.now = cpu.now + 8  # CB 41 bit 0, c

    @wp.func(inline=True)
    def op_CB_42(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 42 bit 0, d
        x = cpu.de >> 8  # CB 42 bit 0, d
        i = int(0)  # CB 42 bit 0, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 42 bit 0, d
        cpu.nf = False  # CB 42 bit 0, d
        cpu.hf = True  # CB 42 bit 0, d
        cpu.prior = cpu.now  # CB 42 bit 0, d
        cpu.now = cpu.now + 8  # CB 42 bit 0, d

    @wp.func(inline=True)
    def op_CB_43(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 43 bit 0, e
        x = cpu.de & 0xFF  # CB 43 bit 0, e
        i = int(0)  # CB 43 bit 0, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 43 bit 0, e
        cpu.nf = False  # CB 43 bit 0, e
        cpu.hf = True  # CB 43 bit 0, e
        cpu.prior = cpu.now  # CB 43 bit 0, e
        cpu.now = cpu.now + 8  # CB 43 bit 0, e

    @wp.func(inline=True)
    def op_CB_44(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 44 bit 0, h
        x = cpu.hl >> 8  # CB 44 bit 0, h
        i = int(0)  # CB 44 bit 0, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 44 bit 0, h
        cpu.nf = False  # CB 44 bit 0, h
        cpu.hf = True  # CB 44 bit 0, h
        cpu.prior = cpu.now  # CB 44 bit 0, h
        cpu.now = cpu.now + 8  # CB 44 bit 0, h

    @wp.func(inline=True)
    def op_CB_45(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 45 bit 0, l
        x = cpu.hl & 0xFF  # CB 45 bit 0, l
        i = int(0)  # CB 45 bit 0, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 45 bit 0, l
        cpu.nf = False  # CB 45 bit 0, l
        cpu.hf = True  # CB 45 bit 0, l
        cpu.prior = cpu.now  # CB 45 bit 0, l
        cpu.now = cpu.now + 8  # CB 45 bit 0, l

    @wp.func(inline=True)
    def op_CB_46(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 46 bit 0, [hl]
        i = int(0)  # CB 46 bit 0, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 46 bit 0, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 46 bit 0, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 46 bit 0, [hl]
        cpu.nf = False  # CB 46 bit 0, [hl]
        cpu.hf = True  # CB 46 bit 0, [hl]
        cpu.prior = cpu.now  # CB 46 bit 0, [hl]
        cpu.now = cpu.now + 12  # CB 46 bit 0, [hl]

    @wp.func(inline=True)
    def op_CB_47(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 0, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 47 bit 0, a
        x = cpu.a  # CB 47 bit 0, a
        i = int(0)  # CB 47 bit 0, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 47 bit 0, a
        cpu.nf = False  # CB 47 bit 0, a
        cpu.hf = True  # CB 47 bit 0, a
        cpu.prior = cpu.now  # CB 47 bit 0, a
        cpu.now = cpu.now + 8  # CB 47 bit 0, a

    @wp.func(inline=True)
    def op_CB_48(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 48 bit 1, b
        x = cpu.bc >> 8  # CB 48 bit 1, b
        i = int(1)  # CB 48 bit 1, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 48 bit 1, b
        cpu.nf = False  # CB 48 bit 1, b
        cpu.hf = True  # CB 48 bit 1, b
        cpu.prior = cpu.now  # CB 48 bit 1, b
        cpu.now = cpu.now + 8  # CB 48 bit 1, b

    @wp.func(inline=True)
    def op_CB_49(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 49 bit 1, c
        x = cpu.bc & 0xFF  # CB 49 bit 1, c
        i = int(1)  # CB 49 bit 1, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 49 bit 1, c
        cpu.nf = False  # CB 49 bit 1, c
        cpu.hf = True  # CB 49 bit 1, c
        cpu.prior = cpu.now  # CB 49 bit 1, c
        cpu.now = cpu.now + 8  # CB 49 bit 1, c

    @wp.func(inline=True)
    def op_CB_4A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4A bit 1, d
        x = cpu.de >> 8  # CB 4A bit 1, d
        i = int(1)  # CB 4A bit 1, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4A bit 1, d
        cpu.nf = False  # CB 4A bit 1, d
        cpu.hf = True  # CB 4A bit 1, d
        cpu.prior = cpu.now  # CB 4A bit 1, d
        cpu.now = cpu.now + 8  # CB 4A bit 1, d

    @wp.func(inline=True)
    def op_CB_4B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4B bit 1, e
        x = cpu.de & 0xFF  # CB 4B bit 1, e
        i = int(1)  # CB 4B bit 1, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4B bit 1, e
        cpu.nf = False  # CB 4B bit 1, e
        cpu.hf = True  # CB 4B bit 1, e
        cpu.prior = cpu.now  # CB 4B bit 1, e
        cpu.now = cpu.now + 8  # CB 4B bit 1, e

    @wp.func(inline=True)
    def op_CB_4C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4C bit 1, h
        x = cpu.hl >> 8  # CB 4C bit 1, h
        i = int(1)  # CB 4C bit 1, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4C bit 1, h
        cpu.nf = False  # CB 4C bit 1, h
        cpu.hf = True  # CB 4C bit 1, h
        cpu.prior = cpu.now  # CB 4C bit 1, h
        cpu.now = cpu.now + 8  # CB 4C bit 1, h

    @wp.func(inline=True)
    def op_CB_4D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4D bit 1, l
        x = cpu.hl & 0xFF  # CB 4D bit 1, l
        i = int(1)  # CB 4D bit 1, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4D bit 1, l
        cpu.nf = False  # CB 4D bit 1, l
        cpu.hf = True  # CB 4D bit 1, l
        cpu.prior = cpu.now  # CB 4D bit 1, l
        cpu.now = cpu.now + 8  # CB 4D bit 1, l

    @wp.func(inline=True)
    def op_CB_4E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4E bit 1, [hl]
        i = int(1)  # CB 4E bit 1, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 4E bit 1, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 4E bit 1, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4E bit 1, [hl]
        cpu.nf = False  # CB 4E bit 1, [hl]
        cpu.hf = True  # CB 4E bit 1, [hl]
        cpu.prior = cpu.now  # CB 4E bit 1, [hl]
        cpu.now = cpu.now + 12  # CB 4E bit 1, [hl]

    @wp.func(inline=True)
    def op_CB_4F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 1, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 4F bit 1, a
        x = cpu.a  # CB 4F bit 1, a
        i = int(1)  # CB 4F bit 1, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 4F bit 1, a
        cpu.nf = False  # CB 4F bit 1, a
        cpu.hf = True  # CB 4F bit 1, a
        cpu.prior = cpu.now  # CB 4F bit 1, a
        cpu.now = cpu.now + 8  # CB 4F bit 1, a

    @wp.func(inline=True)
    def op_CB_50(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 50 bit 2, b
        x = cpu.bc >> 8  # CB 50 bit 2, b
        i = int(2)  # CB 50 bit 2, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 50 bit 2, b
        cpu.nf = False  # CB 50 bit 2, b
        cpu.hf = True  # CB 50 bit 2, b
        cpu.prior = cpu.now  # CB 50 bit 2, b
        cpu.now = cpu.now + 8  # CB 50 bit 2, b

    @wp.func(inline=True)
    def op_CB_51(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 51 bit 2, c
        x = cpu.bc & 0xFF  # CB 51 bit 2, c
        i = int(2)  # CB 51 bit 2, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 51 bit 2, c
        cpu.nf = False  # CB 51 bit 2, c
        cpu.hf = True  # CB 51 bit 2, c
        cpu.prior = cpu.now  # CB 51 bit 2, c
        cpu.now = cpu.now + 8  # CB 51 bit 2, c

    @wp.func(inline=True)
    def op_CB_52(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 52 bit 2, d
        x = cpu.de >> 8  # CB 52 bit 2, d
        i = int(2)  # CB 52 bit 2, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 52 bit 2, d
        cpu.nf = False  # CB 52 bit 2, d
        cpu.hf = True  # CB 52 bit 2, d
        cpu.prior = cpu.now  # CB 52 bit 2, d
        cpu.now = cpu.now + 8  # CB 52 bit 2, d

    @wp.func(inline=True)
    def op_CB_53(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 53 bit 2, e
        x = cpu.de & 0xFF  # CB 53 bit 2, e
        i = int(2)  # CB 53 bit 2, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 53 bit 2, e
        cpu.nf = False  # CB 53 bit 2, e
        cpu.hf = True  # CB 53 bit 2, e
        cpu.prior = cpu.now  # CB 53 bit 2, e
        cpu.now = cpu.now + 8  # CB 53 bit 2, e

    @wp.func(inline=True)
    def op_CB_54(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 54 bit 2, h
        x = cpu.hl >> 8  # CB 54 bit 2, h
        i = int(2)  # CB 54 bit 2, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 54 bit 2, h
        cpu.nf = False  # CB 54 bit 2, h
        cpu.hf = True  # CB 54 bit 2, h
        cpu.prior = cpu.now  # CB 54 bit 2, h
        cpu.now = cpu.now + 8  # CB 54 bit 2, h

    @wp.func(inline=True)
    def op_CB_55(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 55 bit 2, l
        x = cpu.hl & 0xFF  # CB 55 bit 2, l
        i = int(2)  # CB 55 bit 2, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 55 bit 2, l
        cpu.nf = False  # CB 55 bit 2, l
        cpu.hf = True  # CB 55 bit 2, l
        cpu.prior = cpu.now  # CB 55 bit 2, l
        cpu.now = cpu.now + 8  # CB 55 bit 2, l

    @wp.func(inline=True)
    def op_CB_56(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 56 bit 2, [hl]
        i = int(2)  # CB 56 bit 2, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 56 bit 2, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 56 bit 2, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 56 bit 2, [hl]
        cpu.nf = False  # CB 56 bit 2, [hl]
        cpu.hf = True  # CB 56 bit 2, [hl]
        cpu.prior = cpu.now  # CB 56 bit 2, [hl]
        cpu.now = cpu.now + 12  # CB 56 bit 2, [hl]

    @wp.func(inline=True)
    def op_CB_57(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 2, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 57 bit 2, a
        x = cpu.a  # CB 57 bit 2, a
        i = int(2)  # CB 57 bit 2, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 57 bit 2, a
        cpu.nf = False  # CB 57 bit 2, a
        cpu.hf = True  # CB 57 bit 2, a
        cpu.prior = cpu.now  # CB 57 bit 2, a
        cpu.now = cpu.now + 8  # CB 57 bit 2, a

    @wp.func(inline=True)
    def op_CB_58(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 58 bit 3, b
        x = cpu.bc >> 8  # CB 58 bit 3, b
        i = int(3)  # CB 58 bit 3, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 58 bit 3, b
        cpu.nf = False  # CB 58 bit 3, b
        cpu.hf = True  # CB 58 bit 3, b
        cpu.prior = cpu.now  # CB 58 bit 3, b
        cpu.now = cpu.now + 8  # CB 58 bit 3, b

    @wp.func(inline=True)
    def op_CB_59(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 59 bit 3, c
        x = cpu.bc & 0xFF  # CB 59 bit 3, c
        i = int(3)  # CB 59 bit 3, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 59 bit 3, c
        cpu.nf = False  # CB 59 bit 3, c
        cpu.hf = True  # CB 59 bit 3, c
        cpu.prior = cpu.now  # CB 59 bit 3, c
        cpu.now = cpu.now + 8  # CB 59 bit 3, c

    @wp.func(inline=True)
    def op_CB_5A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5A bit 3, d
        x = cpu.de >> 8  # CB 5A bit 3, d
        i = int(3)  # CB 5A bit 3, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5A bit 3, d
        cpu.nf = False  # CB 5A bit 3, d
        cpu.hf = True  # CB 5A bit 3, d
        cpu.prior = cpu.now  # CB 5A bit 3, d
        cpu.now = cpu.now + 8  # CB 5A bit 3, d

    @wp.func(inline=True)
    def op_CB_5B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5B bit 3, e
        x = cpu.de & 0xFF  # CB 5B bit 3, e
        i = int(3)  # CB 5B bit 3, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5B bit 3, e
        cpu.nf = False  # CB 5B bit 3, e
        cpu.hf = True  # CB 5B bit 3, e
        cpu.prior = cpu.now  # CB 5B bit 3, e
        cpu.now = cpu.now + 8  # CB 5B bit 3, e

    @wp.func(inline=True)
    def op_CB_5C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5C bit 3, h
        x = cpu.hl >> 8  # CB 5C bit 3, h
        i = int(3)  # CB 5C bit 3, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5C bit 3, h
        cpu.nf = False  # CB 5C bit 3, h
        cpu.hf = True  # CB 5C bit 3, h
        cpu.prior = cpu.now  # CB 5C bit 3, h
        cpu.now = cpu.now + 8  # CB 5C bit 3, h

    @wp.func(inline=True)
    def op_CB_5D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5D bit 3, l
        x = cpu.hl & 0xFF  # CB 5D bit 3, l
        i = int(3)  # CB 5D bit 3, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5D bit 3, l
        cpu.nf = False  # CB 5D bit 3, l
        cpu.hf = True  # CB 5D bit 3, l
        cpu.prior = cpu.now  # CB 5D bit 3, l
        cpu.now = cpu.now + 8  # CB 5D bit 3, l

    @wp.func(inline=True)
    def op_CB_5E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5E bit 3, [hl]
        i = int(3)  # CB 5E bit 3, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 5E bit 3, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 5E bit 3, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5E bit 3, [hl]
        cpu.nf = False  # CB 5E bit 3, [hl]
        cpu.hf = True  # CB 5E bit 3, [hl]
        cpu.prior = cpu.now  # CB 5E bit 3, [hl]
        cpu.now = cpu.now + 12  # CB 5E bit 3, [hl]

    @wp.func(inline=True)
    def op_CB_5F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 3, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 5F bit 3, a
        x = cpu.a  # CB 5F bit 3, a
        i = int(3)  # CB 5F bit 3, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 5F bit 3, a
        cpu.nf = False  # CB 5F bit 3, a
        cpu.hf = True  # CB 5F bit 3, a
        cpu.prior = cpu.now  # CB 5F bit 3, a
        cpu.now = cpu.now + 8  # CB 5F bit 3, a

    @wp.func(inline=True)
    def op_CB_60(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 60 bit 4, b
        x = cpu.bc >> 8  # CB 60 bit 4, b
        i = int(4)  # CB 60 bit 4, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 60 bit 4, b
        cpu.nf = False  # CB 60 bit 4, b
        cpu.hf = True  # CB 60 bit 4, b
        cpu.prior = cpu.now  # CB 60 bit 4, b
        cpu.now = cpu.now + 8  # CB 60 bit 4, b

    @wp.func(inline=True)
    def op_CB_61(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 61 bit 4, c
        x = cpu.bc & 0xFF  # CB 61 bit 4, c
        i = int(4)  # CB 61 bit 4, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 61 bit 4, c
        cpu.nf = False  # CB 61 bit 4, c
        cpu.hf = True  # CB 61 bit 4, c
        cpu.prior = cpu.now  # CB 61 bit 4, c
        cpu.now = cpu.now + 8  # CB 61 bit 4, c

    @wp.func(inline=True)
    def op_CB_62(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 62 bit 4, d
        x = cpu.de >> 8  # CB 62 bit 4, d
        i = int(4)  # CB 62 bit 4, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 62 bit 4, d
        cpu.nf = False  # CB 62 bit 4, d
        cpu.hf = True  # CB 62 bit 4, d
        cpu.prior = cpu.now  # CB 62 bit 4, d
        cpu.now = cpu.now + 8  # CB 62 bit 4, d

    @wp.func(inline=True)
    def op_CB_63(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 63 bit 4, e
        x = cpu.de & 0xFF  # CB 63 bit 4, e
        i = int(4)  # CB 63 bit 4, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 63 bit 4, e
        cpu.nf = False  # CB 63 bit 4, e
        cpu.hf = True  # CB 63 bit 4, e
        cpu.prior = cpu.now  # CB 63 bit 4, e
        cpu.now = cpu.now + 8  # CB 63 bit 4, e

    @wp.func(inline=True)
    def op_CB_64(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 64 bit 4, h
        x = cpu.hl >> 8  # CB 64 bit 4, h
        i = int(4)  # CB 64 bit 4, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 64 bit 4, h
        cpu.nf = False  # CB 64 bit 4, h
        cpu.hf = True  # CB 64 bit 4, h
        cpu.prior = cpu.now  # CB 64 bit 4, h
        cpu.now = cpu.now + 8  # CB 64 bit 4, h

    @wp.func(inline=True)
    def op_CB_65(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 65 bit 4, l
        x = cpu.hl & 0xFF  # CB 65 bit 4, l
        i = int(4)  # CB 65 bit 4, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 65 bit 4, l
        cpu.nf = False  # CB 65 bit 4, l
        cpu.hf = True  # CB 65 bit 4, l
        cpu.prior = cpu.now  # CB 65 bit 4, l
        cpu.now = cpu.now + 8  # CB 65 bit 4, l

    @wp.func(inline=True)
    def op_CB_66(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 66 bit 4, [hl]
        i = int(4)  # CB 66 bit 4, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 66 bit 4, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 66 bit 4, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 66 bit 4, [hl]
        cpu.nf = False  # CB 66 bit 4, [hl]
        cpu.hf = True  # CB 66 bit 4, [hl]
        cpu.prior = cpu.now  # CB 66 bit 4, [hl]
        cpu.now = cpu.now + 12  # CB 66 bit 4, [hl]

    @wp.func(inline=True)
    def op_CB_67(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 4, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 67 bit 4, a
        x = cpu.a  # CB 67 bit 4, a
        i = int(4)  # CB 67 bit 4, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 67 bit 4, a
        cpu.nf = False  # CB 67 bit 4, a
        cpu.hf = True  # CB 67 bit 4, a
        cpu.prior = cpu.now  # CB 67 bit 4, a
        cpu.now = cpu.now + 8  # CB 67 bit 4, a

    @wp.func(inline=True)
    def op_CB_68(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 68 bit 5, b
        x = cpu.bc >> 8  # CB 68 bit 5, b
        i = int(5)  # CB 68 bit 5, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 68 bit 5, b
        cpu.nf = False  # CB 68 bit 5, b
        cpu.hf = True  # CB 68 bit 5, b
        cpu.prior = cpu.now  # CB 68 bit 5, b
        cpu.now = cpu.now + 8  # CB 68 bit 5, b

    @wp.func(inline=True)
    def op_CB_69(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 69 bit 5, c
        x = cpu.bc & 0xFF  # CB 69 bit 5, c
        i = int(5)  # CB 69 bit 5, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 69 bit 5, c
        cpu.nf = False  # CB 69 bit 5, c
        cpu.hf = True  # CB 69 bit 5, c
        cpu.prior = cpu.now  # CB 69 bit 5, c
        cpu.now = cpu.now + 8  # CB 69 bit 5, c

    @wp.func(inline=True)
    def op_CB_6A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6A bit 5, d
        x = cpu.de >> 8  # CB 6A bit 5, d
        i = int(5)  # CB 6A bit 5, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6A bit 5, d
        cpu.nf = False  # CB 6A bit 5, d
        cpu.hf = True  # CB 6A bit 5, d
        cpu.prior = cpu.now  # CB 6A bit 5, d
        cpu.now = cpu.now + 8  # CB 6A bit 5, d

    @wp.func(inline=True)
    def op_CB_6B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6B bit 5, e
        x = cpu.de & 0xFF  # CB 6B bit 5, e
        i = int(5)  # CB 6B bit 5, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6B bit 5, e
        cpu.nf = False  # CB 6B bit 5, e
        cpu.hf = True  # CB 6B bit 5, e
        cpu.prior = cpu.now  # CB 6B bit 5, e
        cpu.now = cpu.now + 8  # CB 6B bit 5, e

    @wp.func(inline=True)
    def op_CB_6C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6C bit 5, h
        x = cpu.hl >> 8  # CB 6C bit 5, h
        i = int(5)  # CB 6C bit 5, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6C bit 5, h
        cpu.nf = False  # CB 6C bit 5, h
        cpu.hf = True  # CB 6C bit 5, h
        cpu.prior = cpu.now  # CB 6C bit 5, h
        cpu.now = cpu.now + 8  # CB 6C bit 5, h

    @wp.func(inline=True)
    def op_CB_6D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6D bit 5, l
        x = cpu.hl & 0xFF  # CB 6D bit 5, l
        i = int(5)  # CB 6D bit 5, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6D bit 5, l
        cpu.nf = False  # CB 6D bit 5, l
        cpu.hf = True  # CB 6D bit 5, l
        cpu.prior = cpu.now  # CB 6D bit 5, l
        cpu.now = cpu.now + 8  # CB 6D bit 5, l

    @wp.func(inline=True)
    def op_CB_6E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6E bit 5, [hl]
        i = int(5)  # CB 6E bit 5, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 6E bit 5, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 6E bit 5, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6E bit 5, [hl]
        cpu.nf = False  # CB 6E bit 5, [hl]
        cpu.hf = True  # CB 6E bit 5, [hl]
        cpu.prior = cpu.now  # CB 6E bit 5, [hl]
        cpu.now = cpu.now + 12  # CB 6E bit 5, [hl]

    @wp.func(inline=True)
    def op_CB_6F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 5, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 6F bit 5, a
        x = cpu.a  # CB 6F bit 5, a
        i = int(5)  # CB 6F bit 5, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 6F bit 5, a
        cpu.nf = False  # CB 6F bit 5, a
        cpu.hf = True  # CB 6F bit 5, a
        cpu.prior = cpu.now  # CB 6F bit 5, a
        cpu.now = cpu.now + 8  # CB 6F bit 5, a

    @wp.func(inline=True)
    def op_CB_70(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 70 bit 6, b
        x = cpu.bc >> 8  # CB 70 bit 6, b
        i = int(6)  # CB 70 bit 6, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 70 bit 6, b
        cpu.nf = False  # CB 70 bit 6, b
        cpu.hf = True  # CB 70 bit 6, b
        cpu.prior = cpu.now  # CB 70 bit 6, b
        cpu.now = cpu.now + 8  # CB 70 bit 6, b

    @wp.func(inline=True)
    def op_CB_71(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 71 bit 6, c
        x = cpu.bc & 0xFF  # CB 71 bit 6, c
        i = int(6)  # CB 71 bit 6, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 71 bit 6, c
        cpu.nf = False  # CB 71 bit 6, c
        cpu.hf = True  # CB 71 bit 6, c
        cpu.prior = cpu.now  # CB 71 bit 6, c
        cpu.now = cpu.now + 8  # CB 71 bit 6, c

    @wp.func(inline=True)
    def op_CB_72(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 72 bit 6, d
        x = cpu.de >> 8  # CB 72 bit 6, d
        i = int(6)  # CB 72 bit 6, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 72 bit 6, d
        cpu.nf = False  # CB 72 bit 6, d
        cpu.hf = True  # CB 72 bit 6, d
        cpu.prior = cpu.now  # CB 72 bit 6, d
        cpu.now = cpu.now + 8  # CB 72 bit 6, d

    @wp.func(inline=True)
    def op_CB_73(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 73 bit 6, e
        x = cpu.de & 0xFF  # CB 73 bit 6, e
        i = int(6)  # CB 73 bit 6, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 73 bit 6, e
        cpu.nf = False  # CB 73 bit 6, e
        cpu.hf = True  # CB 73 bit 6, e
        cpu.prior = cpu.now  # CB 73 bit 6, e
        cpu.now = cpu.now + 8  # CB 73 bit 6, e

    @wp.func(inline=True)
    def op_CB_74(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 74 bit 6, h
        x = cpu.hl >> 8  # CB 74 bit 6, h
        i = int(6)  # CB 74 bit 6, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 74 bit 6, h
        cpu.nf = False  # CB 74 bit 6, h
        cpu.hf = True  # CB 74 bit 6, h
        cpu.prior = cpu.now  # CB 74 bit 6, h
        cpu.now = cpu.now + 8  # CB 74 bit 6, h

    @wp.func(inline=True)
    def op_CB_75(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 75 bit 6, l
        x = cpu.hl & 0xFF  # CB 75 bit 6, l
        i = int(6)  # CB 75 bit 6, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 75 bit 6, l
        cpu.nf = False  # CB 75 bit 6, l
        cpu.hf = True  # CB 75 bit 6, l
        cpu.prior = cpu.now  # CB 75 bit 6, l
        cpu.now = cpu.now + 8  # CB 75 bit 6, l

    @wp.func(inline=True)
    def op_CB_76(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 76 bit 6, [hl]
        i = int(6)  # CB 76 bit 6, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 76 bit 6, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 76 bit 6, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 76 bit 6, [hl]
        cpu.nf = False  # CB 76 bit 6, [hl]
        cpu.hf = True  # CB 76 bit 6, [hl]
        cpu.prior = cpu.now  # CB 76 bit 6, [hl]
        cpu.now = cpu.now + 12  # CB 76 bit 6, [hl]

    @wp.func(inline=True)
    def op_CB_77(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 6, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 77 bit 6, a
        x = cpu.a  # CB 77 bit 6, a
        i = int(6)  # CB 77 bit 6, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 77 bit 6, a
        cpu.nf = False  # CB 77 bit 6, a
        cpu.hf = True  # CB 77 bit 6, a
        cpu.prior = cpu.now  # CB 77 bit 6, a
        cpu.now = cpu.now + 8  # CB 77 bit 6, a

    @wp.func(inline=True)
    def op_CB_78(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 78 bit 7, b
        x = cpu.bc >> 8  # CB 78 bit 7, b
        i = int(7)  # CB 78 bit 7, b
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 78 bit 7, b
        cpu.nf = False  # CB 78 bit 7, b
        cpu.hf = True  # CB 78 bit 7, b
        cpu.prior = cpu.now  # CB 78 bit 7, b
        cpu.now = cpu.now + 8  # CB 78 bit 7, b

    @wp.func(inline=True)
    def op_CB_79(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 79 bit 7, c
        x = cpu.bc & 0xFF  # CB 79 bit 7, c
        i = int(7)  # CB 79 bit 7, c
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 79 bit 7, c
        cpu.nf = False  # CB 79 bit 7, c
        cpu.hf = True  # CB 79 bit 7, c
        cpu.prior = cpu.now  # CB 79 bit 7, c
        cpu.now = cpu.now + 8  # CB 79 bit 7, c

    @wp.func(inline=True)
    def op_CB_7A(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7A bit 7, d
        x = cpu.de >> 8  # CB 7A bit 7, d
        i = int(7)  # CB 7A bit 7, d
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7A bit 7, d
        cpu.nf = False  # CB 7A bit 7, d
        cpu.hf = True  # CB 7A bit 7, d
        cpu.prior = cpu.now  # CB 7A bit 7, d
        cpu.now = cpu.now + 8  # CB 7A bit 7, d

    @wp.func(inline=True)
    def op_CB_7B(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7B bit 7, e
        x = cpu.de & 0xFF  # CB 7B bit 7, e
        i = int(7)  # CB 7B bit 7, e
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7B bit 7, e
        cpu.nf = False  # CB 7B bit 7, e
        cpu.hf = True  # CB 7B bit 7, e
        cpu.prior = cpu.now  # CB 7B bit 7, e
        cpu.now = cpu.now + 8  # CB 7B bit 7, e

    @wp.func(inline=True)
    def op_CB_7C(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7C bit 7, h
        x = cpu.hl >> 8  # CB 7C bit 7, h
        i = int(7)  # CB 7C bit 7, h
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7C bit 7, h
        cpu.nf = False  # CB 7C bit 7, h
        cpu.hf = True  # CB 7C bit 7, h
        cpu.prior = cpu.now  # CB 7C bit 7, h
        cpu.now = cpu.now + 8  # CB 7C bit 7, h

    @wp.func(inline=True)
    def op_CB_7D(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7D bit 7, l
        x = cpu.hl & 0xFF  # CB 7D bit 7, l
        i = int(7)  # CB 7D bit 7, l
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7D bit 7, l
        cpu.nf = False  # CB 7D bit 7, l
        cpu.hf = True  # CB 7D bit 7, l
        cpu.prior = cpu.now  # CB 7D bit 7, l
        cpu.now = cpu.now + 8  # CB 7D bit 7, l

    @wp.func(inline=True)
    def op_CB_7E(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7E bit 7, [hl]
        i = int(7)  # CB 7E bit 7, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 7E bit 7, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 7E bit 7, [hl]
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7E bit 7, [hl]
        cpu.nf = False  # CB 7E bit 7, [hl]
        cpu.hf = True  # CB 7E bit 7, [hl]
        cpu.prior = cpu.now  # CB 7E bit 7, [hl]
        cpu.now = cpu.now + 12  # CB 7E bit 7, [hl]

    @wp.func(inline=True)
    def op_CB_7F(cpu: wp.ref[Cpu], m: Machine, code: int):  # bit 7, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 7F bit 7, a
        x = cpu.a  # CB 7F bit 7, a
        i = int(7)  # CB 7F bit 7, a
        cpu.zf = ((x >> (i & 31)) & 1) == 0  # CB 7F bit 7, a
        cpu.nf = False  # CB 7F bit 7, a
        cpu.hf = True  # CB 7F bit 7, a
        cpu.prior = cpu.now  # CB 7F bit 7, a
        cpu.now = cpu.now + 8  # CB 7F bit 7, a

    @wp.func(inline=True)
    def op_CB_80(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 80 res 0, b
        x = cpu.bc >> 8  # CB 80 res 0, b
        i = int(0)  # CB 80 res 0, b
        x = x & ~(1 << (i & 31))  # CB 80 res 0, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 80 res 0, b
        cpu.prior = cpu.now  # CB 80 res 0, b
        cpu.now = cpu.now + 8  # CB 80 res 0, b

    @wp.func(inline=True)
    def op_CB_81(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 81 res 0, c
        x = cpu.bc & 0xFF  # CB 81 res 0, c
        i = int(0)  # CB 81 res 0, c
        x = x & ~(1 << (i & 31))  # CB 81 res 0, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 81 res 0, c
        cpu.prior = cpu.now  # CB 81 res 0, c
        cpu.now = cpu.now + 8  # CB 81 res 0, c

    @wp.func(inline=True)
    def op_CB_82(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 82 res 0, d
        x = cpu.de >> 8  # CB 82 res 0, d
        i = int(0)  # CB 82 res 0, d
        x = x & ~(1 << (i & 31))  # CB 82 res 0, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 82 res 0, d
        cpu.prior = cpu.now  # CB 82 res 0, d
        cpu.now = cpu.now + 8  # CB 82 res 0, d

    @wp.func(inline=True)
    def op_CB_83(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 83 res 0, e
        x = cpu.de & 0xFF  # CB 83 res 0, e
        i = int(0)  # CB 83 res 0, e
        x = x & ~(1 << (i & 31))  # CB 83 res 0, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 83 res 0, e
        cpu.prior = cpu.now  # CB 83 res 0, e
        cpu.now = cpu.now + 8  # CB 83 res 0, e

    @wp.func(inline=True)
    def op_CB_84(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 84 res 0, h
        x = cpu.hl >> 8  # CB 84 res 0, h
        i = int(0)  # CB 84 res 0, h
        x = x & ~(1 << (i & 31))  # CB 84 res 0, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 84 res 0, h
        cpu.prior = cpu.now  # CB 84 res 0, h
        cpu.now = cpu.now + 8  # CB 84 res 0, h

    @wp.func(inline=True)
    def op_CB_85(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 85 res 0, l
        x = cpu.hl & 0xFF  # CB 85 res 0, l
        i = int(0)  # CB 85 res 0, l
        x = x & ~(1 << (i & 31))  # CB 85 res 0, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 85 res 0, l
        cpu.prior = cpu.now  # CB 85 res 0, l
        cpu.now = cpu.now + 8  # CB 85 res 0, l

    @wp.func(inline=True)
    def op_CB_86(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 86 res 0, [hl]
        i = int(0)  # CB 86 res 0, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 86 res 0, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 86 res 0, [hl]
        x = x & ~(1 << (i & 31))  # CB 86 res 0, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 86 res 0, [hl]
        cpu.prior = cpu.now  # CB 86 res 0, [hl]
        cpu.now = cpu.now + 16  # CB 86 res 0, [hl]

    @wp.func(inline=True)
    def op_CB_87(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 0, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 87 res 0, a
        x = cpu.a  # CB 87 res 0, a
        i = int(0)  # CB 87 res 0, a
        x = x & ~(1 << (i & 31))  # CB 87 res 0, a
        cpu.a = x & 0xFF  # CB 87 res 0, a
        cpu.prior = cpu.now  # CB 87 res 0, a
        cpu.now = cpu.now + 8  # CB 87 res 0, a

    @wp.func(inline=True)
    def op_CB_88(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 88 res 1, b
        x = cpu.bc >> 8  # CB 88 res 1, b
        i = int(1)  # CB 88 res 1, b
        x = x & ~(1 << (i & 31))  # CB 88 res 1, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 88 res 1, b
        cpu.prior = cpu.now  # CB 88 res 1, b
        cpu.now = cpu.now + 8  # CB 88 res 1, b

    @wp.func(inline=True)
    def op_CB_89(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 89 res 1, c
        x = cpu.bc & 0xFF  # CB 89 res 1, c
        i = int(1)  # CB 89 res 1, c
        x = x & ~(1 << (i & 31))  # CB 89 res 1, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 89 res 1, c
        cpu.prior = cpu.now  # CB 89 res 1, c
        cpu.now = cpu.now + 8  # CB 89 res 1, c

    @wp.func(inline=True)
    def op_CB_8A(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8A res 1, d
        x = cpu.de >> 8  # CB 8A res 1, d
        i = int(1)  # CB 8A res 1, d
        x = x & ~(1 << (i & 31))  # CB 8A res 1, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 8A res 1, d
        cpu.prior = cpu.now  # CB 8A res 1, d
        cpu.now = cpu.now + 8  # CB 8A res 1, d

    @wp.func(inline=True)
    def op_CB_8B(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8B res 1, e
        x = cpu.de & 0xFF  # CB 8B res 1, e
        i = int(1)  # CB 8B res 1, e
        x = x & ~(1 << (i & 31))  # CB 8B res 1, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 8B res 1, e
        cpu.prior = cpu.now  # CB 8B res 1, e
        cpu.now = cpu.now + 8  # CB 8B res 1, e

    @wp.func(inline=True)
    def op_CB_8C(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8C res 1, h
        x = cpu.hl >> 8  # CB 8C res 1, h
        i = int(1)  # CB 8C res 1, h
        x = x & ~(1 << (i & 31))  # CB 8C res 1, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 8C res 1, h
        cpu.prior = cpu.now  # CB 8C res 1, h
        cpu.now = cpu.now + 8  # CB 8C res 1, h

    @wp.func(inline=True)
    def op_CB_8D(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8D res 1, l
        x = cpu.hl & 0xFF  # CB 8D res 1, l
        i = int(1)  # CB 8D res 1, l
        x = x & ~(1 << (i & 31))  # CB 8D res 1, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 8D res 1, l
        cpu.prior = cpu.now  # CB 8D res 1, l
        cpu.now = cpu.now + 8  # CB 8D res 1, l

    @wp.func(inline=True)
    def op_CB_8E(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8E res 1, [hl]
        i = int(1)  # CB 8E res 1, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 8E res 1, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 8E res 1, [hl]
        x = x & ~(1 << (i & 31))  # CB 8E res 1, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 8E res 1, [hl]
        cpu.prior = cpu.now  # CB 8E res 1, [hl]
        cpu.now = cpu.now + 16  # CB 8E res 1, [hl]

    @wp.func(inline=True)
    def op_CB_8F(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 1, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 8F res 1, a
        x = cpu.a  # CB 8F res 1, a
        i = int(1)  # CB 8F res 1, a
        x = x & ~(1 << (i & 31))  # CB 8F res 1, a
        cpu.a = x & 0xFF  # CB 8F res 1, a
        cpu.prior = cpu.now  # CB 8F res 1, a
        cpu.now = cpu.now + 8  # CB 8F res 1, a

    @wp.func(inline=True)
    def op_CB_90(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 90 res 2, b
        x = cpu.bc >> 8  # CB 90 res 2, b
        i = int(2)  # CB 90 res 2, b
        x = x & ~(1 << (i & 31))  # CB 90 res 2, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 90 res 2, b
        cpu.prior = cpu.now  # CB 90 res 2, b
        cpu.now = cpu.now + 8  # CB 90 res 2, b

    @wp.func(inline=True)
    def op_CB_91(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 91 res 2, c
        x = cpu.bc & 0xFF  # CB 91 res 2, c
        i = int(2)  # CB 91 res 2, c
        x = x & ~(1 << (i & 31))  # CB 91 res 2, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 91 res 2, c
        cpu.prior = cpu.now  # CB 91 res 2, c
        cpu.now = cpu.now + 8  # CB 91 res 2, c

    @wp.func(inline=True)
    def op_CB_92(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 92 res 2, d
        x = cpu.de >> 8  # CB 92 res 2, d
        i = int(2)  # CB 92 res 2, d
        x = x & ~(1 << (i & 31))  # CB 92 res 2, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 92 res 2, d
        cpu.prior = cpu.now  # CB 92 res 2, d
        cpu.now = cpu.now + 8  # CB 92 res 2, d

    @wp.func(inline=True)
    def op_CB_93(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 93 res 2, e
        x = cpu.de & 0xFF  # CB 93 res 2, e
        i = int(2)  # CB 93 res 2, e
        x = x & ~(1 << (i & 31))  # CB 93 res 2, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 93 res 2, e
        cpu.prior = cpu.now  # CB 93 res 2, e
        cpu.now = cpu.now + 8  # CB 93 res 2, e

    @wp.func(inline=True)
    def op_CB_94(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 94 res 2, h
        x = cpu.hl >> 8  # CB 94 res 2, h
        i = int(2)  # CB 94 res 2, h
        x = x & ~(1 << (i & 31))  # CB 94 res 2, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 94 res 2, h
        cpu.prior = cpu.now  # CB 94 res 2, h
        cpu.now = cpu.now + 8  # CB 94 res 2, h

    @wp.func(inline=True)
    def op_CB_95(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 95 res 2, l
        x = cpu.hl & 0xFF  # CB 95 res 2, l
        i = int(2)  # CB 95 res 2, l
        x = x & ~(1 << (i & 31))  # CB 95 res 2, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 95 res 2, l
        cpu.prior = cpu.now  # CB 95 res 2, l
        cpu.now = cpu.now + 8  # CB 95 res 2, l

    @wp.func(inline=True)
    def op_CB_96(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 96 res 2, [hl]
        i = int(2)  # CB 96 res 2, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 96 res 2, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 96 res 2, [hl]
        x = x & ~(1 << (i & 31))  # CB 96 res 2, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 96 res 2, [hl]
        cpu.prior = cpu.now  # CB 96 res 2, [hl]
        cpu.now = cpu.now + 16  # CB 96 res 2, [hl]

    @wp.func(inline=True)
    def op_CB_97(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 2, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 97 res 2, a
        x = cpu.a  # CB 97 res 2, a
        i = int(2)  # CB 97 res 2, a
        x = x & ~(1 << (i & 31))  # CB 97 res 2, a
        cpu.a = x & 0xFF  # CB 97 res 2, a
        cpu.prior = cpu.now  # CB 97 res 2, a
        cpu.now = cpu.now + 8  # CB 97 res 2, a

    @wp.func(inline=True)
    def op_CB_98(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 98 res 3, b
        x = cpu.bc >> 8  # CB 98 res 3, b
        i = int(3)  # CB 98 res 3, b
        x = x & ~(1 << (i & 31))  # CB 98 res 3, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB 98 res 3, b
        cpu.prior = cpu.now  # CB 98 res 3, b
        cpu.now = cpu.now + 8  # CB 98 res 3, b

    @wp.func(inline=True)
    def op_CB_99(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 99 res 3, c
        x = cpu.bc & 0xFF  # CB 99 res 3, c
        i = int(3)  # CB 99 res 3, c
        x = x & ~(1 << (i & 31))  # CB 99 res 3, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB 99 res 3, c
        cpu.prior = cpu.now  # CB 99 res 3, c
        cpu.now = cpu.now + 8  # CB 99 res 3, c

    @wp.func(inline=True)
    def op_CB_9A(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9A res 3, d
        x = cpu.de >> 8  # CB 9A res 3, d
        i = int(3)  # CB 9A res 3, d
        x = x & ~(1 << (i & 31))  # CB 9A res 3, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB 9A res 3, d
        cpu.prior = cpu.now  # CB 9A res 3, d
        cpu.now = cpu.now + 8  # CB 9A res 3, d

    @wp.func(inline=True)
    def op_CB_9B(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9B res 3, e
        x = cpu.de & 0xFF  # CB 9B res 3, e
        i = int(3)  # CB 9B res 3, e
        x = x & ~(1 << (i & 31))  # CB 9B res 3, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB 9B res 3, e
        cpu.prior = cpu.now  # CB 9B res 3, e
        cpu.now = cpu.now + 8  # CB 9B res 3, e

    @wp.func(inline=True)
    def op_CB_9C(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9C res 3, h
        x = cpu.hl >> 8  # CB 9C res 3, h
        i = int(3)  # CB 9C res 3, h
        x = x & ~(1 << (i & 31))  # CB 9C res 3, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB 9C res 3, h
        cpu.prior = cpu.now  # CB 9C res 3, h
        cpu.now = cpu.now + 8  # CB 9C res 3, h

    @wp.func(inline=True)
    def op_CB_9D(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9D res 3, l
        x = cpu.hl & 0xFF  # CB 9D res 3, l
        i = int(3)  # CB 9D res 3, l
        x = x & ~(1 << (i & 31))  # CB 9D res 3, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB 9D res 3, l
        cpu.prior = cpu.now  # CB 9D res 3, l
        cpu.now = cpu.now + 8  # CB 9D res 3, l

    @wp.func(inline=True)
    def op_CB_9E(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9E res 3, [hl]
        i = int(3)  # CB 9E res 3, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB 9E res 3, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB 9E res 3, [hl]
        x = x & ~(1 << (i & 31))  # CB 9E res 3, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB 9E res 3, [hl]
        cpu.prior = cpu.now  # CB 9E res 3, [hl]
        cpu.now = cpu.now + 16  # CB 9E res 3, [hl]

    @wp.func(inline=True)
    def op_CB_9F(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 3, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB 9F res 3, a
        x = cpu.a  # CB 9F res 3, a
        i = int(3)  # CB 9F res 3, a
        x = x & ~(1 << (i & 31))  # CB 9F res 3, a
        cpu.a = x & 0xFF  # CB 9F res 3, a
        cpu.prior = cpu.now  # CB 9F res 3, a
        cpu.now = cpu.now + 8  # CB 9F res 3, a

    @wp.func(inline=True)
    def op_CB_A0(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A0 res 4, b
        x = cpu.bc >> 8  # CB A0 res 4, b
        i = int(4)  # CB A0 res 4, b
        x = x & ~(1 << (i & 31))  # CB A0 res 4, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB A0 res 4, b
        cpu.prior = cpu.now  # CB A0 res 4, b
        cpu.now = cpu.now + 8  # CB A0 res 4, b

    @wp.func(inline=True)
    def op_CB_A1(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A1 res 4, c
        x = cpu.bc & 0xFF  # CB A1 res 4, c
        i = int(4)  # CB A1 res 4, c
        x = x & ~(1 << (i & 31))  # CB A1 res 4, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB A1 res 4, c
        cpu.prior = cpu.now  # CB A1 res 4, c
        cpu.now = cpu.now + 8  # CB A1 res 4, c

    @wp.func(inline=True)
    def op_CB_A2(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A2 res 4, d
        x = cpu.de >> 8  # CB A2 res 4, d
        i = int(4)  # CB A2 res 4, d
        x = x & ~(1 << (i & 31))  # CB A2 res 4, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB A2 res 4, d
        cpu.prior = cpu.now  # CB A2 res 4, d
        cpu.now = cpu.now + 8  # CB A2 res 4, d

    @wp.func(inline=True)
    def op_CB_A3(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A3 res 4, e
        x = cpu.de & 0xFF  # CB A3 res 4, e
        i = int(4)  # CB A3 res 4, e
        x = x & ~(1 << (i & 31))  # CB A3 res 4, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB A3 res 4, e
        cpu.prior = cpu.now  # CB A3 res 4, e
        cpu.now = cpu.now + 8  # CB A3 res 4, e

    @wp.func(inline=True)
    def op_CB_A4(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A4 res 4, h
        x = cpu.hl >> 8  # CB A4 res 4, h
        i = int(4)  # CB A4 res 4, h
        x = x & ~(1 << (i & 31))  # CB A4 res 4, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB A4 res 4, h
        cpu.prior = cpu.now  # CB A4 res 4, h
        cpu.now = cpu.now + 8  # CB A4 res 4, h

    @wp.func(inline=True)
    def op_CB_A5(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A5 res 4, l
        x = cpu.hl & 0xFF  # CB A5 res 4, l
        i = int(4)  # CB A5 res 4, l
        x = x & ~(1 << (i & 31))  # CB A5 res 4, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB A5 res 4, l
        cpu.prior = cpu.now  # CB A5 res 4, l
        cpu.now = cpu.now + 8  # CB A5 res 4, l

    @wp.func(inline=True)
    def op_CB_A6(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A6 res 4, [hl]
        i = int(4)  # CB A6 res 4, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB A6 res 4, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB A6 res 4, [hl]
        x = x & ~(1 << (i & 31))  # CB A6 res 4, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB A6 res 4, [hl]
        cpu.prior = cpu.now  # CB A6 res 4, [hl]
        cpu.now = cpu.now + 16  # CB A6 res 4, [hl]

    @wp.func(inline=True)
    def op_CB_A7(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 4, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A7 res 4, a
        x = cpu.a  # CB A7 res 4, a
        i = int(4)  # CB A7 res 4, a
        x = x & ~(1 << (i & 31))  # CB A7 res 4, a
        cpu.a = x & 0xFF  # CB A7 res 4, a
        cpu.prior = cpu.now  # CB A7 res 4, a
        cpu.now = cpu.now + 8  # CB A7 res 4, a

    @wp.func(inline=True)
    def op_CB_A8(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A8 res 5, b
        x = cpu.bc >> 8  # CB A8 res 5, b
        i = int(5)  # CB A8 res 5, b
        x = x & ~(1 << (i & 31))  # CB A8 res 5, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB A8 res 5, b
        cpu.prior = cpu.now  # CB A8 res 5, b
        cpu.now = cpu.now + 8  # CB A8 res 5, b

    @wp.func(inline=True)
    def op_CB_A9(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB A9 res 5, c
        x = cpu.bc & 0xFF  # CB A9 res 5, c
        i = int(5)  # CB A9 res 5, c
        x = x & ~(1 << (i & 31))  # CB A9 res 5, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB A9 res 5, c
        cpu.prior = cpu.now  # CB A9 res 5, c
        cpu.now = cpu.now + 8  # CB A9 res 5, c

    @wp.func(inline=True)
    def op_CB_AA(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AA res 5, d
        x = cpu.de >> 8  # CB AA res 5, d
        i = int(5)  # CB AA res 5, d
        x = x & ~(1 << (i & 31))  # CB AA res 5, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB AA res 5, d
        cpu.prior = cpu.now  # CB AA res 5, d
        cpu.now = cpu.now + 8  # CB AA res 5, d

    @wp.func(inline=True)
    def op_CB_AB(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AB res 5, e
        x = cpu.de & 0xFF  # CB AB res 5, e
        i = int(5)  # CB AB res 5, e
        x = x & ~(1 << (i & 31))  # CB AB res 5, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB AB res 5, e
        cpu.prior = cpu.now  # CB AB res 5, e
        cpu.now = cpu.now + 8  # CB AB res 5, e

    @wp.func(inline=True)
    def op_CB_AC(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AC res 5, h
        x = cpu.hl >> 8  # CB AC res 5, h
        i = int(5)  # CB AC res 5, h
        x = x & ~(1 << (i & 31))  # CB AC res 5, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB AC res 5, h
        cpu.prior = cpu.now  # CB AC res 5, h
        cpu.now = cpu.now + 8  # CB AC res 5, h

    @wp.func(inline=True)
    def op_CB_AD(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AD res 5, l
        x = cpu.hl & 0xFF  # CB AD res 5, l
        i = int(5)  # CB AD res 5, l
        x = x & ~(1 << (i & 31))  # CB AD res 5, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB AD res 5, l
        cpu.prior = cpu.now  # CB AD res 5, l
        cpu.now = cpu.now + 8  # CB AD res 5, l

    @wp.func(inline=True)
    def op_CB_AE(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AE res 5, [hl]
        i = int(5)  # CB AE res 5, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB AE res 5, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB AE res 5, [hl]
        x = x & ~(1 << (i & 31))  # CB AE res 5, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB AE res 5, [hl]
        cpu.prior = cpu.now  # CB AE res 5, [hl]
        cpu.now = cpu.now + 16  # CB AE res 5, [hl]

    @wp.func(inline=True)
    def op_CB_AF(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 5, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB AF res 5, a
        x = cpu.a  # CB AF res 5, a
        i = int(5)  # CB AF res 5, a
        x = x & ~(1 << (i & 31))  # CB AF res 5, a
        cpu.a = x & 0xFF  # CB AF res 5, a
        cpu.prior = cpu.now  # CB AF res 5, a
        cpu.now = cpu.now + 8  # CB AF res 5, a

    @wp.func(inline=True)
    def op_CB_B0(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B0 res 6, b
        x = cpu.bc >> 8  # CB B0 res 6, b
        i = int(6)  # CB B0 res 6, b
        x = x & ~(1 << (i & 31))  # CB B0 res 6, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB B0 res 6, b
        cpu.prior = cpu.now  # CB B0 res 6, b
        cpu.now = cpu.now + 8  # CB B0 res 6, b

    @wp.func(inline=True)
    def op_CB_B1(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B1 res 6, c
        x = cpu.bc & 0xFF  # CB B1 res 6, c
        i = int(6)  # CB B1 res 6, c
        x = x & ~(1 << (i & 31))  # CB B1 res 6, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB B1 res 6, c
        cpu.prior = cpu.now  # CB B1 res 6, c
        cpu.now = cpu.now + 8  # CB B1 res 6, c

    @wp.func(inline=True)
    def op_CB_B2(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B2 res 6, d
        x = cpu.de >> 8  # CB B2 res 6, d
        i = int(6)  # CB B2 res 6, d
        x = x & ~(1 << (i & 31))  # CB B2 res 6, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB B2 res 6, d
        cpu.prior = cpu.now  # CB B2 res 6, d
        cpu.now = cpu.now + 8  # CB B2 res 6, d

    @wp.func(inline=True)
    def op_CB_B3(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B3 res 6, e
        x = cpu.de & 0xFF  # CB B3 res 6, e
        i = int(6)  # CB B3 res 6, e
        x = x & ~(1 << (i & 31))  # CB B3 res 6, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB B3 res 6, e
        cpu.prior = cpu.now  # CB B3 res 6, e
        cpu.now = cpu.now + 8  # CB B3 res 6, e

    @wp.func(inline=True)
    def op_CB_B4(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B4 res 6, h
        x = cpu.hl >> 8  # CB B4 res 6, h
        i = int(6)  # CB B4 res 6, h
        x = x & ~(1 << (i & 31))  # CB B4 res 6, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB B4 res 6, h
        cpu.prior = cpu.now  # CB B4 res 6, h
        cpu.now = cpu.now + 8  # CB B4 res 6, h

    @wp.func(inline=True)
    def op_CB_B5(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B5 res 6, l
        x = cpu.hl & 0xFF  # CB B5 res 6, l
        i = int(6)  # CB B5 res 6, l
        x = x & ~(1 << (i & 31))  # CB B5 res 6, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB B5 res 6, l
        cpu.prior = cpu.now  # CB B5 res 6, l
        cpu.now = cpu.now + 8  # CB B5 res 6, l

    @wp.func(inline=True)
    def op_CB_B6(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B6 res 6, [hl]
        i = int(6)  # CB B6 res 6, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB B6 res 6, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB B6 res 6, [hl]
        x = x & ~(1 << (i & 31))  # CB B6 res 6, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB B6 res 6, [hl]
        cpu.prior = cpu.now  # CB B6 res 6, [hl]
        cpu.now = cpu.now + 16  # CB B6 res 6, [hl]

    @wp.func(inline=True)
    def op_CB_B7(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 6, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B7 res 6, a
        x = cpu.a  # CB B7 res 6, a
        i = int(6)  # CB B7 res 6, a
        x = x & ~(1 << (i & 31))  # CB B7 res 6, a
        cpu.a = x & 0xFF  # CB B7 res 6, a
        cpu.prior = cpu.now  # CB B7 res 6, a
        cpu.now = cpu.now + 8  # CB B7 res 6, a

    @wp.func(inline=True)
    def op_CB_B8(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B8 res 7, b
        x = cpu.bc >> 8  # CB B8 res 7, b
        i = int(7)  # CB B8 res 7, b
        x = x & ~(1 << (i & 31))  # CB B8 res 7, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB B8 res 7, b
        cpu.prior = cpu.now  # CB B8 res 7, b
        cpu.now = cpu.now + 8  # CB B8 res 7, b

    @wp.func(inline=True)
    def op_CB_B9(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB B9 res 7, c
        x = cpu.bc & 0xFF  # CB B9 res 7, c
        i = int(7)  # CB B9 res 7, c
        x = x & ~(1 << (i & 31))  # CB B9 res 7, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB B9 res 7, c
        cpu.prior = cpu.now  # CB B9 res 7, c
        cpu.now = cpu.now + 8  # CB B9 res 7, c

    @wp.func(inline=True)
    def op_CB_BA(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BA res 7, d
        x = cpu.de >> 8  # CB BA res 7, d
        i = int(7)  # CB BA res 7, d
        x = x & ~(1 << (i & 31))  # CB BA res 7, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB BA res 7, d
        cpu.prior = cpu.now  # CB BA res 7, d
        cpu.now = cpu.now + 8  # CB BA res 7, d

    @wp.func(inline=True)
    def op_CB_BB(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BB res 7, e
        x = cpu.de & 0xFF  # CB BB res 7, e
        i = int(7)  # CB BB res 7, e
        x = x & ~(1 << (i & 31))  # CB BB res 7, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB BB res 7, e
        cpu.prior = cpu.now  # CB BB res 7, e
        cpu.now = cpu.now + 8  # CB BB res 7, e

    @wp.func(inline=True)
    def op_CB_BC(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BC res 7, h
        x = cpu.hl >> 8  # CB BC res 7, h
        i = int(7)  # CB BC res 7, h
        x = x & ~(1 << (i & 31))  # CB BC res 7, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB BC res 7, h
        cpu.prior = cpu.now  # CB BC res 7, h
        cpu.now = cpu.now + 8  # CB BC res 7, h

    @wp.func(inline=True)
    def op_CB_BD(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BD res 7, l
        x = cpu.hl & 0xFF  # CB BD res 7, l
        i = int(7)  # CB BD res 7, l
        x = x & ~(1 << (i & 31))  # CB BD res 7, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB BD res 7, l
        cpu.prior = cpu.now  # CB BD res 7, l
        cpu.now = cpu.now + 8  # CB BD res 7, l

    @wp.func(inline=True)
    def op_CB_BE(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BE res 7, [hl]
        i = int(7)  # CB BE res 7, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB BE res 7, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB BE res 7, [hl]
        x = x & ~(1 << (i & 31))  # CB BE res 7, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB BE res 7, [hl]
        cpu.prior = cpu.now  # CB BE res 7, [hl]
        cpu.now = cpu.now + 16  # CB BE res 7, [hl]

    @wp.func(inline=True)
    def op_CB_BF(cpu: wp.ref[Cpu], m: Machine, code: int):  # res 7, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB BF res 7, a
        x = cpu.a  # CB BF res 7, a
        i = int(7)  # CB BF res 7, a
        x = x & ~(1 << (i & 31))  # CB BF res 7, a
        cpu.a = x & 0xFF  # CB BF res 7, a
        cpu.prior = cpu.now  # CB BF res 7, a
        cpu.now = cpu.now + 8  # CB BF res 7, a

    @wp.func(inline=True)
    def op_CB_C0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C0 set 0, b
        x = cpu.bc >> 8  # CB C0 set 0, b
        i = int(0)  # CB C0 set 0, b
        x = x | (1 << (i & 31))  # CB C0 set 0, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB C0 set 0, b
        cpu.prior = cpu.now  # CB C0 set 0, b
        cpu.now = cpu.now + 8  # CB C0 set 0, b

    @wp.func(inline=True)
    def op_CB_C1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C1 set 0, c
        x = cpu.bc & 0xFF  # CB C1 set 0, c
        i = int(0)  # CB C1 set 0, c
        x = x | (1 << (i & 31))  # CB C1 set 0, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB C1 set 0, c
        cpu.prior = cpu.now  # CB C1 set 0, c
        cpu.now = cpu.now + 8  # CB C1 set 0, c

    @wp.func(inline=True)
    def op_CB_C2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C2 set 0, d
        x = cpu.de >> 8  # CB C2 set 0, d
        i = int(0)  # CB C2 set 0, d
        x = x | (1 << (i & 31))  # CB C2 set 0, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB C2 set 0, d
        cpu.prior = cpu.now  # CB C2 set 0, d
        cpu.now = cpu.now + 8  # CB C2 set 0, d

    @wp.func(inline=True)
    def op_CB_C3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C3 set 0, e
        x = cpu.de & 0xFF  # CB C3 set 0, e
        i = int(0)  # CB C3 set 0, e
        x = x | (1 << (i & 31))  # CB C3 set 0, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB C3 set 0, e
        cpu.prior = cpu.now  # CB C3 set 0, e
        cpu.now = cpu.now + 8  # CB C3 set 0, e

    @wp.func(inline=True)
    def op_CB_C4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C4 set 0, h
        x = cpu.hl >> 8  # CB C4 set 0, h
        i = int(0)  # CB C4 set 0, h
        x = x | (1 << (i & 31))  # CB C4 set 0, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB C4 set 0, h
        cpu.prior = cpu.now  # CB C4 set 0, h
        cpu.now = cpu.now + 8  # CB C4 set 0, h

    @wp.func(inline=True)
    def op_CB_C5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C5 set 0, l
        x = cpu.hl & 0xFF  # CB C5 set 0, l
        i = int(0)  # CB C5 set 0, l
        x = x | (1 << (i & 31))  # CB C5 set 0, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB C5 set 0, l
        cpu.prior = cpu.now  # CB C5 set 0, l
        cpu.now = cpu.now + 8  # CB C5 set 0, l

    @wp.func(inline=True)
    def op_CB_C6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C6 set 0, [hl]
        i = int(0)  # CB C6 set 0, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB C6 set 0, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB C6 set 0, [hl]
        x = x | (1 << (i & 31))  # CB C6 set 0, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB C6 set 0, [hl]
        cpu.prior = cpu.now  # CB C6 set 0, [hl]
        cpu.now = cpu.now + 16  # CB C6 set 0, [hl]

    @wp.func(inline=True)
    def op_CB_C7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 0, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C7 set 0, a
        x = cpu.a  # CB C7 set 0, a
        i = int(0)  # CB C7 set 0, a
        x = x | (1 << (i & 31))  # CB C7 set 0, a
        cpu.a = x & 0xFF  # CB C7 set 0, a
        cpu.prior = cpu.now  # CB C7 set 0, a
        cpu.now = cpu.now + 8  # CB C7 set 0, a

    @wp.func(inline=True)
    def op_CB_C8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C8 set 1, b
        x = cpu.bc >> 8  # CB C8 set 1, b
        i = int(1)  # CB C8 set 1, b
        x = x | (1 << (i & 31))  # CB C8 set 1, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB C8 set 1, b
        cpu.prior = cpu.now  # CB C8 set 1, b
        cpu.now = cpu.now + 8  # CB C8 set 1, b

    @wp.func(inline=True)
    def op_CB_C9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB C9 set 1, c
        x = cpu.bc & 0xFF  # CB C9 set 1, c
        i = int(1)  # CB C9 set 1, c
        x = x | (1 << (i & 31))  # CB C9 set 1, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB C9 set 1, c
        cpu.prior = cpu.now  # CB C9 set 1, c
        cpu.now = cpu.now + 8  # CB C9 set 1, c

    @wp.func(inline=True)
    def op_CB_CA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CA set 1, d
        x = cpu.de >> 8  # CB CA set 1, d
        i = int(1)  # CB CA set 1, d
        x = x | (1 << (i & 31))  # CB CA set 1, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB CA set 1, d
        cpu.prior = cpu.now  # CB CA set 1, d
        cpu.now = cpu.now + 8  # CB CA set 1, d

    @wp.func(inline=True)
    def op_CB_CB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CB set 1, e
        x = cpu.de & 0xFF  # CB CB set 1, e
        i = int(1)  # CB CB set 1, e
        x = x | (1 << (i & 31))  # CB CB set 1, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB CB set 1, e
        cpu.prior = cpu.now  # CB CB set 1, e
        cpu.now = cpu.now + 8  # CB CB set 1, e

    @wp.func(inline=True)
    def op_CB_CC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CC set 1, h
        x = cpu.hl >> 8  # CB CC set 1, h
        i = int(1)  # CB CC set 1, h
        x = x | (1 << (i & 31))  # CB CC set 1, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB CC set 1, h
        cpu.prior = cpu.now  # CB CC set 1, h
        cpu.now = cpu.now + 8  # CB CC set 1, h

    @wp.func(inline=True)
    def op_CB_CD(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CD set 1, l
        x = cpu.hl & 0xFF  # CB CD set 1, l
        i = int(1)  # CB CD set 1, l
        x = x | (1 << (i & 31))  # CB CD set 1, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB CD set 1, l
        cpu.prior = cpu.now  # CB CD set 1, l
        cpu.now = cpu.now + 8  # CB CD set 1, l

    @wp.func(inline=True)
    def op_CB_CE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CE set 1, [hl]
        i = int(1)  # CB CE set 1, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB CE set 1, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB CE set 1, [hl]
        x = x | (1 << (i & 31))  # CB CE set 1, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB CE set 1, [hl]
        cpu.prior = cpu.now  # CB CE set 1, [hl]
        cpu.now = cpu.now + 16  # CB CE set 1, [hl]

    @wp.func(inline=True)
    def op_CB_CF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 1, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB CF set 1, a
        x = cpu.a  # CB CF set 1, a
        i = int(1)  # CB CF set 1, a
        x = x | (1 << (i & 31))  # CB CF set 1, a
        cpu.a = x & 0xFF  # CB CF set 1, a
        cpu.prior = cpu.now  # CB CF set 1, a
        cpu.now = cpu.now + 8  # CB CF set 1, a

    @wp.func(inline=True)
    def op_CB_D0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D0 set 2, b
        x = cpu.bc >> 8  # CB D0 set 2, b
        i = int(2)  # CB D0 set 2, b
        x = x | (1 << (i & 31))  # CB D0 set 2, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB D0 set 2, b
        cpu.prior = cpu.now  # CB D0 set 2, b
        cpu.now = cpu.now + 8  # CB D0 set 2, b

    @wp.func(inline=True)
    def op_CB_D1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D1 set 2, c
        x = cpu.bc & 0xFF  # CB D1 set 2, c
        i = int(2)  # CB D1 set 2, c
        x = x | (1 << (i & 31))  # CB D1 set 2, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB D1 set 2, c
        cpu.prior = cpu.now  # CB D1 set 2, c
        cpu.now = cpu.now + 8  # CB D1 set 2, c

    @wp.func(inline=True)
    def op_CB_D2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D2 set 2, d
        x = cpu.de >> 8  # CB D2 set 2, d
        i = int(2)  # CB D2 set 2, d
        x = x | (1 << (i & 31))  # CB D2 set 2, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB D2 set 2, d
        cpu.prior = cpu.now  # CB D2 set 2, d
        cpu.now = cpu.now + 8  # CB D2 set 2, d

    @wp.func(inline=True)
    def op_CB_D3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D3 set 2, e
        x = cpu.de & 0xFF  # CB D3 set 2, e
        i = int(2)  # CB D3 set 2, e
        x = x | (1 << (i & 31))  # CB D3 set 2, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB D3 set 2, e
        cpu.prior = cpu.now  # CB D3 set 2, e
        cpu.now = cpu.now + 8  # CB D3 set 2, e

    @wp.func(inline=True)
    def op_CB_D4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D4 set 2, h
        x = cpu.hl >> 8  # CB D4 set 2, h
        i = int(2)  # CB D4 set 2, h
        x = x | (1 << (i & 31))  # CB D4 set 2, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB D4 set 2, h
        cpu.prior = cpu.now  # CB D4 set 2, h
        cpu.now = cpu.now + 8  # CB D4 set 2, h

    @wp.func(inline=True)
    def op_CB_D5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D5 set 2, l
        x = cpu.hl & 0xFF  # CB D5 set 2, l
        i = int(2)  # CB D5 set 2, l
        x = x | (1 << (i & 31))  # CB D5 set 2, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB D5 set 2, l
        cpu.prior = cpu.now  # CB D5 set 2, l
        cpu.now = cpu.now + 8  # CB D5 set 2, l

    @wp.func(inline=True)
    def op_CB_D6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D6 set 2, [hl]
        i = int(2)  # CB D6 set 2, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB D6 set 2, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB D6 set 2, [hl]
        x = x | (1 << (i & 31))  # CB D6 set 2, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB D6 set 2, [hl]
        cpu.prior = cpu.now  # CB D6 set 2, [hl]
        cpu.now = cpu.now + 16  # CB D6 set 2, [hl]

    @wp.func(inline=True)
    def op_CB_D7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 2, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D7 set 2, a
        x = cpu.a  # CB D7 set 2, a
        i = int(2)  # CB D7 set 2, a
        x = x | (1 << (i & 31))  # CB D7 set 2, a
        cpu.a = x & 0xFF  # CB D7 set 2, a
        cpu.prior = cpu.now  # CB D7 set 2, a
        cpu.now = cpu.now + 8  # CB D7 set 2, a

    @wp.func(inline=True)
    def op_CB_D8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D8 set 3, b
        x = cpu.bc >> 8  # CB D8 set 3, b
        i = int(3)  # CB D8 set 3, b
        x = x | (1 << (i & 31))  # CB D8 set 3, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB D8 set 3, b
        cpu.prior = cpu.now  # CB D8 set 3, b
        cpu.now = cpu.now + 8  # CB D8 set 3, b

    @wp.func(inline=True)
    def op_CB_D9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB D9 set 3, c
        x = cpu.bc & 0xFF  # CB D9 set 3, c
        i = int(3)  # CB D9 set 3, c
        x = x | (1 << (i & 31))  # CB D9 set 3, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB D9 set 3, c
        cpu.prior = cpu.now  # CB D9 set 3, c
        cpu.now = cpu.now + 8  # CB D9 set 3, c

    @wp.func(inline=True)
    def op_CB_DA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DA set 3, d
        x = cpu.de >> 8  # CB DA set 3, d
        i = int(3)  # CB DA set 3, d
        x = x | (1 << (i & 31))  # CB DA set 3, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB DA set 3, d
        cpu.prior = cpu.now  # CB DA set 3, d
        cpu.now = cpu.now + 8  # CB DA set 3, d

    @wp.func(inline=True)
    def op_CB_DB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DB set 3, e
        x = cpu.de & 0xFF  # CB DB set 3, e
        i = int(3)  # CB DB set 3, e
        x = x | (1 << (i & 31))  # CB DB set 3, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB DB set 3, e
        cpu.prior = cpu.now  # CB DB set 3, e
        cpu.now = cpu.now + 8  # CB DB set 3, e

    @wp.func(inline=True)
    def op_CB_DC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DC set 3, h
        x = cpu.hl >> 8  # CB DC set 3, h
        i = int(3)  # CB DC set 3, h
        x = x | (1 << (i & 31))  # CB DC set 3, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB DC set 3, h
        cpu.prior = cpu.now  # CB DC set 3, h
        cpu.now = cpu.now + 8  # CB DC set 3, h

    @wp.func(inline=True)
    def op_CB_DD(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DD set 3, l
        x = cpu.hl & 0xFF  # CB DD set 3, l
        i = int(3)  # CB DD set 3, l
        x = x | (1 << (i & 31))  # CB DD set 3, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB DD set 3, l
        cpu.prior = cpu.now  # CB DD set 3, l
        cpu.now = cpu.now + 8  # CB DD set 3, l

    @wp.func(inline=True)
    def op_CB_DE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DE set 3, [hl]
        i = int(3)  # CB DE set 3, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB DE set 3, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB DE set 3, [hl]
        x = x | (1 << (i & 31))  # CB DE set 3, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB DE set 3, [hl]
        cpu.prior = cpu.now  # CB DE set 3, [hl]
        cpu.now = cpu.now + 16  # CB DE set 3, [hl]

    @wp.func(inline=True)
    def op_CB_DF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 3, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB DF set 3, a
        x = cpu.a  # CB DF set 3, a
        i = int(3)  # CB DF set 3, a
        x = x | (1 << (i & 31))  # CB DF set 3, a
        cpu.a = x & 0xFF  # CB DF set 3, a
        cpu.prior = cpu.now  # CB DF set 3, a
        cpu.now = cpu.now + 8  # CB DF set 3, a

    @wp.func(inline=True)
    def op_CB_E0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E0 set 4, b
        x = cpu.bc >> 8  # CB E0 set 4, b
        i = int(4)  # CB E0 set 4, b
        x = x | (1 << (i & 31))  # CB E0 set 4, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB E0 set 4, b
        cpu.prior = cpu.now  # CB E0 set 4, b
        cpu.now = cpu.now + 8  # CB E0 set 4, b

    @wp.func(inline=True)
    def op_CB_E1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E1 set 4, c
        x = cpu.bc & 0xFF  # CB E1 set 4, c
        i = int(4)  # CB E1 set 4, c
        x = x | (1 << (i & 31))  # CB E1 set 4, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB E1 set 4, c
        cpu.prior = cpu.now  # CB E1 set 4, c
        cpu.now = cpu.now + 8  # CB E1 set 4, c

    @wp.func(inline=True)
    def op_CB_E2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E2 set 4, d
        x = cpu.de >> 8  # CB E2 set 4, d
        i = int(4)  # CB E2 set 4, d
        x = x | (1 << (i & 31))  # CB E2 set 4, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB E2 set 4, d
        cpu.prior = cpu.now  # CB E2 set 4, d
        cpu.now = cpu.now + 8  # CB E2 set 4, d

    @wp.func(inline=True)
    def op_CB_E3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E3 set 4, e
        x = cpu.de & 0xFF  # CB E3 set 4, e
        i = int(4)  # CB E3 set 4, e
        x = x | (1 << (i & 31))  # CB E3 set 4, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB E3 set 4, e
        cpu.prior = cpu.now  # CB E3 set 4, e
        cpu.now = cpu.now + 8  # CB E3 set 4, e

    @wp.func(inline=True)
    def op_CB_E4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E4 set 4, h
        x = cpu.hl >> 8  # CB E4 set 4, h
        i = int(4)  # CB E4 set 4, h
        x = x | (1 << (i & 31))  # CB E4 set 4, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB E4 set 4, h
        cpu.prior = cpu.now  # CB E4 set 4, h
        cpu.now = cpu.now + 8  # CB E4 set 4, h

    @wp.func(inline=True)
    def op_CB_E5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E5 set 4, l
        x = cpu.hl & 0xFF  # CB E5 set 4, l
        i = int(4)  # CB E5 set 4, l
        x = x | (1 << (i & 31))  # CB E5 set 4, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB E5 set 4, l
        cpu.prior = cpu.now  # CB E5 set 4, l
        cpu.now = cpu.now + 8  # CB E5 set 4, l

    @wp.func(inline=True)
    def op_CB_E6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E6 set 4, [hl]
        i = int(4)  # CB E6 set 4, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB E6 set 4, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB E6 set 4, [hl]
        x = x | (1 << (i & 31))  # CB E6 set 4, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB E6 set 4, [hl]
        cpu.prior = cpu.now  # CB E6 set 4, [hl]
        cpu.now = cpu.now + 16  # CB E6 set 4, [hl]

    @wp.func(inline=True)
    def op_CB_E7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 4, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E7 set 4, a
        x = cpu.a  # CB E7 set 4, a
        i = int(4)  # CB E7 set 4, a
        x = x | (1 << (i & 31))  # CB E7 set 4, a
        cpu.a = x & 0xFF  # CB E7 set 4, a
        cpu.prior = cpu.now  # CB E7 set 4, a
        cpu.now = cpu.now + 8  # CB E7 set 4, a

    @wp.func(inline=True)
    def op_CB_E8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E8 set 5, b
        x = cpu.bc >> 8  # CB E8 set 5, b
        i = int(5)  # CB E8 set 5, b
        x = x | (1 << (i & 31))  # CB E8 set 5, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB E8 set 5, b
        cpu.prior = cpu.now  # CB E8 set 5, b
        cpu.now = cpu.now + 8  # CB E8 set 5, b

    @wp.func(inline=True)
    def op_CB_E9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB E9 set 5, c
        x = cpu.bc & 0xFF  # CB E9 set 5, c
        i = int(5)  # CB E9 set 5, c
        x = x | (1 << (i & 31))  # CB E9 set 5, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB E9 set 5, c
        cpu.prior = cpu.now  # CB E9 set 5, c
        cpu.now = cpu.now + 8  # CB E9 set 5, c

    @wp.func(inline=True)
    def op_CB_EA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EA set 5, d
        x = cpu.de >> 8  # CB EA set 5, d
        i = int(5)  # CB EA set 5, d
        x = x | (1 << (i & 31))  # CB EA set 5, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB EA set 5, d
        cpu.prior = cpu.now  # CB EA set 5, d
        cpu.now = cpu.now + 8  # CB EA set 5, d

    @wp.func(inline=True)
    def op_CB_EB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EB set 5, e
        x = cpu.de & 0xFF  # CB EB set 5, e
        i = int(5)  # CB EB set 5, e
        x = x | (1 << (i & 31))  # CB EB set 5, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB EB set 5, e
        cpu.prior = cpu.now  # CB EB set 5, e
        cpu.now = cpu.now + 8  # CB EB set 5, e

    @wp.func(inline=True)
    def op_CB_EC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EC set 5, h
        x = cpu.hl >> 8  # CB EC set 5, h
        i = int(5)  # CB EC set 5, h
        x = x | (1 << (i & 31))  # CB EC set 5, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB EC set 5, h
        cpu.prior = cpu.now  # CB EC set 5, h
        cpu.now = cpu.now + 8  # CB EC set 5, h

    @wp.func(inline=True)
    def op_CB_ED(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB ED set 5, l
        x = cpu.hl & 0xFF  # CB ED set 5, l
        i = int(5)  # CB ED set 5, l
        x = x | (1 << (i & 31))  # CB ED set 5, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB ED set 5, l
        cpu.prior = cpu.now  # CB ED set 5, l
        cpu.now = cpu.now + 8  # CB ED set 5, l

    @wp.func(inline=True)
    def op_CB_EE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EE set 5, [hl]
        i = int(5)  # CB EE set 5, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB EE set 5, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB EE set 5, [hl]
        x = x | (1 << (i & 31))  # CB EE set 5, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB EE set 5, [hl]
        cpu.prior = cpu.now  # CB EE set 5, [hl]
        cpu.now = cpu.now + 16  # CB EE set 5, [hl]

    @wp.func(inline=True)
    def op_CB_EF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 5, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB EF set 5, a
        x = cpu.a  # CB EF set 5, a
        i = int(5)  # CB EF set 5, a
        x = x | (1 << (i & 31))  # CB EF set 5, a
        cpu.a = x & 0xFF  # CB EF set 5, a
        cpu.prior = cpu.now  # CB EF set 5, a
        cpu.now = cpu.now + 8  # CB EF set 5, a

    @wp.func(inline=True)
    def op_CB_F0(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F0 set 6, b
        x = cpu.bc >> 8  # CB F0 set 6, b
        i = int(6)  # CB F0 set 6, b
        x = x | (1 << (i & 31))  # CB F0 set 6, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB F0 set 6, b
        cpu.prior = cpu.now  # CB F0 set 6, b
        cpu.now = cpu.now + 8  # CB F0 set 6, b

    @wp.func(inline=True)
    def op_CB_F1(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F1 set 6, c
        x = cpu.bc & 0xFF  # CB F1 set 6, c
        i = int(6)  # CB F1 set 6, c
        x = x | (1 << (i & 31))  # CB F1 set 6, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB F1 set 6, c
        cpu.prior = cpu.now  # CB F1 set 6, c
        cpu.now = cpu.now + 8  # CB F1 set 6, c

    @wp.func(inline=True)
    def op_CB_F2(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F2 set 6, d
        x = cpu.de >> 8  # CB F2 set 6, d
        i = int(6)  # CB F2 set 6, d
        x = x | (1 << (i & 31))  # CB F2 set 6, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB F2 set 6, d
        cpu.prior = cpu.now  # CB F2 set 6, d
        cpu.now = cpu.now + 8  # CB F2 set 6, d

    @wp.func(inline=True)
    def op_CB_F3(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F3 set 6, e
        x = cpu.de & 0xFF  # CB F3 set 6, e
        i = int(6)  # CB F3 set 6, e
        x = x | (1 << (i & 31))  # CB F3 set 6, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB F3 set 6, e
        cpu.prior = cpu.now  # CB F3 set 6, e
        cpu.now = cpu.now + 8  # CB F3 set 6, e

    @wp.func(inline=True)
    def op_CB_F4(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F4 set 6, h
        x = cpu.hl >> 8  # CB F4 set 6, h
        i = int(6)  # CB F4 set 6, h
        x = x | (1 << (i & 31))  # CB F4 set 6, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB F4 set 6, h
        cpu.prior = cpu.now  # CB F4 set 6, h
        cpu.now = cpu.now + 8  # CB F4 set 6, h

    @wp.func(inline=True)
    def op_CB_F5(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F5 set 6, l
        x = cpu.hl & 0xFF  # CB F5 set 6, l
        i = int(6)  # CB F5 set 6, l
        x = x | (1 << (i & 31))  # CB F5 set 6, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB F5 set 6, l
        cpu.prior = cpu.now  # CB F5 set 6, l
        cpu.now = cpu.now + 8  # CB F5 set 6, l

    @wp.func(inline=True)
    def op_CB_F6(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F6 set 6, [hl]
        i = int(6)  # CB F6 set 6, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB F6 set 6, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB F6 set 6, [hl]
        x = x | (1 << (i & 31))  # CB F6 set 6, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB F6 set 6, [hl]
        cpu.prior = cpu.now  # CB F6 set 6, [hl]
        cpu.now = cpu.now + 16  # CB F6 set 6, [hl]

    @wp.func(inline=True)
    def op_CB_F7(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 6, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F7 set 6, a
        x = cpu.a  # CB F7 set 6, a
        i = int(6)  # CB F7 set 6, a
        x = x | (1 << (i & 31))  # CB F7 set 6, a
        cpu.a = x & 0xFF  # CB F7 set 6, a
        cpu.prior = cpu.now  # CB F7 set 6, a
        cpu.now = cpu.now + 8  # CB F7 set 6, a

    @wp.func(inline=True)
    def op_CB_F8(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, b
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F8 set 7, b
        x = cpu.bc >> 8  # CB F8 set 7, b
        i = int(7)  # CB F8 set 7, b
        x = x | (1 << (i & 31))  # CB F8 set 7, b
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8)  # CB F8 set 7, b
        cpu.prior = cpu.now  # CB F8 set 7, b
        cpu.now = cpu.now + 8  # CB F8 set 7, b

    @wp.func(inline=True)
    def op_CB_F9(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, c
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB F9 set 7, c
        x = cpu.bc & 0xFF  # CB F9 set 7, c
        i = int(7)  # CB F9 set 7, c
        x = x | (1 << (i & 31))  # CB F9 set 7, c
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF)  # CB F9 set 7, c
        cpu.prior = cpu.now  # CB F9 set 7, c
        cpu.now = cpu.now + 8  # CB F9 set 7, c

    @wp.func(inline=True)
    def op_CB_FA(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, d
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FA set 7, d
        x = cpu.de >> 8  # CB FA set 7, d
        i = int(7)  # CB FA set 7, d
        x = x | (1 << (i & 31))  # CB FA set 7, d
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8)  # CB FA set 7, d
        cpu.prior = cpu.now  # CB FA set 7, d
        cpu.now = cpu.now + 8  # CB FA set 7, d

    @wp.func(inline=True)
    def op_CB_FB(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, e
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FB set 7, e
        x = cpu.de & 0xFF  # CB FB set 7, e
        i = int(7)  # CB FB set 7, e
        x = x | (1 << (i & 31))  # CB FB set 7, e
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF)  # CB FB set 7, e
        cpu.prior = cpu.now  # CB FB set 7, e
        cpu.now = cpu.now + 8  # CB FB set 7, e

    @wp.func(inline=True)
    def op_CB_FC(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, h
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FC set 7, h
        x = cpu.hl >> 8  # CB FC set 7, h
        i = int(7)  # CB FC set 7, h
        x = x | (1 << (i & 31))  # CB FC set 7, h
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8)  # CB FC set 7, h
        cpu.prior = cpu.now  # CB FC set 7, h
        cpu.now = cpu.now + 8  # CB FC set 7, h

    @wp.func(inline=True)
    def op_CB_FD(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, l
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FD set 7, l
        x = cpu.hl & 0xFF  # CB FD set 7, l
        i = int(7)  # CB FD set 7, l
        x = x | (1 << (i & 31))  # CB FD set 7, l
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF)  # CB FD set 7, l
        cpu.prior = cpu.now  # CB FD set 7, l
        cpu.now = cpu.now + 8  # CB FD set 7, l

    @wp.func(inline=True)
    def op_CB_FE(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, [hl]
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FE set 7, [hl]
        i = int(7)  # CB FE set 7, [hl]
        address_0 = cpu.hl & 0xFFFF  # CB FE set 7, [hl]
        x = read(cpu, m, address_0, 4, 0)  # CB FE set 7, [hl]
        x = x | (1 << (i & 31))  # CB FE set 7, [hl]
        write(cpu, m, address_0, x, 8, 0)  # CB FE set 7, [hl]
        cpu.prior = cpu.now  # CB FE set 7, [hl]
        cpu.now = cpu.now + 16  # CB FE set 7, [hl]

    @wp.func(inline=True)
    def op_CB_FF(cpu: wp.ref[Cpu], m: Machine, code: int):  # set 7, a
        cpu.pc = (cpu.pc + 2) & 0xFFFF  # CB FF set 7, a
        x = cpu.a  # CB FF set 7, a
        i = int(7)  # CB FF set 7, a
        x = x | (1 << (i & 31))  # CB FF set 7, a
        cpu.a = x & 0xFF  # CB FF set 7, a
        cpu.prior = cpu.now  # CB FF set 7, a
        cpu.now = cpu.now + 8  # CB FF set 7, a

    # A binary search: Warp cannot compile one long chain, nor ask NVRTC for a jump table.
    @wp.func(inline=True)
    def run_opcode(cpu: wp.ref[Cpu], m: Machine, opcode: int, code: int):
        if opcode < 0x100:
            if opcode < 0x80:
                if opcode < 0x40:
                    if opcode < 0x20:
                        if opcode < 0x10:
                            if opcode < 0x08:
                                if opcode < 0x04:
                                    if opcode < 0x02:
                                        if opcode < 0x01:
                                            op_00(cpu, m, code)
                                        else:
                                            op_01(cpu, m, code)
                                    else:
                                        if opcode < 0x03:
                                            op_02(cpu, m, code)
                                        else:
                                            op_03(cpu, m, code)
                                else:
                                    if opcode < 0x06:
                                        if opcode < 0x05:
                                            op_04(cpu, m, code)
                                        else:
                                            op_05(cpu, m, code)
                                    else:
                                        if opcode < 0x07:
                                            op_06(cpu, m, code)
                                        else:
                                            op_07(cpu, m, code)
                            else:
                                if opcode < 0x0C:
                                    if opcode < 0x0A:
                                        if opcode < 0x09:
                                            op_08(cpu, m, code)
                                        else:
                                            op_09(cpu, m, code)
                                    else:
                                        if opcode < 0x0B:
                                            op_0A(cpu, m, code)
                                        else:
                                            op_0B(cpu, m, code)
                                else:
                                    if opcode < 0x0E:
                                        if opcode < 0x0D:
                                            op_0C(cpu, m, code)
                                        else:
                                            op_0D(cpu, m, code)
                                    else:
                                        if opcode < 0x0F:
                                            op_0E(cpu, m, code)
                                        else:
                                            op_0F(cpu, m, code)
                        else:
                            if opcode < 0x18:
                                if opcode < 0x14:
                                    if opcode < 0x12:
                                        if opcode < 0x11:
                                            op_10(cpu, m, code)
                                        else:
                                            op_11(cpu, m, code)
                                    else:
                                        if opcode < 0x13:
                                            op_12(cpu, m, code)
                                        else:
                                            op_13(cpu, m, code)
                                else:
                                    if opcode < 0x16:
                                        if opcode < 0x15:
                                            op_14(cpu, m, code)
                                        else:
                                            op_15(cpu, m, code)
                                    else:
                                        if opcode < 0x17:
                                            op_16(cpu, m, code)
                                        else:
                                            op_17(cpu, m, code)
                            else:
                                if opcode < 0x1C:
                                    if opcode < 0x1A:
                                        if opcode < 0x19:
                                            op_18(cpu, m, code)
                                        else:
                                            op_19(cpu, m, code)
                                    else:
                                        if opcode < 0x1B:
                                            op_1A(cpu, m, code)
                                        else:
                                            op_1B(cpu, m, code)
                                else:
                                    if opcode < 0x1E:
                                        if opcode < 0x1D:
                                            op_1C(cpu, m, code)
                                        else:
                                            op_1D(cpu, m, code)
                                    else:
                                        if opcode < 0x1F:
                                            op_1E(cpu, m, code)
                                        else:
                                            op_1F(cpu, m, code)
                    else:
                        if opcode < 0x30:
                            if opcode < 0x28:
                                if opcode < 0x24:
                                    if opcode < 0x22:
                                        if opcode < 0x21:
                                            op_20(cpu, m, code)
                                        else:
                                            op_21(cpu, m, code)
                                    else:
                                        if opcode < 0x23:
                                            op_22(cpu, m, code)
                                        else:
                                            op_23(cpu, m, code)
                                else:
                                    if opcode < 0x26:
                                        if opcode < 0x25:
                                            op_24(cpu, m, code)
                                        else:
                                            op_25(cpu, m, code)
                                    else:
                                        if opcode < 0x27:
                                            op_26(cpu, m, code)
                                        else:
                                            op_27(cpu, m, code)
                            else:
                                if opcode < 0x2C:
                                    if opcode < 0x2A:
                                        if opcode < 0x29:
                                            op_28(cpu, m, code)
                                        else:
                                            op_29(cpu, m, code)
                                    else:
                                        if opcode < 0x2B:
                                            op_2A(cpu, m, code)
                                        else:
                                            op_2B(cpu, m, code)
                                else:
                                    if opcode < 0x2E:
                                        if opcode < 0x2D:
                                            op_2C(cpu, m, code)
                                        else:
                                            op_2D(cpu, m, code)
                                    else:
                                        if opcode < 0x2F:
                                            op_2E(cpu, m, code)
                                        else:
                                            op_2F(cpu, m, code)
                        else:
                            if opcode < 0x38:
                                if opcode < 0x34:
                                    if opcode < 0x32:
                                        if opcode < 0x31:
                                            op_30(cpu, m, code)
                                        else:
                                            op_31(cpu, m, code)
                                    else:
                                        if opcode < 0x33:
                                            op_32(cpu, m, code)
                                        else:
                                            op_33(cpu, m, code)
                                else:
                                    if opcode < 0x36:
                                        if opcode < 0x35:
                                            op_34(cpu, m, code)
                                        else:
                                            op_35(cpu, m, code)
                                    else:
                                        if opcode < 0x37:
                                            op_36(cpu, m, code)
                                        else:
                                            op_37(cpu, m, code)
                            else:
                                if opcode < 0x3C:
                                    if opcode < 0x3A:
                                        if opcode < 0x39:
                                            op_38(cpu, m, code)
                                        else:
                                            op_39(cpu, m, code)
                                    else:
                                        if opcode < 0x3B:
                                            op_3A(cpu, m, code)
                                        else:
                                            op_3B(cpu, m, code)
                                else:
                                    if opcode < 0x3E:
                                        if opcode < 0x3D:
                                            op_3C(cpu, m, code)
                                        else:
                                            op_3D(cpu, m, code)
                                    else:
                                        if opcode < 0x3F:
                                            op_3E(cpu, m, code)
                                        else:
                                            op_3F(cpu, m, code)
                else:
                    if opcode < 0x60:
                        if opcode < 0x50:
                            if opcode < 0x48:
                                if opcode < 0x44:
                                    if opcode < 0x42:
                                        if opcode < 0x41:
                                            op_40(cpu, m, code)
                                        else:
                                            op_41(cpu, m, code)
                                    else:
                                        if opcode < 0x43:
                                            op_42(cpu, m, code)
                                        else:
                                            op_43(cpu, m, code)
                                else:
                                    if opcode < 0x46:
                                        if opcode < 0x45:
                                            op_44(cpu, m, code)
                                        else:
                                            op_45(cpu, m, code)
                                    else:
                                        if opcode < 0x47:
                                            op_46(cpu, m, code)
                                        else:
                                            op_47(cpu, m, code)
                            else:
                                if opcode < 0x4C:
                                    if opcode < 0x4A:
                                        if opcode < 0x49:
                                            op_48(cpu, m, code)
                                        else:
                                            op_49(cpu, m, code)
                                    else:
                                        if opcode < 0x4B:
                                            op_4A(cpu, m, code)
                                        else:
                                            op_4B(cpu, m, code)
                                else:
                                    if opcode < 0x4E:
                                        if opcode < 0x4D:
                                            op_4C(cpu, m, code)
                                        else:
                                            op_4D(cpu, m, code)
                                    else:
                                        if opcode < 0x4F:
                                            op_4E(cpu, m, code)
                                        else:
                                            op_4F(cpu, m, code)
                        else:
                            if opcode < 0x58:
                                if opcode < 0x54:
                                    if opcode < 0x52:
                                        if opcode < 0x51:
                                            op_50(cpu, m, code)
                                        else:
                                            op_51(cpu, m, code)
                                    else:
                                        if opcode < 0x53:
                                            op_52(cpu, m, code)
                                        else:
                                            op_53(cpu, m, code)
                                else:
                                    if opcode < 0x56:
                                        if opcode < 0x55:
                                            op_54(cpu, m, code)
                                        else:
                                            op_55(cpu, m, code)
                                    else:
                                        if opcode < 0x57:
                                            op_56(cpu, m, code)
                                        else:
                                            op_57(cpu, m, code)
                            else:
                                if opcode < 0x5C:
                                    if opcode < 0x5A:
                                        if opcode < 0x59:
                                            op_58(cpu, m, code)
                                        else:
                                            op_59(cpu, m, code)
                                    else:
                                        if opcode < 0x5B:
                                            op_5A(cpu, m, code)
                                        else:
                                            op_5B(cpu, m, code)
                                else:
                                    if opcode < 0x5E:
                                        if opcode < 0x5D:
                                            op_5C(cpu, m, code)
                                        else:
                                            op_5D(cpu, m, code)
                                    else:
                                        if opcode < 0x5F:
                                            op_5E(cpu, m, code)
                                        else:
                                            op_5F(cpu, m, code)
                    else:
                        if opcode < 0x70:
                            if opcode < 0x68:
                                if opcode < 0x64:
                                    if opcode < 0x62:
                                        if opcode < 0x61:
                                            op_60(cpu, m, code)
                                        else:
                                            op_61(cpu, m, code)
                                    else:
                                        if opcode < 0x63:
                                            op_62(cpu, m, code)
                                        else:
                                            op_63(cpu, m, code)
                                else:
                                    if opcode < 0x66:
                                        if opcode < 0x65:
                                            op_64(cpu, m, code)
                                        else:
                                            op_65(cpu, m, code)
                                    else:
                                        if opcode < 0x67:
                                            op_66(cpu, m, code)
                                        else:
                                            op_67(cpu, m, code)
                            else:
                                if opcode < 0x6C:
                                    if opcode < 0x6A:
                                        if opcode < 0x69:
                                            op_68(cpu, m, code)
                                        else:
                                            op_69(cpu, m, code)
                                    else:
                                        if opcode < 0x6B:
                                            op_6A(cpu, m, code)
                                        else:
                                            op_6B(cpu, m, code)
                                else:
                                    if opcode < 0x6E:
                                        if opcode < 0x6D:
                                            op_6C(cpu, m, code)
                                        else:
                                            op_6D(cpu, m, code)
                                    else:
                                        if opcode < 0x6F:
                                            op_6E(cpu, m, code)
                                        else:
                                            op_6F(cpu, m, code)
                        else:
                            if opcode < 0x78:
                                if opcode < 0x74:
                                    if opcode < 0x72:
                                        if opcode < 0x71:
                                            op_70(cpu, m, code)
                                        else:
                                            op_71(cpu, m, code)
                                    else:
                                        if opcode < 0x73:
                                            op_72(cpu, m, code)
                                        else:
                                            op_73(cpu, m, code)
                                else:
                                    if opcode < 0x76:
                                        if opcode < 0x75:
                                            op_74(cpu, m, code)
                                        else:
                                            op_75(cpu, m, code)
                                    else:
                                        if opcode < 0x77:
                                            op_76(cpu, m, code)
                                        else:
                                            op_77(cpu, m, code)
                            else:
                                if opcode < 0x7C:
                                    if opcode < 0x7A:
                                        if opcode < 0x79:
                                            op_78(cpu, m, code)
                                        else:
                                            op_79(cpu, m, code)
                                    else:
                                        if opcode < 0x7B:
                                            op_7A(cpu, m, code)
                                        else:
                                            op_7B(cpu, m, code)
                                else:
                                    if opcode < 0x7E:
                                        if opcode < 0x7D:
                                            op_7C(cpu, m, code)
                                        else:
                                            op_7D(cpu, m, code)
                                    else:
                                        if opcode < 0x7F:
                                            op_7E(cpu, m, code)
                                        else:
                                            op_7F(cpu, m, code)
            else:
                if opcode < 0xC0:
                    if opcode < 0xA0:
                        if opcode < 0x90:
                            if opcode < 0x88:
                                if opcode < 0x84:
                                    if opcode < 0x82:
                                        if opcode < 0x81:
                                            op_80(cpu, m, code)
                                        else:
                                            op_81(cpu, m, code)
                                    else:
                                        if opcode < 0x83:
                                            op_82(cpu, m, code)
                                        else:
                                            op_83(cpu, m, code)
                                else:
                                    if opcode < 0x86:
                                        if opcode < 0x85:
                                            op_84(cpu, m, code)
                                        else:
                                            op_85(cpu, m, code)
                                    else:
                                        if opcode < 0x87:
                                            op_86(cpu, m, code)
                                        else:
                                            op_87(cpu, m, code)
                            else:
                                if opcode < 0x8C:
                                    if opcode < 0x8A:
                                        if opcode < 0x89:
                                            op_88(cpu, m, code)
                                        else:
                                            op_89(cpu, m, code)
                                    else:
                                        if opcode < 0x8B:
                                            op_8A(cpu, m, code)
                                        else:
                                            op_8B(cpu, m, code)
                                else:
                                    if opcode < 0x8E:
                                        if opcode < 0x8D:
                                            op_8C(cpu, m, code)
                                        else:
                                            op_8D(cpu, m, code)
                                    else:
                                        if opcode < 0x8F:
                                            op_8E(cpu, m, code)
                                        else:
                                            op_8F(cpu, m, code)
                        else:
                            if opcode < 0x98:
                                if opcode < 0x94:
                                    if opcode < 0x92:
                                        if opcode < 0x91:
                                            op_90(cpu, m, code)
                                        else:
                                            op_91(cpu, m, code)
                                    else:
                                        if opcode < 0x93:
                                            op_92(cpu, m, code)
                                        else:
                                            op_93(cpu, m, code)
                                else:
                                    if opcode < 0x96:
                                        if opcode < 0x95:
                                            op_94(cpu, m, code)
                                        else:
                                            op_95(cpu, m, code)
                                    else:
                                        if opcode < 0x97:
                                            op_96(cpu, m, code)
                                        else:
                                            op_97(cpu, m, code)
                            else:
                                if opcode < 0x9C:
                                    if opcode < 0x9A:
                                        if opcode < 0x99:
                                            op_98(cpu, m, code)
                                        else:
                                            op_99(cpu, m, code)
                                    else:
                                        if opcode < 0x9B:
                                            op_9A(cpu, m, code)
                                        else:
                                            op_9B(cpu, m, code)
                                else:
                                    if opcode < 0x9E:
                                        if opcode < 0x9D:
                                            op_9C(cpu, m, code)
                                        else:
                                            op_9D(cpu, m, code)
                                    else:
                                        if opcode < 0x9F:
                                            op_9E(cpu, m, code)
                                        else:
                                            op_9F(cpu, m, code)
                    else:
                        if opcode < 0xB0:
                            if opcode < 0xA8:
                                if opcode < 0xA4:
                                    if opcode < 0xA2:
                                        if opcode < 0xA1:
                                            op_A0(cpu, m, code)
                                        else:
                                            op_A1(cpu, m, code)
                                    else:
                                        if opcode < 0xA3:
                                            op_A2(cpu, m, code)
                                        else:
                                            op_A3(cpu, m, code)
                                else:
                                    if opcode < 0xA6:
                                        if opcode < 0xA5:
                                            op_A4(cpu, m, code)
                                        else:
                                            op_A5(cpu, m, code)
                                    else:
                                        if opcode < 0xA7:
                                            op_A6(cpu, m, code)
                                        else:
                                            op_A7(cpu, m, code)
                            else:
                                if opcode < 0xAC:
                                    if opcode < 0xAA:
                                        if opcode < 0xA9:
                                            op_A8(cpu, m, code)
                                        else:
                                            op_A9(cpu, m, code)
                                    else:
                                        if opcode < 0xAB:
                                            op_AA(cpu, m, code)
                                        else:
                                            op_AB(cpu, m, code)
                                else:
                                    if opcode < 0xAE:
                                        if opcode < 0xAD:
                                            op_AC(cpu, m, code)
                                        else:
                                            op_AD(cpu, m, code)
                                    else:
                                        if opcode < 0xAF:
                                            op_AE(cpu, m, code)
                                        else:
                                            op_AF(cpu, m, code)
                        else:
                            if opcode < 0xB8:
                                if opcode < 0xB4:
                                    if opcode < 0xB2:
                                        if opcode < 0xB1:
                                            op_B0(cpu, m, code)
                                        else:
                                            op_B1(cpu, m, code)
                                    else:
                                        if opcode < 0xB3:
                                            op_B2(cpu, m, code)
                                        else:
                                            op_B3(cpu, m, code)
                                else:
                                    if opcode < 0xB6:
                                        if opcode < 0xB5:
                                            op_B4(cpu, m, code)
                                        else:
                                            op_B5(cpu, m, code)
                                    else:
                                        if opcode < 0xB7:
                                            op_B6(cpu, m, code)
                                        else:
                                            op_B7(cpu, m, code)
                            else:
                                if opcode < 0xBC:
                                    if opcode < 0xBA:
                                        if opcode < 0xB9:
                                            op_B8(cpu, m, code)
                                        else:
                                            op_B9(cpu, m, code)
                                    else:
                                        if opcode < 0xBB:
                                            op_BA(cpu, m, code)
                                        else:
                                            op_BB(cpu, m, code)
                                else:
                                    if opcode < 0xBE:
                                        if opcode < 0xBD:
                                            op_BC(cpu, m, code)
                                        else:
                                            op_BD(cpu, m, code)
                                    else:
                                        if opcode < 0xBF:
                                            op_BE(cpu, m, code)
                                        else:
                                            op_BF(cpu, m, code)
                else:
                    if opcode < 0xE0:
                        if opcode < 0xD0:
                            if opcode < 0xC8:
                                if opcode < 0xC4:
                                    if opcode < 0xC2:
                                        if opcode < 0xC1:
                                            op_C0(cpu, m, code)
                                        else:
                                            op_C1(cpu, m, code)
                                    else:
                                        if opcode < 0xC3:
                                            op_C2(cpu, m, code)
                                        else:
                                            op_C3(cpu, m, code)
                                else:
                                    if opcode < 0xC6:
                                        if opcode < 0xC5:
                                            op_C4(cpu, m, code)
                                        else:
                                            op_C5(cpu, m, code)
                                    else:
                                        if opcode < 0xC7:
                                            op_C6(cpu, m, code)
                                        else:
                                            op_C7(cpu, m, code)
                            else:
                                if opcode < 0xCC:
                                    if opcode < 0xCA:
                                        if opcode < 0xC9:
                                            op_C8(cpu, m, code)
                                        else:
                                            op_C9(cpu, m, code)
                                    else:
                                        if opcode < 0xCB:
                                            op_CA(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xCB)
                                else:
                                    if opcode < 0xCE:
                                        if opcode < 0xCD:
                                            op_CC(cpu, m, code)
                                        else:
                                            op_CD(cpu, m, code)
                                    else:
                                        if opcode < 0xCF:
                                            op_CE(cpu, m, code)
                                        else:
                                            op_CF(cpu, m, code)
                        else:
                            if opcode < 0xD8:
                                if opcode < 0xD4:
                                    if opcode < 0xD2:
                                        if opcode < 0xD1:
                                            op_D0(cpu, m, code)
                                        else:
                                            op_D1(cpu, m, code)
                                    else:
                                        if opcode < 0xD3:
                                            op_D2(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xD3)
                                else:
                                    if opcode < 0xD6:
                                        if opcode < 0xD5:
                                            op_D4(cpu, m, code)
                                        else:
                                            op_D5(cpu, m, code)
                                    else:
                                        if opcode < 0xD7:
                                            op_D6(cpu, m, code)
                                        else:
                                            op_D7(cpu, m, code)
                            else:
                                if opcode < 0xDC:
                                    if opcode < 0xDA:
                                        if opcode < 0xD9:
                                            op_D8(cpu, m, code)
                                        else:
                                            op_D9(cpu, m, code)
                                    else:
                                        if opcode < 0xDB:
                                            op_DA(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xDB)
                                else:
                                    if opcode < 0xDE:
                                        if opcode < 0xDD:
                                            op_DC(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xDD)
                                    else:
                                        if opcode < 0xDF:
                                            op_DE(cpu, m, code)
                                        else:
                                            op_DF(cpu, m, code)
                    else:
                        if opcode < 0xF0:
                            if opcode < 0xE8:
                                if opcode < 0xE4:
                                    if opcode < 0xE2:
                                        if opcode < 0xE1:
                                            op_E0(cpu, m, code)
                                        else:
                                            op_E1(cpu, m, code)
                                    else:
                                        if opcode < 0xE3:
                                            op_E2(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xE3)
                                else:
                                    if opcode < 0xE6:
                                        if opcode < 0xE5:
                                            stop_at_illegal(cpu, m, 0xE4)
                                        else:
                                            op_E5(cpu, m, code)
                                    else:
                                        if opcode < 0xE7:
                                            op_E6(cpu, m, code)
                                        else:
                                            op_E7(cpu, m, code)
                            else:
                                if opcode < 0xEC:
                                    if opcode < 0xEA:
                                        if opcode < 0xE9:
                                            op_E8(cpu, m, code)
                                        else:
                                            op_E9(cpu, m, code)
                                    else:
                                        if opcode < 0xEB:
                                            op_EA(cpu, m, code)
                                        else:
                                            stop_at_illegal(cpu, m, 0xEB)
                                else:
                                    if opcode < 0xEE:
                                        if opcode < 0xED:
                                            stop_at_illegal(cpu, m, 0xEC)
                                        else:
                                            stop_at_illegal(cpu, m, 0xED)
                                    else:
                                        if opcode < 0xEF:
                                            op_EE(cpu, m, code)
                                        else:
                                            op_EF(cpu, m, code)
                        else:
                            if opcode < 0xF8:
                                if opcode < 0xF4:
                                    if opcode < 0xF2:
                                        if opcode < 0xF1:
                                            op_F0(cpu, m, code)
                                        else:
                                            op_F1(cpu, m, code)
                                    else:
                                        if opcode < 0xF3:
                                            op_F2(cpu, m, code)
                                        else:
                                            op_F3(cpu, m, code)
                                else:
                                    if opcode < 0xF6:
                                        if opcode < 0xF5:
                                            stop_at_illegal(cpu, m, 0xF4)
                                        else:
                                            op_F5(cpu, m, code)
                                    else:
                                        if opcode < 0xF7:
                                            op_F6(cpu, m, code)
                                        else:
                                            op_F7(cpu, m, code)
                            else:
                                if opcode < 0xFC:
                                    if opcode < 0xFA:
                                        if opcode < 0xF9:
                                            op_F8(cpu, m, code)
                                        else:
                                            op_F9(cpu, m, code)
                                    else:
                                        if opcode < 0xFB:
                                            op_FA(cpu, m, code)
                                        else:
                                            op_FB(cpu, m, code)
                                else:
                                    if opcode < 0xFE:
                                        if opcode < 0xFD:
                                            stop_at_illegal(cpu, m, 0xFC)
                                        else:
                                            stop_at_illegal(cpu, m, 0xFD)
                                    else:
                                        if opcode < 0xFF:
                                            op_FE(cpu, m, code)
                                        else:
                                            op_FF(cpu, m, code)
        else:
            if opcode < 0x180:
                if opcode < 0x140:
                    if opcode < 0x120:
                        if opcode < 0x110:
                            if opcode < 0x108:
                                if opcode < 0x104:
                                    if opcode < 0x102:
                                        if opcode < 0x101:
                                            op_CB_00(cpu, m, code)
                                        else:
                                            op_CB_01(cpu, m, code)
                                    else:
                                        if opcode < 0x103:
                                            op_CB_02(cpu, m, code)
                                        else:
                                            op_CB_03(cpu, m, code)
                                else:
                                    if opcode < 0x106:
                                        if opcode < 0x105:
                                            op_CB_04(cpu, m, code)
                                        else:
                                            op_CB_05(cpu, m, code)
                                    else:
                                        if opcode < 0x107:
                                            op_CB_06(cpu, m, code)
                                        else:
                                            op_CB_07(cpu, m, code)
                            else:
                                if opcode < 0x10C:
                                    if opcode < 0x10A:
                                        if opcode < 0x109:
                                            op_CB_08(cpu, m, code)
                                        else:
                                            op_CB_09(cpu, m, code)
                                    else:
                                        if opcode < 0x10B:
                                            op_CB_0A(cpu, m, code)
                                        else:
                                            op_CB_0B(cpu, m, code)
                                else:
                                    if opcode < 0x10E:
                                        if opcode < 0x10D:
                                            op_CB_0C(cpu, m, code)
                                        else:
                                            op_CB_0D(cpu, m, code)
                                    else:
                                        if opcode < 0x10F:
                                            op_CB_0E(cpu, m, code)
                                        else:
                                            op_CB_0F(cpu, m, code)
                        else:
                            if opcode < 0x118:
                                if opcode < 0x114:
                                    if opcode < 0x112:
                                        if opcode < 0x111:
                                            op_CB_10(cpu, m, code)
                                        else:
                                            op_CB_11(cpu, m, code)
                                    else:
                                        if opcode < 0x113:
                                            op_CB_12(cpu, m, code)
                                        else:
                                            op_CB_13(cpu, m, code)
                                else:
                                    if opcode < 0x116:
                                        if opcode < 0x115:
                                            op_CB_14(cpu, m, code)
                                        else:
                                            op_CB_15(cpu, m, code)
                                    else:
                                        if opcode < 0x117:
                                            op_CB_16(cpu, m, code)
                                        else:
                                            op_CB_17(cpu, m, code)
                            else:
                                if opcode < 0x11C:
                                    if opcode < 0x11A:
                                        if opcode < 0x119:
                                            op_CB_18(cpu, m, code)
                                        else:
                                            op_CB_19(cpu, m, code)
                                    else:
                                        if opcode < 0x11B:
                                            op_CB_1A(cpu, m, code)
                                        else:
                                            op_CB_1B(cpu, m, code)
                                else:
                                    if opcode < 0x11E:
                                        if opcode < 0x11D:
                                            op_CB_1C(cpu, m, code)
                                        else:
                                            op_CB_1D(cpu, m, code)
                                    else:
                                        if opcode < 0x11F:
                                            op_CB_1E(cpu, m, code)
                                        else:
                                            op_CB_1F(cpu, m, code)
                    else:
                        if opcode < 0x130:
                            if opcode < 0x128:
                                if opcode < 0x124:
                                    if opcode < 0x122:
                                        if opcode < 0x121:
                                            op_CB_20(cpu, m, code)
                                        else:
                                            op_CB_21(cpu, m, code)
                                    else:
                                        if opcode < 0x123:
                                            op_CB_22(cpu, m, code)
                                        else:
                                            op_CB_23(cpu, m, code)
                                else:
                                    if opcode < 0x126:
                                        if opcode < 0x125:
                                            op_CB_24(cpu, m, code)
                                        else:
                                            op_CB_25(cpu, m, code)
                                    else:
                                        if opcode < 0x127:
                                            op_CB_26(cpu, m, code)
                                        else:
                                            op_CB_27(cpu, m, code)
                            else:
                                if opcode < 0x12C:
                                    if opcode < 0x12A:
                                        if opcode < 0x129:
                                            op_CB_28(cpu, m, code)
                                        else:
                                            op_CB_29(cpu, m, code)
                                    else:
                                        if opcode < 0x12B:
                                            op_CB_2A(cpu, m, code)
                                        else:
                                            op_CB_2B(cpu, m, code)
                                else:
                                    if opcode < 0x12E:
                                        if opcode < 0x12D:
                                            op_CB_2C(cpu, m, code)
                                        else:
                                            op_CB_2D(cpu, m, code)
                                    else:
                                        if opcode < 0x12F:
                                            op_CB_2E(cpu, m, code)
                                        else:
                                            op_CB_2F(cpu, m, code)
                        else:
                            if opcode < 0x138:
                                if opcode < 0x134:
                                    if opcode < 0x132:
                                        if opcode < 0x131:
                                            op_CB_30(cpu, m, code)
                                        else:
                                            op_CB_31(cpu, m, code)
                                    else:
                                        if opcode < 0x133:
                                            op_CB_32(cpu, m, code)
                                        else:
                                            op_CB_33(cpu, m, code)
                                else:
                                    if opcode < 0x136:
                                        if opcode < 0x135:
                                            op_CB_34(cpu, m, code)
                                        else:
                                            op_CB_35(cpu, m, code)
                                    else:
                                        if opcode < 0x137:
                                            op_CB_36(cpu, m, code)
                                        else:
                                            op_CB_37(cpu, m, code)
                            else:
                                if opcode < 0x13C:
                                    if opcode < 0x13A:
                                        if opcode < 0x139:
                                            op_CB_38(cpu, m, code)
                                        else:
                                            op_CB_39(cpu, m, code)
                                    else:
                                        if opcode < 0x13B:
                                            op_CB_3A(cpu, m, code)
                                        else:
                                            op_CB_3B(cpu, m, code)
                                else:
                                    if opcode < 0x13E:
                                        if opcode < 0x13D:
                                            op_CB_3C(cpu, m, code)
                                        else:
                                            op_CB_3D(cpu, m, code)
                                    else:
                                        if opcode < 0x13F:
                                            op_CB_3E(cpu, m, code)
                                        else:
                                            op_CB_3F(cpu, m, code)
                else:
                    if opcode < 0x160:
                        if opcode < 0x150:
                            if opcode < 0x148:
                                if opcode < 0x144:
                                    if opcode < 0x142:
                                        if opcode < 0x141:
                                            op_CB_40(cpu, m, code)
                                        else:
                                            op_CB_41(cpu, m, code)
                                    else:
                                        if opcode < 0x143:
                                            op_CB_42(cpu, m, code)
                                        else:
                                            op_CB_43(cpu, m, code)
                                else:
                                    if opcode < 0x146:
                                        if opcode < 0x145:
                                            op_CB_44(cpu, m, code)
                                        else:
                                            op_CB_45(cpu, m, code)
                                    else:
                                        if opcode < 0x147:
                                            op_CB_46(cpu, m, code)
                                        else:
                                            op_CB_47(cpu, m, code)
                            else:
                                if opcode < 0x14C:
                                    if opcode < 0x14A:
                                        if opcode < 0x149:
                                            op_CB_48(cpu, m, code)
                                        else:
                                            op_CB_49(cpu, m, code)
                                    else:
                                        if opcode < 0x14B:
                                            op_CB_4A(cpu, m, code)
                                        else:
                                            op_CB_4B(cpu, m, code)
                                else:
                                    if opcode < 0x14E:
                                        if opcode < 0x14D:
                                            op_CB_4C(cpu, m, code)
                                        else:
                                            op_CB_4D(cpu, m, code)
                                    else:
                                        if opcode < 0x14F:
                                            op_CB_4E(cpu, m, code)
                                        else:
                                            op_CB_4F(cpu, m, code)
                        else:
                            if opcode < 0x158:
                                if opcode < 0x154:
                                    if opcode < 0x152:
                                        if opcode < 0x151:
                                            op_CB_50(cpu, m, code)
                                        else:
                                            op_CB_51(cpu, m, code)
                                    else:
                                        if opcode < 0x153:
                                            op_CB_52(cpu, m, code)
                                        else:
                                            op_CB_53(cpu, m, code)
                                else:
                                    if opcode < 0x156:
                                        if opcode < 0x155:
                                            op_CB_54(cpu, m, code)
                                        else:
                                            op_CB_55(cpu, m, code)
                                    else:
                                        if opcode < 0x157:
                                            op_CB_56(cpu, m, code)
                                        else:
                                            op_CB_57(cpu, m, code)
                            else:
                                if opcode < 0x15C:
                                    if opcode < 0x15A:
                                        if opcode < 0x159:
                                            op_CB_58(cpu, m, code)
                                        else:
                                            op_CB_59(cpu, m, code)
                                    else:
                                        if opcode < 0x15B:
                                            op_CB_5A(cpu, m, code)
                                        else:
                                            op_CB_5B(cpu, m, code)
                                else:
                                    if opcode < 0x15E:
                                        if opcode < 0x15D:
                                            op_CB_5C(cpu, m, code)
                                        else:
                                            op_CB_5D(cpu, m, code)
                                    else:
                                        if opcode < 0x15F:
                                            op_CB_5E(cpu, m, code)
                                        else:
                                            op_CB_5F(cpu, m, code)
                    else:
                        if opcode < 0x170:
                            if opcode < 0x168:
                                if opcode < 0x164:
                                    if opcode < 0x162:
                                        if opcode < 0x161:
                                            op_CB_60(cpu, m, code)
                                        else:
                                            op_CB_61(cpu, m, code)
                                    else:
                                        if opcode < 0x163:
                                            op_CB_62(cpu, m, code)
                                        else:
                                            op_CB_63(cpu, m, code)
                                else:
                                    if opcode < 0x166:
                                        if opcode < 0x165:
                                            op_CB_64(cpu, m, code)
                                        else:
                                            op_CB_65(cpu, m, code)
                                    else:
                                        if opcode < 0x167:
                                            op_CB_66(cpu, m, code)
                                        else:
                                            op_CB_67(cpu, m, code)
                            else:
                                if opcode < 0x16C:
                                    if opcode < 0x16A:
                                        if opcode < 0x169:
                                            op_CB_68(cpu, m, code)
                                        else:
                                            op_CB_69(cpu, m, code)
                                    else:
                                        if opcode < 0x16B:
                                            op_CB_6A(cpu, m, code)
                                        else:
                                            op_CB_6B(cpu, m, code)
                                else:
                                    if opcode < 0x16E:
                                        if opcode < 0x16D:
                                            op_CB_6C(cpu, m, code)
                                        else:
                                            op_CB_6D(cpu, m, code)
                                    else:
                                        if opcode < 0x16F:
                                            op_CB_6E(cpu, m, code)
                                        else:
                                            op_CB_6F(cpu, m, code)
                        else:
                            if opcode < 0x178:
                                if opcode < 0x174:
                                    if opcode < 0x172:
                                        if opcode < 0x171:
                                            op_CB_70(cpu, m, code)
                                        else:
                                            op_CB_71(cpu, m, code)
                                    else:
                                        if opcode < 0x173:
                                            op_CB_72(cpu, m, code)
                                        else:
                                            op_CB_73(cpu, m, code)
                                else:
                                    if opcode < 0x176:
                                        if opcode < 0x175:
                                            op_CB_74(cpu, m, code)
                                        else:
                                            op_CB_75(cpu, m, code)
                                    else:
                                        if opcode < 0x177:
                                            op_CB_76(cpu, m, code)
                                        else:
                                            op_CB_77(cpu, m, code)
                            else:
                                if opcode < 0x17C:
                                    if opcode < 0x17A:
                                        if opcode < 0x179:
                                            op_CB_78(cpu, m, code)
                                        else:
                                            op_CB_79(cpu, m, code)
                                    else:
                                        if opcode < 0x17B:
                                            op_CB_7A(cpu, m, code)
                                        else:
                                            op_CB_7B(cpu, m, code)
                                else:
                                    if opcode < 0x17E:
                                        if opcode < 0x17D:
                                            op_CB_7C(cpu, m, code)
                                        else:
                                            op_CB_7D(cpu, m, code)
                                    else:
                                        if opcode < 0x17F:
                                            op_CB_7E(cpu, m, code)
                                        else:
                                            op_CB_7F(cpu, m, code)
            else:
                if opcode < 0x1C0:
                    if opcode < 0x1A0:
                        if opcode < 0x190:
                            if opcode < 0x188:
                                if opcode < 0x184:
                                    if opcode < 0x182:
                                        if opcode < 0x181:
                                            op_CB_80(cpu, m, code)
                                        else:
                                            op_CB_81(cpu, m, code)
                                    else:
                                        if opcode < 0x183:
                                            op_CB_82(cpu, m, code)
                                        else:
                                            op_CB_83(cpu, m, code)
                                else:
                                    if opcode < 0x186:
                                        if opcode < 0x185:
                                            op_CB_84(cpu, m, code)
                                        else:
                                            op_CB_85(cpu, m, code)
                                    else:
                                        if opcode < 0x187:
                                            op_CB_86(cpu, m, code)
                                        else:
                                            op_CB_87(cpu, m, code)
                            else:
                                if opcode < 0x18C:
                                    if opcode < 0x18A:
                                        if opcode < 0x189:
                                            op_CB_88(cpu, m, code)
                                        else:
                                            op_CB_89(cpu, m, code)
                                    else:
                                        if opcode < 0x18B:
                                            op_CB_8A(cpu, m, code)
                                        else:
                                            op_CB_8B(cpu, m, code)
                                else:
                                    if opcode < 0x18E:
                                        if opcode < 0x18D:
                                            op_CB_8C(cpu, m, code)
                                        else:
                                            op_CB_8D(cpu, m, code)
                                    else:
                                        if opcode < 0x18F:
                                            op_CB_8E(cpu, m, code)
                                        else:
                                            op_CB_8F(cpu, m, code)
                        else:
                            if opcode < 0x198:
                                if opcode < 0x194:
                                    if opcode < 0x192:
                                        if opcode < 0x191:
                                            op_CB_90(cpu, m, code)
                                        else:
                                            op_CB_91(cpu, m, code)
                                    else:
                                        if opcode < 0x193:
                                            op_CB_92(cpu, m, code)
                                        else:
                                            op_CB_93(cpu, m, code)
                                else:
                                    if opcode < 0x196:
                                        if opcode < 0x195:
                                            op_CB_94(cpu, m, code)
                                        else:
                                            op_CB_95(cpu, m, code)
                                    else:
                                        if opcode < 0x197:
                                            op_CB_96(cpu, m, code)
                                        else:
                                            op_CB_97(cpu, m, code)
                            else:
                                if opcode < 0x19C:
                                    if opcode < 0x19A:
                                        if opcode < 0x199:
                                            op_CB_98(cpu, m, code)
                                        else:
                                            op_CB_99(cpu, m, code)
                                    else:
                                        if opcode < 0x19B:
                                            op_CB_9A(cpu, m, code)
                                        else:
                                            op_CB_9B(cpu, m, code)
                                else:
                                    if opcode < 0x19E:
                                        if opcode < 0x19D:
                                            op_CB_9C(cpu, m, code)
                                        else:
                                            op_CB_9D(cpu, m, code)
                                    else:
                                        if opcode < 0x19F:
                                            op_CB_9E(cpu, m, code)
                                        else:
                                            op_CB_9F(cpu, m, code)
                    else:
                        if opcode < 0x1B0:
                            if opcode < 0x1A8:
                                if opcode < 0x1A4:
                                    if opcode < 0x1A2:
                                        if opcode < 0x1A1:
                                            op_CB_A0(cpu, m, code)
                                        else:
                                            op_CB_A1(cpu, m, code)
                                    else:
                                        if opcode < 0x1A3:
                                            op_CB_A2(cpu, m, code)
                                        else:
                                            op_CB_A3(cpu, m, code)
                                else:
                                    if opcode < 0x1A6:
                                        if opcode < 0x1A5:
                                            op_CB_A4(cpu, m, code)
                                        else:
                                            op_CB_A5(cpu, m, code)
                                    else:
                                        if opcode < 0x1A7:
                                            op_CB_A6(cpu, m, code)
                                        else:
                                            op_CB_A7(cpu, m, code)
                            else:
                                if opcode < 0x1AC:
                                    if opcode < 0x1AA:
                                        if opcode < 0x1A9:
                                            op_CB_A8(cpu, m, code)
                                        else:
                                            op_CB_A9(cpu, m, code)
                                    else:
                                        if opcode < 0x1AB:
                                            op_CB_AA(cpu, m, code)
                                        else:
                                            op_CB_AB(cpu, m, code)
                                else:
                                    if opcode < 0x1AE:
                                        if opcode < 0x1AD:
                                            op_CB_AC(cpu, m, code)
                                        else:
                                            op_CB_AD(cpu, m, code)
                                    else:
                                        if opcode < 0x1AF:
                                            op_CB_AE(cpu, m, code)
                                        else:
                                            op_CB_AF(cpu, m, code)
                        else:
                            if opcode < 0x1B8:
                                if opcode < 0x1B4:
                                    if opcode < 0x1B2:
                                        if opcode < 0x1B1:
                                            op_CB_B0(cpu, m, code)
                                        else:
                                            op_CB_B1(cpu, m, code)
                                    else:
                                        if opcode < 0x1B3:
                                            op_CB_B2(cpu, m, code)
                                        else:
                                            op_CB_B3(cpu, m, code)
                                else:
                                    if opcode < 0x1B6:
                                        if opcode < 0x1B5:
                                            op_CB_B4(cpu, m, code)
                                        else:
                                            op_CB_B5(cpu, m, code)
                                    else:
                                        if opcode < 0x1B7:
                                            op_CB_B6(cpu, m, code)
                                        else:
                                            op_CB_B7(cpu, m, code)
                            else:
                                if opcode < 0x1BC:
                                    if opcode < 0x1BA:
                                        if opcode < 0x1B9:
                                            op_CB_B8(cpu, m, code)
                                        else:
                                            op_CB_B9(cpu, m, code)
                                    else:
                                        if opcode < 0x1BB:
                                            op_CB_BA(cpu, m, code)
                                        else:
                                            op_CB_BB(cpu, m, code)
                                else:
                                    if opcode < 0x1BE:
                                        if opcode < 0x1BD:
                                            op_CB_BC(cpu, m, code)
                                        else:
                                            op_CB_BD(cpu, m, code)
                                    else:
                                        if opcode < 0x1BF:
                                            op_CB_BE(cpu, m, code)
                                        else:
                                            op_CB_BF(cpu, m, code)
                else:
                    if opcode < 0x1E0:
                        if opcode < 0x1D0:
                            if opcode < 0x1C8:
                                if opcode < 0x1C4:
                                    if opcode < 0x1C2:
                                        if opcode < 0x1C1:
                                            op_CB_C0(cpu, m, code)
                                        else:
                                            op_CB_C1(cpu, m, code)
                                    else:
                                        if opcode < 0x1C3:
                                            op_CB_C2(cpu, m, code)
                                        else:
                                            op_CB_C3(cpu, m, code)
                                else:
                                    if opcode < 0x1C6:
                                        if opcode < 0x1C5:
                                            op_CB_C4(cpu, m, code)
                                        else:
                                            op_CB_C5(cpu, m, code)
                                    else:
                                        if opcode < 0x1C7:
                                            op_CB_C6(cpu, m, code)
                                        else:
                                            op_CB_C7(cpu, m, code)
                            else:
                                if opcode < 0x1CC:
                                    if opcode < 0x1CA:
                                        if opcode < 0x1C9:
                                            op_CB_C8(cpu, m, code)
                                        else:
                                            op_CB_C9(cpu, m, code)
                                    else:
                                        if opcode < 0x1CB:
                                            op_CB_CA(cpu, m, code)
                                        else:
                                            op_CB_CB(cpu, m, code)
                                else:
                                    if opcode < 0x1CE:
                                        if opcode < 0x1CD:
                                            op_CB_CC(cpu, m, code)
                                        else:
                                            op_CB_CD(cpu, m, code)
                                    else:
                                        if opcode < 0x1CF:
                                            op_CB_CE(cpu, m, code)
                                        else:
                                            op_CB_CF(cpu, m, code)
                        else:
                            if opcode < 0x1D8:
                                if opcode < 0x1D4:
                                    if opcode < 0x1D2:
                                        if opcode < 0x1D1:
                                            op_CB_D0(cpu, m, code)
                                        else:
                                            op_CB_D1(cpu, m, code)
                                    else:
                                        if opcode < 0x1D3:
                                            op_CB_D2(cpu, m, code)
                                        else:
                                            op_CB_D3(cpu, m, code)
                                else:
                                    if opcode < 0x1D6:
                                        if opcode < 0x1D5:
                                            op_CB_D4(cpu, m, code)
                                        else:
                                            op_CB_D5(cpu, m, code)
                                    else:
                                        if opcode < 0x1D7:
                                            op_CB_D6(cpu, m, code)
                                        else:
                                            op_CB_D7(cpu, m, code)
                            else:
                                if opcode < 0x1DC:
                                    if opcode < 0x1DA:
                                        if opcode < 0x1D9:
                                            op_CB_D8(cpu, m, code)
                                        else:
                                            op_CB_D9(cpu, m, code)
                                    else:
                                        if opcode < 0x1DB:
                                            op_CB_DA(cpu, m, code)
                                        else:
                                            op_CB_DB(cpu, m, code)
                                else:
                                    if opcode < 0x1DE:
                                        if opcode < 0x1DD:
                                            op_CB_DC(cpu, m, code)
                                        else:
                                            op_CB_DD(cpu, m, code)
                                    else:
                                        if opcode < 0x1DF:
                                            op_CB_DE(cpu, m, code)
                                        else:
                                            op_CB_DF(cpu, m, code)
                    else:
                        if opcode < 0x1F0:
                            if opcode < 0x1E8:
                                if opcode < 0x1E4:
                                    if opcode < 0x1E2:
                                        if opcode < 0x1E1:
                                            op_CB_E0(cpu, m, code)
                                        else:
                                            op_CB_E1(cpu, m, code)
                                    else:
                                        if opcode < 0x1E3:
                                            op_CB_E2(cpu, m, code)
                                        else:
                                            op_CB_E3(cpu, m, code)
                                else:
                                    if opcode < 0x1E6:
                                        if opcode < 0x1E5:
                                            op_CB_E4(cpu, m, code)
                                        else:
                                            op_CB_E5(cpu, m, code)
                                    else:
                                        if opcode < 0x1E7:
                                            op_CB_E6(cpu, m, code)
                                        else:
                                            op_CB_E7(cpu, m, code)
                            else:
                                if opcode < 0x1EC:
                                    if opcode < 0x1EA:
                                        if opcode < 0x1E9:
                                            op_CB_E8(cpu, m, code)
                                        else:
                                            op_CB_E9(cpu, m, code)
                                    else:
                                        if opcode < 0x1EB:
                                            op_CB_EA(cpu, m, code)
                                        else:
                                            op_CB_EB(cpu, m, code)
                                else:
                                    if opcode < 0x1EE:
                                        if opcode < 0x1ED:
                                            op_CB_EC(cpu, m, code)
                                        else:
                                            op_CB_ED(cpu, m, code)
                                    else:
                                        if opcode < 0x1EF:
                                            op_CB_EE(cpu, m, code)
                                        else:
                                            op_CB_EF(cpu, m, code)
                        else:
                            if opcode < 0x1F8:
                                if opcode < 0x1F4:
                                    if opcode < 0x1F2:
                                        if opcode < 0x1F1:
                                            op_CB_F0(cpu, m, code)
                                        else:
                                            op_CB_F1(cpu, m, code)
                                    else:
                                        if opcode < 0x1F3:
                                            op_CB_F2(cpu, m, code)
                                        else:
                                            op_CB_F3(cpu, m, code)
                                else:
                                    if opcode < 0x1F6:
                                        if opcode < 0x1F5:
                                            op_CB_F4(cpu, m, code)
                                        else:
                                            op_CB_F5(cpu, m, code)
                                    else:
                                        if opcode < 0x1F7:
                                            op_CB_F6(cpu, m, code)
                                        else:
                                            op_CB_F7(cpu, m, code)
                            else:
                                if opcode < 0x1FC:
                                    if opcode < 0x1FA:
                                        if opcode < 0x1F9:
                                            op_CB_F8(cpu, m, code)
                                        else:
                                            op_CB_F9(cpu, m, code)
                                    else:
                                        if opcode < 0x1FB:
                                            op_CB_FA(cpu, m, code)
                                        else:
                                            op_CB_FB(cpu, m, code)
                                else:
                                    if opcode < 0x1FE:
                                        if opcode < 0x1FD:
                                            op_CB_FC(cpu, m, code)
                                        else:
                                            op_CB_FD(cpu, m, code)
                                    else:
                                        if opcode < 0x1FF:
                                            op_CB_FE(cpu, m, code)
                                        else:
                                            op_CB_FF(cpu, m, code)


# Run the instruction whose bytes these are, the first lowest.
@wp.func(inline=True)
def run_code(cpu: wp.ref[Cpu], m: Machine, code: int):
    is_prefixed = (code & 0xFF) == 0xCB
    rest = wp.where(is_prefixed, code >> 8, code)
    run_opcode(cpu, m, (rest & 0xFF) | (wp.where(is_prefixed, 0x100, 0)), rest)


@wp.func(inline=True)
def execute(cpu: wp.ref[Cpu], m: Machine):
    code_box = IntBox(0)
    if can_fetch_directly(cpu):
        code_box.value = fetch_directly(cpu, m)
    else:
        code_box.value = fetch_indirectly(cpu, m)
    run_code(cpu, m, code_box.value)


@wp.func
def instruction_length(m: Machine, opcode: int) -> int:
    if (
        opcode == 0x06
        or opcode == 0x0E
        or opcode == 0x10
        or opcode == 0x16
        or opcode == 0x18
        or opcode == 0x1E
        or opcode == 0x20
        or opcode == 0x26
        or opcode == 0x28
        or opcode == 0x2E
        or opcode == 0x30
        or opcode == 0x36
        or opcode == 0x38
        or opcode == 0x3E
        or opcode == 0xC6
        or opcode == 0xCB
        or opcode == 0xCE
        or opcode == 0xD6
        or opcode == 0xDE
        or opcode == 0xE0
        or opcode == 0xE6
        or opcode == 0xE8
        or opcode == 0xEE
        or opcode == 0xF0
        or opcode == 0xF6
        or opcode == 0xF8
        or opcode == 0xFE
    ):
        return 2
    elif (
        opcode == 0x01
        or opcode == 0x08
        or opcode == 0x11
        or opcode == 0x21
        or opcode == 0x31
        or opcode == 0xC2
        or opcode == 0xC3
        or opcode == 0xC4
        or opcode == 0xCA
        or opcode == 0xCC
        or opcode == 0xCD
        or opcode == 0xD2
        or opcode == 0xD4
        or opcode == 0xDA
        or opcode == 0xDC
        or opcode == 0xEA
        or opcode == 0xFA
    ):
        return 3
    return 1

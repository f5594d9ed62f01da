// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

constexpr int PREFIX = 0xCB;

// Handlers pass the hot registers as arguments, which keeps them in the host's.
// PC and the clock are worked out only by a handler that looks at them.
struct RunningCpu {
    int a;
    u16& bc;
    u16& de;
    int hl;
    int sp;
    int pc;
    bool& zf;
    bool& nf;
    bool& hf;
    bool& cf;
    int now;
    int prior;
    int& limit;
    int& code_start;
    int& code_end;
    int& code_base;
};

#define RUNNING_CPU(pc, now, prior) RunningCpu{a_, m.bc(), m.de(), hl_, sp_, pc, m.zf(), m.nf(), m.hf(), m.cf(), now, prior, m.limit(), m.code_start(), m.code_end(), m.code_base()}
#define PARAMETERS Machine m, const Entry* entry, int a_, int hl_, int sp_
#define ARGUMENTS m, entry, a_, hl_, sp_
#define AND_HOT_OF(cpu) , cpu.a, cpu.hl, cpu.sp
#define KEEP_HOT(cpu) a_ = cpu.a, hl_ = cpu.hl, sp_ = cpu.sp
#define STORE_HOT() m.a() = a_, m.hl() = hl_, m.sp() = sp_

#include "host_blocks.h"

struct in_block_op_00 : Opcode<0, 1, 4, false> {  // nop
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_00(cpu, m, code), true; }
};

struct in_block_op_01 : Opcode<0, 3, 12, false> {  // ld bc, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_01(cpu, m, code), true; }
};

struct in_block_op_02 : Opcode<0, 1, 8, false> {  // ld [bc], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.bc & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, cpu.a);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_03 : Opcode<0, 1, 8, false> {  // inc bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_03(cpu, m, code), true; }
};

struct in_block_op_04 : Opcode<0, 1, 4, false> {  // inc b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_04(cpu, m, code), true; }
};

struct in_block_op_05 : Opcode<0, 1, 4, false> {  // dec b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_05(cpu, m, code), true; }
};

struct in_block_op_06 : Opcode<0, 2, 8, false> {  // ld b, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_06(cpu, m, code), true; }
};

struct in_block_op_07 : Opcode<0, 1, 4, false> {  // rlca
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_07(cpu, m, code), true; }
};

struct in_block_op_08 : Opcode<0, 3, 20, false> {  // ld [{n}], sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        int address_1 = (n + 1) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        write_directly(m, address_0, cpu.sp);
        write_directly(m, address_1, cpu.sp >> 8);
        cpu.prior = cpu.now;
        cpu.now += 20;
        return true;
    }
};

struct in_block_op_09 : Opcode<0, 1, 8, false> {  // add hl, bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_09(cpu, m, code), true; }
};

struct in_block_op_0A : Opcode<0, 1, 8, false> {  // ld a, [bc]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.bc & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_0B : Opcode<0, 1, 8, false> {  // dec bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_0B(cpu, m, code), true; }
};

struct in_block_op_0C : Opcode<0, 1, 4, false> {  // inc c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_0C(cpu, m, code), true; }
};

struct in_block_op_0D : Opcode<0, 1, 4, false> {  // dec c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_0D(cpu, m, code), true; }
};

struct in_block_op_0E : Opcode<0, 2, 8, false> {  // ld c, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_0E(cpu, m, code), true; }
};

struct in_block_op_0F : Opcode<0, 1, 4, false> {  // rrca
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_0F(cpu, m, code), true; }
};

#if MODEL_dmg
struct in_block_op_10 : Opcode<0, 2, 4, false> {  // stop
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_10(cpu, m, code), true; }
};
#endif  // MODEL_dmg

#if MODEL_cgb
struct in_block_op_10 : Opcode<0, 2, 4, true> {  // stop
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_10(cpu, m, code), true; }
};
#endif  // MODEL_cgb

struct in_block_op_11 : Opcode<0, 3, 12, false> {  // ld de, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_11(cpu, m, code), true; }
};

struct in_block_op_12 : Opcode<0, 1, 8, false> {  // ld [de], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.de & 0xFFFF;
        if (!can_write_directly(m, address_0, 4)) {
            return false;
        }
        write_directly(m, address_0, cpu.a);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_13 : Opcode<0, 1, 8, false> {  // inc de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_13(cpu, m, code), true; }
};

struct in_block_op_14 : Opcode<0, 1, 4, false> {  // inc d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_14(cpu, m, code), true; }
};

struct in_block_op_15 : Opcode<0, 1, 4, false> {  // dec d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_15(cpu, m, code), true; }
};

struct in_block_op_16 : Opcode<0, 2, 8, false> {  // ld d, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_16(cpu, m, code), true; }
};

struct in_block_op_17 : Opcode<0, 1, 4, false> {  // rla
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_17(cpu, m, code), true; }
};

struct in_block_op_18 : Opcode<0, 2, 12, true> {  // jr {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_18(cpu, m, code), true; }
};

struct in_block_op_19 : Opcode<0, 1, 8, false> {  // add hl, de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_19(cpu, m, code), true; }
};

struct in_block_op_1A : Opcode<0, 1, 8, false> {  // ld a, [de]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.de & 0xFFFF;
        if (!can_read_directly(m, address_0, 4)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_1B : Opcode<0, 1, 8, false> {  // dec de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_1B(cpu, m, code), true; }
};

struct in_block_op_1C : Opcode<0, 1, 4, false> {  // inc e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_1C(cpu, m, code), true; }
};

struct in_block_op_1D : Opcode<0, 1, 4, false> {  // dec e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_1D(cpu, m, code), true; }
};

struct in_block_op_1E : Opcode<0, 2, 8, false> {  // ld e, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_1E(cpu, m, code), true; }
};

struct in_block_op_1F : Opcode<0, 1, 4, false> {  // rra
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_1F(cpu, m, code), true; }
};

struct in_block_op_20 : Opcode<0, 2, 12, true> {  // jr nz, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_20(cpu, m, code), true; }
};

struct in_block_op_21 : Opcode<0, 3, 12, false> {  // ld hl, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_21(cpu, m, code), true; }
};

struct in_block_op_22 : Opcode<0, 1, 8, false> {  // ld [hl+], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        write_directly(m, address_0, cpu.a);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_23 : Opcode<0, 1, 8, false> {  // inc hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_23(cpu, m, code), true; }
};

struct in_block_op_24 : Opcode<0, 1, 4, false> {  // inc h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_24(cpu, m, code), true; }
};

struct in_block_op_25 : Opcode<0, 1, 4, false> {  // dec h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_25(cpu, m, code), true; }
};

struct in_block_op_26 : Opcode<0, 2, 8, false> {  // ld h, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_26(cpu, m, code), true; }
};

struct in_block_op_27 : Opcode<0, 1, 4, false> {  // daa
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_27(cpu, m, code), true; }
};

struct in_block_op_28 : Opcode<0, 2, 12, true> {  // jr z, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_28(cpu, m, code), true; }
};

struct in_block_op_29 : Opcode<0, 1, 8, false> {  // add hl, hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_29(cpu, m, code), true; }
};

struct in_block_op_2A : Opcode<0, 1, 8, false> {  // ld a, [hl+]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl + 1) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_2B : Opcode<0, 1, 8, false> {  // dec hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_2B(cpu, m, code), true; }
};

struct in_block_op_2C : Opcode<0, 1, 4, false> {  // inc l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_2C(cpu, m, code), true; }
};

struct in_block_op_2D : Opcode<0, 1, 4, false> {  // dec l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_2D(cpu, m, code), true; }
};

struct in_block_op_2E : Opcode<0, 2, 8, false> {  // ld l, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_2E(cpu, m, code), true; }
};

struct in_block_op_2F : Opcode<0, 1, 4, false> {  // cpl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_2F(cpu, m, code), true; }
};

struct in_block_op_30 : Opcode<0, 2, 12, true> {  // jr nc, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_30(cpu, m, code), true; }
};

struct in_block_op_31 : Opcode<0, 3, 12, false> {  // ld sp, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_31(cpu, m, code), true; }
};

struct in_block_op_32 : Opcode<0, 1, 8, false> {  // ld [hl-], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        write_directly(m, address_0, cpu.a);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_33 : Opcode<0, 1, 8, false> {  // inc sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_33(cpu, m, code), true; }
};

struct in_block_op_34 : Opcode<0, 1, 12, false> {  // inc [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x = (x + 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = false;
        cpu.hf = (x & 0xF) == 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_35 : Opcode<0, 1, 12, false> {  // dec [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x = (x - 1) & 0xFF;
        cpu.zf = x == 0;
        cpu.nf = true;
        cpu.hf = (x & 0xF) == 0xF;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_36 : Opcode<0, 2, 12, false> {  // ld [hl], {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int x = (code >> 8) & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_37 : Opcode<0, 1, 4, false> {  // scf
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_37(cpu, m, code), true; }
};

struct in_block_op_38 : Opcode<0, 2, 12, true> {  // jr c, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_38(cpu, m, code), true; }
};

struct in_block_op_39 : Opcode<0, 1, 8, false> {  // add hl, sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_39(cpu, m, code), true; }
};

struct in_block_op_3A : Opcode<0, 1, 8, false> {  // ld a, [hl-]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.hl = (cpu.hl - 1) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_3B : Opcode<0, 1, 8, false> {  // dec sp
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_3B(cpu, m, code), true; }
};

struct in_block_op_3C : Opcode<0, 1, 4, false> {  // inc a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_3C(cpu, m, code), true; }
};

struct in_block_op_3D : Opcode<0, 1, 4, false> {  // dec a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_3D(cpu, m, code), true; }
};

struct in_block_op_3E : Opcode<0, 2, 8, false> {  // ld a, {y}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_3E(cpu, m, code), true; }
};

struct in_block_op_3F : Opcode<0, 1, 4, false> {  // ccf
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_3F(cpu, m, code), true; }
};

struct in_block_op_40 : Opcode<0, 1, 4, false> {  // ld b, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_40(cpu, m, code), true; }
};

struct in_block_op_41 : Opcode<0, 1, 4, false> {  // ld b, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_41(cpu, m, code), true; }
};

struct in_block_op_42 : Opcode<0, 1, 4, false> {  // ld b, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_42(cpu, m, code), true; }
};

struct in_block_op_43 : Opcode<0, 1, 4, false> {  // ld b, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_43(cpu, m, code), true; }
};

struct in_block_op_44 : Opcode<0, 1, 4, false> {  // ld b, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_44(cpu, m, code), true; }
};

struct in_block_op_45 : Opcode<0, 1, 4, false> {  // ld b, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_45(cpu, m, code), true; }
};

struct in_block_op_46 : Opcode<0, 1, 8, false> {  // ld b, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_47 : Opcode<0, 1, 4, false> {  // ld b, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_47(cpu, m, code), true; }
};

struct in_block_op_48 : Opcode<0, 1, 4, false> {  // ld c, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_48(cpu, m, code), true; }
};

struct in_block_op_49 : Opcode<0, 1, 4, false> {  // ld c, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_49(cpu, m, code), true; }
};

struct in_block_op_4A : Opcode<0, 1, 4, false> {  // ld c, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_4A(cpu, m, code), true; }
};

struct in_block_op_4B : Opcode<0, 1, 4, false> {  // ld c, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_4B(cpu, m, code), true; }
};

struct in_block_op_4C : Opcode<0, 1, 4, false> {  // ld c, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_4C(cpu, m, code), true; }
};

struct in_block_op_4D : Opcode<0, 1, 4, false> {  // ld c, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_4D(cpu, m, code), true; }
};

struct in_block_op_4E : Opcode<0, 1, 8, false> {  // ld c, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_4F : Opcode<0, 1, 4, false> {  // ld c, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_4F(cpu, m, code), true; }
};

struct in_block_op_50 : Opcode<0, 1, 4, false> {  // ld d, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_50(cpu, m, code), true; }
};

struct in_block_op_51 : Opcode<0, 1, 4, false> {  // ld d, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_51(cpu, m, code), true; }
};

struct in_block_op_52 : Opcode<0, 1, 4, false> {  // ld d, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_52(cpu, m, code), true; }
};

struct in_block_op_53 : Opcode<0, 1, 4, false> {  // ld d, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_53(cpu, m, code), true; }
};

struct in_block_op_54 : Opcode<0, 1, 4, false> {  // ld d, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_54(cpu, m, code), true; }
};

struct in_block_op_55 : Opcode<0, 1, 4, false> {  // ld d, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_55(cpu, m, code), true; }
};

struct in_block_op_56 : Opcode<0, 1, 8, false> {  // ld d, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_57 : Opcode<0, 1, 4, false> {  // ld d, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_57(cpu, m, code), true; }
};

struct in_block_op_58 : Opcode<0, 1, 4, false> {  // ld e, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_58(cpu, m, code), true; }
};

struct in_block_op_59 : Opcode<0, 1, 4, false> {  // ld e, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_59(cpu, m, code), true; }
};

struct in_block_op_5A : Opcode<0, 1, 4, false> {  // ld e, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_5A(cpu, m, code), true; }
};

struct in_block_op_5B : Opcode<0, 1, 4, false> {  // ld e, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_5B(cpu, m, code), true; }
};

struct in_block_op_5C : Opcode<0, 1, 4, false> {  // ld e, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_5C(cpu, m, code), true; }
};

struct in_block_op_5D : Opcode<0, 1, 4, false> {  // ld e, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_5D(cpu, m, code), true; }
};

struct in_block_op_5E : Opcode<0, 1, 8, false> {  // ld e, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_5F : Opcode<0, 1, 4, false> {  // ld e, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_5F(cpu, m, code), true; }
};

struct in_block_op_60 : Opcode<0, 1, 4, false> {  // ld h, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_60(cpu, m, code), true; }
};

struct in_block_op_61 : Opcode<0, 1, 4, false> {  // ld h, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_61(cpu, m, code), true; }
};

struct in_block_op_62 : Opcode<0, 1, 4, false> {  // ld h, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_62(cpu, m, code), true; }
};

struct in_block_op_63 : Opcode<0, 1, 4, false> {  // ld h, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_63(cpu, m, code), true; }
};

struct in_block_op_64 : Opcode<0, 1, 4, false> {  // ld h, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_64(cpu, m, code), true; }
};

struct in_block_op_65 : Opcode<0, 1, 4, false> {  // ld h, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_65(cpu, m, code), true; }
};

struct in_block_op_66 : Opcode<0, 1, 8, false> {  // ld h, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_67 : Opcode<0, 1, 4, false> {  // ld h, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_67(cpu, m, code), true; }
};

struct in_block_op_68 : Opcode<0, 1, 4, false> {  // ld l, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_68(cpu, m, code), true; }
};

struct in_block_op_69 : Opcode<0, 1, 4, false> {  // ld l, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_69(cpu, m, code), true; }
};

struct in_block_op_6A : Opcode<0, 1, 4, false> {  // ld l, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_6A(cpu, m, code), true; }
};

struct in_block_op_6B : Opcode<0, 1, 4, false> {  // ld l, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_6B(cpu, m, code), true; }
};

struct in_block_op_6C : Opcode<0, 1, 4, false> {  // ld l, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_6C(cpu, m, code), true; }
};

struct in_block_op_6D : Opcode<0, 1, 4, false> {  // ld l, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_6D(cpu, m, code), true; }
};

struct in_block_op_6E : Opcode<0, 1, 8, false> {  // ld l, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int y = read_directly(m, address_0);
        x = y;
        cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_6F : Opcode<0, 1, 4, false> {  // ld l, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_6F(cpu, m, code), true; }
};

struct in_block_op_70 : Opcode<0, 1, 8, false> {  // ld [hl], b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.bc >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_71 : Opcode<0, 1, 8, false> {  // ld [hl], c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.bc & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_72 : Opcode<0, 1, 8, false> {  // ld [hl], d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.de >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_73 : Opcode<0, 1, 8, false> {  // ld [hl], e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.de & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_74 : Opcode<0, 1, 8, false> {  // ld [hl], h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.hl >> 8;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_75 : Opcode<0, 1, 8, false> {  // ld [hl], l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.hl & 0xFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_76 : Opcode<0, 1, 4, true> {  // halt
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_76(cpu, m, code), true; }
};

struct in_block_op_77 : Opcode<0, 1, 8, false> {  // ld [hl], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.a;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_78 : Opcode<0, 1, 4, false> {  // ld a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_78(cpu, m, code), true; }
};

struct in_block_op_79 : Opcode<0, 1, 4, false> {  // ld a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_79(cpu, m, code), true; }
};

struct in_block_op_7A : Opcode<0, 1, 4, false> {  // ld a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_7A(cpu, m, code), true; }
};

struct in_block_op_7B : Opcode<0, 1, 4, false> {  // ld a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_7B(cpu, m, code), true; }
};

struct in_block_op_7C : Opcode<0, 1, 4, false> {  // ld a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_7C(cpu, m, code), true; }
};

struct in_block_op_7D : Opcode<0, 1, 4, false> {  // ld a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_7D(cpu, m, code), true; }
};

struct in_block_op_7E : Opcode<0, 1, 8, false> {  // ld a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 4)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_7F : Opcode<0, 1, 4, false> {  // ld a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_7F(cpu, m, code), true; }
};

struct in_block_op_80 : Opcode<0, 1, 4, false> {  // add a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_80(cpu, m, code), true; }
};

struct in_block_op_81 : Opcode<0, 1, 4, false> {  // add a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_81(cpu, m, code), true; }
};

struct in_block_op_82 : Opcode<0, 1, 4, false> {  // add a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_82(cpu, m, code), true; }
};

struct in_block_op_83 : Opcode<0, 1, 4, false> {  // add a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_83(cpu, m, code), true; }
};

struct in_block_op_84 : Opcode<0, 1, 4, false> {  // add a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_84(cpu, m, code), true; }
};

struct in_block_op_85 : Opcode<0, 1, 4, false> {  // add a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_85(cpu, m, code), true; }
};

struct in_block_op_86 : Opcode<0, 1, 8, false> {  // add a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = cpu.a + x;
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_87 : Opcode<0, 1, 4, false> {  // add a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_87(cpu, m, code), true; }
};

struct in_block_op_88 : Opcode<0, 1, 4, false> {  // adc a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_88(cpu, m, code), true; }
};

struct in_block_op_89 : Opcode<0, 1, 4, false> {  // adc a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_89(cpu, m, code), true; }
};

struct in_block_op_8A : Opcode<0, 1, 4, false> {  // adc a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_8A(cpu, m, code), true; }
};

struct in_block_op_8B : Opcode<0, 1, 4, false> {  // adc a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_8B(cpu, m, code), true; }
};

struct in_block_op_8C : Opcode<0, 1, 4, false> {  // adc a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_8C(cpu, m, code), true; }
};

struct in_block_op_8D : Opcode<0, 1, 4, false> {  // adc a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_8D(cpu, m, code), true; }
};

struct in_block_op_8E : Opcode<0, 1, 8, false> {  // adc a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = cpu.a + x + int(cpu.cf);
        int carries = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = (carries & 0x10) != 0;
        cpu.cf = r > 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_8F : Opcode<0, 1, 4, false> {  // adc a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_8F(cpu, m, code), true; }
};

struct in_block_op_90 : Opcode<0, 1, 4, false> {  // sub a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_90(cpu, m, code), true; }
};

struct in_block_op_91 : Opcode<0, 1, 4, false> {  // sub a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_91(cpu, m, code), true; }
};

struct in_block_op_92 : Opcode<0, 1, 4, false> {  // sub a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_92(cpu, m, code), true; }
};

struct in_block_op_93 : Opcode<0, 1, 4, false> {  // sub a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_93(cpu, m, code), true; }
};

struct in_block_op_94 : Opcode<0, 1, 4, false> {  // sub a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_94(cpu, m, code), true; }
};

struct in_block_op_95 : Opcode<0, 1, 4, false> {  // sub a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_95(cpu, m, code), true; }
};

struct in_block_op_96 : Opcode<0, 1, 8, false> {  // sub a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = cpu.a - x;
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_97 : Opcode<0, 1, 4, false> {  // sub a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_97(cpu, m, code), true; }
};

struct in_block_op_98 : Opcode<0, 1, 4, false> {  // sbc a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_98(cpu, m, code), true; }
};

struct in_block_op_99 : Opcode<0, 1, 4, false> {  // sbc a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_99(cpu, m, code), true; }
};

struct in_block_op_9A : Opcode<0, 1, 4, false> {  // sbc a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_9A(cpu, m, code), true; }
};

struct in_block_op_9B : Opcode<0, 1, 4, false> {  // sbc a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_9B(cpu, m, code), true; }
};

struct in_block_op_9C : Opcode<0, 1, 4, false> {  // sbc a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_9C(cpu, m, code), true; }
};

struct in_block_op_9D : Opcode<0, 1, 4, false> {  // sbc a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_9D(cpu, m, code), true; }
};

struct in_block_op_9E : Opcode<0, 1, 8, false> {  // sbc a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int r = (cpu.a - x) - int(cpu.cf);
        int borrows = cpu.a ^ x ^ r;
        cpu.a = r & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = true;
        cpu.hf = (borrows & 0x10) != 0;
        cpu.cf = r < 0;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_9F : Opcode<0, 1, 4, false> {  // sbc a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_9F(cpu, m, code), true; }
};

struct in_block_op_A0 : Opcode<0, 1, 4, false> {  // and a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A0(cpu, m, code), true; }
};

struct in_block_op_A1 : Opcode<0, 1, 4, false> {  // and a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A1(cpu, m, code), true; }
};

struct in_block_op_A2 : Opcode<0, 1, 4, false> {  // and a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A2(cpu, m, code), true; }
};

struct in_block_op_A3 : Opcode<0, 1, 4, false> {  // and a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A3(cpu, m, code), true; }
};

struct in_block_op_A4 : Opcode<0, 1, 4, false> {  // and a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A4(cpu, m, code), true; }
};

struct in_block_op_A5 : Opcode<0, 1, 4, false> {  // and a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A5(cpu, m, code), true; }
};

struct in_block_op_A6 : Opcode<0, 1, 8, false> {  // and a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = cpu.a & x & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.cf = false;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_A7 : Opcode<0, 1, 4, false> {  // and a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A7(cpu, m, code), true; }
};

struct in_block_op_A8 : Opcode<0, 1, 4, false> {  // xor a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A8(cpu, m, code), true; }
};

struct in_block_op_A9 : Opcode<0, 1, 4, false> {  // xor a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_A9(cpu, m, code), true; }
};

struct in_block_op_AA : Opcode<0, 1, 4, false> {  // xor a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_AA(cpu, m, code), true; }
};

struct in_block_op_AB : Opcode<0, 1, 4, false> {  // xor a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_AB(cpu, m, code), true; }
};

struct in_block_op_AC : Opcode<0, 1, 4, false> {  // xor a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_AC(cpu, m, code), true; }
};

struct in_block_op_AD : Opcode<0, 1, 4, false> {  // xor a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_AD(cpu, m, code), true; }
};

struct in_block_op_AE : Opcode<0, 1, 8, false> {  // xor a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = (cpu.a ^ x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_AF : Opcode<0, 1, 4, false> {  // xor a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_AF(cpu, m, code), true; }
};

struct in_block_op_B0 : Opcode<0, 1, 4, false> {  // or a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B0(cpu, m, code), true; }
};

struct in_block_op_B1 : Opcode<0, 1, 4, false> {  // or a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B1(cpu, m, code), true; }
};

struct in_block_op_B2 : Opcode<0, 1, 4, false> {  // or a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B2(cpu, m, code), true; }
};

struct in_block_op_B3 : Opcode<0, 1, 4, false> {  // or a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B3(cpu, m, code), true; }
};

struct in_block_op_B4 : Opcode<0, 1, 4, false> {  // or a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B4(cpu, m, code), true; }
};

struct in_block_op_B5 : Opcode<0, 1, 4, false> {  // or a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B5(cpu, m, code), true; }
};

struct in_block_op_B6 : Opcode<0, 1, 8, false> {  // or a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = (cpu.a | x) & 0xFF;
        cpu.zf = cpu.a == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = false;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_B7 : Opcode<0, 1, 4, false> {  // or a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B7(cpu, m, code), true; }
};

struct in_block_op_B8 : Opcode<0, 1, 4, false> {  // cp a, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B8(cpu, m, code), true; }
};

struct in_block_op_B9 : Opcode<0, 1, 4, false> {  // cp a, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_B9(cpu, m, code), true; }
};

struct in_block_op_BA : Opcode<0, 1, 4, false> {  // cp a, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_BA(cpu, m, code), true; }
};

struct in_block_op_BB : Opcode<0, 1, 4, false> {  // cp a, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_BB(cpu, m, code), true; }
};

struct in_block_op_BC : Opcode<0, 1, 4, false> {  // cp a, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_BC(cpu, m, code), true; }
};

struct in_block_op_BD : Opcode<0, 1, 4, false> {  // cp a, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_BD(cpu, m, code), true; }
};

struct in_block_op_BE : Opcode<0, 1, 8, false> {  // cp a, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = cpu.a == x;
        cpu.nf = true;
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);
        cpu.cf = cpu.a < x;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_BF : Opcode<0, 1, 4, false> {  // cp a, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_BF(cpu, m, code), true; }
};

struct in_block_op_C0 : Opcode<0, 1, 20, true> {  // ret nz
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        if (!cpu.zf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            cpu.prior = cpu.now;
            cpu.now += 20;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 8;
        }
        return true;
    }
};

struct in_block_op_C1 : Opcode<0, 1, 12, false> {  // pop bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.bc;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.bc = x & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_C2 : Opcode<0, 3, 16, true> {  // jp nz, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_C2(cpu, m, code), true; }
};

struct in_block_op_C3 : Opcode<0, 3, 16, true> {  // jp {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_C3(cpu, m, code), true; }
};

struct in_block_op_C4 : Opcode<0, 3, 24, true> {  // call nz, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.zf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            cpu.prior = cpu.now;
            cpu.now += 24;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 12;
        }
        return true;
    }
};

struct in_block_op_C5 : Opcode<0, 1, 16, false> {  // push bc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.bc;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_C6 : Opcode<0, 2, 8, false> {  // add a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_C6(cpu, m, code), true; }
};

struct in_block_op_C7 : Opcode<0, 1, 16, true> {  // rst $00
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 0;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_C8 : Opcode<0, 1, 20, true> {  // ret z
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        if (cpu.zf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            cpu.prior = cpu.now;
            cpu.now += 20;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 8;
        }
        return true;
    }
};

struct in_block_op_C9 : Opcode<0, 1, 16, true> {  // ret
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CA : Opcode<0, 3, 16, true> {  // jp z, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CA(cpu, m, code), true; }
};

struct in_block_op_CC : Opcode<0, 3, 24, true> {  // call z, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        if (cpu.zf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            cpu.prior = cpu.now;
            cpu.now += 24;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 12;
        }
        return true;
    }
};

struct in_block_op_CD : Opcode<0, 3, 24, true> {  // call {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 24;
        return true;
    }
};

struct in_block_op_CE : Opcode<0, 2, 8, false> {  // adc a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CE(cpu, m, code), true; }
};

struct in_block_op_CF : Opcode<0, 1, 16, true> {  // rst $08
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 1;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_D0 : Opcode<0, 1, 20, true> {  // ret nc
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        if (!cpu.cf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            cpu.prior = cpu.now;
            cpu.now += 20;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 8;
        }
        return true;
    }
};

struct in_block_op_D1 : Opcode<0, 1, 12, false> {  // pop de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.de;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.de = x & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_D2 : Opcode<0, 3, 16, true> {  // jp nc, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_D2(cpu, m, code), true; }
};

struct in_block_op_D4 : Opcode<0, 3, 24, true> {  // call nc, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        if (!cpu.cf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            cpu.prior = cpu.now;
            cpu.now += 24;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 12;
        }
        return true;
    }
};

struct in_block_op_D5 : Opcode<0, 1, 16, false> {  // push de
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.de;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_D6 : Opcode<0, 2, 8, false> {  // sub a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_D6(cpu, m, code), true; }
};

struct in_block_op_D7 : Opcode<0, 1, 16, true> {  // rst $10
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 2;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_D8 : Opcode<0, 1, 20, true> {  // ret c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        if (cpu.cf) {
            int address_0 = cpu.sp & 0xFFFF;
            int address_1 = (cpu.sp + 1) & 0xFFFF;
            if (!can_read_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_read_directly(m, address_1, 0)) {
                return false;
            }
            int x = read_directly(m, address_0);
            int y = read_directly(m, address_1);
            cpu.pc = ((y << 8) | x) & 0xFFFF;
            cpu.sp = (cpu.sp + 2) & 0xFFFF;
            cpu.prior = cpu.now;
            cpu.now += 20;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 8;
        }
        return true;
    }
};

struct in_block_op_D9 : Opcode<0, 1, 16, true> {  // reti
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        enable_interrupts(cpu, m);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_DA : Opcode<0, 3, 16, true> {  // jp c, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_DA(cpu, m, code), true; }
};

struct in_block_op_DC : Opcode<0, 3, 24, true> {  // call c, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        if (cpu.cf) {
            int address_0 = (cpu.sp - 1) & 0xFFFF;
            int address_1 = (cpu.sp - 2) & 0xFFFF;
            if (!can_write_directly(m, address_0, 0)) {
                return false;
            }
            if (!can_write_directly(m, address_1, 0)) {
                return false;
            }
            int x = cpu.pc;
            cpu.pc = n & 0xFFFF;
            cpu.sp = (cpu.sp - 2) & 0xFFFF;
            write_directly(m, address_0, x >> 8);
            write_directly(m, address_1, x);
            cpu.prior = cpu.now;
            cpu.now += 24;
        } else {
            cpu.prior = cpu.now;
            cpu.now += 12;
        }
        return true;
    }
};

struct in_block_op_DE : Opcode<0, 2, 8, false> {  // sbc a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_DE(cpu, m, code), true; }
};

struct in_block_op_DF : Opcode<0, 1, 16, true> {  // rst $18
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 3;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_E0 : Opcode<0, 2, 12, false> {  // ldh [{n}], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        if (!can_write_high_directly(cpu, m, address_0, 4, 0)) {
            return false;
        }
        write_high_directly(cpu, m, address_0, cpu.a, 4, 0);
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_E1 : Opcode<0, 1, 12, false> {  // pop hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.hl;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        x |= y << 8;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.hl = x & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_E2 : Opcode<0, 1, 8, false> {  // ldh [c], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        if (!can_write_high_directly(cpu, m, address_0, 0, 0)) {
            return false;
        }
        write_high_directly(cpu, m, address_0, cpu.a, 0, 0);
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_E5 : Opcode<0, 1, 16, false> {  // push hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int x = cpu.hl;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_E6 : Opcode<0, 2, 8, false> {  // and a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_E6(cpu, m, code), true; }
};

struct in_block_op_E7 : Opcode<0, 1, 16, true> {  // rst $20
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 4;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_E8 : Opcode<0, 2, 16, false> {  // add sp, {n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_E8(cpu, m, code), true; }
};

struct in_block_op_E9 : Opcode<0, 1, 4, true> {  // jp hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_E9(cpu, m, code), true; }
};

struct in_block_op_EA : Opcode<0, 3, 16, false> {  // ld [{n}], a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        write_directly(m, address_0, cpu.a);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_EE : Opcode<0, 2, 8, false> {  // xor a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_EE(cpu, m, code), true; }
};

struct in_block_op_EF : Opcode<0, 1, 16, true> {  // rst $28
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 5;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_F0 : Opcode<0, 2, 12, false> {  // ldh a, [{n}]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int n = (code >> 8) & 0xFF;
        int address_0 = (0xFF00 | n) & 0xFFFF;
        if (!can_read_high_directly(cpu, m, address_0, 4, 0)) {
            return false;
        }
        int x = read_high_directly(cpu, m, address_0, 4, 0);
        cpu.a = x & 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_F1 : Opcode<0, 1, 12, false> {  // pop af
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_read_directly(m, address_1, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int y = read_directly(m, address_1);
        cpu.a = y & 0xFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.zf = (x & 0x80) != 0;
        cpu.nf = (x & 0x40) != 0;
        cpu.hf = (x & 0x20) != 0;
        cpu.cf = (x & 0x10) != 0;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_F2 : Opcode<0, 1, 8, false> {  // ldh a, [c]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
        if (!can_read_high_directly(cpu, m, address_0, 0, 0)) {
            return false;
        }
        int x = read_high_directly(cpu, m, address_0, 0, 0);
        cpu.a = x & 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 8;
        return true;
    }
};

struct in_block_op_F3 : Opcode<0, 1, 4, false> {  // di
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_F3(cpu, m, code), true; }
};

struct in_block_op_F5 : Opcode<0, 1, 16, false> {  // push af
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, cpu.a);
        write_directly(m, address_1, flag_byte(cpu));
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_F6 : Opcode<0, 2, 8, false> {  // or a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_F6(cpu, m, code), true; }
};

struct in_block_op_F7 : Opcode<0, 1, 16, true> {  // rst $30
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 6;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_F8 : Opcode<0, 2, 12, false> {  // ld hl, sp{n}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_F8(cpu, m, code), true; }
};

struct in_block_op_F9 : Opcode<0, 1, 8, false> {  // ld sp, hl
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_F9(cpu, m, code), true; }
};

struct in_block_op_FA : Opcode<0, 3, 16, false> {  // ld a, [{n}]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 3) & 0xFFFF;
        int n = (code >> 8) & 0xFFFF;
        int address_0 = n & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.a = x & 0xFF;
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_FB : Opcode<0, 1, 4, true> {  // ei
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_FB(cpu, m, code), true; }
};

struct in_block_op_FE : Opcode<0, 2, 8, false> {  // cp a, {x}
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_FE(cpu, m, code), true; }
};

struct in_block_op_FF : Opcode<0, 1, 16, true> {  // rst $38
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 1) & 0xFFFF;
        int i = 7;
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_1, 0)) {
            return false;
        }
        int x = cpu.pc;
        cpu.pc = (i * 8) & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write_directly(m, address_0, x >> 8);
        write_directly(m, address_1, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_00 : Opcode<1, 2, 8, false> {  // rlc b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_00(cpu, m, code), true; }
};

struct in_block_op_CB_01 : Opcode<1, 2, 8, false> {  // rlc c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_01(cpu, m, code), true; }
};

struct in_block_op_CB_02 : Opcode<1, 2, 8, false> {  // rlc d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_02(cpu, m, code), true; }
};

struct in_block_op_CB_03 : Opcode<1, 2, 8, false> {  // rlc e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_03(cpu, m, code), true; }
};

struct in_block_op_CB_04 : Opcode<1, 2, 8, false> {  // rlc h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_04(cpu, m, code), true; }
};

struct in_block_op_CB_05 : Opcode<1, 2, 8, false> {  // rlc l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_05(cpu, m, code), true; }
};

struct in_block_op_CB_06 : Opcode<1, 2, 16, false> {  // rlc [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x >> 7;
        x = (x << 1) | out;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_07 : Opcode<1, 2, 8, false> {  // rlc a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_07(cpu, m, code), true; }
};

struct in_block_op_CB_08 : Opcode<1, 2, 8, false> {  // rrc b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_08(cpu, m, code), true; }
};

struct in_block_op_CB_09 : Opcode<1, 2, 8, false> {  // rrc c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_09(cpu, m, code), true; }
};

struct in_block_op_CB_0A : Opcode<1, 2, 8, false> {  // rrc d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_0A(cpu, m, code), true; }
};

struct in_block_op_CB_0B : Opcode<1, 2, 8, false> {  // rrc e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_0B(cpu, m, code), true; }
};

struct in_block_op_CB_0C : Opcode<1, 2, 8, false> {  // rrc h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_0C(cpu, m, code), true; }
};

struct in_block_op_CB_0D : Opcode<1, 2, 8, false> {  // rrc l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_0D(cpu, m, code), true; }
};

struct in_block_op_CB_0E : Opcode<1, 2, 16, false> {  // rrc [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x = (x >> 1) | (out << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_0F : Opcode<1, 2, 8, false> {  // rrc a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_0F(cpu, m, code), true; }
};

struct in_block_op_CB_10 : Opcode<1, 2, 8, false> {  // rl b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_10(cpu, m, code), true; }
};

struct in_block_op_CB_11 : Opcode<1, 2, 8, false> {  // rl c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_11(cpu, m, code), true; }
};

struct in_block_op_CB_12 : Opcode<1, 2, 8, false> {  // rl d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_12(cpu, m, code), true; }
};

struct in_block_op_CB_13 : Opcode<1, 2, 8, false> {  // rl e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_13(cpu, m, code), true; }
};

struct in_block_op_CB_14 : Opcode<1, 2, 8, false> {  // rl h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_14(cpu, m, code), true; }
};

struct in_block_op_CB_15 : Opcode<1, 2, 8, false> {  // rl l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_15(cpu, m, code), true; }
};

struct in_block_op_CB_16 : Opcode<1, 2, 16, false> {  // rl [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x >> 7;
        x = (x << 1) | int(cpu.cf);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_17 : Opcode<1, 2, 8, false> {  // rl a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_17(cpu, m, code), true; }
};

struct in_block_op_CB_18 : Opcode<1, 2, 8, false> {  // rr b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_18(cpu, m, code), true; }
};

struct in_block_op_CB_19 : Opcode<1, 2, 8, false> {  // rr c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_19(cpu, m, code), true; }
};

struct in_block_op_CB_1A : Opcode<1, 2, 8, false> {  // rr d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_1A(cpu, m, code), true; }
};

struct in_block_op_CB_1B : Opcode<1, 2, 8, false> {  // rr e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_1B(cpu, m, code), true; }
};

struct in_block_op_CB_1C : Opcode<1, 2, 8, false> {  // rr h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_1C(cpu, m, code), true; }
};

struct in_block_op_CB_1D : Opcode<1, 2, 8, false> {  // rr l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_1D(cpu, m, code), true; }
};

struct in_block_op_CB_1E : Opcode<1, 2, 16, false> {  // rr [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x = (x >> 1) | (int(cpu.cf) << 7);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_1F : Opcode<1, 2, 8, false> {  // rr a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_1F(cpu, m, code), true; }
};

struct in_block_op_CB_20 : Opcode<1, 2, 8, false> {  // sla b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_20(cpu, m, code), true; }
};

struct in_block_op_CB_21 : Opcode<1, 2, 8, false> {  // sla c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_21(cpu, m, code), true; }
};

struct in_block_op_CB_22 : Opcode<1, 2, 8, false> {  // sla d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_22(cpu, m, code), true; }
};

struct in_block_op_CB_23 : Opcode<1, 2, 8, false> {  // sla e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_23(cpu, m, code), true; }
};

struct in_block_op_CB_24 : Opcode<1, 2, 8, false> {  // sla h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_24(cpu, m, code), true; }
};

struct in_block_op_CB_25 : Opcode<1, 2, 8, false> {  // sla l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_25(cpu, m, code), true; }
};

struct in_block_op_CB_26 : Opcode<1, 2, 16, false> {  // sla [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x >> 7;
        x <<= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_27 : Opcode<1, 2, 8, false> {  // sla a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_27(cpu, m, code), true; }
};

struct in_block_op_CB_28 : Opcode<1, 2, 8, false> {  // sra b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_28(cpu, m, code), true; }
};

struct in_block_op_CB_29 : Opcode<1, 2, 8, false> {  // sra c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_29(cpu, m, code), true; }
};

struct in_block_op_CB_2A : Opcode<1, 2, 8, false> {  // sra d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_2A(cpu, m, code), true; }
};

struct in_block_op_CB_2B : Opcode<1, 2, 8, false> {  // sra e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_2B(cpu, m, code), true; }
};

struct in_block_op_CB_2C : Opcode<1, 2, 8, false> {  // sra h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_2C(cpu, m, code), true; }
};

struct in_block_op_CB_2D : Opcode<1, 2, 8, false> {  // sra l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_2D(cpu, m, code), true; }
};

struct in_block_op_CB_2E : Opcode<1, 2, 16, false> {  // sra [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x = (x >> 1) | (x & 0x80);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_2F : Opcode<1, 2, 8, false> {  // sra a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_2F(cpu, m, code), true; }
};

struct in_block_op_CB_30 : Opcode<1, 2, 8, false> {  // swap b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_30(cpu, m, code), true; }
};

struct in_block_op_CB_31 : Opcode<1, 2, 8, false> {  // swap c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_31(cpu, m, code), true; }
};

struct in_block_op_CB_32 : Opcode<1, 2, 8, false> {  // swap d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_32(cpu, m, code), true; }
};

struct in_block_op_CB_33 : Opcode<1, 2, 8, false> {  // swap e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_33(cpu, m, code), true; }
};

struct in_block_op_CB_34 : Opcode<1, 2, 8, false> {  // swap h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_34(cpu, m, code), true; }
};

struct in_block_op_CB_35 : Opcode<1, 2, 8, false> {  // swap l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_35(cpu, m, code), true; }
};

struct in_block_op_CB_36 : Opcode<1, 2, 16, false> {  // swap [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = 0;
        x = (x >> 4) | (x << 4);
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_37 : Opcode<1, 2, 8, false> {  // swap a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_37(cpu, m, code), true; }
};

struct in_block_op_CB_38 : Opcode<1, 2, 8, false> {  // srl b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_38(cpu, m, code), true; }
};

struct in_block_op_CB_39 : Opcode<1, 2, 8, false> {  // srl c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_39(cpu, m, code), true; }
};

struct in_block_op_CB_3A : Opcode<1, 2, 8, false> {  // srl d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_3A(cpu, m, code), true; }
};

struct in_block_op_CB_3B : Opcode<1, 2, 8, false> {  // srl e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_3B(cpu, m, code), true; }
};

struct in_block_op_CB_3C : Opcode<1, 2, 8, false> {  // srl h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_3C(cpu, m, code), true; }
};

struct in_block_op_CB_3D : Opcode<1, 2, 8, false> {  // srl l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_3D(cpu, m, code), true; }
};

struct in_block_op_CB_3E : Opcode<1, 2, 16, false> {  // srl [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        int out = x & 1;
        x >>= 1;
        cpu.zf = (x & 0xFF) == 0;
        cpu.nf = false;
        cpu.hf = false;
        cpu.cf = out != 0;
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_3F : Opcode<1, 2, 8, false> {  // srl a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_3F(cpu, m, code), true; }
};

struct in_block_op_CB_40 : Opcode<1, 2, 8, false> {  // bit 0, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_40(cpu, m, code), true; }
};

struct in_block_op_CB_41 : Opcode<1, 2, 8, false> {  // bit 0, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_41(cpu, m, code), true; }
};

struct in_block_op_CB_42 : Opcode<1, 2, 8, false> {  // bit 0, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_42(cpu, m, code), true; }
};

struct in_block_op_CB_43 : Opcode<1, 2, 8, false> {  // bit 0, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_43(cpu, m, code), true; }
};

struct in_block_op_CB_44 : Opcode<1, 2, 8, false> {  // bit 0, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_44(cpu, m, code), true; }
};

struct in_block_op_CB_45 : Opcode<1, 2, 8, false> {  // bit 0, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_45(cpu, m, code), true; }
};

struct in_block_op_CB_46 : Opcode<1, 2, 12, false> {  // bit 0, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_47 : Opcode<1, 2, 8, false> {  // bit 0, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_47(cpu, m, code), true; }
};

struct in_block_op_CB_48 : Opcode<1, 2, 8, false> {  // bit 1, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_48(cpu, m, code), true; }
};

struct in_block_op_CB_49 : Opcode<1, 2, 8, false> {  // bit 1, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_49(cpu, m, code), true; }
};

struct in_block_op_CB_4A : Opcode<1, 2, 8, false> {  // bit 1, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_4A(cpu, m, code), true; }
};

struct in_block_op_CB_4B : Opcode<1, 2, 8, false> {  // bit 1, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_4B(cpu, m, code), true; }
};

struct in_block_op_CB_4C : Opcode<1, 2, 8, false> {  // bit 1, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_4C(cpu, m, code), true; }
};

struct in_block_op_CB_4D : Opcode<1, 2, 8, false> {  // bit 1, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_4D(cpu, m, code), true; }
};

struct in_block_op_CB_4E : Opcode<1, 2, 12, false> {  // bit 1, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_4F : Opcode<1, 2, 8, false> {  // bit 1, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_4F(cpu, m, code), true; }
};

struct in_block_op_CB_50 : Opcode<1, 2, 8, false> {  // bit 2, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_50(cpu, m, code), true; }
};

struct in_block_op_CB_51 : Opcode<1, 2, 8, false> {  // bit 2, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_51(cpu, m, code), true; }
};

struct in_block_op_CB_52 : Opcode<1, 2, 8, false> {  // bit 2, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_52(cpu, m, code), true; }
};

struct in_block_op_CB_53 : Opcode<1, 2, 8, false> {  // bit 2, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_53(cpu, m, code), true; }
};

struct in_block_op_CB_54 : Opcode<1, 2, 8, false> {  // bit 2, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_54(cpu, m, code), true; }
};

struct in_block_op_CB_55 : Opcode<1, 2, 8, false> {  // bit 2, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_55(cpu, m, code), true; }
};

struct in_block_op_CB_56 : Opcode<1, 2, 12, false> {  // bit 2, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_57 : Opcode<1, 2, 8, false> {  // bit 2, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_57(cpu, m, code), true; }
};

struct in_block_op_CB_58 : Opcode<1, 2, 8, false> {  // bit 3, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_58(cpu, m, code), true; }
};

struct in_block_op_CB_59 : Opcode<1, 2, 8, false> {  // bit 3, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_59(cpu, m, code), true; }
};

struct in_block_op_CB_5A : Opcode<1, 2, 8, false> {  // bit 3, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_5A(cpu, m, code), true; }
};

struct in_block_op_CB_5B : Opcode<1, 2, 8, false> {  // bit 3, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_5B(cpu, m, code), true; }
};

struct in_block_op_CB_5C : Opcode<1, 2, 8, false> {  // bit 3, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_5C(cpu, m, code), true; }
};

struct in_block_op_CB_5D : Opcode<1, 2, 8, false> {  // bit 3, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_5D(cpu, m, code), true; }
};

struct in_block_op_CB_5E : Opcode<1, 2, 12, false> {  // bit 3, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_5F : Opcode<1, 2, 8, false> {  // bit 3, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_5F(cpu, m, code), true; }
};

struct in_block_op_CB_60 : Opcode<1, 2, 8, false> {  // bit 4, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_60(cpu, m, code), true; }
};

struct in_block_op_CB_61 : Opcode<1, 2, 8, false> {  // bit 4, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_61(cpu, m, code), true; }
};

struct in_block_op_CB_62 : Opcode<1, 2, 8, false> {  // bit 4, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_62(cpu, m, code), true; }
};

struct in_block_op_CB_63 : Opcode<1, 2, 8, false> {  // bit 4, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_63(cpu, m, code), true; }
};

struct in_block_op_CB_64 : Opcode<1, 2, 8, false> {  // bit 4, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_64(cpu, m, code), true; }
};

struct in_block_op_CB_65 : Opcode<1, 2, 8, false> {  // bit 4, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_65(cpu, m, code), true; }
};

struct in_block_op_CB_66 : Opcode<1, 2, 12, false> {  // bit 4, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_67 : Opcode<1, 2, 8, false> {  // bit 4, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_67(cpu, m, code), true; }
};

struct in_block_op_CB_68 : Opcode<1, 2, 8, false> {  // bit 5, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_68(cpu, m, code), true; }
};

struct in_block_op_CB_69 : Opcode<1, 2, 8, false> {  // bit 5, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_69(cpu, m, code), true; }
};

struct in_block_op_CB_6A : Opcode<1, 2, 8, false> {  // bit 5, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_6A(cpu, m, code), true; }
};

struct in_block_op_CB_6B : Opcode<1, 2, 8, false> {  // bit 5, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_6B(cpu, m, code), true; }
};

struct in_block_op_CB_6C : Opcode<1, 2, 8, false> {  // bit 5, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_6C(cpu, m, code), true; }
};

struct in_block_op_CB_6D : Opcode<1, 2, 8, false> {  // bit 5, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_6D(cpu, m, code), true; }
};

struct in_block_op_CB_6E : Opcode<1, 2, 12, false> {  // bit 5, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_6F : Opcode<1, 2, 8, false> {  // bit 5, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_6F(cpu, m, code), true; }
};

struct in_block_op_CB_70 : Opcode<1, 2, 8, false> {  // bit 6, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_70(cpu, m, code), true; }
};

struct in_block_op_CB_71 : Opcode<1, 2, 8, false> {  // bit 6, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_71(cpu, m, code), true; }
};

struct in_block_op_CB_72 : Opcode<1, 2, 8, false> {  // bit 6, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_72(cpu, m, code), true; }
};

struct in_block_op_CB_73 : Opcode<1, 2, 8, false> {  // bit 6, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_73(cpu, m, code), true; }
};

struct in_block_op_CB_74 : Opcode<1, 2, 8, false> {  // bit 6, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_74(cpu, m, code), true; }
};

struct in_block_op_CB_75 : Opcode<1, 2, 8, false> {  // bit 6, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_75(cpu, m, code), true; }
};

struct in_block_op_CB_76 : Opcode<1, 2, 12, false> {  // bit 6, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_77 : Opcode<1, 2, 8, false> {  // bit 6, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_77(cpu, m, code), true; }
};

struct in_block_op_CB_78 : Opcode<1, 2, 8, false> {  // bit 7, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_78(cpu, m, code), true; }
};

struct in_block_op_CB_79 : Opcode<1, 2, 8, false> {  // bit 7, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_79(cpu, m, code), true; }
};

struct in_block_op_CB_7A : Opcode<1, 2, 8, false> {  // bit 7, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_7A(cpu, m, code), true; }
};

struct in_block_op_CB_7B : Opcode<1, 2, 8, false> {  // bit 7, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_7B(cpu, m, code), true; }
};

struct in_block_op_CB_7C : Opcode<1, 2, 8, false> {  // bit 7, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_7C(cpu, m, code), true; }
};

struct in_block_op_CB_7D : Opcode<1, 2, 8, false> {  // bit 7, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_7D(cpu, m, code), true; }
};

struct in_block_op_CB_7E : Opcode<1, 2, 12, false> {  // bit 7, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        cpu.zf = ((x >> (i & 31)) & 1) == 0;
        cpu.nf = false;
        cpu.hf = true;
        cpu.prior = cpu.now;
        cpu.now += 12;
        return true;
    }
};

struct in_block_op_CB_7F : Opcode<1, 2, 8, false> {  // bit 7, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_7F(cpu, m, code), true; }
};

struct in_block_op_CB_80 : Opcode<1, 2, 8, false> {  // res 0, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_80(cpu, m, code), true; }
};

struct in_block_op_CB_81 : Opcode<1, 2, 8, false> {  // res 0, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_81(cpu, m, code), true; }
};

struct in_block_op_CB_82 : Opcode<1, 2, 8, false> {  // res 0, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_82(cpu, m, code), true; }
};

struct in_block_op_CB_83 : Opcode<1, 2, 8, false> {  // res 0, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_83(cpu, m, code), true; }
};

struct in_block_op_CB_84 : Opcode<1, 2, 8, false> {  // res 0, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_84(cpu, m, code), true; }
};

struct in_block_op_CB_85 : Opcode<1, 2, 8, false> {  // res 0, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_85(cpu, m, code), true; }
};

struct in_block_op_CB_86 : Opcode<1, 2, 16, false> {  // res 0, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_87 : Opcode<1, 2, 8, false> {  // res 0, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_87(cpu, m, code), true; }
};

struct in_block_op_CB_88 : Opcode<1, 2, 8, false> {  // res 1, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_88(cpu, m, code), true; }
};

struct in_block_op_CB_89 : Opcode<1, 2, 8, false> {  // res 1, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_89(cpu, m, code), true; }
};

struct in_block_op_CB_8A : Opcode<1, 2, 8, false> {  // res 1, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_8A(cpu, m, code), true; }
};

struct in_block_op_CB_8B : Opcode<1, 2, 8, false> {  // res 1, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_8B(cpu, m, code), true; }
};

struct in_block_op_CB_8C : Opcode<1, 2, 8, false> {  // res 1, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_8C(cpu, m, code), true; }
};

struct in_block_op_CB_8D : Opcode<1, 2, 8, false> {  // res 1, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_8D(cpu, m, code), true; }
};

struct in_block_op_CB_8E : Opcode<1, 2, 16, false> {  // res 1, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_8F : Opcode<1, 2, 8, false> {  // res 1, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_8F(cpu, m, code), true; }
};

struct in_block_op_CB_90 : Opcode<1, 2, 8, false> {  // res 2, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_90(cpu, m, code), true; }
};

struct in_block_op_CB_91 : Opcode<1, 2, 8, false> {  // res 2, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_91(cpu, m, code), true; }
};

struct in_block_op_CB_92 : Opcode<1, 2, 8, false> {  // res 2, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_92(cpu, m, code), true; }
};

struct in_block_op_CB_93 : Opcode<1, 2, 8, false> {  // res 2, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_93(cpu, m, code), true; }
};

struct in_block_op_CB_94 : Opcode<1, 2, 8, false> {  // res 2, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_94(cpu, m, code), true; }
};

struct in_block_op_CB_95 : Opcode<1, 2, 8, false> {  // res 2, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_95(cpu, m, code), true; }
};

struct in_block_op_CB_96 : Opcode<1, 2, 16, false> {  // res 2, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_97 : Opcode<1, 2, 8, false> {  // res 2, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_97(cpu, m, code), true; }
};

struct in_block_op_CB_98 : Opcode<1, 2, 8, false> {  // res 3, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_98(cpu, m, code), true; }
};

struct in_block_op_CB_99 : Opcode<1, 2, 8, false> {  // res 3, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_99(cpu, m, code), true; }
};

struct in_block_op_CB_9A : Opcode<1, 2, 8, false> {  // res 3, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_9A(cpu, m, code), true; }
};

struct in_block_op_CB_9B : Opcode<1, 2, 8, false> {  // res 3, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_9B(cpu, m, code), true; }
};

struct in_block_op_CB_9C : Opcode<1, 2, 8, false> {  // res 3, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_9C(cpu, m, code), true; }
};

struct in_block_op_CB_9D : Opcode<1, 2, 8, false> {  // res 3, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_9D(cpu, m, code), true; }
};

struct in_block_op_CB_9E : Opcode<1, 2, 16, false> {  // res 3, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_9F : Opcode<1, 2, 8, false> {  // res 3, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_9F(cpu, m, code), true; }
};

struct in_block_op_CB_A0 : Opcode<1, 2, 8, false> {  // res 4, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A0(cpu, m, code), true; }
};

struct in_block_op_CB_A1 : Opcode<1, 2, 8, false> {  // res 4, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A1(cpu, m, code), true; }
};

struct in_block_op_CB_A2 : Opcode<1, 2, 8, false> {  // res 4, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A2(cpu, m, code), true; }
};

struct in_block_op_CB_A3 : Opcode<1, 2, 8, false> {  // res 4, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A3(cpu, m, code), true; }
};

struct in_block_op_CB_A4 : Opcode<1, 2, 8, false> {  // res 4, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A4(cpu, m, code), true; }
};

struct in_block_op_CB_A5 : Opcode<1, 2, 8, false> {  // res 4, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A5(cpu, m, code), true; }
};

struct in_block_op_CB_A6 : Opcode<1, 2, 16, false> {  // res 4, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_A7 : Opcode<1, 2, 8, false> {  // res 4, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A7(cpu, m, code), true; }
};

struct in_block_op_CB_A8 : Opcode<1, 2, 8, false> {  // res 5, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A8(cpu, m, code), true; }
};

struct in_block_op_CB_A9 : Opcode<1, 2, 8, false> {  // res 5, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_A9(cpu, m, code), true; }
};

struct in_block_op_CB_AA : Opcode<1, 2, 8, false> {  // res 5, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_AA(cpu, m, code), true; }
};

struct in_block_op_CB_AB : Opcode<1, 2, 8, false> {  // res 5, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_AB(cpu, m, code), true; }
};

struct in_block_op_CB_AC : Opcode<1, 2, 8, false> {  // res 5, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_AC(cpu, m, code), true; }
};

struct in_block_op_CB_AD : Opcode<1, 2, 8, false> {  // res 5, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_AD(cpu, m, code), true; }
};

struct in_block_op_CB_AE : Opcode<1, 2, 16, false> {  // res 5, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_AF : Opcode<1, 2, 8, false> {  // res 5, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_AF(cpu, m, code), true; }
};

struct in_block_op_CB_B0 : Opcode<1, 2, 8, false> {  // res 6, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B0(cpu, m, code), true; }
};

struct in_block_op_CB_B1 : Opcode<1, 2, 8, false> {  // res 6, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B1(cpu, m, code), true; }
};

struct in_block_op_CB_B2 : Opcode<1, 2, 8, false> {  // res 6, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B2(cpu, m, code), true; }
};

struct in_block_op_CB_B3 : Opcode<1, 2, 8, false> {  // res 6, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B3(cpu, m, code), true; }
};

struct in_block_op_CB_B4 : Opcode<1, 2, 8, false> {  // res 6, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B4(cpu, m, code), true; }
};

struct in_block_op_CB_B5 : Opcode<1, 2, 8, false> {  // res 6, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B5(cpu, m, code), true; }
};

struct in_block_op_CB_B6 : Opcode<1, 2, 16, false> {  // res 6, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_B7 : Opcode<1, 2, 8, false> {  // res 6, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B7(cpu, m, code), true; }
};

struct in_block_op_CB_B8 : Opcode<1, 2, 8, false> {  // res 7, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B8(cpu, m, code), true; }
};

struct in_block_op_CB_B9 : Opcode<1, 2, 8, false> {  // res 7, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_B9(cpu, m, code), true; }
};

struct in_block_op_CB_BA : Opcode<1, 2, 8, false> {  // res 7, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_BA(cpu, m, code), true; }
};

struct in_block_op_CB_BB : Opcode<1, 2, 8, false> {  // res 7, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_BB(cpu, m, code), true; }
};

struct in_block_op_CB_BC : Opcode<1, 2, 8, false> {  // res 7, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_BC(cpu, m, code), true; }
};

struct in_block_op_CB_BD : Opcode<1, 2, 8, false> {  // res 7, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_BD(cpu, m, code), true; }
};

struct in_block_op_CB_BE : Opcode<1, 2, 16, false> {  // res 7, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x &= ~(1 << (i & 31));
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_BF : Opcode<1, 2, 8, false> {  // res 7, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_BF(cpu, m, code), true; }
};

struct in_block_op_CB_C0 : Opcode<1, 2, 8, false> {  // set 0, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C0(cpu, m, code), true; }
};

struct in_block_op_CB_C1 : Opcode<1, 2, 8, false> {  // set 0, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C1(cpu, m, code), true; }
};

struct in_block_op_CB_C2 : Opcode<1, 2, 8, false> {  // set 0, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C2(cpu, m, code), true; }
};

struct in_block_op_CB_C3 : Opcode<1, 2, 8, false> {  // set 0, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C3(cpu, m, code), true; }
};

struct in_block_op_CB_C4 : Opcode<1, 2, 8, false> {  // set 0, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C4(cpu, m, code), true; }
};

struct in_block_op_CB_C5 : Opcode<1, 2, 8, false> {  // set 0, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C5(cpu, m, code), true; }
};

struct in_block_op_CB_C6 : Opcode<1, 2, 16, false> {  // set 0, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 0;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_C7 : Opcode<1, 2, 8, false> {  // set 0, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C7(cpu, m, code), true; }
};

struct in_block_op_CB_C8 : Opcode<1, 2, 8, false> {  // set 1, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C8(cpu, m, code), true; }
};

struct in_block_op_CB_C9 : Opcode<1, 2, 8, false> {  // set 1, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_C9(cpu, m, code), true; }
};

struct in_block_op_CB_CA : Opcode<1, 2, 8, false> {  // set 1, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_CA(cpu, m, code), true; }
};

struct in_block_op_CB_CB : Opcode<1, 2, 8, false> {  // set 1, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_CB(cpu, m, code), true; }
};

struct in_block_op_CB_CC : Opcode<1, 2, 8, false> {  // set 1, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_CC(cpu, m, code), true; }
};

struct in_block_op_CB_CD : Opcode<1, 2, 8, false> {  // set 1, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_CD(cpu, m, code), true; }
};

struct in_block_op_CB_CE : Opcode<1, 2, 16, false> {  // set 1, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 1;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_CF : Opcode<1, 2, 8, false> {  // set 1, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_CF(cpu, m, code), true; }
};

struct in_block_op_CB_D0 : Opcode<1, 2, 8, false> {  // set 2, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D0(cpu, m, code), true; }
};

struct in_block_op_CB_D1 : Opcode<1, 2, 8, false> {  // set 2, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D1(cpu, m, code), true; }
};

struct in_block_op_CB_D2 : Opcode<1, 2, 8, false> {  // set 2, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D2(cpu, m, code), true; }
};

struct in_block_op_CB_D3 : Opcode<1, 2, 8, false> {  // set 2, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D3(cpu, m, code), true; }
};

struct in_block_op_CB_D4 : Opcode<1, 2, 8, false> {  // set 2, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D4(cpu, m, code), true; }
};

struct in_block_op_CB_D5 : Opcode<1, 2, 8, false> {  // set 2, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D5(cpu, m, code), true; }
};

struct in_block_op_CB_D6 : Opcode<1, 2, 16, false> {  // set 2, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 2;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_D7 : Opcode<1, 2, 8, false> {  // set 2, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D7(cpu, m, code), true; }
};

struct in_block_op_CB_D8 : Opcode<1, 2, 8, false> {  // set 3, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D8(cpu, m, code), true; }
};

struct in_block_op_CB_D9 : Opcode<1, 2, 8, false> {  // set 3, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_D9(cpu, m, code), true; }
};

struct in_block_op_CB_DA : Opcode<1, 2, 8, false> {  // set 3, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_DA(cpu, m, code), true; }
};

struct in_block_op_CB_DB : Opcode<1, 2, 8, false> {  // set 3, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_DB(cpu, m, code), true; }
};

struct in_block_op_CB_DC : Opcode<1, 2, 8, false> {  // set 3, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_DC(cpu, m, code), true; }
};

struct in_block_op_CB_DD : Opcode<1, 2, 8, false> {  // set 3, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_DD(cpu, m, code), true; }
};

struct in_block_op_CB_DE : Opcode<1, 2, 16, false> {  // set 3, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 3;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_DF : Opcode<1, 2, 8, false> {  // set 3, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_DF(cpu, m, code), true; }
};

struct in_block_op_CB_E0 : Opcode<1, 2, 8, false> {  // set 4, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E0(cpu, m, code), true; }
};

struct in_block_op_CB_E1 : Opcode<1, 2, 8, false> {  // set 4, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E1(cpu, m, code), true; }
};

struct in_block_op_CB_E2 : Opcode<1, 2, 8, false> {  // set 4, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E2(cpu, m, code), true; }
};

struct in_block_op_CB_E3 : Opcode<1, 2, 8, false> {  // set 4, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E3(cpu, m, code), true; }
};

struct in_block_op_CB_E4 : Opcode<1, 2, 8, false> {  // set 4, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E4(cpu, m, code), true; }
};

struct in_block_op_CB_E5 : Opcode<1, 2, 8, false> {  // set 4, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E5(cpu, m, code), true; }
};

struct in_block_op_CB_E6 : Opcode<1, 2, 16, false> {  // set 4, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 4;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_E7 : Opcode<1, 2, 8, false> {  // set 4, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E7(cpu, m, code), true; }
};

struct in_block_op_CB_E8 : Opcode<1, 2, 8, false> {  // set 5, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E8(cpu, m, code), true; }
};

struct in_block_op_CB_E9 : Opcode<1, 2, 8, false> {  // set 5, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_E9(cpu, m, code), true; }
};

struct in_block_op_CB_EA : Opcode<1, 2, 8, false> {  // set 5, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_EA(cpu, m, code), true; }
};

struct in_block_op_CB_EB : Opcode<1, 2, 8, false> {  // set 5, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_EB(cpu, m, code), true; }
};

struct in_block_op_CB_EC : Opcode<1, 2, 8, false> {  // set 5, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_EC(cpu, m, code), true; }
};

struct in_block_op_CB_ED : Opcode<1, 2, 8, false> {  // set 5, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_ED(cpu, m, code), true; }
};

struct in_block_op_CB_EE : Opcode<1, 2, 16, false> {  // set 5, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 5;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_EF : Opcode<1, 2, 8, false> {  // set 5, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_EF(cpu, m, code), true; }
};

struct in_block_op_CB_F0 : Opcode<1, 2, 8, false> {  // set 6, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F0(cpu, m, code), true; }
};

struct in_block_op_CB_F1 : Opcode<1, 2, 8, false> {  // set 6, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F1(cpu, m, code), true; }
};

struct in_block_op_CB_F2 : Opcode<1, 2, 8, false> {  // set 6, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F2(cpu, m, code), true; }
};

struct in_block_op_CB_F3 : Opcode<1, 2, 8, false> {  // set 6, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F3(cpu, m, code), true; }
};

struct in_block_op_CB_F4 : Opcode<1, 2, 8, false> {  // set 6, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F4(cpu, m, code), true; }
};

struct in_block_op_CB_F5 : Opcode<1, 2, 8, false> {  // set 6, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F5(cpu, m, code), true; }
};

struct in_block_op_CB_F6 : Opcode<1, 2, 16, false> {  // set 6, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 6;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_F7 : Opcode<1, 2, 8, false> {  // set 6, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F7(cpu, m, code), true; }
};

struct in_block_op_CB_F8 : Opcode<1, 2, 8, false> {  // set 7, b
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F8(cpu, m, code), true; }
};

struct in_block_op_CB_F9 : Opcode<1, 2, 8, false> {  // set 7, c
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_F9(cpu, m, code), true; }
};

struct in_block_op_CB_FA : Opcode<1, 2, 8, false> {  // set 7, d
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_FA(cpu, m, code), true; }
};

struct in_block_op_CB_FB : Opcode<1, 2, 8, false> {  // set 7, e
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_FB(cpu, m, code), true; }
};

struct in_block_op_CB_FC : Opcode<1, 2, 8, false> {  // set 7, h
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_FC(cpu, m, code), true; }
};

struct in_block_op_CB_FD : Opcode<1, 2, 8, false> {  // set 7, l
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_FD(cpu, m, code), true; }
};

struct in_block_op_CB_FE : Opcode<1, 2, 16, false> {  // set 7, [hl]
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) {
        cpu.pc = (cpu.pc + 2) & 0xFFFF;
        int i = 7;
        int address_0 = cpu.hl & 0xFFFF;
        if (!can_read_directly(m, address_0, 0)) {
            return false;
        }
        if (!can_write_directly(m, address_0, 0)) {
            return false;
        }
        int x = read_directly(m, address_0);
        x |= 1 << (i & 31);
        write_directly(m, address_0, x);
        cpu.prior = cpu.now;
        cpu.now += 16;
        return true;
    }
};

struct in_block_op_CB_FF : Opcode<1, 2, 8, false> {  // set 7, a
    GBX_INLINE bool run(RunningCpu& cpu, Machine m, int code) { return op_CB_FF(cpu, m, code), true; }
};

const Handler HANDLERS[] = {
    run<in_block_op_00>,
    run<in_block_op_01>,
    run<in_block_op_02>,
    run<in_block_op_03>,
    run<in_block_op_04>,
    run<in_block_op_05>,
    run<in_block_op_06>,
    run<in_block_op_07>,
    run<in_block_op_08>,
    run<in_block_op_09>,
    run<in_block_op_0A>,
    run<in_block_op_0B>,
    run<in_block_op_0C>,
    run<in_block_op_0D>,
    run<in_block_op_0E>,
    run<in_block_op_0F>,
    run<in_block_op_10>,
    run<in_block_op_11>,
    run<in_block_op_12>,
    run<in_block_op_13>,
    run<in_block_op_14>,
    run<in_block_op_15>,
    run<in_block_op_16>,
    run<in_block_op_17>,
    run<in_block_op_18>,
    run<in_block_op_19>,
    run<in_block_op_1A>,
    run<in_block_op_1B>,
    run<in_block_op_1C>,
    run<in_block_op_1D>,
    run<in_block_op_1E>,
    run<in_block_op_1F>,
    run<in_block_op_20>,
    run<in_block_op_21>,
    run<in_block_op_22>,
    run<in_block_op_23>,
    run<in_block_op_24>,
    run<in_block_op_25>,
    run<in_block_op_26>,
    run<in_block_op_27>,
    run<in_block_op_28>,
    run<in_block_op_29>,
    run<in_block_op_2A>,
    run<in_block_op_2B>,
    run<in_block_op_2C>,
    run<in_block_op_2D>,
    run<in_block_op_2E>,
    run<in_block_op_2F>,
    run<in_block_op_30>,
    run<in_block_op_31>,
    run<in_block_op_32>,
    run<in_block_op_33>,
    run<in_block_op_34>,
    run<in_block_op_35>,
    run<in_block_op_36>,
    run<in_block_op_37>,
    run<in_block_op_38>,
    run<in_block_op_39>,
    run<in_block_op_3A>,
    run<in_block_op_3B>,
    run<in_block_op_3C>,
    run<in_block_op_3D>,
    run<in_block_op_3E>,
    run<in_block_op_3F>,
    run<in_block_op_40>,
    run<in_block_op_41>,
    run<in_block_op_42>,
    run<in_block_op_43>,
    run<in_block_op_44>,
    run<in_block_op_45>,
    run<in_block_op_46>,
    run<in_block_op_47>,
    run<in_block_op_48>,
    run<in_block_op_49>,
    run<in_block_op_4A>,
    run<in_block_op_4B>,
    run<in_block_op_4C>,
    run<in_block_op_4D>,
    run<in_block_op_4E>,
    run<in_block_op_4F>,
    run<in_block_op_50>,
    run<in_block_op_51>,
    run<in_block_op_52>,
    run<in_block_op_53>,
    run<in_block_op_54>,
    run<in_block_op_55>,
    run<in_block_op_56>,
    run<in_block_op_57>,
    run<in_block_op_58>,
    run<in_block_op_59>,
    run<in_block_op_5A>,
    run<in_block_op_5B>,
    run<in_block_op_5C>,
    run<in_block_op_5D>,
    run<in_block_op_5E>,
    run<in_block_op_5F>,
    run<in_block_op_60>,
    run<in_block_op_61>,
    run<in_block_op_62>,
    run<in_block_op_63>,
    run<in_block_op_64>,
    run<in_block_op_65>,
    run<in_block_op_66>,
    run<in_block_op_67>,
    run<in_block_op_68>,
    run<in_block_op_69>,
    run<in_block_op_6A>,
    run<in_block_op_6B>,
    run<in_block_op_6C>,
    run<in_block_op_6D>,
    run<in_block_op_6E>,
    run<in_block_op_6F>,
    run<in_block_op_70>,
    run<in_block_op_71>,
    run<in_block_op_72>,
    run<in_block_op_73>,
    run<in_block_op_74>,
    run<in_block_op_75>,
    run<in_block_op_76>,
    run<in_block_op_77>,
    run<in_block_op_78>,
    run<in_block_op_79>,
    run<in_block_op_7A>,
    run<in_block_op_7B>,
    run<in_block_op_7C>,
    run<in_block_op_7D>,
    run<in_block_op_7E>,
    run<in_block_op_7F>,
    run<in_block_op_80>,
    run<in_block_op_81>,
    run<in_block_op_82>,
    run<in_block_op_83>,
    run<in_block_op_84>,
    run<in_block_op_85>,
    run<in_block_op_86>,
    run<in_block_op_87>,
    run<in_block_op_88>,
    run<in_block_op_89>,
    run<in_block_op_8A>,
    run<in_block_op_8B>,
    run<in_block_op_8C>,
    run<in_block_op_8D>,
    run<in_block_op_8E>,
    run<in_block_op_8F>,
    run<in_block_op_90>,
    run<in_block_op_91>,
    run<in_block_op_92>,
    run<in_block_op_93>,
    run<in_block_op_94>,
    run<in_block_op_95>,
    run<in_block_op_96>,
    run<in_block_op_97>,
    run<in_block_op_98>,
    run<in_block_op_99>,
    run<in_block_op_9A>,
    run<in_block_op_9B>,
    run<in_block_op_9C>,
    run<in_block_op_9D>,
    run<in_block_op_9E>,
    run<in_block_op_9F>,
    run<in_block_op_A0>,
    run<in_block_op_A1>,
    run<in_block_op_A2>,
    run<in_block_op_A3>,
    run<in_block_op_A4>,
    run<in_block_op_A5>,
    run<in_block_op_A6>,
    run<in_block_op_A7>,
    run<in_block_op_A8>,
    run<in_block_op_A9>,
    run<in_block_op_AA>,
    run<in_block_op_AB>,
    run<in_block_op_AC>,
    run<in_block_op_AD>,
    run<in_block_op_AE>,
    run<in_block_op_AF>,
    run<in_block_op_B0>,
    run<in_block_op_B1>,
    run<in_block_op_B2>,
    run<in_block_op_B3>,
    run<in_block_op_B4>,
    run<in_block_op_B5>,
    run<in_block_op_B6>,
    run<in_block_op_B7>,
    run<in_block_op_B8>,
    run<in_block_op_B9>,
    run<in_block_op_BA>,
    run<in_block_op_BB>,
    run<in_block_op_BC>,
    run<in_block_op_BD>,
    run<in_block_op_BE>,
    run<in_block_op_BF>,
    run<in_block_op_C0>,
    run<in_block_op_C1>,
    run<in_block_op_C2>,
    run<in_block_op_C3>,
    run<in_block_op_C4>,
    run<in_block_op_C5>,
    run<in_block_op_C6>,
    run<in_block_op_C7>,
    run<in_block_op_C8>,
    run<in_block_op_C9>,
    run<in_block_op_CA>,
    nullptr,
    run<in_block_op_CC>,
    run<in_block_op_CD>,
    run<in_block_op_CE>,
    run<in_block_op_CF>,
    run<in_block_op_D0>,
    run<in_block_op_D1>,
    run<in_block_op_D2>,
    nullptr,
    run<in_block_op_D4>,
    run<in_block_op_D5>,
    run<in_block_op_D6>,
    run<in_block_op_D7>,
    run<in_block_op_D8>,
    run<in_block_op_D9>,
    run<in_block_op_DA>,
    nullptr,
    run<in_block_op_DC>,
    nullptr,
    run<in_block_op_DE>,
    run<in_block_op_DF>,
    run<in_block_op_E0>,
    run<in_block_op_E1>,
    run<in_block_op_E2>,
    nullptr,
    nullptr,
    run<in_block_op_E5>,
    run<in_block_op_E6>,
    run<in_block_op_E7>,
    run<in_block_op_E8>,
    run<in_block_op_E9>,
    run<in_block_op_EA>,
    nullptr,
    nullptr,
    nullptr,
    run<in_block_op_EE>,
    run<in_block_op_EF>,
    run<in_block_op_F0>,
    run<in_block_op_F1>,
    run<in_block_op_F2>,
    run<in_block_op_F3>,
    nullptr,
    run<in_block_op_F5>,
    run<in_block_op_F6>,
    run<in_block_op_F7>,
    run<in_block_op_F8>,
    run<in_block_op_F9>,
    run<in_block_op_FA>,
    run<in_block_op_FB>,
    nullptr,
    nullptr,
    run<in_block_op_FE>,
    run<in_block_op_FF>,
    run<in_block_op_CB_00>,
    run<in_block_op_CB_01>,
    run<in_block_op_CB_02>,
    run<in_block_op_CB_03>,
    run<in_block_op_CB_04>,
    run<in_block_op_CB_05>,
    run<in_block_op_CB_06>,
    run<in_block_op_CB_07>,
    run<in_block_op_CB_08>,
    run<in_block_op_CB_09>,
    run<in_block_op_CB_0A>,
    run<in_block_op_CB_0B>,
    run<in_block_op_CB_0C>,
    run<in_block_op_CB_0D>,
    run<in_block_op_CB_0E>,
    run<in_block_op_CB_0F>,
    run<in_block_op_CB_10>,
    run<in_block_op_CB_11>,
    run<in_block_op_CB_12>,
    run<in_block_op_CB_13>,
    run<in_block_op_CB_14>,
    run<in_block_op_CB_15>,
    run<in_block_op_CB_16>,
    run<in_block_op_CB_17>,
    run<in_block_op_CB_18>,
    run<in_block_op_CB_19>,
    run<in_block_op_CB_1A>,
    run<in_block_op_CB_1B>,
    run<in_block_op_CB_1C>,
    run<in_block_op_CB_1D>,
    run<in_block_op_CB_1E>,
    run<in_block_op_CB_1F>,
    run<in_block_op_CB_20>,
    run<in_block_op_CB_21>,
    run<in_block_op_CB_22>,
    run<in_block_op_CB_23>,
    run<in_block_op_CB_24>,
    run<in_block_op_CB_25>,
    run<in_block_op_CB_26>,
    run<in_block_op_CB_27>,
    run<in_block_op_CB_28>,
    run<in_block_op_CB_29>,
    run<in_block_op_CB_2A>,
    run<in_block_op_CB_2B>,
    run<in_block_op_CB_2C>,
    run<in_block_op_CB_2D>,
    run<in_block_op_CB_2E>,
    run<in_block_op_CB_2F>,
    run<in_block_op_CB_30>,
    run<in_block_op_CB_31>,
    run<in_block_op_CB_32>,
    run<in_block_op_CB_33>,
    run<in_block_op_CB_34>,
    run<in_block_op_CB_35>,
    run<in_block_op_CB_36>,
    run<in_block_op_CB_37>,
    run<in_block_op_CB_38>,
    run<in_block_op_CB_39>,
    run<in_block_op_CB_3A>,
    run<in_block_op_CB_3B>,
    run<in_block_op_CB_3C>,
    run<in_block_op_CB_3D>,
    run<in_block_op_CB_3E>,
    run<in_block_op_CB_3F>,
    run<in_block_op_CB_40>,
    run<in_block_op_CB_41>,
    run<in_block_op_CB_42>,
    run<in_block_op_CB_43>,
    run<in_block_op_CB_44>,
    run<in_block_op_CB_45>,
    run<in_block_op_CB_46>,
    run<in_block_op_CB_47>,
    run<in_block_op_CB_48>,
    run<in_block_op_CB_49>,
    run<in_block_op_CB_4A>,
    run<in_block_op_CB_4B>,
    run<in_block_op_CB_4C>,
    run<in_block_op_CB_4D>,
    run<in_block_op_CB_4E>,
    run<in_block_op_CB_4F>,
    run<in_block_op_CB_50>,
    run<in_block_op_CB_51>,
    run<in_block_op_CB_52>,
    run<in_block_op_CB_53>,
    run<in_block_op_CB_54>,
    run<in_block_op_CB_55>,
    run<in_block_op_CB_56>,
    run<in_block_op_CB_57>,
    run<in_block_op_CB_58>,
    run<in_block_op_CB_59>,
    run<in_block_op_CB_5A>,
    run<in_block_op_CB_5B>,
    run<in_block_op_CB_5C>,
    run<in_block_op_CB_5D>,
    run<in_block_op_CB_5E>,
    run<in_block_op_CB_5F>,
    run<in_block_op_CB_60>,
    run<in_block_op_CB_61>,
    run<in_block_op_CB_62>,
    run<in_block_op_CB_63>,
    run<in_block_op_CB_64>,
    run<in_block_op_CB_65>,
    run<in_block_op_CB_66>,
    run<in_block_op_CB_67>,
    run<in_block_op_CB_68>,
    run<in_block_op_CB_69>,
    run<in_block_op_CB_6A>,
    run<in_block_op_CB_6B>,
    run<in_block_op_CB_6C>,
    run<in_block_op_CB_6D>,
    run<in_block_op_CB_6E>,
    run<in_block_op_CB_6F>,
    run<in_block_op_CB_70>,
    run<in_block_op_CB_71>,
    run<in_block_op_CB_72>,
    run<in_block_op_CB_73>,
    run<in_block_op_CB_74>,
    run<in_block_op_CB_75>,
    run<in_block_op_CB_76>,
    run<in_block_op_CB_77>,
    run<in_block_op_CB_78>,
    run<in_block_op_CB_79>,
    run<in_block_op_CB_7A>,
    run<in_block_op_CB_7B>,
    run<in_block_op_CB_7C>,
    run<in_block_op_CB_7D>,
    run<in_block_op_CB_7E>,
    run<in_block_op_CB_7F>,
    run<in_block_op_CB_80>,
    run<in_block_op_CB_81>,
    run<in_block_op_CB_82>,
    run<in_block_op_CB_83>,
    run<in_block_op_CB_84>,
    run<in_block_op_CB_85>,
    run<in_block_op_CB_86>,
    run<in_block_op_CB_87>,
    run<in_block_op_CB_88>,
    run<in_block_op_CB_89>,
    run<in_block_op_CB_8A>,
    run<in_block_op_CB_8B>,
    run<in_block_op_CB_8C>,
    run<in_block_op_CB_8D>,
    run<in_block_op_CB_8E>,
    run<in_block_op_CB_8F>,
    run<in_block_op_CB_90>,
    run<in_block_op_CB_91>,
    run<in_block_op_CB_92>,
    run<in_block_op_CB_93>,
    run<in_block_op_CB_94>,
    run<in_block_op_CB_95>,
    run<in_block_op_CB_96>,
    run<in_block_op_CB_97>,
    run<in_block_op_CB_98>,
    run<in_block_op_CB_99>,
    run<in_block_op_CB_9A>,
    run<in_block_op_CB_9B>,
    run<in_block_op_CB_9C>,
    run<in_block_op_CB_9D>,
    run<in_block_op_CB_9E>,
    run<in_block_op_CB_9F>,
    run<in_block_op_CB_A0>,
    run<in_block_op_CB_A1>,
    run<in_block_op_CB_A2>,
    run<in_block_op_CB_A3>,
    run<in_block_op_CB_A4>,
    run<in_block_op_CB_A5>,
    run<in_block_op_CB_A6>,
    run<in_block_op_CB_A7>,
    run<in_block_op_CB_A8>,
    run<in_block_op_CB_A9>,
    run<in_block_op_CB_AA>,
    run<in_block_op_CB_AB>,
    run<in_block_op_CB_AC>,
    run<in_block_op_CB_AD>,
    run<in_block_op_CB_AE>,
    run<in_block_op_CB_AF>,
    run<in_block_op_CB_B0>,
    run<in_block_op_CB_B1>,
    run<in_block_op_CB_B2>,
    run<in_block_op_CB_B3>,
    run<in_block_op_CB_B4>,
    run<in_block_op_CB_B5>,
    run<in_block_op_CB_B6>,
    run<in_block_op_CB_B7>,
    run<in_block_op_CB_B8>,
    run<in_block_op_CB_B9>,
    run<in_block_op_CB_BA>,
    run<in_block_op_CB_BB>,
    run<in_block_op_CB_BC>,
    run<in_block_op_CB_BD>,
    run<in_block_op_CB_BE>,
    run<in_block_op_CB_BF>,
    run<in_block_op_CB_C0>,
    run<in_block_op_CB_C1>,
    run<in_block_op_CB_C2>,
    run<in_block_op_CB_C3>,
    run<in_block_op_CB_C4>,
    run<in_block_op_CB_C5>,
    run<in_block_op_CB_C6>,
    run<in_block_op_CB_C7>,
    run<in_block_op_CB_C8>,
    run<in_block_op_CB_C9>,
    run<in_block_op_CB_CA>,
    run<in_block_op_CB_CB>,
    run<in_block_op_CB_CC>,
    run<in_block_op_CB_CD>,
    run<in_block_op_CB_CE>,
    run<in_block_op_CB_CF>,
    run<in_block_op_CB_D0>,
    run<in_block_op_CB_D1>,
    run<in_block_op_CB_D2>,
    run<in_block_op_CB_D3>,
    run<in_block_op_CB_D4>,
    run<in_block_op_CB_D5>,
    run<in_block_op_CB_D6>,
    run<in_block_op_CB_D7>,
    run<in_block_op_CB_D8>,
    run<in_block_op_CB_D9>,
    run<in_block_op_CB_DA>,
    run<in_block_op_CB_DB>,
    run<in_block_op_CB_DC>,
    run<in_block_op_CB_DD>,
    run<in_block_op_CB_DE>,
    run<in_block_op_CB_DF>,
    run<in_block_op_CB_E0>,
    run<in_block_op_CB_E1>,
    run<in_block_op_CB_E2>,
    run<in_block_op_CB_E3>,
    run<in_block_op_CB_E4>,
    run<in_block_op_CB_E5>,
    run<in_block_op_CB_E6>,
    run<in_block_op_CB_E7>,
    run<in_block_op_CB_E8>,
    run<in_block_op_CB_E9>,
    run<in_block_op_CB_EA>,
    run<in_block_op_CB_EB>,
    run<in_block_op_CB_EC>,
    run<in_block_op_CB_ED>,
    run<in_block_op_CB_EE>,
    run<in_block_op_CB_EF>,
    run<in_block_op_CB_F0>,
    run<in_block_op_CB_F1>,
    run<in_block_op_CB_F2>,
    run<in_block_op_CB_F3>,
    run<in_block_op_CB_F4>,
    run<in_block_op_CB_F5>,
    run<in_block_op_CB_F6>,
    run<in_block_op_CB_F7>,
    run<in_block_op_CB_F8>,
    run<in_block_op_CB_F9>,
    run<in_block_op_CB_FA>,
    run<in_block_op_CB_FB>,
    run<in_block_op_CB_FC>,
    run<in_block_op_CB_FD>,
    run<in_block_op_CB_FE>,
    run<in_block_op_CB_FF>,
    end_of_block,
    end_of_block,
    run<in_block_op_00, in_block_op_18>,
    run<in_block_op_00, in_block_op_F0>,
    run<in_block_op_00, in_block_op_F0, in_block_op_B7, in_block_op_28>,
    run<in_block_op_00, in_block_op_FA>,
    run<in_block_op_01, in_block_op_09>,
    run<in_block_op_01, in_block_op_0A>,
    run<in_block_op_01, in_block_op_B7>,
    run<in_block_op_02, in_block_op_03>,
    run<in_block_op_02, in_block_op_C9>,
    run<in_block_op_03, in_block_op_03>,
    run<in_block_op_05, in_block_op_20>,
    run<in_block_op_05, in_block_op_C2>,
    run<in_block_op_06, in_block_op_09>,
    run<in_block_op_06, in_block_op_18>,
    run<in_block_op_06, in_block_op_50>,
    run<in_block_op_07, in_block_op_9F>,
    run<in_block_op_07, in_block_op_9F, in_block_op_57>,
    run<in_block_op_07, in_block_op_9F, in_block_op_67>,
    run<in_block_op_09, in_block_op_2A>,
    run<in_block_op_0A, in_block_op_22>,
    run<in_block_op_0A, in_block_op_22, in_block_op_03>,
    run<in_block_op_0A, in_block_op_22, in_block_op_03, in_block_op_15, in_block_op_20>,
    run<in_block_op_0A, in_block_op_E0>,
    run<in_block_op_0A, in_block_op_F8, in_block_op_77>,
    run<in_block_op_0C, in_block_op_0C>,
    run<in_block_op_0D, in_block_op_20>,
    run<in_block_op_0D, in_block_op_C2>,
    run<in_block_op_0E, in_block_op_21>,
    run<in_block_op_11, in_block_op_19>,
    run<in_block_op_11, in_block_op_1A>,
    run<in_block_op_11, in_block_op_CD>,
    run<in_block_op_11, in_block_op_D5>,
    run<in_block_op_11, in_block_op_F8>,
    run<in_block_op_12, in_block_op_13>,
    run<in_block_op_12, in_block_op_1C>,
    run<in_block_op_12, in_block_op_1C, in_block_op_2A>,
    run<in_block_op_12, in_block_op_C9>,
    run<in_block_op_13, in_block_op_1A>,
    run<in_block_op_13, in_block_op_1A, in_block_op_77>,
    run<in_block_op_13, in_block_op_78>,
    run<in_block_op_15, in_block_op_20>,
    run<in_block_op_17, in_block_op_30>,
    run<in_block_op_19, in_block_op_05, in_block_op_20>,
    run<in_block_op_19, in_block_op_5D, in_block_op_54>,
    run<in_block_op_19, in_block_op_7E>,
    run<in_block_op_1A, in_block_op_13>,
    run<in_block_op_1A, in_block_op_22>,
    run<in_block_op_1A, in_block_op_47>,
    run<in_block_op_1A, in_block_op_4F>,
    run<in_block_op_1A, in_block_op_5F>,
    run<in_block_op_1A, in_block_op_F8, in_block_op_77>,
    run<in_block_op_1B, in_block_op_7A, in_block_op_B3>,
    run<in_block_op_1B, in_block_op_7A, in_block_op_B3, in_block_op_20>,
    run<in_block_op_1B, in_block_op_7B, in_block_op_B2>,
    run<in_block_op_1B, in_block_op_7B, in_block_op_B2, in_block_op_C8>,
    run<in_block_op_1D, in_block_op_20>,
    run<in_block_op_1D, in_block_op_C2>,
    run<in_block_op_1E, in_block_op_C9>,
    run<in_block_op_1F, in_block_op_30>,
    run<in_block_op_21, in_block_op_06>,
    run<in_block_op_21, in_block_op_09>,
    run<in_block_op_21, in_block_op_11>,
    run<in_block_op_21, in_block_op_19>,
    run<in_block_op_21, in_block_op_19, in_block_op_7E>,
    run<in_block_op_21, in_block_op_22>,
    run<in_block_op_21, in_block_op_2A>,
    run<in_block_op_21, in_block_op_2A, in_block_op_4F, in_block_op_46>,
    run<in_block_op_21, in_block_op_2A, in_block_op_66, in_block_op_6F>,
    run<in_block_op_21, in_block_op_34>,
    run<in_block_op_21, in_block_op_34, in_block_op_20>,
    run<in_block_op_21, in_block_op_36>,
    run<in_block_op_21, in_block_op_39>,
    run<in_block_op_21, in_block_op_3A>,
    run<in_block_op_21, in_block_op_3E>,
    run<in_block_op_21, in_block_op_46>,
    run<in_block_op_21, in_block_op_4E>,
    run<in_block_op_21, in_block_op_5E>,
    run<in_block_op_21, in_block_op_71>,
    run<in_block_op_21, in_block_op_73>,
    run<in_block_op_21, in_block_op_77>,
    run<in_block_op_21, in_block_op_7B>,
    run<in_block_op_21, in_block_op_7E>,
    run<in_block_op_21, in_block_op_7E, in_block_op_B7, in_block_op_C2>,
    run<in_block_op_21, in_block_op_86>,
    run<in_block_op_21, in_block_op_96>,
    run<in_block_op_21, in_block_op_A6>,
    run<in_block_op_21, in_block_op_BE>,
    run<in_block_op_21, in_block_op_BE, in_block_op_20>,
    run<in_block_op_21, in_block_op_C3>,
    run<in_block_op_21, in_block_op_CD>,
    run<in_block_op_21, in_block_op_E5>,
    run<in_block_op_21, in_block_op_E5, in_block_op_CD>,
    run<in_block_op_21, in_block_op_FA>,
    run<in_block_op_21, in_block_op_CB_21, in_block_op_CB_21>,
    run<in_block_op_21, in_block_op_CB_21, in_block_op_CB_21, in_block_op_06, in_block_op_09>,
    run<in_block_op_22, in_block_op_03>,
    run<in_block_op_22, in_block_op_23>,
    run<in_block_op_22, in_block_op_36>,
    run<in_block_op_22, in_block_op_7E>,
    run<in_block_op_22, in_block_op_C9>,
    run<in_block_op_23, in_block_op_23>,
    run<in_block_op_23, in_block_op_36>,
    run<in_block_op_23, in_block_op_46>,
    run<in_block_op_23, in_block_op_4E>,
    run<in_block_op_23, in_block_op_56>,
    run<in_block_op_23, in_block_op_5E, in_block_op_CD>,
    run<in_block_op_23, in_block_op_70>,
    run<in_block_op_23, in_block_op_77>,
    run<in_block_op_23, in_block_op_78>,
    run<in_block_op_23, in_block_op_7E>,
    run<in_block_op_23, in_block_op_CB_2E>,
    run<in_block_op_23, in_block_op_CB_2E, in_block_op_2B, in_block_op_CB_1E>,
    run<in_block_op_26, in_block_op_6F>,
    run<in_block_op_29, in_block_op_09>,
    run<in_block_op_29, in_block_op_29>,
    run<in_block_op_29, in_block_op_29, in_block_op_09>,
    run<in_block_op_29, in_block_op_29, in_block_op_29>,
    run<in_block_op_29, in_block_op_3D, in_block_op_20>,
    run<in_block_op_2A, in_block_op_02>,
    run<in_block_op_2A, in_block_op_12, in_block_op_13>,
    run<in_block_op_2A, in_block_op_23>,
    run<in_block_op_2A, in_block_op_4F>,
    run<in_block_op_2A, in_block_op_4F, in_block_op_46>,
    run<in_block_op_2A, in_block_op_57>,
    run<in_block_op_2A, in_block_op_5F>,
    run<in_block_op_2A, in_block_op_5F, in_block_op_56>,
    run<in_block_op_2A, in_block_op_66, in_block_op_6F>,
    run<in_block_op_2A, in_block_op_B6, in_block_op_28>,
    run<in_block_op_2A, in_block_op_E0>,
    run<in_block_op_2A, in_block_op_EA>,
    run<in_block_op_2A, in_block_op_FE, in_block_op_28>,
    run<in_block_op_2B, in_block_op_2B>,
    run<in_block_op_2B, in_block_op_3A>,
    run<in_block_op_2B, in_block_op_4E>,
    run<in_block_op_2B, in_block_op_5E>,
    run<in_block_op_2B, in_block_op_5E, in_block_op_23, in_block_op_56>,
    run<in_block_op_2B, in_block_op_77>,
    run<in_block_op_2B, in_block_op_7E>,
    run<in_block_op_2B, in_block_op_CB_1E>,
    run<in_block_op_2B, in_block_op_CB_1E, in_block_op_23, in_block_op_CB_2E>,
    run<in_block_op_2F, in_block_op_5F>,
    run<in_block_op_2F, in_block_op_5F, in_block_op_3E, in_block_op_E0>,
    run<in_block_op_2F, in_block_op_E6>,
    run<in_block_op_2F, in_block_op_E6, in_block_op_CB_37, in_block_op_47, in_block_op_3E>,
    run<in_block_op_33, in_block_op_33>,
    run<in_block_op_33, in_block_op_C9>,
    run<in_block_op_33, in_block_op_CD>,
    run<in_block_op_34, in_block_op_20>,
    run<in_block_op_3A, in_block_op_47>,
    run<in_block_op_3A, in_block_op_6E>,
    run<in_block_op_3A, in_block_op_6E, in_block_op_67>,
    run<in_block_op_3C, in_block_op_E6>,
    run<in_block_op_3C, in_block_op_EA>,
    run<in_block_op_3D, in_block_op_20>,
    run<in_block_op_3D, in_block_op_28>,
    run<in_block_op_3E, in_block_op_17>,
    run<in_block_op_3E, in_block_op_18>,
    run<in_block_op_3E, in_block_op_3D, in_block_op_20>,
    run<in_block_op_3E, in_block_op_88>,
    run<in_block_op_3E, in_block_op_90>,
    run<in_block_op_3E, in_block_op_A3, in_block_op_5F>,
    run<in_block_op_3E, in_block_op_BE>,
    run<in_block_op_3E, in_block_op_CD>,
    run<in_block_op_3E, in_block_op_CE>,
    run<in_block_op_3E, in_block_op_E0>,
    run<in_block_op_3E, in_block_op_E0, in_block_op_3E, in_block_op_3D, in_block_op_20>,
    run<in_block_op_3E, in_block_op_E0, in_block_op_7B, in_block_op_C9>,
    run<in_block_op_3E, in_block_op_E0, in_block_op_C9>,
    run<in_block_op_3E, in_block_op_E0, in_block_op_F0, in_block_op_F0>,
    run<in_block_op_3E, in_block_op_EA>,
    run<in_block_op_3E, in_block_op_EA, in_block_op_C9>,
    run<in_block_op_3E, in_block_op_EA, in_block_op_CD>,
    run<in_block_op_3E, in_block_op_F5, in_block_op_33>,
    run<in_block_op_3E, in_block_op_F5, in_block_op_33, in_block_op_CD>,
    run<in_block_op_3F, in_block_op_38>,
    run<in_block_op_44, in_block_op_4D>,
    run<in_block_op_44, in_block_op_B7, in_block_op_C9>,
    run<in_block_op_46, in_block_op_23>,
    run<in_block_op_47, in_block_op_0A>,
    run<in_block_op_47, in_block_op_3E>,
    run<in_block_op_47, in_block_op_3E, in_block_op_E0, in_block_op_78>,
    run<in_block_op_47, in_block_op_79>,
    run<in_block_op_47, in_block_op_CD>,
    run<in_block_op_47, in_block_op_FA>,
    run<in_block_op_4D, in_block_op_44>,
    run<in_block_op_4D, in_block_op_44, in_block_op_0A>,
    run<in_block_op_4D, in_block_op_CB_14>,
    run<in_block_op_4D, in_block_op_CB_14, in_block_op_44>,
    run<in_block_op_4E, in_block_op_06>,
    run<in_block_op_4F, in_block_op_06>,
    run<in_block_op_4F, in_block_op_3E>,
    run<in_block_op_4F, in_block_op_46>,
    run<in_block_op_4F, in_block_op_78>,
    run<in_block_op_4F, in_block_op_78, in_block_op_9A, in_block_op_47>,
    run<in_block_op_4F, in_block_op_78, in_block_op_9A, in_block_op_47, in_block_op_3F, in_block_op_38>,
    run<in_block_op_4F, in_block_op_7A>,
    run<in_block_op_4F, in_block_op_7B>,
    run<in_block_op_4F, in_block_op_BB>,
    run<in_block_op_4F, in_block_op_FA>,
    run<in_block_op_50, in_block_op_59>,
    run<in_block_op_50, in_block_op_59, in_block_op_CB_15>,
    run<in_block_op_54, in_block_op_5D>,
    run<in_block_op_56, in_block_op_5F>,
    run<in_block_op_57, in_block_op_1A>,
    run<in_block_op_57, in_block_op_96>,
    run<in_block_op_59, in_block_op_50>,
    run<in_block_op_59, in_block_op_CB_15>,
    run<in_block_op_5D, in_block_op_54>,
    run<in_block_op_5E, in_block_op_CD>,
    run<in_block_op_5F, in_block_op_16>,
    run<in_block_op_5F, in_block_op_56>,
    run<in_block_op_5F, in_block_op_78>,
    run<in_block_op_5F, in_block_op_79>,
    run<in_block_op_5F, in_block_op_7A>,
    run<in_block_op_5F, in_block_op_7A, in_block_op_9C>,
    run<in_block_op_5F, in_block_op_C9>,
    run<in_block_op_60, in_block_op_69>,
    run<in_block_op_66, in_block_op_6F>,
    run<in_block_op_69, in_block_op_26>,
    run<in_block_op_69, in_block_op_60>,
    run<in_block_op_6B, in_block_op_62>,
    run<in_block_op_6E, in_block_op_26>,
    run<in_block_op_6F, in_block_op_26>,
    run<in_block_op_72, in_block_op_19>,
    run<in_block_op_77, in_block_op_18>,
    run<in_block_op_77, in_block_op_C9>,
    run<in_block_op_78, in_block_op_17>,
    run<in_block_op_78, in_block_op_22>,
    run<in_block_op_78, in_block_op_8A>,
    run<in_block_op_78, in_block_op_E6>,
    run<in_block_op_79, in_block_op_12>,
    run<in_block_op_79, in_block_op_22>,
    run<in_block_op_79, in_block_op_22, in_block_op_70>,
    run<in_block_op_79, in_block_op_93>,
    run<in_block_op_79, in_block_op_96>,
    run<in_block_op_79, in_block_op_C6, in_block_op_4F>,
    run<in_block_op_79, in_block_op_D6>,
    run<in_block_op_79, in_block_op_E0>,
    run<in_block_op_79, in_block_op_E6>,
    run<in_block_op_79, in_block_op_F5, in_block_op_33>,
    run<in_block_op_7A, in_block_op_77, in_block_op_C9>,
    run<in_block_op_7A, in_block_op_B3>,
    run<in_block_op_7A, in_block_op_B3, in_block_op_20>,
    run<in_block_op_7B, in_block_op_22>,
    run<in_block_op_7B, in_block_op_22, in_block_op_7A>,
    run<in_block_op_7B, in_block_op_22, in_block_op_7A, in_block_op_22, in_block_op_C9>,
    run<in_block_op_7B, in_block_op_95>,
    run<in_block_op_7B, in_block_op_B2>,
    run<in_block_op_7B, in_block_op_B2, in_block_op_20>,
    run<in_block_op_7B, in_block_op_B2, in_block_op_C8>,
    run<in_block_op_7B, in_block_op_BA>,
    run<in_block_op_7B, in_block_op_C9>,
    run<in_block_op_7B, in_block_op_E0>,
    run<in_block_op_7B, in_block_op_EA>,
    run<in_block_op_7C, in_block_op_EA>,
    run<in_block_op_7D, in_block_op_54>,
    run<in_block_op_7D, in_block_op_54, in_block_op_F8, in_block_op_22, in_block_op_72>,
    run<in_block_op_7D, in_block_op_EA>,
    run<in_block_op_7E, in_block_op_12>,
    run<in_block_op_7E, in_block_op_12, in_block_op_C9>,
    run<in_block_op_7E, in_block_op_5F>,
    run<in_block_op_7E, in_block_op_6F>,
    run<in_block_op_7E, in_block_op_CE>,
    run<in_block_op_7E, in_block_op_D6>,
    run<in_block_op_7E, in_block_op_E0>,
    run<in_block_op_7E, in_block_op_E1>,
    run<in_block_op_7E, in_block_op_E1, in_block_op_C9>,
    run<in_block_op_7E, in_block_op_E6>,
    run<in_block_op_7E, in_block_op_EA>,
    run<in_block_op_7E, in_block_op_FE, in_block_op_C2>,
    run<in_block_op_80, in_block_op_47>,
    run<in_block_op_81, in_block_op_4F>,
    run<in_block_op_81, in_block_op_5F>,
    run<in_block_op_83, in_block_op_5F>,
    run<in_block_op_85, in_block_op_6F>,
    run<in_block_op_85, in_block_op_6F, in_block_op_8C>,
    run<in_block_op_86, in_block_op_4F>,
    run<in_block_op_86, in_block_op_E0>,
    run<in_block_op_87, in_block_op_87>,
    run<in_block_op_87, in_block_op_D0>,
    run<in_block_op_8C, in_block_op_95, in_block_op_67>,
    run<in_block_op_91, in_block_op_20>,
    run<in_block_op_91, in_block_op_57>,
    run<in_block_op_93, in_block_op_57>,
    run<in_block_op_95, in_block_op_67>,
    run<in_block_op_96, in_block_op_23>,
    run<in_block_op_98, in_block_op_30>,
    run<in_block_op_9A, in_block_op_47>,
    run<in_block_op_9B, in_block_op_4F, in_block_op_78>,
    run<in_block_op_A0, in_block_op_28>,
    run<in_block_op_A3, in_block_op_5F>,
    run<in_block_op_A3, in_block_op_5F, in_block_op_FE, in_block_op_CA>,
    run<in_block_op_A7, in_block_op_C4>,
    run<in_block_op_A8, in_block_op_A0>,
    run<in_block_op_AF, in_block_op_21, in_block_op_22>,
    run<in_block_op_AF, in_block_op_E0>,
    run<in_block_op_AF, in_block_op_EA>,
    run<in_block_op_AF, in_block_op_EA, in_block_op_C9>,
    run<in_block_op_AF, in_block_op_F5, in_block_op_33>,
    run<in_block_op_B0, in_block_op_CB_37>,
    run<in_block_op_B0, in_block_op_CB_37, in_block_op_47, in_block_op_3E>,
    run<in_block_op_B1, in_block_op_20>,
    run<in_block_op_B3, in_block_op_2F, in_block_op_5F>,
    run<in_block_op_B4, in_block_op_28>,
    run<in_block_op_B5, in_block_op_28>,
    run<in_block_op_B6, in_block_op_28>,
    run<in_block_op_B6, in_block_op_C2>,
    run<in_block_op_B6, in_block_op_CA>,
    run<in_block_op_B7, in_block_op_20>,
    run<in_block_op_B7, in_block_op_28>,
    run<in_block_op_B7, in_block_op_C0>,
    run<in_block_op_B7, in_block_op_C2>,
    run<in_block_op_B7, in_block_op_C8>,
    run<in_block_op_B7, in_block_op_C9>,
    run<in_block_op_B7, in_block_op_CA>,
    run<in_block_op_B8, in_block_op_28>,
    run<in_block_op_BB, in_block_op_D2>,
    run<in_block_op_BE, in_block_op_20>,
    run<in_block_op_BE, in_block_op_28>,
    run<in_block_op_BF, in_block_op_18>,
    run<in_block_op_C1, in_block_op_18>,
    run<in_block_op_C1, in_block_op_C9>,
    run<in_block_op_C1, in_block_op_F1, in_block_op_3D>,
    run<in_block_op_C5, in_block_op_3E, in_block_op_E0, in_block_op_F0, in_block_op_F0>,
    run<in_block_op_C5, in_block_op_79>,
    run<in_block_op_C5, in_block_op_79, in_block_op_9B>,
    run<in_block_op_C5, in_block_op_CD>,
    run<in_block_op_C5, in_block_op_D5>,
    run<in_block_op_C5, in_block_op_F8, in_block_op_4E>,
    run<in_block_op_C5, in_block_op_F8, in_block_op_4E, in_block_op_23, in_block_op_56>,
    run<in_block_op_C6, in_block_op_47>,
    run<in_block_op_C6, in_block_op_4F>,
    run<in_block_op_C6, in_block_op_5F>,
    run<in_block_op_C6, in_block_op_6F>,
    run<in_block_op_C6, in_block_op_BD>,
    run<in_block_op_C6, in_block_op_EA>,
    run<in_block_op_D1, in_block_op_C1>,
    run<in_block_op_D1, in_block_op_C1, in_block_op_F1>,
    run<in_block_op_D1, in_block_op_D5>,
    run<in_block_op_D5, in_block_op_CD>,
    run<in_block_op_D6, in_block_op_20>,
    run<in_block_op_DE, in_block_op_38>,
    run<in_block_op_E0, in_block_op_78>,
    run<in_block_op_E0, in_block_op_78, in_block_op_C1, in_block_op_C9>,
    run<in_block_op_E0, in_block_op_C9>,
    run<in_block_op_E0, in_block_op_F0>,
    run<in_block_op_E0, in_block_op_F0, in_block_op_F0, in_block_op_F0, in_block_op_F0, in_block_op_F0>,
    run<in_block_op_E0, in_block_op_FA>,
    run<in_block_op_E1, in_block_op_23>,
    run<in_block_op_E1, in_block_op_23, in_block_op_18>,
    run<in_block_op_E1, in_block_op_7C>,
    run<in_block_op_E1, in_block_op_C1>,
    run<in_block_op_E1, in_block_op_D1, in_block_op_C1>,
    run<in_block_op_E1, in_block_op_D9>,
    run<in_block_op_E1, in_block_op_E5>,
    run<in_block_op_E1, in_block_op_F0, in_block_op_E6, in_block_op_20>,
    run<in_block_op_E5, in_block_op_21>,
    run<in_block_op_E5, in_block_op_21, in_block_op_C3>,
    run<in_block_op_E5, in_block_op_3A, in_block_op_6E, in_block_op_67>,
    run<in_block_op_E5, in_block_op_3A, in_block_op_6E, in_block_op_67, in_block_op_CD>,
    run<in_block_op_E5, in_block_op_7D>,
    run<in_block_op_E5, in_block_op_7D, in_block_op_F8, in_block_op_77>,
    run<in_block_op_E5, in_block_op_CD>,
    run<in_block_op_E5, in_block_op_F0>,
    run<in_block_op_E5, in_block_op_F8>,
    run<in_block_op_E6, in_block_op_20>,
    run<in_block_op_E6, in_block_op_28>,
    run<in_block_op_E6, in_block_op_5F>,
    run<in_block_op_E6, in_block_op_CB_37>,
    run<in_block_op_E6, in_block_op_CB_37, in_block_op_B3>,
    run<in_block_op_E8, in_block_op_21, in_block_op_7E>,
    run<in_block_op_E8, in_block_op_3E, in_block_op_F5, in_block_op_33>,
    run<in_block_op_E8, in_block_op_AF>,
    run<in_block_op_E8, in_block_op_C9>,
    run<in_block_op_E8, in_block_op_CD>,
    run<in_block_op_E8, in_block_op_F8, in_block_op_7E>,
    run<in_block_op_E8, in_block_op_FA>,
    run<in_block_op_EA, in_block_op_21>,
    run<in_block_op_EA, in_block_op_78>,
    run<in_block_op_EA, in_block_op_C9>,
    run<in_block_op_EA, in_block_op_CD>,
    run<in_block_op_EA, in_block_op_E7>,
    run<in_block_op_EA, in_block_op_FA>,
    run<in_block_op_EA, in_block_op_CB_15, in_block_op_CB_14>,
    run<in_block_op_EA, in_block_op_CB_15, in_block_op_CB_14, in_block_op_CB_11, in_block_op_CB_10>,
    run<in_block_op_EA, in_block_op_CB_15, in_block_op_CB_14, in_block_op_CB_11, in_block_op_CB_10, in_block_op_C5, in_block_op_79, in_block_op_9B>,
    run<in_block_op_EE, in_block_op_57>,
    run<in_block_op_F0, in_block_op_2F, in_block_op_E6>,
    run<in_block_op_F0, in_block_op_2F, in_block_op_E6, in_block_op_B0, in_block_op_CB_37, in_block_op_47, in_block_op_3E>,
    run<in_block_op_F0, in_block_op_5F>,
    run<in_block_op_F0, in_block_op_87, in_block_op_D0>,
    run<in_block_op_F0, in_block_op_B8>,
    run<in_block_op_F0, in_block_op_C6>,
    run<in_block_op_F0, in_block_op_D6>,
    run<in_block_op_F0, in_block_op_E6>,
    run<in_block_op_F0, in_block_op_E6, in_block_op_20>,
    run<in_block_op_F0, in_block_op_E6, in_block_op_28>,
    run<in_block_op_F0, in_block_op_F0>,
    run<in_block_op_F0, in_block_op_F0, in_block_op_F0>,
    run<in_block_op_F0, in_block_op_F0, in_block_op_F0, in_block_op_F0>,
    run<in_block_op_F0, in_block_op_F5>,
    run<in_block_op_F0, in_block_op_F6>,
    run<in_block_op_F1, in_block_op_3D>,
    run<in_block_op_F1, in_block_op_C9>,
    run<in_block_op_F1, in_block_op_D9>,
    run<in_block_op_F1, in_block_op_E0>,
    run<in_block_op_F1, in_block_op_E1, in_block_op_D9>,
    run<in_block_op_F1, in_block_op_EA>,
    run<in_block_op_F5, in_block_op_33>,
    run<in_block_op_F5, in_block_op_33, in_block_op_CD>,
    run<in_block_op_F5, in_block_op_C5>,
    run<in_block_op_F5, in_block_op_C5, in_block_op_D5>,
    run<in_block_op_F5, in_block_op_E5>,
    run<in_block_op_F5, in_block_op_E5, in_block_op_C5, in_block_op_D5>,
    run<in_block_op_F8, in_block_op_22>,
    run<in_block_op_F8, in_block_op_22, in_block_op_72>,
    run<in_block_op_F8, in_block_op_2A>,
    run<in_block_op_F8, in_block_op_2A, in_block_op_5F, in_block_op_56>,
    run<in_block_op_F8, in_block_op_2A, in_block_op_66, in_block_op_6F>,
    run<in_block_op_F8, in_block_op_32>,
    run<in_block_op_F8, in_block_op_32, in_block_op_73>,
    run<in_block_op_F8, in_block_op_34>,
    run<in_block_op_F8, in_block_op_35>,
    run<in_block_op_F8, in_block_op_36>,
    run<in_block_op_F8, in_block_op_3A>,
    run<in_block_op_F8, in_block_op_3E, in_block_op_BE>,
    run<in_block_op_F8, in_block_op_4E>,
    run<in_block_op_F8, in_block_op_4E, in_block_op_06>,
    run<in_block_op_F8, in_block_op_5E>,
    run<in_block_op_F8, in_block_op_5E, in_block_op_23, in_block_op_56>,
    run<in_block_op_F8, in_block_op_5E, in_block_op_3E>,
    run<in_block_op_F8, in_block_op_5E, in_block_op_7B>,
    run<in_block_op_F8, in_block_op_71>,
    run<in_block_op_F8, in_block_op_73>,
    run<in_block_op_F8, in_block_op_77>,
    run<in_block_op_F8, in_block_op_77, in_block_op_AF>,
    run<in_block_op_F8, in_block_op_77, in_block_op_F8, in_block_op_7E>,
    run<in_block_op_F8, in_block_op_7B, in_block_op_22>,
    run<in_block_op_F8, in_block_op_7E>,
    run<in_block_op_F8, in_block_op_7E, in_block_op_D6>,
    run<in_block_op_F8, in_block_op_7E, in_block_op_F5, in_block_op_33>,
    run<in_block_op_F8, in_block_op_96>,
    run<in_block_op_FA, in_block_op_21, in_block_op_96>,
    run<in_block_op_FA, in_block_op_3C>,
    run<in_block_op_FA, in_block_op_3C, in_block_op_EA>,
    run<in_block_op_FA, in_block_op_3D>,
    run<in_block_op_FA, in_block_op_3D, in_block_op_20>,
    run<in_block_op_FA, in_block_op_47>,
    run<in_block_op_FA, in_block_op_47, in_block_op_FA>,
    run<in_block_op_FA, in_block_op_4F>,
    run<in_block_op_FA, in_block_op_57>,
    run<in_block_op_FA, in_block_op_57, in_block_op_FA, in_block_op_5F>,
    run<in_block_op_FA, in_block_op_5F>,
    run<in_block_op_FA, in_block_op_5F, in_block_op_16>,
    run<in_block_op_FA, in_block_op_67>,
    run<in_block_op_FA, in_block_op_6F>,
    run<in_block_op_FA, in_block_op_86>,
    run<in_block_op_FA, in_block_op_A7>,
    run<in_block_op_FA, in_block_op_A7, in_block_op_C8>,
    run<in_block_op_FA, in_block_op_B7, in_block_op_20>,
    run<in_block_op_FA, in_block_op_B7, in_block_op_28>,
    run<in_block_op_FA, in_block_op_B7, in_block_op_C8>,
    run<in_block_op_FA, in_block_op_C6>,
    run<in_block_op_FA, in_block_op_CD>,
    run<in_block_op_FA, in_block_op_D6>,
    run<in_block_op_FA, in_block_op_D6, in_block_op_20>,
    run<in_block_op_FA, in_block_op_E0>,
    run<in_block_op_FA, in_block_op_E6>,
    run<in_block_op_FA, in_block_op_E6, in_block_op_20>,
    run<in_block_op_FA, in_block_op_EA, in_block_op_FA>,
    run<in_block_op_FA, in_block_op_F5>,
    run<in_block_op_FA, in_block_op_F8, in_block_op_77>,
    run<in_block_op_FA, in_block_op_FE, in_block_op_20>,
    run<in_block_op_FA, in_block_op_FE, in_block_op_28>,
    run<in_block_op_FA, in_block_op_FE, in_block_op_C2>,
    run<in_block_op_FA, in_block_op_FE, in_block_op_CA>,
    run<in_block_op_FE, in_block_op_20>,
    run<in_block_op_FE, in_block_op_28>,
    run<in_block_op_FE, in_block_op_30>,
    run<in_block_op_FE, in_block_op_38>,
    run<in_block_op_FE, in_block_op_C2>,
    run<in_block_op_FE, in_block_op_CA>,
    run<in_block_op_FE, in_block_op_D2>,
    run<in_block_op_FE, in_block_op_DA>,
    run<in_block_op_CB_11, in_block_op_CB_10>,
    run<in_block_op_CB_11, in_block_op_CB_10, in_block_op_C5, in_block_op_79, in_block_op_9B>,
    run<in_block_op_CB_14, in_block_op_CB_11>,
    run<in_block_op_CB_15, in_block_op_4D, in_block_op_CB_14>,
    run<in_block_op_CB_15, in_block_op_CB_14>,
    run<in_block_op_CB_15, in_block_op_CB_14, in_block_op_CB_11, in_block_op_CB_10>,
    run<in_block_op_CB_21, in_block_op_CB_10>,
    run<in_block_op_CB_21, in_block_op_CB_21>,
    run<in_block_op_CB_23, in_block_op_CB_12>,
    run<in_block_op_CB_23, in_block_op_CB_12, in_block_op_30>,
    run<in_block_op_CB_27, in_block_op_CB_27>,
    run<in_block_op_CB_28, in_block_op_CB_19>,
    run<in_block_op_CB_28, in_block_op_CB_19, in_block_op_CB_28, in_block_op_CB_19>,
    run<in_block_op_CB_2A, in_block_op_CB_1B>,
    run<in_block_op_CB_2F, in_block_op_CB_2F>,
    run<in_block_op_CB_37, in_block_op_47, in_block_op_3E>,
    run<in_block_op_CB_37, in_block_op_47, in_block_op_3E, in_block_op_E0, in_block_op_F0>,
    run<in_block_op_CB_38, in_block_op_CB_19>,
    run<in_block_op_CB_3A, in_block_op_CB_1B>,
    run<in_block_op_CB_3F, in_block_op_CB_3F>,
    run<in_block_op_CB_46, in_block_op_28>,
    run<in_block_op_CB_5C, in_block_op_28>,
    run<in_block_op_CB_7A, in_block_op_20>,
    run<in_block_op_CB_7A, in_block_op_28>,
    run<in_block_op_CB_7B, in_block_op_28>,
    run<in_block_op_CB_7E, in_block_op_28>,
    run<in_block_op_CB_7F, in_block_op_20>,
    run<in_block_op_CB_7F, in_block_op_28>,
};

constexpr Shape SHAPES[512] = {
    in_block_op_00::SHAPE,
    in_block_op_01::SHAPE,
    in_block_op_02::SHAPE,
    in_block_op_03::SHAPE,
    in_block_op_04::SHAPE,
    in_block_op_05::SHAPE,
    in_block_op_06::SHAPE,
    in_block_op_07::SHAPE,
    in_block_op_08::SHAPE,
    in_block_op_09::SHAPE,
    in_block_op_0A::SHAPE,
    in_block_op_0B::SHAPE,
    in_block_op_0C::SHAPE,
    in_block_op_0D::SHAPE,
    in_block_op_0E::SHAPE,
    in_block_op_0F::SHAPE,
    in_block_op_10::SHAPE,
    in_block_op_11::SHAPE,
    in_block_op_12::SHAPE,
    in_block_op_13::SHAPE,
    in_block_op_14::SHAPE,
    in_block_op_15::SHAPE,
    in_block_op_16::SHAPE,
    in_block_op_17::SHAPE,
    in_block_op_18::SHAPE,
    in_block_op_19::SHAPE,
    in_block_op_1A::SHAPE,
    in_block_op_1B::SHAPE,
    in_block_op_1C::SHAPE,
    in_block_op_1D::SHAPE,
    in_block_op_1E::SHAPE,
    in_block_op_1F::SHAPE,
    in_block_op_20::SHAPE,
    in_block_op_21::SHAPE,
    in_block_op_22::SHAPE,
    in_block_op_23::SHAPE,
    in_block_op_24::SHAPE,
    in_block_op_25::SHAPE,
    in_block_op_26::SHAPE,
    in_block_op_27::SHAPE,
    in_block_op_28::SHAPE,
    in_block_op_29::SHAPE,
    in_block_op_2A::SHAPE,
    in_block_op_2B::SHAPE,
    in_block_op_2C::SHAPE,
    in_block_op_2D::SHAPE,
    in_block_op_2E::SHAPE,
    in_block_op_2F::SHAPE,
    in_block_op_30::SHAPE,
    in_block_op_31::SHAPE,
    in_block_op_32::SHAPE,
    in_block_op_33::SHAPE,
    in_block_op_34::SHAPE,
    in_block_op_35::SHAPE,
    in_block_op_36::SHAPE,
    in_block_op_37::SHAPE,
    in_block_op_38::SHAPE,
    in_block_op_39::SHAPE,
    in_block_op_3A::SHAPE,
    in_block_op_3B::SHAPE,
    in_block_op_3C::SHAPE,
    in_block_op_3D::SHAPE,
    in_block_op_3E::SHAPE,
    in_block_op_3F::SHAPE,
    in_block_op_40::SHAPE,
    in_block_op_41::SHAPE,
    in_block_op_42::SHAPE,
    in_block_op_43::SHAPE,
    in_block_op_44::SHAPE,
    in_block_op_45::SHAPE,
    in_block_op_46::SHAPE,
    in_block_op_47::SHAPE,
    in_block_op_48::SHAPE,
    in_block_op_49::SHAPE,
    in_block_op_4A::SHAPE,
    in_block_op_4B::SHAPE,
    in_block_op_4C::SHAPE,
    in_block_op_4D::SHAPE,
    in_block_op_4E::SHAPE,
    in_block_op_4F::SHAPE,
    in_block_op_50::SHAPE,
    in_block_op_51::SHAPE,
    in_block_op_52::SHAPE,
    in_block_op_53::SHAPE,
    in_block_op_54::SHAPE,
    in_block_op_55::SHAPE,
    in_block_op_56::SHAPE,
    in_block_op_57::SHAPE,
    in_block_op_58::SHAPE,
    in_block_op_59::SHAPE,
    in_block_op_5A::SHAPE,
    in_block_op_5B::SHAPE,
    in_block_op_5C::SHAPE,
    in_block_op_5D::SHAPE,
    in_block_op_5E::SHAPE,
    in_block_op_5F::SHAPE,
    in_block_op_60::SHAPE,
    in_block_op_61::SHAPE,
    in_block_op_62::SHAPE,
    in_block_op_63::SHAPE,
    in_block_op_64::SHAPE,
    in_block_op_65::SHAPE,
    in_block_op_66::SHAPE,
    in_block_op_67::SHAPE,
    in_block_op_68::SHAPE,
    in_block_op_69::SHAPE,
    in_block_op_6A::SHAPE,
    in_block_op_6B::SHAPE,
    in_block_op_6C::SHAPE,
    in_block_op_6D::SHAPE,
    in_block_op_6E::SHAPE,
    in_block_op_6F::SHAPE,
    in_block_op_70::SHAPE,
    in_block_op_71::SHAPE,
    in_block_op_72::SHAPE,
    in_block_op_73::SHAPE,
    in_block_op_74::SHAPE,
    in_block_op_75::SHAPE,
    in_block_op_76::SHAPE,
    in_block_op_77::SHAPE,
    in_block_op_78::SHAPE,
    in_block_op_79::SHAPE,
    in_block_op_7A::SHAPE,
    in_block_op_7B::SHAPE,
    in_block_op_7C::SHAPE,
    in_block_op_7D::SHAPE,
    in_block_op_7E::SHAPE,
    in_block_op_7F::SHAPE,
    in_block_op_80::SHAPE,
    in_block_op_81::SHAPE,
    in_block_op_82::SHAPE,
    in_block_op_83::SHAPE,
    in_block_op_84::SHAPE,
    in_block_op_85::SHAPE,
    in_block_op_86::SHAPE,
    in_block_op_87::SHAPE,
    in_block_op_88::SHAPE,
    in_block_op_89::SHAPE,
    in_block_op_8A::SHAPE,
    in_block_op_8B::SHAPE,
    in_block_op_8C::SHAPE,
    in_block_op_8D::SHAPE,
    in_block_op_8E::SHAPE,
    in_block_op_8F::SHAPE,
    in_block_op_90::SHAPE,
    in_block_op_91::SHAPE,
    in_block_op_92::SHAPE,
    in_block_op_93::SHAPE,
    in_block_op_94::SHAPE,
    in_block_op_95::SHAPE,
    in_block_op_96::SHAPE,
    in_block_op_97::SHAPE,
    in_block_op_98::SHAPE,
    in_block_op_99::SHAPE,
    in_block_op_9A::SHAPE,
    in_block_op_9B::SHAPE,
    in_block_op_9C::SHAPE,
    in_block_op_9D::SHAPE,
    in_block_op_9E::SHAPE,
    in_block_op_9F::SHAPE,
    in_block_op_A0::SHAPE,
    in_block_op_A1::SHAPE,
    in_block_op_A2::SHAPE,
    in_block_op_A3::SHAPE,
    in_block_op_A4::SHAPE,
    in_block_op_A5::SHAPE,
    in_block_op_A6::SHAPE,
    in_block_op_A7::SHAPE,
    in_block_op_A8::SHAPE,
    in_block_op_A9::SHAPE,
    in_block_op_AA::SHAPE,
    in_block_op_AB::SHAPE,
    in_block_op_AC::SHAPE,
    in_block_op_AD::SHAPE,
    in_block_op_AE::SHAPE,
    in_block_op_AF::SHAPE,
    in_block_op_B0::SHAPE,
    in_block_op_B1::SHAPE,
    in_block_op_B2::SHAPE,
    in_block_op_B3::SHAPE,
    in_block_op_B4::SHAPE,
    in_block_op_B5::SHAPE,
    in_block_op_B6::SHAPE,
    in_block_op_B7::SHAPE,
    in_block_op_B8::SHAPE,
    in_block_op_B9::SHAPE,
    in_block_op_BA::SHAPE,
    in_block_op_BB::SHAPE,
    in_block_op_BC::SHAPE,
    in_block_op_BD::SHAPE,
    in_block_op_BE::SHAPE,
    in_block_op_BF::SHAPE,
    in_block_op_C0::SHAPE,
    in_block_op_C1::SHAPE,
    in_block_op_C2::SHAPE,
    in_block_op_C3::SHAPE,
    in_block_op_C4::SHAPE,
    in_block_op_C5::SHAPE,
    in_block_op_C6::SHAPE,
    in_block_op_C7::SHAPE,
    in_block_op_C8::SHAPE,
    in_block_op_C9::SHAPE,
    in_block_op_CA::SHAPE,
    {},
    in_block_op_CC::SHAPE,
    in_block_op_CD::SHAPE,
    in_block_op_CE::SHAPE,
    in_block_op_CF::SHAPE,
    in_block_op_D0::SHAPE,
    in_block_op_D1::SHAPE,
    in_block_op_D2::SHAPE,
    {},
    in_block_op_D4::SHAPE,
    in_block_op_D5::SHAPE,
    in_block_op_D6::SHAPE,
    in_block_op_D7::SHAPE,
    in_block_op_D8::SHAPE,
    in_block_op_D9::SHAPE,
    in_block_op_DA::SHAPE,
    {},
    in_block_op_DC::SHAPE,
    {},
    in_block_op_DE::SHAPE,
    in_block_op_DF::SHAPE,
    in_block_op_E0::SHAPE,
    in_block_op_E1::SHAPE,
    in_block_op_E2::SHAPE,
    {},
    {},
    in_block_op_E5::SHAPE,
    in_block_op_E6::SHAPE,
    in_block_op_E7::SHAPE,
    in_block_op_E8::SHAPE,
    in_block_op_E9::SHAPE,
    in_block_op_EA::SHAPE,
    {},
    {},
    {},
    in_block_op_EE::SHAPE,
    in_block_op_EF::SHAPE,
    in_block_op_F0::SHAPE,
    in_block_op_F1::SHAPE,
    in_block_op_F2::SHAPE,
    in_block_op_F3::SHAPE,
    {},
    in_block_op_F5::SHAPE,
    in_block_op_F6::SHAPE,
    in_block_op_F7::SHAPE,
    in_block_op_F8::SHAPE,
    in_block_op_F9::SHAPE,
    in_block_op_FA::SHAPE,
    in_block_op_FB::SHAPE,
    {},
    {},
    in_block_op_FE::SHAPE,
    in_block_op_FF::SHAPE,
    in_block_op_CB_00::SHAPE,
    in_block_op_CB_01::SHAPE,
    in_block_op_CB_02::SHAPE,
    in_block_op_CB_03::SHAPE,
    in_block_op_CB_04::SHAPE,
    in_block_op_CB_05::SHAPE,
    in_block_op_CB_06::SHAPE,
    in_block_op_CB_07::SHAPE,
    in_block_op_CB_08::SHAPE,
    in_block_op_CB_09::SHAPE,
    in_block_op_CB_0A::SHAPE,
    in_block_op_CB_0B::SHAPE,
    in_block_op_CB_0C::SHAPE,
    in_block_op_CB_0D::SHAPE,
    in_block_op_CB_0E::SHAPE,
    in_block_op_CB_0F::SHAPE,
    in_block_op_CB_10::SHAPE,
    in_block_op_CB_11::SHAPE,
    in_block_op_CB_12::SHAPE,
    in_block_op_CB_13::SHAPE,
    in_block_op_CB_14::SHAPE,
    in_block_op_CB_15::SHAPE,
    in_block_op_CB_16::SHAPE,
    in_block_op_CB_17::SHAPE,
    in_block_op_CB_18::SHAPE,
    in_block_op_CB_19::SHAPE,
    in_block_op_CB_1A::SHAPE,
    in_block_op_CB_1B::SHAPE,
    in_block_op_CB_1C::SHAPE,
    in_block_op_CB_1D::SHAPE,
    in_block_op_CB_1E::SHAPE,
    in_block_op_CB_1F::SHAPE,
    in_block_op_CB_20::SHAPE,
    in_block_op_CB_21::SHAPE,
    in_block_op_CB_22::SHAPE,
    in_block_op_CB_23::SHAPE,
    in_block_op_CB_24::SHAPE,
    in_block_op_CB_25::SHAPE,
    in_block_op_CB_26::SHAPE,
    in_block_op_CB_27::SHAPE,
    in_block_op_CB_28::SHAPE,
    in_block_op_CB_29::SHAPE,
    in_block_op_CB_2A::SHAPE,
    in_block_op_CB_2B::SHAPE,
    in_block_op_CB_2C::SHAPE,
    in_block_op_CB_2D::SHAPE,
    in_block_op_CB_2E::SHAPE,
    in_block_op_CB_2F::SHAPE,
    in_block_op_CB_30::SHAPE,
    in_block_op_CB_31::SHAPE,
    in_block_op_CB_32::SHAPE,
    in_block_op_CB_33::SHAPE,
    in_block_op_CB_34::SHAPE,
    in_block_op_CB_35::SHAPE,
    in_block_op_CB_36::SHAPE,
    in_block_op_CB_37::SHAPE,
    in_block_op_CB_38::SHAPE,
    in_block_op_CB_39::SHAPE,
    in_block_op_CB_3A::SHAPE,
    in_block_op_CB_3B::SHAPE,
    in_block_op_CB_3C::SHAPE,
    in_block_op_CB_3D::SHAPE,
    in_block_op_CB_3E::SHAPE,
    in_block_op_CB_3F::SHAPE,
    in_block_op_CB_40::SHAPE,
    in_block_op_CB_41::SHAPE,
    in_block_op_CB_42::SHAPE,
    in_block_op_CB_43::SHAPE,
    in_block_op_CB_44::SHAPE,
    in_block_op_CB_45::SHAPE,
    in_block_op_CB_46::SHAPE,
    in_block_op_CB_47::SHAPE,
    in_block_op_CB_48::SHAPE,
    in_block_op_CB_49::SHAPE,
    in_block_op_CB_4A::SHAPE,
    in_block_op_CB_4B::SHAPE,
    in_block_op_CB_4C::SHAPE,
    in_block_op_CB_4D::SHAPE,
    in_block_op_CB_4E::SHAPE,
    in_block_op_CB_4F::SHAPE,
    in_block_op_CB_50::SHAPE,
    in_block_op_CB_51::SHAPE,
    in_block_op_CB_52::SHAPE,
    in_block_op_CB_53::SHAPE,
    in_block_op_CB_54::SHAPE,
    in_block_op_CB_55::SHAPE,
    in_block_op_CB_56::SHAPE,
    in_block_op_CB_57::SHAPE,
    in_block_op_CB_58::SHAPE,
    in_block_op_CB_59::SHAPE,
    in_block_op_CB_5A::SHAPE,
    in_block_op_CB_5B::SHAPE,
    in_block_op_CB_5C::SHAPE,
    in_block_op_CB_5D::SHAPE,
    in_block_op_CB_5E::SHAPE,
    in_block_op_CB_5F::SHAPE,
    in_block_op_CB_60::SHAPE,
    in_block_op_CB_61::SHAPE,
    in_block_op_CB_62::SHAPE,
    in_block_op_CB_63::SHAPE,
    in_block_op_CB_64::SHAPE,
    in_block_op_CB_65::SHAPE,
    in_block_op_CB_66::SHAPE,
    in_block_op_CB_67::SHAPE,
    in_block_op_CB_68::SHAPE,
    in_block_op_CB_69::SHAPE,
    in_block_op_CB_6A::SHAPE,
    in_block_op_CB_6B::SHAPE,
    in_block_op_CB_6C::SHAPE,
    in_block_op_CB_6D::SHAPE,
    in_block_op_CB_6E::SHAPE,
    in_block_op_CB_6F::SHAPE,
    in_block_op_CB_70::SHAPE,
    in_block_op_CB_71::SHAPE,
    in_block_op_CB_72::SHAPE,
    in_block_op_CB_73::SHAPE,
    in_block_op_CB_74::SHAPE,
    in_block_op_CB_75::SHAPE,
    in_block_op_CB_76::SHAPE,
    in_block_op_CB_77::SHAPE,
    in_block_op_CB_78::SHAPE,
    in_block_op_CB_79::SHAPE,
    in_block_op_CB_7A::SHAPE,
    in_block_op_CB_7B::SHAPE,
    in_block_op_CB_7C::SHAPE,
    in_block_op_CB_7D::SHAPE,
    in_block_op_CB_7E::SHAPE,
    in_block_op_CB_7F::SHAPE,
    in_block_op_CB_80::SHAPE,
    in_block_op_CB_81::SHAPE,
    in_block_op_CB_82::SHAPE,
    in_block_op_CB_83::SHAPE,
    in_block_op_CB_84::SHAPE,
    in_block_op_CB_85::SHAPE,
    in_block_op_CB_86::SHAPE,
    in_block_op_CB_87::SHAPE,
    in_block_op_CB_88::SHAPE,
    in_block_op_CB_89::SHAPE,
    in_block_op_CB_8A::SHAPE,
    in_block_op_CB_8B::SHAPE,
    in_block_op_CB_8C::SHAPE,
    in_block_op_CB_8D::SHAPE,
    in_block_op_CB_8E::SHAPE,
    in_block_op_CB_8F::SHAPE,
    in_block_op_CB_90::SHAPE,
    in_block_op_CB_91::SHAPE,
    in_block_op_CB_92::SHAPE,
    in_block_op_CB_93::SHAPE,
    in_block_op_CB_94::SHAPE,
    in_block_op_CB_95::SHAPE,
    in_block_op_CB_96::SHAPE,
    in_block_op_CB_97::SHAPE,
    in_block_op_CB_98::SHAPE,
    in_block_op_CB_99::SHAPE,
    in_block_op_CB_9A::SHAPE,
    in_block_op_CB_9B::SHAPE,
    in_block_op_CB_9C::SHAPE,
    in_block_op_CB_9D::SHAPE,
    in_block_op_CB_9E::SHAPE,
    in_block_op_CB_9F::SHAPE,
    in_block_op_CB_A0::SHAPE,
    in_block_op_CB_A1::SHAPE,
    in_block_op_CB_A2::SHAPE,
    in_block_op_CB_A3::SHAPE,
    in_block_op_CB_A4::SHAPE,
    in_block_op_CB_A5::SHAPE,
    in_block_op_CB_A6::SHAPE,
    in_block_op_CB_A7::SHAPE,
    in_block_op_CB_A8::SHAPE,
    in_block_op_CB_A9::SHAPE,
    in_block_op_CB_AA::SHAPE,
    in_block_op_CB_AB::SHAPE,
    in_block_op_CB_AC::SHAPE,
    in_block_op_CB_AD::SHAPE,
    in_block_op_CB_AE::SHAPE,
    in_block_op_CB_AF::SHAPE,
    in_block_op_CB_B0::SHAPE,
    in_block_op_CB_B1::SHAPE,
    in_block_op_CB_B2::SHAPE,
    in_block_op_CB_B3::SHAPE,
    in_block_op_CB_B4::SHAPE,
    in_block_op_CB_B5::SHAPE,
    in_block_op_CB_B6::SHAPE,
    in_block_op_CB_B7::SHAPE,
    in_block_op_CB_B8::SHAPE,
    in_block_op_CB_B9::SHAPE,
    in_block_op_CB_BA::SHAPE,
    in_block_op_CB_BB::SHAPE,
    in_block_op_CB_BC::SHAPE,
    in_block_op_CB_BD::SHAPE,
    in_block_op_CB_BE::SHAPE,
    in_block_op_CB_BF::SHAPE,
    in_block_op_CB_C0::SHAPE,
    in_block_op_CB_C1::SHAPE,
    in_block_op_CB_C2::SHAPE,
    in_block_op_CB_C3::SHAPE,
    in_block_op_CB_C4::SHAPE,
    in_block_op_CB_C5::SHAPE,
    in_block_op_CB_C6::SHAPE,
    in_block_op_CB_C7::SHAPE,
    in_block_op_CB_C8::SHAPE,
    in_block_op_CB_C9::SHAPE,
    in_block_op_CB_CA::SHAPE,
    in_block_op_CB_CB::SHAPE,
    in_block_op_CB_CC::SHAPE,
    in_block_op_CB_CD::SHAPE,
    in_block_op_CB_CE::SHAPE,
    in_block_op_CB_CF::SHAPE,
    in_block_op_CB_D0::SHAPE,
    in_block_op_CB_D1::SHAPE,
    in_block_op_CB_D2::SHAPE,
    in_block_op_CB_D3::SHAPE,
    in_block_op_CB_D4::SHAPE,
    in_block_op_CB_D5::SHAPE,
    in_block_op_CB_D6::SHAPE,
    in_block_op_CB_D7::SHAPE,
    in_block_op_CB_D8::SHAPE,
    in_block_op_CB_D9::SHAPE,
    in_block_op_CB_DA::SHAPE,
    in_block_op_CB_DB::SHAPE,
    in_block_op_CB_DC::SHAPE,
    in_block_op_CB_DD::SHAPE,
    in_block_op_CB_DE::SHAPE,
    in_block_op_CB_DF::SHAPE,
    in_block_op_CB_E0::SHAPE,
    in_block_op_CB_E1::SHAPE,
    in_block_op_CB_E2::SHAPE,
    in_block_op_CB_E3::SHAPE,
    in_block_op_CB_E4::SHAPE,
    in_block_op_CB_E5::SHAPE,
    in_block_op_CB_E6::SHAPE,
    in_block_op_CB_E7::SHAPE,
    in_block_op_CB_E8::SHAPE,
    in_block_op_CB_E9::SHAPE,
    in_block_op_CB_EA::SHAPE,
    in_block_op_CB_EB::SHAPE,
    in_block_op_CB_EC::SHAPE,
    in_block_op_CB_ED::SHAPE,
    in_block_op_CB_EE::SHAPE,
    in_block_op_CB_EF::SHAPE,
    in_block_op_CB_F0::SHAPE,
    in_block_op_CB_F1::SHAPE,
    in_block_op_CB_F2::SHAPE,
    in_block_op_CB_F3::SHAPE,
    in_block_op_CB_F4::SHAPE,
    in_block_op_CB_F5::SHAPE,
    in_block_op_CB_F6::SHAPE,
    in_block_op_CB_F7::SHAPE,
    in_block_op_CB_F8::SHAPE,
    in_block_op_CB_F9::SHAPE,
    in_block_op_CB_FA::SHAPE,
    in_block_op_CB_FB::SHAPE,
    in_block_op_CB_FC::SHAPE,
    in_block_op_CB_FD::SHAPE,
    in_block_op_CB_FE::SHAPE,
    in_block_op_CB_FF::SHAPE,
};

// Each run's length and opcodes, in order. An empty one closes the list.
constexpr u16 RUNS[][9] = {
    {2, 0x00, 0x18},
    {2, 0x00, 0xF0},
    {4, 0x00, 0xF0, 0xB7, 0x28},
    {2, 0x00, 0xFA},
    {2, 0x01, 0x09},
    {2, 0x01, 0x0A},
    {2, 0x01, 0xB7},
    {2, 0x02, 0x03},
    {2, 0x02, 0xC9},
    {2, 0x03, 0x03},
    {2, 0x05, 0x20},
    {2, 0x05, 0xC2},
    {2, 0x06, 0x09},
    {2, 0x06, 0x18},
    {2, 0x06, 0x50},
    {2, 0x07, 0x9F},
    {3, 0x07, 0x9F, 0x57},
    {3, 0x07, 0x9F, 0x67},
    {2, 0x09, 0x2A},
    {2, 0x0A, 0x22},
    {3, 0x0A, 0x22, 0x03},
    {5, 0x0A, 0x22, 0x03, 0x15, 0x20},
    {2, 0x0A, 0xE0},
    {3, 0x0A, 0xF8, 0x77},
    {2, 0x0C, 0x0C},
    {2, 0x0D, 0x20},
    {2, 0x0D, 0xC2},
    {2, 0x0E, 0x21},
    {2, 0x11, 0x19},
    {2, 0x11, 0x1A},
    {2, 0x11, 0xCD},
    {2, 0x11, 0xD5},
    {2, 0x11, 0xF8},
    {2, 0x12, 0x13},
    {2, 0x12, 0x1C},
    {3, 0x12, 0x1C, 0x2A},
    {2, 0x12, 0xC9},
    {2, 0x13, 0x1A},
    {3, 0x13, 0x1A, 0x77},
    {2, 0x13, 0x78},
    {2, 0x15, 0x20},
    {2, 0x17, 0x30},
    {3, 0x19, 0x05, 0x20},
    {3, 0x19, 0x5D, 0x54},
    {2, 0x19, 0x7E},
    {2, 0x1A, 0x13},
    {2, 0x1A, 0x22},
    {2, 0x1A, 0x47},
    {2, 0x1A, 0x4F},
    {2, 0x1A, 0x5F},
    {3, 0x1A, 0xF8, 0x77},
    {3, 0x1B, 0x7A, 0xB3},
    {4, 0x1B, 0x7A, 0xB3, 0x20},
    {3, 0x1B, 0x7B, 0xB2},
    {4, 0x1B, 0x7B, 0xB2, 0xC8},
    {2, 0x1D, 0x20},
    {2, 0x1D, 0xC2},
    {2, 0x1E, 0xC9},
    {2, 0x1F, 0x30},
    {2, 0x21, 0x06},
    {2, 0x21, 0x09},
    {2, 0x21, 0x11},
    {2, 0x21, 0x19},
    {3, 0x21, 0x19, 0x7E},
    {2, 0x21, 0x22},
    {2, 0x21, 0x2A},
    {4, 0x21, 0x2A, 0x4F, 0x46},
    {4, 0x21, 0x2A, 0x66, 0x6F},
    {2, 0x21, 0x34},
    {3, 0x21, 0x34, 0x20},
    {2, 0x21, 0x36},
    {2, 0x21, 0x39},
    {2, 0x21, 0x3A},
    {2, 0x21, 0x3E},
    {2, 0x21, 0x46},
    {2, 0x21, 0x4E},
    {2, 0x21, 0x5E},
    {2, 0x21, 0x71},
    {2, 0x21, 0x73},
    {2, 0x21, 0x77},
    {2, 0x21, 0x7B},
    {2, 0x21, 0x7E},
    {4, 0x21, 0x7E, 0xB7, 0xC2},
    {2, 0x21, 0x86},
    {2, 0x21, 0x96},
    {2, 0x21, 0xA6},
    {2, 0x21, 0xBE},
    {3, 0x21, 0xBE, 0x20},
    {2, 0x21, 0xC3},
    {2, 0x21, 0xCD},
    {2, 0x21, 0xE5},
    {3, 0x21, 0xE5, 0xCD},
    {2, 0x21, 0xFA},
    {3, 0x21, 0x121, 0x121},
    {5, 0x21, 0x121, 0x121, 0x06, 0x09},
    {2, 0x22, 0x03},
    {2, 0x22, 0x23},
    {2, 0x22, 0x36},
    {2, 0x22, 0x7E},
    {2, 0x22, 0xC9},
    {2, 0x23, 0x23},
    {2, 0x23, 0x36},
    {2, 0x23, 0x46},
    {2, 0x23, 0x4E},
    {2, 0x23, 0x56},
    {3, 0x23, 0x5E, 0xCD},
    {2, 0x23, 0x70},
    {2, 0x23, 0x77},
    {2, 0x23, 0x78},
    {2, 0x23, 0x7E},
    {2, 0x23, 0x12E},
    {4, 0x23, 0x12E, 0x2B, 0x11E},
    {2, 0x26, 0x6F},
    {2, 0x29, 0x09},
    {2, 0x29, 0x29},
    {3, 0x29, 0x29, 0x09},
    {3, 0x29, 0x29, 0x29},
    {3, 0x29, 0x3D, 0x20},
    {2, 0x2A, 0x02},
    {3, 0x2A, 0x12, 0x13},
    {2, 0x2A, 0x23},
    {2, 0x2A, 0x4F},
    {3, 0x2A, 0x4F, 0x46},
    {2, 0x2A, 0x57},
    {2, 0x2A, 0x5F},
    {3, 0x2A, 0x5F, 0x56},
    {3, 0x2A, 0x66, 0x6F},
    {3, 0x2A, 0xB6, 0x28},
    {2, 0x2A, 0xE0},
    {2, 0x2A, 0xEA},
    {3, 0x2A, 0xFE, 0x28},
    {2, 0x2B, 0x2B},
    {2, 0x2B, 0x3A},
    {2, 0x2B, 0x4E},
    {2, 0x2B, 0x5E},
    {4, 0x2B, 0x5E, 0x23, 0x56},
    {2, 0x2B, 0x77},
    {2, 0x2B, 0x7E},
    {2, 0x2B, 0x11E},
    {4, 0x2B, 0x11E, 0x23, 0x12E},
    {2, 0x2F, 0x5F},
    {4, 0x2F, 0x5F, 0x3E, 0xE0},
    {2, 0x2F, 0xE6},
    {5, 0x2F, 0xE6, 0x137, 0x47, 0x3E},
    {2, 0x33, 0x33},
    {2, 0x33, 0xC9},
    {2, 0x33, 0xCD},
    {2, 0x34, 0x20},
    {2, 0x3A, 0x47},
    {2, 0x3A, 0x6E},
    {3, 0x3A, 0x6E, 0x67},
    {2, 0x3C, 0xE6},
    {2, 0x3C, 0xEA},
    {2, 0x3D, 0x20},
    {2, 0x3D, 0x28},
    {2, 0x3E, 0x17},
    {2, 0x3E, 0x18},
    {3, 0x3E, 0x3D, 0x20},
    {2, 0x3E, 0x88},
    {2, 0x3E, 0x90},
    {3, 0x3E, 0xA3, 0x5F},
    {2, 0x3E, 0xBE},
    {2, 0x3E, 0xCD},
    {2, 0x3E, 0xCE},
    {2, 0x3E, 0xE0},
    {5, 0x3E, 0xE0, 0x3E, 0x3D, 0x20},
    {4, 0x3E, 0xE0, 0x7B, 0xC9},
    {3, 0x3E, 0xE0, 0xC9},
    {4, 0x3E, 0xE0, 0xF0, 0xF0},
    {2, 0x3E, 0xEA},
    {3, 0x3E, 0xEA, 0xC9},
    {3, 0x3E, 0xEA, 0xCD},
    {3, 0x3E, 0xF5, 0x33},
    {4, 0x3E, 0xF5, 0x33, 0xCD},
    {2, 0x3F, 0x38},
    {2, 0x44, 0x4D},
    {3, 0x44, 0xB7, 0xC9},
    {2, 0x46, 0x23},
    {2, 0x47, 0x0A},
    {2, 0x47, 0x3E},
    {4, 0x47, 0x3E, 0xE0, 0x78},
    {2, 0x47, 0x79},
    {2, 0x47, 0xCD},
    {2, 0x47, 0xFA},
    {2, 0x4D, 0x44},
    {3, 0x4D, 0x44, 0x0A},
    {2, 0x4D, 0x114},
    {3, 0x4D, 0x114, 0x44},
    {2, 0x4E, 0x06},
    {2, 0x4F, 0x06},
    {2, 0x4F, 0x3E},
    {2, 0x4F, 0x46},
    {2, 0x4F, 0x78},
    {4, 0x4F, 0x78, 0x9A, 0x47},
    {6, 0x4F, 0x78, 0x9A, 0x47, 0x3F, 0x38},
    {2, 0x4F, 0x7A},
    {2, 0x4F, 0x7B},
    {2, 0x4F, 0xBB},
    {2, 0x4F, 0xFA},
    {2, 0x50, 0x59},
    {3, 0x50, 0x59, 0x115},
    {2, 0x54, 0x5D},
    {2, 0x56, 0x5F},
    {2, 0x57, 0x1A},
    {2, 0x57, 0x96},
    {2, 0x59, 0x50},
    {2, 0x59, 0x115},
    {2, 0x5D, 0x54},
    {2, 0x5E, 0xCD},
    {2, 0x5F, 0x16},
    {2, 0x5F, 0x56},
    {2, 0x5F, 0x78},
    {2, 0x5F, 0x79},
    {2, 0x5F, 0x7A},
    {3, 0x5F, 0x7A, 0x9C},
    {2, 0x5F, 0xC9},
    {2, 0x60, 0x69},
    {2, 0x66, 0x6F},
    {2, 0x69, 0x26},
    {2, 0x69, 0x60},
    {2, 0x6B, 0x62},
    {2, 0x6E, 0x26},
    {2, 0x6F, 0x26},
    {2, 0x72, 0x19},
    {2, 0x77, 0x18},
    {2, 0x77, 0xC9},
    {2, 0x78, 0x17},
    {2, 0x78, 0x22},
    {2, 0x78, 0x8A},
    {2, 0x78, 0xE6},
    {2, 0x79, 0x12},
    {2, 0x79, 0x22},
    {3, 0x79, 0x22, 0x70},
    {2, 0x79, 0x93},
    {2, 0x79, 0x96},
    {3, 0x79, 0xC6, 0x4F},
    {2, 0x79, 0xD6},
    {2, 0x79, 0xE0},
    {2, 0x79, 0xE6},
    {3, 0x79, 0xF5, 0x33},
    {3, 0x7A, 0x77, 0xC9},
    {2, 0x7A, 0xB3},
    {3, 0x7A, 0xB3, 0x20},
    {2, 0x7B, 0x22},
    {3, 0x7B, 0x22, 0x7A},
    {5, 0x7B, 0x22, 0x7A, 0x22, 0xC9},
    {2, 0x7B, 0x95},
    {2, 0x7B, 0xB2},
    {3, 0x7B, 0xB2, 0x20},
    {3, 0x7B, 0xB2, 0xC8},
    {2, 0x7B, 0xBA},
    {2, 0x7B, 0xC9},
    {2, 0x7B, 0xE0},
    {2, 0x7B, 0xEA},
    {2, 0x7C, 0xEA},
    {2, 0x7D, 0x54},
    {5, 0x7D, 0x54, 0xF8, 0x22, 0x72},
    {2, 0x7D, 0xEA},
    {2, 0x7E, 0x12},
    {3, 0x7E, 0x12, 0xC9},
    {2, 0x7E, 0x5F},
    {2, 0x7E, 0x6F},
    {2, 0x7E, 0xCE},
    {2, 0x7E, 0xD6},
    {2, 0x7E, 0xE0},
    {2, 0x7E, 0xE1},
    {3, 0x7E, 0xE1, 0xC9},
    {2, 0x7E, 0xE6},
    {2, 0x7E, 0xEA},
    {3, 0x7E, 0xFE, 0xC2},
    {2, 0x80, 0x47},
    {2, 0x81, 0x4F},
    {2, 0x81, 0x5F},
    {2, 0x83, 0x5F},
    {2, 0x85, 0x6F},
    {3, 0x85, 0x6F, 0x8C},
    {2, 0x86, 0x4F},
    {2, 0x86, 0xE0},
    {2, 0x87, 0x87},
    {2, 0x87, 0xD0},
    {3, 0x8C, 0x95, 0x67},
    {2, 0x91, 0x20},
    {2, 0x91, 0x57},
    {2, 0x93, 0x57},
    {2, 0x95, 0x67},
    {2, 0x96, 0x23},
    {2, 0x98, 0x30},
    {2, 0x9A, 0x47},
    {3, 0x9B, 0x4F, 0x78},
    {2, 0xA0, 0x28},
    {2, 0xA3, 0x5F},
    {4, 0xA3, 0x5F, 0xFE, 0xCA},
    {2, 0xA7, 0xC4},
    {2, 0xA8, 0xA0},
    {3, 0xAF, 0x21, 0x22},
    {2, 0xAF, 0xE0},
    {2, 0xAF, 0xEA},
    {3, 0xAF, 0xEA, 0xC9},
    {3, 0xAF, 0xF5, 0x33},
    {2, 0xB0, 0x137},
    {4, 0xB0, 0x137, 0x47, 0x3E},
    {2, 0xB1, 0x20},
    {3, 0xB3, 0x2F, 0x5F},
    {2, 0xB4, 0x28},
    {2, 0xB5, 0x28},
    {2, 0xB6, 0x28},
    {2, 0xB6, 0xC2},
    {2, 0xB6, 0xCA},
    {2, 0xB7, 0x20},
    {2, 0xB7, 0x28},
    {2, 0xB7, 0xC0},
    {2, 0xB7, 0xC2},
    {2, 0xB7, 0xC8},
    {2, 0xB7, 0xC9},
    {2, 0xB7, 0xCA},
    {2, 0xB8, 0x28},
    {2, 0xBB, 0xD2},
    {2, 0xBE, 0x20},
    {2, 0xBE, 0x28},
    {2, 0xBF, 0x18},
    {2, 0xC1, 0x18},
    {2, 0xC1, 0xC9},
    {3, 0xC1, 0xF1, 0x3D},
    {5, 0xC5, 0x3E, 0xE0, 0xF0, 0xF0},
    {2, 0xC5, 0x79},
    {3, 0xC5, 0x79, 0x9B},
    {2, 0xC5, 0xCD},
    {2, 0xC5, 0xD5},
    {3, 0xC5, 0xF8, 0x4E},
    {5, 0xC5, 0xF8, 0x4E, 0x23, 0x56},
    {2, 0xC6, 0x47},
    {2, 0xC6, 0x4F},
    {2, 0xC6, 0x5F},
    {2, 0xC6, 0x6F},
    {2, 0xC6, 0xBD},
    {2, 0xC6, 0xEA},
    {2, 0xD1, 0xC1},
    {3, 0xD1, 0xC1, 0xF1},
    {2, 0xD1, 0xD5},
    {2, 0xD5, 0xCD},
    {2, 0xD6, 0x20},
    {2, 0xDE, 0x38},
    {2, 0xE0, 0x78},
    {4, 0xE0, 0x78, 0xC1, 0xC9},
    {2, 0xE0, 0xC9},
    {2, 0xE0, 0xF0},
    {6, 0xE0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0},
    {2, 0xE0, 0xFA},
    {2, 0xE1, 0x23},
    {3, 0xE1, 0x23, 0x18},
    {2, 0xE1, 0x7C},
    {2, 0xE1, 0xC1},
    {3, 0xE1, 0xD1, 0xC1},
    {2, 0xE1, 0xD9},
    {2, 0xE1, 0xE5},
    {4, 0xE1, 0xF0, 0xE6, 0x20},
    {2, 0xE5, 0x21},
    {3, 0xE5, 0x21, 0xC3},
    {4, 0xE5, 0x3A, 0x6E, 0x67},
    {5, 0xE5, 0x3A, 0x6E, 0x67, 0xCD},
    {2, 0xE5, 0x7D},
    {4, 0xE5, 0x7D, 0xF8, 0x77},
    {2, 0xE5, 0xCD},
    {2, 0xE5, 0xF0},
    {2, 0xE5, 0xF8},
    {2, 0xE6, 0x20},
    {2, 0xE6, 0x28},
    {2, 0xE6, 0x5F},
    {2, 0xE6, 0x137},
    {3, 0xE6, 0x137, 0xB3},
    {3, 0xE8, 0x21, 0x7E},
    {4, 0xE8, 0x3E, 0xF5, 0x33},
    {2, 0xE8, 0xAF},
    {2, 0xE8, 0xC9},
    {2, 0xE8, 0xCD},
    {3, 0xE8, 0xF8, 0x7E},
    {2, 0xE8, 0xFA},
    {2, 0xEA, 0x21},
    {2, 0xEA, 0x78},
    {2, 0xEA, 0xC9},
    {2, 0xEA, 0xCD},
    {2, 0xEA, 0xE7},
    {2, 0xEA, 0xFA},
    {3, 0xEA, 0x115, 0x114},
    {5, 0xEA, 0x115, 0x114, 0x111, 0x110},
    {8, 0xEA, 0x115, 0x114, 0x111, 0x110, 0xC5, 0x79, 0x9B},
    {2, 0xEE, 0x57},
    {3, 0xF0, 0x2F, 0xE6},
    {7, 0xF0, 0x2F, 0xE6, 0xB0, 0x137, 0x47, 0x3E},
    {2, 0xF0, 0x5F},
    {3, 0xF0, 0x87, 0xD0},
    {2, 0xF0, 0xB8},
    {2, 0xF0, 0xC6},
    {2, 0xF0, 0xD6},
    {2, 0xF0, 0xE6},
    {3, 0xF0, 0xE6, 0x20},
    {3, 0xF0, 0xE6, 0x28},
    {2, 0xF0, 0xF0},
    {3, 0xF0, 0xF0, 0xF0},
    {4, 0xF0, 0xF0, 0xF0, 0xF0},
    {2, 0xF0, 0xF5},
    {2, 0xF0, 0xF6},
    {2, 0xF1, 0x3D},
    {2, 0xF1, 0xC9},
    {2, 0xF1, 0xD9},
    {2, 0xF1, 0xE0},
    {3, 0xF1, 0xE1, 0xD9},
    {2, 0xF1, 0xEA},
    {2, 0xF5, 0x33},
    {3, 0xF5, 0x33, 0xCD},
    {2, 0xF5, 0xC5},
    {3, 0xF5, 0xC5, 0xD5},
    {2, 0xF5, 0xE5},
    {4, 0xF5, 0xE5, 0xC5, 0xD5},
    {2, 0xF8, 0x22},
    {3, 0xF8, 0x22, 0x72},
    {2, 0xF8, 0x2A},
    {4, 0xF8, 0x2A, 0x5F, 0x56},
    {4, 0xF8, 0x2A, 0x66, 0x6F},
    {2, 0xF8, 0x32},
    {3, 0xF8, 0x32, 0x73},
    {2, 0xF8, 0x34},
    {2, 0xF8, 0x35},
    {2, 0xF8, 0x36},
    {2, 0xF8, 0x3A},
    {3, 0xF8, 0x3E, 0xBE},
    {2, 0xF8, 0x4E},
    {3, 0xF8, 0x4E, 0x06},
    {2, 0xF8, 0x5E},
    {4, 0xF8, 0x5E, 0x23, 0x56},
    {3, 0xF8, 0x5E, 0x3E},
    {3, 0xF8, 0x5E, 0x7B},
    {2, 0xF8, 0x71},
    {2, 0xF8, 0x73},
    {2, 0xF8, 0x77},
    {3, 0xF8, 0x77, 0xAF},
    {4, 0xF8, 0x77, 0xF8, 0x7E},
    {3, 0xF8, 0x7B, 0x22},
    {2, 0xF8, 0x7E},
    {3, 0xF8, 0x7E, 0xD6},
    {4, 0xF8, 0x7E, 0xF5, 0x33},
    {2, 0xF8, 0x96},
    {3, 0xFA, 0x21, 0x96},
    {2, 0xFA, 0x3C},
    {3, 0xFA, 0x3C, 0xEA},
    {2, 0xFA, 0x3D},
    {3, 0xFA, 0x3D, 0x20},
    {2, 0xFA, 0x47},
    {3, 0xFA, 0x47, 0xFA},
    {2, 0xFA, 0x4F},
    {2, 0xFA, 0x57},
    {4, 0xFA, 0x57, 0xFA, 0x5F},
    {2, 0xFA, 0x5F},
    {3, 0xFA, 0x5F, 0x16},
    {2, 0xFA, 0x67},
    {2, 0xFA, 0x6F},
    {2, 0xFA, 0x86},
    {2, 0xFA, 0xA7},
    {3, 0xFA, 0xA7, 0xC8},
    {3, 0xFA, 0xB7, 0x20},
    {3, 0xFA, 0xB7, 0x28},
    {3, 0xFA, 0xB7, 0xC8},
    {2, 0xFA, 0xC6},
    {2, 0xFA, 0xCD},
    {2, 0xFA, 0xD6},
    {3, 0xFA, 0xD6, 0x20},
    {2, 0xFA, 0xE0},
    {2, 0xFA, 0xE6},
    {3, 0xFA, 0xE6, 0x20},
    {3, 0xFA, 0xEA, 0xFA},
    {2, 0xFA, 0xF5},
    {3, 0xFA, 0xF8, 0x77},
    {3, 0xFA, 0xFE, 0x20},
    {3, 0xFA, 0xFE, 0x28},
    {3, 0xFA, 0xFE, 0xC2},
    {3, 0xFA, 0xFE, 0xCA},
    {2, 0xFE, 0x20},
    {2, 0xFE, 0x28},
    {2, 0xFE, 0x30},
    {2, 0xFE, 0x38},
    {2, 0xFE, 0xC2},
    {2, 0xFE, 0xCA},
    {2, 0xFE, 0xD2},
    {2, 0xFE, 0xDA},
    {2, 0x111, 0x110},
    {5, 0x111, 0x110, 0xC5, 0x79, 0x9B},
    {2, 0x114, 0x111},
    {3, 0x115, 0x4D, 0x114},
    {2, 0x115, 0x114},
    {4, 0x115, 0x114, 0x111, 0x110},
    {2, 0x121, 0x110},
    {2, 0x121, 0x121},
    {2, 0x123, 0x112},
    {3, 0x123, 0x112, 0x30},
    {2, 0x127, 0x127},
    {2, 0x128, 0x119},
    {4, 0x128, 0x119, 0x128, 0x119},
    {2, 0x12A, 0x11B},
    {2, 0x12F, 0x12F},
    {3, 0x137, 0x47, 0x3E},
    {5, 0x137, 0x47, 0x3E, 0xE0, 0xF0},
    {2, 0x138, 0x119},
    {2, 0x13A, 0x11B},
    {2, 0x13F, 0x13F},
    {2, 0x146, 0x28},
    {2, 0x15C, 0x28},
    {2, 0x17A, 0x20},
    {2, 0x17A, 0x28},
    {2, 0x17B, 0x28},
    {2, 0x17E, 0x28},
    {2, 0x17F, 0x20},
    {2, 0x17F, 0x28},
    {},
};

#include "host_execute.h"

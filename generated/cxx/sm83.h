// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

#include "untranslated.h"

GBX_ANY_CPU GBX_INLINE void op_00(Cpu& cpu, Machine m, int code) {  // nop
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_01(Cpu& cpu, Machine m, int code) {  // ld bc, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.bc;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_02(Cpu& cpu, Machine m, int code) {  // ld [bc], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.bc & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_03(Cpu& cpu, Machine m, int code) {  // inc bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    x += 1;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_04(Cpu& cpu, Machine m, int code) {  // inc b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_05(Cpu& cpu, Machine m, int code) {  // dec b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_06(Cpu& cpu, Machine m, int code) {  // ld b, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_07(Cpu& cpu, Machine m, int code) {  // rlca
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a >> 7;
    cpu.a = ((cpu.a << 1) | out) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_08(Cpu& cpu, Machine m, int code) {  // ld [{n}], sp
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = n & 0xFFFF;
    int address_1 = (n + 1) & 0xFFFF;
    write(cpu, m, address_0, cpu.sp, 0, 0);
    write(cpu, m, address_1, cpu.sp >> 8, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 20;
}

GBX_ANY_CPU GBX_INLINE void op_09(Cpu& cpu, Machine m, int code) {  // add hl, bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0A(Cpu& cpu, Machine m, int code) {  // ld a, [bc]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.bc & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0B(Cpu& cpu, Machine m, int code) {  // dec bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    x -= 1;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0C(Cpu& cpu, Machine m, int code) {  // inc c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_0D(Cpu& cpu, Machine m, int code) {  // dec c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_0E(Cpu& cpu, Machine m, int code) {  // ld c, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_0F(Cpu& cpu, Machine m, int code) {  // rrca
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a & 1;
    cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_10(Cpu& cpu, Machine m, int code) {  // stop
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
#if MODEL_cgb
    disturb(m);
    stop(cpu, m);
#endif  // MODEL_cgb
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_11(Cpu& cpu, Machine m, int code) {  // ld de, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.de;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_12(Cpu& cpu, Machine m, int code) {  // ld [de], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.de & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 4);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_13(Cpu& cpu, Machine m, int code) {  // inc de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    x += 1;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_14(Cpu& cpu, Machine m, int code) {  // inc d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_15(Cpu& cpu, Machine m, int code) {  // dec d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_16(Cpu& cpu, Machine m, int code) {  // ld d, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_17(Cpu& cpu, Machine m, int code) {  // rla
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a >> 7;
    cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_18(Cpu& cpu, Machine m, int code) {  // jr {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    jump(cpu, m, cpu.pc + signed_(n));
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_19(Cpu& cpu, Machine m, int code) {  // add hl, de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1A(Cpu& cpu, Machine m, int code) {  // ld a, [de]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.de & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 4);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1B(Cpu& cpu, Machine m, int code) {  // dec de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    x -= 1;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1C(Cpu& cpu, Machine m, int code) {  // inc e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_1D(Cpu& cpu, Machine m, int code) {  // dec e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_1E(Cpu& cpu, Machine m, int code) {  // ld e, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_1F(Cpu& cpu, Machine m, int code) {  // rra
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int out = cpu.a & 1;
    cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_20(Cpu& cpu, Machine m, int code) {  // jr nz, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (!cpu.zf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_21(Cpu& cpu, Machine m, int code) {  // ld hl, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.hl;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_22(Cpu& cpu, Machine m, int code) {  // ld [hl+], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    cpu.hl = (cpu.hl + 1) & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_23(Cpu& cpu, Machine m, int code) {  // inc hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    x += 1;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_24(Cpu& cpu, Machine m, int code) {  // inc h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_25(Cpu& cpu, Machine m, int code) {  // dec h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_26(Cpu& cpu, Machine m, int code) {  // ld h, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_27(Cpu& cpu, Machine m, int code) {  // daa
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));
    int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));
    int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);
    cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.hf = false;
    cpu.cf = tens != 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_28(Cpu& cpu, Machine m, int code) {  // jr z, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (cpu.zf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_29(Cpu& cpu, Machine m, int code) {  // add hl, hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2A(Cpu& cpu, Machine m, int code) {  // ld a, [hl+]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.hl = (cpu.hl + 1) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2B(Cpu& cpu, Machine m, int code) {  // dec hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    x -= 1;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2C(Cpu& cpu, Machine m, int code) {  // inc l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_2D(Cpu& cpu, Machine m, int code) {  // dec l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_2E(Cpu& cpu, Machine m, int code) {  // ld l, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_2F(Cpu& cpu, Machine m, int code) {  // cpl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.a = ~cpu.a & 0xFF;
    cpu.nf = true;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_30(Cpu& cpu, Machine m, int code) {  // jr nc, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (!cpu.cf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_31(Cpu& cpu, Machine m, int code) {  // ld sp, {y}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int x = cpu.sp;
    int y = (code >> 8) & 0xFFFF;
    x = y;
    cpu.sp = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_32(Cpu& cpu, Machine m, int code) {  // ld [hl-], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    cpu.hl = (cpu.hl - 1) & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_33(Cpu& cpu, Machine m, int code) {  // inc sp
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.sp;
    x += 1;
    cpu.sp = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_34(Cpu& cpu, Machine m, int code) {  // inc [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    write(cpu, m, address_0, x, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_35(Cpu& cpu, Machine m, int code) {  // dec [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    write(cpu, m, address_0, x, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_36(Cpu& cpu, Machine m, int code) {  // ld [hl], {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_37(Cpu& cpu, Machine m, int code) {  // scf
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = true;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_38(Cpu& cpu, Machine m, int code) {  // jr c, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    if (cpu.cf) {
        jump(cpu, m, cpu.pc + signed_(n));
        cpu.prior = cpu.now;
        cpu.now += 12;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_39(Cpu& cpu, Machine m, int code) {  // add hl, sp
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.sp;
    int r = cpu.hl + x;
    int carries = cpu.hl ^ x ^ r;
    cpu.hl = r & 0xFFFF;
    cpu.nf = false;
    cpu.hf = (carries & 0x1000) != 0;
    cpu.cf = r > 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3A(Cpu& cpu, Machine m, int code) {  // ld a, [hl-]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.hl = (cpu.hl - 1) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3B(Cpu& cpu, Machine m, int code) {  // dec sp
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.sp;
    x -= 1;
    cpu.sp = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3C(Cpu& cpu, Machine m, int code) {  // inc a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    x = (x + 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = false;
    cpu.hf = (x & 0xF) == 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_3D(Cpu& cpu, Machine m, int code) {  // dec a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    x = (x - 1) & 0xFF;
    cpu.zf = x == 0;
    cpu.nf = true;
    cpu.hf = (x & 0xF) == 0xF;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_3E(Cpu& cpu, Machine m, int code) {  // ld a, {y}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int y = (code >> 8) & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_3F(Cpu& cpu, Machine m, int code) {  // ccf
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = !cpu.cf;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_40(Cpu& cpu, Machine m, int code) {  // ld b, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.bc >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_41(Cpu& cpu, Machine m, int code) {  // ld b, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_42(Cpu& cpu, Machine m, int code) {  // ld b, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.de >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_43(Cpu& cpu, Machine m, int code) {  // ld b, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_44(Cpu& cpu, Machine m, int code) {  // ld b, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.hl >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_45(Cpu& cpu, Machine m, int code) {  // ld b, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_46(Cpu& cpu, Machine m, int code) {  // ld b, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_47(Cpu& cpu, Machine m, int code) {  // ld b, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int y = cpu.a;
    x = y;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_48(Cpu& cpu, Machine m, int code) {  // ld c, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.bc >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_49(Cpu& cpu, Machine m, int code) {  // ld c, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4A(Cpu& cpu, Machine m, int code) {  // ld c, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.de >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4B(Cpu& cpu, Machine m, int code) {  // ld c, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4C(Cpu& cpu, Machine m, int code) {  // ld c, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.hl >> 8;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4D(Cpu& cpu, Machine m, int code) {  // ld c, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_4E(Cpu& cpu, Machine m, int code) {  // ld c, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_4F(Cpu& cpu, Machine m, int code) {  // ld c, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int y = cpu.a;
    x = y;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_50(Cpu& cpu, Machine m, int code) {  // ld d, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.bc >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_51(Cpu& cpu, Machine m, int code) {  // ld d, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_52(Cpu& cpu, Machine m, int code) {  // ld d, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.de >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_53(Cpu& cpu, Machine m, int code) {  // ld d, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_54(Cpu& cpu, Machine m, int code) {  // ld d, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.hl >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_55(Cpu& cpu, Machine m, int code) {  // ld d, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_56(Cpu& cpu, Machine m, int code) {  // ld d, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_57(Cpu& cpu, Machine m, int code) {  // ld d, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int y = cpu.a;
    x = y;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_58(Cpu& cpu, Machine m, int code) {  // ld e, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.bc >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_59(Cpu& cpu, Machine m, int code) {  // ld e, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5A(Cpu& cpu, Machine m, int code) {  // ld e, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.de >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5B(Cpu& cpu, Machine m, int code) {  // ld e, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5C(Cpu& cpu, Machine m, int code) {  // ld e, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.hl >> 8;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5D(Cpu& cpu, Machine m, int code) {  // ld e, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_5E(Cpu& cpu, Machine m, int code) {  // ld e, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_5F(Cpu& cpu, Machine m, int code) {  // ld e, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int y = cpu.a;
    x = y;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_60(Cpu& cpu, Machine m, int code) {  // ld h, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.bc >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_61(Cpu& cpu, Machine m, int code) {  // ld h, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_62(Cpu& cpu, Machine m, int code) {  // ld h, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.de >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_63(Cpu& cpu, Machine m, int code) {  // ld h, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_64(Cpu& cpu, Machine m, int code) {  // ld h, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.hl >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_65(Cpu& cpu, Machine m, int code) {  // ld h, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_66(Cpu& cpu, Machine m, int code) {  // ld h, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_67(Cpu& cpu, Machine m, int code) {  // ld h, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int y = cpu.a;
    x = y;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_68(Cpu& cpu, Machine m, int code) {  // ld l, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.bc >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_69(Cpu& cpu, Machine m, int code) {  // ld l, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6A(Cpu& cpu, Machine m, int code) {  // ld l, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.de >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6B(Cpu& cpu, Machine m, int code) {  // ld l, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6C(Cpu& cpu, Machine m, int code) {  // ld l, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.hl >> 8;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6D(Cpu& cpu, Machine m, int code) {  // ld l, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_6E(Cpu& cpu, Machine m, int code) {  // ld l, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    int y = read(cpu, m, address_0, 0, 0);
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_6F(Cpu& cpu, Machine m, int code) {  // ld l, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int y = cpu.a;
    x = y;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_70(Cpu& cpu, Machine m, int code) {  // ld [hl], b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_71(Cpu& cpu, Machine m, int code) {  // ld [hl], c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_72(Cpu& cpu, Machine m, int code) {  // ld [hl], d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_73(Cpu& cpu, Machine m, int code) {  // ld [hl], e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_74(Cpu& cpu, Machine m, int code) {  // ld [hl], h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_75(Cpu& cpu, Machine m, int code) {  // ld [hl], l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_76(Cpu& cpu, Machine m, int code) {  // halt
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    disturb(m);
    halt(cpu, m);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_77(Cpu& cpu, Machine m, int code) {  // ld [hl], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int address_0 = cpu.hl & 0xFFFF;
    write(cpu, m, address_0, x, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_78(Cpu& cpu, Machine m, int code) {  // ld a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.bc >> 8;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_79(Cpu& cpu, Machine m, int code) {  // ld a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.bc & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7A(Cpu& cpu, Machine m, int code) {  // ld a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.de >> 8;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7B(Cpu& cpu, Machine m, int code) {  // ld a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.de & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7C(Cpu& cpu, Machine m, int code) {  // ld a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.hl >> 8;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7D(Cpu& cpu, Machine m, int code) {  // ld a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.hl & 0xFF;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_7E(Cpu& cpu, Machine m, int code) {  // ld a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 4);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_7F(Cpu& cpu, Machine m, int code) {  // ld a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int y = cpu.a;
    x = y;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_80(Cpu& cpu, Machine m, int code) {  // add a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_81(Cpu& cpu, Machine m, int code) {  // add a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_82(Cpu& cpu, Machine m, int code) {  // add a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_83(Cpu& cpu, Machine m, int code) {  // add a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_84(Cpu& cpu, Machine m, int code) {  // add a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_85(Cpu& cpu, Machine m, int code) {  // add a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_86(Cpu& cpu, Machine m, int code) {  // add a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_87(Cpu& cpu, Machine m, int code) {  // add a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_88(Cpu& cpu, Machine m, int code) {  // adc a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_89(Cpu& cpu, Machine m, int code) {  // adc a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8A(Cpu& cpu, Machine m, int code) {  // adc a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8B(Cpu& cpu, Machine m, int code) {  // adc a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8C(Cpu& cpu, Machine m, int code) {  // adc a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8D(Cpu& cpu, Machine m, int code) {  // adc a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_8E(Cpu& cpu, Machine m, int code) {  // adc a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_8F(Cpu& cpu, Machine m, int code) {  // adc a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_90(Cpu& cpu, Machine m, int code) {  // sub a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_91(Cpu& cpu, Machine m, int code) {  // sub a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_92(Cpu& cpu, Machine m, int code) {  // sub a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_93(Cpu& cpu, Machine m, int code) {  // sub a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_94(Cpu& cpu, Machine m, int code) {  // sub a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_95(Cpu& cpu, Machine m, int code) {  // sub a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_96(Cpu& cpu, Machine m, int code) {  // sub a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_97(Cpu& cpu, Machine m, int code) {  // sub a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_98(Cpu& cpu, Machine m, int code) {  // sbc a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_99(Cpu& cpu, Machine m, int code) {  // sbc a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9A(Cpu& cpu, Machine m, int code) {  // sbc a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9B(Cpu& cpu, Machine m, int code) {  // sbc a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9C(Cpu& cpu, Machine m, int code) {  // sbc a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9D(Cpu& cpu, Machine m, int code) {  // sbc a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_9E(Cpu& cpu, Machine m, int code) {  // sbc a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_9F(Cpu& cpu, Machine m, int code) {  // sbc a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A0(Cpu& cpu, Machine m, int code) {  // and a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A1(Cpu& cpu, Machine m, int code) {  // and a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A2(Cpu& cpu, Machine m, int code) {  // and a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A3(Cpu& cpu, Machine m, int code) {  // and a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A4(Cpu& cpu, Machine m, int code) {  // and a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A5(Cpu& cpu, Machine m, int code) {  // and a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A6(Cpu& cpu, Machine m, int code) {  // and a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_A7(Cpu& cpu, Machine m, int code) {  // and a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A8(Cpu& cpu, Machine m, int code) {  // xor a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_A9(Cpu& cpu, Machine m, int code) {  // xor a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AA(Cpu& cpu, Machine m, int code) {  // xor a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AB(Cpu& cpu, Machine m, int code) {  // xor a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AC(Cpu& cpu, Machine m, int code) {  // xor a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AD(Cpu& cpu, Machine m, int code) {  // xor a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_AE(Cpu& cpu, Machine m, int code) {  // xor a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_AF(Cpu& cpu, Machine m, int code) {  // xor a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B0(Cpu& cpu, Machine m, int code) {  // or a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B1(Cpu& cpu, Machine m, int code) {  // or a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B2(Cpu& cpu, Machine m, int code) {  // or a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B3(Cpu& cpu, Machine m, int code) {  // or a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B4(Cpu& cpu, Machine m, int code) {  // or a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B5(Cpu& cpu, Machine m, int code) {  // or a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B6(Cpu& cpu, Machine m, int code) {  // or a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_B7(Cpu& cpu, Machine m, int code) {  // or a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B8(Cpu& cpu, Machine m, int code) {  // cp a, b
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc >> 8;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_B9(Cpu& cpu, Machine m, int code) {  // cp a, c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BA(Cpu& cpu, Machine m, int code) {  // cp a, d
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de >> 8;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BB(Cpu& cpu, Machine m, int code) {  // cp a, e
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BC(Cpu& cpu, Machine m, int code) {  // cp a, h
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl >> 8;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BD(Cpu& cpu, Machine m, int code) {  // cp a, l
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_BE(Cpu& cpu, Machine m, int code) {  // cp a, [hl]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_BF(Cpu& cpu, Machine m, int code) {  // cp a, a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.a;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_C0(Cpu& cpu, Machine m, int code) {  // ret nz
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (!cpu.zf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C1(Cpu& cpu, Machine m, int code) {  // pop bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    x |= y << 8;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.bc = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_C2(Cpu& cpu, Machine m, int code) {  // jp nz, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.zf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C3(Cpu& cpu, Machine m, int code) {  // jp {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    jump(cpu, m, n);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_C4(Cpu& cpu, Machine m, int code) {  // call nz, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.zf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C5(Cpu& cpu, Machine m, int code) {  // push bc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.bc;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_C6(Cpu& cpu, Machine m, int code) {  // add a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = cpu.a + x;
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_C7(Cpu& cpu, Machine m, int code) {  // rst $00
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 0;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_C8(Cpu& cpu, Machine m, int code) {  // ret z
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (cpu.zf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_C9(Cpu& cpu, Machine m, int code) {  // ret
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int y = read(cpu, m, address_1, 8, 0);
    cpu.pc = ((y << 8) | x) & 0xFFFF;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CA(Cpu& cpu, Machine m, int code) {  // jp z, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.zf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_CC(Cpu& cpu, Machine m, int code) {  // call z, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.zf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_CD(Cpu& cpu, Machine m, int code) {  // call {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = n & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 16, 0);
    write(cpu, m, address_1, x, 20, 0);
    cpu.prior = cpu.now;
    cpu.now += 24;
}

GBX_ANY_CPU GBX_INLINE void op_CE(Cpu& cpu, Machine m, int code) {  // adc a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = cpu.a + x + int(cpu.cf);
    int carries = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = r > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CF(Cpu& cpu, Machine m, int code) {  // rst $08
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 1;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_D0(Cpu& cpu, Machine m, int code) {  // ret nc
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (!cpu.cf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D1(Cpu& cpu, Machine m, int code) {  // pop de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    x |= y << 8;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.de = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_D2(Cpu& cpu, Machine m, int code) {  // jp nc, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.cf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D4(Cpu& cpu, Machine m, int code) {  // call nc, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (!cpu.cf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D5(Cpu& cpu, Machine m, int code) {  // push de
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.de;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_D6(Cpu& cpu, Machine m, int code) {  // sub a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = cpu.a - x;
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_D7(Cpu& cpu, Machine m, int code) {  // rst $10
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 2;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_D8(Cpu& cpu, Machine m, int code) {  // ret c
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    if (cpu.cf) {
        int address_0 = cpu.sp & 0xFFFF;
        int address_1 = (cpu.sp + 1) & 0xFFFF;
        int x = read(cpu, m, address_0, 8, 0);
        int y = read(cpu, m, address_1, 12, 0);
        cpu.pc = ((y << 8) | x) & 0xFFFF;
        cpu.sp = (cpu.sp + 2) & 0xFFFF;
        cpu.prior = cpu.now;
        cpu.now += 20;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 8;
    }
}

GBX_ANY_CPU GBX_INLINE void op_D9(Cpu& cpu, Machine m, int code) {  // reti
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int y = read(cpu, m, address_1, 8, 0);
    cpu.pc = ((y << 8) | x) & 0xFFFF;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    enable_interrupts(cpu, m);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_DA(Cpu& cpu, Machine m, int code) {  // jp c, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.cf) {
        jump(cpu, m, n);
        cpu.prior = cpu.now;
        cpu.now += 16;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_DC(Cpu& cpu, Machine m, int code) {  // call c, {n}
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    if (cpu.cf) {
        int address_0 = (cpu.sp - 1) & 0xFFFF;
        int address_1 = (cpu.sp - 2) & 0xFFFF;
        int x = cpu.pc;
        cpu.pc = n & 0xFFFF;
        cpu.sp = (cpu.sp - 2) & 0xFFFF;
        write(cpu, m, address_0, x >> 8, 16, 0);
        write(cpu, m, address_1, x, 20, 0);
        cpu.prior = cpu.now;
        cpu.now += 24;
    } else {
        cpu.prior = cpu.now;
        cpu.now += 12;
    }
}

GBX_ANY_CPU GBX_INLINE void op_DE(Cpu& cpu, Machine m, int code) {  // sbc a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    int r = (cpu.a - x) - int(cpu.cf);
    int borrows = cpu.a ^ x ^ r;
    cpu.a = r & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = true;
    cpu.hf = (borrows & 0x10) != 0;
    cpu.cf = r < 0;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_DF(Cpu& cpu, Machine m, int code) {  // rst $18
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 3;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E0(Cpu& cpu, Machine m, int code) {  // ldh [{n}], a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    int address_0 = (0xFF00 | n) & 0xFFFF;
    write_high(cpu, m, address_0, cpu.a, 4, 0);
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_E1(Cpu& cpu, Machine m, int code) {  // pop hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    x |= y << 8;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.hl = x & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_E2(Cpu& cpu, Machine m, int code) {  // ldh [c], a
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
    write_high(cpu, m, address_0, cpu.a, 0, 0);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_E5(Cpu& cpu, Machine m, int code) {  // push hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int x = cpu.hl;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E6(Cpu& cpu, Machine m, int code) {  // and a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.a = cpu.a & x & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_E7(Cpu& cpu, Machine m, int code) {  // rst $20
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 4;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E8(Cpu& cpu, Machine m, int code) {  // add sp, {n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    int r = cpu.sp + signed_(n);
    int carries = cpu.sp ^ signed_(n) ^ r;
    cpu.sp = r & 0xFFFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = (carries & 0x10) != 0;
    cpu.cf = (carries & 0x100) != 0;
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_E9(Cpu& cpu, Machine m, int code) {  // jp hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.pc = cpu.hl & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_EA(Cpu& cpu, Machine m, int code) {  // ld [{n}], a
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = n & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_EE(Cpu& cpu, Machine m, int code) {  // xor a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.a = (cpu.a ^ x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_EF(Cpu& cpu, Machine m, int code) {  // rst $28
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 5;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_F0(Cpu& cpu, Machine m, int code) {  // ldh a, [{n}]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    int address_0 = (0xFF00 | n) & 0xFFFF;
    int x = read_high(cpu, m, address_0, 4, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_F1(Cpu& cpu, Machine m, int code) {  // pop af
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = cpu.sp & 0xFFFF;
    int address_1 = (cpu.sp + 1) & 0xFFFF;
    int x = read(cpu, m, address_0, 0, 0);
    int y = read(cpu, m, address_1, 4, 0);
    cpu.a = y & 0xFF;
    cpu.sp = (cpu.sp + 2) & 0xFFFF;
    cpu.zf = (x & 0x80) != 0;
    cpu.nf = (x & 0x40) != 0;
    cpu.hf = (x & 0x20) != 0;
    cpu.cf = (x & 0x10) != 0;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_F2(Cpu& cpu, Machine m, int code) {  // ldh a, [c]
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = (0xFF00 | (cpu.bc & 0xFF)) & 0xFFFF;
    int x = read_high(cpu, m, address_0, 0, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_F3(Cpu& cpu, Machine m, int code) {  // di
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    disable_interrupts(m);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_F5(Cpu& cpu, Machine m, int code) {  // push af
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, cpu.a, 8, 0);
    write(cpu, m, address_1, flag_byte(cpu), 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_F6(Cpu& cpu, Machine m, int code) {  // or a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.a = (cpu.a | x) & 0xFF;
    cpu.zf = cpu.a == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = false;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_F7(Cpu& cpu, Machine m, int code) {  // rst $30
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 6;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_F8(Cpu& cpu, Machine m, int code) {  // ld hl, sp{n}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int n = (code >> 8) & 0xFF;
    cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;
    cpu.zf = false;
    cpu.nf = false;
    cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;
    cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_F9(Cpu& cpu, Machine m, int code) {  // ld sp, hl
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    cpu.sp = cpu.hl & 0xFFFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_FA(Cpu& cpu, Machine m, int code) {  // ld a, [{n}]
    cpu.pc = (cpu.pc + 3) & 0xFFFF;
    int n = (code >> 8) & 0xFFFF;
    int address_0 = n & 0xFFFF;
    int x = read(cpu, m, address_0, 8, 0);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_FB(Cpu& cpu, Machine m, int code) {  // ei
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    enable_interrupts_soon(cpu, m);
    cpu.prior = cpu.now;
    cpu.now += 4;
}

GBX_ANY_CPU GBX_INLINE void op_FE(Cpu& cpu, Machine m, int code) {  // cp a, {x}
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = (code >> 8) & 0xFF;
    cpu.zf = cpu.a == x;
    cpu.nf = true;
    cpu.hf = (cpu.a & 0xF) < (x & 0xF);
    cpu.cf = cpu.a < x;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_FF(Cpu& cpu, Machine m, int code) {  // rst $38
    cpu.pc = (cpu.pc + 1) & 0xFFFF;
    int i = 7;
    int address_0 = (cpu.sp - 1) & 0xFFFF;
    int address_1 = (cpu.sp - 2) & 0xFFFF;
    int x = cpu.pc;
    cpu.pc = (i * 8) & 0xFFFF;
    cpu.sp = (cpu.sp - 2) & 0xFFFF;
    write(cpu, m, address_0, x >> 8, 8, 0);
    write(cpu, m, address_1, x, 12, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_00(Cpu& cpu, Machine m, int code) {  // rlc b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_01(Cpu& cpu, Machine m, int code) {  // rlc c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_02(Cpu& cpu, Machine m, int code) {  // rlc d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_03(Cpu& cpu, Machine m, int code) {  // rlc e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_04(Cpu& cpu, Machine m, int code) {  // rlc h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_05(Cpu& cpu, Machine m, int code) {  // rlc l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_06(Cpu& cpu, Machine m, int code) {  // rlc [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_07(Cpu& cpu, Machine m, int code) {  // rlc a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x >> 7;
    x = (x << 1) | out;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_08(Cpu& cpu, Machine m, int code) {  // rrc b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_09(Cpu& cpu, Machine m, int code) {  // rrc c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0A(Cpu& cpu, Machine m, int code) {  // rrc d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0B(Cpu& cpu, Machine m, int code) {  // rrc e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0C(Cpu& cpu, Machine m, int code) {  // rrc h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0D(Cpu& cpu, Machine m, int code) {  // rrc l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0E(Cpu& cpu, Machine m, int code) {  // rrc [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_0F(Cpu& cpu, Machine m, int code) {  // rrc a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x = (x >> 1) | (out << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_10(Cpu& cpu, Machine m, int code) {  // rl b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_11(Cpu& cpu, Machine m, int code) {  // rl c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_12(Cpu& cpu, Machine m, int code) {  // rl d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_13(Cpu& cpu, Machine m, int code) {  // rl e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_14(Cpu& cpu, Machine m, int code) {  // rl h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_15(Cpu& cpu, Machine m, int code) {  // rl l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_16(Cpu& cpu, Machine m, int code) {  // rl [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_17(Cpu& cpu, Machine m, int code) {  // rl a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x >> 7;
    x = (x << 1) | int(cpu.cf);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_18(Cpu& cpu, Machine m, int code) {  // rr b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_19(Cpu& cpu, Machine m, int code) {  // rr c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1A(Cpu& cpu, Machine m, int code) {  // rr d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1B(Cpu& cpu, Machine m, int code) {  // rr e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1C(Cpu& cpu, Machine m, int code) {  // rr h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1D(Cpu& cpu, Machine m, int code) {  // rr l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1E(Cpu& cpu, Machine m, int code) {  // rr [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_1F(Cpu& cpu, Machine m, int code) {  // rr a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x = (x >> 1) | (int(cpu.cf) << 7);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_20(Cpu& cpu, Machine m, int code) {  // sla b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_21(Cpu& cpu, Machine m, int code) {  // sla c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_22(Cpu& cpu, Machine m, int code) {  // sla d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_23(Cpu& cpu, Machine m, int code) {  // sla e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_24(Cpu& cpu, Machine m, int code) {  // sla h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_25(Cpu& cpu, Machine m, int code) {  // sla l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_26(Cpu& cpu, Machine m, int code) {  // sla [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_27(Cpu& cpu, Machine m, int code) {  // sla a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x >> 7;
    x <<= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_28(Cpu& cpu, Machine m, int code) {  // sra b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_29(Cpu& cpu, Machine m, int code) {  // sra c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2A(Cpu& cpu, Machine m, int code) {  // sra d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2B(Cpu& cpu, Machine m, int code) {  // sra e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2C(Cpu& cpu, Machine m, int code) {  // sra h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2D(Cpu& cpu, Machine m, int code) {  // sra l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2E(Cpu& cpu, Machine m, int code) {  // sra [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_2F(Cpu& cpu, Machine m, int code) {  // sra a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x = (x >> 1) | (x & 0x80);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_30(Cpu& cpu, Machine m, int code) {  // swap b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_31(Cpu& cpu, Machine m, int code) {  // swap c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_32(Cpu& cpu, Machine m, int code) {  // swap d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_33(Cpu& cpu, Machine m, int code) {  // swap e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_34(Cpu& cpu, Machine m, int code) {  // swap h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_35(Cpu& cpu, Machine m, int code) {  // swap l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_36(Cpu& cpu, Machine m, int code) {  // swap [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_37(Cpu& cpu, Machine m, int code) {  // swap a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = 0;
    x = (x >> 4) | (x << 4);
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_38(Cpu& cpu, Machine m, int code) {  // srl b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_39(Cpu& cpu, Machine m, int code) {  // srl c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3A(Cpu& cpu, Machine m, int code) {  // srl d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3B(Cpu& cpu, Machine m, int code) {  // srl e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3C(Cpu& cpu, Machine m, int code) {  // srl h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3D(Cpu& cpu, Machine m, int code) {  // srl l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3E(Cpu& cpu, Machine m, int code) {  // srl [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_3F(Cpu& cpu, Machine m, int code) {  // srl a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int out = x & 1;
    x >>= 1;
    cpu.zf = (x & 0xFF) == 0;
    cpu.nf = false;
    cpu.hf = false;
    cpu.cf = out != 0;
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_40(Cpu& cpu, Machine m, int code) {  // bit 0, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_41(Cpu& cpu, Machine m, int code) {  // bit 0, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_42(Cpu& cpu, Machine m, int code) {  // bit 0, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_43(Cpu& cpu, Machine m, int code) {  // bit 0, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_44(Cpu& cpu, Machine m, int code) {  // bit 0, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_45(Cpu& cpu, Machine m, int code) {  // bit 0, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_46(Cpu& cpu, Machine m, int code) {  // bit 0, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 0;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_47(Cpu& cpu, Machine m, int code) {  // bit 0, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 0;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_48(Cpu& cpu, Machine m, int code) {  // bit 1, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_49(Cpu& cpu, Machine m, int code) {  // bit 1, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4A(Cpu& cpu, Machine m, int code) {  // bit 1, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4B(Cpu& cpu, Machine m, int code) {  // bit 1, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4C(Cpu& cpu, Machine m, int code) {  // bit 1, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4D(Cpu& cpu, Machine m, int code) {  // bit 1, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4E(Cpu& cpu, Machine m, int code) {  // bit 1, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 1;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_4F(Cpu& cpu, Machine m, int code) {  // bit 1, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 1;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_50(Cpu& cpu, Machine m, int code) {  // bit 2, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_51(Cpu& cpu, Machine m, int code) {  // bit 2, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_52(Cpu& cpu, Machine m, int code) {  // bit 2, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_53(Cpu& cpu, Machine m, int code) {  // bit 2, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_54(Cpu& cpu, Machine m, int code) {  // bit 2, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_55(Cpu& cpu, Machine m, int code) {  // bit 2, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_56(Cpu& cpu, Machine m, int code) {  // bit 2, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 2;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_57(Cpu& cpu, Machine m, int code) {  // bit 2, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 2;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_58(Cpu& cpu, Machine m, int code) {  // bit 3, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_59(Cpu& cpu, Machine m, int code) {  // bit 3, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5A(Cpu& cpu, Machine m, int code) {  // bit 3, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5B(Cpu& cpu, Machine m, int code) {  // bit 3, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5C(Cpu& cpu, Machine m, int code) {  // bit 3, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5D(Cpu& cpu, Machine m, int code) {  // bit 3, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5E(Cpu& cpu, Machine m, int code) {  // bit 3, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 3;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_5F(Cpu& cpu, Machine m, int code) {  // bit 3, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 3;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_60(Cpu& cpu, Machine m, int code) {  // bit 4, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_61(Cpu& cpu, Machine m, int code) {  // bit 4, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_62(Cpu& cpu, Machine m, int code) {  // bit 4, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_63(Cpu& cpu, Machine m, int code) {  // bit 4, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_64(Cpu& cpu, Machine m, int code) {  // bit 4, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_65(Cpu& cpu, Machine m, int code) {  // bit 4, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_66(Cpu& cpu, Machine m, int code) {  // bit 4, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 4;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_67(Cpu& cpu, Machine m, int code) {  // bit 4, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 4;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_68(Cpu& cpu, Machine m, int code) {  // bit 5, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_69(Cpu& cpu, Machine m, int code) {  // bit 5, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6A(Cpu& cpu, Machine m, int code) {  // bit 5, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6B(Cpu& cpu, Machine m, int code) {  // bit 5, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6C(Cpu& cpu, Machine m, int code) {  // bit 5, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6D(Cpu& cpu, Machine m, int code) {  // bit 5, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6E(Cpu& cpu, Machine m, int code) {  // bit 5, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 5;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_6F(Cpu& cpu, Machine m, int code) {  // bit 5, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 5;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_70(Cpu& cpu, Machine m, int code) {  // bit 6, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_71(Cpu& cpu, Machine m, int code) {  // bit 6, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_72(Cpu& cpu, Machine m, int code) {  // bit 6, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_73(Cpu& cpu, Machine m, int code) {  // bit 6, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_74(Cpu& cpu, Machine m, int code) {  // bit 6, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_75(Cpu& cpu, Machine m, int code) {  // bit 6, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_76(Cpu& cpu, Machine m, int code) {  // bit 6, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 6;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_77(Cpu& cpu, Machine m, int code) {  // bit 6, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 6;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_78(Cpu& cpu, Machine m, int code) {  // bit 7, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_79(Cpu& cpu, Machine m, int code) {  // bit 7, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7A(Cpu& cpu, Machine m, int code) {  // bit 7, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7B(Cpu& cpu, Machine m, int code) {  // bit 7, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7C(Cpu& cpu, Machine m, int code) {  // bit 7, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7D(Cpu& cpu, Machine m, int code) {  // bit 7, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7E(Cpu& cpu, Machine m, int code) {  // bit 7, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 7;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 12;
}

GBX_ANY_CPU GBX_INLINE void op_CB_7F(Cpu& cpu, Machine m, int code) {  // bit 7, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 7;
    cpu.zf = ((x >> (i & 31)) & 1) == 0;
    cpu.nf = false;
    cpu.hf = true;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_80(Cpu& cpu, Machine m, int code) {  // res 0, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_81(Cpu& cpu, Machine m, int code) {  // res 0, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_82(Cpu& cpu, Machine m, int code) {  // res 0, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_83(Cpu& cpu, Machine m, int code) {  // res 0, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_84(Cpu& cpu, Machine m, int code) {  // res 0, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_85(Cpu& cpu, Machine m, int code) {  // res 0, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_86(Cpu& cpu, Machine m, int code) {  // res 0, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 0;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_87(Cpu& cpu, Machine m, int code) {  // res 0, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 0;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_88(Cpu& cpu, Machine m, int code) {  // res 1, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_89(Cpu& cpu, Machine m, int code) {  // res 1, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8A(Cpu& cpu, Machine m, int code) {  // res 1, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8B(Cpu& cpu, Machine m, int code) {  // res 1, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8C(Cpu& cpu, Machine m, int code) {  // res 1, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8D(Cpu& cpu, Machine m, int code) {  // res 1, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8E(Cpu& cpu, Machine m, int code) {  // res 1, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 1;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_8F(Cpu& cpu, Machine m, int code) {  // res 1, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 1;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_90(Cpu& cpu, Machine m, int code) {  // res 2, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_91(Cpu& cpu, Machine m, int code) {  // res 2, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_92(Cpu& cpu, Machine m, int code) {  // res 2, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_93(Cpu& cpu, Machine m, int code) {  // res 2, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_94(Cpu& cpu, Machine m, int code) {  // res 2, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_95(Cpu& cpu, Machine m, int code) {  // res 2, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_96(Cpu& cpu, Machine m, int code) {  // res 2, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 2;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_97(Cpu& cpu, Machine m, int code) {  // res 2, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 2;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_98(Cpu& cpu, Machine m, int code) {  // res 3, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_99(Cpu& cpu, Machine m, int code) {  // res 3, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9A(Cpu& cpu, Machine m, int code) {  // res 3, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9B(Cpu& cpu, Machine m, int code) {  // res 3, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9C(Cpu& cpu, Machine m, int code) {  // res 3, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9D(Cpu& cpu, Machine m, int code) {  // res 3, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9E(Cpu& cpu, Machine m, int code) {  // res 3, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 3;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_9F(Cpu& cpu, Machine m, int code) {  // res 3, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 3;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A0(Cpu& cpu, Machine m, int code) {  // res 4, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A1(Cpu& cpu, Machine m, int code) {  // res 4, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A2(Cpu& cpu, Machine m, int code) {  // res 4, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A3(Cpu& cpu, Machine m, int code) {  // res 4, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A4(Cpu& cpu, Machine m, int code) {  // res 4, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A5(Cpu& cpu, Machine m, int code) {  // res 4, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A6(Cpu& cpu, Machine m, int code) {  // res 4, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 4;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A7(Cpu& cpu, Machine m, int code) {  // res 4, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 4;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A8(Cpu& cpu, Machine m, int code) {  // res 5, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_A9(Cpu& cpu, Machine m, int code) {  // res 5, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AA(Cpu& cpu, Machine m, int code) {  // res 5, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AB(Cpu& cpu, Machine m, int code) {  // res 5, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AC(Cpu& cpu, Machine m, int code) {  // res 5, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AD(Cpu& cpu, Machine m, int code) {  // res 5, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AE(Cpu& cpu, Machine m, int code) {  // res 5, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 5;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_AF(Cpu& cpu, Machine m, int code) {  // res 5, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 5;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B0(Cpu& cpu, Machine m, int code) {  // res 6, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B1(Cpu& cpu, Machine m, int code) {  // res 6, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B2(Cpu& cpu, Machine m, int code) {  // res 6, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B3(Cpu& cpu, Machine m, int code) {  // res 6, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B4(Cpu& cpu, Machine m, int code) {  // res 6, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B5(Cpu& cpu, Machine m, int code) {  // res 6, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B6(Cpu& cpu, Machine m, int code) {  // res 6, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 6;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B7(Cpu& cpu, Machine m, int code) {  // res 6, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 6;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B8(Cpu& cpu, Machine m, int code) {  // res 7, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_B9(Cpu& cpu, Machine m, int code) {  // res 7, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BA(Cpu& cpu, Machine m, int code) {  // res 7, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BB(Cpu& cpu, Machine m, int code) {  // res 7, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BC(Cpu& cpu, Machine m, int code) {  // res 7, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BD(Cpu& cpu, Machine m, int code) {  // res 7, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BE(Cpu& cpu, Machine m, int code) {  // res 7, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 7;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x &= ~(1 << (i & 31));
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_BF(Cpu& cpu, Machine m, int code) {  // res 7, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 7;
    x &= ~(1 << (i & 31));
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C0(Cpu& cpu, Machine m, int code) {  // set 0, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C1(Cpu& cpu, Machine m, int code) {  // set 0, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C2(Cpu& cpu, Machine m, int code) {  // set 0, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C3(Cpu& cpu, Machine m, int code) {  // set 0, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C4(Cpu& cpu, Machine m, int code) {  // set 0, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C5(Cpu& cpu, Machine m, int code) {  // set 0, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C6(Cpu& cpu, Machine m, int code) {  // set 0, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 0;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C7(Cpu& cpu, Machine m, int code) {  // set 0, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 0;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C8(Cpu& cpu, Machine m, int code) {  // set 1, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_C9(Cpu& cpu, Machine m, int code) {  // set 1, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CA(Cpu& cpu, Machine m, int code) {  // set 1, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CB(Cpu& cpu, Machine m, int code) {  // set 1, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CC(Cpu& cpu, Machine m, int code) {  // set 1, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CD(Cpu& cpu, Machine m, int code) {  // set 1, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CE(Cpu& cpu, Machine m, int code) {  // set 1, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 1;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_CF(Cpu& cpu, Machine m, int code) {  // set 1, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 1;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D0(Cpu& cpu, Machine m, int code) {  // set 2, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D1(Cpu& cpu, Machine m, int code) {  // set 2, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D2(Cpu& cpu, Machine m, int code) {  // set 2, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D3(Cpu& cpu, Machine m, int code) {  // set 2, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D4(Cpu& cpu, Machine m, int code) {  // set 2, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D5(Cpu& cpu, Machine m, int code) {  // set 2, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D6(Cpu& cpu, Machine m, int code) {  // set 2, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 2;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D7(Cpu& cpu, Machine m, int code) {  // set 2, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 2;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D8(Cpu& cpu, Machine m, int code) {  // set 3, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_D9(Cpu& cpu, Machine m, int code) {  // set 3, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DA(Cpu& cpu, Machine m, int code) {  // set 3, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DB(Cpu& cpu, Machine m, int code) {  // set 3, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DC(Cpu& cpu, Machine m, int code) {  // set 3, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DD(Cpu& cpu, Machine m, int code) {  // set 3, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DE(Cpu& cpu, Machine m, int code) {  // set 3, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 3;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_DF(Cpu& cpu, Machine m, int code) {  // set 3, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 3;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E0(Cpu& cpu, Machine m, int code) {  // set 4, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E1(Cpu& cpu, Machine m, int code) {  // set 4, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E2(Cpu& cpu, Machine m, int code) {  // set 4, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E3(Cpu& cpu, Machine m, int code) {  // set 4, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E4(Cpu& cpu, Machine m, int code) {  // set 4, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E5(Cpu& cpu, Machine m, int code) {  // set 4, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E6(Cpu& cpu, Machine m, int code) {  // set 4, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 4;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E7(Cpu& cpu, Machine m, int code) {  // set 4, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 4;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E8(Cpu& cpu, Machine m, int code) {  // set 5, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_E9(Cpu& cpu, Machine m, int code) {  // set 5, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EA(Cpu& cpu, Machine m, int code) {  // set 5, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EB(Cpu& cpu, Machine m, int code) {  // set 5, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EC(Cpu& cpu, Machine m, int code) {  // set 5, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_ED(Cpu& cpu, Machine m, int code) {  // set 5, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EE(Cpu& cpu, Machine m, int code) {  // set 5, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 5;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_EF(Cpu& cpu, Machine m, int code) {  // set 5, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 5;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F0(Cpu& cpu, Machine m, int code) {  // set 6, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F1(Cpu& cpu, Machine m, int code) {  // set 6, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F2(Cpu& cpu, Machine m, int code) {  // set 6, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F3(Cpu& cpu, Machine m, int code) {  // set 6, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F4(Cpu& cpu, Machine m, int code) {  // set 6, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F5(Cpu& cpu, Machine m, int code) {  // set 6, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F6(Cpu& cpu, Machine m, int code) {  // set 6, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 6;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F7(Cpu& cpu, Machine m, int code) {  // set 6, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 6;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F8(Cpu& cpu, Machine m, int code) {  // set 7, b
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc >> 8;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_F9(Cpu& cpu, Machine m, int code) {  // set 7, c
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.bc & 0xFF;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.bc = (cpu.bc & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FA(Cpu& cpu, Machine m, int code) {  // set 7, d
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de >> 8;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FB(Cpu& cpu, Machine m, int code) {  // set 7, e
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.de & 0xFF;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.de = (cpu.de & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FC(Cpu& cpu, Machine m, int code) {  // set 7, h
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl >> 8;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF) | ((x & 0xFF) << 8);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FD(Cpu& cpu, Machine m, int code) {  // set 7, l
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.hl & 0xFF;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.hl = (cpu.hl & 0xFF00) | (x & 0xFF);
    cpu.prior = cpu.now;
    cpu.now += 8;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FE(Cpu& cpu, Machine m, int code) {  // set 7, [hl]
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int i = 7;
    int address_0 = cpu.hl & 0xFFFF;
    int x = read(cpu, m, address_0, 4, 0);
    x |= 1 << (i & 31);
    write(cpu, m, address_0, x, 8, 0);
    cpu.prior = cpu.now;
    cpu.now += 16;
}

GBX_ANY_CPU GBX_INLINE void op_CB_FF(Cpu& cpu, Machine m, int code) {  // set 7, a
    cpu.pc = (cpu.pc + 2) & 0xFFFF;
    int x = cpu.a;
    int i = 7;
    x |= 1 << (i & 31);
    cpu.a = x & 0xFF;
    cpu.prior = cpu.now;
    cpu.now += 8;
}

#if GBX_SHARED_DATAPATH && GBX_HAS_LANES

// The register's place in the Cpu << 2, plus 1 for its high half or 2 for its low half.
enum Register : u8 {
    REGISTER_a = 4,
    REGISTER_bc = 8,
    REGISTER_de = 12,
    REGISTER_hl = 16,
    REGISTER_sp = 20,
    REGISTER_pc = 24,
    REGISTER_b = 9,
    REGISTER_c = 10,
    REGISTER_d = 13,
    REGISTER_e = 14,
    REGISTER_h = 17,
    REGISTER_l = 18,
};

enum Term : u8 {
    NO_TERM,
    TERM_0xFF00_or_c,
    TERM_0xFF00_or_n,
    TERM_a,
    TERM_bc,
    TERM_bits_3_to_5,
    TERM_bits_8_to_15,
    TERM_bits_8_to_23,
    TERM_cf,
    TERM_de,
    TERM_flag_byte_cpu,
    TERM_hl,
    TERM_n,
    TERM_n_plus_1,
    TERM_not_cf,
    TERM_not_zf,
    TERM_sp,
    TERM_sp_minus_1,
    TERM_sp_minus_2,
    TERM_sp_plus_1,
    TERM_sp_shr_8,
    TERM_x,
    TERM_x_shr_8,
    TERM_zf,
};

enum Effect : u8 {
    NO_EFFECT,
    EFFECT_add_hl_rr,
    EFFECT_add_sp_e,
    EFFECT_alu_hl_adc,
    EFFECT_alu_hl_add,
    EFFECT_alu_hl_and,
    EFFECT_alu_hl_cp,
    EFFECT_alu_hl_or,
    EFFECT_alu_hl_sbc,
    EFFECT_alu_hl_sub,
    EFFECT_alu_hl_xor,
    EFFECT_alu_n_adc,
    EFFECT_alu_n_add,
    EFFECT_alu_n_and,
    EFFECT_alu_n_cp,
    EFFECT_alu_n_or,
    EFFECT_alu_n_sbc,
    EFFECT_alu_n_sub,
    EFFECT_alu_n_xor,
    EFFECT_alu_r_adc,
    EFFECT_alu_r_add,
    EFFECT_alu_r_and,
    EFFECT_alu_r_cp,
    EFFECT_alu_r_or,
    EFFECT_alu_r_sbc,
    EFFECT_alu_r_sub,
    EFFECT_alu_r_xor,
    EFFECT_bit_hl,
    EFFECT_bit_r,
    EFFECT_call,
    EFFECT_call_cc,
    EFFECT_ccf,
    EFFECT_change_bit_hl_res,
    EFFECT_change_bit_hl_set,
    EFFECT_change_bit_r_res,
    EFFECT_change_bit_r_set,
    EFFECT_count_hl_dec,
    EFFECT_count_hl_inc,
    EFFECT_count_r_dec,
    EFFECT_count_r_inc,
    EFFECT_cpl,
    EFFECT_daa,
    EFFECT_dec_rr,
    EFFECT_di,
    EFFECT_ei,
    EFFECT_halt,
    EFFECT_inc_rr,
    EFFECT_jp,
    EFFECT_jp_cc,
    EFFECT_jp_hl,
    EFFECT_jr,
    EFFECT_jr_cc,
    EFFECT_ld_a_bc,
    EFFECT_ld_a_de,
    EFFECT_ld_a_hl,
    EFFECT_ld_a_hld,
    EFFECT_ld_a_hli,
    EFFECT_ld_a_nn,
    EFFECT_ld_hl_sp_e,
    EFFECT_ld_hld_a,
    EFFECT_ld_hli_a,
    EFFECT_ld_r_hl,
    EFFECT_ld_r_n,
    EFFECT_ld_r_r,
    EFFECT_ld_rr_nn,
    EFFECT_ld_sp_hl,
    EFFECT_ldh_a_c,
    EFFECT_ldh_a_n,
    EFFECT_pop,
    EFFECT_pop_af,
    EFFECT_push,
    EFFECT_push_af,
    EFFECT_ret,
    EFFECT_ret_cc,
    EFFECT_reti,
    EFFECT_rotate_a_rla,
    EFFECT_rotate_a_rlca,
    EFFECT_rotate_a_rra,
    EFFECT_rotate_a_rrca,
    EFFECT_rst,
    EFFECT_scf,
    EFFECT_shift_hl_rl,
    EFFECT_shift_hl_rlc,
    EFFECT_shift_hl_rr,
    EFFECT_shift_hl_rrc,
    EFFECT_shift_hl_sla,
    EFFECT_shift_hl_sra,
    EFFECT_shift_hl_srl,
    EFFECT_shift_hl_swap,
    EFFECT_shift_r_rl,
    EFFECT_shift_r_rlc,
    EFFECT_shift_r_rr,
    EFFECT_shift_r_rrc,
    EFFECT_shift_r_sla,
    EFFECT_shift_r_sra,
    EFFECT_shift_r_srl,
    EFFECT_shift_r_swap,
#if MODEL_cgb
    EFFECT_stop,
#endif  // MODEL_cgb
};

enum Cell {
    CELL_condition,
    CELL_cycles,
    CELL_cycles_not_taken,
    CELL_effect,
    CELL_i_input,
    CELL_length,
    CELL_n_input,
    CELL_read_0_address,
    CELL_read_0_at,
    CELL_read_0_lead,
    CELL_read_1_address,
    CELL_read_1_at,
    CELL_read_1_lead,
    CELL_reads,
    CELL_write_0_address,
    CELL_write_0_at,
    CELL_write_0_lead,
    CELL_write_0_value,
    CELL_write_1_address,
    CELL_write_1_at,
    CELL_write_1_lead,
    CELL_write_1_value,
    CELL_writes,
    CELL_x_from,
    CELL_x_input,
    CELL_x_read,
    CELL_x_to,
    CELL_y_from,
    CELL_y_input,
    CELL_y_read,
    CELLS
};

#include "../cupy/cuda_rows.h"

static __device__ const Row ROWS[512] = {
    Row{}.with(CELL_cycles, 4).with(CELL_length, 1),  // 00 nop
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_bc).with(CELL_x_to, REGISTER_bc).with(CELL_y_input, TERM_bits_8_to_23),  // 01 ld bc, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_bc).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 02 ld [bc], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_bc).with(CELL_x_to, REGISTER_bc),  // 03 inc bc
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // 04 inc b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // 05 dec b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_input, TERM_bits_8_to_15),  // 06 ld b, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rlca).with(CELL_length, 1),  // 07 rlca
    Row{}.with(CELL_cycles, 20).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_n).with(CELL_write_0_value, TERM_sp).with(CELL_write_1_address, TERM_n_plus_1).with(CELL_write_1_value, TERM_sp_shr_8).with(CELL_writes, 2),  // 08 ld [{n}], sp
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_bc),  // 09 add hl, bc
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_bc).with(CELL_length, 1).with(CELL_read_0_address, TERM_bc).with(CELL_reads, 1).with(CELL_x_read, 1),  // 0A ld a, [bc]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_bc).with(CELL_x_to, REGISTER_bc),  // 0B dec bc
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // 0C inc c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // 0D dec c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_input, TERM_bits_8_to_15),  // 0E ld c, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rrca).with(CELL_length, 1),  // 0F rrca
#if MODEL_dmg
    Row{}.with(CELL_cycles, 4).with(CELL_length, 2),  // 10 stop
#endif  // MODEL_dmg
#if MODEL_cgb
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_stop).with(CELL_length, 2),  // 10 stop
#endif  // MODEL_cgb
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_de).with(CELL_x_to, REGISTER_de).with(CELL_y_input, TERM_bits_8_to_23),  // 11 ld de, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_de).with(CELL_write_0_lead, 4).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 12 ld [de], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_de).with(CELL_x_to, REGISTER_de),  // 13 inc de
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // 14 inc d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // 15 dec d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_input, TERM_bits_8_to_15),  // 16 ld d, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rla).with(CELL_length, 1),  // 17 rla
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_jr).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 18 jr {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_de),  // 19 add hl, de
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_de).with(CELL_length, 1).with(CELL_read_0_address, TERM_de).with(CELL_read_0_lead, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // 1A ld a, [de]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_de).with(CELL_x_to, REGISTER_de),  // 1B dec de
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // 1C inc e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // 1D dec e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_input, TERM_bits_8_to_15),  // 1E ld e, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_rotate_a_rra).with(CELL_length, 1),  // 1F rra
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 20 jr nz, {n}
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_hl).with(CELL_x_to, REGISTER_hl).with(CELL_y_input, TERM_bits_8_to_23),  // 21 ld hl, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_hli_a).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 22 ld [hl+], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_hl).with(CELL_x_to, REGISTER_hl),  // 23 inc hl
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // 24 inc h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // 25 dec h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_input, TERM_bits_8_to_15),  // 26 ld h, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_daa).with(CELL_length, 1),  // 27 daa
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 28 jr z, {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_hl),  // 29 add hl, hl
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_hli).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 2A ld a, [hl+]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_hl).with(CELL_x_to, REGISTER_hl),  // 2B dec hl
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // 2C inc l
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // 2D dec l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_input, TERM_bits_8_to_15),  // 2E ld l, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_cpl).with(CELL_length, 1),  // 2F cpl
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 30 jr nc, {n}
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_rr_nn).with(CELL_length, 3).with(CELL_x_from, REGISTER_sp).with(CELL_x_to, REGISTER_sp).with(CELL_y_input, TERM_bits_8_to_23),  // 31 ld sp, {y}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_hld_a).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // 32 ld [hl-], a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_inc_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_sp).with(CELL_x_to, REGISTER_sp),  // 33 inc sp
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_count_hl_inc).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // 34 inc [hl]
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_count_hl_dec).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // 35 dec [hl]
    Row{}.with(CELL_cycles, 12).with(CELL_length, 2).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_input, TERM_bits_8_to_15),  // 36 ld [hl], {x}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_scf).with(CELL_length, 1),  // 37 scf
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 12).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_jr_cc).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // 38 jr c, {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_add_hl_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_sp),  // 39 add hl, sp
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_hld).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 3A ld a, [hl-]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_dec_rr).with(CELL_length, 1).with(CELL_x_from, REGISTER_sp).with(CELL_x_to, REGISTER_sp),  // 3B dec sp
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_inc).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // 3C inc a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_count_r_dec).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // 3D dec a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_n).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_input, TERM_bits_8_to_15),  // 3E ld a, {y}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ccf).with(CELL_length, 1),  // 3F ccf
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_b),  // 40 ld b, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_c),  // 41 ld b, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_d),  // 42 ld b, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_e),  // 43 ld b, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_h),  // 44 ld b, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_l),  // 45 ld b, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_read, 1),  // 46 ld b, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b).with(CELL_y_from, REGISTER_a),  // 47 ld b, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_b),  // 48 ld c, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_c),  // 49 ld c, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_d),  // 4A ld c, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_e),  // 4B ld c, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_h),  // 4C ld c, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_l),  // 4D ld c, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_read, 1),  // 4E ld c, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c).with(CELL_y_from, REGISTER_a),  // 4F ld c, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_b),  // 50 ld d, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_c),  // 51 ld d, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_d),  // 52 ld d, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_e),  // 53 ld d, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_h),  // 54 ld d, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_l),  // 55 ld d, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_read, 1),  // 56 ld d, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d).with(CELL_y_from, REGISTER_a),  // 57 ld d, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_b),  // 58 ld e, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_c),  // 59 ld e, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_d),  // 5A ld e, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_e),  // 5B ld e, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_h),  // 5C ld e, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_l),  // 5D ld e, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_read, 1),  // 5E ld e, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e).with(CELL_y_from, REGISTER_a),  // 5F ld e, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_b),  // 60 ld h, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_c),  // 61 ld h, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_d),  // 62 ld h, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_e),  // 63 ld h, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_h),  // 64 ld h, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_l),  // 65 ld h, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_read, 1),  // 66 ld h, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h).with(CELL_y_from, REGISTER_a),  // 67 ld h, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_b),  // 68 ld l, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_c),  // 69 ld l, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_d),  // 6A ld l, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_e),  // 6B ld l, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_h),  // 6C ld l, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_l),  // 6D ld l, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_r_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_read, 1),  // 6E ld l, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l).with(CELL_y_from, REGISTER_a),  // 6F ld l, a
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_b),  // 70 ld [hl], b
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_c),  // 71 ld [hl], c
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_d),  // 72 ld [hl], d
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_e),  // 73 ld [hl], e
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_h),  // 74 ld [hl], h
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_l),  // 75 ld [hl], l
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_halt).with(CELL_length, 1),  // 76 halt
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_from, REGISTER_a),  // 77 ld [hl], a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_b),  // 78 ld a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_c),  // 79 ld a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_d),  // 7A ld a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_e),  // 7B ld a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_h),  // 7C ld a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_l),  // 7D ld a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_a_hl).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_lead, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // 7E ld a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ld_r_r).with(CELL_length, 1).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a).with(CELL_y_from, REGISTER_a),  // 7F ld a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 80 add a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 81 add a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 82 add a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 83 add a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 84 add a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 85 add a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_add).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 86 add a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_add).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 87 add a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 88 adc a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 89 adc a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 8A adc a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 8B adc a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 8C adc a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 8D adc a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_adc).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 8E adc a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_adc).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 8F adc a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 90 sub a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 91 sub a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 92 sub a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 93 sub a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 94 sub a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 95 sub a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_sub).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 96 sub a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sub).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 97 sub a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // 98 sbc a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // 99 sbc a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // 9A sbc a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // 9B sbc a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // 9C sbc a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // 9D sbc a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_sbc).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // 9E sbc a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_sbc).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // 9F sbc a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // A0 and a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // A1 and a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // A2 and a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // A3 and a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // A4 and a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // A5 and a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_and).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // A6 and a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_and).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // A7 and a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // A8 xor a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // A9 xor a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // AA xor a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // AB xor a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // AC xor a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // AD xor a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_xor).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // AE xor a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_xor).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // AF xor a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // B0 or a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // B1 or a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // B2 or a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // B3 or a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // B4 or a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // B5 or a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_or).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // B6 or a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_or).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // B7 or a, a
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_b),  // B8 cp a, b
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_c),  // B9 cp a, c
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_d),  // BA cp a, d
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_e),  // BB cp a, e
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_h),  // BC cp a, h
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_l),  // BD cp a, l
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_hl_cp).with(CELL_length, 1).with(CELL_read_0_address, TERM_hl).with(CELL_reads, 1).with(CELL_x_read, 1),  // BE cp a, [hl]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_alu_r_cp).with(CELL_length, 1).with(CELL_x_from, REGISTER_a),  // BF cp a, a
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // C0 ret nz
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_from, REGISTER_bc).with(CELL_x_read, 1).with(CELL_x_to, REGISTER_bc).with(CELL_y_read, 2),  // C1 pop bc
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // C2 jp nz, {n}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_jp).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // C3 jp {n}
    Row{}.with(CELL_condition, TERM_not_zf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // C4 call nz, {n}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2).with(CELL_x_from, REGISTER_bc),  // C5 push bc
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_add).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // C6 add a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // C7 rst $00
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // C8 ret z
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_ret).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 4).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 8).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // C9 ret
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // CA jp z, {n}
    Row{},  // CB
    Row{}.with(CELL_condition, TERM_zf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // CC call z, {n}
    Row{}.with(CELL_cycles, 24).with(CELL_effect, EFFECT_call).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // CD call {n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_adc).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // CE adc a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // CF rst $08
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // D0 ret nc
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_from, REGISTER_de).with(CELL_x_read, 1).with(CELL_x_to, REGISTER_de).with(CELL_y_read, 2),  // D1 pop de
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // D2 jp nc, {n}
    Row{},  // D3
    Row{}.with(CELL_condition, TERM_not_cf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // D4 call nc, {n}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2).with(CELL_x_from, REGISTER_de),  // D5 push de
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_sub).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // D6 sub a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // D7 rst $10
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 20).with(CELL_cycles_not_taken, 8).with(CELL_effect, EFFECT_ret_cc).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 8).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 12).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // D8 ret c
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_reti).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_0_at, 4).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 8).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // D9 reti
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 16).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_jp_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23),  // DA jp c, {n}
    Row{},  // DB
    Row{}.with(CELL_condition, TERM_cf).with(CELL_cycles, 24).with(CELL_cycles_not_taken, 12).with(CELL_effect, EFFECT_call_cc).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 16).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 20).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // DC call c, {n}
    Row{},  // DD
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_sbc).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // DE sbc a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // DF rst $18
    Row{}.with(CELL_cycles, 12).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15).with(CELL_write_0_address, TERM_0xFF00_or_n).with(CELL_write_0_at, 4).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // E0 ldh [{n}], a
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_from, REGISTER_hl).with(CELL_x_read, 1).with(CELL_x_to, REGISTER_hl).with(CELL_y_read, 2),  // E1 pop hl
    Row{}.with(CELL_cycles, 8).with(CELL_length, 1).with(CELL_write_0_address, TERM_0xFF00_or_c).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // E2 ldh [c], a
    Row{},  // E3
    Row{},  // E4
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2).with(CELL_x_from, REGISTER_hl),  // E5 push hl
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_and).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // E6 and a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // E7 rst $20
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_add_sp_e).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // E8 add sp, {n}
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_jp_hl).with(CELL_length, 1),  // E9 jp hl
    Row{}.with(CELL_cycles, 16).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_write_0_address, TERM_n).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_a).with(CELL_writes, 1),  // EA ld [{n}], a
    Row{},  // EB
    Row{},  // EC
    Row{},  // ED
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_xor).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // EE xor a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // EF rst $28
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ldh_a_n).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15).with(CELL_read_0_address, TERM_0xFF00_or_n).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // F0 ldh a, [{n}]
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_pop_af).with(CELL_length, 1).with(CELL_read_0_address, TERM_sp).with(CELL_read_1_address, TERM_sp_plus_1).with(CELL_read_1_at, 4).with(CELL_reads, 2).with(CELL_x_read, 1).with(CELL_y_read, 2),  // F1 pop af
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ldh_a_c).with(CELL_length, 1).with(CELL_read_0_address, TERM_0xFF00_or_c).with(CELL_reads, 1).with(CELL_x_read, 1),  // F2 ldh a, [c]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_di).with(CELL_length, 1),  // F3 di
    Row{},  // F4
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_push_af).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_a).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_flag_byte_cpu).with(CELL_writes, 2),  // F5 push af
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_or).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // F6 or a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // F7 rst $30
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_ld_hl_sp_e).with(CELL_length, 2).with(CELL_n_input, TERM_bits_8_to_15),  // F8 ld hl, sp{n}
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_ld_sp_hl).with(CELL_length, 1),  // F9 ld sp, hl
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_ld_a_nn).with(CELL_length, 3).with(CELL_n_input, TERM_bits_8_to_23).with(CELL_read_0_address, TERM_n).with(CELL_read_0_at, 8).with(CELL_reads, 1).with(CELL_x_read, 1),  // FA ld a, [{n}]
    Row{}.with(CELL_cycles, 4).with(CELL_effect, EFFECT_ei).with(CELL_length, 1),  // FB ei
    Row{},  // FC
    Row{},  // FD
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_alu_n_cp).with(CELL_length, 2).with(CELL_x_input, TERM_bits_8_to_15),  // FE cp a, {x}
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_rst).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 1).with(CELL_write_0_address, TERM_sp_minus_1).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x_shr_8).with(CELL_write_1_address, TERM_sp_minus_2).with(CELL_write_1_at, 12).with(CELL_write_1_value, TERM_x).with(CELL_writes, 2),  // FF rst $38
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 00 rlc b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 01 rlc c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 02 rlc d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 03 rlc e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 04 rlc h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 05 rlc l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rlc).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 06 rlc [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rlc).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 07 rlc a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 08 rrc b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 09 rrc c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 0A rrc d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 0B rrc e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 0C rrc h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 0D rrc l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rrc).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 0E rrc [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rrc).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 0F rrc a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 10 rl b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 11 rl c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 12 rl d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 13 rl e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 14 rl h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 15 rl l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rl).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 16 rl [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rl).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 17 rl a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 18 rr b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 19 rr c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 1A rr d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 1B rr e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 1C rr h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 1D rr l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_rr).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 1E rr [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_rr).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 1F rr a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 20 sla b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 21 sla c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 22 sla d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 23 sla e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 24 sla h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 25 sla l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_sla).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 26 sla [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sla).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 27 sla a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 28 sra b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 29 sra c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 2A sra d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 2B sra e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 2C sra h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 2D sra l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_sra).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 2E sra [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_sra).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 2F sra a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 30 swap b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 31 swap c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 32 swap d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 33 swap e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 34 swap h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 35 swap l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_swap).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 36 swap [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_swap).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 37 swap a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 38 srl b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 39 srl c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 3A srl d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 3B srl e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 3C srl h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 3D srl l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_shift_hl_srl).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 3E srl [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_shift_r_srl).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 3F srl a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 40 bit 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 41 bit 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 42 bit 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 43 bit 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 44 bit 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 45 bit 0, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 46 bit 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 47 bit 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 48 bit 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 49 bit 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 4A bit 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 4B bit 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 4C bit 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 4D bit 1, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 4E bit 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 4F bit 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 50 bit 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 51 bit 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 52 bit 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 53 bit 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 54 bit 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 55 bit 2, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 56 bit 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 57 bit 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 58 bit 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 59 bit 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 5A bit 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 5B bit 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 5C bit 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 5D bit 3, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 5E bit 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 5F bit 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 60 bit 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 61 bit 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 62 bit 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 63 bit 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 64 bit 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 65 bit 4, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 66 bit 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 67 bit 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 68 bit 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 69 bit 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 6A bit 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 6B bit 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 6C bit 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 6D bit 5, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 6E bit 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 6F bit 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 70 bit 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 71 bit 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 72 bit 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 73 bit 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 74 bit 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 75 bit 6, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 76 bit 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 77 bit 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b),  // CB 78 bit 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c),  // CB 79 bit 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d),  // CB 7A bit 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e),  // CB 7B bit 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h),  // CB 7C bit 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l),  // CB 7D bit 7, l
    Row{}.with(CELL_cycles, 12).with(CELL_effect, EFFECT_bit_hl).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_x_read, 1),  // CB 7E bit 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_bit_r).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a),  // CB 7F bit 7, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 80 res 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 81 res 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 82 res 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 83 res 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 84 res 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 85 res 0, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 86 res 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 87 res 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 88 res 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 89 res 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 8A res 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 8B res 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 8C res 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 8D res 1, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 8E res 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 8F res 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 90 res 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 91 res 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 92 res 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 93 res 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 94 res 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 95 res 2, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 96 res 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 97 res 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB 98 res 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB 99 res 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB 9A res 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB 9B res 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB 9C res 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB 9D res 3, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB 9E res 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB 9F res 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB A0 res 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB A1 res 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB A2 res 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB A3 res 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB A4 res 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB A5 res 4, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB A6 res 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB A7 res 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB A8 res 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB A9 res 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB AA res 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB AB res 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB AC res 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB AD res 5, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB AE res 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB AF res 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB B0 res 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB B1 res 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB B2 res 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB B3 res 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB B4 res 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB B5 res 6, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB B6 res 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB B7 res 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB B8 res 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB B9 res 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB BA res 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB BB res 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB BC res 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB BD res 7, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB BE res 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_res).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB BF res 7, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB C0 set 0, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB C1 set 0, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB C2 set 0, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB C3 set 0, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB C4 set 0, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB C5 set 0, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB C6 set 0, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB C7 set 0, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB C8 set 1, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB C9 set 1, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB CA set 1, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB CB set 1, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB CC set 1, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB CD set 1, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB CE set 1, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB CF set 1, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB D0 set 2, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB D1 set 2, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB D2 set 2, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB D3 set 2, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB D4 set 2, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB D5 set 2, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB D6 set 2, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB D7 set 2, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB D8 set 3, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB D9 set 3, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB DA set 3, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB DB set 3, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB DC set 3, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB DD set 3, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB DE set 3, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB DF set 3, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB E0 set 4, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB E1 set 4, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB E2 set 4, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB E3 set 4, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB E4 set 4, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB E5 set 4, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB E6 set 4, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB E7 set 4, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB E8 set 5, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB E9 set 5, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB EA set 5, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB EB set 5, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB EC set 5, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB ED set 5, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB EE set 5, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB EF set 5, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB F0 set 6, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB F1 set 6, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB F2 set 6, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB F3 set 6, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB F4 set 6, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB F5 set 6, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB F6 set 6, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB F7 set 6, a
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_b).with(CELL_x_to, REGISTER_b),  // CB F8 set 7, b
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_c).with(CELL_x_to, REGISTER_c),  // CB F9 set 7, c
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_d).with(CELL_x_to, REGISTER_d),  // CB FA set 7, d
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_e).with(CELL_x_to, REGISTER_e),  // CB FB set 7, e
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_h).with(CELL_x_to, REGISTER_h),  // CB FC set 7, h
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_l).with(CELL_x_to, REGISTER_l),  // CB FD set 7, l
    Row{}.with(CELL_cycles, 16).with(CELL_effect, EFFECT_change_bit_hl_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_read_0_address, TERM_hl).with(CELL_read_0_at, 4).with(CELL_reads, 1).with(CELL_write_0_address, TERM_hl).with(CELL_write_0_at, 8).with(CELL_write_0_value, TERM_x).with(CELL_writes, 1).with(CELL_x_read, 1),  // CB FE set 7, [hl]
    Row{}.with(CELL_cycles, 8).with(CELL_effect, EFFECT_change_bit_r_set).with(CELL_i_input, TERM_bits_3_to_5).with(CELL_length, 2).with(CELL_x_from, REGISTER_a).with(CELL_x_to, REGISTER_a),  // CB FF set 7, a
};

GBX_INLINE RowAt row_at(Machine, int opcode) { return &ROWS[opcode]; }

GBX_ANY_CPU GBX_INLINE int whole_register(Cpu& cpu, int which) {
    int value = 0;
    value = ((which & (-4)) == REGISTER_a) ? cpu.a : value;
    value = ((which & (-4)) == REGISTER_bc) ? cpu.bc : value;
    value = ((which & (-4)) == REGISTER_de) ? cpu.de : value;
    value = ((which & (-4)) == REGISTER_hl) ? cpu.hl : value;
    value = ((which & (-4)) == REGISTER_sp) ? cpu.sp : value;
    value = ((which & (-4)) == REGISTER_pc) ? cpu.pc : value;
    return value;
}

GBX_ANY_CPU GBX_INLINE int read_register(Cpu& cpu, int which) {
    return (whole_register(cpu, which) >> (8 * (which & 1))) & (((which & 3) != 0) ? 0xFF : 0xFFFF);
}

GBX_ANY_CPU GBX_INLINE void write_register(Cpu& cpu, int which, int value) {
    int bits = (((which & 3) != 0) ? 0xFF : 0xFFFF) << (8 * (which & 1));
    int merged = (whole_register(cpu, which) & ~bits) | (((value & 0xFFFF) << (8 * (which & 1))) & bits);
    cpu.a = ((which & (-4)) == REGISTER_a) ? (merged & 0xFF) : cpu.a;
    cpu.bc = ((which & (-4)) == REGISTER_bc) ? merged : cpu.bc;
    cpu.de = ((which & (-4)) == REGISTER_de) ? merged : cpu.de;
    cpu.hl = ((which & (-4)) == REGISTER_hl) ? merged : cpu.hl;
    cpu.sp = ((which & (-4)) == REGISTER_sp) ? merged : cpu.sp;
    cpu.pc = ((which & (-4)) == REGISTER_pc) ? merged : cpu.pc;
}

GBX_ANY_CPU GBX_INLINE void run_opcode(Cpu& cpu, Machine m, int opcode, int code) {
    RowAt row = row_at(m, opcode);
    if (row_cell(row, CELL_length) == 0) {
        stop_at_illegal(cpu, m, (opcode < 0x100) ? opcode : 0xCB);
        return;
    }
    cpu.pc = (cpu.pc + row_cell(row, CELL_length)) & 0xFFFF;
    int i = 0;
    int n = 0;
    int x = read_register(cpu, row_cell(row, CELL_x_from));
    int y = read_register(cpu, row_cell(row, CELL_y_from));
    i = (row_cell(row, CELL_i_input) == TERM_bits_3_to_5) ? ((code >> 3) & 7) : i;
    n = (row_cell(row, CELL_n_input) == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : n;
    n = (row_cell(row, CELL_n_input) == TERM_bits_8_to_23) ? ((code >> 8) & 0xFFFF) : n;
    x = (row_cell(row, CELL_x_input) == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : x;
    y = (row_cell(row, CELL_y_input) == TERM_bits_8_to_15) ? ((code >> 8) & 0xFF) : y;
    y = (row_cell(row, CELL_y_input) == TERM_bits_8_to_23) ? ((code >> 8) & 0xFFFF) : y;
    bool taken = true;
    taken = (row_cell(row, CELL_condition) == TERM_cf) ? cpu.cf : taken;
    taken = (row_cell(row, CELL_condition) == TERM_not_cf) ? !cpu.cf : taken;
    taken = (row_cell(row, CELL_condition) == TERM_not_zf) ? !cpu.zf : taken;
    taken = (row_cell(row, CELL_condition) == TERM_zf) ? cpu.zf : taken;
    if (!taken) {
        cpu.prior = cpu.now;
        cpu.now += row_cell(row, CELL_cycles_not_taken);
        return;
    }
    int write_0_address = 0;
    int write_1_address = 0;
    if (row_cell(row, CELL_writes) != 0) {
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_0xFF00_or_c) ? (0xFF00 | (cpu.bc & 0xFF)) : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_0xFF00_or_n) ? (0xFF00 | n) : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_bc) ? cpu.bc : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_de) ? cpu.de : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_hl) ? cpu.hl : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_n) ? n : write_0_address;
        write_0_address = (row_cell(row, CELL_write_0_address) == TERM_sp_minus_1) ? (cpu.sp - 1) : write_0_address;
        write_1_address = (row_cell(row, CELL_write_1_address) == TERM_n_plus_1) ? (n + 1) : write_1_address;
        write_1_address = (row_cell(row, CELL_write_1_address) == TERM_sp_minus_2) ? (cpu.sp - 2) : write_1_address;
    }
    if (row_cell(row, CELL_reads) != 0) {
        int read_0_address = 0;
        int read_1_address = 0;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_0xFF00_or_c) ? (0xFF00 | (cpu.bc & 0xFF)) : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_0xFF00_or_n) ? (0xFF00 | n) : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_bc) ? cpu.bc : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_de) ? cpu.de : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_hl) ? cpu.hl : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_n) ? n : read_0_address;
        read_0_address = (row_cell(row, CELL_read_0_address) == TERM_sp) ? cpu.sp : read_0_address;
        read_1_address = (row_cell(row, CELL_read_1_address) == TERM_sp_plus_1) ? (cpu.sp + 1) : read_1_address;
        GBX_ROLLED for (int access = 0, access_stop = row_cell(row, CELL_reads); access < access_stop; access += 1) {
            int data = read(cpu, m, ((access == 0) ? read_0_address : read_1_address) & 0xFFFF, (access == 0) ? row_cell(row, CELL_read_0_at) : row_cell(row, CELL_read_1_at), (access == 0) ? row_cell(row, CELL_read_0_lead) : row_cell(row, CELL_read_1_lead));
            x = (row_cell(row, CELL_x_read) == (access + 1)) ? data : x;
            y = (row_cell(row, CELL_y_read) == (access + 1)) ? data : y;
        }
    }
    switch (row_cell(row, CELL_effect)) {
    case EFFECT_add_hl_rr:
        {
            int r = cpu.hl + x;  // add_hl_rr
            int carries = cpu.hl ^ x ^ r;  // add_hl_rr
            cpu.hl = r & 0xFFFF;  // add_hl_rr
            cpu.nf = false;  // add_hl_rr
            cpu.hf = (carries & 0x1000) != 0;  // add_hl_rr
            cpu.cf = r > 0xFFFF;  // add_hl_rr
            break;
        }
    case EFFECT_add_sp_e:
        {
            int r = cpu.sp + signed_(n);  // add_sp_e
            int carries = cpu.sp ^ signed_(n) ^ r;  // add_sp_e
            cpu.sp = r & 0xFFFF;  // add_sp_e
            cpu.zf = false;  // add_sp_e
            cpu.nf = false;  // add_sp_e
            cpu.hf = (carries & 0x10) != 0;  // add_sp_e
            cpu.cf = (carries & 0x100) != 0;  // add_sp_e
            break;
        }
    case EFFECT_alu_hl_adc:
    case EFFECT_alu_n_adc:
    case EFFECT_alu_r_adc:
        {
            int r = cpu.a + x + int(cpu.cf);  // alu_hl_adc alu_n_adc alu_r_adc
            int carries = cpu.a ^ x ^ r;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.a = r & 0xFF;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.zf = cpu.a == 0;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.nf = false;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.hf = (carries & 0x10) != 0;  // alu_hl_adc alu_n_adc alu_r_adc
            cpu.cf = r > 0xFF;  // alu_hl_adc alu_n_adc alu_r_adc
            break;
        }
    case EFFECT_alu_hl_add:
    case EFFECT_alu_n_add:
    case EFFECT_alu_r_add:
        {
            int r = cpu.a + x;  // alu_hl_add alu_n_add alu_r_add
            int carries = cpu.a ^ x ^ r;  // alu_hl_add alu_n_add alu_r_add
            cpu.a = r & 0xFF;  // alu_hl_add alu_n_add alu_r_add
            cpu.zf = cpu.a == 0;  // alu_hl_add alu_n_add alu_r_add
            cpu.nf = false;  // alu_hl_add alu_n_add alu_r_add
            cpu.hf = (carries & 0x10) != 0;  // alu_hl_add alu_n_add alu_r_add
            cpu.cf = r > 0xFF;  // alu_hl_add alu_n_add alu_r_add
            break;
        }
    case EFFECT_alu_hl_and:
    case EFFECT_alu_n_and:
    case EFFECT_alu_r_and:
        cpu.a = cpu.a & x & 0xFF;  // alu_hl_and alu_n_and alu_r_and
        cpu.zf = cpu.a == 0;  // alu_hl_and alu_n_and alu_r_and
        cpu.nf = false;  // alu_hl_and alu_n_and alu_r_and
        cpu.hf = true;  // alu_hl_and alu_n_and alu_r_and
        cpu.cf = false;  // alu_hl_and alu_n_and alu_r_and
        break;
    case EFFECT_alu_hl_cp:
    case EFFECT_alu_n_cp:
    case EFFECT_alu_r_cp:
        cpu.zf = cpu.a == x;  // alu_hl_cp alu_n_cp alu_r_cp
        cpu.nf = true;  // alu_hl_cp alu_n_cp alu_r_cp
        cpu.hf = (cpu.a & 0xF) < (x & 0xF);  // alu_hl_cp alu_n_cp alu_r_cp
        cpu.cf = cpu.a < x;  // alu_hl_cp alu_n_cp alu_r_cp
        break;
    case EFFECT_alu_hl_or:
    case EFFECT_alu_n_or:
    case EFFECT_alu_r_or:
        cpu.a = (cpu.a | x) & 0xFF;  // alu_hl_or alu_n_or alu_r_or
        cpu.zf = cpu.a == 0;  // alu_hl_or alu_n_or alu_r_or
        cpu.nf = false;  // alu_hl_or alu_n_or alu_r_or
        cpu.hf = false;  // alu_hl_or alu_n_or alu_r_or
        cpu.cf = false;  // alu_hl_or alu_n_or alu_r_or
        break;
    case EFFECT_alu_hl_sbc:
    case EFFECT_alu_n_sbc:
    case EFFECT_alu_r_sbc:
        {
            int r = (cpu.a - x) - int(cpu.cf);  // alu_hl_sbc alu_n_sbc alu_r_sbc
            int borrows = cpu.a ^ x ^ r;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.a = r & 0xFF;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.zf = cpu.a == 0;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.nf = true;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.hf = (borrows & 0x10) != 0;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            cpu.cf = r < 0;  // alu_hl_sbc alu_n_sbc alu_r_sbc
            break;
        }
    case EFFECT_alu_hl_sub:
    case EFFECT_alu_n_sub:
    case EFFECT_alu_r_sub:
        {
            int r = cpu.a - x;  // alu_hl_sub alu_n_sub alu_r_sub
            int borrows = cpu.a ^ x ^ r;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.a = r & 0xFF;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.zf = cpu.a == 0;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.nf = true;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.hf = (borrows & 0x10) != 0;  // alu_hl_sub alu_n_sub alu_r_sub
            cpu.cf = r < 0;  // alu_hl_sub alu_n_sub alu_r_sub
            break;
        }
    case EFFECT_alu_hl_xor:
    case EFFECT_alu_n_xor:
    case EFFECT_alu_r_xor:
        cpu.a = (cpu.a ^ x) & 0xFF;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.zf = cpu.a == 0;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.nf = false;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.hf = false;  // alu_hl_xor alu_n_xor alu_r_xor
        cpu.cf = false;  // alu_hl_xor alu_n_xor alu_r_xor
        break;
    case EFFECT_bit_hl:
    case EFFECT_bit_r:
        cpu.zf = ((x >> (i & 31)) & 1) == 0;  // bit_hl bit_r
        cpu.nf = false;  // bit_hl bit_r
        cpu.hf = true;  // bit_hl bit_r
        break;
    case EFFECT_call:
    case EFFECT_call_cc:
        x = cpu.pc;  // call call_cc
        cpu.pc = n & 0xFFFF;  // call call_cc
        cpu.sp = (cpu.sp - 2) & 0xFFFF;  // call call_cc
        break;
    case EFFECT_ccf:
        cpu.nf = false;  // ccf
        cpu.hf = false;  // ccf
        cpu.cf = !cpu.cf;  // ccf
        break;
    case EFFECT_change_bit_hl_res:
    case EFFECT_change_bit_r_res:
        x &= ~(1 << (i & 31));  // change_bit_hl_res change_bit_r_res
        break;
    case EFFECT_change_bit_hl_set:
    case EFFECT_change_bit_r_set:
        x |= 1 << (i & 31);  // change_bit_hl_set change_bit_r_set
        break;
    case EFFECT_count_hl_dec:
    case EFFECT_count_r_dec:
        x = (x - 1) & 0xFF;  // count_hl_dec count_r_dec
        cpu.zf = x == 0;  // count_hl_dec count_r_dec
        cpu.nf = true;  // count_hl_dec count_r_dec
        cpu.hf = (x & 0xF) == 0xF;  // count_hl_dec count_r_dec
        break;
    case EFFECT_count_hl_inc:
    case EFFECT_count_r_inc:
        x = (x + 1) & 0xFF;  // count_hl_inc count_r_inc
        cpu.zf = x == 0;  // count_hl_inc count_r_inc
        cpu.nf = false;  // count_hl_inc count_r_inc
        cpu.hf = (x & 0xF) == 0;  // count_hl_inc count_r_inc
        break;
    case EFFECT_cpl:
        cpu.a = ~cpu.a & 0xFF;  // cpl
        cpu.nf = true;  // cpl
        cpu.hf = true;  // cpl
        break;
    case EFFECT_daa:
        {
            int ones = int(cpu.hf || (!cpu.nf && ((cpu.a & 0xF) > 9)));  // daa
            int tens = int(cpu.cf || (!cpu.nf && (cpu.a > 0x99)));  // daa
            int r = ((ones != 0) ? 0x06 : 0) | ((tens != 0) ? 0x60 : 0);  // daa
            cpu.a = (cpu.nf ? (cpu.a - r) : (cpu.a + r)) & 0xFF;  // daa
            cpu.zf = cpu.a == 0;  // daa
            cpu.hf = false;  // daa
            cpu.cf = tens != 0;  // daa
            break;
        }
    case EFFECT_dec_rr:
        x -= 1;  // dec_rr
        break;
    case EFFECT_di:
        disable_interrupts(m);  // di
        break;
    case EFFECT_ei:
        enable_interrupts_soon(cpu, m);  // ei
        break;
    case EFFECT_halt:
        disturb(m);  // halt
        halt(cpu, m);  // halt
        break;
    case EFFECT_inc_rr:
        x += 1;  // inc_rr
        break;
    case EFFECT_jp:
    case EFFECT_jp_cc:
        jump(cpu, m, n);  // jp jp_cc
        break;
    case EFFECT_jp_hl:
        cpu.pc = cpu.hl & 0xFFFF;  // jp_hl
        break;
    case EFFECT_jr:
    case EFFECT_jr_cc:
        jump(cpu, m, cpu.pc + signed_(n));  // jr jr_cc
        break;
    case EFFECT_ld_a_bc:
    case EFFECT_ld_a_de:
    case EFFECT_ld_a_hl:
    case EFFECT_ld_a_nn:
    case EFFECT_ldh_a_c:
    case EFFECT_ldh_a_n:
        cpu.a = x & 0xFF;  // ld_a_bc ld_a_de ld_a_hl ld_a_nn ldh_a_c ldh_a_n
        break;
    case EFFECT_ld_a_hld:
        cpu.a = x & 0xFF;  // ld_a_hld
        cpu.hl = (cpu.hl - 1) & 0xFFFF;  // ld_a_hld
        break;
    case EFFECT_ld_a_hli:
        cpu.a = x & 0xFF;  // ld_a_hli
        cpu.hl = (cpu.hl + 1) & 0xFFFF;  // ld_a_hli
        break;
    case EFFECT_ld_hl_sp_e:
        cpu.hl = (cpu.sp + signed_(n)) & 0xFFFF;  // ld_hl_sp_e
        cpu.zf = false;  // ld_hl_sp_e
        cpu.nf = false;  // ld_hl_sp_e
        cpu.hf = ((cpu.sp & 0xF) + (n & 0xF)) > 0xF;  // ld_hl_sp_e
        cpu.cf = ((cpu.sp & 0xFF) + n) > 0xFF;  // ld_hl_sp_e
        break;
    case EFFECT_ld_hld_a:
        cpu.hl = (cpu.hl - 1) & 0xFFFF;  // ld_hld_a
        break;
    case EFFECT_ld_hli_a:
        cpu.hl = (cpu.hl + 1) & 0xFFFF;  // ld_hli_a
        break;
    case EFFECT_ld_r_hl:
    case EFFECT_ld_r_n:
    case EFFECT_ld_r_r:
    case EFFECT_ld_rr_nn:
        x = y;  // ld_r_hl ld_r_n ld_r_r ld_rr_nn
        break;
    case EFFECT_ld_sp_hl:
        cpu.sp = cpu.hl & 0xFFFF;  // ld_sp_hl
        break;
    case EFFECT_pop:
        x |= y << 8;  // pop
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // pop
        break;
    case EFFECT_pop_af:
        cpu.a = y & 0xFF;  // pop_af
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // pop_af
        cpu.zf = (x & 0x80) != 0;  // pop_af
        cpu.nf = (x & 0x40) != 0;  // pop_af
        cpu.hf = (x & 0x20) != 0;  // pop_af
        cpu.cf = (x & 0x10) != 0;  // pop_af
        break;
    case EFFECT_push:
    case EFFECT_push_af:
        cpu.sp = (cpu.sp - 2) & 0xFFFF;  // push push_af
        break;
    case EFFECT_ret:
    case EFFECT_ret_cc:
        cpu.pc = ((y << 8) | x) & 0xFFFF;  // ret ret_cc
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // ret ret_cc
        break;
    case EFFECT_reti:
        cpu.pc = ((y << 8) | x) & 0xFFFF;  // reti
        cpu.sp = (cpu.sp + 2) & 0xFFFF;  // reti
        enable_interrupts(cpu, m);  // reti
        break;
    case EFFECT_rotate_a_rla:
        {
            int out = cpu.a >> 7;  // rotate_a_rla
            cpu.a = ((cpu.a << 1) | int(cpu.cf)) & 0xFF;  // rotate_a_rla
            cpu.zf = false;  // rotate_a_rla
            cpu.nf = false;  // rotate_a_rla
            cpu.hf = false;  // rotate_a_rla
            cpu.cf = out != 0;  // rotate_a_rla
            break;
        }
    case EFFECT_rotate_a_rlca:
        {
            int out = cpu.a >> 7;  // rotate_a_rlca
            cpu.a = ((cpu.a << 1) | out) & 0xFF;  // rotate_a_rlca
            cpu.zf = false;  // rotate_a_rlca
            cpu.nf = false;  // rotate_a_rlca
            cpu.hf = false;  // rotate_a_rlca
            cpu.cf = out != 0;  // rotate_a_rlca
            break;
        }
    case EFFECT_rotate_a_rra:
        {
            int out = cpu.a & 1;  // rotate_a_rra
            cpu.a = ((cpu.a >> 1) | (int(cpu.cf) << 7)) & 0xFF;  // rotate_a_rra
            cpu.zf = false;  // rotate_a_rra
            cpu.nf = false;  // rotate_a_rra
            cpu.hf = false;  // rotate_a_rra
            cpu.cf = out != 0;  // rotate_a_rra
            break;
        }
    case EFFECT_rotate_a_rrca:
        {
            int out = cpu.a & 1;  // rotate_a_rrca
            cpu.a = ((cpu.a >> 1) | (out << 7)) & 0xFF;  // rotate_a_rrca
            cpu.zf = false;  // rotate_a_rrca
            cpu.nf = false;  // rotate_a_rrca
            cpu.hf = false;  // rotate_a_rrca
            cpu.cf = out != 0;  // rotate_a_rrca
            break;
        }
    case EFFECT_rst:
        x = cpu.pc;  // rst
        cpu.pc = (i * 8) & 0xFFFF;  // rst
        cpu.sp = (cpu.sp - 2) & 0xFFFF;  // rst
        break;
    case EFFECT_scf:
        cpu.nf = false;  // scf
        cpu.hf = false;  // scf
        cpu.cf = true;  // scf
        break;
    case EFFECT_shift_hl_rl:
    case EFFECT_shift_r_rl:
        {
            int out = x >> 7;  // shift_hl_rl shift_r_rl
            x = (x << 1) | int(cpu.cf);  // shift_hl_rl shift_r_rl
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rl shift_r_rl
            cpu.nf = false;  // shift_hl_rl shift_r_rl
            cpu.hf = false;  // shift_hl_rl shift_r_rl
            cpu.cf = out != 0;  // shift_hl_rl shift_r_rl
            break;
        }
    case EFFECT_shift_hl_rlc:
    case EFFECT_shift_r_rlc:
        {
            int out = x >> 7;  // shift_hl_rlc shift_r_rlc
            x = (x << 1) | out;  // shift_hl_rlc shift_r_rlc
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rlc shift_r_rlc
            cpu.nf = false;  // shift_hl_rlc shift_r_rlc
            cpu.hf = false;  // shift_hl_rlc shift_r_rlc
            cpu.cf = out != 0;  // shift_hl_rlc shift_r_rlc
            break;
        }
    case EFFECT_shift_hl_rr:
    case EFFECT_shift_r_rr:
        {
            int out = x & 1;  // shift_hl_rr shift_r_rr
            x = (x >> 1) | (int(cpu.cf) << 7);  // shift_hl_rr shift_r_rr
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rr shift_r_rr
            cpu.nf = false;  // shift_hl_rr shift_r_rr
            cpu.hf = false;  // shift_hl_rr shift_r_rr
            cpu.cf = out != 0;  // shift_hl_rr shift_r_rr
            break;
        }
    case EFFECT_shift_hl_rrc:
    case EFFECT_shift_r_rrc:
        {
            int out = x & 1;  // shift_hl_rrc shift_r_rrc
            x = (x >> 1) | (out << 7);  // shift_hl_rrc shift_r_rrc
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_rrc shift_r_rrc
            cpu.nf = false;  // shift_hl_rrc shift_r_rrc
            cpu.hf = false;  // shift_hl_rrc shift_r_rrc
            cpu.cf = out != 0;  // shift_hl_rrc shift_r_rrc
            break;
        }
    case EFFECT_shift_hl_sla:
    case EFFECT_shift_r_sla:
        {
            int out = x >> 7;  // shift_hl_sla shift_r_sla
            x <<= 1;  // shift_hl_sla shift_r_sla
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_sla shift_r_sla
            cpu.nf = false;  // shift_hl_sla shift_r_sla
            cpu.hf = false;  // shift_hl_sla shift_r_sla
            cpu.cf = out != 0;  // shift_hl_sla shift_r_sla
            break;
        }
    case EFFECT_shift_hl_sra:
    case EFFECT_shift_r_sra:
        {
            int out = x & 1;  // shift_hl_sra shift_r_sra
            x = (x >> 1) | (x & 0x80);  // shift_hl_sra shift_r_sra
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_sra shift_r_sra
            cpu.nf = false;  // shift_hl_sra shift_r_sra
            cpu.hf = false;  // shift_hl_sra shift_r_sra
            cpu.cf = out != 0;  // shift_hl_sra shift_r_sra
            break;
        }
    case EFFECT_shift_hl_srl:
    case EFFECT_shift_r_srl:
        {
            int out = x & 1;  // shift_hl_srl shift_r_srl
            x >>= 1;  // shift_hl_srl shift_r_srl
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_srl shift_r_srl
            cpu.nf = false;  // shift_hl_srl shift_r_srl
            cpu.hf = false;  // shift_hl_srl shift_r_srl
            cpu.cf = out != 0;  // shift_hl_srl shift_r_srl
            break;
        }
    case EFFECT_shift_hl_swap:
    case EFFECT_shift_r_swap:
        {
            int out = 0;  // shift_hl_swap shift_r_swap
            x = (x >> 4) | (x << 4);  // shift_hl_swap shift_r_swap
            cpu.zf = (x & 0xFF) == 0;  // shift_hl_swap shift_r_swap
            cpu.nf = false;  // shift_hl_swap shift_r_swap
            cpu.hf = false;  // shift_hl_swap shift_r_swap
            cpu.cf = out != 0;  // shift_hl_swap shift_r_swap
            break;
        }
#if MODEL_cgb
    case EFFECT_stop:
        disturb(m);  // stop
        stop(cpu, m);  // stop
        break;
#endif  // MODEL_cgb
    }
    write_register(cpu, row_cell(row, CELL_x_to), x);
    if (row_cell(row, CELL_writes) != 0) {
        int write_0_value = 0;
        int write_1_value = 0;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_a) ? cpu.a : write_0_value;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_sp) ? cpu.sp : write_0_value;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_x) ? x : write_0_value;
        write_0_value = (row_cell(row, CELL_write_0_value) == TERM_x_shr_8) ? (x >> 8) : write_0_value;
        write_1_value = (row_cell(row, CELL_write_1_value) == TERM_flag_byte_cpu) ? flag_byte(cpu) : write_1_value;
        write_1_value = (row_cell(row, CELL_write_1_value) == TERM_sp_shr_8) ? (cpu.sp >> 8) : write_1_value;
        write_1_value = (row_cell(row, CELL_write_1_value) == TERM_x) ? x : write_1_value;
        GBX_ROLLED for (int access = 0, access_stop = row_cell(row, CELL_writes); access < access_stop; access += 1) {
            write(cpu, m, ((access == 0) ? write_0_address : write_1_address) & 0xFFFF, (access == 0) ? write_0_value : write_1_value, (access == 0) ? row_cell(row, CELL_write_0_at) : row_cell(row, CELL_write_1_at), (access == 0) ? row_cell(row, CELL_write_0_lead) : row_cell(row, CELL_write_1_lead));
        }
    }
    cpu.prior = cpu.now;
    cpu.now += row_cell(row, CELL_cycles);
}

#else

GBX_ANY_CPU GBX_INLINE void run_opcode(Cpu& cpu, Machine m, int opcode, int code) {
    switch (opcode) {
    case 0x00:
        op_00(cpu, m, code);
        break;
    case 0x01:
        op_01(cpu, m, code);
        break;
    case 0x02:
        op_02(cpu, m, code);
        break;
    case 0x03:
        op_03(cpu, m, code);
        break;
    case 0x04:
        op_04(cpu, m, code);
        break;
    case 0x05:
        op_05(cpu, m, code);
        break;
    case 0x06:
        op_06(cpu, m, code);
        break;
    case 0x07:
        op_07(cpu, m, code);
        break;
    case 0x08:
        op_08(cpu, m, code);
        break;
    case 0x09:
        op_09(cpu, m, code);
        break;
    case 0x0A:
        op_0A(cpu, m, code);
        break;
    case 0x0B:
        op_0B(cpu, m, code);
        break;
    case 0x0C:
        op_0C(cpu, m, code);
        break;
    case 0x0D:
        op_0D(cpu, m, code);
        break;
    case 0x0E:
        op_0E(cpu, m, code);
        break;
    case 0x0F:
        op_0F(cpu, m, code);
        break;
    case 0x10:
        op_10(cpu, m, code);
        break;
    case 0x11:
        op_11(cpu, m, code);
        break;
    case 0x12:
        op_12(cpu, m, code);
        break;
    case 0x13:
        op_13(cpu, m, code);
        break;
    case 0x14:
        op_14(cpu, m, code);
        break;
    case 0x15:
        op_15(cpu, m, code);
        break;
    case 0x16:
        op_16(cpu, m, code);
        break;
    case 0x17:
        op_17(cpu, m, code);
        break;
    case 0x18:
        op_18(cpu, m, code);
        break;
    case 0x19:
        op_19(cpu, m, code);
        break;
    case 0x1A:
        op_1A(cpu, m, code);
        break;
    case 0x1B:
        op_1B(cpu, m, code);
        break;
    case 0x1C:
        op_1C(cpu, m, code);
        break;
    case 0x1D:
        op_1D(cpu, m, code);
        break;
    case 0x1E:
        op_1E(cpu, m, code);
        break;
    case 0x1F:
        op_1F(cpu, m, code);
        break;
    case 0x20:
        op_20(cpu, m, code);
        break;
    case 0x21:
        op_21(cpu, m, code);
        break;
    case 0x22:
        op_22(cpu, m, code);
        break;
    case 0x23:
        op_23(cpu, m, code);
        break;
    case 0x24:
        op_24(cpu, m, code);
        break;
    case 0x25:
        op_25(cpu, m, code);
        break;
    case 0x26:
        op_26(cpu, m, code);
        break;
    case 0x27:
        op_27(cpu, m, code);
        break;
    case 0x28:
        op_28(cpu, m, code);
        break;
    case 0x29:
        op_29(cpu, m, code);
        break;
    case 0x2A:
        op_2A(cpu, m, code);
        break;
    case 0x2B:
        op_2B(cpu, m, code);
        break;
    case 0x2C:
        op_2C(cpu, m, code);
        break;
    case 0x2D:
        op_2D(cpu, m, code);
        break;
    case 0x2E:
        op_2E(cpu, m, code);
        break;
    case 0x2F:
        op_2F(cpu, m, code);
        break;
    case 0x30:
        op_30(cpu, m, code);
        break;
    case 0x31:
        op_31(cpu, m, code);
        break;
    case 0x32:
        op_32(cpu, m, code);
        break;
    case 0x33:
        op_33(cpu, m, code);
        break;
    case 0x34:
        op_34(cpu, m, code);
        break;
    case 0x35:
        op_35(cpu, m, code);
        break;
    case 0x36:
        op_36(cpu, m, code);
        break;
    case 0x37:
        op_37(cpu, m, code);
        break;
    case 0x38:
        op_38(cpu, m, code);
        break;
    case 0x39:
        op_39(cpu, m, code);
        break;
    case 0x3A:
        op_3A(cpu, m, code);
        break;
    case 0x3B:
        op_3B(cpu, m, code);
        break;
    case 0x3C:
        op_3C(cpu, m, code);
        break;
    case 0x3D:
        op_3D(cpu, m, code);
        break;
    case 0x3E:
        op_3E(cpu, m, code);
        break;
    case 0x3F:
        op_3F(cpu, m, code);
        break;
    case 0x40:
        op_40(cpu, m, code);
        break;
    case 0x41:
        op_41(cpu, m, code);
        break;
    case 0x42:
        op_42(cpu, m, code);
        break;
    case 0x43:
        op_43(cpu, m, code);
        break;
    case 0x44:
        op_44(cpu, m, code);
        break;
    case 0x45:
        op_45(cpu, m, code);
        break;
    case 0x46:
        op_46(cpu, m, code);
        break;
    case 0x47:
        op_47(cpu, m, code);
        break;
    case 0x48:
        op_48(cpu, m, code);
        break;
    case 0x49:
        op_49(cpu, m, code);
        break;
    case 0x4A:
        op_4A(cpu, m, code);
        break;
    case 0x4B:
        op_4B(cpu, m, code);
        break;
    case 0x4C:
        op_4C(cpu, m, code);
        break;
    case 0x4D:
        op_4D(cpu, m, code);
        break;
    case 0x4E:
        op_4E(cpu, m, code);
        break;
    case 0x4F:
        op_4F(cpu, m, code);
        break;
    case 0x50:
        op_50(cpu, m, code);
        break;
    case 0x51:
        op_51(cpu, m, code);
        break;
    case 0x52:
        op_52(cpu, m, code);
        break;
    case 0x53:
        op_53(cpu, m, code);
        break;
    case 0x54:
        op_54(cpu, m, code);
        break;
    case 0x55:
        op_55(cpu, m, code);
        break;
    case 0x56:
        op_56(cpu, m, code);
        break;
    case 0x57:
        op_57(cpu, m, code);
        break;
    case 0x58:
        op_58(cpu, m, code);
        break;
    case 0x59:
        op_59(cpu, m, code);
        break;
    case 0x5A:
        op_5A(cpu, m, code);
        break;
    case 0x5B:
        op_5B(cpu, m, code);
        break;
    case 0x5C:
        op_5C(cpu, m, code);
        break;
    case 0x5D:
        op_5D(cpu, m, code);
        break;
    case 0x5E:
        op_5E(cpu, m, code);
        break;
    case 0x5F:
        op_5F(cpu, m, code);
        break;
    case 0x60:
        op_60(cpu, m, code);
        break;
    case 0x61:
        op_61(cpu, m, code);
        break;
    case 0x62:
        op_62(cpu, m, code);
        break;
    case 0x63:
        op_63(cpu, m, code);
        break;
    case 0x64:
        op_64(cpu, m, code);
        break;
    case 0x65:
        op_65(cpu, m, code);
        break;
    case 0x66:
        op_66(cpu, m, code);
        break;
    case 0x67:
        op_67(cpu, m, code);
        break;
    case 0x68:
        op_68(cpu, m, code);
        break;
    case 0x69:
        op_69(cpu, m, code);
        break;
    case 0x6A:
        op_6A(cpu, m, code);
        break;
    case 0x6B:
        op_6B(cpu, m, code);
        break;
    case 0x6C:
        op_6C(cpu, m, code);
        break;
    case 0x6D:
        op_6D(cpu, m, code);
        break;
    case 0x6E:
        op_6E(cpu, m, code);
        break;
    case 0x6F:
        op_6F(cpu, m, code);
        break;
    case 0x70:
        op_70(cpu, m, code);
        break;
    case 0x71:
        op_71(cpu, m, code);
        break;
    case 0x72:
        op_72(cpu, m, code);
        break;
    case 0x73:
        op_73(cpu, m, code);
        break;
    case 0x74:
        op_74(cpu, m, code);
        break;
    case 0x75:
        op_75(cpu, m, code);
        break;
    case 0x76:
        op_76(cpu, m, code);
        break;
    case 0x77:
        op_77(cpu, m, code);
        break;
    case 0x78:
        op_78(cpu, m, code);
        break;
    case 0x79:
        op_79(cpu, m, code);
        break;
    case 0x7A:
        op_7A(cpu, m, code);
        break;
    case 0x7B:
        op_7B(cpu, m, code);
        break;
    case 0x7C:
        op_7C(cpu, m, code);
        break;
    case 0x7D:
        op_7D(cpu, m, code);
        break;
    case 0x7E:
        op_7E(cpu, m, code);
        break;
    case 0x7F:
        op_7F(cpu, m, code);
        break;
    case 0x80:
        op_80(cpu, m, code);
        break;
    case 0x81:
        op_81(cpu, m, code);
        break;
    case 0x82:
        op_82(cpu, m, code);
        break;
    case 0x83:
        op_83(cpu, m, code);
        break;
    case 0x84:
        op_84(cpu, m, code);
        break;
    case 0x85:
        op_85(cpu, m, code);
        break;
    case 0x86:
        op_86(cpu, m, code);
        break;
    case 0x87:
        op_87(cpu, m, code);
        break;
    case 0x88:
        op_88(cpu, m, code);
        break;
    case 0x89:
        op_89(cpu, m, code);
        break;
    case 0x8A:
        op_8A(cpu, m, code);
        break;
    case 0x8B:
        op_8B(cpu, m, code);
        break;
    case 0x8C:
        op_8C(cpu, m, code);
        break;
    case 0x8D:
        op_8D(cpu, m, code);
        break;
    case 0x8E:
        op_8E(cpu, m, code);
        break;
    case 0x8F:
        op_8F(cpu, m, code);
        break;
    case 0x90:
        op_90(cpu, m, code);
        break;
    case 0x91:
        op_91(cpu, m, code);
        break;
    case 0x92:
        op_92(cpu, m, code);
        break;
    case 0x93:
        op_93(cpu, m, code);
        break;
    case 0x94:
        op_94(cpu, m, code);
        break;
    case 0x95:
        op_95(cpu, m, code);
        break;
    case 0x96:
        op_96(cpu, m, code);
        break;
    case 0x97:
        op_97(cpu, m, code);
        break;
    case 0x98:
        op_98(cpu, m, code);
        break;
    case 0x99:
        op_99(cpu, m, code);
        break;
    case 0x9A:
        op_9A(cpu, m, code);
        break;
    case 0x9B:
        op_9B(cpu, m, code);
        break;
    case 0x9C:
        op_9C(cpu, m, code);
        break;
    case 0x9D:
        op_9D(cpu, m, code);
        break;
    case 0x9E:
        op_9E(cpu, m, code);
        break;
    case 0x9F:
        op_9F(cpu, m, code);
        break;
    case 0xA0:
        op_A0(cpu, m, code);
        break;
    case 0xA1:
        op_A1(cpu, m, code);
        break;
    case 0xA2:
        op_A2(cpu, m, code);
        break;
    case 0xA3:
        op_A3(cpu, m, code);
        break;
    case 0xA4:
        op_A4(cpu, m, code);
        break;
    case 0xA5:
        op_A5(cpu, m, code);
        break;
    case 0xA6:
        op_A6(cpu, m, code);
        break;
    case 0xA7:
        op_A7(cpu, m, code);
        break;
    case 0xA8:
        op_A8(cpu, m, code);
        break;
    case 0xA9:
        op_A9(cpu, m, code);
        break;
    case 0xAA:
        op_AA(cpu, m, code);
        break;
    case 0xAB:
        op_AB(cpu, m, code);
        break;
    case 0xAC:
        op_AC(cpu, m, code);
        break;
    case 0xAD:
        op_AD(cpu, m, code);
        break;
    case 0xAE:
        op_AE(cpu, m, code);
        break;
    case 0xAF:
        op_AF(cpu, m, code);
        break;
    case 0xB0:
        op_B0(cpu, m, code);
        break;
    case 0xB1:
        op_B1(cpu, m, code);
        break;
    case 0xB2:
        op_B2(cpu, m, code);
        break;
    case 0xB3:
        op_B3(cpu, m, code);
        break;
    case 0xB4:
        op_B4(cpu, m, code);
        break;
    case 0xB5:
        op_B5(cpu, m, code);
        break;
    case 0xB6:
        op_B6(cpu, m, code);
        break;
    case 0xB7:
        op_B7(cpu, m, code);
        break;
    case 0xB8:
        op_B8(cpu, m, code);
        break;
    case 0xB9:
        op_B9(cpu, m, code);
        break;
    case 0xBA:
        op_BA(cpu, m, code);
        break;
    case 0xBB:
        op_BB(cpu, m, code);
        break;
    case 0xBC:
        op_BC(cpu, m, code);
        break;
    case 0xBD:
        op_BD(cpu, m, code);
        break;
    case 0xBE:
        op_BE(cpu, m, code);
        break;
    case 0xBF:
        op_BF(cpu, m, code);
        break;
    case 0xC0:
        op_C0(cpu, m, code);
        break;
    case 0xC1:
        op_C1(cpu, m, code);
        break;
    case 0xC2:
        op_C2(cpu, m, code);
        break;
    case 0xC3:
        op_C3(cpu, m, code);
        break;
    case 0xC4:
        op_C4(cpu, m, code);
        break;
    case 0xC5:
        op_C5(cpu, m, code);
        break;
    case 0xC6:
        op_C6(cpu, m, code);
        break;
    case 0xC7:
        op_C7(cpu, m, code);
        break;
    case 0xC8:
        op_C8(cpu, m, code);
        break;
    case 0xC9:
        op_C9(cpu, m, code);
        break;
    case 0xCA:
        op_CA(cpu, m, code);
        break;
    case 0xCC:
        op_CC(cpu, m, code);
        break;
    case 0xCD:
        op_CD(cpu, m, code);
        break;
    case 0xCE:
        op_CE(cpu, m, code);
        break;
    case 0xCF:
        op_CF(cpu, m, code);
        break;
    case 0xD0:
        op_D0(cpu, m, code);
        break;
    case 0xD1:
        op_D1(cpu, m, code);
        break;
    case 0xD2:
        op_D2(cpu, m, code);
        break;
    case 0xD4:
        op_D4(cpu, m, code);
        break;
    case 0xD5:
        op_D5(cpu, m, code);
        break;
    case 0xD6:
        op_D6(cpu, m, code);
        break;
    case 0xD7:
        op_D7(cpu, m, code);
        break;
    case 0xD8:
        op_D8(cpu, m, code);
        break;
    case 0xD9:
        op_D9(cpu, m, code);
        break;
    case 0xDA:
        op_DA(cpu, m, code);
        break;
    case 0xDC:
        op_DC(cpu, m, code);
        break;
    case 0xDE:
        op_DE(cpu, m, code);
        break;
    case 0xDF:
        op_DF(cpu, m, code);
        break;
    case 0xE0:
        op_E0(cpu, m, code);
        break;
    case 0xE1:
        op_E1(cpu, m, code);
        break;
    case 0xE2:
        op_E2(cpu, m, code);
        break;
    case 0xE5:
        op_E5(cpu, m, code);
        break;
    case 0xE6:
        op_E6(cpu, m, code);
        break;
    case 0xE7:
        op_E7(cpu, m, code);
        break;
    case 0xE8:
        op_E8(cpu, m, code);
        break;
    case 0xE9:
        op_E9(cpu, m, code);
        break;
    case 0xEA:
        op_EA(cpu, m, code);
        break;
    case 0xEE:
        op_EE(cpu, m, code);
        break;
    case 0xEF:
        op_EF(cpu, m, code);
        break;
    case 0xF0:
        op_F0(cpu, m, code);
        break;
    case 0xF1:
        op_F1(cpu, m, code);
        break;
    case 0xF2:
        op_F2(cpu, m, code);
        break;
    case 0xF3:
        op_F3(cpu, m, code);
        break;
    case 0xF5:
        op_F5(cpu, m, code);
        break;
    case 0xF6:
        op_F6(cpu, m, code);
        break;
    case 0xF7:
        op_F7(cpu, m, code);
        break;
    case 0xF8:
        op_F8(cpu, m, code);
        break;
    case 0xF9:
        op_F9(cpu, m, code);
        break;
    case 0xFA:
        op_FA(cpu, m, code);
        break;
    case 0xFB:
        op_FB(cpu, m, code);
        break;
    case 0xFE:
        op_FE(cpu, m, code);
        break;
    case 0xFF:
        op_FF(cpu, m, code);
        break;
    case 0x100:
        op_CB_00(cpu, m, code);
        break;
    case 0x101:
        op_CB_01(cpu, m, code);
        break;
    case 0x102:
        op_CB_02(cpu, m, code);
        break;
    case 0x103:
        op_CB_03(cpu, m, code);
        break;
    case 0x104:
        op_CB_04(cpu, m, code);
        break;
    case 0x105:
        op_CB_05(cpu, m, code);
        break;
    case 0x106:
        op_CB_06(cpu, m, code);
        break;
    case 0x107:
        op_CB_07(cpu, m, code);
        break;
    case 0x108:
        op_CB_08(cpu, m, code);
        break;
    case 0x109:
        op_CB_09(cpu, m, code);
        break;
    case 0x10A:
        op_CB_0A(cpu, m, code);
        break;
    case 0x10B:
        op_CB_0B(cpu, m, code);
        break;
    case 0x10C:
        op_CB_0C(cpu, m, code);
        break;
    case 0x10D:
        op_CB_0D(cpu, m, code);
        break;
    case 0x10E:
        op_CB_0E(cpu, m, code);
        break;
    case 0x10F:
        op_CB_0F(cpu, m, code);
        break;
    case 0x110:
        op_CB_10(cpu, m, code);
        break;
    case 0x111:
        op_CB_11(cpu, m, code);
        break;
    case 0x112:
        op_CB_12(cpu, m, code);
        break;
    case 0x113:
        op_CB_13(cpu, m, code);
        break;
    case 0x114:
        op_CB_14(cpu, m, code);
        break;
    case 0x115:
        op_CB_15(cpu, m, code);
        break;
    case 0x116:
        op_CB_16(cpu, m, code);
        break;
    case 0x117:
        op_CB_17(cpu, m, code);
        break;
    case 0x118:
        op_CB_18(cpu, m, code);
        break;
    case 0x119:
        op_CB_19(cpu, m, code);
        break;
    case 0x11A:
        op_CB_1A(cpu, m, code);
        break;
    case 0x11B:
        op_CB_1B(cpu, m, code);
        break;
    case 0x11C:
        op_CB_1C(cpu, m, code);
        break;
    case 0x11D:
        op_CB_1D(cpu, m, code);
        break;
    case 0x11E:
        op_CB_1E(cpu, m, code);
        break;
    case 0x11F:
        op_CB_1F(cpu, m, code);
        break;
    case 0x120:
        op_CB_20(cpu, m, code);
        break;
    case 0x121:
        op_CB_21(cpu, m, code);
        break;
    case 0x122:
        op_CB_22(cpu, m, code);
        break;
    case 0x123:
        op_CB_23(cpu, m, code);
        break;
    case 0x124:
        op_CB_24(cpu, m, code);
        break;
    case 0x125:
        op_CB_25(cpu, m, code);
        break;
    case 0x126:
        op_CB_26(cpu, m, code);
        break;
    case 0x127:
        op_CB_27(cpu, m, code);
        break;
    case 0x128:
        op_CB_28(cpu, m, code);
        break;
    case 0x129:
        op_CB_29(cpu, m, code);
        break;
    case 0x12A:
        op_CB_2A(cpu, m, code);
        break;
    case 0x12B:
        op_CB_2B(cpu, m, code);
        break;
    case 0x12C:
        op_CB_2C(cpu, m, code);
        break;
    case 0x12D:
        op_CB_2D(cpu, m, code);
        break;
    case 0x12E:
        op_CB_2E(cpu, m, code);
        break;
    case 0x12F:
        op_CB_2F(cpu, m, code);
        break;
    case 0x130:
        op_CB_30(cpu, m, code);
        break;
    case 0x131:
        op_CB_31(cpu, m, code);
        break;
    case 0x132:
        op_CB_32(cpu, m, code);
        break;
    case 0x133:
        op_CB_33(cpu, m, code);
        break;
    case 0x134:
        op_CB_34(cpu, m, code);
        break;
    case 0x135:
        op_CB_35(cpu, m, code);
        break;
    case 0x136:
        op_CB_36(cpu, m, code);
        break;
    case 0x137:
        op_CB_37(cpu, m, code);
        break;
    case 0x138:
        op_CB_38(cpu, m, code);
        break;
    case 0x139:
        op_CB_39(cpu, m, code);
        break;
    case 0x13A:
        op_CB_3A(cpu, m, code);
        break;
    case 0x13B:
        op_CB_3B(cpu, m, code);
        break;
    case 0x13C:
        op_CB_3C(cpu, m, code);
        break;
    case 0x13D:
        op_CB_3D(cpu, m, code);
        break;
    case 0x13E:
        op_CB_3E(cpu, m, code);
        break;
    case 0x13F:
        op_CB_3F(cpu, m, code);
        break;
    case 0x140:
        op_CB_40(cpu, m, code);
        break;
    case 0x141:
        op_CB_41(cpu, m, code);
        break;
    case 0x142:
        op_CB_42(cpu, m, code);
        break;
    case 0x143:
        op_CB_43(cpu, m, code);
        break;
    case 0x144:
        op_CB_44(cpu, m, code);
        break;
    case 0x145:
        op_CB_45(cpu, m, code);
        break;
    case 0x146:
        op_CB_46(cpu, m, code);
        break;
    case 0x147:
        op_CB_47(cpu, m, code);
        break;
    case 0x148:
        op_CB_48(cpu, m, code);
        break;
    case 0x149:
        op_CB_49(cpu, m, code);
        break;
    case 0x14A:
        op_CB_4A(cpu, m, code);
        break;
    case 0x14B:
        op_CB_4B(cpu, m, code);
        break;
    case 0x14C:
        op_CB_4C(cpu, m, code);
        break;
    case 0x14D:
        op_CB_4D(cpu, m, code);
        break;
    case 0x14E:
        op_CB_4E(cpu, m, code);
        break;
    case 0x14F:
        op_CB_4F(cpu, m, code);
        break;
    case 0x150:
        op_CB_50(cpu, m, code);
        break;
    case 0x151:
        op_CB_51(cpu, m, code);
        break;
    case 0x152:
        op_CB_52(cpu, m, code);
        break;
    case 0x153:
        op_CB_53(cpu, m, code);
        break;
    case 0x154:
        op_CB_54(cpu, m, code);
        break;
    case 0x155:
        op_CB_55(cpu, m, code);
        break;
    case 0x156:
        op_CB_56(cpu, m, code);
        break;
    case 0x157:
        op_CB_57(cpu, m, code);
        break;
    case 0x158:
        op_CB_58(cpu, m, code);
        break;
    case 0x159:
        op_CB_59(cpu, m, code);
        break;
    case 0x15A:
        op_CB_5A(cpu, m, code);
        break;
    case 0x15B:
        op_CB_5B(cpu, m, code);
        break;
    case 0x15C:
        op_CB_5C(cpu, m, code);
        break;
    case 0x15D:
        op_CB_5D(cpu, m, code);
        break;
    case 0x15E:
        op_CB_5E(cpu, m, code);
        break;
    case 0x15F:
        op_CB_5F(cpu, m, code);
        break;
    case 0x160:
        op_CB_60(cpu, m, code);
        break;
    case 0x161:
        op_CB_61(cpu, m, code);
        break;
    case 0x162:
        op_CB_62(cpu, m, code);
        break;
    case 0x163:
        op_CB_63(cpu, m, code);
        break;
    case 0x164:
        op_CB_64(cpu, m, code);
        break;
    case 0x165:
        op_CB_65(cpu, m, code);
        break;
    case 0x166:
        op_CB_66(cpu, m, code);
        break;
    case 0x167:
        op_CB_67(cpu, m, code);
        break;
    case 0x168:
        op_CB_68(cpu, m, code);
        break;
    case 0x169:
        op_CB_69(cpu, m, code);
        break;
    case 0x16A:
        op_CB_6A(cpu, m, code);
        break;
    case 0x16B:
        op_CB_6B(cpu, m, code);
        break;
    case 0x16C:
        op_CB_6C(cpu, m, code);
        break;
    case 0x16D:
        op_CB_6D(cpu, m, code);
        break;
    case 0x16E:
        op_CB_6E(cpu, m, code);
        break;
    case 0x16F:
        op_CB_6F(cpu, m, code);
        break;
    case 0x170:
        op_CB_70(cpu, m, code);
        break;
    case 0x171:
        op_CB_71(cpu, m, code);
        break;
    case 0x172:
        op_CB_72(cpu, m, code);
        break;
    case 0x173:
        op_CB_73(cpu, m, code);
        break;
    case 0x174:
        op_CB_74(cpu, m, code);
        break;
    case 0x175:
        op_CB_75(cpu, m, code);
        break;
    case 0x176:
        op_CB_76(cpu, m, code);
        break;
    case 0x177:
        op_CB_77(cpu, m, code);
        break;
    case 0x178:
        op_CB_78(cpu, m, code);
        break;
    case 0x179:
        op_CB_79(cpu, m, code);
        break;
    case 0x17A:
        op_CB_7A(cpu, m, code);
        break;
    case 0x17B:
        op_CB_7B(cpu, m, code);
        break;
    case 0x17C:
        op_CB_7C(cpu, m, code);
        break;
    case 0x17D:
        op_CB_7D(cpu, m, code);
        break;
    case 0x17E:
        op_CB_7E(cpu, m, code);
        break;
    case 0x17F:
        op_CB_7F(cpu, m, code);
        break;
    case 0x180:
        op_CB_80(cpu, m, code);
        break;
    case 0x181:
        op_CB_81(cpu, m, code);
        break;
    case 0x182:
        op_CB_82(cpu, m, code);
        break;
    case 0x183:
        op_CB_83(cpu, m, code);
        break;
    case 0x184:
        op_CB_84(cpu, m, code);
        break;
    case 0x185:
        op_CB_85(cpu, m, code);
        break;
    case 0x186:
        op_CB_86(cpu, m, code);
        break;
    case 0x187:
        op_CB_87(cpu, m, code);
        break;
    case 0x188:
        op_CB_88(cpu, m, code);
        break;
    case 0x189:
        op_CB_89(cpu, m, code);
        break;
    case 0x18A:
        op_CB_8A(cpu, m, code);
        break;
    case 0x18B:
        op_CB_8B(cpu, m, code);
        break;
    case 0x18C:
        op_CB_8C(cpu, m, code);
        break;
    case 0x18D:
        op_CB_8D(cpu, m, code);
        break;
    case 0x18E:
        op_CB_8E(cpu, m, code);
        break;
    case 0x18F:
        op_CB_8F(cpu, m, code);
        break;
    case 0x190:
        op_CB_90(cpu, m, code);
        break;
    case 0x191:
        op_CB_91(cpu, m, code);
        break;
    case 0x192:
        op_CB_92(cpu, m, code);
        break;
    case 0x193:
        op_CB_93(cpu, m, code);
        break;
    case 0x194:
        op_CB_94(cpu, m, code);
        break;
    case 0x195:
        op_CB_95(cpu, m, code);
        break;
    case 0x196:
        op_CB_96(cpu, m, code);
        break;
    case 0x197:
        op_CB_97(cpu, m, code);
        break;
    case 0x198:
        op_CB_98(cpu, m, code);
        break;
    case 0x199:
        op_CB_99(cpu, m, code);
        break;
    case 0x19A:
        op_CB_9A(cpu, m, code);
        break;
    case 0x19B:
        op_CB_9B(cpu, m, code);
        break;
    case 0x19C:
        op_CB_9C(cpu, m, code);
        break;
    case 0x19D:
        op_CB_9D(cpu, m, code);
        break;
    case 0x19E:
        op_CB_9E(cpu, m, code);
        break;
    case 0x19F:
        op_CB_9F(cpu, m, code);
        break;
    case 0x1A0:
        op_CB_A0(cpu, m, code);
        break;
    case 0x1A1:
        op_CB_A1(cpu, m, code);
        break;
    case 0x1A2:
        op_CB_A2(cpu, m, code);
        break;
    case 0x1A3:
        op_CB_A3(cpu, m, code);
        break;
    case 0x1A4:
        op_CB_A4(cpu, m, code);
        break;
    case 0x1A5:
        op_CB_A5(cpu, m, code);
        break;
    case 0x1A6:
        op_CB_A6(cpu, m, code);
        break;
    case 0x1A7:
        op_CB_A7(cpu, m, code);
        break;
    case 0x1A8:
        op_CB_A8(cpu, m, code);
        break;
    case 0x1A9:
        op_CB_A9(cpu, m, code);
        break;
    case 0x1AA:
        op_CB_AA(cpu, m, code);
        break;
    case 0x1AB:
        op_CB_AB(cpu, m, code);
        break;
    case 0x1AC:
        op_CB_AC(cpu, m, code);
        break;
    case 0x1AD:
        op_CB_AD(cpu, m, code);
        break;
    case 0x1AE:
        op_CB_AE(cpu, m, code);
        break;
    case 0x1AF:
        op_CB_AF(cpu, m, code);
        break;
    case 0x1B0:
        op_CB_B0(cpu, m, code);
        break;
    case 0x1B1:
        op_CB_B1(cpu, m, code);
        break;
    case 0x1B2:
        op_CB_B2(cpu, m, code);
        break;
    case 0x1B3:
        op_CB_B3(cpu, m, code);
        break;
    case 0x1B4:
        op_CB_B4(cpu, m, code);
        break;
    case 0x1B5:
        op_CB_B5(cpu, m, code);
        break;
    case 0x1B6:
        op_CB_B6(cpu, m, code);
        break;
    case 0x1B7:
        op_CB_B7(cpu, m, code);
        break;
    case 0x1B8:
        op_CB_B8(cpu, m, code);
        break;
    case 0x1B9:
        op_CB_B9(cpu, m, code);
        break;
    case 0x1BA:
        op_CB_BA(cpu, m, code);
        break;
    case 0x1BB:
        op_CB_BB(cpu, m, code);
        break;
    case 0x1BC:
        op_CB_BC(cpu, m, code);
        break;
    case 0x1BD:
        op_CB_BD(cpu, m, code);
        break;
    case 0x1BE:
        op_CB_BE(cpu, m, code);
        break;
    case 0x1BF:
        op_CB_BF(cpu, m, code);
        break;
    case 0x1C0:
        op_CB_C0(cpu, m, code);
        break;
    case 0x1C1:
        op_CB_C1(cpu, m, code);
        break;
    case 0x1C2:
        op_CB_C2(cpu, m, code);
        break;
    case 0x1C3:
        op_CB_C3(cpu, m, code);
        break;
    case 0x1C4:
        op_CB_C4(cpu, m, code);
        break;
    case 0x1C5:
        op_CB_C5(cpu, m, code);
        break;
    case 0x1C6:
        op_CB_C6(cpu, m, code);
        break;
    case 0x1C7:
        op_CB_C7(cpu, m, code);
        break;
    case 0x1C8:
        op_CB_C8(cpu, m, code);
        break;
    case 0x1C9:
        op_CB_C9(cpu, m, code);
        break;
    case 0x1CA:
        op_CB_CA(cpu, m, code);
        break;
    case 0x1CB:
        op_CB_CB(cpu, m, code);
        break;
    case 0x1CC:
        op_CB_CC(cpu, m, code);
        break;
    case 0x1CD:
        op_CB_CD(cpu, m, code);
        break;
    case 0x1CE:
        op_CB_CE(cpu, m, code);
        break;
    case 0x1CF:
        op_CB_CF(cpu, m, code);
        break;
    case 0x1D0:
        op_CB_D0(cpu, m, code);
        break;
    case 0x1D1:
        op_CB_D1(cpu, m, code);
        break;
    case 0x1D2:
        op_CB_D2(cpu, m, code);
        break;
    case 0x1D3:
        op_CB_D3(cpu, m, code);
        break;
    case 0x1D4:
        op_CB_D4(cpu, m, code);
        break;
    case 0x1D5:
        op_CB_D5(cpu, m, code);
        break;
    case 0x1D6:
        op_CB_D6(cpu, m, code);
        break;
    case 0x1D7:
        op_CB_D7(cpu, m, code);
        break;
    case 0x1D8:
        op_CB_D8(cpu, m, code);
        break;
    case 0x1D9:
        op_CB_D9(cpu, m, code);
        break;
    case 0x1DA:
        op_CB_DA(cpu, m, code);
        break;
    case 0x1DB:
        op_CB_DB(cpu, m, code);
        break;
    case 0x1DC:
        op_CB_DC(cpu, m, code);
        break;
    case 0x1DD:
        op_CB_DD(cpu, m, code);
        break;
    case 0x1DE:
        op_CB_DE(cpu, m, code);
        break;
    case 0x1DF:
        op_CB_DF(cpu, m, code);
        break;
    case 0x1E0:
        op_CB_E0(cpu, m, code);
        break;
    case 0x1E1:
        op_CB_E1(cpu, m, code);
        break;
    case 0x1E2:
        op_CB_E2(cpu, m, code);
        break;
    case 0x1E3:
        op_CB_E3(cpu, m, code);
        break;
    case 0x1E4:
        op_CB_E4(cpu, m, code);
        break;
    case 0x1E5:
        op_CB_E5(cpu, m, code);
        break;
    case 0x1E6:
        op_CB_E6(cpu, m, code);
        break;
    case 0x1E7:
        op_CB_E7(cpu, m, code);
        break;
    case 0x1E8:
        op_CB_E8(cpu, m, code);
        break;
    case 0x1E9:
        op_CB_E9(cpu, m, code);
        break;
    case 0x1EA:
        op_CB_EA(cpu, m, code);
        break;
    case 0x1EB:
        op_CB_EB(cpu, m, code);
        break;
    case 0x1EC:
        op_CB_EC(cpu, m, code);
        break;
    case 0x1ED:
        op_CB_ED(cpu, m, code);
        break;
    case 0x1EE:
        op_CB_EE(cpu, m, code);
        break;
    case 0x1EF:
        op_CB_EF(cpu, m, code);
        break;
    case 0x1F0:
        op_CB_F0(cpu, m, code);
        break;
    case 0x1F1:
        op_CB_F1(cpu, m, code);
        break;
    case 0x1F2:
        op_CB_F2(cpu, m, code);
        break;
    case 0x1F3:
        op_CB_F3(cpu, m, code);
        break;
    case 0x1F4:
        op_CB_F4(cpu, m, code);
        break;
    case 0x1F5:
        op_CB_F5(cpu, m, code);
        break;
    case 0x1F6:
        op_CB_F6(cpu, m, code);
        break;
    case 0x1F7:
        op_CB_F7(cpu, m, code);
        break;
    case 0x1F8:
        op_CB_F8(cpu, m, code);
        break;
    case 0x1F9:
        op_CB_F9(cpu, m, code);
        break;
    case 0x1FA:
        op_CB_FA(cpu, m, code);
        break;
    case 0x1FB:
        op_CB_FB(cpu, m, code);
        break;
    case 0x1FC:
        op_CB_FC(cpu, m, code);
        break;
    case 0x1FD:
        op_CB_FD(cpu, m, code);
        break;
    case 0x1FE:
        op_CB_FE(cpu, m, code);
        break;
    case 0x1FF:
        op_CB_FF(cpu, m, code);
        break;
    default:
        stop_at_illegal(cpu, m, (opcode < 0x100) ? opcode : 0xCB);
        break;
    }
}

#endif

// Run the instruction whose bytes these are, the first lowest.
GBX_ANY_CPU GBX_INLINE void run_code(Cpu& cpu, Machine m, int code) {
    bool is_prefixed = (code & 0xFF) == 0xCB;
    int rest = is_prefixed ? (code >> 8) : code;
    run_opcode(cpu, m, (rest & 0xFF) | (is_prefixed ? 0x100 : 0), rest);
}

GBX_FUNCTION int instruction_length(Machine m, int opcode) {
    switch (opcode) {
    case 0x06:
    case 0x0E:
    case 0x10:
    case 0x16:
    case 0x18:
    case 0x1E:
    case 0x20:
    case 0x26:
    case 0x28:
    case 0x2E:
    case 0x30:
    case 0x36:
    case 0x38:
    case 0x3E:
    case 0xC6:
    case 0xCB:
    case 0xCE:
    case 0xD6:
    case 0xDE:
    case 0xE0:
    case 0xE6:
    case 0xE8:
    case 0xEE:
    case 0xF0:
    case 0xF6:
    case 0xF8:
    case 0xFE:
        return 2;
    case 0x01:
    case 0x08:
    case 0x11:
    case 0x21:
    case 0x31:
    case 0xC2:
    case 0xC3:
    case 0xC4:
    case 0xCA:
    case 0xCC:
    case 0xCD:
    case 0xD2:
    case 0xD4:
    case 0xDA:
    case 0xDC:
    case 0xEA:
    case 0xFA:
        return 3;
    }
    return 1;
}

# yaml-language-server: $schema=sm83.schema.json
#
# The SM83's instructions, one entry per family. docs/spec.md explains every key.
#
# Fetching the opcode takes 4 cycles, or 8 after the prefix. Each step takes 4 more, except that
# `fetch16` takes 8 and `only_if` none. `at` gives the cycle at which PyBoy makes an access where
# hardware makes it later. `locked` marks the few accesses that PyBoy's LCD can lock out.
prefix: 0xCB

registers:
  r8: [b, c, d, e, h, l, null, a]
  r16: [bc, de, hl, sp]
  stacked: [bc, de, hl, null]

conditions:
  cc: {nz: not zf, z: zf, nc: not cf, c: cf}

operations:
  alu:
    add:
      effect: r = a + x; carries = a ^ x ^ r; a = r
      flags: {z: a == 0, n: 0, h: carries & 0x10, c: r > 0xFF}
    adc:
      effect: r = a + x + cf; carries = a ^ x ^ r; a = r
      flags: {z: a == 0, n: 0, h: carries & 0x10, c: r > 0xFF}
    sub:
      effect: r = a - x; borrows = a ^ x ^ r; a = r
      flags: {z: a == 0, n: 1, h: borrows & 0x10, c: r < 0}
    sbc:
      effect: r = a - x - cf; borrows = a ^ x ^ r; a = r
      flags: {z: a == 0, n: 1, h: borrows & 0x10, c: r < 0}
    and:
      effect: a &= x
      flags: {z: a == 0, n: 0, h: 1, c: 0}
    xor:
      effect: a ^= x
      flags: {z: a == 0, n: 0, h: 0, c: 0}
    or:
      effect: a |= x
      flags: {z: a == 0, n: 0, h: 0, c: 0}
    cp:
      flags: {z: a == x, n: 1, h: (a & 0xF) < (x & 0xF), c: a < x}
  count:
    inc:
      effect: x = (x + 1) & 0xFF
      flags: {z: x == 0, n: 0, h: x & 0xF == 0}
    dec:
      effect: x = (x - 1) & 0xFF
      flags: {z: x == 0, n: 1, h: x & 0xF == 0xF}
  rotate_a:
    rlca: {effect: out = a >> 7; a = a << 1 | out}
    rrca: {effect: out = a & 1; a = a >> 1 | out << 7}
    rla: {effect: out = a >> 7; a = a << 1 | cf}
    rra: {effect: out = a & 1; a = a >> 1 | cf << 7}
  shift:
    rlc: {effect: out = x >> 7; x = x << 1 | out}
    rrc: {effect: out = x & 1; x = x >> 1 | out << 7}
    rl: {effect: out = x >> 7; x = x << 1 | cf}
    rr: {effect: out = x & 1; x = x >> 1 | cf << 7}
    sla: {effect: out = x >> 7; x = x << 1}
    sra: {effect: out = x & 1; x = x >> 1 | x & 0x80}
    swap: {effect: out = 0; x = x >> 4 | x << 4}
    srl: {effect: out = x & 1; x = x >> 1}
  change_bit:
    res: {effect: x &= ~(1 << i)}
    set: {effect: x |= 1 << i}

instructions:
  # Control
  nop: {pattern: "00000000", syntax: nop}
  stop:
    # PyBoy: two bytes in four cycles, and the machine runs on.
    pattern: "00010000"
    syntax: stop
    effect: "if CGB: stop(cpu, m)"
    padding: 1
  halt:
    pattern: "01110110"
    syntax: halt
    effect: halt(cpu, m)
  di:
    pattern: "11110011"
    syntax: di
    effect: disable_interrupts(m)
  ei:
    pattern: "11111011"
    syntax: ei
    effect: enable_interrupts_soon(cpu, m)

  # 8-bit loads
  ld_r_r:
    pattern: "01 xxx yyy"
    operands: {x: r8, y: r8}
    syntax: ld {x}, {y}
    effect: x = y
  ld_r_n:
    pattern: "00 xxx 110"
    operands: {x: r8}
    syntax: ld {x}, {y}
    steps: [{fetch: y}]
    effect: x = y
  ld_r_hl:
    pattern: "01 xxx 110"
    except: [0x7E]
    operands: {x: r8}
    syntax: ld {x}, [hl]
    steps: [{read: hl, to: y, at: 0}]
    effect: x = y
  ld_hl_r:
    pattern: "01 110 xxx"
    operands: {x: r8}
    syntax: ld [hl], {x}
    steps: [{write: hl, value: x, at: 0}]
  ld_hl_n:
    pattern: "00110110"
    syntax: ld [hl], {x}
    steps: [{fetch: x}, {write: hl, value: x, at: 4}]
  ld_a_bc:
    pattern: "00001010"
    syntax: ld a, [bc]
    steps: [{read: bc, to: x, at: 0}]
    effect: a = x
  ld_a_de:
    pattern: "00011010"
    syntax: ld a, [de]
    steps: [{read: de, to: x, at: 0, locked: true}]
    effect: a = x
  ld_a_hl:
    pattern: "01111110"
    syntax: ld a, [hl]
    steps: [{read: hl, to: x, at: 0, locked: true}]
    effect: a = x
  ld_a_hli:
    pattern: "00101010"
    syntax: ld a, [hl+]
    steps: [{read: hl, to: x, at: 0}]
    effect: a = x; hl += 1
  ld_a_hld:
    pattern: "00111010"
    syntax: ld a, [hl-]
    steps: [{read: hl, to: x, at: 0}]
    effect: a = x; hl -= 1
  ld_a_nn:
    pattern: "11111010"
    syntax: ld a, [{n}]
    steps: [{fetch16: n}, {read: n, to: x, at: 8}]
    effect: a = x
  ldh_a_n:
    pattern: "11110000"
    syntax: ldh a, [{n:high}]
    steps: [{fetch: n}, {read: 0xFF00 | n, to: x, at: 4}]
    effect: a = x
  ldh_a_c:
    pattern: "11110010"
    syntax: ldh a, [c]
    steps: [{read: 0xFF00 | c, to: x, at: 0}]
    effect: a = x
  ld_bc_a:
    pattern: "00000010"
    syntax: ld [bc], a
    steps: [{write: bc, value: a, at: 0}]
  ld_de_a:
    pattern: "00010010"
    syntax: ld [de], a
    steps: [{write: de, value: a, at: 0, locked: true}]
  ld_hli_a:
    pattern: "00100010"
    syntax: ld [hl+], a
    steps: [{write: hl, value: a, at: 0}]
    effect: hl += 1
  ld_hld_a:
    pattern: "00110010"
    syntax: ld [hl-], a
    steps: [{write: hl, value: a, at: 0}]
    effect: hl -= 1
  ld_nn_a:
    pattern: "11101010"
    syntax: ld [{n}], a
    steps: [{fetch16: n}, {write: n, value: a, at: 8}]
  ldh_n_a:
    pattern: "11100000"
    syntax: ldh [{n:high}], a
    steps: [{fetch: n}, {write: 0xFF00 | n, value: a, at: 4}]
  ldh_c_a:
    pattern: "11100010"
    syntax: ldh [c], a
    steps: [{write: 0xFF00 | c, value: a, at: 0}]

  # 16-bit loads and the stack
  ld_rr_nn:
    pattern: "00 xx 0001"
    operands: {x: r16}
    syntax: ld {x}, {y}
    steps: [{fetch16: y}]
    effect: x = y
  ld_nn_sp:
    pattern: "00001000"
    syntax: ld [{n}], sp
    steps: [{fetch16: n}, {write: n, value: sp, at: 0}, {write: n + 1, value: sp >> 8, at: 0}]
  ld_sp_hl:
    pattern: "11111001"
    syntax: ld sp, hl
    steps: [idle]
    effect: sp = hl
  ld_hl_sp_e:
    pattern: "11111000"
    syntax: ld hl, sp{n:offset}
    steps: [{fetch: n}, idle]
    effect: hl = sp + signed(n)
    flags: {z: 0, n: 0, h: (sp & 0xF) + (n & 0xF) > 0xF, c: (sp & 0xFF) + n > 0xFF}
  push:
    pattern: "11 xx 0101"
    operands: {x: stacked}
    syntax: push {x}
    steps: [idle, {write: sp - 1, value: x >> 8}, {write: sp - 2, value: x}]
    effect: sp -= 2
  push_af:
    pattern: "11110101"
    syntax: push af
    steps: [idle, {write: sp - 1, value: a}, {write: sp - 2, value: flag_byte(cpu)}]
    effect: sp -= 2
  pop:
    pattern: "11 xx 0001"
    operands: {x: stacked}
    syntax: pop {x}
    steps: [{read: sp, to: x, at: 0}, {read: sp + 1, to: y, at: 4}]
    effect: x |= y << 8; sp += 2
  pop_af:
    pattern: "11110001"
    syntax: pop af
    steps: [{read: sp, to: x, at: 0}, {read: sp + 1, to: y, at: 4}]
    effect: a = y; sp += 2
    flags: {z: x & 0x80, n: x & 0x40, h: x & 0x20, c: x & 0x10}

  # 8-bit arithmetic
  alu_r:
    pattern: "10 ooo xxx"
    operands: {o: alu, x: r8}
    syntax: "{o} a, {x}"
  alu_hl:
    pattern: "10 ooo 110"
    operands: {o: alu}
    syntax: "{o} a, [hl]"
    steps: [{read: hl, to: x, at: 0}]
  alu_n:
    pattern: "11 ooo 110"
    operands: {o: alu}
    syntax: "{o} a, {x}"
    steps: [{fetch: x}]
  count_r:
    pattern: "00 xxx 10 o"
    operands: {o: count, x: r8}
    syntax: "{o} {x}"
  count_hl:
    pattern: "00 110 10 o"
    operands: {o: count}
    syntax: "{o} [hl]"
    steps: [{read: hl, to: x, at: 0}, {write: hl, value: x, at: 4}]
  rotate_a:
    pattern: "000 oo 111"
    operands: {o: rotate_a}
    syntax: "{o}"
    flags: {z: 0, n: 0, h: 0, c: out}
  daa:
    pattern: "00100111"
    syntax: daa
    effect: |
      ones = hf or (not nf and a & 0xF > 9)
      tens = cf or (not nf and a > 0x99)
      r = (0x06 if ones else 0) | (0x60 if tens else 0)
      a = a - r if nf else a + r
    flags: {z: a == 0, h: 0, c: tens}
  cpl:
    pattern: "00101111"
    syntax: cpl
    effect: a = ~a
    flags: {n: 1, h: 1}
  scf:
    pattern: "00110111"
    syntax: scf
    flags: {n: 0, h: 0, c: 1}
  ccf:
    pattern: "00111111"
    syntax: ccf
    flags: {n: 0, h: 0, c: not cf}

  # 16-bit arithmetic
  inc_rr:
    pattern: "00 xx 0011"
    operands: {x: r16}
    syntax: inc {x}
    steps: [idle]
    effect: x += 1
  dec_rr:
    pattern: "00 xx 1011"
    operands: {x: r16}
    syntax: dec {x}
    steps: [idle]
    effect: x -= 1
  add_hl_rr:
    pattern: "00 xx 1001"
    operands: {x: r16}
    syntax: add hl, {x}
    steps: [idle]
    effect: r = hl + x; carries = hl ^ x ^ r; hl = r
    flags: {n: 0, h: carries & 0x1000, c: r > 0xFFFF}
  add_sp_e:
    pattern: "11101000"
    syntax: add sp, {n:signed}
    steps: [{fetch: n}, idle, idle]
    effect: r = sp + signed(n); carries = sp ^ signed(n) ^ r; sp = r
    flags: {z: 0, n: 0, h: carries & 0x10, c: carries & 0x100}

  # Jumps, calls and returns
  jr:
    pattern: "00011000"
    syntax: jr {n:relative}
    steps: [{fetch: n}, idle]
    effect: jump(cpu, m, pc + signed(n))
  jr_cc:
    pattern: "001 kk 000"
    operands: {k: cc}
    syntax: jr {k}, {n:relative}
    steps: [{fetch: n}, {only_if: k}, idle]
    effect: jump(cpu, m, pc + signed(n))
  jp:
    pattern: "11000011"
    syntax: jp {n}
    steps: [{fetch16: n}, idle]
    effect: jump(cpu, m, n)
  jp_cc:
    pattern: "110 kk 010"
    operands: {k: cc}
    syntax: jp {k}, {n}
    steps: [{fetch16: n}, {only_if: k}, idle]
    effect: jump(cpu, m, n)
  jp_hl:
    pattern: "11101001"
    syntax: jp hl
    effect: pc = hl
  call:
    pattern: "11001101"
    syntax: call {n}
    steps: [{fetch16: n}, idle, {write: sp - 1, value: x >> 8}, {write: sp - 2, value: x}]
    effect: x = pc; pc = n; sp -= 2
  call_cc:
    pattern: "110 kk 100"
    operands: {k: cc}
    syntax: call {k}, {n}
    steps:
      [{fetch16: n}, {only_if: k}, idle, {write: sp - 1, value: x >> 8}, {write: sp - 2, value: x}]
    effect: x = pc; pc = n; sp -= 2
  rst:
    pattern: "11 iii 111"
    syntax: rst {i:vector}
    steps: [idle, {write: sp - 1, value: x >> 8}, {write: sp - 2, value: x}]
    effect: x = pc; pc = i * 8; sp -= 2
  ret:
    pattern: "11001001"
    syntax: ret
    steps: [{read: sp, to: x}, {read: sp + 1, to: y}, idle]
    effect: pc = y << 8 | x; sp += 2
  ret_cc:
    pattern: "110 kk 000"
    operands: {k: cc}
    syntax: ret {k}
    steps: [idle, {only_if: k}, {read: sp, to: x}, {read: sp + 1, to: y}, idle]
    effect: pc = y << 8 | x; sp += 2
  reti:
    pattern: "11011001"
    syntax: reti
    steps: [{read: sp, to: x}, {read: sp + 1, to: y}, idle]
    effect: pc = y << 8 | x; sp += 2; enable_interrupts(cpu, m)

  # Shifts and single bits, after the prefix
  shift_r:
    pattern: "CB 00 ooo xxx"
    operands: {o: shift, x: r8}
    syntax: "{o} {x}"
    flags: {z: x & 0xFF == 0, n: 0, h: 0, c: out}
  shift_hl:
    pattern: "CB 00 ooo 110"
    operands: {o: shift}
    syntax: "{o} [hl]"
    steps: [{read: hl, to: x, at: 4}, {write: hl, value: x, at: 8}]
    flags: {z: x & 0xFF == 0, n: 0, h: 0, c: out}
  bit_r:
    pattern: "CB 01 iii xxx"
    operands: {x: r8}
    syntax: bit {i}, {x}
    flags: {z: x >> i & 1 == 0, n: 0, h: 1}
  bit_hl:
    pattern: "CB 01 iii 110"
    syntax: bit {i}, [hl]
    steps: [{read: hl, to: x, at: 4}]
    flags: {z: x >> i & 1 == 0, n: 0, h: 1}
  change_bit_r:
    pattern: "CB 1 o iii xxx"
    operands: {o: change_bit, x: r8}
    syntax: "{o} {i}, {x}"
  change_bit_hl:
    pattern: "CB 1 o iii 110"
    operands: {o: change_bit}
    syntax: "{o} {i}, [hl]"
    steps: [{read: hl, to: x, at: 4}, {write: hl, value: x, at: 8}]

# Tests that we fail, by suite, with the reason. Any other failure is an error, and so is a pass here.
SingleStepTests:
  "10": STOP is two bytes and four cycles long, as in PyBoy, and the machine runs on.
  "76": HALT takes four cycles and leaves PC on its own opcode until it wakes, as in PyBoy.
Blargg:
  halt_bug.gb: PyBoy has no HALT bug, so neither have we.
Mooneye:
  acceptance/boot_hwio-dmgABCmgb.gb: Our boot ROM does not leave every I/O register as Nintendo's does.
  acceptance/serial/boot_sclk_align-dmgABCmgb.gb: >-
    As in PyBoy, a transfer is timed from its start, not by a clock that has run since power-on.
Mooneye, colour:
  misc/boot_hwio-C.gb: Our boot ROM does not leave every I/O register as Nintendo's does.

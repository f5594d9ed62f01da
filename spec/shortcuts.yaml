# Each shortcut gives the results of some plainer code, sooner. It is on only while that code, its
# own, and all that they reach are as vouched.json records. docs/spec.md says how to vouch.
#
#   stands_for  the plain code
#   leaves      functions that it never takes the place of, so that edits there leave it on
#   otherwise   the functions that let it in, each with its body for when it is off
#   wherever    names. Whatever uses one counts as plain code too. A built-in or an option among
#               them is false while the shortcut is off.

# ---- The bus

direct_memory:
  stands_for: [read, write, show_ram, push_for_interrupt]
  leaves: &devices [
    write_mapper, read_oam, write_oam, sync_dma, draw_due_lines, sprite_delay, end_slice,
    catch_up_lcd, look_at_lcd, read_lcd, write_lcd, lcd_register, read_timer, write_timer,
    timer_register, map_banks, sync_sound, write_sound, sound_register, catch_up_noise,
    colour_register, write_colour_port, sync_serial, write_serial, serial_register, sync_clock,
    write_clock, clock_register,
  ]
  otherwise:
    can_read_directly: return False
    can_write_directly: return False
    push_directly: m.code_end = 0; push_for_interrupt(m, address, value)

direct_ports:
  stands_for: [read_high, write_high, read_lcd, lcd_register, look_at_lcd, catch_up_lcd]
  leaves: *devices
  otherwise:
    can_read_high_directly: return False
    can_write_high_directly: return False

direct_hdma:
  stands_for: [copy_bytes]
  leaves: *devices
  otherwise:
    copy_bytes_directly: copy_bytes(m, target, lead); m.code_end = 0

fetch_window:
  stands_for: [fetch_through_bus, fetch_directly, write_indirectly]
  leaves: &beyond_code [
    read_port, write_slowly, read_oam, read_cartridge_ram, vram_read_locked, sync_dma,
    record_hit, spring_trap, trace_instruction, profile_instruction, carry_on,
  ]
  otherwise:
    can_fetch_directly: return False
    fetch_slowly: return fetch_plainly(m)

fetch_from_ram:
  stands_for: [fetch_through_bus, ram_byte, move_dma_on, dma_reads_vram, dma_reads_ports]
  leaves: *devices
  otherwise:
    is_ram_code: return False

# While it is off, translating is refused and the interpreter goes on.
translation:
  stands_for: [
    run_cpu, fetch_directly, fetch_indirectly, can_fetch_directly, area_of, place_in_bank,
    address_at, offset_in_cartridge, is_place_in_ram, place_at_rom_index, turn_near_limit,
  ]
  leaves: *beyond_code

# ---- Devices

lazy_lcd:
  stands_for: [
    tick_lcd, read_lcd, write_lcd, write_vram, write_oam, show_due_lines, next_event, plan_slice,
    begin_slice, update_devices, is_plain_vblank, catch_up_for_step,
  ]
  leaves: &beside_lcd [
    catch_up_picture, sprite_delay, start_dma, sync_dma, sync_serial, sync_timer, plan_timer,
    copy_hblank_block, answer_interrupt, note_scroll, skip_dma_wait, settle,
  ]
  otherwise:
    lcd_needs_watching: return True
    read_lcd_lazily: return read_lcd(m, port, time)
    catch_up_for_colours: show_due_lines(m)

hblank_sleep:
  stands_for: [begin_slice, finish_slice]
  leaves: *beside_lcd
  otherwise:
    sleep_through_hblank: return with_hdma(m, deadline)

short_sleep:
  stands_for: [halt, carry_on, begin_slice, finish_slice]
  leaves: *beside_lcd
  otherwise:
    sleep_out_slice: halt(cpu, m)

unseen_writes:
  stands_for: [write_lcd, tick_lcd, catch_up_lcd, sprite_delay]
  leaves: [catch_up_picture, start_dma, note_scroll, plan_timer]
  otherwise:
    write_lcd_unseen: write_lcd(m, port, value)
    plan_transfer_as_kept: plan_transfer(m)
    forget_kept: start_clocks(m)

idle_sequencer:
  stands_for: [reach_next_step]
  otherwise:
    pass_idle_steps: reach_next_step(m, time)

# ---- Loops

idle_loops:
  stands_for: [
    jump, disturb, carry_on, plan_slice, read_timer, read_lcd, read_ready_port, move_dma_on,
  ]
  leaves: [sprite_delay, skip_known_loop, skip_dma_wait, profile_idle_loop, sync_dma]
  otherwise:
    skip_repeating_loop: m.quiet_jumps = -NEVER
    read_divider_quietly: return read_timer(m, port)

delays:
  stands_for: [read_slowly, read_lcd, lcd_register, look_at_lcd, catch_up_lcd, skip_idle_loop]
  leaves: *devices
  otherwise:
    skip_known_loop: return False

dma_wait:
  stands_for: [fetch_slowly, finish_slice, next_event]
  leaves: [
    fetch_through_bus, visit_hooks, catch_up_picture, sprite_delay, copy_to_oam, copy_ports_to_oam,
  ]
  otherwise:
    skip_dma_wait: pass

polls:
  stands_for: [read_high, read_lcd, lcd_register, look_at_lcd, catch_up_lcd]
  leaves: *devices
  otherwise:
    pass_polls: pass

whole_loops:
  stands_for: [read, write, jump]
  leaves: [read_slowly, write_indirectly]
  otherwise:
    steps_within: return 0
    rounds_in_time: return 0
    fill_rounds: return 0
    copy_rounds: return 0

# ---- Pictures and copies

# While it is off, a GPU gives each machine one thread in every kernel, as the host does.
shared_work:
  stands_for: [run_slices, unpack_screen]
  wherever: [SPLIT_DRAW, INTERLEAVED, parts]
  leaves: [begin_slice, run_slice, finish_slice, settle, finish_picture, peek_place]

transpose:
  wherever: [try_transpose]
  stands_for: [draw_layer]
  otherwise:
    transpose_tiles: fetch_tiles(m, entry, span, first_row, end_row)

shift:
  wherever: [try_shift]
  stands_for: [draw_layer]
  otherwise:
    copy_plain_rows: paint_rows(m, top, first_row, end_row, x)

ink:
  wherever: [try_ink]
  stands_for: [draw_colour_layers]
  otherwise:
    ink_tile: draw_tile(m, tile, attributes, first, lines, index, offset)

spread: {wherever: [try_spread], stands_for: [unpack_screen, pool_lines]}
shrink: {wherever: [try_shrink], stands_for: [observe_resized]}
stream: {wherever: [try_stream], stands_for: [copy_machines]}

// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// An index into an array of fixed size cannot leave it, unless the compiler knows that it does not.
struct Machine : Memory {
    GBX_METHOD u8& a() const { return in_head<u8>(AT_a); }
    GBX_METHOD u16& bc() const { return in_head<u16>(AT_bc); }
    GBX_METHOD u16& de() const { return in_head<u16>(AT_de); }
    GBX_METHOD u16& hl() const { return in_head<u16>(AT_hl); }
    GBX_METHOD u16& sp() const { return in_head<u16>(AT_sp); }
    GBX_METHOD u16& pc() const { return in_head<u16>(AT_pc); }
    GBX_METHOD bool& zf() const { return in_head<bool>(AT_zf); }
    GBX_METHOD bool& nf() const { return in_head<bool>(AT_nf); }
    GBX_METHOD bool& hf() const { return in_head<bool>(AT_hf); }
    GBX_METHOD bool& cf() const { return in_head<bool>(AT_cf); }
    GBX_METHOD int& now() const { return in_head<int>(AT_now); }
    GBX_METHOD int& prior() const { return in_head<int>(AT_prior); }
    GBX_METHOD int& limit() const { return in_head<int>(AT_limit); }
    GBX_METHOD int& code_start() const { return in_head<int>(AT_code_start); }
    GBX_METHOD int& code_end() const { return in_head<int>(AT_code_end); }
    GBX_METHOD int& code_base() const { return in_head<int>(AT_code_base); }
    GBX_METHOD u64& cycles() const { return in_head<u64>(AT_cycles); }
    GBX_METHOD u8& fault() const { return in_head<u8>(AT_fault); }
    GBX_METHOD bool& halted() const { return in_head<bool>(AT_halted); }
    GBX_METHOD bool& halt_repeats() const { return in_head<bool>(AT_halt_repeats); }
    GBX_METHOD bool& ime() const { return in_head<bool>(AT_ime); }
    GBX_METHOD u8& ei_delay() const { return in_head<u8>(AT_ei_delay); }
    GBX_METHOD u8& int_enable() const { return in_head<u8>(AT_int_enable); }
    GBX_METHOD u8& int_flags() const { return in_head<u8>(AT_int_flags); }
    GBX_METHOD bool& boot_mapped() const { return in_head<bool>(AT_boot_mapped); }
    GBX_METHOD int& index() const { return in_head<int>(AT_index); }
    GBX_METHOD int& access() const { return in_head<int>(AT_access); }
    GBX_METHOD int& deadline() const { return in_head<int>(AT_deadline); }
    GBX_METHOD int& frame_limit() const { return in_head<int>(AT_frame_limit); }
    GBX_METHOD bool& slice_over() const { return in_head<bool>(AT_slice_over); }
    GBX_METHOD bool& frame_done() const { return in_head<bool>(AT_frame_done); }
    GBX_METHOD bool& lcd_watched() const { return in_head<bool>(AT_lcd_watched); }
    GBX_METHOD int& resumed() const { return in_head<int>(AT_resumed); }
    GBX_METHOD bool& stopped() const { return in_head<bool>(AT_stopped); }
    GBX_METHOD int& given_code() const { return in_head<int>(AT_given_code); }
    GBX_METHOD bool& profiling() const { return in_head<bool>(AT_profiling); }
    GBX_METHOD int& quiet_jumps() const { return in_head<int>(AT_quiet_jumps); }
    GBX_METHOD bool& looped() const { return in_head<bool>(AT_looped); }
    GBX_METHOD int& busy_loop() const { return in_head<int>(AT_busy_loop); }
    GBX_METHOD int& stable_until() const { return in_head<int>(AT_stable_until); }
    GBX_METHOD int& loop_time() const { return in_head<int>(AT_loop_time); }
    GBX_METHOD u64& loop_pairs() const { return in_head<u64>(AT_loop_pairs); }
    GBX_METHOD u64& loop_rest() const { return in_head<u64>(AT_loop_rest); }
    GBX_METHOD u8& lcdc() const { return in_head<u8>(AT_lcdc); }
    GBX_METHOD u8& stat() const { return in_head<u8>(AT_stat); }
    GBX_METHOD u8& scy() const { return in_head<u8>(AT_scy); }
    GBX_METHOD u8& scx() const { return in_head<u8>(AT_scx); }
    GBX_METHOD u8& ly() const { return in_head<u8>(AT_ly); }
    GBX_METHOD u8& lyc() const { return in_head<u8>(AT_lyc); }
    GBX_METHOD u8& bgp() const { return in_head<u8>(AT_bgp); }
    GBX_METHOD u8& obp0() const { return in_head<u8>(AT_obp0); }
    GBX_METHOD u8& obp1() const { return in_head<u8>(AT_obp1); }
    GBX_METHOD u8& wy() const { return in_head<u8>(AT_wy); }
    GBX_METHOD u8& wx() const { return in_head<u8>(AT_wx); }
    GBX_METHOD u8& lcd_change() const { return in_head<u8>(AT_lcd_change); }
    GBX_METHOD int& lcd_next() const { return in_head<int>(AT_lcd_next); }
    GBX_METHOD int& lcd_origin() const { return in_head<int>(AT_lcd_origin); }
    GBX_METHOD int& lcd_seen() const { return in_head<int>(AT_lcd_seen); }
    GBX_METHOD int& kept_at() const { return in_head<int>(AT_kept_at); }
    GBX_METHOD u8& kept_lcdc() const { return in_head<u8>(AT_kept_lcdc); }
    GBX_METHOD u8& kept_scx() const { return in_head<u8>(AT_kept_scx); }
    GBX_METHOD bool& lcd_starting() const { return in_head<bool>(AT_lcd_starting); }
    GBX_METHOD bool& lcd_first_frame() const { return in_head<bool>(AT_lcd_first_frame); }
    GBX_METHOD bool& lyc_set_while_off() const { return in_head<bool>(AT_lyc_set_while_off); }
    GBX_METHOD bool& stat_hides_mode() const { return in_head<bool>(AT_stat_hides_mode); }
    GBX_METHOD bool& drawing() const { return in_head<bool>(AT_drawing); }
    GBX_METHOD u8& blank_shade() const { return in_head<u8>(AT_blank_shade); }
    GBX_METHOD bool& window_reached() const { return in_head<bool>(AT_window_reached); }
    GBX_METHOD u8& window_top() const { return in_head<u8>(AT_window_top); }
    GBX_METHOD u8& lines_due() const { return in_head<u8>(AT_lines_due); }
    GBX_METHOD u8& lines_drawn() const { return in_head<u8>(AT_lines_drawn); }
    GBX_METHOD u8& rows_noted() const { return in_head<u8>(AT_rows_noted); }
    GBX_METHOD u16& row_scrolls(int i) const { return in_head<u16>(AT_row_scrolls, confine(i, 18)); }
    GBX_METHOD u8& lines_noted() const { return in_head<u8>(AT_lines_noted); }
    GBX_METHOD u8& window_line() const { return in_head<u8>(AT_window_line); }
    GBX_METHOD bool& bands_valid() const { return in_head<bool>(AT_bands_valid); }
    GBX_METHOD int& busy_bands() const { return in_head<int>(AT_busy_bands); }
    GBX_METHOD u16& divider() const { return in_head<u16>(AT_divider); }
    GBX_METHOD u8& tima() const { return in_head<u8>(AT_tima); }
    GBX_METHOD u8& tma() const { return in_head<u8>(AT_tma); }
    GBX_METHOD u8& tac() const { return in_head<u8>(AT_tac); }
    GBX_METHOD u8& tima_reload() const { return in_head<u8>(AT_tima_reload); }
    GBX_METHOD int& timer_seen() const { return in_head<int>(AT_timer_seen); }
    GBX_METHOD int& timer_next() const { return in_head<int>(AT_timer_next); }
    GBX_METHOD u8& buttons() const { return in_head<u8>(AT_buttons); }
    GBX_METHOD u8& p1() const { return in_head<u8>(AT_p1); }
    GBX_METHOD u8& sc() const { return in_head<u8>(AT_sc); }
    GBX_METHOD int& serial_next() const { return in_head<int>(AT_serial_next); }
    GBX_METHOD u16& serial_count() const { return in_head<u16>(AT_serial_count); }
    GBX_METHOD bool& dma_active() const { return in_head<bool>(AT_dma_active); }
    GBX_METHOD u8& dma_page() const { return in_head<u8>(AT_dma_page); }
    GBX_METHOD u8& dma_copied() const { return in_head<u8>(AT_dma_copied); }
    GBX_METHOD int& dma_start() const { return in_head<int>(AT_dma_start); }
    GBX_METHOD u8& channels_on() const { return in_head<u8>(AT_channels_on); }
    GBX_METHOD int& sound_seen() const { return in_head<int>(AT_sound_seen); }
    GBX_METHOD int& sequencer_next() const { return in_head<int>(AT_sequencer_next); }
    GBX_METHOD u8& sequencer_step() const { return in_head<u8>(AT_sequencer_step); }
    GBX_METHOD u8& sequencer_stall() const { return in_head<u8>(AT_sequencer_stall); }
    GBX_METHOD bool& div_was_reset() const { return in_head<bool>(AT_div_was_reset); }
    GBX_METHOD bool& sweep_on() const { return in_head<bool>(AT_sweep_on); }
    GBX_METHOD bool& sweep_negated() const { return in_head<bool>(AT_sweep_negated); }
    GBX_METHOD u8& sweep_timer() const { return in_head<u8>(AT_sweep_timer); }
    GBX_METHOD u16& sweep_period() const { return in_head<u16>(AT_sweep_period); }
    GBX_METHOD int& sweep_check() const { return in_head<int>(AT_sweep_check); }
    GBX_METHOD int& wave_timer() const { return in_head<int>(AT_wave_timer); }
    GBX_METHOD u8& wave_position() const { return in_head<u8>(AT_wave_position); }
    GBX_METHOD u16& lengths(int i) const { return in_head<u16>(AT_lengths, i & 3); }
    GBX_METHOD u8& sound(int i) const { return in_head<u8>(AT_sound, i & 31); }
    GBX_METHOD u8& wave(int i) const { return in_head<u8>(AT_wave, i & 15); }
    GBX_METHOD u16& rom_bank() const { return in_head<u16>(AT_rom_bank); }
    GBX_METHOD u8& ram_bank() const { return in_head<u8>(AT_ram_bank); }
    GBX_METHOD bool& ram_enabled() const { return in_head<bool>(AT_ram_enabled); }
    GBX_METHOD u8& mbc1_low() const { return in_head<u8>(AT_mbc1_low); }
    GBX_METHOD u8& mbc1_high() const { return in_head<u8>(AT_mbc1_high); }
    GBX_METHOD bool& mbc1_mode() const { return in_head<bool>(AT_mbc1_mode); }
    GBX_METHOD bool& rumbling() const { return in_head<bool>(AT_rumbling); }
    GBX_METHOD int& rom_low_base() const { return in_head<int>(AT_rom_low_base); }
    GBX_METHOD int& rom_high_base() const { return in_head<int>(AT_rom_high_base); }
    GBX_METHOD int& ram_base() const { return in_head<int>(AT_ram_base); }
    GBX_METHOD u8& ram_kind() const { return in_head<u8>(AT_ram_kind); }
    GBX_METHOD bool& ram_writable() const { return in_head<bool>(AT_ram_writable); }
    GBX_METHOD bool& ram_plain() const { return in_head<bool>(AT_ram_plain); }
    GBX_METHOD u8& rtc_seconds() const { return in_head<u8>(AT_rtc_seconds); }
    GBX_METHOD u8& rtc_minutes() const { return in_head<u8>(AT_rtc_minutes); }
    GBX_METHOD u8& rtc_hours() const { return in_head<u8>(AT_rtc_hours); }
    GBX_METHOD u16& rtc_days() const { return in_head<u16>(AT_rtc_days); }
    GBX_METHOD bool& rtc_halted() const { return in_head<bool>(AT_rtc_halted); }
    GBX_METHOD bool& rtc_carry() const { return in_head<bool>(AT_rtc_carry); }
    GBX_METHOD int& rtc_cycles() const { return in_head<int>(AT_rtc_cycles); }
    GBX_METHOD int& rtc_seen() const { return in_head<int>(AT_rtc_seen); }
    GBX_METHOD bool& rtc_latch_high() const { return in_head<bool>(AT_rtc_latch_high); }
    GBX_METHOD u8& rtc_latched(int i) const { return in_head<u8>(AT_rtc_latched, i & 7); }
    GBX_METHOD u8& hram(int i) const { return in_region(AT_hram, i & 127); }
#if MODEL_dmg
    GBX_METHOD u8& wram(int i) const { return in_region(AT_wram, i & 8191); }
#endif  // MODEL_dmg
#if MODEL_cgb
    GBX_METHOD u8& wram(int i) const { return in_region(AT_wram, i & 32767); }
#endif  // MODEL_cgb
    GBX_METHOD u8& oam(int i) const { return in_region(AT_oam, i & 255); }
#if MODEL_dmg
    GBX_METHOD u8& vram(int i) const { return in_region(AT_vram, i & 8191); }
#endif  // MODEL_dmg
#if MODEL_cgb
    GBX_METHOD u8& vram(int i) const { return in_region(AT_vram, i & 16383); }
#endif  // MODEL_cgb
    GBX_METHOD u8& serial_log(int i) const { return in_region(AT_serial_log, i & 255); }
    GBX_METHOD u64& sprite_tops(int i) const { return in_head<u64>(AT_sprite_tops, confine(i, 6)); }
#if MODEL_dmg
    GBX_METHOD u64& tile_rows(int i) const { return in_head<u64>(AT_tile_rows, confine(i, 48)); }
    GBX_METHOD u64& picture(int i) const { return in_head<u64>(AT_picture, confine(i, 864)); }
#endif  // MODEL_dmg
#if MODEL_cgb
    GBX_METHOD u8& key0() const { return in_head<u8>(AT_key0); }
    GBX_METHOD bool& monochrome() const { return in_head<bool>(AT_monochrome); }
    GBX_METHOD u8& key1() const { return in_head<u8>(AT_key1); }
    GBX_METHOD bool& double_speed() const { return in_head<bool>(AT_double_speed); }
    GBX_METHOD u8& vram_bank() const { return in_head<u8>(AT_vram_bank); }
    GBX_METHOD u8& wram_bank() const { return in_head<u8>(AT_wram_bank); }
    GBX_METHOD int& wram_base() const { return in_head<int>(AT_wram_base); }
    GBX_METHOD u8& opri() const { return in_head<u8>(AT_opri); }
    GBX_METHOD u8& spare_ports(int i) const { return in_head<u8>(AT_spare_ports, i & 3); }
    GBX_METHOD bool& vblank_announced() const { return in_head<bool>(AT_vblank_announced); }
    GBX_METHOD bool& hdma_active() const { return in_head<bool>(AT_hdma_active); }
    GBX_METHOD u8& hdma_length() const { return in_head<u8>(AT_hdma_length); }
    GBX_METHOD u16& hdma_source() const { return in_head<u16>(AT_hdma_source); }
    GBX_METHOD u16& hdma_target() const { return in_head<u16>(AT_hdma_target); }
    GBX_METHOD u8& palette_indices(int i) const { return in_head<u8>(AT_palette_indices, i & 1); }
    GBX_METHOD u64& palettes(int i) const { return in_head<u64>(AT_palettes, i & 15); }
    GBX_METHOD u64& pixels(int i) const { return in_head<u64>(AT_pixels, confine(i, 3025)); }
    GBX_METHOD u8& palette_lines(int i) const { return in_region(AT_palette_lines, confine(i, 144)); }
    GBX_METHOD u64& shown_palettes(int i) const { return in_head<u64>(AT_shown_palettes, confine(i, 2304)); }
    GBX_METHOD u64& inks(int i) const { return in_head<u64>(AT_inks, i & 15); }
    GBX_METHOD u8& volumes(int i) const { return in_head<u8>(AT_volumes, i & 3); }
    GBX_METHOD u8& envelope_timers(int i) const { return in_head<u8>(AT_envelope_timers, i & 3); }
    GBX_METHOD u16& pulse_timers(int i) const { return in_head<u16>(AT_pulse_timers, i & 1); }
    GBX_METHOD u8& pulse_phases(int i) const { return in_head<u8>(AT_pulse_phases, i & 1); }
    GBX_METHOD u8& pulse_duties(int i) const { return in_head<u8>(AT_pulse_duties, i & 1); }
    GBX_METHOD u8& pulses_muted(int i) const { return in_head<u8>(AT_pulses_muted, i & 1); }
    GBX_METHOD u8& sweep_delay() const { return in_head<u8>(AT_sweep_delay); }
    GBX_METHOD u8& sweep_hold() const { return in_head<u8>(AT_sweep_hold); }
    GBX_METHOD u8& wave_output() const { return in_head<u8>(AT_wave_output); }
    GBX_METHOD u16& noise_bits() const { return in_head<u16>(AT_noise_bits); }
    GBX_METHOD int& noise_owed() const { return in_head<int>(AT_noise_owed); }
    GBX_METHOD u16& noise_counter() const { return in_head<u16>(AT_noise_counter); }
    GBX_METHOD u16& noise_timer() const { return in_head<u16>(AT_noise_timer); }
    GBX_METHOD bool& noise_counting() const { return in_head<bool>(AT_noise_counting); }
    GBX_METHOD u8& noise_phase() const { return in_head<u8>(AT_noise_phase); }
    GBX_METHOD u16& div_edge_recency() const { return in_head<u16>(AT_div_edge_recency); }
    GBX_METHOD u16& power_off_recency() const { return in_head<u16>(AT_power_off_recency); }
#endif  // MODEL_cgb
    GBX_METHOD u8& cart_ram(int i) const { return in_region(AT_cart_ram, i); }
    GBX_METHOD u64& raw_u64(int i) const { return in_head<u64>(AT_raw_u64, i); }
    GBX_METHOD int& raw_i32(int i) const { return in_head<int>(AT_raw_i32, i); }
    GBX_METHOD u16& raw_u16(int i) const { return in_head<u16>(AT_raw_u16, i); }
    GBX_METHOD u8& raw_u8(int i) const { return in_head<u8>(AT_raw_u8, i); }
    GBX_METHOD u8& raw_regions(int i) const { return in_region(AT_raw_regions, i); }

    GBX_METHOD int mapper() const { return in_shared<int>(SHARED_mapper); }
    GBX_METHOD int rom_banks() const { return in_shared<int>(SHARED_rom_banks); }
    GBX_METHOD int ram_banks() const { return in_shared<int>(SHARED_ram_banks); }
    GBX_METHOD bool has_ram() const { return in_shared<bool>(SHARED_has_ram); }
    GBX_METHOD bool has_clock() const { return in_shared<bool>(SHARED_has_clock); }
    GBX_METHOD bool plain_scheduler() const { return in_shared<bool>(SHARED_plain_scheduler); }
    GBX_METHOD bool skip_idle() const { return in_shared<bool>(SHARED_skip_idle); }
    GBX_METHOD bool sound_off() const { return in_shared<bool>(SHARED_sound_off); }
    GBX_METHOD bool clock_locked() const { return in_shared<bool>(SHARED_clock_locked); }
    GBX_METHOD bool defers_noise() const { return in_shared<bool>(SHARED_defers_noise); }
    GBX_METHOD int breakpoint() const { return in_shared<int>(SHARED_breakpoint); }
    GBX_METHOD int hook_count() const { return in_shared<int>(SHARED_hook_count); }
    GBX_METHOD int counted_hooks() const { return in_shared<int>(SHARED_counted_hooks); }
    GBX_METHOD u64 hooked_pages() const { return in_shared<u64>(SHARED_hooked_pages); }
    GBX_METHOD int trap_width() const { return in_shared<int>(SHARED_trap_width); }
    GBX_METHOD int capture_count() const { return in_shared<int>(SHARED_capture_count); }
    GBX_METHOD int ring_size() const { return in_shared<int>(SHARED_ring_size); }
    GBX_METHOD int trace_size() const { return in_shared<int>(SHARED_trace_size); }
    GBX_METHOD int watch_key() const { return in_shared<int>(SHARED_watch_key); }
    GBX_METHOD int profiled_machines() const { return in_shared<int>(SHARED_profiled_machines); }
    GBX_METHOD int profile_period() const { return in_shared<int>(SHARED_profile_period); }
    GBX_METHOD u64* profile() const { return in_shared<u64*>(SHARED_profile); }
    GBX_METHOD int* hook_order() const { return in_shared<int*>(SHARED_hook_order); }
    GBX_METHOD int* hook_places() const { return in_shared<int*>(SHARED_hook_places); }
    GBX_METHOD int* hook_captures() const { return in_shared<int*>(SHARED_hook_captures); }
    GBX_METHOD int* hook_hits() const { return in_shared<int*>(SHARED_hook_hits); }
    GBX_METHOD u8* hook_stops() const { return in_shared<u8*>(SHARED_hook_stops); }
    GBX_METHOD int* stops() const { return in_shared<int*>(SHARED_stops); }
    GBX_METHOD int* ring_totals() const { return in_shared<int*>(SHARED_ring_totals); }
    GBX_METHOD u8* ring_overflows() const { return in_shared<u8*>(SHARED_ring_overflows); }
    GBX_METHOD u8* rings() const { return in_shared<u8*>(SHARED_rings); }
    GBX_METHOD int* trap_plan() const { return in_shared<int*>(SHARED_trap_plan); }
    GBX_METHOD int* traps() const { return in_shared<int*>(SHARED_traps); }
    GBX_METHOD u8* trap_log() const { return in_shared<u8*>(SHARED_trap_log); }
    GBX_METHOD int* scrolls() const { return in_shared<int*>(SHARED_scrolls); }
    GBX_METHOD int* line_scrolls() const { return in_shared<int*>(SHARED_line_scrolls); }
    GBX_METHOD int* trace_totals() const { return in_shared<int*>(SHARED_trace_totals); }
    GBX_METHOD u64* traces() const { return in_shared<u64*>(SHARED_traces); }
    GBX_METHOD u8 rom(int i) const { return in_shared<u8>(SHARED_rom, i); }
};

GBX_INLINE Machine machine_at(Machines all, int index) { return {Memory::of(all, index)}; }

struct Cpu {
    GBX_REGISTER(u8, int) a;
    GBX_REGISTER(u16, int) bc;
    GBX_REGISTER(u16, int) de;
    GBX_REGISTER(u16, int) hl;
    GBX_REGISTER(u16, int) sp;
    GBX_REGISTER(u16, int) pc;
    GBX_REGISTER(bool, bool) zf;
    GBX_REGISTER(bool, bool) nf;
    GBX_REGISTER(bool, bool) hf;
    GBX_REGISTER(bool, bool) cf;
    GBX_REGISTER(int, int) now;
    GBX_REGISTER(int, int) prior;
    GBX_REGISTER(int, int) limit;
    GBX_REGISTER(int, int) code_start;
    GBX_REGISTER(int, int) code_end;
    GBX_REGISTER(int, int) code_base;
};

GBX_INLINE Cpu load_cpu(Machine m) {
    return {
        m.a(),
        m.bc(),
        m.de(),
        m.hl(),
        m.sp(),
        m.pc(),
        m.zf(),
        m.nf(),
        m.hf(),
        m.cf(),
        m.now(),
        m.prior(),
        m.limit(),
        m.code_start(),
        m.code_end(),
        m.code_base(),
    };
}

GBX_ANY_CPU GBX_INLINE void store_cpu(Cpu& cpu, Machine m) {
    m.a() = cpu.a;
    m.bc() = cpu.bc;
    m.de() = cpu.de;
    m.hl() = cpu.hl;
    m.sp() = cpu.sp;
    m.pc() = cpu.pc;
    m.zf() = cpu.zf;
    m.nf() = cpu.nf;
    m.hf() = cpu.hf;
    m.cf() = cpu.cf;
    m.now() = cpu.now;
    m.prior() = cpu.prior;
    m.limit() = cpu.limit;
    m.code_start() = cpu.code_start;
    m.code_end() = cpu.code_end;
    m.code_base() = cpu.code_base;
}

GBX_ANY_CPU GBX_INLINE void reload_cpu(Cpu& cpu, Machine m) {
    cpu.a = m.a();
    cpu.bc = m.bc();
    cpu.de = m.de();
    cpu.hl = m.hl();
    cpu.sp = m.sp();
    cpu.pc = m.pc();
    cpu.zf = m.zf();
    cpu.nf = m.nf();
    cpu.hf = m.hf();
    cpu.cf = m.cf();
    cpu.now = m.now();
    cpu.prior = m.prior();
    cpu.limit = m.limit();
    cpu.code_start = m.code_start();
    cpu.code_end = m.code_end();
    cpu.code_base = m.code_base();
}

// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

#if MODULE_ladder
GBX_INLINE void count_step(int index, int* counts);
#endif  // MODULE_ladder
#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_OUTLINE int read_slowly(GBX_HANDLE(m), int address, int at, int lead);
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE void write_slowly(GBX_HANDLE(m), int address, int value, int at, int lead);
GBX_INLINE void write_memory(Machine m, int address, int value, int lead);
GBX_INLINE void plain_write_vram(Machine m, int address, int value, int lead);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int read_directly(Machine m, int address);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_directly(Machine m, int address, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_OUTLINE_ON_HOST int read_oam(Machine m, int address, int lead);
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_write_oam(Machine m, int byte, int value, int lead);
GBX_OUTLINE int wrap_past_end(GBX_HANDLE(m), int bank);
GBX_INLINE int wrap_rom_bank(Machine m, int bank);
GBX_INLINE void switch_rom_bank(Machine m, int bank);
GBX_INLINE void show_rom(Machine m, int low_bank);
GBX_INLINE void show_ram(Machine m, int kind, int bank);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int rom_index(Machine m, int address);
GBX_INLINE int read_rom(Machine m, int address);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_machine
GBX_INLINE bool is_ram_plain(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int ram_index(Machine m, int address);
GBX_INLINE int peek_cartridge_ram(Machine m, int address);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE int read_cartridge_ram(GBX_HANDLE(m), int address);
GBX_INLINE void poke_cartridge_ram(Machine m, int address, int value);
GBX_OUTLINE_ON_HOST void write_cartridge_ram(Machine m, int address, int value);
GBX_OUTLINE void plain_sync_clock(GBX_HANDLE(m), int time);
GBX_INLINE void count_second(Machine m);
GBX_INLINE void plain_write_latch(Machine m, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int clock_register(Machine m, int register_);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_write_clock(Machine m, int register_, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void write_hdma(Machine m, int port, int value, int lead);
GBX_INLINE void start_hdma(Machine m, int value, int lead);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && MODULE_machine
GBX_INLINE bool is_hblank_block_due(Machine m);
#endif  // MODEL_cgb && MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_OUTLINE_ON_HOST void copy_hblank_block(Machine m, int lead);
GBX_OUTLINE void copy_block(GBX_HANDLE(m), int target, int lead);
GBX_INLINE void plain_copy_bytes(Machine m, int target, int lead);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && MODULE_machine
GBX_INLINE int hdma_deadline(Machine m);
#endif  // MODEL_cgb && MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE u64 colour_in(u64 palette, int number);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_task)
GBX_INLINE int colour_of(Machine m, int line, int pixel);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE u64 palette_in_use(Machine m, int palette);
GBX_INLINE u64 shades_by_brightness(u64 palette);
GBX_INLINE u64 inks_of(int palette, u64 colours);
GBX_OUTLINE void keep_palettes(GBX_HANDLE(m), int first, int end);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && MODULE_machine
GBX_INLINE void keep_blank_palettes(Machine m);
#endif  // MODEL_cgb && MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void share_palettes(Machine m, int owner, int first, int end);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE bool is_colour_cartridge(Machine m);
GBX_INLINE bool is_port_open(Machine m, int port);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void map_colour_banks(Machine m);
GBX_INLINE int fixed_serial_bits(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_OUTLINE int colour_register(GBX_HANDLE(m), int port);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_OUTLINE_ON_HOST void write_colour_port(Machine m, int port, int value, int lead);
GBX_INLINE void plain_show_due_lines(Machine m);
GBX_INLINE void write_key0(Machine m, int value);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE int palette_byte(Machine m, int kind);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void write_palette_byte(Machine m, int kind, int value);
GBX_OUTLINE_ON_HOST void draw_due_colour_lines(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && MODULE_machine
GBX_OUTLINE void finish_colour_picture(GBX_HANDLE(m));
#endif  // MODEL_cgb && MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE int word_index(int line, int word);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void fill_colour_lines(Machine m, int first, int end, int pixel);
GBX_INLINE u64 row_of_pixels(int planes, u64 inks);
GBX_INLINE int tile_start(int tile, int attributes);
GBX_INLINE int flipped_row(Machine m, int tile, int row, int height, int attributes);
GBX_INLINE int tile_attributes(Machine m, int entry);
GBX_OUTLINE int draw_colour_layers(GBX_HANDLE(m));
GBX_INLINE int draw_row_of_tiles(Machine m, bool is_window, int line, int lines, int right);
GBX_INLINE void plain_draw_tile(Machine m, int tile, int attributes, int first, int lines, int index, int offset);
GBX_OUTLINE_ON_HOST void draw_colour_sprites(Machine m, bool has_tiles_before);
GBX_INLINE int leftmost_sprite(Machine m, u64 sprites);
GBX_INLINE int sprite_attributes(Machine m, int sprite);
GBX_OUTLINE_ON_GPU void draw_colour_sprite(GBX_HANDLE(m), int sprite, int rows, bool has_tiles_before);
GBX_INLINE u64 opaque_pixels(u64 pixels);
GBX_INLINE u64 before_sprites(Machine m, int line, int word, u64 asked);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE int pulse_outputs(Machine m);
GBX_INLINE int pulse_output(Machine m, int channel);
GBX_INLINE int wave_and_noise_outputs(Machine m);
GBX_INLINE int wave_level(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_OUTLINE void play_until(GBX_HANDLE(m), int time);
GBX_INLINE int pulse_dots(Machine m, int channel);
GBX_INLINE void play_pulse(Machine m, int channel, int dots);
GBX_INLINE int noise_count_dots(int register_);
GBX_INLINE void play_noise(Machine m, int dots);
GBX_INLINE void catch_up_noise(Machine m);
GBX_OUTLINE void shift_noise(GBX_HANDLE(m), int register_);
GBX_INLINE void pass_envelopes(Machine m, int first, int last);
GBX_OUTLINE void pass_envelope(GBX_HANDLE(m), int channel, int first, int last);
GBX_INLINE bool move_volume(Machine m, int channel);
GBX_INLINE void follow_write(Machine m, int channel, int place, int before);
GBX_INLINE void rewrite_envelope(Machine m, int channel, int before, int value);
GBX_INLINE void rewrite_noise(Machine m, int before, int value);
GBX_INLINE void restart_output(Machine m, int channel);
GBX_INLINE int first_pulse_dots(Machine m, int channel, bool was_playing);
GBX_INLINE void restart_noise(Machine m, bool was_playing);
GBX_INLINE void reset_outputs(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && MODULE_machine
GBX_INLINE bool may_power_on_in_step(Machine m);
#endif  // MODEL_cgb && MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int in_cycles(Machine m, int dots);
GBX_INLINE int in_dots(Machine m, int cycles);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && MODULE_machine
GBX_ANY_CPU GBX_INLINE void stop(Cpu& cpu, Machine m);
GBX_OUTLINE void switch_speed(GBX_HANDLE(m));
GBX_INLINE int at_other_speed(Machine m, int time);
GBX_INLINE void lose_half_dot(Machine m, int cycles);
#endif  // MODEL_cgb && MODULE_machine
#if MODULE_machine
GBX_INLINE int signed_(int byte);
#endif  // MODULE_machine
#if MODULE_access || MODULE_machine
GBX_INLINE int pack_flags(int zero, int subtract, int half_carry, int carry);
#endif  // MODULE_access || MODULE_machine
#if MODULE_machine
GBX_ANY_CPU GBX_INLINE int flag_byte(Cpu& cpu);
GBX_INLINE int pending_interrupts(Machine m);
GBX_INLINE void disable_interrupts(Machine m);
GBX_ANY_CPU GBX_INLINE void enable_interrupts(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void enable_interrupts_soon(Cpu& cpu, Machine m);
GBX_INLINE void count_down_ei(Machine m);
GBX_ANY_CPU GBX_INLINE void plain_halt(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void fall_asleep(Cpu& cpu, Machine m);
GBX_INLINE void answer_interrupt(Machine m);
GBX_INLINE void plain_push_for_interrupt(Machine m, int address, int value);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void start_dma(Machine m, int page);
GBX_INLINE bool dma_reads_vram(Machine m);
GBX_INLINE bool dma_reads_ports(Machine m);
GBX_OUTLINE void sync_dma(GBX_HANDLE(m), int time, int lead);
GBX_OUTLINE void copy_ports_to_oam(GBX_HANDLE(m), int last, int lead);
GBX_OUTLINE void copy_to_oam(GBX_HANDLE(m), int first, int last, bool is_locked);
GBX_INLINE int read_for_dma(Machine m, int address);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_solo || MODULE_machine
GBX_INLINE void set_buttons(Machine m, int buttons);
#endif  // MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_p1(Machine m, int value);
GBX_INLINE bool stat_line(int stat);
GBX_INLINE void set_stat(Machine m, int stat);
GBX_INLINE void set_mode(Machine m, int mode);
GBX_INLINE void compare_lines(Machine m);
GBX_INLINE void tick_lcd(Machine m, int time);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE bool will_announce_vblank(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int next_lcd_stop(Machine m);
GBX_OUTLINE void change_lcd(GBX_HANDLE(m), int time);
GBX_INLINE void start_frame(Machine m, int origin, int mode);
GBX_INLINE void advance_ly(Machine m);
GBX_INLINE void start_scanning(Machine m);
GBX_INLINE void plan_scanning(Machine m);
GBX_INLINE void start_transfer(Machine m);
GBX_INLINE void plain_plan_transfer(Machine m);
GBX_INLINE int mode_3_delay(Machine m, int line);
GBX_INLINE void start_hblank(Machine m);
GBX_INLINE void plan_hblank(Machine m);
GBX_INLINE void start_vblank_line(Machine m);
GBX_INLINE int line_start(Machine m, int line);
GBX_INLINE void reach_lines(Machine m, int first, int last);
GBX_INLINE void plain_look_at_lcd(Machine m, int time);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int lcd_register(Machine m, int port);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_look_at_lcd_register(Machine m, int time);
GBX_INLINE int plain_read_lcd(Machine m, int port, int time);
GBX_OUTLINE_ON_HOST void plain_write_lcd(Machine m, int port, int value);
GBX_INLINE void plain_set_lcd_register(Machine m, int port, int value);
GBX_INLINE void write_lcdc(Machine m, int value);
GBX_INLINE int mode_at(Machine m, int time);
GBX_INLINE bool mode_is_ending(Machine m, int time);
GBX_OUTLINE bool vram_read_locked(GBX_HANDLE(m), int time);
GBX_INLINE bool vram_write_locked(Machine m, int time);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_INLINE bool oam_read_locked(Machine m, int time);
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE bool oam_write_locked(Machine m, int time);
GBX_OUTLINE_ON_HOST void write_mapper(Machine m, int address, int value);
GBX_OUTLINE_ON_HOST void map_banks(Machine m);
GBX_INLINE void write_no_mapper(Machine m, int address, int value);
GBX_INLINE void map_no_mapper(Machine m);
GBX_INLINE int mbc1_low_width(Machine m);
GBX_INLINE void write_mbc1(Machine m, int address, int value);
GBX_INLINE void map_mbc1(Machine m);
GBX_INLINE void write_mbc2(Machine m, int address, int value);
GBX_INLINE void map_mbc2(Machine m);
GBX_INLINE void write_mbc3(Machine m, int address, int value);
GBX_INLINE void map_mbc3(Machine m);
GBX_INLINE void write_mbc5(Machine m, int address, int value);
GBX_INLINE void map_mbc5(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_INLINE bool is_vram(int address);
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE bool is_cartridge_ram(int address);
GBX_INLINE int without_echo(int address);
GBX_INLINE bool is_wram(int address);
GBX_INLINE int wram_index(Machine m, int address);
GBX_INLINE int vram_index(Machine m, int address);
GBX_OUTLINE int peek_port(GBX_HANDLE(m), int port);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_OUTLINE_ON_HOST int read_port(Machine m, int port, int lead);
#endif  // (MODEL_dmg && (MODULE_solo || MODULE_machine)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int read_device(Machine m, int port, int lead);
GBX_OUTLINE_ON_HOST void write_port(Machine m, int port, int value, int lead);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE int span_index(int line, int span);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)) || (MODEL_cgb && MODULE_task)
GBX_INLINE u64 fill(int bit);
#endif  // (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)) || (MODEL_cgb && MODULE_task)
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE u64 choose(u64 mask, u64 where_set, u64 where_clear);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if (MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task))
GBX_INLINE u64 spread(u64 plane, int word);
#endif  // (MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task))
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE u64 shade_plane(u64 low, u64 high, int palette);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_solo || MODULE_machine
GBX_INLINE void begin_picture(Machine m);
#endif  // MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void catch_up_picture(Machine m);
GBX_OUTLINE void draw_due_lines(GBX_HANDLE(m));
GBX_INLINE int due_end(Machine m);
GBX_INLINE int window_first(Machine m);
GBX_INLINE int layers_first(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void fill_lines(Machine m, int first, int end, int shade);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_machine
GBX_INLINE void finish_picture(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int layer_x(Machine m, bool is_window);
GBX_INLINE int layer_y(Machine m, bool is_window, int line);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int map_row(Machine m, bool is_window, int y);
GBX_INLINE int tile_number_flip(Machine m);
GBX_INLINE int tile_in_order(int number, int flip);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_OUTLINE void draw_layer(GBX_HANDLE(m), int layer);
GBX_INLINE int tiles_in(int span);
GBX_INLINE void plain_fetch_tiles(Machine m, int entry, int span, int first_row, int end_row);
GBX_INLINE u64 scrolled(Machine m, int span, int row, int plane, int x);
GBX_INLINE int first_place(int line);
GBX_INLINE void plain_paint_rows(Machine m, int top, int first_row, int end_row, int x);
GBX_OUTLINE_ON_GPU void paint_span(GBX_HANDLE(m), int place, int left, u64 low, u64 high, int palette);
GBX_INLINE void paint(Machine m, int place, u64 covered, u64 low, u64 high);
GBX_INLINE int opaque_in_layer(Machine m, bool is_window, int line, int x);
GBX_OUTLINE int hiding_pixels(GBX_HANDLE(m), int line, int x);
GBX_OUTLINE void draw_sprites(GBX_HANDLE(m));
GBX_INLINE int rearmost_sprite(Machine m, u64 sprites);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int mirror(int bits);
GBX_OUTLINE bool is_crowded_out(GBX_HANDLE(m), int sprite, int first, int end);
GBX_INLINE int rows_shown(Machine m, int sprite, bool is_crowded);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE u64 place_pixels(int pixels, int x);
GBX_INLINE int solid_row(int shade);
GBX_INLINE int shade_row(int planes, int palette);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int sprite_tile(Machine m, int sprite);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void draw_sprite(Machine m, int sprite, int rows);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_machine
GBX_INLINE void run_frame(Machine m);
#endif  // MODULE_machine
#if MODULE_solo || MODULE_machine
GBX_INLINE void begin_frame(Machine m);
#endif  // MODULE_solo || MODULE_machine
#if MODULE_machine
GBX_INLINE void plain_run_slices(Machine m, bool is_in_slice);
GBX_INLINE void run_slice(Machine m);
GBX_ANY_CPU GBX_INLINE void run_cpu(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE bool carry_on(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void plain_resume(Cpu& cpu, Machine m);
GBX_INLINE int limit_from(Machine m, int now);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void plain_end_slice(Machine m);
GBX_INLINE void plain_end_watched_slice(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
GBX_OUTLINE_ON_GPU bool finish_slice(GBX_HANDLE(m));
GBX_INLINE void plain_update_devices(Machine m);
#endif  // MODULE_machine
#if MODEL_cgb && MODULE_machine
GBX_INLINE void plain_copy_hblank_blocks(Machine m);
#endif  // MODEL_cgb && MODULE_machine
#if MODULE_machine
GBX_INLINE void plain_begin_slice(Machine m);
GBX_INLINE void plain_plan_slice(Machine m);
GBX_INLINE int plain_next_event(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int next_device_event(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && MODULE_machine
GBX_INLINE int plain_with_hdma(Machine m, int deadline);
#endif  // MODEL_cgb && MODULE_machine
#if MODULE_machine
GBX_INLINE int early_deadline(Machine m);
GBX_INLINE void plain_settle(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_machine
GBX_INLINE void plain_start_clocks(Machine m);
#endif  // MODULE_access || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int serial_deadline(Machine m);
GBX_INLINE void sync_serial(Machine m, int time);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int serial_register(Machine m, int port);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_serial(Machine m, int port, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE bool is_playing(Machine m, int channel);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void silence(Machine m, int channel);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
GBX_INLINE int period_of(Machine m, int channel);
GBX_INLINE int wave_cycles(Machine m);
#endif  // (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void sync_sound(Machine m, int time);
GBX_OUTLINE void run_sequencer(GBX_HANDLE(m), int time);
GBX_INLINE void plain_reach_next_step(Machine m, int time);
GBX_INLINE void pass_between_steps(Machine m, int time);
GBX_OUTLINE void step_sequencer(GBX_HANDLE(m));
GBX_INLINE void reset_sequencer(Machine m);
GBX_INLINE void count_down_length(Machine m, int channel);
GBX_INLINE int sweep_pace(Machine m);
GBX_INLINE int sweep_shift(Machine m);
GBX_INLINE void restart_sweep_timer(Machine m);
GBX_INLINE int try_sweep(Machine m);
GBX_INLINE void step_sweep(Machine m);
GBX_INLINE void turn_sweep(Machine m);
GBX_INLINE void count_down_sweep_check(Machine m, int dots);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int wave_index(Machine m, int register_);
GBX_INLINE int unreadable_bits(int register_);
GBX_INLINE int plain_sound_register(Machine m, int register_);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_OUTLINE void plain_write_sound(GBX_HANDLE(m), int register_, int value);
GBX_INLINE void write_power(Machine m, int power);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void power_colour_off(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int full_length(int channel);
GBX_INLINE bool has_dac_on(Machine m, int channel);
GBX_INLINE void write_channel(Machine m, int channel, int place, int value);
GBX_INLINE void trigger(Machine m, int channel);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void corrupt_wave(Machine m);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int sprite_height(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int sprite_row(Machine m, int sprite, int line);
GBX_INLINE int sprite_x(Machine m, int sprite);
GBX_INLINE void gather_sprite_tops(Machine m);
GBX_OUTLINE void read_sprite_tops(GBX_HANDLE(m));
GBX_INLINE u64 sprites_crossing(Machine m, int first, int end);
GBX_INLINE u64 sprites_on_line(Machine m, int line);
GBX_OUTLINE int sprite_delay(GBX_HANDLE(m), int line);
GBX_INLINE int timer_shift(int tac);
GBX_INLINE bool timer_input(Machine m);
GBX_INLINE int cycles_to_overflow(Machine m);
GBX_INLINE void add_to_tima(Machine m, int counts);
GBX_OUTLINE void sync_timer(GBX_HANDLE(m), int time);
GBX_INLINE void plan_timer(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int timer_register(Machine m, int port);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int plain_read_timer(Machine m, int port);
GBX_OUTLINE_ON_HOST void write_timer(Machine m, int port, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access
GBX_INLINE int source_row(Moves moves, int move);
GBX_INLINE bool is_wanted(Moves moves, int move);
GBX_INLINE void claim_rows(int move, Moves moves, int* sources, u8* claimed);
GBX_INLINE void copy_machines(int thread, Machines source, Machines target, Moves moves, int parts);
GBX_INLINE bool outgrows_caches(Moves moves, int size);
GBX_INLINE void copy_share(Machine old, Machine new_, int size, int part, int parts);
GBX_INLINE void copy_rows(int thread, u8* source, u8* target, int width, Moves moves, int parts);
GBX_INLINE void show_pictures(int thread, Machines machines, Moves moves, int parts, u64* screens);
GBX_INLINE void take_screens(int index, Machines machines, u64* screens);
GBX_INLINE void rebuild_scratch(int index, Machines machines);
GBX_INLINE void load_battery(int index, Machines saved, Machines machines, Column mask, int with_clock);
GBX_INLINE void copy_clock(Machine old, Machine new_);
GBX_INLINE void show_rgb(int thread, Machines machines, u64* screens, int parts, u64* out);
GBX_INLINE int value_in(Block block, int index, int offset);
GBX_INLINE int place_in_block(Column starts, int index, int offset);
GBX_INLINE void read_block(int thread, Machines machines, Column starts, int length, int parts, u8* out);
GBX_INLINE void read_places(int thread, Machines machines, Column chosen, Column places, int length, u8* out);
GBX_INLINE void write_block(int index, Machines machines, Column starts, Block block, Column mask);
GBX_INLINE void pack_rows(int index, Block rows, int* numbers);
GBX_INLINE void read_faults(int index, Machines machines, u8* faults);
GBX_INLINE void clear_hooks(int index, int hook_count, int* hits, int* totals, u8* overflows);
GBX_INLINE void mark_rows(int thread, Column indices, int rows, u8* flags);
GBX_INLINE void store_column(int index, Column values, int* out);
GBX_INLINE void check_range(int index, Block block, Column mask, int low, int high, Alarm alarm);
GBX_INLINE void check_not_flags(int thread, Column indices, int length, Alarm alarm);
GBX_INLINE void get_register(int index, Machines machines, int pair, int shift, int bits, int* out);
GBX_INLINE void set_register(int index, Machines machines, int pair, int shift, int bits, Column values, Column mask);
GBX_INLINE int register_pair(Machine m, int pair);
GBX_INLINE void set_register_pair(Machine m, int pair, int value);
#endif  // MODULE_access
#if MODULE_access || MODULE_task
GBX_INLINE bool has_rung(Alarm alarm);
GBX_INLINE void ring_alarm(Alarm alarm, int index, int value);
#endif  // MODULE_access || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_OUTLINE int peek(GBX_HANDLE(m), int address);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access
GBX_INLINE void poke(Machine m, int address, int value);
#endif  // MODULE_access
#if MODULE_access || MODULE_machine || MODULE_task
GBX_INLINE bool is_in_rom(Machine m, int place);
GBX_INLINE int peek_place(Machine m, int place);
#endif  // MODULE_access || MODULE_machine || MODULE_task
#if MODULE_access
GBX_INLINE void poke_place(Machine m, int place, int value);
#endif  // MODULE_access
#if MODULE_machine || MODULE_task
GBX_INLINE void apply_patch(Machine m, int patch);
#endif  // MODULE_machine || MODULE_task
#if MODULE_access || MODULE_machine || MODULE_task
GBX_INLINE int value_at(Column column, int index);
#endif  // MODULE_access || MODULE_machine || MODULE_task
#if MODULE_machine
GBX_INLINE bool can_reach_flat(Machine m, int address, int lead);
GBX_ANY_CPU GBX_INLINE bool can_reach_flat_port(Cpu& cpu, Machine m, int address, int at, int lead);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int read_flat(Machine m, int address);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_flat(Machine m, int address, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_task
GBX_INLINE u64 eight_to_show(Machine m, u64* screen, int line, int word);
GBX_INLINE int rgb_of(Machine m, int line, u64 pixels, int place);
#endif  // MODULE_access || MODULE_task
#if MODULE_machine
GBX_ANY_CPU GBX_INLINE int read_flat_port(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_flat_port(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE int fetch_flat(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE void jump_flat(Cpu& cpu, Machine m, int target);
GBX_INLINE void run_instruction(Machine m, int buttons, bool is_seen);
GBX_INLINE void end_instructions(Machine m, u64* screens, bool is_last);
GBX_INLINE int bank_at(Machine m, int address);
GBX_INLINE int hook_place(Machine m, int rank);
GBX_INLINE int hooks_before(Machine m, int place);
GBX_INLINE bool may_be_hooked(Machine m, int address);
GBX_INLINE bool is_hook_among(Machine m, int address, int length);
GBX_OUTLINE void visit_hooks(GBX_HANDLE(m));
GBX_INLINE void record_hit(Machine m, int hook);
GBX_INLINE void spring_trap(Machine m, int trap);
GBX_INLINE void log_capture(Machine m, int cell, int hit, int byte);
GBX_INLINE int count_one_more(int count);
GBX_OUTLINE void trace_instruction(GBX_HANDLE(m), int code);
GBX_INLINE u64 pack_pairs(int first, int second, int third, int fourth);
GBX_INLINE void choose_to_profile(Machine m, int frame);
GBX_INLINE int profile_row(Machine m);
GBX_OUTLINE void profile_instruction(GBX_HANDLE(m), int code);
GBX_OUTLINE void profile_idle_loop(GBX_HANDLE(m));
#endif  // MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_task)
GBX_INLINE int spaced_channels(int colour);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_task)
#if MODULE_access || MODULE_task
GBX_INLINE int mean_rgb(Machine m, u64* screen, int line, int word, int place);
GBX_INLINE u64 rgb_pair(Machine m, u64* screen, bool is_half, int line, int word, int pair);
#endif  // MODULE_access || MODULE_task
#if MODEL_dmg && (MODULE_access || MODULE_task)
GBX_INLINE void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end);
#endif  // MODEL_dmg && (MODULE_access || MODULE_task)
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
GBX_INLINE Planes planes_of(Machine m, int line, int span);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)
GBX_INLINE u64 shades_of(Planes planes, int word);
#endif  // MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)
#if MODEL_cgb && (MODULE_access || MODULE_task)
GBX_FUNCTION void write_rgb(u64* picture, Machine m, u64* screen, bool is_half, int first, int end);
#endif  // MODEL_cgb && (MODULE_access || MODULE_task)
#if MODULE_access
GBX_INLINE void unpack_share(Machine m, u64* screen, int part, int parts);
#endif  // MODULE_access
#if MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)
GBX_INLINE void unpack_planes(Planes planes, int line, int span, int words, u64* screen);
#endif  // MODEL_dmg && (MODULE_access || MODULE_machine || MODULE_task)
#if MODULE_access || MODULE_machine
GBX_OUTLINE void unpack_screen(GBX_HANDLE(m), u64* screen);
#endif  // MODULE_access || MODULE_machine
#if MODEL_dmg && MODULE_access
GBX_INLINE u64 plane_byte(u64 pixels, int word);
#endif  // MODEL_dmg && MODULE_access
#if MODULE_access
GBX_INLINE void pack_screen(Machine m, u64* screen);
#endif  // MODULE_access
#if MODEL_cgb && (MODULE_access || MODULE_machine)
GBX_INLINE void unpack_colour_line(Machine m, u64* shades, int line, int first, int step);
#endif  // MODEL_cgb && (MODULE_access || MODULE_machine)
#if MODEL_cgb && MODULE_access
GBX_INLINE void unpack_colour_share(Machine m, u64* shades, int part, int parts);
#endif  // MODEL_cgb && MODULE_access
#if MODEL_cgb && (MODULE_access || MODULE_machine)
GBX_OUTLINE void unpack_colour_screen(GBX_HANDLE(m), u64* shades);
#endif  // MODEL_cgb && (MODULE_access || MODULE_machine)
#if MODULE_machine
GBX_INLINE void begin_scrolls(Machine m, bool may_be_last);
#endif  // MODULE_machine
#if MODEL_cgb && MODULE_access
GBX_INLINE void keep_pixels(Machine m, u64* shades);
#endif  // MODEL_cgb && MODULE_access
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE bool is_scroll_noted(Machine m);
GBX_INLINE void plain_plain_set_lcd_register(Machine m, int port, int value);
GBX_INLINE void note_scroll(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int present_scroll(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_machine
GBX_INLINE void report_scrolls(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void note_lines(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
GBX_INLINE int sound_register(Machine m, int register_);
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_sound(Machine m, int register_, int value);
GBX_INLINE void sync_clock(Machine m, int time);
GBX_INLINE void write_clock(Machine m, int register_, int value);
GBX_INLINE void write_latch(Machine m, int value);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_solo
GBX_INLINE void read_bus(int index, Machines machines, int* span, u8* values);
GBX_INLINE void write_bus(int index, Machines machines, int* span, u8* values);
GBX_INLINE void change_buttons(int index, Machines machines, u8* values);
GBX_INLINE void before_frame(int index, Machines machines, Turn turn);
GBX_INLINE void after_frame(int index, Machines machines, Turn turn, Canvas canvas);
GBX_INLINE void paint_lines(Machine m, Canvas canvas, int first, int end);
#endif  // MODULE_solo
#if MODULE_machine
GBX_INLINE void step(int index, Machines machines, Column buttons, Column frames, Column mask, int hold, int draws, u64* screens, Goal goal, Column goal_values, int* frames_run, int first_frame, int end_frame, int goes_on);
GBX_INLINE void play_frame(Machine m, int buttons, bool is_seen);
GBX_INLINE void end_frames(Machine m, u64* screens, bool is_last);
GBX_OUTLINE_ON_GPU int own_value(GBX_HANDLE(m), Column column);
GBX_INLINE bool is_reached(Machine m, Goal goal, Column values);
GBX_OUTLINE_ON_GPU bool is_accepted(GBX_HANDLE(m), Goal goal, int value);
GBX_INLINE void stop_if_asked(Machine m, int hook);
GBX_INLINE bool is_passing(Machine m, int place);
GBX_INLINE void tell_stop_from_fault(Machine m);
GBX_INLINE int rounds_before(Machine m, int time, int period);
GBX_INLINE void pass_rounds(Machine m, int rounds, int period);
GBX_OUTLINE u64 code_from(GBX_HANDLE(m), int address);
GBX_INLINE int closing_cycles(Machine m, u64 code, int offset, bool on_carry);
GBX_INLINE bool skip_known_loop(Machine m);
GBX_INLINE int count_down(Machine m, int counter, int fitting, int period);
GBX_INLINE bool skip_countdown(Machine m, int opcode, int period, int spare_rounds);
GBX_INLINE bool skip_long_countdown(Machine m, u64 code, int period);
GBX_INLINE bool skip_line_wait(Machine m, u64 code);
GBX_INLINE void plain_plain_plan_slice(Machine m);
GBX_INLINE bool is_transfer_unseen(Machine m);
GBX_OUTLINE void skip_dma_wait(GBX_HANDLE(m));
GBX_ANY_CPU GBX_INLINE int read(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_indirectly(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_INLINE bool can_read_directly(Machine m, int address, int lead);
GBX_INLINE bool can_write_directly(Machine m, int address, int lead);
GBX_INLINE bool is_plain_hram(Machine m, int address);
GBX_ANY_CPU GBX_INLINE int read_high(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_high(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_ANY_CPU GBX_INLINE bool can_read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE int read_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE bool can_write_high_directly(Cpu& cpu, Machine m, int address, int at, int lead);
GBX_ANY_CPU GBX_INLINE void write_high_directly(Cpu& cpu, Machine m, int address, int value, int at, int lead);
GBX_INLINE bool is_port_ready(Machine m, int port, int time);
GBX_INLINE int read_ready_port(Machine m, int port, int time);
GBX_INLINE void push_for_interrupt(Machine m, int address, int value);
#endif  // MODULE_machine
#if MODULE_task
GBX_INLINE u64 scramble(u64 bits);
GBX_INLINE double draw_chance(u64* counters, int i);
GBX_INLINE void reseed(int i, Column chosen, u64* seeds, u8* seeded, u64* counters);
GBX_INLINE void choose_buttons(int i, Column actions, Column mask, Program program, Rules rules, Episodes episodes);
GBX_INLINE void judge_step(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report);
GBX_INLINE void choose_resets(int i, Column chosen, u64* seeds, u8* seeded, Program program, Rules rules, Episodes episodes);
GBX_INLINE void begin_episode(int i, Machines machines, Program program, Rules rules, Episodes episodes, Report report, int reporting);
GBX_INLINE void note_endings(int i, Episodes episodes);
GBX_INLINE void set_ended(Episodes episodes, int i, int how);
GBX_INLINE void plan_restart(int i, bool restarting, Rules rules, Episodes episodes);
GBX_INLINE void forget_tables(Program program, int i, int keep);
GBX_INLINE void forget_cells(Program program, int i, Table table);
GBX_INLINE void publish(int i, Machines machines, Program program, Episodes episodes, Report report, bool is_paid);
GBX_INLINE void cue_sequence(int i, Program program, int slot, u8* running, Cues cues);
GBX_INLINE void follow_rules(int i, Machines machines, Program program, u8* among, int slot, u8* pressing);
GBX_INLINE double* values_of(Program program, int i);
GBX_INLINE int* traps_of(Program program, int i);
GBX_INLINE void clear_hits(Program program, int i);
GBX_FUNCTION void evaluate(Program program, Machine m, int i, bool first);
GBX_INLINE void store_value(double* values, int slot, double value, bool first);
GBX_INLINE void age_values(double* values, int slots);
GBX_INLINE void visit_cell(Program program, int i, int number, u64 cell, bool first);
GBX_INLINE int novel_slot(Table table);
GBX_INLINE int cells_slot(Table table);
GBX_INLINE double read_number(Machine m, int op, int address, int count);
GBX_INLINE int place_at(double address, int symbol, int banked);
GBX_INLINE int bank_window(int address);
GBX_INLINE double read_digits(Machine m, bool lowest_first, int address, int count, int zero);
GBX_INLINE double apply_unary(int op, double x);
GBX_INLINE double apply_binary(int op, double x, double y);
GBX_INLINE double truth(bool condition);
GBX_INLINE double bounded(double x);
GBX_INLINE u64 whole_bits(double x);
GBX_INLINE double apply_bitwise(int op, double x, double y);
GBX_INLINE u8* log_of(Program program, Logged logged, int i, int cell);
GBX_INLINE void visit_earlier_hits(int i, Machines machines, Program program, int number, Logged logged, u8* running);
GBX_INLINE void log_latest_hit(int i, Program program, Logged logged, u8* chosen);
GBX_INLINE void note_standing(Notes notes, int i);
GBX_INLINE void note_action(Notes notes, int i, int action, bool is_first, int start, u64 chance);
GBX_INLINE void note_outcome(Notes notes, int i, Machine m, int ended, double so_far);
GBX_INLINE Table table_of(Tables tables, int i, int number);
GBX_INLINE void report_full(Tables tables, int i, int number);
GBX_INLINE bool decays(Table table);
GBX_INLINE int words_in(Table table);
GBX_INLINE u64 hash_on(u64 cell, u64 value);
GBX_INLINE int home_of(Table table, u64 cell);
GBX_INLINE int find_entry(Table table, u64 cell);
GBX_INLINE double memory_of(Table table, int at);
GBX_INLINE double visits_at(Table table, int at, double memory);
GBX_INLINE void tick_table(Table table, double steps);
GBX_INLINE double count_visit(Table table, int at, u64 cell, double before);
GBX_INLINE void forget_visits(Table table);
GBX_INLINE void note_taken(Table table, int at);
GBX_INLINE void forget_taken(Table table);
GBX_INLINE void observe_pixels(int thread, Machines machines, u64* screens, Frames frames, Share share);
GBX_INLINE void observe_features(int thread, Program program, int slot, int width, float* out, Share share);
GBX_INLINE void observe_ram(int thread, Machines machines, int place, int width, u8* out, Share share);
GBX_INLINE void copy_words(u64* target, u64* source, int start, int end);
GBX_INLINE void convert_rows(u64* picture, u64* screen, int kind, int top, int bottom);
GBX_INLINE void halve_lines(u64* row, u64* lines, int kind);
GBX_INLINE u64 even_nibbles(u64 left, u64 right);
GBX_INLINE u64 pack_shades(u64 shades);
GBX_INLINE void remember_pictures(int thread, Machines machines, u64* earlier, Share share);
GBX_INLINE void copy_picture(u64* old, Machine m, int part, int parts);
GBX_INLINE void pool_pictures(int thread, Machines machines, u64* earlier, int keeps_darker, u64* screens, Share share);
GBX_INLINE void pool_lines(Machine m, u64* old, u64 flip, u64* screen, int part, int parts);
#endif  // MODULE_task
#if MODEL_dmg && MODULE_task
GBX_INLINE Planes pooled_planes(Machine m, int line, int span, u64* old, u64 flip);
#endif  // MODEL_dmg && MODULE_task
#if MODEL_cgb && MODULE_solo
GBX_INLINE void paint_colour_lines(Machine m, Canvas canvas, int first, int end);
GBX_INLINE u64 rgba_of(int colour, int palette, u64* shades);
#endif  // MODEL_cgb && MODULE_solo
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void copy_bytes(Machine m, int target, int lead);
GBX_OUTLINE_ON_GPU void copy_to_vram(GBX_HANDLE(m), int source, int place);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_machine
GBX_INLINE void run_slices(Machine m, bool is_in_slice);
GBX_INLINE void run_slices_and_meet(Machine m, bool is_in_slice);
#endif  // MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void fetch_tiles(Machine m, int entry, int span, int first_row, int end_row);
GBX_INLINE void paint_rows(Machine m, int top, int first_row, int end_row, int x);
GBX_INLINE void copy_rows_out(Machine m, int top, int first_row, int end_row, int x);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_OUTLINE_ON_GPU void draw_tile(GBX_HANDLE(m), int tile, int attributes, int first, int lines, int index, int offset);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_machine
GBX_ANY_CPU GBX_INLINE bool can_fetch_directly(Cpu& cpu);
GBX_ANY_CPU GBX_INLINE int fetch_directly(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE int fetch_indirectly(Cpu& cpu, Machine m);
GBX_INLINE bool is_ram_code(int address);
GBX_INLINE int ram_byte(Machine m, int address);
GBX_OUTLINE int fetch_slowly(GBX_HANDLE(m));
GBX_INLINE bool must_look_for_hooks(Machine m, int pc);
GBX_INLINE void move_dma_on(Machine m, int code);
GBX_OUTLINE_ON_HOST int fetch_through_bus(Machine m, int pc);
GBX_INLINE void open_window(Machine m, int pc);
GBX_ANY_CPU GBX_INLINE void stop_at_illegal(Cpu& cpu, Machine m, int opcode);
GBX_ANY_CPU GBX_INLINE void halt(Cpu& cpu, Machine m);
GBX_INLINE bool will_sleep_to_deadline(Machine m, int now);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_lcd(Machine m, int port, int value);
GBX_INLINE bool is_write_unseen(Machine m, int port, int value);
GBX_INLINE void keep_for_mode_3(Machine m);
GBX_INLINE void plan_transfer(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_machine
GBX_INLINE void start_clocks(Machine m);
#endif  // MODULE_access || MODULE_machine
#if MODULE_machine
GBX_ANY_CPU GBX_INLINE void jump(Cpu& cpu, Machine m, int target);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void disturb(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
GBX_ANY_CPU GBX_INLINE void resume(Cpu& cpu, Machine m);
GBX_OUTLINE_ON_GPU void begin_slice(GBX_HANDLE(m));
GBX_INLINE void plan_slice(Machine m);
GBX_INLINE void forget_loops(Machine m);
GBX_OUTLINE void skip_idle_loop(GBX_HANDLE(m));
GBX_INLINE void skip_repeating_loop(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int read_timer(Machine m, int port);
GBX_INLINE void look_at_divider(Machine m);
GBX_INLINE void reach_next_step(Machine m, int time);
GBX_INLINE bool sequencer_has_work(Machine m);
GBX_INLINE void catch_up_lcd(Machine m);
GBX_INLINE void look_at_lcd(Machine m, int time);
GBX_OUTLINE void leap_lcd(GBX_HANDLE(m), int last_look, int time);
GBX_INLINE int leap_within_line(Machine m, int line, int cycles);
GBX_INLINE void watch_lcd(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
GBX_INLINE bool is_plain_vblank(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int read_lcd(Machine m, int port, int time);
GBX_INLINE void look_at_lcd_register(Machine m, int time);
GBX_INLINE void note_lcd_read(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
GBX_INLINE bool is_lcd_current(Machine m, int time);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE int lines_before(Machine m, int time);
GBX_INLINE int line_at(Machine m, int time);
GBX_INLINE bool can_compute_ly(Machine m, int time);
GBX_INLINE bool is_look_needless(Machine m, int time);
GBX_INLINE int compute_ly(Machine m, int time);
GBX_OUTLINE_ON_HOST void write_vram(Machine m, int address, int value, int lead);
GBX_OUTLINE_ON_HOST void plain_plain_write_oam(Machine m, int byte, int value, int lead);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void show_due_lines(Machine m);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_machine
GBX_INLINE void update_devices(Machine m);
GBX_OUTLINE void settle(GBX_HANDLE(m));
GBX_INLINE int next_event(Machine m);
GBX_INLINE bool lcd_needs_watching(Machine m);
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE bool stat_can_interrupt(Machine m);
GBX_INLINE int next_lcd_alarm(Machine m);
GBX_INLINE int next_hblank_alarm(Machine m);
GBX_INLINE bool has_forecast(Machine m);
GBX_INLINE int time_of_ly(Machine m, int line);
GBX_INLINE void end_slice(Machine m);
GBX_INLINE void end_watched_slice(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_INLINE void set_lcd_register(Machine m, int port, int value);
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
GBX_FUNCTION void set_lcd_register(Machine m, int port, int value);
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODULE_access || MODULE_solo || MODULE_machine
GBX_INLINE void write_oam(Machine m, int byte, int value, int lead);
GBX_INLINE void drop_forecast(Machine m);
GBX_INLINE void heed_new_alarm(Machine m);
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODEL_cgb && MODULE_machine
GBX_OUTLINE void copy_hblank_blocks(GBX_HANDLE(m));
GBX_INLINE int with_hdma(Machine m, int deadline);
#endif  // MODEL_cgb && MODULE_machine
#if MODULE_machine
GBX_INLINE bool is_banked(int address);
GBX_INLINE int place_of(Machine m, int address);
GBX_INLINE bool may_run_regions(Machine m);
GBX_ANY_CPU GBX_INLINE int region_here(Cpu& cpu, Machine m);
GBX_INLINE int area_of(int address);
GBX_ANY_CPU GBX_INLINE void take_turns(Cpu& cpu, Machine m);
GBX_ANY_CPU GBX_INLINE int interpret(Cpu& cpu, Machine m, int turn);
GBX_FUNCTION int instruction_length(Machine m, int opcode);
#endif  // MODULE_machine
#if MODEL_cgb && MODULE_task
GBX_INLINE void pool_pixels(Machine m, int line, u64* old, u64 flip, u64* shades);
#endif  // MODEL_cgb && MODULE_task
#if MODULE_task
GBX_INLINE void observe_resized(int thread, u8* screens, Resized resized, Share share);
GBX_INLINE bool try_push(u8* stack, int depth, u8* screen, Axis lines, Axis columns);
GBX_INLINE int resize_pixel(u8* screen, Axis lines, Axis columns, int at);
GBX_INLINE void choose_none(int i, u8* chosen);
GBX_INLINE void resume_episode(int i, Machines machines, Program program, Saved saved, u8* chosen);
GBX_INLINE void choose_machines(int i, Column mask, u8* chosen);
GBX_INLINE void evaluate_again(int i, Machines machines, Program program, double* actual, u8* chosen);
GBX_INLINE void observe_tiles(int thread, Machines machines, TileArea area, int* out, Share share);
GBX_INLINE void read_tile_map(int index, Machines machines, int of_window, int* out);
GBX_INLINE void read_tiles(int* tiles, Machine m, int entry, int count);
GBX_INLINE int mapped_tile(TileArea area, int tile);
GBX_INLINE void observe_sprites(int thread, Machines machines, int* out, Share share);
GBX_INLINE int sprite_left(Machine m, int sprite);
GBX_INLINE int sprite_top(Machine m, int sprite);
GBX_INLINE int sprite_tile_number(Machine m, int sprite);
GBX_INLINE bool is_on_screen(Machine m, int sprite);
GBX_INLINE void observe_bits(int thread, Machines machines, int place, int length, u64* out, Share share);
GBX_INLINE void observe_visits(int thread, Program program, Surroundings near, u8* out, Share share);
GBX_INLINE void mark_taken(u8* pixels, Table table, double* values, Surroundings near, int y);
GBX_INLINE void light_marked(u8* pixels, Table table, double* values, Surroundings near, int y);
GBX_INLINE CellRow row_of_cells(double* values, Surroundings near, int y);
GBX_INLINE u64 cell_at(double* values, Surroundings near, CellRow row, int x);
GBX_INLINE u64 hash_between(u64 cell, double* values, Surroundings near, int first, int end, u64 down);
GBX_INLINE void observe_actions(int i, Program program, int slot, int length, int* out, Share share);
#endif  // MODULE_task

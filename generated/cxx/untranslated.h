// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// A ROM's translation, which follows this file, gives the real ones.
#if GBX_TRANSLATED
GBX_INLINE int region_at(int place);
GBX_INLINE int run_region(Cpu& cpu, Machine m, int region);
GBX_INLINE int watch_key();
#else
GBX_INLINE int region_at(int) { return 0; }
GBX_INLINE int run_region(Cpu&, Machine, int) { return 0; }
GBX_INLINE int watch_key() { return 0; }
#endif

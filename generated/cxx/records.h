// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

#if MODULE_access || MODULE_task
struct Alarm {
    int* words;
    int number;
};
#endif  // MODULE_access || MODULE_task

#if MODULE_access || MODULE_machine || MODULE_task
struct Column {
    u8* data;
    int size;
    int stride;
    int is_signed;
    int start;
};
#endif  // MODULE_access || MODULE_machine || MODULE_task

#if MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
struct Planes {
    u64 low;
    u64 high;
};
#endif  // MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)

#if MODULE_access
struct Moves {
    int length;
    Column sources;
    int source_rows;
    Column targets;
    int target_rows;
    Column mask;
    int first_source;
};

struct Block {
    Column first;
    int length;
    int spacing;
};
#endif  // MODULE_access

#if MODULE_solo
struct Turn {
    int* cells;
    u8* goes_on;
    u8* draws;
    u8* skips;
};

struct Canvas {
    u64* pairs;
    u64* shades;
    u64* inks;
};
#endif  // MODULE_solo

#if MODULE_machine
struct Goal {
    int address;
    int bits;
    int accepts;
};
#endif  // MODULE_machine

#if MODULE_task
struct Rules {
    u8* action_table;
    int action_count;
    double stickiness;
    int max_steps;
    int start_count;
    int action_slot;
    u8* kept_slots;
    int autoreset;
};

struct Report {
    float* reward;
    u8* terminated;
    u8* truncated;
    u8* fault;
    float* episode_return;
    int* episode_length;
    double* variables;
    float* terms;
    int* variable_slots;
    int variable_count;
    int first_term;
    int term_count;
};

struct Cues {
    int* plans;
    int stages;
    u8* buttons;
    u8* moving;
    int machines;
};

struct Notes {
    u8* is_wanted;
    int* ints;
    float* floats;
    u64* words;
};

struct Tables {
    u64* words;
    double* floats;
    int width;
    int* plans;
    double* floors;
    double* powers;
    int length;
    u64* taken;
    int taken_width;
    double* carried;
    int* alarms;
};

struct Table {
    u64* entries;
    double* fading;
    int size;
    int capacity;
    int keep;
    int slot;
    int condition;
    double floor;
    double* powers;
    u64* taken;
    int taken_words;
};

struct Share {
    u8* chosen;
    int parts;
    int fresh;
};

struct Frames {
    u64* pixels;
    int kind;
    int depth;
    int height;
    int width;
};

struct Axis {
    int size;
    int* starts;
    u8* weights;
    int taps;
};

struct Saved {
    double* values;
    int slots;
    int* rows;
    int* places;
    u64* tables;
    int table_width;
    int* table_starts;
    int* traps;
    int trap_width;
    int* cells;
};

struct TileArea {
    int left;
    int top;
    int width;
    int height;
    int follows_scroll;
    int of_window;
    int* mapping;
    int sprite_offset;
};

struct Surroundings {
    int table;
    int* slots;
    int slot_count;
    int across;
    int down;
    int height;
    int width;
    int scale;
};

struct CellRow {
    u64 after_x;
    u64 left;
    u64 down;
};

struct Episodes {
    u64* counters;
    u8* pressed;
    u8* ended;
    u8* is_over;
    u8* chosen;
    u8* running;
    u8* restarting;
    int* start_rows;
    Notes notes;
};

struct Program {
    int* code;
    double* constants;
    int length;
    double* stacks;
    int stack_depth;
    double* values;
    int slots;
    Tables tables;
    double* results;
    int result_count;
    int* traps;
    int trap_width;
    int trap_count;
};

struct Logged {
    u8* log;
    int trap;
    int first;
    int end;
    Alarm lost;
};

struct Resized {
    u8* pixels;
    int depth;
    Axis lines;
    Axis columns;
};
#endif  // MODULE_task

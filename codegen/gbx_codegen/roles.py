"""The names that the compiler expects a spec to define. Only templates spell out any."""

MACHINE_MODULE = "machine"
STEP_KERNEL = "step"

# Registers
PC = "pc"
NOW = "now"
PRIOR = "prior"
LIMIT = "limit"
WINDOW_END = "code_end"
CLOCK = frozenset({NOW, PRIOR})

# A field: when the bus access in progress happens
ACCESS = "access"

# A constant: addresses from here up have a direct path of their own.
PORTS_START = "PORTS_START"

# The function to call wherever a loop does more than pass time
DISTURB = "disturb"


def bus_function(kind: str, path: str, is_port: bool = False) -> str:
    """`kind` is read or write. `path` is any, test (for the direct path) or direct."""
    high = "_high" * is_port
    names = {
        "any": kind + high,
        "test": f"can_{kind}{high}_directly",
        "direct": f"{kind}{high}_directly",
    }
    return names[path]


FOR_INTERPRETING = (
    "can_fetch_directly",
    "fetch_directly",
    "fetch_indirectly",
    "stop_at_illegal",
    *(
        bus_function(kind, path, is_port)
        for kind in ("read", "write")
        for path in ("any", "test", "direct")
        for is_port in (False, True)
    ),
)

# For translation. spec/shortcuts/places.py says what each means.
TRANSLATION = "translation"  # its entry in shortcuts.yaml
FIRST_INSTRUCTION = "FIRST_INSTRUCTION"
WRITTEN_VALUE = "value"  # a parameter that no copy of a function is worth making for
MAY_IDLE = "may_idle"
AREA_OF = "area_of"
PLACE_OF = "place_of"
PLACE_IN_BANK = "place_in_bank"
ADDRESS_AT = "address_at"
OFFSET_IN_CARTRIDGE = "offset_in_cartridge"
IS_PLACE_IN_RAM = "is_place_in_ram"
RAM_BYTE = "ram_byte"
MAY_RUN_REGIONS = "may_run_regions"
PASS_POLLS = "pass_polls"
STEPS_WITHIN = "steps_within"
ROUNDS_IN_TIME = "rounds_in_time"
FILL_ROUNDS = "fill_rounds"
COPY_ROUNDS = "copy_rounds"
# The targets' shells call these.
AROUND_REGIONS = (PLACE_OF, "region_here", "place_at_rom_index", "turn_near_limit")
FOR_TRANSLATING = (
    AREA_OF,
    PLACE_IN_BANK,
    ADDRESS_AT,
    OFFSET_IN_CARTRIDGE,
    IS_PLACE_IN_RAM,
    RAM_BYTE,
    MAY_RUN_REGIONS,
    PASS_POLLS,
    STEPS_WITHIN,
    ROUNDS_IN_TIME,
    FILL_ROUNDS,
    COPY_ROUNDS,
    *AROUND_REGIONS,
)

# For users' kernels
PEEK, POKE = "peek_place", "poke_place"
PLAIN_RAM = ("wram", "hram", "cart_ram")  # fields that nothing else has to agree with
CARTRIDGE_RAM_SIZE = "cartridge_ram_size"

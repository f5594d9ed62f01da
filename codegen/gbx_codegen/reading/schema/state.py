"""The shape of state.yaml."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from gbx_codegen.reading.schema.isa import Byte, Name
from gbx_common.models import Integer, StrictModel

Scalar = Literal["bool", "u8", "u16", "i32", "time", "u64"]
BufferName = Literal["Bytes", "Ints", "Words"]
Size = Annotated[Integer, Field(ge=1, le=1 << 20)]
Count = Size | Literal["cartridge"]
Initial = Integer | list[Integer]
Span = tuple[Annotated[Integer, Field(ge=0)], Annotated[Integer, Field(ge=0)]]  # first and last

CHOSEN_BY_RUNTIME = ("shared_datapath", "interleaved", "flat_bus", "split_draw", "translated")


class Option(StrictModel):
    default: StrictBool
    doc: str


class Screen(StrictModel):
    """A byte for each pixel, from 0 to `max`."""

    height: Size = 144
    width: Size = 160
    max: Byte = 3


class Model(StrictModel):
    screen: Screen = Screen()
    doc: str


class Register(StrictModel):
    type: Literal["bool", "u8", "u16", "i32", "time"]
    halves: tuple[Name, Name] | None = None
    hot: StrictBool = False
    scratch: StrictBool = False
    quiet: StrictBool = False
    doc: str


class MachineField(StrictModel):
    type: Scalar
    count: Count | dict[Name, Size] | None = None
    max: Integer | None = None
    initial: Initial | dict[Name, Initial] = 0
    only: Annotated[list[Name], Field(min_length=1)] | None = None
    not_in: list[Name] = []
    scratch: StrictBool = False
    quiet: StrictBool = False
    doc: str

    def is_in(self, model: str) -> bool:
        return (self.only is None or model in self.only) and model not in self.not_in


class SharedField(StrictModel):
    type: Scalar | BufferName
    count: Literal["cartridge"] | None = None
    doc: str


class CartridgeType(StrictModel):
    mapper: Name
    ram: StrictBool = False
    battery: StrictBool = False
    clock: StrictBool = False
    rumble: StrictBool = False


class Sign(StrictModel):
    """A cartridge shows it if all that is given holds."""

    rom_banks: Span | None = None
    ram_banks: Span | None = None
    same_in_every_bank: Span | None = None


class OwnRam(StrictModel):
    cells: Annotated[Integer, Field(ge=1, le=0x2000)]
    bits: Literal[1, 2, 4, 8]


class Wiring(StrictModel):
    """What is needed to load a mapper's ROMs and saves."""

    reach: tuple[Size, Size] | None = None
    rom_bank_bits: dict[Name, Annotated[Integer, Field(ge=1, le=16)]] = {}
    registers: Span | None = None
    variant_of: Name | None = None
    when: list[Sign] = []
    own_ram: OwnRam | None = None


class Migration(StrictModel):
    """`resized` and `added` use the names that `renamed` gives."""

    renamed: dict[Name, Name] = {}
    removed: list[Name] = []
    added: dict[Name, Integer] = {}
    resized: dict[Name, Integer] = {}


class State(StrictModel):
    version: Annotated[Integer, Field(ge=1)]
    migrations: dict[Annotated[Integer, Field(ge=2)], Migration] = {}
    models: Annotated[dict[Name, Model], Field(min_length=1)] = {"dmg": Model(doc="The Game Boy.")}
    options: dict[Name, Option | str]
    cpu: dict[Name, Register]
    machine: dict[Name, dict[Name, MachineField]]
    shared: dict[Name, SharedField]
    mappers: list[Name]
    wiring: dict[Name, Wiring] = {}
    cartridges: dict[Byte, CartridgeType]

    @property
    def machine_fields(self) -> dict[tuple[str, str, str], MachineField]:
        """By their keys in the file."""
        groups = self.machine.items()
        return {("machine", x, name): item for x, items in groups for name, item in items.items()}

"""The shape of state.yaml."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from gbx_codegen.reading.schema.isa import Byte, Name
from gbx_common.models import Integer, StrictModel

Scalar = Literal["bool", "u8", "u16", "i32", "time", "u64"]
BufferName = Literal["Bytes", "Ints", "Words"]
Count = Annotated[Integer, Field(ge=1, le=1 << 20)] | Literal["cartridge"]


class Register(StrictModel):
    type: Literal["bool", "u8", "u16", "i32", "time"]
    halves: tuple[Name, Name] | None = None
    hot: StrictBool = False
    scratch: StrictBool = False
    doc: str


class MachineField(StrictModel):
    type: Scalar
    count: Count | None = None
    max: Integer | None = None
    initial: Integer | list[Integer] = 0
    scratch: StrictBool = False
    doc: str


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


class State(StrictModel):
    version: Annotated[Integer, Field(ge=1)]
    options: dict[Name, str]
    cpu: dict[Name, Register]
    machine: dict[Name, dict[Name, MachineField]]
    shared: dict[Name, SharedField]
    mappers: list[Name]
    cartridges: dict[Byte, CartridgeType]

"""The shape of sm83.yaml."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StrictBool, StringConstraints, model_validator

from gbx_common.models import Integer, StrictModel


def _number_as_text(value: object) -> object:
    return str(int(value)) if isinstance(value, int) else value


Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
Byte = Annotated[Integer, Field(ge=0, le=0xFF)]
# YAML reads an unquoted 11010011 or a flag's 0 as a number.
Text = Annotated[str, BeforeValidator(_number_as_text, json_schema_input_type=str | int)]


def _spell_out_idle(step: Any) -> Any:
    return {"idle": True} if step == "idle" else step


class Step(StrictModel):
    """One use of the bus, or a test that may end the instruction."""

    idle: StrictBool | None = None
    fetch: Name | None = None
    fetch16: Name | None = None
    only_if: Text | None = None
    read: Text | None = None
    to: Name | None = None
    write: Text | None = None
    value: Text | None = None
    at: Annotated[Integer, Field(ge=0, le=60)] | None = None
    locked: StrictBool | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        given = {key for key, value in self if value is not None}
        if given & {"read", "write"}:
            given -= {"at", "locked"}
        kinds = [{"idle"}, {"fetch"}, {"fetch16"}, {"only_if"}, {"read", "to"}, {"write", "value"}]
        if given not in kinds:
            raise ValueError(
                "a step is idle, {fetch: NAME}, {fetch16: NAME}, {only_if: CONDITION}, "
                "{read: ADDRESS, to: NAME} or {write: ADDRESS, value: VALUE}"
            )
        return self


class Flags(StrictModel):
    """Each flag's new value, worked out after the effect. One that is left out keeps its value."""

    z: Text | None = None
    n: Text | None = None
    h: Text | None = None
    c: Text | None = None


class Operation(StrictModel):
    effect: str | None = None
    flags: Flags = Flags()


class Family(Operation):
    pattern: Text
    excluded: list[Byte] = Field(default=[], alias="except")
    operands: dict[Name, Name] = {}
    syntax: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_ ,+\-$\[\](){}:.]+$")]
    steps: list[
        Annotated[Step, BeforeValidator(_spell_out_idle, json_schema_input_type=Step | str)]
    ] = []
    padding: Annotated[Integer, Field(ge=0, le=2)] = 0


class InstructionSet(StrictModel):
    prefix: Byte
    registers: dict[Name, list[Name | None]] = {}
    conditions: dict[Name, dict[Name, Text]] = {}
    operations: dict[Name, dict[Name, Operation]] = {}
    instructions: Annotated[dict[Name, Family], Field(min_length=1)]

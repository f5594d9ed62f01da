"""A task's rules, as the pieces of code that run between a step's presses."""

from collections.abc import Sequence
from typing import NamedTuple

from gbxcule.task.instructions import (
    Code,
    Instruction,
    Moment,
    Op,
    Statement,
    constant,
    load,
    store,
    with_constant,
)
from gbxcule.task.listing import Listing, check_name, compile_patches
from gbxcule.task.schema import Rule

# Each piece of code leaves here whether the machine is to press buttons next.
PRESSING = ".pressing"


class Passage(NamedTuple):
    """Rules that only write, and then perhaps one that presses, with `again` after each press."""

    code: Code
    rule: Rule | None = None
    again: Sequence[Instruction] = ()


def declare_rules(listing: Listing, rules: dict[str, Rule]) -> list[str]:
    """Their names come before the variables, which may use them."""
    slots = []
    for name, rule in rules.items():
        with listing.blaming("rules", name):
            check_name(name)
            counts = ["fired"] if rule.press is None else ["fired", "presses"]
            slots += [listing.declare(f"{name}.{count}") for count in counts]
    listing.own_slots += [PRESSING] if rules else []
    return slots


def compile_rules(listing: Listing, rules: dict[str, Rule], slots: list[str]) -> list[Passage]:
    passages: list[Passage] = []
    code = [each for slot in slots for each in (constant(0), store(slot))]
    for name, rule in rules.items():
        keys, fired, presses = ("rules", name), f"{name}.fired", f"{name}.presses"
        when = listing.compile(rule.when or "true", *keys, "when")
        patches = compile_patches(listing, rule.write, [load(fired)], keys)
        # All patches are worked out before any is applied, and the first is left on top.
        body = [*when, Instruction(Op.NOT), Instruction(Op.NOT), store(fired)]
        body += [each for patch in reversed(patches) for each in patch]
        body += [Instruction(Op.WRITE)] * len(patches)
        body = listing.counted(up_to_date(listing.statements, body), *keys)
        code = _ended_before(body, code, passages) + body
        if rule.press is None:
            continue
        until = listing.compile(rule.until or "false", *keys, "until")
        going = [load(fired), *until, Instruction(Op.NOT), Instruction(Op.AND), store(PRESSING)]
        going = listing.counted(up_to_date(listing.statements, going), *keys)
        count = [load(presses), *with_constant(Op.ADD, 1), store(presses)]
        code = _ended_before(going, code, passages)
        passages.append(Passage(code + going, rule, count + going))
        code = []
    return [*passages, Passage(code)] if code else passages


def _ended_before(later: Code, code: Code, passages: list[Passage]) -> Code:
    """Kernels run just before their passage, so one that follows a write begins a new one."""
    reads_kernel = any(each.op == Op.READ_KERNEL for each in later)
    if not (reads_kernel and any(each.op in (Op.WRITE, Op.READ_KERNEL) for each in code)):
        return code
    passages.append(Passage(code))
    return []


def up_to_date(statements: list[Statement], code: Code) -> Code:
    """This code, after the statements that it depends on. No visit is counted that early."""
    wanted = present_values(code)
    for statement in reversed(statements):
        if statement.slot in wanted and statement.code[-1].op == Op.STORE:
            wanted |= present_values(statement.code)
            code = statement.code + code
    return code


def present_values(code: Code) -> set[str]:
    return {each.slot for each in code if each.op == Op.LOAD and each.moment == Moment.NOW}

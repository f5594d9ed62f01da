# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
"""To import a module by hand, first set its model and OPTIONS here. A process can hold only one."""

import sys

OPTIONS = {}
MODEL_cgb = False
MODEL_dmg = True
MODULE_access = False
MODULE_ladder = False
MODULE_machine = False
MODULE_solo = False
MODULE_task = False


def share_names(names):
    """The spec's files call each other, and Warp looks up a name only when it compiles."""
    public = {name: value for name, value in names.items() if not name.startswith("__")}
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{__package__}."):
            vars(module).update(public)

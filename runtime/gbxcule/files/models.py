"""Which Game Boy a cartridge is put into."""

from gbx_common.errors import GbxError
from gbxcule.builds import Build
from gbxcule.files.cartridge import Cartridge, RomError

DMG, CGB, AUTO = "dmg", "cgb", "auto"
MODEL_CHOICES = (DMG, CGB, AUTO)


def build_for(cartridge: Cartridge, build: Build, model: str | None) -> Build:
    """That of the model, among those built with `build`. None keeps it, if the cartridge can."""
    if not isinstance(model, str | None):
        raise GbxError(f"model must be one of {', '.join(MODEL_CHOICES)}, not {model!r:.60}.")
    if model == AUTO:
        model = CGB if cartridge.allows_colour else DMG
    elif model is None and build.layout.model == DMG and cartridge.needs_colour:
        model = CGB
    if model == DMG and cartridge.needs_colour:
        raise RomError(
            f"{cartridge.title or 'This ROM'} runs only on a Game Boy Color, and {DMG!r} is the "
            f"original Game Boy. Pass model={CGB!r}, or leave the model out."
        )
    return Build.open(build, model)

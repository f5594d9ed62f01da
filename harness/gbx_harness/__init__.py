"""The harness: proves each target equal to PyBoy, and measures it."""

from gbx_common.moved import forward_modules

forward_modules(__name__, {"divergence": "sim.summary"})

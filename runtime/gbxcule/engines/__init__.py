"""Each target on each device, and the choice among them."""

from gbxcule.engines.base import Device, Engine
from gbxcule.engines.choosing import TARGETS, availability, open_engine

__all__ = ["TARGETS", "Device", "Engine", "availability", "open_engine"]

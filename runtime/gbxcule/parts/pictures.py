"""Screens of a byte per pixel, to and from the bit planes of a DMG's `picture`, in NumPy."""

import numpy as np

from gbxcule.arrays import HostArray
from gbxcule.parts.layout import SCREEN_SHAPE

HEIGHT, WIDTH = SCREEN_SHAPE
_SPANS = 3


def unpack_pictures(pictures: HostArray) -> HostArray:
    planes = pictures.reshape(-1, HEIGHT, _SPANS, 2).swapaxes(2, 3).astype(">u8", order="C")
    bits = np.unpackbits(planes.view(np.uint8), axis=-1, count=WIDTH)
    return bits[:, :, 0] | bits[:, :, 1] << 1


def pack_screens(screens: HostArray) -> HostArray:
    bits = np.zeros((len(screens), HEIGHT, 2, _SPANS * 64), np.uint8)
    bits[:, :, 0, :WIDTH], bits[:, :, 1, :WIDTH] = screens & 1, screens >> 1
    planes = np.packbits(bits, axis=-1).view(">u8")
    return planes.swapaxes(2, 3).reshape(len(screens), HEIGHT * _SPANS * 2)

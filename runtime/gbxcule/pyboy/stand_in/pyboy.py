"""With this folder on the path, `import pyboy` gives `gbxcule.pyboy`."""

from gbxcule.pyboy.borrowed import take_pyboys_name

take_pyboys_name()

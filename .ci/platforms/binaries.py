"""Whether a platform would load a library, as far as reading the file can tell."""

import hashlib
import struct

import lief

lief.logging.disable()  # It remarks on each Mach-O section that is empty.
FORMATS = {"linux": lief.ELF.Binary, "darwin": lief.MachO.Binary, "win32": lief.PE.Binary}
ARCHITECTURES = {
    "x86_64": lief.Header.ARCHITECTURES.X86_64,
    "aarch64": lief.Header.ARCHITECTURES.ARM64,
}
# What every such system has.
LIBRARIES = {"linux": set(), "darwin": {"/usr/lib/libSystem.B.dylib"}, "win32": {"ntdll.dll"}}
IMPORTS = {"memcpy", "memmove", "memset", "chkstk"}
IMPORTS |= {"bzero", "memset_pattern16", "chkstk_darwin", "dyld_stub_binder"}  # a Mac's
CODE_DIRECTORY, SHA_256 = 0xFADE0C02, 2


def check(path, platform, wanted):
    """It is for that platform, exports these names, and needs nothing but the system."""
    binary, is_mac = lief.parse(path), platform.system == "darwin"
    assert isinstance(binary, FORMATS[platform.system]), f"{path} is for another system"
    assert binary.abstract.header.architecture == ARCHITECTURES[platform.architecture]
    exported = {each.name for each in binary.exported_functions}
    missing = {"_" * is_mac + name for name in wanted} - exported
    assert wanted and not missing, f"{path} does not export {missing}"
    if platform.system == "win32":
        imported, libraries = binary.imported_functions, binary.libraries
    elif is_mac:
        others = [x for x in binary.libraries if x.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB]
        imported, libraries = binary.imported_symbols, [each.name for each in others]
        assert list(binary.build_version.minos) == [11, 0, 0]
        check_signature(path.read_bytes(), binary.code_signature.data_offset)
    else:
        imported, libraries = binary.imported_symbols, binary.libraries
    needs = {each.name.lstrip("_") for each in imported} - IMPORTS
    needs |= set(libraries) - LIBRARIES[platform.system]
    assert not needs, f"{path} needs {needs}"


def check_signature(data, start):
    """A Mac with an ARM processor runs no page whose hash is not in the code directory."""
    (offset,) = struct.unpack_from(">16xI", data, start)
    directory = data[start + offset :]
    magic, hashes, pages, end, kind, page_bits = struct.unpack_from(">I12xI8xIIxBxB", directory)
    assert (magic, kind, end) == (CODE_DIRECTORY, SHA_256, start), "the signature is not sound"
    signed, size = data[:end], 1 << page_bits
    found = b"".join(hashlib.sha256(signed[at:][:size]).digest() for at in range(0, end, size))
    assert found == directory[hashes:][: 32 * pages], "the signature is of other code"

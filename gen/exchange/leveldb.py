"""The three files of a LevelDB database that holds one key. No binding has wheels for every system that we run on."""

import struct

_PIECE = 32_761
_MANIFEST = bytes.fromhex("918d7451220001011a") + b"leveldb.BytewiseComparator" + bytes.fromhex("020303040400")
_WHOLE, _FIRST, _MIDDLE, _LAST = range(1, 5)


def database(key: bytes, value: bytes) -> dict[str, bytes]:
    batch = struct.pack("<QIB", 1, 1, 1) + _sized(key) + _sized(value)
    pieces = [batch[start : start + _PIECE] for start in range(0, len(batch), _PIECE)]
    kinds = [_FIRST, *[_MIDDLE] * (len(pieces) - 2), _LAST] if pieces[1:] else [_WHOLE]
    log = b"".join(_record(kind, piece) for kind, piece in zip(kinds, pieces, strict=True))
    return {"CURRENT": b"MANIFEST-000002\n", "MANIFEST-000002": _MANIFEST, "000003.log": log}


def _sized(data: bytes) -> bytes:
    length, prefix = len(data), bytearray()
    while length > 0x7F:
        prefix.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*prefix, length]) + data


def _record(kind: int, piece: bytes) -> bytes:
    checksum = crc32c(bytes([kind]) + piece)
    masked = ((checksum >> 15 | checksum << 17) + 0xA282EAD8) & 0xFFFFFFFF
    return struct.pack("<IHB", masked, len(piece), kind) + piece


def _remainder(byte: int) -> int:
    for _ in range(8):
        byte = byte >> 1 ^ (0x82F63B78 if byte & 1 else 0)
    return byte


_REMAINDERS = [*map(_remainder, range(256))]


def crc32c(data: bytes) -> int:
    checksum = 0xFFFFFFFF
    for byte in data:
        checksum = _REMAINDERS[(checksum ^ byte) & 0xFF] ^ checksum >> 8
    return checksum ^ 0xFFFFFFFF

"""The rendered diagrams. Each PNG carries a fingerprint of the text that it was drawn from.

File times would not do, since git and tar do not keep them in step.
"""

import struct
import zlib
from hashlib import sha256

_CLOSING_CHUNK_SIZE = 12


def picture_of(diagram):
    """Where a diagram's picture belongs."""
    return diagram.path.with_suffix(".png")


def stamp(picture, text):
    """Record, in a newly drawn picture, that it shows this text."""
    data = picture.read_bytes()
    end = len(data) - _CLOSING_CHUNK_SIZE
    picture.write_bytes(data[:end] + _fingerprint_chunk(text) + data[end:])


def is_drawn_from(picture, text):
    """Whether the picture exists and shows this text."""
    return picture.exists() and _fingerprint_chunk(text) in picture.read_bytes()


def _fingerprint_chunk(text):
    content = b"source\0" + sha256(text.encode()).hexdigest().encode()
    chunk = b"tEXt" + content
    return struct.pack(">I", len(content)) + chunk + struct.pack(">I", zlib.crc32(chunk))

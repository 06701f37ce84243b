"""The rendered diagrams. Each PNG carries a fingerprint of the text that it was drawn from.

File times would not do, since git and tar do not keep them in step.
"""

from hashlib import sha256

from PIL import Image
from PIL.PngImagePlugin import PngInfo

_GREYS = 16  # enough for smooth letters, at four bits a pixel


def picture_of(diagram):
    """Where a diagram's picture belongs."""
    return diagram.path.with_suffix(".png")


def shrink_and_stamp(picture, text):
    """Save a newly drawn picture in fewer bytes, and record in it that it shows this text."""
    with Image.open(picture) as drawn:
        small = drawn.convert("L").quantize(_GREYS, Image.Quantize.MAXCOVERAGE)
    notes = PngInfo()
    notes.add_text("source", _fingerprint(text))
    small.save(picture, pnginfo=notes, optimize=True, bits=4)


def is_drawn_from(picture, text):
    """Whether the picture exists and shows this text."""
    return picture.exists() and _fingerprint(text).encode() in picture.read_bytes()


def _fingerprint(text):
    return sha256(text.encode()).hexdigest()

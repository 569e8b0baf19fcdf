"""Unpacking lz-string's base 64. Its packages on PyPI set no limit on what a short text becomes.

It is LZW, with codes that grow a bit at a time and are written lowest bit first. Codes 0 and 1
bring a new character of 8 or 16 bits, and 2 ends the text.
"""

import string

_ALPHABET = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_BITS = {sign: f"{value:06b}" for value, sign in enumerate(_ALPHABET)} | {"-": "111111"}
_END = 2


def unpack(packed: str, longest: int) -> str:
    """Raises `ValueError` if it is damaged, and `OverflowError` if it is longer than allowed."""
    bits, at = "".join(_BITS.get(sign, "") for sign in packed), 0

    def read(width: int) -> int:
        nonlocal at
        at += width
        if at > len(bits):
            raise ValueError("cut short")
        return int(bits[at - width : at][::-1], 2)

    known, pieces, length = ["", "", ""], list[str](), 0
    while (code := read(len(known).bit_length())) != _END:
        if code < _END:
            known.append(chr(read(8 << code)))
            code = len(known) - 1
        if code > len(known) or (code == len(known) and not pieces):
            raise ValueError("no such code")
        piece = known[code] if code < len(known) else pieces[-1] + pieces[-1][0]
        known += [pieces[-1] + piece[0]] if pieces else []
        pieces.append(piece)
        if (length := length + len(piece)) > longest:
            raise OverflowError
    return "".join(pieces)

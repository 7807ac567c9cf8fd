"""Numbers and strings as a PDF spells them."""


def numbers(*values: float) -> bytes:
    """PDF has no exponents. Four places are finer than any printer."""
    return b" ".join((b"%.4f" % value).rstrip(b"0").rstrip(b".") for value in values)


def utf16(text: str) -> bytes:
    return text.encode("utf-16-be", "replace").hex().encode()


def string(text: str) -> bytes:
    """A string is written in hexadecimal, so that no text needs escaping."""
    return b"<feff%s>" % utf16(text)


def reference(number: int) -> bytes:
    return b"%d 0 R" % number

"""Chances as players read them."""


def hundredths(chance: float) -> str:
    """A percentage without its sign. Only what is certain prints as 0 or 100."""
    text = f"{chance * 100:.0f}"
    if text == "100" and chance < 1:
        return ">99"
    return "<1" if text == "0" and chance > 0 else text

"""Bit tricks for the interpreted engine. The compiled one uses their twins in bits.pxd."""

count = int.bit_count


def lowest(mask: int) -> int:
    """The index of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def bit(index: int) -> int:
    return 1 << index

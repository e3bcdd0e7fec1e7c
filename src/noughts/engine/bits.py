"""Operations on 64-bit masks. The compiled engine uses their C versions in bits.pxd."""

popcount = int.bit_count


def lowest(mask: int) -> int:
    """The index of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def bit(index: int) -> int:
    return 1 << index

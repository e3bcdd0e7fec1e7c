"""What the processor can do. The compiled engine asks it through cpu.pxd and cpu.h."""


def has_avx2() -> bool:
    """Interpreted code has no vector path."""
    return False

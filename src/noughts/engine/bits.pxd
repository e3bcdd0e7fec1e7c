ctypedef unsigned long long u64


cdef inline int popcount(u64 mask) noexcept nogil:
    # The bits are summed in parallel, since not every processor has an instruction for this.
    mask -= (mask >> 1) & 0x5555555555555555ULL
    mask = (mask & 0x3333333333333333ULL) + ((mask >> 2) & 0x3333333333333333ULL)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FULL
    return <int>((mask * 0x0101010101010101ULL) >> 56)


cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int noughts_lowest(unsigned long long mask) {
        unsigned long index;
        if (_BitScanForward(&index, (unsigned long)mask)) return (int)index;
        _BitScanForward(&index, (unsigned long)(mask >> 32));
        return (int)index + 32;
    }
    #else
    #define noughts_lowest __builtin_ctzll
    #endif
    """
    int lowest "noughts_lowest" (u64 mask) noexcept nogil


cdef inline u64 bit(int index) noexcept nogil:
    return (<u64>1) << index

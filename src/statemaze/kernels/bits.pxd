# These are the C versions of the functions in bits.py, where they are documented.
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int sm_lowest(uint64_t w) { unsigned long i; _BitScanForward64(&i, w); return i; }
    static __inline int sm_highest(uint64_t w) { unsigned long i; _BitScanReverse64(&i, w); return i; }
    #define sm_prefetch(p) ((void)0)
    #else
    #define sm_prefetch(p) __builtin_prefetch(p)
    #define sm_lowest(w) __builtin_ctzll(w)
    #define sm_highest(w) (63 - __builtin_clzll(w))
    #endif
    """
    void sm_prefetch(const void* address) noexcept
    int lowest_bit "sm_lowest"(uint64_t word) noexcept
    int highest_bit "sm_highest"(uint64_t word) noexcept

cdef inline uint64_t bit(int position) noexcept:
    return <uint64_t>1 << position

cdef inline uint64_t low_bits(uint64_t word, int count) noexcept:
    return word & (bit(count) - 1)

cdef inline uint64_t rotate(uint64_t word, unsigned int places) noexcept:
    return word << (places & 63) | word >> (-places & 63)

cdef inline uint64_t scramble(uint64_t word) noexcept:
    return (word ^ word >> 29) * 0x9E3779B97F4A7C15ULL

cdef inline uint64_t word_at(const unsigned char* data, Py_ssize_t start) noexcept:
    cdef const unsigned char* at = data + start
    # Compilers turn this into a single load, and it is right on any byte order.
    return (
        <uint64_t>at[0] | <uint64_t>at[1] << 8 | <uint64_t>at[2] << 16 | <uint64_t>at[3] << 24
        | <uint64_t>at[4] << 32 | <uint64_t>at[5] << 40 | <uint64_t>at[6] << 48
        | <uint64_t>at[7] << 56
    )

cdef inline uint64_t float_bits(double number) noexcept:
    cdef uint64_t word
    memcpy(&word, &number, 8)
    return word

cdef inline uint64_t funnel(uint64_t low, uint64_t high, Py_ssize_t places) noexcept:
    return low >> (places & 63) | high << 1 << (~places & 63)

cdef inline void prefetch(double[::1] numbers, Py_ssize_t index) noexcept:
    sm_prefetch(&numbers[index])

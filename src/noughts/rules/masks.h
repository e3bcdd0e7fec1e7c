/* The functions of masks.py, for compiled code.
 *
 * CPython stores an integer as digits of PyLong_SHIFT bits, lowest first. These functions read the
 * digits in place, because each Python operator would allocate a new integer.
 */

#include <Python.h>

#if PY_VERSION_HEX >= 0x030C0000
#define NOUGHTS_DIGITS(mask) (((PyLongObject *)(mask))->long_value.ob_digit)
#define NOUGHTS_DIGIT_COUNT(mask) \
    ((Py_ssize_t)(((PyLongObject *)(mask))->long_value.lv_tag >> _PyLong_NON_SIZE_BITS))
#else
#define NOUGHTS_DIGITS(mask) (((PyLongObject *)(mask))->ob_digit)
#define NOUGHTS_DIGIT_COUNT(mask) Py_ABS(Py_SIZE(mask))
#endif

#ifdef _MSC_VER
#include <intrin.h>
static inline int noughts_lowest(uint32_t bits) {
    unsigned long index;
    _BitScanForward(&index, bits);
    return (int)index;
}
#else
#define noughts_lowest __builtin_ctz
#endif

/* The bits are summed in parallel, since not every processor has an instruction for this. */
static inline int noughts_popcount(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555u;
    bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
}

/* Returns 0, with a TypeError set, for anything but an integer. */
static inline int noughts_is_mask(PyObject *mask) {
    if (PyLong_Check(mask)) return 1;
    PyErr_Format(PyExc_TypeError, "a mask is an int, not %s", Py_TYPE(mask)->tp_name);
    return 0;
}

static inline digit noughts_digit(PyObject *mask, Py_ssize_t index) {
    return index < NOUGHTS_DIGIT_COUNT(mask) ? NOUGHTS_DIGITS(mask)[index] : 0;
}

static inline int noughts_bits_at(PyObject *mask, int start, int count) {
    if (!noughts_is_mask(mask)) return -1;
    if (start < 0) {
        PyErr_SetString(PyExc_ValueError, "negative shift count");
        return -1;
    }
    Py_ssize_t index = start / PyLong_SHIFT;
    twodigits pair = (twodigits)noughts_digit(mask, index + 1) << PyLong_SHIFT;
    pair |= noughts_digit(mask, index);
    return (int)(pair >> start % PyLong_SHIFT) & ((1 << count) - 1);
}

static inline int noughts_contains(PyObject *mask, PyObject *part) {
    if (!noughts_is_mask(mask) || !noughts_is_mask(part)) return -1;
    /* The highest digit of `part` is never zero, so most answers come from the first test. */
    for (Py_ssize_t index = NOUGHTS_DIGIT_COUNT(part) - 1; index >= 0; index--) {
        if (NOUGHTS_DIGITS(part)[index] & ~noughts_digit(mask, index)) return 0;
    }
    return 1;
}

static inline PyObject *noughts_select(PyObject *items, PyObject *mask) {
    if (!noughts_is_mask(mask)) return NULL;
    Py_ssize_t digits = NOUGHTS_DIGIT_COUNT(mask), count = 0;
    for (Py_ssize_t index = 0; index < digits; index++) {
        count += noughts_popcount(NOUGHTS_DIGITS(mask)[index]);
    }
    PyObject *selected = PyTuple_New(count);
    if (!selected) return NULL;
    count = 0;
    for (Py_ssize_t index = 0; index < digits; index++) {
        for (digit bits = NOUGHTS_DIGITS(mask)[index]; bits; bits &= bits - 1) {
            Py_ssize_t bit = index * PyLong_SHIFT + noughts_lowest(bits);
            if (bit >= PyTuple_GET_SIZE(items)) {
                Py_DECREF(selected);
                return PyErr_Format(PyExc_IndexError, "bit %zd of the mask has no item", bit);
            }
            PyTuple_SET_ITEM(selected, count++, Py_NewRef(PyTuple_GET_ITEM(items, bit)));
        }
    }
    return selected;
}

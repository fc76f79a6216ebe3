from libc.stdint cimport uint32_t

cdef extern from "feltwise/solver/kernels/exact/packed.h" nogil:
    const uint32_t GOLDEN

    ctypedef struct Lesson:
        bint learns
        uint32_t dither
        float kept, fresh, per_pot

    void fetch(float* words, Py_ssize_t count)
    void divide_packed(
        uint32_t* words, Py_ssize_t size, Lesson* lesson, float* reach, float* start, float* after
    )
    void expect_packed(uint32_t* words, Py_ssize_t size, Lesson* lesson, float* after, float* value)

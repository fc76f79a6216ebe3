cdef int cluster(
    float* points, int axes, float* mass, int count, int most, int* group, int* typical
) noexcept nogil

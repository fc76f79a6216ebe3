from feltwise.odds.kernels.hands cimport Tables


cdef class Evaluator:
    cdef Tables* tables

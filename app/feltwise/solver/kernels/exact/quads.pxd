# Four floats at once, for the loops that no compiler vectorises unaided. Every x86-64 has these
# instructions, and the other forms give the same bits elsewhere. Rows are aligned to a Quad.

cdef extern from *:
    """
    #if defined(__SSE2__) || defined(_M_X64)
    #include <xmmintrin.h>
    typedef __m128 Quad;
    #define OPERATION(name, instruction, result) \
        static __inline Quad name(Quad x, Quad y) { return instruction(x, y); }
    #define quad_of _mm_setr_ps
    #define lane(quad, place) _mm_cvtss_f32(_mm_shuffle_ps(quad, quad, place))
    #elif defined(__GNUC__)
    typedef float Quad __attribute__((vector_size(16)));
    #define OPERATION(name, instruction, result) \
        static inline Quad name(Quad a, Quad b) { return result; }
    #define quad_of(a, b, c, d) ((Quad){a, b, c, d})
    #define lane(quad, place) (quad)[place]
    typedef int QuadBits __attribute__((vector_size(16)));
    #define LARGER(a, b) (Quad)(((a > b) & (QuadBits)a) | (~(a > b) & (QuadBits)b))
    #else
    #define LARGER(a, b) a > b ? a : b
    typedef struct { float lanes[4]; } Quad;
    #define OPERATION(name, instruction, result) static __inline Quad name(Quad x, Quad y) { \
        for (int i = 0; i < 4; i++) { float a = x.lanes[i], b = y.lanes[i]; x.lanes[i] = result; } \
        return x; }
    #define quad_of(a, b, c, d) ((Quad){{a, b, c, d}})
    #define lane(quad, place) (quad).lanes[place]
    #endif
    OPERATION(plus, _mm_add_ps, a + b)
    OPERATION(minus, _mm_sub_ps, a - b)
    OPERATION(times, _mm_mul_ps, a * b)
    OPERATION(over, _mm_div_ps, a / b)
    OPERATION(larger, _mm_max_ps, LARGER(a, b))
    """
    ctypedef struct Quad:
        pass
    Quad plus(Quad a, Quad b) noexcept nogil
    Quad minus(Quad a, Quad b) noexcept nogil
    Quad times(Quad a, Quad b) noexcept nogil
    Quad over(Quad a, Quad b) noexcept nogil
    Quad larger(Quad a, Quad b) noexcept nogil
    Quad quad_of(float a, float b, float c, float d) noexcept nogil
    float lane(Quad quad, int place) noexcept nogil


cdef inline Quad four(float each) noexcept nogil:
    return quad_of(each, each, each, each)

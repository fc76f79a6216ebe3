/* The hands on one board, and the rows of figures that are kept for them.
 *
 * Up to LANES lines of betting whose trees have one shape are worked side by side, so a row is
 * [slot][line]. It is padded to whole vectors, and a row of reaches or values has one more to
 * spare: a slot is read and written as a vector, which may run over into the slots after it. */
#ifndef FELTWISE_EXACT_LAYOUT_H
#define FELTWISE_EXACT_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

#include "feltwise/odds/kernels/wide.h"

#define MAX_HANDS 1328
#define PLACES 64 /* of a card in a set of cards */

/* Unrolled only once it has been made into vectors, of which there are four at most. */
#if defined(__GNUC__) && !defined(__clang__)
#define AS_VECTORS _Pragma("GCC ivdep") _Pragma("GCC unroll 4")
#define AS_ROW _Pragma("GCC ivdep")
#elif defined(_MSC_VER) && !defined(__clang__)
#define AS_VECTORS __pragma(loop(ivdep))
#define AS_ROW AS_VECTORS
#else
#define AS_VECTORS
#define AS_ROW
#endif
#define EACH_LANE AS_VECTORS for (int lane = 0; lane < LANES; lane++)

typedef struct {
    uint8_t first, second;
    short hand, ties_end;
    short weaker, no_stronger; /* how many of the other player's hands are */
    short same;                /* the other player's slot for these cards, or -1 */
    short twin, twins;         /* the first of the hands that only swap suits with it; how many */
} Held;

typedef struct {
    short before, slot; /* on the street before, and on this */
    float alive;        /* how often the hand does not hold the new card */
} Link;

/* One player's hands. Each hand, or merged hand, has a slot. */
typedef struct {
    int width, link_count;
    short *slot;    /* by hand, or -1 */
    float *weights; /* the range before any betting */
    Held *hands;    /* weakest first, unless they are merged */
    Link *links;
} Side;

typedef struct Stage {
    Side sides[2];
    uint64_t cards; /* the new card, and any that it stands for */
    float chance;   /* of those, once both hands are known */
    int has_twins;
    /* Merged hands, as [theirs][ours]: */
    float *meets; /* how often the two can be dealt together */
    float *beats; /* that, times wins less losses */
    /* Or a river's buckets, weakest first. All meet alike, but each meets itself so much less: */
    float *clashes;
    struct Stage *later;
    int later_count;
} Stage;

/* The part of a vector that so many lines take. */
static inline int part_for(ptrdiff_t lines) {
    return lines > 8 ? LANES : lines > 4 ? 8 : lines > 2 ? 4 : 2;
}

/* Makes a call with that part as a constant, so that its loops become vectors of that size. */
#define WITH_PART(lines, function, ...) \
    switch (part_for(lines)) { \
    case 2: function(2, __VA_ARGS__); break; \
    case 4: function(4, __VA_ARGS__); break; \
    case 8: function(8, __VA_ARGS__); break; \
    default: function(LANES, __VA_ARGS__); \
    }
#define EACH_OF_PART AS_VECTORS for (int lane = 0; lane < part; lane++)

static inline ptrdiff_t padded(ptrdiff_t cells) { return (cells + LANES - 1) / LANES * LANES; }

#endif

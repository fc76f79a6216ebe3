/* Rivers in a quarter of the memory. Every decision is between two moves, and all that a hand has
 * learnt there is one word:
 *
 *     9 bits  the first move's share now      8 bits  the sum of the two regrets
 *     9 bits  its share on average            6 bits  the weight that is in that average
 *
 * Regrets stop at 0 (DCFR+: Xu and others, 2024). Figures are rounded up or down by a dither that
 * depends only on the cell and the pass, so that steps too small to hold still add up. */
#ifndef FELTWISE_EXACT_PACKED_H
#define FELTWISE_EXACT_PACKED_H

#include "feltwise/solver/kernels/exact/rows.h"

typedef struct {
    int learns;
    uint32_t dither;
    float kept;  /* of the regrets */
    float fresh; /* this iteration's share of the average */
    float per_pot;
} Lesson;

#define WHOLE 510
#define NOW 23
#define MEAN 14
#define REGRET 6
#define GOLDEN 0x9E3779B9u

/* A word of 0 has even shares. */
static inline float share_in(uint32_t word, int at) {
    return (float)(int32_t)((word >> at & 511) ^ WHOLE / 2);
}

static inline uint32_t as_share(float share, int at, uint32_t dither) {
    const float lifted = share + (float)(int32_t)(dither >> 20) * (1.f / 4096);
    return (uint32_t)((int32_t)lifted ^ WHOLE / 2) << at;
}

/* A small float is `digits` bits of fraction, under an exponent that counts from 2 ** `least`. */
static inline float small_in(uint32_t small, int digits, int least) {
    const uint32_t bits = (small << (23 - digits)) + ((uint32_t)(127 + least) << 23);
    float figure;
    memcpy(&figure, &bits, sizeof figure);
    return figure;
}

static inline uint32_t as_small(float figure, int digits, int least, int most, uint32_t dither) {
    int32_t bits;
    memcpy(&bits, &figure, sizeof bits);
    bits = (bits + (int32_t)(dither >> (9 + digits))) >> (23 - digits);
    bits -= (127 + least) << digits;
    bits = bits < most ? bits : most;
    return (uint32_t)(bits > 0 ? bits : 0);
}

/* Asks for a tree's words at once, which is quicker than waiting for each row in turn. */
static inline void fetch(const float *words, ptrdiff_t count) {
#ifdef __GNUC__
    for (ptrdiff_t cell = 0; cell < count; cell += LANES) __builtin_prefetch(words + cell, 1, 2);
#endif
}

/* As `divide`. */
WIDE static void divide_packed(
    uint32_t *words, ptrdiff_t size, const Lesson *lesson, const float *reach, const float *start,
    float *after
) {
    const Lesson now = *lesson;
    float *other = after + size + LANES;
    if (!now.learns) {
        AS_ROW for (int cell = 0; cell < (int)size; cell++) {
            const float share = share_in(words[cell], MEAN), part = reach[cell] * (1.f / WHOLE);
            after[cell] = part * share, other[cell] = part * (WHOLE - share);
        }
        return;
    }
    AS_ROW for (int cell = 0; cell < (int)size; cell++) {
        const uint32_t word = words[cell], dither = now.dither + (uint32_t)cell * GOLDEN;
        const float share = share_in(word, NOW), part = reach[cell] * (1.f / WHOLE);
        const float counted = now.fresh * (reach[cell] / (start[cell] + 1e-30f) + 1e-3f);
        const float weight = (1 - now.fresh) * small_in(word & 63, 2, -15) + counted;
        const float mean = share_in(word, MEAN), moved = (share - mean) * (counted / weight);
        words[cell] = (word & ~(511u << MEAN | 63)) | as_share(mean + moved, MEAN, dither) |
                      as_small(weight, 2, -15, 63, dither);
        after[cell] = part * share, other[cell] = part * (WHOLE - share);
    }
}

/* As `expect`. */
WIDE static void expect_packed(
    uint32_t *words, ptrdiff_t size, const Lesson *lesson, const float *after, float *value
) {
    const Lesson now = *lesson;
    const float *other = after + size + LANES;
    if (!now.learns) {
        AS_ROW for (int cell = 0; cell < (int)size; cell++) {
            const float lead = (after[cell] - other[cell]) * (1.f / WHOLE);
            value[cell] = other[cell] + share_in(words[cell], MEAN) * lead;
        }
        return;
    }
    AS_ROW for (int cell = 0; cell < (int)size; cell++) {
        const uint32_t word = words[cell], dither = now.dither + (uint32_t)cell * GOLDEN;
        const float share = share_in(word, NOW), rest = WHOLE - share;
        const float lead = after[cell] - other[cell], gain = lead * now.per_pot;
        const float sum = small_in(word >> REGRET & 255, 3, -24);
        const float first = larger(sum * share + gain * rest, 0);
        const float both = first + larger(sum * rest - gain * share, 0);
        value[cell] = other[cell] + share * (lead * (1.f / WHOLE));
        words[cell] = (word & ~(511u << NOW | 255 << REGRET)) |
                      as_share(WHOLE * (first / both), NOW, dither) |
                      as_small(both * (now.kept / WHOLE), 3, -24, 255, dither) << REGRET;
    }
}

#endif

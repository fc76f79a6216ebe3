/* Regret matching at one decision, for all hands, and the other loops over whole rows.
 *
 * Subnormal numbers are slow on many processors, so regrets and shares are kept clear of them. */
#ifndef FELTWISE_EXACT_ROWS_H
#define FELTWISE_EXACT_ROWS_H

#include <string.h>

#include "feltwise/solver/kernels/exact/layout.h"

typedef struct {
    ptrdiff_t size; /* of a row; each move has one, and they are adjacent */
    int moves;
    float *source; /* regrets or averages: moves are made in proportion to their positive part */
    float *averages;
    const float *leaks; /* how often each move is made whatever the cards */
    float free;         /* what the leaks leave */
    int learns;
} Choice;

static inline float larger(float a, float b) { return a > b ? a : b; }

/* Never 0, so moves are alike until one is regretted. */
static inline float positive(float regret) { return larger(regret, 1e-20f); }

static inline void divide_among(
    Choice at, int moves, int learns, const float *reach, const float *start, float weight,
    float *after
) {
    /* In learning, a speck of a share is rounded to 0. After it, some hands reach every node. */
    const float lift = learns ? 1e-6f : 1e-12f, drop = learns ? 1e-6f : 0;
    for (ptrdiff_t cell = 0; cell < at.size; cell += LANES) {
        float scale[LANES], held[LANES], counted[LANES];
        EACH_LANE scale[lane] = positive(at.source[cell + lane]);
        for (int move = 1; move < moves; move++)
            EACH_LANE scale[lane] += positive(at.source[move * at.size + cell + lane]);
        EACH_LANE {
            scale[lane] = at.free / scale[lane], held[lane] = reach[cell + lane];
            /* The whole range counts a little, so a hand knows what to do where it never goes. */
            counted[lane] = weight * (held[lane] + 1e-3f * start[cell + lane]);
        }
        for (int move = 0; move < moves; move++) {
            const float *source = at.source + move * at.size + cell;
            const float leak = learns ? at.leaks[move] : 0;
            float *average = at.averages + move * at.size + cell;
            float *part = after + move * (at.size + LANES) + cell;
            EACH_LANE {
                const float share = positive(source[lane]) * scale[lane] + lift - drop + leak;
                if (learns) average[lane] += counted[lane] * share;
                part[lane] = held[lane] * share;
            }
        }
    }
}

/* Splits a range among the moves and, in learning, adds to the averages with this weight. The
 * commonest counts of moves are constants, so that their loops unroll. */
WIDE static void divide(
    const Choice *at, const float *reach, const float *start, float weight, float *after
) {
    if (!at->learns) divide_among(*at, at->moves, 0, reach, start, weight, after);
    else if (at->moves == 2) divide_among(*at, 2, 1, reach, start, weight, after);
    else if (at->moves == 3) divide_among(*at, 3, 1, reach, start, weight, after);
    else divide_among(*at, at->moves, 1, reach, start, weight, after);
}

static inline void expect_among(
    Choice at, int moves, const float *after, float kept, float *value
) {
    for (ptrdiff_t cell = 0; cell < at.size; cell += LANES) {
        float total[LANES], won[LANES];
        EACH_LANE total[lane] = won[lane] = 0;
        for (int move = 0; move < moves; move++) EACH_LANE {
            const float part = positive(at.source[move * at.size + cell + lane]);
            total[lane] += part, won[lane] += part * after[move * (at.size + LANES) + cell + lane];
        }
        EACH_LANE value[cell + lane] = won[lane] = won[lane] / total[lane];
        if (!at.learns) continue;
        for (int move = 0; move < moves; move++) {
            const float *worth = after + move * (at.size + LANES) + cell;
            float *regrets = at.source + move * at.size + cell;
            EACH_LANE {
                const float regret = (regrets[lane] - 1e-30f) + (worth[lane] - won[lane]);
                regrets[lane] = larger(regret * kept, regret * 0.5f);
            }
        }
    }
}

/* The value of the strategy, leaks aside. In learning, adds each move's regret; then positive
 * regrets are cut to `kept`, which is at least a half, and negative ones are halved. */
WIDE static void expect(const Choice *at, const float *after, float kept, float *value) {
    if (at->moves == 2) expect_among(*at, 2, after, kept, value);
    else if (at->moves == 3) expect_among(*at, 3, after, kept, value);
    else expect_among(*at, at->moves, after, kept, value);
}

/* The sum of the moves' rows, or the best of them. */
WIDE static void combine(float *value, const float *after, int moves, ptrdiff_t size, int best) {
    for (ptrdiff_t cell = 0; cell < size; cell += LANES) {
        float found[LANES];
        EACH_LANE found[lane] = after[cell + lane];
        for (int move = 1; move < moves; move++) {
            const float *row = after + move * (size + LANES) + cell;
            if (best) {
                EACH_LANE found[lane] = larger(found[lane], row[lane]);
            } else {
                EACH_LANE found[lane] += row[lane];
            }
        }
        EACH_LANE value[cell + lane] = found[lane];
    }
}

/* Keeps so much of the total, and adds so much of the row. */
WIDE static void blend(float *total, float kept, const float *row, float added, ptrdiff_t size) {
    for (ptrdiff_t cell = 0; cell < size; cell += LANES)
        EACH_LANE total[cell + lane] = kept * total[cell + lane] + added * row[cell + lane];
}

static inline void carry_part_down(
    int part, const Side *side, const float *arriving, ptrdiff_t lines, float *reach, float *start,
    float *room
) {
    const ptrdiff_t width = side->width;
    const size_t bytes = part * sizeof(float);
    const Link *links = side->links;
    if (side->hands) { /* each slot has one link */
        for (ptrdiff_t slot = 0; slot < width; slot++)
            memcpy(reach + slot * lines, arriving + links[slot].before * part, bytes);
    } else {
        memset(room, 0, width * bytes);
        for (const Link *link = links; link < links + side->link_count; link++) {
            const float *from = arriving + link->before * part, alive = link->alive;
            float *to = room + link->slot * part;
            EACH_OF_PART to[lane] += alive * from[lane];
        }
        for (ptrdiff_t slot = 0; slot < width; slot++)
            memcpy(reach + slot * lines, room + slot * part, bytes);
    }
    for (ptrdiff_t slot = 0; slot < width; slot++) {
        const float weight = side->weights[slot];
        EACH_OF_PART start[slot * lines + lane] = weight;
    }
    EACH_LANE reach[width * lines + lane] = start[width * lines + lane] = 0;
}

/* Deals a card to the ranges that are `arriving`, with a part of a vector to each slot before it.
 * `start` becomes the range before any betting, on every line. */
WIDE static void carry_down(
    const Side *side, const float *arriving, ptrdiff_t lines, float *reach, float *start,
    float *room
) {
    WITH_PART(lines, carry_part_down, side, arriving, lines, reach, start, room)
}

static inline void carry_part_up(
    int part, const Side *side, const float *value, ptrdiff_t lines, float chance, float *leaving
) {
    for (const Link *link = side->links; link < side->links + side->link_count; link++) {
        const float *from = value + link->slot * lines, weight = chance * link->alive;
        float *to = leaving + link->before * part, sums[LANES];
        EACH_OF_PART sums[lane] = to[lane] + weight * from[lane];
        memcpy(to, sums, part * sizeof(float));
    }
}

/* Adds the values after a card to those that are `leaving`, for the street before. */
WIDE static void carry_up(
    const Side *side, const float *value, ptrdiff_t lines, float chance, float *leaving
) {
    WITH_PART(lines, carry_part_up, side, value, lines, chance, leaving)
}

#endif

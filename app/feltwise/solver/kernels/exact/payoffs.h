/* What each hand wins at the ends of a betting tree, against a whole range.
 *
 * Exact hands take linear time: in order of strength, a running total of the range is kept, and one
 * for each card, to take out the hands that cannot be held (Johanson and others, 2011). That walk
 * goes hand by hand, so the lanes are lines of betting, or the ends of a lone line. Merged hands
 * are few, and use a matrix; a river's buckets need only the running total. */
#ifndef FELTWISE_EXACT_PAYOFFS_H
#define FELTWISE_EXACT_PAYOFFS_H

#include <string.h>

#include "feltwise/solver/kernels/exact/layout.h"

#define SHEET ((MAX_HANDS + 1) * LANES) /* floats for a vector to each hand */
#define ROOM (3 * SHEET + PLACES * LANES)

typedef struct {
    const float *reach; /* the opponent's range */
    float *value;
    const float *stakes; /* by lane; 0 where there is no line */
    /* At a showdown for prizes, if given: what a win brings, and in a second vector a tie. */
    const float *prizes;
} End;

/* The first is a local, to stay in a register. The others end the room, which is aligned. */
typedef struct {
    float *all, (*holding)[LANES];
} Totals;

static inline Totals no_totals(float *all, float *room) {
    const Totals totals = {all, (float (*)[LANES])(room + 3 * SHEET)};
    EACH_LANE all[lane] = 0;
    for (int card = 0; card < PLACES; card++) EACH_LANE totals.holding[card][lane] = 0;
    return totals;
}

static inline void count_in(const Totals *totals, const Held *hand, const float *reach) {
    float *first = totals->holding[hand->first], *second = totals->holding[hand->second];
    EACH_LANE {
        /* Both are read before either is written, or the second would wait for the first. */
        const float weight = reach[lane], one = first[lane] + weight, other = second[lane] + weight;
        totals->all[lane] += weight, first[lane] = one, second[lane] = other;
    }
}

static inline float unblocked(const Totals *totals, const Held *hand, int lane) {
    return totals->all[lane] -
           (totals->holding[hand->first][lane] + totals->holding[hand->second][lane]);
}

static inline void pay_fold(
    const Side *ours, const Side *theirs, End end, ptrdiff_t lines, float *room
) {
    static const float nothing[LANES] = {0};
    float all[LANES];
    const Totals totals = no_totals(all, room);
    for (ptrdiff_t slot = 0; slot < theirs->width; slot++)
        count_in(&totals, theirs->hands + slot, end.reach + slot * lines);
    for (ptrdiff_t slot = 0; slot < ours->width; slot++) {
        const Held hand = ours->hands[slot];
        const float *same = hand.same < 0 ? nothing : end.reach + hand.same * lines; /* out twice */
        float *value = end.value + slot * lines;
        EACH_LANE value[lane] = end.stakes[lane] * (unblocked(&totals, &hand, lane) + same[lane]);
    }
}

/* Wins less losses is: the weaker hands, and the hands no stronger, less all hands. */
static inline void pay_showdown(
    const Side *ours, const Side *theirs, End end, ptrdiff_t lines, float *sums
) {
    float all[LANES];
    const Totals totals = no_totals(all, sums);
    ptrdiff_t passed = 0;
    for (int start = 0; start < ours->width; start = ours->hands[start].ties_end) {
        const Held tie = ours->hands[start];
        for (; passed < tie.weaker; passed++)
            count_in(&totals, theirs->hands + passed, end.reach + passed * lines);
        for (ptrdiff_t slot = start; slot < tie.ties_end; slot++) {
            const Held hand = ours->hands[slot];
            EACH_LANE sums[slot * LANES + lane] = unblocked(&totals, &hand, lane);
        }
        for (; passed < tie.no_stronger; passed++)
            count_in(&totals, theirs->hands + passed, end.reach + passed * lines);
        for (ptrdiff_t slot = start; slot < tie.ties_end; slot++) {
            const Held hand = ours->hands[slot];
            EACH_LANE sums[slot * LANES + lane] += unblocked(&totals, &hand, lane);
        }
    }
    for (; passed < theirs->width; passed++)
        count_in(&totals, theirs->hands + passed, end.reach + passed * lines);
    for (ptrdiff_t slot = 0; slot < ours->width; slot++) {
        const Held hand = ours->hands[slot];
        float *value = end.value + slot * lines, *sum = sums + slot * LANES;
        EACH_LANE value[lane] = end.stakes[lane] * (sum[lane] - unblocked(&totals, &hand, lane));
    }
}

/* Every hand loses its stake to the whole range, and gets a tie's or a win's worth back. */
static inline void pay_for_prizes(
    const Side *ours, const Side *theirs, End end, ptrdiff_t lines, float *sums
) {
    static const float nothing[LANES] = {0};
    const float *wins = end.prizes, *ties = wins + LANES;
    float all[LANES];
    const Totals totals = no_totals(all, sums);
    ptrdiff_t passed = 0;
    for (int start = 0; start < ours->width; start = ours->hands[start].ties_end) {
        const Held tie = ours->hands[start];
        for (; passed < tie.weaker; passed++)
            count_in(&totals, theirs->hands + passed, end.reach + passed * lines);
        for (ptrdiff_t slot = start; slot < tie.ties_end; slot++) {
            const Held hand = ours->hands[slot];
            float *sum = sums + slot * LANES;
            EACH_LANE sum[lane] = (wins[lane] - ties[lane]) * unblocked(&totals, &hand, lane);
        }
        for (; passed < tie.no_stronger; passed++)
            count_in(&totals, theirs->hands + passed, end.reach + passed * lines);
        for (ptrdiff_t slot = start; slot < tie.ties_end; slot++) {
            const Held hand = ours->hands[slot];
            float *sum = sums + slot * LANES;
            EACH_LANE
                sum[lane] += (ties[lane] + end.stakes[lane]) * unblocked(&totals, &hand, lane);
        }
    }
    for (; passed < theirs->width; passed++)
        count_in(&totals, theirs->hands + passed, end.reach + passed * lines);
    for (ptrdiff_t slot = 0; slot < ours->width; slot++) {
        const Held hand = ours->hands[slot];
        const float *same = hand.same < 0 ? nothing : end.reach + hand.same * lines;
        float *value = end.value + slot * lines, *sum = sums + slot * LANES;
        EACH_LANE value[lane] = sum[lane] + ties[lane] * same[lane] -
                                end.stakes[lane] * unblocked(&totals, &hand, lane);
    }
}

static inline void pay_hands(
    const Stage *stage, int player, int showdown, End end, ptrdiff_t lines, float *room
) {
    const Side *ours = stage->sides + player, *theirs = stage->sides + 1 - player;
    if (end.prizes) pay_for_prizes(ours, theirs, end, lines, room);
    else if (showdown) pay_showdown(ours, theirs, end, lines, room);
    else pay_fold(ours, theirs, end, lines, room);
}

static inline void interleave(const float *from, float *to) {
    for (int cell = 0; cell < LANES * LANES / 2; cell++)
        to[2 * cell] = from[cell], to[2 * cell + 1] = from[LANES * LANES / 2 + cell];
}

/* A square of LANES by LANES, by four perfect shuffles. */
static inline void transpose(const float *from, float *to) {
    float one[LANES * LANES], other[LANES * LANES];
    interleave(from, one), interleave(one, other), interleave(other, one), interleave(one, to);
}

static inline void pay_ends_together(
    const Stage *stage, int player, int showdown, const End *ends, int count, float *room
) {
    float stakes[LANES] = {0}, square[LANES][LANES] = {{0}};
    float *reach = room + SHEET, *value = reach + SHEET;
    const End together = {reach, value, stakes, NULL};
    const ptrdiff_t width = stage->sides[player].width;
    for (int end = 0; end < count; end++) stakes[end] = ends[end].stakes[0];
    for (ptrdiff_t at = 0; at < stage->sides[1 - player].width; at += LANES) {
        for (int end = 0; end < count; end++)
            EACH_LANE square[end][lane] = ends[end].reach[at + lane];
        transpose(square[0], reach + at * LANES);
    }
    pay_hands(stage, player, showdown, together, LANES, room);
    memset(value + width * LANES, 0, (padded(width) - width) * LANES * sizeof(float));
    for (ptrdiff_t at = 0; at < width; at += LANES) {
        transpose(value + at * LANES, square[0]);
        for (int end = 0; end < count; end++)
            EACH_LANE ends[end].value[at + lane] = square[end][lane];
    }
}

/* A few lines fill only a part of a vector, so several ends share one. */
static inline void pay_ends_side_by_side(
    int part, const Stage *stage, int player, int showdown, const End *ends, int count,
    ptrdiff_t lines, float *room
) {
    const ptrdiff_t ours = stage->sides[player].width, theirs = stage->sides[1 - player].width;
    const size_t bytes = part * sizeof(float);
    float *reach = room + SHEET, *value = room;
    for (int first = 0; first < count; first += LANES / part) {
        const float *from[LANES / 2];
        float stakes[LANES], *to[LANES / 2];
        const End together = {reach, value, stakes, NULL};
        for (int end = 0; end < LANES / part; end++) { /* the last is paid twice, if need be */
            const End *each = ends + (first + end < count ? first + end : count - 1);
            from[end] = each->reach, to[end] = each->value;
            memcpy(stakes + end * part, each->stakes, bytes);
        }
        for (ptrdiff_t slot = 0; slot < theirs; slot++)
            for (int end = 0; end < LANES / part; end++)
                memcpy(reach + slot * LANES + end * part, from[end] + slot * lines, bytes);
        pay_hands(stage, player, showdown, together, LANES, room);
        const ptrdiff_t whole = lines == part ? ours : 0; /* slots that do not run over */
        AS_ROW for (ptrdiff_t slot = 0; slot < whole; slot++)
            for (int end = 0; end < LANES / part; end++)
                memcpy(to[end] + slot * part, value + slot * LANES + end * part, bytes);
        for (ptrdiff_t slot = whole; slot < ours; slot++)
            for (int end = 0; end < LANES / part; end++)
                memcpy(to[end] + slot * lines, value + slot * LANES + end * part, bytes);
    }
}

/* Four ends at a time share each vector of the matrix. */
WIDE static void pay_merged(const float *matrix, ptrdiff_t width, const End *ends, int count) {
    for (ptrdiff_t at = 0; at < width; at += LANES)
        for (int first = 0; first < count; first += 4) {
            const End *a = ends + first, *last = ends + count - 1;
            const End *b = a + (a < last), *c = b + (b < last), *d = c + (c < last);
            const float *row = matrix + at;
            float sums[4][LANES];
            EACH_LANE sums[0][lane] = sums[1][lane] = sums[2][lane] = sums[3][lane] = 0;
            for (ptrdiff_t slot = 0; slot < width; slot++, row += width) {
                const float weights[4] = {
                    a->reach[slot], b->reach[slot], c->reach[slot], d->reach[slot]
                };
                EACH_LANE {
                    const float each = row[lane];
                    sums[0][lane] += weights[0] * each, sums[1][lane] += weights[1] * each;
                    sums[2][lane] += weights[2] * each, sums[3][lane] += weights[3] * each;
                }
            }
            EACH_LANE a->value[at + lane] = a->stakes[0] * sums[0][lane];
            EACH_LANE b->value[at + lane] = b->stakes[0] * sums[1][lane];
            EACH_LANE c->value[at + lane] = c->stakes[0] * sums[2][lane];
            EACH_LANE d->value[at + lane] = d->stakes[0] * sums[3][lane];
        }
}

static inline void pay_buckets(const Stage *stage, int showdown, End end, ptrdiff_t lines) {
    const ptrdiff_t width = stage->sides[0].width;
    float total[LANES], stakes[LANES];
    EACH_LANE total[lane] = 0, stakes[lane] = end.stakes[lane];
    for (ptrdiff_t slot = 0; slot < width; slot++)
        EACH_LANE total[lane] += end.reach[slot * lines + lane];
    for (ptrdiff_t slot = 0; slot < width; slot++) {
        const float *reach = end.reach + slot * lines, clash = stage->clashes[slot];
        float *value = end.value + slot * lines;
        if (showdown) { /* a bucket that has been passed counts against the total */
            EACH_LANE {
                value[lane] = stakes[lane] * (reach[lane] - total[lane]);
                total[lane] -= 2 * reach[lane];
            }
        } else {
            EACH_LANE value[lane] = stakes[lane] * (total[lane] - clash * reach[lane]);
        }
    }
}

/* Each value becomes the stake times the range met, or at a showdown the range beaten, net. */
WIDE static void pay(
    const Stage *stage, int player, int showdown, const End *ends, int count, int lines, float *room
) {
    const ptrdiff_t width = stage->sides[player].width;
    if (stage->meets) {
        pay_merged(showdown ? stage->beats : stage->meets, width, ends, count);
    } else if (stage->clashes) {
        for (int end = 0; end < count; end++) pay_buckets(stage, showdown, ends[end], lines);
    } else if (lines > 8 || count < 2 || ends->prizes) {
        for (int end = 0; end < count; end++)
            pay_hands(stage, player, showdown, ends[end], lines, room);
    } else if (lines > 1) {
        WITH_PART(lines, pay_ends_side_by_side, stage, player, showdown, ends, count, lines, room)
    } else {
        for (int end = 0; end < count; end += LANES) {
            const int batch = count - end < LANES ? count - end : LANES;
            pay_ends_together(stage, player, showdown, ends + end, batch, room);
        }
    }
    for (int end = 0; end < count; end++) {
        float *padding = ends[end].value + width * lines;
        EACH_LANE padding[lane] = 0;
    }
}

#endif

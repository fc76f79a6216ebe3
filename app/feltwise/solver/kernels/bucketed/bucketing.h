/* Sorts hands into buckets, and cards to come into classes.
 *
 * A hand's strength on a whole board is the share of the hands in play that it beats. Before that,
 * a hand is known by two means over the boards to come: of its strength, and of that to the sixth
 * power, which only a hand near the nuts has much of. So draws are told from made hands.
 */
#ifndef FELTWISE_BUCKETING_H
#define FELTWISE_BUCKETING_H

#include "feltwise/solver/kernels/bucketed/lookahead.h"

#define MOST_BUCKETS 256
#define MOST_CARDS 64
#define TRAITS (2 * LANES)
#define GRID 64
#define NEVER_MET 0.01f /* a hand that was placed in a bucket may not hold the cards of the rest */
#define FULL 65535 /* strength, as stored; 0 is a hand that clashes with the board */

typedef struct {
    int hands, size; /* `size` is padded, and is the length of a row by hand */
    int runouts, cards, count, rivers;
    uint32_t* ranked; /* by runout, worst first: a value, over the hand's index */
    int* sizes;       /* by runout */
    int* dealt;       /* by runout: the places of its two cards; the second may be -1 */
    float* weights;
    uint16_t* strengths; /* by runout and hand */
    int lane_of[MOST_CARDS];
    uint8_t* next_buckets; /* by card and hand; NEXT_BUCKETS for a clash */
    int* groups;
    float centres[MOST_BUCKETS * TRAITS];
    float chances[LANES];
} Sorting;

/* By card and hand, as three tables: the two means, and the boards that they are over. */
typedef struct {
    float *mean, *top, *seen;
} Means;

static inline float sixth(float strength) {
    float cube = strength * strength * strength;
    return cube * cube;
}

static inline int band_of(float strength, int bands) {
    return (int)(0.4999f * (strength + sixth(strength)) * bands);
}

/* Takes the points that are nearer to this centre than to any before. They are by trait first. */
static inline void attract(const float* points, int size, int traits, const float* centre,
                           int group, float* nearest, int* groups) {
    for (int at = 0; at < size; at += LANES) {
        float apart[LANES] = {0};
        for (int trait = 0; trait < traits; trait++)
            EACH_LANE(i) {
                float gap = points[trait * size + at + i] - centre[trait];
                apart[i] += gap * gap;
            }
        EACH_LANE(i) {
            int nearer = apart[i] < nearest[at + i];
            groups[at + i] = nearer ? group : groups[at + i];
            nearest[at + i] = smaller(apart[i], nearest[at + i]);
        }
    }
}

/* Weighted k-means, begun from the points that are worst served. Every group has a point that
 * weighs something, and their number is returned. */
static inline int cluster(const float* points, const float* weights, int size, int traits, int most,
                          float* centres, int* groups, float* nearest) {
    float totals[MOST_BUCKETS];
    int count = 0, kept = 0, renamed[MOST_BUCKETS];
    fill(nearest, 1e9f, size);
    for (; count < most; count++) {
        int worst = 0;
        float need = 0;
        for (int point = 0; point < size; point++)
            if (weights[point] * nearest[point] > need)
                need = weights[point] * nearest[point], worst = point;
        if (need < 1e-12f) break;
        for (int trait = 0; trait < traits; trait++)
            centres[count * traits + trait] = points[trait * size + worst];
        attract(points, size, traits, centres + count * traits, count, nearest, groups);
    }
    for (int round = 0;; round++) {
        memset(totals, 0, sizeof totals);
        for (int point = 0; point < size; point++) totals[groups[point]] += weights[point];
        if (round == 3) break;
        memset(centres, 0, sizeof(float) * count * traits);
        for (int point = 0; point < size; point++) {
            if (!weights[point]) continue;
            float share = weights[point] / totals[groups[point]],
                  *centre = centres + groups[point] * traits;
            for (int trait = 0; trait < traits; trait++)
                centre[trait] += share * points[trait * size + point];
        }
        fill(nearest, 1e9f, size);
        for (int group = 0; group < count; group++)
            if (totals[group])
                attract(points, size, traits, centres + group * traits, group, nearest, groups);
    }
    for (int group = 0; group < count; group++) {
        renamed[group] = totals[group] ? kept++ : 0;
        if (totals[group])
            memmove(centres + renamed[group] * traits, centres + group * traits,
                    sizeof(float) * traits);
    }
    for (int point = 0; point < size; point++) groups[point] = renamed[groups[point]];
    return kept;
}

static inline int tie_end(const uint32_t* ranked, int place, int size) {
    uint32_t limit = ranked[place] | 0xFFFF;
    while (place < size && ranked[place] <= limit) place++;
    return place;
}

/* Fills `strengths`; and by hand, the sum over the runouts of the variance within its tie. */
static inline void rate(Sorting* sorting, float* ties, float* passed) {
    for (int runout = 0; runout < sorting->runouts; runout++) {
        const uint32_t* ranked = sorting->ranked + (size_t)runout * sorting->hands;
        uint16_t* strengths = sorting->strengths + (size_t)runout * sorting->size;
        int size = sorting->sizes[runout];
        float total = passed[0] = 0;
        for (int place = 0; place < size; place++)
            passed[place + 1] = total += sorting->weights[ranked[place] & 0xFFFF];
        for (int first = 0, end; first < size; first = end) {
            end = tie_end(ranked, first, size);
            float low = passed[first] / total, high = passed[end] / total;
            uint16_t strength = (uint16_t)(1 + (FULL - 1) * (low + high) / 2);
            for (int place = first; place < end; place++) {
                strengths[ranked[place] & 0xFFFF] = strength;
                ties[ranked[place] & 0xFFFF] += (high - low) * (high - low) / 12;
            }
        }
    }
}

static inline Means take_means(const Sorting* sorting, const uint16_t* strengths, int size,
                               float* room) {
    int cells = sorting->cards * size;
    Means means = {room, room + cells, room + 2 * cells};
    fill(room, 0, 3 * cells);
    for (int each = 0; each < 2 * sorting->runouts; each++) {
        if (sorting->dealt[each] < 0) continue;
        const uint16_t* row = strengths + (size_t)(each / 2) * size;
        int at = sorting->dealt[each] * size;
        EACH(hand, size) {
            float strength = row[hand] * (1.0f / FULL);
            means.mean[at + hand] += strength;
            means.top[at + hand] += sixth(strength);
            means.seen[at + hand] += smaller(strength * FULL, 1);
        }
    }
    EACH(cell, cells) {
        means.mean[cell] /= larger(means.seen[cell], 1);
        means.top[cell] /= larger(means.seen[cell], 1);
        means.seen[cell] = smaller(means.seen[cell], 1);
    }
    return means;
}

/* A hand's traits are its two means in each class of card. Where it holds a card of the class
 * itself, its means over all cards stand in. */
static inline void take_traits(const Sorting* sorting, Means means, int size, float* traits) {
    fill(traits, 0, TRAITS * size);
    for (int half = 0; half < 2; half++) {
        const float* table = half ? means.top : means.mean;
        for (int at = 0; at < size; at += LANES) {
            float usual[LANES] = {0}, seen[LANES] = {0};
            for (int card = 0; card < sorting->cards; card++)
                EACH_LANE(i) {
                    usual[i] += table[card * size + at + i];
                    seen[i] += means.seen[card * size + at + i];
                }
            EACH_LANE(i) usual[i] /= larger(seen[i], 1);
            for (int card = 0; card < sorting->cards; card++) {
                int lane = sorting->lane_of[card], cell = card * size + at;
                float scale = 1 / (sorting->cards * sqrtf(sorting->chances[lane]));
                float* trait = traits + (half * LANES + lane) * size + at;
                EACH_LANE(i)
                    trait[i] += scale * (table[cell + i] + (1 - means.seen[cell + i]) * usual[i]);
            }
        }
    }
}

static inline void class_cards(Sorting* sorting, Means means, const float* roots, float* room) {
    int size = sorting->size, cards = sorting->cards;
    float each[MOST_CARDS] = {0}, nearest[MOST_CARDS], *points = room,
          *centres = room + MOST_CARDS * size;
    fill(points, 0, MOST_CARDS * size);
    for (int hand = 0; hand < sorting->hands; hand++) {
        float usual = 0, seen = TINY, *point = points + hand * MOST_CARDS;
        for (int card = 0; card < cards; card++) {
            usual += point[card] = means.mean[card * size + hand] + means.top[card * size + hand];
            seen += means.seen[card * size + hand];
        }
        for (int card = 0; card < cards; card++)
            point[card] =
                (point[card] - usual / seen) * means.seen[card * size + hand] * roots[hand];
    }
    for (int card = 0; card < cards; card++) each[card] = 1;
    cluster(points, each, MOST_CARDS, sorting->hands, LANES, centres, sorting->lane_of, nearest);
    for (int card = 0; card < cards; card++)
        sorting->chances[sorting->lane_of[card]] += 1.0f / cards;
}

static inline int cell_of(Means means, int at) {
    return (int)(means.mean[at] * (GRID - 0.01f)) * GRID + (int)(means.top[at] * (GRID - 0.01f));
}

/* On the river the buckets are bands of strength, and on the turn clusters of the two means. */
static inline void bucket_next_street(Sorting* sorting, Means means, float* room) {
    int cells = GRID * GRID, size = sorting->size, all = sorting->cards * size, count = 0;
    float *found = room, *weights = found + cells, *points = weights + cells,
          *nearest = points + 2 * cells;
    float centres[2 * NEXT_BUCKETS];
    int place_of[GRID * GRID], groups[GRID * GRID] = {0}, river = sorting->dealt[1] < 0;
    fill(room, 0, 4 * cells);
    for (int at = 0; at < all && !river; at++)
        found[cell_of(means, at)] += means.seen[at] * sorting->weights[at % size];
    for (int cell = 0; cell < cells; cell++) place_of[cell] = found[cell] ? count++ : 0;
    for (int cell = 0; cell < cells; cell++) {
        if (!found[cell]) continue;
        weights[place_of[cell]] = sqrtf(found[cell]);
        points[place_of[cell]] = (float)(cell / GRID);
        points[padded(count) + place_of[cell]] = 1.5f * (cell % GRID);
    }
    if (!river) cluster(points, weights, padded(count), 2, NEXT_BUCKETS, centres, groups, nearest);
    for (int at = 0; at < all; at++) {
        int bucket =
            river ? band_of(means.mean[at], NEXT_BUCKETS) : groups[place_of[cell_of(means, at)]];
        sorting->next_buckets[at] = (uint8_t)(means.seen[at] ? bucket : NEXT_BUCKETS);
    }
}

/* `counts` is by deal, lane, source and target; there is one target more, for clashes. A source
 * is split among all the deals, and among the lanes too unless it is already `in_a_lane`. */
static inline void link_up(Deal* deals, int count, int sources, int targets, float* counts,
                           int in_a_lane) {
    int row = targets + 1, page = sources * row;
    for (int source = 0; source < sources; source++) {
        float totals[LANES] = {0};
        for (int at = 0; at < count * LANES; at++)
            for (int target = 0; target < targets; target++)
                totals[at % LANES * in_a_lane] += counts[at * page + source * row + target];
        for (Deal* deal = deals; deal < deals + count; deal++) {
            const float* own = counts + (deal - deals) * LANES * page + source * row;
            int link = source ? deal->ends[source - 1] : 0;
            for (int target = 0; target < targets; target++) {
                int used = 0;
                for (int lane = 0; lane < LANES; lane++) {
                    float found = own[lane * page + target];
                    float odds = found ? found / totals[lane * in_a_lane] / deal->chances[lane] : 0;
                    deal->alive[source * LANES + lane] += deal->odds[link * LANES + lane] = odds;
                    used |= found > 0;
                }
                deal->targets[link] = (uint8_t)target;
                link += used;
            }
            deal->ends[source] = link;
            deal->sources = sources;
        }
    }
}

static inline void link_next_street(Sorting* sorting, Deal* deal, float* counts) {
    int row = NEXT_BUCKETS + 1, page = sorting->count * row;
    fill(counts, 0, LANES * page);
    for (int card = 0; card < sorting->cards; card++) {
        const uint8_t* next = sorting->next_buckets + card * sorting->size;
        float* lane = counts + sorting->lane_of[card] * page;
        for (int hand = 0; hand < sorting->hands; hand++)
            lane[sorting->groups[hand] * row + next[hand]] += sorting->weights[hand];
    }
    memcpy(deal->chances, sorting->chances, sizeof deal->chances);
    link_up(deal, 1, sorting->count, NEXT_BUCKETS, counts, 0);
}

/* A river is known by how far it moves each bucket of the turn from its mean. */
static inline void link_river(Sorting* sorting, Deal* deals, Means means, int* members,
                              float* room) {
    int size = sorting->size, row = LAST_BUCKETS + 1, page = NEXT_BUCKETS * row,
        pairs = 2 * sorting->runouts;
    int most = padded(pairs), *groups = members + most, *cells = groups + most;
    float *counts = room, *points = counts + MOST_RIVERS * LANES * page + row,
          *each = points + NEXT_BUCKETS * most;
    float *nearest = each + most, *moved = nearest + most, centres[MOST_RIVERS * NEXT_BUCKETS];
    fill(counts, 0, sorting->rivers * LANES * page);
    for (int lane = 0; lane < LANES; lane++) {
        int count = 0;
        for (int pair = 0; pair < pairs; pair++)
            if (sorting->lane_of[sorting->dealt[pair]] == lane) members[count++] = pair;
        memset(groups, 0, sizeof(int) * most);
        fill(each, 0, most);
        for (int member = 0; member < count && sorting->rivers > 1; member++) {
            int at = sorting->dealt[members[member]] * size;
            const uint16_t* strengths = sorting->strengths + (size_t)(members[member] / 2) * size;
            float sums[4][NEXT_BUCKETS + 1] = {{0}}; /* four, as neighbours often share a bucket */
            EACH(hand, size) {
                float strength = strengths[hand] * (1.0f / FULL),
                      usual = means.mean[at + hand] + means.top[at + hand];
                moved[hand] = (strength + sixth(strength) - usual) * smaller(strength * FULL, 1) *
                              sorting->weights[hand];
            }
            for (int hand = 0; hand < size; hand++)
                sums[hand & 3][sorting->next_buckets[at + hand]] += moved[hand];
            for (int bucket = 0; bucket < NEXT_BUCKETS; bucket++)
                points[bucket * padded(count) + member] =
                    (sums[0][bucket] + sums[1][bucket]) + (sums[2][bucket] + sums[3][bucket]);
            each[member] = 1;
        }
        if (count && sorting->rivers > 1)
            cluster(points, each, padded(count), NEXT_BUCKETS, sorting->rivers, centres, groups,
                    nearest);
        for (int member = 0; member < count; member++) {
            const uint8_t* next = sorting->next_buckets + sorting->dealt[members[member]] * size;
            const uint16_t* strengths = sorting->strengths + (size_t)(members[member] / 2) * size;
            float* own = counts + (groups[member] * LANES + lane) * page;
            EACH(hand, size) {
                int cell =
                    next[hand] * row + band_of(strengths[hand] * (1.0f / FULL), LAST_BUCKETS);
                cells[hand] = strengths[hand] ? cell : LAST_BUCKETS;
            }
            for (int hand = 0; hand < size; hand++) own[cells[hand]] += sorting->weights[hand];
            deals[groups[member]].chances[lane] += 1.0f / count;
        }
    }
    link_up(deals, sorting->rivers, NEXT_BUCKETS, LAST_BUCKETS, counts, 1);
}

/* The floats of room that `sort_hands` needs. Its ints are four a runout and one a hand. */
static size_t room_to_sort(const Sorting* sorting) {
    size_t by_hand = (size_t)(3 * sorting->cards + 4 + MOST_CARDS + TRAITS) * sorting->size;
    return by_hand + (NEXT_BUCKETS + 2) * padded(2 * sorting->runouts) +
           LANES * MOST_BUCKETS * (NEXT_BUCKETS + 1);
}

/* `count` comes as the most buckets wanted. `swing` is each one's variance of strength, as a
 * share of the most that its mean allows. */
WIDE static void sort_hands(Sorting* sorting, Deal* deals, float* swing, int* ints, float* room) {
    int size = sorting->size;
    float *squares = room, *roots = squares + size, *sums = roots + size, *seen = sums + size;
    float totals[MOST_BUCKETS] = {0};
    room = seen + size;
    rate(sorting, squares, room);
    Means means = take_means(sorting, sorting->strengths, size, room);
    room += 3 * sorting->cards * size;
    for (int hand = 0; hand < size; hand++) roots[hand] = sqrtf(sorting->weights[hand]);
    class_cards(sorting, means, roots, room);
    take_traits(sorting, means, size, room);
    sorting->count = cluster(room, roots, size, TRAITS, sorting->count, sorting->centres,
                             sorting->groups, room + TRAITS * size);
    for (int runout = 0; runout < sorting->runouts; runout++) {
        const uint16_t* row = sorting->strengths + (size_t)runout * size;
        EACH(hand, size) {
            float strength = row[hand] * (1.0f / FULL);
            sums[hand] += strength;
            squares[hand] += strength * strength;
            seen[hand] += smaller(strength * FULL, 1);
        }
    }
    for (int hand = 0; hand < sorting->hands; hand++) {
        float mean = sums[hand] / larger(seen[hand], 1),
              square = squares[hand] / larger(seen[hand], 1);
        float spread = (square - mean * mean) / larger(mean * (1 - mean), 1e-4f);
        swing[sorting->groups[hand]] += sorting->weights[hand] * smaller(larger(spread, 0), 1);
        totals[sorting->groups[hand]] += sorting->weights[hand];
    }
    for (int group = 0; group < sorting->count; group++) swing[group] /= totals[group];
    if (sorting->cards == 1) return;
    bucket_next_street(sorting, means, room);
    link_next_street(sorting, deals, room);
    if (sorting->dealt[1] >= 0) link_river(sorting, deals + 1, means, ints, room);
}

/* The bucket of a hand whose strengths are in the first of LANES columns. */
static int place_hand(const Sorting* sorting, const uint16_t* strengths) {
    float room[3 * MOST_CARDS * LANES], traits[TRAITS * LANES], nearest[LANES];
    int groups[LANES] = {0};
    take_traits(sorting, take_means(sorting, strengths, LANES, room), LANES, traits);
    fill(nearest, 1e9f, LANES);
    for (int group = 0; group < sorting->count; group++)
        attract(traits, LANES, TRAITS, sorting->centres + group * TRAITS, group, nearest, groups);
    return groups[0];
}

/* Leaves, at [one][other], the other's share of a showdown. `room` is two such tables of zeros. */
WIDE static void match_buckets(const Sorting* sorting, float* equity, float* room) {
    int count = sorting->count, width = padded(count), touched[MOST_BUCKETS + 1];
    float *wins = room, *met = room + count * width, beaten[MOST_BUCKETS], tied[MOST_BUCKETS] = {0};
    for (int runout = 0; runout < sorting->runouts; runout++) {
        const uint32_t* ranked = sorting->ranked + (size_t)runout * sorting->hands;
        fill(beaten, 0, width);
        for (int place = 0, size = sorting->sizes[runout]; place < size;) {
            int found = 0;
            for (uint32_t limit = ranked[place] | 0xFFFF; place < size && ranked[place] <= limit;
                 place++) {
                int hand = ranked[place] & 0xFFFF, group = touched[found] = sorting->groups[hand];
                found += !tied[group];
                tied[group] += sorting->weights[hand];
            }
            for (int each = 0; each < found; each++)
                add_scaled(wins + touched[each] * width, beaten, tied[touched[each]], width);
            for (int each = 0; each < found; each++) {
                beaten[touched[each]] += tied[touched[each]];
                tied[touched[each]] = 0;
            }
        }
        for (int one = 0; one < count; one++)
            add_scaled(met + one * width, beaten, beaten[one], width);
    }
    for (int one = 0; one < count; one++)
        for (int other = 0; other < count; other++) {
            float lead = wins[other * width + one] - wins[one * width + other];
            equity[one * width + other] =
                smaller(larger(0.5f + 0.5f * lead / (met[one * width + other] + TINY), 0), 1);
        }
}

/* Likewise, the chance that the two hold no card in common. `room` is three rows by hand. */
WIDE static void meet_buckets(const Sorting* sorting, const uint64_t* hands, float* met,
                              float* room) {
    int count = sorting->count, width = padded(count), size = sorting->size;
    float totals[MOST_BUCKETS] = {0}, *free = room;
    uint32_t *low = (uint32_t*)(room + size), *high = low + size; /* halves fill a vector's lanes */
    for (int hand = 0; hand < sorting->hands; hand++) {
        low[hand] = (uint32_t)hands[hand];
        high[hand] = (uint32_t)(hands[hand] >> 32);
        totals[sorting->groups[hand]] += sorting->weights[hand];
    }
    for (int one = 0; one < count; one++) {
        fill(free, 0, size);
        for (int hand = 0; hand < sorting->hands; hand++) {
            if (sorting->groups[hand] != one || !sorting->weights[hand]) continue;
            float share = sorting->weights[hand] / totals[one];
            uint32_t lower = low[hand], higher = high[hand];
            EACH(i, size) free[i] += (low[i] & lower) | (high[i] & higher) ? 0 : share;
        }
        for (int hand = 0; hand < sorting->hands; hand++)
            met[one * width + sorting->groups[hand]] += free[hand] * sorting->weights[hand];
        for (int other = 0; other < count; other++)
            met[one * width + other] = larger(met[one * width + other] / totals[other], NEVER_MET);
    }
}

/* Likewise, the share of a showdown as the look-ahead makes it, with its rough later streets. */
WIDE static void match_roughly(Deal* deals, int streets, int rivers, float* rough, float* room) {
    Step steps[2];
    Later later = {streets, {0, 0}, 0, rivers, deals, {0}, NULL, 0};
    Lookahead ahead = {2, {0, 1}, 0, 0, 1, 1, {1}, {1}, {1}, steps, room, NULL};
    Visit visit = {&later, &ahead, 0, 0, 0, 0};
    int count = deals->sources, width = padded(count);
    float range[MOST_BUCKETS] = {0}, *found = room + NEXT_ROW + LANES;
    const float* dealt[2] = {NULL, room};
    plan(&later, &ahead);
    for (int one = 0; one < count; one++) {
        range[one] = 1;
        deal_next(deals, range, room);
        range[one] = 0;
        look_ahead(&visit, dealt, found, found + NEXT_ROW + LANES);
        value_before(deals, found, rough + one * width);
    }
}

#endif

/* The streets to come, played out among two to four players.
 *
 * Cards that change the hands' standing alike form a class, and each class has a lane of a row, so
 * one pass plays them all. A hand moves from a bucket of one street to those of the next with the
 * odds that its cards give. The betting is a model: equal stacks, one size, and one raise;
 * or at a fixed limit, two raises where only two began.
 */
#ifndef FELTWISE_LOOKAHEAD_H
#define FELTWISE_LOOKAHEAD_H

#include "feltwise/solver/kernels/bucketed/rows.h"

#define MOST_PLAYERS 4
#define MOST_STEPS 1024
#define NEXT_BUCKETS 32 /* on the next street */
#define LAST_BUCKETS 16 /* on the river, as seen from the flop */
#define MOST_RIVERS 4   /* classes of river for each class of turn */
#define NEXT_ROW (NEXT_BUCKETS * LANES)
#define LAST_ROW (LAST_BUCKETS * LANES)
#define LOOKAHEAD_ROOM (128 * NEXT_ROW)
#define POT_CLASSES 4
#define SLIP 0.001f /* every move is made now and then, so that its reply goes on learning */

/* How a card moves hands between buckets, with a lane for each class of turn, or of river when
 * the turn is out. Seen from the flop, each class of river has a deal of its own. */
typedef struct {
    int sources;
    int* ends;        /* by bucket before the card: where its links end */
    uint8_t* targets; /* by link */
    float* odds;      /* by link and lane: of that bucket and class, over that of the class */
    float* alive;     /* by bucket before the card, and lane: the sum of its odds */
    float chances[LANES];
} Deal;

enum { END = -1, DEAL = -2 };

typedef struct {
    int actor, first, moves, live, street, regrets;
    float paid[MOST_PLAYERS];
    float regardless; /* the chance of the move that leads here, whatever the cards */
} Step;

typedef struct {
    int streets, crowd[2]; /* by street: the most players among whom there is betting */
    int pot_limit, rivers;
    Deal* deals;
    float pot_ends[POT_CLASSES - 1];
    float* leaks; /* by seat, street, class of pot, and check, bet, fold, call or raise */
    float fixed_bet; /* the big bet of a fixed limit, or 0 */
} Later;

typedef struct {
    int players, seats[MOST_PLAYERS], count, cells;
    float pot, stack;
    /* By player: what the pot is worth, and each chip of a whole stack won or lost. */
    float prize[MOST_PLAYERS], won[MOST_PLAYERS], lost[MOST_PLAYERS];
    Step* steps;
    float* regrets;
    float* sums; /* by player, over the iterations: a row of values, and the lanes' weights */
} Lookahead;

typedef struct {
    const float *reach[MOST_PLAYERS], *mass[MOST_PLAYERS];
} Ranges;

typedef struct {
    const Later* later;
    const Lookahead* ahead;
    int player, river;
    float weight, kept;
} Visit;

static inline int players_in(int live) { return live ? 1 + players_in(live & (live - 1)) : 0; }

/* The total to which a player bets or raises: about 0.7 pots, or evenly toward an all-in. */
static float size_of_bet(const Later* later, float stack, float level, float pot, int bets_left) {
    float behind = stack - level, share = 0.7f;
    if (later->fixed_bet) return smaller(stack, level + later->fixed_bet);
    if (behind <= (later->pot_limit || bets_left > 1 ? 1 : 1.4f) * pot) return stack;
    if (bets_left > 1) share = smaller(share, (sqrtf(1 + 2 * behind / pot) - 1) / 2);
    return level + share * pot;
}

static void grow(const Later* later, Lookahead* ahead, int index, int waiting, int last, int bets) {
    Step* step = ahead->steps + index;
    int players = players_in(step->live), street = step->street;
    float level = 0, pot = ahead->pot;
    for (int p = 0; p < ahead->players; p++) {
        level = larger(level, step->paid[p]);
        pot += step->paid[p];
    }
    if (!bets && (players > later->crowd[street] || level >= ahead->stack)) waiting = 0;
    step->actor = END;
    step->moves = 0;
    if (players == 1 || (!waiting && street + 1 == later->streets)) return;

    int actor = last, first = step->first = ahead->count;
    Step* after = ahead->steps + first;
    if (!waiting) {
        step->actor = DEAL;
        step->moves = 1;
        ahead->count++;
        *after = *step;
        after->street++;
        grow(later, ahead, first, step->live, -1, 0);
        return;
    }
    do actor = (actor + 1) % ahead->players;
    while (!(waiting >> actor & 1));
    int others = step->live & ~(1 << actor), rest = waiting & others;
    int most_bets = later->fixed_bet && ahead->players == 2 ? 3 : 2, pot_class = 0;
    int raises = !bets || (bets < most_bets && players == 2 && level < ahead->stack);
    step->actor = actor;
    step->moves = (bets > 0) + 1 + raises;
    step->regrets = ahead->cells;
    ahead->count += step->moves;
    ahead->cells += step->moves * (street ? later->rivers * LAST_ROW : NEXT_ROW);
    pot += level - step->paid[actor];
    while (pot_class < POT_CLASSES - 1 && pot > later->pot_ends[pot_class]) pot_class++;
    int page = (ahead->seats[actor] * 2 + street) * POT_CLASSES + pot_class;
    const float* leaks = later->leaks + 5 * page + (bets ? 2 : 0);
    for (int move = 0; move < step->moves; move++) {
        after[move] = *step;
        after[move].regardless = SLIP + leaks[move] + (move == 1 && !raises ? leaks[2] : 0);
    }
    if (bets) {
        after->live = others;
        grow(later, ahead, first++, rest, actor, bets);
    }
    ahead->steps[first].paid[actor] = level;
    grow(later, ahead, first++, rest, actor, bets);
    if (raises) {
        int left = !bets && street + 1 < later->streets && later->crowd[1] > 1 ? 2 : 1;
        ahead->steps[first].paid[actor] = size_of_bet(later, ahead->stack, level, pot, left);
        grow(later, ahead, first, others, actor, bets + 1);
    }
}

/* Fills `steps`, which has room for MOST_STEPS, and counts them and the cells of their regrets. */
static void plan(const Later* later, Lookahead* ahead) {
    memset(ahead->steps, 0, sizeof(Step));
    ahead->steps->live = (1 << ahead->players) - 1;
    ahead->count = 1;
    ahead->cells = 0;
    grow(later, ahead, 0, ahead->steps->live, -1, 0);
}

/* A range's weight in each lane goes after its `size` cells. */
static inline void total_up(float* range, int size) {
    float even[LANES] = {0}, odd[LANES] = {0};
    for (int at = 0; at < size; at += 2 * LANES)
        EACH_LANE(i) {
            even[i] += range[at + i];
            odd[i] += range[at + LANES + i];
        }
    EACH_LANE(i) range[size + i] = even[i] + odd[i];
}

static inline void spread(const Deal* deal, int source, const float* weights, float* after) {
    for (int link = source ? deal->ends[source - 1] : 0, end = deal->ends[source]; link < end;
         link++) {
        float* to = after + deal->targets[link] * LANES;
        EACH_LANE(i) to[i] += weights[i] * deal->odds[link * LANES + i];
    }
}

static inline void gather(const Deal* deal, int source, const float* after, float* values) {
    float won[LANES] = {0};
    for (int link = source ? deal->ends[source - 1] : 0, end = deal->ends[source]; link < end;
         link++) {
        const float* from = after + deal->targets[link] * LANES;
        EACH_LANE(i) won[i] += deal->odds[link * LANES + i] * from[i];
    }
    EACH_LANE(i) values[i] += won[i] * deal->chances[i];
}

/* A range over the buckets of the first street, in each class of the next card. */
static inline void deal_next(const Deal* deal, const float* range, float* after) {
    fill(after, 0, NEXT_ROW);
    for (int source = 0; source < deal->sources; source++) {
        float weights[LANES];
        fill(weights, range[source], LANES);
        spread(deal, source, weights, after);
    }
    total_up(after, NEXT_ROW);
}

/* The other way: `found` is a row of values and then the weight that they were met with. */
static inline void value_before(const Deal* deal, const float* found, float* values) {
    for (int source = 0; source < deal->sources; source++) {
        float won[LANES] = {0}, met[LANES];
        gather(deal, source, found, won);
        EACH_LANE(i)
            met[i] = deal->alive[source * LANES + i] * deal->chances[i] * found[NEXT_ROW + i];
        values[source] = sum_of_lanes(won) / (sum_of_lanes(met) + TINY);
    }
}

/* What so many chips are worth, when each of a whole stack is worth `rate`. */
static inline float worth_of(float chips, float stack, float rate) {
    return chips * (1 + (rate - 1) * smaller(1, chips / stack));
}

static inline void pay(const Visit* visit, const Step* step, const Ranges* ranges, float* values,
                       int size) {
    const Lookahead* ahead = visit->ahead;
    int me = visit->player, rivals = step->live & ~(1 << me), count = 0;
    float theirs = 0, won[LANES], paid[LANES];
    const float* shown[MOST_PLAYERS];
    for (int p = 0; p < ahead->players; p++) {
        theirs += p == me ? 0 : step->paid[p];
        if (rivals >> p & 1) shown[count++] = ranges->reach[p];
    }
    float lost = worth_of(step->paid[me], ahead->stack, ahead->lost[me]);
    float prize = ahead->prize[me] + worth_of(theirs, ahead->stack, ahead->won[me]) + lost;
    if (!(step->live >> me & 1)) count = 0, prize = 0;
    EACH_LANE(i) won[i] = prize, paid[i] = lost;
    for (int p = 0; p < ahead->players; p++) {
        if (p == me) continue;
        EACH_LANE(i) paid[i] *= ranges->mass[p][i];
        if (!(rivals >> p & 1))
            EACH_LANE(i) won[i] *= ranges->mass[p][i];
    }
    for (int at = 0; at < size && !count; at += LANES)
        EACH_LANE(i) values[at + i] = won[i] - paid[i];
    for (int rival = 0; rival < count; rival++) {
        float below[LANES] = {0}, last = rival + 1 == count;
        for (int at = 0; at < size; at += LANES) {
            const float *so_far = rival ? values + at : won, *tied = shown[rival] + at;
            EACH_LANE(i) {
                values[at + i] = so_far[i] * (below[i] + 0.5f * tied[i]) - last * paid[i];
                below[i] += tied[i];
            }
        }
    }
}

/* One player's counterfactual values at a step, from which its regrets learn on the way up. */
WIDE static void walk_ahead(const Visit* visit, const Step* step, const Ranges* ranges,
                            float* values, float* room) {
    const Lookahead* ahead = visit->ahead;
    const Step* after = ahead->steps + step->first;
    int me = visit->player, moves = step->moves, size = step->street ? LAST_ROW : NEXT_ROW;
    float* regrets = ahead->regrets + step->regrets + visit->river * moves * size;
    Ranges next = *ranges;
    if (step->actor == END || !(step->live >> me & 1)) {
        pay(visit, step, ranges, values, size);
    } else if (step->actor == DEAL) {
        fill(values, 0, NEXT_ROW);
        for (Visit later = *visit; later.river < visit->later->rivers; later.river++) {
            const Deal* deal = visit->later->deals + 1 + later.river;
            float* spare = room + LAST_ROW;
            for (int p = 0; p < ahead->players; p++) {
                if (p == me || !(step->live >> p & 1)) continue;
                fill(spare, 0, LAST_ROW);
                for (int source = 0; source < NEXT_BUCKETS; source++) {
                    float weights[LANES];
                    EACH_LANE(i) weights[i] = ranges->reach[p][source * LANES + i];
                    spread(deal, source, weights, spare);
                }
                total_up(spare, LAST_ROW);
                next.reach[p] = spare;
                next.mass[p] = spare + LAST_ROW;
                spare += LAST_ROW + LANES;
            }
            walk_ahead(&later, after, &next, room, spare);
            for (int source = 0; source < NEXT_BUCKETS; source++)
                gather(deal, source, room, values + source * LANES);
        }
    } else if (step->actor != me) {
        const float *reach = ranges->reach[step->actor], *last = regrets + (moves - 1) * size;
        float *scale = room, *found = room + size, *moved = found + size, sound = 1,
              third = moves > 2;
        for (int move = 0; move < moves; move++) sound -= after[move].regardless;
        EACH(i, size) {
            float total = larger(regrets[i], TINY) + larger(regrets[size + i], TINY);
            scale[i] = sound * reach[i] / (total + third * larger(last[i], TINY));
        }
        next.reach[step->actor] = moved;
        next.mass[step->actor] = moved + size;
        for (int move = 0; move < moves; move++, regrets += size) {
            float regardless = after[move].regardless;
            EACH(i, size) moved[i] = larger(regrets[i], TINY) * scale[i] + regardless * reach[i];
            total_up(moved, size);
            walk_ahead(visit, after + move, &next, move ? found : values, moved + size + LANES);
            if (move)
                EACH(i, size) values[i] += found[i];
        }
    } else {
        float third = moves > 2, weight = visit->weight, kept = visit->kept;
        int last = (moves - 1) * size;
        for (int move = 0; move < moves; move++)
            walk_ahead(visit, after + move, ranges, room + move * size, room + moves * size);
        EACH(i, size) {
            float a = larger(regrets[i], TINY), b = larger(regrets[size + i], TINY);
            float c = third * larger(regrets[last + i], TINY);
            values[i] = (a * room[i] + b * room[size + i] + c * room[last + i]) / (a + b + c);
        }
        for (int move = 0; move < moves; move++, regrets += size, room += size)
            EACH(i, size)
                regrets[i] = discounted(regrets[i] + weight * (room[i] - values[i]), kept, 0.5f);
    }
}

/* `dealt` has each other player's range from `deal_next`. `found` is left for `value_before`. */
static inline void look_ahead(const Visit* visit, const float** dealt, float* found, float* room) {
    Ranges ranges = {{0}, {0}};
    fill(found + NEXT_ROW, 1, LANES);
    for (int p = 0; p < visit->ahead->players; p++) {
        if (p == visit->player) continue;
        ranges.reach[p] = dealt[p];
        ranges.mass[p] = dealt[p] + NEXT_ROW;
        EACH_LANE(i) found[NEXT_ROW + i] *= ranges.mass[p][i];
    }
    walk_ahead(visit, visit->ahead->steps, &ranges, found, room);
}

#endif

/* One street among any number of players, over buckets of hands, by Discounted CFR.
 *
 * The players learn in turn. Values are kept as averages, given that a node is reached, and a line
 * that the others seldom take is visited seldom. Whatever belongs to a move is stored at the node
 * that it leads to. After the real nodes comes one for each seat, with its range before it moves.
 */
#ifndef FELTWISE_STREET_H
#define FELTWISE_STREET_H

#include "feltwise/solver/kernels/bucketed/lookahead.h"

#define SEATS 10
#define WIDEST 256
#define MOST_SKIPPED 8 /* iterations between visits */
#define WORTH_ROWS 3
#define HALVINGS 20

typedef struct {
    int actor, first, moves, live; /* at an end, `first` and `moves` count claims */
    float blur;                    /* moves whose values are closer than this are mixed */
} Fork;

typedef struct {
    int seat, rivals;
    float prize, stack, won, lost;
    int worth; /* before the flop: its place in `worths`, or -1 if the pot is only shown down */
} Claim;

typedef struct {
    float regardless;           /* the chance of the move, whatever the cards */
    float sound;                /* the chance that the mover looks at its cards */
    float mass;                 /* of the mover's range */
    int slot;                   /* of its first row of `values`; each live seat has one */
    int period;                 /* the iterations between the mover's last two visits */
    int played, watched, faced; /* the mover's version, when each of these was last done */
    double averaged;
    float* dealt; /* the mover's range on the next street */
    Lookahead* ahead;
} Place;

typedef struct {
    int size, count, width, seats, preflop;
    Fork* forks;
    Claim* claims;
    int* latest;   /* by node and seat: the node that holds its range */
    float* floors; /* by node and seat: what it has if it wins nothing more */
    /* At [one][other]: the chance that they share no card; that times the other's share; and that
     * share as the look-ahead has it, with no cards removed. */
    float *met, *equity, *rough;
    float *swing, *worths;
    float* means; /* by claim: its whole range's share of the showdown, when it was last valued */
    float* outcomes; /* with prizes, by claim and seat: what the seat has if that claim wins */
    Later later;
    float rare;  /* a line that the others take less often than this is not visited every time */
    int made;    /* a node after the root whose move has really been made, or 0 */
    float least; /* the share of the mover's range that makes it, at the least */
    int iteration, finished, versions[SEATS];
    double weight, elapsed; /* of this iteration in the average, and of all so far */
    Place* places;
    /* By node and bucket. */
    float *regrets, *shares, *average, *reach, *meets, *chances, *equities, *drifts, *values,
        *found;
    float* room;
} Street;

/* What is left of a hand's share against `beaten` rivals, when it must beat one more.
 *
 * A hand whose strength swings beats its rivals all together or not at all, so each rival beaten
 * makes the next likelier, as in Polya's urn. This is exact for a settled hand, for a pure draw,
 * and for strengths spread evenly. */
static inline float beat_one_more(float share, float equity, float swing, float beaten) {
    float drawn = beaten * swing, apart = share * equity;
    return apart + drawn / (1 - swing + drawn + TINY) * (smaller(share, equity) - apart);
}

#define ROW(table, node) (street->table + (size_t)(node)*street->width)

static inline float* values_at(const Street* street, int node, int seat) {
    return ROW(values, street->places[node].slot +
                           players_in(street->forks[node].live & ((1 << seat) - 1)));
}

/* The seat moves in proportion to its regrets, or in the end to its average. */
static inline void play(Street* street, int node) {
    const Fork* fork = street->forks + node;
    Place* place = street->places + node;
    if (place->played == street->versions[fork->actor]) return;
    int width = street->width, end = fork->first + fork->moves;
    const float* before = ROW(reach, street->latest[node * SEATS + fork->actor]);
    float totals[WIDEST], even[WIDEST], weight = (float)(street->elapsed - place->averaged),
                                        moves = (float)fork->moves;
    float* wishes = street->finished ? street->average : street->regrets;
    place->played = street->versions[fork->actor];
    place->averaged = street->elapsed;
    fill(totals, 0, width);
    for (int child = fork->first; child < end; child++)
        EACH(i, width) totals[i] += larger(wishes[(size_t)child * width + i], 0);
    EACH(i, width) {
        even[i] = totals[i] > 1e-35f ? 0.0f : 1.0f;
        totals[i] = 1 / (totals[i] + even[i] * moves);
    }
    for (int child = fork->first; child < end; child++) {
        Place* after = street->places + child;
        float *wish = wishes + (size_t)child * width, *shares = ROW(shares, child),
              *reach = ROW(reach, child);
        float sound = after->sound, regardless = after->regardless;
        EACH(i, width) {
            shares[i] = (larger(wish[i], 0) + even[i]) * totals[i];
            reach[i] = before[i] * (sound * shares[i] + regardless);
        }
        if (!street->finished)
            EACH(i, width) ROW(average, child)[i] += weight * before[i] * shares[i];
        after->mass = sum_of(reach, width);
        after->faced = 0;
    }
}

/* How likely each move is, to a watcher with each hand. */
static inline void watch(Street* street, int node) {
    const Fork* fork = street->forks + node;
    if (street->places[node].watched == street->versions[fork->actor]) return;
    street->places[node].watched = street->versions[fork->actor];
    int width = street->width, held = street->latest[node * SEATS + fork->actor];
    const float *before = ROW(reach, held), *all = ROW(meets, held);
    float chosen[WIDEST], *rest = ROW(meets, fork->first);
    EACH(i, width) rest[i] = all[i];
    for (int child = fork->first + fork->moves - 1; child >= fork->first; child--) {
        const Place* after = street->places + child;
        float *meets = ROW(meets, child), sound = after->sound, regardless = after->regardless;
        if (child > fork->first) {
            EACH(i, width) chosen[i] = before[i] * ROW(shares, child)[i];
            weigh(meets, street->met, chosen, street->count, 0);
            EACH(i, width) rest[i] -= meets[i] = sound * meets[i] + regardless * all[i];
        } else {
            EACH(i, width) rest[i] = larger(rest[i], regardless * all[i]);
        }
        EACH(i, width) ROW(chances, child)[i] = meets[i] / (all[i] + 1e-30f);
    }
}

/* How every bucket fares against the range that is held at this node. */
static inline void face(Street* street, int node) {
    Place* place = street->places + node;
    if (place->faced) return;
    place->faced = 1;
    int width = street->width;
    float range[WIDEST], *equities = ROW(equities, node), mass = place->mass, scale = 1 / mass;
    EACH(i, width) range[i] = ROW(reach, node)[i] * scale;
    weigh(equities, street->equity, range, street->count, 1e-6f);
    EACH(i, width) equities[i] = smaller(1, equities[i] * mass / (ROW(meets, node)[i] + 1e-30f));
    if (!place->dealt) return;
    float* drifts = ROW(drifts, node);
    weigh(drifts, street->rough, range, street->count, 1e-6f);
    EACH(i, width) drifts[i] = equities[i] - drifts[i];
    deal_next(street->later.deals, range, place->dealt);
}

/* Rivals hold each other's outs, which `beat_one_more` cannot see. So with cards to come a crowd's
 * shares fall short of the pot, and each gets an equal part of the rest, unless its fate is all but
 * settled. Returns the range's mean. */
static inline float share_out(Street* street, int node, int claim, float* shares) {
    const Fork* fork = street->forks + node;
    const Claim* claims = street->claims;
    const int* latest = street->latest + node * SEATS;
    int width = street->width, players = players_in(claims[claim].rivals) + 1;
    float weighed[WIDEST], rest = 1;
    memcpy(weighed, ROW(reach, latest[claims[claim].seat]), sizeof(float) * width);
    /* On a board, a few cards make all the good hands, so few deals give one to everybody. */
    for (int rival = 0; rival < SEATS && !street->preflop; rival++) {
        if (!(claims[claim].rivals >> rival & 1)) continue;
        float scale = 1 / street->places[latest[rival]].mass;
        EACH(i, width) weighed[i] *= ROW(meets, latest[rival])[i] * scale;
    }
    float mass = sum_of(weighed, width) + TINY;
    EACH(i, width) weighed[i] *= shares[i];
    street->means[claim] = sum_of(weighed, width) / mass;
    if (players == 2 || !(street->preflop || street->later.streets)) return street->means[claim];
    for (int other = fork->first; other < fork->first + fork->moves; other++)
        if (players_in(claims[other].rivals) + 1 == players) rest -= street->means[other];
    float steep = street->preflop ? 1 / TINY : 2.0f * players;
    EACH(i, width) {
        float open = smaller(1, steep * smaller(shares[i], 1 - shares[i]));
        shares[i] = smaller(larger(shares[i] + open * rest / players, 0), 1);
    }
    return street->means[claim] + rest / players;
}

/* A pot that goes on to the flop: `FlopValues` in Python says what these rows mean. */
static inline void add_flop_worth(const Street* street, const Claim* claim, float mean,
                                  float* shares) {
    int width = street->width;
    const float *base = ROW(worths, claim->worth * WORTH_ROWS), *slope = base + width,
                *terms = slope + width;
    float scale = (players_in(claim->rivals) + 1) / 2.0f, back = 1 / scale,
          lead = scale * mean - 0.5f;
    lead = smaller(larger(lead, -terms[3]), terms[3]);
    float level = lead * terms[1], tilt = lead * terms[2], curve = terms[0], most = terms[4];
    float toll = terms[5], forgone = terms[6];
    EACH(i, width) {
        float even = smaller(scale * shares[i], most);
        float more = base[i] + level + even * (slope[i] + tilt + curve * even);
        more -= toll + forgone * larger(more, 0);
        shares[i] = larger(shares[i] + more * back, 0.1f * shares[i]);
    }
}

static inline void play_on(Street* street, int node, int seat, float weight, float kept,
                           float* values, float* room) {
    const Lookahead* ahead = street->places[node].ahead;
    const float* dealt[MOST_PLAYERS];
    Visit visit = {&street->later, ahead, 0, 0, weight, kept};
    for (int p = 0; p < ahead->players; p++) {
        dealt[p] = street->places[street->latest[node * SEATS + ahead->seats[p]]].dealt;
        if (ahead->seats[p] == seat) visit.player = p;
    }
    float* sums = ahead->sums + visit.player * (NEXT_ROW + LANES);
    if (!street->finished) {
        look_ahead(&visit, dealt, room, room + NEXT_ROW + LANES);
        add_scaled(sums, room, (float)(weight * street->weight), NEXT_ROW + LANES);
    }
    value_before(street->later.deals, street->finished ? sums : room, values);
}

static inline void settle(Street* street, int node, int seat, float weight, float kept,
                          float* values, float* room) {
    const Fork* fork = street->forks + node;
    const Lookahead* ahead = street->places[node].ahead;
    int width = street->width;
    fill(values, street->floors[node * SEATS + seat], width);
    for (const Claim* claim = street->claims + fork->first;
         claim < street->claims + fork->first + fork->moves; claim++) {
        if (claim->seat != seat) continue;
        float shares[WIDEST], missed[WIDEST], beaten = 0;
        fill(missed, 0, width);
        for (int rival = 0; rival < SEATS; rival++) {
            if (!(claim->rivals >> rival & 1)) continue;
            int held = street->latest[node * SEATS + rival];
            const float* equity = ROW(equities, held);
            face(street, held);
            if (beaten)
                EACH(i, width)
                    shares[i] = beat_one_more(shares[i], equity[i], street->swing[i], beaten);
            else
                EACH(i, width) shares[i] = equity[i];
            if (ahead)
                EACH(i, width) missed[i] += ROW(drifts, held)[i] / larger(equity[i], 0.05f);
            beaten++;
        }
        if (ahead) {
            if (street->outcomes) share_out(street, node, (int)(claim - street->claims), shares);
            float played[WIDEST] = {0};
            play_on(street, node, seat, weight, kept, played, room);
            add_scaled(values, played, 1, width);
            /* What the look-ahead misses of a showdown counts as far as the hand gets there. */
            EACH(i, width) {
                float realised =
                    played[i] / (claim->prize * larger(shares[i] * (1 - missed[i]), 1e-6f));
                shares[i] *= missed[i] * smaller(larger(realised, 0), 1);
            }
        } else {
            float mean = share_out(street, node, (int)(claim - street->claims), shares);
            if (claim->worth >= 0) add_flop_worth(street, claim, mean, shares);
        }
        add_scaled(values, shares, claim->prize, width);
    }
}

/* Adds as little to the regrets of the move that was made as brings enough of the range to make
 * it. Those are the hands that lose least by it, so the reply learns to leave none of them a gain.
 */
static inline void insist(Street* street) {
    const Fork* root = street->forks;
    const Place* made = street->places + street->made;
    int width = street->width, held = street->size + root->actor;
    float rest[WIDEST], chosen[WIDEST], *regrets = ROW(regrets, street->made), low = 0, high = 0;
    float wanted = (street->least - made->regardless) * street->places[held].mass;
    fill(rest, TINY, width);
    for (int child = root->first; child < root->first + root->moves; child++)
        if (child != street->made)
            EACH(i, width) rest[i] += larger(ROW(regrets, child)[i], 0);
    for (int i = 0; i < street->count; i++) high = larger(high, rest[i] - regrets[i]);
    for (int step = 0; step < HALVINGS; step++) {
        float more = step ? (low + high) / 2 : 0;
        EACH(i, width) {
            float wish = larger(regrets[i] + more, 0);
            chosen[i] = ROW(reach, held)[i] * wish / (wish + rest[i]);
        }
        if (sum_of(chosen, width) < wanted)
            low = more;
        else if (step)
            high = more;
        else
            return;
    }
    EACH(i, width) regrets[i] += high;
}

/* Backs up one seat's values. `others` is how likely the others are to bring each of its hands
 * here, `odds` the same for any hand, and `period` the iterations since it last came. */
WIDE static void walk(Street* street, int node, int seat, const float* others, float odds,
                      int period, float* values, float* room) {
    const Fork* fork = street->forks + node;
    while (fork->actor >= 0 && fork->actor != seat && fork->moves == 1)
        fork = street->forks + (node = fork->first);
    int width = street->width, end = fork->first + fork->moves;
    if (!(fork->live >> seat & 1)) {
        fill(values, street->floors[node * SEATS + seat], width);
        return;
    }
    if (fork->actor < 0) {
        float kept = street->places[node].ahead ? kept_at(street->iteration / period + 1) : 0;
        settle(street, node, seat, odds * period, kept, values, room);
        return;
    }
    play(street, node);
    fill(values, 0, width);
    if (fork->actor != seat) {
        float mass = street->places[street->latest[node * SEATS + fork->actor]].mass;
        watch(street, node);
        for (int child = fork->first; child < end; child++) {
            float *chances = ROW(chances, child), *after = values_at(street, child, seat);
            float likely = child == street->made ? 1 : odds * street->places[child].mass / mass;
            int every = period, lazy = street->iteration >= MOST_SKIPPED && !street->finished;
            while (lazy && every < MOST_SKIPPED && 2 * every * likely < street->rare) every *= 2;
            if (street->iteration % every == 0) {
                EACH(i, width) room[i] = others[i] * chances[i];
                walk(street, child, seat, room, likely, every, after, room + width);
            }
            EACH(i, width) values[i] += chances[i] * after[i];
        }
        return;
    }
    float *mixed = room, blur = fork->blur, times = (float)period,
          kept = kept_at(street->iteration / period + 1);
    /* Before the flop, a bad move that is soon forgiven sets the whole tree swinging. */
    float kept_below = street->preflop ? 0.93f : 0.5f;
    if (!street->finished) street->places[node].period = period;
    fill(mixed, 0, width);
    for (int child = fork->first; child < end; child++) {
        float *after = ROW(found, child), *shares = ROW(shares, child);
        walk(street, child, seat, others, odds, period, after, room + width);
        EACH(i, width) {
            values[i] += shares[i] * after[i];
            mixed[i] += shares[i] * (after[i] - blur * shares[i]);
        }
    }
    for (int child = fork->first; child < end && !street->finished; child++) {
        float *after = ROW(found, child), *shares = ROW(shares, child),
              *regrets = ROW(regrets, child);
        EACH(i, width) {
            float regret = times * others[i] * (after[i] - blur * shares[i] - mixed[i]);
            regrets[i] = discounted(regrets[i] + regret, kept, kept_below);
        }
    }
    if (!node && street->made && !street->finished) insist(street);
}

/* With prizes at stake, a seat that has folded still gains when the others knock each other out. */
static void stand_by(Street* street) {
    for (int node = street->size - 1; node >= 0; node--) {
        const Fork* fork = street->forks + node;
        float sums[SEATS] = {0}, total = 0;
        for (int each = fork->first; each < fork->first + fork->moves; each++) {
            if (fork->actor < 0 &&
                (street->claims[each].rivals | 1 << street->claims[each].seat) != fork->live)
                continue;
            const float* after =
                (fork->actor < 0 ? street->outcomes : street->floors) + each * SEATS;
            float weight =
                TINY + (fork->actor < 0 ? street->means[each] : street->places[each].mass);
            for (int seat = 0; seat < SEATS; seat++) sums[seat] += weight * after[seat];
            total += weight;
        }
        for (int seat = 0; seat < SEATS && total; seat++)
            if (!(fork->live >> seat & 1)) street->floors[node * SEATS + seat] = sums[seat] / total;
    }
}

static void walk_all(Street* street) {
    float* room = street->room;
    fill(room, 1, street->width);
    if (street->outcomes) stand_by(street);
    for (int seat = 0; seat < SEATS; seat++) {
        if (!(street->seats >> seat & 1)) continue;
        walk(street, 0, seat, room, 1, 1, ROW(found, street->size + seat), room + WIDEST);
        street->versions[seat] += !street->finished;
    }
}

/* Once the ranges are in `reach`. */
static void begin_street(Street* street) {
    for (int seat = 0; seat < SEATS; seat++) {
        int node = street->size + seat;
        street->versions[seat] = 1;
        street->places[node].mass = sum_of(ROW(reach, node), street->width);
        weigh(ROW(meets, node), street->met, ROW(reach, node), street->count, 0);
    }
}

/* The average leans on the latest iterations, and so forgets the wild start. */
static void learn_street(Street* street, int iterations) {
    for (; iterations > 0; iterations--, street->iteration++) {
        double part = (street->iteration + 1) / 100.0;
        street->weight = part * part * part * part;
        street->elapsed += street->weight;
        walk_all(street);
    }
}

/* Leaves the average strategy in `shares`, and the values of its moves in `found`. */
static void finish_street(Street* street) {
    street->finished = 1;
    for (int seat = 0; seat < SEATS; seat++) street->versions[seat]++;
    walk_all(street);
    if (street->outcomes) walk_all(street);
}

#endif

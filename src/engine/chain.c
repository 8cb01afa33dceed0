#include "engine/chain.h"

#include "engine/tactics.h"

/* Fours that have nothing to do with each other can be played in countless combinations. So the
 * search first allows no such jump from one four to the next, then one, then two, and so on. */

enum { ANY_JUMPS = 255, MAX_MEMORY_BITS = 20, MIN_MEMORY_BITS = 8, RECENT_FOURS = 3 };

typedef struct {
    GomokuWorker *worker;
    GomokuColor attacker;
    int first_frame;
    int max_length;
    guint64 last_node;
    GomokuChain *chain;
    /* Positions that failed: the top of the hash, over the jumps they were allowed. */
    guint64 *failures;
    guint64 mask;
    guint64 n_jumps_refused;
} Hunt;

static bool attack(Hunt *hunt, int jumps);

static bool is_spent(const Hunt *hunt)
{
    return hunt->worker->stopped || hunt->worker->nodes > hunt->last_node;
}

static void write_chain(const Hunt *hunt, GomokuCell five)
{
    const GomokuPatterns *board = &hunt->worker->board;
    GomokuChain *chain = hunt->chain;
    chain->length = 0;
    for (int frame = hunt->first_frame; frame < board->n_frames; frame++)
        chain->moves[chain->length++] = board->frames[frame].move;
    chain->moves[chain->length++] = five;
}

/* The defender blocks if it may, and otherwise plays any legal point, or passes. */
static GomokuCell choose_reply(GomokuPatterns *board, GomokuColor attacker)
{
    const GomokuColor defender = gomoku_color_other(attacker);
    const GomokuCell block = gomoku_tactics_find_block(board);
    if (!gomoku_patterns_is_forbidden(board, block, defender))
        return block;

    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_patterns_collect(board, attacker, GOMOKU_THREAT_FIVE, cells);
    for (int i = 0; i < count; i++) {
        if (!gomoku_patterns_is_forbidden(board, cells[i], defender))
            return cells[i];
    }
    return gomoku_patterns_find(board, defender, GOMOKU_THREAT_NONE);
}

static bool try_four(Hunt *hunt, GomokuCell cell, int jumps)
{
    GomokuWorker *worker = hunt->worker;
    if (gomoku_patterns_is_forbidden(&worker->board, cell, hunt->attacker))
        return false;
    gomoku_worker_play(worker, cell);
    gomoku_worker_play(worker, choose_reply(&worker->board, hunt->attacker));
    const bool wins = attack(hunt, jumps);
    gomoku_worker_undo(worker);
    gomoku_worker_undo(worker);
    return wins;
}

/* How many fours ago, from 0, the attacker last improved this point; RECENT_FOURS if not lately. */
static void date_points(const Hunt *hunt, guint8 ages[GOMOKU_N_CELLS])
{
    const GomokuPatterns *board = &hunt->worker->board;
    memset(ages, board->n_frames == hunt->first_frame ? 0 : RECENT_FOURS, GOMOKU_N_CELLS);
    for (int age = RECENT_FOURS - 1; age >= 0; age--) {
        const int frame = board->n_frames - 2 - 2 * age;
        if (frame < hunt->first_frame)
            continue;
        for (int i = board->frames[frame - 1].n_changes; i < board->frames[frame].n_changes; i++) {
            const GomokuChange *change = &board->changes[i];
            if (gomoku_shape_threat(change->shapes[hunt->attacker]) <
                gomoku_patterns_threat(board, change->cell, hunt->attacker))
                ages[change->cell] = (guint8)age;
        }
    }
}

static bool try_fours(Hunt *hunt, int jumps)
{
    const GomokuPatterns *board = &hunt->worker->board;
    GomokuCell cells[GOMOKU_MAX_STONES];
    guint8 ages[GOMOKU_N_CELLS];
    const int count = gomoku_patterns_collect(board, hunt->attacker, GOMOKU_THREAT_FOUR, cells);
    date_points(hunt, ages);

    for (int age = -1; age <= RECENT_FOURS; age++) {
        for (int i = 0; i < count; i++) {
            const bool is_strong =
                gomoku_patterns_threat(board, cells[i], hunt->attacker) > GOMOKU_THREAT_FOUR;
            if ((is_strong ? -1 : ages[cells[i]]) != age)
                continue;
            const int jumps_left = jumps - (age > 0 && jumps != ANY_JUMPS);
            if (jumps_left < 0)
                hunt->n_jumps_refused++;
            else if (try_four(hunt, cells[i], jumps_left))
                return true;
        }
    }
    return false;
}

static bool attack(Hunt *hunt, int jumps)
{
    GomokuPatterns *board = &hunt->worker->board;
    if (gomoku_patterns_count_fives(board, hunt->attacker) > 0) {
        write_chain(hunt, gomoku_patterns_find(board, hunt->attacker, GOMOKU_THREAT_FIVE));
        return true;
    }
    const int n_blocks = gomoku_patterns_count_fives(board, gomoku_color_other(hunt->attacker));
    if (n_blocks > 1 || gomoku_patterns_count_fours(board, hunt->attacker) == 0 || is_spent(hunt) ||
        board->n_frames - hunt->first_frame + 3 > hunt->max_length)
        return false;
    if (n_blocks == 1) {
        const GomokuCell block = gomoku_tactics_find_block(board);
        return gomoku_patterns_threat(board, block, hunt->attacker) >= GOMOKU_THREAT_FOUR &&
               try_four(hunt, block, jumps);
    }

    const guint64 hash = gomoku_patterns_frame(board)->hash;
    guint64 *failure = &hunt->failures[hash & hunt->mask];
    if ((*failure ^ hash) >> 8 == 0 && (int)(*failure & ANY_JUMPS) >= jumps) {
        hunt->n_jumps_refused += (*failure & ANY_JUMPS) != ANY_JUMPS;
        return false;
    }
    const guint64 refused_before = hunt->n_jumps_refused;
    if (try_fours(hunt, jumps))
        return true;
    *failure =
        hash >> 8 << 8 | (guint64)(hunt->n_jumps_refused == refused_before ? ANY_JUMPS : jumps);
    return false;
}

static bool hunt_chain(GomokuWorker *worker, guint64 max_nodes, int max_length, GomokuChain *chain)
{
    const guint bits = CLAMP(g_bit_storage(max_nodes / 4), MIN_MEMORY_BITS, MAX_MEMORY_BITS);
    g_autofree guint64 *failures = g_new0(guint64, (gsize)1 << bits);
    Hunt hunt = {
        .worker = worker,
        .attacker = gomoku_patterns_turn(&worker->board),
        .first_frame = worker->board.n_frames,
        .max_length = max_length,
        .last_node = worker->nodes + max_nodes,
        .chain = chain,
        .failures = failures,
        .mask = ((guint64)1 << bits) - 1,
    };
    for (int jumps = 0; !is_spent(&hunt); jumps = MIN(jumps + 1 + jumps / 2, ANY_JUMPS)) {
        hunt.n_jumps_refused = 0;
        if (attack(&hunt, jumps))
            return true;
        if (hunt.n_jumps_refused == 0)
            break;
    }
    return false;
}

bool gomoku_chain_find(GomokuWorker *worker, guint64 max_nodes, GomokuChain *chain)
{
    return hunt_chain(worker, max_nodes, GOMOKU_MAX_STONES, chain);
}

void gomoku_chain_shorten(GomokuWorker *worker, guint64 max_nodes, GomokuChain *chain)
{
    const guint64 last_node = worker->nodes + max_nodes;
    while (chain->length > 3 && worker->nodes < last_node &&
           hunt_chain(worker, last_node - worker->nodes, chain->length - 2, chain))
        continue;
}

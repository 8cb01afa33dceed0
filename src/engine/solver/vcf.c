#include "engine/solver/vcf.h"

#include "engine/board/tactics.h"

/* Limited discrepancy search. Unrelated fours can be played in countless orders, so a four that
 * does not build on the last is a discrepancy. The search allows none, then one, then more. */

enum { UNLIMITED = 255, MAX_CACHE_BITS = 20, MIN_CACHE_BITS = 8, RECENT_FOURS = 3 };

typedef struct {
    GomokuWorker *worker;
    GomokuColor attacker;
    int first_frame;
    int max_length;
    guint64 last_node;
    GomokuLine *vcf;
    /* Positions that failed: the top of the hash, and in the low byte the discrepancies allowed. */
    guint64 *failures;
    guint64 mask;
    guint64 n_skipped;
} VcfSearch;

static bool attack(VcfSearch *search, int discrepancies);

static bool is_out_of_nodes(const VcfSearch *search)
{
    return search->worker->stopped || search->worker->nodes > search->last_node;
}

static void write_line(const VcfSearch *search, GomokuCell five)
{
    const GomokuPosition *board = &search->worker->board;
    GomokuLine *vcf = search->vcf;
    vcf->kind = GOMOKU_PROOF_FOURS;
    vcf->length = 0;
    for (int frame = search->first_frame; frame < board->n_frames; frame++)
        vcf->moves[vcf->length++] = gomoku_cell_to_point(board->frames[frame].move);
    vcf->moves[vcf->length++] = gomoku_cell_to_point(five);
}

/* The defender blocks if it may, and otherwise plays any legal point, or passes. */
static GomokuCell choose_reply(GomokuPosition *board, GomokuColor attacker)
{
    const GomokuColor defender = gomoku_color_other(attacker);
    const GomokuCell block = gomoku_tactics_find_block(board);
    if (!gomoku_position_is_forbidden(board, block, defender))
        return block;

    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_collect(board, attacker, GOMOKU_THREAT_FIVE, cells);
    for (int i = 0; i < count; i++) {
        if (!gomoku_position_is_forbidden(board, cells[i], defender))
            return cells[i];
    }
    return gomoku_position_find(board, defender, GOMOKU_THREAT_NONE);
}

static bool try_four(VcfSearch *search, GomokuCell cell, int discrepancies)
{
    GomokuWorker *worker = search->worker;
    if (gomoku_position_is_forbidden(&worker->board, cell, search->attacker))
        return false;
    gomoku_worker_play(worker, cell);
    gomoku_worker_play(worker, choose_reply(&worker->board, search->attacker));
    const bool wins = attack(search, discrepancies);
    gomoku_worker_undo(worker);
    gomoku_worker_undo(worker);
    return wins;
}

/* How many fours ago, from 0, the attacker last improved this point; RECENT_FOURS if not lately. */
static void get_point_ages(const VcfSearch *search, guint8 ages[GOMOKU_N_CELLS])
{
    const GomokuPosition *board = &search->worker->board;
    memset(ages, board->n_frames == search->first_frame ? 0 : RECENT_FOURS, GOMOKU_N_CELLS);
    for (int age = RECENT_FOURS - 1; age >= 0; age--) {
        const int frame = board->n_frames - 2 - 2 * age;
        if (frame < search->first_frame)
            continue;
        for (int i = board->frames[frame - 1].n_changes; i < board->frames[frame].n_changes; i++) {
            const GomokuChange *change = &board->changes[i];
            if (gomoku_pattern_threat(change->patterns[search->attacker]) <
                gomoku_position_threat(board, change->cell, search->attacker))
                ages[change->cell] = (guint8)age;
        }
    }
}

static bool try_fours(VcfSearch *search, int discrepancies)
{
    const GomokuPosition *board = &search->worker->board;
    GomokuCell cells[GOMOKU_MAX_STONES];
    guint8 ages[GOMOKU_N_CELLS];
    const int count = gomoku_position_collect(board, search->attacker, GOMOKU_THREAT_FOUR, cells);
    get_point_ages(search, ages);

    for (int age = -1; age <= RECENT_FOURS; age++) {
        for (int i = 0; i < count; i++) {
            const bool is_strong =
                gomoku_position_threat(board, cells[i], search->attacker) > GOMOKU_THREAT_FOUR;
            if ((is_strong ? -1 : ages[cells[i]]) != age)
                continue;
            const int left = discrepancies - (age > 0 && discrepancies != UNLIMITED);
            if (left < 0)
                search->n_skipped++;
            else if (try_four(search, cells[i], left))
                return true;
        }
    }
    return false;
}

static bool attack(VcfSearch *search, int discrepancies)
{
    GomokuPosition *board = &search->worker->board;
    if (gomoku_position_count_fives(board, search->attacker) > 0) {
        write_line(search, gomoku_position_find(board, search->attacker, GOMOKU_THREAT_FIVE));
        return true;
    }
    const int n_blocks = gomoku_position_count_fives(board, gomoku_color_other(search->attacker));
    if (n_blocks > 1 || gomoku_position_count_fours(board, search->attacker) == 0 ||
        is_out_of_nodes(search) || board->n_frames - search->first_frame + 3 > search->max_length)
        return false;
    if (n_blocks == 1) {
        const GomokuCell block = gomoku_tactics_find_block(board);
        return gomoku_position_threat(board, block, search->attacker) >= GOMOKU_THREAT_FOUR &&
               try_four(search, block, discrepancies);
    }

    const guint64 hash = gomoku_position_frame(board)->hash;
    guint64 *failure = &search->failures[hash & search->mask];
    if ((*failure ^ hash) >> 8 == 0 && (int)(*failure & UNLIMITED) >= discrepancies) {
        search->n_skipped += (*failure & UNLIMITED) != UNLIMITED;
        return false;
    }
    const guint64 skipped_before = search->n_skipped;
    if (try_fours(search, discrepancies))
        return true;
    *failure =
        hash >> 8 << 8 | (guint64)(search->n_skipped == skipped_before ? UNLIMITED : discrepancies);
    return false;
}

static bool search_vcf(GomokuWorker *worker, guint64 max_nodes, int max_length, GomokuLine *vcf)
{
    const guint bits = CLAMP(g_bit_storage(max_nodes / 4), MIN_CACHE_BITS, MAX_CACHE_BITS);
    g_autofree guint64 *failures = g_new0(guint64, (gsize)1 << bits);
    VcfSearch search = {
        .worker = worker,
        .attacker = gomoku_position_turn(&worker->board),
        .first_frame = worker->board.n_frames,
        .max_length = max_length,
        .last_node = worker->nodes + max_nodes,
        .vcf = vcf,
        .failures = failures,
        .mask = ((guint64)1 << bits) - 1,
    };
    for (int discrepancies = 0; !is_out_of_nodes(&search);
         discrepancies = MIN(discrepancies + 1 + discrepancies / 2, UNLIMITED)) {
        search.n_skipped = 0;
        if (attack(&search, discrepancies))
            return true;
        if (search.n_skipped == 0)
            break;
    }
    return false;
}

bool gomoku_vcf_find(GomokuWorker *worker, guint64 max_nodes, GomokuLine *vcf)
{
    return search_vcf(worker, max_nodes, GOMOKU_MAX_STONES, vcf);
}

void gomoku_vcf_shorten(GomokuWorker *worker, guint64 max_nodes, GomokuLine *vcf)
{
    const guint64 last_node = worker->nodes + max_nodes;
    while (vcf->length > 3 && worker->nodes < last_node &&
           search_vcf(worker, last_node - worker->nodes, vcf->length - 2, vcf))
        continue;
}

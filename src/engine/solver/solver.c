#include "engine/solver/solver.h"

#include "engine/board/tactics.h"
#include "engine/search/move-picker.h"
#include "engine/search/root.h"
#include "engine/search/search.h"
#include "engine/search/vcf-leaf.h"
#include "engine/solver/vcf.h"

enum {
    UNPROVEN = 0,
    FIRST_VCF_NODES = 200000,
    SHORTEN_NODES = 100000,
    SMALL_VCF_NODES = 1000,
    MAX_VCF_NODES = 1 << 30,
    MODEL_SEARCH_SHARE = 16, /* of the nodes, for a defence that the model has no answer to */
    /* What a repeatable proof spends on one attacking move, at most. */
    REPEATABLE_VCF_NODES = 200000,
    REPEATABLE_SHORTEN_NODES = 3000,
    REPEATABLE_SEARCH_NODES = 40000,
    REPEATABLE_TABLE_BYTES = 256 << 10,
};

/* A proven position: the attacker's winning move, or the defender's longest resistance. */
typedef struct {
    guint64 hash;
    GomokuCell move;
    int plies;
} ProvenNode;

struct GomokuProofTree {
    GHashTable *proven;
    guint64 root_hash;
};

typedef struct {
    GomokuWorker *worker;
    GHashTable *proven;
    guint64 search_nodes; /* what the search may spend on finding a move against one defence */
    int first_frame;
    GomokuWorker *scratch; /* in a repeatable proof, it finds each attacking move from scratch */
    GomokuTranspositionTable *scratch_table;
    const GomokuProofTree *model; /* a similar position's proof, whose moves are tried first */
    guint64 model_difference;     /* between the hashes here and there */
} Solver;

static int prove_attack(Solver *solver, GomokuCell *killer);

static const ProvenNode *find_proven(const Solver *solver)
{
    return g_hash_table_lookup(solver->proven,
                               &gomoku_position_frame(&solver->worker->board)->hash);
}

static int store_proven(Solver *solver, GomokuCell move, int plies)
{
    const ProvenNode node = {gomoku_position_frame(&solver->worker->board)->hash, move, plies};
    g_hash_table_add(solver->proven, g_memdup2(&node, sizeof node));
    return plies;
}

static int prove_reply(Solver *solver, GomokuCell reply, GomokuCell *killer)
{
    gomoku_worker_play(solver->worker, reply);
    const int plies = prove_attack(solver, killer);
    gomoku_worker_undo(solver->worker);
    return plies;
}

/* The defender is to move. Returns the plies in which it loses, whatever it does. */
static int prove_defence(Solver *solver)
{
    GomokuPosition *board = &solver->worker->board;
    const GomokuColor defender = gomoku_position_turn(board);
    const ProvenNode *known = find_proven(solver);
    const int to_end = gomoku_tactics_plies_to_end(board);
    if (known != NULL || to_end != 0)
        return known != NULL ? known->plies : MAX(-to_end, UNPROVEN);

    GomokuMovePicker moves = {.count = 1, .keys = {GOMOKU_NO_CELL}};
    const bool faces_four = gomoku_position_count_fives(board, gomoku_color_other(defender)) > 0;
    if (faces_four)
        moves.keys[0] = gomoku_tactics_find_block(board);
    else
        gomoku_move_picker_generate_all(&moves, board);

    GomokuCell longest = GOMOKU_NO_CELL;
    GomokuCell killer = GOMOKU_NO_CELL;
    int most_plies = UNPROVEN;
    int policy = 0;
    for (GomokuCell move = 0;
         (move = gomoku_move_picker_next(&moves, &policy)) != GOMOKU_NO_CELL;) {
        if (gomoku_position_is_forbidden(board, move, defender))
            continue;
        const int plies = prove_reply(solver, move, &killer);
        if (plies == UNPROVEN)
            return UNPROVEN;
        longest = plies > most_plies ? move : longest;
        most_plies = MAX(most_plies, plies);
    }

    /* A pass stops no four or open three. Otherwise it can hold where every stone does harm. The
     * line shows one only if it is forced. */
    const bool has_no_move = longest == GOMOKU_NO_CELL;
    if (!faces_four && (has_no_move || gomoku_rules_allow_passing(&board->rules))) {
        GomokuCell defences[GOMOKU_MAX_DEFENCES];
        if (gomoku_tactics_list_defences(board, defences) < 0) {
            const int plies = prove_reply(solver, GOMOKU_NO_CELL, &killer);
            if (plies == UNPROVEN)
                return UNPROVEN;
            most_plies = MAX(most_plies, plies);
        } else if (has_no_move) {
            return 4; /* any move, the open four, a block and the five */
        }
    }
    return store_proven(solver, longest, most_plies + 1);
}

static int prove_move(Solver *solver, GomokuCell move)
{
    GomokuPosition *board = &solver->worker->board;
    if (board->slots[move] != GOMOKU_SLOT_EMPTY ||
        gomoku_position_is_forbidden(board, move, gomoku_position_turn(board)))
        return UNPROVEN;
    gomoku_worker_play(solver->worker, move);
    const int plies = prove_defence(solver);
    gomoku_worker_undo(solver->worker);
    return plies == UNPROVEN ? UNPROVEN : store_proven(solver, move, plies + 1);
}

/* A move with which the search believes it wins, or GOMOKU_NO_CELL. */
static GomokuCell find_winning_move(GomokuWorker *worker, guint64 max_nodes)
{
    const GomokuLimits limits = worker->limits;
    if (limits.max_nodes == 0 || worker->nodes + max_nodes < limits.max_nodes)
        worker->limits.max_nodes = worker->nodes + max_nodes;
    const GomokuAnswer answer =
        gomoku_root_search(worker, &(GomokuRootOptions){.wants_any_win = true});
    worker->limits = limits;
    worker->stopped = false;
    gomoku_worker_poll(worker);
    return answer.score >= GOMOKU_SCORE_DECIDED ? gomoku_cell_from_point(answer.move)
                                                : GOMOKU_NO_CELL;
}

/* A shallow search, to see whether `move` wins here too. */
static bool seems_to_win(GomokuWorker *worker, GomokuCell move, int plies)
{
    GomokuPosition *board = &worker->board;
    if (board->slots[move] != GOMOKU_SLOT_EMPTY ||
        gomoku_position_is_forbidden(board, move, gomoku_position_turn(board)))
        return false;
    worker->root_frames = board->n_frames;
    return gomoku_search_move(worker, move, GOMOKU_SCORE_DECIDED - 1, GOMOKU_SCORE_DECIDED,
                              plies * GOMOKU_PLY, 0, 0) >= GOMOKU_SCORE_DECIDED;
}

/* The stones and the turn, without the last moves, which the search's move order looks at. */
static void get_bare_position(const GomokuPosition *board, GomokuGame *game)
{
    const int size = board->rules.size;
    gomoku_game_init(game, &board->rules);
    game->turn = gomoku_position_turn(board);
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const GomokuSlot slot = board->slots[gomoku_cell_from_point(point)];
        if (slot != GOMOKU_SLOT_EMPTY)
            game->board.stones[point] = slot == GOMOKU_SLOT_BLACK ? GOMOKU_BLACK : GOMOKU_WHITE;
    }
}

/* A move that seems to win, chosen by the position alone. A proof that starts further down the
 * tree thus chooses the same moves, and needs fewer nodes. */
static GomokuCell find_repeatable_attack(const Solver *solver)
{
    GomokuWorker *worker = solver->worker;
    GomokuLine vcf;
    if (gomoku_vcf_find(worker, REPEATABLE_VCF_NODES, &vcf)) {
        gomoku_vcf_shorten(worker, REPEATABLE_SHORTEN_NODES, &vcf);
        return gomoku_cell_from_point(vcf.moves[0]);
    }

    GomokuGame position;
    GomokuLimits limits = worker->limits;
    limits.max_nodes = REPEATABLE_SEARCH_NODES;
    get_bare_position(&worker->board, &position);
    gomoku_tt_clear(solver->scratch_table);
    gomoku_worker_start(solver->scratch, &position, solver->scratch_table, gomoku_network_get(),
                        &limits);
    const GomokuAnswer answer =
        gomoku_root_search(solver->scratch, &(GomokuRootOptions){.wants_any_win = true});
    worker->nodes += answer.nodes;
    gomoku_worker_poll(worker);
    return answer.score >= GOMOKU_SCORE_DECIDED ? gomoku_cell_from_point(answer.move)
                                                : GOMOKU_NO_CELL;
}

/* Kawano's simulation: plays what won at the same place in the model. */
static int prove_models_move(Solver *solver, GomokuCell *killer)
{
    const guint64 hash =
        gomoku_position_frame(&solver->worker->board)->hash ^ solver->model_difference;
    const ProvenNode *node = g_hash_table_lookup(solver->model->proven, &hash);
    const int plies = node != NULL ? prove_move(solver, node->move) : UNPROVEN;
    if (plies != UNPROVEN)
        *killer = node->move;
    return plies;
}

/* The attacker is to move. `killer` is what won against the previous defence, and is kept up to
 * date. */
static int prove_attack(Solver *solver, GomokuCell *killer)
{
    GomokuWorker *worker = solver->worker;
    GomokuPosition *board = &worker->board;
    const int to_end = gomoku_tactics_plies_to_end(board);
    if (to_end != 0 || worker->stopped || board->n_empty == 0 ||
        board->n_frames - solver->first_frame > GOMOKU_MAX_PLY)
        return MAX(to_end, UNPROVEN);
    const ProvenNode *known = find_proven(solver);
    if (known != NULL)
        return known->plies;
    if (gomoku_position_count_fives(board, gomoku_color_other(gomoku_position_turn(board))) > 0)
        return prove_move(solver, gomoku_tactics_find_block(board));
    if (solver->scratch != NULL)
        return prove_move(solver, find_repeatable_attack(solver));

    GomokuCell move = GOMOKU_NO_CELL;
    int plies = solver->model != NULL ? prove_models_move(solver, killer) : UNPROVEN;
    if (plies == UNPROVEN)
        plies = gomoku_vcf_leaf_search(worker, &move);
    if (plies > 0)
        return plies;

    const GomokuTtEntry entry = gomoku_tt_probe(worker->table, gomoku_position_frame(board)->hash);
    if ((entry.bound & GOMOKU_BOUND_LOWER) && entry.score >= GOMOKU_SCORE_DECIDED)
        move = entry.move;
    else if (seems_to_win(worker, *killer, 3))
        move = *killer;
    else
        move = find_winning_move(worker, solver->search_nodes);
    plies = prove_move(solver, move);
    if (plies != UNPROVEN)
        *killer = move;
    else if (move != GOMOKU_NO_CELL && !worker->stopped) /* so that the next try looks elsewhere */
        gomoku_tt_store(worker->table, gomoku_position_frame(board)->hash,
                        (GomokuTtEntry){.bound = GOMOKU_BOUND_EXACT});
    return plies;
}

static GomokuCell find_double_three(const GomokuPosition *board, GomokuColor color)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_collect(board, color, GOMOKU_THREAT_DOUBLE_THREE, cells);
    for (int i = 0; i < count; i++) {
        if (gomoku_position_threat(board, cells[i], color) == GOMOKU_THREAT_DOUBLE_THREE)
            return cells[i];
    }
    return GOMOKU_NO_CELL;
}

/* A lost defender blocks what it can, or else plays anywhere. */
static GomokuCell choose_losing_defence(GomokuPosition *board)
{
    const GomokuColor defender = gomoku_position_turn(board);
    const GomokuColor attacker = gomoku_color_other(defender);
    GomokuCell move = gomoku_position_find(board, attacker, GOMOKU_THREAT_FIVE);
    if (move == GOMOKU_NO_CELL)
        move = gomoku_position_find(board, attacker, GOMOKU_THREAT_OPEN_FOUR);
    if (move == GOMOKU_NO_CELL || gomoku_position_is_forbidden(board, move, defender))
        move = gomoku_position_find(board, defender, GOMOKU_THREAT_NONE);
    return move;
}

/* GOMOKU_NO_CELL once the attacker wins by fours, which are not stored as proven nodes. */
static GomokuCell choose_attack(const Solver *solver)
{
    GomokuPosition *board = &solver->worker->board;
    const GomokuColor attacker = gomoku_position_turn(board);
    const ProvenNode *node = find_proven(solver);
    if (node != NULL)
        return node->move;
    return gomoku_tactics_plies_to_end(board) > 3 &&
                   !gomoku_position_has_four_three(board, attacker)
               ? find_double_three(board, attacker)
               : GOMOKU_NO_CELL;
}

static void extend_line(GomokuWorker *worker, GomokuLine *proof, GomokuCell move)
{
    proof->moves[proof->length++] = gomoku_cell_to_point(move);
    gomoku_worker_play(worker, move);
}

static void extend_by_defence(const Solver *solver, GomokuLine *proof)
{
    const ProvenNode *node = find_proven(solver);
    extend_line(solver->worker, proof,
                node != NULL ? node->move : choose_losing_defence(&solver->worker->board));
}

/* The leaf search also finds fours that end in a double-three, which is not a VCF. */
static GomokuCell find_four_before_threes(GomokuWorker *worker)
{
    const GomokuPosition *board = &worker->board;
    const GomokuColor attacker = gomoku_position_turn(board);
    GomokuCell four = GOMOKU_NO_CELL;
    if (gomoku_position_count_fives(board, gomoku_color_other(attacker)) > 0)
        four = gomoku_tactics_find_block(board);
    else
        gomoku_vcf_leaf_search(worker, &four);
    return gomoku_position_threat(board, four, attacker) >= GOMOKU_THREAT_FOUR ? four
                                                                               : GOMOKU_NO_CELL;
}

static void write_main_line(Solver *solver, GomokuLine *proof)
{
    GomokuWorker *worker = solver->worker;
    worker->limits = (GomokuLimits){0};
    worker->stopped = false;
    GomokuLine vcf;
    for (;;) {
        GomokuCell move = choose_attack(solver);
        if (move == GOMOKU_NO_CELL && gomoku_vcf_find(worker, MAX_VCF_NODES, &vcf))
            break;
        if (move == GOMOKU_NO_CELL && (move = find_four_before_threes(worker)) == GOMOKU_NO_CELL) {
            *proof = (GomokuLine){0}; /* a proof without its line is not reported */
            return;
        }
        extend_line(worker, proof, move);
        const GomokuColor attacker = gomoku_color_other(gomoku_position_turn(&worker->board));
        if (gomoku_position_count_fives(&worker->board, attacker) == 0)
            proof->kind = GOMOKU_PROOF_THREATS;
        extend_by_defence(solver, proof);
    }
    gomoku_vcf_shorten(worker, SMALL_VCF_NODES, &vcf);
    gomoku_line_append(proof, vcf.moves, vcf.length);
}

static void clear_tree(gpointer tree)
{
    g_hash_table_unref(((GomokuProofTree *)tree)->proven);
}

GomokuProofTree *gomoku_proof_tree_ref(GomokuProofTree *tree)
{
    return g_atomic_rc_box_acquire(tree);
}

void gomoku_proof_tree_unref(GomokuProofTree *tree)
{
    g_atomic_rc_box_release_full(tree, clear_tree);
}

/* With the root on the board. */
static GomokuProofTree *make_tree(const Solver *solver)
{
    GomokuProofTree *tree = g_atomic_rc_box_new(GomokuProofTree);
    tree->proven = g_hash_table_ref(solver->proven);
    tree->root_hash = gomoku_position_frame(&solver->worker->board)->hash;
    return tree;
}

static void store_vcf(Solver *solver, const GomokuLine *vcf)
{
    GomokuPosition *board = &solver->worker->board;
    for (int i = 0; i + 2 < vcf->length; i++) {
        const GomokuCell move = gomoku_cell_from_point(vcf->moves[i]);
        store_proven(solver, move, vcf->length - i);
        gomoku_worker_play(solver->worker, move);
    }
    while (board->n_frames > solver->first_frame)
        gomoku_worker_undo(solver->worker);
}

/* The VCF search and the threat search take turns, each time with more nodes. */
GomokuProofTree *gomoku_solver_prove(GomokuWorker *worker, GomokuLine *proof)
{
    g_autoptr(GHashTable) proven = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Solver solver = {.worker = worker, .proven = proven, .first_frame = worker->board.n_frames};
    bool may_have_vcf = true;
    bool has_proof = false;

    for (guint64 nodes = FIRST_VCF_NODES; !worker->stopped && nodes < MAX_VCF_NODES; nodes *= 2) {
        const guint64 before = worker->nodes;
        if (may_have_vcf && gomoku_vcf_find(worker, 4 * nodes, proof)) {
            gomoku_vcf_shorten(worker, SHORTEN_NODES, proof);
            store_vcf(&solver, proof);
            return make_tree(&solver);
        }
        may_have_vcf = may_have_vcf && worker->nodes - before > 4 * nodes;

        GomokuCell killer = GOMOKU_NO_CELL;
        solver.search_nodes = may_have_vcf ? nodes / 4 : 4 * nodes;
        has_proof = has_proof || prove_attack(&solver, &killer) != UNPROVEN;
        if (has_proof && !may_have_vcf)
            break;
    }
    if (!has_proof)
        return NULL;
    GomokuProofTree *tree = make_tree(&solver);
    proof->kind = GOMOKU_PROOF_THREATS;
    write_main_line(&solver, proof);
    if (proof->kind == GOMOKU_PROOF_NONE)
        g_clear_pointer(&tree, gomoku_proof_tree_unref);
    return tree;
}

void gomoku_solver_prove_like(GomokuWorker *worker, const GomokuProofTree *model, GomokuLine *proof)
{
    g_autoptr(GHashTable) proven = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Solver solver = {
        .worker = worker,
        .proven = proven,
        .search_nodes = 1 + worker->limits.max_nodes / MODEL_SEARCH_SHARE,
        .first_frame = worker->board.n_frames,
        .model = model,
        .model_difference = model->root_hash ^ gomoku_position_frame(&worker->board)->hash,
    };
    GomokuCell killer = GOMOKU_NO_CELL;
    if (prove_attack(&solver, &killer) == UNPROVEN)
        return;
    proof->kind = GOMOKU_PROOF_FOURS;
    write_main_line(&solver, proof);
}

void gomoku_solver_prove_fours(GomokuWorker *worker, GomokuLine *proof)
{
    const guint64 nodes = worker->limits.max_nodes > 0 ? worker->limits.max_nodes : MAX_VCF_NODES;
    if (gomoku_vcf_find(worker, nodes, proof))
        gomoku_vcf_shorten(worker, MIN(nodes, SHORTEN_NODES), proof);
}

void gomoku_solver_prove_loss(GomokuWorker *worker, GomokuLine *proof)
{
    g_autoptr(GHashTable) proven = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Solver solver = {.worker = worker, .proven = proven, .first_frame = worker->board.n_frames};
    for (solver.search_nodes = FIRST_VCF_NODES; prove_defence(&solver) == UNPROVEN;
         solver.search_nodes *= 2) {
        if (worker->stopped || solver.search_nodes > MAX_VCF_NODES)
            return;
    }
    extend_by_defence(&solver, proof);
    proof->kind = GOMOKU_PROOF_FOURS;
    write_main_line(&solver, proof);
}

void gomoku_solver_prove_repeatably(GomokuWorker *worker, GomokuCell first, GomokuLine *proof)
{
    const GomokuPosition *board = &worker->board;
    if (gomoku_position_threat(board, first, gomoku_position_turn(board)) == GOMOKU_THREAT_FIVE) {
        *proof = (GomokuLine){1, {gomoku_cell_to_point(first)}, .kind = GOMOKU_PROOF_FOURS};
        return;
    }
    g_autoptr(GHashTable) proven = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GomokuWorker) scratch = gomoku_worker_new();
    g_autoptr(GomokuTranspositionTable) table = gomoku_tt_new(REPEATABLE_TABLE_BYTES);
    Solver solver = {.worker = worker,
                     .proven = proven,
                     .first_frame = worker->board.n_frames,
                     .scratch = scratch,
                     .scratch_table = table};
    GomokuCell killer = GOMOKU_NO_CELL;
    const int plies =
        first != GOMOKU_NO_CELL ? prove_move(&solver, first) : prove_attack(&solver, &killer);
    if (plies == UNPROVEN || worker->stopped)
        return;
    proof->kind = GOMOKU_PROOF_FOURS;
    write_main_line(&solver, proof);
}

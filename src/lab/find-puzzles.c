#include "lab/find-puzzles.h"

#include "coach/puzzles/check-answer.h"

enum {
    QUICK_NODES = 8000, /* small, so that the game answers at once and the tests are short */
    REFUTING_NODES = 3000,
    MIN_STONES = 8,
    MAX_STONES = 70,
    MAX_EASY_STONES = 36,
    MIN_LONG_VCF = 6,
    MAX_THREES_LENGTH = 7,
    MAX_THREAT_LENGTH = 5,
    MAX_OFF_CENTRE = 3,
    MAX_WINNING_NEIGHBOURS = 2,
    NEIGHBOUR_NODES = 1000,
};

static bool solve(GomokuEngine *engine, const GomokuGame *game, guint64 nodes, GomokuLine *proof)
{
    gomoku_engine_solve(engine, game, &(GomokuLimits){.max_nodes = nodes}, proof);
    return proof->kind != GOMOKU_PROOF_NONE;
}

/* The length of a win by continuous fours (VCF), in the attacker's moves; 0 if there is none. */
static int get_vcf_length(GomokuEngine *engine, const GomokuBoard *board, GomokuColor attacker)
{
    GomokuGame game;
    GomokuLine proof;
    gomoku_game_init_from_board(&game, board, attacker);
    gomoku_engine_solve_fours(engine, &game, &(GomokuLimits){.max_nodes = QUICK_NODES}, &proof);
    return (proof.length + 1) / 2;
}

/* Self-play opens anywhere, but a fight in a corner makes a poor picture. */
static bool is_presentable(const GomokuGame *game)
{
    const int centre = game->board.rules.size / 2;
    int across = 0;
    int up = 0;
    for (int i = 0; i < game->n_moves; i++) {
        across += gomoku_point_column(game->moves[i]) - centre;
        up += gomoku_point_row(game->moves[i]) - centre;
    }
    return game->n_moves >= MIN_STONES && game->n_moves <= MAX_STONES &&
           MAX(ABS(across), ABS(up)) <= MAX_OFF_CENTRE * game->n_moves;
}

/* The proof ends on a forbidden point, and without the bans no chain of fours would win. */
static bool needs_trap(GomokuEngine *engine, const GomokuGame *game, const GomokuLine *proof)
{
    GomokuGame end = *game;
    for (int i = 0; i < proof->length - 2; i++)
        gomoku_game_play(&end, proof->moves[i], NULL);
    GomokuBoard free_board = game->board;
    free_board.rules.bans = GOMOKU_BAN_NONE;
    return gomoku_find_trap(&end) != GOMOKU_NO_POINT &&
           get_vcf_length(engine, &free_board, game->turn) == 0;
}

/* GOMOKU_N_PUZZLE_KINDS for a win that suits none. */
static GomokuPuzzleKind classify(GomokuEngine *engine, const GomokuGame *game,
                                 const GomokuLine *proof)
{
    const int length = (proof->length + 1) / 2;
    /* Blocking a four is no puzzle. */
    if (length < 2 || get_vcf_length(engine, &game->board, gomoku_color_other(game->turn)) == 1)
        return GOMOKU_N_PUZZLE_KINDS;
    if (proof->kind == GOMOKU_PROOF_FOURS && needs_trap(engine, game, proof))
        return GOMOKU_PUZZLES_TRAPS;
    if (!is_presentable(game))
        return GOMOKU_N_PUZZLE_KINDS;
    if (proof->kind == GOMOKU_PROOF_THREATS)
        return length <= MAX_THREES_LENGTH ? GOMOKU_PUZZLES_THREES : GOMOKU_N_PUZZLE_KINDS;
    if (length >= MIN_LONG_VCF)
        return GOMOKU_PUZZLES_LONG_CHAINS;
    if (length > 3)
        return GOMOKU_PUZZLES_SHORT_CHAINS;
    if (game->n_moves > MAX_EASY_STONES)
        return GOMOKU_N_PUZZLE_KINDS;
    return length == 2 ? GOMOKU_PUZZLES_WIN_IN_TWO : GOMOKU_PUZZLES_WIN_IN_THREE;
}

/* Self-play stops a few moves short of the five. */
static bool play_to_the_end(GomokuEngine *engine, GomokuGame *game)
{
    const GomokuLimits limits = {.max_nodes = QUICK_NODES};
    GomokuLine proof;
    gomoku_engine_solve_loss(engine, game, &limits, &proof);
    if (proof.kind == GOMOKU_PROOF_NONE)
        gomoku_engine_solve(engine, game, &limits, &proof);
    for (int i = 0; i < proof.length; i++)
        gomoku_game_play(game, proof.moves[i], NULL);
    return game->ending == GOMOKU_ENDING_ROW;
}

void gomoku_find_win_puzzles(GomokuEngine *engine, const GomokuGame *game,
                             GomokuPuzzleCandidate candidates[GOMOKU_N_PUZZLE_KINDS])
{
    GomokuGame position = *game;
    if (!play_to_the_end(engine, &position))
        return;
    gomoku_game_undo(&position);

    GomokuLine proof;
    while (position.n_moves >= MIN_STONES && solve(engine, &position, QUICK_NODES, &proof)) {
        const GomokuPuzzleKind kind = classify(engine, &position, &proof);
        /* The table holds the later positions' proofs, which a player's engine will not have. */
        gomoku_engine_forget(engine);
        /* Some wins by threes stay short, so that the set starts gently. */
        const bool keeps_later =
            kind == GOMOKU_PUZZLES_THREES && candidates[kind].length > 0 && game->n_moves % 4 < 2;
        if (kind != GOMOKU_N_PUZZLE_KINDS && !keeps_later)
            candidates[kind] =
                (GomokuPuzzleCandidate){(proof.length + 1) / 2, proof.moves[0], position};
        gomoku_game_undo(&position);
        gomoku_game_undo(&position);
    }
}

static bool also_wins(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move)
{
    const GomokuLimits limits = {.max_nodes = move == GOMOKU_PASS ? QUICK_NODES : NEIGHBOUR_NODES};
    GomokuGame after = *game;
    GomokuLine proof;
    if (!gomoku_game_play(&after, move, NULL))
        return false;
    gomoku_engine_solve_loss(engine, &after, &limits, &proof);
    return proof.kind != GOMOKU_PROOF_NONE;
}

bool gomoku_puzzle_candidate_is_sharp(GomokuEngine *engine, const GomokuPuzzleCandidate *candidate)
{
    if (also_wins(engine, &candidate->game, GOMOKU_PASS))
        return false;
    int n_winners = 0;
    for (int i = 0; i < 2 * GOMOKU_N_DIRECTIONS && n_winners <= MAX_WINNING_NEIGHBOURS; i++) {
        const GomokuPoint point =
            candidate->answer + (i % 2 ? 1 : -1) * gomoku_direction_step(i / 2);
        n_winners += point >= 0 && also_wins(engine, &candidate->game, point);
    }
    return n_winners <= MAX_WINNING_NEIGHBOURS;
}

/* GOMOKU_NO_POINT unless exactly one move escapes a quick refutation. */
static GomokuPoint find_only_move(GomokuEngine *engine, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    GomokuPoint only = GOMOKU_NO_POINT;
    GomokuGame after = *game;
    GomokuLine proof;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (!gomoku_game_play(&after, point, NULL))
            continue;
        if (!solve(engine, &after, REFUTING_NODES, &proof)) {
            if (only != GOMOKU_NO_POINT)
                return GOMOKU_NO_POINT;
            only = point;
        }
        gomoku_game_undo(&after);
    }
    return only;
}

/* The move is not a four, which might only delay the loss, and the opponent has no win after it. */
static bool defends(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move)
{
    GomokuGame after = *game;
    GomokuLine proof;
    return gomoku_game_play(&after, move, NULL) &&
           get_vcf_length(engine, &after.board, game->turn) != 1 &&
           !solve(engine, &after, 2 * GOMOKU_DEFENCE_NODES, &proof);
}

void gomoku_find_defence_puzzle(GomokuEngine *engine, const GomokuGame *game,
                                GomokuPuzzleCandidate *candidate)
{
    GomokuGame position = *game;
    while (gomoku_game_undo(&position) != GOMOKU_NO_POINT) {
        if (!is_presentable(&position) || position.n_moves > MAX_EASY_STONES)
            continue;
        const int threat =
            get_vcf_length(engine, &position.board, gomoku_color_other(position.turn));
        if (threat < 2 || threat > MAX_THREAT_LENGTH ||
            get_vcf_length(engine, &position.board, position.turn) > 0)
            continue;
        const GomokuPoint only = find_only_move(engine, &position);
        if (only != GOMOKU_NO_POINT && defends(engine, &position, only)) {
            *candidate = (GomokuPuzzleCandidate){threat, only, position};
            return;
        }
    }
}

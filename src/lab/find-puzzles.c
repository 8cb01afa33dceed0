#include "lab/find-puzzles.h"

#include "coach/puzzles/check-answer.h"
#include "coach/threats.h"

enum {
    QUICK_NODES = 8000, /* small, so that the game answers at once and the tests are short */
    REFUTING_NODES = 3000,
    NEIGHBOUR_NODES = 1000,
    MIN_STONES = 8,
    MAX_BEGINNERS_STONES = 24,
    MAX_EASY_STONES = 36,
    MAX_STONES = 70,
    MIN_LONG_VCF = 6,
    MAX_THREES_LENGTH = 7,
    MAX_OFF_CENTRE = 3,
    MAX_WINNING_NEIGHBOURS = 2,
    UNKNOWN = -1,
};

/* The range of a GomokuPuzzle's length, and the most stones, for each kind. */
static const struct {
    int shortest;
    int longest;
    int max_stones;
} bounds[GOMOKU_N_PUZZLE_KINDS] = {
    [GOMOKU_PUZZLES_WIN_IN_ONE] = {1, 1, MAX_BEGINNERS_STONES},
    [GOMOKU_PUZZLES_BLOCKS] = {1, 2, MAX_BEGINNERS_STONES},
    [GOMOKU_PUZZLES_WIN_IN_TWO] = {2, 2, MAX_EASY_STONES},
    [GOMOKU_PUZZLES_WIN_IN_THREE] = {3, 3, MAX_EASY_STONES},
    [GOMOKU_PUZZLES_SHORT_CHAINS] = {4, MIN_LONG_VCF - 1, MAX_STONES},
    [GOMOKU_PUZZLES_DEFENCES] = {2, 5, MAX_EASY_STONES},
    [GOMOKU_PUZZLES_OVERLINES] = {2, MIN_LONG_VCF, MAX_STONES},
    [GOMOKU_PUZZLES_FORBIDDEN] = {2, MIN_LONG_VCF, MAX_STONES},
    [GOMOKU_PUZZLES_THREES] = {3, MAX_THREES_LENGTH, MAX_STONES},
    [GOMOKU_PUZZLES_TRAPS] = {2, MAX_STONES, MAX_STONES},
    [GOMOKU_PUZZLES_LONG_CHAINS] = {MIN_LONG_VCF, MAX_STONES, MAX_STONES},
};

/* One position of the game. Each length is that of the shortest win by continuous fours (VCF), in
 * the attacker's moves: 0 if there is none, and UNKNOWN if the search ran out of nodes. */
typedef struct {
    GomokuGame game;
    GomokuLine vcf;
    int length;
    int threat; /* the opponent's, after a pass */
} Moment;

static bool solve(GomokuEngine *engine, const GomokuGame *game, guint64 nodes, GomokuLine *proof)
{
    gomoku_engine_solve(engine, game, &(GomokuLimits){.max_nodes = nodes}, proof);
    return proof->kind != GOMOKU_PROOF_NONE;
}

static int find_vcf(GomokuEngine *engine, const GomokuBoard *board, GomokuColor attacker,
                    GomokuLine *vcf)
{
    GomokuGame game;
    gomoku_game_init_from_board(&game, board, attacker);
    gomoku_engine_solve_fours(engine, &game, &(GomokuLimits){.max_nodes = QUICK_NODES}, vcf);
    return gomoku_engine_count_nodes(engine) < QUICK_NODES ? (vcf->length + 1) / 2 : UNKNOWN;
}

static int get_freestyle_length(GomokuEngine *engine, const GomokuGame *game)
{
    GomokuBoard board = game->board;
    GomokuLine vcf;
    board.rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    return find_vcf(engine, &board, game->turn, &vcf);
}

/* A fight in a corner makes a poor picture. */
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

/* Three kinds are about a rule, so Freestyle must give them another answer. */
static bool suits_rules(GomokuEngine *engine, const Moment *moment, GomokuPuzzleKind kind)
{
    const bool is_trap = gomoku_proof_ends_in_trap(&moment->game, &moment->vcf);
    if (kind == GOMOKU_PUZZLES_TRAPS)
        return is_trap && get_freestyle_length(engine, &moment->game) == 0;
    if (kind != GOMOKU_PUZZLES_OVERLINES && kind != GOMOKU_PUZZLES_FORBIDDEN)
        return !is_trap;

    const int length = get_freestyle_length(engine, &moment->game);
    if (kind == GOMOKU_PUZZLES_OVERLINES)
        return length != UNKNOWN && length != moment->length;
    return moment->game.turn == GOMOKU_BLACK && length > 0 && length < moment->length;
}

static bool also_wins(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move)
{
    const GomokuLimits limits = {.max_nodes = move == GOMOKU_PASS ? QUICK_NODES : NEIGHBOUR_NODES};
    GomokuGame after = *game;
    GomokuLine proof;
    /* After a real pass, Renju would let the opponent draw with another. */
    if (move == GOMOKU_PASS)
        gomoku_game_init_from_board(&after, &game->board, gomoku_color_other(game->turn));
    else if (!gomoku_game_play(&after, move, NULL))
        return false;
    gomoku_engine_solve_loss(engine, &after, &limits, &proof);
    return proof.kind != GOMOKU_PROOF_NONE;
}

/* Whether the answer is hard to hit by luck: few of its neighbours win, and a pass does not. */
static bool is_sharp(GomokuEngine *engine, const GomokuPuzzleCandidate *candidate)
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
static bool defends(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move, guint64 nodes)
{
    GomokuGame after = *game;
    GomokuLine proof;
    return move != GOMOKU_NO_POINT && gomoku_game_play(&after, move, NULL) &&
           gomoku_threats_find_fives(&after.board, game->turn).count == 0 &&
           !solve(engine, &after, nodes, &proof);
}

/* A beginner who sees the threat has solved the puzzle, so every block must hold. */
static GomokuPoint find_block(GomokuEngine *engine, const GomokuGame *game)
{
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    for (int i = 0; i < stops.count; i++) {
        if (!defends(engine, game, stops.items[i], REFUTING_NODES))
            return GOMOKU_NO_POINT;
    }
    for (int i = 1; i < stops.count; i++) {
        if (!defends(engine, game, stops.items[i], GOMOKU_DEFENCE_NODES))
            return GOMOKU_NO_POINT;
    }
    return stops.count > 0 ? stops.items[0] : GOMOKU_NO_POINT;
}

static bool is_in_bounds(const GomokuPuzzleCandidate *candidate)
{
    return candidate->length >= bounds[candidate->kind].shortest &&
           candidate->length <= bounds[candidate->kind].longest;
}

static bool make_defence(GomokuEngine *engine, const Moment *moment,
                         GomokuPuzzleCandidate *candidate)
{
    const GomokuGame *game = &moment->game;
    candidate->length = moment->threat;
    if (moment->length != 0 || !is_in_bounds(candidate))
        return false;
    candidate->answer = candidate->kind == GOMOKU_PUZZLES_BLOCKS ? find_block(engine, game)
                                                                 : find_only_move(engine, game);
    return defends(engine, game, candidate->answer, (guint64)2 * GOMOKU_DEFENCE_NODES);
}

static bool make_win(GomokuEngine *engine, const Moment *moment, GomokuPuzzleCandidate *candidate)
{
    GomokuLine proof = moment->vcf;
    /* A forced block is no way to start a puzzle. */
    if (moment->length == UNKNOWN || (moment->threat == 1 && moment->length != 1))
        return false;
    if (candidate->kind == GOMOKU_PUZZLES_THREES) {
        /* The table holds other positions' proofs, which a player's engine will not have. */
        gomoku_engine_forget(engine);
        if (moment->length != 0 || !solve(engine, &moment->game, QUICK_NODES, &proof))
            return false;
    }
    candidate->length = (proof.length + 1) / 2;
    candidate->answer = proof.moves[0];
    return is_in_bounds(candidate) && suits_rules(engine, moment, candidate->kind) &&
           is_sharp(engine, candidate);
}

static GArray *survey(GomokuEngine *engine, const GomokuGame *game)
{
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    Moment moment = {.game = *game};
    while (gomoku_game_undo(&moment.game) != GOMOKU_NO_POINT) {
        const GomokuBoard *board = &moment.game.board;
        if (!is_presentable(&moment.game))
            continue;
        moment.threat = find_vcf(engine, board, gomoku_color_other(moment.game.turn), &moment.vcf);
        moment.length = find_vcf(engine, board, moment.game.turn, &moment.vcf);
        g_array_append_val(moments, moment);
    }
    return moments;
}

bool gomoku_find_puzzle(GomokuEngine *engine, const GomokuGame *game, const GomokuPuzzleKind *kinds,
                        int n_kinds, GomokuPuzzleCandidate *candidate)
{
    g_autoptr(GArray) moments = survey(engine, game);
    for (int k = 0; k < n_kinds; k++) {
        /* From a point that varies, or every puzzle would be a game's last moves, or its first. */
        for (guint i = 0; i < moments->len; i++) {
            const Moment *moment =
                &g_array_index(moments, Moment, (i + 7 * (guint)game->moves[0]) % moments->len);
            if (moment->game.n_moves > bounds[kinds[k]].max_stones)
                continue;
            *candidate = (GomokuPuzzleCandidate){.kind = kinds[k], .game = moment->game};
            if (gomoku_puzzle_kind_get_goal(kinds[k]) == GOMOKU_GOAL_DEFEND
                    ? make_defence(engine, moment, candidate)
                    : make_win(engine, moment, candidate))
                return true;
        }
    }
    return false;
}

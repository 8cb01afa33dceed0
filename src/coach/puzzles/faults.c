#include "coach/puzzles/faults.h"

#include "coach/grade.h"
#include "coach/threats.h"
#include "engine/chances.h"

enum {
    VCF_NODES = 30000, /* as in Review */
    SEARCH_NODES = 8000,
    BLOCK_NODES = 2000,
    ESCAPE_NODES = 100000,
    /* From these scores on, a move may still win slowly, which only Review has the time to find.
     * The lower is for a game that was won in the end. */
    DOUBTFUL = 100,
    DOUBTFUL_IF_WON = -150,
    FOUR_THREE_MOVES = 3,
    MAX_CHAIN_MOVES = 7, /* nobody is told off for missing a longer one */
    MAX_IN_A_GAME = 2,
    MIN_GAMES = 3,
    MIN_FAULTY_GAMES = 2,
};

typedef struct {
    GomokuEngine *engine;
    const GomokuLimits *limits;
    GomokuGame before;
    GomokuGame after;
    GomokuPoint move;
    int doubtful;
    GArray *faults;
    int counts[GOMOKU_N_FAULT_KINDS];
    int last_moves[GOMOKU_N_FAULT_KINDS];
} Finder;

static GomokuLine find_vcf(const Finder *finder, const GomokuGame *game)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(finder->limits, VCF_NODES);
    GomokuLine vcf;
    gomoku_engine_solve_fours(finder->engine, game, &limits, &vcf);
    return vcf;
}

/* A win or a threat that both sides leave standing is one fault, and not one for each move. */
static bool is_new(Finder *finder, GomokuFaultKind kind)
{
    const bool is_repeat =
        finder->counts[kind] > 0 && finder->last_moves[kind] + 2 == finder->before.n_moves;
    if (is_repeat)
        finder->last_moves[kind] = finder->before.n_moves;
    return !is_repeat && finder->counts[kind] < MAX_IN_A_GAME;
}

static GomokuChallenge *add_fault(Finder *finder, GomokuFaultKind kind, GomokuGoal goal,
                                  GomokuPoint answer)
{
    GomokuFault fault = {.kind = kind, .played = finder->move};
    gomoku_challenge_init(&fault.challenge, &finder->before, goal, answer);
    g_array_append_val(finder->faults, fault);
    finder->counts[kind]++;
    finder->last_moves[kind] = finder->before.n_moves;
    return &g_array_index(finder->faults, GomokuFault, finder->faults->len - 1).challenge;
}

static void check_missed_win(Finder *finder, const GomokuLine *vcf)
{
    const GomokuGame *game = &finder->before;
    const int n_moves = gomoku_proof_count_moves(vcf);
    const GomokuShapes made = gomoku_shapes_through(&game->board, vcf->moves[0], game->turn);
    const GomokuFaultKind kind =
        n_moves == FOUR_THREE_MOVES &&
                gomoku_shapes_count(&made, GOMOKU_SHAPE_SPLIT_THREE, GOMOKU_SHAPE_OPEN_THREE) > 0
            ? GOMOKU_FAULT_MISSED_FOUR_THREE
            : GOMOKU_FAULT_MISSED_CHAIN;
    if (n_moves < FOUR_THREE_MOVES || n_moves > MAX_CHAIN_MOVES || finder->move == vcf->moves[0] ||
        !is_new(finder, kind))
        return;

    const GomokuLimits limits = gomoku_limits_with_nodes(finder->limits, SEARCH_NODES);
    gomoku_engine_forget(finder->engine);
    const GomokuEvaluation played =
        gomoku_coach_evaluate_move(finder->engine, game, finder->move, &limits);
    if (played.score < gomoku_score_calibrate(finder->doubtful, &game->board) &&
        gomoku_grade_move(game, finder->move, gomoku_evaluation_of_proof(vcf), played) ==
            GOMOKU_GRADE_MISSED_WIN)
        add_fault(finder, kind, GOMOKU_GOAL_WIN, vcf->moves[0])->proof = *vcf;
}

static bool holds(const Finder *finder, GomokuPoint move, guint64 nodes)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(finder->limits, nodes);
    GomokuGame game = finder->before;
    GomokuLine proof;
    gomoku_game_play(&game, move, NULL);
    gomoku_engine_solve(finder->engine, &game, &limits, &proof);
    return proof.kind == GOMOKU_PROOF_NONE;
}

/* The blocks that hold. If the game was lost anyway, any block shows that the threat was seen. */
static void list_blocks(const Finder *finder, GomokuChallenge *challenge)
{
    const GomokuPoints stops = gomoku_threats_find_stops(&finder->before);
    challenge->n_answers = 0;
    for (int i = 0; i < stops.count && challenge->n_answers < GOMOKU_MAX_ANSWERS; i++) {
        if (stops.count == 1 || holds(finder, stops.items[i], BLOCK_NODES))
            challenge->answers[challenge->n_answers++] = stops.items[i];
    }
    if (challenge->n_answers > 0)
        return;
    challenge->n_answers = MIN(stops.count, GOMOKU_MAX_ANSWERS);
    memcpy(challenge->answers, stops.items, challenge->n_answers * sizeof(GomokuPoint));
}

static void add_ignored_threat(Finder *finder, GomokuShapeKind shape)
{
    GomokuFaultKind kind = GOMOKU_FAULT_UNBLOCKED_FOUR;
    if (shape == GOMOKU_SHAPE_OPEN_THREE)
        kind = GOMOKU_FAULT_OVERLOOKED_THREE;
    else if (shape == GOMOKU_SHAPE_SPLIT_THREE)
        kind = GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE;
    if (is_new(finder, kind))
        list_blocks(finder, add_fault(finder, kind, GOMOKU_GOAL_DEFEND, GOMOKU_NO_POINT));
}

static void check_trap(Finder *finder)
{
    const GomokuGame *game = &finder->before;
    if (!gomoku_rules_bind(&game->board.rules, game->turn))
        return;
    const GomokuLine vcf = find_vcf(finder, &finder->after);
    if (!gomoku_proof_ends_in_trap(&finder->after, &vcf) || !is_new(finder, GOMOKU_FAULT_TRAPPED))
        return;

    const GomokuLine other =
        gomoku_coach_find_alternative(finder->engine, finder->limits, game, finder->move);
    if (gomoku_grade_move(game, finder->move, gomoku_evaluation_of_line(&other),
                          gomoku_evaluation_reverse(gomoku_evaluation_of_proof(&vcf))) ==
            GOMOKU_GRADE_LOSING &&
        holds(finder, other.moves[0], ESCAPE_NODES))
        add_fault(finder, GOMOKU_FAULT_TRAPPED, GOMOKU_GOAL_DEFEND, other.moves[0]);
}

/* In Review's order: a missed win is named before an ignored threat. */
static void check_move(Finder *finder)
{
    const GomokuLine vcf = find_vcf(finder, &finder->before);
    if (vcf.kind != GOMOKU_PROOF_NONE) {
        check_missed_win(finder, &vcf);
        return;
    }
    const GomokuShapes ignored = gomoku_threats_find_ignored(&finder->before, finder->move);
    if (ignored.count > 0)
        add_ignored_threat(finder, ignored.items[0].kind);
    else
        check_trap(finder);
}

GArray *gomoku_faults_find(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                           GomokuColor color, int first)
{
    Finder finder = {.engine = engine,
                     .limits = limits,
                     .after = *game,
                     .doubtful = gomoku_game_get_winner(game) == color ? DOUBTFUL_IF_WON : DOUBTFUL,
                     .faults = g_array_new(FALSE, FALSE, sizeof(GomokuFault))};
    gomoku_game_reopen(&finder.after);
    gomoku_game_rewind(&finder.after, first);
    for (int i = first; i < game->n_moves; i++) {
        finder.before = finder.after;
        finder.move = game->moves[i];
        gomoku_game_replay(&finder.after, finder.move, NULL);
        if (finder.before.turn == color && finder.after.result == GOMOKU_RESULT_NONE)
            check_move(&finder);
    }
    return finder.faults;
}

static GomokuWeakness collect(const GPtrArray *games, GomokuFaultKind kind)
{
    GomokuWeakness weakness = {.n_games = (int)games->len,
                               .kind = kind,
                               .faults = g_array_new(FALSE, FALSE, sizeof(GomokuFault))};
    for (guint i = 0; i < games->len; i++) {
        const GArray *faults = games->pdata[i];
        const guint n_before = weakness.faults->len;
        for (guint k = 0; k < faults->len; k++) {
            if (g_array_index(faults, GomokuFault, k).kind == kind)
                g_array_append_val(weakness.faults, g_array_index(faults, GomokuFault, k));
        }
        weakness.n_faulty_games += weakness.faults->len > n_before;
    }
    return weakness;
}

/* The kind that is in most games; of equals, the most basic. */
GomokuWeakness gomoku_weakness_find(const GPtrArray *games)
{
    GomokuWeakness worst = {.n_games = (int)games->len};
    for (int kind = 0; kind < GOMOKU_N_FAULT_KINDS && games->len >= MIN_GAMES; kind++) {
        GomokuWeakness weakness = collect(games, kind);
        if (weakness.n_faulty_games >= MAX(MIN_FAULTY_GAMES, worst.n_faulty_games + 1)) {
            gomoku_weakness_clear(&worst);
            worst = weakness;
        } else {
            gomoku_weakness_clear(&weakness);
        }
    }
    return worst;
}

void gomoku_weakness_clear(GomokuWeakness *weakness)
{
    g_clear_pointer(&weakness->faults, g_array_unref);
    *weakness = (GomokuWeakness){0};
}

#include "protocol/yixin.h"

#include "coach/analysis.h"
#include "coach/defences.h"
#include "coach/threats.h"
#include "engine/chances.h"
#include "protocol/swap2.h"
#include "rules/shapes.h"

/* The bits of INFO show_detail. The original board would take an INFO line for a move. */
enum { SHOWS_REALTIME = 1, SHOWS_INFO = 2 };
/* The symmetry from a point of ours to the one that the board draws. */
enum { AS_DRAWN = 7 };

static bool shows(const GomokuBrain *brain, int detail)
{
    return (brain->conditions.values[GOMOKU_INFO_SHOW_DETAIL] & detail) != 0;
}

void gomoku_yixin_show_info(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    gomoku_brain_reply(brain, "MESSAGE INFO MAX_THREAD_NUM %u",
                       MIN(g_get_num_processors(), GOMOKU_PROTOCOL_MAX_THREADS));
    gomoku_brain_reply(brain, "MESSAGE INFO MAX_HASH_SIZE %d", GOMOKU_PROTOCOL_MAX_HASH_BITS);
}

/* Either side may be to move here, so the first stone tells who is Black. */
void gomoku_yixin_show_forbidden(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    const GomokuStones *stones = &brain->stones;
    const int size = brain->size;
    g_autoptr(GString) points = g_string_new(NULL);
    if (stones->n_stones > 0 && stones->counts[GOMOKU_OURS] == stones->counts[GOMOKU_THEIRS]) {
        const GomokuGame game =
            gomoku_brain_make_game(brain, stones, stones->owners[stones->order[0]]);
        for (int i = 0; i < size * size; i++) {
            if (gomoku_board_find_ban(&game.board, gomoku_point_at(i / size, size - 1 - i % size),
                                      GOMOKU_BLACK) != GOMOKU_BAN_NONE)
                g_string_append_printf(points, "%02d%02d", i / size, i % size);
        }
    }
    gomoku_brain_reply(brain, "FORBID %s.", points->str);
}

void gomoku_yixin_clear_hash(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    gomoku_engine_forget(brain->engine);
}

/* Reports */

/* The lines from which dhbloo's board writes a figure on the line's first point. */
static void report_figures(const GomokuBrain *brain, const GomokuAnalysis *analysis, int rank)
{
    const GomokuLine *line = &analysis->candidates[rank];
    const int chance = gomoku_evaluation_get_chance(gomoku_evaluation_of_line(line));
    g_autoptr(GString) points = g_string_new(NULL);
    for (int i = 0; i < line->length; i++)
        g_string_append_printf(points, " %s",
                               gomoku_brain_format_point(brain, line->moves[i]).text);

    gomoku_brain_reply(brain, "INFO PV %d\nINFO NUMPV %d\nINFO DEPTH %d", rank, analysis->count,
                       analysis->depth);
    if (ABS(line->score) >= GOMOKU_SCORE_DECIDED)
        gomoku_brain_reply(brain, "INFO EVAL %cM%d", line->score > 0 ? '+' : '-',
                           GOMOKU_SCORE_WIN - ABS(line->score));
    else
        gomoku_brain_reply(brain, "INFO EVAL %d", line->score);
    gomoku_brain_reply(brain, "INFO WINRATE %d.%02d\nINFO BESTLINE%s\nINFO PV DONE", chance / 100,
                       chance % 100, points->str);
}

/* For the board's log, as in "depth 9, line 1, 63%: H8 I9". */
static void report_line(const GomokuBrain *brain, const GomokuAnalysis *analysis, int rank)
{
    const GomokuLine *line = &analysis->candidates[rank];
    g_autoptr(GString) moves = g_string_new(NULL);
    for (int i = 0; i < line->length; i++) {
        const GomokuPoint drawn = gomoku_point_transform(line->moves[i], AS_DRAWN, brain->size);
        g_string_append_printf(moves, " %s", gomoku_point_label(drawn).text);
    }
    g_autofree char *verdict =
        line->kind != GOMOKU_PROOF_NONE
            ? g_strdup_printf("%s in %d", line->score > 0 ? "wins" : "loses",
                              gomoku_proof_count_moves(line))
            : g_strdup_printf("%d%%",
                              gomoku_evaluation_get_chance(gomoku_evaluation_of_line(line)));
    gomoku_brain_reply(brain, "MESSAGE depth %d, line %d, %s:%s", analysis->depth, rank + 1,
                       verdict, moves->str);
    if (rank == 0 && shows(brain, SHOWS_REALTIME))
        gomoku_brain_reply(
            brain, "MESSAGE REALTIME BEST %s\nMESSAGE REALTIME VAL %d\nMESSAGE REALTIME PV%s",
            gomoku_brain_format_point(brain, line->moves[0]).text, line->score, moves->str);
}

static void report(const GomokuBrain *brain, const GomokuAnalysis *analysis)
{
    for (int rank = 0; rank < analysis->count; rank++) {
        report_line(brain, analysis, rank);
        if (shows(brain, SHOWS_INFO))
            report_figures(brain, analysis, rank);
    }
}

/* Playing */

typedef struct {
    const GomokuBrain *brain;
    const GomokuBoard *board;
} Watcher;

static void report_depth(const GomokuAnswer *answer, gpointer data)
{
    const Watcher *watcher = data;
    GomokuAnalysis analysis = {.count = 1, .depth = answer->depth};
    analysis.candidates[0] = (GomokuLine){
        1, {answer->move}, .score = gomoku_score_calibrate(answer->score, watcher->board)};
    report(watcher->brain, &analysis);
}

GomokuPoint gomoku_yixin_search(GomokuBrain *brain, const GomokuGame *game,
                                const GomokuRequest *request)
{
    Watcher watcher = {brain, &game->board};
    GomokuRequest watched = *request;
    if (shows(brain, SHOWS_REALTIME | SHOWS_INFO)) {
        watched.limits.report_depth = report_depth;
        watched.limits.report_data = &watcher;
    }
    const GomokuAnswer found = gomoku_engine_search(brain->engine, game, &watched);
    gomoku_brain_reply(brain, "MESSAGE depth %d, score %d, nodes %" G_GUINT64_FORMAT, found.depth,
                       found.score, found.nodes);
    return found.move;
}

/* Analysing */

static bool has_passed(gint64 deadline)
{
    return deadline > 0 && g_get_monotonic_time() >= deadline;
}

static bool must_stop(const GomokuLimits *limits, guint64 nodes)
{
    return gomoku_limits_must_stop(limits) || (limits->max_nodes > 0 && nodes >= limits->max_nodes);
}

static bool is_proved(const GomokuAnalysis *analysis)
{
    for (int i = 0; i < analysis->count; i++) {
        if (analysis->candidates[i].kind == GOMOKU_PROOF_NONE)
            return false;
    }
    return true;
}

void gomoku_yixin_find_best_lines(GomokuBrain *brain, const char *text)
{
    int n_lines = 0;
    if (!gomoku_parse_numbers(text, ",", 1, &n_lines) || n_lines < 1) {
        gomoku_brain_refuse(brain, "expected a number of lines, from 1 up");
        return;
    }
    GomokuGame game;
    GomokuRequest request;
    if (!gomoku_brain_start_turn(brain, &brain->stones, &game, &request))
        return;
    if (n_lines > GOMOKU_MAX_CANDIDATES)
        gomoku_brain_reply(brain, "MESSAGE at most %d lines are searched", GOMOKU_MAX_CANDIDATES);
    n_lines = MIN(n_lines, GOMOKU_MAX_CANDIDATES);

    /* A depth that is cut short is dropped, unless there is no other. */
    const GomokuLimits limits = request.limits;
    GomokuAnalysis analysis = {0};
    for (bool goes_on = true; goes_on;) {
        GomokuAnalysis deeper = analysis;
        request.limits.max_nodes = limits.max_nodes > 0 ? limits.max_nodes - analysis.nodes : 0;
        gomoku_analysis_deepen(&deeper, brain->engine, &game, n_lines, &request);
        const bool is_cut = must_stop(&limits, deeper.nodes);
        if (is_cut && analysis.depth > 0)
            break;
        analysis = deeper;
        report(brain, &analysis);
        goes_on = !is_cut && !gomoku_analysis_is_final(&analysis) && !is_proved(&analysis) &&
                  analysis.depth != limits.max_depth && !has_passed(limits.soft_deadline);
    }
    gomoku_brain_play(brain, brain->stones,
                      analysis.count > 0 ? analysis.candidates[0].moves[0] : GOMOKU_PASS);
}

/* Marks each point as it is proved to lose, and returns them all. */
static GomokuPoints find_losses(GomokuBrain *brain, const GomokuGame *game,
                                const GomokuLimits *limits)
{
    g_autoptr(GomokuDefences) defences = gomoku_defences_new(
        game, limits->max_nodes > 0 ? MIN(limits->max_nodes, GOMOKU_DEFENCES_NODES)
                                    : GOMOKU_DEFENCES_NODES);
    GomokuPoints losses = {0};
    while (!gomoku_defences_is_done(defences) && !must_stop(limits, 0)) {
        g_autoptr(GomokuDefenceJob) job = gomoku_defences_take_job(defences);
        gomoku_defence_job_run(brain->engine, limits, job);
        const GomokuPoint point = gomoku_defences_finish_job(defences, job);
        if (gomoku_defences_get(defences, point) != GOMOKU_DEFENCE_LOSES)
            continue;
        losses.items[losses.count++] = point;
        gomoku_brain_reply(brain, "MESSAGE REALTIME LOSE %s",
                           gomoku_brain_format_point(brain, point).text);
    }
    const int n_holding = gomoku_defences_count(defences, GOMOKU_DEFENCE_HOLDS) +
                          gomoku_defences_count(defences, GOMOKU_DEFENCE_WAITING);
    gomoku_brain_reply(brain, "MESSAGE points that lose: %d, that hold: %d", losses.count,
                       n_holding);
    return n_holding > 0 ? losses : (GomokuPoints){0};
}

/* Half of the time goes on proofs, and the rest on choosing among the points that hold. */
void gomoku_yixin_find_defences(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    GomokuGame game;
    GomokuRequest request;
    if (!gomoku_brain_start_turn(brain, &brain->stones, &game, &request))
        return;
    GomokuLimits proving = request.limits;
    proving.max_depth = 0;
    proving.soft_deadline = 0;
    if (proving.deadline > 0)
        proving.deadline = (brain->clock_started + proving.deadline) / 2;
    const GomokuPoints losses = find_losses(brain, &game, &proving);
    request.left_out = losses.items;
    request.n_left_out = losses.count;
    gomoku_brain_play(brain, brain->stones, gomoku_yixin_search(brain, &game, &request));
}

/* Swap2 */

/* The board asks for our move afterwards, if it is our turn. */
static void answer_swap2(GomokuBrain *brain, const GomokuStones *given, int n_expected)
{
    GomokuRequest request;
    if (given->n_stones != n_expected) {
        gomoku_brain_reply(brain, "ERROR this step of Swap2 takes %d stones", n_expected);
        return;
    }
    if (!gomoku_brain_make_request(brain, given->n_stones, &request))
        return;
    GomokuGame game;
    const GomokuAct choice = gomoku_swap2_choose(brain, given, &request, &game);
    if (choice == GOMOKU_TAKE_BLACK || choice == GOMOKU_TAKE_WHITE)
        gomoku_brain_reply(brain, "MESSAGE SWAP2 SWAP%d %s", given->n_stones / 2,
                           choice == GOMOKU_TAKE_BLACK ? "YES" : "NO");
    for (int i = given->n_stones; i < game.n_moves; i++) {
        GomokuPointName point = gomoku_brain_format_point(brain, game.moves[i]);
        gomoku_brain_reply(brain, "MESSAGE SWAP2 MOVE%d %s", i + 1,
                           g_strdelimit(point.text, ",", ' '));
    }
    gomoku_swap2_finish_turn(brain, &game, choice);
}

/* No position is sent for this step, so the stones may be the last game's. */
void gomoku_yixin_swap2_step1(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    gomoku_conditions_restart(&brain->conditions);
    answer_swap2(brain, &(GomokuStones){0}, 0);
}

void gomoku_yixin_swap2_step2(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    answer_swap2(brain, &brain->stones, 3);
}

void gomoku_yixin_swap2_step3(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    answer_swap2(brain, &brain->stones, 5);
}

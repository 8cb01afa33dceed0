#include "coach/grade.h"

#include "coach/threats.h"
#include "coach/win.h"
#include "engine/chances.h"

enum {
    QUICK_NODES = 30000,
    SHORTEN_NODES = 150000,
    MOST_NODES = 1000000,
    SPARE_SHARE = 5, /* a deeper search may take one in so many of the spare nodes */
    /* In per cent. */
    MISTAKE_DROP = 25,
    LAST_CHANCE_DROP = 10, /* the least drop into a lost position that is a mistake */
    /* The search's own scores, before they are calibrated. */
    CLEARLY_SAFE = 100, /* with more, a deeper search seldom finds a loss */
    PROMISING = 350,    /* with less, it seldom finds a win */
};

typedef struct {
    GomokuEngine *engine;
    const GomokuLimits *limits;
    GomokuReviewJob *job;
    GomokuGame after;
    GomokuLine other; /* the best move that was not played */
    bool has_other;
    bool table_is_ready;
} Grader;

const char *gomoku_grade_get_code(GomokuGrade grade)
{
    static const char *const codes[] = {
        [GOMOKU_GRADE_OK] = "ok",           [GOMOKU_GRADE_FORCED] = "forced",
        [GOMOKU_GRADE_MISTAKE] = "mistake", [GOMOKU_GRADE_MISSED_WIN] = "missed-win",
        [GOMOKU_GRADE_LOSING] = "losing",   [GOMOKU_GRADE_TURNING_POINT] = "mistake",
    };
    return codes[grade];
}

static bool is_forced(const GomokuGame *game, GomokuPoint move)
{
    if (move == GOMOKU_PASS)
        return gomoku_game_must_pass(game);
    return gomoku_board_makes_five(&game->board, move, gomoku_color_other(game->turn)) &&
           gomoku_game_get_ban(game, move) == GOMOKU_BAN_NONE &&
           gomoku_threats_find_fives(&game->board, game->turn).count == 0;
}

GomokuGrade gomoku_grade_move(const GomokuGame *game, GomokuPoint move, GomokuEvaluation best,
                              GomokuEvaluation played)
{
    if (is_forced(game, move))
        return GOMOKU_GRADE_FORCED;
    if (gomoku_evaluation_seems_won(played))
        return GOMOKU_GRADE_OK;
    if (gomoku_evaluation_is_won(best))
        return GOMOKU_GRADE_MISSED_WIN;
    if (!gomoku_evaluation_seems_lost(best) && gomoku_evaluation_is_lost(played))
        return GOMOKU_GRADE_LOSING;

    const int drop = gomoku_evaluation_get_chance(best) - gomoku_evaluation_get_chance(played);
    const bool is_mistake =
        drop >= (gomoku_evaluation_seems_lost(played) ? LAST_CHANCE_DROP : MISTAKE_DROP) ||
        gomoku_threats_find_ignored(game, move).count > 0;
    return is_mistake ? GOMOKU_GRADE_MISTAKE : GOMOKU_GRADE_OK;
}

static int get_chance(int score)
{
    return gomoku_evaluation_get_chance((GomokuEvaluation){.score = score});
}

static bool seems_won(int score)
{
    return score >= GOMOKU_SCORE_DECIDED;
}

static bool reaches(const Grader *grader, int score, int bar)
{
    return score >= gomoku_score_calibrate(bar, &grader->job->game.board);
}

static int get_played_score(const Grader *grader)
{
    return -grader->job->next.evaluation.score;
}

static GomokuLimits quick_limits(const Grader *grader)
{
    return gomoku_limits_with_nodes(grader->limits, QUICK_NODES);
}

static GomokuLimits deep_limits(const Grader *grader)
{
    return gomoku_limits_with_nodes(
        grader->limits, CLAMP(grader->job->spare_nodes / SPARE_SHARE, QUICK_NODES, MOST_NODES));
}

static void charge_nodes(const Grader *grader)
{
    grader->job->spare_nodes -= (gint64)gomoku_engine_count_nodes(grader->engine);
}

static GomokuLine search_others(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                                GomokuLimits limits)
{
    GomokuLine other = gomoku_coach_search(engine, game, &limits, &move, 1);
    if (other.length == 0)
        other.score = -GOMOKU_SCORE_WIN;
    return other;
}

GomokuLine gomoku_coach_find_alternative(GomokuEngine *engine, const GomokuLimits *limits,
                                         const GomokuGame *game, GomokuPoint move)
{
    gomoku_engine_forget(engine);
    return search_others(engine, game, move, gomoku_limits_with_nodes(limits, QUICK_NODES));
}

static void find_alternative(Grader *grader)
{
    const GomokuReviewJob *job = grader->job;
    grader->other =
        job->has_alternative
            ? job->alternative
            : gomoku_coach_find_alternative(grader->engine, grader->limits, &job->game, job->move);
    grader->has_other = true;
    grader->table_is_ready = !job->has_alternative;
}

/* The engine, for work that reads its table. That holds just what this job has searched, so an
 * alternative that another engine found is searched again. Most moves need no such work. */
static GomokuEngine *get_searcher(Grader *grader)
{
    const GomokuReviewJob *job = grader->job;
    if (!grader->table_is_ready && grader->has_other)
        gomoku_coach_find_alternative(grader->engine, grader->limits, &job->game, job->move);
    else if (!grader->table_is_ready)
        gomoku_engine_forget(grader->engine);
    grader->table_is_ready = true;
    return grader->engine;
}

static void take_win(GomokuNote *note)
{
    if (note->win.kind == GOMOKU_PROOF_NONE)
        return;
    note->evaluation = gomoku_evaluation_of_proof(&note->win);
    note->best = note->win.moves[0];
}

static void prove_win(Grader *grader, const GomokuGame *game, GomokuNote *note, GomokuLimits limits)
{
    if (note->evaluation.is_proved)
        return;
    gomoku_engine_solve(get_searcher(grader), game, &limits, &note->win);
    take_win(note);
    charge_nodes(grader);
}

/* The opponent turns out to have been lost, so its reply is a mistake only if it ignores a threat.
 */
static void regrade_reply(const Grader *grader, GomokuEvaluation evaluation)
{
    GomokuNote *next = &grader->job->next;
    next->evaluation = evaluation;
    if (gomoku_grade_is_fault(next->grade))
        next->grade = next->ignores_threat ? GOMOKU_GRADE_MISTAKE : GOMOKU_GRADE_OK;
}

/* There was a win. The move may win too, only more slowly. */
static void look_for_slower_win(Grader *grader)
{
    const GomokuReviewJob *job = grader->job;
    if (job->note.win.moves[0] == job->move) {
        regrade_reply(grader, gomoku_evaluation_reverse(job->note.evaluation));
        return;
    }
    if (job->next.evaluation.is_proved || !reaches(grader, get_played_score(grader), CLEARLY_SAFE))
        return;

    const GomokuLimits limits = deep_limits(grader);
    const GomokuLine reply =
        gomoku_coach_search(get_searcher(grader), &grader->after, &limits, NULL, 0);
    charge_nodes(grader);
    if (seems_won(-reply.score))
        regrade_reply(grader, (GomokuEvaluation){.score = reply.score});
}

static bool seems_faulty(const Grader *grader)
{
    const int played = get_played_score(grader);
    if (seems_won(-grader->other.score))
        return false;
    return seems_won(-played) || seems_won(grader->other.score) ||
           get_chance(grader->other.score) - get_chance(played) >= MISTAKE_DROP;
}

/* The played move has the rest of the game behind its score, so search the alternative deeper. */
static void search_deeper(Grader *grader)
{
    GomokuReviewJob *job = grader->job;
    const int score = grader->other.score;
    const bool is_settled = seems_won(-get_played_score(grader)) &&
                            reaches(grader, score, CLEARLY_SAFE) &&
                            !reaches(grader, score, PROMISING);
    if (!seems_won(score) && !is_settled) {
        grader->other =
            search_others(get_searcher(grader), &job->game, job->move, deep_limits(grader));
        charge_nodes(grader);
    }
    if (seems_won(grader->other.score))
        prove_win(grader, &job->game, &job->note, deep_limits(grader));
}

/* Finds the evaluation of the best move, to compare with that of the played one. */
static void compare_with_others(Grader *grader)
{
    GomokuReviewJob *job = grader->job;
    if (!job->note.evaluation.is_proved) {
        find_alternative(grader);
        if (seems_faulty(grader))
            search_deeper(grader);
    }
    if (job->note.evaluation.is_proved) {
        look_for_slower_win(grader);
        return;
    }

    const int played = get_played_score(grader);
    if (grader->other.score > played) {
        job->note.evaluation.score = grader->other.score;
        job->note.best = grader->other.moves[0];
    }
    /* If the reply is a fault, this proof was already tried when it was graded. */
    if (seems_faulty(grader) && seems_won(-played) && !gomoku_grade_is_fault(job->next.grade))
        prove_win(grader, &grader->after, &job->next, deep_limits(grader));
}

/* Tries to prove a decided score, so that the graph can show it as certain. */
static void prove_evaluation(Grader *grader)
{
    GomokuReviewJob *job = grader->job;
    GomokuEvaluation *evaluation = &job->note.evaluation;
    const GomokuLimits limits = quick_limits(grader);
    if (seems_won(evaluation->score)) {
        prove_win(grader, &job->game, &job->note, limits);
    } else if (seems_won(-evaluation->score) && gomoku_evaluation_is_won(job->next.evaluation)) {
        GomokuLine loss;
        gomoku_engine_solve_loss(get_searcher(grader), &job->game, &limits, &loss);
        evaluation->is_proved = loss.kind != GOMOKU_PROOF_NONE;
    }
}

/* The solver takes any win. The one that is shown should be short, and agree with the hint. */
static void shorten_win(Grader *grader, const GomokuGame *game, GomokuNote *note)
{
    if (note->win.kind == GOMOKU_PROOF_NONE)
        return;
    const GomokuLimits limits = gomoku_limits_with_nodes(grader->limits, SHORTEN_NODES);
    GomokuLine win;
    gomoku_coach_find_win(get_searcher(grader), game, &limits, &win);
    if (win.kind != GOMOKU_PROOF_NONE && win.length <= note->win.length &&
        (game != &grader->job->game || win.moves[0] != grader->job->move)) {
        note->win = win;
        take_win(note);
    }
}

/* Where everything loses, the search prefers a four that only puts the end off. */
static GomokuPoint choose_block(const Grader *grader)
{
    const GomokuGame *game = &grader->job->game;
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    if (gomoku_points_contain(&stops, grader->job->note.best))
        return grader->job->note.best;
    GomokuPoint moves[GOMOKU_MAX_STONES];
    const int count = gomoku_engine_rank_moves(grader->engine, game, moves);
    for (int i = 0; i < count; i++) {
        if (gomoku_points_contain(&stops, moves[i]))
            return moves[i];
    }
    return stops.items[0];
}

static void explain_fault(Grader *grader)
{
    GomokuReviewJob *job = grader->job;
    GomokuNote *note = &job->note;
    note->ignores_threat = gomoku_threats_find_ignored(&job->game, job->move).count > 0;
    if (note->ignores_threat && gomoku_evaluation_seems_lost(note->evaluation))
        note->best = choose_block(grader);
    shorten_win(grader, &job->game, note);
    if (!gomoku_grade_is_fault(job->next.grade))
        shorten_win(grader, &grader->after, &job->next);
}

void gomoku_coach_grade(GomokuEngine *engine, const GomokuLimits *limits, GomokuReviewJob *job)
{
    Grader grader = {.engine = engine, .limits = limits, .job = job, .after = job->game};
    GomokuNote *note = &job->note;
    gomoku_game_replay(&grader.after, job->move, NULL);

    /* The search can overlook a long chain of fours. */
    const GomokuLimits quick = quick_limits(&grader);
    *note = (GomokuNote){.evaluation.score = get_played_score(&grader), .best = job->move};
    gomoku_engine_solve_fours(engine, &job->game, &quick, &note->win);
    take_win(note);

    const bool was_forced = is_forced(&job->game, job->move);
    if (job->may_blame && !was_forced && !seems_won(get_played_score(&grader)))
        compare_with_others(&grader);
    if (job->may_blame || was_forced)
        note->grade = gomoku_grade_move(&job->game, job->move, note->evaluation,
                                        gomoku_evaluation_reverse(job->next.evaluation));
    if (gomoku_grade_is_fault(note->grade))
        explain_fault(&grader);
    else if (!note->evaluation.is_proved)
        prove_evaluation(&grader);
}

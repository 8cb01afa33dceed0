#include "coach/grade.h"

#include "coach/threats.h"
#include "coach/win.h"
#include "engine/chances.h"

enum {
    GLANCE_NODES = 30000,
    SHORTEN_NODES = 150000,
    MOST_NODES = 1000000,
    SPARE_SHARE = 5, /* a closer look may take one in so many of the spare nodes */
    /* In per cent. */
    MISTAKE_DROP = 25,
    HOPE = 10, /* with less, giving up the rest is no clear mistake */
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
} Trial;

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
    return gomoku_board_find_winning_row(&game->board, move, gomoku_color_other(game->turn))
                   .length > 0 &&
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
    const bool is_mistake = drop >= (gomoku_evaluation_seems_lost(played) ? HOPE : MISTAKE_DROP) ||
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

static bool reaches(const Trial *trial, int score, int bar)
{
    return score >= gomoku_score_calibrate(bar, &trial->job->game.board);
}

static int get_played_score(const Trial *trial)
{
    return -trial->job->next.evaluation.score;
}

static GomokuLimits glance(const Trial *trial)
{
    return gomoku_limits_with_nodes(trial->limits, GLANCE_NODES);
}

static GomokuLimits closer_look(const Trial *trial)
{
    return gomoku_limits_with_nodes(
        trial->limits, CLAMP(trial->job->spare_nodes / SPARE_SHARE, GLANCE_NODES, MOST_NODES));
}

static void pay(const Trial *trial)
{
    trial->job->spare_nodes -= (gint64)gomoku_engine_count_nodes(trial->engine);
}

static void search_others(Trial *trial, GomokuLimits limits)
{
    const GomokuReviewJob *job = trial->job;
    trial->other = gomoku_coach_search(trial->engine, &job->game, &limits, &job->move, 1);
    if (trial->other.length == 0)
        trial->other.score = -GOMOKU_SCORE_WIN;
}

static void take_win(GomokuNote *note)
{
    if (note->win.kind == GOMOKU_PROOF_NONE)
        return;
    note->evaluation = gomoku_evaluation_of_proof(&note->win);
    note->best = note->win.moves[0];
}

static void prove_win(const Trial *trial, const GomokuGame *game, GomokuNote *note,
                      GomokuLimits limits)
{
    if (note->evaluation.is_proved)
        return;
    gomoku_engine_solve(trial->engine, game, &limits, &note->win);
    take_win(note);
    pay(trial);
}

/* The opponent turns out to have been lost, so only ignoring a threat can be held against it. */
static void excuse_reply(const Trial *trial, GomokuEvaluation evaluation)
{
    GomokuNote *next = &trial->job->next;
    next->evaluation = evaluation;
    if (gomoku_grade_is_fault(next->grade))
        next->grade = next->ignores_threat ? GOMOKU_GRADE_MISTAKE : GOMOKU_GRADE_OK;
}

/* There was a win. The move may win too, only more slowly. */
static void look_for_slower_win(const Trial *trial)
{
    const GomokuReviewJob *job = trial->job;
    if (job->note.win.moves[0] == job->move) {
        excuse_reply(trial, gomoku_evaluation_reverse(job->note.evaluation));
        return;
    }
    if (job->next.evaluation.is_proved || !reaches(trial, get_played_score(trial), CLEARLY_SAFE))
        return;

    const GomokuLimits limits = closer_look(trial);
    const GomokuLine reply = gomoku_coach_search(trial->engine, &trial->after, &limits, NULL, 0);
    pay(trial);
    if (seems_won(-reply.score))
        excuse_reply(trial, (GomokuEvaluation){.score = reply.score});
}

static bool seems_faulty(const Trial *trial)
{
    const int played = get_played_score(trial);
    if (seems_won(-trial->other.score))
        return false;
    return seems_won(-played) || seems_won(trial->other.score) ||
           get_chance(trial->other.score) - get_chance(played) >= MISTAKE_DROP;
}

/* The game itself has tested the move that was played, so its rival deserves a second search. */
static void look_closer(Trial *trial)
{
    GomokuReviewJob *job = trial->job;
    const int score = trial->other.score;
    const bool is_settled = seems_won(-get_played_score(trial)) &&
                            reaches(trial, score, CLEARLY_SAFE) &&
                            !reaches(trial, score, PROMISING);
    if (!seems_won(score) && !is_settled) {
        search_others(trial, closer_look(trial));
        pay(trial);
    }
    if (seems_won(trial->other.score))
        prove_win(trial, &job->game, &job->note, closer_look(trial));
}

/* Settles how the position stood, and how the move left it. */
static void compare_with_others(Trial *trial)
{
    GomokuReviewJob *job = trial->job;
    if (!job->note.evaluation.is_proved) {
        search_others(trial, glance(trial));
        if (seems_faulty(trial))
            look_closer(trial);
    }
    if (job->note.evaluation.is_proved) {
        look_for_slower_win(trial);
        return;
    }

    const int played = get_played_score(trial);
    if (trial->other.score > played) {
        job->note.evaluation.score = trial->other.score;
        job->note.best = trial->other.moves[0];
    }
    /* Where the reply was blamed, its grade rests on a try at this proof already. */
    if (seems_faulty(trial) && seems_won(-played) && !gomoku_grade_is_fault(job->next.grade))
        prove_win(trial, &trial->after, &job->next, closer_look(trial));
}

/* So that the graph can tell a proof from a belief where nobody is blamed, too. */
static void prove_evaluation(const Trial *trial)
{
    GomokuReviewJob *job = trial->job;
    GomokuEvaluation *evaluation = &job->note.evaluation;
    const GomokuLimits limits = glance(trial);
    if (seems_won(evaluation->score)) {
        prove_win(trial, &job->game, &job->note, limits);
    } else if (seems_won(-evaluation->score) && gomoku_evaluation_is_won(job->next.evaluation)) {
        GomokuLine loss;
        gomoku_engine_solve_loss(trial->engine, &job->game, &limits, &loss);
        evaluation->is_proved = loss.kind != GOMOKU_PROOF_NONE;
    }
}

/* The solver takes any win. One that is spoken of should be short, and the one a hint gives. */
static void shorten_win(const Trial *trial, const GomokuGame *game, GomokuNote *note)
{
    if (note->win.kind == GOMOKU_PROOF_NONE)
        return;
    const GomokuLimits limits = gomoku_limits_with_nodes(trial->limits, SHORTEN_NODES);
    GomokuLine win;
    gomoku_coach_find_win(trial->engine, game, &limits, &win);
    if (win.kind != GOMOKU_PROOF_NONE && win.length <= note->win.length &&
        (game != &trial->job->game || win.moves[0] != trial->job->move)) {
        note->win = win;
        take_win(note);
    }
}

/* Where everything loses, the search prefers a four that only puts the end off. */
static GomokuPoint choose_block(const Trial *trial)
{
    const GomokuGame *game = &trial->job->game;
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    if (gomoku_points_contain(&stops, trial->job->note.best))
        return trial->job->note.best;
    GomokuPoint moves[GOMOKU_MAX_STONES];
    const int count = gomoku_engine_rank_moves(trial->engine, game, moves);
    for (int i = 0; i < count; i++) {
        if (gomoku_points_contain(&stops, moves[i]))
            return moves[i];
    }
    return stops.items[0];
}

static void explain_fault(const Trial *trial)
{
    GomokuReviewJob *job = trial->job;
    GomokuNote *note = &job->note;
    note->ignores_threat = gomoku_threats_find_ignored(&job->game, job->move).count > 0;
    if (note->ignores_threat && gomoku_evaluation_seems_lost(note->evaluation))
        note->best = choose_block(trial);
    shorten_win(trial, &job->game, note);
    if (!gomoku_grade_is_fault(job->next.grade))
        shorten_win(trial, &trial->after, &job->next);
}

void gomoku_coach_grade(GomokuEngine *engine, const GomokuLimits *limits, GomokuReviewJob *job)
{
    Trial trial = {.engine = engine, .limits = limits, .job = job, .after = job->game};
    GomokuNote *note = &job->note;
    gomoku_game_replay(&trial.after, job->move, NULL);
    gomoku_engine_forget(engine);

    /* The search can overlook a long chain of fours. */
    const GomokuLimits quick = glance(&trial);
    *note = (GomokuNote){.evaluation.score = get_played_score(&trial), .best = job->move};
    gomoku_engine_solve_fours(engine, &job->game, &quick, &note->win);
    take_win(note);

    const bool was_forced = is_forced(&job->game, job->move);
    if (job->may_blame && !was_forced && !seems_won(get_played_score(&trial)))
        compare_with_others(&trial);
    if (job->may_blame || was_forced)
        note->grade = gomoku_grade_move(&job->game, job->move, note->evaluation,
                                        gomoku_evaluation_reverse(job->next.evaluation));
    if (gomoku_grade_is_fault(note->grade))
        explain_fault(&trial);
    else if (!note->evaluation.is_proved)
        prove_evaluation(&trial);
}

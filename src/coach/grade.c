#include "coach/grade.h"

#include "coach/threats.h"
#include "engine/chances.h"

enum {
    GLANCE_NODES = 30000,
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
    GomokuCase *job;
    GomokuGame after;
    GomokuVariation other; /* the best move that was not played */
} Trial;

const char *gomoku_grade_get_code(GomokuGrade grade)
{
    static const char *const codes[] = {
        [GOMOKU_GRADE_OK] = "ok",           [GOMOKU_GRADE_FORCED] = "forced",
        [GOMOKU_GRADE_MISTAKE] = "mistake", [GOMOKU_GRADE_MISSED_WIN] = "missed-win",
        [GOMOKU_GRADE_LOSING] = "losing",
    };
    return codes[grade];
}

static int get_chance(int score)
{
    return gomoku_outlook_get_chance((GomokuOutlook){.score = score});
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
    return -trial->job->next.outlook.score;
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
    const GomokuCase *job = trial->job;
    trial->other = gomoku_coach_search(trial->engine, &job->game, &limits, &job->move, 1);
    if (trial->other.length == 0)
        trial->other.score = -GOMOKU_SCORE_WIN;
}

static void take_win(GomokuNote *note)
{
    if (note->win.kind != GOMOKU_PROOF_NONE)
        note->outlook = (GomokuOutlook){GOMOKU_SCORE_WIN - note->win.length, true};
}

static void prove_win(const Trial *trial, const GomokuGame *game, GomokuNote *note,
                      GomokuLimits limits)
{
    if (note->outlook.is_proved)
        return;
    gomoku_engine_solve(trial->engine, game, &limits, &note->win);
    take_win(note);
    pay(trial);
}

static bool is_forced(const GomokuCase *job)
{
    const GomokuGame *game = &job->game;
    if (job->move == GOMOKU_PASS)
        return gomoku_game_must_pass(game);
    return gomoku_board_find_winning_row(&game->board, job->move, gomoku_color_other(game->turn))
                   .length > 0 &&
           gomoku_game_get_ban(game, job->move) == GOMOKU_BAN_NONE &&
           gomoku_threats_find_fives(&game->board, game->turn).count == 0;
}

/* The opponent turns out to have been lost, so its move cannot be blamed. */
static void excuse_reply(const Trial *trial, GomokuOutlook outlook)
{
    GomokuNote *next = &trial->job->next;
    next->outlook = outlook;
    if (gomoku_grade_is_fault(next->grade))
        next->grade = GOMOKU_GRADE_OK;
}

/* There was a win. The move may win too, only more slowly. */
static bool keeps_win(const Trial *trial)
{
    const GomokuCase *job = trial->job;
    if (job->note.win.line[0] == job->move) {
        excuse_reply(trial, (GomokuOutlook){-job->note.outlook.score, true});
        return true;
    }
    if (job->next.outlook.is_proved || !reaches(trial, get_played_score(trial), CLEARLY_SAFE))
        return false;

    const GomokuLimits limits = closer_look(trial);
    const GomokuVariation reply =
        gomoku_coach_search(trial->engine, &trial->after, &limits, NULL, 0);
    pay(trial);
    if (seems_won(-reply.score))
        excuse_reply(trial, (GomokuOutlook){.score = reply.score});
    return seems_won(-reply.score);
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
    GomokuCase *job = trial->job;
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

static GomokuGrade weigh(Trial *trial)
{
    GomokuCase *job = trial->job;
    if (!job->note.outlook.is_proved) {
        search_others(trial, glance(trial));
        if (seems_faulty(trial))
            look_closer(trial);
    }
    if (job->note.outlook.is_proved)
        return keeps_win(trial) ? GOMOKU_GRADE_OK : GOMOKU_GRADE_MISSED_WIN;

    const int played = get_played_score(trial);
    job->note.outlook.score = MAX(played, trial->other.score);
    if (!seems_faulty(trial))
        return GOMOKU_GRADE_OK;
    /* Where the reply was blamed, its grade rests on a try at this proof already. */
    if (seems_won(-played) && !gomoku_grade_is_fault(job->next.grade))
        prove_win(trial, &trial->after, &job->next, closer_look(trial));
    if (gomoku_outlook_is_won(job->next.outlook))
        return GOMOKU_GRADE_LOSING;
    const int drop = get_chance(trial->other.score) - get_chance(played);
    return drop >= (seems_won(-played) ? HOPE : MISTAKE_DROP) ? GOMOKU_GRADE_MISTAKE
                                                              : GOMOKU_GRADE_OK;
}

/* So that the graph can tell a proof from a belief where nobody is blamed, too. */
static void prove_outlook(const Trial *trial)
{
    GomokuCase *job = trial->job;
    GomokuOutlook *outlook = &job->note.outlook;
    const GomokuLimits limits = glance(trial);
    if (seems_won(outlook->score)) {
        prove_win(trial, &job->game, &job->note, limits);
    } else if (seems_won(-outlook->score) && gomoku_outlook_is_won(job->next.outlook)) {
        GomokuProof loss;
        gomoku_engine_solve_loss(trial->engine, &job->game, &limits, &loss);
        outlook->is_proved = loss.kind != GOMOKU_PROOF_NONE;
    }
}

static void explain_fault(const Trial *trial)
{
    GomokuCase *job = trial->job;
    GomokuNote *note = &job->note;
    if (note->grade == GOMOKU_GRADE_MISSED_WIN)
        gomoku_reason_init(&note->better, &job->game, note->win.line[0], &note->win);
    else
        gomoku_reason_init(&note->better, &job->game, trial->other.line[0], NULL);
    note->was_hint = gomoku_engine_hint(trial->engine, &job->game) == job->move;
}

void gomoku_coach_grade(GomokuEngine *engine, const GomokuLimits *limits, GomokuCase *job)
{
    Trial trial = {.engine = engine, .limits = limits, .job = job, .after = job->game};
    GomokuNote *note = &job->note;
    gomoku_game_replay(&trial.after, job->move, NULL);
    gomoku_engine_forget(engine);

    /* The search can overlook a long chain of fours. */
    const GomokuLimits quick = glance(&trial);
    *note = (GomokuNote){.outlook.score = get_played_score(&trial)};
    gomoku_engine_solve_fours(engine, &job->game, &quick, &note->win);
    take_win(note);

    if (is_forced(job))
        note->grade = GOMOKU_GRADE_FORCED;
    else if (job->may_blame && !seems_won(get_played_score(&trial)))
        note->grade = weigh(&trial);
    if (gomoku_grade_is_fault(note->grade))
        explain_fault(&trial);
    else if (!note->outlook.is_proved)
        prove_outlook(&trial);
}

#include "coach/review.h"

enum {
    SPARE_NODES = 6000000,
    SPARE_NODES_PER_MOVE = 20000,
    LAST_POSITION_NODES = 200000,
    /* Beside the chances that a fault threw away, in per cent. */
    WEIGHT_OF_PROOF = 30,
    WEIGHT_OF_LAST_CHANCE = 200,
};

struct GomokuReview {
    GomokuGame game;
    GomokuColor winner; /* perhaps by a declaration, which `game` no longer has */
    int n_given;
    int n_waiting; /* the positions from this one on have their notes */
    gint64 spare_nodes;
    GomokuNote *notes;
};

GomokuReview *gomoku_review_new(const GomokuGame *game, int n_given)
{
    GomokuReview *review = g_new(GomokuReview, 1);
    *review = (GomokuReview){
        .game = *game,
        .winner = gomoku_game_get_winner(game),
        .n_given = n_given,
        .n_waiting = game->n_moves + 1,
        .spare_nodes = SPARE_NODES,
        .notes = g_new0(GomokuNote, game->n_moves + 1),
    };
    /* A resignation or a fallen flag proves nothing about the position. */
    gomoku_game_reopen(&review->game);
    return review;
}

void gomoku_review_free(GomokuReview *review)
{
    g_free(review->notes);
    g_free(review);
}

void gomoku_review_take_job(const GomokuReview *review, GomokuCase *job)
{
    const int index = review->n_waiting - 1;
    const bool is_last = index == review->game.n_moves;
    *job = (GomokuCase){
        .game = gomoku_review_get_position(review, index),
        .move = is_last ? GOMOKU_NO_POINT : review->game.moves[index],
        .may_blame = index >= review->n_given,
        .spare_nodes = review->spare_nodes + SPARE_NODES_PER_MOVE,
    };
    if (!is_last)
        job->next = review->notes[index + 1];
}

static void assess_last_position(GomokuEngine *engine, const GomokuLimits *limits, GomokuCase *job)
{
    if (job->game.result != GOMOKU_RESULT_NONE) {
        job->note.outlook = gomoku_outlook_of_result(&job->game);
        return;
    }
    const GomokuLimits budget = gomoku_limits_with_nodes(limits, LAST_POSITION_NODES);
    gomoku_engine_forget(engine);
    job->note.outlook.score = gomoku_coach_search(engine, &job->game, &budget, NULL, 0).score;
    if (job->note.outlook.score <= -GOMOKU_SCORE_DECIDED) {
        GomokuProof loss;
        gomoku_engine_solve_loss(engine, &job->game, &budget, &loss);
        job->note.outlook.is_proved = loss.kind != GOMOKU_PROOF_NONE;
        return;
    }
    gomoku_engine_solve(engine, &job->game, &budget, &job->note.win);
    if (job->note.win.kind != GOMOKU_PROOF_NONE)
        job->note.outlook = (GomokuOutlook){GOMOKU_SCORE_WIN - job->note.win.length, true};
}

void gomoku_review_run_job(GomokuEngine *engine, const GomokuLimits *limits, GomokuCase *job)
{
    if (job->move == GOMOKU_NO_POINT)
        assess_last_position(engine, limits, job);
    else
        gomoku_coach_grade(engine, limits, job);
}

void gomoku_review_finish_job(GomokuReview *review, const GomokuCase *job)
{
    const int index = --review->n_waiting;
    g_assert(index == job->game.n_moves);
    review->spare_nodes = MAX(job->spare_nodes, 0);
    review->notes[index] = job->note;
    if (index < review->game.n_moves)
        review->notes[index + 1] = job->next;
}

void gomoku_review_run(GomokuReview *review, GomokuEngine *engine)
{
    while (!gomoku_review_is_done(review)) {
        GomokuCase job;
        gomoku_review_take_job(review, &job);
        gomoku_review_run_job(engine, &(GomokuLimits){0}, &job);
        gomoku_review_finish_job(review, &job);
    }
}

bool gomoku_review_is_done(const GomokuReview *review)
{
    return review->n_waiting == 0;
}

double gomoku_review_get_progress(const GomokuReview *review)
{
    return 1 - (double)review->n_waiting / (review->game.n_moves + 1);
}

const GomokuGame *gomoku_review_get_game(const GomokuReview *review)
{
    return &review->game;
}

GomokuGame gomoku_review_get_position(const GomokuReview *review, int index)
{
    GomokuGame game = review->game;
    gomoku_game_rewind(&game, index);
    return game;
}

const GomokuNote *gomoku_review_get_note(const GomokuReview *review, int index)
{
    return index >= review->n_waiting && index <= review->game.n_moves ? &review->notes[index]
                                                                       : NULL;
}

GomokuOutlook gomoku_review_get_outlook(const GomokuReview *review, int index, GomokuColor color)
{
    const GomokuOutlook outlook = review->notes[index].outlook;
    return gomoku_game_get_mover(&review->game, index) == color ? outlook
                                                                : gomoku_outlook_reverse(outlook);
}

/* The loser's last fault, or -1. */
static int find_last_chance(const GomokuReview *review)
{
    const GomokuColor winner = review->winner;
    for (int i = review->game.n_moves - 1; i >= review->n_waiting && winner != GOMOKU_EMPTY; i--) {
        if (gomoku_grade_is_fault(review->notes[i].grade) &&
            gomoku_game_get_mover(&review->game, i) != winner)
            return i;
    }
    return -1;
}

static int weigh_fault(const GomokuReview *review, int index, int last_chance)
{
    const GomokuNote *note = &review->notes[index];
    if (!gomoku_grade_is_fault(note->grade))
        return 0;
    const int drop = gomoku_outlook_get_chance(note->outlook) -
                     gomoku_outlook_get_chance(gomoku_outlook_reverse(note[1].outlook));
    return MAX(drop, 1) + (note->grade != GOMOKU_GRADE_MISTAKE ? WEIGHT_OF_PROOF : 0) +
           (index == last_chance ? WEIGHT_OF_LAST_CHANCE : 0);
}

/* A point that is overlooked for several moves running, by either side, is one moment. */
static bool is_told(const GomokuReview *review, int index, const int *moments, int count)
{
    for (int i = 0; i < count; i++) {
        if (review->notes[moments[i]].better.move == review->notes[index].better.move)
            return true;
    }
    return false;
}

int gomoku_review_find_moments(const GomokuReview *review, int moments[GOMOKU_MAX_MOMENTS])
{
    const int last_chance = find_last_chance(review);
    int count = 0;
    for (; count < GOMOKU_MAX_MOMENTS; count++) {
        int heaviest = -1;
        int most = 0;
        for (int i = review->n_waiting; i < review->game.n_moves; i++) {
            const int weight = weigh_fault(review, i, last_chance);
            if (weight > most && !is_told(review, i, moments, count)) {
                heaviest = i;
                most = weight;
            }
        }
        if (heaviest < 0)
            break;
        int place = count;
        for (; place > 0 && moments[place - 1] > heaviest; place--)
            moments[place] = moments[place - 1];
        moments[place] = heaviest;
    }
    return count;
}

#include "coach/review.h"

#include "coach/lookahead.h"

enum {
    SPARE_NODES = 3000000,
    SPARE_NODES_PER_MOVE = 20000,
    LAST_POSITION_NODES = 200000,
    /* A moment's weight is its drop in chances, and more for a win short enough to see. */
    SHORT_WIN_WEIGHT = 240,
    WEIGHT_PER_MOVE = 20,
    VIEWER_WEIGHT = 1000,
    /* Before a resignation or a loss on time, a smaller drop decided nothing. */
    LEAST_DECIDING_DROP = 10,
};

struct GomokuReview {
    GomokuGame game;
    GomokuColor winner; /* perhaps by a declaration, which `game` no longer has */
    int n_given;
    int n_waiting;     /* the positions from this one on have their notes */
    int turning_point; /* the move by which the game was lost, or -1 */
    gint64 spare_nodes;
    GomokuNote *notes;
    GomokuLookahead *lookahead; /* or NULL */
};

GomokuReview *gomoku_review_new(const GomokuGame *game, int n_given)
{
    GomokuReview *review = g_new(GomokuReview, 1);
    *review = (GomokuReview){
        .game = *game,
        .winner = gomoku_game_get_winner(game),
        .n_given = n_given,
        .n_waiting = game->n_moves + 1,
        .turning_point = -1,
        .spare_nodes = SPARE_NODES,
        .notes = g_new0(GomokuNote, game->n_moves + 1),
    };
    /* A resignation or a loss on time proves nothing about the position. */
    gomoku_game_reopen(&review->game);
    return review;
}

void gomoku_review_free(GomokuReview *review)
{
    g_clear_pointer(&review->lookahead, gomoku_lookahead_free);
    g_free(review->notes);
    g_free(review);
}

void gomoku_review_use_second_core(GomokuReview *review)
{
    if (review->lookahead == NULL && g_get_num_processors() > 1)
        review->lookahead = gomoku_lookahead_new(&review->game, review->n_given);
}

void gomoku_review_take_job(const GomokuReview *review, GomokuReviewJob *job)
{
    const int index = review->n_waiting - 1;
    const bool is_last = index == review->game.n_moves;
    *job = (GomokuReviewJob){
        .game = gomoku_review_get_position(review, index),
        .move = is_last ? GOMOKU_NO_POINT : review->game.moves[index],
        .may_blame = index >= review->n_given,
        .spare_nodes = review->spare_nodes + SPARE_NODES_PER_MOVE,
    };
    if (!is_last)
        job->next = review->notes[index + 1];
    if (review->lookahead != NULL)
        gomoku_lookahead_supply(review->lookahead, job);
}

static void assess_last_position(GomokuEngine *engine, const GomokuLimits *limits,
                                 GomokuReviewJob *job)
{
    GomokuNote *note = &job->note;
    note->best = GOMOKU_NO_POINT;
    if (job->game.result != GOMOKU_RESULT_NONE) {
        note->evaluation = gomoku_evaluation_of_result(&job->game);
        return;
    }
    const GomokuLimits budget = gomoku_limits_with_nodes(limits, LAST_POSITION_NODES);
    gomoku_engine_forget(engine);
    const GomokuLine best = gomoku_coach_search(engine, &job->game, &budget, NULL, 0);
    note->evaluation.score = best.score;
    note->best = best.length > 0 ? best.moves[0] : GOMOKU_PASS;
    if (gomoku_evaluation_seems_lost(note->evaluation)) {
        GomokuLine loss;
        gomoku_engine_solve_loss(engine, &job->game, &budget, &loss);
        note->evaluation.is_proved = loss.kind != GOMOKU_PROOF_NONE;
        return;
    }
    gomoku_engine_solve(engine, &job->game, &budget, &note->win);
    if (note->win.kind != GOMOKU_PROOF_NONE) {
        note->evaluation = gomoku_evaluation_of_proof(&note->win);
        note->best = note->win.moves[0];
    }
}

void gomoku_review_run_job(GomokuEngine *engine, const GomokuLimits *limits, GomokuReviewJob *job)
{
    if (job->move == GOMOKU_NO_POINT)
        assess_last_position(engine, limits, job);
    else
        gomoku_coach_grade(engine, limits, job);
}

int gomoku_review_get_drop(const GomokuReview *review, int index)
{
    const GomokuNote *note = &review->notes[index];
    return gomoku_evaluation_get_chance(note->evaluation) -
           gomoku_evaluation_get_chance(gomoku_evaluation_reverse(note[1].evaluation));
}

/* Highest for a fault in a position that was not lost, then for any fault, then by the drop in
 * chances. Of equal moves, the later is the turning point. */
static int rate_turning_point(const GomokuReview *review, int index)
{
    enum { BETTER_MOVE = 1, ANY_FAULT = 1000, DECIDING_FAULT };
    const GomokuNote *note = &review->notes[index];
    if (gomoku_grade_is_fault(note->grade))
        return gomoku_evaluation_seems_lost(note->evaluation) ? ANY_FAULT : DECIDING_FAULT;
    return note->best != review->game.moves[index]
               ? BETTER_MOVE + MAX(gomoku_review_get_drop(review, index), 0)
               : 0;
}

static void find_turning_point(GomokuReview *review)
{
    const GomokuGame *game = &review->game;
    int greatest = 0;
    for (int i = review->n_given; i < game->n_moves && review->winner != GOMOKU_EMPTY; i++) {
        if (gomoku_game_get_mover(game, i) != review->winner &&
            rate_turning_point(review, i) >= greatest) {
            greatest = rate_turning_point(review, i);
            review->turning_point = i;
        }
    }
    if (greatest == 0)
        return;
    GomokuNote *note = &review->notes[review->turning_point];
    const int least_drop = game->result != GOMOKU_RESULT_NONE ? 1 : LEAST_DECIDING_DROP;
    if (!gomoku_grade_is_fault(note->grade) &&
        gomoku_review_get_drop(review, review->turning_point) >= least_drop)
        note->grade = GOMOKU_GRADE_TURNING_POINT;
}

void gomoku_review_finish_job(GomokuReview *review, const GomokuReviewJob *job)
{
    const int index = --review->n_waiting;
    g_assert(index == job->game.n_moves);
    review->spare_nodes = MAX(job->spare_nodes, 0);
    review->notes[index] = job->note;
    if (index < review->game.n_moves)
        review->notes[index + 1] = job->next;
    if (gomoku_review_is_done(review)) {
        g_clear_pointer(&review->lookahead, gomoku_lookahead_free);
        find_turning_point(review);
    }
}

void gomoku_review_run(GomokuReview *review, GomokuEngine *engine)
{
    gomoku_review_use_second_core(review);
    while (!gomoku_review_is_done(review)) {
        GomokuReviewJob job;
        gomoku_review_take_job(review, &job);
        gomoku_review_run_job(engine, &(GomokuLimits){0}, &job);
        gomoku_review_finish_job(review, &job);
    }
}

void gomoku_review_restore(GomokuReview *review, const GomokuNote *notes)
{
    memcpy(review->notes, notes, (review->game.n_moves + 1) * sizeof *notes);
    review->n_waiting = 0;
    /* That grade is given last, and was no fault while the turning point was chosen. */
    for (int i = 0; i < review->game.n_moves; i++) {
        if (notes[i].grade == GOMOKU_GRADE_TURNING_POINT)
            review->turning_point = i;
    }
    if (review->turning_point < 0)
        find_turning_point(review);
}

GomokuReview *gomoku_review_dup_transformed(const GomokuReview *review, int symmetry)
{
    const int size = review->game.board.rules.size;
    GomokuReview *copy = g_memdup2(review, sizeof *review);
    copy->lookahead = NULL;
    copy->notes = g_memdup2(review->notes, (review->game.n_moves + 1) * sizeof *review->notes);
    gomoku_game_transform(&copy->game, symmetry);
    for (int i = 0; i <= copy->game.n_moves; i++) {
        GomokuNote *note = &copy->notes[i];
        note->best = gomoku_point_transform(note->best, symmetry, size);
        for (int k = 0; k < note->win.length; k++)
            note->win.moves[k] = gomoku_point_transform(note->win.moves[k], symmetry, size);
    }
    return copy;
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

GomokuEvaluation gomoku_review_get_evaluation(const GomokuReview *review, int index,
                                              GomokuColor color)
{
    const GomokuEvaluation evaluation = review->notes[index].evaluation;
    return gomoku_game_get_mover(&review->game, index) == color
               ? evaluation
               : gomoku_evaluation_reverse(evaluation);
}

static int weigh_moment(const GomokuReview *review, int index, GomokuColor viewer)
{
    const GomokuNote *note = &review->notes[index];
    const GomokuLine *win = note->grade == GOMOKU_GRADE_MISSED_WIN ? &note->win : &note[1].win;
    int weight = MAX(gomoku_review_get_drop(review, index), 1);
    if (win->kind != GOMOKU_PROOF_NONE)
        weight += MAX(SHORT_WIN_WEIGHT - WEIGHT_PER_MOVE * gomoku_proof_count_moves(win), 0);
    return weight + (gomoku_game_get_mover(&review->game, index) == viewer ? VIEWER_WEIGHT : 0);
}

/* A point that one side overlooks for several moves running is one moment. */
static bool is_repeat(const GomokuReview *review, int index, const int *moments, int count)
{
    for (int i = 0; i < count; i++) {
        if ((moments[i] - index) % 2 == 0 &&
            review->notes[moments[i]].best == review->notes[index].best)
            return true;
    }
    return false;
}

int gomoku_review_find_moments(const GomokuReview *review, GomokuColor viewer,
                               int moments[GOMOKU_MAX_MOMENTS])
{
    int count = 0;
    if (review->turning_point >= 0)
        moments[count++] = review->turning_point;
    for (; count < GOMOKU_MAX_MOMENTS; count++) {
        int heaviest = -1;
        int most = 0;
        for (int i = review->n_waiting; i < review->game.n_moves; i++) {
            if (gomoku_grade_is_fault(review->notes[i].grade) &&
                weigh_moment(review, i, viewer) > most && !is_repeat(review, i, moments, count)) {
                heaviest = i;
                most = weigh_moment(review, i, viewer);
            }
        }
        if (heaviest < 0)
            break;
        int place = count;
        for (; place > 0 && weigh_moment(review, moments[place - 1], viewer) < most; place--)
            moments[place] = moments[place - 1];
        moments[place] = heaviest;
    }
    return count;
}

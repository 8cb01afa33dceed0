#include "coach/puzzles/training.h"

#include <math.h>

enum {
    FIRST_RATING = 520, /* which starts with a win in one or two */
    FIRST_DEVIATION = 350,
    LEAST_RATING = 100,
    EASE = 120,    /* puzzles are picked this far below the rating, to solve two in three */
    VARIETY = 160, /* and give or take this much, so that the kinds take turns */
    DAYS_AWAY = 3,
    /* More than any difference of ratings. */
    TIER = 10000,
};

void gomoku_training_init(GomokuTraining *training)
{
    *training = (GomokuTraining){
        .rating = {FIRST_RATING, FIRST_DEVIATION},
        .missed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .skipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void gomoku_training_clear(GomokuTraining *training)
{
    g_clear_pointer(&training->missed, g_hash_table_unref);
    g_clear_pointer(&training->skipped, g_hash_table_unref);
}

GomokuTry gomoku_try_of_attempt(const GomokuAttempt *attempt)
{
    if (gomoku_attempt_is_wrong(attempt) || attempt->help >= GOMOKU_HELP_POINT)
        return GOMOKU_TRY_MISSED;
    return attempt->help == GOMOKU_HELP_CLUE ? GOMOKU_TRY_WITH_CLUE : GOMOKU_TRY_UNAIDED;
}

/* 0 unless it was missed. */
static int get_due_day(const GomokuTraining *training, const GomokuPuzzle *puzzle)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(training->missed, puzzle->key));
}

bool gomoku_training_is_due(const GomokuTraining *training, const GomokuPuzzle *puzzle, int today)
{
    const int day = get_due_day(training, puzzle);
    /* A day too far ahead was set by a wrong clock. */
    return day != 0 && (day <= today || day > today + 2 * DAYS_AWAY);
}

static void rate(GomokuTraining *training, const GomokuPuzzle *puzzle, GomokuTry result, int today)
{
    static const double scores[] = {
        [GOMOKU_TRY_UNAIDED] = 1, [GOMOKU_TRY_WITH_CLUE] = 0.5, [GOMOKU_TRY_MISSED] = 0};
    GomokuRating rating = gomoku_glicko_age(training->rating, today - training->rated_day);
    rating = gomoku_glicko_update(rating, gomoku_puzzle_get_rating(puzzle), scores[result]);
    /* A newcomer may be a child or a master, and an easy puzzle says little about which. */
    if (training->n_rated < GOMOKU_N_PLACING_PUZZLES)
        rating.deviation = FIRST_DEVIATION;
    /* In whole points, so that the changes shown add up. */
    rating.value = round(MAX(rating.value, LEAST_RATING));
    training->rating = rating;
    training->rated_day = today;
    training->n_rated++;
}

void gomoku_training_record(GomokuTraining *training, const GomokuPuzzle *puzzle, GomokuTry result,
                            bool was_solved, int today)
{
    training->was_repeat = get_due_day(training, puzzle) != 0;
    if (!training->was_repeat && !was_solved)
        rate(training, puzzle, result, today);
    if (result == GOMOKU_TRY_MISSED)
        g_hash_table_insert(training->missed, g_strdup(puzzle->key),
                            GINT_TO_POINTER(today + DAYS_AWAY));
    else if (gomoku_training_is_due(training, puzzle, today))
        g_hash_table_remove(training->missed, puzzle->key);
}

/* The lower, the sooner. Due puzzles take turns with new ones, so that no visit is all repeats. */
static int rank(const GomokuTraining *training, const GomokuPuzzle *puzzle, int today)
{
    const guint32 hash = (g_str_hash(puzzle->key) ^ (guint32)training->n_rated) * 2654435761U;
    const int misfit = ABS(gomoku_puzzle_get_rating(puzzle) + EASE - (int)training->rating.value) +
                       (int)((hash >> 16) % VARIETY);
    if (g_hash_table_contains(training->skipped, puzzle->key))
        return 3 * TIER + misfit;
    if (gomoku_training_is_due(training, puzzle, today))
        return (training->was_repeat ? TIER : -TIER) + misfit;
    return (get_due_day(training, puzzle) != 0 ? 2 * TIER : 0) + misfit;
}

const GomokuPuzzle *gomoku_training_pick(const GomokuTraining *training, GHashTable *solved,
                                         int today)
{
    int count = 0;
    const GomokuPuzzle *puzzles = gomoku_puzzles_get_all(&count);
    const GomokuPuzzle *daily = gomoku_puzzle_get_daily(today);
    const GomokuPuzzle *best = NULL;
    int least = G_MAXINT;
    for (const GomokuPuzzle *puzzle = puzzles; puzzle < puzzles + count; puzzle++) {
        if (g_hash_table_contains(solved, puzzle->key) &&
            !gomoku_training_is_due(training, puzzle, today))
            continue;
        /* Today's Puzzle has a card of its own. */
        const int place = rank(training, puzzle, today) + (puzzle == daily ? 2 * TIER : 0);
        if (place < least) {
            least = place;
            best = puzzle;
        }
    }
    return best;
}

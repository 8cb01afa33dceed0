/* A player who follows every hint, against Hard, from level openings with both colours. Each game
 * is reviewed, and each promised win is also played out against Master. Each core plays a game.
 * Usage: coach_bench_hints [GAMES [FIRST-OPENING]] */
#include "coach/hint.h"
#include "coach/review.h"

enum { N_GAMES = 100, LARGE_SHARE = 5, MASTER_NODES = 200000 };

static const double least_wins = 0.95;
static const double most_faults = 0.02;
static const double median_seconds = 0.2;
static const double slowest_seconds = 1;

typedef struct {
    int n_games;
    int n_wins;
    int n_hints;
    int n_by_hard; /* hints that are Hard's first choice */
    int n_faults;
    int n_promises;
    int n_broken;
    GArray *seconds;
} Tally;

static GomokuHint ask(GomokuEngine *engine, const GomokuGame *game, Tally *tally)
{
    g_autoptr(GTimer) timer = g_timer_new();
    GomokuHint hint;
    gomoku_coach_hint(engine, game, false, &(GomokuLimits){0}, &hint);
    const double seconds = g_timer_elapsed(timer, NULL);
    g_array_append_val(tally->seconds, seconds);
    return hint;
}

/* Plays a promised win out. It is broken unless each hint is nearer to the five than the last. */
static void play_out(GomokuEngine *engine, GomokuGame *game, GomokuHint hint, GomokuLevel defender,
                     guint32 seed, Tally *tally)
{
    tally->n_promises++;
    while (gomoku_game_play(game, hint.reason.move, NULL) && game->result == GOMOKU_RESULT_NONE) {
        const int promised = hint.reason.proof.length;
        const GomokuLimits limits = {.max_nodes = MASTER_NODES};
        gomoku_game_play(
            game,
            gomoku_engine_play_rung(engine, game, gomoku_level_get_rung(defender), seed, &limits),
            NULL);
        if (game->result == GOMOKU_RESULT_NONE)
            hint = ask(engine, game, tally);
        if (hint.reason.proof.kind == GOMOKU_PROOF_NONE || hint.reason.proof.length >= promised) {
            tally->n_broken++;
            return;
        }
    }
}

static void play_game(GomokuEngine *engine, GomokuGame *game, GomokuColor follower, guint32 seed,
                      Tally *tally)
{
    while (game->result == GOMOKU_RESULT_NONE) {
        if (game->turn != follower) {
            gomoku_game_play(game, gomoku_engine_choose_move(engine, game, GOMOKU_LEVEL_HARD, seed),
                             NULL);
            continue;
        }
        const GomokuHint hint = ask(engine, game, tally);
        if (hint.reason.proof.kind != GOMOKU_PROOF_NONE) {
            GomokuGame against_master = *game;
            play_out(engine, &against_master, hint, GOMOKU_LEVEL_MASTER, seed, tally);
            play_out(engine, game, hint, GOMOKU_LEVEL_HARD, seed, tally);
            return;
        }
        gomoku_game_play(game, hint.reason.move, NULL);
    }
}

static void review_game(GomokuEngine *engine, const GomokuGame *game, int n_given,
                        GomokuColor follower, Tally *tally)
{
    g_autoptr(GomokuReview) review = gomoku_review_new(game, n_given);
    gomoku_review_run(review, engine);
    tally->n_games++;
    tally->n_wins += gomoku_game_get_winner(game) == follower;
    for (int i = n_given; i < game->n_moves; i++) {
        const GomokuGame position = gomoku_review_get_position(review, i);
        GomokuPoint moves[GOMOKU_MAX_STONES];
        if (position.turn != follower || gomoku_engine_rank_moves(engine, &position, moves) == 0)
            continue;
        tally->n_hints++;
        tally->n_by_hard += moves[0] == game->moves[i];
        tally->n_faults += gomoku_grade_is_fault(gomoku_review_get_note(review, i)->grade);
    }
}

static int compare_seconds(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* True if the targets are met. */
static bool report(const char *name, const Tally *tally)
{
    g_array_sort(tally->seconds, compare_seconds);
    const double median = g_array_index(tally->seconds, double, tally->seconds->len / 2);
    const double slowest = g_array_index(tally->seconds, double, tally->seconds->len - 1);
    g_print("%-10s %3d of %3d  %3d of %4d  %5.0f%%  %3d of %3d  %5.2f s %5.2f s\n", name,
            tally->n_wins, tally->n_games, tally->n_faults, tally->n_hints,
            100.0 * tally->n_by_hard / tally->n_hints, tally->n_broken, tally->n_promises, median,
            slowest);
    return tally->n_wins >= least_wins * tally->n_games &&
           tally->n_faults <= most_faults * tally->n_hints && tally->n_broken == 0 &&
           median < median_seconds && slowest < slowest_seconds;
}

typedef struct {
    GomokuGame game;
    int number;
    Tally tally;
} Job;

static void run_job(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    Job *job = data;
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const int n_given = job->game.n_moves;
    play_game(engine, &job->game, job->number % 2, job->number, &job->tally);
    review_game(engine, &job->game, n_given, job->number % 2, &job->tally);
}

static void add_up(Tally *sum, const Tally *part)
{
    sum->n_games += part->n_games;
    sum->n_wins += part->n_wins;
    sum->n_hints += part->n_hints;
    sum->n_by_hard += part->n_by_hard;
    sum->n_faults += part->n_faults;
    sum->n_promises += part->n_promises;
    sum->n_broken += part->n_broken;
    g_array_append_vals(sum->seconds, part->seconds->data, part->seconds->len);
}

static bool run_rules(const GomokuRules *rules, int n_games, int first)
{
    g_autofree char *name = gomoku_rules_to_string(rules);
    g_autofree char *path =
        g_strdup_printf("%s/openings/%s.txt", g_getenv("GOMOKU_TEST_DATA"), name);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);
    g_auto(GStrv) openings = g_strsplit(g_strstrip(text), "\n", -1);

    g_autofree Job *jobs = g_new0(Job, n_games);
    GThreadPool *pool = g_thread_pool_new(run_job, NULL, (int)g_get_num_processors(), TRUE, NULL);
    for (int i = 0; i < n_games; i++) {
        jobs[i].number = i;
        jobs[i].tally.seconds = g_array_new(FALSE, FALSE, sizeof(double));
        gomoku_game_init(&jobs[i].game, rules);
        gomoku_game_play_text(&jobs[i].game, openings[(first + i / 2) % g_strv_length(openings)],
                              NULL);
        g_thread_pool_push(pool, &jobs[i], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);

    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    Tally tally = {.seconds = seconds};
    for (int i = 0; i < n_games; i++) {
        add_up(&tally, &jobs[i].tally);
        g_array_unref(jobs[i].tally.seconds);
    }
    return report(name, &tally);
}

int main(int argc, char **argv)
{
    const int n_games = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : N_GAMES;
    const int first = argc > 2 ? (int)g_ascii_strtoll(argv[2], NULL, 10) : 0;
    bool passes = true;
    g_print("rules      games won   faulted      Hard's  broken      median  slowest\n");
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        const int share = preset == GOMOKU_PRESET_LARGE ? LARGE_SHARE : 1;
        passes &= run_rules(&rules, MAX(n_games / share, 1), first);
    }
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}

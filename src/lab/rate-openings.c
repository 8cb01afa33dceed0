/* Works out coach/opening-figures.inc. For each number of offers, an opening is worth what Black's
 * last offer is worth after White's best fourth move. Every fourth move in the central 7×7 gets a
 * short search, and those that come close to the best for some number get longer ones. */
#include "coach/opening-figures.h"
#include "coach/opening-moves.h"
#include "lab/commands.h"

enum { FOURTH_REACH = 3, MAX_FOURTHS = 7 * 7, DEFAULT_NODES = 16000000 };

/* How many fourth moves each round searches, and its share of the nodes in per cent. */
static const struct {
    int n_fourths;
    int share;
} rounds[] = {{MAX_FOURTHS, 25}, {12, 30}, {5, 45}};

typedef struct {
    GomokuPoint move;
    int scores[GOMOKU_MAX_RATED_OFFERS]; /* Black's, with the best fifth move, the second… */
    int best_place; /* among the fourth moves, for the number of offers that suits it most */
    int total_places;
} Fourth;

static int list_fourths(const GomokuGame *game, Fourth fourths[MAX_FOURTHS])
{
    const int centre = game->board.rules.size / 2;
    int count = 0;
    for (int row = centre - FOURTH_REACH; row <= centre + FOURTH_REACH; row++) {
        for (int column = centre - FOURTH_REACH; column <= centre + FOURTH_REACH; column++) {
            if (gomoku_is_distinct_move(game, NULL, gomoku_point_at(column, row)))
                fourths[count++] = (Fourth){.move = gomoku_point_at(column, row)};
        }
    }
    return count;
}

static void search_fourth(GomokuEngine *engine, const GomokuGame *game, Fourth *fourth,
                          guint64 nodes)
{
    GomokuGame next = *game;
    gomoku_game_play(&next, fourth->move, NULL);
    const GomokuRanking fifths = gomoku_coach_rank_distinct_moves(
        engine, &next, NULL, GOMOKU_MAX_RATED_OFFERS, &(GomokuLimits){.max_nodes = nodes});
    for (int i = 0; i < GOMOKU_MAX_RATED_OFFERS; i++)
        fourth->scores[i] = fifths.moves[i].score;
}

static int compare_places(gconstpointer first, gconstpointer second, G_GNUC_UNUSED gpointer data)
{
    const Fourth *a = first;
    const Fourth *b = second;
    return a->best_place != b->best_place ? a->best_place - b->best_place
                                          : a->total_places - b->total_places;
}

static void sort_by_places(Fourth *fourths, int count)
{
    for (Fourth *fourth = fourths; fourth < fourths + count; fourth++) {
        fourth->best_place = count;
        fourth->total_places = 0;
        for (int n = 0; n < GOMOKU_MAX_RATED_OFFERS; n++) {
            int place = 0;
            for (int i = 0; i < count; i++)
                place += fourths[i].scores[n] < fourth->scores[n];
            fourth->best_place = MIN(fourth->best_place, place);
            fourth->total_places += place;
        }
    }
    g_qsort_with_data(fourths, count, sizeof *fourths, compare_places, NULL);
}

static void rate(GomokuEngine *engine, const GomokuNamedOpening *opening, guint64 nodes,
                 GString *text)
{
    GomokuGame game;
    Fourth fourths[MAX_FOURTHS] = {0};
    gomoku_named_opening_play(opening, &game);
    gomoku_engine_forget(engine);
    int count = list_fourths(&game, fourths);
    for (size_t round = 0; round < G_N_ELEMENTS(rounds); round++) {
        count = MIN(count, rounds[round].n_fourths);
        for (int i = 0; i < count; i++)
            search_fourth(engine, &game, &fourths[i], nodes * rounds[round].share / 100 / count);
        sort_by_places(fourths, count);
    }

    g_string_append_printf(text, "/* %-3s */ {", opening->code);
    for (int n = 0; n < GOMOKU_MAX_RATED_OFFERS; n++) {
        const Fourth *best = fourths;
        for (int i = 1; i < count; i++)
            best = fourths[i].scores[n] < best->scores[n] ? &fourths[i] : best;
        g_string_append_printf(text, "%s{%d, \"%s\"}", n > 0 ? ", " : "", best->scores[n],
                               gomoku_point_name(best->move).text);
    }
    g_string_append(text, "},\n");
}

bool gomoku_lab_rate_openings(GStrv *arguments, GError **error)
{
    int nodes = DEFAULT_NODES;
    const GOptionEntry options[] = {
        {"nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "For each opening (16000000)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "OUTPUT", options, 1, error))
        return false;
    if (nodes < 1) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                            "--nodes must be at least 1");
        return false;
    }

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "/* Written by gomoku-lab rate-openings --nodes=%d. */\n", nodes);
    for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS; i++) {
        const gsize start = text->len;
        rate(engine, gomoku_named_opening_get(i), (guint64)nodes, text);
        g_printerr("%s", text->str + start);
    }
    return gomoku_lab_write((*arguments)[1], text->str, (gssize)text->len, error);
}

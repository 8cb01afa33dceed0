/* How long large files take to open: to be read, with the first game's details and warnings. */
#include "record/details.h"
#include "record/formats.h"
#include "record/search.h"

#include <sys/resource.h>

enum { N_GAMES = 200000, N_MOVES = 36, N_PLAYERS = 8000, N_EVENTS = 3500 };

static const struct {
    const char *name;
    const char *start;
    const char *part;
    const char *end;
} shapes[] = {
    {"SGF of bare moves", "(;GM[4];B[hh]", "(;W[ig];B[ih];W[gh];B[jh];W[kh];B[jg])", ")"},
    {"SGF in GB2312", "(;CA[gb2312];B[hh]", "(;W[ig]LB[ih:A];B[ih]C[\xba\xda\xca\xa4];W[gh])", ")"},
    {"SGF of many games", "",
     "(;GM[1]SZ[19]PB[Ann]PW[Bo];B[hh];W[ig];B[ih];W[gh];B[jh];W[kh];B[jg];W[kf];B[jf];W[ji];B[je];"
     "W[ao];B[jd])\n",
     ""},
    {".psq", "Piskvorky 15x15, 11:11, 0\n", "10,11,250\n", "-1\n"},
    {"move text", "", "h8,   i9,   j10,   k11,   ", ""},
    {"PlayOK", "",
     "[Site \"PlayOK\"]\n[Black \"Ann\"]\n[White \"Bo\"]\n\n"
     "1. c3 k12 2. e4 black 3. d4 d3 4. e3 f5 5. c5 g6 0-1\n\n",
     ""},
    {".bdt", "", "2020,1=[Ann,Bo,+,88999878A8B8A9BAAAA7AB11AC,77,R,]\n", ""},
};

static double time_opening(size_t shape, gsize length)
{
    GString *text = g_string_new(shapes[shape].start);
    while (text->len < length)
        g_string_append(text, shapes[shape].part);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, shapes[shape].end));

    const gint64 start = g_get_monotonic_time();
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, &error);
    g_assert_no_error(error);
    G_GNUC_UNUSED g_auto(GomokuDetails) details = gomoku_record_dup_details(records->pdata[0]);
    g_strfreev(gomoku_record_dup_warnings(records->pdata[0]));
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static void append_game(GString *text, GRand *rand, int id)
{
    enum { SIDE = 9, MARGIN = 3 };
    const int event = g_rand_int_range(rand, 0, N_EVENTS);
    const int black = g_rand_int_range(rand, 0, N_PLAYERS);
    g_string_append_printf(
        text,
        "<game id=\"%d\" publisher=\"9\" tournament=\"%d\" round=\"7\" rule=\"1\" black=\"%d\" "
        "white=\"%d\" bresult=\"1\" btime=\"80\" wtime=\"95\" opening=\"19\" alt=\"a1\" "
        "swap=\"R\">\n<move>",
        id, event, black, g_rand_int_range(rand, 0, N_PLAYERS));
    bool is_taken[SIDE * SIDE] = {false};
    for (int n_moves = 0; n_moves < N_MOVES;) {
        const int i = g_rand_int_range(rand, 0, SIDE * SIDE);
        if (is_taken[i])
            continue;
        is_taken[i] = true;
        g_string_append(text, n_moves++ > 0 ? " " : "");
        g_string_append(
            text, gomoku_point_name(gomoku_point_at(MARGIN + i % SIDE, MARGIN + i / SIDE)).text);
    }
    g_string_append(text, "</move>\n</game>\n");
}

static GBytes *make_archive(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    GString *text = g_string_new("<?xml version=\"1.0\"?>\n<database>\n<rules>\n"
                                 "<rule id=\"1\" name=\"RIF\"/>\n</rules>\n<players>\n");
    for (int i = 0; i < N_PLAYERS; i++)
        g_string_append_printf(text, "<player id=\"%d\" name=\"Player\" surname=\"No%d\"/>\n", i,
                               i);
    g_string_append(text, "</players>\n<tournaments>\n");
    for (int i = 0; i < N_EVENTS; i++)
        g_string_append_printf(
            text, "<tournament id=\"%d\" name=\"Open Championship %d\" start=\"2020-05-04\"/>\n", i,
            i);
    g_string_append(text, "</tournaments>\n<games>\n");
    for (int i = 0; i < N_GAMES; i++)
        append_game(text, rand, i);
    return g_string_free_to_bytes(g_string_append(text, "</games>\n</database>\n"));
}

/* First, so that the process's peak of memory is this file's. */
static void time_archive(void)
{
    g_autoptr(GBytes) bytes = make_archive();
    const gint64 start = g_get_monotonic_time();
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    const gint64 read = g_get_monotonic_time();
    g_assert_true(records != NULL && records->len == N_GAMES);
    g_autoptr(GArray) found = gomoku_records_search(records, "no123 open", NULL);
    const gint64 searched = g_get_monotonic_time();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print(".rif of %d games of %d moves, %zu MB: read in %.1f s, at most %ld MB of memory, "
            "%u games found in %.0f ms\n\n",
            N_GAMES, N_MOVES, g_bytes_get_size(bytes) >> 20,
            (double)(read - start) / G_USEC_PER_SEC, usage.ru_maxrss >> 10, found->len,
            (double)(searched - read) / 1000);
}

int main(void)
{
    time_archive();
    g_print("%-18s %9s %9s\n", "", "1 MB", "10 MB");
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const double small = time_opening(i, 1000000);
        g_print("%-18s %6.0f ms %6.0f ms\n", shapes[i].name, small, time_opening(i, 10000000));
    }
    return EXIT_SUCCESS;
}

/* Saving one game into its file loses nothing else of that file. */
#include "record/formats.h"
#include "storage/in-place.h"
#include "support/support.h"

#define OURS "(;gm[4] AddBlack[aa]\r\n C[a \\] ) (; b];W[hh](;B[ii])(;B[jj]))"
#define OTHER "(;GM[4]  PB[Zoë]ZZ[?];B[cc])"
#define EDITED "(;GM[4];B[dd])"

static const struct {
    const char *opened;
    guint index;
    const char *now;   /* the file when it is saved, if that differs */
    const char *saved; /* NULL if saving is refused */
} files[] = {
    {OURS, 0, NULL, EDITED},
    {"\ufeffHi (; you,\n" OTHER " and " OURS "\r\n" OTHER "bye", 1, NULL,
     "\ufeffHi (; you,\n" OTHER " and " EDITED "\r\n" OTHER "bye"},
    /* Games that the reader leaves out or gives up on. */
    {"(;GM[3];B[aa])" OURS "(;B[aa];W[b", 0, NULL, "(;GM[3];B[aa])" EDITED "(;B[aa];W[b"},
    {OURS OURS, 1, NULL, OURS EDITED},
    /* Another program's changes. */
    {OURS OTHER, 0, OURS "(;PB[New])", EDITED "(;PB[New])"},
    {OURS, 0, OTHER OURS, OTHER EDITED},
    {OURS OTHER, 0, "(;GM[4];B[ee])" OTHER, NULL},
    {OURS OURS, 0, "(;GM[4];B[ee])" OURS, NULL},
    {OURS, 0, "", NULL},
    /* Parts of the game itself that were not read, and text that may have been misread. */
    {"(;GM[4];B[aa];W[bb] ??? ;B[cc])", 0, NULL, NULL},
    {"(;GM[4];B[aa];W[bb];B[c", 0, NULL, NULL},
    {OURS "(;CA[ISO-8859-1]PB[Zo\xeb];B[aa])", 0, NULL, NULL},
};

START_TEST(only_that_game_is_replaced_or_nothing_is)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "games.sgf", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(files[_i].opened, strlen(files[_i].opened));
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    g_autofree char *sgf = gomoku_formats_write(records->pdata[files[_i].index], GOMOKU_FORMAT_SGF);
    const char *now = files[_i].now != NULL ? files[_i].now : files[_i].opened;
    write_file(folder, "games.sgf", now);

    g_autoptr(GError) error = NULL;
    const GomokuGameInFile old = {files[_i].index, records->len, sgf};
    const bool is_saved = gomoku_write_in_place(path, &old, EDITED "\n", &error);
    g_autofree char *after = read_file(path, NULL);
    ck_assert_str_eq(after, files[_i].saved != NULL ? files[_i].saved : now);
    ck_assert(is_saved == (files[_i].saved != NULL));
    ck_assert(is_saved || error->domain == GOMOKU_IN_PLACE_ERROR);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_that_game_is_replaced_or_nothing_is, 0, G_N_ELEMENTS(files));
}

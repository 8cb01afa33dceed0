#include "storage/reviews.h"

#include "config.h"
#include "storage/write-file.h"

/* Another version's engine may grade differently. */
#define HEADER "gomoku-review " GOMOKU_VERSION "\n"

/* A note is a line of these numbers, and then the moves of its win. */
enum { SCORE, IS_PROVED, BEST, GRADE, IGNORES_THREAT, PROOF_KIND, N_FIELDS };

static char *dup_path(const char *folder, const GomokuGame *game, int n_given)
{
    const int size = game->board.rules.size;
    g_autofree char *rules = gomoku_rules_to_string(&game->board.rules);
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%s %d %d %d %d ", rules, size, n_given, game->turn, game->result);
    for (int i = 0; i < size * size; i++)
        g_string_append_c(key, "xo."[game->board.stones[gomoku_point_nth(i, size)]]);
    for (int i = 0; i < game->n_moves; i++)
        g_string_append(key, gomoku_point_name(game->moves[i]).text);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key->str, -1);
    return g_build_filename(folder, "reviews", name, NULL);
}

static char *dup_seal(const char *path, const char *notes)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *sum =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)name, strlen(name), notes, -1);
    return g_strconcat(HEADER, sum, "\n", NULL);
}

static void read_note(const char *line, GomokuNote *note)
{
    g_auto(GStrv) words = g_strsplit(line, " ", N_FIELDS + GOMOKU_MAX_MOVES);
    int fields[N_FIELDS] = {0};
    for (int i = 0; words[i] != NULL; i++) {
        const int number = (int)g_ascii_strtoll(words[i], NULL, 10);
        *(i < N_FIELDS ? &fields[i] : &note->win.moves[note->win.length++]) = number;
    }
    note->evaluation = (GomokuEvaluation){fields[SCORE], fields[IS_PROVED] != 0};
    note->best = fields[BEST];
    note->grade = CLAMP(fields[GRADE], GOMOKU_GRADE_OK, GOMOKU_GRADE_LOSING);
    note->ignores_threat = fields[IGNORES_THREAT] != 0;
    note->win.kind = fields[PROOF_KIND];
}

GomokuReview *gomoku_kept_review_load(const char *folder, const GomokuGame *game, int n_given)
{
    g_autofree char *path = dup_path(folder, game, n_given);
    g_autofree char *text = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &text, NULL, NULL) || !g_str_has_prefix(text, HEADER))
        return NULL;
    /* The checksum shows that these are the very notes that were written for this game. */
    const char *body = strchr(text + strlen(HEADER), '\n');
    g_autofree char *seal = body != NULL ? dup_seal(path, ++body) : NULL;
    if (seal == NULL || !g_str_has_prefix(text, seal))
        return NULL;

    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    g_autofree GomokuNote *notes = g_new0(GomokuNote, game->n_moves + 1);
    for (int i = 0; i <= game->n_moves && lines[i] != NULL; i++)
        read_note(lines[i], &notes[i]);
    GomokuReview *review = gomoku_review_new(game, n_given);
    gomoku_review_restore(review, notes);
    return review;
}

bool gomoku_kept_review_save(const char *folder, const GomokuGame *game, int n_given,
                             const GomokuReview *review, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i <= game->n_moves; i++) {
        const GomokuNote *note = gomoku_review_get_note(review, i);
        g_string_append_printf(text, "%d %d %d %d %d %d", note->evaluation.score,
                               note->evaluation.is_proved, note->best, note->grade,
                               note->ignores_threat, note->win.kind);
        for (int k = 0; k < note->win.length; k++)
            g_string_append_printf(text, " %d", note->win.moves[k]);
        g_string_append_c(text, '\n');
    }
    g_autofree char *path = dup_path(folder, game, n_given);
    g_autofree char *reviews = g_path_get_dirname(path);
    g_autofree char *seal = dup_seal(path, text->str);
    g_string_prepend(text, seal);
    return gomoku_make_private_folder(reviews, error) &&
           gomoku_write_file(path, text->str, -1, error);
}

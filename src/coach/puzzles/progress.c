#include "coach/puzzles/progress.h"

#include "record/file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum { VERSION = 1 };

#define FILE_NAME "learning.ini"
#define MAIN_GROUP "Learning"
#define DONE_GROUP "Done"
#define OWN_PREFIX "Puzzle "

struct GomokuProgress {
    char *folder;
    GHashTable *done;
    GPtrArray *own_puzzles;
};

static const char *const color_keys[] = {[GOMOKU_BLACK] = "black", [GOMOKU_WHITE] = "white"};

static char *get_text(GKeyFile *file, const char *group, const char *key)
{
    char *text = g_key_file_get_string(file, group, key, NULL);
    return text != NULL ? text : g_strdup("");
}

static bool read_position(GKeyFile *file, const char *group, GomokuGame *game)
{
    g_autofree char *rules_name = get_text(file, group, "rules");
    g_autofree char *turn = get_text(file, group, "turn");
    GomokuRules rules;
    if (!gomoku_rules_parse(rules_name, &rules, NULL))
        return false;
    rules.size = g_key_file_get_integer(file, group, "size", NULL);
    if (rules.size < GOMOKU_MIN_SIZE || rules.size > GOMOKU_MAX_SIZE)
        return false;

    GomokuBoard board;
    GomokuColor mover = GOMOKU_EMPTY;
    gomoku_board_init(&board, &rules);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        g_autofree char *stones = get_text(file, group, color_keys[color]);
        if (!gomoku_board_put_stones(&board, stones, color))
            return false;
        mover = g_str_equal(turn, color_keys[color]) ? color : mover;
    }
    gomoku_game_init_from_board(game, &board, mover);
    return mover != GOMOKU_EMPTY;
}

static bool is_playable(const GomokuGame *game, GomokuPoint point)
{
    GomokuGame trial = *game;
    return point >= 0 && gomoku_game_play(&trial, point, NULL);
}

static bool read_own_puzzles(GKeyFile *file, GPtrArray *puzzles, GError **error)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (int i = 0; groups[i] != NULL; i++) {
        if (!g_str_has_prefix(groups[i], OWN_PREFIX))
            continue;
        g_autofree char *answer = get_text(file, groups[i], "answer");
        GomokuGame game;
        if (!read_position(file, groups[i], &game) ||
            !is_playable(&game, gomoku_point_parse(answer))) {
            g_set_error_literal(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, groups[i]);
            return false;
        }
        GomokuOwnPuzzle *puzzle = g_new(GomokuOwnPuzzle, 1);
        g_strlcpy(puzzle->key.text, groups[i] + strlen(OWN_PREFIX), sizeof puzzle->key.text);
        gomoku_challenge_init(&puzzle->challenge, &game, GOMOKU_GOAL_WIN,
                              gomoku_point_parse(answer));
        g_ptr_array_add(puzzles, puzzle);
    }
    return true;
}

/* Damage is G_KEY_FILE_ERROR_PARSE, and nothing else is. */
static GKeyFile *read_file(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FILE_NAME, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = gomoku_file_read(path, &cause);
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_key_file_set_integer(file, MAIN_GROUP, "version", VERSION);
        return g_steal_pointer(&file);
    }
    if (bytes == NULL) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }

    const bool parses = g_bytes_get_size(bytes) > 0 &&
                        g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, NULL);
    const int version = parses ? g_key_file_get_integer(file, MAIN_GROUP, "version", NULL) : 0;
    if (version == VERSION)
        return g_steal_pointer(&file);
    if (version > VERSION)
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    _("“%s” needs a newer version of Gomoku"), FILE_NAME);
    else
        g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, _("“%s” is damaged"),
                    FILE_NAME);
    return NULL;
}

static bool write_file(const char *folder, GKeyFile *file, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FILE_NAME, NULL);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return gomoku_file_fail(error);
    return g_key_file_save_to_file(file, path, error);
}

static void write_stones(GKeyFile *file, const char *group, const GomokuBoard *board,
                         GomokuColor color)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (gomoku_board_holds(board, point, color))
            g_string_append_printf(text, " %s", gomoku_point_name(point).text);
    }
    g_key_file_set_string(file, group, color_keys[color], g_strchug(text->str));
}

bool gomoku_own_puzzle_add(const char *folder, const GomokuGame *game, GomokuPoint answer,
                           GError **error)
{
    g_return_val_if_fail(is_playable(game, answer), false);

    g_autoptr(GKeyFile) file = read_file(folder, error);
    g_autofree char *group = g_strconcat(OWN_PREFIX, gomoku_puzzle_key(game).text, NULL);
    if (file == NULL || g_key_file_has_group(file, group))
        return file != NULL;

    g_autofree char *rules = gomoku_rules_to_string(&game->board.rules);
    g_key_file_set_string(file, group, "rules", rules);
    g_key_file_set_integer(file, group, "size", game->board.rules.size);
    write_stones(file, group, &game->board, GOMOKU_BLACK);
    write_stones(file, group, &game->board, GOMOKU_WHITE);
    g_key_file_set_string(file, group, "turn", color_keys[game->turn]);
    g_key_file_set_string(file, group, "answer", gomoku_point_name(answer).text);
    return write_file(folder, file, error);
}

GomokuProgress *gomoku_progress_new(const char *folder)
{
    GomokuProgress *progress = g_new(GomokuProgress, 1);
    *progress = (GomokuProgress){
        .folder = g_strdup(folder),
        .done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .own_puzzles = g_ptr_array_new_with_free_func(g_free),
    };
    return progress;
}

void gomoku_progress_free(GomokuProgress *progress)
{
    g_free(progress->folder);
    g_hash_table_unref(progress->done);
    g_ptr_array_unref(progress->own_puzzles);
    g_free(progress);
}

static void set_aside(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FILE_NAME, NULL);
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("learning-damaged-%d.ini", number);
        g_autofree char *kept = g_build_filename(folder, name, NULL);
        if (g_file_test(kept, G_FILE_TEST_EXISTS))
            continue;
        if (g_rename(path, kept) != 0)
            gomoku_file_fail(error);
        else
            g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                        _("The file is damaged, and is kept as “%s”"), name);
        return;
    }
}

bool gomoku_progress_load(GomokuProgress *progress, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GKeyFile) file = read_file(progress->folder, &cause);
    g_ptr_array_set_size(progress->own_puzzles, 0);
    if (file == NULL || !read_own_puzzles(file, progress->own_puzzles, &cause)) {
        g_ptr_array_set_size(progress->own_puzzles, 0);
        if (g_error_matches(cause, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE))
            set_aside(progress->folder, error);
        else
            g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }

    g_auto(GStrv) keys = g_key_file_get_keys(file, DONE_GROUP, NULL, NULL);
    for (int i = 0; keys != NULL && keys[i] != NULL; i++) {
        if (g_key_file_get_boolean(file, DONE_GROUP, keys[i], NULL))
            g_hash_table_add(progress->done, g_strdup(keys[i]));
    }
    return true;
}

bool gomoku_progress_is_done(const GomokuProgress *progress, const char *key)
{
    return g_hash_table_contains(progress->done, key);
}

bool gomoku_progress_mark_done(GomokuProgress *progress, const char *key, GError **error)
{
    if (!g_hash_table_add(progress->done, g_strdup(key)))
        return true;
    g_autoptr(GKeyFile) file = read_file(progress->folder, error);
    if (file == NULL)
        return false;

    /* All of them, in case an earlier write failed. */
    GHashTableIter iter;
    gpointer done = NULL;
    for (g_hash_table_iter_init(&iter, progress->done); g_hash_table_iter_next(&iter, &done, NULL);)
        g_key_file_set_boolean(file, DONE_GROUP, done, TRUE);
    return write_file(progress->folder, file, error);
}

const GPtrArray *gomoku_progress_get_own_puzzles(const GomokuProgress *progress)
{
    return progress->own_puzzles;
}

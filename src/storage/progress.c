#include "storage/progress.h"

#include "record/file.h"
#include "storage/lock.h"
#include "storage/training-keys.h"
#include "storage/write-file.h"

#include <glib/gi18n-lib.h>

enum { VERSION = 1 };

#define FILE_NAME "learning.ini"
#define MAIN_GROUP "Learning"
#define DONE_GROUP "Done"
#define STEP_GROUP "Steps"
#define OWN_PREFIX "Puzzle "

struct GomokuProgress {
    char *folder;
    GHashTable *done;
    GHashTable *steps; /* a lesson's key → the step it was left at */
    GPtrArray *own_puzzles;
    GomokuTraining training;
    GomokuStreak streak;
    bool is_ahead; /* those two hold a change that could not be written */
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

/* Removes damaged puzzles from `file`, and returns false if there were any. */
static bool read_own_puzzles(GKeyFile *file, GPtrArray *puzzles)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    bool is_whole = true;
    for (int i = 0; groups[i] != NULL; i++) {
        if (!g_str_has_prefix(groups[i], OWN_PREFIX))
            continue;
        g_autofree char *answer = get_text(file, groups[i], "answer");
        GomokuGame game;
        if (!read_position(file, groups[i], &game) ||
            !is_playable(&game, gomoku_point_parse(answer))) {
            g_key_file_remove_group(file, groups[i], NULL);
            is_whole = false;
            continue;
        }
        GomokuOwnPuzzle *puzzle = g_new(GomokuOwnPuzzle, 1);
        g_strlcpy(puzzle->key.text, groups[i] + strlen(OWN_PREFIX), sizeof puzzle->key.text);
        gomoku_challenge_init(&puzzle->challenge, &game, GOMOKU_GOAL_WIN,
                              gomoku_point_parse(answer));
        g_ptr_array_add(puzzles, puzzle);
    }
    return is_whole;
}

/* GKeyFile refuses a whole file for one bad line, so each line is tried alone. */
static GKeyFile *parse_good_lines(GBytes *bytes)
{
    g_autofree char *text =
        g_utf8_make_valid(g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "",
                          (gssize)g_bytes_get_size(bytes));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) good = g_string_new("[" MAIN_GROUP "]\n");
    GKeyFile *file = g_key_file_new();
    bool in_puzzle = false;
    for (int i = 0; lines[i] != NULL; i++) {
        const char *line = g_strstrip(lines[i]);
        g_autofree char *trial = g_strconcat("[" MAIN_GROUP "]\n", line, NULL);
        if (g_key_file_load_from_data(file, trial, -1, G_KEY_FILE_NONE, NULL)) {
            g_string_append_printf(good, "%s\n", line);
            in_puzzle = line[0] == '[' ? g_str_has_prefix(line + 1, OWN_PREFIX) : in_puzzle;
        } else if (in_puzzle) {
            /* It may have been the next puzzle's heading, whose keys must not change this one. */
            g_string_append(good, "[" OWN_PREFIX "damaged]\n");
        }
    }
    g_key_file_load_from_data(file, good->str, good->len, G_KEY_FILE_NONE, NULL);
    g_key_file_remove_group(file, OWN_PREFIX "damaged", NULL);
    return file;
}

static GBytes *read_bytes(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FILE_NAME, NULL);
    g_autoptr(GError) cause = NULL;
    GBytes *bytes = gomoku_file_read(path, &cause);
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        char *empty = g_strdup_printf("[" MAIN_GROUP "]\nversion=%d\n", VERSION);
        return g_bytes_new_take(empty, strlen(empty));
    }
    if (bytes == NULL)
        g_propagate_error(error, g_steal_pointer(&cause));
    return bytes;
}

/* All that can be understood, and whether that is everything. Fails only for a newer version. */
static GKeyFile *parse(GBytes *bytes, bool *is_whole, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    *is_whole = g_bytes_get_size(bytes) > 0 &&
                g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, NULL);
    if (!*is_whole) {
        g_key_file_unref(file);
        file = parse_good_lines(bytes);
    }
    const int version = g_key_file_get_integer(file, MAIN_GROUP, "version", NULL);
    if (version > VERSION) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    _("“%s” needs a newer version of Gomoku"), FILE_NAME);
        return NULL;
    }
    *is_whole = *is_whole && version == VERSION;
    g_key_file_set_integer(file, MAIN_GROUP, "version", VERSION);
    return g_steal_pointer(&file);
}

/* For a change. It fails on damage, which only gomoku_progress_load() repairs and reports. */
static GKeyFile *read_file(const char *folder, GError **error)
{
    g_autoptr(GBytes) bytes = read_bytes(folder, error);
    bool is_whole = false;
    g_autoptr(GKeyFile) file = bytes != NULL ? parse(bytes, &is_whole, error) : NULL;
    if (file != NULL && !is_whole)
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, _("“%s” is damaged"), FILE_NAME);
    return is_whole ? g_steal_pointer(&file) : NULL;
}

static bool write_file(const char *folder, GKeyFile *file, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FILE_NAME, NULL);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    return gomoku_write_file(path, text, -1, error);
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

    g_autoptr(GomokuLock) lock = gomoku_lock_folder(folder, error);
    g_autoptr(GKeyFile) file = lock != NULL ? read_file(folder, error) : NULL;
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
        .steps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .own_puzzles = g_ptr_array_new_with_free_func(g_free),
    };
    gomoku_training_init(&progress->training);
    return progress;
}

void gomoku_progress_free(GomokuProgress *progress)
{
    g_free(progress->folder);
    g_hash_table_unref(progress->done);
    g_hash_table_unref(progress->steps);
    g_ptr_array_unref(progress->own_puzzles);
    gomoku_training_clear(&progress->training);
    g_free(progress);
}

/* Keeps a copy of the damaged file, and replaces it with what could be understood. */
static void repair(const char *folder, GBytes *damaged, GKeyFile *understood, GError **error)
{
    g_autofree char *kept = NULL;
    for (int number = 1; kept == NULL || g_file_test(kept, G_FILE_TEST_EXISTS); number++) {
        g_free(kept);
        kept = g_strdup_printf("%s/learning-damaged-%d.ini", folder, number);
    }
    g_autofree char *name = g_path_get_basename(kept);
    if (gomoku_write_file(kept, g_bytes_get_data(damaged, NULL), (gssize)g_bytes_get_size(damaged),
                          error) &&
        write_file(folder, understood, error))
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    _("What is damaged is left out, and the old file is kept as “%s”"), name);
}

bool gomoku_progress_load(GomokuProgress *progress, GError **error)
{
    /* A folder that cannot be locked cannot be written either, but may still be read. */
    G_GNUC_UNUSED g_autoptr(GomokuLock) lock = gomoku_lock_folder(progress->folder, NULL);
    g_autoptr(GBytes) bytes = read_bytes(progress->folder, error);
    bool is_whole = false;
    g_autoptr(GKeyFile) file = bytes != NULL ? parse(bytes, &is_whole, error) : NULL;
    g_ptr_array_set_size(progress->own_puzzles, 0);
    if (file == NULL)
        return false;

    is_whole = read_own_puzzles(file, progress->own_puzzles) && is_whole;
    is_whole = gomoku_training_keys_read(file, &progress->training, &progress->streak) && is_whole;
    if (!is_whole)
        repair(progress->folder, bytes, file, error);

    g_auto(GStrv) keys = g_key_file_get_keys(file, DONE_GROUP, NULL, NULL);
    for (int i = 0; keys != NULL && keys[i] != NULL; i++) {
        if (g_key_file_get_boolean(file, DONE_GROUP, keys[i], NULL))
            g_hash_table_add(progress->done, g_strdup(keys[i]));
    }
    g_auto(GStrv) lessons = g_key_file_get_keys(file, STEP_GROUP, NULL, NULL);
    for (int i = 0; lessons != NULL && lessons[i] != NULL; i++)
        g_hash_table_insert(progress->steps, g_strdup(lessons[i]),
                            get_text(file, STEP_GROUP, lessons[i]));
    return is_whole;
}

bool gomoku_progress_is_done(const GomokuProgress *progress, const char *key)
{
    return g_hash_table_contains(progress->done, key);
}

bool gomoku_progress_mark_done(GomokuProgress *progress, const char *key, GError **error)
{
    if (!g_hash_table_add(progress->done, g_strdup(key)))
        return true;
    g_autoptr(GomokuLock) lock = gomoku_lock_folder(progress->folder, error);
    g_autoptr(GKeyFile) file = lock != NULL ? read_file(progress->folder, error) : NULL;
    if (file == NULL)
        return false;

    /* All of them, in case an earlier write failed. */
    GHashTableIter iter;
    gpointer done = NULL;
    for (g_hash_table_iter_init(&iter, progress->done); g_hash_table_iter_next(&iter, &done, NULL);)
        g_key_file_set_boolean(file, DONE_GROUP, done, TRUE);
    return write_file(progress->folder, file, error);
}

const char *gomoku_progress_get_step(const GomokuProgress *progress, const char *lesson)
{
    return g_hash_table_lookup(progress->steps, lesson);
}

bool gomoku_progress_set_step(GomokuProgress *progress, const char *lesson, const char *step,
                              GError **error)
{
    if (g_strcmp0(step, gomoku_progress_get_step(progress, lesson)) == 0)
        return true;
    if (step != NULL)
        g_hash_table_insert(progress->steps, g_strdup(lesson), g_strdup(step));
    else
        g_hash_table_remove(progress->steps, lesson);

    g_autoptr(GomokuLock) lock = gomoku_lock_folder(progress->folder, error);
    g_autoptr(GKeyFile) file = lock != NULL ? read_file(progress->folder, error) : NULL;
    if (file == NULL)
        return false;
    if (step != NULL)
        g_key_file_set_string(file, STEP_GROUP, lesson, step);
    else
        g_key_file_remove_key(file, STEP_GROUP, lesson, NULL);
    return write_file(progress->folder, file, error);
}

const GPtrArray *gomoku_progress_get_own_puzzles(const GomokuProgress *progress)
{
    return progress->own_puzzles;
}

const GomokuTraining *gomoku_progress_get_training(const GomokuProgress *progress)
{
    return &progress->training;
}

const GomokuStreak *gomoku_progress_get_streak(const GomokuProgress *progress)
{
    return &progress->streak;
}

const GomokuPuzzle *gomoku_progress_pick_puzzle(const GomokuProgress *progress, int today)
{
    return gomoku_training_pick(&progress->training, progress->done, today);
}

void gomoku_progress_skip_puzzle(GomokuProgress *progress, const GomokuPuzzle *puzzle)
{
    g_hash_table_add(progress->training.skipped, g_strdup(puzzle->key));
}

/* Takes up what another window has recorded meanwhile. NULL if the change cannot be written. */
static GKeyFile *begin_training(GomokuProgress *progress, const GomokuLock *lock, GError **error)
{
    GKeyFile *file = lock != NULL ? read_file(progress->folder, error) : NULL;
    if (file != NULL && !progress->is_ahead)
        gomoku_training_keys_read(file, &progress->training, &progress->streak);
    return file;
}

static bool end_training(GomokuProgress *progress, GKeyFile *file, GError **error)
{
    if (file != NULL)
        gomoku_training_keys_write(file, &progress->training, &progress->streak);
    progress->is_ahead = file == NULL || !write_file(progress->folder, file, error);
    return !progress->is_ahead;
}

bool gomoku_progress_record_try(GomokuProgress *progress, const GomokuPuzzle *puzzle,
                                GomokuTry result, int today, GError **error)
{
    g_autoptr(GomokuLock) lock = gomoku_lock_folder(progress->folder, error);
    g_autoptr(GKeyFile) file = begin_training(progress, lock, error);
    gomoku_training_record(&progress->training, puzzle, result,
                           gomoku_progress_is_done(progress, puzzle->key), today);
    return end_training(progress, file, error);
}

bool gomoku_progress_record_daily(GomokuProgress *progress, GomokuLocalDate date, GError **error)
{
    g_autoptr(GomokuLock) lock = gomoku_lock_folder(progress->folder, error);
    g_autoptr(GKeyFile) file = begin_training(progress, lock, error);
    gomoku_streak_add(&progress->streak, date);
    return end_training(progress, file, error);
}

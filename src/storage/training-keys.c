#include "storage/training-keys.h"

#include <math.h>

#define RATING_GROUP "Rating"
#define MISSED_GROUP "Missed"
#define DAILY_GROUP "Daily"

enum { MAX_RATING = 9999, MAX_COUNT = 1000000, MINUTES_A_DAY = 24 * 60 };

static bool read_int(GKeyFile *file, const char *group, const char *key, int least, int most,
                     int *value)
{
    g_autofree char *text = g_key_file_get_string(file, group, key, NULL);
    gint64 number = 0;
    const bool is_sound =
        text != NULL && g_ascii_string_to_signed(text, 10, least, most, &number, NULL);
    *value = (int)number;
    return is_sound;
}

static bool read_day(GKeyFile *file, const char *group, const char *key, int *day)
{
    g_autofree char *text = g_key_file_get_string(file, group, key, NULL);
    g_autofree char *noon = g_strconcat(text != NULL ? text : "", "T12:00:00Z", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);
    if (time != NULL)
        *day = gomoku_local_date_of(time).day;
    return time != NULL;
}

static void write_day(GKeyFile *file, const char *group, const char *key, int day)
{
    g_autoptr(GDate) date = g_date_new_julian(day);
    g_autofree char *text = g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date),
                                            g_date_get_month(date), g_date_get_day(date));
    g_key_file_set_string(file, group, key, text);
}

static bool read_rating(GKeyFile *file, GomokuTraining *training)
{
    int value = 0;
    int deviation = 0;
    int count = 0;
    if (!read_int(file, RATING_GROUP, "value", 0, MAX_RATING, &value) ||
        !read_int(file, RATING_GROUP, "deviation", 1, MAX_RATING, &deviation) ||
        !read_int(file, RATING_GROUP, "puzzles", 1, MAX_COUNT, &count) ||
        !read_day(file, RATING_GROUP, "date", &training->rated_day))
        return !g_key_file_remove_group(file, RATING_GROUP, NULL);
    training->rating = (GomokuRating){value, deviation};
    training->n_rated = count;
    return true;
}

static bool read_missed(GKeyFile *file, GHashTable *missed)
{
    g_auto(GStrv) keys = g_key_file_get_keys(file, MISSED_GROUP, NULL, NULL);
    bool is_whole = true;
    g_hash_table_remove_all(missed);
    for (int i = 0; keys != NULL && keys[i] != NULL; i++) {
        int day = 0;
        if (read_day(file, MISSED_GROUP, keys[i], &day)) {
            g_hash_table_insert(missed, g_strdup(keys[i]), GINT_TO_POINTER(day));
        } else {
            g_key_file_remove_key(file, MISSED_GROUP, keys[i], NULL);
            is_whole = false;
        }
    }
    return is_whole;
}

static bool read_streak(GKeyFile *file, GomokuStreak *streak)
{
    GomokuStreak read = {0};
    if (!read_int(file, DAILY_GROUP, "days", 1, MAX_COUNT, &read.length) ||
        !read_day(file, DAILY_GROUP, "date", &read.last.day) ||
        !read_int(file, DAILY_GROUP, "utc-offset", -MINUTES_A_DAY, MINUTES_A_DAY,
                  &read.last.utc_offset_minutes))
        return !g_key_file_remove_group(file, DAILY_GROUP, NULL);
    *streak = read;
    return true;
}

bool gomoku_training_keys_read(GKeyFile *file, GomokuTraining *training, GomokuStreak *streak)
{
    const bool has_sound_rating = read_rating(file, training);
    const bool has_sound_streak = read_streak(file, streak);
    return read_missed(file, training->missed) && has_sound_rating && has_sound_streak;
}

void gomoku_training_keys_write(GKeyFile *file, const GomokuTraining *training,
                                const GomokuStreak *streak)
{
    if (training->n_rated > 0) {
        g_key_file_set_int64(file, RATING_GROUP, "value", lround(training->rating.value));
        g_key_file_set_int64(file, RATING_GROUP, "deviation", lround(training->rating.deviation));
        g_key_file_set_integer(file, RATING_GROUP, "puzzles", training->n_rated);
        write_day(file, RATING_GROUP, "date", training->rated_day);
    }
    if (streak->length > 0) {
        g_key_file_set_integer(file, DAILY_GROUP, "days", streak->length);
        write_day(file, DAILY_GROUP, "date", streak->last.day);
        g_key_file_set_integer(file, DAILY_GROUP, "utc-offset", streak->last.utc_offset_minutes);
    }

    GHashTableIter iter;
    gpointer key = NULL;
    gpointer day = NULL;
    g_key_file_remove_group(file, MISSED_GROUP, NULL);
    for (g_hash_table_iter_init(&iter, training->missed);
         g_hash_table_iter_next(&iter, &key, &day);)
        write_day(file, MISSED_GROUP, key, GPOINTER_TO_INT(day));
}

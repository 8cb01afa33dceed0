/* The .pos of RenLib and Yixin: the number of moves, then a byte for each. */
#include "record/formats/readers.h"
#include "record/formats/words.h"

enum { SIZE = GOMOKU_STANDARD_SIZE, PASS = 0xf0 };

/* It has no signature, but other files seldom hold their own length and then no byte twice. */
bool gomoku_pos_recognise(const char *bytes, gsize length)
{
    if (length < 2 || (guint8)bytes[0] != length - 1)
        return false;
    bool is_taken[SIZE * SIZE] = {false};
    for (gsize i = 1; i < length; i++) {
        const guint8 code = (guint8)bytes[i];
        if (code == PASS)
            continue;
        if (code >= SIZE * SIZE || is_taken[code])
            return false;
        is_taken[code] = true;
    }
    if (!g_ascii_isspace(bytes[0]) || !g_utf8_validate_len(bytes, length, NULL))
        return true;
    /* A few moves after a blank line may do just that. */
    g_autofree char *text = g_strndup(bytes, length);
    GomokuWords words = gomoku_words_start(text);
    return gomoku_words_next(&words).kind != GOMOKU_WORD_MOVE;
}

void gomoku_pos_read(GomokuReading *reading)
{
    gomoku_reading_start_game(reading, SIZE);
    gomoku_reading_assume_renju(reading);
    for (gsize i = 1; i < reading->length; i++) {
        const guint8 code = (guint8)reading->input[i];
        gomoku_reading_add_move(
            reading,
            code == PASS ? GOMOKU_PASS : gomoku_point_at(code % SIZE, SIZE - 1 - code / SIZE));
    }
}

/* What the readers of all formats share: the games so far, the limits, and how to stop at a fault.
 */
#pragma once

#include "record/formats.h"

enum {
    GOMOKU_MAX_FILE_MEGABYTES = 256,
    GOMOKU_MAX_GAMES = 500000,
    GOMOKU_MAX_GIGABYTES = 2,    /* of memory, for all the games */
    GOMOKU_MAX_NODES = 2000000,  /* in one game */
    GOMOKU_MAX_VALUES = 8000000, /* in one game */
    GOMOKU_PERCENT_FOR_PARSING = 80,
    GOMOKU_UNKNOWN_SIZE = 0,
};

typedef struct {
    GomokuFormat format;
    const char *input; /* text, unless the format is binary */
    gsize length;
    GomokuReadJob *job;
    GomokuPool *pool;
    GPtrArray *games;
    guint n_damaged;
    GPtrArray *warnings; /* about the whole file, or NULL */
    GError *error;       /* which refuses the whole file */

    /* The game being read. */
    GomokuRecord *record;
    GomokuNode *last;
    int size;
    GArray *moves;    /* GomokuPoints, from gomoku_reading_add_move() */
    GString *comment; /* for the last node */
    gsize n_nodes;
    gsize n_values;
    bool has_given_up;
} GomokuReading;

/* An empty array that owns the GomokuRecords put into it. */
GPtrArray *gomoku_reading_new_list(void);

GomokuReading gomoku_reading_start(GomokuReadJob *job);
void gomoku_reading_clear(GomokuReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuReading, gomoku_reading_clear)

/* These return false once the file is refused: for a fault, past a limit, or when cancelled. */
bool gomoku_reading_goes_on(GomokuReading *reading);
bool gomoku_reading_reach(GomokuReading *reading, gsize offset_in_input);
bool gomoku_reading_report(GomokuReading *reading, int percent_done);
bool gomoku_reading_fail(GomokuReading *reading, const char *cause);
void gomoku_reading_warn(GomokuReading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Ends any game before it. An unknown size is found from the moves, at the game's end. */
void gomoku_reading_start_game(GomokuReading *reading, int size);
void gomoku_reading_end_game(GomokuReading *reading);
/* Sets a property of the root to the trimmed text, unless that is NULL, empty or a mere "?". */
void gomoku_reading_set(GomokuReading *reading, const char *name, const char *text);
/* Before the first move. A size that we cannot have refuses the game in the end. */
void gomoku_reading_set_size(GomokuReading *reading, const char *text);
void gomoku_reading_assume_renju(GomokuReading *reading);

static inline int gomoku_reading_count_moves(const GomokuReading *reading)
{
    return (int)reading->moves->len;
}

/* The next move of a game where Black begins. It may be off the board. */
void gomoku_reading_add_move(GomokuReading *reading, GomokuPoint point);
/* All the moves of a text, up to a word that is none. */
void gomoku_reading_add_moves(GomokuReading *reading, const char *text);
/* A line of comment on the last move, or on the game before there is one. */
void gomoku_reading_add_comment(GomokuReading *reading, const char *start, const char *end);

/* Warns that the game is read only up to a move. */
void gomoku_reading_give_up(GomokuReading *reading, int move, const char *cause);
/* The same at the next move, for a word that is none. `example` shows how one is written. */
void gomoku_reading_give_up_on_word(GomokuReading *reading, const char *start, const char *end,
                                    const char *example);
/* Keeps the text that was given up in the record. */
void gomoku_reading_keep_unread(GomokuReading *reading, const char *start, const char *end);

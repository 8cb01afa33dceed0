/* Games in and out of files, in any format. Nothing here shares state, so any thread may call. */
#pragma once

#include "record/record.h"

#include <gio/gio.h>

typedef struct {
    GCancellable *cancellable;
    bool is_never_go; /* the user has named the rules, so what looks like Go opens too */
    int percent_done; /* for another thread to watch, with g_atomic_int_get() */
} GomokuReadJob;

/* Every game in the file, as GomokuRecords: at least one. The format is recognised by content, and
 * is in each record's `format`. For its warnings, see details.h. A root never has a move. */
GPtrArray *gomoku_formats_read(GBytes *bytes, GError **error);
GPtrArray *gomoku_formats_read_full(GBytes *bytes, GomokuReadJob *job, GError **error);

/* UTF-8 in SGF, .psq or move text. */
char *gomoku_formats_write(const GomokuRecord *record, GomokuFormat format);

typedef enum {
    GOMOKU_LOSS_NONE = 0,
    GOMOKU_LOSS_VARIATIONS = 1 << 0,
    GOMOKU_LOSS_COMMENTS = 1 << 1,
    GOMOKU_LOSS_SETUP = 1 << 2,  /* set-up stones become moves, as far as they can */
    GOMOKU_LOSS_PASSES = 1 << 3, /* the file ends before the first one */
    GOMOKU_LOSS_RULES = 1 << 4,
    GOMOKU_LOSS_NAMES = 1 << 5,
    GOMOKU_LOSS_UNPLAYABLE = 1 << 6, /* moves from a fault on, or after the game's end */
    GOMOKU_LOSS_OTHER = 1 << 7,      /* the date, labels, a resignation, unknown properties… */
} GomokuLoss;

/* The GomokuLoss flags for what writing this record would drop. */
unsigned gomoku_formats_get_losses(const GomokuRecord *record, GomokuFormat format);
/* One flag in translated words for a list, such as "variations". */
const char *gomoku_loss_get_label(GomokuLoss loss);

/* Such as ".sgf". Several formats have ".txt". */
const char *gomoku_format_get_extension(GomokuFormat format);
/* By the extension, in any case. False unless it is of a format that can be written. */
bool gomoku_format_from_file_name(const char *name, GomokuFormat *format);
/* Such as "Ann - Bo 2026-12-25.sgf" for the extension ".sgf": safe on any common file system. */
char *gomoku_record_suggest_file_name(const GomokuRecord *record, const char *extension);

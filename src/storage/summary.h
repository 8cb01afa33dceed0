/* What the list of games shows of one game: small enough to keep ten thousand. */
#pragma once

#include "play/state.h"
#include "rules/named-openings.h"

#include <gio/gio.h>

#define GOMOKU_TYPE_SUMMARY (gomoku_summary_get_type())
G_DECLARE_FINAL_TYPE(GomokuSummary, gomoku_summary, GOMOKU, SUMMARY, GObject)

struct _GomokuSummary {
    GObject parent_instance;

    char *path;     /* NULL for the game on the playing screen */
    gint64 started; /* Unix time */
    char *problem;  /* why the file is not a saved game; nothing below is set then */

    GomokuSetup setup;
    GomokuBoard board;
    GomokuRow winning_row;
    const GomokuNamedOpening *opening; /* or NULL */
    GomokuResult result;
    int n_moves;
    bool had_help; /* a hint or an undo */
    bool from_position;
    int n_earlier_games;  /* of its match */
    GomokuMatch finished; /* those, and this one if it is over */
};

GomokuSummary *gomoku_summary_new(const GomokuState *state);
/* Blocks. Never NULL: a file that cannot be read gets a summary that says why. */
GomokuSummary *gomoku_summary_read(const char *path);
/* Of a finished game: who won and how, with its moves, hints and undos. */
const GomokuOutcome *gomoku_summary_get_result(const GomokuSummary *self);

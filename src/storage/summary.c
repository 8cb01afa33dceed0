#include "storage/summary.h"

#include "play/match.h"
#include "storage/save-files.h"

#include <glib/gstdio.h>

G_DEFINE_FINAL_TYPE(GomokuSummary, gomoku_summary, G_TYPE_OBJECT)

GomokuSummary *gomoku_summary_new(const GomokuState *state)
{
    GomokuSummary *self = g_object_new(GOMOKU_TYPE_SUMMARY, NULL);
    self->started = state->started;
    self->setup = state->setup;
    self->board = state->game.board;
    self->winning_row = state->game.winning_row;
    self->opening = gomoku_named_opening_find(&state->game);
    self->result = state->game.result;
    self->n_moves = state->game.n_moves;
    self->had_help = state->n_hints > 0 || state->n_undos > 0;
    self->from_position = state->from_position;
    self->n_earlier_games = state->earlier.n_games;
    self->finished = gomoku_match_get_finished(state);
    return self;
}

GomokuSummary *gomoku_summary_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree GomokuState *state = gomoku_save_files_read(path, &error);
    GomokuSummary *self =
        state != NULL ? gomoku_summary_new(state) : g_object_new(GOMOKU_TYPE_SUMMARY, NULL);
    self->path = g_strdup(path);
    if (state == NULL) {
        GStatBuf status;
        self->started = g_lstat(path, &status) == 0 ? status.st_mtime : 0;
        self->problem = g_strdup(error->message);
    }
    return self;
}

const GomokuOutcome *gomoku_summary_get_result(const GomokuSummary *self)
{
    return &self->finished.games[self->n_earlier_games];
}

static void gomoku_summary_finalize(GObject *object)
{
    GomokuSummary *self = GOMOKU_SUMMARY(object);
    g_free(self->path);
    g_free(self->problem);
    G_OBJECT_CLASS(gomoku_summary_parent_class)->finalize(object);
}

static void gomoku_summary_class_init(GomokuSummaryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_summary_finalize;
}

static void gomoku_summary_init(G_GNUC_UNUSED GomokuSummary *self)
{
}

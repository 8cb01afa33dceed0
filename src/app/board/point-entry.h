/* How a person chooses a move on any page: by click, by a tap that wants confirming, or by typing.
 * It holds view state alone, which neither undo nor a restart brings back. */
#pragma once

#include "app/board/view.h"
#include "app/wording/names.h"

typedef struct {
    const GomokuGame *(*get_game)(gpointer owner);
    /* Why the point cannot be played now, if it cannot. NULL leaves that to the rules. */
    bool (*check)(gpointer owner, GomokuPoint point, GError **error);
    /* Gets only points that passed the check. */
    void (*play)(gpointer owner, GomokuPoint point);
    /* The pending point or the message has changed. */
    void (*refresh)(gpointer owner);
} GomokuPointEntryHooks;

typedef struct GomokuPointEntry GomokuPointEntry;

GomokuPointEntry *gomoku_point_entry_new(GomokuBoardView *board, GSettings *settings,
                                         const GomokuPointEntryHooks *hooks, gpointer owner);
void gomoku_point_entry_free(GomokuPointEntry *entry);

/* True if the key was part of typing a point, or gave one up. */
bool gomoku_point_entry_handle_key(GomokuPointEntry *entry, guint keyval,
                                   GdkModifierType modifiers);
/* Whether a point chosen on the board waits to be confirmed, whatever the settings say. */
void gomoku_point_entry_set_always_confirms(GomokuPointEntry *entry, bool always_confirms);
/* Borrows a procedure whose steps also take a typed number or an offer's letter. The hooks then
 * get a declaration as they get a point. */
void gomoku_point_entry_set_procedure(GomokuPointEntry *entry, const GomokuProcedure *procedure);
/* Place Here: plays the pending point. */
void gomoku_point_entry_confirm(GomokuPointEntry *entry);
/* For when the position changes: drops the pending point and the refusal, but not the typing. */
void gomoku_point_entry_reset(GomokuPointEntry *entry);
void gomoku_point_entry_stop_typing(GomokuPointEntry *entry);

bool gomoku_point_entry_is_pending(const GomokuPointEntry *entry);
bool gomoku_point_entry_is_typing(const GomokuPointEntry *entry);
/* What is typed, refused or pending. The title is NULL when there is nothing to say. */
GomokuMessage gomoku_point_entry_describe(const GomokuPointEntry *entry);
/* Adds the pending point and the display settings to a scene, and puts it on the board. */
void gomoku_point_entry_show(const GomokuPointEntry *entry, GomokuScene *scene);

/* Moves, two a row: Black's and then White's. The current one is highlighted and kept in view.
 * The list is one stop for Tab, and then takes the arrows, Home and End.
 *
 * Signals:
 *   move-chosen (int index)  by a click or a key. The owner decides what is current then.
 *   variation-chosen (int index) */
#pragma once

#include "rules/game.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MOVE_LIST (gomoku_move_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuMoveList, gomoku_move_list, GOMOKU, MOVE_LIST, GtkWidget)

typedef struct {
    GomokuColor color; /* GOMOKU_EMPTY for what is no move: it has a row to itself, and no number */
    int number;
    const char *text;      /* "H8" */
    const char *tag;       /* a word after it, such as a review's grade, or NULL */
    const char *tag_class; /* that word's style class, or NULL */
    bool has_variations;   /* it is underlined */
    bool has_comment;      /* "…" follows it */
} GomokuMoveItem;

/* Copies the items. Those that are the same as before cost next to nothing. */
void gomoku_move_list_set_items(GomokuMoveList *self, const GomokuMoveItem *items, int n_items);
/* The moves of a game, without tags. */
void gomoku_move_list_set_game(GomokuMoveList *self, const GomokuGame *game);
/* An index of the items, or -1 for none. */
void gomoku_move_list_set_current(GomokuMoveList *self, int index);
/* The moves that could stand in the current one's place, as buttons under the list. Copies the
 * names. With none, the buttons' row is gone. */
void gomoku_move_list_set_variations(GomokuMoveList *self, const char *const *names, int n_names,
                                     int current);

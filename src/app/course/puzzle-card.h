/* A card that offers puzzles, and opens them from the page that it lies on. */
#pragma once

#include "app/course/course.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_PUZZLE_CARD (gomoku_puzzle_card_get_type())
G_DECLARE_FINAL_TYPE(GomokuPuzzleCard, gomoku_puzzle_card, GOMOKU, PUZZLE_CARD, GtkBox)

/* These two keep up with `progress`, which must outlive them. */
GtkWidget *gomoku_puzzle_card_new_next(GomokuProgress *progress);
GtkWidget *gomoku_puzzle_card_new_daily(GomokuProgress *progress);
/* Names the fault, and offers its lesson and its positions. `weakness` must outlive it too. */
GtkWidget *gomoku_puzzle_card_new_work_on(GomokuProgress *progress, const GomokuWeakness *weakness);

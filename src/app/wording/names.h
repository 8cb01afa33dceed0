/* The translated names of levels, rule sets, openings, seats and moves. */
#pragma once

#include "play/state.h"

/* The two lines under the board. Either may be NULL. */
typedef struct {
    char *title;
    char *detail;
} GomokuMessage;

void gomoku_message_clear(GomokuMessage *message);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuMessage, gomoku_message_clear)

/* "Hard", or between two levels "Rung 6". */
const char *gomoku_get_rung_title(GomokuRung rung);
const char *gomoku_get_level_summary(GomokuLevel level);
const char *gomoku_get_preset_title(GomokuPreset preset);
const char *gomoku_get_preset_summary(GomokuPreset preset);
/* A preset's title, or what a mix is made of: "Freestyle, no overline", "Renju, 19×19". */
char *gomoku_describe_rules(const GomokuRules *rules);
const char *gomoku_get_opening_title(GomokuOpening opening);
const char *gomoku_get_opening_summary(GomokuOpening opening);

/* "You", "Hard", or between friends a name or "Player 1". It may borrow from `setup`. */
const char *gomoku_get_seat_title(const GomokuSetup *setup, int seat);
/* One of two sentences about a seat. The second has a %s for its title. */
char *gomoku_say_of_seat(const GomokuSetup *setup, int seat, const char *to_you,
                         const char *of_another);
/* "H8", or "Pass". */
char *gomoku_describe_move(GomokuPoint move);

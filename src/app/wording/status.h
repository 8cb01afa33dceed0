/* The game's facts as translated sentences. */
#pragma once

#include "draw/scene.h"
#include "play/session.h"

/* The two lines under the board. Either may be NULL. */
typedef struct {
    char *title;
    char *detail;
} GomokuMessage;

void gomoku_message_clear(GomokuMessage *message);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuMessage, gomoku_message_clear)

const char *gomoku_get_level_title(GomokuLevel level);
const char *gomoku_get_level_summary(GomokuLevel level);
const char *gomoku_get_preset_title(GomokuPreset preset);
const char *gomoku_get_preset_summary(GomokuPreset preset);
/* The rule set, with the opening procedure if there is one. */
char *gomoku_describe_rules(const GomokuSetup *setup);
/* "You", "Hard", or between friends a name, "Black" or "Player 1". It may borrow from `setup`. */
const char *gomoku_get_seat_title(const GomokuSetup *setup, int seat);

/* "H8, black, last move". */
char *gomoku_describe_point(const GomokuScene *scene, GomokuPoint point);
/* Whose turn it is, or who won. */
char *gomoku_describe_status(GomokuSession *session);
/* The result, a forced pass, a hint, a welcome, or nothing. */
GomokuMessage gomoku_describe_situation(GomokuSession *session);
GomokuMessage gomoku_describe_refusal(const GomokuGame *game, GomokuPoint point,
                                      const GError *error);

/* What the playing screen says about the game in progress. */
#pragma once

#include "app/wording/names.h"
#include "play/session.h"

/* The rule set, with the opening procedure if there is one. */
char *gomoku_describe_setup(const GomokuSetup *setup);

/* A finished game, in the same words wherever it shows. */
typedef struct {
    char *winner; /* "Mina wins!", "Draw" */
    char *how;    /* "Five in a row for Black", "Jun resigned" */
    char *counts; /* "13 moves · 0 hints · 1 undo" */
} GomokuResultWords;

/* `row_length` is that of the winning row, if there is one. */
GomokuResultWords gomoku_describe_result(const GomokuSetup *setup, const GomokuOutcome *outcome,
                                         int row_length);
void gomoku_result_words_clear(GomokuResultWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuResultWords, gomoku_result_words_clear)

/* Whose turn it is, or who won. */
char *gomoku_describe_status(GomokuSession *session);
/* A word or two under a player's name: "Your turn", "Winner", or their colour. */
const char *gomoku_describe_seat(GomokuSession *session, int seat);
/* Of a game that is not over: a pass, a hint, a welcome, or nothing. */
GomokuMessage gomoku_describe_situation(GomokuSession *session);
GomokuMessage gomoku_describe_refusal(const GomokuGame *game, GomokuPoint point,
                                      const GError *error);
/* "Black may not make two fours at once". */
const char *gomoku_explain_ban(GomokuBan ban, bool binds_both);

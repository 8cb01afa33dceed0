/* Splits one line of move text into moves, numbers, results and other words. */
#pragma once

#include "rules/game.h"

typedef enum {
    GOMOKU_WORD_END, /* of the line */
    GOMOKU_WORD_MOVE,
    GOMOKU_WORD_NUMBER,  /* a move's number */
    GOMOKU_WORD_RESULT,  /* "1-0" */
    GOMOKU_WORD_COMMENT, /* in braces */
    GOMOKU_WORD_OTHER,
} GomokuWordKind;

typedef struct {
    GomokuWordKind kind;
    int value; /* the point, the number or the GomokuResult */
    const char *start;
    const char *end;
} GomokuWord;

typedef struct {
    const char *line;
    const char *at;
    const char *run_end; /* of the joined moves being read, as in "h8i9j10" or "黑h8白i9" */
    int n_colors;        /* words such as "white" that were passed over */
} GomokuWords;

GomokuWords gomoku_words_start(const char *line);
/* Passes a first word that stands before a whole game, and returns whether there is one. It is
 * the game's result, as "white" or "1-0", or leaves that open, as "unknown" or "putpos". */
bool gomoku_words_take_lead(GomokuWords *words, GomokuResult *result);
/* Passes over punctuation, and over words that often stand among moves, such as "white". */
GomokuWord gomoku_words_next(GomokuWords *words);

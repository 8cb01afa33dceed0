/* The computer's strengths, numbered from Easy to Master. levels.c says how each one plays. */
#pragma once

#include "gomoku.h"

/* Every number from the first to the last is a rung. */
typedef enum {
    GOMOKU_NO_RUNG = 0,
    GOMOKU_RUNG_EASY = 1,
    GOMOKU_RUNG_NORMAL = 3,
    GOMOKU_RUNG_HARD = 5,
    GOMOKU_RUNG_EXPERT = 8,
    GOMOKU_RUNG_MASTER = 20,
} GomokuRung;

enum { GOMOKU_N_LEVELS = GOMOKU_LEVEL_MASTER + 1 };

typedef struct {
    char text[8];
} GomokuRungName;

GomokuRung gomoku_level_get_rung(GomokuLevel level);
/* The highest named level that is not above the rung. */
GomokuLevel gomoku_rung_get_level(GomokuRung rung);
/* Whether it is one of the five levels. */
bool gomoku_rung_is_named(GomokuRung rung);

/* "easy", "2", "normal", "4" and so on, as command lines and settings spell them. */
GomokuRungName gomoku_rung_name(GomokuRung rung);
/* Reads a level's name, or any rung's number. */
bool gomoku_rung_parse(const char *text, GomokuRung *rung, GError **error);

/* On the Elo scale, as `./run bench ladder` measured it. */
int gomoku_rung_get_rating(GomokuRung rung);
GomokuRung gomoku_rung_find_nearest(double rating);

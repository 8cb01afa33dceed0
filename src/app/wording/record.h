/* Records in translated words. All of it is plain text, never markup. */
#pragma once

#include "app/wording/status.h"
#include "study/document.h"

/* "Renju", or "Freestyle, 20×20". */
char *gomoku_phrase_rules(const GomokuRules *rules);
/* The same, and whether they are assumed. */
char *gomoku_phrase_rules_of_record(const GomokuDetails *details);
/* "Ann vs Bo". A NULL name becomes the colour. */
char *gomoku_phrase_players(const char *black, const char *white);
/* NULL for a game without one. */
const char *gomoku_phrase_result(GomokuResult result);
/* "H8", "Pass", "Start", "Set-up", or a dash for a node that changes nothing. */
char *gomoku_phrase_node(const GomokuNode *node, int size);
/* A file's name, without its folder. */
char *gomoku_phrase_file(GFile *file);

/* The players, or else the game's or the file's name. */
char *gomoku_phrase_title(GomokuDocument *document);
/* The rules, whether they are assumed, and the date. */
char *gomoku_phrase_subtitle(GomokuDocument *document);
/* The current move, and its comment or what there is to know about it. */
GomokuMessage gomoku_phrase_place(GomokuDocument *document);

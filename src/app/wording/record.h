/* Records in translated words. All of it is plain text, never markup. */
#pragma once

#include "app/wording/names.h"
#include "rules/named-openings.h"
#include "study/document.h"

/* The rules, and whether they are assumed. */
char *gomoku_describe_record_rules(const GomokuDetails *details);
/* "Ann vs Bo". A NULL name becomes the colour. */
char *gomoku_describe_players(const char *black, const char *white);
/* The same of a record. Only in the person's own games do the seats speak, as "You vs Hard". */
char *gomoku_describe_record_players(const GomokuRecord *record, const GomokuDetails *details,
                                     bool is_own);
/* NULL for a game without one. */
const char *gomoku_get_result_title(GomokuResult result);
/* "H8", "Pass", "Start", "Set-up", or a dash for a node that changes nothing. */
char *gomoku_describe_node(GomokuDocument *document, const GomokuNode *node);
/* A file's name, without its folder. */
char *gomoku_dup_file_name(GFile *file);

/* The players, or else the game's or the file's name. */
char *gomoku_dup_document_title(GomokuDocument *document);
/* The rules, whether they are assumed, the opening unless it is NULL, the result, the event and
 * the date. */
char *gomoku_summarise_record(const GomokuDetails *details, const GomokuNamedOpening *opening);
/* The current move, and its comment or what there is to know about it. */
GomokuMessage gomoku_describe_current_move(GomokuDocument *document);

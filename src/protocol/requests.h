/* Reads protocol lines on a thread of its own, so that END and YXSTOP are seen during a search. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *text;      /* trimmed, and never empty */
    bool is_garbled; /* too long, or not text */
    guint number;
    gint64 arrived;
} GomokuRequestLine;

void gomoku_request_line_free(GomokuRequestLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuRequestLine, gomoku_request_line_free)

typedef struct GomokuRequests GomokuRequests;

/* Reads standard input, up to END. */
GomokuRequests *gomoku_requests_new(void);
/* Only after the last line has been taken. */
void gomoku_requests_free(GomokuRequests *requests);
/* Waits. NULL at END, or at the end of the input. */
GomokuRequestLine *gomoku_requests_take(GomokuRequests *requests);
/* Whether the search for the last line taken must stop, for a later YXSTOP or END. From any thread.
 */
bool gomoku_requests_want_stop(GomokuRequests *requests);
/* Whether END has stopped a search. Then nothing more is printed, and no more lines are given. */
bool gomoku_requests_are_abandoned(const GomokuRequests *requests);

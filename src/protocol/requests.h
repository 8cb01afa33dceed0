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
/* Whether an END or YXSTOP has arrived since the last line that was taken. From any thread. */
bool gomoku_requests_want_stop(gpointer requests);

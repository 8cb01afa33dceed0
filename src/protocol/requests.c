#include "protocol/requests.h"

#include <stdatomic.h>
#include <stdio.h>

enum { MAX_LENGTH = 4096, MAX_WAITING = 2000 };
/* A script sends END with its commands, and still wants the answers that take only a moment. */
enum { MOMENT_US = 100000, LATEST_EXIT_US = 400000 };

struct GomokuRequests {
    GThread *reader;
    GAsyncQueue *lines; /* the last has no text */
    atomic_uint last_stop;
    atomic_uint last_taken;
    _Atomic gint64 taken_at;
    _Atomic gint64 end_arrived; /* or 0 */
    atomic_bool is_abandoned;
    bool ended;
};

void gomoku_request_line_free(GomokuRequestLine *line)
{
    g_free(line->text);
    g_free(line);
}

/* False at the end of the input. */
static bool read_line(GomokuRequestLine *line)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int c = 0;
    while ((c = getchar()) != EOF && c != '\n') {
        const bool fits = c != '\0' && text->len < MAX_LENGTH;
        line->is_garbled |= !fits;
        if (fits)
            g_string_append_c(text, (char)c);
    }
    const char *start = text->str + (g_str_has_prefix(text->str, "\ufeff") ? strlen("\ufeff") : 0);
    line->text = g_strstrip(g_strdup(line->is_garbled ? "?" : start));
    line->arrived = g_get_monotonic_time();
    return c != EOF || line->text[0] != '\0';
}

static gpointer read_lines(gpointer data)
{
    GomokuRequests *requests = data;
    for (guint number = 1;; number++) {
        g_autoptr(GomokuRequestLine) line = g_new0(GomokuRequestLine, 1);
        line->number = number;
        if (!read_line(line))
            break;
        if (g_ascii_strcasecmp(line->text, "END") == 0) {
            atomic_store(&requests->end_arrived, line->arrived);
            break;
        }
        if (g_ascii_strcasecmp(line->text, "YXSTOP") == 0)
            atomic_store(&requests->last_stop, number);
        /* A flood must not take the memory that the manager allows us. */
        while (g_async_queue_length(requests->lines) > MAX_WAITING)
            g_usleep(G_TIME_SPAN_MILLISECOND);
        if (line->text[0] != '\0')
            g_async_queue_push(requests->lines, g_steal_pointer(&line));
    }
    g_async_queue_push(requests->lines, g_new0(GomokuRequestLine, 1));
    return NULL;
}

GomokuRequests *gomoku_requests_new(void)
{
    GomokuRequests *requests = g_new0(GomokuRequests, 1);
    requests->lines = g_async_queue_new();
    requests->reader = g_thread_new("requests", read_lines, requests);
    return requests;
}

void gomoku_requests_free(GomokuRequests *requests)
{
    g_thread_join(requests->reader);
    g_async_queue_unref(requests->lines);
    g_free(requests);
}

GomokuRequestLine *gomoku_requests_take(GomokuRequests *requests)
{
    while (!requests->ended) {
        g_autoptr(GomokuRequestLine) line = g_async_queue_pop(requests->lines);
        atomic_store(&requests->last_taken, line->number);
        atomic_store(&requests->taken_at, g_get_monotonic_time());
        requests->ended = line->text == NULL;
        if (!requests->ended && !gomoku_requests_are_abandoned(requests))
            return g_steal_pointer(&line);
    }
    return NULL;
}

bool gomoku_requests_want_stop(GomokuRequests *requests)
{
    if (atomic_load(&requests->last_stop) > atomic_load(&requests->last_taken))
        return true;
    const gint64 end = atomic_load(&requests->end_arrived);
    if (end != 0 && g_get_monotonic_time() >=
                        MIN(atomic_load(&requests->taken_at) + MOMENT_US, end + LATEST_EXIT_US))
        atomic_store(&requests->is_abandoned, true);
    return gomoku_requests_are_abandoned(requests);
}

bool gomoku_requests_are_abandoned(const GomokuRequests *requests)
{
    return atomic_load(&requests->is_abandoned);
}

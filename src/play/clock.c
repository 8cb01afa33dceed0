#include "play/clock.h"

enum {
    SECOND_MS = 1000,
    MIN_WARNING_MS = 10 * SECOND_MS,
    MAX_WARNING_MS = 60 * SECOND_MS,
    TURNS_TO_PLAN_FOR = 30,
    MAX_TURN_MS = 30 * SECOND_MS,
    RESERVE_MS = SECOND_MS, /* for the threads and the main loop, on a busy machine */
    MAX_TIME_MS = 1000000000,
};

/* A GSource of its own, since a timeout cannot follow the time source that tests supply. */
struct GomokuClock {
    GSource source;

    void (*tick)(gpointer owner);
    gpointer owner;
    GomokuTimeSource now;
    gpointer now_data;

    int *left_ms;
    gint64 counted; /* the moment up to which `left_ms` is right */
    gint64 next_tick;
};

static gint64 get_monotonic_time(G_GNUC_UNUSED gpointer data)
{
    return g_get_monotonic_time();
}

static void plan_tick(GomokuClock *clock)
{
    const int ms = *clock->left_ms > 0 ? (*clock->left_ms - 1) % SECOND_MS + 1 : 0;
    clock->next_tick = clock->counted + ms * G_TIME_SPAN_MILLISECOND;
}

static gboolean prepare(GSource *source, int *timeout_ms)
{
    const GomokuClock *clock = (GomokuClock *)source;
    *timeout_ms = -1;
    if (clock->left_ms == NULL)
        return FALSE;
    const gint64 wait = clock->next_tick - clock->now(clock->now_data);
    *timeout_ms = wait > 0 ? (int)(wait / G_TIME_SPAN_MILLISECOND) + 1 : 0;
    return wait <= 0;
}

static gboolean check(GSource *source)
{
    int timeout_ms = 0;
    return prepare(source, &timeout_ms);
}

static gboolean dispatch(GSource *source, G_GNUC_UNUSED GSourceFunc callback,
                         G_GNUC_UNUSED gpointer user_data)
{
    GomokuClock *clock = (GomokuClock *)source;
    /* Whatever was dispatched just before may have stopped the clock. */
    if (clock->left_ms != NULL)
        clock->tick(clock->owner);
    if (clock->left_ms != NULL)
        plan_tick(clock);
    return G_SOURCE_CONTINUE;
}

GomokuClock *gomoku_clock_new(void (*tick)(gpointer owner), gpointer owner)
{
    static GSourceFuncs funcs = {.prepare = prepare, .check = check, .dispatch = dispatch};
    GomokuClock *clock = (GomokuClock *)g_source_new(&funcs, sizeof *clock);
    clock->tick = tick;
    clock->owner = owner;
    clock->now = get_monotonic_time;
    g_source_attach(&clock->source, NULL);
    return clock;
}

void gomoku_clock_free(GomokuClock *clock)
{
    g_source_destroy(&clock->source);
    g_source_unref(&clock->source);
}

void gomoku_clock_set_source(GomokuClock *clock, GomokuTimeSource source, gpointer data)
{
    clock->now = source;
    clock->now_data = data;
}

void gomoku_clock_run(GomokuClock *clock, int *left_ms)
{
    clock->left_ms = left_ms;
    clock->counted = clock->now(clock->now_data);
    if (left_ms != NULL)
        plan_tick(clock);
}

bool gomoku_clock_update(GomokuClock *clock)
{
    if (clock->left_ms == NULL)
        return true;
    const gint64 ms = (clock->now(clock->now_data) - clock->counted) / G_TIME_SPAN_MILLISECOND;
    clock->counted += ms * G_TIME_SPAN_MILLISECOND;
    *clock->left_ms -= (int)MIN(ms, *clock->left_ms);
    return *clock->left_ms > 0;
}

bool gomoku_time_is_low(const GomokuTimeControl *control, int left_ms)
{
    return control->main_ms > 0 &&
           left_ms <= CLAMP(control->main_ms / 10, MIN_WARNING_MS, MAX_WARNING_MS);
}

int gomoku_time_get_share(const GomokuTimeControl *control, int left_ms)
{
    const int spare = MAX(left_ms - RESERVE_MS, 0);
    const int share = spare / TURNS_TO_PLAN_FOR + control->increment_ms / 4 * 3;
    return CLAMP(MIN(share, spare / 3), 1, MAX_TURN_MS);
}

int gomoku_time_add_increment(const GomokuTimeControl *control, int left_ms)
{
    return MIN(left_ms + control->increment_ms, MAX_TIME_MS);
}

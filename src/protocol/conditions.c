#include "protocol/conditions.h"

enum {
    DEFAULT_TURN_MS = 5000,
    MARGIN_MS = 12, /* for the pipe and the scheduler, with a twentieth of the time */
    QUICK_NODES = 300,
    MOVES_TO_PLAN_FOR = 22,
    BASE_BYTES = 15 << 20,  /* the program, its libraries, its pattern tables and one thread */
    HELPER_BYTES = 4 << 20, /* each further thread, with its copy of those tables */
    LEAST_TABLE_BYTES = 1 << 20,
    DEFAULT_TABLE_BYTES = 64 << 20,
};

static const struct {
    const char *key;
    gint64 least;
} infos[GOMOKU_N_INFOS] = {
    [GOMOKU_INFO_TIMEOUT_TURN] = {"timeout_turn", 0},
    [GOMOKU_INFO_TIMEOUT_MATCH] = {"timeout_match", 0},
    [GOMOKU_INFO_TIME_LEFT] = {"time_left", G_MININT64},
    [GOMOKU_INFO_MAX_MEMORY] = {"max_memory", 0},
    [GOMOKU_INFO_RULE] = {"rule", 0},
    [GOMOKU_INFO_MAX_NODE] = {"max_node", -1},
    [GOMOKU_INFO_MAX_DEPTH] = {"max_depth", -1},
    [GOMOKU_INFO_THREAD_NUM] = {"thread_num", 0},
    [GOMOKU_INFO_TIME_INCREMENT] = {"time_increment", 0},
    [GOMOKU_INFO_HASH_SIZE] = {"hash_size", 0},
    [GOMOKU_INFO_SHOW_DETAIL] = {"show_detail", 0},
};

static bool is_possible(GomokuInfo info, gint64 value)
{
    if (info == GOMOKU_INFO_RULE)
        return value <= 2 || value == 4;
    return info != GOMOKU_INFO_MAX_MEMORY || value == 0 || value >= BASE_BYTES + LEAST_TABLE_BYTES;
}

void gomoku_conditions_set(GomokuConditions *conditions, const char *text)
{
    const size_t key_length = strcspn(text, " \t");
    const char *value = text + key_length + strspn(text + key_length, " \t");
    for (GomokuInfo info = 0; info < GOMOKU_N_INFOS; info++) {
        if (key_length != strlen(infos[info].key) ||
            g_ascii_strncasecmp(text, infos[info].key, key_length) != 0)
            continue;
        gint64 number = 0;
        conditions->is_impossible[info] =
            !g_ascii_string_to_signed(value, 10, infos[info].least, G_MAXINT64, &number, NULL) ||
            !is_possible(info, number);
        if (!conditions->is_impossible[info]) {
            /* -1 is no limit, as 0 is. The top is beyond any real value, and safe to multiply. */
            conditions->values[info] = CLAMP(number, 0, G_GINT64_CONSTANT(1) << 44);
            conditions->is_given[info] = true;
            conditions->has_spent &= info != GOMOKU_INFO_TIME_LEFT;
        }
    }
}

const char *gomoku_conditions_take_fault(GomokuConditions *conditions)
{
    for (GomokuInfo info = 0; info < GOMOKU_N_INFOS; info++) {
        if (conditions->is_impossible[info]) {
            conditions->is_impossible[info] = info == GOMOKU_INFO_RULE;
            return infos[info].key;
        }
    }
    return NULL;
}

void gomoku_conditions_restart(GomokuConditions *conditions)
{
    /* A time_left that came before START, with no move since, is about the new game. */
    if (conditions->has_spent)
        conditions->is_given[GOMOKU_INFO_TIME_LEFT] = false;
    conditions->has_spent = false;
}

/* G_MAXINT64 when there is no match clock. */
static gint64 get_time_left(const GomokuConditions *conditions)
{
    const gint64 match = conditions->values[GOMOKU_INFO_TIMEOUT_MATCH];
    if (conditions->is_given[GOMOKU_INFO_TIMEOUT_MATCH] && match == 0)
        return G_MAXINT64;
    if (conditions->is_given[GOMOKU_INFO_TIME_LEFT])
        return conditions->values[GOMOKU_INFO_TIME_LEFT];
    return match > 0 ? match : G_MAXINT64;
}

void gomoku_conditions_spend(GomokuConditions *conditions, gint64 microseconds)
{
    const gint64 left = get_time_left(conditions);
    if (left == G_MAXINT64)
        return;
    conditions->values[GOMOKU_INFO_TIME_LEFT] = left - microseconds / G_TIME_SPAN_MILLISECOND - 1;
    conditions->is_given[GOMOKU_INFO_TIME_LEFT] = true;
    conditions->has_spent = true;
}

GomokuRules gomoku_conditions_get_rules(const GomokuConditions *conditions, int size)
{
    const gint64 rule = conditions->values[GOMOKU_INFO_RULE];
    return (GomokuRules){size, rule != 1, rule >= 2 ? GOMOKU_ALL_BANS : GOMOKU_BAN_NONE};
}

static gint64 get_spare_bytes(const GomokuConditions *conditions)
{
    const gint64 memory = conditions->values[GOMOKU_INFO_MAX_MEMORY];
    return memory > 0 ? memory - BASE_BYTES : G_MAXINT32;
}

/* Helpers leave at least half of the spare memory to the table. */
static int get_n_threads(const GomokuConditions *conditions)
{
    const gint64 affordable =
        MIN(1 + get_spare_bytes(conditions) / 2 / HELPER_BYTES, GOMOKU_PROTOCOL_MAX_THREADS);
    return (int)MAX(MIN(conditions->values[GOMOKU_INFO_THREAD_NUM], affordable), 1);
}

gsize gomoku_conditions_get_table_bytes(const GomokuConditions *conditions)
{
    const gint64 spare =
        get_spare_bytes(conditions) - (gint64)(get_n_threads(conditions) - 1) * HELPER_BYTES;
    gint64 kibibytes = 1 << GOMOKU_PROTOCOL_MAX_HASH_BITS;
    if (conditions->is_given[GOMOKU_INFO_HASH_SIZE])
        kibibytes = MIN(conditions->values[GOMOKU_INFO_HASH_SIZE], kibibytes);
    else if (conditions->values[GOMOKU_INFO_MAX_MEMORY] == 0)
        kibibytes = DEFAULT_TABLE_BYTES >> 10;
    return (gsize)MIN(spare, MAX(kibibytes << 10, LEAST_TABLE_BYTES));
}

GomokuRequest gomoku_conditions_make_request(const GomokuConditions *conditions, gint64 start,
                                             int n_empty)
{
    const gint64 *values = conditions->values;
    const bool has_other_limit =
        values[GOMOKU_INFO_MAX_NODE] > 0 || values[GOMOKU_INFO_MAX_DEPTH] > 0;
    gint64 turn = has_other_limit ? G_MAXINT32 : DEFAULT_TURN_MS;
    if (conditions->is_given[GOMOKU_INFO_TIMEOUT_TURN])
        turn = values[GOMOKU_INFO_TIMEOUT_TURN];

    /* On a match clock a move has its share, and may take three times that to finish an iteration.
     */
    const gint64 left = get_time_left(conditions);
    const gint64 share =
        MIN(left / MIN(MOVES_TO_PLAN_FOR, n_empty / 2 + 4) + values[GOMOKU_INFO_TIME_INCREMENT],
            left / 4);
    const gint64 most = MIN(turn, 3 * MIN(share, turn));
    const gint64 allowed = most - most / 20 - MARGIN_MS;

    GomokuRequest request = {.n_threads = get_n_threads(conditions), .seed = g_random_int()};
    GomokuLimits *limits = &request.limits;
    limits->max_nodes = (guint64)values[GOMOKU_INFO_MAX_NODE];
    limits->max_depth = (int)MIN(values[GOMOKU_INFO_MAX_DEPTH], G_MAXINT16);
    if (allowed <= 0) {
        request.n_threads = 1;
        limits->max_nodes = QUICK_NODES;
        return request;
    }
    limits->deadline = start + allowed * G_TIME_SPAN_MILLISECOND;
    if (share < turn)
        limits->soft_deadline = start + share * G_TIME_SPAN_MILLISECOND * 2 / 3;
    return request;
}

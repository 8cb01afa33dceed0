/* Serves the input as a manager's commands. The linker sends two of the protocol's calls through
 * the wrappers here, which keep its searches tiny whatever INFO asks for. */
#include "engine/engine.h"
#include "harness.h"
#include "protocol/conditions.h"
#include "protocol/protocol.h"

#include <stdio.h>

enum { MAX_NODES = 20, MAX_MICROSECONDS = 500, TABLE_BYTES = 1 << 16 };

typedef GomokuRequest MakeRequest(const GomokuConditions *conditions, gint64 start, int n_empty);
typedef void Reset(GomokuEngine *engine, gsize table_bytes);
MakeRequest __real_gomoku_conditions_make_request, __wrap_gomoku_conditions_make_request;
Reset __real_gomoku_engine_reset, __wrap_gomoku_engine_reset;

GomokuRequest __wrap_gomoku_conditions_make_request(const GomokuConditions *conditions,
                                                    gint64 start, int n_empty)
{
    GomokuRequest request = __real_gomoku_conditions_make_request(conditions, start, n_empty);
    request.n_threads = 1;
    request.seed = 0;
    request.limits = (GomokuLimits){
        .deadline = g_get_monotonic_time() + MAX_MICROSECONDS,
        .max_nodes = MAX_NODES,
        .max_depth = 1,
    };
    return request;
}

void __wrap_gomoku_engine_reset(GomokuEngine *engine, gsize table_bytes)
{
    __real_gomoku_engine_reset(engine, MIN(table_bytes, TABLE_BYTES));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    g_autofree void *input = g_memdup2(data, size);
    FILE *const real_input = stdin;
    FILE *const real_output = stdout;
    stdin = fmemopen(input, size, "r");
    stdout = fopen("/dev/null", "we");
    gomoku_protocol_serve();
    fclose(stdin);
    fclose(stdout);
    stdin = real_input;
    stdout = real_output;
    return 0;
}

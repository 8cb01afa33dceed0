/* Serves the input as a manager's commands. The linker sends the protocol's calls to the engine
 * through the wrappers here, which keep its searches tiny whatever INFO asks for. */
#include "engine/engine.h"
#include "harness.h"
#include "protocol/protocol.h"

#include <stdio.h>

enum { MAX_NODES = 20, TABLE_BYTES = 1 << 16 };

typedef GomokuAnswer Search(GomokuEngine *engine, const GomokuGame *game,
                            const GomokuRequest *request);
typedef void Reset(GomokuEngine *engine, gsize table_bytes);
Search __real_gomoku_engine_search, __wrap_gomoku_engine_search;
Reset __real_gomoku_engine_reset, __wrap_gomoku_engine_reset;

GomokuAnswer __wrap_gomoku_engine_search(GomokuEngine *engine, const GomokuGame *game,
                                         const GomokuRequest *request)
{
    GomokuRequest tiny = *request;
    tiny.n_threads = 1;
    tiny.seed = 0;
    tiny.limits.max_nodes = MAX_NODES;
    tiny.limits.max_depth = 1;
    return __real_gomoku_engine_search(engine, game, &tiny);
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

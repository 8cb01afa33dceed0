#include "engine/engine.h"

#include "engine/casual.h"

#include <glib/gi18n-lib.h>

struct GomokuEngine {
    GomokuPatterns board;
};

static const char *const level_names[GOMOKU_N_LEVELS] = {"easy", "normal", "hard"};

const char *gomoku_level_get_name(GomokuLevel level)
{
    return level_names[level];
}

bool gomoku_level_parse(const char *text, GomokuLevel *level, GError **error)
{
    for (int i = 0; i < GOMOKU_N_LEVELS; i++) {
        if (g_ascii_strcasecmp(text, level_names[i]) == 0) {
            *level = i;
            return true;
        }
    }
    g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                /* Translators: leave the names of the levels in English. */
                _("Unknown level “%s”: use easy, normal or hard"), text);
    return false;
}

GomokuEngine *gomoku_engine_new(void)
{
    return g_new0(GomokuEngine, 1);
}

void gomoku_engine_free(GomokuEngine *engine)
{
    g_free(engine);
}

GomokuPoint gomoku_engine_choose_move(GomokuEngine *engine, const GomokuGame *game,
                                      GomokuLevel level, guint32 seed)
{
    g_return_val_if_fail(engine != NULL && game != NULL, GOMOKU_NO_POINT);
    g_return_val_if_fail((unsigned)level < GOMOKU_N_LEVELS, GOMOKU_NO_POINT);

    if (game->result != GOMOKU_RESULT_NONE)
        return GOMOKU_NO_POINT;
    gomoku_patterns_load(&engine->board, game);
    return gomoku_cell_to_point(gomoku_casual_choose(&engine->board, level, seed));
}

GomokuPoint gomoku_engine_hint(GomokuEngine *engine, const GomokuGame *game)
{
    if (game->result != GOMOKU_RESULT_NONE)
        return GOMOKU_NO_POINT;
    gomoku_patterns_load(&engine->board, game);
    return gomoku_cell_to_point(gomoku_casual_advise(&engine->board));
}

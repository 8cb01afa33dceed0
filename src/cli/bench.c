#include "cli/commands.h"
#include "cli/input.h"
#include "engine/engine.h"

#include <glib/gi18n.h>

enum { DEPTH = 11, TABLE_BYTES = 16 << 20 };

/* Level middle games from self-play. */
static const struct {
    GomokuPreset preset;
    const char *moves;
} positions[] = {
    {GOMOKU_PRESET_FREESTYLE, "g2j6j5i7h8i6h6h5g4"},
    {GOMOKU_PRESET_FREESTYLE, "e5f6e6b4d2f2d6e4d5f5f4g3b3c4"},
    {GOMOKU_PRESET_FREESTYLE, "k5j4k7k4l4i5l6l5j3j6m5j8k3j7j5n6m3l3m4m2i4"},
    {GOMOKU_PRESET_FREESTYLE, "k10k9l4l8j10j8i8j9i9i10h11k7h8g7j11i11h10h12j7k6k5i12j6i7l12k11"},
    {GOMOKU_PRESET_EXACT, "m6n5n6l6l5k4k9k6m7"},
    {GOMOKU_PRESET_EXACT, "l5h2h4j7n3l8j6k8i6k7i7k5k6l6"},
    {GOMOKU_PRESET_EXACT, "d10a12c14f10e11f11d9f12f9e9d8d7d11d12f13e12g12g8e7h11g11"},
    {GOMOKU_PRESET_EXACT, "l7j6n3i7k5i6k6j5k4k7j7m4i5l6j8h9n5i10k3k2i9j10h10i11k8m6"},
    {GOMOKU_PRESET_RENJU, "k3k1j8g5f5j7k7i9j6"},
    {GOMOKU_PRESET_RENJU, "h14h12i11h10g11i12g10g12f12f11h9e11j12j11"},
    {GOMOKU_PRESET_RENJU, "c14b14a14d13a15a11f10d10d11e11f12e9f8f9e8g9h9d9c9g8h7"},
    {GOMOKU_PRESET_RENJU, "m6k4j4k5k6j5i5h6k8l6j8i6h7i8i7l7l5g7g6k3l3l4m4k2k1n3"},
};

bool gomoku_command_bench(GStrv *arguments, const char *summary, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    if (!gomoku_options_parse(context, arguments, error))
        return false;
    if ((*arguments)[1] != NULL) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("Unexpected argument “%s”"),
                    (*arguments)[1]);
        return false;
    }

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    guint64 nodes = 0;
    gint64 elapsed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
        const GomokuRules rules = gomoku_rules_from_preset(positions[i].preset);
        GomokuGame game;
        gomoku_game_init(&game, &rules);
        if (!gomoku_game_play_text(&game, positions[i].moves, error))
            return false;
        gomoku_engine_prepare(&rules);
        gomoku_engine_reset(engine, TABLE_BYTES);
        const gint64 start = g_get_monotonic_time();
        nodes +=
            gomoku_engine_search(engine, &game, &(GomokuRequest){.limits.max_depth = DEPTH}).nodes;
        elapsed += g_get_monotonic_time() - start;
    }
    g_print("nodes: %" G_GUINT64_FORMAT "\nnodes per second: %" G_GUINT64_FORMAT "\n", nodes,
            nodes * G_USEC_PER_SEC / (guint64)MAX(elapsed, 1));
    return true;
}

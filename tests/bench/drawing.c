/* Redraws a full 19×19 board at 1000 px, all of it and in software. */
#include "app/board-layers.h"

enum { SIDE = 1000, N_FRAMES = 300 };

static double time_frames(GomokuLayers *layers, const GomokuScene *scene, int n_frames)
{
    const GomokuGeometry geometry = gomoku_geometry_make(scene->size, SIDE, 1, true);
    const GomokuOverlay overlay = {GOMOKU_NO_POINT, GOMOKU_NO_POINT, 1, 1, 1};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);

    const gint64 start = g_get_monotonic_time();
    for (int i = 0; i < n_frames; i++) {
        GtkSnapshot *snapshot = gtk_snapshot_new();
        gomoku_layers_snapshot(layers, snapshot, &geometry, GOMOKU_STYLE_LIGHT, scene, &overlay);
        g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
        gsk_render_node_draw(node, cr);
    }
    const gint64 elapsed = g_get_monotonic_time() - start;

    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return (double)elapsed / 1000 / n_frames;
}

int main(void)
{
    gtk_init();
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_LARGE);
    GomokuGame game;
    GomokuScene scene;
    gomoku_game_init(&game, &rules);
    gomoku_scene_init(&scene, &game);
    for (int i = 0; i < rules.size * rules.size; i++) {
        scene.stones[gomoku_point_nth(i, rules.size)] = (guint8)(i % 2);
        scene.numbers[gomoku_point_nth(i, rules.size)] = (guint16)(i + 1);
    }

    g_autoptr(GomokuLayers) layers = gomoku_layers_new();
    g_print("first drawing, with the wood: %.1f ms\n", time_frames(layers, &scene, 1));
    g_print("full redraw: %.2f ms\n", time_frames(layers, &scene, N_FRAMES));
    scene.show_numbers = true;
    time_frames(layers, &scene, 1);
    g_print("full redraw, with move numbers: %.2f ms\n", time_frames(layers, &scene, N_FRAMES));
    return EXIT_SUCCESS;
}

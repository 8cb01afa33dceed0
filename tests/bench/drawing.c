/* Redraws a full 19×19 board at 1000 px, all of it and in software. */
#include "app/board/renderer.h"
#include "draw/board-cache.h"

enum { SIDE = 1000, N_FRAMES = 300 };

static double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

/* What a move costs: the wood and every stone, composed anew. */
static void time_composing(const GomokuGeometry *geometry, const GomokuScene *scene)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(GomokuBoardCache) picture = gomoku_board_cache_new(geometry, GOMOKU_STYLE_WOOD);
    cairo_surface_destroy(gomoku_board_cache_redraw(picture, scene, GOMOKU_NO_POINT));
    g_print("first drawing at a new size: %.1f ms\n", milliseconds_since(start));

    start = g_get_monotonic_time();
    for (int i = 0; i < N_FRAMES; i++)
        cairo_surface_destroy(
            gomoku_board_cache_redraw(picture, scene, gomoku_point_nth(i, scene->size)));
    g_print("redrawing the wood and every stone: %.2f ms\n", milliseconds_since(start) / N_FRAMES);
}

/* What a frame costs when the whole widget must be put on screen again. */
static void time_frames(const GomokuGeometry *geometry, const GomokuScene *scene)
{
    const GomokuCanvas canvas = {*geometry, GOMOKU_STYLE_WOOD, true};
    const GomokuOverlay overlay = {GOMOKU_NO_POINT, GOMOKU_NO_POINT, 1, 1, 1};
    g_autoptr(GomokuBoardRenderer) renderer = gomoku_board_renderer_new();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);

    gint64 start = 0;
    for (int i = 0; i <= N_FRAMES; i++) {
        GtkSnapshot *snapshot = gtk_snapshot_new();
        gomoku_board_renderer_snapshot(renderer, snapshot, &canvas, scene, &overlay);
        g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
        gsk_render_node_draw(node, cr);
        if (i == 0)
            start = g_get_monotonic_time();
    }
    g_print("a whole frame of that picture: %.2f ms\n", milliseconds_since(start) / N_FRAMES);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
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
    }

    const GomokuGeometry geometry = gomoku_geometry_make(rules.size, SIDE, 1, true);
    time_composing(&geometry, &scene);
    time_frames(&geometry, &scene);
    return EXIT_SUCCESS;
}

/* A scene as render nodes: one still picture, and over it the few marks that move. GTK sees that
 * the picture is the same from one frame to the next, so a hover repaints only those marks. */
#pragma once

#include "draw/painter.h"
#include "draw/scene.h"

#include <gtk/gtk.h>

typedef struct {
    GomokuGeometry geometry;
    GomokuStyle style;
    bool is_software; /* no graphics card will draw the nodes */
} GomokuCanvas;

/* What the board widget adds to a scene. */
typedef struct {
    GomokuPoint active_point; /* under the pointer or the keyboard's cursor */
    GomokuPoint cursor;       /* GOMOKU_NO_POINT while the keyboard is not in use */
    /* Animations, which rest at 1. */
    double stone_progress;
    double hint_progress;
    double line_progress;
} GomokuOverlay;

typedef struct GomokuBoardRenderer GomokuBoardRenderer;

GomokuBoardRenderer *gomoku_board_renderer_new(void);
void gomoku_board_renderer_free(GomokuBoardRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuBoardRenderer, gomoku_board_renderer_free)

void gomoku_board_renderer_snapshot(GomokuBoardRenderer *renderer, GtkSnapshot *snapshot,
                                    const GomokuCanvas *canvas, const GomokuScene *scene,
                                    const GomokuOverlay *overlay);

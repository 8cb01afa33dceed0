/* Puts a scene together from textures that the painter draws once. GTK sees that most of them are
 * the same from one frame to the next, so a hover repaints two points. */
#pragma once

#include "app/board-painter.h"
#include "app/scene.h"

#include <gtk/gtk.h>

/* What the board widget adds to a scene. */
typedef struct {
    GomokuPoint aim;    /* under the pointer or the keyboard's cursor */
    GomokuPoint cursor; /* GOMOKU_NO_POINT while the keyboard is not in use */
    /* Animations, which rest at 1. */
    double stone_progress;
    double hint_progress;
    double line_progress;
} GomokuOverlay;

typedef struct GomokuLayers GomokuLayers;

GomokuLayers *gomoku_layers_new(void);
void gomoku_layers_free(GomokuLayers *layers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuLayers, gomoku_layers_free)

void gomoku_layers_snapshot(GomokuLayers *layers, GtkSnapshot *snapshot,
                            const GomokuGeometry *geometry, GomokuStyle style,
                            const GomokuScene *scene, const GomokuOverlay *overlay);

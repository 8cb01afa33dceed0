/* A scene's wood, stones and crosses as one image, put together from parts drawn once. */
#pragma once

#include "draw/painter.h"

typedef struct GomokuBoardCache GomokuBoardCache;

GomokuBoardCache *gomoku_board_cache_new(const GomokuGeometry *geometry, GomokuStyle style);
void gomoku_board_cache_free(GomokuBoardCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuBoardCache, gomoku_board_cache_free)

bool gomoku_board_cache_fits(const GomokuBoardCache *cache, const GomokuGeometry *geometry,
                             GomokuStyle style);
/* A borrowed square image with the mark at its centre. */
cairo_surface_t *gomoku_board_cache_get_mark(GomokuBoardCache *cache, GomokuMark mark);
/* A new image, without the stone on `left_out`. NULL if it would be the same as the last one. */
cairo_surface_t *gomoku_board_cache_redraw(GomokuBoardCache *cache, const GomokuScene *scene,
                                           GomokuPoint left_out);

/* A scene's wood, stones and crosses as one image, put together from parts drawn once. */
#pragma once

#include "draw/painter.h"

typedef struct GomokuPicture GomokuPicture;

GomokuPicture *gomoku_picture_new(const GomokuGeometry *geometry, GomokuStyle style);
void gomoku_picture_free(GomokuPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuPicture, gomoku_picture_free)

bool gomoku_picture_fits(const GomokuPicture *picture, const GomokuGeometry *geometry,
                         GomokuStyle style);
/* A borrowed square image with the mark at its centre. */
cairo_surface_t *gomoku_picture_get_mark(GomokuPicture *picture, GomokuMark mark);
/* A new image, without the stone on `left_out`. NULL if it would be the same as the last one. */
cairo_surface_t *gomoku_picture_redraw(GomokuPicture *picture, const GomokuScene *scene,
                                       GomokuPoint left_out);

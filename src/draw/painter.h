/* Draws the board and a scene on it, with cairo alone. */
#pragma once

#include "draw/marks.h"
#include "draw/scene.h"

/* The ground, the lines, the star points and the coordinates. */
void gomoku_paint_board(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style);
/* What lies on the board and under the stones: the closed area and the bands. */
void gomoku_paint_underlay(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                           const GomokuUnderlay *underlay);
/* These go over the stones, so that a band can be followed where they are dense. */
void gomoku_paint_band_outlines(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                                const GomokuUnderlay *underlay);
/* The whole scene at once, over a board that is painted already. */
void gomoku_paint_scene(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                        const GomokuScene *scene);

/* Only the board, the stones and the winning row, without the shading that is lost at this size. */
void gomoku_paint_miniature(cairo_t *cr, const GomokuGeometry *geometry, GomokuStyle style,
                            const GomokuScene *scene);

enum { GOMOKU_MAX_POINT_MARKS = 2 };
/* What a scene shows on a point, from the bottom, less the hint. Returns how many marks.
 * Their labels are borrowed from the scene. */
int gomoku_scene_get_marks(const GomokuScene *scene, GomokuPoint point,
                           GomokuMark marks[GOMOKU_MAX_POINT_MARKS]);

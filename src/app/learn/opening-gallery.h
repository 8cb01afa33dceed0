/* The 26 openings of Renju as cards, each with its diagram and the engine's verdict.
 *
 * Signal:
 *   chosen (int index) */
#pragma once

#include <adwaita.h>

#define GOMOKU_TYPE_OPENING_GALLERY (gomoku_opening_gallery_get_type())
G_DECLARE_FINAL_TYPE(GomokuOpeningGallery, gomoku_opening_gallery, GOMOKU, OPENING_GALLERY, AdwBin)

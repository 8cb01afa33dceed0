/* A game as a picture file, with coordinates and numbered stones. */
#pragma once

#include "rules/game.h"

typedef enum { GOMOKU_PICTURE_PNG, GOMOKU_PICTURE_SVG } GomokuPictureFormat;

/* Any thread may call this. NULL only if cairo fails, as for lack of memory. */
GBytes *gomoku_export_picture(const GomokuGame *game, GomokuPictureFormat format, GError **error);
/* By the extension, in any case. */
bool gomoku_picture_format_from_file_name(const char *name, GomokuPictureFormat *format);

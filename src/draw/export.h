/* A scene as a picture file, with coordinates, numbered stones, labels and symbols. */
#pragma once

#include "draw/scene.h"

typedef enum { GOMOKU_PICTURE_PNG, GOMOKU_PICTURE_SVG } GomokuPictureFormat;

/* All zero gives the whole board in colour, with every move numbered. */
typedef struct {
    bool crops;     /* to a square around the stones, labels and symbols */
    int unnumbered; /* so many moves get no number, and the next is 1 */
    bool is_black_and_white;
} GomokuPictureOptions;

/* Any thread may call this. NULL only if cairo fails, as for lack of memory. */
GBytes *gomoku_export_picture(const GomokuScene *scene, GomokuPictureFormat format,
                              GomokuPictureOptions options, GError **error);
/* By the extension, in any case. */
bool gomoku_picture_format_from_file_name(const char *name, GomokuPictureFormat *format);

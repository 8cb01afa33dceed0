/* RenLib's .lib, a binary tree of renju moves and comments. */
#pragma once

#include "record/record.h"

bool gomoku_renlib_recognise(const char *bytes, gsize length);
/* One GomokuRecord in an array. */
GPtrArray *gomoku_renlib_read(const char *bytes, gsize length, GError **error);

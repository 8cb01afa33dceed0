#include "gomoku.h"

G_DEFINE_QUARK(gomoku - error - quark, gomoku_error)

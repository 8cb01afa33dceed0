/* The fields of a GomokuTuning, by name, for trials that change them. */
#pragma once

#include "engine/search/tuning.h"

#include <glib.h>
#include <stdbool.h>

enum { GOMOKU_N_PARAMETERS = sizeof(GomokuTuning) / sizeof(int) };

typedef struct {
    const char *name;
    size_t offset;
    int step;  /* a change that is large enough to matter */
    int least; /* below which the search may not end */
} GomokuParameter;

extern const GomokuParameter gomoku_parameters[GOMOKU_N_PARAMETERS];

/* Applies a list such as "razor_base=120,four_cost=9". NULL changes nothing. */
bool gomoku_parameters_set(GomokuTuning *tuning, const char *text, GError **error);
/* All of them, as such a list. */
char *gomoku_parameters_to_string(const GomokuTuning *tuning);

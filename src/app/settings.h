/* What is remembered between launches, besides the game. */
#pragma once

#include "play/state.h"

#include <gio/gio.h>

typedef enum { GOMOKU_DEVICE_POINTER, GOMOKU_DEVICE_TOUCH, GOMOKU_DEVICE_KEYBOARD } GomokuDevice;

typedef enum {
    GOMOKU_SIDE_BLACK,
    GOMOKU_SIDE_WHITE,
    GOMOKU_SIDE_RANDOM,
    GOMOKU_N_SIDES,
} GomokuSide;

/* What a person asks of a new game. */
typedef struct {
    bool against_friend;
    GomokuRung rung;
    bool is_my_level; /* then `rung` is only a stand-in, and the rater picks the real one */
    int thinking_ms;
    GomokuSide side;
    bool allow_undo;
    GomokuRules rules;
    bool is_tournament;
    bool without_hints;
    GomokuOpening opening;
    GomokuTimeControl time;
    int n_games;
    GomokuName names[GOMOKU_N_SEATS]; /* between friends */
} GomokuChoices;

/* NULL if the schema is nowhere to be found. */
GSettings *gomoku_settings_new(bool has_session_bus);
GomokuChoices gomoku_settings_get_choices(GSettings *settings);
/* Tournament Practice has keys of its own, and fixed rules. */
GomokuChoices gomoku_settings_get_tournament_choices(GSettings *settings);
void gomoku_settings_set_choices(GSettings *settings, const GomokuChoices *choices);
bool gomoku_settings_wants_confirmation(GSettings *settings, GomokuDevice device);

/* Reads a rung, or "my-level". */
bool gomoku_choices_parse_level(GomokuChoices *choices, const char *text);
bool gomoku_side_parse(const char *text, GomokuSide *side);
/* Tosses the coin for a random colour, and drops a procedure that does not fit the rules. */
GomokuSetup gomoku_choices_make_setup(const GomokuChoices *choices);

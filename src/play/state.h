/* A game in progress: everything that is saved of it. Plain data. */
#pragma once

#include "engine/engine.h"
#include "rules/opening.h"

enum {
    GOMOKU_N_SEATS = 2,
    GOMOKU_NO_SEAT = -1,
    GOMOKU_MAX_NAME_LENGTH = 20, /* in characters */
    GOMOKU_MAX_MATCH_GAMES = 7,
};

typedef struct {
    char text[4 * GOMOKU_MAX_NAME_LENGTH + 1];
} GomokuName;

/* A person acts through the window. The session asks any other kind for its acts. */
typedef enum { GOMOKU_SEAT_PERSON, GOMOKU_SEAT_COMPUTER } GomokuSeatKind;

typedef struct {
    GomokuSeatKind kind;
    GomokuRung rung;  /* the computer's */
    bool is_my_level; /* the next game's rung follows the person's rating */
    int thinking_ms;  /* Master's, in a game without clocks */
    GomokuName name;  /* a friend's, or empty */
} GomokuSeat;

typedef struct {
    int main_ms; /* 0 for no clocks */
    int increment_ms;
} GomokuTimeControl;

/* The choices made before the first move. Against the computer, the person has seat 0.
 * From `without_hints` on, zeros make an ordinary game. */
typedef struct {
    GomokuRules rules;
    GomokuSeat seats[GOMOKU_N_SEATS];
    int black_seat; /* the opener's, until a swap changes it */
    bool allow_undo;
    bool without_hints;
    bool is_tournament;
    GomokuOpening opening;
    GomokuTimeControl time;
    int n_games; /* a match, if it is more than one; an odd number makes it the best of so many */
} GomokuSetup;

/* What a match remembers of a game. */
typedef struct {
    GomokuResult result;
    GomokuEnding ending;
    int black_seat;
    int n_moves;
    int n_hints;
    int n_undos;
} GomokuOutcome;

typedef struct {
    int n_games;
    GomokuOutcome games[GOMOKU_MAX_MATCH_GAMES];
} GomokuMatch;

/* Games won by each seat, whichever colour it held. */
typedef struct {
    int wins[GOMOKU_N_SEATS];
    int draws;
} GomokuScore;

typedef struct {
    GomokuSetup setup;
    GomokuGame game;
    GomokuProcedure procedure;
    GomokuMatch earlier; /* the match's games before this one */
    GomokuScore score;   /* two friends' running score before this game */
    bool is_unscored;    /* the score was reset after this game had ended */
    int time_left_ms[GOMOKU_N_SEATS];
    gint64 started; /* Unix time */
    bool from_position;
    int n_given; /* the moves that came with that position, which nobody takes back */
    int n_hints;
    int n_undos;
    int n_redo;
    /* What was taken back; the last is the next to return. */
    GomokuAct redo[GOMOKU_MAX_MOVES + GOMOKU_MAX_OPENING_ACTS];
} GomokuState;

/* Trims and shortens any text to one line of UTF-8 that fits. */
GomokuName gomoku_name_make(const char *text);

static inline GomokuSeat gomoku_seat_make_computer(GomokuRung rung, int thinking_ms)
{
    return (GomokuSeat){.kind = GOMOKU_SEAT_COMPUTER, .rung = rung, .thinking_ms = thinking_ms};
}

static inline bool gomoku_seat_is_person(const GomokuSeat *seat)
{
    return seat->kind == GOMOKU_SEAT_PERSON;
}

static inline int gomoku_setup_find_seat(const GomokuSetup *setup, GomokuColor color)
{
    return color == GOMOKU_BLACK ? setup->black_seat : 1 - setup->black_seat;
}

static inline const GomokuSeat *gomoku_setup_get_seat(const GomokuSetup *setup, GomokuColor color)
{
    return &setup->seats[gomoku_setup_find_seat(setup, color)];
}

static inline GomokuColor gomoku_setup_get_color(const GomokuSetup *setup, int seat)
{
    return seat == setup->black_seat ? GOMOKU_BLACK : GOMOKU_WHITE;
}

static inline bool gomoku_setup_is_person(const GomokuSetup *setup, GomokuColor color)
{
    return gomoku_seat_is_person(gomoku_setup_get_seat(setup, color));
}

static inline bool gomoku_setup_has_computer(const GomokuSetup *setup)
{
    return !gomoku_seat_is_person(&setup->seats[1]);
}

/* Whether the window calls this seat "you": it is the only person's. */
static inline bool gomoku_setup_is_you(const GomokuSetup *setup, int seat)
{
    return seat == 0 && gomoku_setup_has_computer(setup);
}

static inline bool gomoku_setup_is_timed(const GomokuSetup *setup)
{
    return setup->time.main_ms > 0;
}

static inline bool gomoku_setup_is_match(const GomokuSetup *setup)
{
    return setup->n_games > 1;
}

/* Such a match ends as soon as one seat cannot be caught. */
static inline bool gomoku_setup_is_best_of(const GomokuSetup *setup)
{
    return gomoku_setup_is_match(setup) && setup->n_games % 2 == 1;
}

/* Two friends' single games add up to a running score. */
static inline bool gomoku_setup_keeps_score(const GomokuSetup *setup)
{
    return !gomoku_setup_has_computer(setup) && !gomoku_setup_is_match(setup);
}

/* False for a board that nobody has played on. */
static inline bool gomoku_state_has_moves(const GomokuState *state)
{
    return state->game.n_moves > state->n_given || state->n_redo > 0;
}

static inline bool gomoku_state_is_over(const GomokuState *state)
{
    return state->game.result != GOMOKU_RESULT_NONE;
}

/* A match counts a game that was lost before its first move, too. */
static inline bool gomoku_state_is_worth_keeping(const GomokuState *state)
{
    return gomoku_state_has_moves(state) ||
           (gomoku_setup_is_match(&state->setup) && gomoku_state_is_over(state));
}

/* An empty board and full clocks. */
void gomoku_state_init(GomokuState *state, const GomokuSetup *setup);
/* One game from a position, under its rules and with no opening procedure. */
void gomoku_state_init_from(GomokuState *state, const GomokuSetup *setup,
                            const GomokuGame *position);

/* GOMOKU_STEP_PLAY once the game is over. */
GomokuStepKind gomoku_state_get_step(const GomokuState *state);
/* The seat that places the first stone. */
int gomoku_state_get_opener(const GomokuState *state);
/* The seat that acts next. */
int gomoku_state_get_actor(const GomokuState *state);
/* The first moves that nobody chose freely: a given position's, or the opening procedure's. */
int gomoku_state_count_given_moves(const GomokuState *state);
bool gomoku_state_is_computers_turn(const GomokuState *state);
bool gomoku_state_has_person_won(const GomokuState *state);
/* Six or more that did not win, made by the last move or by the one the computer just answered. */
GomokuRow gomoku_state_find_fresh_overline(const GomokuState *state);

/* Fails as gomoku_procedure_act() does. It leaves the clocks and the redo list alone. */
bool gomoku_state_act(GomokuState *state, GomokuAct act, GError **error);
/* Goes back to before the last thing a person did, or changes nothing and returns false. */
bool gomoku_state_undo(GomokuState *state);
/* Redoes one act of a person's, with the computer's acts and forced passes that followed it. */
void gomoku_state_redo(GomokuState *state);

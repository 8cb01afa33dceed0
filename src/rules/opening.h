/* Opening procedures. Each is a table of steps, and a game's start is a log of the acts done in
 * them. The opener places the first stone, and holds Black until a swap. */
#pragma once

#include "rules/game.h"

typedef enum {
    GOMOKU_OPENING_NONE,
    GOMOKU_OPENING_SWAP2,
    GOMOKU_OPENING_SWAP,
    GOMOKU_OPENING_PRO,
    GOMOKU_OPENING_LONG_PRO,
    /* The rest are Renju's own. */
    GOMOKU_OPENING_RIF,
    GOMOKU_OPENING_YAMAGUCHI,
    GOMOKU_OPENING_SOOSORV_8,
    GOMOKU_OPENING_TARAGUCHI_10,
    GOMOKU_N_OPENINGS,
} GomokuOpening;

enum {
    GOMOKU_STONES_BEFORE_OFFERS = 4,
    GOMOKU_MAX_OFFERS = 20, /* our limit on Yamaguchi, whose rules have none */
    GOMOKU_MAX_OPENING_ACTS = GOMOKU_MAX_OFFERS + 8,
};

/* What a player does: a GomokuPoint, which the step places, offers or selects, or a decision.
 * The decisions are these, and those of gomoku_act_declare(). */
typedef int GomokuAct;
enum { GOMOKU_TAKE_BLACK = -3, GOMOKU_TAKE_WHITE = -4, GOMOKU_ADD_TWO = -5, GOMOKU_OFFER_TEN = -6 };

typedef enum {
    GOMOKU_STEP_PLAY,    /* make an ordinary move */
    GOMOKU_STEP_PLACE,   /* put down stones, black and white in turn */
    GOMOKU_STEP_SWAP,    /* take either colour */
    GOMOKU_STEP_DECLARE, /* say how many fifth moves Black must offer */
    GOMOKU_STEP_OFFER,   /* point out fifth moves, no two of them symmetrical */
    GOMOKU_STEP_SELECT,  /* make one of those the fifth stone */
} GomokuStepKind;

typedef struct GomokuStep {
    GomokuStepKind kind;
    GomokuColor actor; /* whoever holds this colour when the step begins */
    int n_acts;        /* 0 for as many as were declared, and in the ordinary play that follows */
    int inside;        /* the side of the central square that a stone must be in, or 0 */
    int outside;       /* the same, to keep out of */
    int max_declared;
    GomokuAct alternative; /* a decision in place of taking a colour, if there is a `branch` */
    const struct GomokuStep *branch; /* the steps that follow it */
} GomokuStep;

typedef struct {
    const GomokuStep *step;
    GomokuAct act;
    bool by_opener;
} GomokuLogEntry;

/* A procedure under way. Its stones are the game's first moves; later moves are not logged. */
typedef struct {
    GomokuOpening opening;
    int n_acts;
    GomokuLogEntry log[GOMOKU_MAX_OPENING_ACTS];
} GomokuProcedure;

/* Fifth moves that Black has offered, in order. They are lettered from A. */
typedef struct {
    int count;
    GomokuPoint points[GOMOKU_MAX_OFFERS];
} GomokuOffers;

static inline bool gomoku_opening_is_renjus(GomokuOpening opening)
{
    return opening >= GOMOKU_OPENING_RIF;
}

static inline bool gomoku_act_is_decision(GomokuAct act)
{
    return act <= GOMOKU_TAKE_BLACK;
}

static inline GomokuAct gomoku_act_declare(int n_offers)
{
    return GOMOKU_OFFER_TEN - n_offers;
}

/* Less than 1 if the act is no declaration. */
static inline int gomoku_act_get_declared(GomokuAct act)
{
    return GOMOKU_OFFER_TEN - act;
}

static inline bool gomoku_step_adds_stones(const GomokuStep *step)
{
    return step->kind == GOMOKU_STEP_PLAY || step->kind == GOMOKU_STEP_PLACE ||
           step->kind == GOMOKU_STEP_SELECT;
}

/* Whether its player took the colour that the other held. */
static inline bool gomoku_log_entry_is_swap(const GomokuLogEntry *entry)
{
    return entry->act ==
           (entry->step->actor == GOMOKU_BLACK ? GOMOKU_TAKE_WHITE : GOMOKU_TAKE_BLACK);
}

/* As in files and settings: "none", "swap2", "long-pro" and so on. */
const char *gomoku_opening_get_name(GomokuOpening opening);
bool gomoku_opening_parse(const char *text, GomokuOpening *opening);
/* Renju's own need its rules, and the others only enough room. */
bool gomoku_opening_fits(GomokuOpening opening, const GomokuRules *rules);
bool gomoku_opening_has_swap(GomokuOpening opening);
/* The most stones that it places, whichever branch is taken. */
int gomoku_opening_count_stones(GomokuOpening opening);
/* The side of the central square that one of its stones must keep out of, or 0. */
int gomoku_opening_get_closed_side(GomokuOpening opening);

/* The point's place among them, or -1. */
int gomoku_offers_find(const GomokuOffers *offers, GomokuPoint point);
/* Ignores a point that is there already, or has no room. */
void gomoku_offers_add(GomokuOffers *offers, GomokuPoint point);
/* "A" for the first. */
const char *gomoku_offer_get_letter(int index);

/* The step of the next act. Never NULL: every table ends in ordinary play. */
const GomokuStep *gomoku_procedure_get_step(const GomokuProcedure *procedure);
/* The latest act in a step of this kind, or NULL. */
const GomokuLogEntry *gomoku_procedure_find_last(const GomokuProcedure *procedure,
                                                 GomokuStepKind kind);
bool gomoku_procedure_is_openers_turn(const GomokuProcedure *procedure, const GomokuGame *game);
/* False while a swap may still come. */
bool gomoku_procedure_has_settled_colors(const GomokuProcedure *procedure);
/* Whether the opener now holds White. */
bool gomoku_procedure_has_swapped(const GomokuProcedure *procedure);
/* How many stones the opening will have, unless a further branch is taken. */
int gomoku_procedure_count_stones(const GomokuProcedure *procedure);
/* How many fifth moves Black must offer in all, or 0 if none or if that is still open. */
int gomoku_procedure_count_offers(const GomokuProcedure *procedure);
/* The same if it is known, and otherwise the most that it may yet be. */
int gomoku_procedure_count_most_offers(const GomokuProcedure *procedure);
/* Those made so far. They stay in the log after one is selected. */
GomokuOffers gomoku_procedure_get_offers(const GomokuProcedure *procedure);
/* Whether a central square keeps the next stone off this point. */
bool gomoku_procedure_closes(const GomokuProcedure *procedure, const GomokuGame *game,
                             GomokuPoint point);

/* Fails as gomoku_game_play() does, or with GOMOKU_ERROR_INVALID, and then changes nothing. */
bool gomoku_procedure_act(GomokuProcedure *procedure, GomokuGame *game, GomokuAct act,
                          GError **error);
/* Takes back the last act and returns it, or GOMOKU_NO_POINT when there is none. */
GomokuAct gomoku_procedure_undo(GomokuProcedure *procedure, GomokuGame *game);

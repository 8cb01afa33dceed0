/* What a board shows, with nothing of how it is drawn or where it came from. */
#pragma once

#include "draw/geometry.h"
#include "record/markup.h"
#include "rules/opening.h"

typedef enum {
    GOMOKU_SIGN_NONE,
    GOMOKU_SIGN_CHECK,        /* green: this point stops a threat */
    GOMOKU_SIGN_WRONG,        /* a triangle, on a faulty move's stone */
    GOMOKU_SIGN_FUTURE_BLACK, /* a faint, numbered stone of a line not yet played */
    GOMOKU_SIGN_FUTURE_WHITE,
    GOMOKU_SIGN_VARIATION_BLACK, /* a dot: the record has this move too */
    GOMOKU_SIGN_VARIATION_WHITE,
    GOMOKU_SIGN_CANDIDATE, /* a blue disc with the move's rank, or the point's label */
    GOMOKU_SIGN_HOLDS,     /* a check: no win was found against a move here */
    GOMOKU_SIGN_LOSES,     /* a slash: one was */
    GOMOKU_SIGN_OFFER,     /* a lettered tile: an offered fifth move */
} GomokuSign;

typedef enum { GOMOKU_BAND_PLAIN, GOMOKU_BAND_WARNING } GomokuBandStyle;

/* A highlight along one line, or around one point. */
typedef struct {
    GomokuPoint first;
    GomokuPoint last;
    GomokuBandStyle style;
} GomokuBand;

enum { GOMOKU_MAX_BANDS = 48 };

/* What lies under the stones. */
typedef struct {
    int n_bands;
    GomokuBand bands[GOMOKU_MAX_BANDS];
    bool closed[GOMOKU_POINT_LIMIT]; /* shaded, because the opening rule keeps this move out */
} GomokuUnderlay;

typedef struct {
    int size;
    guint8 stones[GOMOKU_POINT_LIMIT];   /* a GomokuColor each */
    guint8 bans[GOMOKU_POINT_LIMIT];     /* a GomokuBan each */
    guint8 signs[GOMOKU_POINT_LIMIT];    /* a GomokuSign each */
    guint16 numbers[GOMOKU_POINT_LIMIT]; /* the move that put a stone there, a sign's, or 0 */
    GomokuMarkup markup;
    GomokuUnderlay underlay;
    GomokuPoint last_stone;
    GomokuPoint hint;
    GomokuPoint pending; /* chosen, and waiting to be confirmed */
    GomokuRow winning_row;
    GomokuColor placing; /* the colour of the faint stone, or GOMOKU_EMPTY for none */
    int next_offer;    /* from 1: a faint tile with this offer's letter takes that stone's place */
    bool is_selecting; /* the faint stone shows only on an offer */
    bool show_coordinates;
    bool show_numbers;
} GomokuScene;

void gomoku_scene_init(GomokuScene *scene, const GomokuGame *game);
/* Shows the labels and symbols of a record's node, in place of any others. */
void gomoku_scene_set_markup(GomokuScene *scene, const GomokuNode *node);
/* The smallest square that holds all the stones, labels and symbols with `margin` free lines
 * around them, and is at least `min_span` points wide. The whole board if it is empty. */
GomokuRegion gomoku_scene_find_region(const GomokuScene *scene, int margin, int min_span);
/* Bands beyond GOMOKU_MAX_BANDS are left out. */
void gomoku_scene_add_band(GomokuScene *scene, GomokuPoint first, GomokuPoint last,
                           GomokuBandStyle style);
/* Shows moves not yet played as faint stones, numbered from 1. `first` makes the first of them. */
void gomoku_scene_add_line(GomokuScene *scene, const GomokuPoint *moves, int n_moves,
                           GomokuColor first);
/* Letters the offers that lie on empty points. */
void gomoku_scene_add_offers(GomokuScene *scene, const GomokuOffers *offers);
/* Shows what the procedure's next step works with: the closed points, and the offers. */
void gomoku_scene_add_step(GomokuScene *scene, const GomokuProcedure *procedure,
                           const GomokuGame *game);

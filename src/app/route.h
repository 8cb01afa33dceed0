/* Where a page asks to go next. shell/router.c knows which page or dialog serves each kind. */
#pragma once

#include "app/course/course.h"
#include "rules/named-openings.h"
#include "study/document.h"

typedef enum {
    GOMOKU_ROUTE_RECORD,         /* record, and path if it is a recovered draft */
    GOMOKU_ROUTE_DOCUMENT,       /* document */
    GOMOKU_ROUTE_STORED_GAME,    /* path */
    GOMOKU_ROUTE_PLAY_FROM_HERE, /* game */
    GOMOKU_ROUTE_PLAY_PROCEDURE, /* opening, which is one of Renju's */
    GOMOKU_ROUTE_REVIEW,         /* record */
    GOMOKU_ROUTE_CHALLENGE,      /* challenge, shows_answer */
    GOMOKU_ROUTE_COURSE,         /* course */
    GOMOKU_ROUTE_PUZZLE_SET,     /* course.set */
    GOMOKU_ROUTE_NAMED_OPENING,  /* named_opening */
} GomokuRouteKind;

/* The shell takes the record, and copies whatever else it needs. */
typedef struct {
    GomokuRouteKind kind;
    GomokuRecord *record;
    GomokuDocument *document;
    const char *path;
    const GomokuGame *game;
    const GomokuChallenge *challenge;
    bool shows_answer;
    GomokuCourse course;
    const GomokuNamedOpening *named_opening;
    GomokuOpening opening;
} GomokuRoute;

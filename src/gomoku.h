/* The public interface of the Gomoku library: rule sets, a game, and asking the engine.
 * Everything declared here keeps working in later releases. Every other header is private. */
#pragma once

#include <glib.h>
#include <stdbool.h>

G_BEGIN_DECLS

#define GOMOKU_ERROR (gomoku_error_quark())
GQuark gomoku_error_quark(void);

typedef enum {
    GOMOKU_ERROR_INVALID,   /* text or a file that cannot be understood */
    GOMOKU_ERROR_OFF_BOARD, /* the remaining codes say why a move was refused */
    GOMOKU_ERROR_OCCUPIED,
    GOMOKU_ERROR_FORBIDDEN,
    GOMOKU_ERROR_GAME_OVER,
} GomokuError;

/* Points */

typedef int GomokuPoint;
enum { GOMOKU_PASS = -1, GOMOKU_NO_POINT = -2 };

typedef struct {
    char text[8];
} GomokuPointName;

/* Reads "h8", "H8" or "pass". Anything else gives GOMOKU_NO_POINT. */
GomokuPoint gomoku_point_parse(const char *text);
GomokuPointName gomoku_point_name(GomokuPoint point);

/* Rule sets */

typedef enum {
    GOMOKU_BAN_NONE = 0,
    GOMOKU_BAN_DOUBLE_THREE = 1 << 0,
    GOMOKU_BAN_DOUBLE_FOUR = 1 << 1,
    GOMOKU_BAN_OVERLINE = 1 << 2,
} GomokuBan;

/* Added to the bans of a rule set, it makes them bind White as well as Black. */
#define GOMOKU_BANS_BIND_BOTH (1U << 3)

typedef struct {
    int size;           /* 5 to 22 */
    bool overline_wins; /* six or more in a row wins, unless it is forbidden */
    unsigned bans;      /* the GomokuBan flags that bind Black, and maybe GOMOKU_BANS_BIND_BOTH */
} GomokuRules;

/* Reads "freestyle", "exact", "renju", "large", or a mix such as "exact+no-double-three".
 * A last "+both" makes the bans bind both players. */
bool gomoku_rules_parse(const char *text, GomokuRules *rules, GError **error);
char *gomoku_rules_to_string(const GomokuRules *rules);

/* A game */

typedef enum { GOMOKU_BLACK, GOMOKU_WHITE, GOMOKU_EMPTY } GomokuColor;

typedef enum {
    GOMOKU_RESULT_NONE,
    GOMOKU_RESULT_BLACK,
    GOMOKU_RESULT_WHITE,
    GOMOKU_RESULT_DRAW,
} GomokuResult;

typedef struct GomokuGame GomokuGame;

GomokuGame *gomoku_game_new(const GomokuRules *rules);
void gomoku_game_free(GomokuGame *game);
/* Plays a point or GOMOKU_PASS for the side to move. A refused move changes nothing. */
bool gomoku_game_play(GomokuGame *game, GomokuPoint point, GError **error);
/* Takes back the last move and returns it, or GOMOKU_NO_POINT when there is none. */
GomokuPoint gomoku_game_undo(GomokuGame *game);
GomokuColor gomoku_game_get_turn(const GomokuGame *game);
GomokuColor gomoku_game_get_stone(const GomokuGame *game, GomokuPoint point);
GomokuResult gomoku_game_get_result(const GomokuGame *game);
/* Why the side to move may not play this empty point, if it may not. */
GomokuBan gomoku_game_get_ban(const GomokuGame *game, GomokuPoint point);

/* The engine. Use each one from one thread at a time; a process may have several. */

typedef enum {
    GOMOKU_LEVEL_EASY,
    GOMOKU_LEVEL_NORMAL,
    GOMOKU_LEVEL_HARD,
    GOMOKU_LEVEL_EXPERT,
    GOMOKU_LEVEL_MASTER, /* thinks for a second, on all cores but one */
} GomokuLevel;

typedef struct GomokuEngine GomokuEngine;

GomokuEngine *gomoku_engine_new(void);
void gomoku_engine_free(GomokuEngine *engine);
/* A legal move: GOMOKU_PASS when no point is legal, GOMOKU_NO_POINT when the game is over. */
GomokuPoint gomoku_engine_choose_move(GomokuEngine *engine, const GomokuGame *game,
                                      GomokuLevel level, guint32 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuGame, gomoku_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuEngine, gomoku_engine_free)

G_END_DECLS

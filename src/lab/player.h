/* Another program that speaks the Gomocup protocol. */
#pragma once

#include "rules/game.h"

typedef struct GomokuPlayer GomokuPlayer;

/* `settings` are further INFO lines, as "thread_num 2,max_node 5000". */
GomokuPlayer *gomoku_player_new(const char *command, const char *settings, GError **error);
void gomoku_player_free(GomokuPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuPlayer, gomoku_player_free)

bool gomoku_player_start_game(GomokuPlayer *player, const GomokuRules *rules, int move_ms,
                              GError **error);
/* The reply need not be legal. Fails if none comes long after the time is up. */
bool gomoku_player_ask(GomokuPlayer *player, const GomokuGame *game, GomokuPoint *point,
                       int *used_ms, GError **error);

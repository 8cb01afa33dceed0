#include "rules/named-openings.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define AT(column, row) (((row) - 1) * GOMOKU_STRIDE + (column) - 'A')
#define DIRECT(code, name, column, row) {code, name, {AT('H', 8), AT('H', 9), AT(column, row)}}
#define INDIRECT(code, name, column, row) {code, name, {AT('H', 8), AT('I', 9), AT(column, row)}}
/* clang-format on */

static const GomokuNamedOpening openings[GOMOKU_N_NAMED_OPENINGS] = {
    /* Translators: the 26 openings of Renju, by their Japanese names. */
    DIRECT("D1", NC_("opening", "Kansei"), 'H', 10),
    DIRECT("D2", NC_("opening", "Keigetsu"), 'I', 10),
    DIRECT("D3", NC_("opening", "Sosei"), 'J', 10),
    DIRECT("D4", NC_("opening", "Kagetsu"), 'I', 9),
    DIRECT("D5", NC_("opening", "Zangetsu"), 'J', 9),
    DIRECT("D6", NC_("opening", "Ugetsu"), 'I', 8),
    DIRECT("D7", NC_("opening", "Kinsei"), 'J', 8),
    DIRECT("D8", NC_("opening", "Shogetsu"), 'H', 7),
    DIRECT("D9", NC_("opening", "Kyugetsu"), 'I', 7),
    DIRECT("D10", NC_("opening", "Shingetsu"), 'J', 7),
    DIRECT("D11", NC_("opening", "Zuisei"), 'H', 6),
    DIRECT("D12", NC_("opening", "Sangetsu"), 'I', 6),
    DIRECT("D13", NC_("opening", "Yusei"), 'J', 6),
    INDIRECT("I1", NC_("opening", "Chosei"), 'J', 10),
    INDIRECT("I2", NC_("opening", "Kyogetsu"), 'J', 9),
    INDIRECT("I3", NC_("opening", "Kosei"), 'J', 8),
    INDIRECT("I4", NC_("opening", "Suigetsu"), 'J', 7),
    INDIRECT("I5", NC_("opening", "Ryusei"), 'J', 6),
    INDIRECT("I6", NC_("opening", "Ungetsu"), 'I', 8),
    INDIRECT("I7", NC_("opening", "Hogetsu"), 'I', 7),
    INDIRECT("I8", NC_("opening", "Rangetsu"), 'I', 6),
    INDIRECT("I9", NC_("opening", "Gingetsu"), 'H', 7),
    INDIRECT("I10", NC_("opening", "Myojo"), 'H', 6),
    INDIRECT("I11", NC_("opening", "Shagetsu"), 'G', 7),
    INDIRECT("I12", NC_("opening", "Meigetsu"), 'G', 6),
    INDIRECT("I13", NC_("opening", "Suisei"), 'F', 6),
};

const GomokuNamedOpening *gomoku_named_opening_get(int index)
{
    g_return_val_if_fail(index >= 0 && index < GOMOKU_N_NAMED_OPENINGS, openings);
    return &openings[index];
}

int gomoku_named_opening_get_index(const GomokuNamedOpening *opening)
{
    return (int)(opening - openings);
}

const GomokuNamedOpening *
gomoku_named_opening_match(const GomokuPoint moves[GOMOKU_NAMED_OPENING_STONES])
{
    for (int symmetry = 0; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        GomokuPoint turned[GOMOKU_NAMED_OPENING_STONES];
        for (int i = 0; i < GOMOKU_NAMED_OPENING_STONES; i++)
            turned[i] = gomoku_point_transform(moves[i], symmetry, GOMOKU_STANDARD_SIZE);
        for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS; i++) {
            if (memcmp(turned, openings[i].stones, sizeof turned) == 0)
                return &openings[i];
        }
    }
    return NULL;
}

static bool began_on_empty_board(const GomokuGame *game)
{
    int n_played = 0;
    for (int i = 0; i < game->n_moves; i++)
        n_played += game->moves[i] != GOMOKU_PASS;
    return n_played == gomoku_board_count_stones(&game->board);
}

const GomokuNamedOpening *gomoku_named_opening_find(const GomokuGame *game)
{
    if (game->n_moves < GOMOKU_NAMED_OPENING_STONES ||
        gomoku_rules_get_preset(&game->board.rules) != GOMOKU_PRESET_RENJU ||
        gomoku_game_get_mover(game, 0) != GOMOKU_BLACK || !began_on_empty_board(game))
        return NULL;
    return gomoku_named_opening_match(game->moves);
}

void gomoku_named_opening_play(const GomokuNamedOpening *opening, GomokuGame *game)
{
    const GomokuRules renju = gomoku_rules_from_preset(GOMOKU_PRESET_RENJU);
    gomoku_game_init(game, &renju);
    for (int i = 0; i < GOMOKU_NAMED_OPENING_STONES; i++)
        gomoku_game_play(game, opening->stones[i], NULL);
}

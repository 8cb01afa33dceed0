#include "lab/samples.h"

#include "engine/evaluate.h"
#include "engine/moves.h"
#include "engine/tactics.h"

#include <math.h>

enum { HOLD_OUT_EVERY = 20 };

/* The share of a target that comes from the next position's, and so from the game's outcome. */
#define HINDSIGHT 0.6

static void clear_sample(gpointer data)
{
    GomokuSample *sample = data;
    g_free(sample->features);
    g_free(sample->choices);
}

GArray *gomoku_samples_new(void)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(GomokuSample));
    g_array_set_clear_func(samples, clear_sample);
    return samples;
}

static void describe_position(GomokuSample *sample, const GomokuPatterns *board)
{
    guint16 counts[GOMOKU_WEIGHTS_POLICY] = {0};
    counts[GOMOKU_WEIGHTS_CONTEXT + gomoku_context(board)] = 1;
    for (int side = 0; side < 2; side++) {
        const GomokuColor color = gomoku_patterns_turn(board) ^ side;
        for (GomokuCell cell = 0; cell < GOMOKU_N_CELLS; cell++) {
            int terms[GOMOKU_MAX_TERMS];
            const GomokuShape shape = board->shapes[color][cell];
            const int n_terms =
                shape != 0
                    ? gomoku_list_terms(gomoku_patterns_cross(board, cell, color), shape, terms)
                    : 0;
            for (int i = 0; i < n_terms; i++)
                counts[GOMOKU_WEIGHTS_VALUE + (sample->role + side) * GOMOKU_N_TERMS + terms[i]]++;
        }
    }

    GomokuFeature features[GOMOKU_WEIGHTS_POLICY];
    for (int i = 0; i < GOMOKU_WEIGHTS_POLICY; i++) {
        if (counts[i] > 0)
            features[sample->n_features++] = (GomokuFeature){(guint16)i, counts[i]};
    }
    sample->features = g_memdup2(features, sample->n_features * sizeof *features);
}

static GomokuChoice describe_move(const GomokuPatterns *board, GomokuCell cell)
{
    GomokuChoice choice;
    for (int i = 0; i < 2; i++) {
        const GomokuColor color = gomoku_patterns_turn(board) ^ i;
        const GomokuCell earlier = gomoku_patterns_move_before(board, i);
        choice.crosses[i] = gomoku_patterns_cross(board, cell, color);
        choice.shapes[i] = board->shapes[color][cell];
        choice.nearness[i] =
            (gint8)gomoku_nearness_index(gomoku_point_column(cell) - gomoku_point_column(earlier),
                                         gomoku_point_row(cell) - gomoku_point_row(earlier));
    }
    return choice;
}

static void describe_moves(GomokuSample *sample, const GomokuPatterns *board, GomokuCell best)
{
    GomokuChoice choices[GOMOKU_MAX_STONES];
    choices[sample->n_choices++] = describe_move(board, best);
    GomokuMoves moves;
    gomoku_moves_generate(&moves, board, NULL);
    for (int i = 0; i < moves.count; i++) {
        const GomokuCell cell = moves.keys[i] & (GOMOKU_N_CELLS - 1);
        if (cell != best)
            choices[sample->n_choices++] = describe_move(board, cell);
    }
    sample->choices = g_memdup2(choices, sample->n_choices * sizeof *choices);
}

static float to_chance(int score)
{
    return (float)(1 / (1 + exp(-(double)score / GOMOKU_SCORE_UNIT)));
}

/* Works back from the end, for as long as the best moves were played. */
static void add_hindsight(GArray *samples, guint first, const GArray *links)
{
    for (guint i = samples->len - 1; i > first && samples->len > 0; i--) {
        GomokuSample *later = &g_array_index(samples, GomokuSample, i);
        const int link = g_array_index(links, int, i - first);
        if (link != 0)
            later[-1].target += (float)HINDSIGHT *
                                ((link > 0 ? later->target : 1 - later->target) - later[-1].target);
    }
}

bool gomoku_samples_add_game(GArray *samples, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    GomokuRules rules;
    if (!g_str_has_suffix(line, " .") || g_strv_length(words) < 3 ||
        !gomoku_rules_parse(words[1], &rules, NULL))
        return false;

    g_autofree GomokuPatterns *board = g_new(GomokuPatterns, 1);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    gomoku_patterns_load(board, &game);
    /* For each sample: 1 if the same side moved in the one before, -1 if not, 0 if a move strayed.
     */
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(int));
    const guint first = samples->len;
    int link = 0;

    for (int i = 2; words[i + 1] != NULL; i++, link = -link) {
        g_auto(GStrv) parts = g_strsplit(words[i], "/", 3);
        const GomokuPoint played = gomoku_point_parse(parts[0] != NULL ? parts[0] : "");
        const bool is_labelled = g_strv_length(parts) == 3;
        const GomokuPoint best = is_labelled ? gomoku_point_parse(parts[1]) : played;
        if (!gomoku_board_holds(&game.board, best, GOMOKU_EMPTY) ||
            !gomoku_game_play(&game, played, NULL))
            return false;

        const GomokuColor turn = gomoku_patterns_turn(board);
        if (is_labelled && gomoku_tactics_verdict(board) == 0) {
            const int score = (int)g_ascii_strtoll(parts[2], NULL, 10);
            GomokuSample sample = {
                .set = gomoku_weight_set_for(rules.bans, turn),
                .role = gomoku_role_of_mover(board),
                .held_out = g_ascii_strtoll(words[0], NULL, 10) % HOLD_OUT_EVERY == 0,
                .target = to_chance(score),
            };
            describe_position(&sample, board);
            if (score > -GOMOKU_DECIDED)
                describe_moves(&sample, board, gomoku_cell_from_point(best));
            g_array_append_val(samples, sample);
            g_array_append_val(links, link);
            link = 1;
        }
        link = played == best ? link : 0;
        gomoku_patterns_play(board, gomoku_cell_from_point(played));
    }
    add_hindsight(samples, first, links);
    return true;
}

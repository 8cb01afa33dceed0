#include "lab/fit-samples.h"

#include "engine/eval/evaluate.h"
#include "engine/search/move-picker.h"

static void clear_sample(gpointer data)
{
    GomokuFitSample *sample = data;
    g_free(sample->features);
    g_free(sample->choices);
}

static void describe_position(GomokuFitSample *sample, const GomokuPosition *board)
{
    guint16 counts[GOMOKU_WEIGHTS_POLICY] = {0};
    counts[GOMOKU_WEIGHTS_CONTEXT + gomoku_context(board)] = 1;
    for (int side = 0; side < 2; side++) {
        const GomokuColor color = gomoku_position_turn(board) ^ side;
        for (GomokuCell cell = 0; cell < GOMOKU_N_CELLS; cell++) {
            int terms[GOMOKU_MAX_TERMS];
            const GomokuPattern pattern = board->patterns[color][cell];
            const int n_terms =
                pattern != 0
                    ? gomoku_list_terms(gomoku_position_cross(board, cell, color), pattern, terms)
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

static GomokuFitMove describe_move(const GomokuPosition *board, GomokuCell cell)
{
    GomokuFitMove choice;
    for (int i = 0; i < 2; i++) {
        const GomokuColor color = gomoku_position_turn(board) ^ i;
        const GomokuCell earlier = gomoku_position_move_before(board, i);
        choice.crosses[i] = gomoku_position_cross(board, cell, color);
        choice.patterns[i] = board->patterns[color][cell];
        choice.proximity[i] =
            (gint8)gomoku_proximity_index(gomoku_point_column(cell) - gomoku_point_column(earlier),
                                          gomoku_point_row(cell) - gomoku_point_row(earlier));
    }
    return choice;
}

static void describe_moves(GomokuFitSample *sample, const GomokuPosition *board, GomokuCell best)
{
    GomokuFitMove choices[GOMOKU_MAX_STONES];
    choices[sample->n_choices++] = describe_move(board, best);
    GomokuMovePicker moves;
    gomoku_move_picker_generate(&moves, board, NULL);
    for (int i = 0; i < moves.count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(&moves, i);
        if (cell != best)
            choices[sample->n_choices++] = describe_move(board, cell);
    }
    sample->choices = g_memdup2(choices, sample->n_choices * sizeof *choices);
}

typedef struct {
    GArray *samples;
    bool held_out;
} Destination;

static void add_sample(GomokuPosition *board, const GomokuLabel *label, gpointer data)
{
    const Destination *destination = data;
    GomokuFitSample sample = {
        .set = gomoku_weight_set_for(board->rules.bans, gomoku_position_turn(board)),
        .role = gomoku_role_of_mover(board),
        .held_out = destination->held_out,
        .target = label->target,
    };
    describe_position(&sample, board);
    if (label->score > -GOMOKU_SCORE_DECIDED)
        describe_moves(&sample, board, gomoku_cell_from_point(label->best));
    g_array_append_val(destination->samples, sample);
}

GArray *gomoku_fit_samples_new(const GPtrArray *games)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(GomokuFitSample));
    g_array_set_clear_func(samples, clear_sample);
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    for (guint i = 0; i < games->len; i++) {
        const GomokuLabelledGame *game = games->pdata[i];
        gomoku_visit_positions(game, board, add_sample, &(Destination){samples, game->held_out});
    }
    return samples;
}

#include "lab/network/quantise.h"

#include "engine/search/worker.h"

#include <math.h>

#define ROW_LIMIT 5.0F

typedef struct {
    size_t in_layers;
    size_t in_network;
    size_t count;
    size_t bytes_each;
    size_t n_outputs; /* of a matrix, and otherwise 0 */
    float unit;
    float least;
    float most;
} Tensor;

#define TENSOR(name, n_outputs, unit, least, most)                                                 \
    {                                                                                              \
        offsetof(GomokuLayers, name), offsetof(GomokuNetwork, name),                               \
            G_SIZEOF_MEMBER(GomokuLayers, name) / sizeof(float),                                   \
            G_SIZEOF_MEMBER(GomokuNetwork, name) * sizeof(float) /                                 \
                G_SIZEOF_MEMBER(GomokuLayers, name),                                               \
            n_outputs, unit, least, most                                                           \
    }

static const Tensor tensors[] = {
    TENSOR(gates, 0, GOMOKU_GATE_UNIT, -3.5F, 3.5F),
    TENSOR(mixing, GOMOKU_HIDDEN_WIDTH, GOMOKU_MIXING_UNIT, -3, 3),
    TENSOR(thresholds, 0, (GOMOKU_BYTE_UNIT * GOMOKU_MIXING_UNIT), -4, 0),
    TENSOR(head, GOMOKU_HIDDEN_WIDTH, GOMOKU_DENSE_UNIT, -1.5F, 1.5F),
    TENSOR(variant_biases, 0, GOMOKU_HIDDEN_UNIT, -8, 8),
    TENSOR(context_biases, 0, GOMOKU_HIDDEN_UNIT, -8, 8),
    TENSOR(stage_biases, 0, GOMOKU_HIDDEN_UNIT, -8, 8),
    TENSOR(second, GOMOKU_HIDDEN_WIDTH, GOMOKU_DENSE_UNIT, -4, 4),
    TENSOR(second_biases, 0, GOMOKU_HIDDEN_UNIT, -8, 8),
    TENSOR(outputs, 0, GOMOKU_DENSE_UNIT, -4, 4),
    TENSOR(query, GOMOKU_WIDTH, GOMOKU_DENSE_UNIT, -4, 4),
    TENSOR(query_biases, 0, GOMOKU_QUERY_UNIT, -16, 16),
    TENSOR(local_query, 0, GOMOKU_LOCAL_UNIT, -8, 8),
};

/* The byte at which a tensor's weight starts in the network. */
static size_t locate(const Tensor *tensor, size_t index)
{
    const size_t width = tensor->n_outputs;
    if (width > 0)
        index = (index / width / 2 * width + index % width) * 2 + index / width % 2;
    return tensor->in_network + index * tensor->bytes_each;
}

void gomoku_layers_clamp(GomokuLayers *layers)
{
    for (const Tensor *tensor = tensors; tensor < tensors + G_N_ELEMENTS(tensors); tensor++) {
        float *weights = G_STRUCT_MEMBER_P(layers, tensor->in_layers);
        for (size_t i = 0; i < tensor->count; i++)
            weights[i] = CLAMP(weights[i], tensor->least, tensor->most);
    }
}

void gomoku_quantise(const GomokuModel *model, GomokuNetwork *network)
{
    memset(network, 0, sizeof *network);
    for (int row = 0; row < GOMOKU_N_ROWS; row++) {
        for (int i = 0; i < GOMOKU_VIEW_WIDTH; i++)
            network->rows[row][i] = (gint16)lroundf(
                CLAMP(model->rows[row][i], -ROW_LIMIT, ROW_LIMIT) * GOMOKU_ROW_UNIT);
    }

    GomokuLayers layers = model->layers;
    gomoku_layers_clamp(&layers);
    for (const Tensor *tensor = tensors; tensor < tensors + G_N_ELEMENTS(tensors); tensor++) {
        const float *weights = G_STRUCT_MEMBER_P(&layers, tensor->in_layers);
        for (size_t i = 0; i < tensor->count; i++) {
            const long weight = lroundf(weights[i] * tensor->unit);
            if (tensor->bytes_each == 1)
                G_STRUCT_MEMBER(gint8, network, locate(tensor, i)) = (gint8)weight;
            else
                G_STRUCT_MEMBER(gint16, network, locate(tensor, i)) = (gint16)weight;
        }
    }
    gomoku_network_write_header(network);
}

void gomoku_dequantise(const GomokuNetwork *network, GomokuModel *model)
{
    for (int row = 0; row < GOMOKU_N_ROWS; row++) {
        for (int i = 0; i < GOMOKU_VIEW_WIDTH; i++)
            model->rows[row][i] = (float)network->rows[row][i] / GOMOKU_ROW_UNIT;
    }
    for (const Tensor *tensor = tensors; tensor < tensors + G_N_ELEMENTS(tensors); tensor++) {
        float *weights = G_STRUCT_MEMBER_P(&model->layers, tensor->in_layers);
        for (size_t i = 0; i < tensor->count; i++) {
            const void *at = (const char *)network + locate(tensor, i);
            weights[i] =
                (float)(tensor->bytes_each == 1 ? *(const gint8 *)at : *(const gint16 *)at) /
                tensor->unit;
        }
    }
}

typedef struct {
    const GomokuModel *model;
    GomokuAccumulator *accumulator;
    GomokuQuantisationError squares;
    int n_values;
    int n_moves;
} Comparison;

static void compare(GomokuPosition *board, const GomokuLabel *label, gpointer data)
{
    Comparison *comparison = data;
    g_autofree GomokuNetworkSample *sample = gomoku_network_sample_new(board, label);
    GomokuPrediction prediction;
    gomoku_model_predict(comparison->model, sample, &prediction, NULL);
    const double value = (double)gomoku_accumulator_evaluate(comparison->accumulator, board).score /
                         GOMOKU_SCORE_PER_LOG_ODD;
    comparison->squares.value += pow(value - prediction.value, 2);
    comparison->n_values++;

    GomokuMovePicker moves;
    gomoku_move_picker_generate(&moves, board, NULL);
    gomoku_accumulator_add_policy(comparison->accumulator, board, &moves);
    /* The inputs are these moves in order, less the forbidden ones. */
    for (int i = 0, input = 0; i < moves.count && moves.count > 1 && input < sample->n_inputs;
         i++) {
        if (!sample->inputs[input].is_move ||
            sample->inputs[input].cell != gomoku_move_picker_cell(&moves, i))
            continue;
        const double score = (double)(moves.keys[i] >> GOMOKU_CELL_BITS) / GOMOKU_POLICY_UNIT;
        comparison->squares.moves += pow(score - prediction.moves[input++], 2);
        comparison->n_moves++;
    }
}

GomokuQuantisationError gomoku_measure_quantisation_error(const GomokuModel *model,
                                                          const GomokuNetwork *network,
                                                          const GPtrArray *games)
{
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    Comparison comparison = {.model = model, .accumulator = &worker->accumulator};
    for (guint i = 0; i < games->len; i++) {
        const GomokuLabelledGame *game = games->pdata[i];
        GomokuGame start;
        gomoku_game_init(&start, &game->rules);
        gomoku_worker_start(worker, &start, NULL, network, &(GomokuLimits){0});
        gomoku_visit_positions(game, &worker->board, compare, &comparison);
    }
    return (GomokuQuantisationError){sqrt(comparison.squares.value / MAX(comparison.n_values, 1)),
                                     sqrt(comparison.squares.moves / MAX(comparison.n_moves, 1))};
}

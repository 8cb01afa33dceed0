#include "engine/network/sight.h"

#include "engine/evaluate.h"

static void set_landmark(GomokuSight *sight, const GomokuPatterns *board)
{
    const GomokuFrame *frame = gomoku_patterns_frame(board);
    sight->landmarks[sight->n_landmarks++] =
        (GomokuLandmark){frame->hash, board->n_frames - 1, frame->n_changes};
}

void gomoku_sight_load(GomokuSight *sight, const GomokuNetwork *network,
                       const GomokuKernels *kernels, const GomokuPatterns *board)
{
    g_assert(board->n_frames == 1);
    const int size = board->rules.size;
    GomokuField *field = &sight->field;
    sight->kernels = kernels;
    field->network = network;
    field->sides = gomoku_sides_get();
    field->blocks_across = gomoku_blocks_across(size);
    memset(field->blocks, 0, sizeof field->blocks);

    GomokuChange all[GOMOKU_MAX_STONES];
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const GomokuCell cell = all[i].cell = gomoku_cell_from_point(point);
        field->points[cell] = (GomokuVector){0};
        field->block_of[cell] = (guint8)gomoku_block_of(point, size);
        field->region_of[cell] = (guint8)gomoku_nearest_region(point, size);
    }
    sight->kernels->refresh(field, board, all, size * size, sight->cells, sight->held);

    for (int i = 0; i < GOMOKU_N_SURVEYS; i++)
        sight->surveys[i].hash = 0;
    sight->n_landmarks = 0;
    set_landmark(sight, board);
}

/* Goes back to the last landmark that is on the board's path, and forward from there. */
static void catch_up(GomokuSight *sight, const GomokuPatterns *board)
{
    const GomokuLandmark *mark = &sight->landmarks[sight->n_landmarks - 1];
    const int n_seen = mark->n_changes;
    while (mark->frame >= board->n_frames || board->frames[mark->frame].hash != mark->hash ||
           board->frames[mark->frame].n_changes != mark->n_changes)
        mark--;
    sight->n_landmarks = (int)(mark - sight->landmarks) + 1;

    const int first = mark->n_changes;
    if (n_seen > first)
        sight->kernels->restore(&sight->field, &sight->cells[first], &sight->held[first],
                                n_seen - first);
    if (mark->frame == board->n_frames - 1)
        return;
    sight->kernels->refresh(&sight->field, board, &board->changes[first],
                            gomoku_patterns_frame(board)->n_changes - first, &sight->cells[first],
                            &sight->held[first]);
    set_landmark(sight, board);
}

static const GomokuSurvey *look(GomokuSight *sight, const GomokuPatterns *board)
{
    const GomokuFrame *frame = gomoku_patterns_frame(board);
    GomokuSurvey *survey = &sight->surveys[(unsigned)board->n_frames % GOMOKU_N_SURVEYS];
    catch_up(sight, board);
    if (survey->hash != frame->hash) {
        survey->hash = frame->hash;
        survey->turn = frame->turn;
        survey->variant = gomoku_variant_for(&board->rules, frame->turn);
        survey->context = gomoku_context(board);
        sight->kernels->survey(&sight->field, survey);
    }
    return survey;
}

int gomoku_sight_evaluate(GomokuSight *sight, const GomokuPatterns *board)
{
    const int *outputs = look(sight, board)->outputs;
    const int plain = gomoku_evaluate(board);
    const int score = plain + plain * outputs[GOMOKU_OUTPUT_STRETCH] / GOMOKU_SCORE_UNIT +
                      outputs[GOMOKU_OUTPUT_SHIFT];
    return CLAMP(score, -GOMOKU_MAX_ESTIMATE, GOMOKU_MAX_ESTIMATE);
}

void gomoku_sight_advise(GomokuSight *sight, const GomokuPatterns *board, GomokuMoves *moves)
{
    if (moves->count > 1)
        sight->kernels->advise(&sight->field, look(sight, board), gomoku_faces_three(board), moves);
}

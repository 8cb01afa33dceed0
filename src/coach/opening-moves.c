#include "coach/opening-moves.h"

enum {
    LEAST_NODES = 100, /* fewer may not finish one depth, and so say nothing of the move */
    KEPT_SHARE = 3,    /* each round searches a third of the last one's placements more deeply */
};

static GomokuLimits share_nodes(const GomokuLimits *limits, int n_shares)
{
    GomokuLimits share =
        gomoku_limits_with_nodes(limits, MAX(limits->max_nodes / n_shares, LEAST_NODES));
    share.soft_deadline = 0;
    return share;
}

/* Of symmetrical points, the one that books would show: furthest right, then highest. */
static bool stands_for_its_images(const GomokuBoard *board, GomokuPoint point)
{
    for (int symmetry = 1; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        const GomokuPoint image = gomoku_point_transform(point, symmetry, board->rules.size);
        const int to_right = gomoku_point_column(image) - gomoku_point_column(point);
        if ((to_right != 0 ? to_right > 0 : image > point) &&
            gomoku_board_has_symmetry(board, symmetry))
            return false;
    }
    return true;
}

bool gomoku_is_distinct_move(const GomokuGame *game, const GomokuProcedure *procedure,
                             GomokuPoint point)
{
    return game->result == GOMOKU_RESULT_NONE &&
           gomoku_board_holds(&game->board, point, GOMOKU_EMPTY) &&
           (procedure == NULL || !gomoku_procedure_closes(procedure, game, point)) &&
           gomoku_game_get_ban(game, point) == GOMOKU_BAN_NONE &&
           stands_for_its_images(&game->board, point);
}

/* A later search may find more than an earlier one did. */
static void insert_by_score(GomokuRanking *ranking, GomokuPlacement move)
{
    int rank = ranking->count++;
    for (; rank > 0 && move.score > ranking->moves[rank - 1].score; rank--)
        ranking->moves[rank] = ranking->moves[rank - 1];
    ranking->moves[rank] = move;
}

GomokuRanking gomoku_coach_rank_distinct_moves(GomokuEngine *engine, const GomokuGame *game,
                                               const GomokuProcedure *procedure, int n_wanted,
                                               const GomokuLimits *limits)
{
    GomokuRanking ranking = {0};
    g_return_val_if_fail(n_wanted >= 1 && n_wanted <= GOMOKU_MAX_RANKED, ranking);
    g_return_val_if_fail(gomoku_board_count_stones(&game->board) > 0, ranking);
    const int size = game->board.rules.size;
    GomokuPoint left_out[GOMOKU_MAX_STONES];
    int n_left_out = 0;
    for (int i = 0; i < size * size; i++) {
        if (!gomoku_is_distinct_move(game, procedure, gomoku_point_nth(i, size)))
            left_out[n_left_out++] = gomoku_point_nth(i, size);
    }

    const GomokuLimits share = share_nodes(limits, n_wanted);
    while (ranking.count < n_wanted && n_left_out < size * size) {
        GomokuLine best = gomoku_coach_search(engine, game, &share, left_out, n_left_out);
        if (best.length == 0)
            break;
        /* A search that was cut short may have scored only the position before the move. */
        if (ranking.count > 0 && gomoku_limits_must_stop(limits))
            best.score = MIN(best.score, ranking.moves[ranking.count - 1].score);
        insert_by_score(&ranking, (GomokuPlacement){1, {best.moves[0]}, best.score});
        left_out[n_left_out++] = best.moves[0];
    }
    return ranking;
}

int gomoku_ranking_find_fairest(const GomokuRanking *fifths)
{
    int fairest = 0;
    for (int i = 1; i < fifths->count; i++) {
        if (ABS(fifths->moves[i].score) < ABS(fifths->moves[fairest].score))
            fairest = i;
    }
    return fairest + 1;
}

static int score_placement(GomokuEngine *engine, const GomokuGame *game,
                           const GomokuPlacement *placement, const GomokuLimits *limits)
{
    GomokuGame after = *game;
    for (int i = 0; i < placement->n_stones; i++)
        gomoku_game_play(&after, placement->stones[i], NULL);
    const int score = after.result == GOMOKU_RESULT_NONE
                          ? gomoku_coach_search(engine, &after, limits, NULL, 0).score
                          : gomoku_evaluation_of_result(&after).score;
    return after.turn == game->turn ? score : -score;
}

static int compare_imbalance(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data)
{
    return ABS(((const GomokuPlacement *)a)->score) - ABS(((const GomokuPlacement *)b)->score);
}

/* The last round still has more than are wanted, so that it has a choice. */
static int count_kept(int count, int n_wanted)
{
    const int n_finalists = n_wanted + (n_wanted + 1) / 2;
    return count <= n_finalists ? 0 : MAX(count / KEPT_SHARE, n_finalists);
}

void gomoku_coach_pick_level(GomokuEngine *engine, const GomokuGame *game,
                             GomokuPlacement *placements, int count, int n_wanted,
                             const GomokuLimits *limits)
{
    int n_rounds = 0;
    for (int left = count; left > 0; left = count_kept(left, n_wanted))
        n_rounds++;

    for (int round = 0; round < n_rounds && !gomoku_limits_must_stop(limits); round++) {
        const GomokuLimits share = share_nodes(limits, n_rounds * count);
        int n_searched = 0;
        for (; n_searched < count; n_searched++) {
            GomokuPlacement *placement = &placements[n_searched];
            const int score = score_placement(engine, game, placement, &share);
            if (gomoku_limits_must_stop(limits))
                break;
            /* A third of the last score stays, so that one lucky search does not carry it. */
            const bool is_blended = round > 0 && ABS(score) < GOMOKU_SCORE_DECIDED &&
                                    ABS(placement->score) < GOMOKU_SCORE_DECIDED;
            placement->score = is_blended ? (placement->score + 2 * score) / 3 : score;
        }
        g_qsort_with_data(placements, n_searched, sizeof *placements, compare_imbalance, NULL);
        count = count_kept(count, n_wanted);
    }
}

GomokuRanking gomoku_coach_find_level_moves(GomokuEngine *engine, const GomokuGame *game,
                                            const GomokuProcedure *procedure, int n_wanted,
                                            const GomokuLimits *limits)
{
    GomokuRanking ranking = {0};
    g_return_val_if_fail(n_wanted >= 1 && n_wanted <= GOMOKU_MAX_RANKED, ranking);
    const int size = game->board.rules.size;
    GomokuPlacement moves[GOMOKU_MAX_STONES];
    int count = 0;
    for (int i = 0; i < size * size; i++) {
        if (gomoku_is_distinct_move(game, procedure, gomoku_point_nth(i, size)))
            moves[count++] = (GomokuPlacement){1, {gomoku_point_nth(i, size)}, 0};
    }
    gomoku_coach_pick_level(engine, game, moves, count, n_wanted, limits);
    ranking.count = MIN(count, n_wanted);
    memcpy(ranking.moves, moves, ranking.count * sizeof *moves);
    return ranking;
}

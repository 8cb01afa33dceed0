/* The search's margins and reductions. Each set was tuned as a whole, in self-play. */
#pragma once

/* Margins are scores, gaps are policy, and depths are in sixteenths of a ply. */
typedef struct {
    int razor_base;
    int razor_per_ply;
    int futility_base;
    int futility_per_ply;
    int futility_facing_three;
    int moves_base; /* in eighths of a move */
    int moves_per_ply;
    int gap_base;
    int gap_per_ply;
    int gap_behind; /* narrower by this, a log-odd below alpha */
    int root_gap_base;
    int reduce_late;
    int reduce_gap;
    int reduce_non_pv;
    int reduce_four;
    int reduce_cut_node;
    int reduce_after_cutoffs;
    int reduce_not_improving;
    int four_cost;
    int defence_cost;
    int three_cost;
    int defence_horizon; /* how far past the leaves an open three is still answered */
    int singular_margin;
    int singular_extension;
    int iir_reduction; /* internal iterative reduction */
    int history_per_ply;
    int counter_bonus;
    int correction; /* in 256ths of the correction history */
} GomokuTuning;

extern const GomokuTuning gomoku_tuning_classical;
extern const GomokuTuning gomoku_tuning_network;

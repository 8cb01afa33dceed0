/* The search's margins and reductions. Each set was tuned as a whole, in self-play. */
#pragma once

/* Depth is counted in fractions of a ply. */
enum { GOMOKU_PLY = 16 };

/* Margins are scores, and gaps are policy. */
typedef struct {
    int razor_base;
    int razor_per_ply;
    int rise_base; /* in 256ths of the evaluation's rise, added to that margin */
    int rise_per_ply;
    int futility_base;
    int futility_per_ply;
    int fall_base; /* likewise, of its fall */
    int fall_per_ply;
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
    int reduce_behind; /* for each rise that the evaluation is below beta */
    int extend_sharp;  /* for each log-odd of rise and fall beyond the usual */
    int max_extension; /* by that */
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
    int tempo;
    int doubt; /* in 64ths of what a move gains on its parent's evaluation */
} GomokuTuning;

extern const GomokuTuning gomoku_tuning_classical;
extern const GomokuTuning gomoku_tuning_network;

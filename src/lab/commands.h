/* The commands of gomoku-lab, and what they share. docs/engine.md shows them in use. */
#pragma once

#include "engine/engine.h"
#include "engine/network/network.h"

typedef bool GomokuLabCommand(GStrv *arguments, GError **error);

GomokuLabCommand gomoku_lab_generation;
GomokuLabCommand gomoku_lab_self_play;
GomokuLabCommand gomoku_lab_fit;
GomokuLabCommand gomoku_lab_train;
GomokuLabCommand gomoku_lab_calibrate;
GomokuLabCommand gomoku_lab_openings;
GomokuLabCommand gomoku_lab_compare;
GomokuLabCommand gomoku_lab_tune;
GomokuLabCommand gomoku_lab_match;
GomokuLabCommand gomoku_lab_solve_table;
GomokuLabCommand gomoku_lab_mine_puzzles;
GomokuLabCommand gomoku_lab_rate_openings;

/* Leaves the command's name and its plain arguments, of which there must be at least `n_needed`.
 * Every command has --network, which replaces the built-in weights. */
bool gomoku_lab_parse(GStrv *arguments, const char *usage, const GOptionEntry *options,
                      guint n_needed, GError **error);
/* The weights last as long as `file`, which is the caller's to free even on an error. */
const GomokuNetwork *gomoku_lab_map_network(const char *path, GMappedFile **file, GError **error);
/* The lines of a file, without the empty ones. */
GStrv gomoku_lab_read_lines(const char *path, GError **error);
/* gomoku_write_file(), with the path in the error. */
bool gomoku_lab_write(const char *path, const void *contents, gssize length, GError **error);
/* Runs `work` on `n_threads` threads, of which this is one, and waits for them. */
void gomoku_lab_run_threads(int n_threads, GThreadFunc work, gpointer data);

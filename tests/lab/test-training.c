#include "lab/network/optimiser.h"
#include "lab/network/quantise.h"
#include "support/support.h"

#include <math.h>

START_TEST(targets_look_ahead_until_a_move_strays)
{
    g_autofree GomokuLabelledGame *game =
        gomoku_labelled_game_parse("20 renju h8 h9/g9/0 i9/i9/0 g7 j10/j10/29990 .");
    ck_assert(game->held_out);
    ck_assert_int_eq(game->n_moves, 5);
    ck_assert_float_eq_tol(game->labels[4].target, 1, 1e-4F);
    ck_assert_float_eq_tol(game->labels[2].target, 0.8F, 1e-4F);
    ck_assert_float_eq_tol(game->labels[1].target, 0.5, 1e-4F);

    static const char *const damaged[] = {
        "", "1 .", "1 renju h8 h9", "1 renju h8 h8 .", "1 chess h8 .", "1 renju h8 h9/h8/0 ."};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++)
        ck_assert_ptr_null(gomoku_labelled_game_parse(damaged[i]));
}
END_TEST

START_TEST(quantising_again_loses_nothing_and_errors_are_noticed)
{
    g_autofree GomokuModel *model = g_new(GomokuModel, 1);
    g_autofree GomokuNetwork *network = g_new(GomokuNetwork, 1);
    gomoku_dequantise(gomoku_network_get(), model);
    gomoku_quantise(model, network);
    ck_assert_uint_eq(network->checksum, gomoku_network_get()->checksum);

    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(games, gomoku_labelled_game_parse(
                               "0 renju k3 k1 j8 g5 f5/f5/0 j7/j7/0 k7/k7/0 i9/i9/0 j6/j6/0 ."));
    GomokuQuantisationError rounding = gomoku_measure_quantisation_error(model, network, games);
    ck_assert(rounding.value < 0.1 && rounding.moves < 0.1);
    memset(network->mixing, 0, sizeof network->mixing);
    rounding = gomoku_measure_quantisation_error(model, network, games);
    ck_assert(rounding.value > 0.1 && rounding.moves > 0.1);
}
END_TEST

START_TEST(the_optimiser_overfits_one_sample)
{
    const GomokuGame game = game_from_moves("exact", "h8 i9 g9 i7 i8 j8");
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    gomoku_position_load(board, &game);
    const GomokuLabel label = {.best = gomoku_point_parse("f8"), .target = 0.1F};
    g_autofree GomokuNetworkSample *sample = gomoku_network_sample_new(board, &label);
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    g_autoptr(GomokuOptimiser) optimiser = gomoku_optimiser_new(NULL, rng);

    GomokuPrediction prediction;
    gomoku_model_predict(gomoku_optimiser_get_model(optimiser), sample, &prediction, NULL);
    ck_assert_float_eq(prediction.value, sample->classical);
    ck_assert_float_gt(prediction.entropy, 1);
    for (int step = 0; step < 300; step++)
        gomoku_optimiser_step(optimiser, &sample, 1, 0.002F);
    gomoku_model_predict(gomoku_optimiser_get_model(optimiser), sample, &prediction, NULL);
    ck_assert_float_eq_tol(1 / (1 + expf(-prediction.value)), 0.1F, 0.02F);
    ck_assert_float_lt(prediction.entropy, 0.2F);
}
END_TEST

static Outcome run_lab(const char *command, const char *first, const char *second,
                       const char *third)
{
    g_autofree char *lab = g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), "gomoku-lab", NULL);
    return run_program((const char *[]){lab, command, first, second, third, NULL}, NULL);
}

START_TEST(train_writes_a_network_and_names_what_is_wrong)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_autofree char *path = g_build_filename(folder, "network", NULL);
    write_file(folder, "games", "1 exact h8 i9 g9/g9/40 .\n2 exact h8 i");
    g_auto(Outcome) too_few = run_lab("train", path, games, NULL);
    assert_contains(too_few.err, "game 2 is damaged");
    assert_contains(too_few.err, "too few");

    write_file(folder, "games", "0 renju h8 i9 g9/g9/40 .\r\n1 exact h8 i9 g9/g9/40 .\r\n");
    g_auto(Outcome) outcome = run_lab("train", path, games, NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    ck_assert_msg(file != NULL, "%s", outcome.err);
    ck_assert_ptr_nonnull(gomoku_network_check(g_mapped_file_get_contents(file),
                                               g_mapped_file_get_length(file), NULL));

    g_autofree char *from = g_strconcat("--from=", games, NULL);
    g_auto(Outcome) refusal = run_lab("train", from, path, games);
    assert_contains(refusal.err, "games: This is not a network");
}
END_TEST

START_TEST(calibration_compares_chances_with_results)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    /* A score of 330 won one game and drew one: 300 to a log-odd. The third game strays. */
    write_file(folder, "games",
               "0 exact h8/h8/330 i9/i9/-29990 .\n1 exact h8/h8/330 i9 .\n"
               "2 exact h8/h7/330 i9/i9/29990 .\n");
    g_auto(Outcome) outcome = run_lab("calibrate", games, NULL, NULL);
    assert_contains(outcome.out, "scored 75.0%, in 2 positions");
    assert_contains(outcome.out, "a score of 300 ");
}
END_TEST

START_TEST(openings_avoid_known_games_even_mirrored)
{
    g_auto(Outcome) first = run_lab("openings", "--count=1", "--nodes=500", NULL);
    const GomokuGame opening = game_from_moves("freestyle", g_strstrip(first.out));
    g_autoptr(GString) line = g_string_new("0 exact");
    for (int i = 0; i < opening.n_moves; i++) {
        const GomokuPoint mirrored = gomoku_point_at(gomoku_point_row(opening.moves[i]),
                                                     14 - gomoku_point_column(opening.moves[i]));
        g_string_append_printf(line, " %s", gomoku_point_name(mirrored).text);
    }
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    for (int is_known = 0; is_known < 2; is_known++) {
        write_file(folder, "games", is_known ? g_string_append(line, " .")->str : "0 exact a1 .");
        g_auto(Outcome) again = run_lab("openings", "--count=1", "--nodes=500", games);
        ck_assert_int_eq(again.status, 0);
        ck_assert_int_ne(g_str_equal(g_strstrip(again.out), first.out), is_known);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, targets_look_ahead_until_a_move_strays);
    tcase_add_test(tests, quantising_again_loses_nothing_and_errors_are_noticed);
    tcase_add_test(tests, the_optimiser_overfits_one_sample);
    tcase_add_test(tests, train_writes_a_network_and_names_what_is_wrong);
    tcase_add_test(tests, calibration_compares_chances_with_results);
    tcase_add_test(tests, openings_avoid_known_games_even_mirrored);
}

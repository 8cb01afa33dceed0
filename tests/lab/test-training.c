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
    ck_assert_float_eq_tol(game->labels[2].target, 0.9013F, 1e-4F);
    ck_assert(game->labels[2].result == 2 && game->labels[1].result == 0);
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
    ck_assert(rounding.value < 0.1 && rounding.moves < 0.25);
    memset(network->mixing, 0, sizeof network->mixing);
    rounding = gomoku_measure_quantisation_error(model, network, games);
    ck_assert(rounding.value > 0.1 && rounding.moves > 0.25);
}
END_TEST

static float get_loss(const GomokuModel *model, const GomokuNetworkSample *sample)
{
    GomokuPrediction prediction;
    gomoku_model_predict(model, sample, &prediction, NULL);
    return prediction.loss;
}

#define PART(member)                                                                               \
    {                                                                                              \
        offsetof(GomokuModel, member), G_SIZEOF_MEMBER(GomokuModel, member)                        \
    }
static const struct {
    size_t offset;
    size_t size;
} parts[] = {
    PART(rows),
    PART(layers.gates),
    PART(layers.mixing[0]),
    PART(layers.mixing[1]),
    PART(layers.thresholds),
    PART(layers.head),
    PART(layers.stage_biases),
    PART(layers.second),
    PART(layers.outputs[GOMOKU_VARIANT_EXACT][GOMOKU_OUTPUT_SCALE]),
    PART(layers.outputs[GOMOKU_VARIANT_EXACT][GOMOKU_OUTPUT_DRAW]),
    PART(layers.outputs[GOMOKU_VARIANT_EXACT][GOMOKU_OUTPUT_RISE]),
    PART(layers.outputs[GOMOKU_VARIANT_EXACT][GOMOKU_OUTPUT_FALL]),
    PART(layers.query),
    PART(layers.local_query),
};

START_TEST(each_gradient_is_the_slope_of_the_loss)
{
    const GomokuGame game =
        game_from_moves("exact", "k10k9l4l8j10j8i8j9i9i10h11k7h8g7j11i11h10h12");
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    gomoku_position_load(board, &game);
    const GomokuLabel label = {.best = gomoku_point_parse("h9"), .target = 0.3F, .result = 1};
    g_autofree GomokuNetworkSample *sample = gomoku_network_sample_new(board, &label);
    g_autofree GomokuModel *model = g_new(GomokuModel, 1);
    g_autofree GomokuModel *gradients = g_new0(GomokuModel, 1);
    gomoku_dequantise(gomoku_network_get(), model);
    GomokuPrediction prediction;
    gomoku_model_predict(model, sample, &prediction, gradients);

    /* A step along one part's gradient, of the length that should add this much to the loss. */
    const float rise = 1e-3F;
    float *weights = G_STRUCT_MEMBER_P(model, parts[_i].offset);
    const float *slopes = G_STRUCT_MEMBER_P(gradients, parts[_i].offset);
    float squares = 0;
    for (size_t i = 0; i < parts[_i].size / sizeof(float); i++)
        squares += slopes[i] * slopes[i];
    for (size_t i = 0; i < parts[_i].size / sizeof(float); i++)
        weights[i] += rise * slopes[i] / squares;
    ck_assert_float_eq_tol(get_loss(model, sample) - prediction.loss, rise, rise / 10);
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
    g_autoptr(GomokuOptimiser) optimiser = gomoku_optimiser_new(NULL, 1, rng);

    GomokuPrediction prediction;
    gomoku_model_predict(gomoku_optimiser_get_model(optimiser), sample, &prediction, NULL);
    ck_assert_float_eq_tol(prediction.value, sample->classical, 0.1F * fabsf(sample->classical));
    ck_assert_float_gt(prediction.entropy, 1);
    for (int step = 0; step < 300; step++)
        gomoku_optimiser_step(optimiser, &sample, 1, 0.002F);
    gomoku_model_predict(gomoku_optimiser_get_model(optimiser), sample, &prediction, NULL);
    ck_assert_float_eq_tol(1 / (1 + expf(-prediction.value)), 0.1F, 0.02F);
    ck_assert_float_lt(prediction.entropy, 0.2F);
}
END_TEST

START_TEST(threads_share_a_batch_and_learn_the_same)
{
    static const char *const openings[] = {"h8 i9 g9 i7 i8 j8", "h8 i9 g9", "c3 d4 d3 e3", "h8 h9"};
    GomokuNetworkSample *samples[G_N_ELEMENTS(openings)];
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        const GomokuGame game = game_from_moves("renju", openings[i]);
        gomoku_position_load(board, &game);
        samples[i] = gomoku_network_sample_new(board, &(GomokuLabel){.target = 0.2F * (float)i});
    }
    GomokuPrediction predictions[3];
    /* Untrained, then trained on one thread, and on three. */
    for (int run = 0; run < 3; run++) {
        g_autoptr(GomokuOptimiser) optimiser =
            gomoku_optimiser_new(gomoku_network_get(), run < 2 ? 1 : 3, NULL);
        for (int step = 0; step < 5 && run > 0; step++)
            gomoku_optimiser_step(optimiser, samples, G_N_ELEMENTS(samples), 0.001F);
        gomoku_model_predict(gomoku_optimiser_get_model(optimiser), samples[0], &predictions[run],
                             NULL);
    }
    ck_assert_float_gt(fabsf(predictions[1].value - predictions[0].value), 0.1F);
    /* The sums are rounded in another order. */
    ck_assert_float_eq_tol(predictions[2].value, predictions[1].value, 0.03F);
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
        g_free(samples[i]);
}
END_TEST

#define run_lab(...) run_lab_with((const char *[]){NULL, __VA_ARGS__, NULL})

static Outcome run_lab_with(const char **argv)
{
    g_autofree char *lab = g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), "gomoku-lab", NULL);
    argv[0] = lab;
    return run_program(argv, NULL);
}

START_TEST(train_writes_a_network_and_names_what_is_wrong)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_autofree char *path = g_build_filename(folder, "network", NULL);
    write_file(folder, "games", "1 exact h8 i9 g9/g9/40 .\n");
    g_auto(Outcome) too_few = run_lab("train", path, games);
    assert_contains(too_few.err, "too few");

    write_file(folder, "games",
               "0 renju h8 i9 g9/g9/40 .\r\n\r\n1 exact h8 i9 g9/g9/40 .\r\n2 exact h8 i");
    g_auto(Outcome) outcome = run_lab("train", path, games);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    ck_assert_msg(file != NULL, "%s", outcome.err);
    assert_contains(outcome.err, "game 3 is damaged");
    assert_contains(outcome.err, "Epoch 2, of 1 positions");
    ck_assert_ptr_nonnull(gomoku_network_check(g_mapped_file_get_contents(file),
                                               g_mapped_file_get_length(file), NULL));

    g_autofree char *from = g_strconcat("--network=", games, NULL);
    g_auto(Outcome) refusal = run_lab("train", from, path, games);
    assert_contains(refusal.err, "games: This is not a network");
}
END_TEST

START_TEST(a_generation_resumes_at_every_stage)
{
    g_autofree char *folder = make_scratch_folder();
    /* Stopped in the middle of writing a game. */
    write_file(folder, "games.txt", "0 exact h8 i9 g9/g9/40 .\n1 exact h8 i");
    g_auto(Outcome) first = run_lab("generation", "--games=5", "--nodes=200", "--match=2", folder);
    ck_assert_msg(first.status == 0, "%s", first.err);
    assert_contains(first.err, "4 games, and 1 held out");
    assert_contains(first.out, "Elo");
    g_autofree char *games = read_file(folder, "games.txt");
    ck_assert(g_regex_match_simple("\\A0 .*\n1 exact h8 i\n([234] .* \\.\n){3}\\z", games, 0, 0));

    g_auto(Outcome) again = run_lab("generation", "--games=5", "--nodes=200", "--match=2", folder);
    ck_assert_ptr_null(strstr(again.err, "Epoch"));
    ck_assert_str_eq(again.out, first.out);
}
END_TEST

/* Weights that turn the classical evaluation upside down. */
static char *write_perverse_network(const char *folder)
{
    g_autofree GomokuModel *model = g_new0(GomokuModel, 1);
    for (int variant = 0; variant < GOMOKU_N_VARIANTS; variant++) {
        model->layers.variant_biases[variant][0] = 1;
        model->layers.outputs[variant][GOMOKU_OUTPUT_SCALE][0] = -2;
    }
    g_autofree GomokuNetwork *network = g_new(GomokuNetwork, 1);
    gomoku_quantise(model, network);
    char *path = g_build_filename(folder, "perverse", NULL);
    ck_assert(g_file_set_contents(path, (const char *)network, sizeof *network, NULL));
    return path;
}

START_TEST(a_trial_takes_its_weights_from_a_file)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *path = write_perverse_network(folder);
    g_autofree char *option = g_strconcat("--network=", path, NULL);
    g_auto(Outcome) worse = run_lab("compare", "--games=6", "--nodes=300", path);
    assert_contains(worse.out, "+0 =0 -6");
    g_auto(Outcome) same = run_lab("compare", "--games=6", "--nodes=300", option, path);
    assert_contains(same.out, "50.0%");
}
END_TEST

START_TEST(margins_are_set_by_name_and_tuned)
{
    g_auto(Outcome) unknown = run_lab("compare", "--set=four_cost=9,luck=1");
    assert_contains(unknown.err, "“luck=1” is not");
    g_auto(Outcome) endless = run_lab("compare", "--set=four_cost=0");
    assert_contains(endless.err, "out of bounds");

    g_auto(Outcome) start = run_lab("tune", "--games=0", "--set=gap_base=77");
    assert_contains(start.out, ",gap_base=77,");
    g_auto(Outcome) tuned = run_lab("tune", "--games=20", "--nodes=200", "--rate=1", "--threads=1",
                                    "--set=gap_base=77");
    ck_assert_int_eq(tuned.status, 0);
    ck_assert_str_ne(tuned.out, start.out);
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
    g_auto(Outcome) outcome = run_lab("calibrate", games);
    assert_contains(outcome.out, "scored 75.0%, in 2 positions");
    assert_contains(outcome.out, "a score of 300 ");
}
END_TEST

START_TEST(openings_avoid_known_games_even_mirrored)
{
    g_auto(Outcome) first = run_lab("openings", "--count=1", "--nodes=500");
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
    tcase_add_loop_test(tests, each_gradient_is_the_slope_of_the_loss, 0, G_N_ELEMENTS(parts));
    tcase_add_test(tests, the_optimiser_overfits_one_sample);
    tcase_add_test(tests, train_writes_a_network_and_names_what_is_wrong);
    tcase_add_test(tests, threads_share_a_batch_and_learn_the_same);
    tcase_add_test(tests, a_generation_resumes_at_every_stage);
    tcase_add_test(tests, a_trial_takes_its_weights_from_a_file);
    tcase_add_test(tests, margins_are_set_by_name_and_tuned);
    tcase_add_test(tests, calibration_compares_chances_with_results);
    tcase_add_test(tests, openings_avoid_known_games_even_mirrored);
}

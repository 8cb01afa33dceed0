#include "app/wording/tournament.h"

#include <glib/gi18n.h>

enum { SECOND_MS = 1000, MINUTE_S = 60, HOUR_S = 3600 };

char *gomoku_describe_time_control(const GomokuTimeControl *control)
{
    const int minutes = MAX(control->main_ms / SECOND_MS / MINUTE_S, 1);
    /* Translators: a clock's minutes, and the seconds added after each move. */
    return g_strdup_printf(_("%d min + %d s"), minutes, control->increment_ms / SECOND_MS);
}

char *gomoku_format_time_left(int ms)
{
    const int seconds = (ms + SECOND_MS - 1) / SECOND_MS;
    if (seconds < HOUR_S)
        return g_strdup_printf("%d:%02d", seconds / MINUTE_S, seconds % MINUTE_S);
    return g_strdup_printf("%d:%02d:%02d", seconds / HOUR_S, seconds % HOUR_S / MINUTE_S,
                           seconds % MINUTE_S);
}

char *gomoku_format_points(int half_points)
{
    if (half_points == 1)
        return g_strdup("½");
    return g_strdup_printf("%d%s", half_points / 2, half_points % 2 == 1 ? "½" : "");
}

static char *format_score(const GomokuMatch *match, int first_seat)
{
    g_autofree char *first = gomoku_format_points(gomoku_match_get_half_points(match, first_seat));
    g_autofree char *second =
        gomoku_format_points(gomoku_match_get_half_points(match, 1 - first_seat));
    return g_strjoin("–", first, second, NULL);
}

char *gomoku_describe_score(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    g_autofree char *score = format_score(&match, 0);
    if (gomoku_setup_is_best_of(&state->setup))
        /* Translators: %s is the match's score, such as "1–0". */
        return g_strdup_printf(_("Best of %d · Game %d · %s"), state->setup.n_games,
                               state->earlier.n_games + 1, score);
    /* Translators: %s is the match's score, such as "1–0". */
    return g_strdup_printf(_("Game %d of %d · %s"), state->earlier.n_games + 1,
                           state->setup.n_games, score);
}

char *gomoku_describe_match_length(int n_games)
{
    if (gomoku_setup_is_best_of(&(GomokuSetup){.n_games = n_games}))
        /* Translators: a match that ends once a player has won most of so many games. */
        return g_strdup_printf(_("Best of %d"), n_games);
    return g_strdup_printf(ngettext("%d game", "%d games", n_games), n_games);
}

/* `first` and `second` are the seats' half points. */
static char *describe_lead(const GomokuSetup *setup, int first, int second)
{
    g_autofree char *most = gomoku_format_points(MAX(first, second));
    g_autofree char *least = gomoku_format_points(MIN(first, second));
    const int leader = second > first;
    if (first == second)
        /* Translators: a score, such as 2–2. */
        return g_strdup_printf(_("Level at %s–%s"), most, least);
    if (gomoku_setup_is_you(setup, leader))
        return g_strdup_printf(_("You lead %s–%s"), most, least);
    /* Translators: a player's name or a level, and a score such as 3–2. */
    return g_strdup_printf(_("%s leads %s–%s"), gomoku_get_seat_title(setup, leader), most, least);
}

char *gomoku_describe_match_lead(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    return describe_lead(&state->setup, gomoku_match_get_half_points(&match, 0),
                         gomoku_match_get_half_points(&match, 1));
}

char *gomoku_describe_running_score(const GomokuSetup *setup, const GomokuScore *score)
{
    g_autofree char *lead = describe_lead(setup, 2 * score->wins[0], 2 * score->wins[1]);
    g_autofree char *draws =
        g_strdup_printf(ngettext("%d draw", "%d draws", score->draws), score->draws);
    return g_strjoin(" · ", lead, score->draws > 0 ? draws : NULL, NULL);
}

char *gomoku_describe_match_result(const GomokuState *state)
{
    const GomokuMatch match = gomoku_match_get_finished(state);
    const int lead = gomoku_match_get_half_points(&match, 0) - match.n_games;
    if (!gomoku_setup_is_match(&state->setup) || !gomoku_match_is_over(&match, &state->setup))
        return NULL;
    if (lead == 0)
        return g_strdup(_("The match is drawn"));
    return gomoku_say_of_seat(&state->setup, lead > 0 ? 0 : 1, _("You win the match"),
                              _("%s wins the match"));
}

char *gomoku_describe_aids(const GomokuSetup *setup, int n_hints, int n_undos)
{
    if (setup->without_hints && !setup->allow_undo)
        return g_strdup(_("no hints or undo"));
    g_autofree char *hints =
        g_strdup_printf(ngettext("hints on, %d used", "hints on, %d used", n_hints), n_hints);
    g_autofree char *undos =
        g_strdup_printf(ngettext("undo on, %d used", "undo on, %d used", n_undos), n_undos);
    if (setup->without_hints || !setup->allow_undo)
        return g_strdup(setup->allow_undo ? undos : hints);
    return g_strjoin(" · ", hints, undos, NULL);
}

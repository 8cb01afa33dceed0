#include "play/standing.h"

#include "play/clock.h"
#include "play/match.h"

#include <math.h>

enum {
    FIRST_DEVIATION = 350,
    LOWEST_RATING = 100,
    MAX_FALL = 200, /* one slip against a weak rung is not to undo a newcomer's wins */
    CLIMB_STEP = 200,
    MAX_CLIMB = 600,
    OUT_OF_REACH = 400,
    POINTS_PER_DOUBLING = 75, /* of Master's time, as from rung 19 to 20 */
    DAY_SECONDS = 24 * 60 * 60,
};

static const GomokuRung LAST_MEASURED_RUNG = 17; /* for Black's advantage */

/* A custom mix goes by the rule set that is most like it. */
static GomokuPreset find_nearest_preset(const GomokuRules *rules)
{
    if ((rules->bans & GOMOKU_BAN_DOUBLE_THREE) != 0 && !gomoku_rules_bind(rules, GOMOKU_WHITE))
        return GOMOKU_PRESET_RENJU;
    if (rules->size > GOMOKU_STANDARD_SIZE)
        return GOMOKU_PRESET_LARGE;
    return rules->overline_wins ? GOMOKU_PRESET_FREESTYLE : GOMOKU_PRESET_EXACT;
}

/* What holding Black is worth, in rating points, between players of about this rating. */
static double get_black_advantage(const GomokuSetup *setup, double rating)
{
    /* Fitted to what `./run bench ladder` measures. */
    static const struct {
        double at_easy;
        double doubles_every;
    } curves[GOMOKU_PRESET_CUSTOM] = {
        [GOMOKU_PRESET_FREESTYLE] = {75, 1300},
        [GOMOKU_PRESET_EXACT] = {70, 1000},
        [GOMOKU_PRESET_RENJU] = {45, 1200},
        [GOMOKU_PRESET_LARGE] = {60, 800},
    };
    if (setup->opening != GOMOKU_OPENING_NONE)
        return 0; /* a procedure is there to level the game */
    const GomokuPreset preset = find_nearest_preset(&setup->rules);
    const double above_easy = MIN(rating, gomoku_rung_get_rating(LAST_MEASURED_RUNG)) -
                              gomoku_rung_get_rating(GOMOKU_RUNG_EASY);
    return curves[preset].at_easy * exp2(above_easy / curves[preset].doubles_every);
}

static double rate_computer(const GomokuSetup *setup)
{
    const GomokuSeat *seat = &setup->seats[1];
    double rating = gomoku_rung_get_rating(seat->rung);
    if (seat->rung == GOMOKU_RUNG_MASTER) {
        const int thinking_ms = gomoku_setup_is_timed(setup)
                                    ? gomoku_time_get_share(&setup->time, setup->time.main_ms)
                                    : seat->thinking_ms;
        rating +=
            POINTS_PER_DOUBLING * log2((double)MAX(thinking_ms, 1) / GOMOKU_DEFAULT_THINKING_MS);
    }
    const double advantage = get_black_advantage(setup, rating);
    return setup->black_seat == 1 ? rating + advantage : rating - advantage;
}

bool gomoku_ladder_game_init(GomokuLadderGame *game, const GomokuState *state)
{
    if (!gomoku_setup_has_computer(&state->setup) || !gomoku_state_is_over(state) ||
        !gomoku_state_is_worth_keeping(state) || state->from_position)
        return false;
    const GomokuOutcome outcome = gomoku_state_get_outcome(state);
    *game = (GomokuLadderGame){
        .started = state->started,
        .rung = state->setup.seats[1].rung,
        .outcome = gomoku_outcome_get_half_points(&outcome, 0),
        .had_help = state->n_hints > 0 || state->n_undos > 0,
        .opponent = rate_computer(&state->setup),
    };
    return true;
}

GomokuStanding gomoku_standing_make(void)
{
    return (GomokuStanding){.rating = {gomoku_rung_get_rating(GOMOKU_RUNG_EASY), FIRST_DEVIATION}};
}

/* Everyone starts at Easy, and by Glicko alone a strong player would take dozens of games to get
 * from there to the top. So in an opening run of wins, each win over a new highest rung leaves the
 * rating as unsure as it was, and puts it further above that rung than the last such win did. */
static void rate(GomokuStanding *standing, const GomokuLadderGame *game)
{
    const double before = standing->rating.value;
    const double days = (double)(game->started - standing->last_rated) / DAY_SECONDS;
    GomokuRating rating = gomoku_glicko_update(gomoku_glicko_age(standing->rating, days),
                                               game->opponent, (int)game->outcome / 2.0);
    if (game->outcome != GOMOKU_WON) {
        standing->is_placed = standing->is_placed || game->opponent < before + OUT_OF_REACH;
    } else if (!standing->is_placed && game->rung > standing->highest_beaten) {
        standing->highest_beaten = game->rung;
        standing->climb = MIN(standing->climb + CLIMB_STEP, MAX_CLIMB);
        const double reached =
            MIN(game->opponent + standing->climb, gomoku_rung_get_rating(GOMOKU_RUNG_MASTER));
        rating = (GomokuRating){MAX(rating.value, reached), FIRST_DEVIATION};
    }
    const double lowest = MAX(before - MAX_FALL, LOWEST_RATING);
    standing->rating = (GomokuRating){MAX(rating.value, lowest), rating.deviation};
    standing->last_rated = game->started;
    standing->n_rated++;
}

void gomoku_standing_add(GomokuStanding *standing, const GomokuLadderGame *game)
{
    GomokuRungRecord *record = &standing->records[game->rung];
    (game->had_help ? record->with_help : record->alone)[game->outcome]++;
    const bool repeats =
        game->rung == standing->last.rung && game->outcome == standing->last.outcome;
    standing->run = repeats ? standing->run + 1 : 1;
    standing->last = *game;
    if (!game->had_help)
        rate(standing, game);
}

int gomoku_standing_get_rating(const GomokuStanding *standing)
{
    return (int)lround(standing->rating.value);
}

GomokuRung gomoku_standing_get_rung(const GomokuStanding *standing)
{
    return gomoku_rung_find_nearest(gomoku_standing_get_rating(standing));
}

bool gomoku_standing_has_first_win(const GomokuStanding *standing)
{
    const GomokuLadderGame *last = &standing->last;
    return last->outcome == GOMOKU_WON && !last->had_help &&
           standing->records[last->rung].alone[GOMOKU_WON] == 1;
}

/* One loss says little, and nobody wants to hear after it that they should go down. */
GomokuRung gomoku_standing_suggest(const GomokuStanding *standing)
{
    const GomokuLadderGame *last = &standing->last;
    const bool is_run = standing->run >= 2;
    if (last->outcome == GOMOKU_WON && (is_run || !last->had_help) &&
        last->rung < GOMOKU_RUNG_MASTER)
        return last->rung + 1;
    if (last->outcome == GOMOKU_LOST && is_run && last->rung > GOMOKU_RUNG_EASY)
        return last->rung - 1;
    return GOMOKU_NO_RUNG;
}

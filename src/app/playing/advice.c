#include "app/playing/advice.h"

#include "app/board/coach-marks.h"

bool gomoku_advice_has_line(GomokuSession *session)
{
    const GomokuHint *advice = gomoku_session_get_advice(session);
    return gomoku_session_get_warning(session) != NULL ||
           (advice != NULL && advice->reason.proof.length > 1);
}

/* Against the computer, a row keeps its colour whoever is to move. */
static GomokuColor get_viewer(const GomokuState *state)
{
    return gomoku_state_is_computers_turn(state)
               ? gomoku_setup_get_color(&state->setup, 1 - gomoku_state_get_actor(state))
               : state->game.turn;
}

static void mark_warning(GomokuScene *scene, const GomokuBlunder *warning, GomokuColor mover)
{
    const bool loses = warning->kind == GOMOKU_BLUNDER_LOSES;
    /* The missed win is played instead of the move, and the opponent's after it. */
    scene->pending = loses ? warning->move : GOMOKU_NO_POINT;
    gomoku_scene_add_line(scene, warning->win.moves, warning->win.length,
                          loses ? gomoku_color_other(mover) : mover);
}

void gomoku_advice_mark(const GomokuServices *services, GomokuScene *scene,
                        GomokuPoint active_point, bool shows_line)
{
    const GomokuState *state = gomoku_session_get_state(services->session);
    const GomokuHint *advice = gomoku_session_get_advice(services->session);
    const GomokuBlunder *warning = gomoku_session_get_warning(services->session);
    const GomokuRow overline = gomoku_state_find_fresh_overline(state);
    if (overline.length > 0 && advice == NULL)
        gomoku_scene_add_band(scene, overline.first, overline.last, GOMOKU_BAND_WARNING);
    if (warning != NULL)
        scene->pending = warning->move;
    gomoku_scene_mark_ban(scene, &state->game, active_point);
    if (advice != NULL && warning == NULL)
        gomoku_scene_mark_reason(scene, &advice->reason);
    if (warning != NULL && shows_line)
        mark_warning(scene, warning, state->game.turn);
    else if (advice != NULL && shows_line)
        gomoku_scene_add_line(scene, advice->reason.proof.moves, advice->reason.proof.length,
                              advice->reason.color);
    else if (!state->setup.without_hints &&
             g_settings_get_boolean(services->settings, "show-threats"))
        gomoku_scene_mark_threats(scene, &state->game, get_viewer(state));
}

#include "app/playing/tournament-actions.h"

#include "app/playing/tournament-dialogs.h"
#include "play/match.h"
#include "play/session.h"

static GomokuSession *get_session(GomokuPage *page)
{
    return gomoku_page_get_services(page)->session;
}

static void decide(GomokuPage *page, GVariant *parameter)
{
    const GomokuAct decision = g_variant_get_int32(parameter);
    gtk_widget_grab_focus(GTK_WIDGET(page));
    if (gomoku_act_is_decision(decision))
        gomoku_session_play(get_session(page), decision, NULL);
}

static void pass(GomokuPage *page)
{
    gomoku_session_play(get_session(page), GOMOKU_PASS, NULL);
}

static void reset_score(GomokuPage *page)
{
    gomoku_ask_about_resetting(GTK_WIDGET(page), get_session(page));
}

static void resign(GomokuPage *page)
{
    gomoku_ask_about_resigning(GTK_WIDGET(page), get_session(page));
}

static void offer_draw(GomokuPage *page)
{
    gomoku_ask_about_draw(GTK_WIDGET(page), get_session(page));
}

static void show_match_table(GomokuPage *page)
{
    gomoku_show_match_table(GTK_WIDGET(page), get_session(page));
}

static void start_next_game(GomokuPage *page)
{
    gomoku_session_start_next_game(get_session(page));
}

void gomoku_tournament_actions_add(GomokuPage *page)
{
    static const GomokuPageAction actions[] = {
        {"reset-score", G_CALLBACK(reset_score)},   {"resign", G_CALLBACK(resign)},
        {"offer-draw", G_CALLBACK(offer_draw)},     {"match-table", G_CALLBACK(show_match_table)},
        {"next-game", G_CALLBACK(start_next_game)}, {"pass", G_CALLBACK(pass)},
    };
    gomoku_page_add_actions(page, actions, G_N_ELEMENTS(actions));

    g_autoptr(GSimpleAction) decision = g_simple_action_new("decide", G_VARIANT_TYPE_INT32);
    g_signal_connect_swapped(decision, "activate", G_CALLBACK(decide), page);
    g_action_map_add_action(gomoku_page_get_actions(page), G_ACTION(decision));
}

void gomoku_tournament_actions_update(GomokuPage *page)
{
    GomokuSession *session = get_session(page);
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuScore score = gomoku_state_get_running_score(state);
    gomoku_page_enable_action(page, "pass",
                              !gomoku_session_is_paused(session) &&
                                  gomoku_session_check(session, GOMOKU_PASS, NULL));
    gomoku_page_enable_action(page, "resign", gomoku_session_can_resign(session));
    gomoku_page_enable_action(page, "offer-draw", gomoku_session_can_offer_draw(session));
    gomoku_page_enable_action(page, "match-table",
                              gomoku_match_get_finished(state).n_games > 0 &&
                                  gomoku_setup_is_match(&state->setup));
    gomoku_page_enable_action(page, "reset-score", gomoku_score_count_games(&score) > 0);
}

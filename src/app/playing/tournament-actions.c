#include "app/playing/tournament-actions.h"

#include "app/playing/tournament-dialogs.h"
#include "play/match.h"
#include "play/session.h"

static GomokuSession *get_session(GomokuPage *page)
{
    return gomoku_page_get_services(page)->session;
}

static void decide(GomokuPage *page, GomokuAct decision)
{
    gtk_widget_grab_focus(GTK_WIDGET(page));
    gomoku_session_play(get_session(page), decision, NULL);
}

static void take_black(GomokuPage *page)
{
    decide(page, GOMOKU_TAKE_BLACK);
}

static void take_white(GomokuPage *page)
{
    decide(page, GOMOKU_TAKE_WHITE);
}

static void add_two(GomokuPage *page)
{
    decide(page, GOMOKU_ADD_TWO);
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
        {"take-black", G_CALLBACK(take_black)},     {"take-white", G_CALLBACK(take_white)},
        {"add-two", G_CALLBACK(add_two)},           {"resign", G_CALLBACK(resign)},
        {"offer-draw", G_CALLBACK(offer_draw)},     {"match-table", G_CALLBACK(show_match_table)},
        {"next-game", G_CALLBACK(start_next_game)},
    };
    gomoku_page_add_actions(page, actions, G_N_ELEMENTS(actions));
}

void gomoku_tournament_actions_update(GomokuPage *page)
{
    GomokuSession *session = get_session(page);
    const GomokuState *state = gomoku_session_get_state(session);
    const bool is_paused = gomoku_session_is_paused(session);
    gomoku_page_enable_action(page, "resign", gomoku_session_can_resign(session));
    gomoku_page_enable_action(page, "offer-draw", gomoku_session_can_offer_draw(session));
    gomoku_page_enable_action(page, "match-table",
                              gomoku_match_get_finished(state).n_games > 0 &&
                                  gomoku_setup_is_match(&state->setup));
    gomoku_page_enable_action(page, "take-black", !is_paused);
    gomoku_page_enable_action(page, "take-white", !is_paused);
    gomoku_page_enable_action(page, "add-two", !is_paused);
}

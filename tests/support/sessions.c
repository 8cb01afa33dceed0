#include "support/sessions.h"

GomokuSetup friends_setup(const char *rules)
{
    return (GomokuSetup){.rules = rules_named(rules), .allow_undo = true};
}

GomokuSetup computer_setup(GomokuColor color)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.seats[1] = (GomokuSeat){.is_computer = true, .level = GOMOKU_LEVEL_HARD};
    setup.black_seat = color == GOMOKU_BLACK ? 0 : 1;
    return setup;
}

GomokuSession *start_session(GomokuSetup setup)
{
    GomokuSession *session = gomoku_session_new(0);
    gomoku_session_start(session, &setup);
    return session;
}

void play_moves(GomokuSession *session, const char *moves)
{
    g_autoptr(GArray) points = parse_points(moves);
    for (guint i = 0; i < points->len; i++)
        ck_assert(gomoku_session_play(session, g_array_index(points, GomokuPoint, i), NULL));
}

void wait_for_computer(GomokuSession *session)
{
    ck_assert(gomoku_session_is_thinking(session));
    while (gomoku_session_is_thinking(session))
        g_main_context_iteration(NULL, TRUE);
}

void assert_moves(GomokuSession *session, const char *moves)
{
    g_autofree char *played = format_moves(&gomoku_session_get_state(session)->game);
    ck_assert_str_eq(played, moves);
}

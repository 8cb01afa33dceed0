#include "support/sessions.h"

#include "play/save.h"

GomokuSetup friends_setup(const char *rules)
{
    return (GomokuSetup){.rules = rules_named(rules), .allow_undo = true};
}

GomokuSetup computer_setup(GomokuColor color)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.seats[1] = gomoku_seat_make_computer(GOMOKU_RUNG_HARD, 0);
    setup.black_seat = color == GOMOKU_BLACK ? 0 : 1;
    return setup;
}

GomokuSession *start_session(GomokuSetup setup)
{
    GomokuSession *session = gomoku_session_new(0);
    gomoku_session_start(session, &setup);
    return session;
}

GomokuAct parse_act(const char *word)
{
    static const char *const decisions[] = {"black", "white", "two", "ten"};
    for (int i = 0; i < (int)G_N_ELEMENTS(decisions); i++) {
        if (g_str_equal(word, decisions[i]))
            return GOMOKU_TAKE_BLACK - i;
    }
    return g_ascii_isdigit(word[0]) ? gomoku_act_declare((int)g_ascii_strtoll(word, NULL, 10))
                                    : gomoku_point_parse(word);
}

static GArray *parse_acts(const char *word)
{
    const GomokuAct act = parse_act(word);
    return act == GOMOKU_NO_POINT ? parse_points(word)
                                  : g_array_append_val(g_array_new(FALSE, FALSE, sizeof act), act);
}

void play_moves(GomokuSession *session, const char *moves)
{
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (int i = 0; words[i] != NULL; i++) {
        g_autoptr(GArray) acts = parse_acts(words[i]);
        for (guint j = 0; j < acts->len; j++)
            ck_assert_msg(gomoku_session_play(session, g_array_index(acts, GomokuAct, j), NULL),
                          "%s was refused", words[i]);
    }
}

void wait_for_computer(GomokuSession *session)
{
    ck_assert(gomoku_session_is_thinking(session));
    while (gomoku_session_is_thinking(session))
        g_main_context_iteration(NULL, TRUE);
}

void wait_for_hint(GomokuSession *session)
{
    const int n_hints = gomoku_session_get_state(session)->n_hints;
    gomoku_session_ask_hint(session);
    while (gomoku_session_get_state(session)->n_hints == n_hints)
        g_main_context_iteration(NULL, TRUE);
}

void assert_moves(GomokuSession *session, const char *moves)
{
    g_autofree char *played = format_moves(&gomoku_session_get_state(session)->game);
    ck_assert_str_eq(played, moves);
}

void restart_session(GomokuSession *session)
{
    const GomokuState *before = gomoku_session_get_state(session);
    g_autofree char *text = gomoku_save_write(before);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autofree GomokuState *after = gomoku_save_read(bytes, NULL);
    ck_assert_msg(after != NULL, "%s", text);
    g_autofree char *again = gomoku_save_write(after);
    ck_assert_str_eq(again, text);
    ck_assert_int_eq(gomoku_state_get_actor(after), gomoku_state_get_actor(before));
    ck_assert_int_eq(gomoku_state_get_step(after), gomoku_state_get_step(before));
    ck_assert(after->game.result == before->game.result &&
              after->game.ending == before->game.ending);
    gomoku_session_restore(session, after);
}

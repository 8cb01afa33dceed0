/* The sentences of a challenge. Those that speak of winning or losing by force follow a proof. */
#include "app/course/instructions.h"

#include "app/wording/coach.h"
#include "app/wording/named-openings.h"

#include <glib/gi18n.h>

void gomoku_instructions_clear(GomokuInstructions *instructions)
{
    g_free(instructions->heading);
    g_free(instructions->prompt);
    g_free(instructions->praise);
    g_free(instructions->advice);
    *instructions = (GomokuInstructions){0};
}

static GomokuFeedback say(GomokuFeedbackKind kind, const char *heading, const char *text)
{
    return (GomokuFeedback){kind, heading, g_strdup(text)};
}

static const char *get_heading(const GomokuInstructions *instructions,
                               const GomokuChallenge *challenge)
{
    const bool is_black = challenge->game.turn == GOMOKU_BLACK;
    if (instructions->heading != NULL)
        return instructions->heading;
    if (challenge->goal == GOMOKU_GOAL_WIN)
        return is_black ? _("Black to play and win") : _("White to play and win");
    if (challenge->goal == GOMOKU_GOAL_DEFEND)
        return is_black ? _("Black to defend") : _("White to defend");
    return is_black ? _("Black to play") : _("White to play");
}

static const char *get_prompt(const GomokuInstructions *instructions, GomokuGoal goal)
{
    if (instructions->prompt != NULL)
        return instructions->prompt;
    if (goal == GOMOKU_GOAL_WIN)
        return _("There is a forced win here. Find it, and play it all the way to five.");
    return goal == GOMOKU_GOAL_DEFEND ? _("There is danger here. Find a move that keeps you safe.")
                                      : _("Find a strong move.");
}

static GomokuFeedback describe_hint(const GomokuAttempt *attempt)
{
    if (attempt->help == GOMOKU_HELP_POINT)
        return (GomokuFeedback){GOMOKU_FEEDBACK_PLAIN, _("Hint"),
                                g_strdup_printf(_("Try %s. The blue ring marks the spot."),
                                                gomoku_point_label(attempt->plan.moves[0]).text)};
    return say(
        GOMOKU_FEEDBACK_PLAIN, _("Hint"),
        attempt->challenge.goal == GOMOKU_GOAL_DEFEND
            ? _("The numbers show how your opponent wins if you do nothing. Spoil that plan.")
            : _("Look at the highlighted stones. What can you add to them?"));
}

/* What the person's last move does. */
static const char *report_move(const GomokuAttempt *attempt)
{
    GomokuGame before = attempt->game;
    GomokuReason reason;
    while (before.n_moves > 0 && gomoku_game_undo(&before) != attempt->tried)
        continue;
    gomoku_reason_init(&reason, &before, attempt->tried, NULL);
    return gomoku_report_reason(&reason);
}

static bool plays_black(const GomokuAttempt *attempt)
{
    return attempt->challenge.game.turn == GOMOKU_BLACK;
}

static GomokuFeedback describe_progress(const GomokuAttempt *attempt)
{
    if (attempt->ruling == GOMOKU_RULING_LIKELY_WINS)
        return say(GOMOKU_FEEDBACK_PLAIN, _("That looks strong"),
                   _("The computer cannot see all the way to the end. Play on."));
    if (attempt->trap != GOMOKU_NO_POINT)
        return (GomokuFeedback){
            GOMOKU_FEEDBACK_GOOD, _("Trapped!"),
            g_strdup_printf(plays_black(attempt) ? _("White may not block at %s. Make your five.")
                                                 : _("Black may not block at %s. Make your five."),
                            gomoku_point_label(attempt->trap).text)};
    const int n_left = (attempt->plan.length + 1) / 2;
    const char *outlook = n_left == 1 ? _("Nothing can stop you now. Make your five.")
                                      : _("That wins against every defence. Keep going.");
    return (GomokuFeedback){GOMOKU_FEEDBACK_GOOD, _("Good move"),
                            g_strjoin(" ", report_move(attempt), outlook, NULL)};
}

static char *explain_mistake(const GomokuAttempt *attempt)
{
    const GomokuPointName tried = gomoku_point_label(attempt->tried);
    const GomokuPointName reply = gomoku_point_label(attempt->script.moves[0]);
    const bool is_black = plays_black(attempt);
    switch (attempt->ruling) {
    case GOMOKU_RULING_LOSES:
        /* Translators: both are points, such as H8. */
        return g_strdup_printf(is_black ? _("After %s, White wins, starting at %s.")
                                        : _("After %s, Black wins, starting at %s."),
                               tried.text, reply.text);
    case GOMOKU_RULING_NO_WIN:
        /* Translators: a point, such as H8. */
        return g_strdup_printf(
            is_black ? _("White answers at %s, and the computer finds no forced win for you.")
                     : _("Black answers at %s, and the computer finds no forced win for you."),
            reply.text);
    case GOMOKU_RULING_WEAKER:
        /* Translators: a point, such as H8. */
        return g_strdup_printf(
            _("The computer sees a stronger move than %s. The numbers show how it might go on."),
            tried.text);
    default:
        if (attempt->game.result != GOMOKU_RESULT_NONE)
            return g_strdup(_("The game is over."));
        return g_strdup(attempt->challenge.goal == GOMOKU_GOAL_WIN
                            ? _("That is not five yet. One stone is enough to win here.")
                            : "");
    }
}

/* A move that loses outright needs no advice. */
bool gomoku_instructions_gives_advice(const GomokuAttempt *attempt)
{
    return gomoku_attempt_is_wrong(attempt) && attempt->ruling != GOMOKU_RULING_LOSES &&
           attempt->n_correct == attempt->challenge.game.n_moves;
}

static GomokuFeedback describe_mistake(const GomokuInstructions *instructions,
                                       const GomokuAttempt *attempt)
{
    g_autofree char *fact = explain_mistake(attempt);
    char *text = g_strjoin(
        " ", fact, gomoku_instructions_gives_advice(attempt) ? instructions->advice : NULL, NULL);
    return (GomokuFeedback){GOMOKU_FEEDBACK_WRONG, _("Not quite"), g_strstrip(text)};
}

static GomokuFeedback describe_solution(const GomokuInstructions *instructions,
                                        const GomokuAttempt *attempt)
{
    const GomokuPointName point = gomoku_point_label(attempt->tried);
    GomokuFeedback feedback = {GOMOKU_FEEDBACK_PLAIN, _("Like this"), NULL};
    if (attempt->challenge.goal >= GOMOKU_GOAL_PLAY)
        feedback.text = g_strdup(instructions->praise);
    else if (attempt->trap != GOMOKU_NO_POINT && attempt->ruling == GOMOKU_RULING_WINS)
        feedback.text = g_strdup_printf(plays_black(attempt)
                                            /* Translators: both are points, such as H8. */
                                            ? _("%s wins. In the end White may not block at %s.")
                                            /* Translators: both are points, such as H8. */
                                            : _("%s wins. In the end Black may not block at %s."),
                                        point.text, gomoku_point_label(attempt->trap).text);
    else if (attempt->ruling == GOMOKU_RULING_WINS)
        /* Translators: a point, such as H8. */
        feedback.text = g_strdup_printf(_("%s wins by force. Follow the numbers."), point.text);
    else
        /* Translators: a point, such as H8. */
        feedback.text = g_strdup_printf(attempt->script.length > 1
                                            ? _("Play %s. The numbers show how it might go on.")
                                            : _("Play %s."),
                                        point.text);
    return feedback;
}

static GomokuFeedback describe_success(const GomokuInstructions *instructions,
                                       const GomokuAttempt *attempt)
{
    const GomokuGoal goal = attempt->challenge.goal;
    const char *text = _("The computer agrees: that is a strong move.");
    /* A lesson's praise speaks of its own answer, and another move may win too. */
    const GomokuPoint first = attempt->game.moves[attempt->challenge.game.n_moves];
    if (instructions->praise != NULL &&
        (goal >= GOMOKU_GOAL_PLAY || gomoku_challenge_has_answer(&attempt->challenge, first)))
        text = instructions->praise;
    else if (gomoku_game_get_winner(&attempt->game) != GOMOKU_EMPTY)
        text = _("You found the win, and played it to the end.");
    else if (goal == GOMOKU_GOAL_DEFEND)
        text = _("Now the computer finds no forced win against you.");
    const GomokuNamedOpening *opening = gomoku_named_opening_find(&attempt->game);
    if (opening == NULL || attempt->challenge.game.n_moves > 0)
        return say(GOMOKU_FEEDBACK_GOOD, _("Well done!"), text);
    g_autofree char *name = gomoku_describe_named_opening(opening);
    /* Translators: the first %s is one of Renju's 26 openings, and the second a sentence. */
    return (GomokuFeedback){GOMOKU_FEEDBACK_GOOD, _("Well done!"),
                            g_strdup_printf(_("This opening is called %s. %s"), name, text)};
}

GomokuFeedback gomoku_instructions_get_feedback(const GomokuInstructions *instructions,
                                                const GomokuAttempt *attempt)
{
    const GomokuChallenge *challenge = &attempt->challenge;
    const char *heading = get_heading(instructions, challenge);
    if (attempt->phase == GOMOKU_PHASE_THINKING)
        return say(GOMOKU_FEEDBACK_PLAIN, _("Thinking…"), "");
    if (attempt->help == GOMOKU_HELP_SHOW)
        return describe_solution(instructions, attempt);
    if (attempt->help != GOMOKU_HELP_NONE)
        return describe_hint(attempt);
    if (gomoku_attempt_is_wrong(attempt))
        return describe_mistake(instructions, attempt);
    if (attempt->ruling == GOMOKU_RULING_SOLVES && challenge->goal != GOMOKU_GOAL_LOOK)
        return describe_success(instructions, attempt);
    if (attempt->ruling == GOMOKU_RULING_WINS || attempt->ruling == GOMOKU_RULING_LIKELY_WINS)
        return describe_progress(attempt);
    if (attempt->n_correct > challenge->game.n_moves)
        return say(GOMOKU_FEEDBACK_PLAIN, heading, _("Your moves so far stand. Go on from here."));
    return say(GOMOKU_FEEDBACK_PLAIN, heading, get_prompt(instructions, challenge->goal));
}

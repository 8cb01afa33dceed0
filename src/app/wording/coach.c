#include "app/wording/coach.h"

#include "coach/threats.h"

#include <glib/gi18n.h>

typedef struct {
    const char *caption; /* under a hint */
    const char *report;  /* after "H8 was better." */
} Phrasing;

static const Phrasing phrasings[GOMOKU_N_REASONS] = {
    [GOMOKU_REASON_PASS] = {N_("Every empty point is forbidden"),
                            N_("Every empty point is forbidden.")},
    /* Translators: these say what a move does, and "it" is that move. Keep the captions short. */
    [GOMOKU_REASON_FIVE] = {N_("Makes five in a row"), N_("It makes five in a row.")},
    [GOMOKU_REASON_BLOCKS_FOUR] = {N_("Blocks a four"), N_("It blocks a four.")},
    [GOMOKU_REASON_BLOCKS_ONE_FIVE] = {N_("Blocks one way to five, but there is another"),
                                       N_("It blocks one way to five, but there is another.")},
    [GOMOKU_REASON_BLOCK_FORBIDDEN] = {N_("The point that blocks the four is forbidden"),
                                       N_("The point that blocks the four is forbidden.")},
    [GOMOKU_REASON_BLOCKS_THREE] = {N_("Blocks an open three"), N_("It blocks an open three.")},
    [GOMOKU_REASON_BLOCKS_SPLIT_THREE] = {N_("Blocks a split three"),
                                          N_("It blocks a split three.")},
    [GOMOKU_REASON_BLOCKS_ONE_THREE] = {N_("Blocks one three, but there is another"),
                                        N_("It blocks one three, but there is another.")},
    [GOMOKU_REASON_OPEN_FOUR] = {N_("Makes an open four"), N_("It makes an open four.")},
    [GOMOKU_REASON_DOUBLE_FOUR] = {N_("Makes two fours at once"),
                                   N_("It makes two fours at once.")},
    [GOMOKU_REASON_FORCES_FORBIDDEN] = {N_("Forces Black onto a forbidden point"),
                                        N_("It forces Black onto a forbidden point.")},
    [GOMOKU_REASON_FOUR_THREE] = {N_("Makes a four-three: two threats at once"),
                                  N_("It makes a four-three: two threats at once.")},
    [GOMOKU_REASON_CHAIN] = {N_("Starts a chain of fours"), N_("It starts a chain of fours.")},
    [GOMOKU_REASON_DOUBLE_THREE] = {N_("Makes a double-three: two threats at once"),
                                    N_("It makes a double-three: two threats at once.")},
    [GOMOKU_REASON_FORCED_WIN] = {N_("Prepares threats that cannot all be stopped"),
                                  N_("It prepares threats that cannot all be stopped.")},
    [GOMOKU_REASON_FOUR] = {N_("Makes a four"), N_("It makes a four.")},
    [GOMOKU_REASON_PREVENTS_FORK] = {N_("Prevents a double threat on this point"),
                                     N_("It prevents a double threat on that point.")},
    [GOMOKU_REASON_THREE] = {N_("Makes an open three"), N_("It makes an open three.")},
    [GOMOKU_REASON_DEFENDS_AND_BUILDS] = {N_("Defends while building a line"),
                                          N_("It defends while building a line.")},
    [GOMOKU_REASON_JOINS] = {N_("Joins your lines"), N_("It joins lines that have room for five.")},
    [GOMOKU_REASON_DEFENDS] = {N_("Gets in the way of a growing line"),
                               N_("It gets in the way of a growing line.")},
    [GOMOKU_REASON_EXTENDS] = {N_("Adds to a line that has room for five"),
                               N_("It adds to a line that has room for five.")},
    [GOMOKU_REASON_STARTS] = {N_("Starts a line that has room for five"),
                              N_("It starts a line that has room for five.")},
    [GOMOKU_REASON_WAITS] = {N_("Fills a point, though no five fits there"),
                             N_("It fills a point, though no five fits there.")},
};

static Phrasing get_phrasing(const GomokuReason *reason)
{
    const GomokuShape *row = &reason->shapes.items[0];
    if (reason->kind == GOMOKU_REASON_FIVE &&
        row->last - row->first != 4 * gomoku_direction_step(row->direction))
        return (Phrasing){N_("Makes more than five in a row"),
                          N_("It makes more than five in a row.")};
    if (reason->kind == GOMOKU_REASON_FORCES_FORBIDDEN && reason->color == GOMOKU_BLACK)
        return (Phrasing){N_("Forces White onto a forbidden point"),
                          N_("It forces White onto a forbidden point.")};
    if (reason->kind == GOMOKU_REASON_THREE && row->kind == GOMOKU_SHAPE_SPLIT_THREE)
        return (Phrasing){N_("Makes a split three"), N_("It makes a split three.")};
    if (reason->kind == GOMOKU_REASON_FORCED_WIN && row->kind == GOMOKU_SHAPE_FOUR)
        return (Phrasing){N_("Makes a four, and more threats follow"),
                          N_("It makes a four, and more threats follow.")};
    if (reason->kind == GOMOKU_REASON_FORCED_WIN && gomoku_shape_is_three(row))
        return (Phrasing){N_("Makes a three, and more threats follow"),
                          N_("It makes a three, and more threats follow.")};
    return phrasings[reason->kind];
}

const char *gomoku_report_reason(const GomokuReason *reason)
{
    return _(get_phrasing(reason).report);
}

GomokuMessage gomoku_describe_hint(const GomokuHint *hint)
{
    const GomokuPointName point = gomoku_point_label(hint->reason.move);
    const int n_moves = gomoku_proof_count_moves(&hint->reason.proof);
    GomokuMessage message = {.detail = g_strdup(_(get_phrasing(&hint->reason).caption))};
    if (gomoku_evaluation_is_lost(hint->evaluation))
        /* Translators: %s is a point, such as H8. */
        message.title =
            g_strdup_printf(_("Every move loses, but %s holds out longest"), point.text);
    else if (gomoku_evaluation_seems_lost(hint->evaluation))
        /* Translators: %s is a point, such as H8. */
        message.title =
            g_strdup_printf(_("No move looks safe, but %s holds out longest"), point.text);
    else if (n_moves > 1)
        message.title = g_strdup_printf(
            /* Translators: %s is a point, such as H8. Only the winner's moves are counted. */
            ngettext("Try %s to win in %d move", "Try %s to win in %d moves", n_moves), point.text,
            n_moves);
    else
        /* Translators: %s is a point, such as H8. */
        message.title =
            g_strdup_printf(n_moves == 1 ? _("Try %s to win") : _("Try %s"), point.text);
    return message;
}

GomokuMessage gomoku_describe_warning(const GomokuBlunder *blunder)
{
    const int n_moves = gomoku_proof_count_moves(&blunder->win);
    return (GomokuMessage){
        /* Translators: %s is a point, such as H8. */
        g_strdup_printf(_("Play %s anyway?"), gomoku_point_label(blunder->move).text),
        g_strdup_printf(blunder->kind == GOMOKU_BLUNDER_LOSES
                            ? ngettext("It lets your opponent win in %d move",
                                       "It lets your opponent win in %d moves", n_moves)
                            : ngettext("Another point wins in %d move",
                                       "Another point wins in %d moves", n_moves),
                        n_moves)};
}

const char *gomoku_get_grade_title(GomokuGrade grade)
{
    switch (grade) {
    case GOMOKU_GRADE_FORCED:
        return C_("a move", "Forced");
    case GOMOKU_GRADE_TURNING_POINT:
        return C_("a move", "Turning point");
    case GOMOKU_GRADE_MISTAKE:
        return C_("a move", "Mistake");
    case GOMOKU_GRADE_MISSED_WIN:
        return C_("a move", "Missed win");
    case GOMOKU_GRADE_LOSING:
        return C_("a move", "Losing move");
    default:
        return NULL;
    }
}

static const char *get_name(const GomokuReviewTerms *terms, GomokuColor color)
{
    const int seat = gomoku_setup_find_seat(&terms->setup, color);
    if (terms->is_ours || terms->setup.seats[seat].name.text[0] != '\0')
        return gomoku_get_seat_title(&terms->setup, seat);
    return color == GOMOKU_BLACK ? _("Black") : _("White");
}

/* A reviewed move, and the sentences about it so far. */
typedef struct {
    const GomokuReviewTerms *terms;
    const GomokuNote *note;
    const GomokuNote *next;
    GomokuGame before;
    GomokuGame after;
    GomokuPoint move;
    GString *text;
} Moment;

G_GNUC_PRINTF(2, 3)
static void say(const Moment *moment, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (moment->text->len > 0)
        g_string_append_c(moment->text, ' ');
    g_string_append_vprintf(moment->text, format, arguments);
    va_end(arguments);
}

static bool is_viewer(const Moment *moment, GomokuColor color)
{
    return color == gomoku_review_terms_get_viewer(moment->terms);
}

static void say_missed_win(const Moment *moment)
{
    const GomokuColor mover = moment->before.turn;
    const GomokuPointName point = gomoku_point_label(moment->note->best);
    const int n_moves = gomoku_proof_count_moves(&moment->note->win);
    if (is_viewer(moment, mover))
        say(moment,
            /* Translators: %s is a point, such as H8. */
            ngettext("You could have won in %d move, at %s.",
                     "You could have won in %d moves, starting at %s.", n_moves),
            n_moves, point.text);
    else
        say(moment,
            /* Translators: a player's name, a number, and a point such as H8. */
            ngettext("%s could have won in %d move, at %s.",
                     "%s could have won in %d moves, starting at %s.", n_moves),
            get_name(moment->terms, mover), n_moves, point.text);
}

static void say_ignored_threat(const Moment *moment)
{
    const GomokuShapes ignored = gomoku_threats_find_ignored(&moment->before, moment->move);
    if (ignored.items[0].kind == GOMOKU_SHAPE_OPEN_THREE)
        say(moment, "%s", _("This leaves an open three unblocked."));
    else if (ignored.items[0].kind == GOMOKU_SHAPE_SPLIT_THREE)
        say(moment, "%s", _("This leaves a split three unblocked."));
    else
        say(moment, "%s", _("This leaves a four unblocked."));
}

static GomokuReason get_reason(const GomokuGame *game, const GomokuNote *note)
{
    GomokuReason reason;
    gomoku_reason_init(&reason, game, note->best, &note->win);
    return reason;
}

static void say_allowed_win(const Moment *moment)
{
    const GomokuColor opponent = moment->after.turn;
    const GomokuReason reply = get_reason(&moment->after, moment->next);
    const GomokuPointName point = gomoku_point_label(reply.move);
    const int n_moves = gomoku_proof_count_moves(&reply.proof);
    g_autofree char *move = gomoku_describe_move(moment->move);
    if (is_viewer(moment, opponent))
        say(moment,
            /* Translators: each %s is a point, such as H8. */
            ngettext("After %s, you can win in %d move, at %s.",
                     "After %s, you can win in %d moves, starting at %s.", n_moves),
            move, n_moves, point.text);
    else
        say(moment,
            /* Translators: a point such as H8, a player's name, a number and another point. */
            ngettext("After %s, %s can win in %d move, at %s.",
                     "After %s, %s can win in %d moves, starting at %s.", n_moves),
            move, get_name(moment->terms, opponent), n_moves, point.text);
    if (reply.kind >= GOMOKU_REASON_OPEN_FOUR && reply.kind <= GOMOKU_REASON_FORCED_WIN)
        say(moment, "%s", gomoku_report_reason(&reply));
}

static void say_lost_chances(const Moment *moment)
{
    const GomokuColor mover = moment->before.turn;
    const int before = gomoku_evaluation_get_chance(moment->note->evaluation);
    const int after = 100 - gomoku_evaluation_get_chance(moment->next->evaluation);
    if (moment->next->best >= 0) {
        const GomokuReason reply = get_reason(&moment->after, moment->next);
        g_autofree char *move = gomoku_describe_move(moment->move);
        /* Translators: each %s is a point, such as H8. */
        say(moment, _("After %s, the strongest reply is %s."), move,
            gomoku_point_label(reply.move).text);
        if (reply.kind <= GOMOKU_REASON_THREE)
            say(moment, "%s", gomoku_report_reason(&reply));
    }
    if (is_viewer(moment, mover))
        say(moment, _("Your chances fall from %d%% to %d%%."), before, after);
    else
        /* Translators: %s is a player's name. */
        say(moment, _("%s’s chances fall from %d%% to %d%%."), get_name(moment->terms, mover),
            before, after);
}

/* What the better move does is worth saying only if the played one did not do it too. */
static void say_better_move(const Moment *moment)
{
    const GomokuReason better = get_reason(&moment->before, moment->note);
    g_autofree char *point = gomoku_describe_move(better.move);
    if (moment->note->ignores_threat && better.kind <= GOMOKU_REASON_BLOCKS_ONE_THREE) {
        say(moment,
            gomoku_evaluation_seems_lost(moment->note->evaluation)
                /* Translators: %s is a point, such as H8. */
                ? _("It was better to block at %s, although the game was already hard to save.")
                /* Translators: %s is a point, such as H8. */
                : _("It was better to block at %s."),
            point);
        return;
    }
    if (better.move == moment->next->best)
        /* Translators: %s is a point, such as H8. */
        say(moment, _("It was better to take %s first."), point);
    else
        /* Translators: %s is a point, such as H8. */
        say(moment, _("%s was better."), point);

    GomokuReason played;
    gomoku_reason_init(&played, &moment->before, moment->move, NULL);
    const bool stops_win = moment->note->grade == GOMOKU_GRADE_LOSING;
    if (better.kind != played.kind && (!stops_win || better.kind <= GOMOKU_REASON_THREE))
        say(moment, "%s", gomoku_report_reason(&better));
    else if (stops_win)
        say(moment, "%s", _("It stops that attack."));
}

char *gomoku_describe_moment(const GomokuReview *review, const GomokuReviewTerms *terms, int index)
{
    const Moment moment = {
        .terms = terms,
        .note = gomoku_review_get_note(review, index),
        .next = gomoku_review_get_note(review, index + 1),
        .before = gomoku_review_get_position(review, index),
        .after = gomoku_review_get_position(review, index + 1),
        .move = gomoku_review_get_game(review)->moves[index],
        .text = g_string_new(NULL),
    };
    const GomokuNote *note = moment.note;
    if (!gomoku_grade_is_fault(note->grade)) {
        say(&moment, "%s", _("No move was a clear mistake, and none cost more than this one."));
        return g_string_free(moment.text, FALSE);
    }

    const bool missed_win = note->grade == GOMOKU_GRADE_MISSED_WIN;
    if (missed_win) {
        const GomokuReason win = get_reason(&moment.before, note);
        say_missed_win(&moment);
        say(&moment, "%s", gomoku_report_reason(&win));
    }
    if (note->ignores_threat && !missed_win)
        say_ignored_threat(&moment);
    if (moment.after.ending == GOMOKU_ENDING_FORBIDDEN_MOVE)
        say(&moment, "%s", _("This point is forbidden."));
    else if (moment.next->win.kind != GOMOKU_PROOF_NONE)
        say_allowed_win(&moment);
    else if (!missed_win)
        say_lost_chances(&moment);
    if (!missed_win)
        say_better_move(&moment);
    return g_string_free(moment.text, FALSE);
}

char *gomoku_describe_chances(const GomokuReview *review, const GomokuReviewTerms *terms, int index)
{
    const GomokuGame *game = gomoku_review_get_game(review);
    const GomokuEvaluation evaluation = gomoku_review_get_evaluation(review, index, GOMOKU_BLACK);
    const GomokuColor leader = evaluation.score > 0 ? GOMOKU_BLACK : GOMOKU_WHITE;
    const bool viewer_leads = leader == gomoku_review_terms_get_viewer(terms);
    if (index == game->n_moves && game->result == GOMOKU_RESULT_DRAW)
        return g_strdup(_("Draw"));
    if (index == game->n_moves && game->result != GOMOKU_RESULT_NONE)
        return viewer_leads ? g_strdup(_("You have won"))
                            /* Translators: %s is a player's name. */
                            : g_strdup_printf(_("%s has won"), get_name(terms, leader));
    if (evaluation.is_proved && evaluation.score != 0)
        return viewer_leads ? g_strdup(_("You have a forced win"))
                            /* Translators: %s is a player's name. */
                            : g_strdup_printf(_("%s has a forced win"), get_name(terms, leader));
    const int chance = gomoku_evaluation_get_chance(evaluation);
    /* Translators: each player's name and chances of winning. */
    return g_strdup_printf(_("%s %d%% · %s %d%%"), get_name(terms, GOMOKU_BLACK), chance,
                           get_name(terms, GOMOKU_WHITE), 100 - chance);
}

char *gomoku_describe_win(GomokuColor winner, int n_moves)
{
    /* Translators: only the winner's moves are counted. */
    return g_strdup_printf(winner == GOMOKU_BLACK
                               ? ngettext("Black wins in %d", "Black wins in %d", n_moves)
                               : ngettext("White wins in %d", "White wins in %d", n_moves),
                           n_moves);
}

/* Of a proved line, whoever's win it is. */
static int count_winners_moves(const GomokuLine *line)
{
    return line->score > 0 ? gomoku_proof_count_moves(line) : line->length / 2;
}

char *gomoku_describe_candidate(const GomokuLine *line, GomokuColor mover)
{
    if (line->kind != GOMOKU_PROOF_NONE)
        return gomoku_describe_win(line->score > 0 ? mover : gomoku_color_other(mover),
                                   count_winners_moves(line));
    /* Translators: that side's chances of winning. */
    return g_strdup_printf(mover == GOMOKU_BLACK ? _("Black %d%%") : _("White %d%%"),
                           gomoku_evaluation_get_chance(gomoku_evaluation_of_line(line)));
}

char *gomoku_describe_candidate_briefly(const GomokuLine *line)
{
    if (line->kind == GOMOKU_PROOF_NONE)
        /* Translators: a move's chances of winning. */
        return g_strdup_printf(_("%d%%"),
                               gomoku_evaluation_get_chance(gomoku_evaluation_of_line(line)));
    /* Translators: on a point of the board, one letter for a win or a loss in so many moves. */
    return g_strdup_printf(line->score > 0 ? _("W%d") : _("L%d"), count_winners_moves(line));
}

char *gomoku_describe_moves(const GomokuPoint *moves, int n_moves, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < n_moves; i++) {
        g_autofree char *move = gomoku_describe_move(moves[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? separator : "", move);
    }
    return g_string_free(text, FALSE);
}

GomokuMessage gomoku_describe_defences(const GomokuDefences *defences, int size)
{
    enum { MAX_NAMED = 12 };
    GomokuPoints holding = {0};
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_at(i / size, i % size);
        if (gomoku_defences_get(defences, point) == GOMOKU_DEFENCE_HOLDS)
            holding.items[holding.count++] = point;
    }
    if (gomoku_defences_count(defences, GOMOKU_DEFENCE_LOSES) == 0)
        return (GomokuMessage){g_strdup(_("No point was found to lose")), NULL};
    const char *advice = _("Choose a losing point to see its refutation.");
    if (holding.count == 0)
        return (GomokuMessage){g_strdup(_("Every point loses")), g_strdup(advice)};

    g_autofree char *points = gomoku_describe_moves(holding.items, holding.count, ", ");
    g_autofree char *meaning = holding.count > MAX_NAMED
                                   ? g_strdup(_("No win was found against the checked points."))
                                   /* Translators: %s is a list of points, such as "G8, K8". */
                                   : g_strdup_printf(_("No win was found against %s."), points);
    return (GomokuMessage){
        g_strdup_printf(ngettext("%d point holds", "%d points hold", holding.count), holding.count),
        g_strjoin(" ", meaning, advice, NULL)};
}

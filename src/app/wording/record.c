#include "app/wording/record.h"

#include "app/wording/named-openings.h"
#include "play/save.h"
#include "record/text.h"
#include "record/tree.h"

#include <glib/gi18n.h>

enum { MAX_LINE_LENGTH = 200 };

char *gomoku_describe_players(const char *black, const char *white)
{
    /* Translators: the two players, Black first. */
    return g_strdup_printf(_("%s vs %s"), black != NULL ? black : _("Black"),
                           white != NULL ? white : _("White"));
}

const char *gomoku_get_result_title(GomokuResult result)
{
    if (result == GOMOKU_RESULT_NONE)
        return NULL;
    if (result == GOMOKU_RESULT_DRAW)
        return _("Drawn");
    return result == GOMOKU_RESULT_BLACK ? _("Black won") : _("White won");
}

char *gomoku_describe_node(GomokuDocument *document, const GomokuNode *node)
{
    const GomokuPoint point = gomoku_cursor_get_move(gomoku_document_get_cursor(document), node);
    if (node->parent == NULL)
        return g_strdup(C_("of a game", "Start"));
    if (point != GOMOKU_NO_POINT)
        return gomoku_describe_move(point);
    return g_strdup(gomoku_node_sets_up(node) ? _("Set-up") : "–");
}

char *gomoku_dup_file_name(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    g_autofree char *name = g_filename_display_name(base != NULL ? base : "");
    return gomoku_text_dup_line(name, MAX_LINE_LENGTH);
}

static const char *get_player(const GomokuSetup *setup, int seat)
{
    const char *name = setup->seats[seat].name.text;
    return name[0] != '\0' ? name : gomoku_get_seat_title(setup, seat);
}

char *gomoku_describe_record_players(const GomokuRecord *record, const GomokuDetails *details,
                                     bool is_own)
{
    GomokuSetup setup = {0};
    if (is_own && gomoku_save_read_seats(record, &setup, NULL))
        return gomoku_describe_players(get_player(&setup, setup.black_seat),
                                       get_player(&setup, 1 - setup.black_seat));
    return gomoku_describe_players(details->names[GOMOKU_BLACK], details->names[GOMOKU_WHITE]);
}

static bool has_names(const GomokuDetails *details)
{
    return details->names[GOMOKU_BLACK] != NULL || details->names[GOMOKU_WHITE] != NULL;
}

char *gomoku_dup_document_title(GomokuDocument *document)
{
    const GomokuRecord *record = gomoku_document_get_record(document);
    const GomokuDetails *details = gomoku_document_get_details(document);
    GFile *file = gomoku_game_file_get_location(gomoku_document_get_file(document));
    /* A file may be someone else's, whose person is not "You". */
    if (has_names(details))
        return gomoku_describe_record_players(record, details, file == NULL);
    if (details->title != NULL)
        return g_strdup(details->title);
    return file != NULL ? gomoku_dup_file_name(file) : g_strdup(_("Untitled Game"));
}

char *gomoku_describe_record_rules(const GomokuDetails *details)
{
    g_autofree char *rules = gomoku_describe_rules(&details->rules);
    /* Translators: rules that the file does not state, as in "Freestyle (assumed)". */
    return details->rules_are_stated ? g_strdup(rules) : g_strdup_printf(_("%s (assumed)"), rules);
}

char *gomoku_summarise_record(const GomokuDetails *details, const GomokuNamedOpening *opening)
{
    g_autofree char *rules = gomoku_describe_record_rules(details);
    const char *parts[] = {gomoku_get_result_title(details->result),
                           has_names(details) ? details->title : NULL, details->date};
    g_autofree char *start = gomoku_describe_rules_and_opening(rules, opening);
    GString *text = g_string_new(start);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] != NULL)
            g_string_append_printf(text, " · %s", parts[i]);
    }
    return g_string_free(text, FALSE);
}

static char *describe_move(GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    const GomokuNode *node = gomoku_cursor_get_node(cursor);
    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    const GomokuColor mover = gomoku_node_get_mover(node);
    g_autofree char *point = gomoku_describe_node(document, node);
    if (mover != GOMOKU_EMPTY)
        /* Translators: the move's number, and a point such as H8, or "Pass". */
        return g_strdup_printf(mover == GOMOKU_BLACK ? _("Move %d: Black %s")
                                                     : _("Move %d: White %s"),
                               game->n_moves, point);
    if (gomoku_node_sets_up(node))
        return g_strdup(_("Set-up position"));
    return game->n_moves == 0 ? g_strdup(_("Start of the game"))
                              : g_strdup_printf(_("After move %d"), game->n_moves);
}

static const char *describe_turn_or_result(GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    const GomokuNode *node = gomoku_cursor_get_node(cursor);
    const GomokuResult stated = gomoku_document_get_details(document)->result;
    const bool is_main = gomoku_node_is_on_main_line(node);
    if (game->ending == GOMOKU_ENDING_FORBIDDEN_MOVE)
        return game->result == GOMOKU_RESULT_WHITE ? _("A forbidden move, so White won")
                                                   : _("A forbidden move, so Black won");
    if (game->result != GOMOKU_RESULT_NONE)
        return gomoku_get_result_title(game->result);
    if (is_main && node->first_child == NULL && stated != GOMOKU_RESULT_NONE)
        return gomoku_get_result_title(stated);
    if (game->turn == GOMOKU_BLACK)
        return is_main ? _("Black to move") : _("A variation, with Black to move");
    return is_main ? _("White to move") : _("A variation, with White to move");
}

GomokuMessage gomoku_describe_current_move(GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    const char *detail = gomoku_cursor_get_fault(cursor);
    if (detail == NULL)
        detail = gomoku_cursor_get_comment(cursor);
    if (detail[0] == '\0' || game->result != GOMOKU_RESULT_NONE)
        detail = describe_turn_or_result(document);
    return (GomokuMessage){describe_move(document), gomoku_text_dup_line(detail, MAX_LINE_LENGTH)};
}

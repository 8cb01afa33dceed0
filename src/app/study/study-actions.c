#include "app/study/study-actions.h"

#include "app/study/details-dialog.h"
#include "app/study/export-dialog.h"
#include "app/study/saving.h"
#include "app/widgets/clipboard.h"
#include "record/main-line.h"
#include "record/tree.h"

#include <glib/gi18n.h>

/* As gomoku_point_transform() numbers them. */
enum { MIRROR = 1, TURN_CLOCKWISE = 5 };

typedef void (*ActionFunc)(GomokuPage *page, const GomokuStudy *study);

static void go_first(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_cursor_step(study->cursor, G_MININT);
}

static void go_back(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_cursor_step(study->cursor, -1);
}

static void go_forward(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_cursor_step(study->cursor, 1);
}

static void go_last(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_cursor_step(study->cursor, G_MAXINT);
}

static void turn(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_cursor_transform(study->cursor, TURN_CLOCKWISE);
}

static void mirror(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_cursor_transform(study->cursor, MIRROR);
}

static void make_main_line(G_GNUC_UNUSED GomokuPage *page, const GomokuStudy *study)
{
    gomoku_document_make_main_line(study->document);
}

static void delete_branch(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_document_delete_branch(study->document);
    gomoku_page_toast_with_undo(page, _("Moves deleted"));
}

static void restore_branch(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_document_restore_branch(study->document);
    gomoku_page_toast(page, _("Moves restored"));
}

static void edit_details(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_details_dialog_present(page, study->document);
}

static void play_from_here(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_page_open(page, (GomokuRoute){GOMOKU_ROUTE_PLAY_FROM_HERE,
                                         .game = gomoku_cursor_get_game(study->cursor)});
}

static void open_challenge(GomokuPage *page, const GomokuStudy *study, bool shows_answer)
{
    GomokuChallenge challenge;
    gomoku_grading_try_fault(study->grading, &challenge);
    gomoku_page_open(page, (GomokuRoute){GOMOKU_ROUTE_CHALLENGE, .challenge = &challenge,
                                         .shows_answer = shows_answer});
}

static void try_it(GomokuPage *page, const GomokuStudy *study)
{
    open_challenge(page, study, false);
}

static void show_me(GomokuPage *page, const GomokuStudy *study)
{
    open_challenge(page, study, true);
}

static void save(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_save(page, study->document);
}

static void save_as(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_save_as(page, study->document);
}

static void export_picture(GomokuPage *page, const GomokuStudy *study)
{
    gomoku_export_dialog_present(page, study->document);
}

static void copy(GomokuPage *page, const GomokuStudy *study)
{
    const GomokuGame *game = gomoku_cursor_get_game(study->cursor);
    const GomokuNode *node = gomoku_cursor_get_node(study->cursor);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(game);
    /* A result that the board does not show, such as a resignation, comes with the last move. */
    if (game->result == GOMOKU_RESULT_NONE && node->first_child == NULL &&
        gomoku_node_is_on_main_line(node))
        gomoku_record_set_result(record, gomoku_document_get_details(study->document)->result);
    gomoku_copy_record(page, record);
}

static const struct {
    const char *name;
    ActionFunc run;
} actions[] = {
    {"first", go_first},
    {"previous", go_back},
    {"next", go_forward},
    {"last", go_last},
    {"turn", turn},
    {"mirror", mirror},
    {"make-main-line", make_main_line},
    {"delete", delete_branch},
    {"undo", restore_branch},
    {"details", edit_details},
    {"play-from-here", play_from_here},
    {"try-it", try_it},
    {"show-me", show_me},
    {"save", save},
    {"save-as", save_as},
    {"export", export_picture},
    {"copy", copy},
};

#define STUDY_KEY "gomoku-study"

static void on_activate(GAction *action, G_GNUC_UNUSED GVariant *parameter, GomokuPage *page)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(actions[i].name, g_action_get_name(action)))
            actions[i].run(page, g_object_get_data(G_OBJECT(page), STUDY_KEY));
    }
}

static void on_rules_chosen(GomokuDocument *document, GVariant *name)
{
    GomokuRules rules;
    if (gomoku_rules_parse(g_variant_get_string(name, NULL), &rules, NULL))
        gomoku_document_set_rules(document, &rules);
}

void gomoku_study_actions_add(GomokuPage *page, GomokuStudy *study)
{
    g_object_set_data(G_OBJECT(page), STUDY_KEY, study);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), page, 0);
        g_action_map_add_action(gomoku_page_get_actions(page), G_ACTION(action));
    }
    g_autoptr(GSimpleAction) rules =
        g_simple_action_new_stateful("rules", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_object(rules, "activate", G_CALLBACK(on_rules_chosen), study->document,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(gomoku_page_get_actions(page), G_ACTION(rules));
}

void gomoku_study_actions_update(GomokuPage *page, const GomokuStudy *study)
{
    GomokuDocument *document = study->document;
    GomokuCursor *cursor = study->cursor;
    const GPtrArray *line = gomoku_cursor_get_line(cursor);
    const guint index = gomoku_cursor_get_index(cursor);
    const bool is_fault = gomoku_grading_get_fault(study->grading) != NULL;
    gomoku_page_enable_action(page, "first", index > 0);
    gomoku_page_enable_action(page, "previous", index > 0);
    gomoku_page_enable_action(page, "next", index + 1 < line->len);
    gomoku_page_enable_action(page, "last", index + 1 < line->len);
    gomoku_page_enable_action(page, "delete", index > 0 && !gomoku_cursor_is_walking(cursor));
    gomoku_page_enable_action(page, "undo", gomoku_document_can_restore_branch(document));
    gomoku_page_enable_action(page, "make-main-line",
                              !gomoku_node_is_on_main_line(line->pdata[line->len - 1]));
    gomoku_page_enable_action(page, "play-from-here",
                              gomoku_cursor_get_game(cursor)->result == GOMOKU_RESULT_NONE);
    gomoku_page_enable_action(page, "try-it", is_fault);
    gomoku_page_enable_action(page, "show-me", is_fault);

    GomokuRules rules = gomoku_document_get_details(document)->rules;
    rules.size = GOMOKU_STANDARD_SIZE;
    GAction *action = g_action_map_lookup_action(gomoku_page_get_actions(page), "rules");
    g_simple_action_set_state(G_SIMPLE_ACTION(action),
                              g_variant_new_take_string(gomoku_rules_to_string(&rules)));
}

#include "app/study/study-actions.h"

#include "app/board/typing.h"
#include "app/shell/play-from-here.h"
#include "app/study/saving.h"
#include "app/widgets/clipboard.h"
#include "record/main-line.h"
#include "record/tree.h"

#include <glib/gi18n.h>

enum { LONG_STEP = 10 };

static GomokuDocument *get_document(GomokuPage *page)
{
    return gomoku_study_page_get_document(GOMOKU_STUDY_PAGE(page));
}

static void go_first(GomokuPage *page)
{
    gomoku_document_step(get_document(page), G_MININT);
}

static void go_back(GomokuPage *page)
{
    gomoku_document_step(get_document(page), -1);
}

static void go_forward(GomokuPage *page)
{
    gomoku_document_step(get_document(page), 1);
}

static void go_last(GomokuPage *page)
{
    gomoku_document_step(get_document(page), G_MAXINT);
}

/* Turns off at the nearest fork behind, into the variation before or after this one. */
static void change_variation(GomokuDocument *document, bool to_next)
{
    GomokuNode *node = gomoku_document_get_node(document);
    while (node->parent != NULL && node->parent->first_child == node->parent->last_child)
        node = node->parent;
    GomokuNode *other = node->parent != NULL ? node->parent->first_child : NULL;
    if (to_next)
        other = node->next_sibling;
    while (!to_next && other != NULL && other->next_sibling != node)
        other = other->next_sibling;
    if (other != NULL)
        gomoku_document_go_to(document, other);
}

static void make_main_line(GomokuPage *page)
{
    gomoku_document_make_main_line(get_document(page));
}

static void delete_branch(GomokuPage *page)
{
    gomoku_document_delete_branch(get_document(page));
    AdwToast *toast = gomoku_page_toast(page, _("Moves deleted"));
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "page.undo");
}

static void restore_branch(GomokuPage *page)
{
    gomoku_document_restore_branch(get_document(page));
    gomoku_page_toast(page, _("Moves restored"));
}

static void play_from_here(GomokuPage *page)
{
    gomoku_play_from_here(page, gomoku_document_get_game(get_document(page)));
}

static void save_as(GomokuPage *page)
{
    gomoku_save_as(page, get_document(page));
}

static void export_picture(GomokuPage *page)
{
    gomoku_export_as(page, get_document(page));
}

static void copy(GomokuPage *page)
{
    GomokuDocument *document = get_document(page);
    const GomokuGame *game = gomoku_document_get_game(document);
    const GomokuNode *node = gomoku_document_get_node(document);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(game);
    /* A result that the board does not show, such as a resignation, comes with the last move. */
    if (game->result == GOMOKU_RESULT_NONE && node->first_child == NULL &&
        gomoku_node_is_on_main_line(node))
        gomoku_record_set_result(record, gomoku_document_get_details(document)->result);
    gomoku_copy_record(page, record);
}

static void on_rules_chosen(GomokuPage *page, GVariant *name)
{
    GomokuRules rules;
    if (gomoku_rules_parse(g_variant_get_string(name, NULL), &rules, NULL))
        gomoku_document_set_rules(get_document(page), &rules);
}

static void show_rules(GomokuPage *page)
{
    GomokuRules rules = gomoku_document_get_details(get_document(page))->rules;
    rules.size = GOMOKU_STANDARD_SIZE;
    GAction *action = g_action_map_lookup_action(gomoku_page_get_actions(page), "rules");
    g_simple_action_set_state(G_SIMPLE_ACTION(action),
                              g_variant_new_take_string(gomoku_rules_to_string(&rules)));
}

static void on_document_changed(GomokuPage *page)
{
    GomokuDocument *document = get_document(page);
    const GPtrArray *line = gomoku_document_get_line(document);
    const guint index = gomoku_document_get_index(document);
    gomoku_page_enable_action(page, "first", index > 0);
    gomoku_page_enable_action(page, "previous", index > 0);
    gomoku_page_enable_action(page, "next", index + 1 < line->len);
    gomoku_page_enable_action(page, "last", index + 1 < line->len);
    gomoku_page_enable_action(page, "delete", index > 0);
    gomoku_page_enable_action(page, "undo", gomoku_document_can_restore_branch(document));
    gomoku_page_enable_action(page, "make-main-line",
                              !gomoku_node_is_on_main_line(line->pdata[line->len - 1]));
    gomoku_page_enable_action(page, "play-from-here",
                              gomoku_document_get_game(document)->result == GOMOKU_RESULT_NONE);
    show_rules(page);
}

void gomoku_study_actions_add(GomokuStudyPage *page)
{
    static const GomokuPageAction actions[] = {
        {"first", G_CALLBACK(go_first)},
        {"previous", G_CALLBACK(go_back)},
        {"next", G_CALLBACK(go_forward)},
        {"last", G_CALLBACK(go_last)},
        {"make-main-line", G_CALLBACK(make_main_line)},
        {"delete", G_CALLBACK(delete_branch)},
        {"undo", G_CALLBACK(restore_branch)},
        {"play-from-here", G_CALLBACK(play_from_here)},
        {"save-as", G_CALLBACK(save_as)},
        {"export", G_CALLBACK(export_picture)},
        {"copy", G_CALLBACK(copy)},
    };
    gomoku_page_add_actions(page, actions, G_N_ELEMENTS(actions));
    g_autoptr(GSimpleAction) rules =
        g_simple_action_new_stateful("rules", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_object(rules, "activate", G_CALLBACK(on_rules_chosen), page,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(gomoku_page_get_actions(page), G_ACTION(rules));
    g_signal_connect_object(gomoku_study_page_get_document(page), "changed",
                            G_CALLBACK(on_document_changed), page, G_CONNECT_SWAPPED);
    on_document_changed(GOMOKU_PAGE(page));
}

/* Zero for a key that does not step. */
static int count_steps(guint keyval, bool is_mirrored)
{
    static const struct {
        guint key;
        guint keypad_key;
        int n_steps;
    } keys[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, -1},
        {GDK_KEY_Right, GDK_KEY_KP_Right, 1},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -LONG_STEP},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, LONG_STEP},
        {GDK_KEY_Home, GDK_KEY_KP_Home, G_MININT},
        {GDK_KEY_End, GDK_KEY_KP_End, G_MAXINT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const int n_steps = keys[i].n_steps;
        if (keyval == keys[i].key || keyval == keys[i].keypad_key)
            return is_mirrored && (n_steps == 1 || n_steps == -1) ? -n_steps : n_steps;
    }
    return 0;
}

bool gomoku_study_actions_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers,
                                     bool board_has_focus)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return false;
    int n_steps =
        count_steps(keyval, gtk_widget_get_direction(GTK_WIDGET(page)) == GTK_TEXT_DIR_RTL);
    /* The arrows do not move the board's cursor here, so these must not play a stone under it. */
    if (board_has_focus && (keyval == GDK_KEY_space || gomoku_is_enter_key(keyval)))
        n_steps = 1;

    if (n_steps != 0)
        gomoku_document_step(get_document(page), n_steps);
    else if (gomoku_is_arrow_key(keyval))
        change_variation(get_document(page), keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete)
        gtk_widget_activate_action(GTK_WIDGET(page), "page.delete", NULL);
    else
        return false;
    return true;
}

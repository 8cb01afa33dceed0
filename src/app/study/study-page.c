#include "app/study/study-page.h"

#include "app/board/coach-marks.h"
#include "app/board/point-entry.h"
#include "app/board/typing.h"
#include "app/study/analysis-panel.h"
#include "app/study/comment-view.h"
#include "app/study/move-list.h"
#include "app/study/saving.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/clipboard.h"
#include "app/wording/record.h"
#include "record/assumed-rules.h"
#include "record/main-line.h"
#include "record/tree.h"

#include <glib/gi18n.h>

enum { LONG_STEP = 10 };

struct _GomokuStudyPage {
    GomokuPage parent_instance;

    GomokuBoardView *board;
    GtkLabel *title;
    GtkLabel *detail;
    GtkLabel *doubt; /* about a result that rests on assumed rules */
    GtkStack *tabs;
    GomokuLineList *moves;
    GomokuCommentView *comment;
    GomokuAnalysisPanel *analysis;
    GMenuModel *menu;

    GomokuDocument *document;
    GomokuAnalyser *analyser;
    GomokuPointEntry *entry; /* NULL while the page is being built or torn down */
};

G_DEFINE_FINAL_TYPE(GomokuStudyPage, gomoku_study_page, GOMOKU_TYPE_PAGE)

static const GomokuGame *get_game(gpointer page)
{
    return gomoku_document_get_game(GOMOKU_STUDY_PAGE(page)->document);
}

/* Where the record offers a choice of next moves, each gets a dot. */
static void add_variation_signs(GomokuScene *scene, const GomokuNode *node)
{
    if (node->first_child == node->last_child)
        return;
    for (const GomokuNode *child = node->first_child; child != NULL; child = child->next_sibling) {
        const GomokuPoint point = gomoku_node_get_move(child, scene->size);
        if (point >= 0 && scene->stones[point] == GOMOKU_EMPTY)
            scene->signs[point] = gomoku_node_get_mover(child) == GOMOKU_BLACK
                                      ? GOMOKU_SIGN_VARIATION_BLACK
                                      : GOMOKU_SIGN_VARIATION_WHITE;
    }
}

static void show_board(GomokuStudyPage *self)
{
    if (self->entry == NULL)
        return;
    const GomokuGame *game = get_game(self);
    GomokuScene scene;
    gomoku_scene_init(&scene, game);
    gomoku_scene_set_markup(&scene, gomoku_document_get_node(self->document));
    add_variation_signs(&scene, gomoku_document_get_node(self->document));
    gomoku_scene_mark_ban(&scene, game, gomoku_board_view_get_active_point(self->board));
    gomoku_analysis_panel_mark(self->analysis, &scene);
    if (game->result == GOMOKU_RESULT_NONE)
        scene.placing = game->turn;
    gomoku_point_entry_show(self->entry, &scene);
}

static void show_message(GomokuStudyPage *self)
{
    g_auto(GomokuMessage) message = gomoku_point_entry_describe(self->entry);
    if (message.title == NULL)
        message = gomoku_describe_current_move(self->document);
    gtk_label_set_text(self->title, message.title);
    gtk_label_set_text(self->detail, message.detail != NULL ? message.detail : "");
}

static void show_assumed_rules(GomokuStudyPage *self)
{
    g_autofree char *text =
        gomoku_record_dup_rules_doubt(gomoku_document_get_record(self->document));
    gtk_label_set_text(self->doubt, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->doubt), text != NULL);
}

/* The engine works only while its answers can be seen. */
static void update_analysis(GomokuStudyPage *self)
{
    if (self->entry == NULL)
        return;
    const bool is_wanted = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                           gtk_stack_get_visible_child(self->tabs) == GTK_WIDGET(self->analysis);
    gomoku_analyser_set_game(self->analyser, is_wanted ? get_game(self) : NULL);
    show_board(self);
}

static void refresh(gpointer page)
{
    GomokuStudyPage *self = page;
    g_autofree char *name = gomoku_dup_document_title(self->document);
    g_autofree char *title =
        g_strconcat(gomoku_document_is_dirty(self->document) ? "• " : "", name, NULL);
    g_autofree char *subtitle = gomoku_dup_document_subtitle(self->document);
    gomoku_page_set_titles(self, title, subtitle);
    show_message(self);
    update_analysis(self);
}

static void play_point(gpointer page, GomokuPoint point)
{
    gomoku_document_play(GOMOKU_STUDY_PAGE(page)->document, point);
}

/* Of the whole line that is being followed. */
static void review(GomokuStudyPage *self)
{
    const GPtrArray *line = gomoku_document_get_line(self->document);
    const GomokuRecord *record = gomoku_document_get_record(self->document);
    const GomokuNode *last = line->pdata[line->len - 1];
    const GomokuReviewTerms terms = gomoku_review_terms_of_record(record);
    GomokuGame game;
    if (gomoku_record_play_to_end(record, record->root, &game, NULL) == last)
        gomoku_record_declare_result(record, &game);
    else
        gomoku_record_get_game(record, last, &game, NULL);
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_REVIEW, .game = &game, .terms = &terms});
}

static void go_first(GomokuStudyPage *self)
{
    gomoku_document_step(self->document, G_MININT);
}

static void go_back(GomokuStudyPage *self)
{
    gomoku_document_step(self->document, -1);
}

static void go_forward(GomokuStudyPage *self)
{
    gomoku_document_step(self->document, 1);
}

static void go_last(GomokuStudyPage *self)
{
    gomoku_document_step(self->document, G_MAXINT);
}

static void make_main_line(GomokuStudyPage *self)
{
    gomoku_document_make_main_line(self->document);
}

static void delete_branch(GomokuStudyPage *self)
{
    gomoku_document_delete_branch(self->document);
    gomoku_page_toast_with_undo(self, _("Moves deleted"));
}

static void restore_branch(GomokuStudyPage *self)
{
    gomoku_document_restore_branch(self->document);
    gomoku_page_toast(self, _("Moves restored"));
}

static void play_from_here(GomokuStudyPage *self)
{
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_PLAY_FROM_HERE, .game = get_game(self)});
}

static void save_as(GomokuStudyPage *self)
{
    gomoku_save_as(GOMOKU_PAGE(self), self->document);
}

static void export_picture(GomokuStudyPage *self)
{
    gomoku_export_as(GOMOKU_PAGE(self), self->document);
}

static void copy(GomokuStudyPage *self)
{
    GomokuDocument *document = self->document;
    const GomokuGame *game = gomoku_document_get_game(document);
    const GomokuNode *node = gomoku_document_get_node(document);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(game);
    /* A result that the board does not show, such as a resignation, comes with the last move. */
    if (game->result == GOMOKU_RESULT_NONE && node->first_child == NULL &&
        gomoku_node_is_on_main_line(node))
        gomoku_record_set_result(record, gomoku_document_get_details(document)->result);
    gomoku_copy_record(GOMOKU_PAGE(self), record);
}

static void on_rules_chosen(GomokuStudyPage *self, GVariant *name)
{
    GomokuRules rules;
    if (gomoku_rules_parse(g_variant_get_string(name, NULL), &rules, NULL))
        gomoku_document_set_rules(self->document, &rules);
}

static void show_rules(GomokuStudyPage *self)
{
    GomokuRules rules = gomoku_document_get_details(self->document)->rules;
    rules.size = GOMOKU_STANDARD_SIZE;
    GAction *action = g_action_map_lookup_action(gomoku_page_get_actions(self), "rules");
    g_simple_action_set_state(G_SIMPLE_ACTION(action),
                              g_variant_new_take_string(gomoku_rules_to_string(&rules)));
}

static void update_actions(GomokuStudyPage *self)
{
    GomokuDocument *document = self->document;
    const GPtrArray *line = gomoku_document_get_line(document);
    const guint index = gomoku_document_get_index(document);
    gomoku_page_enable_action(self, "first", index > 0);
    gomoku_page_enable_action(self, "previous", index > 0);
    gomoku_page_enable_action(self, "next", index + 1 < line->len);
    gomoku_page_enable_action(self, "last", index + 1 < line->len);
    gomoku_page_enable_action(self, "delete", index > 0);
    gomoku_page_enable_action(self, "undo", gomoku_document_can_restore_branch(document));
    gomoku_page_enable_action(self, "make-main-line",
                              !gomoku_node_is_on_main_line(line->pdata[line->len - 1]));
    gomoku_page_enable_action(self, "play-from-here",
                              gomoku_document_get_game(document)->result == GOMOKU_RESULT_NONE);
    gomoku_page_enable_action(self, "review", line->len > 1);
    show_rules(self);
}

static void on_document_changed(GomokuStudyPage *self)
{
    gomoku_point_entry_reset(self->entry);
    update_actions(self);
    refresh(self);
}

static void add_actions(GomokuStudyPage *self)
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
        {"review", G_CALLBACK(review)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_autoptr(GSimpleAction) rules =
        g_simple_action_new_stateful("rules", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_object(rules, "activate", G_CALLBACK(on_rules_chosen), self,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(gomoku_page_get_actions(self), G_ACTION(rules));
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

static bool gomoku_study_page_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers)
{
    GomokuStudyPage *self = GOMOKU_STUDY_PAGE(page);
    if (gomoku_point_entry_handle_key(self->entry, keyval, modifiers))
        return true;
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return false;
    int n_steps =
        count_steps(keyval, gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL);
    /* The arrows do not move the board's cursor here, so these must not play a stone under it. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL &&
        (keyval == GDK_KEY_space || gomoku_is_enter_key(keyval)))
        n_steps = 1;

    if (n_steps != 0)
        gomoku_document_step(self->document, n_steps);
    else if (gomoku_is_arrow_key(keyval))
        gomoku_document_change_variation(self->document,
                                         keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete)
        gtk_widget_activate_action(GTK_WIDGET(self), "page.delete", NULL);
    else
        return false;
    return true;
}

static gboolean on_scroll(GomokuStudyPage *self, G_GNUC_UNUSED double dx, double dy)
{
    gomoku_document_step(self->document, (int)dy);
    return TRUE;
}

/* Escape leaves the comment before it leaves the page. */
static gboolean on_comment_key(GomokuStudyPage *self, guint keyval)
{
    return keyval == GDK_KEY_Escape && gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static bool gomoku_study_page_has_unsaved_work(GomokuPage *page)
{
    return gomoku_document_is_dirty(GOMOKU_STUDY_PAGE(page)->document);
}

static void gomoku_study_page_ask_about_leaving(GomokuPage *page)
{
    gomoku_ask_about_edits(page, GOMOKU_STUDY_PAGE(page)->document);
}

/* At shutdown a dialog may still hold the page, which is then never disposed of. */
static void gomoku_study_page_unrealize(GtkWidget *widget)
{
    gomoku_document_close_draft(GOMOKU_STUDY_PAGE(widget)->document);
    GTK_WIDGET_CLASS(gomoku_study_page_parent_class)->unrealize(widget);
}

static void gomoku_study_page_dispose(GObject *object)
{
    GomokuStudyPage *self = GOMOKU_STUDY_PAGE(object);
    if (self->document != NULL)
        gomoku_document_close_draft(self->document);
    g_clear_pointer(&self->entry, gomoku_point_entry_free);
    g_clear_object(&self->analyser);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gomoku_study_page_parent_class)->dispose(object);
}

static void gomoku_study_page_class_init(GomokuStudyPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_study_page_dispose;
    widget_class->unrealize = gomoku_study_page_unrealize;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_study_page_handle_key;
    GOMOKU_PAGE_CLASS(klass)->has_unsaved_work = gomoku_study_page_has_unsaved_work;
    GOMOKU_PAGE_CLASS(klass)->ask_about_leaving = gomoku_study_page_ask_about_leaving;

    g_type_ensure(GOMOKU_TYPE_ANALYSIS_PANEL);
    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_COMMENT_VIEW);
    g_type_ensure(GOMOKU_TYPE_LINE_LIST);
    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/study-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, detail);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, doubt);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, moves);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, comment);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, analysis);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_comment_key);
    gtk_widget_class_bind_template_callback(widget_class, show_board);
    gtk_widget_class_bind_template_callback(widget_class, update_analysis);
    gtk_widget_class_bind_template_callback(widget_class, play_point);
}

static void gomoku_study_page_init(GomokuStudyPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->title);
    gomoku_announce_changes(self->detail);
    gomoku_announce_changes(self->doubt);
    gomoku_page_set_menu(self, self->menu);
    gomoku_page_set_default_widget(self, self->board);
}

GomokuDocument *gomoku_study_page_get_document(GomokuStudyPage *self)
{
    return self->document;
}

GomokuPage *gomoku_study_page_new(const GomokuServices *services, GomokuDocument *document,
                                  const char *draft_path)
{
    static const GomokuPointEntryHooks hooks = {
        .get_game = get_game, .play = play_point, .refresh = refresh};
    GomokuStudyPage *self = gomoku_page_new(GOMOKU_TYPE_STUDY_PAGE, services);
    self->document = g_object_ref(document);
    gomoku_document_open_draft(document, services->folder, draft_path);
    self->analyser = gomoku_analyser_new(services->queue);
    gomoku_analysis_panel_set_analyser(self->analysis, self->analyser);
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    add_actions(self);
    gomoku_line_list_set_document(self->moves, document);
    gomoku_comment_view_set_document(self->comment, document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "edited", G_CALLBACK(show_assumed_rules), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self);
    show_assumed_rules(self);
    return GOMOKU_PAGE(self);
}

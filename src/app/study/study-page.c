#include "app/study/study-page.h"

#include "app/board/coach-marks.h"
#include "app/board/point-entry.h"
#include "app/review/review-page.h"
#include "app/set-up/set-up-page.h"
#include "app/study/analysis-panel.h"
#include "app/study/comment-view.h"
#include "app/study/draft.h"
#include "app/study/move-list.h"
#include "app/study/saving.h"
#include "app/study/study-actions.h"
#include "app/widgets/announcer.h"
#include "app/widgets/panel-layout.h"
#include "app/wording/record.h"
#include "play/save.h"
#include "record/assumed-rules.h"
#include "record/main-line.h"
#include "record/tree.h"

struct _GomokuStudyPage {
    GomokuPage parent_instance;

    GomokuBoardView *board;
    GtkLabel *title;
    GtkLabel *detail;
    GtkLabel *doubt; /* about a result that rests on assumed rules */
    GtkStack *tabs;
    GomokuMoveList *moves;
    GomokuCommentView *comment;
    GomokuAnalysisPanel *analysis;
    GMenuModel *menu;

    GomokuDocument *document;
    GomokuDraft *draft;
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
    add_variation_signs(&scene, gomoku_document_get_node(self->document));
    gomoku_scene_mark_ban(&scene, game, gomoku_board_view_get_aim(self->board));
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

static void show_doubt(GomokuStudyPage *self)
{
    g_autofree char *text =
        gomoku_record_dup_rules_doubt(gomoku_document_get_record(self->document));
    gtk_label_set_text(self->doubt, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->doubt), text != NULL);
}

/* The engine works only while its answers can be seen. */
static void steer_analysis(GomokuStudyPage *self)
{
    if (self->entry == NULL)
        return;
    const bool is_wanted = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                           gtk_stack_get_visible_child(self->tabs) == GTK_WIDGET(self->analysis);
    gomoku_analysis_panel_set_game(self->analysis, gomoku_page_get_services(self)->queue,
                                   is_wanted ? get_game(self) : NULL);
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
    steer_analysis(self);
    gomoku_page_enable_action(self, "review", gomoku_document_get_line(self->document)->len > 1);
}

static void on_document_changed(GomokuStudyPage *self)
{
    gomoku_point_entry_reset(self->entry);
    refresh(self);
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
    gomoku_page_push(self, gomoku_review_page_new(gomoku_page_get_services(self), &game, &terms));
}

static bool gomoku_study_page_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers)
{
    GomokuStudyPage *self = GOMOKU_STUDY_PAGE(page);
    if (gomoku_point_entry_handle_key(self->entry, keyval, modifiers))
        return true;
    const bool board_has_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL;
    return gomoku_study_actions_handle_key(page, keyval, modifiers, board_has_focus);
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

static gboolean gomoku_study_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GOMOKU_STUDY_PAGE(widget)->board));
}

static void close_draft(GomokuStudyPage *self)
{
    if (self->draft != NULL)
        gomoku_draft_close(self->draft);
    g_clear_object(&self->draft);
}

/* At shutdown a dialog may still hold the page, which is then never disposed of. */
static void gomoku_study_page_unrealize(GtkWidget *widget)
{
    close_draft(GOMOKU_STUDY_PAGE(widget));
    GTK_WIDGET_CLASS(gomoku_study_page_parent_class)->unrealize(widget);
}

static void gomoku_study_page_dispose(GObject *object)
{
    GomokuStudyPage *self = GOMOKU_STUDY_PAGE(object);
    close_draft(self);
    g_clear_pointer(&self->entry, gomoku_point_entry_free);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gomoku_study_page_parent_class)->dispose(object);
}

static void gomoku_study_page_class_init(GomokuStudyPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_study_page_dispose;
    widget_class->grab_focus = gomoku_study_page_grab_focus;
    widget_class->unrealize = gomoku_study_page_unrealize;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_study_page_handle_key;
    GOMOKU_PAGE_CLASS(klass)->has_unsaved_work = gomoku_study_page_has_unsaved_work;
    GOMOKU_PAGE_CLASS(klass)->ask_about_leaving = gomoku_study_page_ask_about_leaving;

    g_type_ensure(GOMOKU_TYPE_ANALYSIS_PANEL);
    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_COMMENT_VIEW);
    g_type_ensure(GOMOKU_TYPE_MOVE_LIST);
    gtk_widget_class_set_layout_manager_type(widget_class, GOMOKU_TYPE_PANEL_LAYOUT);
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
    gtk_widget_class_bind_template_callback(widget_class, steer_analysis);
    gtk_widget_class_bind_template_callback(widget_class, play_point);
}

static void gomoku_study_page_init(GomokuStudyPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->title);
    gomoku_announce_changes(self->detail);
    gomoku_announce_changes(self->doubt);
    gomoku_page_set_menu(self, self->menu);
}

GomokuDocument *gomoku_study_page_get_document(GomokuStudyPage *self)
{
    return self->document;
}

GomokuPage *gomoku_study_page_new(const GomokuServices *services, GomokuDocument *document,
                                  const char *draft_path)
{
    static const GomokuEntryHooks hooks = {
        .get_game = get_game, .play = play_point, .refresh = refresh};
    GomokuStudyPage *self = gomoku_page_new(GOMOKU_TYPE_STUDY_PAGE, services);
    self->document = g_object_ref(document);
    self->draft = gomoku_draft_new(document, services->folder, draft_path);
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    gomoku_study_actions_add(self);
    gomoku_page_add_actions(self, &(GomokuPageAction){"review", G_CALLBACK(review)}, 1);
    gomoku_move_list_set_document(self->moves, document);
    gomoku_comment_view_set_document(self->comment, document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "edited", G_CALLBACK(show_doubt), self, G_CONNECT_SWAPPED);
    refresh(self);
    show_doubt(self);
    return GOMOKU_PAGE(self);
}

GomokuPage *gomoku_study_page_new_for_state(const GomokuServices *services,
                                            const GomokuState *state)
{
    g_autoptr(GomokuDocument) document = gomoku_document_new(gomoku_save_to_record(state), NULL);
    return gomoku_study_page_new(services, document, NULL);
}

void gomoku_study_page_set_up(GomokuPage *top)
{
    const GomokuServices *services = gomoku_page_get_services(top);
    if (GOMOKU_IS_SET_UP_PAGE(top))
        return;
    if (!GOMOKU_IS_STUDY_PAGE(top)) {
        GomokuGame empty;
        gomoku_game_init(&empty, &gomoku_session_get_state(services->session)->game.board.rules);
        g_autoptr(GomokuDocument) document =
            gomoku_document_new(gomoku_record_new_from_game(&empty), NULL);
        GomokuPage *replay = gomoku_study_page_new(services, document, NULL);
        gomoku_page_push(top, replay);
        top = replay;
    }
    gomoku_page_push(top, gomoku_set_up_page_new(services, GOMOKU_STUDY_PAGE(top)->document));
}

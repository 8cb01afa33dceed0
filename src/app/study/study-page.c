#include "app/study/study-page.h"

#include "app/board/coach-marks.h"
#include "app/board/point-entry.h"
#include "app/board/typing.h"
#include "app/study/engine-tab.h"
#include "app/study/explorer-tab.h"
#include "app/study/graph.h"
#include "app/study/markup-tools.h"
#include "app/study/moment-card.h"
#include "app/study/moves-tab.h"
#include "app/study/saving.h"
#include "app/study/study-actions.h"
#include "app/study/study-marks.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/menu-focus.h"
#include "app/wording/coach.h"
#include "app/wording/record.h"
#include "record/assumed-rules.h"

#include <glib/gi18n.h>

enum { LONG_STEP = 10 };

struct _GomokuStudyPage {
    GomokuPage parent_instance;

    GomokuBoardFrame *frame;
    GomokuBoardView *board;
    GtkLabel *title;
    GtkLabel *detail;
    GtkWidget *review_button;
    GtkMenuButton *menu_button;
    GtkBox *column;
    GtkWidget *scroller; /* of all the column's parts but the steps */
    GtkBox *parts;
    GomokuMarkupTools *tools;
    GtkWidget *chart;
    GomokuGraph *graph;
    GtkLabel *chances;
    GtkLabel *doubt; /* about a result that rests on assumed rules */
    GtkStack *tabs;
    GomokuMovesTab *moves;
    GomokuEngineTab *engine;
    GtkStackPage *engine_page;
    GomokuExplorerTab *explorer;
    GomokuMomentCard *card;
    GtkWidget *steps;

    GomokuStudy *study;
    GomokuPointEntry *entry; /* NULL while the page is being built or torn down */
};

G_DEFINE_FINAL_TYPE(GomokuStudyPage, gomoku_study_page, GOMOKU_TYPE_PAGE)

static const GomokuGame *get_game(gpointer page)
{
    return gomoku_cursor_get_game(GOMOKU_STUDY_PAGE(page)->study->cursor);
}

static bool is_on_tab(GomokuStudyPage *self, gpointer tab)
{
    return gtk_stack_get_visible_child(self->tabs) == tab;
}

static void show_board(GomokuStudyPage *self)
{
    if (self->entry == NULL)
        return;
    const GomokuGame *game = get_game(self);
    const GomokuPoint active = gomoku_board_view_get_active_point(self->board);
    const bool is_marking = gomoku_markup_tools_are_marking(self->tools);
    GomokuScene scene;
    gomoku_scene_init(&scene, game);
    gomoku_scene_mark_document(&scene, self->study->document);
    gomoku_scene_mark_ban(&scene, game, active);
    /* While it is being marked, the board shows the record alone. */
    if (!is_marking) {
        if (g_settings_get_boolean(gomoku_page_get_services(self)->settings, "show-threats"))
            gomoku_scene_mark_threats(&scene, game, game->turn);
        if (is_on_tab(self, self->engine))
            gomoku_engine_tab_mark(self->engine, &scene);
        else if (is_on_tab(self, self->explorer))
            gomoku_explorer_tab_mark(self->explorer, &scene);
        else
            gomoku_scene_mark_fault(&scene, self->study->grading);
        if (game->result == GOMOKU_RESULT_NONE)
            scene.placing = game->turn;
    }
    gomoku_point_entry_show(self->entry, &scene);
}

static void show_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text != NULL ? text : ""))
        gtk_label_set_text(label, text != NULL ? text : "");
}

static void show_titles(GomokuStudyPage *self)
{
    GomokuDocument *document = self->study->document;
    g_autofree char *name = gomoku_dup_document_title(document);
    g_autofree char *title =
        g_strconcat(gomoku_document_is_dirty(document) ? "• " : "", name, NULL);
    g_autofree char *subtitle = gomoku_summarise_record(gomoku_document_get_details(document),
                                                        gomoku_named_opening_find(get_game(self)));
    gomoku_page_set_titles(self, title, subtitle);

    g_auto(GomokuMessage) message = gomoku_point_entry_describe(self->entry);
    if (message.title == NULL)
        message = gomoku_describe_current_move(document);
    show_text(self->title, message.title);
    show_text(self->detail, message.detail);
}

static void show_doubt(GomokuStudyPage *self)
{
    g_autofree char *text =
        gomoku_record_dup_rules_doubt(gomoku_document_get_record(self->study->document));
    show_text(self->doubt, text);
    gtk_widget_set_visible(GTK_WIDGET(self->doubt), text != NULL);
}

static void show_review(GomokuStudyPage *self)
{
    GomokuGrading *grading = self->study->grading;
    const GomokuReview *review = gomoku_grading_get_review(grading);
    const int index = gomoku_grading_get_index(grading);
    const bool has_moves = gomoku_cursor_get_line(self->study->cursor)->len > 1;
    g_autofree char *chances =
        index >= 0 && gomoku_review_get_note(review, index) != NULL
            ? gomoku_describe_chances(review, gomoku_grading_get_terms(grading), index)
            : g_strdup("");
    gomoku_page_enable_action(self, "review", has_moves);
    gtk_widget_set_visible(self->review_button, review == NULL);
    gtk_widget_set_visible(self->chart, review != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->card), review != NULL && is_on_tab(self, self->moves));
    show_text(self->chances, chances);
    gomoku_graph_show(self->graph, review, gomoku_grading_get_last_shared(grading), chances);
    if (review != NULL)
        gomoku_moment_card_show(self->card, grading);
}

static void refresh(gpointer page)
{
    GomokuStudyPage *self = page;
    show_titles(self);
    show_review(self);
    gomoku_study_actions_update(page, self->study);
    show_board(self);
}

static void on_document_changed(GomokuStudyPage *self)
{
    gomoku_point_entry_reset(self->entry);
    refresh(self);
}

/* On another tab, a dot says that the engine is still at work. */
static void show_engine_state(GomokuStudyPage *self)
{
    gtk_stack_page_set_needs_attention(self->engine_page,
                                       gomoku_analyser_is_working(self->study->analyser) &&
                                           !is_on_tab(self, self->engine));
}

static void on_tab_changed(GomokuStudyPage *self)
{
    if (self->entry == NULL)
        return;
    gomoku_explorer_set_active(self->study->explorer, is_on_tab(self, self->explorer));
    show_engine_state(self);
    refresh(self);
}

static void on_mapping(GomokuStudyPage *self)
{
    if (self->entry == NULL)
        return;
    bool is_shown = gtk_widget_get_mapped(GTK_WIDGET(self));
    if (is_shown) {
        GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self)));
        is_shown = !(gdk_toplevel_get_state(GDK_TOPLEVEL(surface)) & GDK_TOPLEVEL_STATE_MINIMIZED);
    }
    gomoku_study_set_shown(self->study, is_shown);
}

/* Under the board little shows at once, so the steps and the card come first. */
static void arrange_column(GomokuStudyPage *self)
{
    const bool is_stacked = gomoku_board_frame_is_stacked(self->frame);
    gtk_box_reorder_child_after(self->parts, GTK_WIDGET(self->card),
                                is_stacked ? GTK_WIDGET(self->tools) : GTK_WIDGET(self->tabs));
    gtk_box_reorder_child_after(self->column, self->steps, is_stacked ? NULL : self->scroller);
}

static void on_position_chosen(GomokuStudyPage *self, int index)
{
    gomoku_grading_go_to(self->study->grading, index);
}

static void on_game_chosen(GomokuStudyPage *self, GomokuDocument *game)
{
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_DOCUMENT, .document = game});
}

static void on_failed(GomokuStudyPage *self, const char *message)
{
    gomoku_page_notify(self, "%s", message);
}

static bool check_point(gpointer page, GomokuPoint point, GError **error)
{
    GomokuStudyPage *self = page;
    GomokuGame trial = *get_game(self);
    if (gomoku_markup_tools_are_marking(self->tools) &&
        gomoku_point_is_on_board(point, trial.board.rules.size))
        return true;
    return gomoku_cursor_find_stone(self->study->cursor, point) != NULL ||
           gomoku_game_play(&trial, point, error);
}

static void choose_point(gpointer page, GomokuPoint point)
{
    GomokuStudyPage *self = page;
    const GomokuStudy *study = self->study;
    GomokuNode *played = gomoku_cursor_find_stone(study->cursor, point);
    if (gomoku_markup_tools_are_marking(self->tools))
        gomoku_markup_tools_apply(self->tools, study->document, point);
    else if (played != NULL)
        gomoku_cursor_go_to(study->cursor, played);
    else if (gomoku_explorer_has_move(study->explorer, point))
        gomoku_cursor_walk(study->cursor, point);
    else if (!is_on_tab(self, self->engine) || !gomoku_finder_refute(study->finder, point))
        gomoku_document_play(study->document, point);
}

static void review(GomokuStudyPage *self)
{
    gtk_stack_set_visible_child(self->tabs, GTK_WIDGET(self->moves));
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_grading_start(self->study->grading);
}

static void focus_board(GomokuStudyPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void on_annotating(GomokuStudyPage *self)
{
    const bool is_annotating = gtk_widget_get_visible(GTK_WIDGET(self->tools));
    if (is_annotating)
        gtk_stack_set_visible_child(self->tabs, GTK_WIDGET(self->moves));
    else
        focus_board(self);
    gomoku_moves_tab_offer_comment(self->moves, is_annotating);
    show_board(self);
}

static void add_actions(GomokuStudyPage *self)
{
    static const GomokuPageAction actions[] = {
        {"review", G_CALLBACK(review)},
        {"focus-board", G_CALLBACK(focus_board)},
    };
    g_autoptr(GPropertyAction) annotate = g_property_action_new("annotate", self->tools, "visible");
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_action_map_add_action(gomoku_page_get_actions(self), G_ACTION(annotate));
    gomoku_study_actions_add(GOMOKU_PAGE(self), self->study);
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

static bool has_focus(gpointer widget)
{
    return gtk_widget_get_focus_child(widget) != NULL;
}

static bool gomoku_study_page_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers)
{
    GomokuStudyPage *self = GOMOKU_STUDY_PAGE(page);
    const GomokuStudy *study = self->study;
    const bool is_choice = keyval == GDK_KEY_space || gomoku_is_enter_key(keyval);
    if (gomoku_point_entry_handle_key(self->entry, keyval, modifiers))
        return true;
    /* With Shift these keys are the board's, which is how a screen reader explores it. */
    if (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return false;
    int n_steps =
        count_steps(keyval, gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL);
    if (has_focus(self->board) && is_choice)
        n_steps = 1;

    if ((n_steps == LONG_STEP || n_steps == -LONG_STEP) &&
        gomoku_grading_get_review(study->grading) != NULL)
        gomoku_grading_go_to_fault(study->grading, n_steps / LONG_STEP);
    else if (n_steps != 0)
        gomoku_cursor_step(study->cursor, n_steps);
    else if (gomoku_is_arrow_key(keyval) && !has_focus(self->engine) && !has_focus(self->explorer))
        gomoku_cursor_change_variation(study->cursor,
                                       keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete)
        gtk_widget_activate_action(GTK_WIDGET(self), "page.delete", NULL);
    else
        return false;
    return true;
}

static gboolean on_scroll(GomokuStudyPage *self, G_GNUC_UNUSED double dx, double dy)
{
    gomoku_cursor_step(self->study->cursor, (int)dy);
    return TRUE;
}

static bool gomoku_study_page_has_unsaved_work(GomokuPage *page)
{
    return gomoku_document_is_dirty(GOMOKU_STUDY_PAGE(page)->study->document);
}

static void gomoku_study_page_ask_about_leaving(GomokuPage *page)
{
    gomoku_ask_about_edits(page, GOMOKU_STUDY_PAGE(page)->study->document);
}

static void gomoku_study_page_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gomoku_study_page_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(widget)), "notify::state",
                            G_CALLBACK(on_mapping), widget, G_CONNECT_SWAPPED);
}

/* At shutdown a dialog may still hold the page, which is then never disposed of. */
static void gomoku_study_page_unrealize(GtkWidget *widget)
{
    gomoku_document_close_draft(GOMOKU_STUDY_PAGE(widget)->study->document);
    GTK_WIDGET_CLASS(gomoku_study_page_parent_class)->unrealize(widget);
}

static void gomoku_study_page_dispose(GObject *object)
{
    GomokuStudyPage *self = GOMOKU_STUDY_PAGE(object);
    gomoku_document_close_draft(self->study->document);
    g_clear_pointer(&self->entry, gomoku_point_entry_free);
    G_OBJECT_CLASS(gomoku_study_page_parent_class)->dispose(object);
}

static void gomoku_study_page_finalize(GObject *object)
{
    gomoku_study_free(GOMOKU_STUDY_PAGE(object)->study);
    G_OBJECT_CLASS(gomoku_study_page_parent_class)->finalize(object);
}

static void gomoku_study_page_class_init(GomokuStudyPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_study_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = gomoku_study_page_finalize;
    widget_class->realize = gomoku_study_page_realize;
    widget_class->unrealize = gomoku_study_page_unrealize;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_study_page_handle_key;
    GOMOKU_PAGE_CLASS(klass)->has_unsaved_work = gomoku_study_page_has_unsaved_work;
    GOMOKU_PAGE_CLASS(klass)->ask_about_leaving = gomoku_study_page_ask_about_leaving;

    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_ENGINE_TAB);
    g_type_ensure(GOMOKU_TYPE_EXPLORER_TAB);
    g_type_ensure(GOMOKU_TYPE_GRAPH);
    g_type_ensure(GOMOKU_TYPE_MARKUP_TOOLS);
    g_type_ensure(GOMOKU_TYPE_MOMENT_CARD);
    g_type_ensure(GOMOKU_TYPE_MOVES_TAB);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/study-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, frame);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, detail);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, review_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, column);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, parts);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, tools);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, chart);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, graph);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, chances);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, doubt);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, moves);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, engine);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, engine_page);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, explorer);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, card);
    gtk_widget_class_bind_template_child(widget_class, GomokuStudyPage, steps);
    gtk_widget_class_bind_template_callback(widget_class, arrange_column);
    gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_mapping);
    gtk_widget_class_bind_template_callback(widget_class, on_position_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_changed);
    gtk_widget_class_bind_template_callback(widget_class, show_board);
}

static void gomoku_study_page_init(GomokuStudyPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->title);
    gomoku_announce_changes(self->detail);
    gomoku_announce_changes(self->doubt);
    gomoku_page_set_default_widget(self, self->board);
    gomoku_focus_after_menu(self->menu_button, G_CALLBACK(focus_board), self);
}

GomokuDocument *gomoku_study_page_get_document(GomokuStudyPage *self)
{
    return self->study->document;
}

static void follow(GomokuStudyPage *self, gpointer source, const char *signal, GCallback callback)
{
    g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
}

GomokuPage *gomoku_study_page_new(const GomokuServices *services, GomokuDocument *document,
                                  const char *draft_path)
{
    static const GomokuPointEntryHooks hooks = {
        .get_game = get_game, .check = check_point, .play = choose_point, .refresh = refresh};
    GomokuStudyPage *self = gomoku_page_new(GOMOKU_TYPE_STUDY_PAGE, services);
    GomokuStudy *study = self->study =
        gomoku_study_new(document, services->queue, services->folder);
    gomoku_document_open_draft(document, services->folder, draft_path);
    gomoku_moves_tab_set_study(self->moves, study);
    gomoku_engine_tab_set_study(self->engine, study, services->settings);
    gomoku_explorer_tab_set_study(self->explorer, study);
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    add_actions(self);

    follow(self, document, "changed", G_CALLBACK(on_document_changed));
    follow(self, document, "edited", G_CALLBACK(show_doubt));
    follow(self, study->grading, "changed", G_CALLBACK(refresh));
    follow(self, study->grading, "failed", G_CALLBACK(on_failed));
    follow(self, study->analyser, "changed", G_CALLBACK(show_engine_state));
    follow(self, self->tools, "notify::visible", G_CALLBACK(on_annotating));
    refresh(self);
    show_doubt(self);
    return GOMOKU_PAGE(self);
}

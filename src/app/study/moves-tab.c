#include "app/study/moves-tab.h"

#include "app/study/comment-view.h"
#include "app/widgets/move-list.h"
#include "app/wording/coach.h"
#include "app/wording/procedure.h"
#include "app/wording/record.h"
#include "record/tree.h"

#include <glib/gi18n.h>

/* A longer line, which no real game has, shows in parts. */
enum { MAX_ITEMS = 500 };

struct _GomokuMovesTab {
    GtkBox parent_instance;

    GomokuMoveList *list;
    GtkWidget *opening_card;
    GtkLabel *opening_title;
    GtkLabel *opening_notes;
    GtkWidget *comment_card;
    GomokuCommentView *comment;

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    GomokuGrading *grading;
    GomokuRecordedOpening opening;
    guint first_index; /* in the line, of the first item */
    bool offers_comment;
};

G_DEFINE_FINAL_TYPE(GomokuMovesTab, gomoku_moves_tab, GTK_TYPE_BOX)

/* The list has room for one word. */
static const char *get_tag(GomokuGrade grade)
{
    if (grade == GOMOKU_GRADE_LOSING)
        return C_("a move", "Losing");
    return gomoku_get_grade_title(grade);
}

static bool has_variations(const GomokuNode *node)
{
    const GomokuNode *parent = node->parent;
    return parent != NULL && parent->first_child != NULL &&
           (parent->first_child != node || node->next_sibling != NULL);
}

static bool is_in_opening(const GomokuNode *node, int n_moves)
{
    return n_moves <= GOMOKU_STONES_BEFORE_OFFERS + 1 && gomoku_node_is_on_main_line(node);
}

static void show_moves(GomokuMovesTab *self)
{
    const GPtrArray *line = gomoku_cursor_get_line(self->cursor);
    const guint index = gomoku_cursor_get_index(self->cursor);
    /* The root is an item only if it has something to show. */
    const GomokuNode *root = line->pdata[0];
    const bool lists_root =
        line->len == 1 || gomoku_node_sets_up(root) || gomoku_node_get_comment(root)[0] != '\0';
    self->first_index = MAX(index - index % MAX_ITEMS, (guint)!lists_root);
    const guint end = MIN(line->len, self->first_index + MAX_ITEMS);

    g_autofree GomokuMoveItem *items = g_new(GomokuMoveItem, MAX_ITEMS);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) tags = g_ptr_array_new_with_free_func(g_free);
    int number = 0;
    for (guint i = 0; i < end; i++) {
        const GomokuNode *node = line->pdata[i];
        const GomokuColor mover = gomoku_node_get_mover(node);
        number = (gomoku_node_sets_up(node) ? 0 : number) + (mover != GOMOKU_EMPTY);
        if (i < self->first_index)
            continue;
        const GomokuGrade grade = gomoku_grading_get_grade(self->grading, node);
        g_ptr_array_add(texts, gomoku_describe_node(self->document, node));
        char *tag = mover != GOMOKU_EMPTY && is_in_opening(node, number)
                        ? gomoku_tag_opening_move(&self->opening, number)
                        : NULL;
        g_ptr_array_add(tags, tag);
        items[texts->len - 1] = (GomokuMoveItem){
            .color = mover,
            .number = number,
            .text = texts->pdata[texts->len - 1],
            .tag = tag != NULL ? tag : get_tag(grade),
            .tag_class = tag != NULL ? "dim-label" : gomoku_grade_get_code(grade),
            .has_variations = has_variations(node),
            .has_comment = gomoku_node_get_comment(node)[0] != '\0',
        };
    }
    gomoku_move_list_set_items(self->list, items, (int)texts->len);
    gomoku_move_list_set_current(self->list, (int)index - (int)self->first_index);
}

static GArray *list_variations(GomokuMovesTab *self)
{
    return gomoku_cursor_list_variations(self->cursor, gomoku_cursor_get_index(self->cursor));
}

static void show_variations(GomokuMovesTab *self)
{
    g_autoptr(GArray) variations = list_variations(self);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    int current = -1;
    for (guint i = 0; i < MIN(variations->len, MAX_ITEMS) && variations->len > 1; i++) {
        const GomokuVariation *each = &g_array_index(variations, GomokuVariation, i);
        g_ptr_array_add(names, each->node != NULL ? gomoku_describe_node(self->document, each->node)
                                                  : gomoku_describe_move(each->move));
        if (each->is_current)
            current = (int)i;
    }
    gomoku_move_list_set_variations(self->list, (const char *const *)names->pdata, (int)names->len,
                                    current);
}

static void show_comment(GomokuMovesTab *self)
{
    gtk_widget_set_visible(self->comment_card,
                           self->offers_comment || gtk_widget_is_focus(GTK_WIDGET(self->comment)) ||
                               gomoku_cursor_get_comment(self->cursor)[0] != '\0');
}

static void show_opening(GomokuMovesTab *self)
{
    const GomokuOpening opening = self->opening.opening;
    g_autofree char *notes = gomoku_describe_recorded_opening(&self->opening);
    gtk_label_set_text(self->opening_title, opening != GOMOKU_OPENING_NONE
                                                ? gomoku_get_opening_title(opening)
                                                : _("Opening"));
    gtk_label_set_text(self->opening_notes, notes != NULL ? notes : "");
    gtk_widget_set_visible(self->opening_card,
                           notes != NULL &&
                               is_in_opening(gomoku_cursor_get_node(self->cursor),
                                             gomoku_cursor_get_game(self->cursor)->n_moves));
}

static void on_document_changed(GomokuMovesTab *self)
{
    self->opening = gomoku_record_read_opening(gomoku_document_get_record(self->document),
                                               gomoku_cursor_get_symmetry(self->cursor));
    show_opening(self);
    show_moves(self);
    show_variations(self);
    show_comment(self);
}

static void on_move_chosen(GomokuMovesTab *self, int item)
{
    const GPtrArray *line = gomoku_cursor_get_line(self->cursor);
    gomoku_cursor_go_to(self->cursor, line->pdata[self->first_index + MAX(item, 0)]);
}

static void on_variation_chosen(GomokuMovesTab *self, int item)
{
    g_autoptr(GArray) variations = list_variations(self);
    gomoku_cursor_enter_variation(self->cursor, gomoku_cursor_get_index(self->cursor),
                                  g_array_index(variations, GomokuVariation, item));
}

/* Escape leaves the comment before it leaves the page. */
static gboolean on_comment_key(GomokuMovesTab *self, guint keyval)
{
    return keyval == GDK_KEY_Escape &&
           gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-board", NULL);
}

void gomoku_moves_tab_offer_comment(GomokuMovesTab *self, bool is_offered)
{
    self->offers_comment = is_offered;
    show_comment(self);
}

void gomoku_moves_tab_set_study(GomokuMovesTab *self, const GomokuStudy *study)
{
    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    self->document = g_object_ref(study->document);
    self->cursor = study->cursor;
    self->grading = g_object_ref(study->grading);
    gomoku_comment_view_set_document(self->comment, self->document);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            swapped);
    g_signal_connect_object(self->grading, "changed", G_CALLBACK(show_moves), self, swapped);
    on_document_changed(self);
}

static void gomoku_moves_tab_dispose(GObject *object)
{
    GomokuMovesTab *self = GOMOKU_MOVES_TAB(object);
    g_clear_object(&self->grading);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gomoku_moves_tab_parent_class)->dispose(object);
}

static void gomoku_moves_tab_class_init(GomokuMovesTabClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_moves_tab_dispose;
    g_type_ensure(GOMOKU_TYPE_COMMENT_VIEW);
    g_type_ensure(GOMOKU_TYPE_MOVE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/moves-tab.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuMovesTab, list);
    gtk_widget_class_bind_template_child(widget_class, GomokuMovesTab, opening_card);
    gtk_widget_class_bind_template_child(widget_class, GomokuMovesTab, opening_title);
    gtk_widget_class_bind_template_child(widget_class, GomokuMovesTab, opening_notes);
    gtk_widget_class_bind_template_child(widget_class, GomokuMovesTab, comment_card);
    gtk_widget_class_bind_template_child(widget_class, GomokuMovesTab, comment);
    gtk_widget_class_bind_template_callback(widget_class, on_move_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_variation_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_comment_key);
}

static void gomoku_moves_tab_init(GomokuMovesTab *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

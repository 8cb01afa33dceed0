#include "study/document.h"

#include "record/formats.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "storage/drafts.h"
#include "study/edits.h"

struct _GomokuDocument {
    GObject parent_instance;

    GomokuRecord *record;
    GMutex record_lock; /* held to change the record, and to read it from another thread */
    GomokuDetails details;
    GFile *file;
    GomokuDraft *draft;
    guint revision;
    guint saved_revision;

    GPtrArray *line;
    GError *fault;
    guint index;
    GomokuGame game;

    GomokuDetachedBranch detached; /* the deleted branch */
    guint cut_revision;
};

G_DEFINE_FINAL_TYPE(GomokuDocument, gomoku_document, G_TYPE_OBJECT)

enum { CHANGED, EDITED, N_SIGNALS };
static guint signals[N_SIGNALS];

const GomokuRecord *gomoku_document_get_record(GomokuDocument *self)
{
    return self->record;
}

const GomokuDetails *gomoku_document_get_details(GomokuDocument *self)
{
    return &self->details;
}

GFile *gomoku_document_get_file(GomokuDocument *self)
{
    return self->file;
}

const GPtrArray *gomoku_document_get_line(GomokuDocument *self)
{
    return self->line;
}

guint gomoku_document_get_index(GomokuDocument *self)
{
    return self->index;
}

GomokuNode *gomoku_document_get_node(GomokuDocument *self)
{
    return self->line->pdata[self->index];
}

const GomokuGame *gomoku_document_get_game(GomokuDocument *self)
{
    return &self->game;
}

const char *gomoku_document_get_fault(GomokuDocument *self)
{
    return self->fault != NULL && self->index == self->line->len - 1 ? self->fault->message : NULL;
}

static void set_index(GomokuDocument *self, guint index)
{
    self->index = MIN(index, self->line->len - 1);
    gomoku_record_get_game(self->record, gomoku_document_get_node(self), &self->game, NULL);
    g_signal_emit(self, signals[CHANGED], 0);
}

static guint get_depth(const GomokuNode *node)
{
    guint depth = 0;
    while ((node = node->parent) != NULL)
        depth++;
    return depth;
}

static void find_line(GomokuDocument *self, const GomokuNode *through)
{
    GomokuGame game;
    g_clear_error(&self->fault);
    GomokuNode *node = gomoku_record_play_to_end(self->record, through, &game, &self->fault);
    g_ptr_array_set_size(self->line, (int)get_depth(node) + 1);
    for (guint i = self->line->len; node != NULL; node = node->parent)
        self->line->pdata[--i] = node;
}

void gomoku_document_step(GomokuDocument *self, int n_steps)
{
    set_index(self, (guint)MAX((gint64)self->index + n_steps, 0));
}

void gomoku_document_go_to(GomokuDocument *self, GomokuNode *node)
{
    const guint depth = get_depth(node);
    if (depth >= self->line->len || self->line->pdata[depth] != node)
        find_line(self, node);
    set_index(self, depth);
}

void gomoku_document_change_variation(GomokuDocument *self, bool to_next)
{
    GomokuNode *node = gomoku_document_get_node(self);
    while (node->parent != NULL && node->parent->first_child == node->parent->last_child)
        node = node->parent;
    GomokuNode *other = node->parent != NULL ? node->parent->first_child : NULL;
    if (to_next)
        other = node->next_sibling;
    while (!to_next && other != NULL && other->next_sibling != node)
        other = other->next_sibling;
    if (other != NULL)
        gomoku_document_go_to(self, other);
}

static void emit_edited(GomokuDocument *self)
{
    if (self->draft != NULL)
        gomoku_draft_update(self->draft, gomoku_document_is_dirty(self));
    g_signal_emit(self, signals[EDITED], 0);
}

static void begin_edit(GomokuDocument *self)
{
    g_mutex_lock(&self->record_lock);
}

/* Ends up at `node`, on the line through `through`. */
static void end_edit(GomokuDocument *self, const GomokuNode *node, const GomokuNode *through)
{
    g_mutex_unlock(&self->record_lock);
    gomoku_details_clear(&self->details);
    self->details = gomoku_record_dup_details(self->record);
    self->revision++;
    find_line(self, through);
    set_index(self, get_depth(node));
    emit_edited(self);
}

static void end_edit_in_place(GomokuDocument *self)
{
    end_edit(self, gomoku_document_get_node(self), self->line->pdata[self->line->len - 1]);
}

void gomoku_document_play(GomokuDocument *self, GomokuPoint point)
{
    GomokuNode *parent = gomoku_document_get_node(self);
    GomokuNode *node = gomoku_record_find_move(self->record, parent, self->game.turn, point);
    if (node != NULL) {
        gomoku_document_go_to(self, node);
        return;
    }
    begin_edit(self);
    node = gomoku_record_add_move(self->record, parent, self->game.turn, point);
    end_edit(self, node, node);
}

void gomoku_document_set_comment(GomokuDocument *self, const char *comment)
{
    GomokuNode *node = gomoku_document_get_node(self);
    if (g_str_equal(comment, gomoku_node_get_comment(node)))
        return;
    begin_edit(self);
    gomoku_record_set_comment(self->record, node, comment);
    end_edit_in_place(self);
}

void gomoku_document_set_rules(GomokuDocument *self, const GomokuRules *rules)
{
    const bool was_at_end = self->index == self->line->len - 1;
    begin_edit(self);
    gomoku_record_set_rules(self->record, rules);
    end_edit_in_place(self);
    if (was_at_end) /* these rules may let the game go further */
        gomoku_document_step(self, G_MAXINT);
}

void gomoku_document_set_position(GomokuDocument *self, const GomokuBoard *board, GomokuColor turn)
{
    GomokuNode *node = gomoku_document_get_node(self);
    begin_edit(self);
    if (node->first_child != NULL || gomoku_node_get_mover(node) != GOMOKU_EMPTY)
        node = gomoku_node_add_child(node);
    gomoku_record_set_position(self->record, node, board, turn);
    end_edit(self, node, node);
}

void gomoku_document_make_main_line(GomokuDocument *self)
{
    begin_edit(self);
    gomoku_node_promote(self->line->pdata[self->line->len - 1]);
    end_edit_in_place(self);
}

void gomoku_document_delete_branch(GomokuDocument *self)
{
    GomokuNode *node = gomoku_document_get_node(self);
    GomokuNode *parent = node->parent;
    g_return_if_fail(parent != NULL);
    begin_edit(self);
    gomoku_detached_branch_clear(&self->detached);
    self->detached = gomoku_node_cut(node);
    self->cut_revision = self->revision + 1;
    end_edit(self, parent, parent);
}

bool gomoku_document_can_restore_branch(GomokuDocument *self)
{
    return self->detached.branch != NULL && self->cut_revision == self->revision;
}

void gomoku_document_restore_branch(GomokuDocument *self)
{
    g_return_if_fail(gomoku_document_can_restore_branch(self));
    begin_edit(self);
    const GomokuNode *node = gomoku_detached_branch_attach(&self->detached);
    end_edit(self, node, node);
}

bool gomoku_document_is_dirty(GomokuDocument *self)
{
    return self->revision != self->saved_revision;
}

guint gomoku_document_get_revision(GomokuDocument *self)
{
    return self->revision;
}

void gomoku_document_mark_saved(GomokuDocument *self, guint revision, GFile *file)
{
    self->saved_revision = revision;
    if (file != NULL)
        g_set_object(&self->file, file);
    g_signal_emit(self, signals[CHANGED], 0);
    emit_edited(self);
}

char *gomoku_document_write(GomokuDocument *self, GomokuFormat format)
{
    g_mutex_lock(&self->record_lock);
    char *text = gomoku_formats_write(self->record, format);
    g_mutex_unlock(&self->record_lock);
    return text;
}

static char *dup_draft_text(gpointer self)
{
    return gomoku_document_write(self, GOMOKU_FORMAT_SGF);
}

void gomoku_document_open_draft(GomokuDocument *self, const char *folder, const char *path)
{
    self->draft = gomoku_draft_new(folder, path, dup_draft_text, self);
    self->revision += path != NULL;
}

void gomoku_document_close_draft(GomokuDocument *self)
{
    if (self->draft != NULL)
        gomoku_draft_flush(self->draft);
    g_clear_object(&self->draft);
}

static void gomoku_document_finalize(GObject *object)
{
    GomokuDocument *self = GOMOKU_DOCUMENT(object);
    gomoku_detached_branch_clear(&self->detached);
    gomoku_record_free(self->record);
    gomoku_details_clear(&self->details);
    g_mutex_clear(&self->record_lock);
    g_clear_object(&self->file);
    g_clear_error(&self->fault);
    g_ptr_array_unref(self->line);
    G_OBJECT_CLASS(gomoku_document_parent_class)->finalize(object);
}

static void gomoku_document_class_init(GomokuDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_document_finalize;
    signals[CHANGED] = g_signal_new("changed", GOMOKU_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[EDITED] = g_signal_new("edited", GOMOKU_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void gomoku_document_init(GomokuDocument *self)
{
    g_mutex_init(&self->record_lock);
    self->line = g_ptr_array_new();
}

GomokuDocument *gomoku_document_new(GomokuRecord *record, GFile *file)
{
    GomokuDocument *self = g_object_new(GOMOKU_TYPE_DOCUMENT, NULL);
    self->record = record;
    self->details = gomoku_record_dup_details(record);
    g_set_object(&self->file, file);
    find_line(self, record->root);
    set_index(self, G_MAXUINT);
    return self;
}

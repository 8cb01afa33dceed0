#include "study/document.h"

#include "play/save.h"
#include "record/formats.h"
#include "record/tree.h"
#include "storage/drafts.h"

/* More moves than this are somebody's analysis, and no longer a try. */
enum { MAX_TRIED_MOVES = 40 };

/* What an edit changes. */
typedef enum {
    EDIT_MOVES, /* only which moves the tree has, or their order */
    EDIT_NOTE,  /* only a comment or a mark */
    EDIT_OTHER,
} Edit;

/* Moves just added to a library, which may yet turn out to be another way to one of its positions.
 */
typedef struct {
    GomokuNode *first;
    GomokuNode *last;
    guint revision; /* after the last of them */
    bool was_dirty; /* before the first */
} Detour;

struct _GomokuDocument {
    GObject parent_instance;

    GomokuRecord *record;
    GMutex record_lock; /* held to change the record, and to read it from another thread */
    GomokuCursor *cursor;
    GomokuDetails details;
    GomokuGameFile *file;
    guint place;
    const GomokuRecord *original;
    GomokuDraft *draft;
    guint revision;
    guint saved_revision;
    bool is_own_game;
    int n_added_moves;

    Detour detour;
    GomokuDetachedBranch detached; /* the deleted branch */
    guint cut_revision;
};

G_DEFINE_FINAL_TYPE(GomokuDocument, gomoku_document, G_TYPE_OBJECT)

enum { CHANGED, EDITED, N_SIGNALS };
static guint signals[N_SIGNALS];

GomokuCursor *gomoku_document_get_cursor(GomokuDocument *self)
{
    return self->cursor;
}

const GomokuRecord *gomoku_document_get_record(GomokuDocument *self)
{
    return self->record;
}

const GomokuDetails *gomoku_document_get_details(GomokuDocument *self)
{
    return &self->details;
}

GomokuGameFile *gomoku_document_get_file(GomokuDocument *self)
{
    return self->file;
}

guint gomoku_document_get_place(GomokuDocument *self)
{
    return self->place;
}

const GomokuRecord *gomoku_document_get_original(GomokuDocument *self)
{
    return self->original;
}

static GomokuNode *get_node(GomokuDocument *self)
{
    return gomoku_cursor_get_node(self->cursor);
}

static GomokuColor get_turn(GomokuDocument *self)
{
    return gomoku_cursor_get_game(self->cursor)->turn;
}

static void emit_changed(GomokuDocument *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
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

/* The game itself is safe in Games, and whoever only tried a move has nothing to save. */
static bool is_only_tried(GomokuDocument *self, Edit edit)
{
    return edit == EDIT_MOVES && self->is_own_game && self->n_added_moves <= MAX_TRIED_MOVES &&
           !gomoku_document_is_dirty(self);
}

/* `node` and `through` are as for gomoku_cursor_reload(). */
static void end_edit(GomokuDocument *self, Edit edit, const GomokuNode *node,
                     const GomokuNode *through)
{
    g_mutex_unlock(&self->record_lock);
    if (edit != EDIT_NOTE) {
        gomoku_details_clear(&self->details);
        self->details = gomoku_record_dup_details(self->record);
    }
    if (is_only_tried(self, edit))
        self->saved_revision++;
    self->revision++;
    gomoku_cursor_reload(self->cursor, node, through);
    emit_edited(self);
}

static void end_edit_in_place(GomokuDocument *self, Edit edit)
{
    end_edit(self, edit, get_node(self), NULL);
}

static bool is_on_detour(GomokuDocument *self)
{
    return self->detour.last == get_node(self) && self->detour.revision == self->revision;
}

/* Makes a walk of it, since it was only another move order. */
static void take_back_detour(GomokuDocument *self)
{
    const Detour detour = self->detour;
    self->detour = (Detour){0};
    begin_edit(self);
    gomoku_cursor_turn_into_walk(self->cursor, detour.first);
    if (!detour.was_dirty)
        self->saved_revision = self->revision + 1;
    end_edit_in_place(self, EDIT_MOVES);
}

static void add_move(GomokuDocument *self, GomokuPoint point)
{
    Detour detour =
        is_on_detour(self) ? self->detour : (Detour){.was_dirty = gomoku_document_is_dirty(self)};
    begin_edit(self);
    GomokuNode *walk = gomoku_cursor_record_walk(self->cursor);
    GomokuNode *node = gomoku_record_add_move(self->record, get_node(self), get_turn(self),
                                              gomoku_cursor_to_record(self->cursor, point));
    if (detour.first == NULL)
        detour.first = walk != NULL ? walk : node;
    if (self->record->format == GOMOKU_FORMAT_RENLIB)
        self->detour = (Detour){detour.first, node, self->revision + 1, detour.was_dirty};
    self->n_added_moves++;
    end_edit(self, EDIT_MOVES, node, node);
}

void gomoku_document_play(GomokuDocument *self, GomokuPoint point)
{
    if (gomoku_cursor_follow(self->cursor, point))
        return;
    if (!gomoku_cursor_knows_position_after(self->cursor, point)) {
        add_move(self, point);
        return;
    }
    if (is_on_detour(self))
        take_back_detour(self);
    gomoku_cursor_walk(self->cursor, point);
}

void gomoku_document_add_line(GomokuDocument *self, const GomokuPoint *moves, int n_moves)
{
    GomokuNode *start = get_node(self);
    GomokuNode *node = start;
    GomokuColor mover = get_turn(self);
    begin_edit(self);
    bool is_new = gomoku_cursor_record_walk(self->cursor) != NULL;
    for (int i = 0; i < n_moves; i++, mover = gomoku_color_other(mover)) {
        const GomokuPoint move = gomoku_cursor_to_record(self->cursor, moves[i]);
        is_new = is_new || gomoku_record_find_move(self->record, node, mover, move) == NULL;
        node = gomoku_record_add_move(self->record, node, mover, move);
    }
    if (is_new) {
        end_edit(self, EDIT_MOVES, start, node);
        return;
    }
    g_mutex_unlock(&self->record_lock);
    gomoku_cursor_go_along(self->cursor, start, node);
}

/* A note goes to where the record has this position already, and else brings its walk along. */
static Edit begin_note(GomokuDocument *self)
{
    begin_edit(self);
    if (gomoku_cursor_get_transpositions(self->cursor)->len > 0)
        return EDIT_NOTE;
    gomoku_cursor_record_walk(self->cursor);
    return EDIT_OTHER;
}

void gomoku_document_set_comment(GomokuDocument *self, const char *comment)
{
    if (g_str_equal(comment, gomoku_cursor_get_comment(self->cursor)))
        return;
    const Edit edit = begin_note(self);
    const GArray *nodes = gomoku_cursor_get_transpositions(self->cursor);
    gomoku_record_set_comment(self->record, gomoku_transpositions_get_commented(nodes), comment);
    end_edit_in_place(self, edit);
}

/* Sets the label, or with NULL for that the symbol. The other ways to the position lose theirs. */
static void set_mark(GomokuDocument *self, GomokuPoint point, GomokuSymbol symbol,
                     const char *label)
{
    const Edit edit = begin_note(self);
    const GArray *nodes = gomoku_cursor_get_transpositions(self->cursor);
    for (guint i = 0; i < nodes->len; i++) {
        const GomokuTransposition *each = &g_array_index(nodes, GomokuTransposition, i);
        const GomokuPoint own = gomoku_point_transform(gomoku_cursor_to_record(self->cursor, point),
                                                       gomoku_symmetry_invert(each->symmetry),
                                                       self->details.rules.size);
        if (label != NULL)
            gomoku_record_set_label(self->record, each->node, own, i == 0 ? label : NULL);
        else
            gomoku_record_set_symbol(self->record, each->node, own,
                                     i == 0 ? symbol : GOMOKU_SYMBOL_NONE);
    }
    end_edit_in_place(self, edit);
}

void gomoku_document_set_symbol(GomokuDocument *self, GomokuPoint point, GomokuSymbol symbol)
{
    set_mark(self, point, symbol, NULL);
}

void gomoku_document_set_label(GomokuDocument *self, GomokuPoint point, const char *text)
{
    set_mark(self, point, GOMOKU_SYMBOL_NONE, text);
}

void gomoku_document_set_info(GomokuDocument *self, const GomokuGameInfo *info)
{
    const GomokuGameInfo old = gomoku_record_get_info(self->record);
    if (gomoku_game_info_equal(&old, info))
        return;
    begin_edit(self);
    gomoku_record_set_info(self->record, info);
    end_edit_in_place(self, EDIT_OTHER);
}

void gomoku_document_set_rules(GomokuDocument *self, const GomokuRules *rules)
{
    const bool was_at_end =
        gomoku_cursor_get_index(self->cursor) == gomoku_cursor_get_line(self->cursor)->len - 1;
    begin_edit(self);
    gomoku_cursor_record_walk(self->cursor);
    gomoku_record_set_rules(self->record, rules);
    end_edit(self, EDIT_OTHER, get_node(self), gomoku_cursor_get_last_recorded(self->cursor));
    if (was_at_end) /* these rules may let the game go further */
        gomoku_cursor_step(self->cursor, G_MAXINT);
}

void gomoku_document_set_position(GomokuDocument *self, const GomokuBoard *board, GomokuColor turn)
{
    GomokuGame position = {.board = *board};
    gomoku_game_transform(&position,
                          gomoku_symmetry_invert(gomoku_cursor_get_symmetry(self->cursor)));
    GomokuNode *node = get_node(self);
    begin_edit(self);
    gomoku_cursor_record_walk(self->cursor);
    if (node->first_child != NULL || gomoku_node_get_mover(node) != GOMOKU_EMPTY)
        node = gomoku_record_add_node(self->record, node);
    gomoku_record_set_position(self->record, node, &position.board, turn);
    end_edit(self, EDIT_OTHER, node, node);
}

void gomoku_document_make_main_line(GomokuDocument *self)
{
    begin_edit(self);
    gomoku_cursor_record_walk(self->cursor);
    gomoku_node_promote(gomoku_cursor_get_last_recorded(self->cursor));
    end_edit_in_place(self, EDIT_MOVES);
}

void gomoku_document_delete_branch(GomokuDocument *self)
{
    GomokuNode *node = get_node(self);
    GomokuNode *parent = node->parent;
    g_return_if_fail(parent != NULL && !gomoku_cursor_is_walking(self->cursor));
    gomoku_cursor_announce_removal(self->cursor, node);
    begin_edit(self);
    self->detached = gomoku_node_cut(node);
    self->cut_revision = self->revision + 1;
    end_edit(self, EDIT_MOVES, parent, parent);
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
    end_edit(self, EDIT_MOVES, node, node);
}

bool gomoku_document_is_dirty(GomokuDocument *self)
{
    return self->revision != self->saved_revision;
}

guint gomoku_document_get_revision(GomokuDocument *self)
{
    return self->revision;
}

/* NULL if it has no variations. */
static GomokuNode *find_first_fork(const GomokuRecord *record)
{
    GomokuNode *node = record->root;
    while (node != NULL && node->first_child == node->last_child)
        node = node->first_child;
    return node;
}

static void set_file(GomokuDocument *self, GomokuGameFile *file, guint place)
{
    const GomokuRecord *record = gomoku_game_file_get_record(file, place);
    GomokuSetup setup = {0};
    g_set_object(&self->file, file);
    self->place = place;
    self->original = record;
    self->is_own_game =
        gomoku_game_file_get_location(file) == NULL && gomoku_save_read_seats(record, &setup, NULL);
    if (find_first_fork(record) == NULL) {
        gomoku_cursor_set_library(self->cursor, NULL);
        return;
    }
    g_autoptr(GomokuGameFile) alone =
        gomoku_game_file_count(file) == 1
            ? g_object_ref(file)
            : gomoku_game_file_new_for_record(NULL, gomoku_record_copy(record));
    gomoku_cursor_set_library(self->cursor, gomoku_game_file_get_indexer(alone));
}

void gomoku_document_mark_saved(GomokuDocument *self, guint revision, GomokuGameFile *file,
                                guint place)
{
    self->saved_revision = revision;
    self->detour = (Detour){0};
    if (file != NULL)
        set_file(self, file, place);
    emit_changed(self);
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
    g_object_unref(self->cursor);
    gomoku_record_free(self->record);
    gomoku_details_clear(&self->details);
    g_mutex_clear(&self->record_lock);
    g_clear_object(&self->file);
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
}

GomokuDocument *gomoku_document_new_from_file(GomokuGameFile *file, guint place)
{
    GomokuDocument *self = g_object_new(GOMOKU_TYPE_DOCUMENT, NULL);
    self->record = gomoku_record_copy(gomoku_game_file_get_record(file, place));
    self->details = gomoku_record_dup_details(self->record);
    self->cursor = gomoku_cursor_new(self->record);
    set_file(self, file, place);
    GomokuNode *fork =
        self->record->format == GOMOKU_FORMAT_RENLIB ? find_first_fork(self->record) : NULL;
    if (fork != NULL)
        gomoku_cursor_go_to(self->cursor, fork);
    g_signal_connect_swapped(self->cursor, "changed", G_CALLBACK(emit_changed), self);
    return self;
}

GomokuDocument *gomoku_document_new(GomokuRecord *record)
{
    g_autoptr(GomokuGameFile) file = gomoku_game_file_new_for_record(NULL, record);
    return gomoku_document_new_from_file(file, 0);
}

#include "study/document.h"

#include "record/formats.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "storage/drafts.h"
#include "study/transpositions.h"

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
    GomokuDetails details;
    GomokuGameFile *file;
    guint place;
    const GomokuRecord *original;
    GomokuIndexer *library; /* of this game alone; NULL if it has no variations */
    GomokuDraft *draft;
    guint revision;
    guint saved_revision;

    GPtrArray *line;
    guint n_recorded; /* the rest of the line is the walk */
    GError *fault;
    guint index;
    GomokuGame position; /* as the record lies */
    GArray *transpositions;
    int symmetry;
    GomokuGame game; /* as the board lies */

    Detour detour;
    GomokuDetachedBranch detached; /* the deleted branch */
    guint cut_revision;
};

G_DEFINE_FINAL_TYPE(GomokuDocument, gomoku_document, G_TYPE_OBJECT)

enum { CHANGED, EDITED, REMOVING, N_SIGNALS };
static guint signals[N_SIGNALS];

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

bool gomoku_document_is_library(GomokuDocument *self)
{
    return self->library != NULL;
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

bool gomoku_document_is_walking(GomokuDocument *self)
{
    return self->index >= self->n_recorded;
}

int gomoku_document_get_symmetry(GomokuDocument *self)
{
    return self->symmetry;
}

static int get_size(GomokuDocument *self)
{
    return self->details.rules.size;
}

static GomokuPoint to_board(GomokuDocument *self, GomokuPoint point)
{
    return gomoku_point_transform(point, self->symmetry, get_size(self));
}

static GomokuPoint to_record(GomokuDocument *self, GomokuPoint point)
{
    return gomoku_point_transform(point, gomoku_symmetry_invert(self->symmetry), get_size(self));
}

GomokuPoint gomoku_document_get_move(GomokuDocument *self, const GomokuNode *node)
{
    return to_board(self, gomoku_node_get_move(node, get_size(self)));
}

GomokuNode *gomoku_document_find_stone(GomokuDocument *self, GomokuPoint point)
{
    GomokuNode *node = gomoku_document_get_node(self);
    if (point < 0 || gomoku_board_holds(&self->game.board, point, GOMOKU_EMPTY))
        return NULL;
    while (node != NULL && gomoku_document_get_move(self, node) != point)
        node = gomoku_node_sets_up(node) ? NULL : node->parent;
    return node;
}

static GomokuNode *get_last(GomokuDocument *self)
{
    return self->line->pdata[self->line->len - 1];
}

/* Of `game`, which is the position at that place in the line, or beyond its end. */
static GArray *find_transpositions(GomokuDocument *self, const GomokuGame *game, guint index)
{
    return gomoku_transpositions_find(
        self->library != NULL ? gomoku_indexer_get_index(self->library) : NULL, self->record, game,
        index < self->n_recorded ? self->line->pdata[index] : NULL);
}

const char *gomoku_document_get_comment(GomokuDocument *self)
{
    const GomokuNode *node = gomoku_transpositions_get_commented(self->transpositions);
    return node != NULL ? gomoku_node_get_comment(node) : "";
}

void gomoku_document_read_markup(GomokuDocument *self, GomokuMarkup *markup)
{
    gomoku_transpositions_read_markup(self->transpositions, get_size(self), self->symmetry, markup);
}

GArray *gomoku_document_list_next_moves(GomokuDocument *self)
{
    GArray *moves = gomoku_transpositions_list_moves(self->transpositions, &self->position);
    for (guint i = 0; i < moves->len; i++)
        g_array_index(moves, GomokuPoint, i) = to_board(self, g_array_index(moves, GomokuPoint, i));
    return moves;
}

static void set_index(GomokuDocument *self, guint index)
{
    self->index = MIN(index, self->line->len - 1);
    gomoku_record_get_game(self->record, gomoku_document_get_node(self), &self->position, NULL);
    g_clear_pointer(&self->transpositions, g_array_unref);
    self->transpositions = find_transpositions(self, &self->position, self->index);
    self->game = self->position;
    gomoku_game_transform(&self->game, self->symmetry);
    g_signal_emit(self, signals[CHANGED], 0);
}

void gomoku_document_transform(GomokuDocument *self, int symmetry)
{
    self->symmetry = gomoku_symmetry_compose(self->symmetry, symmetry);
    set_index(self, self->index);
}

static guint get_depth(const GomokuNode *node)
{
    guint depth = 0;
    while ((node = node->parent) != NULL)
        depth++;
    return depth;
}

/* Keeps so many of the line's nodes. */
static void cut_line(GomokuDocument *self, guint length)
{
    const guint first = MAX(length, self->n_recorded);
    if (first < self->line->len) {
        GomokuNode *node = self->line->pdata[first];
        g_signal_emit(self, signals[REMOVING], 0, node);
        if (first > self->n_recorded)
            node->parent->first_child = node->parent->last_child = NULL;
    }
    g_ptr_array_set_size(self->line, (int)length);
    self->n_recorded = MIN(self->n_recorded, length);
}

static void extend_walk(GomokuDocument *self, GomokuColor mover, GomokuPoint move)
{
    GomokuNode *last = get_last(self);
    GomokuNode stand_in = {0};
    GomokuNode *parent = self->line->len > self->n_recorded ? last : &stand_in;
    GomokuNode *node = gomoku_record_add_move(self->record, parent, mover, move);
    node->parent = last;
    g_ptr_array_add(self->line, node);
}

/* At a dead end the line goes on as the record does from the same position elsewhere. */
static void walk_on(GomokuDocument *self)
{
    GomokuGame game;
    gomoku_record_get_game(self->record, get_last(self), &game, NULL);
    while (self->library != NULL && self->fault == NULL) {
        g_autoptr(GArray) nodes = find_transpositions(self, &game, self->line->len - 1);
        g_autoptr(GArray) moves = gomoku_transpositions_list_moves(nodes, &game);
        const GomokuColor mover = game.turn;
        if (moves->len == 0 ||
            !gomoku_game_replay(&game, g_array_index(moves, GomokuPoint, 0), NULL))
            return;
        extend_walk(self, mover, gomoku_game_get_last_move(&game));
    }
}

/* `through` is in the record. */
static void find_line(GomokuDocument *self, const GomokuNode *through)
{
    GomokuGame game;
    cut_line(self, 0);
    g_clear_error(&self->fault);
    GomokuNode *node = gomoku_record_play_to_end(self->record, through, &game, &self->fault);
    self->n_recorded = get_depth(node) + 1;
    g_ptr_array_set_size(self->line, (int)self->n_recorded);
    for (guint i = self->line->len; node != NULL; node = node->parent)
        self->line->pdata[--i] = node;
    walk_on(self);
}

/* `move` is as the record lies, and is played in the position at `index`. */
static void walk_from(GomokuDocument *self, guint index, GomokuPoint move)
{
    GomokuGame game;
    gomoku_record_get_game(self->record, self->line->pdata[index], &game, NULL);
    cut_line(self, index + 1);
    g_clear_error(&self->fault);
    extend_walk(self, game.turn, move);
    walk_on(self);
    set_index(self, index + 1);
}

void gomoku_document_step(GomokuDocument *self, int n_steps)
{
    set_index(self, (guint)MAX((gint64)self->index + n_steps, 0));
}

void gomoku_document_go_along(GomokuDocument *self, GomokuNode *node, GomokuNode *last)
{
    const guint depth = get_depth(last);
    if (depth >= self->line->len || self->line->pdata[depth] != last)
        find_line(self, last);
    set_index(self, get_depth(node));
}

void gomoku_document_go_to(GomokuDocument *self, GomokuNode *node)
{
    gomoku_document_go_along(self, node, node);
}

static bool has_move(const GArray *variations, GomokuPoint move)
{
    for (guint i = 0; i < variations->len; i++) {
        if (g_array_index(variations, GomokuVariation, i).move == move)
            return true;
    }
    return false;
}

static void add_variation(GArray *variations, GomokuNode *node, GomokuPoint move)
{
    if (node != NULL || !has_move(variations, move))
        g_array_append_val(variations, ((GomokuVariation){.node = node, .move = move}));
}

GArray *gomoku_document_list_variations(GomokuDocument *self, guint index)
{
    GArray *variations = g_array_new(FALSE, FALSE, sizeof(GomokuVariation));
    if (index == 0)
        return variations;
    const GomokuNode *parent = self->line->pdata[index - 1];
    for (GomokuNode *child = index <= self->n_recorded ? parent->first_child : NULL; child != NULL;
         child = child->next_sibling)
        add_variation(variations, child, gomoku_document_get_move(self, child));
    if (self->library != NULL) {
        GomokuGame game;
        gomoku_record_get_game(self->record, parent, &game, NULL);
        g_autoptr(GArray) nodes = find_transpositions(self, &game, index - 1);
        g_autoptr(GArray) moves = gomoku_transpositions_list_moves(nodes, &game);
        for (guint i = 0; i < moves->len; i++)
            add_variation(variations, NULL, to_board(self, g_array_index(moves, GomokuPoint, i)));
    }
    const GomokuNode *own = self->line->pdata[index];
    const GomokuPoint move = gomoku_document_get_move(self, own);
    add_variation(variations, NULL, move);
    for (guint i = 0; i < variations->len; i++) {
        GomokuVariation *each = &g_array_index(variations, GomokuVariation, i);
        each->is_current = each->node != NULL ? each->node == own : each->move == move;
    }
    return variations;
}

void gomoku_document_enter_variation(GomokuDocument *self, guint index, GomokuVariation variation)
{
    if (variation.node != NULL)
        gomoku_document_go_to(self, variation.node);
    else
        walk_from(self, index - 1, to_record(self, variation.move));
}

void gomoku_document_change_variation(GomokuDocument *self, bool to_next)
{
    for (guint index = self->index; index > 0; index--) {
        g_autoptr(GArray) variations = gomoku_document_list_variations(self, index);
        for (guint i = 0; i < variations->len && variations->len > 1; i++) {
            const GomokuVariation *each = &g_array_index(variations, GomokuVariation, i);
            if (!each->is_current)
                continue;
            if (to_next ? i + 1 < variations->len : i > 0)
                gomoku_document_enter_variation(self, index, each[to_next ? 1 : -1]);
            return;
        }
    }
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

/* Puts the walk into the record, as far as the current node. */
static void record_walk(GomokuDocument *self)
{
    if (!gomoku_document_is_walking(self))
        return;
    GomokuNode *first = self->line->pdata[self->n_recorded];
    GomokuNode *node = gomoku_document_get_node(self);
    node->first_child = node->last_child = NULL;
    gomoku_detached_branch_attach(
        &(GomokuDetachedBranch){first, first->parent, first->parent->last_child});
    self->n_recorded = self->index + 1;
}

/* Ends up at `node`, on the line through `through`. With NULL for that, the line stays. */
static void end_edit(GomokuDocument *self, const GomokuNode *node, const GomokuNode *through)
{
    g_mutex_unlock(&self->record_lock);
    gomoku_details_clear(&self->details);
    self->details = gomoku_record_dup_details(self->record);
    self->revision++;
    if (through != NULL)
        find_line(self, through);
    set_index(self, get_depth(node));
    emit_edited(self);
}

static void end_edit_in_place(GomokuDocument *self)
{
    end_edit(self, gomoku_document_get_node(self), NULL);
}

/* False if the record has no such move here. */
static bool follow(GomokuDocument *self, GomokuPoint move)
{
    GomokuNode *node = gomoku_document_get_node(self);
    GomokuNode *next =
        self->index + 1 < self->line->len ? self->line->pdata[self->index + 1] : NULL;
    if (next == NULL || gomoku_node_get_move(next, get_size(self)) != move)
        next = gomoku_record_find_move(self->record, node, self->game.turn, move);
    if (next != NULL)
        gomoku_document_go_to(self, next);
    return next != NULL;
}

void gomoku_document_walk(GomokuDocument *self, GomokuPoint point)
{
    if (!follow(self, to_record(self, point)))
        walk_from(self, self->index, to_record(self, point));
}

static bool is_on_detour(GomokuDocument *self)
{
    return self->detour.last == gomoku_document_get_node(self) &&
           self->detour.revision == self->revision;
}

/* Makes a walk of it, since it was only another move order. */
static void take_back_detour(GomokuDocument *self)
{
    const Detour detour = self->detour;
    self->detour = (Detour){0};
    cut_line(self, self->index + 1);
    begin_edit(self);
    const GomokuDetachedBranch cut = gomoku_node_cut(detour.first);
    detour.first->parent = cut.parent;
    self->n_recorded = get_depth(detour.first);
    if (!detour.was_dirty)
        self->saved_revision = self->revision + 1;
    end_edit_in_place(self);
}

static bool leads_to_known_position(GomokuDocument *self, GomokuPoint move)
{
    GomokuGame next = self->position;
    gomoku_game_replay(&next, move, NULL);
    g_autoptr(GArray) nodes = find_transpositions(self, &next, G_MAXUINT);
    return nodes->len > 0;
}

static void add_move(GomokuDocument *self, GomokuPoint move)
{
    Detour detour = self->detour;
    if (!is_on_detour(self))
        detour = (Detour){
            .first = gomoku_document_is_walking(self) ? self->line->pdata[self->n_recorded] : NULL,
            .was_dirty = gomoku_document_is_dirty(self)};
    begin_edit(self);
    record_walk(self);
    GomokuNode *node =
        gomoku_record_add_move(self->record, gomoku_document_get_node(self), self->game.turn, move);
    if (self->record->format == GOMOKU_FORMAT_RENLIB)
        self->detour = (Detour){detour.first != NULL ? detour.first : node, node,
                                self->revision + 1, detour.was_dirty};
    end_edit(self, node, node);
}

void gomoku_document_play(GomokuDocument *self, GomokuPoint point)
{
    const GomokuPoint move = to_record(self, point);
    if (follow(self, move))
        return;
    if (!leads_to_known_position(self, move)) {
        add_move(self, move);
        return;
    }
    if (is_on_detour(self))
        take_back_detour(self);
    walk_from(self, self->index, move);
}

void gomoku_document_add_line(GomokuDocument *self, const GomokuPoint *moves, int n_moves)
{
    GomokuNode *start = gomoku_document_get_node(self);
    GomokuNode *node = start;
    GomokuColor mover = self->game.turn;
    bool is_new = gomoku_document_is_walking(self);
    begin_edit(self);
    record_walk(self);
    for (int i = 0; i < n_moves; i++, mover = gomoku_color_other(mover)) {
        const GomokuPoint move = to_record(self, moves[i]);
        is_new = is_new || gomoku_record_find_move(self->record, node, mover, move) == NULL;
        node = gomoku_record_add_move(self->record, node, mover, move);
    }
    if (is_new) {
        end_edit(self, start, node);
        return;
    }
    g_mutex_unlock(&self->record_lock);
    gomoku_document_go_along(self, start, node);
}

/* A note goes to where the record has this position already, if it has. */
static void begin_note(GomokuDocument *self)
{
    begin_edit(self);
    if (self->transpositions->len > 0)
        return;
    record_walk(self);
    g_array_append_val(self->transpositions,
                       ((GomokuTransposition){gomoku_document_get_node(self), 0}));
}

void gomoku_document_set_comment(GomokuDocument *self, const char *comment)
{
    if (g_str_equal(comment, gomoku_document_get_comment(self)))
        return;
    begin_note(self);
    gomoku_record_set_comment(self->record,
                              gomoku_transpositions_get_commented(self->transpositions), comment);
    end_edit_in_place(self);
}

/* Sets the label, or with NULL for that the symbol. The other ways to the position lose theirs. */
static void set_mark(GomokuDocument *self, GomokuPoint point, GomokuSymbol symbol,
                     const char *label)
{
    begin_note(self);
    for (guint i = 0; i < self->transpositions->len; i++) {
        const GomokuTransposition *each =
            &g_array_index(self->transpositions, GomokuTransposition, i);
        const GomokuPoint own = gomoku_point_transform(
            to_record(self, point), gomoku_symmetry_invert(each->symmetry), get_size(self));
        if (label != NULL)
            gomoku_record_set_label(self->record, each->node, own, i == 0 ? label : NULL);
        else
            gomoku_record_set_symbol(self->record, each->node, own,
                                     i == 0 ? symbol : GOMOKU_SYMBOL_NONE);
    }
    end_edit_in_place(self);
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
    end_edit_in_place(self);
}

void gomoku_document_set_rules(GomokuDocument *self, const GomokuRules *rules)
{
    const bool was_at_end = self->index == self->line->len - 1;
    begin_edit(self);
    record_walk(self);
    gomoku_record_set_rules(self->record, rules);
    end_edit(self, gomoku_document_get_node(self), self->line->pdata[self->n_recorded - 1]);
    if (was_at_end) /* these rules may let the game go further */
        gomoku_document_step(self, G_MAXINT);
}

void gomoku_document_set_position(GomokuDocument *self, const GomokuBoard *board, GomokuColor turn)
{
    GomokuGame position = {.board = *board};
    gomoku_game_transform(&position, gomoku_symmetry_invert(self->symmetry));
    GomokuNode *node = gomoku_document_get_node(self);
    begin_edit(self);
    record_walk(self);
    if (node->first_child != NULL || gomoku_node_get_mover(node) != GOMOKU_EMPTY)
        node = gomoku_record_add_node(self->record, node);
    gomoku_record_set_position(self->record, node, &position.board, turn);
    end_edit(self, node, node);
}

void gomoku_document_make_main_line(GomokuDocument *self)
{
    begin_edit(self);
    record_walk(self);
    gomoku_node_promote(self->line->pdata[self->n_recorded - 1]);
    end_edit_in_place(self);
}

void gomoku_document_delete_branch(GomokuDocument *self)
{
    GomokuNode *node = gomoku_document_get_node(self);
    GomokuNode *parent = node->parent;
    g_return_if_fail(parent != NULL && !gomoku_document_is_walking(self));
    g_signal_emit(self, signals[REMOVING], 0, node);
    begin_edit(self);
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

static void on_library_indexed(GomokuDocument *self)
{
    walk_on(self);
    set_index(self, self->index);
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
    g_set_object(&self->file, file);
    self->place = place;
    self->original = record;
    if (self->library != NULL)
        g_signal_handlers_disconnect_by_data(self->library, self);
    g_clear_object(&self->library);
    if (find_first_fork(record) == NULL)
        return;
    g_autoptr(GomokuGameFile) alone =
        gomoku_game_file_count(file) == 1
            ? g_object_ref(file)
            : gomoku_game_file_new_for_record(NULL, gomoku_record_copy(record));
    self->library = g_object_ref(gomoku_game_file_get_indexer(alone));
    g_signal_connect_object(self->library, "finished", G_CALLBACK(on_library_indexed), self,
                            G_CONNECT_SWAPPED);
}

void gomoku_document_mark_saved(GomokuDocument *self, guint revision, GomokuGameFile *file,
                                guint place)
{
    self->saved_revision = revision;
    self->detour = (Detour){0};
    if (file != NULL)
        set_file(self, file, place);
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
    g_array_unref(self->transpositions);
    g_clear_object(&self->library);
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
    signals[REMOVING] = g_signal_new("removing", GOMOKU_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void gomoku_document_init(GomokuDocument *self)
{
    g_mutex_init(&self->record_lock);
    self->line = g_ptr_array_new();
}

GomokuDocument *gomoku_document_new_from_file(GomokuGameFile *file, guint place)
{
    GomokuDocument *self = g_object_new(GOMOKU_TYPE_DOCUMENT, NULL);
    self->record = gomoku_record_copy(gomoku_game_file_get_record(file, place));
    self->details = gomoku_record_dup_details(self->record);
    set_file(self, file, place);
    find_line(self, self->record->root);
    const GomokuNode *fork =
        self->record->format == GOMOKU_FORMAT_RENLIB ? find_first_fork(self->record) : NULL;
    set_index(self, fork != NULL ? get_depth(fork) : self->n_recorded - 1);
    return self;
}

GomokuDocument *gomoku_document_new(GomokuRecord *record)
{
    g_autoptr(GomokuGameFile) file = gomoku_game_file_new_for_record(NULL, record);
    return gomoku_document_new_from_file(file, 0);
}

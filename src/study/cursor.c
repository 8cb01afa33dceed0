#include "study/cursor.h"

#include "record/details.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "study/edits.h"

struct _GomokuCursor {
    GObject parent_instance;

    GomokuRecord *record;
    int size;
    GomokuIndexer *library;

    GPtrArray *line;
    guint n_recorded; /* the rest of the line is the walk */
    GError *fault;
    guint index;
    GomokuGame position; /* as the record lies */
    GArray *transpositions;
    int symmetry;
    GomokuGame game; /* as the board lies */
};

G_DEFINE_FINAL_TYPE(GomokuCursor, gomoku_cursor, G_TYPE_OBJECT)

enum { CHANGED, REMOVING, N_SIGNALS };
static guint signals[N_SIGNALS];

const GPtrArray *gomoku_cursor_get_line(GomokuCursor *self)
{
    return self->line;
}

guint gomoku_cursor_get_index(GomokuCursor *self)
{
    return self->index;
}

GomokuNode *gomoku_cursor_get_node(GomokuCursor *self)
{
    return self->line->pdata[self->index];
}

const GomokuGame *gomoku_cursor_get_game(GomokuCursor *self)
{
    return &self->game;
}

const char *gomoku_cursor_get_fault(GomokuCursor *self)
{
    return self->fault != NULL && self->index == self->line->len - 1 ? self->fault->message : NULL;
}

bool gomoku_cursor_is_walking(GomokuCursor *self)
{
    return self->index >= self->n_recorded;
}

int gomoku_cursor_get_symmetry(GomokuCursor *self)
{
    return self->symmetry;
}

static GomokuPoint to_board(GomokuCursor *self, GomokuPoint point)
{
    return gomoku_point_transform(point, self->symmetry, self->size);
}

GomokuPoint gomoku_cursor_to_record(GomokuCursor *self, GomokuPoint point)
{
    return gomoku_point_transform(point, gomoku_symmetry_invert(self->symmetry), self->size);
}

GomokuPoint gomoku_cursor_get_move(GomokuCursor *self, const GomokuNode *node)
{
    return to_board(self, gomoku_node_get_move(node, self->size));
}

GomokuNode *gomoku_cursor_find_stone(GomokuCursor *self, GomokuPoint point)
{
    GomokuNode *node = gomoku_cursor_get_node(self);
    if (point < 0 || gomoku_board_holds(&self->game.board, point, GOMOKU_EMPTY))
        return NULL;
    while (node != NULL && gomoku_cursor_get_move(self, node) != point)
        node = gomoku_node_sets_up(node) ? NULL : node->parent;
    return node;
}

static GomokuNode *get_last(GomokuCursor *self)
{
    return self->line->pdata[self->line->len - 1];
}

/* Of `game`, which is the position at that place in the line, or beyond its end. */
static GArray *find_transpositions(GomokuCursor *self, const GomokuGame *game, guint index)
{
    return gomoku_transpositions_find(
        self->library != NULL ? gomoku_indexer_get_index(self->library) : NULL, self->record, game,
        index < self->n_recorded ? self->line->pdata[index] : NULL);
}

const char *gomoku_cursor_get_comment(GomokuCursor *self)
{
    const GomokuNode *node = gomoku_transpositions_get_commented(self->transpositions);
    return node != NULL ? gomoku_node_get_comment(node) : "";
}

void gomoku_cursor_read_markup(GomokuCursor *self, GomokuMarkup *markup)
{
    gomoku_transpositions_read_markup(self->transpositions, self->size, self->symmetry, markup);
}

GArray *gomoku_cursor_list_next_moves(GomokuCursor *self)
{
    GArray *moves = gomoku_transpositions_list_moves(self->transpositions, &self->position);
    for (guint i = 0; i < moves->len; i++)
        g_array_index(moves, GomokuPoint, i) = to_board(self, g_array_index(moves, GomokuPoint, i));
    return moves;
}

static void update_transpositions(GomokuCursor *self)
{
    g_clear_pointer(&self->transpositions, g_array_unref);
    self->transpositions = find_transpositions(self, &self->position, self->index);
}

static void set_index(GomokuCursor *self, guint index)
{
    self->index = MIN(index, self->line->len - 1);
    gomoku_record_get_game(self->record, gomoku_cursor_get_node(self), &self->position, NULL);
    update_transpositions(self);
    self->game = self->position;
    gomoku_game_transform(&self->game, self->symmetry);
    g_signal_emit(self, signals[CHANGED], 0);
}

void gomoku_cursor_transform(GomokuCursor *self, int symmetry)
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
static void cut_line(GomokuCursor *self, guint length)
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

static void extend_walk(GomokuCursor *self, GomokuColor mover, GomokuPoint move)
{
    GomokuNode *last = get_last(self);
    GomokuNode stand_in = {0};
    GomokuNode *parent = self->line->len > self->n_recorded ? last : &stand_in;
    GomokuNode *node = gomoku_record_add_move(self->record, parent, mover, move);
    node->parent = last;
    g_ptr_array_add(self->line, node);
}

/* At a dead end the line goes on as the record does from the same position elsewhere. */
static void walk_on(GomokuCursor *self)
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
static void find_line(GomokuCursor *self, const GomokuNode *through)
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
static void walk_from(GomokuCursor *self, guint index, GomokuPoint move)
{
    GomokuGame game;
    gomoku_record_get_game(self->record, self->line->pdata[index], &game, NULL);
    cut_line(self, index + 1);
    g_clear_error(&self->fault);
    extend_walk(self, game.turn, move);
    walk_on(self);
    set_index(self, index + 1);
}

void gomoku_cursor_step(GomokuCursor *self, int n_steps)
{
    set_index(self, (guint)MAX((gint64)self->index + n_steps, 0));
}

void gomoku_cursor_go_along(GomokuCursor *self, GomokuNode *node, GomokuNode *last)
{
    const guint depth = get_depth(last);
    if (depth >= self->line->len || self->line->pdata[depth] != last)
        find_line(self, last);
    set_index(self, get_depth(node));
}

void gomoku_cursor_go_to(GomokuCursor *self, GomokuNode *node)
{
    gomoku_cursor_go_along(self, node, node);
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

GArray *gomoku_cursor_list_variations(GomokuCursor *self, guint index)
{
    GArray *variations = g_array_new(FALSE, FALSE, sizeof(GomokuVariation));
    if (index == 0)
        return variations;
    const GomokuNode *parent = self->line->pdata[index - 1];
    for (GomokuNode *child = index <= self->n_recorded ? parent->first_child : NULL; child != NULL;
         child = child->next_sibling)
        add_variation(variations, child, gomoku_cursor_get_move(self, child));
    if (self->library != NULL) {
        GomokuGame game;
        gomoku_record_get_game(self->record, parent, &game, NULL);
        g_autoptr(GArray) nodes = find_transpositions(self, &game, index - 1);
        g_autoptr(GArray) moves = gomoku_transpositions_list_moves(nodes, &game);
        for (guint i = 0; i < moves->len; i++)
            add_variation(variations, NULL, to_board(self, g_array_index(moves, GomokuPoint, i)));
    }
    const GomokuNode *own = self->line->pdata[index];
    const GomokuPoint move = gomoku_cursor_get_move(self, own);
    add_variation(variations, NULL, move);
    for (guint i = 0; i < variations->len; i++) {
        GomokuVariation *each = &g_array_index(variations, GomokuVariation, i);
        each->is_current = each->node != NULL ? each->node == own : each->move == move;
    }
    return variations;
}

void gomoku_cursor_enter_variation(GomokuCursor *self, guint index, GomokuVariation variation)
{
    if (variation.node != NULL)
        gomoku_cursor_go_to(self, variation.node);
    else
        walk_from(self, index - 1, gomoku_cursor_to_record(self, variation.move));
}

void gomoku_cursor_change_variation(GomokuCursor *self, bool to_next)
{
    for (guint index = self->index; index > 0; index--) {
        g_autoptr(GArray) variations = gomoku_cursor_list_variations(self, index);
        for (guint i = 0; i < variations->len && variations->len > 1; i++) {
            const GomokuVariation *each = &g_array_index(variations, GomokuVariation, i);
            if (!each->is_current)
                continue;
            if (to_next ? i + 1 < variations->len : i > 0)
                gomoku_cursor_enter_variation(self, index, each[to_next ? 1 : -1]);
            return;
        }
    }
}

bool gomoku_cursor_follow(GomokuCursor *self, GomokuPoint point)
{
    const GomokuPoint move = gomoku_cursor_to_record(self, point);
    GomokuNode *node = gomoku_cursor_get_node(self);
    GomokuNode *next =
        self->index + 1 < self->line->len ? self->line->pdata[self->index + 1] : NULL;
    if (next == NULL || gomoku_node_get_move(next, self->size) != move)
        next = gomoku_record_find_move(self->record, node, self->game.turn, move);
    if (next != NULL)
        gomoku_cursor_go_to(self, next);
    return next != NULL;
}

void gomoku_cursor_walk(GomokuCursor *self, GomokuPoint point)
{
    if (!gomoku_cursor_follow(self, point))
        walk_from(self, self->index, gomoku_cursor_to_record(self, point));
}

bool gomoku_cursor_knows_position_after(GomokuCursor *self, GomokuPoint point)
{
    GomokuGame next = self->position;
    gomoku_game_replay(&next, gomoku_cursor_to_record(self, point), NULL);
    g_autoptr(GArray) nodes = find_transpositions(self, &next, G_MAXUINT);
    return nodes->len > 0;
}

const GArray *gomoku_cursor_get_transpositions(GomokuCursor *self)
{
    return self->transpositions;
}

GomokuNode *gomoku_cursor_get_last_recorded(GomokuCursor *self)
{
    return self->line->pdata[self->n_recorded - 1];
}

GomokuNode *gomoku_cursor_record_walk(GomokuCursor *self)
{
    if (!gomoku_cursor_is_walking(self))
        return NULL;
    GomokuNode *first = self->line->pdata[self->n_recorded];
    GomokuNode *node = gomoku_cursor_get_node(self);
    node->first_child = node->last_child = NULL;
    gomoku_detached_branch_attach(
        &(GomokuDetachedBranch){first, first->parent, first->parent->last_child});
    self->n_recorded = self->index + 1;
    update_transpositions(self);
    return first;
}

void gomoku_cursor_turn_into_walk(GomokuCursor *self, GomokuNode *first)
{
    cut_line(self, self->index + 1);
    const GomokuDetachedBranch cut = gomoku_node_cut(first);
    first->parent = cut.parent;
    self->n_recorded = get_depth(first);
}

void gomoku_cursor_announce_removal(GomokuCursor *self, GomokuNode *node)
{
    g_signal_emit(self, signals[REMOVING], 0, node);
}

void gomoku_cursor_reload(GomokuCursor *self, const GomokuNode *node, const GomokuNode *through)
{
    if (through != NULL)
        find_line(self, through);
    set_index(self, get_depth(node));
}

static void consult_library(GomokuCursor *self)
{
    walk_on(self);
    set_index(self, self->index);
}

void gomoku_cursor_set_library(GomokuCursor *self, GomokuIndexer *library)
{
    if (self->library != NULL)
        g_signal_handlers_disconnect_by_data(self->library, self);
    g_set_object(&self->library, library);
    if (library != NULL)
        g_signal_connect_object(library, "finished", G_CALLBACK(consult_library), self,
                                G_CONNECT_SWAPPED);
    consult_library(self);
}

bool gomoku_cursor_has_library(GomokuCursor *self)
{
    return self->library != NULL;
}

static void gomoku_cursor_finalize(GObject *object)
{
    GomokuCursor *self = GOMOKU_CURSOR(object);
    g_array_unref(self->transpositions);
    g_clear_object(&self->library);
    g_clear_error(&self->fault);
    g_ptr_array_unref(self->line);
    G_OBJECT_CLASS(gomoku_cursor_parent_class)->finalize(object);
}

static void gomoku_cursor_class_init(GomokuCursorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_cursor_finalize;
    signals[CHANGED] = g_signal_new("changed", GOMOKU_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[REMOVING] = g_signal_new("removing", GOMOKU_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void gomoku_cursor_init(GomokuCursor *self)
{
    self->line = g_ptr_array_new();
}

GomokuCursor *gomoku_cursor_new(GomokuRecord *record)
{
    GomokuCursor *self = g_object_new(GOMOKU_TYPE_CURSOR, NULL);
    self->record = record;
    self->size = gomoku_record_get_rules(record).size;
    find_line(self, record->root);
    set_index(self, G_MAXUINT);
    return self;
}

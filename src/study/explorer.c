#include "study/explorer.h"

struct _GomokuExplorer {
    GObject parent_instance;

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    char *folder;
    bool is_active;
    GomokuExplorerSource source;
    GomokuIndexer *own_games;   /* NULL until they are wanted */
    GomokuIndexer *indexer;     /* the source's, while it is active */
    GomokuIndexer *edits;       /* of the document as it was edited, or NULL */
    GomokuIndexer *newer_edits; /* to take its place once it has finished */
    guint revision;             /* that the newer of those two has */
    GomokuGame game;
    GArray *moves;
    GArray *games; /* GomokuOccurrences */
};

G_DEFINE_FINAL_TYPE(GomokuExplorer, gomoku_explorer, G_TYPE_OBJECT)

enum { CHANGED, PROGRESSED, N_SIGNALS };
static guint signals[N_SIGNALS];

GomokuExplorerSource gomoku_explorer_get_source(GomokuExplorer *self)
{
    return self->source;
}

bool gomoku_explorer_is_indexing(GomokuExplorer *self)
{
    return self->indexer != NULL && gomoku_indexer_get_index(self->indexer) == NULL;
}

double gomoku_explorer_get_progress(GomokuExplorer *self)
{
    return self->indexer != NULL ? gomoku_indexer_get_progress(self->indexer) : 0;
}

const GArray *gomoku_explorer_get_moves(GomokuExplorer *self)
{
    return self->moves;
}

bool gomoku_explorer_has_move(GomokuExplorer *self, GomokuPoint point)
{
    for (guint i = 0; i < self->moves->len; i++) {
        const GomokuContinuation *move = &g_array_index(self->moves, GomokuContinuation, i);
        for (int k = 0; k < move->n_points; k++) {
            if (move->points[k] == point)
                return true;
        }
    }
    return false;
}

guint gomoku_explorer_count_games(GomokuExplorer *self)
{
    return self->games->len;
}

const GomokuRecord *gomoku_explorer_get_game(GomokuExplorer *self, guint index)
{
    const guint place = g_array_index(self->games, GomokuOccurrence, index).record;
    if (self->source == GOMOKU_EXPLORE_FILE)
        return gomoku_game_file_get_record(gomoku_document_get_file(self->document), place);
    return gomoku_position_index_get_records(gomoku_indexer_get_index(self->indexer))->pdata[place];
}

GomokuDocument *gomoku_explorer_open_game(GomokuExplorer *self, guint index)
{
    const GomokuOccurrence *found = &g_array_index(self->games, GomokuOccurrence, index);
    GomokuDocument *document =
        self->source == GOMOKU_EXPLORE_FILE
            ? gomoku_document_new_from_file(gomoku_document_get_file(self->document), found->record)
            : gomoku_document_new(gomoku_record_copy(gomoku_explorer_get_game(self, index)));
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    GomokuNode *node =
        gomoku_record_find_counterpart(gomoku_document_get_record(document), found->node);
    gomoku_cursor_transform(cursor, found->symmetry);
    if (node != NULL)
        gomoku_cursor_go_to(cursor, node);
    return document;
}

static void look_up(GomokuExplorer *self)
{
    const GomokuPositionIndex *index =
        self->indexer != NULL ? gomoku_indexer_get_index(self->indexer) : NULL;
    const GomokuAmendment edits = {gomoku_document_get_place(self->document),
                                   self->edits != NULL ? gomoku_indexer_get_index(self->edits)
                                                       : NULL};
    const GomokuAmendment *amendment =
        self->source == GOMOKU_EXPLORE_FILE && edits.index != NULL ? &edits : NULL;
    self->game = *gomoku_cursor_get_game(self->cursor);
    g_array_set_size(self->moves, 0);
    g_array_set_size(self->games, 0);
    if (index != NULL) {
        g_array_unref(self->moves);
        self->moves = gomoku_position_index_list_moves(index, amendment, &self->game);
    }
    if (index != NULL && (self->source == GOMOKU_EXPLORE_OWN_GAMES ||
                          gomoku_position_index_get_records(index)->len > 1)) {
        g_array_unref(self->games);
        self->games =
            gomoku_position_index_list_games(index, amendment, &self->game, GOMOKU_NO_POINT);
    }
    g_signal_emit(self, signals[CHANGED], 0);
}

static void index_edits(GomokuExplorer *self);

static void on_edits_indexed(GomokuExplorer *self)
{
    g_clear_object(&self->edits);
    self->edits = g_steal_pointer(&self->newer_edits);
    index_edits(self);
    look_up(self);
}

/* One copy at a time, however fast the edits come. Until it is ready, the last one counts. */
static void index_edits(GomokuExplorer *self)
{
    if (!self->is_active || self->source != GOMOKU_EXPLORE_FILE || self->newer_edits != NULL ||
        self->revision == gomoku_document_get_revision(self->document))
        return;
    g_autoptr(GomokuGameFile) copy = gomoku_game_file_new_for_record(
        NULL, gomoku_record_copy(gomoku_document_get_record(self->document)));
    self->revision = gomoku_document_get_revision(self->document);
    self->newer_edits = g_object_ref(gomoku_game_file_get_indexer(copy));
    g_signal_connect_object(self->newer_edits, "finished", G_CALLBACK(on_edits_indexed), self,
                            G_CONNECT_SWAPPED);
}

static void on_progressed(GomokuExplorer *self)
{
    g_signal_emit(self, signals[PROGRESSED], 0);
}

static GomokuIndexer *choose_indexer(GomokuExplorer *self)
{
    if (!self->is_active)
        return NULL;
    if (self->source == GOMOKU_EXPLORE_FILE)
        return gomoku_game_file_get_indexer(gomoku_document_get_file(self->document));
    if (self->own_games == NULL)
        self->own_games = gomoku_indexer_new_for_stored_games(self->folder);
    return self->own_games;
}

static void update(GomokuExplorer *self)
{
    GomokuIndexer *indexer = choose_indexer(self);
    index_edits(self);
    if (indexer == self->indexer &&
        (indexer == NULL ||
         gomoku_game_has_same_position(&self->game, gomoku_cursor_get_game(self->cursor))))
        return;
    if (self->indexer != NULL)
        g_signal_handlers_disconnect_by_data(self->indexer, self);
    g_set_object(&self->indexer, indexer);
    if (indexer != NULL) {
        const GConnectFlags swapped = G_CONNECT_SWAPPED;
        g_signal_connect_object(indexer, "progressed", G_CALLBACK(on_progressed), self, swapped);
        g_signal_connect_object(indexer, "finished", G_CALLBACK(look_up), self, swapped);
    }
    look_up(self);
}

void gomoku_explorer_set_active(GomokuExplorer *self, bool is_active)
{
    self->is_active = is_active;
    update(self);
}

void gomoku_explorer_set_source(GomokuExplorer *self, GomokuExplorerSource source)
{
    self->source = source;
    update(self);
}

static void gomoku_explorer_finalize(GObject *object)
{
    GomokuExplorer *self = GOMOKU_EXPLORER(object);
    g_clear_object(&self->indexer);
    g_clear_object(&self->own_games);
    g_clear_object(&self->edits);
    g_clear_object(&self->newer_edits);
    g_array_unref(self->moves);
    g_array_unref(self->games);
    g_object_unref(self->document);
    g_free(self->folder);
    G_OBJECT_CLASS(gomoku_explorer_parent_class)->finalize(object);
}

static void gomoku_explorer_class_init(GomokuExplorerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_explorer_finalize;
    signals[CHANGED] = g_signal_new("changed", GOMOKU_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[PROGRESSED] = g_signal_new("progressed", GOMOKU_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_explorer_init(GomokuExplorer *self)
{
    self->moves = g_array_new(FALSE, FALSE, sizeof(GomokuContinuation));
    self->games = g_array_new(FALSE, FALSE, sizeof(GomokuOccurrence));
}

GomokuExplorer *gomoku_explorer_new(GomokuDocument *document, const char *folder)
{
    GomokuExplorer *self = g_object_new(GOMOKU_TYPE_EXPLORER, NULL);
    self->cursor = gomoku_document_get_cursor(document);
    const bool has_choices = gomoku_cursor_has_library(self->cursor) ||
                             gomoku_game_file_count(gomoku_document_get_file(document)) > 1;
    self->document = g_object_ref(document);
    self->folder = g_strdup(folder);
    self->source = has_choices ? GOMOKU_EXPLORE_FILE : GOMOKU_EXPLORE_OWN_GAMES;
    g_signal_connect_object(document, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return self;
}

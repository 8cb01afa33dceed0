#include "study/position-index.h"

#include "record/details.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "rules/point-list.h"

/* A hash table with few, long buckets. A position's entries lie close together and in the records'
 * order, so even the empty board's are read in one sweep, and nothing needs sorting. */
enum { N_BUCKETS = 256, BLOCK_LENGTH = 256, NODES_PER_REPORT = 4096 };

/* A node and one move from it. Every node has at least one entry. */
typedef struct {
    guint64 key;
    const GomokuNode *node;
    guint32 record;
    gint16 move;           /* as the record lies, or GOMOKU_NO_POINT */
    guint8 symmetry;       /* from there to the orientation that the key is of */
    bool is_first : 1;     /* of its node's entries */
    bool on_main_line : 1; /* the move is */
} Entry;

typedef struct Block {
    struct Block *next;
    int length;
    Entry entries[BLOCK_LENGTH];
} Block;

struct GomokuPositionIndex {
    GPtrArray *records;
    guint8 *results; /* a GomokuResult for each record */
    Block *first[N_BUCKETS];
    Block *last[N_BUCKETS];
};

/* Keys */

/* The Zobrist hashes of a board's stones in each orientation. */
typedef struct {
    guint64 of[GOMOKU_N_SYMMETRIES];
} Hashes;

/* SplitMix64, in place of a table of random numbers. */
static guint64 scramble(int number)
{
    guint64 bits = (guint64)(number + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static void hash_stone(Hashes *hashes, const GomokuBoard *board, GomokuPoint point)
{
    for (int symmetry = 0; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        const GomokuPoint image = gomoku_point_transform(point, symmetry, board->rules.size);
        hashes->of[symmetry] ^= scramble(2 * image + board->stones[point]);
    }
}

static Hashes hash_board(const GomokuBoard *board)
{
    Hashes hashes = {0};
    for (GomokuPoint point = 0; point < GOMOKU_STRIDE * board->rules.size; point++) {
        if (board->stones[point] != GOMOKU_EMPTY)
            hash_stone(&hashes, board, point);
    }
    return hashes;
}

/* An entry with only its key and symmetry: those of the first orientation with the least hash. */
static Entry make_key(const Hashes *hashes, int size, GomokuColor turn)
{
    guint8 least = 0;
    for (int symmetry = 1; symmetry < GOMOKU_N_SYMMETRIES; symmetry++)
        least = hashes->of[symmetry] < hashes->of[least] ? (guint8)symmetry : least;
    return (Entry){.key = hashes->of[least] ^ scramble(2 * (GOMOKU_POINT_LIMIT + size) + (int)turn),
                   .symmetry = least};
}

/* Building */

/* A node on the way from the root to the one being read. */
typedef struct {
    const GomokuNode *node;
    const GomokuNode *next_child;
    Hashes hashes;
    int n_moves;
    GomokuColor turn;
    bool turn_is_known;
    bool on_main_line;
    GomokuGame *before; /* if taking back a move will not restore the parent's game */
} Frame;

typedef struct {
    GomokuPositionIndex *index;
    GCancellable *cancellable;
    GomokuIndexProgressFunc progress;
    gpointer data;
    guint n_nodes;
    guint record;
    GomokuGame game;
    GArray *frames;
} Builder;

static void add_entry(Builder *builder, const Frame *frame, const GomokuNode *child,
                      GomokuPoint move)
{
    const GomokuColor turn = move != GOMOKU_NO_POINT ? gomoku_node_get_mover(child) : frame->turn;
    Entry entry = make_key(&frame->hashes, builder->game.board.rules.size, turn);
    entry.node = frame->node;
    entry.record = builder->record;
    entry.move = (gint16)move;
    entry.is_first = child == frame->node->first_child;
    entry.on_main_line = frame->on_main_line && entry.is_first;

    GomokuPositionIndex *index = builder->index;
    const guint bucket = entry.key % N_BUCKETS;
    Block *block = index->last[bucket];
    if (block == NULL || block->length == BLOCK_LENGTH) {
        Block **link = block != NULL ? &block->next : &index->first[bucket];
        block = *link = index->last[bucket] = g_new(Block, 1);
        block->next = NULL;
        block->length = 0;
    }
    block->entries[block->length++] = entry;
}

static Frame *get_top(const Builder *builder)
{
    return &g_array_index(builder->frames, Frame, builder->frames->len - 1);
}

static void clear_frame(gpointer frame)
{
    g_free(((Frame *)frame)->before);
}

static void leave_node(Builder *builder)
{
    if (get_top(builder)->before != NULL)
        builder->game = *get_top(builder)->before;
    g_array_set_size(builder->frames, builder->frames->len - 1);
    if (builder->frames->len > 0) {
        gomoku_game_rewind(&builder->game, get_top(builder)->n_moves);
        builder->game.turn = get_top(builder)->turn;
    }
}

/* Plays a child of the top node, or the root. A line is read only as far as it is legal. */
static void enter_node(Builder *builder, const GomokuNode *node)
{
    GomokuGame *game = &builder->game;
    const Frame parent = node->parent != NULL ? *get_top(builder) : (Frame){.on_main_line = true};
    const bool is_first = node->parent == NULL || node == node->parent->first_child;
    const bool is_plain_move =
        gomoku_node_get_mover(node) != GOMOKU_EMPTY && !gomoku_node_sets_up(node);
    Frame frame = {
        .node = node,
        .next_child = node->first_child,
        .hashes = parent.hashes,
        .turn_is_known = parent.turn_is_known,
        .on_main_line = parent.on_main_line && is_first,
        .before = is_plain_move || node->parent == NULL ? NULL : g_memdup2(game, sizeof *game),
    };
    const bool is_legal = gomoku_node_play(node, game, &frame.turn_is_known);
    const GomokuPoint move =
        is_legal && is_plain_move ? gomoku_game_get_last_move(game) : GOMOKU_NO_POINT;
    if (node->parent != NULL && (is_first || move != GOMOKU_NO_POINT))
        add_entry(builder, &parent, node, move);

    if (!is_plain_move)
        frame.hashes = hash_board(&game->board);
    else if (move >= 0)
        hash_stone(&frame.hashes, &game->board, move);
    frame.n_moves = game->n_moves;
    frame.turn = game->turn;
    g_array_append_val(builder->frames, frame);

    if (!is_legal) {
        leave_node(builder);
        return;
    }
    if (frame.on_main_line)
        builder->index->results[builder->record] = (guint8)game->result;
    if (node->first_child == NULL)
        add_entry(builder, &frame, NULL, GOMOKU_NO_POINT);
}

/* False if the building is cancelled. */
static bool count_node(Builder *builder)
{
    if (builder->n_nodes++ % NODES_PER_REPORT != 0)
        return true;
    if (builder->progress != NULL)
        builder->progress((double)builder->record / builder->index->records->len, builder->data);
    return !g_cancellable_is_cancelled(builder->cancellable);
}

static bool add_record(Builder *builder)
{
    const GomokuRecord *record = builder->index->records->pdata[builder->record];
    const GomokuRules rules = gomoku_record_get_rules(record);
    gomoku_game_init(&builder->game, &rules);
    enter_node(builder, record->root);
    while (builder->frames->len > 0) {
        if (!count_node(builder))
            return false;
        Frame *top = get_top(builder);
        const GomokuNode *child = top->next_child;
        if (child == NULL) {
            leave_node(builder);
        } else {
            top->next_child = child->next_sibling;
            enter_node(builder, child);
        }
    }

    guint8 *result = &builder->index->results[builder->record];
    if (record->format == GOMOKU_FORMAT_RENLIB)
        *result = GOMOKU_RESULT_NONE;
    else if (*result == GOMOKU_RESULT_NONE)
        *result = (guint8)gomoku_record_read_result(record);
    return true;
}

GomokuPositionIndex *gomoku_position_index_new(GPtrArray *records, GCancellable *cancellable,
                                               GomokuIndexProgressFunc progress, gpointer data)
{
    g_autoptr(GomokuPositionIndex) index = g_new0(GomokuPositionIndex, 1);
    index->records = g_ptr_array_ref(records);
    index->results = g_new0(guint8, records->len);

    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    g_array_set_clear_func(frames, clear_frame);
    Builder builder = {index, cancellable, progress, data, .frames = frames};
    for (; builder.record < records->len; builder.record++) {
        if (!add_record(&builder))
            return NULL;
    }
    return g_steal_pointer(&index);
}

void gomoku_position_index_free(GomokuPositionIndex *index)
{
    for (int i = 0; i < N_BUCKETS; i++) {
        while (index->first[i] != NULL) {
            Block *block = index->first[i];
            index->first[i] = block->next;
            g_free(block);
        }
    }
    g_ptr_array_unref(index->records);
    g_free(index->results);
    g_free(index);
}

GPtrArray *gomoku_position_index_get_records(const GomokuPositionIndex *index)
{
    return index->records;
}

/* Looking up */

/* A place in a bucket. */
typedef struct {
    const Block *block;
    int next;
} Scan;

/* Goes through a position's entries. */
typedef struct {
    guint64 key;
    Scan indexed;
    Scan amended;
    guint32 amended_record; /* G_MAXUINT32 for none */
    Entry amended_entry;    /* the last one, with that as its record */
    int size;
    int to_board[GOMOKU_N_SYMMETRIES]; /* by an entry's symmetry */
    int n_own;
    int own[GOMOKU_N_SYMMETRIES]; /* the position's own symmetries */
} Lookup;

static Lookup find_position(const GomokuPositionIndex *index, const GomokuAmendment *amendment,
                            const GomokuGame *game)
{
    const Hashes hashes = hash_board(&game->board);
    const Entry wanted = make_key(&hashes, game->board.rules.size, game->turn);
    Lookup lookup = {.key = wanted.key,
                     .indexed.block = index->first[wanted.key % N_BUCKETS],
                     .amended_record = G_MAXUINT32,
                     .size = game->board.rules.size};
    if (amendment != NULL) {
        lookup.amended.block = amendment->index->first[wanted.key % N_BUCKETS];
        lookup.amended_record = amendment->place;
    }
    for (int symmetry = 0; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        lookup.to_board[symmetry] =
            gomoku_symmetry_compose(symmetry, gomoku_symmetry_invert(wanted.symmetry));
        if (gomoku_board_has_symmetry(&game->board, symmetry))
            lookup.own[lookup.n_own++] = symmetry;
    }
    return lookup;
}

/* Stops at the next entry with that key, unless it is of the record to skip. */
static const Entry *peek(Scan *scan, guint64 key, guint32 skipped_record)
{
    for (; scan->block != NULL; scan->block = scan->block->next, scan->next = 0) {
        for (; scan->next < scan->block->length; scan->next++) {
            const Entry *entry = &scan->block->entries[scan->next];
            if (entry->key == key && entry->record != skipped_record)
                return entry;
        }
    }
    return NULL;
}

/* In the records' order. */
static const Entry *next_entry(Lookup *lookup)
{
    const Entry *entry = peek(&lookup->indexed, lookup->key, lookup->amended_record);
    const Entry *amended = entry == NULL || entry->record > lookup->amended_record
                               ? peek(&lookup->amended, lookup->key, G_MAXUINT32)
                               : NULL;
    if (amended == NULL) {
        lookup->indexed.next++;
        return entry;
    }
    lookup->amended.next++;
    lookup->amended_entry = *amended;
    lookup->amended_entry.record = lookup->amended_record;
    return &lookup->amended_entry;
}

static GomokuPoint get_move(const Lookup *lookup, const Entry *entry)
{
    return gomoku_point_transform(entry->move, lookup->to_board[entry->symmetry], lookup->size);
}

static bool has_point(const GomokuContinuation *continuation, GomokuPoint point)
{
    return gomoku_point_is_among(point, continuation->points, continuation->n_points);
}

static GomokuContinuation make_continuation(const Lookup *lookup, GomokuPoint move)
{
    GomokuContinuation continuation = {.move = move};
    for (int i = 0; i < lookup->n_own; i++) {
        const GomokuPoint image = gomoku_point_transform(move, lookup->own[i], lookup->size);
        if (!has_point(&continuation, image))
            continuation.points[continuation.n_points++] = image;
    }
    return continuation;
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    const guint first = ((const GomokuContinuation *)a)->n_games;
    const guint second = ((const GomokuContinuation *)b)->n_games;
    return (first < second) - (first > second);
}

GArray *gomoku_position_index_list_moves(const GomokuPositionIndex *index,
                                         const GomokuAmendment *amendment, const GomokuGame *game)
{
    /* These are by point, from GOMOKU_PASS up. */
    enum { N_SLOTS = GOMOKU_POINT_LIMIT - GOMOKU_PASS };
    guint places[N_SLOTS] = {0}; /* in `moves`, from 1 */
    guint n_as_it_lies[N_SLOTS] = {0};
    guint counted[N_SLOTS] = {0}; /* by place: the records before this one are counted */

    GArray *moves = g_array_new(FALSE, FALSE, sizeof(GomokuContinuation));
    Lookup lookup = find_position(index, amendment, game);
    for (const Entry *entry = NULL; (entry = next_entry(&lookup)) != NULL;) {
        const GomokuPoint move = get_move(&lookup, entry);
        if (move == GOMOKU_NO_POINT)
            continue;
        const int slot = move - GOMOKU_PASS;
        if (places[slot] == 0) {
            const GomokuContinuation added = make_continuation(&lookup, move);
            g_array_append_val(moves, added);
            for (int i = 0; i < added.n_points; i++)
                places[added.points[i] - GOMOKU_PASS] = moves->len;
        }
        GomokuContinuation *continuation =
            &g_array_index(moves, GomokuContinuation, places[slot] - 1);
        n_as_it_lies[slot] += lookup.to_board[entry->symmetry] == 0;
        if (n_as_it_lies[slot] > n_as_it_lies[continuation->move - GOMOKU_PASS])
            continuation->move = move;

        /* A record's main line was read first, so it is the one that counts. */
        if (entry->record < counted[places[slot]])
            continue;
        counted[places[slot]] = entry->record + 1;
        const GomokuResult stated = amendment != NULL && entry->record == amendment->place
                                        ? amendment->index->results[0]
                                        : index->results[entry->record];
        const GomokuResult result = entry->on_main_line ? stated : GOMOKU_RESULT_NONE;
        continuation->n_games++;
        continuation->n_black_wins += result == GOMOKU_RESULT_BLACK;
        continuation->n_draws += result == GOMOKU_RESULT_DRAW;
        continuation->n_white_wins += result == GOMOKU_RESULT_WHITE;
    }
    g_array_sort(moves, compare_games);
    return moves;
}

static void add_occurrence(GArray *occurrences, const Lookup *lookup, const Entry *entry)
{
    const GomokuOccurrence occurrence = {entry->node, entry->record,
                                         lookup->to_board[entry->symmetry]};
    g_array_append_val(occurrences, occurrence);
}

GArray *gomoku_position_index_list_games(const GomokuPositionIndex *index,
                                         const GomokuAmendment *amendment, const GomokuGame *game,
                                         GomokuPoint move)
{
    /* Room that is never used costs nothing, and growing would copy the list. */
    GArray *games = g_array_sized_new(FALSE, FALSE, sizeof(GomokuOccurrence), index->records->len);
    Lookup lookup = find_position(index, amendment, game);
    const GomokuContinuation wanted = make_continuation(&lookup, move);
    guint next_record = 0;
    for (const Entry *entry = NULL; (entry = next_entry(&lookup)) != NULL;) {
        if (entry->record >= next_record &&
            (move == GOMOKU_NO_POINT || has_point(&wanted, get_move(&lookup, entry)))) {
            add_occurrence(games, &lookup, entry);
            next_record = entry->record + 1;
        }
    }
    return games;
}

GArray *gomoku_position_index_list_nodes(const GomokuPositionIndex *index, const GomokuGame *game)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(GomokuOccurrence));
    Lookup lookup = find_position(index, NULL, game);
    for (const Entry *entry = NULL; (entry = next_entry(&lookup)) != NULL;) {
        if (entry->is_first)
            add_occurrence(nodes, &lookup, entry);
    }
    return nodes;
}

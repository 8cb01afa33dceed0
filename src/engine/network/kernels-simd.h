/* The kernels for any vector unit. The including file defines a Reg of LANES 16-bit lanes, as many
 * 32-bit Sums, and the operations on them. kernels-portable.c is the readable reference. */
#pragma once

enum { N_PARTS = GOMOKU_WIDTH / LANES, N_HIDDEN_PARTS = GOMOKU_HIDDEN_WIDTH / LANES };

#define UNROLLED_FOR(i, count) _Pragma("GCC unroll 16") for (int i = 0; (i) < (count); (i)++)

INLINE Reg clip(Reg a, short ceiling)
{
    return minimum(maximum(a, fill(0)), fill(ceiling));
}

INLINE Reg square(Reg a)
{
    return multiply_high(shift_up(a, GOMOKU_SQUARE_SHIFT), shift_up(a, GOMOKU_SQUARE_SHIFT - 1));
}

INLINE Reg shift_down_rounding(Reg a, int bits)
{
    return multiply_high(a, fill((short)(1 << (15 - bits))));
}

INLINE Reg load_part(const gint16 *channels, int part)
{
    return load(channels + part * LANES);
}

INLINE void store_part(gint16 *channels, int part, Reg value)
{
    store(channels + part * LANES, value);
}

/* The mover's view first. */
INLINE Reg load_oriented(const gint16 *channels, int part, GomokuColor turn)
{
    return load_views(channels + turn * GOMOKU_VIEW_WIDTH,
                      channels + (turn ^ 1) * GOMOKU_VIEW_WIDTH, part);
}

/* Returns the point's previous value. */
INLINE Reg set_point(GomokuVector *point, GomokuVector *block, int part, Reg value)
{
    const Reg old = load_part(point->channels, part);
    store_part(block->channels, part, add(load_part(block->channels, part), subtract(value, old)));
    store_part(point->channels, part, value);
    return old;
}

KERNEL void refresh(GomokuFirstLayer *layer, const GomokuPosition *board,
                    const GomokuChange *changes, int count, guint16 *cells, GomokuVector *previous)
{
    const gint16(*rows)[GOMOKU_VIEW_WIDTH] = layer->network->rows;
    const GomokuSides *sides = layer->sides;
    const bool is_banned = gomoku_is_banned(&board->rules, GOMOKU_BLACK);
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = changes[i].cell;
        const int black = gomoku_pattern_row(board->patterns[GOMOKU_BLACK][cell], is_banned);
        const int white = gomoku_pattern_row(board->patterns[GOMOKU_WHITE][cell], false);
        Reg sums[N_PARTS];
        UNROLLED_FOR (part, N_PARTS) {
            sums[part] = add(load_views(rows[black], rows[black + 1], part),
                             load_views(rows[white + 1], rows[white], part));
        }
        UNROLLED_FOR (direction, GOMOKU_N_DIRECTIONS) {
            const guint32 both = gomoku_window_rows(sides, board, cell, direction);
            UNROLLED_FOR (part, N_PARTS) {
                sums[part] =
                    add(sums[part], load_views(rows[both & 0xffff], rows[both >> 16], part));
            }
        }
        const short ceiling = (short)(gomoku_cell_is_live(board, cell) * GOMOKU_ROW_CEILING);
        GomokuVector *block = &layer->blocks[layer->block_of[cell]];
        cells[i] = (guint16)cell;
        UNROLLED_FOR (part, N_PARTS) {
            store_part(
                previous[i].channels, part,
                set_point(&layer->points[cell], block, part, square(clip(sums[part], ceiling))));
        }
    }
}

KERNEL void restore(GomokuFirstLayer *layer, const guint16 *cells, const GomokuVector *previous,
                    int count)
{
    for (int i = count - 1; i >= 0; i--) {
        GomokuVector *point = &layer->points[cells[i]];
        GomokuVector *block = &layer->blocks[layer->block_of[cells[i]]];
        UNROLLED_FOR (part, N_PARTS) {
            set_point(point, block, part, load_part(previous[i].channels, part));
        }
    }
}

INLINE void send_messages(GomokuFirstLayer *layer, const GomokuPosition *board,
                          const GomokuActivations *activations, GomokuColor turn)
{
    const GomokuNetwork *network = layer->network;
    const int count = activations->n_forcing;
    for (int at = 0; at < count; at++) {
        const GomokuCell cell = activations->forcing[at];
        Reg sent[N_PARTS];
        UNROLLED_FOR (part, N_PARTS) {
            sent[part] = shift_up(load_oriented(layer->points[cell].channels, part, turn),
                                  GOMOKU_SEND_SHIFT);
        }
        const guint32 pairs = gomoku_line_pairs(board, cell, turn);
        UNROLLED_FOR (direction, GOMOKU_N_DIRECTIONS) {
            const gint16 *gate =
                network->gates[gomoku_line_pair(pairs, direction)][GOMOKU_GATE_SEND];
            gint16 *line = layer->lines[gomoku_board_line(cell, direction)].channels;
            UNROLLED_FOR (part, N_PARTS) {
                store_part(
                    line, part,
                    add(load_part(line, part), multiply_high(sent[part], load_part(gate, part))));
            }
        }
    }
}

/* The point, with the messages of the other points on its lines. */
INLINE void link_point(const GomokuFirstLayer *layer, const GomokuPosition *board, GomokuCell cell,
                       GomokuColor turn, bool is_forcing, Reg sum[N_PARTS])
{
    Reg sent[N_PARTS];
    UNROLLED_FOR (part, N_PARTS) {
        sum[part] = load_oriented(layer->points[cell].channels, part, turn);
        sent[part] =
            minimum(shift_up(sum[part], GOMOKU_SEND_SHIFT), fill((short)(is_forcing * G_MAXINT16)));
    }
    const guint32 pairs = gomoku_line_pairs(board, cell, turn);
    UNROLLED_FOR (direction, GOMOKU_N_DIRECTIONS) {
        const gint16(*gates)[GOMOKU_WIDTH] =
            layer->network->gates[gomoku_line_pair(pairs, direction)];
        const gint16 *line = layer->lines[gomoku_board_line(cell, direction)].channels;
        UNROLLED_FOR (part, N_PARTS) {
            const Reg others =
                subtract(load_part(line, part),
                         multiply_high(sent[part], load_part(gates[GOMOKU_GATE_SEND], part)));
            sum[part] =
                add(sum[part], multiply_high(others, load_part(gates[GOMOKU_GATE_RECEIVE], part)));
        }
    }
    UNROLLED_FOR (part, N_PARTS) {
        sum[part] = clip(sum[part], GOMOKU_LINKED_CEILING);
    }
}

/* An input of a mixing layer, a byte to a channel, read two channels at a time. */
typedef union {
    gint8 bytes[GOMOKU_WIDTH];
    gint16 pairs[GOMOKU_WIDTH / 2];
} Bytes;

INLINE Reg add_column(const GomokuVector *block, int part, GomokuColor turn)
{
    return add(load_oriented(block->channels, part, turn),
               load_oriented(block[GOMOKU_GRID].channels, part, turn));
}

/* Lists the regions that are not empty, zeroes all, and returns how many it listed. */
INLINE int gather_areas(const GomokuFirstLayer *layer, GomokuColor turn,
                        GomokuActivations *activations, Bytes *areas, int *places)
{
    const int across = layer->blocks_across - 1;
    int count = 0;
    for (int row = 0; row < across; row++) {
        const GomokuVector *blocks = &layer->blocks[row * GOMOKU_GRID];
        Reg left[N_PARTS];
        UNROLLED_FOR (part, N_PARTS) {
            left[part] = add_column(blocks, part, turn);
        }
        for (int column = 0; column < across; column++) {
            Reg peak = fill(0);
            places[count] = row * across + column;
            UNROLLED_FOR (part, N_PARTS) {
                const Reg right = add_column(&blocks[column + 1], part, turn);
                const Reg area = shift_down_rounding(add(left[part], right), GOMOKU_AREA_SHIFT);
                store_bytes(areas[count].bytes + part * LANES, area);
                peak = maximum(peak, area);
                left[part] = right;
            }
            UNROLLED_FOR (part, N_HIDDEN_PARTS) {
                store_part(activations->regions[row * across + column].channels, part, fill(0));
            }
            count += !is_zero(peak);
        }
    }
    return count;
}

INLINE void gather_forcing_points(GomokuFirstLayer *layer, const GomokuPosition *board,
                                  const GomokuActivations *activations, GomokuColor turn,
                                  Bytes *points)
{
    send_messages(layer, board, activations, turn);
    const int count = activations->n_forcing;
    for (int at = 0; at < count; at++) {
        Reg point[N_PARTS];
        link_point(layer, board, activations->forcing[at], turn, true, point);
        UNROLLED_FOR (part, N_PARTS) {
            store_bytes(points[at].bytes + part * LANES,
                        shift_down_rounding(point[part], GOMOKU_LINKED_SHIFT));
        }
    }
    gomoku_clear_messages(layer, activations);
}

INLINE void mix(const GomokuNetwork *network, GomokuPool pool, GomokuVariant variant,
                const Bytes *input, Reg mixed[N_HIDDEN_PARTS])
{
    UNROLLED_FOR (part, N_HIDDEN_PARTS) {
        mixed[part] = load_part(network->thresholds[pool][variant], part);
    }
    UNROLLED_FOR (pair, GOMOKU_WIDTH / 2) {
        UNROLLED_FOR (part, N_HIDDEN_PARTS) {
            mixed[part] = add_byte_products(mixed[part], input->pairs[pair],
                                            network->mixing[pool][pair][part * LANES]);
        }
    }
    UNROLLED_FOR (part, N_HIDDEN_PARTS) {
        mixed[part] = clip(shift_down(mixed[part], GOMOKU_MIXED_SHIFT), GOMOKU_MIXED_CEILING);
    }
}

/* Fills in the pool's sum and peak. With `places`, it keeps each result as that region. */
INLINE void mix_pool(const GomokuNetwork *network, GomokuPool pool, const Bytes *inputs, int count,
                     const int *places, GomokuActivations *activations, GomokuSummary *summary)
{
    const GomokuVariant variant = activations->variant;
    Reg sum[N_HIDDEN_PARTS] = {0};
    Reg peak[N_HIDDEN_PARTS] = {0};
    for (int i = 0; i < count; i++) {
        Reg mixed[N_HIDDEN_PARTS];
        mix(network, pool, variant, &inputs[i], mixed);
        UNROLLED_FOR (part, N_HIDDEN_PARTS) {
            if (places != NULL)
                store_part(activations->regions[places[i]].channels, part, mixed[part]);
            sum[part] = add(sum[part], mixed[part]);
            peak[part] = maximum(peak[part], mixed[part]);
        }
    }
    UNROLLED_FOR (part, N_HIDDEN_PARTS) {
        store_part(summary->pools[pool].sum.channels, part,
                   clip(sum[part], GOMOKU_SUMMARY_CEILING));
        store_part(summary->pools[pool].peak.channels, part,
                   shift_up(peak[part], GOMOKU_PEAK_SHIFT));
    }
}

INLINE void add_up_blocks(const GomokuFirstLayer *layer, GomokuColor turn, GomokuVector *to)
{
    Reg total[N_PARTS] = {0};
    for (int row = 0; row < layer->blocks_across; row++) {
        for (int column = 0; column < layer->blocks_across; column++) {
            const gint16 *block = layer->blocks[row * GOMOKU_GRID + column].channels;
            UNROLLED_FOR (part, N_PARTS) {
                total[part] = add(total[part],
                                  shift_down(load_oriented(block, part, turn), GOMOKU_TOTAL_SHIFT));
            }
        }
    }
    UNROLLED_FOR (part, N_PARTS) {
        store_part(to->channels, part, minimum(total[part], fill(GOMOKU_SUMMARY_CEILING)));
    }
}

INLINE void multiply(const gint16 *inputs, int n_inputs, const gint16 *matrix, Sums *sums,
                     int n_parts)
{
    UNROLLED_FOR (part, n_parts) {
        sums[part] = (Sums){0};
    }
#pragma GCC unroll 2
    for (int pair = 0; pair < n_inputs / 2; pair++) {
        gint32 both = 0;
        memcpy(&both, inputs + 2 * pair, sizeof both);
        UNROLLED_FOR (part, n_parts) {
            sums[part] =
                add_products(sums[part], both, matrix + 2 * LANES * (pair * n_parts + part));
        }
    }
}

INLINE void run_hidden_layer(const gint16 *inputs, int n_inputs, const gint16 *matrix,
                             const gint16 *biases, GomokuHiddenVector *to)
{
    Sums sums[N_HIDDEN_PARTS];
    multiply(inputs, n_inputs, matrix, sums, N_HIDDEN_PARTS);
    UNROLLED_FOR (part, N_HIDDEN_PARTS) {
        store_part(to->channels, part,
                   clip(narrow(sums[part], GOMOKU_HIDDEN_SHIFT, load_part(biases, part)),
                        GOMOKU_HIDDEN_CEILING));
    }
}

KERNEL void forward(GomokuFirstLayer *layer, const GomokuPosition *board,
                    GomokuActivations *activations)
{
    const GomokuNetwork *network = layer->network;
    const GomokuColor turn = gomoku_position_turn(board);
    GomokuSummary summary;
    Bytes areas[GOMOKU_MAX_REGIONS];
    Bytes points[GOMOKU_MAX_STONES];
    int places[GOMOKU_MAX_REGIONS];
    const int n_areas = gather_areas(layer, turn, activations, areas, places);
    gather_forcing_points(layer, board, activations, turn, points);
    add_up_blocks(layer, turn, &summary.total);
    mix_pool(network, GOMOKU_POOL_REGIONS, areas, n_areas, places, activations, &summary);
    mix_pool(network, GOMOKU_POOL_FORCING, points, activations->n_forcing, NULL, activations,
             &summary);

    GomokuHiddenVector *hidden = activations->hidden;
    const GomokuHiddenVector biases = gomoku_add_up_biases(network, board, activations->variant);
    run_hidden_layer(summary.channels, GOMOKU_SUMMARY_WIDTH, (const gint16 *)network->head,
                     biases.channels, &hidden[0]);
    run_hidden_layer(hidden[0].channels, GOMOKU_HIDDEN_WIDTH, (const gint16 *)network->second,
                     network->second_biases, &hidden[1]);
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++) {
        Dot sum = {0};
        UNROLLED_FOR (part, GOMOKU_N_HIDDEN_LAYERS * N_HIDDEN_PARTS) {
            sum = add_dot(sum, load_part((const gint16 *)hidden, part),
                          load_part(network->outputs[activations->variant][output], part));
        }
        activations->outputs[output] = finish_dot(sum) >> GOMOKU_OUTPUT_SHIFT;
    }
}

INLINE void list_queries(const GomokuFirstLayer *layer, const GomokuActivations *activations,
                         bool faces_three, GomokuVector *queries)
{
    const GomokuNetwork *network = layer->network;
    const int n_regions = (layer->blocks_across - 1) * (layer->blocks_across - 1);
    Sums sums[N_PARTS];
    multiply(activations->hidden[0].channels, GOMOKU_HIDDEN_WIDTH, (const gint16 *)network->query,
             sums, N_PARTS);
    UNROLLED_FOR (part, N_PARTS) {
        const Reg raw =
            narrow(sums[part], GOMOKU_OUTPUT_SHIFT,
                   load_part(network->query_biases[activations->variant][faces_three], part));
        const Reg shared =
            minimum(maximum(raw, fill(-GOMOKU_QUERY_CEILING)), fill(GOMOKU_QUERY_CEILING));
        const Reg local = load_part(network->local_query, part);
        for (int at = 0; at < n_regions; at++) {
            const Reg region = load_part(activations->regions[at].channels, part % N_HIDDEN_PARTS);
            store_part(queries[at].channels, part,
                       add(shared, multiply_high(shift_up(region, GOMOKU_LOCAL_SHIFT), local)));
        }
    }
}

KERNEL void add_policy(GomokuFirstLayer *layer, const GomokuPosition *board,
                       const GomokuActivations *activations, GomokuMovePicker *moves)
{
    const GomokuColor turn = gomoku_position_turn(board);
    GomokuVector queries[GOMOKU_MAX_REGIONS];
    list_queries(layer, activations, gomoku_faces_three(board), queries);
    send_messages(layer, board, activations, turn);
    const int count = moves->count;
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(moves, i);
        Reg point[N_PARTS];
        link_point(layer, board, cell, turn, gomoku_cell_is_forcing(board, cell), point);
        Dot sum = {0};
        UNROLLED_FOR (part, N_PARTS) {
            sum = add_dot(sum, point[part],
                          load_part(queries[layer->region_of[cell]].channels, part));
        }
        gomoku_move_picker_add_policy(moves, i, finish_dot(sum) >> GOMOKU_POLICY_SHIFT);
    }
    gomoku_clear_messages(layer, activations);
}

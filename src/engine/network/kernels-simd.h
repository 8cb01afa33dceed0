/* The kernels for any vector unit. The including file defines a Reg of LANES 16-bit lanes, as many
 * 32-bit Sums, and the operations on them. kernels-portable.c is the readable reference. */
#pragma once

enum { N_PARTS = GOMOKU_WIDTH / LANES };

#define FOR_EACH_PART(part) _Pragma("GCC unroll 16") for (int part = 0; (part) < N_PARTS; (part)++)

INLINE Reg clip(Reg a, short ceiling)
{
    return minimum(maximum(a, fill(0)), fill(ceiling));
}

INLINE Reg load_part(const gint16 *channels, int part)
{
    return load(channels + part * LANES);
}

INLINE void store_part(GomokuVector *to, int part, Reg value)
{
    store(to->channels + part * LANES, value);
}

/* The mover's view first. Done twice, it gives back Black's first. */
INLINE Reg load_oriented(const gint16 *channels, int part, GomokuColor turn)
{
    return load_views(channels + turn * GOMOKU_VIEW_WIDTH,
                      channels + (turn ^ 1) * GOMOKU_VIEW_WIDTH, part);
}

/* Returns the point's previous value. */
INLINE Reg set_point(GomokuVector *point, GomokuVector *block, int part, Reg value)
{
    const Reg old = load_part(point->channels, part);
    store_part(block, part, add(load_part(block->channels, part), subtract(value, old)));
    store_part(point, part, value);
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
        FOR_EACH_PART (part) {
            sums[part] = add(load_views(rows[black], rows[black + 1], part),
                             load_views(rows[white + 1], rows[white], part));
        }
#pragma GCC unroll 4
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const guint32 both = gomoku_window_rows(sides, board, cell, direction);
            FOR_EACH_PART (part) {
                sums[part] =
                    add(sums[part], load_views(rows[both & 0xffff], rows[both >> 16], part));
            }
        }
        const short ceiling = (short)(gomoku_cell_is_live(board, cell) * GOMOKU_POINT_CEILING);
        GomokuVector *block = &layer->blocks[layer->block_of[cell]];
        cells[i] = (guint16)cell;
        FOR_EACH_PART (part) {
            store_part(&previous[i], part,
                       set_point(&layer->points[cell], block, part, clip(sums[part], ceiling)));
        }
    }
}

KERNEL void restore(GomokuFirstLayer *layer, const guint16 *cells, const GomokuVector *previous,
                    int count)
{
    for (int i = count - 1; i >= 0; i--) {
        GomokuVector *point = &layer->points[cells[i]];
        GomokuVector *block = &layer->blocks[layer->block_of[cells[i]]];
        FOR_EACH_PART (part) {
            set_point(point, block, part, load_part(previous[i].channels, part));
        }
    }
}

/* A region's input, a byte to a channel, read two channels at a time. */
typedef union {
    gint8 bytes[GOMOKU_WIDTH];
    gint16 pairs[GOMOKU_WIDTH / 2];
} Area;

INLINE Reg add_column(const GomokuVector *block, int part, GomokuColor turn)
{
    return add(load_oriented(block->channels, part, turn),
               load_oriented(block[GOMOKU_GRID].channels, part, turn));
}

/* Lists the regions that are not empty, zeroes all, and returns how many it listed. */
INLINE int gather_areas(const GomokuFirstLayer *layer, GomokuActivations *activations, Area *areas,
                        int *places)
{
    const int across = layer->blocks_across - 1;
    const GomokuColor turn = activations->turn;
    int count = 0;
    for (int row = 0; row < across; row++) {
        const GomokuVector *blocks = &layer->blocks[row * GOMOKU_GRID];
        Reg left[N_PARTS];
        FOR_EACH_PART (part) {
            left[part] = add_column(blocks, part, turn);
        }
        for (int column = 0; column < across; column++) {
            Reg peak = fill(0);
            places[count] = row * across + column;
            FOR_EACH_PART (part) {
                const Reg right = add_column(&blocks[column + 1], part, turn);
                const Reg rounded = add(add(left[part], right), fill((1 << GOMOKU_AREA_SHIFT) / 2));
                const Reg area = shift_down(rounded, GOMOKU_AREA_SHIFT);
                store_bytes(areas[count].bytes + part * LANES, area);
                store_part(&activations->regions[row * across + column], part, fill(0));
                peak = maximum(peak, area);
                left[part] = right;
            }
            count += !is_zero(peak);
        }
    }
    return count;
}

INLINE void mix_region(const GomokuNetwork *network, const Area *area, GomokuVariant variant,
                       Reg region[N_PARTS])
{
    FOR_EACH_PART (part) {
        region[part] = load_part(network->thresholds[variant], part);
    }
#pragma GCC unroll 16
    for (int pair = 0; pair < GOMOKU_WIDTH / 2; pair++) {
        FOR_EACH_PART (part) {
            region[part] = add_byte_products(region[part], area->pairs[pair],
                                             network->mixing[pair][part * LANES]);
        }
    }
    FOR_EACH_PART (part) {
        region[part] = clip(shift_down(region[part], GOMOKU_REGION_SHIFT), GOMOKU_REGION_CEILING);
    }
}

INLINE void multiply(const GomokuVector *inputs, int n_inputs,
                     const gint16 (*matrix)[GOMOKU_WIDTH][2], Sums sums[N_PARTS])
{
    FOR_EACH_PART (part) {
        sums[part] = (Sums){0};
    }
#pragma GCC unroll 2
    for (int pair = 0; pair < n_inputs / 2; pair++) {
        gint32 both = 0;
        memcpy(&both, (const char *)inputs + pair * sizeof both, sizeof both);
        FOR_EACH_PART (part) {
            sums[part] = add_products(sums[part], both, matrix[pair][part * LANES]);
        }
    }
}

INLINE gint32 dot(const gint16 *first, const gint16 *second)
{
    Dot sum = {0};
    FOR_EACH_PART (part) {
        sum = add_dot(sum, load_part(first, part), load_part(second, part));
    }
    return finish_dot(sum);
}

INLINE void add_up_blocks(const GomokuFirstLayer *layer, GomokuColor turn, GomokuVector *to)
{
    Reg total[N_PARTS] = {0};
    for (int row = 0; row < layer->blocks_across; row++) {
        for (int column = 0; column < layer->blocks_across; column++) {
            const gint16 *block = layer->blocks[row * GOMOKU_GRID + column].channels;
            FOR_EACH_PART (part) {
                total[part] = add(total[part],
                                  shift_down(load_oriented(block, part, turn), GOMOKU_TOTAL_SHIFT));
            }
        }
    }
    FOR_EACH_PART (part) {
        store_part(to, part, minimum(total[part], fill(GOMOKU_SUMMARY_CEILING)));
    }
}

/* Fills in the regions, and the first two parts of the summary: their sum and their peak. */
INLINE void mix_regions(const GomokuFirstLayer *layer, GomokuActivations *activations,
                        GomokuVector *summary)
{
    Area areas[GOMOKU_MAX_REGIONS];
    int places[GOMOKU_MAX_REGIONS];
    const int count = gather_areas(layer, activations, areas, places);
    Reg sum[N_PARTS] = {0};
    Reg peak[N_PARTS] = {0};
    for (int i = 0; i < count; i++) {
        Reg region[N_PARTS];
        mix_region(layer->network, &areas[i], activations->variant, region);
        FOR_EACH_PART (part) {
            store_part(&activations->regions[places[i]], part, region[part]);
            sum[part] = add(sum[part], region[part]);
            peak[part] = maximum(peak[part], region[part]);
        }
    }
    FOR_EACH_PART (part) {
        store_part(&summary[0], part, minimum(sum[part], fill(GOMOKU_SUMMARY_CEILING)));
        store_part(&summary[1], part, shift_up(peak[part], GOMOKU_PEAK_SHIFT));
    }
}

KERNEL void forward(const GomokuFirstLayer *layer, GomokuActivations *activations)
{
    const GomokuNetwork *network = layer->network;
    GomokuVector summary[GOMOKU_SUMMARY_WIDTH / GOMOKU_WIDTH];
    mix_regions(layer, activations, summary);
    add_up_blocks(layer, activations->turn, &summary[2]);

    Sums sums[N_PARTS];
    multiply(summary, GOMOKU_SUMMARY_WIDTH, network->head, sums);
    FOR_EACH_PART (part) {
        const Reg biases = add(load_part(network->variant_biases[activations->variant], part),
                               load_part(network->context_biases[activations->context], part));
        store_part(&activations->hidden, part,
                   clip(narrow(sums[part], GOMOKU_HIDDEN_SHIFT, biases), GOMOKU_HIDDEN_CEILING));
    }
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++)
        activations->outputs[output] =
            dot(activations->hidden.channels, network->outputs[activations->variant][output]) >>
            GOMOKU_OUTPUT_SHIFT;
}

KERNEL void add_policy(const GomokuFirstLayer *layer, const GomokuActivations *activations,
                       bool faces_three, GomokuMovePicker *moves)
{
    const GomokuNetwork *network = layer->network;
    const GomokuColor turn = activations->turn;
    Sums sums[N_PARTS];
    GomokuVector query;
    multiply(&activations->hidden, GOMOKU_WIDTH, network->query, sums);
    FOR_EACH_PART (part) {
        const Reg raw =
            narrow(sums[part], GOMOKU_OUTPUT_SHIFT,
                   load_part(network->query_biases[activations->variant][faces_three], part));
        store_part(&query, part,
                   minimum(maximum(raw, fill(-GOMOKU_QUERY_CEILING)), fill(GOMOKU_QUERY_CEILING)));
    }

    GomokuVector queries[GOMOKU_MAX_REGIONS];
    const int n_regions = (layer->blocks_across - 1) * (layer->blocks_across - 1);
    FOR_EACH_PART (part) {
        /* Both factors are shifted up, so that the product's high half is the part wanted. */
        const Reg local = shift_up(load_oriented(network->local_query, part, turn), 1);
        const Reg shared = load_oriented(query.channels, part, turn);
        for (int at = 0; at < n_regions; at++) {
            const Reg region =
                shift_up(load_oriented(activations->regions[at].channels, part, turn),
                         15 - GOMOKU_LOCAL_SHIFT);
            store_part(&queries[at], part, add(shared, multiply_high(region, local)));
        }
    }
    const int count = moves->count;
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(moves, i);
        gomoku_move_picker_add_policy(
            moves, i,
            dot(layer->points[cell].channels, queries[layer->region_of[cell]].channels) >>
                GOMOKU_POLICY_SHIFT);
    }
}

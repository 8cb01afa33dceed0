/* The kernels for x86-64, built on vector operations that the including file defines.
 * kernels-portable.c is the readable reference. */
#pragma once

INLINE Vec16 clip(Vec16 a, short ceiling)
{
    return minimum(maximum(a, fill(0)), fill(ceiling));
}

/* Returns the point's previous value. */
INLINE Vec16 set_point(GomokuFirstLayer *layer, GomokuCell cell, Vec16 value)
{
    GomokuVector *block = &layer->blocks[layer->block_of[cell]];
    const Vec16 old = load_vector(layer->points[cell].channels);
    store_vector(block, add(load_vector(block->channels), subtract(value, old)));
    store_vector(&layer->points[cell], value);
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
        Vec16 sum = add(load_vector(rows[black]), load_oriented(rows[white], GOMOKU_WHITE));
#pragma GCC unroll 4
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const guint32 both = gomoku_window_rows(sides, board, cell, direction);
            sum = add(sum, join(rows[both & 0xffff], rows[both >> 16]));
        }
        sum = clip(sum, (short)(gomoku_cell_is_live(board, cell) * GOMOKU_POINT_CEILING));
        cells[i] = (guint16)cell;
        store_vector(&previous[i], set_point(layer, cell, sum));
    }
}

KERNEL void restore(GomokuFirstLayer *layer, const guint16 *cells, const GomokuVector *previous,
                    int count)
{
    for (int i = count - 1; i >= 0; i--)
        set_point(layer, cells[i], load_vector(previous[i].channels));
}

/* A region's input, a byte to a channel, read two channels at a time. */
typedef union {
    __m256i whole;
    gint16 pairs[GOMOKU_WIDTH / 2];
} Area;

/* Lists the regions that are not empty, zeroes all, and returns how many it listed. */
INLINE int gather_areas(const GomokuFirstLayer *layer, GomokuActivations *activations, Area *areas,
                        int *places)
{
    const int across = layer->blocks_across - 1;
    const GomokuColor turn = activations->turn;
    int count = 0;
    for (int row = 0; row < across; row++) {
        const GomokuVector *block = &layer->blocks[row * GOMOKU_GRID];
        Vec16 left = add(load_oriented(block->channels, turn),
                         load_oriented(block[GOMOKU_GRID].channels, turn));
        for (int column = 0; column < across; column++) {
            block++;
            const Vec16 right = add(load_oriented(block->channels, turn),
                                    load_oriented(block[GOMOKU_GRID].channels, turn));
            const Vec16 area = shift_down(add(add(left, right), fill((1 << GOMOKU_AREA_SHIFT) / 2)),
                                          GOMOKU_AREA_SHIFT);
            const __m256i bytes = to_bytes(area);
            areas[count].whole = bytes;
            places[count] = row * across + column;
            store_vector(&activations->regions[places[count]], fill(0));
            count += !_mm256_testz_si256(bytes, bytes);
            left = right;
        }
    }
    return count;
}

INLINE Vec16 mix_region(const GomokuNetwork *network, const Area *area, Vec16 sum)
{
#pragma GCC unroll 16
    for (int pair = 0; pair < GOMOKU_WIDTH / 2; pair++)
        sum = add_byte_products(sum, area->pairs[pair], network->mixing[pair]);
    return clip(shift_down(sum, GOMOKU_REGION_SHIFT), GOMOKU_REGION_CEILING);
}

INLINE Vec32 multiply(const GomokuVector *inputs, int n_inputs,
                      const gint16 (*matrix)[GOMOKU_WIDTH][2])
{
    Vec32 sums = {0};
#pragma GCC unroll 2
    for (int pair = 0; pair < n_inputs / 2; pair++) {
        gint32 both = 0;
        memcpy(&both, (const char *)inputs + pair * sizeof both, sizeof both);
        sums = add_products(sums, both, matrix[pair]);
    }
    return sums;
}

INLINE gint32 dot(Vec16 a, Vec16 b)
{
    const __m256i eight = dot_in_eighths(a, b);
    const __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    const __m128i two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 0xb1)));
}

INLINE Vec16 add_up_blocks(const GomokuFirstLayer *layer, GomokuColor turn)
{
    Vec16 total = fill(0);
    for (int row = 0; row < layer->blocks_across; row++) {
        for (int column = 0; column < layer->blocks_across; column++) {
            const Vec16 block =
                load_oriented(layer->blocks[row * GOMOKU_GRID + column].channels, turn);
            total = add(total, shift_down(block, GOMOKU_TOTAL_SHIFT));
        }
    }
    return total;
}

KERNEL void forward(const GomokuFirstLayer *layer, GomokuActivations *activations)
{
    const GomokuNetwork *network = layer->network;
    Area areas[GOMOKU_MAX_REGIONS];
    int places[GOMOKU_MAX_REGIONS];
    const int count = gather_areas(layer, activations, areas, places);
    const Vec16 thresholds = load_vector(network->thresholds[activations->variant]);
    Vec16 sum = fill(0);
    Vec16 peak = fill(0);
    for (int i = 0; i < count; i++) {
        const Vec16 region = mix_region(network, &areas[i], thresholds);
        store_vector(&activations->regions[places[i]], region);
        sum = add(sum, region);
        peak = maximum(peak, region);
    }

    GomokuVector summary[GOMOKU_SUMMARY_WIDTH / GOMOKU_WIDTH];
    store_vector(&summary[0], minimum(sum, fill(GOMOKU_SUMMARY_CEILING)));
    store_vector(&summary[1], shift_up(peak, GOMOKU_PEAK_SHIFT));
    store_vector(&summary[2],
                 minimum(add_up_blocks(layer, activations->turn), fill(GOMOKU_SUMMARY_CEILING)));
    const Vec16 biases = add(load_vector(network->variant_biases[activations->variant]),
                             load_vector(network->context_biases[activations->context]));
    const Vec16 hidden = clip(
        narrow(multiply(summary, GOMOKU_SUMMARY_WIDTH, network->head), GOMOKU_HIDDEN_SHIFT, biases),
        GOMOKU_HIDDEN_CEILING);
    store_vector(&activations->hidden, hidden);
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++)
        activations->outputs[output] =
            dot(hidden, load_vector(network->outputs[activations->variant][output])) >>
            GOMOKU_OUTPUT_SHIFT;
}

KERNEL void add_policy(const GomokuFirstLayer *layer, const GomokuActivations *activations,
                       bool faces_three, GomokuMovePicker *moves)
{
    const GomokuNetwork *network = layer->network;
    const Vec16 raw =
        narrow(multiply(&activations->hidden, GOMOKU_WIDTH, network->query), GOMOKU_OUTPUT_SHIFT,
               load_vector(network->query_biases[activations->variant][faces_three]));
    const Vec16 query =
        minimum(maximum(raw, fill(-GOMOKU_QUERY_CEILING)), fill(GOMOKU_QUERY_CEILING));

    /* Both factors are shifted up, so that the product's high half is the part wanted. */
    const Vec16 local = shift_up(load_vector(network->local_query), 1);
    GomokuVector queries[GOMOKU_MAX_REGIONS];
    for (int at = 0; at < (layer->blocks_across - 1) * (layer->blocks_across - 1); at++) {
        const Vec16 region =
            shift_up(load_vector(activations->regions[at].channels), 15 - GOMOKU_LOCAL_SHIFT);
        store_oriented(&queries[at], add(query, multiply_high(region, local)), activations->turn);
    }
    const int count = moves->count;
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(moves, i);
        gomoku_move_picker_add_policy(moves, i,
                                      dot(load_vector(layer->points[cell].channels),
                                          load_vector(queries[layer->region_of[cell]].channels)) >>
                                          GOMOKU_POLICY_SHIFT);
    }
}

/* The kernels for x86-64, in steps that the including file defines for its own registers.
 * kernels-portable.c says plainly what each works out. */
#pragma once

STEP Pair clip(Pair a, short ceiling)
{
    return least(most(a, fill(0)), fill(ceiling));
}

/* Returns what the point held. */
STEP Pair set_point(GomokuField *field, GomokuCell cell, Pair value)
{
    GomokuVector *block = &field->blocks[field->block_of[cell]];
    const Pair old = load_pair(field->points[cell].channels);
    store_pair(block, add(load_pair(block->channels), subtract(value, old)));
    store_pair(&field->points[cell], value);
    return old;
}

KERNEL void refresh(GomokuField *field, const GomokuPatterns *board, const GomokuChange *changes,
                    int count, guint16 *cells, GomokuVector *held)
{
    const gint16(*rows)[GOMOKU_VIEW_WIDTH] = field->network->rows;
    const GomokuSides *sides = field->sides;
    const bool is_banned = gomoku_is_banned(&board->rules, GOMOKU_BLACK);
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = changes[i].cell;
        const int black = gomoku_shape_row(board->shapes[GOMOKU_BLACK][cell], is_banned);
        const int white = gomoku_shape_row(board->shapes[GOMOKU_WHITE][cell], false);
        Pair sum = add(load_pair(rows[black]), load_turned(rows[white], GOMOKU_WHITE));
#pragma GCC unroll 4
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const guint32 both = gomoku_window_rows(sides, board, cell, direction);
            sum = add(sum, join(rows[both & 0xffff], rows[both >> 16]));
        }
        sum = clip(sum, (short)(gomoku_cell_is_live(board, cell) * GOMOKU_POINT_CEILING));
        cells[i] = (guint16)cell;
        store_pair(&held[i], set_point(field, cell, sum));
    }
}

KERNEL void restore(GomokuField *field, const guint16 *cells, const GomokuVector *held, int count)
{
    for (int i = count - 1; i >= 0; i--)
        set_point(field, cells[i], load_pair(held[i].channels));
}

/* A region's input, a byte to a channel, read two channels at a time. */
typedef union {
    __m256i whole;
    gint16 pairs[GOMOKU_WIDTH / 2];
} Area;

/* Lists the regions that are not empty, zeroes all, and returns how many it listed. */
STEP int gather_areas(const GomokuField *field, GomokuSurvey *survey, Area *areas, int *places)
{
    const int across = field->blocks_across - 1;
    const GomokuColor turn = survey->turn;
    int count = 0;
    for (int row = 0; row < across; row++) {
        const GomokuVector *block = &field->blocks[row * GOMOKU_GRID];
        Pair left =
            add(load_turned(block->channels, turn), load_turned(block[GOMOKU_GRID].channels, turn));
        for (int column = 0; column < across; column++) {
            block++;
            const Pair right = add(load_turned(block->channels, turn),
                                   load_turned(block[GOMOKU_GRID].channels, turn));
            const Pair area = shift_down(add(add(left, right), fill((1 << GOMOKU_AREA_SHIFT) / 2)),
                                         GOMOKU_AREA_SHIFT);
            const __m256i bytes = to_bytes(area);
            areas[count].whole = bytes;
            places[count] = row * across + column;
            store_pair(&survey->regions[places[count]], fill(0));
            count += !_mm256_testz_si256(bytes, bytes);
            left = right;
        }
    }
    return count;
}

STEP Pair mix_region(const GomokuNetwork *network, const Area *area, Pair sum)
{
#pragma GCC unroll 16
    for (int pair = 0; pair < GOMOKU_WIDTH / 2; pair++)
        sum = add_byte_products(sum, area->pairs[pair], network->mixing[pair]);
    return clip(shift_down(sum, GOMOKU_REGION_SHIFT), GOMOKU_REGION_CEILING);
}

STEP Wide multiply(const GomokuVector *inputs, int n_inputs,
                   const gint16 (*matrix)[GOMOKU_WIDTH][2])
{
    Wide sums = {0};
#pragma GCC unroll 2
    for (int pair = 0; pair < n_inputs / 2; pair++) {
        gint32 both = 0;
        memcpy(&both, (const char *)inputs + pair * sizeof both, sizeof both);
        sums = add_products(sums, both, matrix[pair]);
    }
    return sums;
}

STEP gint32 dot(Pair a, Pair b)
{
    const __m256i eight = dot_in_eighths(a, b);
    const __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    const __m128i two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 0xb1)));
}

STEP Pair add_up_blocks(const GomokuField *field, GomokuColor turn)
{
    Pair total = fill(0);
    for (int row = 0; row < field->blocks_across; row++) {
        for (int column = 0; column < field->blocks_across; column++) {
            const Pair block =
                load_turned(field->blocks[row * GOMOKU_GRID + column].channels, turn);
            total = add(total, shift_down(block, GOMOKU_TOTAL_SHIFT));
        }
    }
    return total;
}

KERNEL void survey_field(const GomokuField *field, GomokuSurvey *survey)
{
    const GomokuNetwork *network = field->network;
    Area areas[GOMOKU_MAX_REGIONS];
    int places[GOMOKU_MAX_REGIONS];
    const int count = gather_areas(field, survey, areas, places);
    const Pair thresholds = load_pair(network->thresholds[survey->variant]);
    Pair sum = fill(0);
    Pair peak = fill(0);
    for (int i = 0; i < count; i++) {
        const Pair region = mix_region(network, &areas[i], thresholds);
        store_pair(&survey->regions[places[i]], region);
        sum = add(sum, region);
        peak = most(peak, region);
    }

    GomokuVector summary[GOMOKU_SUMMARY_WIDTH / GOMOKU_WIDTH];
    store_pair(&summary[0], least(sum, fill(GOMOKU_SUMMARY_CEILING)));
    store_pair(&summary[1], shift_up(peak, GOMOKU_PEAK_SHIFT));
    store_pair(&summary[2],
               least(add_up_blocks(field, survey->turn), fill(GOMOKU_SUMMARY_CEILING)));
    const Pair biases = add(load_pair(network->variant_biases[survey->variant]),
                            load_pair(network->context_biases[survey->context]));
    const Pair hidden = clip(
        narrow(multiply(summary, GOMOKU_SUMMARY_WIDTH, network->head), GOMOKU_HIDDEN_SHIFT, biases),
        GOMOKU_HIDDEN_CEILING);
    store_pair(&survey->hidden, hidden);
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++)
        survey->outputs[output] =
            dot(hidden, load_pair(network->outputs[survey->variant][output])) >> GOMOKU_OUTPUT_BITS;
}

KERNEL void advise(const GomokuField *field, const GomokuSurvey *survey, bool faces_three,
                   GomokuMoves *moves)
{
    const GomokuNetwork *network = field->network;
    const Pair raw =
        narrow(multiply(&survey->hidden, GOMOKU_WIDTH, network->guide), GOMOKU_OUTPUT_BITS,
               load_pair(network->guide_biases[survey->variant][faces_three]));
    const Pair guide = least(most(raw, fill(-GOMOKU_GUIDE_CEILING)), fill(GOMOKU_GUIDE_CEILING));

    /* Both factors are raised, so that the product's high half is the part wanted. */
    const Pair local = shift_up(load_pair(network->local_guide), 1);
    GomokuVector guides[GOMOKU_MAX_REGIONS];
    for (int at = 0; at < (field->blocks_across - 1) * (field->blocks_across - 1); at++) {
        const Pair region =
            shift_up(load_pair(survey->regions[at].channels), 15 - GOMOKU_LOCAL_SHIFT);
        store_turned(&guides[at], add(guide, multiply_high(region, local)), survey->turn);
    }
    const int count = moves->count;
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = gomoku_moves_cell(moves, i);
        gomoku_moves_add(moves, i,
                         dot(load_pair(field->points[cell].channels),
                             load_pair(guides[field->region_of[cell]].channels)) >>
                             GOMOKU_ADVICE_SHIFT);
    }
}

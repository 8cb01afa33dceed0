#include "draw/style.h"

#include "draw/cairo-utils.h"

#define WOOD_PALETTE(ground_, plate_)                                                              \
    {                                                                                              \
        .ground = (ground_), .ink = 0x42290f, .line_opacity = 0.74, .shadow = 0x2b1704,            \
        .plate = (plate_), .halo = WHITE, .red = RED, .blue = BLUE, .green = GREEN,                \
        .last_move = {AMBER, EMBER}, .band = 0xfffbe8, .band_opacity = 0.65,                       \
    }

static const GomokuPalette palettes[GOMOKU_N_STYLES] = {
    [GOMOKU_STYLE_WOOD] = WOOD_PALETTE(0xe3b871, 0xf0d197),
    [GOMOKU_STYLE_DIM_WOOD] = WOOD_PALETTE(0xd1a360, 0xe2bd80),
    [GOMOKU_STYLE_SLATE] =
        {
            .ground = 0x536069,
            .ink = 0xe3eaee,
            .line_opacity = 0.34,
            .shadow = 0x070b10,
            .plate = 0x414c55,
            .halo = 0x1b2229,
            .red = 0xff7a73,
            .blue = 0x7cc0ff,
            .green = 0x6fe39a,
            .last_move = {AMBER, EMBER},
            .band = WHITE,
            .band_opacity = 0.24,
        },
    [GOMOKU_STYLE_PAPER] =
        {
            .is_flat = true,
            .ground = 0xf6f0e1,
            .ink = BLACK,
            .line_opacity = 0.85,
            .shadow = BLACK,
            .plate = 0xf6f0e1,
            .halo = WHITE,
            .red = 0xc01018,
            .blue = 0x0a52bd,
            .green = 0x0c6b30,
            .last_move = {AMBER, 0xcf4000},
            .band = GOLD,
            .band_opacity = 0.5,
        },
    /* What is not named is black. */
    [GOMOKU_STYLE_PRINT] =
        {
            .is_flat = true,
            .ground = WHITE,
            .line_opacity = 1,
            .plate = WHITE,
            .halo = WHITE,
            .last_move = {WHITE, BLACK},
        },
};

const GomokuPalette *gomoku_style_get_palette(GomokuStyle style)
{
    return &palettes[style];
}

#include "coach/puzzles/puzzle.h"

static const GomokuPuzzle puzzles[] = {
#include "coach/puzzles/puzzles.inc"
};

const GomokuPuzzle *gomoku_puzzles_get(GomokuPuzzleKind kind, int *count)
{
    const int total = G_N_ELEMENTS(puzzles);
    int first = 0;
    while (first < total && puzzles[first].kind != kind)
        first++;
    *count = 0;
    while (first + *count < total && puzzles[first + *count].kind == kind)
        ++*count;
    return puzzles + first;
}

const GomokuPuzzle *gomoku_puzzles_get_all(int *count)
{
    *count = G_N_ELEMENTS(puzzles);
    return puzzles;
}

const GomokuPuzzle *gomoku_puzzle_get_daily(int day)
{
    for (size_t i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        if (puzzles[i].day == 1 + day % GOMOKU_N_DAILY_PUZZLES)
            return &puzzles[i];
    }
    g_assert_not_reached();
}

/* A long line or a crowded board costs a search little and a person much, so they count beside the
 * rung. */
int gomoku_puzzle_get_rating(const GomokuPuzzle *puzzle)
{
    enum { PER_MOVE = 80, LONGEST = 12, PER_STONE = 6, USUAL_STONES = 20 };
    int n_stones = 0;
    for (const char *c = puzzle->moves; *c != '\0'; c++)
        n_stones += g_ascii_isalpha(*c);
    return gomoku_rung_get_rating(puzzle->rung) + PER_MOVE * (MIN(puzzle->length, LONGEST) - 1) +
           PER_STONE * (n_stones - USUAL_STONES);
}

void gomoku_puzzle_set_up(const GomokuPuzzle *puzzle, GomokuChallenge *challenge)
{
    GomokuRules rules;
    GomokuGame game;
    if (!gomoku_rules_parse(puzzle->rules, &rules, NULL))
        g_assert_not_reached();
    gomoku_game_init(&game, &rules);
    if (!gomoku_game_play_text(&game, puzzle->moves, NULL))
        g_assert_not_reached();
    gomoku_challenge_init(challenge, &game, gomoku_puzzle_kind_get_goal(puzzle->kind),
                          gomoku_point_parse(puzzle->answer));
}

static GomokuPoint transform(GomokuPoint point, int symmetry)
{
    return gomoku_point_transform(point, symmetry, GOMOKU_MAX_SIZE);
}

/* A letter a point, with the stones pushed into the corner. */
static void draw(const GomokuGame *game, int symmetry, char picture[GOMOKU_POINT_LIMIT])
{
    const int size = game->board.rules.size;
    GomokuPoint stones[GOMOKU_MAX_STONES];
    int n_stones = 0;
    int left = GOMOKU_MAX_SIZE;
    int bottom = GOMOKU_MAX_SIZE;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (game->board.stones[point] == GOMOKU_EMPTY)
            continue;
        stones[n_stones++] = point;
        left = MIN(left, gomoku_point_column(transform(point, symmetry)));
        bottom = MIN(bottom, gomoku_point_row(transform(point, symmetry)));
    }
    memset(picture, '.', GOMOKU_POINT_LIMIT);
    for (int i = 0; i < n_stones; i++)
        picture[transform(stones[i], symmetry) - gomoku_point_at(left, bottom)] =
            game->board.stones[stones[i]] == game->turn ? 'x' : 'o';
}

GomokuPuzzleKey gomoku_puzzle_key(const GomokuGame *game)
{
    char least[GOMOKU_POINT_LIMIT];
    draw(game, 0, least);
    for (int symmetry = 1; symmetry < GOMOKU_N_SYMMETRIES; symmetry++) {
        char picture[GOMOKU_POINT_LIMIT];
        draw(game, symmetry, picture);
        if (memcmp(picture, least, sizeof least) < 0)
            memcpy(least, picture, sizeof least);
    }
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, least, sizeof least);
    GomokuPuzzleKey key;
    g_strlcpy(key.text, sum, sizeof key.text);
    return key;
}

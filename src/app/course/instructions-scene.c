/* What the board shows during a challenge. */
#include "app/course/instructions.h"

#include "rules/shapes.h"

static void add_marks(GomokuScene *scene, const char *marks)
{
    g_auto(GStrv) words = g_strsplit(marks != NULL ? marks : "", " ", -1);
    for (int i = 0; words[i] != NULL; i++) {
        const bool warns = words[i][0] == '!';
        g_auto(GStrv) ends = g_strsplit(words[i] + warns, "-", 2);
        gomoku_scene_add_band(scene, gomoku_point_parse(ends[0]),
                              gomoku_point_parse(ends[ends[1] != NULL]),
                              warns ? GOMOKU_BAND_WARNING : GOMOKU_BAND_PLAIN);
    }
}

/* Numbers the lesson's line, for as long as the person follows it. */
static void add_guide(GomokuScene *scene, const GomokuAttempt *attempt, const char *text)
{
    const GomokuGame *start = &attempt->challenge.game;
    const int n_played = attempt->game.n_moves - start->n_moves;
    GomokuLine line = {0};
    if (text != NULL && gomoku_line_parse(&line, text) && n_played < line.length &&
        memcmp(line.moves, attempt->game.moves + start->n_moves, n_played * sizeof(GomokuPoint)) ==
            0)
        gomoku_scene_add_line(scene, line.moves, line.length, start->turn);
}

static void add_clue(GomokuScene *scene, const GomokuAttempt *attempt)
{
    if (attempt->challenge.goal == GOMOKU_GOAL_DEFEND) {
        gomoku_scene_add_line(scene, attempt->threat.moves, attempt->threat.length,
                              gomoku_color_other(attempt->game.turn));
        return;
    }
    GomokuRow rows[GOMOKU_N_DIRECTIONS];
    const int count = gomoku_find_joined_rows(&attempt->game, attempt->plan.moves[0], rows);
    for (int i = 0; i < count; i++)
        gomoku_scene_add_band(scene, rows[i].first, rows[i].last, GOMOKU_BAND_PLAIN);
}

/* The mover's own forbidden points. If it has none, the opponent's, to aim at. */
static void mark_bans(GomokuScene *scene, const GomokuGame *game, bool shows)
{
    const GomokuColor color = gomoku_rules_bind(&game->board.rules, game->turn)
                                  ? game->turn
                                  : gomoku_color_other(game->turn);
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        const bool is_open = shows && gomoku_board_holds(&game->board, point, GOMOKU_EMPTY);
        scene->bans[point] =
            (guint8)(is_open ? gomoku_board_find_ban(&game->board, point, color) : 0);
    }
}

static void number_line(GomokuScene *scene, const GomokuAttempt *attempt)
{
    const bool is_wrong = gomoku_attempt_is_wrong(attempt);
    const int first = attempt->n_correct + is_wrong;
    if (is_wrong && attempt->game.n_moves > attempt->n_correct)
        scene->signs[attempt->tried] = GOMOKU_SIGN_WRONG;
    scene->show_numbers = attempt->script.length > 1;
    /* The line through a five would strike its numbers out. */
    if (scene->show_numbers && scene->winning_row.length > 0) {
        gomoku_scene_add_band(scene, scene->winning_row.first, scene->winning_row.last,
                              is_wrong ? GOMOKU_BAND_WARNING : GOMOKU_BAND_PLAIN);
        scene->winning_row = (GomokuRow){0};
    }
    memset(scene->numbers, 0, sizeof scene->numbers);
    for (int i = first; i < attempt->game.n_moves; i++) {
        if (attempt->game.moves[i] != GOMOKU_PASS)
            scene->numbers[attempt->game.moves[i]] = (guint16)(i - first + 1);
    }
}

void gomoku_instructions_fill_scene(const GomokuInstructions *instructions,
                                    const GomokuAttempt *attempt, GomokuScene *scene)
{
    const GomokuGame *game = &attempt->game;
    const bool is_asking = attempt->phase == GOMOKU_PHASE_ASKING;
    const bool is_done =
        attempt->phase == GOMOKU_PHASE_ENDED && attempt->ruling == GOMOKU_RULING_SOLVES;
    gomoku_scene_init(scene, game);
    mark_bans(scene, game,
              game->result == GOMOKU_RESULT_NONE && (is_done || !instructions->hides_bans));
    if (is_asking && attempt->challenge.goal != GOMOKU_GOAL_PICK)
        scene->placing = game->turn;
    if (attempt->help == GOMOKU_HELP_SHOW || gomoku_attempt_is_wrong(attempt))
        number_line(scene, attempt);
    /* After a wrong choice the other offers stay, since the advice speaks of them. */
    gomoku_scene_add_step(scene,
                          gomoku_attempt_is_wrong(attempt) ? &attempt->challenge.procedure
                                                           : &attempt->procedure,
                          game);
    if (scene->placing == GOMOKU_EMPTY)
        scene->next_offer = 0;
    if (attempt->trap != GOMOKU_NO_POINT)
        gomoku_scene_add_band(scene, attempt->trap, attempt->trap, GOMOKU_BAND_WARNING);

    if (is_asking && attempt->help == GOMOKU_HELP_POINT)
        scene->hint = attempt->plan.moves[0];
    if (is_asking && attempt->help == GOMOKU_HELP_CLUE)
        add_clue(scene, attempt);
    else if (is_done)
        add_marks(scene, instructions->solved_marks);
    else if (game->n_moves == attempt->challenge.game.n_moves ||
             gomoku_instructions_gives_advice(attempt))
        add_marks(scene, instructions->marks);
    if (attempt->help == GOMOKU_HELP_NONE)
        add_guide(scene, attempt, instructions->line);
}

#include "coach/puzzles/attempt.h"

static void ask(GomokuAttempt *attempt)
{
    attempt->phase = GOMOKU_PHASE_ASKING;
    attempt->help = GOMOKU_HELP_NONE;
    attempt->n_correct = attempt->game.n_moves;
}

static void plan_from_start(GomokuAttempt *attempt)
{
    const GomokuChallenge *challenge = &attempt->challenge;
    attempt->has_proof = challenge->proof.length > 0;
    attempt->plan = attempt->has_proof
                        ? challenge->proof
                        : (GomokuLine){.length = 1, .moves = {challenge->answers[0]}};
}

void gomoku_attempt_start(GomokuAttempt *attempt, const GomokuChallenge *challenge)
{
    *attempt = (GomokuAttempt){
        .challenge = *challenge,
        .game = challenge->game,
        .procedure = challenge->procedure,
        .tried = GOMOKU_NO_POINT,
        .trap = GOMOKU_NO_POINT,
    };
    plan_from_start(attempt);
    ask(attempt);
    if (attempt->challenge.goal == GOMOKU_GOAL_LOOK) {
        attempt->phase = GOMOKU_PHASE_ENDED;
        attempt->ruling = GOMOKU_RULING_SOLVES;
    }
}

bool gomoku_attempt_is_solved(const GomokuAttempt *attempt)
{
    return attempt->ruling == GOMOKU_RULING_SOLVES && attempt->help != GOMOKU_HELP_SHOW;
}

bool gomoku_attempt_is_wrong(const GomokuAttempt *attempt)
{
    return attempt->ruling >= GOMOKU_RULING_LOSES;
}

bool gomoku_attempt_check(const GomokuAttempt *attempt, GomokuPoint point, GError **error)
{
    GomokuGame trial = attempt->game;
    GomokuProcedure procedure = attempt->procedure;
    if (attempt->challenge.goal == GOMOKU_GOAL_PICK &&
        gomoku_point_is_on_board(point, trial.board.rules.size))
        return true;
    return gomoku_procedure_act(&procedure, &trial, point, error);
}

static void take_back(GomokuAttempt *attempt)
{
    gomoku_game_rewind(&attempt->game, attempt->n_correct);
    attempt->procedure = attempt->challenge.procedure;
    attempt->ruling = GOMOKU_RULING_NONE;
    attempt->trap = GOMOKU_NO_POINT;
    ask(attempt);
}

void gomoku_attempt_retry(GomokuAttempt *attempt)
{
    const GomokuChallenge challenge = attempt->challenge;
    if (gomoku_attempt_is_wrong(attempt))
        take_back(attempt);
    else
        gomoku_attempt_start(attempt, &challenge);
}

static void start_script(GomokuAttempt *attempt, const GomokuPoint *moves, int n_moves)
{
    attempt->script.length = attempt->n_played = 0;
    gomoku_line_append(&attempt->script, moves, n_moves);
    attempt->phase = n_moves > 0 ? GOMOKU_PHASE_PLAYING : GOMOKU_PHASE_ENDED;
    attempt->trap = gomoku_find_trap(&attempt->game);
}

/* The opponent makes the line's first move, and the rest is what the person has yet to find. */
static void play_on(GomokuAttempt *attempt, const GomokuPoint *line, int length)
{
    GomokuLine rest = {0};
    gomoku_line_append(&rest, line + 1, length - 1);
    start_script(attempt, line, 1);
    attempt->plan = rest;
    attempt->has_proof = attempt->ruling == GOMOKU_RULING_WINS;
}

static void settle(GomokuAttempt *attempt, GomokuRuling ruling)
{
    attempt->ruling = ruling;
    attempt->phase = GOMOKU_PHASE_ENDED;
}

int gomoku_attempt_count_acts(const GomokuAttempt *attempt)
{
    return MAX(attempt->game.n_moves - attempt->challenge.game.n_moves,
               attempt->procedure.n_acts - attempt->challenge.procedure.n_acts);
}

static void place_stone(GomokuAttempt *attempt)
{
    const GomokuChallenge *challenge = &attempt->challenge;
    if (gomoku_attempt_count_acts(attempt) < challenge->n_answers)
        attempt->help = GOMOKU_HELP_NONE;
    else
        settle(attempt, GOMOKU_RULING_SOLVES);
}

void gomoku_attempt_play(GomokuAttempt *attempt, GomokuPoint point)
{
    const GomokuChallenge *challenge = &attempt->challenge;
    const bool is_answer = gomoku_challenge_has_answer(challenge, point);
    attempt->tried = point;
    attempt->help = GOMOKU_HELP_NONE;
    attempt->ruling = GOMOKU_RULING_NONE;
    if (challenge->goal == GOMOKU_GOAL_PICK) {
        /* A wrong guess moves nothing, so the next can follow at once. */
        attempt->ruling = is_answer ? GOMOKU_RULING_SOLVES : GOMOKU_RULING_MISSES;
        attempt->phase = is_answer ? GOMOKU_PHASE_ENDED : GOMOKU_PHASE_ASKING;
        return;
    }

    gomoku_procedure_act(&attempt->procedure, &attempt->game, point, NULL);
    if (challenge->goal == GOMOKU_GOAL_PLACE) {
        place_stone(attempt);
    } else if (gomoku_game_get_winner(&attempt->game) != GOMOKU_EMPTY ||
               (is_answer && challenge->goal != GOMOKU_GOAL_WIN)) {
        settle(attempt, GOMOKU_RULING_SOLVES);
    } else if (attempt->has_proof && point == attempt->plan.moves[0]) {
        attempt->ruling = GOMOKU_RULING_WINS;
        play_on(attempt, attempt->plan.moves + 1, attempt->plan.length - 1);
    } else {
        attempt->phase = GOMOKU_PHASE_THINKING;
    }
}

void gomoku_attempt_hint(GomokuAttempt *attempt)
{
    GomokuRow rows[GOMOKU_N_DIRECTIONS];
    const GomokuGoal goal = attempt->challenge.goal;
    const bool is_first = attempt->help == GOMOKU_HELP_NONE;
    attempt->help = GOMOKU_HELP_POINT;
    if (is_first && goal == GOMOKU_GOAL_DEFEND) {
        attempt->help = GOMOKU_HELP_CLUE;
        attempt->phase = GOMOKU_PHASE_THINKING;
    } else if (is_first && goal == GOMOKU_GOAL_WIN &&
               gomoku_find_joined_rows(&attempt->game, attempt->plan.moves[0], rows) > 0) {
        attempt->help = GOMOKU_HELP_CLUE;
    }
}

void gomoku_attempt_show(GomokuAttempt *attempt)
{
    const GomokuChallenge *challenge = &attempt->challenge;
    take_back(attempt);
    attempt->help = GOMOKU_HELP_SHOW;
    attempt->tried = attempt->plan.moves[0];
    if (challenge->goal == GOMOKU_GOAL_PICK) {
        settle(attempt, GOMOKU_RULING_SOLVES);
    } else if (challenge->goal >= GOMOKU_GOAL_PLAY) {
        attempt->ruling = GOMOKU_RULING_SOLVES;
        start_script(attempt, challenge->answers,
                     challenge->goal == GOMOKU_GOAL_PLACE ? challenge->n_answers : 1);
    } else if (attempt->has_proof) {
        attempt->ruling = GOMOKU_RULING_WINS;
        start_script(attempt, attempt->plan.moves, attempt->plan.length);
    } else {
        attempt->phase = GOMOKU_PHASE_THINKING;
    }
}

static void prepare_show(GomokuAttempt *attempt, GomokuEngine *engine, const GomokuLimits *limits)
{
    const GomokuPoint move = attempt->plan.moves[0];
    GomokuGame after = attempt->game;
    GomokuJudgement judgement;
    gomoku_game_play(&after, move, NULL);
    gomoku_check_answer(engine, limits, &after, attempt->challenge.goal, move, &judgement);
    if (judgement.line.length == 0)
        gomoku_predict_line(engine, limits, &after, &judgement.line);
    attempt->ruling = judgement.ruling;
    start_script(attempt, &move, 1);
    gomoku_line_append(&attempt->script, judgement.line.moves, judgement.line.length);
}

/* Without a proof the person still needs a good move for the hint, after the opponent's. */
static void plan_by_search(const GomokuAttempt *attempt, GomokuEngine *engine,
                           const GomokuLimits *limits, GomokuLine *line)
{
    GomokuGame after = attempt->game;
    GomokuLine next;
    gomoku_game_play(&after, line->moves[0], NULL);
    gomoku_predict_line(engine, limits, &after, &next);
    line->length = 1;
    gomoku_line_append(line, next.moves, next.length);
}

static bool makes_five(const GomokuGame *game, GomokuPoint point, GomokuColor color)
{
    return point >= 0 && gomoku_board_makes_five(&game->board, point, color);
}

/* Then the task is to see it, and a slower win is no answer. */
static bool starts_with_five(const GomokuChallenge *challenge)
{
    return makes_five(&challenge->game, challenge->answers[0], challenge->game.turn);
}

void gomoku_attempt_think(GomokuAttempt *attempt, GomokuEngine *engine, const GomokuLimits *limits)
{
    if (attempt->help == GOMOKU_HELP_SHOW) {
        prepare_show(attempt, engine, limits);
        return;
    }
    if (attempt->help == GOMOKU_HELP_CLUE) {
        gomoku_find_pending_threat(engine, limits, &attempt->game, &attempt->threat);
        attempt->help = attempt->threat.length > 0 ? GOMOKU_HELP_CLUE : GOMOKU_HELP_POINT;
        attempt->phase = GOMOKU_PHASE_ASKING;
        return;
    }

    GomokuJudgement judgement;
    gomoku_check_answer(engine, limits, &attempt->game, attempt->challenge.goal,
                        attempt->plan.moves[0], &judgement);
    if (judgement.ruling != GOMOKU_RULING_LOSES && attempt->challenge.goal == GOMOKU_GOAL_WIN &&
        starts_with_five(&attempt->challenge))
        judgement = (GomokuJudgement){.ruling = GOMOKU_RULING_MISSES};
    attempt->ruling = judgement.ruling;
    if (judgement.ruling == GOMOKU_RULING_LIKELY_WINS)
        plan_by_search(attempt, engine, limits, &judgement.line);
    if (judgement.ruling == GOMOKU_RULING_WINS || judgement.ruling == GOMOKU_RULING_LIKELY_WINS)
        play_on(attempt, judgement.line.moves, judgement.line.length);
    else
        start_script(attempt, judgement.line.moves, judgement.line.length);
}

/* Every move of a trapped player loses alike, and the solver's may lie in a far corner. */
static GomokuPoint choose_move_near(const GomokuGame *game, GomokuPoint trap, GomokuPoint move)
{
    if (makes_five(game, move, GOMOKU_BLACK) || makes_five(game, move, GOMOKU_WHITE))
        return move;
    int least = G_MAXINT;
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        const int distance = ABS(gomoku_point_column(point) - gomoku_point_column(trap)) +
                             ABS(gomoku_point_row(point) - gomoku_point_row(trap));
        if (distance < least && gomoku_board_holds(&game->board, point, GOMOKU_EMPTY) &&
            gomoku_game_get_ban(game, point) == GOMOKU_BAN_NONE &&
            !makes_five(game, point, gomoku_color_other(game->turn))) {
            least = distance;
            move = point;
        }
    }
    return move;
}

void gomoku_attempt_step(GomokuAttempt *attempt)
{
    const GomokuPoint trap = gomoku_find_trap(&attempt->game);
    GomokuPoint move = attempt->script.moves[attempt->n_played++];
    if (trap != GOMOKU_NO_POINT) {
        attempt->trap = trap;
        move = choose_move_near(&attempt->game, trap, move);
    }
    gomoku_procedure_act(&attempt->procedure, &attempt->game, move, NULL);
    if (attempt->n_played < attempt->script.length)
        return;

    if (attempt->help == GOMOKU_HELP_SHOW || gomoku_attempt_is_wrong(attempt))
        attempt->phase = GOMOKU_PHASE_ENDED;
    else if (attempt->game.result == GOMOKU_RESULT_NONE)
        ask(attempt);
    else /* an attack that was only promising has come to nothing */
        settle(attempt, GOMOKU_RULING_MISSES);
    if (attempt->ruling == GOMOKU_RULING_MISSES && attempt->challenge.goal == GOMOKU_GOAL_WIN) {
        attempt->n_correct = attempt->challenge.game.n_moves;
        plan_from_start(attempt);
    }
}

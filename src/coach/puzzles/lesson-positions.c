#include "coach/puzzles/lesson-positions.h"

#define SOOSORV(points)                                                                            \
    GOMOKU_PRESET_RENJU, .black = "", .white = "", .opening = GOMOKU_OPENING_SOOSORV_8,            \
                         .n_declared = 3, .acts = points

static const GomokuLessonPosition positions[] = {
    {"first-stone", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "", "", GOMOKU_GOAL_PLACE,
     .answers = "h8"},
    {"five-across", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "f8 g8 h8 i8", "e8 g7 h9 i7",
     GOMOKU_GOAL_PLAY, .answers = "j8", .marks = "f8-i8"},
    {"five-with-gap", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "f6 g7 i9 j10", "g8 h7 i8 f9",
     GOMOKU_GOAL_PLAY, .answers = "h8", .marks = "f6-j10"},
    {"five-unmarked", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "i6 i7 i8 i9 g8 h7",
     "i10 h8 j7 h9 g7 j9", GOMOKU_GOAL_PLAY, .answers = "i5"},

    {"block-four", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "f9 h8 i8 g7", "g9 h9 i9 j9",
     GOMOKU_GOAL_PLAY, .answers = "k9", .marks = "!g9-j9"},
    {"block-split-four", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "g8 h9 i9 g7", "f10 g9 i7 j6",
     GOMOKU_GOAL_PLAY, .answers = "h8", .marks = "!f10-j6"},
    {"win-first", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "g8 h8 i8 j8 f6", "f8 g6 h6 i6 j6",
     GOMOKU_GOAL_PLAY, .answers = "k8", .marks = "!g6-j6"},
    {"open-four", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "g8 h8 i8", "g7 h9 j10", GOMOKU_GOAL_WIN,
     .answers = "j8 f8", .marks = "g8-i8"},

    {"block-three", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "h8 i7 f6", "g9 h9 i9", GOMOKU_GOAL_PLAY,
     .answers = "f9 j9", .marks = "!g9-i9"},
    {"block-split-three", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "g7 h5 i10", "f8 g8 i8",
     GOMOKU_GOAL_PLAY, .answers = "h8 e8 j8", .marks = "!f8-i8"},
    {"which-three", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "e10 f10 g10 i6 j7 k8",
     "d10 e8 h9 k6 g5 f12", GOMOKU_GOAL_PICK, .answers = "j7 i6 k8", .solved_marks = "i6-k8 !d10"},
    {"double-three", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "f8 g8 h6 h7", "f6 j10 i5 e10",
     GOMOKU_GOAL_WIN, .answers = "h8", .marks = "f8-g8 h6-h7"},

    {"six-freestyle", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "e8 f8 g8 i8 j8", "d8 k8 g7 h9 i6",
     GOMOKU_GOAL_PLAY, .answers = "h8", .marks = "e8-j8"},
    {"six-exact", GOMOKU_PRESET_EXACT, GOMOKU_BLACK, "e8 f8 g8 i8 j8 j9 j10 j11",
     "d8 k8 j7 g7 h9 i6 f10 k10", GOMOKU_GOAL_PLAY, .answers = "j12", .marks = "!e8-j8"},
    {"six-renju-white", GOMOKU_PRESET_RENJU, GOMOKU_WHITE, "d8 k8 g7 h9 i6 f10", "e8 f8 g8 i8 j8",
     GOMOKU_GOAL_PLAY, .answers = "h8", .marks = "e8-j8"},

    {"ban-double-three", GOMOKU_PRESET_RENJU, GOMOKU_BLACK, "f8 g8 h6 h7", "f6 j10 i5 e10",
     GOMOKU_GOAL_PICK, .answers = "h8", .solved_marks = "!f8-h8 !h6-h8", .hides_bans = true},
    {"ban-double-four", GOMOKU_PRESET_RENJU, GOMOKU_BLACK, "f9 g9 h9 i6 i7 i8",
     "e9 i5 g7 k8 g11 j11", GOMOKU_GOAL_PICK, .answers = "i9", .solved_marks = "!f9-i9 !i6-i9",
     .hides_bans = true},
    {"ban-overline", GOMOKU_PRESET_RENJU, GOMOKU_BLACK, "e5 f6 h8 i9 j10", "d4 g8 h7 i7 f9",
     GOMOKU_GOAL_PICK, .answers = "g7", .solved_marks = "!e5-j10", .hides_bans = true},

    {"five-overrides", GOMOKU_PRESET_RENJU, GOMOKU_BLACK, "d8 e8 f8 g8 h6 h7 i9 j10",
     "c8 e10 f5 j7 k5 g11 l9 e6", GOMOKU_GOAL_PLAY, .answers = "h8",
     .marks = "d8-g8 !h6-h7 !i9-j10"},
    {"hemmed-three", GOMOKU_PRESET_RENJU, GOMOKU_BLACK, "f8 g8 h6 h7", "d8 j8 i5 f10",
     GOMOKU_GOAL_PLAY, .answers = "h8", .marks = "f8-g8 h6-h7", .solved_marks = "h6-h8 !d8 !j8"},
    {"unfinishable-three", GOMOKU_PRESET_RENJU, GOMOKU_BLACK, "e8 f8 g9 g10 g11 h6 h7",
     "g12 e10 j9 i5 f5 i11 k7", GOMOKU_GOAL_PLAY, .answers = "h8", .marks = "e8-f8 h6-h7",
     .solved_marks = "h6-h8 e8-h8 !g8-g11"},

    {"four-three", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "e8 f8 g8 h6 h7", "d8 f6 j10 i5 e10",
     GOMOKU_GOAL_WIN, .answers = "h8", .marks = "e8-g8 h6-h7"},
    {"four-three-unmarked", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "f6 g7 h8 j8 k7",
     "e5 g8 h7 i7 k10", GOMOKU_GOAL_WIN, .answers = "i9"},

    {"helpful-block", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "j7 j8 e6", "g9 h9 i9",
     GOMOKU_GOAL_PLAY, .answers = "j9", .marks = "!g9-i9 j7-j8", .solved_marks = "j7-j9"},
    {"helpful-block-unmarked", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "d6 e6 j8", "g7 h8 i9",
     GOMOKU_GOAL_PLAY, .answers = "f6", .solved_marks = "d6-f6"},

    {"together", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "g7 i7 g9", "c12 m13 l3", GOMOKU_GOAL_LOOK,
     .answers = "", .solved_marks = "g7-i7 g7-g9 g9-i7"},
    {"make-three", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "h8 i9", "h9 j8", GOMOKU_GOAL_PLAY,
     .answers = "g7 j10 f6 k11", .marks = "h8-i9"},
    {"two-lines", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "f8 g8 j10", "f7 f10 j7", GOMOKU_GOAL_PLAY,
     .answers = "h8", .marks = "f8-g8 j10", .solved_marks = "f8-h8 h8-j10"},

    {"chain-guided", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "e8 f8 g8 j10 k11 j9 k9",
     "d8 l12 f6 f10 j7 l8 i12", GOMOKU_GOAL_WIN, .answers = "h8", .line = "h8 i8 i9 g7 h9"},
    {"chain-alone", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "g6 g7 g8 i9 j9 h10 h11",
     "g5 k9 i7 j6 f11 j12 e8", GOMOKU_GOAL_WIN, .answers = "g9", .marks = "g6-g8"},

    {"stop-four-three", GOMOKU_PRESET_RENJU, GOMOKU_WHITE, "e8 f8 g8 h6 h7", "d8 f6 j10 e10",
     GOMOKU_GOAL_DEFEND, .answers = "h8", .marks = "!e8-g8 !h6-h7"},
    {"trap", GOMOKU_PRESET_RENJU, GOMOKU_WHITE, "f8 g8 h6 h7 m13", "j10 k11 l12 f6",
     GOMOKU_GOAL_WIN, .answers = "i9", .marks = "j10-l12"},
    {"build-trap", GOMOKU_PRESET_RENJU, GOMOKU_WHITE, "f8 g8 h6 m13 m7 e11 k4",
     "j10 k11 l12 j7 k7 l7", GOMOKU_GOAL_WIN, .answers = "i7", .marks = "j7-l7 j10-l12"},

    {"swap2-open", GOMOKU_PRESET_FREESTYLE, GOMOKU_BLACK, "", "", GOMOKU_GOAL_PLACE,
     .answers = "h8 i9 k7"},
    {"swap2-choose", GOMOKU_PRESET_FREESTYLE, GOMOKU_WHITE, "h8 i8", "b2", GOMOKU_GOAL_PICK,
     .answers = "h8 i8", .solved_marks = "h8-i8"},
    {"swap2-add", GOMOKU_PRESET_FREESTYLE, GOMOKU_WHITE, "h8 k7", "i9", GOMOKU_GOAL_PLACE,
     .answers = "h9 j9"},
    {"swap2-play-on", GOMOKU_PRESET_FREESTYLE, GOMOKU_WHITE, "h8 i8 j8", "i9 g10", GOMOKU_GOAL_PLAY,
     .answers = "g8 k8"},

    {"soosorv-open", SOOSORV(""), .goal = GOMOKU_GOAL_PLACE, .answers = "h8 h9 h10"},
    {"soosorv-fourth", SOOSORV("h8 h9 h10"), .goal = GOMOKU_GOAL_PLACE, .answers = "h7"},
    {"soosorv-mirror", SOOSORV("h8 h9 h10 h7 i9"), .goal = GOMOKU_GOAL_PICK, .answers = "g9",
     .marks = "h1-h15", .solved_marks = "h1-h15 !g9"},
    {"soosorv-offer", SOOSORV("h8 h9 h10 h7"), .goal = GOMOKU_GOAL_PLACE, .answers = "i9 j10 j8"},
    {"soosorv-select", SOOSORV("h8 h9 h10 h7 i9 m4 j10"), .goal = GOMOKU_GOAL_PLAY,
     .answers = "m4"},
    {"soosorv-sixth", SOOSORV("h8 h9 h10 h7 i9 m4 j10 m4"), .goal = GOMOKU_GOAL_PLACE,
     .answers = "g8"},
};

const GomokuLessonPosition *gomoku_lesson_position_find(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
        if (g_str_equal(positions[i].name, name))
            return &positions[i];
    }
    return NULL;
}

/* Makes the decisions that come between the points, and after the last of them. */
static bool start_procedure(const GomokuLessonPosition *position, GomokuChallenge *challenge)
{
    GomokuLine points = {0};
    challenge->procedure.opening = position->opening;
    bool is_legal = position->acts == NULL || gomoku_line_parse(&points, position->acts);
    for (int n_done = 0; is_legal;) {
        const GomokuStep *step = gomoku_procedure_get_step(&challenge->procedure);
        GomokuAct act = step->actor == GOMOKU_BLACK ? GOMOKU_TAKE_BLACK : GOMOKU_TAKE_WHITE;
        if (step->kind == GOMOKU_STEP_DECLARE)
            act = gomoku_act_declare(position->n_declared);
        else if (step->kind != GOMOKU_STEP_SWAP && n_done == points.length)
            break;
        else if (step->kind != GOMOKU_STEP_SWAP)
            act = points.moves[n_done++];
        is_legal = gomoku_procedure_act(&challenge->procedure, &challenge->game, act, NULL);
    }
    return is_legal;
}

void gomoku_lesson_position_set_up(const GomokuLessonPosition *position, GomokuChallenge *challenge)
{
    const GomokuRules rules = gomoku_rules_from_preset(position->rules);
    GomokuBoard board;
    GomokuLine answers = {0};
    gomoku_board_init(&board, &rules);
    if (!gomoku_board_put_stones(&board, position->black, GOMOKU_BLACK) ||
        !gomoku_board_put_stones(&board, position->white, GOMOKU_WHITE) ||
        !gomoku_line_parse(&answers, position->answers) || answers.length > GOMOKU_MAX_ANSWERS)
        g_assert_not_reached();

    *challenge = (GomokuChallenge){.goal = position->goal, .n_answers = answers.length};
    gomoku_game_init_from_board(&challenge->game, &board, position->turn);
    memcpy(challenge->answers, answers.moves, answers.length * sizeof(GomokuPoint));
    if (!start_procedure(position, challenge))
        g_assert_not_reached();
}

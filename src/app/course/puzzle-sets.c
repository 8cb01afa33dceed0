#include "app/course/puzzle-sets.h"

#include "app/wording/faults.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    const char *summary;
} sets[GOMOKU_N_PUZZLE_SETS] = {
    [GOMOKU_PUZZLES_WIN_IN_ONE] = {N_("Win in One"), N_("Spot the five")},
    [GOMOKU_PUZZLES_BLOCKS] = {N_("Block in Time"), N_("Stop a four or a three")},
    [GOMOKU_PUZZLES_WIN_IN_TWO] = {N_("Win in Two"), N_("One good move, then five")},
    [GOMOKU_PUZZLES_WIN_IN_THREE] = {N_("Win in Three"), N_("Start with a four")},
    [GOMOKU_PUZZLES_SHORT_CHAINS] = {N_("Short Chains"), N_("A few fours in the right order")},
    [GOMOKU_PUZZLES_DEFENCES] = {N_("The Only Defence"), N_("Every other move loses")},
    [GOMOKU_PUZZLES_OVERLINES] = {N_("Six Is Too Many"), N_("Where only exactly five wins")},
    [GOMOKU_PUZZLES_FORBIDDEN] = {N_("Renju Detours"), N_("Win around your forbidden points")},
    [GOMOKU_PUZZLES_THREES] = {N_("Wins by Threes"), N_("When fours are not enough")},
    [GOMOKU_PUZZLES_TRAPS] = {N_("Renju Traps"), N_("Aim at Black’s forbidden points")},
    [GOMOKU_PUZZLES_LONG_CHAINS] = {N_("Long Chains"), N_("See six moves ahead, or more")},
    [GOMOKU_OWN_PUZZLES] = {N_("From Your Games"), N_("Wins you missed in games you reviewed")},
};

const char *gomoku_puzzle_set_get_title(GomokuPuzzleSet set)
{
    return set.kind == GOMOKU_FAULT_PUZZLES ? gomoku_fault_get_title(set.weakness->kind)
                                            : _(sets[set.kind].title);
}

const char *gomoku_puzzle_set_get_summary(GomokuPuzzleSet set)
{
    return _(sets[set.kind].summary);
}

int gomoku_puzzle_set_count(GomokuPuzzleSet set)
{
    if (set.kind == GOMOKU_FAULT_PUZZLES)
        return (int)set.weakness->faults->len;
    int count = (int)gomoku_progress_get_own_puzzles(set.progress)->len;
    if (set.kind != GOMOKU_OWN_PUZZLES)
        gomoku_puzzles_get(set.kind, &count);
    return count;
}

static const GomokuOwnPuzzle *get_own(GomokuPuzzleSet set, int index)
{
    return g_ptr_array_index(gomoku_progress_get_own_puzzles(set.progress), index);
}

static const GomokuFault *get_fault(GomokuPuzzleSet set, int index)
{
    return &g_array_index(set.weakness->faults, GomokuFault, index);
}

const GomokuPuzzle *gomoku_puzzle_set_get_puzzle(GomokuPuzzleSet set, int index)
{
    int count = 0;
    return set.kind < GOMOKU_N_PUZZLE_KINDS ? gomoku_puzzles_get(set.kind, &count) + index : NULL;
}

GomokuPuzzleKey gomoku_puzzle_set_get_key(GomokuPuzzleSet set, int index)
{
    if (set.kind == GOMOKU_FAULT_PUZZLES)
        return gomoku_puzzle_key(&get_fault(set, index)->challenge.game);
    if (set.kind == GOMOKU_OWN_PUZZLES)
        return get_own(set, index)->key;
    GomokuPuzzleKey key;
    g_strlcpy(key.text, gomoku_puzzle_set_get_puzzle(set, index)->key, sizeof key.text);
    return key;
}

static char *describe_task(const GomokuPuzzle *puzzle)
{
    const int length = puzzle->length;
    switch (puzzle->kind) {
    case GOMOKU_PUZZLES_WIN_IN_ONE:
        return g_strdup(_("One more stone makes five in a row. Where does it go?"));
    case GOMOKU_PUZZLES_BLOCKS:
        return g_strdup(_("Your opponent is about to win. Find the threat, and block it."));
    case GOMOKU_PUZZLES_DEFENCES:
        return g_strdup(_("Your opponent threatens to win, and only one move stops it."));
    case GOMOKU_PUZZLES_OVERLINES:
        return g_strdup_printf(
            ngettext("Six in a row wins for nobody here. You can make exactly five in %d move.",
                     "Six in a row wins for nobody here. You can make exactly five in %d moves.",
                     length),
            length);
    case GOMOKU_PUZZLES_FORBIDDEN:
        return g_strdup_printf(
            ngettext("The quickest way is forbidden to Black. You can still make five in %d move.",
                     "The quickest way is forbidden to Black. You can still make five in %d moves.",
                     length),
            length);
    case GOMOKU_PUZZLES_THREES:
        return g_strdup(_("Fours alone will not do it. Use threes as well, and go on to five."));
    case GOMOKU_PUZZLES_TRAPS:
        return g_strdup(_("Win with fours, by making one that Black is not allowed to block."));
    default:
        return g_strdup_printf(
            ngettext("You can make five in %d move, whatever your opponent does.",
                     "You can make five in %d moves, whatever your opponent does.", length),
            length);
    }
}

GomokuInstructions gomoku_puzzle_set_load(GomokuPuzzleSet set, int index,
                                          GomokuChallenge *challenge)
{
    if (set.kind == GOMOKU_FAULT_PUZZLES) {
        const GomokuFault *fault = get_fault(set, index);
        *challenge = fault->challenge;
        return (GomokuInstructions){.prompt = gomoku_fault_describe_task(fault),
                                    .praise = g_strdup(gomoku_fault_get_praise(fault->kind))};
    }
    if (set.kind == GOMOKU_OWN_PUZZLES) {
        *challenge = get_own(set, index)->challenge;
        return (GomokuInstructions){
            .prompt =
                g_strdup(_("This position is from one of your games. Can you find the win now?"))};
    }
    const GomokuPuzzle *puzzle = gomoku_puzzle_set_get_puzzle(set, index);
    gomoku_puzzle_set_up(puzzle, challenge);
    return (GomokuInstructions){.prompt = describe_task(puzzle)};
}

bool gomoku_puzzle_set_is_solved(GomokuPuzzleSet set, int index)
{
    return gomoku_progress_is_done(set.progress, gomoku_puzzle_set_get_key(set, index).text);
}

int gomoku_puzzle_set_count_solved(GomokuPuzzleSet set)
{
    int n_solved = 0;
    for (int i = gomoku_puzzle_set_count(set) - 1; i >= 0; i--)
        n_solved += gomoku_puzzle_set_is_solved(set, i);
    return n_solved;
}

int gomoku_puzzle_set_find_next(GomokuPuzzleSet set)
{
    const int count = gomoku_puzzle_set_count(set);
    for (int i = 0; i < count; i++) {
        if (!gomoku_puzzle_set_is_solved(set, i))
            return i;
    }
    return -1;
}

char *gomoku_puzzle_set_describe_progress(GomokuPuzzleSet set)
{
    const int n_solved = gomoku_puzzle_set_count_solved(set);
    return g_strdup_printf(ngettext("%d of %d solved", "%d of %d solved", n_solved), n_solved,
                           gomoku_puzzle_set_count(set));
}

#include "record/formats/move-text.h"

#include "record/details.h"
#include "record/formats/flat.h"
#include "record/formats/reading.h"
#include "record/formats/typed-game.h"
#include "record/formats/words.h"
#include "record/text.h"

#include <glib/gi18n-lib.h>

enum {
    QUOTED_LENGTH = 30,
    WRAPPED_LENGTH = 60, /* a shorter line was ended on purpose */
    MOVES_IN_AN_OPENING = 3,
    FULL_WIDTH_FIRST = 0xff01,
    FULL_WIDTH_LAST = 0xff5e,
};

typedef struct {
    const char *text; /* whole, while `lines` is cut up; offsets are the same in both */
    const char *lines;
    GPtrArray *games;
    GomokuReadCounts counts;

    GomokuTypedGame *game;
    bool is_over; /* a result has been read */
    bool has_failed;
    bool has_warned;
    int last_number;
    const char *prose; /* the first of the lines of text since the last move */
    bool prose_follows_blank;
    bool after_blank;
    bool after_joined_line;
} Reader;

/* What a line holds. */
typedef struct {
    int n_moves;
    int n_closing_moves; /* after the last other word */
    GomokuPoint first_move;
    int first_number;
    bool starts_with_prose;
    bool is_one_run;
    GomokuWord last_other;
} LineScan;

static LineScan scan_line(const char *line)
{
    LineScan scan = {.first_number = -1};
    GomokuWords words = gomoku_words_start(line);
    for (GomokuWord word; scan.n_moves <= GOMOKU_MAX_NODES &&
                          (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;) {
        if (word.kind == GOMOKU_WORD_NUMBER && scan.n_moves == 0) {
            scan.first_number = word.value;
        } else if (word.kind == GOMOKU_WORD_MOVE) {
            scan.n_closing_moves++;
            if (scan.n_moves++ == 0) {
                scan.first_move = word.value;
                scan.is_one_run = word.start == line && *words.run_end == '\0';
            }
        } else if (word.kind == GOMOKU_WORD_OTHER) {
            scan.starts_with_prose |= scan.n_moves == 0;
            scan.n_closing_moves = 0;
            scan.last_other = word;
        }
    }
    return scan;
}

static int count_moves(const Reader *reader)
{
    return (int)reader->game->moves->len;
}

static const char *in_text(const Reader *reader, const char *in_lines)
{
    return reader->text + (in_lines - reader->lines);
}

static void start_game(Reader *reader)
{
    if (reader->game != NULL)
        g_ptr_array_add(reader->games, gomoku_typed_game_finish(reader->game));
    reader->game = gomoku_typed_game_new();
    reader->is_over = reader->has_warned = false;
    reader->last_number = 0;
    reader->counts.n_games++;
}

/* Text after moves may close that game or open the next, so it waits until that is known. */
static void place_prose(Reader *reader, const char *end_in_text)
{
    if (reader->prose != NULL)
        gomoku_typed_game_add_text(reader->game, in_text(reader, reader->prose), end_in_text);
    reader->prose = NULL;
}

static void give_up(Reader *reader, const char *start, const char *end)
{
    g_autofree char *word = g_strndup(start, end - start);
    g_autofree char *quote = gomoku_text_dup_line(word, QUOTED_LENGTH);
    g_autofree char *cause = g_strdup_printf(_("“%s” is not a point such as H8"), quote);
    gomoku_reading_give_up(reader->game->record, count_moves(reader) + 1, cause,
                           in_text(reader, start));
    reader->has_failed = true;
    reader->prose = NULL;
}

/* Numbers count moves or pairs of them. A gap means that a move is missing. */
static void check_number(Reader *reader, int number)
{
    const int move = count_moves(reader) + 1;
    const int step = number - reader->last_number;
    if (step != 0 && step != 1 && number != move && !reader->has_warned) {
        gomoku_record_warn(reader->game->record,
                           _("Move %d is numbered %d, so a move may be missing"), move, number);
        reader->has_warned = true;
    }
    reader->last_number = number;
}

static void read_moves(Reader *reader, const char *line)
{
    GomokuWords words = gomoku_words_start(line);
    for (GomokuWord word; !reader->has_failed &&
                          gomoku_reading_check_limits(&reader->counts, NULL) &&
                          (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;) {
        if (word.kind == GOMOKU_WORD_MOVE) {
            if (reader->is_over)
                start_game(reader);
            gomoku_typed_game_add_move(reader->game, word.value);
            reader->counts.n_nodes++;
        } else if (word.kind == GOMOKU_WORD_NUMBER && !reader->is_over) {
            check_number(reader, word.value);
        } else if (word.kind == GOMOKU_WORD_RESULT) {
            gomoku_record_set_result(reader->game->record, word.value);
            reader->is_over = count_moves(reader) > 0;
        } else if (word.kind == GOMOKU_WORD_COMMENT) {
            gomoku_typed_game_add_text(reader->game, word.start + 1, word.end);
        } else if (word.kind == GOMOKU_WORD_OTHER) {
            give_up(reader, word.start, word.end);
        }
    }
}

/* Short, with a letter and a digit, as "hh8" or "j1O". */
static bool looks_mistyped(const char *line, const LineScan *scan)
{
    enum { LONGEST_TYPO = 4 };
    const GomokuWord *word = &scan->last_other;
    const size_t length = word->end - word->start;
    return length <= LONGEST_TYPO && strcspn(word->start, "0123456789") < length &&
           word->start == line + strspn(line, "0123456789.) \t") && *word->end == '\0';
}

static void read_prose(Reader *reader, const char *line, const LineScan *scan)
{
    const bool is_suspect =
        scan->n_moves >= 2 || looks_mistyped(line, scan) ||
        (scan->first_number > 0 && scan->first_number == reader->last_number + 1);
    if (count_moves(reader) == 0) {
        gomoku_typed_game_add_text(reader->game, line, line + strlen(line));
        if (is_suspect && !reader->has_warned) {
            g_autofree char *quote = gomoku_text_dup_line(line, QUOTED_LENGTH);
            gomoku_record_warn(reader->game->record, _("“%s” is taken as a title, not as moves"),
                               quote);
            reader->has_warned = true;
        }
    } else if (is_suspect && !reader->is_over && reader->prose == NULL) {
        read_moves(reader, line);
    } else if (reader->prose == NULL) {
        reader->prose = line;
        reader->prose_follows_blank = reader->after_blank;
    }
}

static bool opens_another_game(const Reader *reader, const LineScan *scan)
{
    if (count_moves(reader) == 0)
        return false;
    const bool is_long = scan->n_moves >= MOVES_IN_AN_OPENING;
    const bool is_numbered_on = scan->first_number > 1 && reader->last_number > 0;
    return reader->is_over || (scan->first_number == 1 && reader->last_number > 1) ||
           (reader->prose != NULL && reader->prose_follows_blank && !is_numbered_on) ||
           (is_long && scan->is_one_run && reader->after_joined_line) ||
           (is_long && count_moves(reader) >= MOVES_IN_AN_OPENING && !is_numbered_on &&
            scan->first_move == g_array_index(reader->game->moves, GomokuPoint, 0));
}

static void read_line(Reader *reader, const char *line)
{
    if (gomoku_typed_game_read_tag(NULL, line)) {
        place_prose(reader, in_text(reader, line));
        if (count_moves(reader) > 0)
            start_game(reader);
        gomoku_typed_game_read_tag(reader->game, line);
        return;
    }
    if (line[0] == '#' && g_ascii_isspace(line[1])) {
        gomoku_typed_game_add_text(reader->game, line + 2, line + strlen(line));
        return;
    }

    const LineScan scan = scan_line(line);
    /* As in "Our game: h8 i9". */
    const char *colon = scan.starts_with_prose ? strchr(scan.last_other.end, ':') : NULL;
    const bool has_label = colon != NULL && scan.n_closing_moves >= 2 &&
                           scan.n_moves <= scan.n_closing_moves + 1 &&
                           scan_line(colon + 1).n_moves == scan.n_closing_moves;
    if (scan.starts_with_prose && !has_label) {
        read_prose(reader, line, &scan);
        return;
    }

    if (scan.n_moves > 0 && opens_another_game(reader, &scan))
        start_game(reader);
    else if (scan.n_moves > 0 && reader->prose != NULL)
        give_up(reader, reader->prose, reader->prose + strlen(reader->prose));
    if (scan.n_moves > 0)
        place_prose(reader, in_text(reader, line));
    if (has_label && !reader->has_failed)
        gomoku_typed_game_add_text(reader->game, line, colon);
    /* A date or a page number alone is no move's number. */
    if (scan.n_moves > 0 || scan.first_number < 0)
        read_moves(reader, has_label ? colon + 1 : line);
    reader->after_joined_line =
        scan.is_one_run && scan.n_moves >= MOVES_IN_AN_OPENING && strlen(line) < WRAPPED_LENGTH;
}

/* East Asian keyboards type wide letters and digits. */
static char *dup_narrowed(const char *text)
{
    GString *narrow = g_string_sized_new(strlen(text));
    for (const char *lead = NULL; (lead = strchr(text, '\xef')) != NULL;
         text = g_utf8_next_char(lead)) {
        const gunichar c = g_utf8_get_char(lead);
        const bool is_wide = c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST;
        g_string_append_len(narrow, text, lead - text);
        g_string_append_unichar(narrow, is_wide ? c - FULL_WIDTH_FIRST + '!' : c);
    }
    g_string_append(narrow, text);
    return g_string_free(narrow, FALSE);
}

GPtrArray *gomoku_move_text_read(const char *text, GError **error)
{
    g_autofree char *narrow = dup_narrowed(text);
    g_autofree char *lines = g_strdup(narrow);
    g_autoptr(GPtrArray) games = gomoku_reading_new_list();
    Reader reader = {.text = narrow, .lines = lines, .games = games};
    start_game(&reader);
    char *cursor = lines;
    for (char *line = NULL; !reader.has_failed &&
                            gomoku_reading_check_limits(&reader.counts, NULL) &&
                            (line = gomoku_text_take_line(&cursor)) != NULL;) {
        line = g_strchomp(line + strspn(line, " \t"));
        if (line[0] != '\0')
            read_line(&reader, line);
        reader.after_blank = line[0] == '\0';
    }
    place_prose(&reader, narrow + strlen(narrow));
    const bool names_a_board = gomoku_node_get(reader.game->record->root, "SZ") != NULL;
    g_ptr_array_add(games, gomoku_typed_game_finish(reader.game));

    if (reader.counts.n_nodes == 0 && !names_a_board) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            _("There is no game here: expected SGF, a .psq or .lib file, or moves "
                              "such as “h8 i9”"));
        return NULL;
    }
    return gomoku_reading_check_limits(&reader.counts, error) ? g_steal_pointer(&games) : NULL;
}

/* Only where the moves alone would be read as another game. */
static void write_tags(GString *text, const GomokuRecord *record, const GomokuGame *game)
{
    static const char *const results[] = {[GOMOKU_RESULT_BLACK] = "1-0",
                                          [GOMOKU_RESULT_WHITE] = "0-1",
                                          [GOMOKU_RESULT_DRAW] = "1/2-1/2"};
    GomokuRules rules = game->board.rules;
    rules.size = GOMOKU_STANDARD_SIZE;
    const bool is_freestyle = gomoku_rules_get_preset(&rules) == GOMOKU_PRESET_FREESTYLE;
    const GomokuResult declared =
        game->result == GOMOKU_RESULT_NONE ? gomoku_record_read_result(record) : GOMOKU_RESULT_NONE;
    if (is_freestyle && game->board.rules.size == GOMOKU_STANDARD_SIZE &&
        declared == GOMOKU_RESULT_NONE && game->n_moves > 0)
        return;

    g_autofree char *name = gomoku_rules_to_string(&rules);
    if (!is_freestyle || gomoku_record_states_rules(record))
        g_string_append_printf(text, "[Rules \"%s\"]\n", name);
    g_string_append_printf(text, "[Size \"%d\"]\n", game->board.rules.size);
    if (declared != GOMOKU_RESULT_NONE)
        g_string_append_printf(text, "[Result \"%s\"]\n", results[declared]);
}

char *gomoku_move_text_write(const GomokuRecord *record)
{
    GomokuGame game;
    gomoku_record_flatten(record, &game);
    GString *text = g_string_new(NULL);
    write_tags(text, record, &game);
    for (int i = 0; i < game.n_moves; i++)
        g_string_append_printf(text, i > 0 ? " %s" : "%s", gomoku_point_name(game.moves[i]).text);
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}

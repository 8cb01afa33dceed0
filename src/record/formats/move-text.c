/* Moves as people type and paste them: "h8 i9", "h8i9", "1. H8, 2. I9". */
#include "record/details.h"
#include "record/formats/flat.h"
#include "record/formats/readers.h"
#include "record/formats/tags.h"
#include "record/formats/words.h"
#include "record/text.h"

#include <glib/gi18n-lib.h>

enum {
    QUOTED_LENGTH = 30,
    WRAPPED_LENGTH = 60, /* a shorter line was ended on purpose */
    MOVES_IN_AN_OPENING = 3,
};

typedef struct {
    GomokuReading *reading;
    const char *text; /* whole, while `lines` is cut up; offsets are the same in both */
    const char *lines;
    bool has_moves;

    bool is_over; /* a result has been read */
    bool has_warned;
    int last_number;
    const char *unread; /* where this game was given up */
    const char *prose;  /* the first of the lines of text since the last move */
    bool prose_follows_blank;
    bool after_blank;
    bool after_joined_line;
    bool after_whole_game; /* on one line, in a collection */
} Reader;

/* What a line holds. */
typedef struct {
    const char *moves;   /* the line, less a word that leads a whole game */
    GomokuResult result; /* which that word gives */
    int n_moves;
    int n_others;
    int n_closing_moves; /* after the last other word */
    GomokuPoint first_move;
    int first_number;
    bool starts_with_prose;
    bool is_one_run;
    bool names_colors;
    GomokuWord last_other;
} LineScan;

static LineScan scan_line(const char *line)
{
    LineScan scan = {.moves = line, .first_number = -1};
    GomokuWords words = gomoku_words_start(line);
    for (GomokuWord word; scan.n_moves <= GOMOKU_MAX_NODES &&
                          (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;) {
        if (word.kind == GOMOKU_WORD_NUMBER && scan.n_moves == 0) {
            scan.first_number = word.value;
        } else if (word.kind == GOMOKU_WORD_MOVE) {
            scan.names_colors = words.n_colors > 0;
            scan.n_closing_moves++;
            if (scan.n_moves++ == 0) {
                scan.first_move = word.value;
                scan.is_one_run = word.start == line && strpbrk(line, " \t,;") == NULL &&
                                  (*words.run_end == '\0' || g_ascii_isalnum(*words.run_end));
            }
        } else if (word.kind == GOMOKU_WORD_OTHER) {
            scan.starts_with_prose |= scan.n_moves == 0;
            scan.n_others++;
            scan.n_closing_moves = 0;
            scan.last_other = word;
        }
    }
    return scan;
}

/* A result may lead a whole game. But in "Black h8" and "Black h8 White i9" the word is a move's
 * colour, and in "White should play h8 or i9" it starts a sentence. */
static LineScan scan_led_line(const char *line, bool after_whole_game)
{
    GomokuWords words = gomoku_words_start(line);
    GomokuResult result = GOMOKU_RESULT_NONE;
    if (!gomoku_words_take_lead(&words, &result))
        return scan_line(line);
    LineScan scan = scan_line(words.at);
    const int n_needed = result == GOMOKU_RESULT_NONE || after_whole_game ? 1 : 2;
    const bool is_sentence =
        scan.n_others > 1 && (scan.starts_with_prose || scan.n_others > scan.n_moves);
    if (scan.n_moves < n_needed || scan.names_colors || is_sentence ||
        (scan.starts_with_prose && scan.n_moves < 2))
        return scan_line(line);
    scan.result = result;
    scan.starts_with_prose = false;
    return scan;
}

static int count_moves(const Reader *reader)
{
    return gomoku_reading_count_moves(reader->reading);
}

static bool has_begun(const Reader *reader)
{
    return count_moves(reader) > 0 || reader->unread != NULL;
}

static const char *in_text(const Reader *reader, const char *in_lines)
{
    return reader->text + (in_lines - reader->lines);
}

/* The first text before the moves is the title. The rest comments on the last move. */
static void add_text(Reader *reader, const char *start, const char *end)
{
    GomokuReading *reading = reader->reading;
    if (reader->unread != NULL)
        return;
    if (count_moves(reader) > 0 || gomoku_node_get(reading->record->root, "GN") != NULL) {
        gomoku_reading_add_comment(reading, start, end);
        return;
    }
    g_autofree char *title = g_strndup(start, end - start);
    gomoku_record_add_property(reading->record, reading->record->root, "GN", g_strstrip(title));
}

static void keep_unread(Reader *reader, const char *end)
{
    if (reader->unread != NULL)
        gomoku_reading_keep_unread(reader->reading, in_text(reader, reader->unread),
                                   in_text(reader, end));
    reader->unread = NULL;
}

/* The game before it ends at `at`, or at the text that is to be the new one's title. */
static void start_game(Reader *reader, const char *at)
{
    keep_unread(reader, reader->prose != NULL ? reader->prose : at);
    gomoku_reading_start_game(reader->reading, GOMOKU_UNKNOWN_SIZE);
    reader->is_over = reader->has_warned = false;
    reader->last_number = 0;
}

/* Text after moves may close that game or open the next, so it waits until that is known. */
static void place_prose(Reader *reader, const char *end)
{
    if (reader->prose != NULL)
        add_text(reader, in_text(reader, reader->prose), in_text(reader, end));
    reader->prose = NULL;
}

/* The words that follow are still looked at, for the start of the next game. */
static void give_up(Reader *reader, const char *start, const char *end)
{
    if (reader->unread == NULL) {
        gomoku_reading_give_up_on_word(reader->reading, start, end, NULL);
        reader->unread = start;
    }
    reader->has_warned = true;
    reader->prose = NULL;
}

/* Numbers count moves or pairs of them. A gap means that a move is missing. */
static void check_number(Reader *reader, int number)
{
    const int move = count_moves(reader) + 1;
    const int step = number - reader->last_number;
    if (step != 0 && step != 1 && number != move && !reader->has_warned) {
        gomoku_record_warn(reader->reading->record,
                           _("Move %d is numbered %d, so a move may be missing"), move, number);
        reader->has_warned = true;
    }
    reader->last_number = number;
}

static void read_moves(Reader *reader, const char *line)
{
    GomokuWords words = gomoku_words_start(line);
    for (GomokuWord word; gomoku_reading_goes_on(reader->reading) &&
                          (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;) {
        if (word.kind == GOMOKU_WORD_MOVE) {
            if (reader->is_over)
                start_game(reader, word.start);
            if (reader->unread == NULL)
                gomoku_reading_add_move(reader->reading, word.value);
            reader->has_moves = true;
        } else if (word.kind == GOMOKU_WORD_NUMBER && !reader->is_over) {
            check_number(reader, word.value);
        } else if (word.kind == GOMOKU_WORD_RESULT) {
            gomoku_record_set_result(reader->reading->record, word.value);
            reader->is_over = has_begun(reader);
        } else if (word.kind == GOMOKU_WORD_COMMENT) {
            add_text(reader, word.start + 1, word.end);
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
    if (!has_begun(reader)) {
        add_text(reader, line, line + strlen(line));
        if (is_suspect && !reader->has_warned) {
            g_autofree char *quote = gomoku_text_dup_line(line, QUOTED_LENGTH);
            gomoku_record_warn(reader->reading->record, _("“%s” is taken as a title, not as moves"),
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
    const bool is_long = scan->n_moves + scan->n_others >= MOVES_IN_AN_OPENING;
    const bool is_numbered_on = scan->first_number > 1 && reader->last_number > 0;
    const int n_moves_to_compare = reader->unread != NULL ? 1 : MOVES_IN_AN_OPENING;
    return reader->is_over || (scan->first_number == 1 && reader->last_number > 1) ||
           (reader->prose != NULL && reader->prose_follows_blank && !is_numbered_on) ||
           (scan->is_one_run && reader->after_joined_line && is_long) ||
           (reader->unread != NULL && !is_numbered_on && is_long &&
            (reader->after_whole_game || reader->after_blank || count_moves(reader) == 0)) ||
           (is_long && count_moves(reader) >= n_moves_to_compare && !is_numbered_on &&
            scan->first_move == g_array_index(reader->reading->moves, GomokuPoint, 0));
}

/* Where the moves start after a label, as in "Our game: h8 i9", or NULL. */
static const char *skip_label(const LineScan *scan)
{
    const char *colon = scan->starts_with_prose ? strchr(scan->last_other.end, ':') : NULL;
    const bool has_label = colon != NULL && scan->n_closing_moves >= 2 &&
                           scan->n_moves <= scan->n_closing_moves + 1 &&
                           scan_line(colon + 1).n_moves == scan->n_closing_moves;
    return has_label ? colon + 1 : NULL;
}

static void read_line(Reader *reader, const char *line)
{
    if (gomoku_line_is_tag(line)) {
        place_prose(reader, line);
        if (has_begun(reader))
            start_game(reader, line);
        gomoku_tag_read(reader->reading, line);
        return;
    }
    if (line[0] == '#' && g_ascii_isspace(line[1])) {
        add_text(reader, line + 2, line + strlen(line));
        return;
    }

    const LineScan scan = scan_led_line(line, reader->after_whole_game);
    const char *after_label = skip_label(&scan);
    const bool is_led = scan.moves != line;
    /* Among games of one line each, a line like them with a bad first word is one too. */
    const bool is_spoilt_game = scan.starts_with_prose && after_label == NULL &&
                                reader->after_whole_game && scan.n_others == 1 &&
                                scan.n_moves >= MOVES_IN_AN_OPENING - 1;
    if (scan.starts_with_prose && after_label == NULL && !is_spoilt_game) {
        read_prose(reader, line, &scan);
        return;
    }

    const bool opens = scan.n_moves > 0 && has_begun(reader) &&
                       (is_led || is_spoilt_game || opens_another_game(reader, &scan));
    if (opens)
        start_game(reader, line);
    else if (scan.n_moves > 0 && reader->prose != NULL)
        give_up(reader, reader->prose, reader->prose + strlen(reader->prose));
    if (scan.n_moves > 0)
        place_prose(reader, line);
    if (after_label != NULL)
        add_text(reader, line, after_label - 1);
    if (scan.result != GOMOKU_RESULT_NONE)
        gomoku_record_set_result(reader->reading->record, scan.result);
    const bool is_first_line = !has_begun(reader);
    /* A date or a page number alone is no move's number. */
    if (scan.n_moves > 0 || scan.first_number < 0)
        read_moves(reader, after_label != NULL ? after_label : scan.moves);
    reader->after_joined_line = scan.is_one_run && strlen(line) < WRAPPED_LENGTH &&
                                (scan.n_moves >= MOVES_IN_AN_OPENING || scan.n_others > 0);
    reader->after_whole_game =
        is_first_line &&
        (is_led || reader->is_over || (opens && !reader->after_blank && scan.first_number < 0));
}

void gomoku_move_text_read(GomokuReading *reading)
{
    g_autofree char *narrow = gomoku_text_dup_narrowed(reading->input);
    g_autofree char *lines = g_strdup(narrow);
    Reader reader = {.reading = reading, .text = narrow, .lines = lines};
    start_game(&reader, lines);
    char *cursor = lines;
    for (char *line = NULL; gomoku_reading_reach(reading, cursor - lines) &&
                            (line = gomoku_text_take_line(&cursor)) != NULL;) {
        line = g_strchomp(line + strspn(line, " \t"));
        if (line[0] != '\0')
            read_line(&reader, line);
        reader.after_blank = line[0] == '\0';
    }
    place_prose(&reader, cursor);
    keep_unread(&reader, cursor);
    if (!reader.has_moves && reading->size == GOMOKU_UNKNOWN_SIZE)
        gomoku_reading_fail(reading, _("There is no game here: expected a game file such as SGF, "
                                       "or moves such as “h8 i9”"));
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

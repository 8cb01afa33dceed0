/* PlayOK's records. They look like move text, but the tags and the slots between the numbers belong
 * to the two seats, whose colours may change in the opening. */
#include "record/details.h"
#include "record/formats/opening-notes.h"
#include "record/formats/readers.h"
#include "record/formats/tags.h"
#include "record/formats/words.h"
#include "record/text.h"

#define POINT "[a-z]\\d\\d?+"
#define BLANKS " \t"

enum { STONES_BEFORE_SWAP = 3, STONES_BEFORE_OFFERS = 4, STONES_IN_SWAP2 = 5, N_OFFERS = 2 };

typedef struct {
    GomokuReading *reading;
    bool is_from_playok; /* other tagged games may stand in the same file */
    bool is_renju;
    bool is_over;
    int n_slots;
    int black_seat;
    int n_stones_at_choice;
    int n_offered;
    GomokuOpeningNotes notes;
    GString *unread;
} Game;

/* By a tag, or without tags by an empty slot or a choice of colour where PlayOK has them. */
bool gomoku_playok_recognise(const char *text)
{
    return gomoku_text_opens_with(
        text, "\\[\\s*+(Site\\s*+\"[^\"]{0,20}(playok|kurnik)|GameType\\s*+\"\\d++,\\d)|"
              "^\\s*+1\\.\\s*+" POINT "\\s++(--\\s++2\\.|" POINT "\\s++2\\.\\s*+" POINT
              "\\s++(white\\s++3\\.\\s*+--|black\\s++3\\.))");
}

static void exchange(GomokuRecord *record, const char *first, const char *second)
{
    const char *value = gomoku_node_get(record->root, first);
    gomoku_record_set_property(record, record->root, first, gomoku_node_get(record->root, second));
    gomoku_record_set_property(record, record->root, second, value);
}

static void note_opening(Game *game)
{
    const bool has_swapped = game->black_seat == 1;
    GomokuOpeningNotes *notes = &game->notes;
    if (game->n_stones_at_choice == STONES_BEFORE_SWAP) {
        notes->opening = GOMOKU_OPENING_SWAP;
        notes->swaps = has_swapped ? "R" : "-";
    } else if (game->n_stones_at_choice == STONES_IN_SWAP2 && !game->is_renju) {
        notes->opening = GOMOKU_OPENING_SWAP2;
        notes->swaps = has_swapped ? GOMOKU_SWAP_ALTERNATIVE "R" : GOMOKU_SWAP_ALTERNATIVE "-";
    }
    if (game->is_renju)
        notes->opening = GOMOKU_OPENING_RIF;
    if (notes->opening != GOMOKU_OPENING_NONE)
        gomoku_reading_set(game->reading, "XO", gomoku_opening_get_name(notes->opening));
    gomoku_opening_notes_write(notes, game->reading);
}

static void end_game(Game *game)
{
    GomokuReading *reading = game->reading;
    GomokuRecord *record = reading->record;
    if (gomoku_node_get(record->root, "RU") == NULL && game->is_from_playok)
        gomoku_reading_set(reading, "RU", game->is_renju ? "renju" : "exact");
    if (game->black_seat == 1) {
        exchange(record, "PB", "PW");
        exchange(record, "BR", "WR");
        const GomokuResult result = gomoku_record_read_result(record);
        if (result == GOMOKU_RESULT_BLACK || result == GOMOKU_RESULT_WHITE)
            gomoku_record_set_result(record, result == GOMOKU_RESULT_BLACK ? GOMOKU_RESULT_WHITE
                                                                           : GOMOKU_RESULT_BLACK);
    }
    note_opening(game);
    gomoku_reading_keep_unread(reading, game->unread->str, game->unread->str + game->unread->len);
    g_string_truncate(game->unread, 0);
    gomoku_reading_end_game(reading);
}

static void start_game(Game *game)
{
    if (game->reading->record != NULL)
        end_game(game);
    *game = (Game){.reading = game->reading, .unread = game->unread};
    gomoku_reading_start_game(game->reading, GOMOKU_UNKNOWN_SIZE);
}

static void read_tag(Game *game, const char *line)
{
    GomokuReading *reading = game->reading;
    g_autofree char *type = gomoku_tag_dup_value(line, "gametype");
    g_autofree char *site = gomoku_tag_dup_value(line, "site");
    /* A game that was abandoned before its first move has only tags. */
    if (reading->record == NULL || game->n_slots > 0 || game->is_over || reading->has_given_up ||
        (site != NULL && gomoku_node_get(reading->record->root, "PC") != NULL))
        start_game(game);
    char *comma = type != NULL ? strchr(type, ',') : NULL;
    if (comma != NULL)
        gomoku_reading_set_size(reading, g_strdelimit(comma + 1, ",", '\0'));
    else
        gomoku_tag_read(reading, line);
    game->is_from_playok |=
        comma != NULL || (site != NULL && gomoku_text_opens_with(site, "playok|kurnik"));
}

static void read_point(Game *game, GomokuPoint point)
{
    const int seat = game->n_slots++ % 2;
    const int n_stones = gomoku_reading_count_moves(game->reading);
    if (game->is_renju && n_stones == STONES_BEFORE_OFFERS && game->n_offered < N_OFFERS) {
        game->n_offered++;
        gomoku_opening_notes_add_offer(&game->notes, point);
        return;
    }
    gomoku_reading_add_move(game->reading, point);
    /* In renju the opener places a white stone, and White points out the fifth. */
    if (!game->is_renju || n_stones == STONES_BEFORE_SWAP || n_stones > STONES_BEFORE_OFFERS)
        game->black_seat = (seat + n_stones) % 2;
}

static bool is_word(const char *start, const char *end, const char *word)
{
    return (size_t)(end - start) == strlen(word) &&
           g_ascii_strncasecmp(start, word, end - start) == 0;
}

/* Reads "--" or a choice of colour, and returns false for anything else. */
static bool read_other_slot(Game *game, const char *start, const char *end)
{
    const bool takes_black = is_word(start, end, "black");
    if (takes_black || is_word(start, end, "white")) {
        game->black_seat = (game->n_slots + !takes_black) % 2;
        game->n_stones_at_choice = gomoku_reading_count_moves(game->reading);
    } else if (!is_word(start, end, "--") && !is_word(start, end, "—")) {
        return false;
    } else if (game->n_slots == 1) {
        game->is_renju = true;
        if (game->reading->size == GOMOKU_UNKNOWN_SIZE)
            game->reading->size = GOMOKU_STANDARD_SIZE;
    }
    game->n_slots++;
    game->is_from_playok = true;
    return true;
}

/* Reads the word at `at`, and returns its end. */
static const char *read_word(Game *game, const char *at)
{
    GomokuReading *reading = game->reading;
    if (*at == '{' && reading->record != NULL && !reading->has_given_up) {
        const char *close = at + strcspn(at, "}");
        gomoku_reading_add_comment(reading, at + 1, close);
        return close + (*close != '\0');
    }
    const char *after_digits = at + strspn(at, "0123456789");
    const bool is_number = after_digits > at && *after_digits == '.';
    const char *end = is_number ? after_digits + 1 : at + strcspn(at, BLANKS);
    const bool is_between_games = reading->record == NULL || game->is_over;
    if (is_between_games && !is_word(at, end, "1."))
        return end;
    if (is_between_games)
        start_game(game);

    g_autofree char *text = g_strndup(at, end - at);
    GomokuWords words = gomoku_words_start(text);
    const GomokuWord word = gomoku_words_next(&words);
    const GomokuPoint point = gomoku_point_parse(text);
    if (word.kind == GOMOKU_WORD_RESULT || is_word(at, end, "*")) {
        if (word.kind == GOMOKU_WORD_RESULT)
            gomoku_record_set_result(reading->record, word.value);
        game->is_over = true;
    } else if (reading->has_given_up) {
        g_string_append_printf(game->unread, " %s", text);
    } else if (point != GOMOKU_NO_POINT) {
        read_point(game, point);
    } else if (!is_number && !read_other_slot(game, at, end)) {
        gomoku_reading_give_up_on_word(reading, at, end, NULL);
        g_string_assign(game->unread, text);
    }
    return end;
}

void gomoku_playok_read_text(GomokuReading *reading, const char *text)
{
    g_autofree char *lines = g_strdup(text);
    g_autoptr(GString) unread = g_string_new(NULL);
    Game game = {.reading = reading, .unread = unread};
    gomoku_reading_end_game(reading);
    char *cursor = lines;
    for (char *line = NULL; gomoku_reading_reach(reading, cursor - lines) &&
                            (line = gomoku_text_take_line(&cursor)) != NULL;) {
        const char *at = g_strstrip(line);
        if (gomoku_line_is_tag(line)) {
            read_tag(&game, line);
            continue;
        }
        /* A tag that is damaged costs only its detail. */
        if (line[0] == '[' && reading->record != NULL && game.n_slots == 0) {
            gomoku_reading_add_comment(reading, line, line + strlen(line));
            continue;
        }
        while (*(at += strspn(at, BLANKS)) != '\0' && gomoku_reading_goes_on(reading))
            at = read_word(&game, at);
    }
    if (reading->record != NULL)
        end_game(&game);
}

/* Pasted from a page, the tags may share a line, and spaces may be of the no-break kind. */
void gomoku_playok_read(GomokuReading *reading)
{
    g_autoptr(GString) text = g_string_sized_new(reading->length);
    for (const char *at = reading->input; *at != '\0'; at++) {
        const bool is_no_break_space = at[0] == '\xc2' && at[1] == '\xa0';
        at += is_no_break_space;
        g_string_append_c(text, is_no_break_space ? ' ' : *at);
        if (*at == ']' && at > reading->input && at[-1] == '"' && (at[1] == ' ' || at[1] == '['))
            g_string_append_c(text, '\n');
    }
    gomoku_playok_read_text(reading, text->str);
}

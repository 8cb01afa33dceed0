/* Piskvork's .psq, in which Gomocup publishes its games. */
#include "record/details.h"
#include "record/formats/flat.h"
#include "record/formats/readers.h"
#include "record/text.h"
#include "record/tree.h"

#define SIGNATURE "Piskvorky"
#define SEPARATORS ",; \t"
#define DIGITS "0123456789"
#define NO_NAME "?"

enum { MAX_FIELDS = 3, MAX_DIGITS = 10, CODE_FOR_TIME = 15 };

typedef enum { LINE_BLANK, LINE_MOVE, LINE_CODE, LINE_LEAGUE, LINE_NAME, LINE_DAMAGED } LineKind;

typedef struct {
    LineKind kind;
    gint64 numbers[MAX_FIELDS];
    const char *word; /* what follows the numbers */
} Line;

typedef struct {
    GomokuReading *reading;
    int n_names;
    bool has_code;
    const char *first_name; /* which turns out to be a damaged move, if more moves follow */
} Reader;

/* Where the size starts, or NULL if this is no header. */
static const char *skip_signature(const char *line)
{
    line += strspn(line, " \t");
    if (g_ascii_strncasecmp(line, SIGNATURE, strlen(SIGNATURE)) != 0)
        return NULL;
    line += strlen(SIGNATURE);
    line += strspn(line, " \t");
    const size_t n_digits = strspn(line, DIGITS);
    return n_digits > 0 && g_ascii_tolower(line[n_digits]) == 'x' ? line : NULL;
}

/* The first line that starts with "Piskvorky" and a size, or else the end of the text. */
static const char *find_header(const char *text)
{
    while (*text != '\0' && skip_signature(text) == NULL) {
        text += strcspn(text, "\r\n");
        text += strspn(text, "\r\n");
    }
    return text;
}

bool gomoku_psq_recognise(const char *text)
{
    const char *header = find_header(text);
    const char *sgf = *header != '\0' ? gomoku_sgf_find_game(text) : text;
    return sgf == NULL || header < sgf;
}

/* A lone number is an error code, or before the names may be what is left of a move. */
static Line parse_line(const char *text, bool follows_names)
{
    Line line = {0};
    const char *at = text + strspn(text, SEPARATORS);
    int n_numbers = 0;
    for (; n_numbers < MAX_FIELDS; n_numbers++) {
        const size_t length = (*at == '-') + strspn(at + (*at == '-'), DIGITS);
        if (length == 0 || length > MAX_DIGITS || !g_ascii_isdigit(at[length - 1]) ||
            strchr(SEPARATORS, at[length]) == NULL)
            break;
        line.numbers[n_numbers] = g_ascii_strtoll(at, NULL, 10);
        at += length + strspn(at + length, SEPARATORS);
    }

    line.word = at;
    const bool has_comma = strchr(text, ',') != NULL;
    const bool is_small = n_numbers == 1 && line.numbers[0] <= 2;
    const bool may_be_code = is_small || follows_names || line.numbers[0] == CODE_FOR_TIME;
    if (*at == '\0' && n_numbers != 1)
        line.kind = n_numbers == 0 ? LINE_BLANK : LINE_MOVE;
    else if (*at == '\0')
        line.kind = line.numbers[0] < 0 || (may_be_code && !has_comma) ? LINE_CODE : LINE_DAMAGED;
    else if (is_small && has_comma && g_ascii_isalpha(*at) && strchr(at, ',') == NULL)
        line.kind = LINE_LEAGUE;
    else if (has_comma && text[0] != '"' && (n_numbers > 0 || g_ascii_isdigit(at[strlen(at) - 1])))
        line.kind = LINE_DAMAGED;
    else
        line.kind = LINE_NAME;
    return line;
}

static void add_move(GomokuReading *reading, const Line *line)
{
    const gint64 x = line->numbers[0];
    const gint64 y = line->numbers[1];
    const bool fits = x >= 1 && x <= reading->size && y >= 1 && y <= reading->size;
    gomoku_reading_add_move(reading, fits ? gomoku_point_at((int)x - 1, reading->size - (int)y)
                                          : GOMOKU_PASS);
    char text[32];
    if (!fits) {
        g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, x, y);
        gomoku_record_set_property(reading->record, reading->last,
                                   reading->last->first_property->name, text);
    }
    if (line->numbers[2] > 0) {
        g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, line->numbers[2]);
        gomoku_record_add_property(reading->record, reading->last, GOMOKU_PSQ_TIME_PROPERTY, text);
    }
}

static void read_code(Reader *reader, gint64 code)
{
    reader->has_code = true;
    if (code == CODE_FOR_TIME)
        gomoku_reading_set(reader->reading, "RE",
                           gomoku_reading_count_moves(reader->reading) % 2 == 0 ? "W+T" : "B+T");
}

/* Engines are named by their archives, Black's first. */
static void add_name(Reader *reader, const char *text)
{
    const bool quoted = text[0] == '"' && text[1] != '\0' && g_str_has_suffix(text, "\"");
    g_autofree char *name = g_strndup(text + quoted, strlen(text) - 2 * quoted);
    if (!quoted && (g_str_has_suffix(name, ".zip") || g_str_has_suffix(name, ".exe")))
        *strrchr(name, '.') = '\0';
    if (!g_str_equal(text, NO_NAME))
        gomoku_record_add_property(reader->reading->record, reader->reading->record->root,
                                   reader->n_names == 0 ? "PB" : "PW", name);
    if (reader->n_names++ == 0)
        reader->first_name = text;
}

/* A league is an event, and the only sign of the rules. */
static void add_league(Reader *reader, const char *league)
{
    GomokuRecord *record = reader->reading->record;
    GomokuRules rules;
    const bool known = gomoku_rules_guess(league, &rules);
    rules.size = reader->reading->size;
    g_autofree char *name = known ? gomoku_rules_to_string(&rules) : g_strdup(league);
    gomoku_record_set_property(record, record->root, "RU", name);
}

/* Returns the line at fault, if there is one. */
static const char *read_line(Reader *reader, const char *text)
{
    const Line line = parse_line(text, reader->n_names == 2);
    if (line.kind == LINE_MOVE && reader->n_names > 0) {
        gomoku_record_set_property(reader->reading->record, reader->reading->record->root, "PB",
                                   NULL);
        gomoku_record_set_property(reader->reading->record, reader->reading->record->root, "PW",
                                   NULL);
        return reader->first_name;
    }
    if (line.kind == LINE_MOVE && !reader->has_code)
        add_move(reader->reading, &line);
    else if (line.kind == LINE_NAME && reader->n_names < 2 && !reader->has_code)
        add_name(reader, text);
    else if (line.kind == LINE_CODE)
        read_code(reader, line.numbers[0]);
    else if (line.kind == LINE_LEAGUE)
        add_league(reader, line.word);
    else if (line.kind == LINE_MOVE || (line.kind == LINE_DAMAGED && !reader->has_code))
        return text;
    return NULL;
}

static void start_game(GomokuReading *reading, const char *size_text)
{
    char *end = NULL;
    const guint64 width = g_ascii_strtoull(size_text, &end, 10);
    const guint64 height = g_ascii_strtoull(end + 1, NULL, 10);
    /* The size is judged with those of other formats. */
    g_autofree char *size =
        width == height
            ? g_strdup_printf("%" G_GUINT64_FORMAT, width)
            : g_strdup_printf("%" G_GUINT64_FORMAT "×%" G_GUINT64_FORMAT, width, height);
    gomoku_reading_start_game(reading, GOMOKU_UNKNOWN_SIZE);
    gomoku_reading_set_size(reading, size);
}

void gomoku_psq_read(GomokuReading *reading)
{
    const char *text = find_header(reading->input);
    g_autofree char *lines = g_strdup(text);
    Reader reader = {.reading = reading};
    char *cursor = lines;
    for (char *line = NULL; gomoku_reading_reach(reading, cursor - lines) &&
                            (line = gomoku_text_take_line(&cursor)) != NULL;) {
        const char *size_text = skip_signature(line);
        const char *fault = NULL;
        if (size_text != NULL) {
            reader = (Reader){.reading = reading};
            start_game(reading, size_text);
        } else if (!reading->has_given_up) {
            fault = read_line(&reader, g_strstrip(line));
        }
        if (fault != NULL) {
            gomoku_reading_give_up_on_word(reading, fault, fault + strlen(fault), "8,8,0");
            gomoku_reading_keep_unread(reading, text + (fault - lines),
                                       find_header(text + (cursor - lines)));
        }
    }
}

bool gomoku_psq_is_lost_on_time(const GomokuRecord *record, const GomokuGame *game)
{
    GomokuGame ended = *game;
    gomoku_record_declare_result(record, &ended);
    return ended.ending == GOMOKU_ENDING_TIME && gomoku_game_get_winner(&ended) != game->turn;
}

static void write_name(GString *text, const char *name)
{
    const bool is_plain =
        name == NULL || (parse_line(name, false).kind == LINE_NAME && name[0] != '"' &&
                         skip_signature(name) == NULL && !g_str_equal(name, NO_NAME) &&
                         !g_str_has_suffix(name, ".zip") && !g_str_has_suffix(name, ".exe"));
    /* Quotation marks keep a name from being taken for anything else. */
    g_string_append_printf(text, is_plain ? "%s\r\n" : "\"%s\"\r\n", name != NULL ? name : NO_NAME);
}

static void write_league(GString *text, const GomokuDetails *details)
{
    static const int winners[] = {
        [GOMOKU_RESULT_BLACK] = 1, [GOMOKU_RESULT_WHITE] = 2, [GOMOKU_RESULT_DRAW] = 0};
    g_autofree char *rules = gomoku_rules_to_string(&details->rules);
    const char *league = rules;
    if (g_str_equal(rules, "freestyle") || g_str_equal(rules, "large"))
        league = "Freestyle";
    else if (g_str_equal(rules, "exact"))
        league = "Standard";
    else if (g_str_equal(rules, "renju"))
        league = "Renju";
    g_string_append_printf(text, "%d,%s\r\n", winners[details->result], league);
}

/* The time on the next node that has a move, which `*node` then becomes. */
static guint64 take_time(const GomokuNode **node)
{
    do
        *node = (*node)->first_child;
    while (*node != NULL && gomoku_node_get_mover(*node) == GOMOKU_EMPTY);
    const char *value = *node != NULL ? gomoku_node_get(*node, GOMOKU_PSQ_TIME_PROPERTY) : NULL;
    guint64 time = 0;
    return value != NULL && g_ascii_string_to_unsigned(value, 10, 0, G_MAXINT, &time, NULL) ? time
                                                                                            : 0;
}

char *gomoku_psq_write(const GomokuRecord *record)
{
    GomokuGame game;
    const GomokuNode *node = gomoku_record_flatten(record, &game) ? record->root : NULL;
    const int size = game.board.rules.size;
    GString *text = g_string_new(NULL);
    /* Piskvork is a Windows program. "0:0" tells it that both players are people. */
    g_string_append_printf(text, SIGNATURE " %dx%d, 0:0, 0\r\n", size, size);
    int i = 0;
    for (; i < game.n_moves && game.moves[i] != GOMOKU_PASS; i++)
        g_string_append_printf(
            text, "%d,%d,%" G_GUINT64_FORMAT "\r\n", gomoku_point_column(game.moves[i]) + 1,
            size - gomoku_point_row(game.moves[i]), node != NULL ? take_time(&node) : 0);

    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    if (details.names[GOMOKU_BLACK] != NULL || details.names[GOMOKU_WHITE] != NULL) {
        write_name(text, details.names[GOMOKU_BLACK]);
        write_name(text, details.names[GOMOKU_WHITE]);
    }
    const bool is_lost_on_time = i == game.n_moves && gomoku_psq_is_lost_on_time(record, &game);
    g_string_append_printf(text, "%d\r\n", is_lost_on_time ? CODE_FOR_TIME : -1);
    if (details.rules_are_stated || record->rules_are_assumed)
        write_league(text, &details);
    return g_string_free(text, FALSE);
}

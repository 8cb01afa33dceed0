/* RenjuNet's .rif, the federation's archive: XML with tables of rules, players and tournaments, and
 * then games that refer to them by id. */
#include "record/details.h"
#include "record/formats/opening-notes.h"
#include "record/formats/readers.h"
#include "record/formats/words.h"
#include "record/text.h"

#include <glib/gi18n-lib.h>

typedef enum { RULE, PLAYER, TOURNAMENT, GAME, N_KINDS } Kind;
static const char *const kind_names[N_KINDS] = {"rule", "player", "tournament", "game"};

/* A row of one of the tables. */
typedef struct {
    char *name;            /* for a rule, what RU is to hold */
    char *date;            /* of a tournament */
    GomokuOpening opening; /* of a rule */
} Entry;

typedef struct {
    GomokuReading *reading;
    GHashTable *tables[GAME]; /* of Entries, by id */
    int n_rows[GAME];
    bool has_started_entry; /* since the piece of text began */
    GomokuOpeningNotes notes;
    GString *swaps;
    GString *text; /* of the element that is open */
} Reader;

typedef struct {
    const char **names;
    const char **values;
} Attributes;

bool gomoku_rif_recognise(const char *text)
{
    return gomoku_text_opens_with(text, "^\\s*+<(database|\\?xml|!--)") &&
           (strstr(text, "<database") != NULL || strstr(text, "<DATABASE") != NULL);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->name);
    g_free(entry->date);
    g_free(entry);
}

static bool is_named(const char *element, const char *name)
{
    return g_ascii_strcasecmp(element, name) == 0;
}

static const char *get(Attributes attributes, const char *name)
{
    for (int i = 0; attributes.names[i] != NULL; i++) {
        if (is_named(attributes.names[i], name))
            return attributes.values[i];
    }
    return "";
}

static GomokuOpening find_opening(const char *rule)
{
    static const char *const patterns[GOMOKU_N_OPENINGS] = {
        [GOMOKU_OPENING_SWAP2] = "swap\\W*2",
        [GOMOKU_OPENING_SWAP] = "^(gomoku\\W*)?swap\\W*1?$",
        [GOMOKU_OPENING_PRO] = "^(gomoku\\W*)?pro$",
        [GOMOKU_OPENING_LONG_PRO] = "long\\W*pro",
        [GOMOKU_OPENING_RIF] = "\\brif\\b",
        [GOMOKU_OPENING_YAMAGUCHI] = "yamaguchi",
        [GOMOKU_OPENING_SOOSORV_8] = "soos.{1,2}rv\\W*8",
        [GOMOKU_OPENING_TARAGUCHI_10] = "taraguchi\\W*10",
    };
    GomokuOpening opening = GOMOKU_N_OPENINGS - 1;
    while (opening > GOMOKU_OPENING_NONE && !gomoku_text_opens_with(rule, patterns[opening]))
        opening--;
    return opening;
}

/* The federation's gomoku is won by exactly five. A procedure that we lack keeps its name. */
static void read_rule(Entry *rule, Attributes attributes)
{
    const char *name = get(attributes, "name");
    rule->opening = find_opening(name);
    const bool has_gomoku_opening =
        rule->opening != GOMOKU_OPENING_NONE && !gomoku_opening_is_renjus(rule->opening);
    GomokuRules named;
    const bool says_renju = gomoku_rules_guess(name, &named) && named.bans != GOMOKU_BAN_NONE;
    if (says_renju)
        rule->name = g_strdup(rule->opening == GOMOKU_OPENING_NONE ? name : "renju");
    else if (gomoku_text_opens_with(name, "free\\W*style"))
        rule->name = g_strdup("freestyle");
    else if (has_gomoku_opening || gomoku_text_opens_with(name, "gomoku") ||
             g_str_equal(get(attributes, "category"), "2"))
        rule->name = g_strdup("exact");
    else
        rule->name = g_strdup("renju");
}

static void add_entry(Reader *reader, Kind kind, Attributes attributes)
{
    enum { MAX_RULES = 1000 };
    GHashTable *table = reader->tables[kind];
    Entry *entry = g_new0(Entry, 1);
    if (kind == RULE) {
        read_rule(entry, attributes);
    } else if (kind == PLAYER) {
        entry->name = g_strjoin(" ", get(attributes, "name"), get(attributes, "surname"), NULL);
    } else {
        const char *start = get(attributes, "start");
        entry->name = g_strdup(get(attributes, "name"));
        entry->date =
            g_strdup(start[0] != '\0' && start[0] != '0' ? start : get(attributes, "year"));
    }
    g_hash_table_replace(table, g_strdup(get(attributes, "id")), entry);
    if (++reader->n_rows[kind] > (kind == RULE ? MAX_RULES : GOMOKU_MAX_GAMES))
        gomoku_reading_fail(reader->reading,
                            kind == RULE
                                ? _("The file has more than 1,000 rules")
                                : _("The file has more than 500,000 players or tournaments"));
}

static const Entry *look_up(const Reader *reader, Kind kind, const char *id)
{
    static const Entry unknown = {0};
    const Entry *entry = g_hash_table_lookup(reader->tables[kind], id);
    return entry != NULL ? entry : &unknown;
}

static void end_game(Reader *reader)
{
    if (reader->reading->record == NULL)
        return;
    reader->notes.swaps = reader->swaps->str;
    gomoku_opening_notes_write(&reader->notes, reader->reading);
    reader->notes = (GomokuOpeningNotes){0};
    gomoku_reading_end_game(reader->reading);
}

static void read_result(GomokuRecord *record, const char *score)
{
    char *end = NULL;
    const double points = g_ascii_strtod(score, &end);
    if (points == 0.5 || g_str_equal(score, "0,5"))
        gomoku_record_set_result(record, GOMOKU_RESULT_DRAW);
    else if (end != score && (points == 0 || points == 1))
        gomoku_record_set_result(record, points == 1 ? GOMOKU_RESULT_BLACK : GOMOKU_RESULT_WHITE);
}

static void start_game(Reader *reader, Attributes attributes)
{
    GomokuReading *reading = reader->reading;
    const Entry *rule = look_up(reader, RULE, get(attributes, "rule"));
    const Entry *tournament = look_up(reader, TOURNAMENT, get(attributes, "tournament"));
    end_game(reader);
    gomoku_reading_start_game(reading, GOMOKU_STANDARD_SIZE);
    if (rule->name != NULL)
        gomoku_reading_set(reading, "RU", rule->name);
    else
        gomoku_reading_assume_renju(reading);
    gomoku_reading_set(reading, "PB", look_up(reader, PLAYER, get(attributes, "black"))->name);
    gomoku_reading_set(reading, "PW", look_up(reader, PLAYER, get(attributes, "white"))->name);
    gomoku_reading_set(reading, "EV", tournament->name);
    gomoku_reading_set(reading, "DT", tournament->date);
    gomoku_reading_set(reading, "RO", get(attributes, "round"));
    read_result(reading->record, get(attributes, "bresult"));

    reader->notes.opening = rule->opening;
    if (rule->opening != GOMOKU_OPENING_NONE)
        gomoku_reading_set(reading, "XO", gomoku_opening_get_name(rule->opening));
    /* Under Swap2 a mark does not say whose choice it was. */
    g_string_assign(reader->swaps,
                    rule->opening != GOMOKU_OPENING_SWAP2 ? get(attributes, "swap") : "");
    GomokuWords words = gomoku_words_start(get(attributes, "alt"));
    for (GomokuWord word; (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;) {
        if (word.kind == GOMOKU_WORD_MOVE)
            gomoku_opening_notes_add_offer(&reader->notes, word.value);
    }
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer user_data, GError **error)
{
    enum { MAX_DEPTH = 32 };
    Reader *reader = user_data;
    g_string_truncate(reader->text, 0);
    int depth = 0;
    for (const GSList *open = g_markup_parse_context_get_element_stack(context); open != NULL;
         open = open->next)
        depth++;
    if (depth > MAX_DEPTH) {
        gomoku_reading_fail(reader->reading, _("The file’s elements are nested too deeply"));
        g_propagate_error(error, g_error_copy(reader->reading->error));
        return;
    }
    for (Kind kind = RULE; kind < N_KINDS; kind++) {
        if (!is_named(element, kind_names[kind]))
            continue;
        reader->has_started_entry = true;
        if (kind == GAME)
            start_game(reader, (Attributes){names, values});
        else
            add_entry(reader, kind, (Attributes){names, values});
    }
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                    gpointer user_data, G_GNUC_UNUSED GError **error)
{
    Reader *reader = user_data;
    g_string_append_len(reader->text, text, (gssize)length);
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                   gpointer user_data, G_GNUC_UNUSED GError **error)
{
    Reader *reader = user_data;
    if (reader->reading->record == NULL)
        return;
    if (is_named(element, "move"))
        gomoku_reading_add_moves(reader->reading, reader->text->str);
    else if (is_named(element, "info"))
        gomoku_reading_set(reader->reading, "C", reader->text->str);
    else if (is_named(element, kind_names[GAME]))
        end_game(reader);
    g_string_truncate(reader->text, 0);
}

/* The next tag that starts a row or a game, with its kind, or else the end of the text. */
static const char *find_entry(const char *at, Kind *kind)
{
    for (; *(at += strcspn(at, "<")) != '\0'; at++) {
        for (*kind = RULE; *kind < N_KINDS; (*kind)++) {
            const size_t length = strlen(kind_names[*kind]);
            if (g_ascii_strncasecmp(at + 1, kind_names[*kind], length) == 0 &&
                !g_ascii_isalpha(at[1 + length]))
                return at;
        }
    }
    return at;
}

/* Returns whether the fault cost a row of a table. */
static bool note_fault(Reader *reader, Kind kind, const char *start, const char *end)
{
    GomokuReading *reading = reader->reading;
    if (kind == GAME && !reader->has_started_entry) {
        end_game(reader);
        gomoku_reading_start_game(reading, GOMOKU_STANDARD_SIZE);
    }
    if (reading->record != NULL) {
        gomoku_reading_give_up(reading, gomoku_reading_count_moves(reading) + 1,
                               *end == '\0' && strstr(start, "</game>") == NULL
                                   ? _("The file is cut short")
                                   : _("The game’s XML is damaged"));
        gomoku_reading_keep_unread(reading, start, end);
        end_game(reader);
    }
    return kind < GAME && !reader->has_started_entry;
}

/* GMarkup stops for good at a fault, so it is given one row or game at a time, and is started
 * afresh after one that is damaged. */
static void parse(Reader *reader)
{
    static const GMarkupParser parser = {
        .start_element = on_start, .end_element = on_end, .text = on_text};
    GomokuReading *reading = reader->reading;
    g_autoptr(GMarkupParseContext) context = NULL;
    guint n_lost = 0;
    Kind kind = N_KINDS;
    const char *at = reading->input;
    while (*at != '\0' && gomoku_reading_reach(reading, at - reading->input)) {
        if (context == NULL)
            context =
                g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, reader, NULL);
        Kind next_kind = N_KINDS;
        const char *end = find_entry(at + 1, &next_kind);
        reader->has_started_entry = false;
        const bool is_sound = g_markup_parse_context_parse(context, at, end - at, NULL);
        const bool is_unfinished = kind == GAME && (reading->record != NULL ||
                                                    (*end == '\0' && !reader->has_started_entry));
        if (!is_sound || is_unfinished) {
            n_lost += note_fault(reader, kind, at, end);
            g_clear_pointer(&context, g_markup_parse_context_free);
        } else if (*end == '\0' && !gomoku_text_opens_with(strrchr(at, '<'), "^</database")) {
            gomoku_reading_warn(reading, "%s", _("The file is cut short"));
        }
        at = end;
        kind = next_kind;
    }
    if (n_lost > 0)
        gomoku_reading_warn(
            reading,
            g_dngettext(GETTEXT_PACKAGE, "%u of the file’s players, events or rules is damaged",
                        "%u of the file’s players, events or rules are damaged", n_lost),
            n_lost);
}

void gomoku_rif_read(GomokuReading *reading)
{
    g_autoptr(GString) swaps = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Reader reader = {.reading = reading, .swaps = swaps, .text = text};
    for (Kind kind = RULE; kind < GAME; kind++)
        reader.tables[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    parse(&reader);
    for (Kind kind = RULE; kind < GAME; kind++)
        g_hash_table_unref(reader.tables[kind]);
}

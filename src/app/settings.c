#include "app/settings.h"

#include "config.h"
#include "play/program.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS };

#define MY_LEVEL "my-level"

static const char *const side_names[GOMOKU_N_SIDES] = {"black", "white", "random"};

/* The program's own schema comes before the system's, which may be another version's. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *folder = gomoku_program_dup_path(GOMOKU_SCHEMA_DIR);
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);
    GSettingsSchemaSource *source = own != NULL ? own : system;
    return source != NULL ? g_settings_schema_source_lookup(source, GOMOKU_APP_ID, TRUE) : NULL;
}

GSettings *gomoku_settings_new(bool has_session_bus)
{
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (schema == NULL)
        return NULL;
    if (has_session_bus || g_getenv("GSETTINGS_BACKEND") != NULL)
        return g_settings_new_full(schema, NULL, NULL);

    /* dconf cannot write without a bus. This is the file that GLib's own key-file backend uses. */
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "glib-2.0", "settings", "keyfile", NULL);
    g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
    return g_settings_new_full(schema, backend, NULL);
}

bool gomoku_choices_parse_level(GomokuChoices *choices, const char *text)
{
    const bool is_my_level = g_ascii_strcasecmp(text, MY_LEVEL) == 0;
    if (!is_my_level && !gomoku_rung_parse(text, &choices->rung, NULL))
        return false;
    choices->is_my_level = is_my_level;
    return true;
}

bool gomoku_side_parse(const char *text, GomokuSide *side)
{
    for (GomokuSide i = GOMOKU_SIDE_BLACK; i < GOMOKU_N_SIDES; i++) {
        if (g_ascii_strcasecmp(text, side_names[i]) == 0) {
            *side = i;
            return true;
        }
    }
    return false;
}

typedef struct {
    char text[32];
} Key;

static Key get_key(bool is_tournament, const char *name)
{
    Key key;
    g_snprintf(key.text, sizeof key.text, "%s%s", is_tournament ? "tournament-" : "", name);
    return key;
}

static void read_conditions(GSettings *settings, GomokuChoices *choices)
{
    const bool mode = choices->is_tournament;
    g_autofree char *opening = g_settings_get_string(settings, get_key(mode, "opening").text);
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;
    gomoku_opening_parse(opening, &choices->opening);
    choices->time = (GomokuTimeControl){
        g_settings_get_int(settings, get_key(mode, "main-time").text) * MINUTE_MS,
        g_settings_get_int(settings, get_key(mode, "increment").text) * SECOND_MS,
    };
    choices->n_games = g_settings_get_int(settings, get_key(mode, "match-games").text);
    g_settings_get(settings, get_key(mode, "names").text, "(ss)", &first, &second);
    choices->names[0] = gomoku_name_make(first);
    choices->names[1] = gomoku_name_make(second);
}

/* What both modes keep. A value that does not parse leaves the default. */
static GomokuChoices read_choices(GSettings *settings, bool mode)
{
    g_autofree char *opponent = g_settings_get_string(settings, get_key(mode, "opponent").text);
    g_autofree char *level = g_settings_get_string(settings, get_key(mode, "level").text);
    g_autofree char *side = g_settings_get_string(settings, get_key(mode, "color").text);
    GomokuChoices choices = {
        .against_friend = g_str_equal(opponent, "friend"),
        .rung = GOMOKU_RUNG_EASY,
        .thinking_ms = g_settings_get_int(settings, get_key(mode, "thinking-time").text),
        .allow_undo = g_settings_get_boolean(settings, get_key(mode, "allow-undo").text),
        .rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE),
        .is_tournament = mode,
    };
    gomoku_choices_parse_level(&choices, level);
    gomoku_side_parse(side, &choices.side);
    read_conditions(settings, &choices);
    return choices;
}

GomokuChoices gomoku_settings_get_choices(GSettings *settings)
{
    g_autofree char *rules = g_settings_get_string(settings, "rules");
    GomokuChoices choices = read_choices(settings, false);
    gomoku_rules_parse(rules, &choices.rules, NULL);
    if (g_settings_get_int(settings, "board-size") == GOMOKU_LARGE_SIZE)
        choices.rules.size = GOMOKU_LARGE_SIZE;
    return choices;
}

GomokuChoices gomoku_settings_get_tournament_choices(GSettings *settings)
{
    GomokuChoices choices = read_choices(settings, true);
    choices.without_hints = !g_settings_get_boolean(settings, "tournament-allow-hints");
    return choices;
}

void gomoku_settings_set_choices(GSettings *settings, const GomokuChoices *choices)
{
    const bool mode = choices->is_tournament;
    g_autofree char *rules = gomoku_rules_to_string(&choices->rules);
    g_settings_set_string(settings, get_key(mode, "opponent").text,
                          choices->against_friend ? "friend" : "computer");
    g_settings_set_string(settings, get_key(mode, "level").text,
                          choices->is_my_level ? MY_LEVEL : gomoku_rung_name(choices->rung).text);
    g_settings_set_int(settings, get_key(mode, "thinking-time").text, choices->thinking_ms);
    g_settings_set_string(settings, get_key(mode, "color").text, side_names[choices->side]);
    g_settings_set_boolean(settings, get_key(mode, "allow-undo").text, choices->allow_undo);
    g_settings_set_string(settings, get_key(mode, "opening").text,
                          gomoku_opening_get_name(choices->opening));
    g_settings_set_int(settings, get_key(mode, "main-time").text,
                       choices->time.main_ms / MINUTE_MS);
    g_settings_set_int(settings, get_key(mode, "increment").text,
                       choices->time.increment_ms / SECOND_MS);
    g_settings_set_int(settings, get_key(mode, "match-games").text, MAX(choices->n_games, 1));
    g_settings_set(settings, get_key(mode, "names").text, "(ss)", choices->names[0].text,
                   choices->names[1].text);
    if (choices->is_tournament) {
        g_settings_set_boolean(settings, "tournament-allow-hints", !choices->without_hints);
    } else {
        g_settings_set_string(settings, "rules", rules);
        g_settings_set_int(settings, "board-size", choices->rules.size);
    }
}

bool gomoku_settings_wants_confirmation(GSettings *settings, GomokuDevice device)
{
    /* The keyboard's cursor already shows a faint stone, and Enter confirms it. */
    if (device == GOMOKU_DEVICE_KEYBOARD)
        return false;
    g_autofree char *when = g_settings_get_string(settings, "confirm-moves");
    return g_str_equal(when, "always") ||
           (g_str_equal(when, "touch") && device == GOMOKU_DEVICE_TOUCH);
}

GomokuSetup gomoku_choices_make_setup(const GomokuChoices *choices)
{
    const bool plays_white = choices->side == GOMOKU_SIDE_WHITE ||
                             (choices->side == GOMOKU_SIDE_RANDOM && g_random_boolean());
    GomokuSetup setup = {
        .rules = choices->rules,
        .black_seat = plays_white && !choices->against_friend ? 1 : 0,
        .allow_undo = choices->allow_undo,
        .without_hints = choices->without_hints,
        .is_tournament = choices->is_tournament,
        .opening = gomoku_opening_fits(choices->opening, &choices->rules) ? choices->opening
                                                                          : GOMOKU_OPENING_NONE,
        .time = choices->time.main_ms > 0 ? choices->time : (GomokuTimeControl){0},
        .n_games = choices->n_games,
    };
    if (!choices->against_friend) {
        setup.seats[1] = gomoku_seat_make_computer(choices->rung, choices->thinking_ms);
        setup.seats[1].is_my_level = choices->is_my_level;
    }
    for (int seat = 0; seat < GOMOKU_N_SEATS && choices->against_friend; seat++)
        setup.seats[seat].name = choices->names[seat];
    return setup;
}

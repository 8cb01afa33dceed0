#include "app/settings.h"

#include "config.h"
#include "play/program.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static const char *const side_names[GOMOKU_N_SIDES] = {"black", "white", "random"};

/* The program's own schema comes before the system's, which may be another version's. */
static GSettingsSchema *find_schema(void)
{
    static const char *const folders[] = {GOMOKU_SCHEMA_DIR, "../data" /* in a build tree */};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = gomoku_program_dup_path(folders[i]);
        g_autoptr(GSettingsSchemaSource) source =
            g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
        GSettingsSchema *schema =
            source != NULL ? g_settings_schema_source_lookup(source, GOMOKU_APP_ID, FALSE) : NULL;
        if (schema != NULL)
            return schema;
    }
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    return system != NULL ? g_settings_schema_source_lookup(system, GOMOKU_APP_ID, TRUE) : NULL;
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

GomokuChoices gomoku_settings_get_choices(GSettings *settings)
{
    g_autofree char *opponent = g_settings_get_string(settings, "opponent");
    g_autofree char *level = g_settings_get_string(settings, "level");
    g_autofree char *side = g_settings_get_string(settings, "color");
    g_autofree char *rules = g_settings_get_string(settings, "rules");

    /* A value that does not parse leaves the default. */
    GomokuChoices choices = {
        .against_friend = g_str_equal(opponent, "friend"),
        .thinking_ms = g_settings_get_int(settings, "thinking-time"),
        .allow_undo = g_settings_get_boolean(settings, "allow-undo"),
        .rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE),
    };
    gomoku_level_parse(level, &choices.level, NULL);
    gomoku_side_parse(side, &choices.side);
    gomoku_rules_parse(rules, &choices.rules, NULL);
    if (g_settings_get_int(settings, "board-size") == GOMOKU_LARGE_SIZE)
        choices.rules.size = GOMOKU_LARGE_SIZE;
    return choices;
}

void gomoku_settings_set_choices(GSettings *settings, const GomokuChoices *choices)
{
    g_autofree char *rules = gomoku_rules_to_string(&choices->rules);
    g_settings_set_string(settings, "opponent", choices->against_friend ? "friend" : "computer");
    g_settings_set_string(settings, "level", gomoku_level_get_name(choices->level));
    g_settings_set_int(settings, "thinking-time", choices->thinking_ms);
    g_settings_set_string(settings, "color", side_names[choices->side]);
    g_settings_set_boolean(settings, "allow-undo", choices->allow_undo);
    g_settings_set_string(settings, "rules", rules);
    g_settings_set_int(settings, "board-size", choices->rules.size);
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
    return (GomokuSetup){
        .rules = choices->rules,
        .seats = {{.is_computer = false},
                  {!choices->against_friend, choices->level, choices->thinking_ms}},
        .black_seat = plays_white && !choices->against_friend ? 1 : 0,
        .allow_undo = choices->allow_undo,
    };
}

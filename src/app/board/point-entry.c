#include "app/board/point-entry.h"

#include "app/board/typing.h"
#include "app/settings.h"
#include "app/wording/status.h"

#include <glib/gi18n.h>

struct GomokuPointEntry {
    GomokuBoardView *board;
    GSettings *settings;
    const GomokuPointEntryHooks *hooks;
    gpointer owner;

    const GomokuProcedure *procedure; /* or NULL */
    bool always_confirms;
    GomokuPoint pending;
    GomokuTyping typing;
    GomokuMessage refusal;
};

static const GomokuGame *get_game(const GomokuPointEntry *entry)
{
    return entry->hooks->get_game(entry->owner);
}

static bool check(const GomokuPointEntry *entry, GomokuPoint point, GError **error)
{
    if (entry->hooks->check != NULL)
        return entry->hooks->check(entry->owner, point, error);
    GomokuGame trial = *get_game(entry);
    return gomoku_game_play(&trial, point, error);
}

void gomoku_point_entry_reset(GomokuPointEntry *entry)
{
    entry->pending = GOMOKU_NO_POINT;
    gomoku_message_clear(&entry->refusal);
}

void gomoku_point_entry_stop_typing(GomokuPointEntry *entry)
{
    entry->typing = (GomokuTyping){0};
}

static void try_point(GomokuPointEntry *entry, GomokuPoint point, bool needs_confirming)
{
    g_autoptr(GError) error = NULL;
    const bool is_legal = check(entry, point, &error);
    gomoku_point_entry_reset(entry);
    if (is_legal && !needs_confirming) {
        entry->hooks->play(entry->owner, point);
        return;
    }
    if (is_legal)
        entry->pending = point;
    else if (get_game(entry)->result == GOMOKU_RESULT_NONE) /* the result stays in view */
        entry->refusal = gomoku_describe_refusal(get_game(entry), point, error);
    entry->hooks->refresh(entry->owner);
}

static void on_point_chosen(GomokuPointEntry *entry, GomokuPoint point, GomokuDevice device)
{
    gomoku_point_entry_stop_typing(entry);
    try_point(entry, point,
              point != entry->pending &&
                  (entry->always_confirms ||
                   gomoku_settings_wants_confirmation(entry->settings, device)));
}

void gomoku_point_entry_set_always_confirms(GomokuPointEntry *entry, bool always_confirms)
{
    entry->always_confirms = always_confirms;
}

void gomoku_point_entry_set_procedure(GomokuPointEntry *entry, const GomokuProcedure *procedure)
{
    entry->procedure = procedure;
}

void gomoku_point_entry_confirm(GomokuPointEntry *entry)
{
    gtk_widget_grab_focus(GTK_WIDGET(entry->board));
    if (entry->pending != GOMOKU_NO_POINT)
        try_point(entry, entry->pending, false);
}

static GomokuStepKind get_step(const GomokuPointEntry *entry)
{
    return entry->procedure != NULL ? gomoku_procedure_get_step(entry->procedure)->kind
                                    : GOMOKU_STEP_PLAY;
}

/* GOMOKU_NO_POINT if it means nothing. */
static GomokuAct read_typing(const GomokuPointEntry *entry)
{
    const char *text = entry->typing.text;
    if (get_step(entry) == GOMOKU_STEP_DECLARE) {
        guint64 number = 0;
        g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT16, &number, NULL);
        /* For what is no number too, the procedure's refusal says what it wants. */
        return gomoku_act_declare(number > 0 ? (int)number : GOMOKU_MAX_OFFERS + 1);
    }
    if (get_step(entry) == GOMOKU_STEP_SELECT) {
        const GomokuOffers offers = gomoku_procedure_get_offers(entry->procedure);
        for (int i = 0; i < offers.count; i++) {
            if (g_str_equal(text, gomoku_offer_get_letter(i)))
                return offers.points[i];
        }
    }
    const GomokuPoint point = gomoku_point_parse(text);
    return point == GOMOKU_PASS ? GOMOKU_NO_POINT : point;
}

static void enter_typed_point(GomokuPointEntry *entry)
{
    const GomokuTyping typed = entry->typing;
    const GomokuAct act = read_typing(entry);
    gomoku_point_entry_stop_typing(entry);
    if (act != GOMOKU_NO_POINT) {
        try_point(entry, act, false);
        return;
    }
    if (get_game(entry)->result == GOMOKU_RESULT_NONE)
        entry->refusal = (GomokuMessage){g_strdup_printf(_("“%s” is not a point"), typed.text),
                                         g_strdup(_("Type a letter and a number, such as H8"))};
    entry->hooks->refresh(entry->owner);
}

bool gomoku_point_entry_handle_key(GomokuPointEntry *entry, guint keyval, GdkModifierType modifiers)
{
    const GomokuTypingEvent event = gomoku_typing_feed(&entry->typing, keyval, modifiers);
    const bool has_input = entry->pending != GOMOKU_NO_POINT || entry->refusal.title != NULL;
    const bool gives_up = keyval == GDK_KEY_Escape && has_input;
    if (event == GOMOKU_TYPING_IGNORED && !gives_up && !gomoku_is_arrow_key(keyval))
        return false;

    /* Each of these keys drops the pending point and the refusal. */
    gomoku_point_entry_reset(entry);
    if (event == GOMOKU_TYPING_ENTERED) {
        enter_typed_point(entry);
        return true;
    }
    if (event == GOMOKU_TYPING_IGNORED)
        gomoku_point_entry_stop_typing(entry);
    const GomokuPoint point = read_typing(entry);
    if (gomoku_point_is_on_board(point, get_game(entry)->board.rules.size))
        gomoku_board_view_move_cursor(entry->board, point);
    entry->hooks->refresh(entry->owner);
    return event == GOMOKU_TYPING_EDITED || gives_up;
}

bool gomoku_point_entry_is_pending(const GomokuPointEntry *entry)
{
    return entry->pending != GOMOKU_NO_POINT;
}

bool gomoku_point_entry_is_typing(const GomokuPointEntry *entry)
{
    return entry->typing.text[0] != '\0';
}

static const char *get_prompt(GomokuStepKind step)
{
    if (step == GOMOKU_STEP_DECLARE)
        return _("Type a number, then press Enter");
    return step == GOMOKU_STEP_SELECT ? _("Type an offer’s letter or point, then press Enter")
                                      : _("Type a point such as H8, then press Enter");
}

GomokuMessage gomoku_point_entry_describe(const GomokuPointEntry *entry)
{
    if (gomoku_point_entry_is_typing(entry))
        return (GomokuMessage){g_strdup(entry->typing.text), g_strdup(get_prompt(get_step(entry)))};
    if (entry->pending != GOMOKU_NO_POINT)
        return (GomokuMessage){g_strdup(gomoku_point_label(entry->pending).text),
                               g_strdup(get_step(entry) == GOMOKU_STEP_OFFER
                                            ? _("Choose it again to offer it")
                                            : _("Choose it again to place your stone"))};
    return (GomokuMessage){g_strdup(entry->refusal.title), g_strdup(entry->refusal.detail)};
}

void gomoku_point_entry_show(const GomokuPointEntry *entry, GomokuScene *scene)
{
    if (entry->pending != GOMOKU_NO_POINT)
        scene->pending = entry->pending;
    scene->show_coordinates = g_settings_get_boolean(entry->settings, "show-coordinates");
    scene->show_numbers = g_settings_get_boolean(entry->settings, "show-move-numbers");
    gomoku_board_view_set_scene(entry->board, scene);
}

static void on_settings_changed(const GomokuPointEntry *entry)
{
    entry->hooks->refresh(entry->owner);
}

GomokuPointEntry *gomoku_point_entry_new(GomokuBoardView *board, GSettings *settings,
                                         const GomokuPointEntryHooks *hooks, gpointer owner)
{
    GomokuPointEntry *entry = g_new(GomokuPointEntry, 1);
    *entry = (GomokuPointEntry){
        .board = g_object_ref(board),
        .settings = g_object_ref(settings),
        .hooks = hooks,
        .owner = owner,
        .pending = GOMOKU_NO_POINT,
    };
    g_signal_connect_swapped(board, "point-chosen", G_CALLBACK(on_point_chosen), entry);
    g_signal_connect_swapped(settings, "changed", G_CALLBACK(on_settings_changed), entry);
    return entry;
}

void gomoku_point_entry_free(GomokuPointEntry *entry)
{
    g_signal_handlers_disconnect_by_data(entry->board, entry);
    g_signal_handlers_disconnect_by_data(entry->settings, entry);
    g_object_unref(entry->board);
    g_object_unref(entry->settings);
    gomoku_message_clear(&entry->refusal);
    g_free(entry);
}

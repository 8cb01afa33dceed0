#include "app/widgets/game-row.h"

#include "app/widgets/thumbnail.h"
#include "app/wording/named-openings.h"
#include "app/wording/record.h"
#include "app/wording/status.h"
#include "record/assumed-rules.h"
#include "record/main-line.h"

#include <glib/gi18n.h>

struct _GomokuGameRow {
    GtkBox parent_instance;

    GomokuThumbnail *thumbnail;
    GtkLabel *players;
    GtkLabel *result;
    GtkLabel *details;
    GtkWidget *resume_button;
    GtkWidget *delete_button;

    GomokuSummary *game;
};

G_DEFINE_FINAL_TYPE(GomokuGameRow, gomoku_game_row, GTK_TYPE_BOX)

enum { RESUME, DELETE, N_SIGNALS };
static guint signals[N_SIGNALS];

static const char *get_player(const GomokuSetup *setup, GomokuColor color)
{
    return gomoku_get_seat_title(setup, gomoku_setup_get_color(setup, 0) == color ? 0 : 1);
}

/* `counts` is set for a finished game only. */
static char *describe_result(const GomokuSummary *game, char **counts)
{
    const int n = game->n_moves;
    if (game->result != GOMOKU_RESULT_NONE) {
        g_auto(GomokuResultWords) words = gomoku_describe_result(
            &game->setup, gomoku_summary_get_result(game), game->winning_row.length);
        *counts = g_steal_pointer(&words.counts);
        return g_strjoin(" · ", words.winner, words.how, NULL);
    }
    if (game->path == NULL)
        return g_strdup_printf(ngettext("In progress, %d move", "In progress, %d moves", n), n);
    return g_strdup_printf(ngettext("Unfinished, %d move", "Unfinished, %d moves", n), n);
}

/* NULL outside a match. */
static char *describe_place(const GomokuSummary *game)
{
    const int number = game->n_earlier_games + 1;
    if (!gomoku_setup_is_match(&game->setup))
        return NULL;
    if (gomoku_setup_is_best_of(&game->setup))
        return g_strdup_printf(_("Game %d, best of %d"), number, game->setup.n_games);
    /* Translators: of a match. */
    return g_strdup_printf(_("Game %d of %d"), number, game->setup.n_games);
}

static char *describe_date(gint64 time)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(time);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    if (date == NULL)
        return g_strdup("");
    if (g_date_time_get_year(date) != g_date_time_get_year(now))
        /* Translators: a g_date_time_format() string, as "3 May 2026". */
        return g_date_time_format(date, _("%-d %b %Y"));
    if (g_date_time_get_day_of_year(date) != g_date_time_get_day_of_year(now))
        /* Translators: a g_date_time_format() string, as "3 May, 14:05". */
        return g_date_time_format(date, _("%-d %b, %H:%M"));
    /* Translators: a g_date_time_format() string. */
    return g_date_time_format(date, _("Today, %H:%M"));
}

static void take_text(GtkLabel *label, char *text)
{
    gtk_label_set_text(label, text);
    g_free(text);
}

void gomoku_game_row_show(GomokuGameRow *self, GomokuSummary *game, bool can_resume)
{
    g_set_object(&self->game, game);
    g_autofree char *date = describe_date(game->started);
    if (game->problem != NULL) {
        take_text(self->players, g_filename_display_basename(game->path));
        gtk_label_set_text(self->result, game->problem);
        gtk_label_set_text(self->details, date);
    } else {
        g_autofree char *setup = gomoku_describe_setup(&game->setup);
        g_autofree char *rules = gomoku_describe_rules_and_opening(setup, game->opening);
        g_autofree char *counts = NULL;
        take_text(self->players, gomoku_describe_players(get_player(&game->setup, GOMOKU_BLACK),
                                                         get_player(&game->setup, GOMOKU_WHITE)));
        take_text(self->result, describe_result(game, &counts));
        g_autofree char *place = describe_place(game);
        g_autofree char *setting = g_strjoin(" · ", rules, date, place, NULL);
        take_text(self->details, counts != NULL ? g_strjoin("\n", counts, setting, NULL)
                                                : g_steal_pointer(&setting));
    }
    gomoku_thumbnail_show(self->thumbnail, &game->board, game->winning_row);
    gtk_widget_set_visible(self->resume_button, can_resume);
    gtk_widget_set_visible(self->delete_button, game->path != NULL);
}

void gomoku_game_row_show_record(GomokuGameRow *self, const GomokuRecord *record)
{
    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    g_autofree char *stated = gomoku_describe_record_rules(&details);
    g_autofree char *rules =
        gomoku_describe_rules_and_opening(stated, gomoku_named_opening_find(&game));
    g_autofree char *moves =
        g_strdup_printf(ngettext("%d move", "%d moves", game.n_moves), game.n_moves);
    g_autofree char *players =
        gomoku_describe_players(details.names[GOMOKU_BLACK], details.names[GOMOKU_WHITE]);
    take_text(self->players, g_strjoin(" · ", players, details.title, NULL));
    g_autofree char *doubt = gomoku_record_dup_rules_doubt(record);
    const char *result = doubt != NULL ? _("The result depends on the rules")
                                       : gomoku_get_result_title(details.result);
    take_text(self->result, g_strjoin(" · ", moves, result, NULL));
    take_text(self->details, g_strjoin(" · ", rules, details.date, NULL));
    gomoku_thumbnail_show(self->thumbnail, &game.board, game.winning_row);
    gtk_widget_set_visible(self->resume_button, FALSE);
    gtk_widget_set_visible(self->delete_button, FALSE);
}

GomokuSummary *gomoku_game_row_get_game(GomokuGameRow *self)
{
    return self->game;
}

static void on_resume(GomokuGameRow *self)
{
    g_signal_emit(self, signals[RESUME], 0, self->game);
}

static void on_delete(GomokuGameRow *self)
{
    g_signal_emit(self, signals[DELETE], 0, self->game);
}

static void gomoku_game_row_finalize(GObject *object)
{
    g_clear_object(&GOMOKU_GAME_ROW(object)->game);
    G_OBJECT_CLASS(gomoku_game_row_parent_class)->finalize(object);
}

static void gomoku_game_row_class_init(GomokuGameRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = gomoku_game_row_finalize;
    signals[RESUME] = g_signal_new("resume", GOMOKU_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, GOMOKU_TYPE_SUMMARY);
    signals[DELETE] = g_signal_new("delete", GOMOKU_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, GOMOKU_TYPE_SUMMARY);

    g_type_ensure(GOMOKU_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/widgets/game-row.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuGameRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, GomokuGameRow, players);
    gtk_widget_class_bind_template_child(widget_class, GomokuGameRow, result);
    gtk_widget_class_bind_template_child(widget_class, GomokuGameRow, details);
    gtk_widget_class_bind_template_child(widget_class, GomokuGameRow, resume_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuGameRow, delete_button);
    gtk_widget_class_bind_template_callback(widget_class, on_resume);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void gomoku_game_row_init(GomokuGameRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

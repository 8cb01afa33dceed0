#include "app/board/speech.h"

#include <glib/gi18n.h>

enum { MAX_SPOKEN_CHANGES = 3 };

static const char *get_point_state(const GomokuScene *scene, GomokuPoint point)
{
    const bool is_last = point == scene->last_stone;
    if (scene->stones[point] == GOMOKU_BLACK)
        return is_last ? _("black, last move") : C_("a point holds", "black");
    if (scene->stones[point] == GOMOKU_WHITE)
        return is_last ? _("white, last move") : C_("a point holds", "white");
    if (scene->bans[point] == GOMOKU_BAN_DOUBLE_THREE)
        return _("forbidden, double-three");
    if (scene->bans[point] == GOMOKU_BAN_DOUBLE_FOUR)
        return _("forbidden, double-four");
    if (scene->bans[point] == GOMOKU_BAN_OVERLINE)
        return _("forbidden, overline");
    if (scene->underlay.closed[point])
        return _("empty, closed");
    if (point == scene->pending)
        return _("empty, chosen");
    if (point == scene->hint)
        return _("empty, hint");
    if (scene->signs[point] == GOMOKU_SIGN_HOLDS || scene->signs[point] == GOMOKU_SIGN_LOSES)
        return scene->signs[point] == GOMOKU_SIGN_HOLDS ? _("empty, holds") : _("empty, loses");
    return scene->signs[point] == GOMOKU_SIGN_CHECK ? _("empty, stops the threat") : _("empty");
}

static char *describe_state(const GomokuScene *scene, GomokuPoint point)
{
    const GomokuSign sign = scene->signs[point];
    if (sign == GOMOKU_SIGN_FUTURE_BLACK || sign == GOMOKU_SIGN_FUTURE_WHITE)
        /* Translators: for screen readers, a point on a numbered line not yet played. */
        return g_strdup_printf(_("%s, empty, move %d of the line"), gomoku_point_label(point).text,
                               scene->numbers[point]);
    if (sign == GOMOKU_SIGN_OFFER)
        /* Translators: for screen readers, a fifth move that Black offers: "I7, offer B". */
        return g_strdup_printf(point == scene->hint ? _("%s, offer %s, hint") : _("%s, offer %s"),
                               gomoku_point_label(point).text,
                               gomoku_offer_get_letter(scene->numbers[point] - 1));
    /* Translators: a point and its state, for screen readers: "H8, black, last move". */
    return g_strdup_printf(_("%s, %s"), gomoku_point_label(point).text,
                           get_point_state(scene, point));
}

/* Adds to `name` what is drawn and written on the point: "H8" becomes "H8, triangle, label A". */
static char *add_markup(char *name, const GomokuScene *scene, GomokuPoint point)
{
    static const char *const symbols[] = {
        [GOMOKU_SYMBOL_TRIANGLE] = NC_("a mark on a point", "triangle"),
        [GOMOKU_SYMBOL_SQUARE] = NC_("a mark on a point", "square"),
        [GOMOKU_SYMBOL_CIRCLE] = NC_("a mark on a point", "circle"),
        [GOMOKU_SYMBOL_CROSS] = NC_("a mark on a point", "cross"),
    };
    const GomokuSymbol symbol = scene->markup.symbols[point];
    if (symbol != GOMOKU_SYMBOL_NONE) {
        g_autofree char *bare = name;
        name = g_strdup_printf(_("%s, %s"), bare,
                               g_dpgettext2(NULL, "a mark on a point", symbols[symbol]));
    }
    if (scene->markup.labels[point][0] != '\0') {
        g_autofree char *bare = name;
        /* Translators: for screen readers, a point and what is written on it: "H8, label A". */
        name = g_strdup_printf(_("%s, label %s"), bare, scene->markup.labels[point]);
    }
    return name;
}

char *gomoku_describe_point(const GomokuScene *scene, GomokuPoint point)
{
    return add_markup(describe_state(scene, point), scene, point);
}

static GomokuPoint get_by_column(int index, int size)
{
    return gomoku_point_at(index / size, index % size);
}

/* NULL if there are no labels or symbols. */
static char *speak_markup(const GomokuScene *scene)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < scene->size * scene->size; i++) {
        const GomokuPoint point = get_by_column(i, scene->size);
        if (scene->markup.symbols[point] == GOMOKU_SYMBOL_NONE &&
            scene->markup.labels[point][0] == '\0')
            continue;
        g_autofree char *name = add_markup(g_strdup(gomoku_point_label(point).text), scene, point);
        g_string_append_printf(list, "%s%s", list->len > 0 ? "; " : "", name);
    }
    /* Translators: for screen readers. %s is a list such as "H8, triangle; I9, label A". */
    return list->len > 0 ? g_strdup_printf(_("Marked points: %s."), list->str) : NULL;
}

/* By their letters, and without those that `old` has, unless that is NULL. NULL for none. */
static char *speak_offers(const GomokuScene *old, const GomokuScene *scene)
{
    char *names[GOMOKU_MAX_OFFERS] = {0};
    for (GomokuPoint point = 0; point < GOMOKU_POINT_LIMIT; point++) {
        if (scene->signs[point] == GOMOKU_SIGN_OFFER &&
            (old == NULL || old->signs[point] != GOMOKU_SIGN_OFFER))
            names[scene->numbers[point] - 1] = describe_state(scene, point);
    }
    GString *list = g_string_new(NULL);
    for (int i = 0; i < GOMOKU_MAX_OFFERS; i++) {
        if (names[i] != NULL)
            g_string_append_printf(list, "%s%s", list->len > 0 ? "; " : "", names[i]);
        g_free(names[i]);
    }
    return g_string_free(list, list->len == 0);
}

char *gomoku_describe_changes(const GomokuScene *old, const GomokuScene *next)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    int n_changes = 0;
    for (int i = 0; old->size == next->size && i < next->size * next->size; i++) {
        const GomokuPoint point = get_by_column(i, next->size);
        if (old->stones[point] != next->stones[point] && ++n_changes <= MAX_SPOKEN_CHANGES) {
            g_autofree char *name = gomoku_describe_point(next, point);
            g_strv_builder_add(builder, name);
        }
    }
    g_autofree char *markup = n_changes > 0 ? speak_markup(next) : NULL;
    if (markup != NULL)
        g_strv_builder_add(builder, markup);
    g_autofree char *offers = speak_offers(old, next);
    if (offers != NULL)
        g_strv_builder_add(builder, offers);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return names[0] != NULL && n_changes <= MAX_SPOKEN_CHANGES ? g_strjoinv("\n", names) : NULL;
}

/* With GOMOKU_EMPTY, the forbidden points. NULL if there are none. */
static char *list_points(const GomokuScene *scene, GomokuColor color)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < scene->size * scene->size; i++) {
        const GomokuPoint point = get_by_column(i, scene->size);
        if (scene->stones[point] == color &&
            (color != GOMOKU_EMPTY || scene->bans[point] != GOMOKU_BAN_NONE))
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "",
                                   gomoku_point_label(point).text);
    }
    return g_string_free(list, list->len == 0);
}

char *gomoku_describe_stones(const GomokuScene *scene)
{
    g_autofree char *black = list_points(scene, GOMOKU_BLACK);
    g_autofree char *white = list_points(scene, GOMOKU_WHITE);
    g_autofree char *forbidden = list_points(scene, GOMOKU_EMPTY);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    if (black == NULL && white == NULL)
        g_ptr_array_add(lines, g_strdup(_("The board is empty.")));
    if (black != NULL)
        /* Translators: for screen readers. %s is a list of points, such as "H8, I9". */
        g_ptr_array_add(lines, g_strdup_printf(_("Black stones: %s."), black));
    if (white != NULL)
        g_ptr_array_add(lines, g_strdup_printf(_("White stones: %s."), white));
    if (forbidden != NULL)
        g_ptr_array_add(lines, g_strdup_printf(_("Forbidden points: %s."), forbidden));
    char *markup = speak_markup(scene);
    if (markup != NULL)
        g_ptr_array_add(lines, markup);
    char *offers = speak_offers(NULL, scene);
    if (offers != NULL)
        g_ptr_array_add(lines, offers);
    if (scene->last_stone != GOMOKU_NO_POINT)
        g_ptr_array_add(lines, g_strdup_printf(_("Last move: %s."),
                                               gomoku_point_label(scene->last_stone).text));
    return g_strjoinv("\n", (GStrv)lines->pdata);
}

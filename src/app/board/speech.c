#include "app/board/speech.h"

#include "app/wording/status.h"

#include <glib/gi18n.h>

enum { MAX_SPOKEN_CHANGES = 3 };

static GomokuPoint get_by_column(int index, int size)
{
    return gomoku_point_at(index / size, index % size);
}

char *gomoku_speak_changes(const GomokuScene *old, const GomokuScene *next)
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
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return n_changes > 0 && n_changes <= MAX_SPOKEN_CHANGES ? g_strjoinv("\n", names) : NULL;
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

char *gomoku_speak_stones(const GomokuScene *scene)
{
    g_autofree char *black = list_points(scene, GOMOKU_BLACK);
    g_autofree char *white = list_points(scene, GOMOKU_WHITE);
    g_autofree char *forbidden = list_points(scene, GOMOKU_EMPTY);
    if (black == NULL && white == NULL)
        return g_strdup(_("The board is empty."));

    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    if (black != NULL)
        /* Translators: for screen readers. %s is a list of points, such as "H8, I9". */
        g_ptr_array_add(lines, g_strdup_printf(_("Black stones: %s."), black));
    if (white != NULL)
        g_ptr_array_add(lines, g_strdup_printf(_("White stones: %s."), white));
    if (forbidden != NULL)
        g_ptr_array_add(lines, g_strdup_printf(_("Forbidden points: %s."), forbidden));
    if (scene->last_stone != GOMOKU_NO_POINT)
        g_ptr_array_add(lines, g_strdup_printf(_("Last move: %s."),
                                               gomoku_point_label(scene->last_stone).text));
    return g_strjoinv("\n", (GStrv)lines->pdata);
}

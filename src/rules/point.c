#include "rules/point.h"

enum { N_LETTERS = 26, LAST_ROW = 99 };

GomokuPoint gomoku_point_parse(const char *text)
{
    g_return_val_if_fail(text != NULL, GOMOKU_NO_POINT);

    if (g_ascii_strcasecmp(text, "pass") == 0)
        return GOMOKU_PASS;

    guint64 row = 0;
    if (!g_ascii_isalpha(text[0]) ||
        !g_ascii_string_to_unsigned(text + 1, 10, 1, LAST_ROW, &row, NULL))
        return GOMOKU_NO_POINT;
    return gomoku_point_at(g_ascii_tolower(text[0]) - 'a', (int)row - 1);
}

GomokuPointName gomoku_point_name(GomokuPoint point)
{
    if (point == GOMOKU_PASS)
        return (GomokuPointName){"pass"};

    GomokuPointName name = {"?"};
    if (point >= 0 && gomoku_point_column(point) < N_LETTERS && gomoku_point_row(point) < LAST_ROW)
        g_snprintf(name.text, sizeof name.text, "%c%d", 'a' + gomoku_point_column(point),
                   gomoku_point_row(point) + 1);
    return name;
}

GomokuPointName gomoku_point_label(GomokuPoint point)
{
    GomokuPointName name = gomoku_point_name(point);
    name.text[0] = g_ascii_toupper(name.text[0]);
    return name;
}

/* How long large files take to open: to be read, with the first game's details and warnings. */
#include "record/details.h"
#include "record/formats.h"

static const struct {
    const char *name;
    const char *start;
    const char *part;
    const char *end;
} shapes[] = {
    {"SGF of bare moves", "(;GM[4];B[hh]", "(;W[ig];B[ih];W[gh];B[jh];W[kh];B[jg])", ")"},
    {"SGF in GB2312", "(;CA[gb2312];B[hh]", "(;W[ig]LB[ih:A];B[ih]C[\xba\xda\xca\xa4];W[gh])", ")"},
    {"SGF of many games", "",
     "(;GM[1]SZ[19]PB[Ann]PW[Bo];B[hh];W[ig];B[ih];W[gh];B[jh];W[kh];B[jg];W[kf];B[jf];W[ji];B[je];"
     "W[ao];B[jd])\n",
     ""},
    {".psq", "Piskvorky 15x15, 11:11, 0\n", "10,11,250\n", "-1\n"},
    {"move text", "", "h8,   i9,   j10,   k11,   ", ""},
};

static double time_opening(size_t shape, gsize length)
{
    GString *text = g_string_new(shapes[shape].start);
    while (text->len < length)
        g_string_append(text, shapes[shape].part);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, shapes[shape].end));

    const gint64 start = g_get_monotonic_time();
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, &error);
    g_assert_no_error(error);
    G_GNUC_UNUSED g_auto(GomokuDetails) details = gomoku_record_dup_details(records->pdata[0]);
    g_strfreev(gomoku_record_dup_warnings(records->pdata[0]));
    return (double)(g_get_monotonic_time() - start) / 1000;
}

int main(void)
{
    g_print("%-18s %9s %9s\n", "", "1 MB", "10 MB");
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const double small = time_opening(i, 1000000);
        g_print("%-18s %6.0f ms %6.0f ms\n", shapes[i].name, small, time_opening(i, 10000000));
    }
    return EXIT_SUCCESS;
}

/* Swaps, declarations and offers, as Study reads them from each kind of record. */
#include "record/formats.h"
#include "record/formats/sgf.h"
#include "record/procedure.h"
#include "support/support.h"

#define FOUR ";B[hh];W[ig];B[ji];W[gg]"

static const struct {
    const char *text;
    GomokuOpening opening;
    unsigned swaps;
    bool is_settled;
    int n_declared;
    const char *offers;
    int kept;
} records[] = {
    {"[Site \"PlayOK\"]\n\n1. h8 -- 2. i9 -- 3. j7 black 4. g9 h9 5. -- i7 6. i7 -- 7. h7 k7 1-0",
     GOMOKU_OPENING_RIF, 1 << 3, true, 0, "h9 i7", 1},
    {"2020,1=[Ann,Bo,+,8899A7799787,89,R,]", GOMOKU_OPENING_NONE, 1 << 3, true, 0, "h9 i7", 1},
    {"2020,1=[Ann,Bo,+,8899A7799787,8911,,]", GOMOKU_OPENING_NONE, 0, false, 0, "h9 a1 i7", 2},
    {"2020,1=[Ann,Bo,+,8899A7799787,,,]", GOMOKU_OPENING_NONE, 0, false, 0, "", -1},
    {"(;RU[renju]XO[soosorv-8]XD[black][2][white][hg][ii]" FOUR ";B[hg])", GOMOKU_OPENING_SOOSORV_8,
     1 << 3 | 1 << 4, true, 2, "h9 i7", 0},
    {"(;RU[renju]XO[soosorv-8]XD[white][3][black][hg]" FOUR ")", GOMOKU_OPENING_SOOSORV_8, 0, true,
     3, "h9", -1},
    {"(;RU[renju]XO[taraguchi-10]XD[black][black][white][black][black]" FOUR ";B[hg])",
     GOMOKU_OPENING_TARAGUCHI_10, 1 << 1 | 1 << 5, true, 0, "", -1},
    {"(;XO[swap2]XD[two][white]" FOUR ";B[hg])", GOMOKU_OPENING_SWAP2, 1 << 5, true, 0, "", -1},
    /* Another fifth move was made the main line. */
    {"(;RU[renju]XO[rif]XD[white][hg][ii]" FOUR ";B[aa])", GOMOKU_OPENING_RIF, 0, true, 0, "", -1},
    {"(;RU[renju]XO[what]XD[99][]XF[][zz][hg][hg][?]" FOUR ";B[hg])", GOMOKU_OPENING_NONE, 0, false,
     0, "h9", 0},
};

static GomokuRecord *read_first(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GPtrArray) all = gomoku_formats_read(bytes, NULL);
    return g_ptr_array_steal_index(all, 0);
}

START_TEST(the_opening_is_read_and_survives_sgf)
{
    g_autoptr(GomokuRecord) original = read_first(records[_i].text);
    g_autofree char *sgf = gomoku_sgf_write(original);
    g_autoptr(GomokuRecord) again = read_first(sgf);
    g_autoptr(GArray) offers = parse_points(records[_i].offers);
    for (int symmetry = 0; symmetry < 2; symmetry++) {
        const GomokuRecordedOpening opening =
            gomoku_record_read_opening(symmetry == 0 ? original : again, symmetry);
        ck_assert_int_eq(opening.opening, records[_i].opening);
        ck_assert_uint_eq(opening.swaps, records[_i].swaps);
        ck_assert_int_eq(opening.is_settled, records[_i].is_settled);
        ck_assert_int_eq(opening.n_declared, records[_i].n_declared);
        ck_assert_int_eq(opening.kept, records[_i].kept);
        ck_assert_int_eq(opening.offers.count, offers->len);
        for (int i = 0; i < opening.offers.count; i++)
            ck_assert_int_eq(opening.offers.points[i],
                             gomoku_point_transform(g_array_index(offers, GomokuPoint, i), symmetry,
                                                    GOMOKU_STANDARD_SIZE));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_opening_is_read_and_survives_sgf, 0, G_N_ELEMENTS(records));
}

/* The files that describe the game to the desktop. */
#include "config.h"
#include "support/support.h"

static char *source_path(const char *name)
{
    return g_build_filename(g_getenv("GOMOKU_TEST_DATA"), "..", "..", name, NULL);
}

static char *built_path(const char *name)
{
    return g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), "..", name, NULL);
}

/* The first group of every match, joined by spaces. */
static char *find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *found = g_string_new(NULL);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        g_string_append_printf(found, found->len > 0 ? " %s" : "%s", group);
    }
    return g_string_free(found, FALSE);
}

START_TEST(the_menu_entry_is_valid_and_has_both_actions)
{
    g_autofree char *path = built_path("data/" GOMOKU_APP_ID ".desktop");
    g_auto(Outcome) outcome =
        run_program((const char *[]){"desktop-file-validate", path, NULL}, NULL);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 0);

    g_autofree char *text = read_file(path, NULL);
    g_autofree char *flags = find_all("^Exec=.*gomoku\" (.*)$", text);
    ck_assert_str_eq(flags, "%F --opponent=computer --opponent=friend");
    assert_contains(text, "\nIcon=" GOMOKU_APP_ID "\n");
}
END_TEST

START_TEST(the_metainfo_lacks_only_what_a_publisher_adds)
{
    g_autofree char *path = built_path("data/" GOMOKU_APP_ID ".metainfo.xml");
    g_autofree char *text = read_file(path, NULL);
    g_autoptr(GString) published = g_string_new(text);
    g_string_replace(published, "file://", "https://example.org", 0);
    g_string_replace(published, "<launchable",
                     "<url type=\"homepage\">https://example.org</url><launchable", 1);
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *copy = g_build_filename(folder, GOMOKU_APP_ID ".metainfo.xml", NULL);
    write_file(copy, NULL, published->str);

    g_auto(Outcome) outcome =
        run_program((const char *[]){"appstreamcli", "validate", "--no-net", copy, NULL}, NULL);
    ck_assert_msg(outcome.status == 0, "%s", outcome.out);
    assert_contains(text, "<content_rating type=\"oars-1.1\"");
    g_autofree char *controls = find_all("<control>(\\w+)<", text);
    ck_assert_str_eq(controls, "pointing keyboard touch");
    g_autofree char *schemes = find_all("scheme_preference=\"(\\w+)\">#", text);
    ck_assert_str_eq(schemes, "light dark");
}
END_TEST

START_TEST(every_screenshot_is_a_picture_in_the_source)
{
    g_autofree char *path = built_path("data/" GOMOKU_APP_ID ".metainfo.xml");
    g_autofree char *text = read_file(path, NULL);
    g_autofree char *found = find_all("/([\\w-]+\\.png)</image>", text);
    g_auto(GStrv) names = g_strsplit(found, " ", -1);
    g_autofree char *folder = source_path("data/screenshots");
    ck_assert_uint_ge(g_strv_length(names), 3);
    for (int i = 0; names[i] != NULL; i++) {
        g_autofree char *picture = read_file(folder, names[i]);
        ck_assert(g_str_has_prefix(picture, "\x89PNG"));
    }
}
END_TEST

static const char *const manuals[][3] = {
    {"data/gomoku.6", "src/gomoku", NULL},
    {"data/gomoku-cli.1", "src/gomoku-cli", "show"},
    {"data/gomoku-cli.1", "src/gomoku-cli", "move"},
    {"data/gomoku-cli.1", "src/gomoku-cli", "solve"},
    {"data/gomoku-cli.1", "src/gomoku-cli", "convert"},
    {"data/pbrain-gomoku.1", "src/pbrain-gomoku", NULL},
};

START_TEST(a_man_page_is_valid_and_names_every_option)
{
    g_autofree char *path = source_path(manuals[_i][0]);
    g_auto(Outcome) lint =
        run_program((const char *[]){"mandoc", "-Tlint", "-Wwarning", path, NULL}, NULL);
    ck_assert_msg(lint.status == 0, "%s", lint.out);

    g_autofree char *program = built_path(manuals[_i][1]);
    const char *command = manuals[_i][2] != NULL ? manuals[_i][2] : "--help";
    g_auto(Outcome) help = run_program((const char *[]){program, command, "--help", NULL}, NULL);
    g_autofree char *found = find_all("^ +-(-\\w+)[= ]", help.out);
    g_auto(GStrv) options = g_strsplit(found, " ", -1);
    g_autofree char *page = read_file(path, NULL);
    ck_assert_ptr_nonnull(options[0]);
    for (int i = 0; options[i] != NULL; i++)
        assert_contains(page, options[i]);
}
END_TEST

START_TEST(the_flatpak_has_our_id_and_no_other_permissions)
{
    g_autofree char *path = source_path("flatpak/" GOMOKU_APP_ID ".json");
    g_autofree char *text = read_file(path, NULL);
    assert_contains(text, "\"id\": \"" GOMOKU_APP_ID "\"");
    g_autofree char *arguments = find_all("\"--([^\"]+)\"", text);
    ck_assert_str_eq(arguments, "socket=wayland socket=fallback-x11 share=ipc device=dri "
                                "socket=pulseaudio buildtype=release");
}
END_TEST

static const char *const file_types[][3] = {
    {"a.sgf", "(;FF[4]GM[4]CA[UTF-8]SZ[15];B[hh])", "application/x-gomoku-sgf"},
    {"a.sgf", "\xef\xbb\xbf(;\nGM[4];B[hh])", "application/x-gomoku-sgf"},
    {"a.sgf", "(;FF[4]GM[1]SZ[19];B[pd])", "application/x-go-sgf"},
    {"a.sgf", "(;GM[1]FF[4]SZ[19];B[pd])", "application/x-go-sgf"},
    {"a.sgf", "(;B[pd])", "application/x-go-sgf"},
    {"A.PSQ", "Piskvorky 20x20, 11:11, 0\n", "application/x-piskvork-psq"},
    {"a.lib", "\xffRenLib\xff\x03", "application/x-renlib"},
    {"a.rif", "<?xml version=\"1.0\"?>\n<database>", "application/x-renjunet-rif"},
    {"a.bdt", "2020,1=[Ann,Bo,+,88,,,]\n", "application/x-showrenju-bdt"},
    {"a.lib", "!<arch>\n", "application/x-archive"},
};

/* Ours go beside the system's types, as they do for a user who installs into ~/.local. */
START_TEST(the_file_types_are_ours_and_leave_go_alone)
{
    g_autofree char *path = built_path("data/" GOMOKU_APP_ID ".xml");
    g_autofree char *types = read_file(path, NULL);
    g_autofree char *home = make_scratch_folder();
    g_autofree char *database = g_build_filename(home, "mime", NULL);
    write_file(database, "packages/" GOMOKU_APP_ID ".xml", types);
    g_auto(Outcome) update =
        run_program((const char *[]){"update-mime-database", database, NULL}, NULL);
    ck_assert_int_eq(update.status, 0);

    g_autofree char *variable = g_strconcat("XDG_DATA_HOME=", home, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(file_types); i++) {
        g_autofree char *file = g_build_filename(home, file_types[i][0], NULL);
        write_file(file, NULL, file_types[i][1]);
        g_auto(Outcome) info =
            run_program((const char *[]){"env", variable, "GIO_USE_VFS=local", "gio", "info", "-a",
                                         "standard::content-type", file, NULL},
                        NULL);
        g_autofree char *type = find_all("content-type: (.*)$", info.out);
        ck_assert_str_eq(type, file_types[i][2]);
    }

    g_autofree char *entry_path = built_path("data/" GOMOKU_APP_ID ".desktop");
    g_autofree char *entry = read_file(entry_path, NULL);
    g_autofree char *opened = find_all("^MimeType=(.*);$", entry);
    g_autofree char *defined = find_all("<mime-type type=\"(.*)\"", types);
    ck_assert_str_eq(g_strdelimit(opened, ";", ' '), defined);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_file_types_are_ours_and_leave_go_alone);
    tcase_add_test(tests, the_menu_entry_is_valid_and_has_both_actions);
    tcase_add_test(tests, the_metainfo_lacks_only_what_a_publisher_adds);
    tcase_add_test(tests, every_screenshot_is_a_picture_in_the_source);
    tcase_add_loop_test(tests, a_man_page_is_valid_and_names_every_option, 0,
                        G_N_ELEMENTS(manuals));
    tcase_add_test(tests, the_flatpak_has_our_id_and_no_other_permissions);
}

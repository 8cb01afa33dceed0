#include "play/program.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

enum { MAX_COMPLAINT_LENGTH = 500 };

void gomoku_program_init(const char *name)
{
    g_set_prgname(name);
    setlocale(LC_ALL, "");
    /* In the plain C locale, GLib would print "×" and quotation marks as "?". */
    if (g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
        setlocale(LC_CTYPE, "C.UTF-8");

    g_autofree char *locales = gomoku_program_dup_path(GOMOKU_LOCALE_DIR);
    bindtextdomain(GETTEXT_PACKAGE, locales);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

char *gomoku_program_dup_path(const char *relative)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder =
        program != NULL ? g_path_get_dirname(program) : g_strdup(GOMOKU_BIN_DIR);
    return g_canonicalize_filename(relative, folder);
}

void gomoku_program_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *valid = g_utf8_make_valid(raw, -1);
    g_autoptr(GString) line = g_string_new(NULL);
    const char *at = valid;
    for (; *at != '\0' && line->len < MAX_COMPLAINT_LENGTH; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_iscntrl(c) ? ' ' : c);
    }
    g_printerr("%s: %s%s\n", g_get_prgname(), line->str, *at != '\0' ? "…" : "");
}

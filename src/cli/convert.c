#include "cli/commands.h"
#include "cli/input.h"
#include "draw/export.h"
#include "play/program.h"
#include "record/file.h"
#include "record/formats.h"
#include "record/main-line.h"
#include "storage/write-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct {
    const char *path;
    const char *name; /* for messages */
    bool is_picture;
    GomokuPictureFormat picture;
    GomokuFormat format;
} Target;

static bool is_same_file(const char *a, const char *b)
{
    GStatBuf first;
    GStatBuf second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool find_target(Target *target, GStrv files, const char *format, GError **error)
{
    if (g_strv_length(files) != 2) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("Name the file to read and the file to write"));
        return false;
    }
    target->path = files[1];
    target->name = g_str_equal(files[1], "-") ? _("Standard output") : files[1];

    g_autofree char *name = format != NULL ? g_strconcat(".", format, NULL) : g_strdup(files[1]);
    target->is_picture = gomoku_picture_format_from_file_name(name, &target->picture);
    if (!target->is_picture && !gomoku_format_from_file_name(name, &target->format)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("“%s” names no format that can be written: use sgf, psq, txt, png or svg, as "
                      "the extension or with --format"),
                    format != NULL ? format : files[1]);
        return false;
    }
    if (is_same_file(files[0], files[1])) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                    _("%s: This is the file being read, so name another to write"), files[1]);
        return false;
    }
    return true;
}

static void report_losses(const Target *target, const GomokuRecord *record)
{
    const unsigned losses = gomoku_formats_get_losses(record, target->format);
    g_autoptr(GString) list = g_string_new(NULL);
    for (unsigned loss = 1; loss <= losses; loss <<= 1) {
        if (losses & loss)
            g_string_append_printf(list, list->len > 0 ? ", %s" : "%s",
                                   gomoku_loss_get_label(loss));
    }
    if (losses != GOMOKU_LOSS_NONE)
        /* Translators: a file's name, and a list such as "variations, comments". */
        gomoku_program_complain(_("%s: This format drops %s"), target->name, list->str);
}

static GBytes *render(const Target *target, const GPtrArray *records, GError **error)
{
    if (target->is_picture) {
        const GomokuRecord *record = records->pdata[0];
        GomokuGame game;
        const GomokuNode *last = gomoku_record_play_to_end(record, record->root, &game, NULL);
        GomokuScene scene;
        gomoku_scene_init(&scene, &game);
        gomoku_scene_set_markup(&scene, last);
        return gomoku_export_picture(&scene, target->picture, (GomokuPictureOptions){0}, error);
    }

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < records->len; i++) {
        g_autofree char *game = gomoku_formats_write(records->pdata[i], target->format);
        g_string_append(text, game);
    }
    return g_string_free_to_bytes(text);
}

static bool write_bytes(const Target *target, GBytes *bytes, GError **error)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    if (g_str_equal(target->path, "-"))
        return fwrite(data, 1, length, stdout) == length || gomoku_file_fail(error);
    return gomoku_write_file(target->path, data, (gssize)length, error);
}

bool gomoku_command_convert(GStrv *arguments, const char *summary, GError **error)
{
    g_autofree char *format = NULL;
    const GOptionEntry options[] = {
        {"format", 0, 0, G_OPTION_ARG_STRING, &format,
         N_("Write sgf, psq, txt, png or svg, whatever OUT’s extension"), N_("FORMAT")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GomokuArguments) parsed = {0};
    Target target = {0};
    if (!gomoku_arguments_parse(&parsed, arguments, summary, options, N_("IN OUT"), error) ||
        !find_target(&target, parsed.files, format, error))
        return false;

    const bool holds_many = !target.is_picture && target.format == GOMOKU_FORMAT_SGF;
    g_autoptr(GPtrArray) records = gomoku_arguments_read(&parsed, holds_many, error);
    if (records == NULL)
        return false;
    g_autoptr(GBytes) bytes = render(&target, records, error);
    if (bytes == NULL || !write_bytes(&target, bytes, error)) {
        g_prefix_error(error, "%s: ", target.name);
        return false;
    }
    if (!target.is_picture)
        report_losses(&target, records->pdata[0]);
    return true;
}

#include "record/file.h"

#include "record/formats/reading.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>

enum { CHUNK = 16384 };

bool gomoku_file_fail(GError **error)
{
    const int cause = errno;
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
    return false;
}

GBytes *gomoku_file_read_stream(FILE *stream, GError **error)
{
    struct stat status;
    gsize size = fstat(fileno(stream), &status) == 0 ? (gsize)status.st_size : 0;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 chunk[CHUNK];
    size_t length = 0;
    while (size <= GOMOKU_MAX_FILE_MEGABYTES << 20 &&
           (length = fread(chunk, 1, sizeof chunk, stream)) > 0) {
        g_byte_array_append(bytes, chunk, (guint)length);
        size = bytes->len;
    }
    if (size > GOMOKU_MAX_FILE_MEGABYTES << 20) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("The file is larger than %d MB"),
                    GOMOKU_MAX_FILE_MEGABYTES);
        return NULL;
    }
    if (ferror(stream)) {
        gomoku_file_fail(error);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *gomoku_file_read(const char *path, GError **error)
{
    FILE *stream = fopen(path, "rbe");
    if (stream == NULL) {
        gomoku_file_fail(error);
        return NULL;
    }
    GBytes *bytes = gomoku_file_read_stream(stream, error);
    fclose(stream);
    return bytes;
}

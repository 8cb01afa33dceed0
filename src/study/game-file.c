#include "study/game-file.h"

struct _GomokuGameFile {
    GObject parent_instance;

    GFile *location;
    GPtrArray *records;
    GHashTable *replacements; /* by index */
    GPtrArray *saved;         /* owns them, and earlier ones */
    GomokuIndexer *indexer;
};

G_DEFINE_FINAL_TYPE(GomokuGameFile, gomoku_game_file, G_TYPE_OBJECT)

GFile *gomoku_game_file_get_location(GomokuGameFile *self)
{
    return self->location;
}

guint gomoku_game_file_count(GomokuGameFile *self)
{
    return self->records->len;
}

static GomokuRecord *get_record(GomokuGameFile *self, guint index)
{
    GomokuRecord *saved = g_hash_table_lookup(self->replacements, GUINT_TO_POINTER(index));
    return saved != NULL ? saved : self->records->pdata[index];
}

const GomokuRecord *gomoku_game_file_get_record(GomokuGameFile *self, guint index)
{
    return get_record(self, index);
}

void gomoku_game_file_replace(GomokuGameFile *self, guint index, GomokuRecord *record)
{
    g_ptr_array_add(self->saved, record);
    g_hash_table_insert(self->replacements, GUINT_TO_POINTER(index), record);
    g_clear_object(&self->indexer);
}

GomokuIndexer *gomoku_game_file_get_indexer(GomokuGameFile *self)
{
    if (self->indexer != NULL)
        return self->indexer;
    g_autoptr(GPtrArray) records = g_ptr_array_sized_new(self->records->len);
    g_autoptr(GPtrArray) owners = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < self->records->len; i++)
        g_ptr_array_add(records, get_record(self, i));
    g_ptr_array_add(owners, g_ptr_array_ref(self->records));
    g_ptr_array_add(owners, g_ptr_array_ref(self->saved));
    self->indexer = gomoku_indexer_new(records, owners);
    return self->indexer;
}

static void gomoku_game_file_finalize(GObject *object)
{
    GomokuGameFile *self = GOMOKU_GAME_FILE(object);
    g_clear_object(&self->indexer);
    g_clear_object(&self->location);
    g_hash_table_unref(self->replacements);
    g_ptr_array_unref(self->saved);
    g_ptr_array_unref(self->records);
    G_OBJECT_CLASS(gomoku_game_file_parent_class)->finalize(object);
}

static void gomoku_game_file_class_init(GomokuGameFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_game_file_finalize;
}

static void gomoku_game_file_init(GomokuGameFile *self)
{
    self->replacements = g_hash_table_new(NULL, NULL);
    self->saved = g_ptr_array_new_with_free_func((GDestroyNotify)gomoku_record_free);
}

GomokuGameFile *gomoku_game_file_new(GFile *location, GPtrArray *records)
{
    GomokuGameFile *self = g_object_new(GOMOKU_TYPE_GAME_FILE, NULL);
    g_set_object(&self->location, location);
    self->records = g_ptr_array_ref(records);
    return self;
}

GomokuGameFile *gomoku_game_file_new_for_record(GFile *location, GomokuRecord *record)
{
    g_autoptr(GPtrArray) records =
        g_ptr_array_new_with_free_func((GDestroyNotify)gomoku_record_free);
    g_ptr_array_add(records, record);
    return gomoku_game_file_new(location, records);
}

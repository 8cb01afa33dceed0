#include "engine/network/network.h"

#define MAGIC "GomokuNN"

G_STATIC_ASSERT(sizeof(GomokuNetwork) % sizeof(guint64) == 0);

/* In built-in.S. */
extern const GomokuNetwork gomoku_built_in_network;
extern const guint32 gomoku_built_in_size;

/* A word at a time: a GChecksum would hold up the first move. */
static guint64 compute_checksum(const GomokuNetwork *network)
{
    guint64 sum = 0;
    for (gsize at = offsetof(GomokuNetwork, padding); at < sizeof *network; at += sizeof sum) {
        guint64 word = 0;
        memcpy(&word, (const char *)network + at, sizeof word);
        sum = (sum ^ sum >> 32 ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    }
    return sum;
}

void gomoku_network_write_header(GomokuNetwork *network)
{
    memcpy(network->magic, MAGIC, sizeof network->magic);
    network->version = GOMOKU_NETWORK_VERSION;
    network->checksum = compute_checksum(network);
}

const GomokuNetwork *gomoku_network_check(const void *data, gsize size, GError **error)
{
    const GomokuNetwork *network = data;
    if (size < offsetof(GomokuNetwork, rows) ||
        memcmp(network->magic, MAGIC, sizeof network->magic) != 0)
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "This is not a network");
    else if (network->version != GOMOKU_NETWORK_VERSION)
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    "The network has version %" G_GUINT64_FORMAT ", not %d", network->version,
                    GOMOKU_NETWORK_VERSION);
    else if (size != sizeof *network)
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "The network has %zu bytes, not %zu",
                    size, sizeof *network);
    else if (network->checksum != compute_checksum(network))
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "The network is damaged");
    else
        return network;
    return NULL;
}

static const GomokuNetwork *replacement;

void gomoku_network_replace(const GomokuNetwork *network)
{
    replacement = network;
}

const GomokuNetwork *gomoku_network_get(void)
{
    static const GomokuNetwork *network;
    static gsize checked;

    if (replacement != NULL)
        return replacement;
    if (g_once_init_enter(&checked)) {
        g_autoptr(GError) error = NULL;
        network = gomoku_network_check(&gomoku_built_in_network, gomoku_built_in_size, &error);
        if (network == NULL)
            g_warning("The engine plays without its network: %s", error->message);
        g_once_init_leave(&checked, 1);
    }
    return network;
}

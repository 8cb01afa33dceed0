/* Asking for every widget over D-Bus costs far more than anything else in a window test. So a copy
 * of the tree is kept until the program reports a change, and it is read a level at a time, with
 * all the questions sent at once, which libatspi cannot do. */
#include "app/lookup.h"

#include "rules/rule-set.h"

enum {
    LIFETIME_US = G_USEC_PER_SEC, /* of the copy, in case a change goes unreported */
    TIMEOUT_MS = 60000,
    FEWEST_CELLS = GOMOKU_STANDARD_SIZE * GOMOKU_STANDARD_SIZE,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DBusMessage, dbus_message_unref)

typedef struct {
    char *path;
    char *name; /* NULL if the widget has gone */
    int n_children;
    bool is_board;       /* its cells are read only when they are looked for */
    GPtrArray *children; /* those that have been read */
} Node;

static struct {
    char *bus_name;
    Node *window;
    gint64 expiry;
} copy;

static void node_free(Node *node)
{
    g_free(node->path);
    g_free(node->name);
    g_ptr_array_unref(node->children);
    g_free(node);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_free)

static Node *node_new(const char *path)
{
    Node *node = g_new0(Node, 1);
    node->path = g_strdup(path);
    node->children = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
    return node;
}

/* `type` is that of the one argument, or DBUS_TYPE_INVALID. */
static DBusPendingCall *ask(const char *path, const char *interface, const char *method, int type,
                            const void *argument)
{
    g_autoptr(DBusMessage) call =
        dbus_message_new_method_call(copy.bus_name, path, interface, method);
    DBusPendingCall *pending = NULL;
    dbus_message_append_args(call, type, argument, DBUS_TYPE_INVALID);
    dbus_connection_send_with_reply(atspi_get_a11y_bus(), call, &pending, TIMEOUT_MS);
    return pending;
}

static DBusPendingCall *ask_for(const char *path, const char *method)
{
    return ask(path, ATSPI_DBUS_INTERFACE_ACCESSIBLE, method, DBUS_TYPE_INVALID, NULL);
}

static DBusMessage *wait_for_reply(DBusPendingCall *pending)
{
    dbus_pending_call_block(pending);
    DBusMessage *reply = dbus_pending_call_steal_reply(pending);
    dbus_pending_call_unref(pending);
    return reply;
}

/* Points `items` into the array or struct that is the answer. NULL if the widget has gone. */
static DBusMessage *receive(DBusPendingCall *pending, DBusMessageIter *items)
{
    g_autoptr(DBusMessage) reply = wait_for_reply(pending);
    DBusMessageIter arguments;
    if (dbus_message_get_type(reply) == DBUS_MESSAGE_TYPE_ERROR ||
        !dbus_message_iter_init(reply, &arguments))
        return NULL;
    dbus_message_iter_recurse(&arguments, items);
    return g_steal_pointer(&reply);
}

static bool has_item(DBusMessageIter *items)
{
    return dbus_message_iter_get_arg_type(items) != DBUS_TYPE_INVALID;
}

/* A reference is a bus name and a path. */
static Node *node_from_reference(DBusMessageIter *fields)
{
    const char *path = NULL;
    dbus_message_iter_next(fields);
    dbus_message_iter_get_basic(fields, (void *)&path);
    return node_new(path);
}

static void receive_children(DBusPendingCall *pending, Node *node)
{
    DBusMessageIter items;
    g_autoptr(DBusMessage) reply = receive(pending, &items);
    for (; reply != NULL && has_item(&items); dbus_message_iter_next(&items)) {
        DBusMessageIter fields;
        dbus_message_iter_recurse(&items, &fields);
        g_ptr_array_add(node->children, node_from_reference(&fields));
    }
}

static void receive_properties(DBusPendingCall *pending, Node *node)
{
    DBusMessageIter items;
    g_autoptr(DBusMessage) reply = receive(pending, &items);
    for (; reply != NULL && has_item(&items); dbus_message_iter_next(&items)) {
        DBusMessageIter entry;
        DBusMessageIter value;
        const char *text = NULL;
        dbus_message_iter_recurse(&items, &entry);
        dbus_message_iter_get_basic(&entry, (void *)&text);
        dbus_message_iter_next(&entry);
        dbus_message_iter_recurse(&entry, &value);
        if (g_str_equal(text, "ChildCount")) {
            dbus_message_iter_get_basic(&value, &node->n_children);
        } else if (g_str_equal(text, "Name")) {
            dbus_message_iter_get_basic(&value, (void *)&text);
            node->name = g_strdup(text);
        }
    }
}

/* A stack lists its hidden pages too, as the children that are not visible. */
static bool receive_is_visible(DBusPendingCall *pending)
{
    DBusMessageIter items;
    guint32 first_states = 0;
    g_autoptr(DBusMessage) reply = receive(pending, &items);
    if (reply != NULL)
        dbus_message_iter_get_basic(&items, &first_states);
    return first_states & 1U << ATSPI_STATE_VISIBLE;
}

static bool is_table(const Node *node)
{
    g_autoptr(DBusMessage) reply = wait_for_reply(ask_for(node->path, "GetRole"));
    guint32 role = ATSPI_ROLE_INVALID;
    dbus_message_get_args(reply, NULL, DBUS_TYPE_UINT32, &role, DBUS_TYPE_INVALID);
    return role == ATSPI_ROLE_TABLE;
}

/* Reads the nodes, of which only the paths are known, and all that is visible below them. */
static void read_nodes(Node *const *nodes, guint count)
{
    if (count == 0)
        return;
    const char *interface = ATSPI_DBUS_INTERFACE_ACCESSIBLE;
    g_autofree DBusPendingCall **calls = g_new0(DBusPendingCall *, count);
    for (guint i = 0; i < count; i++)
        calls[i] = ask(nodes[i]->path, DBUS_INTERFACE_PROPERTIES, "GetAll", DBUS_TYPE_STRING,
                       (const void *)&interface);
    for (guint i = 0; i < count; i++) {
        receive_properties(calls[i], nodes[i]);
        calls[i] = nodes[i]->n_children > 0 ? ask_for(nodes[i]->path, "GetState") : NULL;
    }
    for (guint i = 0; i < count; i++) {
        const bool is_open = calls[i] != NULL && receive_is_visible(calls[i]);
        nodes[i]->is_board = is_open && nodes[i]->n_children >= FEWEST_CELLS && is_table(nodes[i]);
        calls[i] = is_open && !nodes[i]->is_board ? ask_for(nodes[i]->path, "GetChildren") : NULL;
    }
    g_autoptr(GPtrArray) below = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        if (calls[i] != NULL)
            receive_children(calls[i], nodes[i]);
        g_ptr_array_extend(below, nodes[i]->children, NULL, NULL);
    }
    read_nodes((Node **)below->pdata, below->len);
}

static bool is_on_screen(const Node *node, AtspiRect *area)
{
    const guint32 coordinates = ATSPI_COORD_TYPE_WINDOW;
    DBusMessageIter fields;
    g_autoptr(DBusMessage) reply = receive(ask(node->path, ATSPI_DBUS_INTERFACE_COMPONENT,
                                               "GetExtents", DBUS_TYPE_UINT32, &coordinates),
                                           &fields);
    if (reply == NULL)
        return false;
    int *const sides[] = {&area->x, &area->y, &area->width, &area->height};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++, dbus_message_iter_next(&fields))
        dbus_message_iter_get_basic(&fields, sides[i]);
    return area->width > 0 && area->height > 0 &&
           receive_is_visible(ask_for(node->path, "GetState"));
}

static char *find(Node *node, const char *pattern, AtspiRect *area);

/* Reads only the cells that the pattern can mean: the one it starts with, or all after a "*,". */
static char *find_cell(Node *board, const char *pattern, AtspiRect *area)
{
    g_autofree char *start = g_strndup(pattern, strcspn(pattern, ","));
    const GomokuPoint point = gomoku_point_parse(start);
    const int size = board->n_children > FEWEST_CELLS ? GOMOKU_LARGE_SIZE : GOMOKU_STANDARD_SIZE;
    if (g_str_equal(start, "*")) {
        board->is_board = false;
        receive_children(ask_for(board->path, "GetChildren"), board);
        read_nodes((Node **)board->children->pdata, board->children->len);
        return find(board, pattern, area);
    }
    if (!gomoku_point_is_on_board(point, size))
        return NULL;

    const int index = (size - 1 - gomoku_point_row(point)) * size + gomoku_point_column(point);
    DBusMessageIter fields;
    g_autoptr(DBusMessage) reply = receive(ask(board->path, ATSPI_DBUS_INTERFACE_ACCESSIBLE,
                                               "GetChildAtIndex", DBUS_TYPE_INT32, &index),
                                           &fields);
    if (reply == NULL)
        return NULL;
    g_autoptr(Node) cell = node_from_reference(&fields);
    read_nodes(&cell, 1);
    return find(cell, pattern, area);
}

static char *find(Node *node, const char *pattern, AtspiRect *area)
{
    if (node->name != NULL && g_pattern_match_simple(pattern, node->name) &&
        is_on_screen(node, area))
        return g_strdup(node->name);
    if (node->is_board)
        return find_cell(node, pattern, area);
    char *found = NULL;
    for (guint i = 0; i < node->children->len && found == NULL; i++)
        found = find(node->children->pdata[i], pattern, area);
    return found;
}

void lookup_forget(void)
{
    copy.expiry = 0;
}

static void on_change(AtspiEvent *event, G_GNUC_UNUSED void *data)
{
    lookup_forget();
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

static void listen_for_changes(void)
{
    static const char *const events[] = {"object:children-changed", "object:property-change",
                                         "object:state-changed"};
    static AtspiEventListener *listener;
    if (listener != NULL)
        return;
    listener = atspi_event_listener_new(on_change, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        atspi_event_listener_register(listener, events[i], NULL);
}

char *lookup_name(AtspiAccessible *application, const char *pattern, AtspiRect *area)
{
    const AtspiObject *object = ATSPI_OBJECT(application);
    if (object->app == NULL || object->app->bus_name == NULL)
        return NULL; /* it has ended */
    listen_for_changes();
    g_free(copy.bus_name);
    copy.bus_name = g_strdup(object->app->bus_name);

    /* Every report that was sent before this answer has arrived with it. */
    g_autoptr(Node) root = node_new(object->path);
    receive_children(ask_for(root->path, "GetChildren"), root);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    if (root->children->len == 0)
        return NULL;

    g_autoptr(Node) window = g_ptr_array_steal_index(root->children, root->children->len - 1);
    if (g_get_monotonic_time() > copy.expiry || !g_str_equal(window->path, copy.window->path)) {
        g_clear_pointer(&copy.window, node_free);
        copy.window = g_steal_pointer(&window);
        read_nodes(&copy.window, 1);
        copy.expiry = g_get_monotonic_time() + LIFETIME_US;
    }
    return find(copy.window, pattern, area);
}

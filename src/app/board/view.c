#include "app/board/view.h"

#include "app/board/cells.h"
#include "app/board/renderer.h"
#include "app/board/speech.h"
#include "app/look.h"
#include "app/widgets/announcer.h"
#include "app/widgets/pixel-grid.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

enum { MIN_SIDE = 200, NATURAL_SIDE = 600 };

typedef enum { ANIMATE_STONE, ANIMATE_HINT, ANIMATE_LINE, N_ANIMATIONS } Animation;

struct _GomokuBoardView {
    GtkWidget parent_instance;

    GomokuScene scene;
    GomokuGeometry geometry;
    GomokuBoardRenderer *renderer;
    GomokuCells cells;
    AdwAnimation *animations[N_ANIMATIONS];

    GomokuPoint hover;
    GomokuPoint pressed;
    GomokuPoint cursor;
    bool cursor_in_use;
    GomokuPoint active_point; /* as last signalled */
};

G_DEFINE_FINAL_TYPE(GomokuBoardView, gomoku_board_view, GTK_TYPE_WIDGET)

static guint point_chosen_signal;
static guint active_point_changed_signal;

static bool has_focus(GomokuBoardView *self)
{
    return gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
}

static bool shows_cursor(GomokuBoardView *self)
{
    return self->cursor_in_use && has_focus(self);
}

GomokuPoint gomoku_board_view_get_active_point(GomokuBoardView *self)
{
    return shows_cursor(self) ? self->cursor : self->hover;
}

static void update_active_point(GomokuBoardView *self)
{
    const GomokuPoint before = self->active_point;
    self->active_point = gomoku_board_view_get_active_point(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->active_point != before)
        g_signal_emit(self, active_point_changed_signal, 0);
}

static void place_cursor(GomokuBoardView *self, GomokuPoint point, bool in_use)
{
    self->cursor = point;
    self->cursor_in_use = in_use;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    update_active_point(self);
}

void gomoku_board_view_move_cursor(GomokuBoardView *self, GomokuPoint point)
{
    g_return_if_fail(gomoku_point_is_on_board(point, self->scene.size));
    place_cursor(self, point, true);
}

void gomoku_board_view_hide_cursor(GomokuBoardView *self)
{
    place_cursor(self, self->cursor, false);
}

static void animate_changes(GomokuBoardView *self, const GomokuScene *old, const GomokuScene *next)
{
    if (next->last_stone != GOMOKU_NO_POINT && old->stones[next->last_stone] == GOMOKU_EMPTY)
        adw_animation_play(self->animations[ANIMATE_STONE]);
    else if (next->last_stone != old->last_stone)
        adw_animation_skip(self->animations[ANIMATE_STONE]);
    if (next->hint != GOMOKU_NO_POINT && next->hint != old->hint) {
        self->cursor_in_use = false; /* Enter now means the hint */
        adw_animation_play(self->animations[ANIMATE_HINT]);
    }
    if (next->winning_row.length > 0 && old->winning_row.length == 0) {
        self->cursor_in_use = false; /* it would sit on the row */
        adw_animation_play(self->animations[ANIMATE_LINE]);
    }
}

void gomoku_board_view_set_scene(GomokuBoardView *self, const GomokuScene *scene)
{
    const bool had_focus = has_focus(self);
    const GomokuScene old = self->scene;
    self->scene = *scene;
    gomoku_cells_update(&self->cells, GTK_WIDGET(self), scene);

    if (scene->size != old.size) {
        self->hover = GOMOKU_NO_POINT;
        self->cursor = gomoku_point_at(scene->size / 2, scene->size / 2);
        if (had_focus)
            gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    if (scene->size != old.size || scene->show_coordinates != old.show_coordinates)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    animate_changes(self, &old, scene);
    g_autofree char *changes = gomoku_describe_changes(&old, scene);
    gomoku_announce(self, changes);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GomokuPoint find_point(const GomokuBoardView *self, double x, double y)
{
    const double scale = self->geometry.scale;
    return gomoku_geometry_find_point(&self->geometry, x * scale, y * scale);
}

static GomokuDevice get_device(GtkEventController *controller)
{
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    return device != NULL && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN
               ? GOMOKU_DEVICE_TOUCH
               : GOMOKU_DEVICE_POINTER;
}

static void set_hover(GomokuBoardView *self, GomokuPoint point)
{
    if (point == self->hover)
        return;
    self->hover = point;
    if (point != GOMOKU_NO_POINT)
        self->cursor_in_use = false;
    update_active_point(self);
}

static void on_motion(GtkEventController *controller, double x, double y, GomokuBoardView *self)
{
    const bool hovers = get_device(controller) == GOMOKU_DEVICE_POINTER;
    set_hover(self, hovers ? find_point(self, x, y) : GOMOKU_NO_POINT);
}

static void on_leave(GomokuBoardView *self)
{
    set_hover(self, GOMOKU_NO_POINT);
}

static void on_pressed(G_GNUC_UNUSED GtkGesture *gesture, G_GNUC_UNUSED int n_presses, double x,
                       double y, GomokuBoardView *self)
{
    self->pressed = find_point(self, x, y);
}

/* As with a button, sliding off before letting go cancels the click. */
static void on_released(GtkGesture *gesture, G_GNUC_UNUSED int n_presses, double x, double y,
                        GomokuBoardView *self)
{
    const GomokuPoint point = find_point(self, x, y);
    if (point == GOMOKU_NO_POINT || point != self->pressed)
        return;
    place_cursor(self, point, false);
    g_signal_emit(self, point_chosen_signal, 0, point, get_device(GTK_EVENT_CONTROLLER(gesture)));
}

static gboolean on_step_key(GtkWidget *widget, GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
    GomokuBoardView *self = GOMOKU_BOARD_VIEW(widget);
    const int last = self->scene.size - 1;
    int columns = 0;
    int rows = 0;
    g_variant_get(arguments, "(ii)", &columns, &rows);
    columns += gomoku_point_column(self->cursor);
    rows += gomoku_point_row(self->cursor);
    place_cursor(self, gomoku_point_at(CLAMP(columns, 0, last), CLAMP(rows, 0, last)), true);
    return TRUE;
}

/* Only what can be seen: the cursor, or without it a pending point or the hint. */
static GomokuPoint get_choice(GomokuBoardView *self)
{
    if (shows_cursor(self))
        return self->cursor;
    return self->scene.pending != GOMOKU_NO_POINT ? self->scene.pending : self->scene.hint;
}

static gboolean on_choose_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                              G_GNUC_UNUSED gpointer data)
{
    GomokuBoardView *self = GOMOKU_BOARD_VIEW(widget);
    const GomokuPoint point = get_choice(self);
    if (point == GOMOKU_NO_POINT) {
        g_autofree char *name = gomoku_describe_point(&self->scene, self->cursor);
        place_cursor(self, self->cursor, true);
        gomoku_announce(self, name);
    } else {
        place_cursor(self, point, shows_cursor(self));
        g_signal_emit(self, point_chosen_signal, 0, point, GOMOKU_DEVICE_KEYBOARD);
    }
    return TRUE;
}

static gboolean on_read_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                            G_GNUC_UNUSED gpointer data)
{
    g_autofree char *stones = gomoku_describe_stones(&GOMOKU_BOARD_VIEW(widget)->scene);
    gomoku_announce(widget, stones);
    return TRUE;
}

static gboolean gomoku_board_view_grab_focus(GtkWidget *widget)
{
    const GomokuBoardView *self = GOMOKU_BOARD_VIEW(widget);
    return self->cells.size > 0 && gtk_widget_grab_focus(self->cells.widgets[self->cursor]);
}

/* The board is one stop for Tab, however many cells it has. */
static gboolean gomoku_board_view_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    GomokuBoardView *self = GOMOKU_BOARD_VIEW(widget);
    if (has_focus(self))
        return FALSE;
    place_cursor(self, self->cursor, true);
    return TRUE;
}

static void gomoku_board_view_measure(G_GNUC_UNUSED GtkWidget *widget,
                                      G_GNUC_UNUSED GtkOrientation orientation,
                                      G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                      int *minimum_baseline, int *natural_baseline)
{
    *minimum = MIN_SIDE;
    *natural = NATURAL_SIDE;
    *minimum_baseline = *natural_baseline = -1;
}

static void gomoku_board_view_size_allocate(GtkWidget *widget, int width, int height,
                                            G_GNUC_UNUSED int baseline)
{
    GomokuBoardView *self = GOMOKU_BOARD_VIEW(widget);
    const double scale = gomoku_pixel_grid_find(widget).scale;
    self->geometry = gomoku_geometry_make(self->scene.size, (int)lround(MIN(width, height) * scale),
                                          scale, self->scene.show_coordinates);
    gomoku_cells_allocate(&self->cells, &self->geometry);
}

static void gomoku_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GomokuBoardView *self = GOMOKU_BOARD_VIEW(widget);
    const GomokuOverlay overlay = {
        .active_point = gomoku_board_view_get_active_point(self),
        .cursor = shows_cursor(self) ? self->cursor : GOMOKU_NO_POINT,
        .stone_progress = adw_animation_get_value(self->animations[ANIMATE_STONE]),
        .hint_progress = adw_animation_get_value(self->animations[ANIMATE_HINT]),
        .line_progress = adw_animation_get_value(self->animations[ANIMATE_LINE]),
    };
    const GomokuCanvas canvas = {
        .geometry = self->geometry,
        .style = gomoku_look_get_style(),
        .is_software =
            GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))),
    };
    const GomokuPixelGrid grid = gomoku_pixel_grid_find(widget);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &grid.corner);
    gomoku_board_renderer_snapshot(self->renderer, snapshot, &canvas, &self->scene, &overlay);
    gtk_snapshot_restore(snapshot);
}

static void gomoku_board_view_dispose(GObject *object)
{
    GomokuBoardView *self = GOMOKU_BOARD_VIEW(object);
    for (int i = 0; i < N_ANIMATIONS; i++)
        g_clear_object(&self->animations[i]);
    gomoku_cells_clear(&self->cells);
    g_clear_pointer(&self->renderer, gomoku_board_renderer_free);
    G_OBJECT_CLASS(gomoku_board_view_parent_class)->dispose(object);
}

static void add_key_bindings(GtkWidgetClass *widget_class)
{
    static const struct {
        guint key;
        guint keypad_key;
        int columns;
        int rows;
    } steps[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0},
        {GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0},
        {GDK_KEY_Up, GDK_KEY_KP_Up, 0, 1},
        {GDK_KEY_Down, GDK_KEY_KP_Down, 0, -1},
        {GDK_KEY_Home, GDK_KEY_KP_Home, -GOMOKU_MAX_SIZE, 0},
        {GDK_KEY_End, GDK_KEY_KP_End, GOMOKU_MAX_SIZE, 0},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, GOMOKU_MAX_SIZE},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, -GOMOKU_MAX_SIZE},
    };
    static const guint choose_keys[] = {GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                        GDK_KEY_space};
    /* With Shift too, for a page that has another use for the plain keys. */
    for (GdkModifierType shift = 0; shift <= GDK_SHIFT_MASK; shift += GDK_SHIFT_MASK) {
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            gtk_widget_class_add_binding(widget_class, steps[i].key, shift, on_step_key, "(ii)",
                                         steps[i].columns, steps[i].rows);
            gtk_widget_class_add_binding(widget_class, steps[i].keypad_key, shift, on_step_key,
                                         "(ii)", steps[i].columns, steps[i].rows);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(choose_keys); i++)
            gtk_widget_class_add_binding(widget_class, choose_keys[i], shift, on_choose_key, NULL);
    }
}

static void gomoku_board_view_class_init(GomokuBoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_board_view_dispose;
    widget_class->grab_focus = gomoku_board_view_grab_focus;
    widget_class->focus = gomoku_board_view_focus;
    widget_class->measure = gomoku_board_view_measure;
    widget_class->size_allocate = gomoku_board_view_size_allocate;
    widget_class->snapshot = gomoku_board_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
    add_key_bindings(widget_class);

    point_chosen_signal = g_signal_new("point-chosen", GOMOKU_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
    active_point_changed_signal =
        g_signal_new("active-point-changed", GOMOKU_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                     NULL, NULL, G_TYPE_NONE, 0);
}

static void on_animation_frame(G_GNUC_UNUSED double value, gpointer widget)
{
    gtk_widget_queue_draw(widget);
}

static void add_controllers(GtkWidget *widget)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), widget);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), widget);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), widget);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), widget);
    g_signal_connect(click, "released", G_CALLBACK(on_released), widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "notify::contains-focus", G_CALLBACK(update_active_point),
                             widget);
    gtk_widget_add_controller(widget, focus);

    /* Wherever the focus is, while this board shows. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_l, GDK_CONTROL_MASK),
                         gtk_callback_action_new(on_read_key, NULL, NULL)));
    gtk_widget_add_controller(widget, keys);
}

static void gomoku_board_view_init(GomokuBoardView *self)
{
    static const guint durations_ms[N_ANIMATIONS] = {
        [ANIMATE_STONE] = 160, [ANIMATE_HINT] = 300, [ANIMATE_LINE] = 1100};
    GtkWidget *widget = GTK_WIDGET(self);

    self->renderer = gomoku_board_renderer_new();
    self->hover = self->active_point = GOMOKU_NO_POINT;
    for (int i = 0; i < N_ANIMATIONS; i++) {
        self->animations[i] = adw_timed_animation_new(
            widget, 0, 1, durations_ms[i],
            adw_callback_animation_target_new(on_animation_frame, self, NULL));
        adw_animation_skip(self->animations[i]);
    }
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animations[ANIMATE_LINE]), ADW_LINEAR);

    add_controllers(widget);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"),
                                   -1);
    gomoku_pixel_grid_watch(widget);
    gomoku_look_watch(self);
}

#include "app/board/typing.h"

GomokuTypingEvent gomoku_typing_feed(GomokuTyping *typing, guint keyval, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return GOMOKU_TYPING_IGNORED;

    const size_t length = strlen(typing->text);
    const gunichar typed = gdk_keyval_to_unicode(keyval);
    if (typed < 0x80 && g_ascii_isalnum(typed)) {
        if (length < sizeof typing->text - 1)
            typing->text[length] = g_ascii_toupper((char)typed);
        return GOMOKU_TYPING_EDITED;
    }
    if (length == 0)
        return GOMOKU_TYPING_IGNORED;

    switch (keyval) {
    case GDK_KEY_BackSpace:
        typing->text[length - 1] = '\0';
        return GOMOKU_TYPING_EDITED;
    case GDK_KEY_Escape:
        *typing = (GomokuTyping){0};
        return GOMOKU_TYPING_EDITED;
    case GDK_KEY_space:
        return GOMOKU_TYPING_EDITED; /* "h 8" is H8 */
    default:
        return gomoku_is_enter_key(keyval) ? GOMOKU_TYPING_ENTERED : GOMOKU_TYPING_IGNORED;
    }
}

bool gomoku_is_enter_key(guint keyval)
{
    return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

bool gomoku_is_arrow_key(guint keyval)
{
    return (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) ||
           (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End);
}

guint gomoku_latinise_key(GdkDisplay *display, guint keyval, guint keycode)
{
    const gunichar typed = gdk_keyval_to_unicode(keyval);
    g_autofree GdkKeymapKey *keys = NULL;
    g_autofree guint *keyvals = NULL;
    int count = 0;
    if (typed < 0x80 || !gdk_display_map_keycode(display, keycode, &keys, &keyvals, &count))
        return keyval;
    for (int i = 0; i < count; i++) {
        if (keys[i].level == 0 && keyvals[i] < 0x80 && g_ascii_isalnum(keyvals[i]))
            return keyvals[i];
    }
    return keyval;
}

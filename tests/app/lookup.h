/* Finds what the program shows, by its accessible name. */
#pragma once

#include <atspi/atspi.h>

/* The first name in the newest window that matches the glob `pattern` and is on screen, or NULL.
 * Only that window counts, since dialogs are modal. */
char *lookup_name(AtspiAccessible *application, const char *pattern, AtspiRect *area);
/* Makes the next lookup read the whole window again. */
void lookup_forget(void);

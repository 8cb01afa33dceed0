/* A boxed list of radio rows, each with a title and a line about it.
 *
 * Signal:
 *   changed  another row is the chosen one */
#pragma once

#include <adwaita.h>

#define GOMOKU_TYPE_CHOICE_LIST (gomoku_choice_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuChoiceList, gomoku_choice_list, GOMOKU, CHOICE_LIST, AdwBin)

/* Both are markup. The first row starts as the chosen one. */
AdwActionRow *gomoku_choice_list_add(GomokuChoiceList *self, const char *title,
                                     const char *summary);
int gomoku_choice_list_get_chosen(GomokuChoiceList *self);
void gomoku_choice_list_choose(GomokuChoiceList *self, int index);

/* A list to work through, under a card that offers the next thing to do.
 *
 * Signals:
 *   chosen (int index)  a row was activated
 *   continued           the card's button was pressed */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define GOMOKU_TYPE_COURSE_LIST (gomoku_course_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuCourseList, gomoku_course_list, GOMOKU, COURSE_LIST, AdwBin)

/* Plain text. The row is borrowed. */
AdwActionRow *gomoku_course_list_add_row(GomokuCourseList *self, const char *title,
                                         const char *summary);
/* `place` says which item `title` is. It is NULL when all are done, which hides the button. */
void gomoku_course_list_show_next(GomokuCourseList *self, const char *place, const char *title,
                                  bool has_begun);
/* Cards that are added take the place of the list's own. */
void gomoku_course_list_add_card(GomokuCourseList *self, GtkWidget *card);
void gomoku_course_list_show_tally(GomokuCourseList *self, const char *tally);

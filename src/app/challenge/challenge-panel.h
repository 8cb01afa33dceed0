/* The card beside a challenge's board: its words, and buttons for the page's actions. */
#pragma once

#include "app/course/instructions.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_CHALLENGE_PANEL (gomoku_challenge_panel_get_type())
G_DECLARE_FINAL_TYPE(GomokuChallengePanel, gomoku_challenge_panel, GOMOKU, CHALLENGE_PANEL, GtkBox)

void gomoku_challenge_panel_show_feedback(GomokuChallengePanel *self,
                                          const GomokuFeedback *feedback);
/* Shows the buttons that suit the attempt. */
void gomoku_challenge_panel_show_buttons(GomokuChallengePanel *self,
                                         const GomokuInstructions *instructions,
                                         const GomokuAttempt *attempt, bool has_pending_point);
/* Whether Try Again or Next should have the focus, rather than the board. */
bool gomoku_challenge_panel_has_default_button(GomokuChallengePanel *self);
bool gomoku_challenge_panel_focus_default_button(GomokuChallengePanel *self);

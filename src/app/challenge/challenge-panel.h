/* The card beside a challenge's board: its words, and buttons for the page's actions. */
#pragma once

#include "app/course/instructions.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_CHALLENGE_PANEL (gomoku_challenge_panel_get_type())
G_DECLARE_FINAL_TYPE(GomokuChallengePanel, gomoku_challenge_panel, GOMOKU, CHALLENGE_PANEL, GtkBox)

void gomoku_challenge_panel_say(GomokuChallengePanel *self, const GomokuRemark *remark);
/* Shows the buttons that suit the attempt. */
void gomoku_challenge_panel_offer(GomokuChallengePanel *self, const GomokuBriefing *briefing,
                                  const GomokuAttempt *attempt, bool has_pending_point);
/* Whether the way on is a button, Try Again or Next, rather than the board. */
bool gomoku_challenge_panel_has_way_on(GomokuChallengePanel *self);
bool gomoku_challenge_panel_focus_way_on(GomokuChallengePanel *self);

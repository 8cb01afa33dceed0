/* What the coach marks on the playing screen's board. */
#pragma once

#include "app/services.h"
#include "draw/scene.h"

/* Whether there is a warning, or a hint that wins with more moves to show than its own. */
bool gomoku_advice_has_line(GomokuSession *session);
/* The hint or the warning, the threats if they are wanted, and why `active_point` is forbidden. */
void gomoku_advice_mark(const GomokuServices *services, GomokuScene *scene,
                        GomokuPoint active_point, bool shows_line);
